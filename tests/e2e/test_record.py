"""A real session of each CLI is recorded, scrubbed and replayed, and another policy's routes are reported."""

import json

import pytest

from tests.recording.conftest import PATIENT
from tests.routing.doubles import ASTRA, OPUS, SOL, SONNET
from tools.library.leaks import leaks
from tools.library.stage import HEADLESS

pytestmark = pytest.mark.real_cli

PRIVATE = ("zebra", "quokka", "wombat", "ledger.py")


@pytest.mark.parametrize(("tool", "model", "substitute"), [("claude", OPUS, SONNET), ("codex", ASTRA, SOL)])
def test_record_scrub_replay_and_try_another_policy(sandbox, tool, model, substitute):
    sandbox.login("subscription")
    sandbox.write_policy(PATIENT)
    (sandbox.project / "ledger.py").write_text("def quokka(): ...\n")
    for name in ("CLAUDE.md", "AGENTS.md"):
        (sandbox.project / name).write_text("Mind the wombat.\n")
    cassette = sandbox.project / "bug.yaml"

    task = "Redesign the zebra ledger. @tier:demanding @effort:xhigh @think @shell cat ledger.py"
    recorded = sandbox.run("record", "bug.yaml", tool, *HEADLESS[tool], task)
    assert (recorded.returncode, recorded.stdout) == (0, "Scripted reply.\n")
    assert "recording to bug.yaml" in recorded.stderr
    scrubbed = sandbox.run("cassette", "scrub", "bug.yaml", "-o", "report.yaml")
    assert scrubbed.returncode == 0, scrubbed

    raw, report = cassette.read_text(), (sandbox.project / "report.yaml").read_text()
    assert [word for word in PRIVATE if word in raw] == list(PRIVATE)
    assert [word for word in (str(sandbox.root), "dummy-", "eyJ", "user@example.com") if word in raw] == []
    assert ([word for word in PRIVATE if word in report], leaks(report)) == ([], [])

    calls = len(sandbox.jev.requests), len(sandbox.anthropic.requests), len(sandbox.openai.requests)
    replayed = sandbox.run("replay", "--json", "bug.yaml", "report.yaml")
    before, after = (one["requests"] for one in json.loads(replayed.stdout)["cassettes"])
    assert (replayed.returncode, after) == (0, before)
    routes = [(row["kind"], row["model"], row["effort"]) for row in after if row["kind"] != "side"]
    assert routes == [("first", model, "xhigh"), ("continuation", model, "xhigh")]

    (sandbox.project / "thrifty.json").write_text(json.dumps(PATIENT | {"excludedModels": {tool: [model]}}))
    tried = sandbox.run("replay", "--policy", "thrifty.json", "report.yaml")
    assert tried.returncode == 1
    assert tried.stdout.splitlines()[-3:-1] == [
        f"  recorded:    {model} / xhigh",
        f"  this policy: {substitute} / xhigh",
    ]
    assert (len(sandbox.jev.requests), len(sandbox.anthropic.requests), len(sandbox.openai.requests)) == calls
