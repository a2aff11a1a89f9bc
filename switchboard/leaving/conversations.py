"""Hands routed conversations back to a CLI that cannot resume them by itself."""

import json
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from switchboard.agents import AGENTS, TOOLS
from switchboard.agents.stranded import Rescue, Rescuing, Stranded
from switchboard.agents.transcripts import TranscriptPair
from switchboard.core.text import counted, one_line
from switchboard.errors import SwitchboardError
from switchboard.launch.launcher import saved_route
from switchboard.leaving.actions import Env, HandedBack, UninstallReport, UninstallStep, environments
from switchboard.store.files import private_folder, writing
from switchboard.store.home import home_folder

JOURNAL = "handed-back.jsonl"
_LISTED = 10  # conversations that the plan names


class HandBackJournal:
    """Notes each conversation before its copy is made, and again, with the copy's id, when all is done."""

    def __init__(self, home: Path) -> None:
        self._path = home / JOURNAL
        self._latest: dict[tuple[str, str], dict[str, Any]] = {}
        for line in self._path.read_bytes().splitlines() if self._path.exists() else ():
            with suppress(ValueError, LookupError, TypeError):  # a line that was cut short
                entry = json.loads(line)
                self._latest[entry["place"], entry["original"]] = entry

    def entry(self, place: Path, conversation: Stranded) -> dict[str, Any]:
        """The latest note. It is empty if there is none, or if the conversation has gone on since."""
        entry = self._latest.get((str(place), conversation.id), {})
        return entry if entry.get("revision") == conversation.revision else {}

    def finished(self) -> set[str]:
        return {original for (_, original), entry in self._latest.items() if entry.get("copy")}

    def note(self, place: Path, conversation: Stranded, **facts: Any) -> dict[str, Any]:
        entry = {"version": 1, "place": str(place), "original": conversation.id, "revision": conversation.revision}
        entry = self._latest[str(place), conversation.id] = entry | self.entry(place, conversation) | facts
        with writing(self._path):
            private_folder(self._path.parent)
            with open(self._path, "a+b", opener=partial(os.open, mode=0o600)) as file:
                if file.tell() and os.pread(file.fileno(), 1, file.tell() - 1) != b"\n":
                    file.write(b"\n")
                file.write(json.dumps(entry).encode() + b"\n")
                file.flush()
                os.fsync(file.fileno())
        return entry


def hand_back(env: Env, departure: UninstallReport) -> Iterator[UninstallStep]:
    journal, seen = HandBackJournal(home_folder(env)), set[Path]()
    for tool, agent in AGENTS.items():
        if agent.rescue is None:
            continue
        for each in environments(tool, env):
            with departure.trying():
                place, due = _survey(tool, agent.rescue, each, journal)
                if place and due and place not in seen:
                    seen.add(place)
                    yield UninstallStep(_plan(tool, place, due), partial(_run, tool, agent.rescue, each, departure))


def _survey(tool: str, rescuing: Rescuing, env: Env, journal: HandBackJournal) -> tuple[Path | None, list[Stranded]]:
    """The CLI's folder and what is left to do in it. A CLI that is missing matters only if it has work to do."""
    try:
        with _scratch() as scratch, rescuing.opened(env, scratch) as rescue:
            return (rescue.place, _due(rescue, journal)) if rescue else (None, [])
    except SwitchboardError as error:
        if waiting := set(rescuing.on_disk(env)) - journal.finished():
            stranded = counted(len(waiting), f"routed {TOOLS[tool]} conversation")
            message = f"{stranded} cannot be handed back. {error.message}"
            raise SwitchboardError(error.code, message, error.next_step) from None
        return None, []


def _due(rescue: Rescue, journal: HandBackJournal) -> list[Stranded]:
    return [found for found in rescue.conversations() if not journal.entry(rescue.place, found).get("copy")]


def _plan(tool: str, place: Path, due: list[Stranded]) -> list[str]:
    stranded = counted(len(due), f"routed {TOOLS[tool]} conversation")
    lines = [f"Hand back {stranded} in {place}. Each is copied, and its original archived:"]
    lines += [f"  {found.id}  {one_line(found.title, 60)}" for found in reversed(due[-_LISTED:])]
    if len(due) > _LISTED:
        lines.append(f"  and {len(due) - _LISTED:,} more")
    return lines


def _run(tool: str, rescuing: Rescuing, env: Env, departure: UninstallReport) -> None:
    home = home_folder(env)
    journal = HandBackJournal(home)
    with _scratch() as scratch, rescuing.opened(env, scratch) as rescue:
        if rescue is None:
            return
        due = _due(rescue, journal)
        for number, found in enumerate(due):
            departure.progress("Handing back conversations", number, len(due))
            earlier = len(departure.problems)
            with departure.trying(f"Conversation {found.id} was not handed back. "):
                copy = _hand_back_one(rescue, found, _route(home, tool, found.id), journal)
                departure.conversations.append(HandedBack(tool, found.id, copy, found.title, found.folder))
            if any(problem.code in ("cli_broken", "state_unwritable") for problem in departure.problems[earlier:]):
                return  # the others would fail in the same way


def _hand_back_one(rescue: Rescue, found: Stranded, route: TranscriptPair | None, journal: HandBackJournal) -> str:
    if rescue.is_open(found):
        raise SwitchboardError("still_running", "A session has it open.", "Quit that, and run this again.")
    entry = journal.entry(rescue.place, found)
    copy = rescue.find_copy(found, entry["began"]) if entry else None
    if copy is None:
        entry = journal.note(rescue.place, found, began=time.time(), archived=found.archived)
        copy = rescue.copy(found, route)
    # An interrupted run may have archived it already. Its copy must not follow it there.
    rescue.replace(found._replace(archived=entry["archived"]), copy)
    journal.note(rescue.place, found, copy=copy)
    return copy


def _route(home: Path, tool: str, conversation_id: str) -> TranscriptPair | None:
    try:
        route = saved_route(home, tool, conversation_id)
    except SwitchboardError:  # a damaged route counts as a pruned one
        return None
    return TranscriptPair(*route) if route else None


@contextmanager
def _scratch() -> Iterator[Path]:
    """A private folder for a history on its way to the CLI. Those that killed runs have left are removed first."""
    for left in Path(tempfile.gettempdir()).glob("switchboard-leaving-*-*"):
        with suppress(OSError, ValueError):
            if left.lstat().st_uid == os.getuid() and not psutil.pid_exists(int(left.name.split("-")[2])):
                shutil.rmtree(left)
    with tempfile.TemporaryDirectory(prefix=f"switchboard-leaving-{os.getpid()}-") as folder:
        yield Path(folder)
