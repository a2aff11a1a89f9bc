"""Writes transcripts in the CLIs' own forms."""

import json
import os
import uuid
from datetime import UTC, datetime, timedelta
from pathlib import Path

HAIKU, SONNET, OPUS, FABLE = "claude-haiku-5-5", "claude-sonnet-5-6", "claude-opus-5-6", "claude-fable-5-2"
EASY, USUAL, HARD = (f"Do it @tier:{tier}" for tier in ("routine", "standard", "complex"))
WRONG = "Look again @kind:correction"
ON_HAIKU, ON_SONNET, ON_OPUS = 0.0015, 0.03, 0.06  # dollars for the usual reply
JEV = ("--classifier", "configured")


class _File:
    def __init__(self, path, days):
        self.path, self.rows, self.now = path, [], datetime.now(UTC) - timedelta(days=days)
        path.parent.mkdir(parents=True, exist_ok=True)

    def wait(self, seconds):
        self.now += timedelta(seconds=seconds)
        return self

    def add(self, **row):
        self.rows.append({"timestamp": self.wait(1).now.isoformat(), **row})
        self.path.write_text("".join(json.dumps(row) + "\n" for row in self.rows))
        os.utime(self.path, (self.now.timestamp(),) * 2)
        return self


class Claude(_File):
    def __init__(self, name="one", *, project="/code/shop", days=1, model=OPUS, path=None):
        super().__init__(path or Path(os.environ["HOME"], ".claude/projects/p", f"{name}.jsonl"), days)
        self.name, self.project, self.model, self.sidechain = name, str(project), model, path is not None

    def _add(self, kind, message, **more):
        shared = {"uuid": uuid.uuid4().hex, "cwd": self.project, "sessionId": self.name, "isSidechain": self.sidechain}
        return self.add(type=kind, message=message, **shared | more)

    def say(self, text, **more):
        return self._add("user", {"content": text}, **more)

    def reply(self, fresh=10_000, read=0, written=0, output=1000, *, model=None, **usage):
        usage |= {"input_tokens": fresh, "cache_read_input_tokens": read, "cache_creation_input_tokens": written}
        message = {"id": uuid.uuid4().hex, "model": model or self.model, "usage": {**usage, "output_tokens": output}}
        return self._add("assistant", message)

    def turn(self, text, *counts, **usage):
        return self.say(text).reply(*counts, **usage)

    def subagent(self, name, model=None, **about):
        path = self.path.with_suffix("") / "subagents" / f"agent-{name}.jsonl"
        child = Claude(self.name, model=model or self.model, path=path)
        child.now = self.now
        path.with_suffix(".meta.json").write_text(json.dumps(about))
        return child

    def fork(self, name):
        child = Claude(name, project=self.project, model=self.model)
        child.rows, child.now = json.loads(json.dumps(self.rows)), self.now
        return child


class Codex(_File):
    def __init__(self, name="thread", *, days=1, model="gpt-6.3-astra", **about):
        path = Path(os.environ["HOME"], ".codex/sessions/2026/01/02", f"rollout-2026-01-02T03-04-05-{name}.jsonl")
        super().__init__(path, days)
        self.model = model
        self.row("session_meta", id=name, cwd="/code/api", **about)

    def row(self, kind, **payload):
        return self.add(type=kind, ordinal=len(self.rows), payload=payload)

    def begin(self, model=None):
        self.model = model or self.model
        return self.row("event_msg", type="task_started").row("turn_context", model=self.model, effort="high")

    def reply(self, total=10_000, read=0, output=1000):
        usage = {"input_tokens": total, "cached_input_tokens": read, "output_tokens": output}
        return self.row("token_usage_record", response_id=uuid.uuid4().hex, usage=usage)

    def say(self, text, model=None):
        item = {"type": "UserMessage", "content": [{"text": text}]}
        return self.begin(model).row("event_msg", type="item_completed", item=item)

    def turn(self, text, *counts):
        return self.say(text).reply(*counts)
