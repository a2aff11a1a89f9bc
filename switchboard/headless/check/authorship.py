"""Records which versions of files an attempt provably wrote, while the user may be editing too.

A version is the attempt's if the provider reported the write, and nothing shows another writer since the checkpoint.
There are two kinds of evidence. The workspace is watched for versions that no report explains, and where the provider
says what text it found and left, that is compared with the file.
"""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from switchboard.agents.headless import FileEdit
from switchboard.agents.paths import real_path
from switchboard.errors import SwitchboardError
from switchboard.headless import snapshot
from switchboard.headless.check.checkpoints import Checkpoints
from switchboard.headless.snapshot import Mark
from switchboard.store.checks import EditLog, FileVersion, Written

LOOK_SECONDS = 0.1
_ONE_WRITE_NS = 100_000_000  # a file is emptied and filled, or written and renamed, within this time
_ONE_MOVE_NS = 2_000_000_000  # Codex removes a move's source about 0.1 s after it has written the target (0.177.3)
_STRAIGHT = str.maketrans("“”‘’", "\"\"''", "\ufeff")


class _Capture(NamedTuple):
    """A file as it was when its edit was reported."""

    path: str
    mark: Mark | None
    data: bytes | None


class Authorship:
    """Tells the provider's changes from those of anyone else.

    `before` is the workspace at the checkpoint, and `saved` the part of it that the checkpoint holds.
    """

    def __init__(
        self,
        checkpoints: Checkpoints,
        log: EditLog,
        hidden: Sequence[Path],
        before: Mapping[str, Mark],
        saved: Mapping[str, FileVersion],
    ) -> None:
        self._checkpoints = checkpoints
        self._workspace = checkpoints.workspace
        self._log = log
        self._hidden = hidden
        self._before = before
        self._saved = saved
        self._looking = threading.Lock()
        self._seen: dict[str, set[Mark]] = defaultdict(set)  # by the watcher
        self._announced: dict[str, Mark | None] = {}  # as it was when the provider said that it would write
        self._marks: dict[str, list[Mark | None]] = defaultdict(list)  # after each reported write
        self._texts: dict[str, str | None] = {}  # what the last write left; None if that is not known
        self._shared: set[str] = set()
        self._moves: list[int] = []  # the times of those whose targets are not known yet

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Watch the workspace while the provider runs, to notice an edit that it later writes over."""
        over = threading.Event()
        thread = threading.Thread(target=self._watch, args=(over,), daemon=True)
        thread.start()
        try:
            yield
        finally:
            over.set()
            thread.join()

    def heard(self, edits: Sequence[FileEdit]) -> None:
        """Record the edits of one tool call. Call it at once, since the files are read now."""
        with suppress(OSError):
            paths = ((real_path(self._workspace / edit.path), edit) for edit in edits)
            inside = {str(p.relative_to(self._workspace)): e for p, e in paths if p.is_relative_to(self._workspace)}
            for path in (path for path, edit in inside.items() if not edit.done):
                self._announced[path] = snapshot.mark_of(self._workspace / path)
            captures = [self._capture(path) for path, edit in inside.items() if edit.done]
            with self._looking:  # a look that is under way may have seen a version from before this write
                for capture in captures:
                    self._record(capture, inside[capture.path])
                if captures and self._moves:
                    self._find_move_targets()

    def changed_now(self) -> dict[str, Mark | None]:
        """Return every file that is not as it was at the checkpoint."""
        now = snapshot.files(snapshot.take(self._workspace, self._hidden))
        return {path: now.get(path) for path, _ in self._before.items() ^ now.items()}

    def _capture(self, path: str) -> _Capture:
        mark = snapshot.mark_of(self._workspace / path)
        return _Capture(path, mark, self._checkpoints.read(path, mark))

    def _record(self, capture: _Capture, edit: FileEdit) -> None:
        path, mark, data = capture
        if self._had_another_writer(capture) or not _same_text(edit.found, self._last_text(path, edit)):
            self._shared.add(path)
        self._texts[path] = edit.left
        if mark is None and edit.may_move and (folder := snapshot.mark_of((self._workspace / path).parent)):
            self._moves.append(folder[1])
        # A file that differs from what the edit left has had a later edit: the user's, or one not reported yet.
        as_reported = _same_text(edit.left, "" if mark is None else _text(data))
        if path not in self._shared and as_reported and (mark is None or data is not None):
            version = None if mark is None or data is None else self._checkpoints.version_of(mark, data)
            self._log.add(Written(path=path, proven=True, version=version))
            if version and data is not None:
                with suppress(SwitchboardError):  # on a full disk, the file itself can serve later
                    self._checkpoints.keep(version, data)
        elif path not in self._log.files:
            self._log.add(Written(path=path, proven=False))

    def _had_another_writer(self, capture: _Capture) -> bool:
        path, mark, _ = capture
        marks = self._marks[path]
        known = (marks[-1] if marks else self._before.get(path), mark)
        marks.append(mark)
        announced = self._announced.pop(path, mark)
        if announced not in known and not _is_being_written(announced):
            return True
        moments = [each[1] for each in marks if each]
        earlier = (seen for seen in self._seen[path] if mark is None or seen[1] <= mark[1])
        return not all(_is_being_written(seen) or _just_before(seen, moments, _ONE_WRITE_NS) for seen in earlier)

    def _last_text(self, path: str, edit: FileEdit) -> str | None:
        """Return what the file held before this edit if nobody else wrote it, or None if that is not known."""
        if edit.found is None or path in self._texts:
            return self._texts.get(path)
        if path not in self._before:
            return ""
        with suppress(SwitchboardError):
            return _text(self._checkpoints.content(self._saved[path].blob)) if path in self._saved else None
        return None

    def _find_move_targets(self) -> None:
        """Find the targets of moves, which are reported under their source alone, by the time of their writing.

        If more files appeared just then than were moved, none of them is taken for a target.
        """
        unreported = {path: mark for path, mark in self.changed_now().items() if path not in self._marks}
        targets = [path for path, mark in unreported.items() if mark and _just_before(mark, self._moves, _ONE_MOVE_NS)]
        if len(targets) == len(self._moves):
            self._moves = []
            for path in targets:
                self._record(self._capture(path), FileEdit(path))

    def _watch(self, over: threading.Event) -> None:
        pause = LOOK_SECONDS
        while not over.wait(pause):
            started = time.monotonic()
            with self._looking, suppress(OSError):
                for path, mark in self.changed_now().items():
                    if mark:
                        self._seen[path].add(mark)
            pause = max(LOOK_SECONDS, 4 * (time.monotonic() - started))


def _is_being_written(mark: Mark | None) -> bool:
    """Say whether a file is empty, as it is at the start of a write. On a busy disk that can last for seconds."""
    return mark is not None and mark[-1] == 0


def _just_before(mark: Mark, moments: Sequence[int], within_ns: int) -> bool:
    return any(0 <= moment - mark[1] <= within_ns for moment in moments)


def _text(data: bytes | None) -> str | None:
    with suppress(UnicodeDecodeError):
        return None if data is None else data.decode()
    return None


def _same_text(one: str | None, other: str | None) -> bool:
    """Compare two texts, if both are known. A CLI adjusts white space and quotes as it edits, so those do not count."""
    if one is None or other is None or one == other:
        return True
    return "".join(one.translate(_STRAIGHT).split()) == "".join(other.translate(_STRAIGHT).split())
