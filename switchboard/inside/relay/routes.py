"""Gives the relay's threads their routes through `Steering`. It loads in the background, once a thread is open."""

import asyncio
import uuid
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from switchboard.agents.codex import served
from switchboard.agents.codex.metering import after_success
from switchboard.agents.codex.picker import NamedPair
from switchboard.core.actions import Action
from switchboard.core.allowance import Window
from switchboard.core.summary import pair
from switchboard.core.turns import USER_TURNS, Kind, Turn
from switchboard.inside.opening import open_steering
from switchboard.inside.relay.messages import Json
from switchboard.inside.relay.server import FolderSettings, ServedCodex
from switchboard.inside.relay.threads import RelayedThread
from switchboard.routing.observers import RequestRoute
from switchboard.store.times import now_ms


class Routes:
    """Turns the events of the relay's threads into calls of `Steering`."""

    def __init__(self, codex: ServedCodex, cassette: Path | None) -> None:
        """Load the routing. Raises `SwitchboardError` if the policy or the classifier's connection is invalid."""
        self.steering = open_steering("codex", codex.env, cassette)
        self._codex = codex
        self._full: list[Window] = []  # the used-up windows of the newest reading

    async def settings(self, folder: str) -> FolderSettings:
        """Read Codex's settings for a folder. Each turn does so again, since the user may have changed them."""
        found = await asyncio.to_thread(self._codex.settings, folder)
        self.steering.follow(folder, found.plain)
        return found

    async def chosen_before(self, thread: RelayedThread) -> NamedPair | None:
        """Return the model that the user chose for this conversation in an earlier session, if they chose one."""
        saved = await self.steering.router_for(thread.id, thread.folder).lookup(thread.id)
        return NamedPair(saved.selection.model, saved.selection.effort) if saved and saved.manual else None

    async def compaction_due(self, thread: RelayedThread, params: Json) -> str | None:
        """If the thread should be compacted before this turn, return the line that tells the user why."""
        if (
            thread.chosen
            or (notice := await self.steering.compaction_due(_turn(thread, params), thread.tokens)) is None
        ):
            return None
        return None if (await self.settings(thread.folder)).own_limit else notice

    async def route(self, thread: RelayedThread, params: Json) -> NamedPair | None:
        """Choose the pair for a `turn/start`, or None if the user has chosen the model. Raises `SwitchboardError`."""
        default = (await self.settings(thread.folder)).plain
        turn = _turn(thread, params)
        if thread.chosen:
            turn = _manual(thread, NamedPair(thread.chosen, thread.effort))
        elif earlier := await self.chosen_before(thread):  # only the session that chose a model can hand it back
            await self.steering.route(_manual(thread, earlier))
        if turn.kind in USER_TURNS:
            # A client may send the default effort of the user's settings, which is no choice.
            is_default = thread.sent is None and thread.effort_news == default.effort
            turn, thread.effort_news = replace(turn, effort=None if is_default else thread.effort_news), None
        route = await self.steering.route(turn)
        thread.sent, thread.compacted = (turn, route), False
        if thread.chosen or route.selection is None:
            return None
        thread.notices.append(await self.steering.line(thread.id, thread.folder) or pair(route.selection))
        return NamedPair(route.selection.model, route.selection.effort)

    def replied(self, thread: RelayedThread, counts: Json, parent: RelayedThread | None) -> None:
        """Count a reply. One that we did not route, such as a title's, goes under the model that gave it."""
        usage, sent = served.usage_of(counts, thread.service_tier), (parent or thread).sent
        model, effort = thread.real
        turn = Turn("codex", Kind.UNROUTED, "not routed", thread.serves or (thread.id if thread.ours else None))
        turn, route = (
            replace(turn, model=model, effort=effort, project=thread.folder),
            RequestRoute(Action.FORWARD, None),
        )
        if sent and (sent[1].selection.model if sent[1].selection else sent[0].model) == model:
            turn, route = sent
            if parent:
                turn = replace(turn, kind=Kind.SUBAGENT, agent_id=thread.id)
            elif thread.compacting:
                turn = replace(turn, kind=Kind.COMPACTION)
            elif turn.kind in USER_TURNS:
                thread.sent = replace(turn, kind=Kind.CONTINUATION, task=""), route
        self.steering.metered((), model)
        self.steering.replied(turn, route, usage)

    def metered(self, limits: Json) -> None:
        """Take in Codex's report of the usage limits.

        A used-up window counts only once a turn has failed on it, since credits may carry the work on.
        """
        with suppress(ValueError, TypeError, OverflowError):
            windows = list(served.windows_in(limits))
            self._full = [window for window in windows if not window.remaining_percent]
            with_credits = bool((limits.get("credits") or {}).get("hasCredits"))
            self.steering.metered(list(after_success(windows, with_credits, now_ms())))

    async def failed(self, thread: RelayedThread, error: Json) -> str | None:
        """Note a failed turn. If the next one can avoid the provider's refusal, return a line that says so."""
        objection = served.objection_in(error)
        if objection == "limit":
            self.steering.metered(self._full)
        if not (objection and thread.sent and (refused := thread.sent[1].selection)) or thread.chosen:
            return None
        if objection == "limit" and self.steering.limits.limited_until():
            return " · ".join(self.steering.limits.notes())
        other = await self.steering.refused(*thread.sent, objection)
        problem = (
            f"{refused.model} is at its usage limit"
            if objection == "limit"
            else f"The provider refused {refused.model}"
        )
        return f"{problem}. Send your message again to go on{f' with {pair(other)}' if other else ''}."


def _bare_turn(thread: RelayedThread) -> Turn:
    """Describe a turn without its prompt. It gets an id of ours, since Codex names a turn only once it has begun."""
    turn = Turn("codex", Kind.CONTINUATION, "turn/start", thread.id, uuid.uuid4().hex, tokens=thread.tokens)
    return replace(turn, project=thread.folder, parent_id=thread.forked_from, planning=thread.planning)


def _turn(thread: RelayedThread, params: Json) -> Turn:
    turn = served.with_prompt(_bare_turn(thread), params, has_past=thread.has_past)
    if turn.kind is not Kind.FOLLOW_UP:
        return turn
    return replace(
        turn, compacted=thread.compacted, after=served.ending(thread.last_reply, interrupted=thread.interrupted)
    )


def _manual(thread: RelayedThread, named: NamedPair) -> Turn:
    return replace(_bare_turn(thread), kind=Kind.MANUAL, model=named.model, effort=named.effort)
