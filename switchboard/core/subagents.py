"""Gives each subagent a route of its own, once."""

from dataclasses import replace
from typing import Any

from switchboard.core.answers import NO_TASK, Answers
from switchboard.core.assessment import Assessment, assess
from switchboard.core.bounds import bounds_for, conserved, within_bounds
from switchboard.core.conversation import UNKNOWN_TURN, decision
from switchboard.core.events import Asked, Occasion
from switchboard.core.records import Conversation, Selection
from switchboard.core.selection import Selector
from switchboard.core.terms import USER_OWNERS, Owner
from switchboard.core.turn_taking import started
from switchboard.core.turns import Turn

MAX_DECISIONS = 200  # of older subagents, only the route is kept


def has_own_task(turn: Turn) -> bool:
    """Whether the subagent's task is to be classified. One that names an effort stays on its parent's model."""
    return turn.command or bool(turn.task and not turn.effort)


def delegated(parent: Conversation | None, event: Asked) -> Conversation:
    """The conversation with a route for this subagent: that of its own task, and in doubt its parent's."""
    selector, turn = event.selector, event.turn
    found = assess(selector, turn, event.judgement, turn.tokens) if event.judgement else None
    if parent is None:  # a command has opened the conversation, and its first task will choose afresh
        parent = started(None, event, found or assess(selector, turn, NO_TASK))
        parent = parent.but(control=parent.control.but(owner=Owner.NOBODY))
    route = parent.selection
    fields: dict[str, Any] = {"adjustments": ("parent-route",), **(found.findings if found else {})}
    highest = selector.order.highest(route, parent.control.standing)
    if found and _takes_own_route(selector, turn, found, highest):
        route = conserved(selector, found.selection, found.bounds)
        fields |= {"adjustments": found.adjustments, "rule": found.rule}
    elif found and (turn.command or not selector.order.at_least(route, found.tier or "complex")):
        route = highest  # the parent's turn may be an easier one than this task
    if turn.effort:
        route = route.but(effort=selector.catalog.describe(turn.tool, route.model).nearest_effort(turn.effort))
    decisions = {**parent.subagents, turn.agent_id or UNKNOWN_TURN: decision(event, route, "delegated", **fields)}
    earlier = parent.earlier_subagents
    if len(decisions) > MAX_DECISIONS:
        oldest = next(iter(decisions))
        earlier = {**earlier, oldest: decisions.pop(oldest).selection}
    return parent.but(subagents=decisions, earlier_subagents=earlier)


def route_of(conversation: Conversation, event: Occasion) -> Selection:
    """A subagent's route now. A model that cannot be used any more gives way, to none above its parent's."""
    selector, parent = event.selector, conversation.selection
    route = conversation.subagent_route(event.turn.agent_id)
    if route is None or selector.may_use(route.model):
        return route or parent
    if route.model == parent.model and conversation.control.owner in USER_OWNERS:
        return route
    other = within_bounds(selector, route, bounds_for(selector, replace(event.turn, task=""))).selection
    return parent if selector.may_use(parent.model) and selector.order.above(other, parent) else other


def _takes_own_route(selector: Selector, turn: Turn, found: Assessment, parents: Selection) -> bool:
    """Whether a subagent or command takes its own route in place of its parent's.

    A model's subagent never runs above its parent. A command, which the user typed, never runs below it.
    """
    if turn.command:
        return found.bounds.find("rule") is not None or not selector.order.above(parents, found.selection)
    return _is_plain(selector, found) and not selector.order.above(found.selection, parents)


def _is_plain(selector: Selector, found: Assessment) -> bool:
    """Whether the task's own route is known to be enough, as it is where the only doubt is routine or standard."""
    answers = found.judgement.result
    if found.tier or not isinstance(answers, Answers) or "model-confidence-floor" not in found.adjustments:
        return found.tier is not None
    return answers.chance_of_at_most_standard >= selector.policy.classifier.model_min_confidence
