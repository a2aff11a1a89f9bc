"""Passes Codex's messages to one client in order, and learns from them what becomes of each thread."""

from switchboard.agents.codex import picker
from switchboard.agents.codex.picker import NamedPair, members
from switchboard.core.terms import ALIAS, AUTO
from switchboard.inside.relay.messages import Envelope, Json, as_line, decode, envelope_of, notice
from switchboard.inside.relay.requests import OPENINGS, OUR_CALL, PendingRequest
from switchboard.inside.relay.state import RelayState
from switchboard.inside.relay.threads import SIDE_SOURCES, RelayedThread

_NOTED = {
    *("thread/started", "thread/closed", "thread/settings/updated", "thread/tokenUsage/updated"),
    *("turn/started", "turn/completed", "item/completed", "account/rateLimits/updated"),
}


class Replies:
    """Rewrites Codex's replies and notifications for one client."""

    def __init__(self, state: RelayState, awaited: dict[int | str | None, PendingRequest]) -> None:
        self._state = state
        self._awaited = awaited

    async def shown(self, line: bytes) -> list[bytes]:
        """Return the messages that the client gets in place of one of Codex's."""
        envelope = envelope_of(line)
        try:
            if envelope.method is None and envelope.id is not None:
                return await self._reply(line, envelope)
            return await self._notification(line, envelope)
        except Exception as fault:  # as when a later Codex gives a message another shape
            self._state.explain(fault)
            return [line]

    async def _reply(self, line: bytes, envelope: Envelope) -> list[bytes]:
        asked, is_ours = self._awaited.pop(envelope.id, None), str(envelope.id).startswith(OUR_CALL)
        if asked is None:
            return [] if is_ours else [line]
        message, thread = decode(line), self._state.threads.get(asked.thread_id or "")
        if not isinstance(result := message.get("result"), dict):
            if thread and thread.compacting and is_ours:
                thread.end_compaction(succeeded=False)
            elif thread and asked.method == "turn/start":
                thread.running = thread.turn_id is not None
        elif asked.method in OPENINGS:
            return [as_line(message) if await self._opened(result, asked) else line]
        elif asked.method == "model/list":
            picker.offer_alias(result, is_first=asked.is_first_page)
            return [as_line(message)]
        elif asked.method == "config/read" and not self._state.saved_model:
            picker.show_alias_as_default(result["config"])
            return [as_line(message)]
        return [] if is_ours else [line]

    async def _opened(self, result: Json, asked: PendingRequest) -> bool:
        """Note a thread that has been started, resumed or forked. Return whether the reply now shows the alias."""
        about, threads = result["thread"], self._state.threads
        self._state.start_loading()  # no sooner, since loading would slow the client's start
        thread = threads.get(about["id"])
        if is_new := thread is None:
            thread = threads[about["id"]] = _thread(about, result)
            thread.has_past = asked.method != "thread/start"
        if asked.named.model or is_new:
            thread.take(asked.named, None)
        if is_new and thread.has_past and thread.ours and asked.named.model is None:
            parent = threads.get(thread.forked_from or "")
            chosen = await self._state.attempt(lambda routes: routes.chosen_before(thread))
            thread.chosen = parent.chosen if parent else chosen and chosen.model
        if thread.shows_alias:
            picker.show_alias(result, thread.effort or AUTO)
        return thread.shows_alias

    async def _notification(self, line: bytes, envelope: Envelope) -> list[bytes]:
        thread = self._state.threads.get(envelope.thread_id or "")
        # A client that waits for its own turn must not take the compaction's for it.
        hides = (
            thread
            and thread.compacting
            and envelope.id is None
            and str(envelope.method).startswith(("turn/", "item/", "error"))
        )
        shown = [] if hides else [line]
        if not isinstance(envelope.method, str) or envelope.method not in _NOTED:
            return shown
        message = decode(line)
        params = message["params"]
        if envelope.method == "account/rateLimits/updated" and self._state.loaded:
            self._state.loaded.metered(params["rateLimits"])
        elif envelope.method == "thread/started":
            return [as_line(message)] if self._started(params["thread"]) else shown
        elif thread is None:
            return shown
        elif envelope.method == "thread/settings/updated":
            return [as_line(message)] if _settings_updated(thread, params["threadSettings"]) else shown
        elif envelope.method == "item/completed":
            return shown + self._item_completed(thread, params)
        elif envelope.method == "turn/completed":
            return await self._turn_completed(thread, params["turn"]) + shown
        else:
            self._note(thread, envelope.method, params)
        return shown

    def _started(self, about: Json) -> bool:
        """Show the alias in a `thread/started` if the thread is routed. Return whether the message has changed."""
        thread = self._state.threads.get(about["id"])
        if thread and thread.shows_alias:
            picker.show_alias(about, thread.effort or AUTO)
        return bool(thread and thread.shows_alias)

    def _note(self, thread: RelayedThread, method: str, params: Json) -> None:
        routes = self._state.loaded
        if method == "thread/closed":
            del self._state.threads[thread.id]
            if routes:
                routes.steering.release(thread.id)
        elif method == "turn/started" and thread.compacting:
            thread.compacting.turn_id = params["turn"]["id"]
            thread.compacting.begun.set()
        elif method == "turn/started":
            thread.running, thread.turn_id = True, params["turn"]["id"]
        elif method == "thread/tokenUsage/updated":
            last, total = params["tokenUsage"]["last"], params["tokenUsage"]["total"]
            # Codex also repeats the figures: on a resume, with a change of limits, and to each of its clients.
            is_new = total != thread.counted and (thread.turn_id or thread.compacting or thread.serves)
            thread.tokens, thread.counted = last["totalTokens"], total
            if is_new and last["inputTokens"]:
                thread.has_past = True
                if routes:
                    routes.replied(thread, last, self._state.threads.get(thread.serves or ""))

    def _item_completed(self, thread: RelayedThread, params: Json) -> list[bytes]:
        """Note what a finished item says about its thread. Return the notices to show after a user's message."""
        item = params["item"]
        match item["type"]:
            case "userMessage":
                return _notices(thread, params["turnId"])
            case "agentMessage":
                thread.last_reply = item["text"]
            case "plan":
                thread.last_reply = "<proposed_plan>"
            case "contextCompaction":
                thread.compacted, thread.last_reply = True, None
            case "subAgentActivity" | "collabAgentToolCall":
                for name in item.get("receiverThreadIds") or [item.get("agentThreadId")]:
                    real = NamedPair(
                        item.get("model") or thread.real.model, item.get("reasoningEffort") or thread.real.effort
                    )
                    child = RelayedThread(
                        name, thread.folder, real, thread.service_tier, ours=False, serves=thread.serves or thread.id
                    )
                    self._state.threads.setdefault(name, child)
        return []

    async def _turn_completed(self, thread: RelayedThread, turn: Json) -> list[bytes]:
        """Note that a turn has ended. Return any notices that have not been shown, as when the turn failed."""
        if thread.compacting:
            thread.end_compaction(succeeded=turn["status"] == "completed")
            return []
        if thread.turn_id != turn["id"]:  # another of Codex's clients has been told too
            return []
        thread.running, thread.turn_id, thread.interrupted = False, None, turn["status"] == "interrupted"
        if error := members(turn.get("error")):
            thread.notices += filter(None, [await self._state.attempt(lambda routes: routes.failed(thread, error))])
        return _notices(thread, turn["id"])


