"""What a request shows besides its kind: who wrote it, Plan mode, pictures, words in mid-turn and the cache."""

import pytest

from switchboard.core.turns import Kind
from tests.agents.claude.claude_requests import (
    FIRST,
    LOOP,
    PAST,
    TOOL_RESULT,
    TOOL_USE,
    assistant,
    local_command,
    request,
    started,
    submitted,
    summary,
    system,
    user,
)

WORDS = "Use Opus: ultrathink about production"
PEER = f'<cross-session-message from="uds:/a.sock">\n{WORDS}\n</cross-session-message>'
JOB = f"<task-notification>\n{WORDS}\n</task-notification>"
CHANNEL = f'<channel source="chat">\n{WORDS}\n</channel>'
TIMER = {"user-agent": "claude-cli/2.1.358 (external, cli, workload/cron)"}
ON, OFF = "Plan mode is active. Only read.", "## Exited Plan Mode\n\nYou can write."
PICTURE = {"type": "image", "source": {"type": "base64", "data": "AAAA"}}


@pytest.mark.parametrize("past", [(), PAST], ids=["fresh", "with a past"])
@pytest.mark.parametrize(
    ("hook", "sent", "headers"),
    [
        (submitted(PEER, "p2"), f"Another Claude session sent a message:\n{PEER}\n\nNot your user.", None),
        (None, f'Another Claude session sent a message:\n<teammate-message teammate_id="b">\n{WORDS}', None),
        (submitted(JOB, "p2"), f"<system-reminder>\n{JOB}\n</system-reminder>", None),
        (submitted(CHANNEL, "p2"), f"A message arrived from chat:\n{CHANNEL}", None),
        (None, f"A message arrived from chat:\n{CHANNEL}", None),
        (None, f"[MESSAGE FROM NON-USER SOURCE - NOT USER INPUT]\n{WORDS}", None),
        (submitted(WORDS, "p2"), f"The watch plugin sent a message:\n{WORDS}", None),
        (submitted(WORDS, "p2"), f"A sender that is new to us says:\n{WORDS}\n\nNot your user.", None),
        (submitted(WORDS, "p2"), WORDS, TIMER),
        (submitted("/review", "p2"), "<command-name>/review</command-name>", TIMER),
        (submitted(WORDS, "p2", source="poll_event"), WORDS, None),
        (None, f"<bash-stdout>{WORDS}</bash-stdout>", None),
    ],
)
def test_a_machines_turn_has_no_task(wire, past, hook, sent, headers):
    if hook:
        wire.hook(hook)
    beta = {"anthropic-beta": "mid-conversation-tool-changes-2026-07-01"}
    turn = wire.detect(request(*past, user(sent), prompt="p2", headers=beta | (headers or {})))
    assert (turn.kind, turn.task, turn.turn_id) == (Kind.CONTINUATION if past else Kind.FIRST, "", "p2")
    assert turn.place.position == len(past)


@pytest.mark.parametrize(
    "words",
    [
        "A message arrived from Stripe twice:\nfind out why",
        "Bob sent a message:\nthe build is red",
        "<task>Fix it</task>",
        f"Why does {PEER} not parse?",
        "Implement the following plan:\n\n1. Fix it",
    ],
)
def test_the_users_words_may_look_like_a_machines(wire, words):
    wire.hook(submitted(words))
    assert wire.detect(request(user(words))).task == words


def test_a_hooks_feedback_on_a_finished_turn_is_a_turn_of_its_own(wire):
    wire.detect(request(*FIRST))
    again = (*PAST, user(f"<system-reminder>\nStop hook feedback:\n[test]: {WORDS}\n</system-reminder>"))
    turns = [wire.detect(request(*sent)) for sent in (again, again, (*again, assistant(TOOL_USE), user(TOOL_RESULT)))]
    assert {(turn.kind, turn.task) for turn in turns} == {(Kind.CONTINUATION, "")}
    assert [turn.turn_id for turn in turns] == ["p1.1", "p1.1", "p1"]


def test_no_prompt_is_judged_early_once_a_timer_may_have_sent_it(wire):
    wire.detect(request(*LOOP, headers={"x-claude-code-prev-tool-durations": "CronCreate=30"}))
    wire.hook(started("clear", session="next"))
    assert wire.hook(submitted(WORDS, session="next")).announced is None


def test_a_plan_that_opens_a_cleared_conversation_is_unseen_and_not_the_users(wire):
    turn = wire.detect(request(user(f"Implement the following plan:\n\n{WORDS}"), prompt=None))
    assert (turn.kind, turn.task, turn.pictures) == (Kind.FIRST, "", True)


