"""Watches what passes through the routing addon, and reports it as exchanges. Recording and replay both use it."""

import re
from collections.abc import Callable, Iterable
from contextvars import ContextVar
from dataclasses import dataclass, field
from itertools import takewhile

from mitmproxy import http

from switchboard.agents.launching import HOOK_PATH, STATUS_PATH, TOKEN_HEADER
from switchboard.core.caching import CacheState
from switchboard.core.events import Asked
from switchboard.core.records import Conversation, Decision, Usage
from switchboard.core.summary import pair
from switchboard.core.turns import Turn
from switchboard.errors import SwitchboardError
from switchboard.proxy.addon import EXCHANGE
from switchboard.proxy.exchange import Exchange
from switchboard.recording.cassette import (
    FORWARDED,
    NO_REPLY,
    Avoided,
    Cache,
    Delivery,
    Notes,
    Party,
    RecordedExchange,
    RoutingOutcome,
    Verdict,
)
from switchboard.recording.scrub.cleaning import plain_headers
from switchboard.routing.observers import Observer

_PLAIN_QUERY = re.compile(r"beta=true|(?:client_version|limit)=[\d.]+")


@dataclass(slots=True)
class WatchedRequest:
    """One request of the CLI, from its arrival to the end of its reply."""

    id: int
    received: RecordedExchange
    turn: Turn | None = None
    error: str | None = None
    cache: Cache | None = None
    avoided: Avoided | None = None
    sent: RecordedExchange | None = None
    relayed: list[bytes] = field(default_factory=list)


# Tasks that a request starts inherit this, which tells whose a classification is.
current_call: ContextVar[WatchedRequest | None] = ContextVar("current_call", default=None)


def cause() -> int:
    call = current_call.get()
    return call.id if call else 0


class Watcher(Observer):
    """Learns of routing as an observer, and of bytes as two addons. Bodies are reported as they were on the wire."""

    def __init__(self, token: str, report: Callable[[RecordedExchange], None]) -> None:
        self.token = token
        self.calls: dict[str, WatchedRequest] = {}  # by flow id
        self.arrivals = 0
        self._report = report

    def around(self, routing: Iterable[object]) -> list[object]:
        return [_Before(self), *routing, _After(self)]

    def report(self, exchange: RecordedExchange) -> None:
        if self.arrivals > exchange.notes.id:
            exchange.notes = exchange.notes.but(arrived=self.arrivals)
        self._report(exchange)

    def end(self, flow_id: str, delivery: Delivery) -> None:
        call = self.calls.pop(flow_id, None)
        if call and call.sent:
            call.sent.notes = Notes(id=call.id, delivery=delivery)
            self.report(call.sent)

    def detected(self, turn: Turn) -> None:
        """A request that is refused leaves no Exchange, so its turn and its error are noted on the way."""
        if call := current_call.get():
            call.turn = turn

    def refused(self, error: SwitchboardError) -> None:
        if call := current_call.get():
            call.error = error.code

    def weighed(self, event: Asked) -> None:
        if (call := current_call.get()) is None:
            return
        if event.cache != CacheState():
            call.cache = Cache.model_validate(event.cache._asdict())
        refused, limited = event.selector.refused, event.selector.limited
        if refused or limited:
            call.avoided = Avoided(refused=tuple(sorted(refused)), limited=tuple(sorted(limited)))

    def decided(self, decision: Decision, conversation: Conversation) -> None:
        self.report(RecordedExchange("decision", "/", notes=Notes(id=cause(), verdict=_verdict(decision))))


class _Before:
    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def request(self, flow: http.HTTPFlow) -> None:
        watcher, request = self._watcher, flow.request
        current_call.set(None)
        if request.headers.get(TOKEN_HEADER) == watcher.token:  # anything else is no part of the session
            watcher.arrivals += 1
            path = _path(request)
            party: Party = "hook" if path.endswith((HOOK_PATH, STATUS_PATH)) else "cli"
            exchange = RecordedExchange(
                party, path, request.method, plain_headers(request.headers.items()), request.raw_content or b""
            )
            watcher.calls[flow.id] = call = WatchedRequest(watcher.arrivals, exchange)
            current_call.set(call)

    def responseheaders(self, flow: http.HTTPFlow) -> None:
        if (call := self._watcher.calls.get(flow.id)) and call.sent and flow.response:
            call.sent.status = flow.response.status_code
            call.sent.reply_headers = plain_headers(flow.response.headers.items())

    def response(self, flow: http.HTTPFlow) -> None:
        if (call := self._watcher.calls.get(flow.id)) and call.sent and flow.response and not flow.response.stream:
            call.sent.chunks = [flow.response.raw_content or b""]


