"""`switchboard run`: one task, in as many turns and on as many routes as its limits call for."""

import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from switchboard.agents import HEADLESS_TOOLS
from switchboard.agents.headless import FileEdit, Progress
from switchboard.core.allowance import Allowance
from switchboard.core.catalog import Model
from switchboard.core.headless import retries
from switchboard.core.headless.options import Work
from switchboard.core.headless.records import Change, Requirements
from switchboard.core.pricing import Prices
from switchboard.core.records import Usage
from switchboard.errors import SwitchboardError
from switchboard.headless import sessions
from switchboard.headless.choice import Choice, Chooser, Pins
from switchboard.headless.context import Context, local_time, new_id
from switchboard.headless.contract import AttemptMade, Checked, Ran, capped
from switchboard.headless.eligibility import capable_providers
from switchboard.headless.refusal import Refusal
from switchboard.headless.resuming import SessionRoutes
from switchboard.headless.route import advice, route_of
from switchboard.headless.sandbox.grants import with_grant
from switchboard.headless.stop import Stop
from switchboard.headless.turn import TurnResult, TurnSpec, run_turn
from switchboard.headless.workspace import resolve_workspace
from switchboard.store.times import now_ms

GO_ON = "Finish the task. Check what is done already, and do not do it again."
_AFTER_CUT = f"The last turn was cut off by a length limit. Go on from there, without repeating its words. {GO_ON}"
_AFTER_THROTTLE = f"The last turn was interrupted because the provider was busy. {GO_ON}"
_AFTER_LIMIT = f"The model that had this task reached a usage limit, and you are taking over. {GO_ON}"
_AFTER_REFUSAL = f"The model that had this session is not available. Take over from the last request. {GO_ON}"


@dataclass(frozen=True, slots=True)
class RunRequest:
    task: str
    pins: Pins
    requirements: Requirements
    resume: str | None = None
    on_route: Callable[[Choice], None] = lambda choice: None
    on_progress: Callable[[Progress], None] = lambda progress: None
    on_edits: Callable[[Sequence[FileEdit]], None] = lambda edits: None


@dataclass(slots=True)
class Finish:
    """The last turn and its route, with the answer and the changes of all turns."""

    choice: Choice
    result: TurnResult
    pieces: list[str] = field(default_factory=list)  # of the answer, which a token limit can split
    changes: tuple[Change, ...] = ()
    turns: int = 0
    note: str = ""  # why the task is unfinished
    resets_at_ms: int | None = None
    code: Any = None  # `Ran.code`
    usage: list[tuple[Model, Usage | None]] = field(default_factory=list)  # of each turn
    checked: Checked | None = None
    attempts: list[AttemptMade] | None = None
    left_open: bool = False  # whether the last attempt needs `recover` to get its patch

    @property
    def attempts_cost(self) -> float | None:
        costs = [attempt.cost_usd for attempt in self.attempts or ()]
        return sum(filter(None, costs)) if costs and None not in costs else None

    def cost(self, prices: Prices, instead: Model | None = None) -> float | None:
        """Price the run's turns, or the same tokens on another model."""
        turns = ((instead or model, usage) for model, usage in self.usage)
        costs = [
            prices.bill_reply(model.tool, model.id, usage, summed=True) if usage else None for model, usage in turns
        ]
        return None if None in costs else sum(filter(None, costs))

    @property
    def text(self) -> str:
        return "\n".join(piece for piece in dict.fromkeys(self.pieces) if piece.strip())

    def as_json(self) -> dict[str, Any]:
        (text, cut), result = capped(self.text), self.result
        assert result.session is not None
        return Ran(
            version=1, session=result.session, state=result.state, outcome=result.outcome, text=text,
            text_truncated=cut or None, code=self.code, route=route_of(self.choice), changes=list(self.changes),
            turns=self.turns, resets_at_ms=self.resets_at_ms, check=self.checked, attempts=self.attempts,
            cost_usd=self.attempts_cost,
        ).as_json()  # fmt: skip


