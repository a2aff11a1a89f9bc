"""The workspace between attempts. Each step is written down before it is taken, so that a kill loses nothing."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from switchboard.headless import holds, sessions, snapshot
from switchboard.headless.check.authorship import Authorship
from switchboard.headless.check.checkpoints import Checkpoints, Versions
from switchboard.headless.check.division import Division, divide
from switchboard.headless.check.repository import Repository
from switchboard.headless.check.undoing import undo_files
from switchboard.headless.context import Context, new_id
from switchboard.headless.refusal import Refusal
from switchboard.headless.snapshot import Mark, Snapshot
from switchboard.headless.workspace import hidden_paths
from switchboard.store.checks import Attempt, EditLog, FileVersion, Journal, Restoration, save_journal
from switchboard.store.files import write_private, writing

MAX_NAMED_FILES = 200


class _Review(NamedTuple):
    """The workspace after an attempt, beside its checkpoint."""

    tree: str
    saved: Mapping[str, FileVersion]
    now: Mapping[str, Mark]
    new_folders: Collection[str]
    division: Division
    noticeable: list[str]  # the foreign changes, without those to files that Git ignores


class CheckedWorkspace:
    def __init__(self, context: Context, session: str, repository: Repository, journal: Journal) -> None:
        self._context = context
        self._session = session
        self._repository = repository
        self._workspace = repository.workspace
        self._folder = context.store.check_folder(session)
        self._checkpoints = Checkpoints(repository, self._folder)
        self._edits = EditLog(self._folder)
        self._before: Snapshot | None = None
        self._saved: Mapping[str, FileVersion] = {}  # the files of the checkpoint
        self._head = ""
        self.journal = journal.but(workspace=str(self._workspace))

    def note(self, journal: Journal) -> None:
        save_journal(self._folder, journal)
        self.journal = journal

    def begin(self, attempt: Attempt) -> Authorship:
        """Save the workspace as it is now, the user's edits since the last attempt included."""
        self._before = self._look()
        marks = snapshot.files(self._before)
        self._head, tree = self._repository.head(), self._checkpoints.save(marks)
        self._saved = self._checkpoints.versions(tree, marks)
        with writing(self._folder):
            snapshot.save(self._before, self._folder / "before.json")
        self._edits.start()
        self.note(self.journal.but(attempts=(*self.journal.attempts, attempt), tree=tree))
        hidden = hidden_paths(self._context, self._workspace)
        return Authorship(self._checkpoints, self._edits, hidden, marks, self._saved)

    def withdraw(self) -> None:
        """Forget an attempt whose provider never started."""
        self.note(self.journal.but(attempts=self.journal.attempts[:-1], tree=None))
        self._clear()

    def undo(self, by_commands: Collection[str]) -> None:
        """Take the last attempt's own edits back. Raises, with nothing undone, if any change is in doubt.

        `by_commands` changed while the attempt had a shell, which reports no paths.
        """
        review = self._review()
        own = review.division.own
        if doubtful := review.division.shared + [path for path in review.noticeable if path in by_commands]:
            raise _in_doubt(f"Its change to {snapshot.path_text(doubtful[0])} cannot be told from one of yours.")
        if unsaved := review.division.unsaved:
            raise _in_doubt(f"It changed {snapshot.path_text(unsaved[0])}, which the checkpoint has no room for.")
        if self._repository.head() != self._head:
            raise _in_doubt("A commit was made or checked out during it.")
        journal = self._with_copies(review).with_last(patch=self._write_patch(review.tree, own))
        journal = journal.but(
            tree=None,
            undoing=tuple(_restoration(path, review) for path in own),
            new_folders=tuple(new for new in review.new_folders if any(path.startswith(new) for path in own)),
            temporary=new_id(".switchboard-undo"),
        )
        with holds.run_folder(self._context, run_id := new_id("run")):
            hold = holds.take(self._context, run_id, None, self._workspace, self._session, None)
            self.note(journal)
            self.close()
            holds.drop(self._context, hold)

    def close(self) -> None:
        """Finish an undo, or else leave the last attempt in place, with a patch that takes its own edits back."""
        if self.journal.undoing is not None:
            self._finish_undo()
        elif self.journal.tree:
            self._leave_in_place()
        self._clear()

    def _finish_undo(self) -> None:
        missed = undo_files(self._checkpoints, self.journal)
        earlier = {step.path: FileVersion(step.mode, step.blob) for step in missed if step.blob}
        journal = self._leaving([step.path for step in missed], earlier)
        sessions.start_over(self._context, self._session)
        self.note(journal.but(undoing=None, new_folders=()))

    def _leave_in_place(self) -> None:
        review = self._review()
        versions = dict(review.division.own)
        for path in review.division.shared:  # the attempt's part, where it can be taken back alone
            written = self._edits.files[path]
            if written.proven and self._checkpoints.can_take_back(review.tree, path, written.version):
                versions[path] = written.version
        patch = self._write_patch(review.tree, versions) if versions else None
        verdict = self.journal.attempts[-1].verdict or "interrupted"
        self.note(self._with_copies(review).with_last(kept_patch=patch, verdict=verdict).but(tree=None))

    def _review(self) -> _Review:
        tree = self.journal.tree
        assert tree is not None
        if self._before is None:  # the attempt was another process's
            self._before = snapshot.load(self._folder / "before.json") or {}
            self._saved = self._checkpoints.versions(tree, snapshot.files(self._before))
            if self._before:  # without it, a file that the checkpoint lacks would pass for a new one
                self._edits.load()
        contents, before = self._look(), snapshot.files(self._before)
        now, saved = snapshot.files(contents), self._saved
        division = divide(self._checkpoints, before, saved, now, self._edits.files)
        listed = self._repository.files() if division.foreign else set()
        noticeable = [path for path in division.foreign if path in listed or (path in saved and path not in now)]
        return _Review(tree, saved, now, contents.keys() - self._before.keys(), division, noticeable)

    def _with_copies(self, review: _Review) -> Journal:
        """Keep the earlier version of every file that changed in a way that no patch takes back."""
        division = review.division
        earlier = {
            path: review.saved[path]
            for path in (*division.shared, *division.unsaved, *division.foreign)
            if path in review.saved
        }
        return self._leaving([*division.shared, *division.unsaved, *review.noticeable], earlier)

    def _leaving(self, paths: Collection[str], earlier: Versions) -> Journal:
        """Copy the earlier versions out, and return the journal with them and the paths on its last attempt."""
        attempt, folder = self.journal.attempts[-1], self._folder / f"before-attempt-{len(self.journal.attempts)}"
        if earlier:
            self._checkpoints.copy_out(earlier, folder)
        names = [*attempt.left_alone, *map(snapshot.path_text, paths)][:MAX_NAMED_FILES]
        copies = str(folder) if earlier else attempt.earlier_versions
        return self.journal.with_last(left_alone=names, earlier_versions=copies)

    def _write_patch(self, tree: str, versions: Versions) -> str:
        target = self._folder / f"attempt-{len(self.journal.attempts)}.patch"
        write_private(target, self._checkpoints.patch(tree, versions))
        return str(target)

    def _look(self) -> Snapshot:
        with writing(self._workspace):
            return snapshot.take(self._workspace, hidden_paths(self._context, self._workspace))

    def _clear(self) -> None:
        self._checkpoints.discard()
        with writing(self._folder):
            for path in (self._folder / "before.json", self._edits.path, *self._folder.glob(".*.tmp")):
                path.unlink(missing_ok=True)


def _restoration(path: str, review: _Review) -> Restoration:
    mode, blob = review.saved.get(path, (0, None))
    return Restoration(path=path, mark=review.now.get(path), written=review.division.own[path], blob=blob, mode=mode)


def _in_doubt(why: str) -> Refusal:
    return Refusal("check_failed", f"The attempt is not undone. {why}", "Review the workspace, then resume.")
