"""The attempts at one task, from the first check to the last."""

import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import repeat

from switchboard.agents.catalog import CATALOG
from switchboard.agents.headless import FileEdit, Progress
from switchboard.core.headless.ladder import rungs_above
from switchboard.core.headless.records import Change
from switchboard.core.pricing import Prices, dollars
from switchboard.errors import SwitchboardError
from switchboard.headless import holds, sessions
from switchboard.headless.check.authorship import Authorship
from switchboard.headless.check.checked_workspace import CheckedWorkspace
from switchboard.headless.check.command import OUTSIDE, run_check
from switchboard.headless.check.recovery import close_check
from switchboard.headless.check.repository import Repository
from switchboard.headless.choice import Choice
from switchboard.headless.context import Context, distrusting
from switchboard.headless.contract import AttemptMade, Checked
from switchboard.headless.liveness import locked
from switchboard.headless.refusal import Refusal
from switchboard.headless.route import route_of
from switchboard.headless.run import GO_ON, Finish, Run, RunRequest
from switchboard.headless.stop import Stop
from switchboard.store.checks import Attempt, Check, Journal, has_content, load_journal, open_mark
from switchboard.store.files import writing

_TESTS = re.compile(
    r"(^|/)(tests?|specs?|__tests__|__snapshots__|testdata|e2e)/|(^|/)(test_[^/]*|tests?\.\w+|conftest\.py|pytest\.ini)$"
    r"|([._-](test|spec)s?|[a-z](Test|Spec)s?)\.\w+$"
)
_SCRIPT = re.compile(r"(?:^|[;&|])\s*(?:(?:sh|bash|python[\d.]*|node|ruby|perl)\s+)?(?:\./)?([\w./-]+)")
# After these, the provider has had its say, so the workspace is worth checking.
_CHECKABLE = (None, "policy", "no_reply")


