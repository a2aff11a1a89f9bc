"""Requests in the shape that Claude Code 2.1.358 sends, at any size."""

import json
import random
import uuid
from functools import cache
from typing import NamedTuple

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


def _tools():
    fields = {name: {"type": "string", "description": f"The {name} to use. " * 6} for name in ("path", "pattern")}
    schema = {"type": "object", "properties": fields, "required": ["path"], "additionalProperties": False}
    return [
        {"name": f"tool_{n}", "description": "Reads or edits a file.\n" * 50, "input_schema": schema} for n in range(18)
    ]


class Claude:
    """`task` opens it."""

    def __init__(self, task):
        self.task, self.id, self.turn = task, str(uuid.uuid4()), str(uuid.uuid4())
        self._histories = {}

    def first(self, model):
        return self._call(model, [_dump(entry) for entry in self._opening()])

    def continuation(self, model, size):
        return self._call(model, [self._history(size)])

    def _history(self, size):
        if (size) not in self._histories:
            entries, room, count = self._opening(), size - len(self.first("model").body), 0
            while room > 0 or not count:
                count += 1
                output = _code(3000, count)
                added = self._exchange(count, output)
                if count % _EXCHANGES_PER_TURN == 0:
                    added = [*self._next_turn(count), *added]
                entries += added
                room -= len(_dump(added))
            self._histories[size] = _dump(entries)[1:-1]
        return self._histories[size]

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
            "tools": _tools(),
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
