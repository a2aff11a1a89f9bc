"""The inputs with which `python -m tools.fuzz` broke a parser, cut down to their cause."""

import json

import pytest

from switchboard.agents import AGENTS
from switchboard.agents.catalog import CATALOG
from switchboard.agents.codex.alias import CATALOG_FILE, alias_entry
from switchboard.agents.wire import Target
from tests.agents.claude import claude_requests as claude
from tests.agents.codex import shapes as codex
from tests.routing.doubles import SONNET_5

ODD_TOOLS = [{"name": []}, {"name": {}}, {"type": "unnamed"}, {"type": "also unnamed"}, None, 7, "tools"]


def rewritten(wire, request, target):
    wire.rewrite(request, wire.detect(request), target)
    return json.loads(request.body.encode())


@pytest.mark.parametrize("name", ["Late", []])
def test_claudes_tools_without_a_usable_name_all_stay_when_one_is_added(name):
    added = [{"type": "tool_addition", "tool": tool} for tool in ({"name": name}, {"definition": {"name": name}})]
    request = claude.request(claude.user("Hi"), claude.system(*added), tools=ODD_TOOLS)
    body = rewritten(AGENTS["claude"].wire(None, {}), request, Target(CATALOG.find(SONNET_5), "low"))
    assert body["tools"] == [*ODD_TOOLS, {"name": name}]


def test_codexs_tools_without_a_usable_name_all_stay_when_one_is_dropped(tmp_path):
    (tmp_path / CATALOG_FILE).write_text(json.dumps({"models": [*codex.MODELS, alias_entry(codex.MODELS[:3])]}))
    tools = {
        "type": "additional_tools",
        "role": "developer",
        "tools": [*ODD_TOOLS, {"name": "send_message_to_user_async"}],
    }
    wire = AGENTS["codex"].wire(None, {"folder": str(tmp_path)})
    assert rewritten(wire, codex.request(tools), codex.target("gpt-6-luna"))["input"][0]["tools"] == ODD_TOOLS
