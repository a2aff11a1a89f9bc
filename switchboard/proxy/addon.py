"""The mitmproxy addon. It translates between flows and lanes, and forwards nothing unless routing succeeded."""

import asyncio
import hmac
from collections.abc import Mapping

from mitmproxy import http

from switchboard.agents.body import Body, load
from switchboard.agents.launching import HOOK_PATH, STATUS_PATH, TOKEN_HEADER
from switchboard.agents.wire import Reply, Request
from switchboard.errors import SwitchboardError
from switchboard.proxy import bodies
from switchboard.proxy.cutoff import answer_and_close, as_response
from switchboard.proxy.exchange import Exchange
from switchboard.proxy.lane import Lane
from switchboard.proxy.relay import relay
from switchboard.proxy.upstream import Upstreams

EXCHANGE = "switchboard"  # the key in `flow.metadata` of a forwarded request's Exchange
_TEXT = {"content-type": "text/plain; charset=utf-8"}
_NO_SECRET = Reply(403, _TEXT, b"Switchboard: the request lacks this proxy's secret header.\n")
_NO_LANE = Reply(404, _TEXT, b"Switchboard: unknown address. Use the base URL that `switchboard proxy` prints.\n")
_NO_WEBSOCKET = Reply(426, _TEXT, b"Switchboard: use HTTP.\n")  # the one status on which Codex falls back at once


class Switchboard:
    def __init__(self, token: str, lanes: Mapping[str, Lane], env: Mapping[str, str]) -> None:
        self._token = token.encode()
        self._lanes = lanes
        self._upstreams = Upstreams(env)
        self._refusal = as_response(_NO_SECRET)  # made once, since it stands in for every request's own response

    def running(self) -> None:
        for lane in self._lanes.values():
            lane.warm()

    async def done(self) -> None:
        await asyncio.gather(*(lane.close() for lane in self._lanes.values()))

    def http_connect(self, flow: http.HTTPFlow) -> None:
        flow.response = as_response(_NO_LANE)

    def http_connect_upstream(self, flow: http.HTTPFlow) -> None:
        self._upstreams.authorize_tunnel(flow)

    async def requestheaders(self, flow: http.HTTPFlow) -> None:
        """A stranger's body is never read."""
        if not self._has_secret(flow) and flow.request.method not in ("GET", "HEAD"):
            await answer_and_close(flow, _NO_SECRET)

    async def request(self, flow: http.HTTPFlow) -> None:
        # mitmproxy forwards the request as it is when a hook raises, unless there is a response by then.
        flow.response = self._refusal
        if not self._has_secret(flow):
            flow.response = as_response(_NO_SECRET)
            return
        lane = self._lane(flow)
        if lane is None or "upgrade" in flow.request.headers:
            flow.response = as_response(_NO_WEBSOCKET if lane else _NO_LANE)
            return
        try:
            reply = await self._handle(flow, lane)
        except SwitchboardError as error:
            reply = lane.error(str(error))
        except Exception as error:
            reply = lane.error(f"An internal error ({type(error).__name__}) stopped this request. Send it again.")
        flow.response = as_response(reply) if reply else None

    def responseheaders(self, flow: http.HTTPFlow) -> None:
        exchange: Exchange | None = flow.metadata.get(EXCHANGE)
        response = flow.response
        if exchange and response and response.status_code == 200 and flow.request.method != "HEAD":
            lane = self._lanes[exchange.turn.tool]
            relay(response, lambda: lane.accepted(exchange, response.headers), flow.kill)

    async def response(self, flow: http.HTTPFlow) -> None:
        exchange: Exchange | None = flow.metadata.get(EXCHANGE)
        response = flow.response
        if not (exchange and response):
            return
        lane = self._lanes[exchange.turn.tool]
        if exchange.reader:
            lane.finished(exchange)
        elif response.status_code >= 400:
            original = Reply(response.status_code, response.headers, response.get_content(strict=False) or b"")
            if replacement := await lane.refused(exchange, original):
                flow.response = as_response(replacement)

    async def error(self, flow: http.HTTPFlow) -> None:
        exchange: Exchange | None = flow.metadata.get(EXCHANGE)
        lane = self._lanes[exchange.turn.tool] if exchange else self._lane(flow)
        cause = flow.error.msg if flow.error else ""
        if lane and exchange and exchange.reader:
            exchange.reader.finish()
            lane.finished(exchange)
        elif lane and exchange and not (flow.response and flow.response.stream):
            await answer_and_close(flow, _unreachable(lane, flow.request.host, cause))
        elif lane and "body_size_limit" in cause:
            await answer_and_close(flow, lane.error(str(bodies.too_large())))

    def _has_secret(self, flow: http.HTTPFlow) -> bool:
        offered = flow.request.headers.get(TOKEN_HEADER, "")
        return hmac.compare_digest(offered.encode(errors="replace"), self._token)

    def _lane(self, flow: http.HTTPFlow) -> Lane | None:
        return self._lanes.get(flow.request.path[1:].partition("/")[0])

    async def _handle(self, flow: http.HTTPFlow, lane: Lane) -> Reply | None:
        """Our own reply, or None once the flow is ready to be forwarded."""
        headers = flow.request.headers
        address, _, query = flow.request.path.partition("?")
        path = "/" + address[1:].partition("/")[2]
        encoding = headers.get("content-encoding", "").strip().lower()
        content = bodies.decompress_request(flow.request.raw_content or b"", encoding)
        if path in (HOOK_PATH, STATUS_PATH):
            return await _local_call(lane, path, load(content))
        body = Body(content) if content[:256].lstrip().startswith(b"{") else None
        exchange = await lane.route(Request(flow.request.method, path, headers, body))
        if body and body.changed:
            flow.request.raw_content = content = bodies.compress_request(body.encode(), encoding)
            headers.pop("transfer-encoding", None)
            headers["content-length"] = str(len(content))
        del headers[TOKEN_HEADER]
        headers["accept-encoding"] = "identity"
        self._upstreams.aim(flow, exchange.url, query)
        flow.metadata[EXCHANGE] = exchange
        return None


async def _local_call(lane: Lane, path: str, payload: object) -> Reply:
    if not isinstance(payload, dict):
        raise SwitchboardError("bad_request", "A hook's input must be a JSON object.")
    if path == STATUS_PATH:
        return Reply(200, _TEXT, (await lane.status(payload)).encode())
    lane.hook(payload)
    return Reply(200, _TEXT, b"")  # whatever a hook prints is added to the conversation


def _unreachable(lane: Lane, host: str, cause: str) -> Reply:
    if "certificate verify failed" in cause.lower():
        return lane.error(
            f"The certificate of {host} is not trusted ({cause}). If your network has its own certificate "
            "authority, name its PEM file in SSL_CERT_FILE or NODE_EXTRA_CA_CERTS."
        )
    return lane.error(f"The connection to {host} failed: {cause}", retry=True)
