"""What is read from a request's messages: the task, the size and the conversation that it came from."""

import pytest

from switchboard.agents.claude.wire import open_wire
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
        (("[Image #1]", {"type": "image", "source": {}}, "[Image: source: /tmp/a.png]"), "[Image #1]"),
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
