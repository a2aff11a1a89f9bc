"""Our effort updates against those that the real Claude Code sends when its user changes the effort.

A model adapts its effort only if it is tested here.
"""

import json
import subprocess

import pytest

from switchboard.agents.catalog import CATALOG

pytestmark = pytest.mark.real_cli

TURNS = [
    ("One @think @shell true", "medium"),
    ("Two @think @shell true", "xhigh"),
    ("Three", "xhigh"),
    ("Four", "high"),
]
STREAMING = [
    "-p",
    "--input-format",
    "stream-json",
    "--output-format",
    "stream-json",
    "--verbose",
    "--allowedTools=Bash",
]


def adapting(tool):
    return [model.id for model in CATALOG.of(tool) if model.adapts_effort]


def route_to(sandbox, tool, model):
    efforts = {label: label for label in ("low", "medium", "high", "xhigh", "max")}
    profile = {"tool": tool, "model": model, "efforts": efforts}
    # In the fixed lineup, no other tier has one of these pairs, so each follow-up is a task of the same tier.
    sandbox.write_policy({"lineup": "fixed", "profiles": {"only": profile}, "routing": {tool: {"standard": "only"}}})
    sandbox.wait_for_follow_ups()


def efforts(requests):
    """Every field that carries effort, and where it stands."""
    assert {request.status for request in requests} == {200}
    return [
        (
            request.body["output_config"]["effort"],
            "per-turn-control" in request.headers.get("anthropic-beta", ""),
            [
                (
                    item["role"],
                    item.get("content") == [],
                    item.get("output_config"),
                )
                for item in request.body["messages"]
            ],
        )
        for request in requests
    ]


def converse(sandbox, command, *, by_hand):
    process = sandbox.spawn([*command, *STREAMING], stdin=subprocess.PIPE)
    start = len(sandbox.anthropic.inferences)

    def send(message, reply):
        print(json.dumps(message), file=process.stdin, flush=True)
        assert any(json.loads(line)["type"] == reply for line in process.stdout)

    for prompt, effort in TURNS:
        if by_hand:
            change = {"subtype": "apply_flag_settings", "settings": {"effortLevel": effort}}
            send({"type": "control_request", "request_id": effort, "request": change}, "control_response")
        send({"type": "user", "message": {"role": "user", "content": f"@effort:{effort} {prompt}"}}, "result")
    process.communicate()
    return efforts(sandbox.anthropic.inferences[start:])


@pytest.mark.parametrize("model", adapting("claude"))
def test_claude_code(sandbox, model):
    route_to(sandbox, "claude", model)
    # On Haiku 5.5 this countdown is a system message of its own in every turn. The alias gets none.
    sandbox.env["CLAUDE_CODE_TOTAL_TOKENS_REMINDER"] = "off"
    native = converse(sandbox, sandbox.native_command("claude", "--model", model), by_hand=True)
    assert [effort for effort, _, _ in native] == ["medium", "medium", "xhigh", "xhigh", "xhigh", "high"]
    assert converse(sandbox, ["switchboard", "claude"], by_hand=False) == native
