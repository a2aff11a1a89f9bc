"""A strict, scripted Anthropic Messages API. The markers are listed in `script.py`."""

import json
import re
import ssl
import time
from collections.abc import Iterator
from dataclasses import replace

from tools.fakes import anthropic_rules as rules
from tools.fakes import anthropic_thinking as thinking
from tools.fakes.anthropic_cache import CacheUse, use_cache
from tools.fakes.exchange import Exchange, Headers, Json, Request
from tools.fakes.provider import FakeProvider, RejectedError, new_id, reply_text
from tools.fakes.script import Script

_ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    529: "overloaded_error",
}
_REMINDER = re.compile(r"<system-reminder>.*?</system-reminder>", re.DOTALL)
# Without hint headers, only its opening words mark a compaction request.
_COMPACTION_PROMPT = "CRITICAL: Respond with TEXT ONLY"


class FakeAnthropic(FakeProvider):
    inference_path = "/v1/messages"

    def __init__(
        self,
        *,
        port: int = 0,
        tls: ssl.SSLContext | None = None,
        sonnet_5_system_messages: bool = True,
    ):
        super().__init__(port=port, tls=tls)
        self.models = dict(rules.MODELS)
        self.sonnet_5_system_messages = sonnet_5_system_messages
        """Claude Code sends them to Sonnet 5, while the API's documentation rules them out."""

    def is_side_request(self, request: Request) -> bool:
        if kind := request.headers.get("x-claude-code-request-class"):
            return kind in ("auxiliary", "compaction")
        body = request.body
        if _newest_prompt(body.get("messages") or [])[0].prompt.startswith(_COMPACTION_PROMPT):
            return True
        is_title = '"title"' in json.dumps((body.get("output_config") or {}).get("format"))
        # Claude Code streams every turn, so its plain calls are checks of its own.
        is_check = "claude-cli" in request.headers.get("user-agent", "") and not body.get("stream")
        return not body.get("tools") and (is_title or is_check or body.get("max_tokens") == 1)

    def respond(self, exchange: Exchange) -> None:
        request = exchange.request
        try:
            if request.endpoint.endswith("/v1/messages"):
                self.answer_messages(exchange)
            elif request.endpoint.endswith("/v1/messages/count_tokens"):
                self._check(request)
                exchange.json(200, {"input_tokens": rules.prompt_tokens(request.body)})
            elif request.endpoint.endswith("/v1/models"):
                models = [{"type": "model", "id": id_, "display_name": id_} for id_ in self.models]
                exchange.json(200, {"data": models, "has_more": False})
            elif request.endpoint.endswith("/api/hello"):
                exchange.json(200, {})
            else:
                _fail(exchange, 404, "Not found")
        except RejectedError as error:
            _reject(exchange, error)

    def answer_messages(self, exchange: Exchange) -> None:
        try:
            model, kept = self._check(exchange.request)
            rules.check_size(exchange.request.body, model)
            self._infer(exchange, model, kept)
        except RejectedError as error:
            _reject(exchange, error)

    def _check(self, request: Request) -> tuple[rules.ClaudeModel, set[str]]:
        """The model that the request names, and the signatures of the thinking that reaches it."""
        body = request.body
        if not isinstance(body, dict):
            raise RejectedError("The request body is not valid JSON.")
        name = str(body.get("model"))
        if name not in self.models:
            raise RejectedError(f"model: {name}", 404)
        if name in self.refused_models:
            raise RejectedError(f"Your credit balance is too low to use {name}.")
        if not body.get("messages"):
            raise RejectedError("messages: at least one message is required")
        model = self.models[name]
        if name == "claude-sonnet-5":
            model = replace(model, system_messages=self.sonnet_5_system_messages)
        betas = request.headers.get("anthropic-beta", "")
        rules.check_request(body, betas, model)
        return model, thinking.readable(body, betas, model)

    def _infer(self, exchange: Exchange, model: rules.ClaudeModel, kept: set[str]) -> None:
        body = exchange.request.body
        side = self.is_side_request(exchange.request)
        script, calls_made = (_side_script(body), 0) if side else _newest_prompt(body["messages"])
        complaint = script.get("say", "Scripted failure.")
        if failure := self.scripted_status(script):
            headers = {"x-should-retry": "false"} if "noretry" in script else {}
            _fail(exchange, failure[0], complaint, headers)
        elif self.is_limited(script):
            _fail(exchange, 429, complaint, _limit_headers(script.get("limit", "five_hour")))
        elif "failed" in script and not body.get("stream"):
            # Claude Code repeats a failed stream without streaming, which must fail as well.
            _fail(exchange, 500, complaint, {"x-should-retry": "false"})
        else:
            used, thinks = use_cache(self.cache, body, model, kept), rules.thinks(body, model)
            exchange.request.missed_tokens = used.missed
            exchange.request.lost_thinking = thinking.replies_without(body, kept) if thinks else 0
            reasons = "think" in script or (thinks and "thinking" in body and not side and "empty" not in script)
            exchange.request.usage = _usage(script, used)
            message = _message(body, script, calls_made, reasons) | {"usage": exchange.request.usage}
            if "flag" in script and model.binds_thinking:  # the models with safety classifiers
                details = {"type": "refusal", "category": script.get("flag", "cyber"), "explanation": None}
                message |= {"content": [], "stop_reason": "refusal", "stop_details": details}
            if body.get("stream"):
                self._stream(exchange, script, message)
            else:
                exchange.json(200, message, {"request-id": new_id("req")})

    def _stream(self, exchange: Exchange, script: Script, message: Json) -> None:
        exchange.start(200, {"content-type": "text/event-stream", "request-id": new_id("req")})
        usage = message["usage"]
        opening: Json = {"content": [], "stop_reason": None, "usage": {**usage, "output_tokens": 1}}
        stop = {key: message.pop(key) for key in ("stop_reason", "stop_details") if key in message}
        exchange.event({"type": "message_start", "message": message | opening})
        if "hang" in script:
            return exchange.stall()
        if "failed" in script:
            kind = script.get("failed", "api_error")
            exchange.event(_error(kind, script.get("say", "Scripted failure.")))
            return exchange.end()
        exchange.event({"type": "ping"})
        for event in _block_events(message["content"]):
            if event["type"] == "content_block_stop" and self.fails_once(script, "cut"):
                return None
            exchange.event(event)
        exchange.pause(float(script.get("slow", "0")))
        output = {"output_tokens": usage["output_tokens"]}
        exchange.event({"type": "message_delta", "delta": stop | {"stop_sequence": None}, "usage": output})
        exchange.event({"type": "message_stop"})
        return exchange.end()