class CheckedRun:
    """Runs a task until its check passes or the attempts run out.

    A `SwitchboardError`, from making one or from `finish`, means that no provider started.
    """

    def __init__(self, context: Context, request: RunRequest, check: Check, stop: Stop) -> None:
        self._context = context
        self._request = request
        self._check = check
        self._stop = stop
        self.run = Run(context, replace(request, on_edits=self._heard), stop)
        # An attempt, or its code in the check, could put a `git` of its own into the project's .venv.
        context.cli_env = distrusting(context.cli_env, [self.run.workspace])
        self._repository = Repository(self.run.workspace, context.cli_env)
        self._folder = context.store.check_folder(self.run.session)
        self._checked_workspace = CheckedWorkspace(context, self.run.session, self._repository, Journal(check=check))
        self._earlier = 0
        self._prices = Prices(CATALOG, context.policy.prices)
        self._authorship: Authorship | None = None
        self._rungs: Iterator[Choice] = iter(())

    @property
    def _attempts(self) -> Sequence[Attempt]:
        return self._checked_workspace.journal.attempts[self._earlier :]

    def finish(self) -> Finish:
        with locked(self._folder, f"A run holds {self.run.session}."):
            if self._request.resume:
                self._take_up_session()
            try:
                with writing(self._folder):
                    open_mark(self._folder).touch(0o600)
                choice = self._first_route()
                passed_before = self._try_check()
                finish = self._climb(choice)
            except SwitchboardError:
                if not self._checked_workspace.journal.attempts:
                    shutil.rmtree(self._folder, ignore_errors=True)
                self._close()
                raise
            if advice := self._close():
                finish.left_open, finish.note = True, f"{finish.note} {advice}".strip()
        passed = self._attempts[-1].verdict == "passed"
        changed_tests = self._tests_among(self._session_changes(finish)) if passed else []
        finish.checked = Checked(passed=passed, passed_before=passed_before, changed_tests=changed_tests)
        made = (attempt.but(verdict=attempt.verdict or "failed") for attempt in self._attempts)
        finish.attempts = [AttemptMade.model_validate(attempt.model_dump()) for attempt in made]
        return finish

    def _take_up_session(self) -> None:
        """Close what an interrupted run left open, and go on from the session's journal."""
        close_check(self._context, self.run.session)
        if journal := load_journal(self._folder):
            journal = journal.but(check=self._check)
            self._checked_workspace = CheckedWorkspace(self._context, self.run.session, self._repository, journal)
            self._earlier = len(journal.attempts)

    def _close(self) -> str:
        """Give the last attempt its patch and clear up. Return nothing, or what the user must do if that fails."""
        advice = f"The run is left open: `switchboard recover {self.run.session} --yes` closes it and gives its patch."
        try:
            if holds.of_session(self._context, self.run.session):  # its files may still change
                return advice
            self._checked_workspace.close()
            with writing(self._folder):
                open_mark(self._folder).unlink(missing_ok=True)
        except SwitchboardError as error:
            return f"{error.message} {advice}"
        return ""

    def _session_changes(self, finish: Finish) -> Sequence[Change]:
        with suppress(SwitchboardError):
            return sessions.load_session(self._context, self.run.session)[0].changes
        return finish.changes

    def _first_route(self) -> Choice:
        choice = self.run.first_route()
        model = choice.offer.model
        if self._check.max_cost_usd is not None and self._prices.of(model.tool, model.id) is None:
            raise Refusal("unavailable", f"--max-cost needs a price for {model.id}.", "Set one under `prices`.")
        return choice

    def _try_check(self) -> bool:
        self._say("Trying the check first.")
        verdict = run_check(self._context, self._check, self.run.workspace, self.run.session, self._stop)
        if not verdict.could_start:
            step = (
                f"Correct it, or if it needs more than the sandbox allows, {OUTSIDE}." if self._check.sandboxed else ""
            )
            raise Refusal("invalid_request", f"The check cannot start: {verdict.last_line}", step or "Correct it.")
        if verdict.passed:
            self._say("The check passes already, so it cannot tell whether the task gets done.")
        return verdict.passed

    def _climb(self, choice: Choice) -> Finish:
        finish = self._attempt(choice, self._first_prompt())
        self._rungs, aimed = self._routes_above(choice), choice
        try:
            while (by_commands := self._judge(finish)) is not None:
                if finish.choice.offer != aimed.offer:  # after a failover
                    self._rungs = self._routes_above(finish.choice)
                aimed = self._next_route(finish)
                self._undo(finish, by_commands)
                turns, finish = finish.turns, self._attempt(aimed, self._retry_prompt())
                finish.turns += turns
        except SwitchboardError as error:
            stopped = error.code in ("cancelled", "custody_unproven")
            finish.code, finish.note = error.code if stopped else "check_failed", str(error)
        return finish

    def _attempt(self, choice: Choice, prompt: str) -> Finish:
        self._authorship = self._checked_workspace.begin(Attempt(route=route_of(choice).as_json()))
        self._say(f"Attempt {len(self._attempts)} of {self._check.attempts}")
        try:
            with self._authorship.watching():
                finish = self.run.carry_out(choice, prompt, "retry" if len(self._attempts) > 1 else "run")
        except SwitchboardError:
            self._checked_workspace.withdraw()
            raise
        facts = {"route": route_of(finish.choice).as_json(), "cost_usd": finish.cost(self._prices)}
        self._checked_workspace.journal = self._checked_workspace.journal.with_last(**facts)
        return finish

    def _judge(self, finish: Finish) -> list[str] | None:
        """Run the check on an attempt.

        None unless another attempt is called for, and then what changed while this one could run commands.
        """
        result, checked_workspace, authorship = finish.result, self._checked_workspace, self._authorship
        assert authorship is not None
        if not result.outcome.proven or result.stopped or result.outcome.failure not in _CHECKABLE:
            self._conclude(False, "did not get as far as the check")
            return None
        checked_workspace.note(checked_workspace.journal)
        try:
            by_commands = list(authorship.changed_now()) if self.run.has_commands else []
            self._say("Running the check.")
            verdict = run_check(self._context, self._check, self.run.workspace, self.run.session, self._stop)
            if not verdict.began:  # which says nothing about the attempt
                raise Refusal("unavailable", f"The check cannot start: {verdict.last_line}")
        except (SwitchboardError, OSError) as error:
            self._conclude(False, "could not be checked")
            raise error if isinstance(error, SwitchboardError) else Refusal("unavailable", str(error)) from None
        checked_workspace.journal = checked_workspace.journal.but(output="" if verdict.passed else verdict.output)
        self._conclude(verdict.passed, "passed the check" if verdict.passed else "failed the check", verdict.last_line)
        if verdict.passed:
            finish.code, finish.note = None, ""
        asks = result.code == "needs_input" and not finish.changes  # a stronger model would lack the answer too
        return None if verdict.passed or asks else by_commands

    def _conclude(self, passed: bool, words: str, detail: str = "") -> None:
        checked_workspace = self._checked_workspace
        checked_workspace.journal = checked_workspace.journal.with_last(verdict="passed" if passed else "failed")
        checked_workspace.note(checked_workspace.journal)
        cost = dollars(self._attempts[-1].cost_usd)
        self._say(f"Attempt {len(self._attempts)} {words}, at a cost of {cost}. {detail}".strip())

    def _next_route(self, finish: Finish) -> Choice:
        """Choose the next attempt's route. That comes before anything is undone, so that the last attempt can stay."""
        if len(self._attempts) >= self._check.attempts:
            raise Refusal("check_failed", "The check still fails, and --attempts allows no more.")
        choice = next(self._rungs, None)
        try:
            self.run.require_consent(choice or finish.choice)
        except Refusal as refusal:
            raise Refusal("check_failed", f"The check still fails. {refusal.message}", refusal.next_step) from None
        if choice is None:
            raise Refusal("check_failed", "The check still fails, and no stronger route is available.")
        if (most := self._check.max_cost_usd) is not None:
            costs = [*(attempt.cost_usd for attempt in self._attempts), finish.cost(self._prices, choice.offer.model)]
            if None in costs or sum(filter(None, costs)) > most:
                raise Refusal("check_failed", "The check still fails, and another attempt could pass --max-cost.")
        self._stop.check()
        return choice

    def _routes_above(self, choice: Choice) -> Iterator[Choice]:
        """Yield the routes for further attempts, from the lowest.

        A pinned model is the whole ladder. A rung that no account can take just then is passed over.
        """
        if not (choice.selector and choice.selection):
            yield from repeat(choice)
            return
        for rung in rungs_above(choice.selector, choice.selection, self.run.work.bounds(choice.selector)):
            with suppress(Refusal):
                yield self.run.chooser.step_up(rung, choice)

    def _undo(self, finish: Finish, by_commands: list[str]) -> None:
        if self.run.has_commands and any(change.is_git_metadata for change in finish.changes):
            problem = "The attempt is not undone, since it may have changed Git's index or branches."
            raise Refusal("check_failed", problem, "Review the workspace, then resume.")
        self._checked_workspace.undo(by_commands)
        finish.changes, attempt = (), self._attempts[-1]
        words = (
            f"It is undone, and kept as {attempt.patch}." if has_content(attempt.patch) else "It wrote nothing to undo."
        )
        if attempt.left_alone:
            words += f" Changed by you or the check, and left so: {', '.join(attempt.left_alone[:10])}"
        self._say(words)

    def _first_prompt(self) -> str:
        """Write the prompt for the first attempt.

        A resumed session goes on with its last attempt, unless that was undone.
        """
        earlier = self._checked_workspace.journal.attempts
        if earlier and earlier[-1].patch:
            return self._retry_prompt()
        return f"{self._request.task}\n\n{self._failure()}".strip()

    def _retry_prompt(self) -> str:
        asked = dict.fromkeys(text for text in (self.run.work.task, self._request.task) if text != GO_ON)
        return "\n\n".join([*asked, f"An earlier attempt at this has been undone. {self._failure()}"])

    def _failure(self) -> str:
        journal = self._checked_workspace.journal
        if not (journal.attempts and journal.attempts[-1].verdict == "failed"):
            return ""
        return f"The check `{self._check.command}` failed. The end of its output:\n\n{journal.output}"

    def _tests_among(self, changes: Sequence[Change]) -> list[str]:
        """List the existing tests that these changes touch. A script that the check runs counts as a test."""
        named = set(_SCRIPT.findall(self._check.command))
        existing = (change.path for change in changes if change.kind != "added" and not change.is_git_metadata)
        return [path for path in existing if "__pycache__" not in path and (_TESTS.search(path) or path in named)]

    def _heard(self, edits: Sequence[FileEdit]) -> None:
        if self._authorship:
            self._authorship.heard(edits)

    def _say(self, text: str) -> None:
        self._request.on_progress(Progress("attempt", text))
