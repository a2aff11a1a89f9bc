"""A scripted Jev. Markers in `state.task` override the fake's default answer.

The answer:
    @tier:complex   @confidence:0.5   @effort:high   @effort-confidence:0.5   @vague
    @kind:correction    for a follow-up; also `continue`
A failure:
    @jev:FAULT      any HTTP status, 403-html, malformed, hang, trickle, redirect or huge
"""

import json
import ssl
from dataclasses import dataclass, replace

from tools.fakes.exchange import Exchange, Json
from tools.fakes.provider import estimate_tokens, new_id
from tools.fakes.script import Script
from tools.fakes.server import FakeServer

_REDIRECTED = "/redirected/v1/systemone"
_HUGE_BYTES = 16 * 2**20
_ERROR_TYPES = {401: "authentication_error", 402: "insufficient_credit", 429: "rate_limit_error"}


@dataclass(frozen=True)
class JevAnswer:
    tier: str = "standard"
    confidence: float = 0.95
    effort: str = "medium"
    effort_confidence: float = 0.95
    sufficient_context: bool = True
    task_type: str | None = None
    """None picks the first option offered."""
    follow_up_kind: str = "task"
    fault: str | None = None


class FakeJev(FakeServer):
    follow_up_delay: float = 0

    def __init__(self, *, port: int = 0, tls: ssl.SSLContext | None = None, delay: float = 0):
        super().__init__(port=port, tls=tls)
        self.delay = delay
        self.default = JevAnswer()

    @property
    def tasks(self) -> list[str]:
        return [_task(request.body) for request in self.requests if request.method == "POST"]

    def respond(self, exchange: Exchange) -> None:
        request = exchange.request
        if request.endpoint.endswith("/v1/models"):
            return exchange.json(200, {"models": [{"name": "jev-latest"}]})
        if not request.endpoint.endswith("/v1/systemone"):
            return super().respond(exchange)
        if problem := _schema_problem(request.body):
            request.rejection = problem
            detail = {"loc": ["body"], "msg": problem, "type": "value_error"}
            return exchange.json(422, {"detail": [detail]})
        answer = self._answer(Script.parse(_task(request.body)))
        reply = _reply(request.body, answer)
        exchange.pause(self.delay)
        if "followUpKind" in reply["answers"]:
            exchange.pause(self.follow_up_delay)
        # A client that follows the redirect gets a good answer, which gives it away.
        if answer.fault and request.endpoint != _REDIRECTED:
            return self._misbehave(exchange, answer.fault, reply)
        return exchange.json(200, reply, {"x-typesafe-request-id": new_id("req")})

    def _answer(self, script: Script) -> JevAnswer:
        usual = self.default
        return replace(
            usual,
            tier=script.get("tier", usual.tier),
            confidence=float(script.get("confidence") or usual.confidence),
            effort=script.get("effort", usual.effort),
            effort_confidence=float(script.get("effort-confidence") or usual.effort_confidence),
            sufficient_context=usual.sufficient_context and "vague" not in script,
            follow_up_kind=script.get("kind", usual.follow_up_kind),
            fault=script.get("jev") or usual.fault,
        )

    def _misbehave(self, exchange: Exchange, fault: str, reply: Json) -> None:
        match fault:
            case "403-html":
                page = b"<!DOCTYPE html><html><body><h1>Request blocked</h1></body></html>"
                exchange.send(403, page, {"content-type": "text/html"})
            case "malformed":
                exchange.send(200, b'{"answers": {"compl', {"content-type": "application/json"})
            case "hang":
                exchange.stall()
            case "trickle":
                # Each byte beats any read timeout; only an overall deadline ends the wait.
                exchange.start(200, {"content-type": "application/json"})
                for byte in json.dumps(reply).encode():
                    exchange.chunk(bytes([byte]))
                    exchange.pause(0.05)
                exchange.end()
            case "redirect":
                exchange.send(307, headers={"location": self.url + _REDIRECTED})
            case "huge":
                exchange.json(200, {**reply, "padding": "x" * _HUGE_BYTES})
            case _:
                status = int(fault)
                kind = _ERROR_TYPES.get(status, "api_error")
                detail = {"error_type": kind, "message": "Scripted failure."}
                headers = {"retry-after": 1} if status == 429 else {}
                exchange.json(status, {"detail": detail}, headers)


def _task(body: object) -> str:
    state = body.get("state") if isinstance(body, dict) else None
    return str(state.get("task", "") if isinstance(state, dict) else state or "")


def _schema_problem(body: object) -> str | None:
    if not isinstance(body, dict) or "state" not in body or not body.get("questions"):
        return "A request needs a state and at least one question."
    for key, question in body["questions"].items():
        if question.get("type") != "choice" or not question.get("criteria"):
            return f"{key} must be a choice with at least one option."
    return None


def _reply(body: Json, answer: JevAnswer) -> Json:
    answers = {}
    for key, question in body["questions"].items():
        options = list(question["criteria"])
        if key == "complexity":
            choice, confidence = answer.tier, answer.confidence
        elif key.startswith("effort_"):
            choice, confidence = answer.effort, answer.effort_confidence
        elif key == "followUpKind":
            choice, confidence = answer.follow_up_kind, 0.95
        elif key == "sufficientContext":
            choice, confidence = json.dumps(answer.sufficient_context), 0.95
        else:
            choice, confidence = answer.task_type or options[0], 0.95
        answers[key] = _choice(options, choice, confidence)
    usage = {"input_tokens": 300 + estimate_tokens(body), "output_tokens": 8 * len(answers)}
    return {"model": "jev-1.13.0", "usage": usage, "answers": answers}


def _choice(options: list[str], choice: str, confidence: float) -> Json:
    # Jev's confidence is (n * top - 1) / (n - 1), so each other option gets this much.
    rest = (1 - confidence) / len(options)
    return {
        "type": "choice",
        "choice": choice,
        "confidence": confidence,
        "probabilities": {o: round(rest + confidence * (o == choice), 2) for o in options},
    }
