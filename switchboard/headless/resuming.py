"""Finds the route on which a session goes on after the lineup, the catalog, the CLI or the provider has changed."""

from collections.abc import Callable, Collection
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from switchboard.core.headless.options import RouteOptions, Work, cli_forbids, selection_of
from switchboard.core.headless.records import Requirements, Session
from switchboard.core.naming import named_route
from switchboard.core.records import Selection
from switchboard.headless.accounts import survey
from switchboard.headless.choice import Choice, Pins, within_pins
from switchboard.headless.context import Context
from switchboard.headless.eligibility import Eligibility, ReadyAccount
from switchboard.headless.offers import offer_named, pinned
from switchboard.headless.refusal import Refusal


class SessionRoutes:
    """The routes of one session on the account that it has."""

    def __init__(self, context: Context, work: Work, requirements: Requirements, workspace: Path) -> None:
        self._context = context
        self._work = work
        self._requirements = requirements
        self._eligibility = Eligibility(context, requirements, workspace, account_pinned=True)

    def saved(self, session: Session) -> Choice:
        """Return the session's own route, listed or not, or the nearest one that the user's settings now allow."""
        return self._on_account(session.account, partial(self._saved, session))

    def in_place_of(self, lost: Choice, refused: Collection[str]) -> Choice | None:
        """Return the route that takes over after the provider has refused these models, the lost route's among them."""

        def choose(ready: ReadyAccount) -> Choice | None:
            options = self._options(ready).without(*refused)
            route = options.nearest(lost.selection or selection_of(lost.offer, ready.selector))
            return _moved(ready, options, lost, route, "the provider does not serve that one") if route else None

        with suppress(Refusal):
            return self._on_account(lost.account.id, choose)
        return None

    def _saved(self, session: Session, ready: ReadyAccount) -> Choice | None:
        selector, options, pins = ready.selector, self._options(ready), Pins(**session.pins)
        offer = pinned(ready.offers, session.model) or offer_named(session.model, selector)
        if selector.is_limited(offer.model.id):
            return None
        # A pinned session and one from 0.1.0 have no selection saved.
        own = (session.selection or selection_of(offer, selector)).but(model=offer.model.id, effort=offer.effort)
        selection = None if pins.model else own
        kept = Choice(ready.account, ready.cli, offer, selector, pins, "the session's route", selection)
        named = None if pins.model else named_route(selector, self._work.latest)
        if named and (route := options.nearest(named)):
            same_pair = (route.model, route.effort) == (own.model, own.effort)
            return kept if same_pair else _moved(ready, options, kept, route, "your message names another")
        if pins.model or named_route(selector, self._work.task):  # the user's own choice passes floors and ceilings
            wanted = own.but(effort=selector.capped(offer.model, own.effort)) if cli_forbids(offer, selector) else own
        else:
            wanted = own if options.can_send(own) and options.is_within_bounds(own) else options.bounded(own)
        route = options.nearest(wanted)
        if route == own:
            return kept
        too_low = not selector.order.at_least(own, options.bounds.floor)
        why = "that is below the task's floor" if too_low and options.can_send(own) else "your settings forbid it"
        return _moved(ready, options, kept, route, why) if route else None

    def _options(self, ready: ReadyAccount) -> RouteOptions:
        selector = replace(ready.selector, conserved=frozenset())  # usage that runs low is no reason to move for good
        return RouteOptions(selector, self._work.bounds(selector), ready.offers)

    def _on_account(self, account: str, choose: Callable[[ReadyAccount], Choice | None]) -> Choice:
        statuses = survey(self._context, within_pins(self._context, Pins(account=account), self._requirements))
        return self._eligibility.choices(statuses, choose)[0][1]


def _moved(ready: ReadyAccount, options: RouteOptions, lost: Choice, route: Selection, why: str) -> Choice:
    """Move a resumed session to another route. Its model pin survives a change of effort, but not one of model."""
    offer, pins = options.offer(route), lost.pins
    same_model = offer.model.id == lost.offer.model.id
    if pins.model:
        pins = pins._replace(model=offer.key) if same_model else pins._replace(provider=offer.model.tool, model=None)
    reason = f"in place of {lost.offer.label if same_model else lost.offer.model.label}, since {why}"
    selection = None if pins.model else route.but(limited_model=None)
    return Choice(ready.account, ready.cli, offer, ready.selector, pins, reason, selection, moved=True)
