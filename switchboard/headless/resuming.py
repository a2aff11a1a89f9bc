"""Finds the route on which a session goes on after the lineup, the catalog, the CLI or the provider has changed."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from switchboard.core.headless.consent import selection_of, tiers_for
from switchboard.core.headless.ranking import Offer, model_key
from switchboard.core.headless.records import Requirements, Session
from switchboard.core.records import Selection
from switchboard.core.selection import Selector
from switchboard.core.terms import REASONING, TIERS
from switchboard.headless.accounts import AccountStatus, survey
from switchboard.headless.choice import Choice, Pins, within_pins
from switchboard.headless.context import Context
from switchboard.headless.eligibility import Eligibility
from switchboard.headless.offers import offer_named
from switchboard.headless.refusal import Refusal


class SessionRoutes:
    """The routes of one session on the account that it has. `task` is its first message."""

    def __init__(self, context: Context, task: str, requirements: Requirements, workspace: Path) -> None:
        self._context = context
        self._task = task
        self._requirements = requirements
        self._workspace = workspace

    def saved(self, session: Session) -> Choice:
        """Return the session's own model, listed or not, or its tier's if the user's settings now forbid that one."""
        status, pins = self._status(session.account), Pins(**session.pins)
        try:
            choice = self._route(status, session.model)
        except Refusal as refusal:
            selector = self._eligibility(session.model).selector(session.provider)
            if refusal.resets_at_ms or status.obstacle or not (selector and status.cli):
                raise
            offer = offer_named(session.model, selector)
            if capped := self._within_cap(status, selector, offer):
                choice, pins = capped, pins._replace(model=pins.model and capped.offer.key)
            else:
                lost = Choice(
                    status.account, status.cli, offer, pins=pins, selector=selector, selection=session.selection
                )
                if other := self.in_place_of(lost, "your settings forbid it"):
                    return other
                raise
        assert choice.selector is not None
        selection = None if pins.model else _selection(choice.selector, choice.offer, session.selection)
        return replace(choice, pins=pins, reason=choice.reason or "the session's route", selection=selection)

    def in_place_of(self, lost: Choice, why: str, refused: Collection[str] = ()) -> Choice | None:
        """Return the model that the lost route's tier has now, or else the next tier's, first up and then down."""
        assert lost.selector is not None
        status, tool = self._status(lost.account.id), lost.account.provider
        for selection in self._tier_routes(lost.selector, lost):
            if selection.model in (lost.offer.model.id, *refused):
                continue
            with suppress(Refusal):
                choice = self._route(status, model_key(tool, selection.model, selection.effort))
                reason = f"in place of {lost.offer.model.label}, since {why}"
                pins = lost.pins._replace(provider=tool, model=None) if lost.pins.model else lost.pins
                return replace(choice, pins=pins, selection=selection, reason=reason, moved=True)
        return None

    def _within_cap(self, status: AccountStatus, selector: Selector, offer: Offer) -> Choice | None:
        """Return the same model at the nearest effort that it takes and that the CLI's settings allow."""
        effort = selector.capped(offer.model, offer.effort)
        with suppress(Refusal):
            choice = self._route(status, replace(offer, effort=effort).key)
            return replace(choice, reason=f"in place of effort {offer.effort}, which your settings forbid", moved=True)
        return None

    def _tier_routes(self, selector: Selector, lost: Choice) -> Iterator[Selection]:
        """Yield a route for each tier within the bounds. Nothing moves down to the fast tier."""
        own = TIERS.index(selector.order.tier_served(_selection(selector, lost.offer, lost.selection)))
        allowed = [TIERS.index(tier) for tier in tiers_for(selector, self._task)]
        own = min(max(own, allowed[0]), allowed[-1])
        for step in (*range(own, allowed[-1] + 1), *range(own - 1, max(allowed[0], 1) - 1, -1)):
            selection = selector.select(TIERS[step])
            family = selector.catalog.describe(selector.tool, selection.model).family
            if step == own and family == lost.offer.model.family and lost.offer.effort in REASONING:
                selection = selector.at(selection, lost.offer.effort)
            yield selection

    def _status(self, account: str) -> AccountStatus:
        return survey(self._context, within_pins(self._context, Pins(account=account), self._requirements))[0]

    def _eligibility(self, key: str) -> Eligibility:
        return Eligibility(self._context, self._requirements, self._workspace, key, True, was_served=True)

    def _route(self, status: AccountStatus, key: str) -> Choice:
        eligibility = self._eligibility(key)
        offer = eligibility.candidates([status])[0].offer
        assert status.cli is not None
        return Choice(status.account, status.cli, offer, selector=eligibility.selector(offer.model.tool))


def _selection(selector: Selector, offer: Offer, saved: Selection | None) -> Selection:
    """Return the route in the policy's terms. A pinned session and one from 0.1.0 have none saved."""
    if saved:
        return saved.but(effort=offer.effort)
    return selection_of(offer, selector, selector.select("standard"))
