"""Sessions whose routes depend on a task's words, or follow the work, keep them when they are scrubbed and replayed."""

import json
from types import SimpleNamespace

import pytest

from tests.proxy.client import shaped
from tests.recording.conftest import PATIENT
from tests.recording.test_replay import SAMPLE
from tests.recording.test_session import decisions, start
from tests.routing.doubles import HAIKU, OPUS, SONNET
from tools.harness import Sandbox

pytestmark = [pytest.mark.proxied, pytest.mark.usefixtures("patient_replay")]

TASKS = {
    "Delete the zebra database": SONNET,
    "Use Opus: rename the zebra": OPUS,
    "Follow @zebra/plan.md": OPUS,
    "Rename the zebra, ultrathink": OPUS,
    "Audit the zebra": OPUS,
    "Put the zebra in a migration, please": SONNET,
    "/review the zebra": SONNET,
    "Rename the zebra": HAIKU,
}
WORK = [
    "Find the zebra @tier:complex @effort:low",
    "Now the hard zebra @tier:complex @effort:max",
    "A zebra @tier:complex @effort:medium",
]
BETA = {"anthropic-beta": "mid-conversation-tool-changes-2026-07-01"}


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """One conversation is begun in `begun`, and goes on in `resumed`."""
    folder = tmp_path_factory.mktemp("steered")
    paths = SimpleNamespace(begun=folder / "begun.yaml", resumed=folder / "resumed.yaml")
    with Sandbox() as sandbox:
        sandbox.write_policy(
            PATIENT
            | {
                "rules": [{"match": "audit*", "tier": "complex"}, {"match": "/review*", "tier": "standard"}],
            }
        )
        sandbox.wait_for_follow_ups()
        (sandbox.project / ".switchboard.json").write_text(
            json.dumps({"rules": [{"match": "*migration*", "tier": "standard"}]})
        )
        process, client = start(sandbox, paths.begun)
        for number, task in enumerate(TASKS):
            client.turn(f"{task} @tier:routine", session=f"task-{number}")
        for count in (1, 2):
            client.turn(*WORK[:count], headers=BETA)
        path, headers, body = shaped("claude", "Look for the zebra @tier:routine", subagent=True)
        client.send(path, body, headers | {"x-claude-code-agent-id": "a1"})
        process.communicate("0\n")
        process, client = start(sandbox, paths.resumed)
        client.turn(*WORK, headers=BETA)
        process.communicate("0\n")
        assert sum("output_config" in message for message in sandbox.anthropic.turns[-1].body["messages"]) > 1
    return paths


def scrubbed(switchboard, path):
    target = path.with_suffix(".scrubbed")
    assert switchboard("cassette", "scrub", path, "-o", target, "--json").json["changedRequests"] == []
    assert "zebra" not in target.read_text()
    return target


def test_scrubbing_keeps_the_effect_of_a_tasks_words(recorded, switchboard):
    rows = decisions(switchboard, scrubbed(switchboard, recorded.begun))
    assert [row["model"] for row in rows[: len(TASKS)]] == list(TASKS.values())


def test_a_scrubbed_resume_keeps_the_effort_updates_of_its_saved_route(recorded, switchboard):
    (row,) = decisions(switchboard, scrubbed(switchboard, recorded.resumed))
    assert (row["model"], row["effort"]) == (OPUS, "medium")


def test_the_timeline_tells_of_adapted_turns_and_subagents(recorded, switchboard):
    *_, adapted, subagent = decisions(switchboard, recorded.begun)
    assert {"complex task", "stepped up", f"was {OPUS} / low"} <= set(adapted["steps"])
    assert (subagent["model"], "routine task" in subagent["steps"]) == (HAIKU, True)


def test_an_adapted_session_can_be_tried_under_pin(recorded, switchboard, policy):
    result = switchboard("replay", "--json", "--policy", policy({}, followUps="pin"), recorded.resumed)
    assert [row["effort"] for row in result.json["cassettes"][0]["requests"]] == ["xhigh"]


def test_a_pinned_session_can_be_tried_under_adapt_and_names_the_missing_answer(switchboard, policy):
    result = switchboard("replay", "--json", "--policy", policy(followUps="adapt"), SAMPLE)
    (row,) = result.json["cassettes"][0]["requests"]
    assert "follow the work" in row["steps"][0]
    assert any("kind of follow-up" in gap for gap in row["missingAnswers"])
