"""Chooses the account, model and effort for a task. Nothing is held or saved."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from switchboard.agents import HEADLESS_TOOLS
from switchboard.agents.installed import InstalledCli
from switchboard.classifiers import Classifier, open_classifier
from switchboard.core.bounds import bounds_for
from switchboard.core.headless.consent import is_agreed, selection_of, tiers_for
from switchboard.core.headless.ranking import Offer, explain, model_key, rank
from switchboard.core.headless.records import Account, Requirements
from switchboard.core.naming import naming
from switchboard.core.plain import PlainCli
from switchboard.core.questions import questions_for
from switchboard.core.records import Decision, Selection
from switchboard.core.selection import Selector
from switchboard.core.terms import Tier, higher_tier, lower_tier
from switchboard.core.text import one_line
from switchboard.core.tiers import MANUAL
from switchboard.core.turns import Kind, Turn
from switchboard.headless.accounts import AccountStatus, all_accounts, find_account, require_idle, survey
from switchboard.headless.context import Context
from switchboard.headless.eligibility import Eligibility, capable_providers, preferred_families
from switchboard.headless.refusal import Refusal
from switchboard.headless.stop import POLL_SECONDS, Stop
from switchboard.routing.router import Router
from switchboard.settings.connection import load_connection
from switchboard.store.conversations import ConversationStore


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
    reason: str = ""
    tier: Tier | None = None
    stack_position: int | None = None
    decision: Decision | None = None  # what a launch of this provider would have done
    pins: Pins = Pins()  # noqa: RUF009
    selector: Selector | None = None
    selection: Selection | None = None  # the route in the policy's terms; None if the user named it
    moved: bool = False  # whether it stands in for the session's own route, for the cause in `reason`

    @property
    def counted_tier(self) -> str:
        """As a launch's reports would have it, which need not be the task's `tier`."""
        if not (self.selector and self.selection):
            return MANUAL
        return self.selector.tier_of(self.selection, self.tier)

    @property
    def project_problem(self) -> str:
        return (self.selector and self.selector.project_problem) or ""

    @property
    def plain(self) -> PlainCli:
        return self.selector.plain if self.selector else PlainCli()


def exact_route(
    context: Context, account: str, model: str, requirements: Requirements, workspace: Path | None
) -> Choice:
    """For when there is nothing to choose, so that no classifier sees the task. Raises `Refusal` unless eligible."""
    pins = Pins(None, account, model)
    statuses = survey(context, within_pins(context, pins, requirements))
    eligibility = Eligibility(context, requirements, workspace, model, True)
    offer = eligibility.candidates(statuses)[0].offer
    assert statuses[0].cli is not None
    return Choice(
        statuses[0].account, statuses[0].cli, offer, pins=pins, selector=eligibility.selector(offer.model.tool)
    )


class Chooser:
    """The task is classified once, however often `routes` is asked."""

    def __init__(
        self, context: Context, task: str, pins: Pins, requirements: Requirements, workspace: Path | None, stop: Stop
    ) -> None:
        self._context = context
        self._task = task
        self._pins = pins
        self._requirements = requirements
        self._eligibility = Eligibility(context, requirements, workspace, pins.model, bool(pins.account))
        self._stop = stop
        self._decisions: dict[str, Decision] = {}

    def routes(self) -> list[Choice]:
        """Every eligible route at this moment, best first. Raises `Refusal` if there is none."""
        statuses = self._survey()
        tier = self._tier()
        settings, pins = self._context.policy.headless, self._pins
        own_stack = settings.stack.get(tier) or []

        def agreed(offer: Offer) -> bool:
            selector, decision = self._selector(offer), self._decisions[offer.model.tool]
            return bool(pins.model) or is_agreed(
                offer, selector, decision.selection, own_stack, tiers_for(selector, self._task)
            )

        candidates = self._eligibility.candidates(list(statuses.values()), agreed)
        choices = []
        for route in rank(
            candidates, tier, [*self._preferred(), *(own_stack or self._own_pairs())], settings.favorites
        ):
            status, offer = statuses[route.candidate.account], route.candidate.offer
            assert status.cli is not None
            selector, decision = self._selector(offer), self._decisions[offer.model.tool]
            reason = " · ".join(
                [
                    _how_classified(decision),
                    *_steps(decision),
                    *["pinned model"] * bool(pins.model),
                    *explain(route, tier),
                ]
            )
            selection = None if pins.model else selection_of(offer, selector, decision.selection)
            position = route.stack_position
            choices.append(
                Choice(status.account, status.cli, offer, reason, tier, position, decision, pins, selector, selection)
            )
        return choices

    def route_to(self, selection: Selection, last: Choice) -> Choice:
        """That pair, on the last route's account if it can take it. Raises `Refusal` if none can."""
        statuses = survey(self._context, within_pins(self._context, self._pins, self._requirements))
        pair = selection.model, selection.effort
        candidates = self._eligibility.candidates(statuses, lambda offer: (offer.model.id, offer.effort) == pair)
        best = min(candidates, key=lambda candidate: candidate.account != last.account.id)
        account = next(status.account for status in statuses if status.account.id == best.account)
        reason = f"a step up from {last.offer.label}, after a failed check"
        return replace(
            last,
            account=account,
            offer=best.offer,
            reason=reason,
            selection=selection.but(conserved=None),
            stack_position=None,
            moved=False,
        )

    def _survey(self) -> dict[str, AccountStatus]:
        """Classifies the task too, unless no account could take it."""
        accounts = within_pins(self._context, self._pins, self._requirements)
        tools = list(dict.fromkeys(account.provider for account in accounts))
        with ThreadPoolExecutor() as pool:  # the CLIs answer while the classifier loads
            surveying = pool.submit(survey, self._context, accounts)
            opening = pool.map(self._eligibility.selector, tools)
            classifier = None if self._decisions else self._open_classifier()
            selectors = list(filter(None, opening))
            statuses = surveying.result()
        self._stop.check()
        if classifier:
            self._eligibility.candidates(statuses)
            router = Router(selectors[0], classifier, ConversationStore(self._context.home))
            self._decisions = asyncio.run(self._classify(router, selectors))
        return {status.account.id: status for status in statuses}

    def _selector(self, offer: Offer) -> Selector:
        selector = self._eligibility.selector(offer.model.tool)
        assert selector is not None
        return selector

    def _tier(self) -> Tier:
        """After the policy's steps, or that of a route which the task names."""
        decision = max(self._decisions.values(), key=lambda each: each.origin == "prompt")
        selector = self._eligibility.selector(decision.tool)
        assert selector is not None
        if decision.origin == "prompt":
            return selector.order.tier(decision.selection)
        bounds = bounds_for(selector, Turn(decision.tool, Kind.FIRST, "headless", task=self._task))
        rule = bounds.find("rule")
        tier = lower_tier(higher_tier(rule.tier if rule else _judged_tier(decision), bounds.floor), bounds.ceiling.tier)
        return "complex" if decision.selection.conserved == "tier" else tier

    def _open_classifier(self) -> Classifier:
        context = self._context
        classifier = open_classifier(load_connection(context.home, context.env), context.policy.classifier, context.env)
        classifier.warm()
        return classifier

    async def _classify(self, router: Router, selectors: list[Selector]) -> dict[str, Decision]:
        judging = asyncio.create_task(router.judge(self._task, questions_for(*selectors)))
        try:
            while not (await asyncio.wait([judging], timeout=POLL_SECONDS))[0]:
                self._stop.check()
            routers = [Router(selector, router.classifier, router.store) for selector in selectors]
            return {each.selector.tool: await each.preview(self._task, judging.result()) for each in routers}
        finally:
            judging.cancel()
            await router.close()

    def _preferred(self) -> list[str]:
        """The top of the stack: a route that the task names, and the family that its requirements call for."""
        named = [decision for decision in self._decisions.values() if decision.origin == "prompt"]
        named.sort(key=self._only_stands_in)
        return [model_key(each.tool, each.selection.model, each.selection.effort) for each in named] + [
            model_key(tool, family, effort)
            for tool, family in preferred_families(self._requirements)
            for effort in dict.fromkeys([self._decisions[tool].selection.effort, None])
        ]

    def _only_stands_in(self, decision: Decision) -> bool:
        """For another provider's family, a provider offers its own model of that tier."""
        selector = self._eligibility.selector(decision.tool)
        assert selector is not None
        asked = naming(self._task)
        return asked is None or selector.catalog.describe(decision.tool, decision.selection.model).family != asked.name

    def _own_pairs(self) -> list[str]:
        """The default stack: what a launch of each provider would use."""
        tools = [tool for tool in self._context.policy.enabled_tools if tool in self._decisions]
        selections = [(tool, self._decisions[tool].selection) for tool in tools]
        return [model_key(tool, selection.model, selection.effort) for tool, selection in selections]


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


def _judged_tier(decision: Decision) -> Tier:
    """The uncertain route is a strong model."""
    found = decision.classification
    if found is None or not {"insufficient-context", "unseen-task"}.isdisjoint(decision.adjustments):
        return "complex"
    return "standard" if found.tier == "routine" and "model-confidence-floor" in decision.adjustments else found.tier


def _steps(decision: Decision) -> list[str]:
    named = "named in the task" if decision.origin == "prompt" else None
    return list(
        filter(
            None,
            (
                named,
                decision.rule,
                decision.selection.conserved and "conserving usage",
                "high stakes" * ("high-stakes" in decision.adjustments),
            ),
        )
    )


def _how_classified(decision: Decision) -> str:
    found = decision.classification
    if found is None:
        cause = f" ({one_line(decision.failure.detail, 120)})" if decision.failure else ""
        return f"deterministic fallback · classifier not available{cause}"
    if "insufficient-context" in decision.adjustments:
        return f"deterministic fallback · task too {'long' if decision.truncated else 'vague'} to classify"
    who = found.diagnostics.provider if found.diagnostics else "the"
    return f"{who} classifier: {found.tier}, confidence {found.confidences.model:.2f}"
