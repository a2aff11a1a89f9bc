"""The mitmproxy addon. It translates between flows and pipelines, and forwards nothing unless routing succeeded."""

import asyncio
import hmac
import time
from collections.abc import Mapping
from functools import partial

from mitmproxy import connection, http, tls

from switchboard.agents import AGENTS
from switchboard.agents.body import Body, load
from switchboard.agents.launching import HOOK_PATH, STATUS_PATH, TOKEN_HEADER
from switchboard.agents.wire import Reply, Request
from switchboard.errors import SwitchboardError
from switchboard.proxy import bodies
from switchboard.proxy.early_reply import answer_and_close, as_response
from switchboard.proxy.exchange import Exchange, Pipeline
from switchboard.proxy.streaming import stream
from switchboard.proxy.upstream import Upstream
from switchboard.store.log import SEE_LOG, Log, Value

EXCHANGE = "switchboard"  # the key in `flow.metadata` of a forwarded request's Exchange
_TOOL = "switchboard-tool"
_TEXT = {"content-type": "text/plain; charset=utf-8"}
_NO_SECRET = Reply(403, _TEXT, b"Switchboard: the request lacks this proxy's secret header.\n")
_NO_PIPELINE = Reply(404, _TEXT, b"Switchboard: unknown address. Use the base URL that `switchboard proxy` prints.\n")
_NO_WEBSOCKET = Reply(426, _TEXT, b"Switchboard: use HTTP.\n")  # the one status on which Codex falls back at once
_FAILURES = {
    "certificate": "certificate verify failed",
    "tls": "tls",
    "corporate-proxy": "upstream proxy",
    "client-left": "client disconnected",
    "refused": "connect call failed",
}


