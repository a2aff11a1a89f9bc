"""Binds the proxy's socket, starts its supervisor, and becomes the CLI.

The CLI takes over this process, so its terminal, signals and exit status are native. Its first request waits in the
socket's queue until the proxy is up.
"""

import json
import os
import shutil
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple, NoReturn

from switchboard import agents
from switchboard.agents import AGENTS
from switchboard.agents.executables import called_back, calling, find_executable, identity, is_shimmed, named_variable
from switchboard.agents.launching import (
    CASSETTE_VARIABLE,
    HANDED_VARIABLE,
    HELPER,
    LAUNCHED_OPTION,
    NOT_ROUTABLE,
    STDERR_OPTION,
    TIER_OPTION,
    TIER_VARIABLE,
    WAY_VARIABLE,
    Launch,
    Plan,
)
from switchboard.core.connection import LOCAL
from switchboard.errors import SwitchboardError
from switchboard.launch import saved_model
from switchboard.launch.preflight import CheckedPolicy, cost_warning, preflight
from switchboard.launch.spawning import StartingProxy, listen, new_token
from switchboard.settings.connection import load_connection, without_classifier_key
from switchboard.settings.project import project_rules
from switchboard.store.files import writing
from switchboard.store.home import home_folder

HOST_MODULE = "switchboard.launch.host"
SHIM_VARIABLE = "SWITCHBOARD_SHIM"


class RoutedStart(NamedTuple):
    """What it takes to start a CLI with routing, by either way in."""

    tool: str
    executable: str
    args: Sequence[str]
    env: Mapping[str, str]  # as the plain CLI would have it
    notify: Callable[[str], None]
    tier: str | None = None  # from `--tier`
    host_options: Mapping[str, Any] = MappingProxyType({})


def launch(
    tool: str,
    args: Sequence[str],
    env: Mapping[str, str],
    notify: Callable[[str], None],
    *,
    host_module: str = HOST_MODULE,
    host_options: Mapping[str, Any] | None = None,
) -> NoReturn:
    """Start the CLI, routed if its arguments allow that.

    `host_module` is run as the proxy process, and finds `host_options` in its configuration.
    """
    launching = AGENTS[tool].launch
    if callers := called_back(args, env):  # by a wrapper of ours, whose launch has arranged everything
        _become(_find(tool, env, callers), args, env, callers)
    _require_folder()
    tier = env.get(TIER_VARIABLE)
    env = {name: value for name, value in agents.native_environment(env).items() if name != TIER_VARIABLE}
    executable, home = _find(tool, env), home_folder(env)
    saved_model.settle_all(home)
    start = RoutedStart(tool, executable, args, env, notify, tier, host_options or {})
    if wants_plugin(tool, args, env):
        try:
            _with_plugin(start)
        except SwitchboardError as error:
            # A launch that would run without routing anyway is not stopped for want of the plugin.
            if error.code != NOT_ROUTABLE or not launching.bypass(args):
                raise
    try:
        if launching.needs_proxy(args, env):
            if relay := AGENTS[tool].relay_module(args):
                cassette = start.host_options.get("cassette", "")
                command = [executable, *launching.native_args(args, env)]
                os.execve(sys.executable, [sys.executable, "-P", "-m", relay, cassette, *command], env)
            _behind_proxy(start, host_module)
    except SwitchboardError as error:
        if error.code == NOT_ROUTABLE and env.get(WAY_VARIABLE) != "proxy":
            _with_plugin(start, error.message)
        raise
    if os.isatty(2) and (reason := launching.bypass(args)):
        notify(f"switchboard: routing is off, because {reason}.")
    with suppress(SwitchboardError):  # whatever stands in the proxy's way, the plain CLI still runs
        if (resumed := AGENTS[tool].history_to_keep(args, env)) and saved_route(home, tool, resumed):
            _behind_proxy(start, host_module)
    native_env = native_cli_environment(home, env) | launching.native_variables(args, env)
    _become(executable, launching.native_args(args, env), native_env)


def launch_with_plugin(tool: str, args: Sequence[str], env: Mapping[str, str], notify: Callable[[str], None]) -> None:
    """Become the CLI, routed by its plugin and never by the proxy. Returns if there is nothing to route."""
    if callers := called_back(args, env):
        cli_env = {name: value for name, value in env.items() if name != named_variable(tool)}
        _become(_find(tool, env, callers), args, cli_env, callers)
    plugin = AGENTS[tool].plugin_launch
    if plugin and plugin.serves_program(args, env, terminal=os.isatty(0)):
        env = agents.native_environment(env)
        _with_plugin(RoutedStart(tool, _find(tool, env), args, env, notify))
        raise SwitchboardError(NOT_ROUTABLE, f"{agents.TOOLS[tool]} did not say whether it may load the plugin.")


def wants_plugin(tool: str, args: Sequence[str], env: Mapping[str, str]) -> bool:
    """Whether a launch takes the plugin without trying the proxy first."""
    way, plugin = env.get(WAY_VARIABLE), AGENTS[tool].plugin_launch
    if way not in (None, "", "plugin", "proxy"):
        raise SwitchboardError("invalid_way", f"{WAY_VARIABLE} is neither `plugin` nor `proxy`.", "Unset it.")
    return plugin is not None and way != "proxy" and plugin.is_wanted(args, env)


