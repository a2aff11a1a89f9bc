"""The workspace between attempts. Each step is written down before it is taken, so that a kill loses nothing."""

from collections.abc import Collection
from pathlib import Path

from switchboard.headless import holds, sessions, snapshot
from switchboard.headless.check.authorship import Authorship, changed
from switchboard.headless.check.checkpoints import Checkpoints, Repository
from switchboard.headless.context import Context, distrusting, new_id
from switchboard.headless.liveness import is_locked
from switchboard.headless.refusal import Refusal
from switchboard.headless.snapshot import Mark
from switchboard.headless.workspace import hidden_paths
from switchboard.store.checks import Attempt, Journal, Restoration, load_journal, save_journal
from switchboard.store.files import writing


class Workbench:
    def __init__(self, context: Context, session: str, repository: Repository, journal: Journal) -> None:
        self._context = context
        self._session = session
        self._repository = repository
        self._workspace = repository.workspace
        self._folder = context.store.check_folder(session)
        self._checkpoints = Checkpoints(repository, self._folder)
        self._head = ""
        self.journal = journal

    def note(self, journal: Journal) -> None:
        save_journal(self._folder, journal)
        self.journal = journal

    def begin(self, attempt: Attempt) -> Authorship:
        """Saves the workspace as it is now, the user's edits since the last attempt included."""
        with writing(self._workspace):
            authorship = Authorship(self._workspace, hidden_paths(self._context, self._workspace))
        self._head, tree = self._repository.head(), self._checkpoints.save(authorship.before)
        with writing(self._folder):
            snapshot.save(authorship.contents, self._folder / "before.json")
        self.note(self.journal.but(attempts=(*self.journal.attempts, attempt), tree=tree))
        return authorship

    def withdraw(self) -> None:
        """For an attempt whose provider never started."""
        self.note(self.journal.but(attempts=self.journal.attempts[:-1], tree=None))
        self._clear()

    def undo(self, authorship: Authorship, by_commands: Collection[str]) -> list[str]:
        """Gives the changes that are not the attempt's, which stay. Raises, with nothing undone, if it is in doubt.

        `by_commands` changed while the attempt had a shell, which reports no paths.
        """
        tree = self.journal.tree
        assert tree is not None
        with writing(self._workspace):
            contents = authorship.look()
        now = snapshot.files(contents)
        own, doubtful, foreign = authorship.divide(now)
        blobs, before, listed = self._checkpoints.blobs(tree), authorship.before, self._repository.files()
        doubtful += [
            path for path in foreign if path in by_commands and (path in listed or (path in blobs and path not in now))
        ]
        if doubtful:
            raise _in_doubt(f"Its change to {doubtful[0]} cannot be told from one of yours.")
        if unsaved := [path for path in own if (path in before and path not in blobs) or not self._fits(path, now)]:
            raise _in_doubt(f"It changed {unsaved[0]}, which the checkpoint has no room for.")
        if self._repository.head() != self._head:
            raise _in_doubt("A commit was made or checked out during it.")
        patch = self._write_patch(tree, own)
        steps = (Restoration(path=p, mark=now.get(p), blob=blobs.get(p), mode=before.get(p, [0])[0]) for p in own)
        folders = (new for new in contents.keys() - authorship.contents.keys() if any(p.startswith(new) for p in own))
        with holds.run_folder(self._context, run_id := new_id("run")):
            hold = holds.take(self._context, run_id, None, self._workspace, self._session, None)
            self.note(self.journal.with_last(patch=patch).but(tree=None, undoing=(*steps,), new_folders=(*folders,)))
            self.close()
            holds.drop(self._context, hold)
        return [path for path in foreign if path in listed]

    def close(self) -> None:
        """Finishes an undo, or else leaves the last attempt in place, with a patch that can take it back."""
        journal = self.journal
        if journal.undoing is not None:
            self._checkpoints.restore(journal.undoing, journal.new_folders)
            sessions.start_over(self._context, self._session)
            self.note(journal.but(undoing=None, new_folders=()))
        elif journal.tree:
            with writing(self._workspace):
                now = snapshot.files(snapshot.take(self._workspace, hidden_paths(self._context, self._workspace)))
            before, blobs = (
                snapshot.files(snapshot.load(self._folder / "before.json") or {}),
                self._checkpoints.blobs(journal.tree),
            )
            listed = self._repository.files()
            paths = [
                p
                for p in changed(before, now)
                if (p in blobs or (p in listed and p not in before)) and self._fits(p, now)
            ]
            patch, verdict = self._write_patch(journal.tree, paths), journal.attempts[-1].verdict or "interrupted"
            self.note(journal.with_last(kept_patch=patch, verdict=verdict).but(tree=None))
        self._clear()

    def _fits(self, path: str, now: dict[str, Mark]) -> bool:
        return path not in now or self._checkpoints.can_hold(path, now[path])

    def _write_patch(self, tree: str, paths: Collection[str]) -> str:
        target = self._folder / f"attempt-{len(self.journal.attempts)}.patch"
        self._checkpoints.write_patch(tree, paths, target)
        return str(target)

    def _clear(self) -> None:
        self._checkpoints.discard()
        (self._folder / "before.json").unlink(missing_ok=True)


def settle(context: Context, session: str) -> Attempt | None:
    """Closes what a killed run left open, and gives that attempt. Does nothing while the session is live or held."""
    folder = context.store.check_folder(session)
    journal = load_journal(folder)
    if not (journal and journal.unfinished) or is_locked(folder):
        return None
    saved = next((found for found in sessions.all_sessions(context) if found.id == session), None)
    if saved is None or any(hold.session == session for hold in holds.unsettled(context)):
        return None
    workspace = Path(saved.workspace)
    workbench = Workbench(context, session, Repository(workspace, distrusting(context.cli_env, [workspace])), journal)
    workbench.close()
    return workbench.journal.attempts[-1]


def _in_doubt(why: str) -> Refusal:
    return Refusal("check_failed", f"The attempt is not undone. {why}", "Review the workspace, then resume.")
