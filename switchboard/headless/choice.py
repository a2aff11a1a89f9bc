"""Chooses the account, model and effort for a task. Nothing is held or saved."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from switchboard.agents import HEADLESS_TOOLS
from switchboard.agents.installed import InstalledCli
from switchboard.classifiers import Classifier, open_classifier
from switchboard.core.answers import Judgement
from switchboard.core.headless.offer import Offer, model_key
from switchboard.core.headless.options import Work
from switchboard.core.headless.proposal import Precedence, RouteSource, propose
from switchboard.core.headless.records import Account, Requirements
from switchboard.core.plain import PlainCli
from switchboard.core.questions import questions_for
from switchboard.core.records import Decision, Selection
from switchboard.core.selection import Selector
from switchboard.core.terms import Tier
from switchboard.core.tiers import MANUAL
from switchboard.errors import SwitchboardError
from switchboard.headless.accounts import AccountStatus, all_accounts, find_account, require_idle, survey
from switchboard.headless.context import Context
from switchboard.headless.eligibility import Eligibility, ReadyAccount, capable_providers, preferred_patterns
from switchboard.headless.offers import require_offer
from switchboard.headless.refusal import Refusal
from switchboard.headless.stop import POLL_SECONDS, Stop
from switchboard.routing.judging import judge
from switchboard.settings.connection import load_connection


class Pins(NamedTuple):
    provider: str | None = None
    account: str | None = None  # an id or a name
    model: str | None = None  # a full key


@dataclass(frozen=True, slots=True)
class Choice:
    """A route. Only the first three fields are needed to run a turn on it."""

    account: Account
    cli: InstalledCli
    offer: Offer
    selector: Selector | None = None
    pins: Pins = Pins()  # noqa: RUF009
    reason: str = ""
    selection: Selection | None = None  # the route in the policy's terms; None if the model is pinned
    decision: Decision | None = None  # None unless the task has just been classified
    tier: Tier | None = None
    stack_position: int | None = None
    precedence: Precedence = Precedence()  # noqa: RUF009
    moved: bool = False  # whether it stands in for the session's own route, for the cause in `reason`

    @property
    def counted_tier(self) -> str:
        """The tier under which reports count the route, which need not be the task's `tier`."""
        if not (self.selector and self.selection):
            return MANUAL
        return self.selector.tier_of(self.selection, self.tier)

    @property
    def project_problem(self) -> str:
        return (self.selector and self.selector.project_problem) or ""

    @property
    def plain(self) -> PlainCli:
        return self.selector.plain if self.selector else PlainCli()


