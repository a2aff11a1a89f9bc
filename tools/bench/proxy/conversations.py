"""Requests in the shapes that Claude Code 2.1.358 and Codex 0.177.3 send, at any size."""

import json
import random
import sys
import uuid
from functools import cache
from typing import NamedTuple

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

_LINES = (
    '    total_{n} = sum(row["amount"] for row in rows[{m}:] if row["kind"] != "refund")\n',
    "def load_{n}(path: Path, retries: int = {m}) -> dict[str, Any]:\n",
    '        raise ValueError(f"bad record {{index}} in {{path!r}}: code {n}\\n")\n',
    "    # Größe prüfen → step {n} of {m} ✓\n",
    "tests/test_orders.py::test_case_{n} PASSED                    [{m}%]\n",
    "\tif (err := client.Send(ctx, req{n})) != nil {{ return nil, {m} }}\n",
)
_BETAS = "claude-code-20250219,interleaved-thinking-2025-05-14,context-management-2025-06-27,effort-2025-11-24"
_SDK = {"arch": "x64", "lang": "js", "os": "Linux", "package-version": "0.128.0", "retry-count": "0", "timeout": "600"}
_LABELS = "internal_chat_message_metadata_passthrough"
_EXCHANGES_PER_TURN = 8


class Call(NamedTuple):
    path: str
    headers: dict[str, str]
    body: bytes


def _dump(value):
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode()


