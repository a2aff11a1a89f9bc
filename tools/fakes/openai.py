"""A strict, scripted OpenAI Responses API. The markers are listed in `script.py`."""

import json
import ssl
import time
from collections.abc import Iterator

from tools.fakes import openai_history as history
from tools.fakes import openai_rules as rules
from tools.fakes.exchange import Exchange, Headers, Json, Request
from tools.fakes.provider import FakeProvider, RejectedError, new_id, reply_text
from tools.fakes.script import Script

_METADATA = "x-codex-turn-metadata"


class FakeOpenAI(FakeProvider):
    inference_path = "/responses"

    def __init__(self, *, port: int = 0, tls: ssl.SSLContext | None = None):
        super().__init__(port=port, tls=tls)
        self.base_url = f"{self.url}/v1"
        self.models = dict(rules.MODELS)

    def is_side_request(self, request: Request) -> bool:
        text = (request.body.get("client_metadata") or {}).get(_METADATA)
        try:
            metadata = dict(json.loads(text or request.headers.get(_METADATA, "{}")))
        except (ValueError, TypeError):
            metadata = {}
        return (
            metadata.get("request_kind", "turn") != "turn"
            or metadata.get("thread_source") in ("thread_title", "memory_consolidation")
            or metadata.get("subagent_kind") == "guardian"
            or _is_compaction(request.body)
        )

    def respond(self, exchange: Exchange) -> None:
        request = exchange.request
        try:
            if "upgrade" in request.headers:
                _fail(exchange, 426, "The fake does not speak WebSocket.")
            elif request.endpoint.endswith("/responses"):
                rules.check_request(request.body, self._model(request))
                self._infer(exchange)
            elif request.endpoint.endswith("/alpha/search"):
                self._model(request)
                exchange.json(200, {"encrypted_output": "c2NyaXB0ZWQ=", "output": "No results."})
            elif request.endpoint.endswith("/models"):
                # An empty list leaves Codex on the catalog that it ships with.
                exchange.json(200, {"models": []})
            elif request.endpoint.endswith("/wham/accounts/check"):
                exchange.json(200, {"accounts": [self._account(request)]})
            else:
                super().respond(exchange)
        except RejectedError as error:
            request.rejection = str(error)
            self._reject(exchange, error)

    def _account(self, request: Request) -> Json:
        return {
            "id": request.headers.get("chatgpt-account-id"),
            # Codex wants an HTTPS origin here, though it keeps using the base URL it was given.
            "workspace_backend_origin": f"https://127.0.0.1:{self.port}",
            "account_routing_override": "NO_CONSTRAINT",
        }

    def _model(self, request: Request) -> rules.GptModel:
        if not isinstance(request.body, dict):
            raise RejectedError("We could not parse the JSON body of your request.")
        name = str(request.body.get("model"))
        hint = request.headers.get("x-codex-routing-hint", "")
        if name not in self.models or "model=switchboard" in hint:
            name = "switchboard" if name in self.models else name
            message = f"The requested model {name!r} does not exist."
            raise RejectedError(message, code="model_not_found")
        if name in self.refused_models:
            raise RejectedError(f"The {name!r} model is not supported when using Codex with a ChatGPT account.")
        return self.models[name]

    def _reject(self, exchange: Exchange, error: RejectedError) -> None:
        # A stream reports an overlong prompt as an event, and Codex recognises only that form.
        if error.code == "context_length_exceeded" and exchange.request.body.get("stream"):
            exchange.start()
            exchange.event(_failed({"id": new_id("resp")}, error.code, str(error)))
            exchange.end()
        else:
            _fail(exchange, error.status, str(error), error.code)

    def _infer(self, exchange: Exchange) -> None:
        body = exchange.request.body
        side = self.is_side_request(exchange.request)
        script, calls_made = (Script(), 0) if side else _newest_prompt(rules.input_items(body))
        if failure := self.scripted_status(script):
            _fail(exchange, failure[0], script.get("say", "Scripted failure."), failure[1] or None)
        elif self.is_limited(script):
            _usage_limit(exchange, script.get("limit"))
        else:
            self._stream(exchange, script, calls_made)

    def _stream(self, exchange: Exchange, script: Script, calls_made: int) -> None:
        body = exchange.request.body
        response: Json = {"id": new_id("resp"), "model": script.get("as", body["model"])}
        headers = {"content-type": "text/event-stream", "openai-model": response["model"]}
        reading = history.read(self.cache, body)
        exchange.request.lost_thinking, exchange.request.missed_tokens = reading.dropped, reading.missed
        exchange.start(200, headers)
        exchange.event({"type": "response.created", "response": response})
        if "notice" in script and not calls_made:
            notice = _message("[Router] Scripted notice.", "commentary", "msg_switchboard")
            for event in _item_events([notice]):
                exchange.event(event)
        if "hang" in script:
            return exchange.stall()
        if self.fails_once(script, "cut"):
            return None
        if "failed" in script:
            code = script.get("failed", "invalid_prompt")
            exchange.event(_failed(response, code, script.get("say", "Scripted failure.")))
            return exchange.end()
        for event in _item_events(_output(body, script, calls_made)):
            exchange.event(event)
        exchange.pause(float(script.get("slow", "0")))
        exchange.request.usage = _usage(script, calls_made, reading)
        response |= {"status": "completed", "usage": exchange.request.usage}
        if "incomplete" in script and not script.call(calls_made):
            details = {"reason": "max_output_tokens"}
            response |= {"status": "incomplete", "incomplete_details": details}
        exchange.event({"type": f"response.{response['status']}", "response": response})
        return exchange.end()


