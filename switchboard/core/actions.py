"""What each kind of request does, by who owns the conversation's route. This is the whole table."""

from enum import StrEnum
from typing import NamedTuple

from switchboard.core.terms import Owner
from switchboard.core.turns import Kind


class Action(StrEnum):
    START = "classify and route"
    RESTART = "classify, and choose afresh if this is a real task"
    ADAPT = "classify, and let the route follow the work"
    RETURN = "go on with the standing route, unclassified"
    FOLLOW = "keep the route, and only recommend another"
    HOLD = "keep the user's model, unclassified"
    DELEGATE = "give the subagent a route of its own"
    KEEP = "keep the route"
    FALL_BACK = "take the fallback of the model that has flagged the message"  # under any owner
    INHERIT = "take the parent's route or the transcript's, or fail"
    BORROW_OR_FAST = "use the parent's route or the routine tier, and save nothing"
    BORROW_OR_UNCERTAIN = "use the parent's route or the fallback, and save nothing"
    NOTE_CHOICE = "forward unchanged and note the user's model"
    FORWARD = "forward unchanged"


class Actions(NamedTuple):
    """What a request that begins a turn, or a subagent, does. One that goes on with either keeps its route."""

    no_route: Action
    nobody: Action
    router: Action
    first_task: Action
    pin: Action
    effort: Action
    session: Action

    def under(self, owner: Owner) -> Action:
        action: Action = getattr(self, owner.name.lower())
        return action


START, RESTART, ADAPT, RETURN = Action.START, Action.RESTART, Action.ADAPT, Action.RETURN
FOLLOW, HOLD, DELEGATE, KEEP, INHERIT = Action.FOLLOW, Action.HOLD, Action.DELEGATE, Action.KEEP, Action.INHERIT
FAST, FALLBACK, NOTE, FORWARD = Action.BORROW_OR_FAST, Action.BORROW_OR_UNCERTAIN, Action.NOTE_CHOICE, Action.FORWARD

# fmt: off
ACTIONS: dict[Kind, Actions] = {
    #                          no route  nobody    router    first task  pin      effort   session
    Kind.FIRST:        Actions(START,    RESTART,  RESTART,  FOLLOW,     FOLLOW,  FOLLOW,  HOLD),
    Kind.FOLLOW_UP:    Actions(INHERIT,  RESTART,  ADAPT,    FOLLOW,     FOLLOW,  FOLLOW,  HOLD),
    Kind.CONTINUATION: Actions(INHERIT,  RETURN,   RETURN,   KEEP,       KEEP,    KEEP,    KEEP),
    Kind.SUBAGENT:     Actions(FALLBACK, DELEGATE, DELEGATE, KEEP,       KEEP,    KEEP,    KEEP),
    Kind.REVIEW:       Actions(FALLBACK, DELEGATE, DELEGATE, KEEP,       KEEP,    KEEP,    KEEP),
    Kind.COMPACTION:   Actions(FALLBACK, KEEP,     KEEP,     KEEP,       KEEP,    KEEP,    KEEP),
    Kind.SIDE:         Actions(FAST,     KEEP,     KEEP,     KEEP,       KEEP,    KEEP,    KEEP),
    Kind.MANUAL:       Actions(NOTE,     NOTE,     NOTE,     NOTE,       NOTE,    NOTE,    NOTE),
    Kind.UNROUTED:     Actions(FORWARD,  FORWARD,  FORWARD,  FORWARD,    FORWARD, FORWARD, FORWARD),
}
# fmt: on
