"""The proxy process of a recorded launch: it is run as `launch.host` is."""

import os
import sys
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

from switchboard.agents import AGENTS
from switchboard.agents.catalog import CATALOG
from switchboard.agents.launching import STDERR_OPTION
from switchboard.classifiers.jev import Jev
from switchboard.core.allowance import Spent
from switchboard.core.connection import LOCAL, Connection
from switchboard.core.plain import PlainCli
from switchboard.core.policy.fields import Policy
from switchboard.core.records import Conversation
from switchboard.core.selection import Selector
from switchboard.core.text import printable
from switchboard.errors import SwitchboardError
from switchboard.launch import host
from switchboard.launch.preflight import launch_policy
from switchboard.proxy import bodies
from switchboard.proxy.addon import Switchboard
from switchboard.proxy.pipeline import RoutingPipeline
from switchboard.recording.cassette import LIMITS, PLAIN, STARTED, STOPPED, RecordedExchange
from switchboard.recording.classifying import Classifications, Tap
from switchboard.recording.packing import ExchangeEditor, Packer
from switchboard.recording.pieces import PieceWriter, json_text
from switchboard.recording.scrub.cleaning import Cleaner
from switchboard.recording.settings import FOLDER_OPTION, LaunchSettings, in_force
from switchboard.recording.watching import Watcher
from switchboard.recording.writing import Appender
from switchboard.routing.observers import Observer
from switchboard.settings.connection import load_connection
from switchboard.settings.selectors import cli_models
from switchboard.store.adaptation import Stops
from switchboard.store.home import home_folder
from switchboard.store.log import SEE_LOG, Log


class CassetteWriter:
    """Cleans and writes exchanges on a thread of its own. If that fails, the recording ends and the session goes on."""

    def __init__(
        self, path: Path, tool: str, env: Mapping[str, str], secrets: Sequence[str], stderr: int | None, log: Log
    ) -> None:
        self._path, self._stderr, self._log = path, stderr, log
        self._worker = ThreadPoolExecutor(1, "recorder")
        self._file: Appender | None = None
        self._failure: Exception | None = None
        self._worker.submit(self._open, tool, env, secrets)

    def add(self, exchange: RecordedExchange) -> None:
        self.add_later(lambda: exchange)

    def add_later(self, make: Callable[[], RecordedExchange]) -> None:
        with suppress(RuntimeError):  # a flow may end after the tape has
            self._worker.submit(self._write, make)

    def done(self) -> None:
        """Finish the cassette. This is mitmproxy's last hook."""
        self.add(RecordedExchange("session", STOPPED))
        self._worker.shutdown()
        self._close()
        if self._failure and self._stderr:  # only now, since the CLI's own screen would have covered it
            reason = (isinstance(self._failure, OSError) and self._failure.strerror) or type(self._failure).__name__
            notice = f"switchboard: the recording stopped early ({reason}), so {self._path} is incomplete. {SEE_LOG}"
            with suppress(OSError):
                os.write(self._stderr, f"{printable(notice)}\n".encode())

    def _open(self, tool: str, env: Mapping[str, str], secrets: Sequence[str]) -> None:
        try:
            self._cleaner: ExchangeEditor = Cleaner(AGENTS[tool].dialect, env, secrets)
            self._file = Appender(self._path)
            self._packer = Packer(AGENTS[tool].dialect, PieceWriter(self._file.pieces))
            self._file.pieces.clear()
        except Exception as error:
            self._give_up(error)

    def _write(self, make: Callable[[], RecordedExchange]) -> None:
        if self._file is None:
            return
        try:
            exchange = decompressed(make())
            if question := exchange.notes.question:
                exchange.notes = exchange.notes.but(question=question.but(task=self._cleaner.text(question.task)))
            exchange.path = self._cleaner.text(exchange.path)
            self._file.append(self._packer.pack(exchange, self._cleaner))
        except Exception as error:  # later exchanges may refer to pieces of this one
            self._give_up(error)

    def _give_up(self, error: Exception) -> None:
        self._failure = error
        self._log.exception("recording", error)
        self._close()

    def _close(self) -> None:
        file, self._file = self._file, None
        if file:
            with suppress(OSError):
                file.close()


