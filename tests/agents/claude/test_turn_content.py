"""What is read from a request's messages: the task, the size and the conversation that it came from."""

import json
from dataclasses import replace

import pytest

from switchboard.agents.body import Body
from switchboard.agents.claude.wire import open_wire
from switchboard.core.turns import Kind
from tests.agents.claude.claude_requests import (
    FIRST,
    LOOP,
    OTHER,
    PAST,
    REMINDER,
    SESSION,
    assistant,
    local_command,
    request,
    send,
    summary,
    system,
    user,
)


@pytest.mark.parametrize(
    ("content", "task"),
    [
        ((REMINDER + "Fix it" + REMINDER,), "Fix it"),
        (("<system-reminder>Notes quote </system-reminder> and go on</system-reminder>", "Fix it"), "Fix it"),
        (("Fix it<system-reminder>Notes quote </system-reminder> and go on</system-reminder>",), "Fix it"),
        (("What is <system-reminder> for?",), "What is <system-reminder> for?"),
        ((*local_command("/clear", ""), "Fix it"), "Fix it"),
        (local_command("/cost", "$1"), ""),
        (
            (
                "<command-message>fix</command-message>"
                "<command-name>/fix</command-name><command-args>a b</command-args>",
                "Expanded",
            ),
            "/fix a b",
        ),
        (("[Image #1]", {"type": "image", "source": {}}, "[Image: source: /tmp/a.png]"), ""),
        (("[Image #1] Why?", {"type": "image", "source": {}}, "[Image: source: /tmp/a.png]"), "[Image #1] Why?"),
        (("<ide_selection>code</ide_selection>", "Old", "[Request interrupted by user]", "New"), "New"),
        (("Half an emoji \ud83d", {"type": "text", "text": 4}, None), "Half an emoji \ud83d"),
    ],
)
def test_the_task_is_the_users_words_only(wire, content, task):
    assert wire.detect(request(user(*content), system("Hook context"))).task == task


def test_members_in_another_order_and_plain_strings(wire):
    assert wire.detect(request({"content": "Fix it", "role": "user"}, 7)).task == "Fix it"


def test_size_counts_text_but_not_base64(wire):
    def tokens(*content):
        return open_wire(None, {}).detect(request(user(*content))).tokens

    def attached(kind, data):
        return {"type": kind, "source": {"type": "base64", "media_type": "x/y", "data": data}}

    assert tokens("word" * 250_000, "Sum up") > 250_000
    assert tokens('{"type":"base64","data":"' + "word" * 250_000 + '"}') > 250_000
    assert tokens({"type": "document", "source": {"type": "text", "data": "word" * 250_000}}) > 250_000
    assert 3200 < tokens(*[attached("image", "A" * 2_000_000)] * 2, "Describe") < 4000
    assert 50_000 < tokens(attached("document", "JVBER" + "A" * 2_000_000)) < 51_000


def test_a_fork_shares_its_parents_opening_and_a_summary_names_the_parent(wire):
    def origin(*messages, session=OTHER):
        turn = open_wire(None, {}).detect(request(*messages, user("More"), session=session))
        return turn.parent_id, turn.openings

    thinking = {"type": "thinking", "thinking": "Hm", "signature": "s"}
    assert origin(*PAST) == origin(user("Fix it"), assistant(thinking, "\nDone.\n"), user("Two"), assistant("Yes"))
    assert len({origin(*PAST), origin(user("Other"), PAST[-1]), origin(*FIRST, assistant("No.")), origin(*LOOP)}) == 4
    assert origin(user(summary(SESSION)))[0] == SESSION
    assert origin(user(summary(SESSION)), session=SESSION)[0] is None
    assert origin(user(summary()), PAST[-1])[1] != origin(user(summary() + "Else"), PAST[-1])[1]


def test_history_is_not_searched_once_the_session_has_a_route(wire):
    subagent = request(*PAST, user("Look"), kind="subagent")
    assert wire.detect(subagent).tokens > 0
    send(wire, request(*FIRST))
    assert (wire.detect(subagent).tokens, wire.detect(request(*LOOP)).openings) == (0, ())
    assert wire.detect(request(*PAST, user("More"), prompt="p2")).openings


@pytest.mark.parametrize(
    ("note", "task"),
    [
        ("[Image: source: /tmp/a.png]", "/fix"),
        ("<ide_opened_file>a.py</ide_opened_file>", "/fix"),
        ("[Request interrupted by user]", "Later"),
    ],
)
def test_a_commands_expansion_goes_on_past_an_attachment_but_not_past_an_interruption(wire, note, task):
    assert wire.detect(request(user("<command-name>/fix</command-name>", "Expanded", note, "Later"))).task == task


@pytest.mark.parametrize(
    ("content", "task"),
    [
        (
            "<command-name>/fix</command-name><command-args><command-args>a</command-args></command-args>",
            "/fix <command-args>a</command-args>",
        ),
        ("A <system-reminder>x <system-reminder>y</system-reminder> z</system-reminder>B", "A B"),
        ("<local-command-stderr>No such command</local-command-stderr>", ""),
        ("<bash-stdout>KEY=1</bash-stdout>", ""),
        ("<bash-stderr>KEY=1</bash-stderr>", ""),
        ("<local-command-caveat>Run directly.</local-command-caveat>", ""),
        ("<ide_selection>code</ide_selection>", ""),
        (REMINDER, ""),
    ],
)
def test_the_clis_own_tags_are_no_task_and_may_be_quoted(wire, content, task):
    assert wire.detect(request(user(content))).task == task


def test_only_what_came_after_the_last_reply_is_the_task(wire):
    turn = wire.detect(request(*PAST, user("Old"), assistant("Done."), system("Note"), prompt="p3"))
    assert (turn.kind, turn.task) == (Kind.CONTINUATION, "")


@pytest.mark.parametrize("layout", [{"indent": 1}, {"sort_keys": True}])
def test_json_in_another_layout_means_the_same(layout):
    usual = request(*PAST, user("More"), {"role": "user", "content": 7}, {"role": "user"})
    other = replace(usual, body=Body(json.dumps(json.loads(usual.body.encode()), **layout).encode()))
    turn = open_wire(None, {}).detect(other)
    assert (replace(turn, tokens=0), turn.task) == (replace(open_wire(None, {}).detect(usual), tokens=0), "More")


def test_plain_text_content_may_hold_half_an_emoji(wire):
    assert wire.detect(request({"role": "user", "content": "Cut \ud83d"})).task == "Cut \ud83d"


def test_an_opening_is_the_start_of_the_first_reply_with_any_white_space():
    def opening(task, reply):
        return open_wire(None, {}).detect(request(user(task), assistant(reply), user("More"))).openings

    assert opening("Fix  it", "x" * 4096 + "a") == opening("Fix\nit", "x" * 4096 + "b") != opening("Fix it", "x" * 4095)