@cache
def _code(size, seed=0):
    """Source and test output, with the quotes, escapes and non-ASCII characters that slow a JSON parser."""
    pick = random.Random(seed)
    lines = (pick.choice(_LINES).format(n=pick.randrange(10**5), m=pick.randrange(100)) for _ in range(size // 66))
    return "".join(lines)


def _tools(schema_key):
    fields = {name: {"type": "string", "description": f"The {name} to use. " * 6} for name in ("path", "pattern")}
    schema = {"type": "object", "properties": fields, "required": ["path"], "additionalProperties": False}
    return [
        {"name": f"tool_{n}", "description": "Reads or edits a file.\n" * 50, schema_key: schema} for n in range(18)
    ]


class Conversation:
    """`task` opens it, and its markers tell the scripted Jev which tier to answer."""

    def __init__(self, task):
        self.task, self.id, self.turn = task, str(uuid.uuid4()), str(uuid.uuid4())
        self._histories = {}

    def first(self, model):
        return self._call(model, [_dump(entry) for entry in self._opening()])

    def continuation(self, model, size, *, one_message=False):
        return self._call(model, [self._history(size, one_message)])

    def follow_up(self, model, size):
        self.turn = str(uuid.uuid4())
        added = [self._answer(0), self._prompt(f"Now add a test for case {self.turn[:8]}.")]
        return self._call(model, [self._history(size, False), *map(_dump, added)])

    def _history(self, size, one_message):
        if (size, one_message) not in self._histories:
            entries, room, count = self._opening(), size - len(self.first("model").body), 0
            while room > 0 or not count:
                count += 1
                output = _code(40_000) * (room // 43_000 + 1) if one_message else _code(3000, count)
                added = self._exchange(count, output)
                if count % _EXCHANGES_PER_TURN == 0:
                    added = [*self._next_turn(count), *added]
                entries += added
                room -= len(_dump(added))
            self._histories[size, one_message] = _dump(entries)[1:-1]
        return self._histories[size, one_message]


class Claude(Conversation):
    tool = "claude"

    def _prompt(self, text):
        return {"role": "user", "content": [{"type": "text", "text": text}]}

    def _answer(self, count):
        return {"role": "assistant", "content": [{"type": "text", "text": f"Step {count} is done. " * 12}]}

    def _opening(self):
        return [self._prompt(self.task), {"role": "system", "content": "# Environment\n" + _code(9000)}]

    def _next_turn(self, count):
        reminder = {"role": "system", "content": f"The task list has {count} open items. " * 8}
        return [self._answer(count), self._prompt(f"Go on with step {count}."), reminder]

    def _exchange(self, count, output):
        name = f"toolu_{count:024d}"
        use = {"type": "tool_use", "id": name, "name": "tool_0", "input": {"path": f"src/orders_{count}.py"}}
        return [
            {"role": "assistant", "content": [{"type": "text", "text": "I will read the next file."}, use]},
            {"role": "user", "content": [{"tool_use_id": name, "type": "tool_result", "content": output}]},
        ]

    def _call(self, model, history):
        rest = {
            "system": [{"type": "text", "text": _code(5800), "cache_control": {"type": "ephemeral"}}],
            "tools": _tools("input_schema"),
            "metadata": {"user_id": json.dumps({"device_id": "0" * 64, "session_id": self.id})},
            "max_tokens": 128_000,
            "thinking": {"type": "adaptive", "display": "omitted"},
            "context_management": {"edits": [{"type": "clear_thinking_20251015", "keep": "all"}]},
            "output_config": {"effort": "high"},
            "stream": True,
        }
        headers = {
            "accept": "application/json",
            "content-type": "application/json",
            "user-agent": "claude-cli/2.1.358 (external, cli)",
            **{f"x-stainless-{name}": value for name, value in _SDK.items()},
            "anthropic-beta": _BETAS,
            "anthropic-version": "2023-06-01",
            "x-api-key": "dummy",
            "x-app": "cli",
            "x-claude-code-session-id": self.id,
            "x-claude-code-prompt-id": self.turn,
            "x-claude-code-request-class": "main",
        }
        body = b'{"model":%b,"messages":[%b],%b' % (_dump(model), b",".join(history), _dump(rest)[1:])
        return Call("/v1/messages?beta=true", headers, body)


class Codex(Conversation):
    tool = "codex"

    def _message(self, role, text, kind, name=None):
        part = {"type": "output_text" if role == "assistant" else "input_text", "text": text}
        labels = {"turn_id": self.turn, "content_item_kinds": [kind]}
        return {
            "type": "message",
            "id": name or f"msg_{uuid.uuid4()}",
            "role": role,
            "content": [part],
            _LABELS: labels,
        }

    def _prompt(self, text):
        return self._message("user", text, "user.text")

    def _answer(self, count):
        return self._message("assistant", f"Step {count} is done. " * 12, "assistant.text")

    def _opening(self):
        tools = [{"type": "function", **tool} for tool in _tools("parameters")]
        return [
            {"type": "additional_tools", "id": "at_1", "role": "developer", "tools": tools},
            self._message("developer", _code(18_000), "model.base_instructions"),
            self._message("user", "<environment_context><cwd>/src</cwd></environment_context>", "environment"),
            self._prompt(self.task),
        ]

    def _next_turn(self, count):
        notice = self._message("assistant", "[Router] the route", "assistant.text", f"msg_switchboard_{count:032x}")
        return [self._answer(count), self._prompt(f"Go on with step {count}."), notice]

    def _exchange(self, count, output):
        call = {"call_id": f"call_{count:024d}", _LABELS: {"turn_id": self.turn}}
        arguments = json.dumps({"path": f"src/orders_{count}.py"})
        return [
            {"type": "function_call", "id": f"fc_{count}", "name": "tool_0", "arguments": arguments, **call},
            {"type": "function_call_output", "id": f"fco_{count}", "output": output, **call},
        ]

    def _call(self, model, history):
        ids = {"session_id": self.id, "thread_id": self.id, "turn_id": self.turn}
        kinds = {"request_kind": "turn", "history_initialization": "new", "thread_source": "user"}
        metadata = json.dumps({**ids, **kinds, "model": model, "reasoning_effort": "auto"})
        rest = {
            "tool_choice": "auto",
            "reasoning": {"effort": "auto" if model == "switchboard" else "high", "context": "all_turns"},
            "store": False,
            "include": ["reasoning.encrypted_content"],
            "prompt_cache_key": self.id,
            "text": {"verbosity": "low"},
            "client_metadata": {**ids, "x-codex-turn-metadata": metadata},
        }
        headers = {
            "x-codex-turn-metadata": metadata,
            "session-id": self.id,
            "thread-id": self.id,
            "accept": "text/event-stream",
            "content-type": "application/json",
            "authorization": "Bearer dummy",
            "originator": "codex-tui",
            "user-agent": "codex-tui/0.177.3 (Linux; x86_64)",
        }
        body = b'{"model":%b,"stream":true,"input":[%b],%b' % (_dump(model), b",".join(history), _dump(rest)[1:])
        return Call("/responses", headers, body)


def compressed(call):
    """As Codex sends a request under a ChatGPT login."""
    return Call(call.path, {**call.headers, "content-encoding": "zstd"}, zstd.compress(call.body, 3))
