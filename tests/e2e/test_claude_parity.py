"""A routed request against the one that the real Claude Code sends when it is given that model."""

import json
import sys

import pytest

pytestmark = pytest.mark.real_cli

MODELS = [
    "claude-haiku-4-5-20251001",
    "claude-sonnet-5",
    "claude-opus-5-5",
    "claude-fable-5-1",
    "claude-haiku-5-5",
    "claude-sonnet-5-6",
    "claude-opus-5-6",
    "claude-fable-5-2",
]
SEARCH = 'Search @tool ToolSearch {"query":"select:WebSearch"} @tool WebSearch {"query":"mitmproxy"}'
MCP_SERVER = """
import json, sys
tools = [{"name": f"t{n}", "description": "Does a thing. " * 40, "inputSchema": {"type": "object"}} for n in range(100)]
for line in sys.stdin:
    call = json.loads(line)
    if "id" in call:
        info = {"capabilities": {"tools": {}}, "serverInfo": {"name": "many", "version": "1"}}
        known = {"initialize": {"protocolVersion": "2025-06-18", **info}, "tools/list": {"tools": tools}}
        answer = known.get(call["method"])
        outcome = {"result": answer} if answer else {"error": {"code": -32601, "message": "Method not found"}}
        print(json.dumps({"jsonrpc": "2.0", "id": call["id"], **outcome}), flush=True)
"""


def route_to(sandbox, model, effort):
    efforts = dict.fromkeys(("low", "medium", "high", "xhigh", "max"), effort)
    profile = {"tool": "claude", "model": model, "defaultReasoning": "medium", "efforts": efforts}
    sandbox.write_policy({"profiles": {"only": profile}, "routing": {"claude": {"standard": "only"}}})


def shape(request):
    """All of a request but its wording, which the CLI writes before the model is known."""
    # Haiku's own web search states the default temperature, and lacks the beta that names the client.
    body = {key: value for key, value in request.body.items() if (key, value) != ("temperature", 1)}
    return {
        "fields": {key: value for key, value in body.items() if key not in ("messages", "system", "tools", "metadata")},
        "order": list(body),
        "betas": set(request.headers["anthropic-beta"].split(",")) | {"claude-code-20250219"},
        "headers": {name for name in request.headers if not name.startswith("x-claude-")} - {"connection"},
        "tools": [(tool["name"], tool.get("type"), tool.get("defer_loading")) for tool in body["tools"]],
        "system": [block.get("cache_control") for block in body["system"]],
        "system messages": any(message["role"] == "system" for message in body["messages"]),
    }


@pytest.mark.parametrize("model", MODELS)
def test_a_routed_request_has_the_native_shape(sandbox, model):
    effort = None if model == MODELS[0] else "high"
    route_to(sandbox, model, effort)
    args = ["-p", "--permission-mode", "acceptEdits", "--allowedTools=WebSearch", SEARCH]
    assert sandbox.native("claude", "--model", model, "--effort", "high", *args).returncode == 0
    native = sandbox.anthropic.inferences
    result = sandbox.run("claude", *args)
    routed = sandbox.anthropic.inferences[len(native) :]
    # On Fable 5.1 the plain CLI takes a reminder out of its history, is refused, and sends the request again.
    native = [request for request in native if not request.rejection]

    assert (result.returncode, len(routed)) == (0, 4)
    assert "recognize" not in result.stderr
    assert [request.status for request in routed] == [200] * 4
    for ours, theirs in zip(routed, native, strict=True):
        assert shape(ours) == shape(theirs)


@pytest.mark.parametrize(("setting", "schemas_sent"), [(None, 0), ("false", 100)])
def test_mcp_schemas_stay_deferred_unless_the_user_says_otherwise(sandbox, setting, schemas_sent):
    config = json.dumps({"mcpServers": {"many": {"command": sys.executable, "args": ["-IS", "-c", MCP_SERVER]}}})
    result = sandbox.run("claude", "-p", "Hello", "--mcp-config", config, env={"ENABLE_TOOL_SEARCH": setting})

    assert result.returncode == 0
    body = sandbox.anthropic.turns[0].body
    assert "mcp__many__t99" in json.dumps(body)
    assert sum(tool["name"].startswith("mcp__many") for tool in body["tools"]) == schemas_sent
