"""Tells an attempt's edits from those that the user makes meanwhile.

A file is the attempt's only if the provider reported writing it, and it was never seen in any other version.
"""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from switchboard.agents.paths import real_path
from switchboard.headless import snapshot
from switchboard.headless.snapshot import Mark, Snapshot

LOOK_SECONDS = 0.1
_ONE_WRITE_NS = 100_000_000  # a file is emptied and filled, or written and renamed, within this time


class Division(NamedTuple):
    own: list[str]
    doubtful: list[str]  # written by the attempt and by something else
    foreign: list[str]


class Authorship:
    def __init__(self, workspace: Path, hidden: Sequence[Path]) -> None:
        self._workspace = workspace
        self._hidden = hidden
        self.contents = self.look()
        self.before = snapshot.files(self.contents)
        self._written: dict[str, list[Mark | None]] = defaultdict(list)
        self._seen: dict[str, set[Mark]] = defaultdict(set)
        self._removals: list[int] = []

    def look(self) -> Snapshot:
        return snapshot.take(self._workspace, self._hidden)

    @contextmanager
    def watching(self) -> Iterator[None]:
        """For as long as the provider runs: an edit that it later writes over would otherwise pass for its own."""
        over = threading.Event()
        thread = threading.Thread(target=self._watch, args=(over,), daemon=True)
        thread.start()
        try:
            yield
        finally:
            over.set()
            thread.join()

    def wrote(self, name: str) -> None:
        """For as soon as the provider has reported it."""
        path = real_path(self._workspace / name)
        if path.is_relative_to(self._workspace):
            mark = snapshot.mark_of(path)
            self._written[str(path.relative_to(self._workspace))].append(mark)
            if mark is None and (folder := snapshot.mark_of(path.parent)):
                self._removals.append(folder[1])

    def divide(self, now: dict[str, Mark]) -> Division:
        division = Division([], [], [])
        for path in changed(self.before, now):
            mark = now.get(path)
            if versions := self._written.get(path):
                moments = [version[1] for version in versions if version]
                alone = mark == versions[-1] and all(_just_before(seen, moments) for seen in self._seen[path])
                (division.own if alone else division.doubtful).append(path)
            elif mark and _just_before(mark, self._removals):  # a move is reported under its source alone
                division.own.append(path)
            else:
                division.foreign.append(path)
        return division

    def _watch(self, over: threading.Event) -> None:
        pause = LOOK_SECONDS
        while not over.wait(pause):
            started = time.monotonic()
            with suppress(OSError):
                for path, mark in snapshot.files(self.look()).items() - self.before.items():
                    self._seen[path].add(mark)
            pause = max(LOOK_SECONDS, 4 * (time.monotonic() - started))


def changed(before: dict[str, Mark], now: dict[str, Mark]) -> list[str]:
    return sorted({path for path, _ in before.items() ^ now.items()})


def _just_before(mark: Mark, moments: Sequence[int]) -> bool:
    return any(0 <= moment - mark[1] <= _ONE_WRITE_NS for moment in moments)