class Chooser:
    """Chooses among the accounts. The task is classified at most once, and not at all if the model is pinned."""

    def __init__(
        self, context: Context, work: Work, pins: Pins, requirements: Requirements, workspace: Path | None, stop: Stop
    ) -> None:
        self._context = context
        self._work = work
        self._pins = pins
        self._requirements = requirements
        self._eligibility = Eligibility(context, requirements, workspace, account_pinned=bool(pins.account))
        self._stop = stop
        self._selectors: list[Selector] = []
        self._classifier: Classifier | None = None

    def routes(self, floor: Tier | None = None) -> list[Choice]:
        """Return each eligible account's route at this moment, best first. Raises `Refusal` if there is none."""
        if self._pins.model:
            return self._best_first(partial(self._on_model, self._pins.model))
        return self._best_first(partial(self._proposed, replace(self._work, floor=floor)))

    def step_up(self, rung: Selection, last: Choice) -> Choice:
        """Choose an account for a stronger pair, and prefer the last route's. Raises `Refusal` if none can take it."""
        key = model_key(last.account.provider, rung.model, rung.effort)
        choices = self._best_first(partial(self._on_model, key))
        best = min(choices, key=lambda choice: choice.account.id != last.account.id)
        reason = f"a step up from {last.offer.label}, after a failed check"
        return replace(best, reason=reason, selection=rung, tier=last.tier)

    def _on_model(self, key: str, ready: ReadyAccount) -> Choice | None:
        offer = require_offer(ready.offers, key, ready.selector)
        if ready.selector.is_limited(offer.model.id):
            return None
        return Choice(ready.account, ready.cli, offer, ready.selector, self._pins, "pinned model")

    def _proposed(self, work: Work, ready: ReadyAccount) -> Choice | None:
        found = propose(ready.selector, ready.offers, work, self._judgement, preferred_patterns(self._requirements))
        if found is None:
            return None
        choice = Choice(ready.account, ready.cli, found.offer, ready.selector, self._pins)
        return replace(choice, selection=found.decision.selection, **found._asdict())

    def _best_first(self, choose: Callable[[ReadyAccount], Choice | None]) -> list[Choice]:
        found = self._eligibility.choices(self._survey(), choose)
        found = [(status, choice) for status, choice in found if not status.rejected] or found
        if any(status.flat_rate for status, _ in found):
            found = [
                (status, choice)
                for status, choice in found
                if status.flat_rate or choice.precedence.source is RouteSource.STACK
            ]
        providers = self._context.policy.enabled_tools

        def order(entry: tuple[AccountStatus, Choice]) -> tuple[bool, Precedence, float, int, int, str]:
            (status, choice), account = entry, entry[0].account
            spare = account.allowance.spare_per_hour(status.at_ms)
            is_paid = bool(account.allowance.paid_windows(status.at_ms, choice.offer.model))
            pays = is_paid and choice.precedence.source is not RouteSource.NAMED_MODEL
            return pays, choice.precedence, -spare, providers.index(account.provider), account.last_used_ms, account.id

        return [choice for _, choice in sorted(found, key=order)]

    def _survey(self) -> list[AccountStatus]:
        """Ask the CLIs about their logins and settings, and load the classifier while they answer."""
        context, accounts = self._context, within_pins(self._context, self._pins, self._requirements)
        with ThreadPoolExecutor() as pool:
            surveying = pool.submit(survey, context, accounts)
            tools = dict.fromkeys(account.provider for account in accounts)
            opening = [pool.submit(self._eligibility.selector, tool) for tool in tools]
            if not (self._pins.model or self._classifier):
                connection = load_connection(context.home, context.env)
                self._classifier = open_classifier(connection, context.policy.classifier, context.env)
                self._classifier.warm()
        self._selectors = []
        for opened in opening:
            with suppress(SwitchboardError):  # it is reported as an obstacle to that provider's accounts
                self._selectors.append(opened.result())
        self._stop.check()
        return surveying.result()

    @cached_property
    def _judgement(self) -> Judgement:
        """Classify the task. That first happens when some account could take it."""
        assert self._classifier is not None
        return asyncio.run(self._classify(self._classifier))

    async def _classify(self, classifier: Classifier) -> Judgement:
        questions, settings = questions_for(*self._selectors), self._context.policy.classifier
        judging = asyncio.create_task(judge(classifier, self._work.task, questions, settings))
        try:
            while not (await asyncio.wait([judging], timeout=POLL_SECONDS))[0]:
                self._stop.check()
            return judging.result()
        finally:
            judging.cancel()
            await classifier.close()


def within_pins(context: Context, pins: Pins, requirements: Requirements) -> list[Account]:
    account = find_account(context, pins.account) if pins.account else None
    if account and pins.provider not in (None, account.provider):
        raise Refusal("invalid_request", f"{account.name} is not a {pins.provider} account.", "Drop one of the pins.")
    capable = capable_providers(requirements)
    named = {pins.provider, account and account.provider, (pins.model or "").partition("/")[0]} & HEADLESS_TOOLS.keys()
    if not named <= set(capable):
        needed = f"The requirements need {' or '.join(capable)}, and a pin names another provider."
        raise Refusal("invalid_request", needed, "Drop the pin or the requirement.")
    if account:
        with context.store.reading() as records:
            require_idle(context, records, account)
    accounts = [account] if account else all_accounts(context)
    return [found for found in accounts if found.provider in capable and named <= {found.provider}]
