"""A routed request is one that the API takes, at no more cost than the user agreed to."""

import json

import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.agents.claude.effort import Places
from switchboard.agents.wire import Reply, Target
from switchboard.core.records import EffortUpdate
from switchboard.core.turns import Kind, Turn
from tests.agents.claude.claude_requests import FIRST, OTHER, SESSION, assistant, request, started, submitted, user
from tools.fakes.anthropic_thinking import BOUND_ERROR

OPUS, FABLE = "claude-opus-5-6", "claude-fable-5-2"
BETAS = "mid-conversation-tool-changes-2026-07-01,fast-mode-2026-02-01"
ADVISOR = {"type": "advisor_20260301", "name": "advisor", "model": OPUS}


def routed(wire, model, effort="high", messages=FIRST, **members):
    sent = request(*messages, headers={"anthropic-beta": BETAS}, **members)
    wire.rewrite(sent, wire.detect(sent), Target(CATALOG.find(model), effort))
    return json.loads(sent.body.encode()) | {"betas": sent.headers["anthropic-beta"]}


@pytest.mark.parametrize(("model", "fast"), [("claude-opus-5-5", True), (FABLE, False), (OPUS, False)])
def test_fast_mode_does_not_carry_over_to_a_dearer_model(wire, model, fast):
    body = routed(wire, model, speed="fast")
    assert ("speed" in body, "fast-mode" in body["betas"]) == (fast, fast)


@pytest.mark.parametrize(("model", "advisors"), [("claude-sonnet-5-6", [OPUS]), (OPUS, [OPUS]), (FABLE, [])])
def test_an_advisor_is_never_weaker_than_its_model(wire, model, advisors):
    tools = routed(wire, model, tools=[{"name": "Bash"}, ADVISOR])["tools"]
    assert [tool["model"] for tool in tools[1:]] == advisors


def test_past_advice_keeps_an_advisor(wire):
    past = (*FIRST, assistant({"type": "advisor_tool_result"}), user("More"))
    assert routed(wire, FABLE, messages=past, tools=[ADVISOR])["tools"] == [ADVISOR | {"model": FABLE}]


@pytest.mark.parametrize("effort", ["xhigh", "max"])
def test_without_thinking_the_effort_stops_at_high(wire, effort):
    body = routed(wire, "claude-opus-5", effort, thinking={"type": "disabled"})
    assert (body["thinking"], body["output_config"]) == ({"type": "disabled"}, {"effort": "high"})


def reject(wire, session, error):
    turn = Turn("claude", Kind.FOLLOW_UP, "", session)
    wire.rejected(turn, Target(CATALOG.find(OPUS), "high"), Reply(400, {}, error.encode()))


@pytest.mark.parametrize(
    ("error", "retry", "field", "expected"),
    [
        ("Unexpected value `per-turn-control-2026-07-01` for the anthropic-beta header", {}, "betas", BETAS[:40]),
        ("adaptive thinking is not supported", {"thinking": {"type": "enabled"}}, "thinking", {"type": "enabled"}),
        ("max_tokens: 128000 > 32000", {"max_tokens": 32_000}, "max_tokens", 32_000),
    ],
)
def test_what_a_retry_removed_is_not_put_back(wire, error, retry, field, expected):
    assert routed(wire, OPUS, **retry)[field] != expected
    reject(wire, OTHER, error)
    reject(wire, SESSION, BOUND_ERROR)
    assert routed(wire, OPUS, **retry)[field] != expected
    reject(wire, SESSION, error)
    assert routed(wire, OPUS, **retry)[field] == expected


@pytest.mark.parametrize(
    "context", ["<ide_selection>a </ide_selection> b</ide_selection>", "<ide_opened_file>x</ide_opened_file>"]
)
def test_an_editors_context_is_no_part_of_the_task(wire, context):
    wire.hook(started())
    assert wire.hook(submitted(f"{context}\nFix it")).announced.task == "Fix it"
    assert wire.detect(request(user(context, "Fix it"))).task == "Fix it"


def test_a_teammate_in_another_process_is_a_subagent_of_its_lead(wire):
    metadata = {"user_id": json.dumps({"session_id": OTHER, "parent_session_id": SESSION})}
    turn = wire.detect(request(*FIRST, kind="subagent", session=OTHER, metadata=metadata))
    assert (turn.kind, turn.conversation_id) == (Kind.SUBAGENT, SESSION)


def test_no_update_goes_without_its_beta(wire):
    def stated(betas):
        sent = request(*FIRST, headers={"anthropic-beta": betas})
        update = EffortUpdate(index=1, digest=Places(sent.body).digest(1), model=OPUS, effort="high")
        wire.rewrite(sent, wire.detect(sent), Target(CATALOG.find(OPUS), "high", [update]))
        return b"output_config" in bytes(sent.body.raw("messages"))

    assert [stated(BETAS), stated("effort-2025-11-24")] == [True, False]
    reject(wire, SESSION, "Unexpected value `per-turn-control-2026-07-01` for the anthropic-beta header")
    assert not stated(BETAS)