class _After:
    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def request(self, flow: http.HTTPFlow) -> None:
        if (call := self._watcher.calls.get(flow.id)) is None:
            return
        exchange, request = call.received, flow.request
        outcome = _outcome(call, flow.metadata.get(EXCHANGE)) if exchange.party == "cli" else None
        exchange.notes = Notes(id=call.id, outcome=outcome, cache=call.cache, avoided=call.avoided)
        if flow.response:
            exchange.status, exchange.chunks = flow.response.status_code, [flow.response.raw_content or b""]
            del self._watcher.calls[flow.id]
        else:
            exchange.status, headers = FORWARDED, plain_headers(request.headers.items())
            path = _shared_ending(exchange.path, _path(request))
            call.sent = RecordedExchange(
                "provider", path, request.method, headers, request.raw_content or b"", NO_REPLY
            )
        self._watcher.report(exchange)

    def responseheaders(self, flow: http.HTTPFlow) -> None:
        call, response = self._watcher.calls.get(flow.id), flow.response
        if not (call and call.sent and response and response.stream):
            return
        relay, received, relayed = response.stream, call.sent.chunks, call.relayed

        def tee(chunk: bytes) -> list[bytes]:
            received.append(chunk)
            passed = relay(chunk) if callable(relay) else chunk
            parts = [part for part in ([passed] if isinstance(passed, bytes) else passed) if part]
            relayed.extend(parts)
            return parts

        response.stream = tee

    def response(self, flow: http.HTTPFlow) -> None:
        call, response = self._watcher.calls.get(flow.id), flow.response
        if call and call.sent and response:
            passed = b"".join(call.relayed) if response.stream else response.raw_content or b""
            edited = passed != call.sent.reply and "content-encoding" not in call.sent.reply_headers
            self._watcher.end(flow.id, Delivery(status=response.status_code, edited=edited, usage=_usage(flow)))

    def error(self, flow: http.HTTPFlow) -> None:
        status = flow.response.status_code if flow.response else NO_REPLY
        self._watcher.end(flow.id, Delivery(status=status, cut=True, usage=_usage(flow)))

    def done(self) -> None:
        for flow_id in list(self._watcher.calls):
            self._watcher.end(flow_id, Delivery(status=NO_REPLY, cut=True))


def _usage(flow: http.HTTPFlow) -> Usage | None:
    exchange: Exchange | None = flow.metadata.get(EXCHANGE)
    return exchange.usage if exchange else None


def _path(request: http.Request) -> str:
    """Give a request's path. A query may hold a key, so only those that the CLIs are known to send are kept."""
    path, _, query = request.path.partition("?")
    kept = "&".join(filter(_PLAIN_QUERY.fullmatch, query.split("&")))
    return re.sub(r"[^!-~]", "_", "/" + path.removeprefix("/")[:1000] + (f"?{kept}" if kept else ""))


def _shared_ending(asked: str, sent: str) -> str:
    """The endpoint without the path of a gateway's base URL, which may name an account."""
    pairs = zip(asked.split("/")[:0:-1], sent.split("/")[:0:-1], strict=False)
    return "/" + "/".join(reversed([ours for ours, _ in takewhile(lambda both: both[0] == both[1], pairs)]))


def _outcome(call: WatchedRequest, exchange: Exchange | None) -> RoutingOutcome:
    turn, target = call.turn, exchange.target if exchange else None
    if turn is None:
        return RoutingOutcome(error=call.error or "not_forwarded")
    model, effort = (target.model.id, target.effort) if target else (turn.model, turn.effort)
    return RoutingOutcome(
        kind=turn.kind.value,
        evidence=turn.evidence[:256],
        conversation=turn.conversation_id and turn.conversation_id[:256],
        action=exchange.action.name.lower() if exchange else None,
        model=model and model[:256],
        effort=effort and effort[:256],
        rewritten=tuple(exchange.rewritten) if exchange else (),
        error=None if exchange else call.error or "internal_error",
        openings=turn.openings,
    )


def _verdict(decision: Decision) -> Verdict:
    return Verdict(
        tier=decision.classification.tier if decision.classification else None,
        reason=decision.reason,
        adjustments=decision.adjustments,
        failure=decision.failure.cause if decision.failure else None,
        truncated=decision.truncated,
        recommendation=pair(decision.recommendation) if decision.recommendation else None,
    )
