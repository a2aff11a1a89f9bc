"""Learns what the user's plain CLI would do."""

import json
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from switchboard.agents import AGENTS, TOOLS, native_environment
from switchboard.agents.asking import Answer, Question, consult, digest, documents
from switchboard.agents.executables import find_executable
from switchboard.core.plain import PlainCli
from switchboard.errors import SwitchboardError

PLAIN_OPTION = "plain"  # the file in which a launch leaves its answer for the proxy


def ask_plain(
    tool: str, env: Mapping[str, str], models: Sequence[str], cache: Path | None = None, folder: Path | None = None
) -> PlainCli:
    """Find out what the plain CLI would do.

    For a launch with no arguments in `folder`, or else the working one. `models` are the routable ids.

    With `cache`, the CLI is asked again only after something has changed. Never raises.
    """
    try:
        native = native_environment(env)
        question = Question(tool, find_executable(tool, native), native, os.path.abspath(folder or os.curdir))
        return AGENTS[tool].plain.describe(question, consult(question, cache), models)
    except (OSError, SwitchboardError):
        return PlainCli()


def hand_over(question: Question, answer: Answer, models: Sequence[str], folder: Path, cache: Path | None) -> str:
    """Leaves what `PlainWatch` needs in a launch's private folder. Of the environment, that is only the names.

    Raises `SwitchboardError` if the answer shows that the launch cannot be routed.
    """
    rules = AGENTS[question.tool].plain
    exports = answer.get("exports", {})
    entry = {
        "question": question._replace(env=dict.fromkeys(question.env, ""))._asdict(),
        "answered": answer["answered"],
        "plain": rules.describe(question, answer, models)._asdict() if models else None,
        "destination": digest(rules.destination(question, answer)),
        "folders": {name: value for name, value in exports.items() if os.path.isdir(value)},
        "read": answer["read"],
        "cache": cache and str(cache),
    }
    path = _handed_over(folder, question.tool)
    try:
        path.touch(mode=0o600)
        path.write_text(json.dumps(entry))
    except OSError as error:
        raise SwitchboardError(
            "state_unwritable", f"Cannot write {path}: {error.strerror}.", "Free some space, or set TMPDIR."
        ) from None
    return str(path)


def _handed_over(folder: Path, tool: str) -> Path:
    return folder / f"{tool}-plain.json"


class PlainWatch:
    """The answer for one launch, kept true for as long as its proxy runs."""

    def __init__(
        self, tool: str, upstream: str | None, options: Mapping[str, Any], env: Mapping[str, str], models: Sequence[str]
    ) -> None:
        import asyncio  # not for the launcher, which only hands over

        self._rules, self._env, self._models = AGENTS[tool].plain, env, models
        self._plain = PlainCli(upstream=upstream, renames=options.get("modelOverrides") or {})
        # A proxy that runs alone learns of its CLI only when it prints the command that connects one.
        self._file = options.get(PLAIN_OPTION) or (
            options.get("folder") and _handed_over(Path(options["folder"]), tool)
        )
        self._launch: dict[str, Any] = {}
        self._sources: list[Path] = []
        self._stamps: object = None
        self._refusal: SwitchboardError | None = None
        self._lock, self._in_thread = asyncio.Lock(), asyncio.to_thread

    async def current(self) -> PlainCli:
        """Give what the plain CLI would do now.

        Awaited as the proxy starts and before each request. Raises `SwitchboardError` to refuse that request.
        """
        async with self._lock:
            if not self._launch and self._file and os.path.exists(self._file):
                await self._in_thread(self._begin, Path(self._file))
            if self._launch and (stamps := [_stamp(path) for path in self._sources]) != self._stamps:
                await self._in_thread(self._check)
                self._stamps = stamps
        if self._refusal:
            raise self._refusal.with_traceback(None)
        return self._plain

    def _begin(self, file: Path) -> None:
        launch = json.loads(file.read_bytes())
        question = Question(**launch["question"])
        self._question = question._replace(env={name: self._env[name] for name in question.env if name in self._env})
        self._cache = Path(launch["cache"]) if launch["cache"] else None
        self._sources = self._rules.sources(question._replace(env=self._question.env | launch["folders"]))
        if launch["plain"]:
            tuples = {key: tuple(value) for key, value in launch["plain"].items() if isinstance(value, list)}
            self._plain = PlainCli(**launch["plain"] | tuples | {"upstream": self._plain.upstream})
        else:
            launch["read"] = None
        if self._cache and launch["answered"] and self._plain.upstream is None:
            self._rules.refresh(self._question, self._cache)
        self._launch = launch

    def _check(self) -> None:
        """Ask the CLI again if its settings have changed, and refuse to go on if its server has.

        A CLI takes up a new credential some time after the file has changed, so a new server is never followed.
        """
        question, name = self._question, TOOLS[self._question.tool]
        if digest(documents(question, self._launch["folders"])) == self._launch["read"]:
            return
        answer = consult(question, self._cache)
        if self._launch["answered"] and not answer["answered"]:
            raise SwitchboardError(
                "settings_unknown",
                f"{name}'s settings have changed, and it did not say what they are now.",
                "Check the file that you changed, and send that again.",
            )
        self._launch["read"], self._refusal = answer["read"], None
        self._plain = self._rules.describe(question, answer, self._models)._replace(upstream=self._plain.upstream)
        try:
            if digest(self._rules.destination(question, answer)) != self._launch["destination"]:
                raise SwitchboardError(
                    "destination_changed",
                    f"{name}'s settings now name another server, proxy or header than when this session began, "
                    "so nothing was sent.",
                    f"Change them back, or quit and resume the conversation with `switchboard {question.tool}`.",
                )
        except SwitchboardError as refusal:
            self._refusal = refusal


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_ctime_ns