def decompressed(exchange: RecordedExchange) -> RecordedExchange:
    """Decompress an exchange's bodies. What cannot be decompressed cannot be cleaned, and is left out."""
    try:
        exchange.body = bodies.decompress_request(
            exchange.body, exchange.headers.get("content-encoding", "").strip().lower()
        )
    except SwitchboardError:
        exchange.body = b""
    encoding = exchange.reply_headers.get("content-encoding", "identity").strip().lower()
    if encoding != "identity":
        decompress, plain = bodies.stream_decompressor(encoding), []
        with suppress(Exception):  # each codec has its own error
            for chunk in exchange.chunks:
                plain.append(decompress(chunk) if decompress else b"")
        exchange.chunks = plain
    return exchange


class SavedRoutes(Observer):
    """Reports the routes that routing loads, unless it saved them itself."""

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher
        self._known: dict[str, Conversation | None] = {}

    def loaded(self, conversation_id: str, conversation: Conversation | None) -> None:
        """Report a route that was loaded.

        That there is no route is reported too: an earlier launch in the same cassette may have saved one.
        """
        if conversation_id not in self._known or self._known[conversation_id] != conversation:
            body = json_text(conversation.as_json()).encode() if conversation else b""
            self._watcher.report(
                RecordedExchange("state", f"/{conversation_id}", "PUT" if conversation else "DELETE", body=body)
            )
            self._known[conversation_id] = conversation

    def saved(self, conversation_id: str, conversation: Conversation | None) -> None:
        self._known[conversation_id] = conversation


class Circumstances(Observer):
    """Reports what the proxy learns from outside the traffic: the plain CLI's ways, and limits."""

    def __init__(self, tape: CassetteWriter) -> None:
        self._tape = tape

    def learned(self, plain: PlainCli) -> None:
        """Record what the plain CLI would do, without the upstream: a gateway's address may name an account."""
        said = {name: value for name, value in plain._asdict().items() if name != "upstream"}
        self._tape.add(RecordedExchange("session", PLAIN, body=json_text(said).encode()))

    def metered(self, spent: Spent) -> None:
        self._tape.add(
            RecordedExchange("session", LIMITS, body=json_text({"spent": spent.used, "paid": spent.paid}).encode())
        )


def recording_addons(config: Mapping[str, Any], log: Log) -> Sequence[object]:
    env, tool, token, options = os.environ, config["tool"], config["token"], config["host"]
    connection = load_connection(home_folder(env), env)
    tape = CassetteWriter(Path(options["cassette"]), tool, env, [token, connection.key], options[STDERR_OPTION], log)
    watcher = Watcher(token, tape.add)
    observers = [
        watcher,
        Circumstances(tape),
        SavedRoutes(watcher),
        Classifications(connection.provider, watcher.report),
    ]
    pipeline = host.launch_pipeline(
        config, observers=observers, classifier=tapped(connection, launch_policy(config["overrides"], env), env)
    )
    tape.add_later(lambda: _started(config, pipeline, env))
    return [*watcher.around([Switchboard(token, {tool: pipeline}, env, log)]), tape]


def tapped(connection: Connection, policy: Policy, env: Mapping[str, str]) -> Jev | None:
    """Make a hosted classifier whose traffic is recorded. None for the embedded one, which has no traffic."""
    if connection.provider == LOCAL.provider:
        return None
    limits = policy.classifier
    return Jev(connection, env, redact=limits.redact, max_chars=limits.max_context_chars, transport=Tap)


def settings_of(selector: Selector, env: Mapping[str, str]) -> LaunchSettings:
    """The policy that a launch runs under, with what it depends on."""
    tool, policy = selector.tool, selector.policy
    named = {profile.model for profile in policy.profiles.values()}.union(policy.excluded_models[tool])
    follows_cli = policy.lineup == "latest" or not all(map(CATALOG.find, named))
    return LaunchSettings(**in_force(selector), listed=cli_models(tool, env) if follows_cli else ())


def _started(config: Mapping[str, Any], pipeline: RoutingPipeline, env: Mapping[str, str]) -> RecordedExchange:
    tool, options = config["tool"], config["options"]
    folder = options.get(FOLDER_OPTION)
    settings = settings_of(pipeline.router.selector, env).but(
        stopped=tuple(Stops(home_folder(env)).current()),
        # The others are paths, an id and a file descriptor.
        options={
            name: value for name, value in options.items() if isinstance(value, int | dict) and name != STDERR_OPTION
        },
        files=AGENTS[tool].dialect.read_files(Path(folder)) if folder else {},
    )
    return RecordedExchange("session", STARTED, body=json_text(settings.as_json()).encode())


if __name__ == "__main__":
    host.main(sys.argv[1:], recording_addons)
