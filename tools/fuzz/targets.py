"""What must hold for any input. A parser may refuse with `SwitchboardError`; any other exception is a finding.

The working folder is the tool's own, and takes the files that a target needs.
"""

import json
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from switchboard.agents.body import Body
from switchboard.agents.catalog import CATALOG
from switchboard.agents.claude import wire as claude_wire
from switchboard.agents.codex import wire as codex_wire
from switchboard.agents.codex.alias import CATALOG_FILE, alias_entry
from switchboard.agents.sse import event_data
from switchboard.agents.wire import Reply, Request, Target
from switchboard.core.turns import Kind
from switchboard.errors import SwitchboardError
from switchboard.recording import replaying, sharing, timeline
from switchboard.recording.packing import Unpacker
from switchboard.recording.reading import read_cassette
from tests.agents.claude import claude_requests as claude
from tests.agents.codex import shapes as codex

_WIRES = {"claude": claude_wire, "codex": codex_wire}
_MODELS = {"claude": ["claude-haiku-4-5-20251001", "claude-sonnet-5", "claude-opus-5-5"], "codex": codex.ROUTED}


def stream(data: bytes) -> None:
    """A reply gives the same bytes and counters however it is split, and loses nothing."""

    def read(tool: str, first: Request, step: int) -> tuple[object, ...]:
        wire, target = _WIRES[tool].open_wire(None, {}), Target(CATALOG.find(_MODELS[tool][1]), "low")
        turn = wire.detect(first)
        wire.rewrite(first, turn, target)
        reader = wire.reader(turn, target, {}, lambda: "a route")
        passed = [reader.feed(data[start : start + step]) for start in range(0, len(data), step)]
        return b"".join([*passed, reader.finish()]), reader.usage, reader.openings

    firsts = {"claude": lambda: claude.request(*claude.FIRST), "codex": lambda: codex.request(codex.prompt("Fix it"))}
    for tool, first in firsts.items():
        whole = read(tool, first(), len(data) + 1)
        assert read(tool, first(), 1 + len(data) % 23) == whole
        notice = whole[0].count(b"[Router] a route") - data.count(b"[Router] a route")
        assert whole[0] == data or (tool == "codex" and (notice in (2, 3) or b"openai-model" in data.lower()))
        _WIRES[tool].open_wire(None, {}).refusal(Reply(404, {}, data))


def request(data: bytes) -> None:
    """The input is a line of headers as JSON, and then the body, which must be read as the standard library does."""
    head, _, content = data.partition(b"\n")
    headers = {name: value for name, value in event_data(head).items() if isinstance(value, str)}
    expected = _json_object(content)
    try:
        body = Body(content)
    except SwitchboardError:
        assert expected is None
        return
    if expected is None:
        # Text is passed on without a check of its UTF-8, and the two parsers give up at different depths.
        assert content.decode(errors="replace").encode() != content or content.count(b"[") + content.count(b"{") > 500
    else:
        assert _json_object(body.encode()) == expected
    path = headers.pop(":path", "")
    tool = "claude" if path.startswith("/v1/messages") else "codex"
    for name in _MODELS[tool]:
        wire = _WIRES[tool].open_wire(None, {"folder": _launch_folder()})
        sent = Request("POST", path, {**headers}, Body(content))
        with suppress(SwitchboardError):
            turn, model = wire.detect(sent), CATALOG.find(name)
            routed = turn.kind not in (Kind.MANUAL, Kind.UNROUTED)
            wire.rewrite(sent, turn, Target(model, model.nearest_effort("low")) if routed else None)
            if expected is not None:
                assert _json_object(sent.body.encode()).get("model") == (name if routed else expected.get("model"))


def cassette(data: bytes) -> None:
    with suppress(SwitchboardError):
        list(Unpacker(read_cassette(_saved(data))))


def replay(data: bytes) -> None:
    """What a cassette's bodies hold is parsed only when it is replayed, shown or scrubbed."""
    with suppress(SwitchboardError):
        result = replaying.replay(read_cassette(file := _saved(data)))
        json.dumps([result.as_json(), *timeline.timeline(result, 80), *timeline.findings(result, 80)])
        sharing.scrub_file(file, file)


def _saved(data: bytes) -> Path:
    (file := Path("input.yaml")).write_bytes(data)
    return file


def _json_object(data: bytes) -> dict[str, Any] | None:
    """Numbers stay as they are spelled. `int` refuses NaN and Infinity."""
    with suppress(ValueError, RecursionError):
        value = json.loads(data.decode(), parse_int=str, parse_float=str, parse_constant=int)
        return value if isinstance(value, dict) else None
    return None


@cache
def _launch_folder() -> str:
    Path(CATALOG_FILE).write_text(json.dumps({"models": [*codex.MODELS, alias_entry(codex.MODELS[:3])]}))
    return "."
