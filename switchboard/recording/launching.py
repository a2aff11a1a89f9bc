"""`switchboard record`: makes the file, and then launches with the recorder as the proxy."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NoReturn
from urllib.parse import urlsplit

from switchboard import __version__, agents
from switchboard.agents import AGENTS
from switchboard.agents.installed import find_cli
from switchboard.agents.launching import STDERR_OPTION
from switchboard.core.connection import LOCAL
from switchboard.core.network import is_loopback
from switchboard.errors import SwitchboardError
from switchboard.launch.launcher import launch, wants_plugin
from switchboard.recording.cassette import CREATED, FORMAT, Metadata, Source
from switchboard.recording.writing import cannot_write, open_file
from switchboard.settings.connection import load_connection
from switchboard.store.home import home_folder

RECORDER = "switchboard.recording.recorder"


def record(
    path: Path, tool: str, args: Sequence[str], env: Mapping[str, str], notify: Callable[[str], None], *, force: bool
) -> NoReturn:
    native = agents.native_environment(env)
    if not (wants_plugin(tool, args, native) or AGENTS[tool].launch.needs_proxy(args, native)):
        notify(f"switchboard: this command is not routed, so there is nothing to record and {path} is not written.")
        launch(tool, args, env, notify)
    with _created(path, beginning(describe(tool, native)), force=force):
        notify(f"switchboard: recording to {path}. It will hold your prompts and code until you scrub it.")
        options = {"cassette": str(path.absolute()), STDERR_OPTION: True}
        launch(tool, args, env, notify, host_module=RECORDER, host_options=options)


def beginning(metadata: Metadata) -> bytes:
    """Give the first bytes of a new cassette. They hold an interaction, since vcrpy cannot load a file without one."""
    request: dict[str, object] = {"method": "POST", "uri": f"http://session.test{CREATED}", "headers": {}, "body": None}
    response = {"status": {"code": 200, "message": "OK"}, "headers": {}, "body": {"string": ""}}
    return open_file(metadata, {"request": request, "response": response})


def describe(tool: str, env: Mapping[str, str]) -> Metadata:
    home = home_folder(env)
    cli, connection = find_cli(tool, env, home / "cache"), load_connection(home, env)
    return Metadata(
        format=FORMAT,
        tool=tool,
        cli_version=cli.version if cli else None,
        switchboard_version=__version__,
        recorded_at=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        sources={
            "cli": "real",
            "provider": _source(AGENTS[tool].launch.upstream(env)),
            "classifier": "embedded" if connection.provider == LOCAL.provider else _source(connection.base_url),
        },
    )


def _source(url: str | None) -> Source:
    """Say what kind of server was recorded. What answers on loopback may be a gateway or a script."""
    try:
        return "local server" if is_loopback(urlsplit(url or "").hostname or "") else "real"
    except ValueError:
        return "real"


@contextmanager
def _created(path: Path, content: bytes, *, force: bool) -> Iterator[None]:
    """Create the cassette for the block. If the launch fails, the folder is left as it was."""
    if os.path.lexists(path) and not (force and path.is_file()):
        advice = "Choose another name" + (", or put --force before it." if path.is_file() else ".")
        raise SwitchboardError("file_exists", f"{path} already exists.", advice)
    with ExitStack() as undo:
        try:
            if force and path.is_file():
                old = undo.enter_context(path.open("rb"))
                path.unlink()
                undo.callback(lambda: _create(path, old.read()))
            _create(path, content)
        except OSError as error:
            raise cannot_write(path, error) from None
        undo.callback(path.unlink)
        yield


def _create(path: Path, content: bytes) -> None:
    with open(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "wb") as file:
        file.write(content)
