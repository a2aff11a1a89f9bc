"""Times `switchboard backtest` on generated transcripts, and gives its peak memory.

    python -m tools.bench.backtest [--megabytes 1000] [--prompts-per-mb 4]

The shape follows 170 MB of public Claude Code sessions, which had 3.5 prompts and 50 replies to the megabyte.
No two prompts are the same, so each is classified. A fifth of the conversations are Codex's.
"""

import argparse
import json
import os
import random
import resource
import time
import uuid
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import psutil

from tools.harness import REPOSITORY, Sandbox

type Row = dict[str, Any]

REPLIES_PER_MB = 50
OUTPUT_BYTES = 8500  # a tool's mean output; both CLIs write it twice


class History:
    def __init__(self, home: Path, prompts_per_mb: float) -> None:
        self.bytes = self.prompts = self.replies = 0
        self._home, self._replies_per_prompt = home, REPLIES_PER_MB / prompts_per_mb
        self._random, self._now = random.Random(1), datetime(2026, 1, 1, tzinfo=UTC)
        files = sorted(REPOSITORY.glob("fixtures/prompts/**/*.jsonl"))
        rows = [json.loads(line) for path in files for line in path.read_bytes().splitlines()]
        self._tasks = [row["task"] for row in rows if "task" in row]
        self._code = "".join(path.read_text() for path in sorted(REPOSITORY.glob("switchboard/**/*.py")))

    def add_conversation(self) -> None:
        name, turns = self._id(), 1 + int(self._random.expovariate(1 / 4))
        if self._random.random() < 0.2:
            self._write(f".codex/sessions/2026/01/01/rollout-{name}.jsonl", self._codex(name, turns))
            return
        self._write(f".claude/projects/shop/{name}.jsonl", self._claude(name, turns, sidechain=False))
        for _ in range(turns // 4):
            path = f".claude/projects/shop/{name}/subagents/agent-{self._id()}.jsonl"
            self._write(path, self._claude(name, 1, sidechain=True))

    def _claude(self, name: str, turns: int, *, sidechain: bool) -> Iterator[Row]:
        def row(kind: str, message: Row, **more: object) -> Row:
            where = {"sessionId": name, "cwd": "/code/shop", "isSidechain": sidechain, "gitBranch": "main"}
            return {"type": kind, "uuid": self._id(), "parentUuid": self._id(), **where, "message": message, **more}

        for prompt, context, output in self._steps(turns):
            if prompt:
                yield row("user", {"role": "user", "content": prompt})
            cache = {"cache_read_input_tokens": context, "cache_creation_input_tokens": 2000}
            usage = {"input_tokens": 3, "output_tokens": 350, "service_tier": "standard", **cache}
            reply = {"id": self._id(), "role": "assistant", "model": "claude-opus-5-6", "usage": usage}
            call = {"type": "tool_use", "id": self._id(), "name": "Bash", "input": {"command": output[:200]}}
            for block in ({"type": "text", "text": output[:400]}, call):
                yield row("assistant", {**reply, "content": [block]})
            result = {"type": "tool_result", "tool_use_id": call["id"], "content": output}
            yield row("user", {"role": "user", "content": [result]}, toolUseResult={"stdout": output})

    def _codex(self, name: str, turns: int) -> Iterator[Row]:
        def row(kind: str, **payload: object) -> Row:
            return {"type": kind, "payload": payload}

        yield row("session_meta", id=name, cwd="/code/shop", base_instructions={"text": self._code[:20_000]})
        for prompt, context, output in self._steps(turns):
            if prompt:
                yield row("turn_context", model="gpt-6.2-sol", effort="high")
                yield row(
                    "event_msg", type="item_completed", item={"type": "UserMessage", "content": [{"text": prompt}]}
                )
            usage = {"input_tokens": context + 2000, "cached_input_tokens": context, "output_tokens": 350}
            yield row("response_item", type="custom_tool_call", name="exec", input=output[:200])
            yield row("token_usage_record", response_id=self._id(), usage=usage)
            yield row("event_msg", type="item_completed", item={"type": "CommandExecution", "stdout": output})
            yield row("response_item", type="custom_tool_call_output", output=output)
            yield row("event_msg", type="token_count", info={"last_token_usage": usage})

    def _steps(self, turns: int) -> Iterator[tuple[str, int, str]]:
        """For each reply: the prompt that it follows, if any, the size of its history, and its tool's output."""
        context = 20_000
        for _ in range(turns):
            self.prompts += 1
            prompt = f"{self._random.choice(self._tasks)} ({self.prompts})"
            for _ in range(1 + int(self._random.expovariate(1 / (self._replies_per_prompt - 0.5)))):
                self.replies += 1
                start, size = self._random.randrange(len(self._code)), self._random.expovariate(1 / OUTPUT_BYTES)
                yield prompt, context, self._code[start : start + int(size)]
                prompt, context = "", context + 2000 if context < 250_000 else 20_000

    def _write(self, name: str, rows: Iterator[Row]) -> None:
        path = self._home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w") as file:
            for row in rows:
                self._now += timedelta(seconds=3)
                self.bytes += file.write(json.dumps({"timestamp": self._now.isoformat(), **row}) + "\n")

    def _id(self) -> str:
        return str(uuid.UUID(int=self._random.getrandbits(128)))


def memory(pid: int) -> int:
    """Resident bytes, with those of its workers."""
    with suppress(psutil.Error):
        command = psutil.Process(pid)
        return sum(process.memory_info().rss for process in (command, *command.children()))
    return 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--megabytes", type=int, default=1000)
    parser.add_argument("--prompts-per-mb", type=float, default=4)
    options = parser.parse_args()
    with Sandbox(jev=False) as sandbox:
        history = History(sandbox.home, options.prompts_per_mb)
        while history.bytes < options.megabytes * 1e6:
            history.add_conversation()
        started = time.perf_counter()
        with (sandbox.root / "found.json").open("w+") as file:
            process, peak = sandbox.popen("backtest", "--json", stdout=file, stderr=None), 0
            while process.poll() is None:
                peak = max(peak, memory(process.pid))
                time.sleep(0.1)
            elapsed, used = time.perf_counter() - started, resource.getrusage(resource.RUSAGE_CHILDREN)
            file.seek(0)
            output = file.read()
    found = json.loads(output)
    assert (found["actual"]["replies"], found["skipped"]) == (history.replies, 0), output[:1000]
    print(
        f"{history.bytes / 1e6:,.0f} MB, {found['conversations']:,} conversations, {history.prompts:,} prompts, "
        f"{history.replies:,} replies, on {os.cpu_count()} cores at a load of {os.getloadavg()[0]:.1f}\n"
        f"{elapsed:.1f} s, {used.ru_utime + used.ru_stime:.1f} s of CPU, {peak / 1e6:.0f} MB at the peak"
    )


if __name__ == "__main__":
    main()
