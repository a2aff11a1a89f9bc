"""One conversation, taken through `step` an event at a time."""

from dataclasses import replace

from switchboard.core.answers import Judgement
from switchboard.core.caching import CacheState
from switchboard.core.events import Asked, Judged, Refused, Replied, Wish, Wished
from switchboard.core.step import step
from switchboard.core.summary import pair, route_line
from switchboard.core.turns import Kind, Place, Turn
from switchboard.store.times import utc_time
from tests.routing.doubles import answers

WARM = CacheState(tokens=10_000)
COLD = WARM._replace(cached=False)
LONG = WARM._replace(tokens=500_000)
GO_ON, WRONG, HELLO = {"kind": "continue"}, {"kind": "correction", "context": "false"}, {"context": "false"}


def judgement(judged):
    """From a tier, or the arguments of `answers`. It is the embedded classifier's unless it names an effort."""
    if judged is None or isinstance(judged, Judgement):
        return judged
    fields = {"tier": judged} if isinstance(judged, str) else judged
    found = answers(**{"effort": None, **fields})
    return Judgement(found if "effort" in fields else replace(found, provider="local"))


class Session:
    """Each request is answered, unless it is sent with `answered=False`. Routes are given as "model / effort"."""

    def __init__(self, selector, conversation=None, name="c1"):
        self.selector, self.conversation, self.name = selector, conversation, name
        self.turn, self.turns, self.seconds, self.route = None, 0, 1_800_000_000, None
        self.relaunch()

    def relaunch(self, selector=None, **changes):
        self.selector = replace(selector or self.selector, launched_at=self.now(), refused=frozenset(), **changes)

    def now(self):
        self.seconds += 1
        return utc_time(self.seconds)

    def take(self, event):
        self.conversation, route = step(self.conversation, event)
        return route

    def say(self, judged=None, cache=WARM, *, kind=None, **fields):
        """Begin a turn."""
        self.turns += 1
        kind = kind or (Kind.FOLLOW_UP if self.conversation else Kind.FIRST)
        fields = {"turn_id": f"t{self.turns}", "place": Place(self.turns, "d"), **fields}
        return self.send(kind, judged, cache, **fields)

    def go_on(self, **fields):
        """Send a tool result."""
        self.turns += 1
        return self.send(Kind.CONTINUATION, turn_id=self.turn.turn_id, place=Place(self.turns, "d"), **fields)

    def delegate(self, judged=None, agent_id="a1", **fields):
        return self.send(Kind.SUBAGENT, judged, **{"agent_id": agent_id, "task": "look", **fields})

    def send(self, kind, judged=None, cache=WARM, *, answered=True, **fields):
        self.turn = Turn(self.selector.tool, kind, "scripted", self.name, **fields)
        self.route = self.take(Asked(self.selector, self.turn, self.now(), judgement(judged), cache))
        self.sent_under = self.conversation and self.conversation.cause.turn_id
        if answered and self.route and not self.turn.agent_id:
            self.take(Replied(self.selector, self.turn, self.now(), self.route.model))
        return self.route and pair(self.route)

    def judged_late(self, judged, turn=None):
        self.take(Judged(self.selector, turn or self.turn, self.now(), judgement(judged)))

    def refuse(self, objection="model"):
        """The provider refuses the newest request. Gives the route on which it would be sent again."""
        model, ruled_out = self.route.model, {"model": "refused", "limit": "limited"}.get(objection)
        if ruled_out:
            self.selector = replace(self.selector, **{ruled_out: getattr(self.selector, ruled_out) | {model}})
        again = self.take(Refused(self.selector, self.turn, self.now(), model, objection, self.sent_under))
        if again:
            self.route, self.sent_under = again, self.conversation.cause.turn_id
        return again and pair(again)

    def wish(self, word, route=None):
        self.turns += 1
        turn = Turn(self.selector.tool, Kind.MANUAL, "a command", self.name, f"pin-{self.turns}")
        self.take(Wished(self.selector, turn, self.now(), Wish(word, route)))

    @property
    def line(self):
        return route_line(self.conversation)

    @property
    def standing(self):
        return pair(self.conversation.control.standing)
