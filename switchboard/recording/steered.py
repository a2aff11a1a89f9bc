"""Records a session that was routed from inside its CLI. Its exchanges are `Steering`'s calls, not requests."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from switchboard.core.events import Objection
from switchboard.core.plain import PlainCli
from switchboard.core.records import Record, Selection, Usage
from switchboard.core.turns import Turn
from switchboard.errors import SwitchboardError
from switchboard.recording.cassette import (
    FORWARDED,
    STARTED,
    STEERING,
    Cache,
    Notes,
    Party,
    RecordedExchange,
    RoutingOutcome,
)
from switchboard.recording.classifying import Classifications
from switchboard.recording.pieces import json_text
from switchboard.recording.recorder import CassetteWriter, SavedRoutes, settings_of, tapped
from switchboard.recording.watching import WatchedRequest, Watcher, current_call
from switchboard.routing.observers import RequestRoute
from switchboard.routing.steering import Steering, live_parts
from switchboard.settings.connection import load_connection
from switchboard.settings.selectors import user_policy
from switchboard.store.home import home_folder
from switchboard.store.log import Log

STEERED_OPTION = "steered"  # among the options of a launch that was recorded here
TURN, REFUSED, REPLIED, COMPACTION = (STEERING + name for name in ("turn", "refused", "replied", "compaction"))
TURNS, PLAIN_CLIS = TypeAdapter(Turn), TypeAdapter(PlainCli)


class SteeringCall(Record):
    """The body of one exchange: a call's arguments, and all that routing knew from outside at the time."""

    turn: dict[str, Any]
    folder: int  # folders are numbered, not named
    rules: dict[str, Any] | None  # that folder's
    plain: dict[str, Any]
    spent: tuple[tuple[str | None, float], ...]
    paid: tuple[str | None, ...]
    selection: Selection | None = None  # where the request went, for its reply or refusal
    objection: Objection | None = None
    usage: Usage | None = None
    tokens: int = 0


def outcome_of(turn: Turn, selection: Selection | None, action: str | None) -> RoutingOutcome:
    model, effort = (selection.model, selection.effort) if selection else (turn.model, turn.effort)
    return RoutingOutcome(
        kind=turn.kind.value,
        evidence=turn.evidence[:256],
        conversation=turn.conversation_id and turn.conversation_id[:256],
        action=action,
        model=model and model[:256],
        effort=effort and effort[:256],
    )


class RecordingSteering(Steering):
    def __init__(self, tool: str, env: Mapping[str, str], cassette: Path) -> None:
        home = home_folder(env)
        connection = load_connection(home, env)
        self._tape = CassetteWriter(cassette, tool, env, [connection.key], None, Log(home))
        self._watcher = Watcher("", self._tape.add)
        self._numbers: dict[int, int] = {}  # of the folders, by their routers' identities
        observers = [
            self._watcher,
            SavedRoutes(self._watcher),
            Classifications(connection.provider, self._watcher.report),
        ]
        super().__init__(live_parts(tool, env, observers, tapped(connection, user_policy(env), env)))
        settings = settings_of(self.selector, env).but(options={STEERED_OPTION: True})
        self._tape.add(RecordedExchange("session", STARTED, body=json_text(settings.as_json()).encode()))

    async def route(self, turn: Turn) -> RequestRoute:
        await self.limits.refresh()
        call = self._begin("cli", TURN, turn)
        try:
            route = await super().route(turn)
        except SwitchboardError as error:
            self._end(call, outcome_of(turn, None, None).but(error=error.code))
            raise
        self._end(call, outcome_of(turn, route.selection, route.action.name.lower()))
        return route

    def replied(self, turn: Turn, route: RequestRoute, usage: Usage | None) -> None:
        call = self._begin("hook", REPLIED, turn, selection=route.selection, usage=usage)
        call.cache = Cache.model_validate(route.cache._asdict())
        super().replied(turn, route, usage)
        self._end(call)

    async def refused(self, turn: Turn, route: RequestRoute, objection: Objection) -> Selection | None:
        call = self._begin("cli", REFUSED, turn, selection=route.selection, objection=objection)
        other = await super().refused(turn, route, objection)
        self._end(call, outcome_of(turn, other, None))
        return other

    async def compaction_due(self, turn: Turn, tokens: int) -> str | None:
        call = self._begin("hook", COMPACTION, turn, tokens=tokens)
        notice = await super().compaction_due(turn, tokens)
        self._end(call)
        return notice

    async def close(self) -> None:
        await super().close()
        self._tape.done()

    def _begin(self, party: Party, path: str, turn: Turn, **more: Any) -> WatchedRequest:
        router, (spent, paid) = self.router_for(turn.conversation_id, turn.project), self.limits.spent()
        selector = router.selector
        body = SteeringCall(
            turn=TURNS.dump_python(replace(turn, project=None), mode="json", exclude_defaults=True),
            folder=self._numbers.setdefault(id(router), len(self._numbers)),
            rules=selector.project.model_dump(by_alias=True) if selector.project else None,
            plain={name: value for name, value in selector.plain._asdict().items() if name != "upstream"},
            spent=spent,
            paid=paid,
            **more,
        )
        self._watcher.arrivals += 1
        call = WatchedRequest(
            self._watcher.arrivals,
            RecordedExchange(party, path, body=json_text(body.as_json()).encode(), status=FORWARDED),
        )
        current_call.set(call)
        return call

    def _end(self, call: WatchedRequest, outcome: RoutingOutcome | None = None) -> None:
        call.received.notes = Notes(id=call.id, outcome=outcome, cache=call.cache, avoided=call.avoided)
        self._watcher.report(call.received)
