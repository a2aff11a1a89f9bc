"""What the two provider fakes share."""

import json
import ssl
import uuid
from collections.abc import Iterable
from typing import Any, NamedTuple

from tools.fakes.exchange import Json, Request
from tools.fakes.prompt_cache import PromptCache
from tools.fakes.script import Script
from tools.fakes.server import FakeServer


class RejectedError(Exception):
    """A request that the real API refuses."""

    def __init__(self, message: str, status: int = 400, code: str | None = None):
        super().__init__(message)
        self.status = status
        self.code = code


class Losses(NamedTuple):
    """What went wrong in some requests. A routed session may have no more of each than the plain CLI's."""

    rejections: int = 0
    lost_thinking: int = 0
    cache_misses: int = 0

    @classmethod
    def of(cls, requests: Iterable[Request]) -> "Losses":
        each = [(bool(one.rejection), one.lost_thinking, bool(one.missed_tokens)) for one in requests]
        return cls(*map(sum, zip(*each, strict=True)))

    def within(self, other: "Losses") -> bool:
        return all(ours <= theirs for ours, theirs in zip(self, other, strict=True))


class FakeProvider(FakeServer):
    inference_path: str

    def __init__(self, *, port: int = 0, tls: ssl.SSLContext | None = None):
        super().__init__(port=port, tls=tls)
        self.refused_models: list[str] = []
        """Models that exist, but that the account's plan does not cover."""
        self.limited_after: int | None = None
        """The number of turns that are served before the account reaches its usage limit."""
        self.cache = PromptCache()
        self._failed: set[tuple[str, str]] = set()

    @property
    def inferences(self) -> list[Request]:
        return [
            request
            for request in self.requests
            if request.endpoint.endswith(self.inference_path) and isinstance(request.body, dict)
        ]

    @property
    def turns(self) -> list[Request]:
        """Inference requests other than titles, probes, compaction and the like."""
        return [request for request in self.inferences if not self.is_side_request(request)]

    def is_side_request(self, request: Request) -> bool:
        raise NotImplementedError

    def fails_once(self, script: Script, marker: str) -> bool:
        with self._lock:
            if marker not in script or (marker, script.prompt) in self._failed:
                return False
            self._failed.add((marker, script.prompt))
            return True

    def is_limited(self, script: Script) -> bool:
        return "limit" in script or (self.limited_after is not None and len(self.turns) > self.limited_after)

    def scripted_status(self, script: Script) -> tuple[int, str] | None:
        """The HTTP status and error code that the script wants this request to fail with."""
        marker = "once" if self.fails_once(script, "once") else "status"
        if marker not in script:
            return None
        status, _, code = script.get(marker, "500").partition(":")
        return int(status), code


def new_id(prefix: str) -> str:
    return f"{prefix}_{uuid.uuid4().hex}"


def estimate_tokens(value: Any) -> int:
    return _text_length(value) // 4


def _text_length(value: Any) -> int:
    if isinstance(value, dict):
        # An image costs what its pixels do, however long its base64 is.
        return sum(_text_length(v) for k, v in value.items() if k not in ("data", "image_url"))
    if isinstance(value, list):
        return sum(map(_text_length, value))
    return len(value) if isinstance(value, str) else 0


def reply_text(script: Script, output_format: Json | None) -> str:
    """The script's reply. Unless it says otherwise, a requested JSON schema is satisfied."""
    if output_format and "schema" in output_format and "say" not in script:
        return json.dumps(_example(output_format["schema"], "text"))
    return script.text


def _example(schema: Json, name: str) -> Any:
    if "enum" in schema:
        return schema["enum"][0]
    if "properties" in schema:
        return {key: _example(value, key) for key, value in schema["properties"].items()}
    examples = {"string": f"Scripted {name}", "array": [], "boolean": False, "object": {}}
    return {**examples, "integer": 0, "number": 0}.get(str(schema.get("type")))