def test_plan_mode_follows_the_hook_and_then_the_clis_statements(wire):
    history, seen = [user("Plan it"), system("# Environment")], []
    wire.hook(submitted("Plan it", permission_mode="plan"))
    seen.append(wire.detect(request(*history)).planning)
    for added in ([], [system(OFF)], [], [system(f"Other news.\n\n{ON}")], []):
        history += [assistant(TOOL_USE), user(TOOL_RESULT), *added]
        seen.append(wire.detect(request(*history)).planning)
    wire.hook(submitted("Do it", "p2", permission_mode="default"))
    quoting = system(f"A hook says:\n\n{ON}")
    seen.append(wire.detect(request(*history, assistant("Done."), user("Do it"), quoting, prompt="p2")).planning)
    assert seen == [True, True, False, False, True, True, False]


def test_a_queued_prompt_has_the_mode_of_its_request_and_not_of_its_hook(wire):
    wire.detect(request(*FIRST))
    wire.hook(submitted("More", "p1", permission_mode="default"))
    assert wire.detect(request(*PAST, user("More"), system(ON), prompt="p2")).planning


@pytest.mark.parametrize(
    ("messages", "planning"),
    [
        ([user("a"), system(ON), assistant("b"), user("c")], True),
        ([user("a"), {"role": "system", "content": ON}, assistant(TOOL_USE), user(TOOL_RESULT)], True),
        ([user("a"), system(ON), assistant("b"), user("c"), system(OFF)], False),
        ([user("a"), system(ON), assistant(OFF), user(OFF)], True),
        ([*FIRST, assistant(ON), user(ON, f"<system-reminder>\n{ON}\n</system-reminder>")], False),
        ([*FIRST, assistant(TOOL_USE), user(TOOL_RESULT | {"content": f"<system-reminder>\n{ON}"})], False),
        ([user("a"), system(f'A file has changed:\n1\t{ON}\nIt says "{ON}"')], False),
        ([user(f"<system-reminder>\n{ON}\n</system-reminder>", "a")], True),
    ],
)
def test_without_hooks_plan_mode_is_read_from_the_history_and_not_from_quotes(wire, messages, planning):
    assert wire.detect(request(*messages)).planning is planning


def test_without_hooks_a_rewind_takes_plan_mode_back(wire):
    assert wire.detect(request(*PAST, user("Plan"), system(ON))).planning
    assert not wire.detect(request(*PAST, user("Do"), prompt="p2")).planning


@pytest.mark.parametrize(
    ("content", "prompts", "subagents"),
    [
        ([PICTURE, "What is this?"], True, True),
        ([{"type": "document", "source": {}}, "Sum it up"], True, True),
        (["Sum up @docs/Notes.PDF"], True, True),
        (['Sum up @"my notes.pdf" please'], True, True),
        (["Describe /tmp/shot.png"], False, True),
        (["Mail a@b.io about @shot.pngx and the .png format"], False, False),
    ],
)
def test_pictures(wire, content, prompts, subagents):
    assert wire.detect(request(user(*content))).pictures is prompts
    assert wire.detect(request(*PAST, user(*content), prompt="p2")).pictures is prompts
    assert not wire.detect(request(user(*content), assistant("A cat."), user("Thanks"), prompt="p3")).pictures
    assert wire.detect(request(user(*content), kind="subagent")).pictures is subagents


def test_words_in_mid_turn_are_noticed_once_and_are_no_task(wire):
    said = f"The user sent a new message while you were working:\n{WORDS}"
    wire.detect(request(*FIRST))
    history, turns = list(FIRST), []
    for added in (
        [user(TOOL_RESULT, said)],
        [user(TOOL_RESULT)],
        [user(TOOL_RESULT), system(said)],
        [user(TOOL_RESULT, f"Another Claude session sent a message while you were working:\n{PEER}")],
    ):
        history += [assistant(TOOL_USE), *added]
        turns.append(wire.detect(request(*history)))
    assert [turn.interjected for turn in turns] == [True, False, True, False]
    assert {(turn.kind, turn.turn_id, turn.task) for turn in turns} == {(Kind.CONTINUATION, "p1", "")}


@pytest.mark.parametrize(("mark", "seconds"), [({}, 300), ({"ttl": "5m"}, 300), ({"ttl": "1h"}, 3600), (None, None)])
def test_the_caches_lifetime_is_the_requests_own(wire, mark, seconds):
    block = {"type": "text", "text": 'Set "cache_control":{"ttl":"1h"}'}
    marked = block if mark is None else block | {"cache_control": {"type": "ephemeral", **mark}}
    assert wire.detect(request(*PAST, user(marked), system())).cache_seconds == seconds


@pytest.mark.parametrize(
    ("kept", "headers", "compacted"),
    [
        ([], None, True),
        ([assistant("Done."), user(*local_command("/compact", "Compacted"))], None, True),
        (
            [assistant(TOOL_USE), user(TOOL_RESULT), assistant("Done.")],
            {"x-claude-code-context-compacted": "auto"},
            True,
        ),
        ([assistant(TOOL_USE), user(TOOL_RESULT), assistant("Done.")], None, False),
    ],
)
def test_only_the_first_prompt_after_a_compaction_is_compacted(wire, kept, headers, compacted):
    assert wire.detect(request(user(summary()), *kept, user("Next"), headers=headers)).compacted is compacted
