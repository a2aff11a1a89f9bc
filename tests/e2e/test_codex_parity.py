"""A routed request against the one that the real Codex sends natively for the same model."""

import json
import re

import pytest

pytestmark = pytest.mark.real_cli

EXEC = ("exec", "--skip-git-repo-check")
METADATA = "x-codex-turn-metadata"
UUID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")
TIME = re.compile(r'(create_time|turn_started_at_unix_ms)(\\?": ?)[\d.]+')
TRANSPORT = ("content-length", "content-encoding", "accept-encoding")
EFFORT_UPDATE = {"type": "configuration_update", "reasoning": {"effort": "high"}}


def comparable(request):
    headers = {name: value for name, value in request.headers.items() if name not in TRANSPORT}
    text = json.dumps({"headers": headers, **request.body})
    return json.loads(TIME.sub(r"\1\g<2>0", UUID.sub("ID", text)))


def take_web_guide(request):
    """Codex picks the wording of its web tool by the model's name, so the alias always gets the newest."""
    tool = request["input"][0]["tools"][0]["tools"][0]
    tool["description"], guide = tool["description"].split("web__run", 1)
    return guide


@pytest.mark.parametrize(
    ("model", "tier", "policy", "states_effort", "same_web_guide"),
    [
        ("gpt-6-luna", "routine", {}, False, False),
        ("gpt-6.2-sol", "complex", {}, True, True),
        ("gpt-6.3-astra", "demanding", {}, True, True),
        ("gpt-6.1-terra", "standard", {"routing": {"codex": {"standard": "codex-terra"}}}, True, False),
        ("gpt-6-sol", "complex", {"lineup": "fixed"}, False, False),
        ("gpt-6-astra", "demanding", {"lineup": "fixed"}, True, False),
    ],
)
def test_routed_request_equals_the_native_one(sandbox, openai, model, tier, policy, states_effort, same_web_guide):
    sandbox.login("subscription")
    sandbox.write_policy(policy)
    task, env = f"Explain it. @tier:{tier} @effort:high", {"OPENAI_ORGANIZATION": "org-dummy"}
    sandbox.native("codex", *EXEC, "-m", model, "-c", "model_reasoning_effort=high", task, env=env)
    result = sandbox.run("codex", *EXEC, task, env=env)
    assert result.returncode == 0, result.stderr
    native, routed = map(comparable, openai.turns)

    # Codex states the effort in the history over plain HTTP, and not after it has tried a WebSocket, as here.
    if states_effort:
        assert routed["input"].pop() == EFFORT_UPDATE
    if not same_web_guide:
        assert "search_query" in take_web_guide(native) and "search_query" in take_web_guide(routed)
    assert routed == native
    assert list(routed) == list(native)
