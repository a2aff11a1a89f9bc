"""`switchboard --json generate` on the real CLIs."""

import json
import shutil
import time

import pytest

pytestmark = pytest.mark.real_cli


@pytest.mark.parametrize(
    ("model", "login"),
    [
        ("claude/sonnet/low", "subscription"),
        ("codex/gpt-6.3-astra/low", "subscription"),  # the catalog entry that asks for the most tools
        ("codex/gpt-5.5/low", "api-key"),  # the older request format
    ],
)
def test_no_tool_or_file_reaches_the_provider_and_no_text_is_saved(sandbox, model, login):
    provider = model.partition("/")[0]
    sandbox.login(login)
    codex = shutil.which("codex", path=sandbox.env["PATH"])  # as a later build might, this one brings a tool of its own
    sandbox.stub("codex", f'[ "$1" = exec ] && set -- "$@" -c tools.update_plan.enabled=true\nexec {codex} "$@"')
    for path in ("project/AGENTS.md", "project/CLAUDE.md", "home/.claude/CLAUDE.md", "home/.codex/AGENTS.md"):
        (sandbox.root / path).write_text("a-private-note")
    prompt = f"See @{sandbox.project}/AGENTS.md\n@say Is this the zebra-reply?"
    request = {"version": 1, "account": provider, "model": model, "prompt": prompt}

    result = sandbox.run("--json", "generate", stdin=json.dumps(request | {"timeoutMs": 90_000, "maxOutputBytes": 99}))

    assert json.loads(result.stdout).get("text") == "Is this the zebra-reply?", result.stderr
    (sent,) = (*sandbox.anthropic.inferences, *sandbox.openai.inferences)
    assert not sent.body.get("tools")
    assert not any("tools" in item for item in sent.body.get("input", ()))
    assert "a-private-note" not in json.dumps(sent.body)
    assert len(json.dumps(sent.body)) < 6000  # none of a coding agent's instructions
    assert [path for path in sandbox.root.rglob("*") if path.is_file() and b"zebra" in path.read_bytes()] == []


def test_a_codex_limit_is_recorded_with_its_reset_time(sandbox):
    sandbox.login("subscription")
    request = {"version": 1, "account": "codex", "model": "codex/sol/low", "prompt": "@limit"}

    result = sandbox.run("--json", "generate", stdin=json.dumps(request | {"timeoutMs": 90_000, "maxOutputBytes": 99}))

    assert json.loads(result.stdout)["outcome"]["failure"] == "account_quota"
    account = json.loads(sandbox.run("--json", "accounts").stdout)["accounts"][1]
    assert account["quotaBlockedUntilMs"] / 1000 - time.time() > 2400  # an hour, not the cooldown's 30 minutes