def _thread(about: Json, result: Json) -> RelayedThread:
    real = NamedPair(result["model"], result.get("reasoningEffort"))
    thread = RelayedThread(
        about["id"], result["cwd"], real, result.get("serviceTier"), forked_from=about.get("forkedFromId")
    )
    is_side = about.get("threadSource") in SIDE_SOURCES or about.get("parentThreadId")
    # A gateway serves OpenAI's models if the user's own default is one of them.
    is_routable = result["modelProvider"] == "openai" or picker.is_listed(result["model"])
    thread.ours, thread.default = bool(is_routable and not is_side), real
    return thread


def _settings_updated(thread: RelayedThread, settings: Json) -> bool:
    """Note a thread's new settings. Return whether they have been changed to show the alias."""
    if settings["model"] != ALIAS:
        thread.real = NamedPair(settings["model"], settings.get("effort"))
    thread.service_tier = settings.get("serviceTier")
    if thread.shows_alias:
        picker.show_alias(settings, thread.effort or AUTO)
    return thread.shows_alias


def _notices(thread: RelayedThread, turn_id: str) -> list[bytes]:
    """Take a thread's waiting notices, and turn them into messages for the client."""
    said, thread.notices = thread.notices, []
    return [line for text in said for line in notice(thread.id, turn_id, text)]