class Run:
    """One task, from the choice of its route to its result.

    A `SwitchboardError`, from making one or from `finish`, means that no provider started.
    """

    def __init__(self, context: Context, request: RunRequest, stop: Stop) -> None:
        self._context = context
        self._request = request
        self._stop = stop
        self._settings = context.policy.headless
        saved, task = None, request.task
        if request.resume:
            saved, messages = sessions.load_session(context, request.resume)
            task = messages[0].text
        asked = _with_opening(request.pins, request.task)
        self._saved = saved
        self._stays = saved is not None and not any(asked)
        self._pins = Pins(**saved.pins) if saved and self._stays else asked
        self.workspace: Path = resolve_workspace(saved.workspace if saved else ".")
        wanted = request.requirements
        self._requirements = wanted.plus(saved.requirements) if saved else with_grant(context, wanted, self.workspace)
        self.work = Work(task, request.task if saved else "")
        self.session = request.resume or new_id("s")
        self._counted_as, self._classified = "run", saved is not None
        self.chooser = Chooser(context, self.work, self._pins, self._requirements, self.workspace, stop)
        self._routes = SessionRoutes(context, self.work, self._requirements, self.workspace)
        self._refused: set[str] = set()
        self._reset_limits()

    @property
    def has_shell(self) -> bool:
        return self._requirements.native_execution

    @property
    def has_commands(self) -> bool:
        """Whether a turn can change files other than with its file tools."""
        return bool(self._requirements.names)

    def finish(self) -> Finish:
        return self.carry_out(self.first_route(), self._request.task)

    def carry_out(self, choice: Choice, prompt: str, counted_as: str = "run") -> Finish:
        self._reset_limits()
        self._counted_as = counted_as
        self._take(choice)
        finish = Finish(choice, self._turn(choice, prompt))
        while True:
            result = finish.result
            finish.turns += 1
            finish.code = result.code
            finish.usage.append((finish.choice.offer.model, result.usage))
            finish.changes = retries.net_changes(finish.changes, result.changes)
            self._has_changed = bool(finish.changes)
            finish.pieces.append(result.text)
            finish.note = advice(finish.choice, result)
            try:
                if retries.was_cut_short(result.outcome, result.code):
                    finish.choice, finish.result = self._continue(finish)
                elif result.throttled and result.code == "provider_error":
                    finish.choice, finish.result = self._wait_and_retry(finish)
                    finish.pieces.clear()
                elif retries.was_limited(result.outcome, result.code):
                    finish.choice, finish.result = self._fail_over(finish)
                    finish.pieces.clear()
                elif result.model_refused and result.code == "provider_error":
                    finish.choice, finish.result = self._replace_model(finish, choice)
                    finish.pieces.clear()
                else:
                    return finish
            except SwitchboardError as error:
                finish.note = f"{finish.note} {error}"
                finish.resets_at_ms = error.resets_at_ms if isinstance(error, Refusal) else None
                return finish

    def first_route(self) -> Choice:
        saved = self._saved
        if saved and self._stays and saved.provider in capable_providers(self._requirements):
            try:
                return self._routes.saved(saved)
            except Refusal as refusal:
                if not (refusal.resets_at_ms and self._settings.failover):
                    step = f"{refusal.next_step} To move the session, add --provider, --account or --model."
                    raise Refusal(refusal.code, refusal.message, step) from None
                self._notice("The session's route is at a usage limit.")
        return self.chooser.routes()[0]

    def require_consent(self, choice: Choice) -> None:
        """Refuse a further turn that would be billed as paid extra usage, unless the policy allows that."""
        if self._is_paid(choice) and not self._context.policy.allow_paid_credits:
            problem = f"Account {choice.account.name} is on paid extra usage, so nothing further was started."
            raise Refusal("unfinished", problem, "To allow it, run `switchboard config set allowPaidCredits true`.")

    def _is_paid(self, choice: Choice) -> bool:
        return bool(self._allowance(choice).paid_windows(now_ms(), choice.offer.model))

    def _reset_limits(self) -> None:
        self._tried: set[tuple[str, str]] = set()
        self._continuations = 0
        self._has_changed = False
        self._waits = iter(retries.THROTTLE_WAITS)
        self._started = time.monotonic()

    def _take(self, choice: Choice) -> None:
        """Announce a route. One that stands in for the session's own also replaces its model pin."""
        if choice.moved:
            words = f"The session goes on with {choice.offer.label}, {choice.reason}."
            self._request.on_progress(Progress("warning", words))
        if choice.moved and choice.pins != self._pins:
            self._pins = choice.pins
            self.chooser = Chooser(self._context, self.work, self._pins, self._requirements, self.workspace, self._stop)
        self._request.on_route(choice)

    def _turn(self, choice: Choice, prompt: str) -> TurnResult:
        choice, self._classified = replace(choice, decision=None) if self._classified else choice, True  # count it once
        self._tried.add((choice.account.id, choice.offer.model.id))
        spec = TurnSpec(
            choice, prompt, self.workspace, requirements=self._requirements, session=self.session,
            counted_as=self._counted_as, task=self._request.task, changed_earlier=self._has_changed,
            on_progress=self._request.on_progress, on_edits=self._request.on_edits,
        )  # fmt: skip
        result = run_turn(self._context, spec, self._stop)
        with suppress(SwitchboardError):  # the turn's result counts for more than this warning
            if self._is_paid(choice):
                self._request.on_progress(Progress("warning", f"Account {choice.account.name} is on paid extra usage."))
        return result

    def _continue(self, finish: Finish) -> tuple[Choice, TurnResult]:
        most, result = self._settings.max_continuations, finish.result
        if self._continuations >= most:
            raise Refusal("unfinished", f"It has had the {most} continuations that headless.maxContinuations allows.")
        if (time.monotonic() - self._started) * 1000 >= self._settings.continuation_budget_ms:
            raise Refusal("unfinished", "The time in headless.continuationBudgetMs is used up.")
        if retries.is_repeat(result.text, result.outcome, finish.pieces[:-1]):
            raise Refusal("unfinished", "It is repeating itself.")
        self.require_consent(finish.choice)
        self._continuations += 1
        self._notice(f"{finish.note} Continuing ({self._continuations} of {most}).")
        return finish.choice, self._turn(finish.choice, _AFTER_CUT)

    def _wait_and_retry(self, finish: Finish) -> tuple[Choice, TurnResult]:
        seconds = next(self._waits, None)
        if seconds is None:
            raise Refusal("unfinished", "Waiting has not helped.", "Resume the session later.")
        self._notice(f"{finish.note} Trying again in {seconds} s.")
        self._stop.wait(seconds)
        return finish.choice, self._turn(finish.choice, _AFTER_THROTTLE)

    def _fail_over(self, finish: Finish) -> tuple[Choice, TurnResult]:
        last, result = finish.choice, finish.result
        if not self._settings.failover:
            raise self._stuck(last, "headless.failover is off.")
        if not retries.can_hand_over(result.text, result.outcome):
            raise self._stuck(last, "It changed files without a word, so review them before another model goes on.")
        floor = None
        if self._counted_as == "retry" and last.selector and last.selection:  # the routes below have failed the check
            floor = last.selector.order.tier(last.selection)
        routes = [c for c in self.chooser.routes(floor) if (c.account.id, c.offer.model.id) not in self._tried]
        if not routes or len(self._tried) >= retries.MAX_ROUTES:
            raise self._stuck(last, f"{len(self._tried)} routes have been tried.")
        provider, model = last.account.provider, last.offer.model.id
        choice = min(routes, key=lambda c: (c.precedence, c.offer.model.id != model, c.account.provider != provider))
        self.require_consent(choice)
        self._notice(f"{finish.note} Handing the task over.")
        self._take(choice)
        return choice, self._turn(choice, _AFTER_LIMIT)

    def _replace_model(self, finish: Finish, first: Choice) -> tuple[Choice, TurnResult]:
        """Move to another model after a refusal. A model that this very command names is not replaced."""
        last = finish.choice
        self._refused.add(last.offer.model.id)
        if self._request.pins.model:
            raise Refusal("unfinished", "Name another with --model, or leave that out.")
        choice = self._routes.in_place_of(last, self._refused)
        if choice is None:  # a wrong address looks the same, and must not cost the session its route
            sessions.set_route(self._context, self.session, first)
            raise Refusal("unfinished", "No other tier's model is available.", "Run `switchboard doctor --live`.")
        self._take(choice)
        return choice, self._turn(choice, _AFTER_REFUSAL)

    def _stuck(self, last: Choice, why: str) -> Refusal:
        reset = self._allowance(last).blocked_until(now_ms(), last.offer.model)
        return Refusal("unfinished", why, f"The limit resets at {local_time(reset)}." if reset else "", reset)

    def _allowance(self, choice: Choice) -> Allowance:
        with self._context.store.reading() as records:
            return records.newest(choice.account).allowance

    def _notice(self, text: str) -> None:
        self._request.on_progress(Progress("notice", text))


def _with_opening(pins: Pins, task: str) -> Pins:
    named = retries.opening_provider(task, HEADLESS_TOOLS)
    if named and pins.provider not in (None, named):
        problem = f"The task opens by asking for {HEADLESS_TOOLS[named]}, and --provider names another."
        raise Refusal("invalid_request", problem, "Drop one of the two.")
    return pins._replace(provider=named or pins.provider)