def _with_plugin(start: RoutedStart, refusal: str | None = None) -> None:
    """Become the CLI, routed by its plugin. Returns if the CLI has none, or may not load it.

    `refusal` is the proxy's, if that has been tried.
    """
    tool, executable, args, env = start.tool, start.executable, start.args, start.env
    plugin, home = AGENTS[tool].plugin_launch, home_folder(env)
    cli_env = without_classifier_key(env, load_connection(home, env))
    cli_env.pop(named_variable(tool), None)
    if plugin is None or (plan := plugin.plan(executable, args, cli_env, home / "cache", refusal)) is None:
        return
    checked = preflight(tool, executable, home, env)
    handed = {name: value for name, value in env.items() if name not in cli_env}
    options = {TIER_VARIABLE: start.tier, CASSETTE_VARIABLE: start.host_options.get("cassette")}
    handed |= {name: value for name, value in options.items() if value}
    _warn(start, plan, checked)
    _become(executable, plan.args, {**plan.env, HANDED_VARIABLE: json.dumps(handed)})


def _behind_proxy(start: RoutedStart, host_module: str) -> NoReturn:
    """Start the proxy, and become the CLI that talks to it."""
    tool, executable, args, env = start.tool, start.executable, start.args, start.env
    launching, home = AGENTS[tool].launch, home_folder(env)
    cli_env = without_classifier_key(env, load_connection(home, env))
    listener, token = listen(), new_token()
    with writing(Path(env.get("TMPDIR") or "/tmp")):
        folder = Path(tempfile.mkdtemp(prefix="switchboard-"))
    proxy = None
    try:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/{tool}"
        notifies = AGENTS[tool].notifies_on_stderr(args) or bool(start.host_options.get(STDERR_OPTION))
        proxy = StartingProxy(listener, folder, host_module, env, stderr=notifies)
        checked = preflight(tool, executable, home, env)
        request = Launch(executable, args, cli_env, url, token, folder, home / "cache", checked.models, HELPER)
        routes = partial(saved_route, home, tool)
        request = request._replace(saved_route=routes, known=checked.known, compact_at=checked.compact_at)
        shimmed = os.environ.get(SHIM_VARIABLE) != "off" and is_shimmed(tool, env)
        plan = launching.plan(request._replace(terminal=os.isatty(1), shimmed=shimmed))
        config = {
            "tool": tool,
            "token": token,
            "upstream": plan.upstream,
            "options": {**plan.options, TIER_OPTION: start.tier, LAUNCHED_OPTION: int(time.time() * 1000)},
            "overrides": checked.overrides,
            "host": dict(start.host_options),
            "modelFile": plan.model_file and saved_model.snapshot(plan.model_file),
        }
        proxy.configure(config, plan.network)
    except BaseException:
        if proxy:
            proxy.stop()
        shutil.rmtree(folder, ignore_errors=True)
        raise
    _warn(start, plan, checked)
    _become(executable, plan.args, plan.env)


def _warn(start: RoutedStart, plan: Plan, checked: CheckedPolicy) -> None:
    """Show what the user should know before the CLI starts."""
    if problem := project_rules(plan.options.get("project") or ".")[1]:
        start.notify(f"switchboard: {problem}")
    if warning := cost_warning(start.tool, plan.baseline, checked.dearer, home_folder(start.env)):
        start.notify(warning)
    for notice in plan.notices:
        start.notify(notice)


def launch_plainly(tool: str, args: Sequence[str], env: Mapping[str, str], starting: Callable[[], None]) -> NoReturn:
    """The CLI as it would run without Switchboard. `starting` is called once it has been found."""
    env = agents.native_environment(env)
    executable = _find(tool, env)
    starting()
    plain_env = native_cli_environment(home_folder(env), env)
    plain_env.pop(named_variable(tool), None)
    with suppress(SwitchboardError, OSError):  # an upstream that the user has set still holds
        plain_env |= AGENTS[tool].launch.native_variables(args, env)
        args = AGENTS[tool].launch.native_args(args, env)
    if not args and not identity(executable):
        # A wrapper may lead back to the shim, and with no arguments nothing would show that it has.
        plain_env[SHIM_VARIABLE] = "off"
    _become(executable, args, plain_env)


def _find(tool: str, env: Mapping[str, str], skip: Sequence[str] = ()) -> str:
    if executable := find_executable(tool, env, skip):
        return executable
    install = AGENTS[tool].launch.INSTALL
    raise SwitchboardError("cli_missing", f"{agents.TOOLS[tool]} is not on PATH.", f"Install it with `{install}`.")


def _require_folder() -> None:
    try:
        os.getcwd()
    except OSError:
        raise SwitchboardError(
            "no_folder", "The working folder no longer exists.", "Change to one that does with `cd`."
        ) from None


def native_cli_environment(home: Path, env: Mapping[str, str]) -> dict[str, str]:
    """Give the CLI's environment without the classifier's key.

    A broken classifier setting is no reason to stop a command that is not routed.
    """
    try:
        return without_classifier_key(env, load_connection(home, env))
    except SwitchboardError:
        return without_classifier_key(env, LOCAL)


def saved_route(home: Path, tool: str, conversation_id: str) -> tuple[str, str | None] | None:
    """The model and effort on which a conversation would go on."""
    from switchboard.store.conversations import ConversationStore

    conversation = ConversationStore(home).load(tool, conversation_id)
    return (conversation.selection.model, conversation.selection.effort) if conversation else None


def _become(executable: str, args: Sequence[str], env: Mapping[str, str], callers: Sequence[str] = ()) -> NoReturn:
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    try:
        os.execve(executable, [executable, *args], calling([executable, *args], env, callers))
    except OSError as error:
        raise SwitchboardError("cli_broken", f"Cannot run {executable}: {error.strerror}.", "Reinstall it.") from None
