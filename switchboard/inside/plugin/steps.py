"""Routes each request of a session, accounts for its reply, and decides what follows a refusal."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from switchboard.agents.claude import metering
from switchboard.agents.claude.mod.events import ResponseSeen, StepDue, StepEnded, TurnCompleted
from switchboard.agents.claude.mod.session import SessionSettings, is_inference, limit_windows
from switchboard.agents.wire import Reply
from switchboard.core.actions import Action
from switchboard.core.records import Selection
from switchboard.core.turns import Kind, Turn
from switchboard.inside.plugin.notices import ModOutput
from switchboard.routing.observers import RequestRoute
from switchboard.routing.steering import Steering
from switchboard.store.model_notes import refused_models
from switchboard.store.times import now_ms

AS_IT_IS = RequestRoute(Action.FORWARD, None)
_DENIALS = (403, 404)  # the statuses that say that an account lacks a model
_REFUSALS = (400, 402, *_DENIALS)  # those that may mean it
_MAX_RETRIES = 4


@dataclass(slots=True)
class _Flight:
    """A request on its way."""

    step: StepDue
    turn: Turn
    route: RequestRoute = AS_IT_IS
    status: int | None = None  # of the newest reply to any request since it left, if the mod can see those
    suspect: RequestRoute | None = None  # it failed, so the request is being tried as the CLI made it
    was_denied: bool = False  # the suspect's failure was one of `_DENIALS`
    retries: int = 0


class Steps:
    """Follows each thread's request from its route to its reply or its failure."""

    def __init__(self, steering: Steering, settings: SessionSettings, notices: ModOutput, home: Path) -> None:
        self._steering, self._settings, self._notices, self._home = steering, settings, notices, home
        self._flights: dict[str | None, _Flight] = {}  # by subagent, with None for the main thread
        self._served: dict[str | None, str] = {}  # the model that last answered each
        self._left_alone: dict[str | None, str] = {}  # a turn that has gone on with the CLI's model stays there
        self._sees_headers = False

    async def route(self, step: StepDue, turn: Turn) -> dict[str, Any]:
        """Give the mod its orders for a step."""
        if self._left_alone.get(step.agent_id) == step.turn_id and turn.kind is not Kind.MANUAL:
            turn = self._unrouted(step, turn)
        elif turn.model:
            turn = replace(turn, model=self._settings.catalog_id(turn.model))
        last = self._flights.get(step.agent_id)
        flight = self._flights[step.agent_id] = _Flight(step, self._unrouted(step, turn))
        flight.route, flight.turn = await self._steering.route(turn), turn
        if step.repeated and last and last.route.selection != flight.route.selection:
            self._notices.send({"askAgain": True})
            flight.route, flight.turn = last.route, last.turn  # as it was really sent
        return {**self._orders(flight), "lasts": True}

    def recall_refusals(self, folder: str) -> None:
        """Avoid the models that this account was denied in earlier sessions."""
        self._steering.avoid(folder, refused_models(self._home, self._settings.account()).current())

    def served(self, agent_id: str | None) -> str | None:
        return self._served.get(agent_id)

    def routed_model(self, agent_id: str | None) -> str | None:
        flight = self._flights.get(agent_id)
        return flight.route.selection.model if flight and flight.route.selection else None

    def leave_alone(self, step: StepDue) -> None:
        self._left_alone[step.agent_id] = step.turn_id

    def responded(self, event: ResponseSeen) -> None:
        if is_inference(event.path):
            self._sees_headers = True
            for flight in self._flights.values():
                flight.status = event.status
            self._steering.metered(metering.windows(Reply(event.status, event.headers, b""), "", now_ms()))

    async def ended(self, event: StepEnded, openings: tuple[str, ...]) -> dict[str, Any]:
        """Account for a request's reply. After a failure, give the orders for any further attempt."""
        if (flight := self._flights.get(event.agent_id)) is None:
            return {}
        if not event.answered:  # the mod did not wait for the route, and sent the request as it was
            self.leave_alone(flight.step)
            flight = _Flight(flight.step, self._unrouted(flight.step, flight.turn))
        if event.usage is None:
            return await self._after_failure(flight) if event.repeatable else {}
        selection, turn = flight.route.selection, flight.turn
        if flight.suspect:
            turn = self._unrouted(flight.step, turn)
        asked = selection.model if selection else turn.model or ""
        served = self._settings.catalog_id(event.usage.model or asked)
        self._served[event.agent_id] = asked
        usage = event.usage.as_usage().but(model=served if served != asked else None)
        self._steering.replied(replace(turn, openings=openings), flight.route, usage)
        self._steering.metered((), served)
        if flight.suspect and flight.suspect.selection:
            await self._avoid(flight, flight.suspect, flight.suspect.selection.model, served)
        return {}

    def completed(self, event: TurnCompleted) -> None:
        if not self._sees_headers:
            self._steering.metered(limit_windows(event.rate_limits, now_ms()))
        if event.agent_id:
            for known in (self._flights, self._served, self._left_alone):
                known.pop(event.agent_id, None)

    async def _after_failure(self, flight: _Flight) -> dict[str, Any]:
        """Choose where to send a failed request again, if anywhere.

        The mod sees no error's text, so a model counts as refused only if the user's own then answers.
        """
        selection = flight.route.selection
        if selection is None or flight.retries >= _MAX_RETRIES:
            return {}
        flight.retries += 1
        if flight.status == 429:
            other = await self._steering.refused(flight.turn, flight.route, "limit")
            if other is None:
                return {}
            flight.route = replace(flight.route, selection=other)
        elif flight.status in (*_REFUSALS, None) and not self._is_the_clis_own(selection, flight.step):
            flight.suspect, flight.route = flight.route, replace(flight.route, action=Action.FORWARD, selection=None)
            flight.was_denied = flight.status in _DENIALS
        elif flight.status in _DENIALS:  # the user's own default is what the account lacks
            other = await self._steering.refused(flight.turn, flight.route, "model")
            if other is None:
                return {}
            flight.route = replace(flight.route, selection=other)
        else:
            return {}
        return {"again": True, **self._orders(flight)}

    async def _avoid(self, flight: _Flight, refused: RequestRoute, model: str, instead: str) -> None:
        """Keep away from a refused model. A failure of another kind, or of an unseen one, may be a passing one."""
        self.leave_alone(flight.step)
        if flight.was_denied:
            refused_models(self._home, self._settings.account()).add(model, "the provider denied it")
        period = "for a day" if flight.was_denied else "in this session"
        notice = f"The provider refused {model}, so it is avoided {period}. This turn runs on {instead}."
        self._notices.once(notice, is_problem=True)
        await self._steering.refused(flight.turn, refused, "model")

    def _orders(self, flight: _Flight) -> dict[str, Any]:
        selection, step, flight.status = flight.route.selection, flight.step, None
        if selection is None:
            return {}
        name = self._settings.name_to_send(selection.model, step)
        return {
            "model": name,
            "effort": selection.effort,
            "forceEffort": self._settings.overlooks_effort(selection.model, selection.effort, step),
            "hold": selection.model != self._served.get(step.agent_id),
        }

    def _is_the_clis_own(self, selection: Selection, step: StepDue) -> bool:
        return selection.model == self._settings.catalog_id(step.model)

    def _unrouted(self, step: StepDue, turn: Turn) -> Turn:
        effort = step.effort if isinstance(step.effort, str) else None
        model = self._settings.catalog_id(step.model)
        return replace(turn, kind=Kind.UNROUTED, evidence="left to the CLI", model=model, effort=effort, task="")
