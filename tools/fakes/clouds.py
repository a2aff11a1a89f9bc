"""Scripted Amazon Bedrock and Google Vertex AI: the fake Anthropic, behind each cloud's addresses and envelopes."""

import base64
import json
import re
import struct
import zlib
from urllib.parse import unquote

from tools.fakes.anthropic import FakeAnthropic
from tools.fakes.exchange import Exchange, Headers, Json, Request

NO_METADATA = {"AWS_EC2_METADATA_DISABLED": "true", "METADATA_SERVER_DETECTION": "none"}


class _Cloud(FakeAnthropic):
    """A request's `path` is the cloud's. Its `body` gains the `model` and `stream` that the path stands for."""

    address: re.Pattern[str]  # with the groups `model` and `stream`

    def __init__(self, *, port: int = 0):
        super().__init__(port=port)
        self.lacking: list[str] = []
        """Models that this account has not been granted."""

    @property
    def inferences(self) -> list[Request]:
        return [request for request in self.requests if self.address.search(request.path) and "model" in request.body]

    def respond(self, exchange: Exchange) -> None:
        request = exchange.request
        if (found := self.address.search(request.path)) is None:
            return self.other(exchange)
        betas = [*request.body.pop("anthropic_beta", ()), *filter(None, [request.headers.get("anthropic-beta")])]
        del request.body["anthropic_version"]
        request.body |= {"model": self.model_named(unquote(found["model"])), "stream": bool(found["stream"])}
        if request.body["model"] in self.lacking:
            return self.deny(exchange)
        request.headers["anthropic-beta"] = ",".join(betas)
        return self.answer_messages(self.wrapped(exchange))

    def model_named(self, name: str) -> str:
        raise NotImplementedError

    def deny(self, exchange: Exchange) -> None:
        raise NotImplementedError

    def wrapped(self, exchange: Exchange) -> Exchange:
        return exchange

    def other(self, exchange: Exchange) -> None:
        exchange.json(404, {"message": "Not found"})


class FakeBedrock(_Cloud):
    address = re.compile(r"/model/(?P<model>[^/]+)/invoke(?P<stream>-with-response-stream)?$")

    @property
    def variables(self) -> dict[str, str]:
        """What points Claude Code here, with no credential and no lookup of one."""
        return {
            "CLAUDE_CODE_USE_BEDROCK": "1",
            "CLAUDE_CODE_SKIP_BEDROCK_AUTH": "1",
            "ANTHROPIC_BEDROCK_BASE_URL": self.url,
            "AWS_REGION": "us-east-1",
            **NO_METADATA,
        }

    def model_named(self, name: str) -> str:
        """Anthropic's own id is no id here, and so matches no model."""
        found = re.fullmatch(r"(?:\w+\.)?anthropic\.(.+?)(?:-v\d+(?::\d+)?)?", name)
        return found[1] if found else f"unprefixed {name}"

    def deny(self, exchange: Exchange) -> None:
        message = "You don't have access to the model with the specified model ID."
        exchange.json(403, {"message": message}, {"x-amzn-errortype": "AccessDeniedException"})

    def wrapped(self, exchange: Exchange) -> Exchange:
        return _EventStream(exchange)

    def other(self, exchange: Exchange) -> None:
        if exchange.request.endpoint.endswith("/inference-profiles"):
            return exchange.json(200, {"inferenceProfileSummaries": []})
        return super().other(exchange)


class FakeVertex(_Cloud):
    address = re.compile(r"/publishers/anthropic/models/(?P<model>[^/:]+):(?:(?P<stream>streamRaw)|raw)Predict")

    @property
    def variables(self) -> dict[str, str]:
        """What points Claude Code here, with no credential and no lookup of one."""
        return {
            "CLAUDE_CODE_USE_VERTEX": "1",
            "CLAUDE_CODE_SKIP_VERTEX_AUTH": "1",
            "ANTHROPIC_VERTEX_BASE_URL": f"{self.url}/v1",
            "ANTHROPIC_VERTEX_PROJECT_ID": "dummy-project",
            "CLOUD_ML_REGION": "global",
            **NO_METADATA,
        }

    def model_named(self, name: str) -> str:
        return name.replace("@", "-")

    def deny(self, exchange: Exchange) -> None:
        message = "Publisher Model was not found or your project does not have access to it."
        exchange.json(404, {"error": {"code": 404, "message": message, "status": "NOT_FOUND"}})


class _EventStream(Exchange):
    """Sends each event in AWS's binary framing, in place of a server-sent event."""

    def __init__(self, exchange: Exchange):
        self.__dict__ = exchange.__dict__  # so that the server sees when the reply has finished

    def start(self, status: int = 200, headers: Headers | None = None) -> None:
        super().start(status, {"content-type": "application/vnd.amazon.eventstream"})

    def event(self, event: Json) -> None:
        fields = {b":event-type": b"chunk", b":content-type": b"application/json", b":message-type": b"event"}
        head = b"".join(
            struct.pack(f">B{len(name)}sBH", len(name), name, 7, len(value)) + value for name, value in fields.items()
        )
        payload = json.dumps({"bytes": base64.b64encode(json.dumps(event).encode()).decode()}).encode()
        prelude = struct.pack(">II", 16 + len(head) + len(payload), len(head))
        frame = prelude + struct.pack(">I", zlib.crc32(prelude)) + head + payload
        self.chunk(frame + struct.pack(">I", zlib.crc32(frame)))
