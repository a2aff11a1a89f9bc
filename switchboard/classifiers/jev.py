"""Asks Jev through the System One API, directly or through a gateway."""

import asyncio
import json
import re
import ssl
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from switchboard.classifiers.masking import mask
from switchboard.core.answers import Answer, Answers, Failure
from switchboard.core.connection import Connection
from switchboard.core.network import extra_ca_files, is_loopback, proxy_for
from switchboard.core.questions import Questions
from switchboard.core.terms import FOLLOW_UP_KINDS, REASONING, TASK_TYPES, TIERS

if TYPE_CHECKING:
    import httpx2

MAX_REPLY_BYTES = 256 * 1024
_ROUNDING = 0.005  # Jev gives two decimals, so each probability may be off by this much
_MALFORMED = Failure("malformed", "the classifier's reply was malformed")
_BAD_PROXY = Failure("proxy", "the proxy for the classifier is not an HTTP or HTTPS URL (check HTTPS_PROXY)")
_BY_STATUS = {
    400: ("http-error", "the classifier refused the request; check the model's name"),
    401: ("unauthorized", "the classifier rejected the key"),
    402: ("no-credit", "the classifier account has no credit"),
    403: ("forbidden", "the classifier refused the key or the request"),
    404: ("http-error", "the classifier was not found; check its URL and model"),
    413: ("http-error", "the task was too large for the classifier"),
    429: ("rate-limited", "the classifier's rate limit was reached"),
    529: ("overloaded", "the classifier is overloaded"),
}


class Jev:
    def __init__(
        self,
        connection: Connection,
        env: Mapping[str, str],
        *,
        redact: bool = True,
        max_chars: int | None = None,
        transport: "Callable[[httpx2.AsyncBaseTransport], httpx2.AsyncBaseTransport]" = lambda network: network,
    ) -> None:
        """`transport` is given the way to the network, and may wrap or replace it."""
        self._redact = redact
        self._max_chars = max_chars
        self._transport = transport
        self._connection = connection
        self._env = env
        self._client: httpx2.AsyncClient | None = None
        self._loading = threading.Lock()
        self.url = f"{connection.base_url}/v1/systemone"

    def request_body(self, task: str, questions: Questions) -> dict[str, Any]:
        """Build the request. Masking comes before the cut, which could part a secret from what marks it as one."""
        text = task.encode(errors="replace").decode()  # a lone surrogate would fail the whole request
        text = (mask(text) if self._redact else text)[: self._max_chars]
        return {"model": self._connection.model, "state": {"task": text}, "questions": questions.as_json()}

    def warm(self) -> None:
        self._connect()

    async def classify(self, task: str, questions: Questions) -> Answers | Failure:
        if not self._connection.key:
            return Failure("no-key", f"no key is set for the {self._connection.provider} classifier")
        reply = await self._post(await asyncio.to_thread(self.request_body, task, questions))
        return reply if isinstance(reply, Failure) else parse_reply(reply, questions, self._connection)

    async def close(self) -> None:
        if self._client:
            await self._client.aclose()

    def _connect(self) -> "httpx2.AsyncClient | None":
        """Make the HTTP client.

        None if the user's proxy setting is unusable. Going round the proxy is not ours to choose.
        """
        import httpx2

        direct = is_loopback(urlsplit(self.url).hostname or "")
        # A SOCKS proxy raises ImportError: it needs a package that we do not install.
        with self._loading, suppress(ValueError, ImportError, httpx2.InvalidURL):
            self._client = self._client or httpx2.AsyncClient(
                transport=self._transport(
                    httpx2.AsyncHTTPTransport(self._trust(), proxy=None if direct else proxy_for(self.url, self._env))
                ),
                trust_env=False,
                timeout=None,
                headers={"authorization": f"Bearer {self._connection.key}", "accept-encoding": "identity"},
            )
        return self._client

    def _trust(self) -> ssl.SSLContext:
        """The system's authorities, the usual public ones, and the user's own."""
        import certifi
        import truststore

        context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        if self.url.startswith("https:"):
            for path in (certifi.where(), *extra_ca_files(self._env)):
                with suppress(OSError):
                    context.load_verify_locations(path)
        return context

    async def _post(self, body: dict[str, Any]) -> bytes | Failure:
        client = self._client or await asyncio.to_thread(self._connect)
        if client is None:
            return _BAD_PROXY
        import httpx2

        try:
            async with client.stream("POST", self.url, json=body) as response:
                if response.status_code != 200:
                    return _refusal(response.status_code)
                # We asked for no compression, and a small compressed reply could inflate to any size.
                if response.headers.get("content-encoding", "identity").lower() != "identity":
                    return _MALFORMED
                reply = b""
                async for chunk in response.aiter_bytes():
                    reply += chunk
                    if len(reply) > MAX_REPLY_BYTES:
                        return Failure("oversized", "the classifier's reply was too large")
                return reply
        except httpx2.ProxyError:
            return Failure("proxy", "the proxy refused the connection to the classifier (check HTTPS_PROXY)")
        except httpx2.HTTPError as error:
            if "certificate" in str(error).lower():
                return Failure("certificate", "the classifier's certificate is not trusted (set SSL_CERT_FILE)")
            return Failure("unreachable", "the connection to the classifier failed")


def parse_reply(reply: bytes, questions: Questions, connection: Connection) -> Answers | Failure:
    """Read Jev's reply. Each answer stands or falls by itself, and only the tier and the context are needed."""
    try:
        document = json.loads(reply)
    except (ValueError, RecursionError):
        return _MALFORMED
    answers = document.get("answers") if isinstance(document, dict) else None
    if not isinstance(answers, dict):
        return _MALFORMED
    tier = _answer(answers.get("complexity"), TIERS)
    context: Answer[str] | None = _answer(answers.get("sufficientContext"), ("true", "false"))
    if tier is None or context is None:
        return _MALFORMED
    efforts = {question.model: _answer(answers.get(question.key), REASONING) for question in questions.efforts}
    served = document.get("model")
    # A gateway that only echoes the alias has not said which version answered.
    versioned = isinstance(served, str) and re.fullmatch(r"(?=.*\d)[\w./:@-]{1,128}", served, re.ASCII)
    return Answers(
        tier=tier,
        context=context,
        task_type=_answer(answers.get("taskType"), TASK_TYPES),
        efforts={model: answer for model, answer in efforts.items() if answer},
        provider=connection.provider,
        requested_model=connection.model,
        resolved_model=served if versioned else None,
        follow_up=_answer(answers.get("followUpKind"), FOLLOW_UP_KINDS) if questions.follow_up else None,
    )


def _refusal(status: int) -> Failure:
    other = (
        ("redirect", "the classifier redirected") if 300 <= status < 400 else ("http-error", "the classifier failed")
    )
    cause, detail = _BY_STATUS.get(status, other)
    return Failure(cause, f"{detail} (HTTP {status})")


def _is_fraction(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= 1


def _answer[Label: str](raw: Any, labels: tuple[Label, ...]) -> Answer[Label] | None:
    if not isinstance(raw, dict) or raw.get("choice") not in labels or not _is_fraction(raw.get("confidence")):
        return None
    given: Any = raw.get("probabilities")
    whole = (
        isinstance(given, dict)
        and all(_is_fraction(given.get(label)) for label in labels)
        and abs(sum(given[label] for label in labels) - 1) <= _ROUNDING * len(labels) + 1e-9
    )
    probabilities: dict[str, float] | None = {label: float(given[label]) for label in labels} if whole else None
    return Answer(raw["choice"], float(raw["confidence"]), probabilities)