class Switchboard:
    def __init__(
        self, token: str, pipelines: Mapping[str, Pipeline], env: Mapping[str, str], log: Log | None = None
    ) -> None:
        self._token = token.encode()
        self._pipelines = pipelines
        self._log = log
        self._upstreams = {tool: Upstream(env, AGENTS[tool].network(env), log) for tool in pipelines}
        self._forwarded: dict[str, http.HTTPFlow] = {}  # those under way, by the id of the client's connection
        self._tasks: set[asyncio.Task[None]] = set()
        self._refusal = as_response(_NO_SECRET)  # made once, since it stands in for every request's own response

    def running(self) -> None:
        for pipeline in self._pipelines.values():
            pipeline.warm()

    async def done(self) -> None:
        await asyncio.gather(*(pipeline.close() for pipeline in self._pipelines.values()))

    def http_connect(self, flow: http.HTTPFlow) -> None:
        flow.response = as_response(_NO_PIPELINE)

    def http_connect_upstream(self, flow: http.HTTPFlow) -> None:
        self._upstream(flow.client_conn).authorize_tunnel(flow)

    async def tls_start_server(self, data: tls.TlsData) -> None:
        client = data.context.client
        await self._upstream(client).trust.start(data, partial(self._alerted, client))

    def client_disconnected(self, client: connection.Client) -> None:
        self._forwarded.pop(client.id, None)

    async def requestheaders(self, flow: http.HTTPFlow) -> None:
        """Refuse a request without the launch's secret before its body is read."""
        if not self._has_secret(flow) and flow.request.method not in ("GET", "HEAD"):
            await answer_and_close(flow, _NO_SECRET)

    async def request(self, flow: http.HTTPFlow) -> None:
        # mitmproxy forwards the request as it is when a hook raises, unless there is a response by then.
        flow.response = self._refusal
        if not self._has_secret(flow):
            flow.response = as_response(_NO_SECRET)
            return
        pipeline = self._pipeline(flow)
        if pipeline is None or "upgrade" in flow.request.headers:
            flow.response = as_response(_NO_WEBSOCKET if pipeline else _NO_PIPELINE)
            return
        try:
            reply = await self._handle(flow, pipeline)
        except SwitchboardError as error:
            self._note("not-forwarded", flow, code=error.code)
            reply = pipeline.error(str(error))
        except Exception as error:
            self._fault("routing", error)
            fault = type(error).__name__
            reply = pipeline.error(f"An internal error ({fault}) stopped this request. Send it again. {SEE_LOG}")
        flow.response = as_response(reply) if reply else None

    def responseheaders(self, flow: http.HTTPFlow) -> None:
        exchange: Exchange | None = flow.metadata.get(EXCHANGE)
        response = flow.response
        if exchange and response and response.status_code == 200 and flow.request.method != "HEAD":
            pipeline = self._pipelines[exchange.turn.tool]
            stream(
                response,
                lambda: pipeline.accepted(exchange, response.headers),
                flow.kill,
                partial(self._fault, "reading"),
            )

    async def response(self, flow: http.HTTPFlow) -> None:
        exchange: Exchange | None = flow.metadata.get(EXCHANGE)
        response = flow.response
        if not (exchange and response):
            return
        pipeline = self._pipelines[exchange.turn.tool]
        self._ended(flow, exchange)
        if exchange.reader:
            pipeline.finished(exchange)
        elif response.status_code >= 400:
            original = Reply(response.status_code, response.headers, response.get_content(strict=False) or b"")
            if replacement := await pipeline.refused(exchange, original):
                flow.response = as_response(replacement)

    async def error(self, flow: http.HTTPFlow) -> None:
        exchange: Exchange | None = flow.metadata.get(EXCHANGE)
        pipeline = self._pipeline(flow)
        cause = flow.error.msg if flow.error else ""
        if exchange:
            self._ended(flow, exchange, _failure(cause))
        if pipeline and exchange and exchange.reader:
            exchange.reader.finish()
            pipeline.finished(exchange)
        elif pipeline and exchange and not (flow.response and flow.response.stream):
            await answer_and_close(flow, _unreachable(pipeline, flow.request.host, cause))
        elif pipeline and "body_size_limit" in cause:
            await answer_and_close(flow, pipeline.error(str(bodies.too_large())))

    def _upstream(self, client: connection.Client) -> Upstream:
        return self._upstreams[self._forwarded[client.id].metadata[_TOOL]]

    def _alerted(self, client: connection.Client) -> None:
        """Fail a request whose TLS session the provider has ended.

        mitmproxy 12 overlooks a fatal TLS alert after the handshake, and would wait for the reply for ever.
        """
        if (flow := self._forwarded.get(client.id)) and (pipeline := self._pipeline(flow)):
            cause = "it ended the TLS session, as a server does that wants another client certificate"
            reply = None if flow.response else _unreachable(pipeline, flow.request.host, cause)
            task = asyncio.ensure_future(answer_and_close(flow, reply))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def _ended(self, flow: http.HTTPFlow, exchange: Exchange, failure: str | None = None) -> None:
        self._forwarded.pop(flow.client_conn.id, None)
        flow.request.raw_content = b""  # a flow is in a reference cycle, and would keep it until a full collection
        self._note(
            "upstream",
            flow,
            kind=exchange.turn.kind.value,
            model=exchange.target.model.id if exchange.target else None,
            status=flow.response.status_code if flow.response else None,
            failure=failure,
            ms=round((time.time() - flow.request.timestamp_start) * 1000),
        )

    def _note(self, event: str, flow: http.HTTPFlow, **fields: Value) -> None:
        if self._log:
            self._log.write(event, tool=flow.metadata.get(_TOOL), **fields)

    def _fault(self, during: str, error: Exception) -> None:
        if self._log:
            self._log.exception(during, error)

    def _has_secret(self, flow: http.HTTPFlow) -> bool:
        offered = flow.request.headers.get(TOKEN_HEADER, "")
        return hmac.compare_digest(offered.encode(errors="replace"), self._token)

    def _pipeline(self, flow: http.HTTPFlow) -> Pipeline | None:
        """The path's first part names the tool, until the path becomes the provider's."""
        return self._pipelines.get(flow.metadata.setdefault(_TOOL, flow.request.path[1:].partition("/")[0]))

    async def _handle(self, flow: http.HTTPFlow, pipeline: Pipeline) -> Reply | None:
        """Route one request. Gives our own reply, or None once the flow is ready to be forwarded."""
        headers = flow.request.headers
        address, _, query = flow.request.path.partition("?")
        path = "/" + address[1:].partition("/")[2]
        encoding = headers.get("content-encoding", "").strip().lower()
        content = bodies.decompress_request(flow.request.raw_content or b"", encoding)
        if path in (HOOK_PATH, STATUS_PATH):
            return await _local_call(pipeline, path, load(content))
        body = Body(content) if content[:256].lstrip().startswith(b"{") else None
        exchange = await pipeline.route(Request(flow.request.method, path, headers, body))
        if body and body.changed:
            flow.request.raw_content = content = bodies.compress_request(body.encode(), encoding)
            headers.pop("transfer-encoding", None)
            headers["content-length"] = str(len(content))
        del headers[TOKEN_HEADER]
        headers["accept-encoding"] = "identity"
        self._upstreams[exchange.turn.tool].aim(flow, exchange.url, query)
        self._forwarded[flow.client_conn.id] = flow
        flow.metadata[EXCHANGE] = exchange
        return None


async def _local_call(pipeline: Pipeline, path: str, payload: object) -> Reply:
    if not isinstance(payload, dict):
        raise SwitchboardError("bad_request", "A hook's input must be a JSON object.")
    if path == STATUS_PATH:
        return Reply(200, _TEXT, (await pipeline.status(payload)).encode())
    if answer := pipeline.hook(payload):
        return Reply(200, {"content-type": "application/json"}, (await answer).encode())
    return Reply(200, _TEXT, b"")  # whatever a hook prints is added to the conversation


def _failure(cause: str) -> str:
    """A word for the log. The cause itself can quote what a server sent."""
    return next((word for word, sign in _FAILURES.items() if sign in cause.lower()), "connection")


def _unreachable(pipeline: Pipeline, host: str, cause: str) -> Reply:
    if _failure(cause) == "certificate":
        return pipeline.error(
            f"The certificate of {host} is not trusted ({cause}). If your network has its own certificate "
            "authority, name its PEM file in SSL_CERT_FILE or NODE_EXTRA_CA_CERTS."
        )
    return pipeline.error(f"The connection to {host} failed: {cause.rstrip('.')}. {SEE_LOG}", retry=True)
