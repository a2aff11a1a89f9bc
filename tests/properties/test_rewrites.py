"""A rewrite changes what it names and nothing else, whatever values stand beside, inside or below that."""

import json
import re
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from switchboard.agents import AGENTS
from switchboard.agents.body import Body
from switchboard.agents.catalog import CATALOG
from switchboard.agents.codex.alias import CATALOG_FILE, alias_entry
from switchboard.agents.wire import Request, Target
from tests.agents.claude import claude_requests as claude
from tests.agents.codex import shapes as codex

NUMBERS = ["1e400", "-1E-400", "1.10", "0.1234567890123456789012", str(2**64 + 1), "9" * 5000]
STRINGS = ['"\\ud83d"', '"\\ude00 \\ud83d"', '"\\u00e9\\/"', '"é😀\u2028"', '"switchboard"', '"\\"model\\":\\\\"']
values = st.recursive(
    st.sampled_from(NUMBERS) | st.sampled_from(STRINGS) | st.integers().map(str),
    lambda inner: (
        st.lists(inner, max_size=3).map(lambda items: f"[{', '.join(items)}]")
        | st.tuples(st.sampled_from([*STRINGS, '"model"', '"effort"']), inner).map("{{{0[0]} : {0[1]}}}".format)
    ),
    max_leaves=4,
)
layouts = st.sampled_from([{"separators": (",", ":")}, {}, {"indent": 1}])
ODD = {"odd": "ODD"}  # stands for a drawn value
_SPACE = re.compile(r"[\s,:]*")


def exact(text):
    return json.loads(text, parse_int=Decimal, parse_float=Decimal, parse_constant=pytest.fail)


def members(text):
    """Each member's own text, found without the parser under test."""
    decoder, found, position = json.JSONDecoder(parse_int=str), {}, 1
    while text[start := _SPACE.match(text, position).end()] != "}":
        key, position = decoder.raw_decode(text, start)
        start = _SPACE.match(text, position).end()
        position = decoder.raw_decode(text, start)[1]
        found[key] = text[start:position]
    return found


def odd_values(value):
    if isinstance(value, dict):
        return [found for key, member in value.items() for found in ([member] if key == "odd" else odd_values(member))]
    return [found for item in value for found in odd_values(item)] if isinstance(value, list) else []


def check(wire, template, value, layout, target):
    """Gives the new body's text."""
    old = json.dumps(json.loads(template.body.encode()), **layout).replace('"ODD"', value)
    request = Request("POST", template.path, dict(template.headers), Body(old.encode()))
    named = {name.partition(".")[0] for name in wire.rewrite(request, wire.detect(request), target)}
    new = request.body.encode().decode()

    for before, after in [(members(old), members(new)), (template.headers, request.headers)]:
        assert [pair for pair in after.items() if pair[0] not in named] == [
            pair for pair in before.items() if pair[0] not in named
        ]
        assert all(before.get(name) != after.get(name) for name in named & {*before, *after})
    assert exact(new)["model"] == target.model.id
    assert odd_values(exact(new)) == odd_values(exact(old))
    return new


def targets(models):
    return st.builds(
        lambda model, effort: Target(model, model.nearest_effort(effort)),
        st.sampled_from(models),
        st.sampled_from(["low", "medium", "max"]),
    )


@given(values, layouts, targets(CATALOG.of("claude")), st.sampled_from(["main", "subagent", "compaction"]))
def test_claude(value, layout, target, kind):
    tool = {"type": "tool_addition", "tool": {"name": "Late"}}
    template = claude.request(
        claude.user("Fix it", {"type": "document", **ODD}),
        claude.system({"type": "text", "text": "Note", **ODD}, tool, output_config={"effort": "high"}),
        claude.assistant({**claude.TOOL_USE, "input": ODD}),
        claude.user({**claude.TOOL_RESULT, **ODD}),
        kind=kind,
        tools=[{"name": "Bash", **ODD}, {"name": "Late", "input_schema": ODD, "defer_loading": True}],
        thinking={"type": "adaptive", **ODD},
        tool_choice={"type": "any", **ODD},
        output_config={"effort": "medium", "format": {"schema": ODD}},
        safeguards=ODD,
        headers={"anthropic-beta": "effort-2025-11-24,mid-conversation-tool-changes-2026-07-01", "x-other": "kept"},
    )
    new = check(AGENTS["claude"].wire(None, {}), template, value, layout, target)
    assert exact(new)["output_config"].get("effort") == target.effort
    assert value in members(new)["messages"].partition('"toolu_1"')[2]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    path = tmp_path_factory.mktemp("launch")
    (path / CATALOG_FILE).write_text(json.dumps({"models": [*codex.MODELS, alias_entry(codex.MODELS[:3])]}))
    return str(path)


@given(values, layouts, targets([CATALOG.find(name) for name in codex.ROUTED]), st.booleans())
def test_codex(folder, value, layout, target, follow_up):
    tools = [{"name": "exec", "parameters": ODD}, {"name": "send_message_to_user_async"}]
    template = codex.request(
        {"type": "additional_tools", "role": "developer", "tools": tools},
        {**codex.prompt("Task."), **ODD},
        codex.NOTICE,
        {**codex.CALL, **ODD},
        *[codex.prompt("More.")] * follow_up,
        body={"reasoning": {"effort": "auto", **ODD}, "text": {"verbosity": "low", "format": ODD}, "unknown": ODD},
        headers={"x-codex-routing-hint": "model=switchboard", "x-other": "kept"},
    )
    template.body.set("client_metadata", {**template.body.get("client_metadata"), **ODD})
    new = check(AGENTS["codex"].wire(None, {"folder": folder}), template, value, layout, target)
    assert exact(new)["reasoning"]["effort"] == target.effort
    assert value in members(new)["input"].partition('"ctc_1"')[2]
