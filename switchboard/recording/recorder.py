"""The proxy process of a recorded launch: `python -m switchboard.recording.recorder SOCKET_FD FOLDER CLI_PID`."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

from switchboard.agents.launching import STDERR_OPTION
from switchboard.agents.scrubbing import dialect
from switchboard.core.connection import LOCAL
from switchboard.core.models import CATALOG
from switchboard.core.records import Conversation
from switchboard.errors import SwitchboardError
from switchboard.launch import host
from switchboard.proxy import bodies
from switchboard.proxy.lane import Lane
from switchboard.recording.cassette import STARTED, STOPPED, Leg
from switchboard.recording.classifying import Recorded, WatchedJev
from switchboard.recording.cleaning import Cleaner
from switchboard.recording.packing import Editor, Packer
from switchboard.recording.pieces import Shelf, json_text
from switchboard.recording.settings import FOLDER_OPTION, Settings, policy_in_force
from switchboard.recording.watching import Watcher
from switchboard.recording.writing import Appender
from switchboard.settings.connection import load_connection
from switchboard.settings.selectors import cli_models
from switchboard.store.conversations import ConversationStore


class Tape:
    """Cleans and writes legs on a thread of its own. If that fails, the recording ends and the session goes on."""

    def __init__(self, path: Path, tool: str, env: Mapping[str, str], secrets: Sequence[str]) -> None:
        self._worker = ThreadPoolExecutor(1, "recorder")
        self._file: Appender | None = None
        self._worker.submit(self._open, path, tool, env, secrets)

    def add(self, leg: Leg) -> None:
        self.add_later(lambda: leg)

    def add_later(self, make: Callable[[], Leg]) -> None:
        with suppress(RuntimeError):  # a flow may end after the tape has
            self._worker.submit(self._write, make)

    def done(self) -> None:
        """mitmproxy's last hook."""
        self.add(Leg("session", STOPPED))
        self._worker.shutdown()
        self._close()

    def _open(self, path: Path, tool: str, env: Mapping[str, str], secrets: Sequence[str]) -> None:
        self._cleaner: Editor = Cleaner(dialect(tool), env, secrets)
        self._file = Appender(path)
        self._packer = Packer(dialect(tool), Shelf(self._file.pieces))
        self._file.pieces.clear()

    def _write(self, make: Callable[[], Leg]) -> None:
        if self._file is None:
            return
        try:
            leg = decompressed(make())
            if question := leg.notes.question:
                leg.notes = leg.notes.but(question=question.but(task=self._cleaner.text(question.task)))
            leg.path = self._cleaner.text(leg.path)
            self._file.append(self._packer.pack(leg, self._cleaner))
        except Exception:  # later legs may refer to pieces of this one
            self._close()

    def _close(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()


def decompressed(leg: Leg) -> Leg:
    """What cannot be decompressed cannot be cleaned, and is left out."""
    try:
        leg.body = bodies.decompress_request(leg.body, leg.headers.get("content-encoding", "").strip().lower())
    except SwitchboardError:
        leg.body = b""
    encoding = leg.reply_headers.get("content-encoding", "identity").strip().lower()
    if encoding != "identity":
        decompress, plain = bodies.stream_decompressor(encoding), []
        with suppress(Exception):  # each codec has its own error
            for chunk in leg.chunks:
                plain.append(decompress(chunk) if decompress else b"")
        leg.chunks = plain
    return leg


class WatchedStore(ConversationStore):
    """Reports each saved route that this process did not write itself: an earlier session's, or that of `pin`."""

    def __init__(self, home: Path, report: Callable[[Leg], None]) -> None:
        super().__init__(home)
        self._report = report
        self._known: dict[Path, Conversation | None] = {}

    def load(self, tool: str, conversation_id: str) -> Conversation | None:
        """That there is no route is reported too: an earlier launch in the same cassette may have saved one."""
        path = self.path(tool, conversation_id)
        found = self.read(path)
        if path not in self._known:
            self._note(path, conversation_id, None)
        return found

    def read(self, path: Path) -> Conversation | None:
        found, known = super().read(path), self._known.get(path)
        if (subject := found or known) and found != known:
            self._note(path, subject.conversation_id, found)
        return found

    def _note(self, path: Path, conversation_id: str, found: Conversation | None) -> None:
        body = json_text(found.as_json()).encode() if found else b""
        self._report(Leg("state", f"/{conversation_id}", "PUT" if found else "DELETE", body=body))
        self._known[path] = found

    def update(
        self, tool: str, conversation_id: str, change: Callable[[Conversation | None], Conversation | None]
    ) -> Conversation | None:
        saved = self._known[self.path(tool, conversation_id)] = super().update(tool, conversation_id, change)
        return saved


def recording_addons(config: Mapping[str, Any], lane: Lane, env: Mapping[str, str] = os.environ) -> Sequence[object]:
    router, token = lane.router, config["token"]
    connection = load_connection(router.store.home, env)
    tape = Tape(Path(config["host"]["cassette"]), config["tool"], env, [token, connection.key])
    tape.add_later(lambda: _started(config, lane, env))
    watcher = Watcher(lane, token, tape.add)
    if connection.provider != LOCAL.provider:
        router.classifier = WatchedJev(connection, env, redact=router.selector.policy.classifier.redact)
    router.classifier = Recorded(router.classifier, connection.provider, watcher.report)
    router.store = WatchedStore(router.store.home, watcher.report)
    return [*watcher.around(host.routing_addons(config, lane)), tape]


def _started(config: Mapping[str, Any], lane: Lane, env: Mapping[str, str]) -> Leg:
    tool, options, selector = config["tool"], config["options"], lane.router.selector
    folder = options.get(FOLDER_OPTION)
    named = {profile.model for profile in selector.policy.profiles.values()}.union(
        selector.policy.excluded_models[tool]
    )
    follows_cli = selector.policy.lineup == "latest" or not all(map(CATALOG.find, named))
    settings = Settings(
        policy=policy_in_force(selector),
        listed=cli_models(tool, env) if follows_cli else (),
        # The others are paths, an id and a file descriptor.
        options={
            name: value for name, value in options.items() if isinstance(value, int | dict) and name != STDERR_OPTION
        },
        files=dialect(tool).read_files(Path(folder)) if folder else {},
    )
    return Leg("session", STARTED, body=json_text(settings.as_json()).encode())


if __name__ == "__main__":
    host.main(sys.argv[1:], recording_addons)
