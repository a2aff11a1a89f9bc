"""How Claude Code is started with the plugin, for one launch, where the proxy cannot serve it."""

import os
import shutil
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from switchboard import __version__
from switchboard.agents.asking import Answer, Question, consult, digest
from switchboard.agents.claude import launch, modes, plain
from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.agents.claude.mod_bans import ban_on_mods, version_problem
from switchboard.agents.claude.plugin_files import PLUGIN_ID, write_plugin
from switchboard.agents.claude.settings import MANAGED, Layers, is_inline, table
from switchboard.agents.executables import named_variable
from switchboard.agents.launching import WAY_VARIABLE, Plan
from switchboard.core.terms import ALIAS
from switchboard.errors import SwitchboardError

_HOOKS = Path(__file__).with_name("plugin") / "hooks"
_NO_SIDELOADING = f"disableSideloadFlags in {MANAGED}"


def is_wanted(args: Sequence[str], env: Mapping[str, str]) -> bool:
    """Say whether a launch takes the plugin without trying the proxy first."""
    arguments = ClaudeArguments(args)
    if modes.administrative(arguments) or (modes.chosen(arguments) and arguments.value("--model") != "default"):
        return False
    return env.get(WAY_VARIABLE) == "plugin" or modes.needs_plugin(arguments)


def serves_program(args: Sequence[str], env: Mapping[str, str], *, terminal: bool) -> bool:
    """Say whether a program is starting a session to route.

    Editors also start the CLI's helpers this way, such as its browser server. Each has an option of its own, and
    takes no other.
    """
    is_headless = ClaudeArguments(args).has("-p", "--print", "--output-format", "--input-format")
    is_session = terminal or is_headless or not any(word.startswith("-") for word in args)
    return is_session and is_wanted(args, {**env, WAY_VARIABLE: "plugin"})


def plan(executable: str, args: Sequence[str], env: Mapping[str, str], cache: Path, refusal: str | None) -> Plan | None:
    """Plan a launch with the plugin. None if it is not known that the plugin can load."""
    arguments = ClaudeArguments(args)
    value = arguments.value("--settings")
    is_a_pipe = value is not None and not is_inline(value) and not os.path.isfile(value)
    if is_a_pipe and refusal:  # the proxy's plan has read it, and the CLI would find it empty
        return None
    modes.check_arguments(arguments, for_plugin=True)
    asked = ClaudeArguments(arguments.with_value("--settings", "{}")) if is_a_pipe else arguments
    question = launch.question_for(executable, asked, env)
    answer = consult(question, cache)
    if not may_load(question, answer, refusal, cache):
        return None
    if arguments.value("--model") == ALIAS:  # which only the proxy knows
        args = arguments.with_value("--model", "default")
    from switchboard.agents.claude.models import CATALOG  # not at the top, since every launch loads this module

    baseline = plain.describe(question, answer, [model.id for model in CATALOG.models]).model
    variables = launch.native_variables(args, env)
    if not _ban_on_loading(plain.settings_in(question, answer)):  # under one, only the installed copy may load
        args = [f"--plugin-dir={_copy_in(cache)}", *args]
    return Plan(list(args), {**env, **variables}, None, {}, baseline=baseline)


def may_load(question: Question, answer: Answer, refusal: str | None, cache: Path | None = None) -> bool:
    """Say whether the plugin may be loaded. The answer is no if the CLI will not show its settings.

    Raises `SwitchboardError` if mods are off, an organization has banned them, or the CLI is too old.
    """
    if not answer["answered"] or answer.get("givenSkipped"):
        return False
    settings = plain.settings_in(question, answer)
    modes.check_hooks(settings)
    ban = ban_on_mods(settings.env) or _ban_on_loading(settings)
    subject = f"{refusal.removeprefix(modes.REFUSAL_OPENING)} The plugin" if refusal else "the plugin"
    if ban and not (ban == _NO_SIDELOADING and _loads_installed(settings)):
        raise modes.refusal(f"{subject} could route it, but {ban} forbids that.", "Ask your administrator")
    if problem := version_problem({**question.env, named_variable("claude"): question.executable or ""}, cache):
        raise modes.refusal(f"{subject} {problem}", f"Update it with `{launch.INSTALL}`")
    return True


def _ban_on_loading(settings: Layers) -> str | None:
    """Name the setting that forbids a plugin from a folder. The CLI lets one past a list of marketplaces; we do not."""
    policies = [policy.values for policy in (settings.of(MANAGED), plain.served_policy(settings)) if policy]
    if any(policy.get("strictKnownMarketplaces") is not None for policy in policies):
        return f"strictKnownMarketplaces in {MANAGED}"
    return _NO_SIDELOADING if any(policy.get("disableSideloadFlags") is True for policy in policies) else None


def _loads_installed(settings: Layers) -> bool:
    """Say whether a launch with these settings loads the copy that the user has installed."""
    from switchboard.agents.claude.marketplace import Registration

    switches = [table(layer.values.get("enabledPlugins")).get(PLUGIN_ID) for layer in settings.layers]
    is_enabled = next((switch for switch in reversed(switches) if switch is not None), False)
    return is_enabled is True and Registration(settings.env).installed


def _copy_in(cache: Path) -> Path:
    """Give a copy of the plugin in the cache.

    It is never changed or removed: a running CLI would load it again, and its closing resume command names it.
    """
    stamps = [path.stat().st_ctime_ns for path in sorted(_HOOKS.iterdir())]
    folder = cache / "plugin" / digest([sys.executable, __version__, stamps])[:12]
    if not folder.is_dir():
        try:
            for parent in (cache.parent, cache, folder.parent):
                parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft = write_plugin(Path(tempfile.mkdtemp(dir=folder.parent)))
        except OSError as error:
            raise SwitchboardError(
                "state_unwritable", f"Cannot write {folder}: {error.strerror}.", "Free some space, or make it writable."
            ) from None
        with suppress(OSError):  # another launch was quicker
            draft.rename(folder)
        shutil.rmtree(draft, ignore_errors=True)
    return folder