def _side_script(body: Json) -> Script:
    # Auto mode, the default in the terminal, runs no command that its check has not answered for.
    is_safety_check = "</block>" in (body.get("stop_sequences") or [])
    return Script.parse("@say <block>no</block>" if is_safety_check else "")


def _newest_prompt(messages: list[Json]) -> tuple[Script, int]:
    """The newest prompt's script, and the number of tool calls made since."""
    calls = 0
    for message in reversed(messages):
        for block in reversed(rules.blocks(message["content"])):
            calls += block["type"] == "tool_use"
            if message["role"] == "user" and block["type"] == "text":
                text = _REMINDER.sub("", block["text"]).strip()
                # Claude Code adds these notes after a tool search and after an image.
                if text and not text.startswith(("Tool loaded.", "[Image: source:")):
                    return Script.parse(text), calls
    return Script(), calls


def _message(body: Json, script: Script, calls_made: int, reasons: bool) -> Json:
    content: list[Json] = []
    stop = "max_tokens" if "incomplete" in script else "end_turn"
    if reasons:
        content.append({"type": "thinking", "thinking": "Let me see.", "signature": thinking.sign(body)})
    if call := script.call(calls_made):
        content.append(_tool_use(*call))
        stop = "tool_use"
    elif "empty" not in script:
        text = reply_text(script, (body.get("output_config") or {}).get("format"))
        content.append({"type": "text", "text": text})
    return {
        "id": new_id("msg"),
        "type": "message",
        "role": "assistant",
        "model": script.get("as", body["model"]),
        "content": content,
        "stop_reason": stop,
        "stop_sequence": None,
    }


def _usage(script: Script, used: CacheUse) -> Json:
    uncached = used.total - used.read - used.written
    usage: Json = {"input_tokens": int(script.get("tokens", str(uncached))), "output_tokens": 5}
    if cache := script.cache if "cache" in script else (used.read, used.written):
        lifetime = "1h" if used.for_an_hour and "cache" not in script else "5m"
        usage |= {"cache_read_input_tokens": cache[0], "cache_creation_input_tokens": cache[1]}
        usage["cache_creation"] = {f"ephemeral_{lifetime}_input_tokens": cache[1]}
    return usage


def _tool_use(marker: str, value: str) -> Json:
    if marker == "shell":
        name, arguments = "Bash", {"command": value}
    else:
        name, _, rest = value.partition(" ")
        arguments, _ = json.JSONDecoder().raw_decode(rest.strip() or "{}")
    return {"type": "tool_use", "id": new_id("toolu"), "name": name, "input": arguments}


def _block_events(content: list[Json]) -> Iterator[Json]:
    for index, block in enumerate(content):
        empty: Json
        if block["type"] == "tool_use":
            empty = {"input": {}}
            deltas = [{"type": "input_json_delta", "partial_json": json.dumps(block["input"])}]
        else:
            empty = {key: "" for key in block if key != "type"}
            deltas = [{"type": f"{key}_delta", key: block[key]} for key in empty]
        yield {"type": "content_block_start", "index": index, "content_block": block | empty}
        for delta in deltas:
            yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}


def _limit_headers(claim: str) -> Headers:
    limit = {"status": "rejected", "reset": int(time.time()) + 3600, "representative-claim": claim}
    return {f"anthropic-ratelimit-unified-{name}": value for name, value in limit.items()}


def _error(kind: str, message: str) -> Json:
    return {"type": "error", "error": {"type": kind, "message": message}}


def _reject(exchange: Exchange, error: RejectedError) -> None:
    exchange.request.rejection = str(error)
    _fail(exchange, error.status, str(error))


def _fail(exchange: Exchange, status: int, message: str, headers: Headers | None = None) -> None:
    exchange.json(status, _error(_ERROR_TYPES.get(status, "api_error"), message), headers)