def _is_compaction(body: Json) -> bool:
    return any(item.get("type") == "compaction_trigger" for item in rules.input_items(body)[-1:])


def _newest_prompt(items: list[Json]) -> tuple[Script, int]:
    """The newest prompt's script, and the number of tool calls made since."""
    calls = 0
    for item in reversed(items):
        kind = item.get("type", "message")
        # Compaction erases the calls made, and a subagent inherits its parent's prompt:
        # reading past either would run the same script again, without end.
        if kind == "compaction":
            break
        if kind == "agent_message":
            task = item["content"][-1]
            return Script.parse(task.get("encrypted_content") or task.get("text", "")), calls
        calls += kind in ("custom_tool_call", "function_call")
        metadata = item.get("internal_chat_message_metadata_passthrough") or {}
        typed = "user.text" in metadata.get("content_item_kinds", ["user.text"])
        if item.get("role") == "user" and typed:
            content = item["content"]
            parts = [{"text": content}] if isinstance(content, str) else content
            return Script.parse("\n".join(part.get("text", "") for part in parts)), calls
    return Script(), calls


def _output(body: Json, script: Script, calls_made: int) -> list[Json]:
    if _is_compaction(body):
        return [{"type": "compaction", "id": new_id("cmp"), "encrypted_content": "c2NyaXB0ZWQ="}]
    items: list[Json] = []
    if "think" in script:
        sealed = {"summary": [], "encrypted_content": history.seal(body)}
        items.append({"type": "reasoning", "id": new_id("rs"), **sealed})
    if call := script.call(calls_made):
        items.append({**_tool_call(*call), "call_id": new_id("call")})
    elif "empty" not in script:
        items.append(_message(reply_text(script, (body.get("text") or {}).get("format"))))
    return items


def _tool_call(marker: str, value: str) -> Json:
    if marker == "tool":
        target, _, arguments = value.partition(" ")
        namespace, _, name = target.rpartition(".")
        call = {"name": name, "namespace": namespace or None, "arguments": arguments or "{}"}
        return {"type": "function_call", "id": new_id("fc"), **call}
    if marker == "shell":
        value = f"text(await tools.exec_command({json.dumps({'cmd': value})}))"
    elif marker == "patch":
        patch = f"*** Begin Patch\n*** Add File: {value}\n+hello\n*** End Patch"
        value = f"text(await tools.apply_patch({json.dumps(patch)}))"
    return {"type": "custom_tool_call", "id": new_id("ctc"), "name": "exec", "input": value}


def _message(text: str, phase: str = "final_answer", id_prefix: str = "msg") -> Json:
    item = {"type": "message", "id": new_id(id_prefix), "role": "assistant", "phase": phase}
    return {**item, "content": [{"type": "output_text", "text": text}]}


def _item_events(items: list[Json]) -> Iterator[Json]:
    for item in items:
        if item["type"] == "message":
            text = item["content"][0]["text"]
            yield {"type": "response.output_item.added", "item": {**item, "content": []}}
            yield {"type": "response.output_text.delta", "item_id": item["id"], "delta": text}
        yield {"type": "response.output_item.done", "item": item}


def _usage(script: Script, calls_made: int, reading: history.HistoryReading) -> Json:
    # Only the first reply is inflated, so that one marker forces one compaction.
    tokens = reading.total if calls_made else int(script.get("tokens", str(reading.total)))
    read = min(reading.read, tokens)
    usage: Json = {"input_tokens": tokens, "output_tokens": 5, "total_tokens": tokens + 5}
    if cache := script.cache if "cache" in script else (read, min(reading.written, tokens - read)):
        usage["input_tokens_details"] = {"cached_tokens": cache[0], "cache_write_tokens": cache[1]}
    return usage


def _failed(response: Json, code: str, message: str) -> Json:
    failure = {"status": "failed", "error": {"code": code, "message": message}}
    return {"type": "response.failed", "response": response | failure}


def _usage_limit(exchange: Exchange, model: str) -> None:
    reset = int(time.time()) + 3600
    family = "codex-model" if model else "codex"
    window = {"used-percent": 100, "window-minutes": 300, "reset-at": reset}
    headers: Headers = {f"x-{family}-primary-{name}": value for name, value in window.items()}
    if model:
        headers = {**headers, "x-codex-active-limit": family, f"x-{family}-limit-name": model}
    error = {"type": "usage_limit_reached", "plan_type": "plus", "resets_at": reset}
    exchange.json(429, {"error": error}, headers)


def _fail(exchange: Exchange, status: int, message: str, code: str | None = None) -> None:
    kind = "server_error" if status >= 500 else "invalid_request_error"
    # Codex reads a 429's cause from its type.
    kind = code if code and status == 429 else kind
    exchange.json(status, {"error": {"message": message, "type": kind, "code": code}})
