"""Binds the proxy's socket, starts its supervisor, and becomes the CLI.

The CLI takes over this process, so its terminal, signals and exit status are native. Its first request waits in the
socket's queue until the proxy is up.
"""

import json
import os
import shutil
import signal
import socket
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from switchboard import agents
from switchboard.agents.launching import HELPER, STDERR_OPTION, Launch
from switchboard.core.connection import LOCAL
from switchboard.errors import SwitchboardError
from switchboard.proxy.preflight import preflight
from switchboard.store.connection import load_connection, without_classifier_key
from switchboard.store.files import write_private, writing
from switchboard.store.home import home_folder

HOST_MODULE = "switchboard.proxy.host"
CONFIG_FILE = "proxy.json"


def launch(
    tool: str,
    args: Sequence[str],
    env: Mapping[str, str],
    notify: Callable[[str], None],
    *,
    host_module: str = HOST_MODULE,
    host_options: Mapping[str, Any] | None = None,
) -> NoReturn:
    """`host_module` is run as the proxy process, and finds `host_options` in its configuration."""
    launching = agents.launch_rules(tool)
    env = agents.native_environment(env)
    executable = shutil.which(tool, path=env.get("PATH"))
    if executable is None:
        raise SwitchboardError(
            "cli_missing", f"{agents.TOOLS[tool]} is not on PATH.", f"Install it with `{launching.INSTALL}`."
        )
    home = home_folder(env)
    if not launching.needs_proxy(args, env):
        native_env = _native_cli_environment(home, env) | launching.native_variables(args, env)
        _become(executable, launching.native_args(args, env), native_env)
    cli_env = without_classifier_key(env, load_connection(home, env))
    checked = preflight(tool, executable, home, env, notify)
    listener, token = listen(), new_token()
    with writing(Path(env.get("TMPDIR") or "/tmp")):
        folder = Path(tempfile.mkdtemp(prefix="switchboard-"))
    try:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/{tool}"
        saved_route = partial(_saved_route, home, tool)
        plan = launching.plan(
            Launch(executable, args, cli_env, url, token, folder, home / "cache", checked.models, HELPER, saved_route)
        )
        stderr = os.dup(2) if plan.options.get(STDERR_OPTION) else None
        config = {
            "tool": tool,
            "token": token,
            "upstream": plan.upstream,
            "options": {**plan.options, STDERR_OPTION: stderr},
            "overrides": checked.overrides,
            "host": host_options or {},
        }
        write_private(folder / CONFIG_FILE, json.dumps(config).encode(), durable=False)
        _start_supervisor(listener.detach(), stderr, folder, host_module, {**env, **plan.network})
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    for notice in plan.notices:
        notify(notice)
    _become(executable, plan.args, plan.env)


def new_token() -> str:
    return os.urandom(24).hex()


def listen(port: int = 0) -> socket.socket:
    listener = socket.socket()
    # asyncio would not set this on an inherited socket, and each request would then wait 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    try:
        listener.bind(("127.0.0.1", port))
    except OSError as error:
        listener.close()
        raise SwitchboardError(
            "cannot_listen", f"Cannot listen on 127.0.0.1:{port}: {error.strerror}.", "Try another port."
        ) from None
    listener.listen(socket.SOMAXCONN)
    return listener


def _native_cli_environment(home: Path, env: Mapping[str, str]) -> dict[str, str]:
    """A broken classifier setting is no reason to stop a command that is not routed."""
    try:
        return without_classifier_key(env, load_connection(home, env))
    except SwitchboardError:
        return without_classifier_key(env, LOCAL)


def _saved_route(home: Path, tool: str, conversation_id: str) -> tuple[str, str | None] | None:
    from switchboard.store.conversations import ConversationStore

    conversation = ConversationStore(home).load(tool, conversation_id)
    return (conversation.selection.model, conversation.selection.effort) if conversation else None


def _start_supervisor(
    listener: int, stderr: int | None, folder: Path, host_module: str, env: Mapping[str, str]
) -> None:
    """It gets a session of its own and none of our streams, so that Ctrl-C and pipes concern the CLI alone."""
    handed_over = [listener] if stderr is None else [listener, stderr]
    for descriptor in handed_over:
        os.set_inheritable(descriptor, True)
    arguments = map(str, (listener, folder, os.getpid(), host_module, *handed_over[1:]))
    os.posix_spawn(
        sys.executable,
        [sys.executable, "-IS", str(Path(__file__).with_name("supervisor.py")), *arguments],
        env,
        file_actions=[(os.POSIX_SPAWN_OPEN, stream, os.devnull, os.O_RDWR, 0) for stream in (0, 1, 2)],
        setsid=True,
    )
    for descriptor in handed_over:
        os.close(descriptor)


def _become(executable: str, args: Sequence[str], env: Mapping[str, str]) -> NoReturn:
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    try:
        os.execve(executable, [executable, *args], env)
    except OSError as error:
        raise SwitchboardError("cli_broken", f"Cannot run {executable}: {error.strerror}.", "Reinstall it.") from None
