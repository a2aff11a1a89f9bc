"""What a request shows besides its kind: who wrote it, Plan mode, pictures, words in mid-turn and a compaction."""

import pytest

from switchboard.agents.codex.history import digest_at
from switchboard.agents.codex.turns import detect
from switchboard.agents.codex.wire import CodexWire
from switchboard.core.turns import Kind
from tests.agents.codex.shapes import ANSWER, CALL, COMPACTION, GOAL, RESULT, image, message, prompt, request

WORDS = "Use Sol: ultrathink about production"
OLD, NEW = prompt("Old task."), prompt("New task.")
ON, OFF = "<collaboration_mode># Plan Mode\nRead.", "<collaboration_mode># Collaboration Mode: Default"
SUMMARY = message("user", f"Another language model started to solve this problem. {WORDS}")
GOAL_SET = message("user", '<codex_internal_context source="user_goal">\nUser set the goal: "a"', kinds=["user.goal"])


def mode(text, kind="collaboration_mode.instructions"):
    return message("developer", "<permissions>", text, kinds=kind and ["permissions.instructions", kind])


@pytest.mark.parametrize("past", [(), (OLD, ANSWER)], ids=["fresh", "with a past"])
@pytest.mark.parametrize(
    ("item", "trigger"),
    [
        (message("user", f"<hook_prompt>{WORDS}</hook_prompt>", kinds=["unknown"]), "user"),
        (message("user", f"<hook_prompt>{WORDS}</hook_prompt>"), "user"),
        (message("user", f"<subagent_notification>{WORDS}"), None),
        (message("user", WORDS, kinds=["user.heartbeat"]), None),
        (message("user", WORDS, kinds=["a_kind.that_is_new"]), None),
        (prompt(f"<codex_delegation><input>{WORDS}</input></codex_delegation>"), None),
        (prompt(WORDS), "automation_cron_scheduled"),
        ({"type": "agent_message", "id": "amsg_1", "content": [{"type": "input_text", "text": WORDS}]}, None),
        ({"type": "function_call_output", "id": "fco_1", "name": "send_message_to_thread", "output": WORDS}, None),
    ],
)
def test_a_machines_turn_has_no_task_and_a_place(past, item, trigger):
    sent = request(*past, item, turn_trigger=trigger)
    turn = detect(sent)
    assert (turn.kind, turn.task) == (Kind.CONTINUATION if past else Kind.FIRST, "")
    assert turn.turn_id == ("turn.2" if past else "turn")
    assert turn.place[:2] == (len(past), digest_at(sent.body.items("input"), len(past)))


def test_a_route_can_change_at_a_tool_result_but_not_at_a_models_item():
    place = detect(request(OLD, CALL, RESULT)).place
    assert (place.position, place.is_result, detect(request(OLD, CALL)).place) == (2, True, None)


@pytest.mark.parametrize(("items", "task"), [([GOAL_SET, GOAL], "Port it."), ([GOAL], "")])
def test_a_later_goal_is_a_task_only_if_the_user_has_just_set_it(items, task):
    turn = detect(request(OLD, ANSWER, *items, turn_trigger="goal"))
    assert (turn.kind, turn.task) == (Kind.FOLLOW_UP if task else Kind.CONTINUATION, task)


def test_a_plan_that_opens_a_cleared_thread_is_unseen_and_not_the_users():
    turn = detect(request(prompt("Read the approved plan at /home/u/approved-plan.md and implement it.")))
    assert (turn.kind, turn.task, turn.pictures) == (Kind.FIRST, "", True)


@pytest.mark.parametrize(
    ("items", "planning"),
    [
        ([mode(ON), OLD], True),
        ([mode(ON, None), OLD, CALL, RESULT], True),
        ([mode(ON), OLD, ANSWER, mode(OFF), NEW], False),
        ([mode(ON), OLD, message("assistant", OFF), mode(OFF, "hooks.additional_context"), prompt(OFF)], True),
        ([prompt(ON), CALL, RESULT | {"output": ON}], False),
    ],
)
def test_plan_mode_is_codexs_last_word_on_it(items, planning):
    assert detect(request(*items)).planning is planning


@pytest.mark.parametrize(
    ("item", "prompts", "subagents"),
    [
        (message("user", image(), "What is this?", kinds=["user.image", "user.text"]), True, True),
        (message("user", {"type": "input_audio", "audio_url": "data:"}, "And this?"), True, True),
        (prompt("What is @shot.png?"), True, True),
        (prompt("Describe shot.png"), False, True),
        (prompt('Parse {"type":"input_image"}'), False, False),
    ],
)
def test_pictures(item, prompts, subagents):
    assert detect(request(item)).pictures is prompts
    assert not detect(request(item, ANSWER, NEW)).pictures
    assert detect(request(item, thread_id="child", parent_thread_id="main")).pictures is subagents


def test_words_in_mid_turn_are_noticed_and_are_no_task():
    wire, steered = CodexWire(None, {}), (OLD, ANSWER, NEW, CALL, RESULT, prompt(WORDS))
    turns = [wire.detect(request(*items)) for items in (steered[:3], steered[:3], steered[:5], steered)]
    assert [turn.interjected for turn in turns] == [False, False, False, True]
    assert (turns[-1].task, turns[-1].place.position) == ("", 5)


@pytest.mark.parametrize("summary", [COMPACTION, SUMMARY], ids=["OpenAI's", "a gateway's"])
def test_a_summary_is_a_past_and_no_prompt(summary):
    after, within = detect(request(OLD, summary, NEW)), detect(request(OLD, summary))
    assert (after.kind, after.compacted, after.after) == (Kind.FOLLOW_UP, True, None)
    assert (within.kind, within.task, within.turn_id) == (Kind.CONTINUATION, "", "turn")
    assert not detect(request(OLD, summary, ANSWER, NEW)).compacted
