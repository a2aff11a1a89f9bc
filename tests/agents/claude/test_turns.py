"""Every row of Claude Code's identity tables, and what happens when the evidence is missing or wrong."""

import pytest

from switchboard.agents.claude.sessions import MAX_PROMPTS, MAX_SESSIONS, MAX_TASK_CHARACTERS
from switchboard.agents.claude.wire import open_wire
from switchboard.agents.wire import HookOutcome, Request, Target
from switchboard.core.models import CATALOG
from switchboard.core.turns import Kind
from switchboard.errors import SwitchboardError
from tests.agents.claude.claude_requests import (
    OTHER,
    REMINDER,
    SESSION,
    TOOL_RESULT,
    TOOL_USE,
    assistant,
    event,
    local_command,
    request,
    started,
    submitted,
    summary,
    system,
    unhinted,
    user,
)

FIRST = (user(REMINDER, "Fix it"), system("# Environment"))
PAST = (*FIRST, assistant("Done."))
LOOP = (*FIRST, assistant(TOOL_USE), user(TOOL_RESULT))
OPUS = CATALOG.find("claude-opus-5-5")


@pytest.fixture
def wire():
    return open_wire(None, {"project": "/launched/here"})


def told(turn):
    return turn.kind, turn.detection, turn.turn_id, turn.task


def send(wire, sent, effort="high"):
    turn = wire.detect(sent)
    wire.rewrite(sent, turn, Target(OPUS, turn.effort or effort))
    return turn


def test_a_conversation_told_by_native_identifiers_and_hooks(wire):
    wire.hook(started(cwd="/project"))
    announced = wire.hook(submitted("Fix it", cwd="/project/sub")).announced
    first = wire.detect(request(*FIRST))
    assert (announced.conversation_id, *told(announced)) == (SESSION, Kind.FIRST, "hook", "p1", "Fix it")
    assert told(first) == (Kind.FIRST, "native", "p1", "Fix it")
    assert (first.tool, first.conversation_id, first.project, first.effort) == ("claude", SESSION, "/project", None)
    assert wire.detect(request(*FIRST)) == first
    assert told(wire.detect(request(*LOOP))) == (Kind.CONTINUATION, "native", "p1", "")

    assert wire.hook(submitted("And test it", "p2")) == HookOutcome()
    follow_up = request(*PAST, user("And test it"), prompt="p2")
    assert (
        told(wire.detect(follow_up)) == told(wire.detect(follow_up)) == (Kind.FOLLOW_UP, "native", "p2", "And test it")
    )
    assert wire.hook(event("SessionEnd")) == HookOutcome(ended=SESSION)


def test_native_identifiers_are_enough(wire):
    first = wire.detect(request(*FIRST))
    assert (*told(first), first.project) == (Kind.FIRST, "native", "p1", "Fix it", "/launched/here")
    assert told(wire.detect(request(*PAST, user("More"), prompt="p2"))) == (Kind.FOLLOW_UP, "native", "p2", "More")


def test_hooks_are_enough(wire):
    wire.hook(submitted("Fix  it"))
    for _ in range(2):
        assert told(wire.detect(unhinted(*FIRST))) == (Kind.FIRST, "hook", "p1", "Fix  it")
    assert told(wire.detect(unhinted(*LOOP))) == (Kind.CONTINUATION, "hook", "p1", "")
    wire.hook(submitted("Fix it", "p2"))
    assert told(wire.detect(unhinted(*LOOP[:-1], user(TOOL_RESULT, "Fix it")))) == (
        Kind.FOLLOW_UP,
        "hook",
        "p2",
        "Fix it",
    )


@pytest.mark.parametrize("source", ["startup", "clear"])
def test_content_starts_a_route_once_in_a_session_known_to_be_fresh(wire, source):
    wire.hook(started(source))
    first = wire.detect(unhinted(*FIRST))
    assert (first.kind, first.detection, first.task) == (Kind.FIRST, "content", "Fix it")
    assert wire.detect(unhinted(*FIRST)).turn_id == first.turn_id
    for later in (unhinted(user("Perform a web search")), unhinted(*PAST, user("Fix it"))):
        turn = wire.detect(later)
        assert (turn.kind, turn.detection, turn.task) == (Kind.CONTINUATION, "saved-route", "")
        assert turn.turn_id != first.turn_id


@pytest.mark.parametrize(
    ("source", "messages"),
    [(None, FIRST), ("resume", FIRST), ("fork", FIRST), ("compact", FIRST), ("startup", (*PAST, user("More")))],
)
def test_content_alone_starts_no_other_route(wire, source, messages):
    wire.hook(started(source))
    assert told(wire.detect(unhinted(*messages)))[:2] == (Kind.CONTINUATION, "saved-route")


@pytest.mark.parametrize("messages", [(*PAST, user("Go")), (user(summary(), "Go"),), (user(TOOL_RESULT, "Go"),)])
def test_a_past_rules_out_a_first_turn_whatever_the_hooks_say(wire, messages):
    wire.hook(started())
    wire.hook(submitted("Go"))
    assert wire.detect(request(*messages)).kind is Kind.FOLLOW_UP


def test_compaction_inside_the_first_turn_continues_it(wire):
    wire.detect(request(*FIRST))
    assert wire.detect(request(user(summary()))).kind is Kind.CONTINUATION


def test_a_mismatched_hook_keeps_the_route_and_its_text_is_not_used(wire):
    wire.hook(submitted("Something else", "p9"))
    assert wire.detect(request(*FIRST)).task == "Fix it"
    turn = wire.detect(request(*PAST, user("More"), prompt="p2"))
    assert told(turn) == (Kind.CONTINUATION, "saved-route", "p2", "")


def test_duplicated_and_late_hooks_announce_nothing_and_confuse_nothing(wire):
    wire.hook(started())
    assert [bool(wire.hook(submitted("Fix it")).announced) for _ in range(2)] == [True, False]
    wire.detect(request(*FIRST))
    assert wire.hook(submitted("Fix it")) == wire.hook(started()) == HookOutcome()
    assert told(wire.detect(unhinted(*FIRST))) == (Kind.FIRST, "native", "p1", "Fix it")
    assert wire.detect(request(*PAST, user("More"), prompt="p2")).kind is Kind.FOLLOW_UP


def test_a_blocked_prompt_is_forgotten_once_a_later_one_runs(wire):
    wire.hook(submitted("Blocked", "p0"))
    wire.hook(submitted("Fix it"))
    assert wire.detect(request(*FIRST)).task == "Fix it"
    assert wire.detect(request(*PAST, user("More"), prompt="p2")).kind is Kind.FOLLOW_UP


def test_a_queued_message_joins_the_running_turn_or_starts_its_own(wire):
    wire.hook(submitted("Fix it"))
    wire.detect(request(*FIRST))
    wire.hook(submitted("Also  this"))
    assert wire.detect(request(*FIRST)).task == "Fix it"
    assert wire.detect(request(*LOOP[:-1], user(TOOL_RESULT, "Also this"))).kind is Kind.CONTINUATION
    assert told(wire.detect(request(*PAST, user("Also this"), prompt="p2"))) == (
        Kind.FOLLOW_UP,
        "native",
        "p2",
        "Also  this",
    )
    wire.hook(submitted("Joined the turn", "p2"))
    assert wire.detect(request(*PAST, user("Unannounced"), prompt="p3")).kind is Kind.FOLLOW_UP


@pytest.mark.parametrize("hooked", [True, False])
@pytest.mark.parametrize("words", ["<task-notification>\nDone", '<teammate-message teammate_id="a">Hi'])
def test_turns_that_the_user_did_not_start_are_not_classified(wire, words, hooked):
    wire.hook(started())
    if hooked:
        assert wire.hook(submitted(words, "p2")).announced is None
    assert told(wire.detect(request(*PAST, user(words), prompt="p2"))) == (Kind.CONTINUATION, "native", "p2", "")


def test_a_shell_command_is_no_task(wire):
    shell = user("<bash-input>cat .env</bash-input>", "<bash-stdout>KEY=1</bash-stdout>")
    assert told(wire.detect(request(shell))) == (Kind.FIRST, "native", "p1", "")
    assert told(wire.detect(request(*PAST, shell, prompt="p2"))) == (Kind.CONTINUATION, "native", "p2", "")


def test_a_restarted_proxy_continues_a_tool_loop(wire):
    assert wire.detect(request(*LOOP[:-1], user(TOOL_RESULT, "Tool loaded."))).kind is Kind.CONTINUATION


@pytest.mark.parametrize(
    ("sent", "kind", "detection"),
    [
        (request(*FIRST, kind="subagent"), Kind.SUBAGENT, "native"),
        (request(*FIRST, headers={"x-claude-code-agent-id": "a1"}), Kind.SUBAGENT, "native"),
        (unhinted(*FIRST, headers={"x-claude-code-agent-id": "a1"}), Kind.SUBAGENT, "native"),
        (request(*FIRST, kind="auxiliary", headers={"x-claude-1p-request-class": "main"}), Kind.SIDE, "native"),
        (request(*PAST, user("Sum up"), kind="compaction", prompt=None), Kind.COMPACTION, "native"),
        (unhinted(*FIRST, path="/v1/messages/count_tokens"), Kind.SIDE, "native"),
        (unhinted(user("quota"), max_tokens=1), Kind.SIDE, "content"),
        (unhinted(*FIRST, tools=[], output_config={"format": {}}), Kind.SIDE, "content"),
        (unhinted(*PAST, user("[SUGGESTION MODE: what next?]")), Kind.SIDE, "content"),
        (unhinted(*PAST, user("CRITICAL: Respond with TEXT ONLY.")), Kind.COMPACTION, "content"),
        (request(*FIRST, kind="auxiliary", model="claude-sonnet-5"), Kind.UNROUTED, "native"),
        (request(*FIRST, kind="subagent", model="claude-haiku-5-5"), Kind.UNROUTED, "native"),
        (unhinted(user("Is this safe?"), model="claude-sonnet-5"), Kind.UNROUTED, "native"),
    ],
)
def test_side_requests_have_no_task_and_leave_the_first_prompt_alone(wire, sent, kind, detection):
    wire.hook(started())
    wire.hook(submitted("Fix  it"))
    turn = wire.detect(sent)
    assert (turn.kind, turn.detection, turn.task, turn.effort) == (kind, detection, "", None)
    assert turn.conversation_id == SESSION
    assert told(wire.detect(request(*FIRST))) == (Kind.FIRST, "native", "p1", "Fix  it")


def test_structured_output_does_not_make_a_main_turn_a_title(wire):
    assert wire.detect(request(*FIRST, tools=[], output_config={"format": {}})).kind is Kind.FIRST
    wire.hook(started(session=OTHER))
    assert wire.detect(unhinted(*FIRST, session=OTHER, output_config={"format": {}})).kind is Kind.FIRST


@pytest.mark.parametrize("build", [request, unhinted])
def test_a_model_chosen_in_the_session_is_manual(wire, build):
    wire.hook(submitted("Fix it"))
    turn = wire.detect(build(*FIRST, model="claude-opus-5-6", output_config={"effort": "max"}))
    assert (turn.kind, turn.model, turn.effort, turn.turn_id) == (Kind.MANUAL, "claude-opus-5-6", "max", "p1")
    assert (turn.conversation_id, turn.task) == (SESSION, "")


def test_a_fallback_inside_a_routed_turn_is_not_the_users_choice(wire):
    wire.detect(request(*FIRST))
    assert wire.detect(request(*FIRST, model="claude-sonnet-5")).kind is Kind.UNROUTED
    assert wire.detect(request(*PAST, user("More"), prompt="p2", model="claude-sonnet-5")).kind is Kind.MANUAL


@pytest.mark.parametrize(
    "events",
    [
        [],
        [started("resume")],
        [started("fork")],
        [started(agent_type="reviewer")],
        [started(model="claude-opus-5-6")],
        [started(), event("PostModelSwitch", to_model="claude-opus-5-6")],
        [event("PostModelSwitch", OTHER, to_model="x"), event("SessionEnd", OTHER, reason="clear"), started("clear")],
    ],
)
def test_only_a_fresh_routed_sessions_prompt_is_announced(wire, events):
    for payload in events:
        wire.hook(payload)
    assert wire.hook(submitted("Fix it")).announced is None


@pytest.mark.parametrize("payload", [{}, {"session_id": 4}, submitted(None), submitted("Hi", agent_id="a1"), event([])])
def test_odd_hooks_are_ignored(wire, payload):
    wire.hook(started())
    assert wire.hook(payload) == HookOutcome()


def test_hook_memory_is_bounded(wire):
    wire.hook(started())
    assert len(wire.hook(submitted("x" * 500_000)).announced.task) == MAX_TASK_CHARACTERS
    for number in range(MAX_PROMPTS):
        wire.hook(submitted("Later", f"later-{number}"))
    assert wire.detect(request(*FIRST)).task == "Fix it"

    wire.hook(started(session=OTHER))
    for number in range(MAX_SESSIONS):
        wire.hook(started(session=f"s{number}"))
    assert wire.hook(submitted("Hi", session=OTHER)).announced is None
    assert wire.hook(submitted("Hi", session=f"s{MAX_SESSIONS - 1}")).announced


def test_identity_comes_from_the_header_or_the_metadata_and_they_must_agree(wire):
    assert wire.detect(request(*FIRST, metadata=None)).conversation_id == SESSION
    for user_id in (f'{{"session_id":"{OTHER}"}}', f"user_1_account__session_{OTHER}"):
        assert wire.detect(request(*FIRST, session=None, metadata={"user_id": user_id})).conversation_id == OTHER
        with pytest.raises(SwitchboardError, match="different conversations"):
            wire.detect(request(*FIRST, metadata={"user_id": user_id}))
    assert wire.detect(request(*FIRST, session=None, metadata=None)).conversation_id is None


@pytest.mark.parametrize(
    ("method", "path"), [("HEAD", "/api/hello"), ("GET", "/v1/models"), ("GET", "/v1/files/file_1/content")]
)
def test_lookups_are_forwarded(method, path):
    wire, lookup = open_wire("https://gateway.example/base/", {}), Request(method, path, {}, None)
    turn = wire.detect(lookup)
    assert (turn.kind, wire.rewrite(lookup, turn, None)) == (Kind.UNROUTED, [])
    assert wire.upstream(lookup) == f"https://gateway.example/base{path}"
    assert open_wire(None, {}).upstream(lookup) == f"https://api.anthropic.com{path}"


@pytest.mark.parametrize(
    ("method", "path", "code"),
    [
        ("POST", "/v1/complete", "unknown_endpoint"),
        ("GET", "/v1/messages", "unknown_endpoint"),
        ("GET", "/v1/models/..", "unknown_endpoint"),
        ("POST", "/v1/messages", "bad_request"),
    ],
)
def test_anything_else_fails_with_a_next_step(wire, method, path, code):
    with pytest.raises(SwitchboardError) as caught:
        wire.detect(Request(method, path, {}, None))
    assert (caught.value.code, bool(caught.value.next_step)) == (code, True)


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


def efforts(wire, *turns, session=SESSION):
    """The effort reported for each (content, effort that the CLI sent)."""
    sent = (
        request(*PAST, user(*content), prompt=f"p{number}", session=session, output_config={"effort": effort})
        for number, (content, effort) in enumerate(turns)
    )
    return [send(wire, each).effort for each in sent]


def test_a_saved_default_effort_is_no_choice_but_a_change_is_reported_once(wire):
    assert efforts(wire, ("a", "max"), ("b", "max"), ("c", "low"), ("d", "low")) == [None, None, "low", None]


@pytest.mark.parametrize(
    ("name", "output", "chosen"),
    [
        ("/effort", "Set effort level to medium (saved as your default for new sessions): Balanced", "medium"),
        ("/model", "Set model to `Switchboard` for this session only with `medium` effort", "medium"),
        ("/model", "Set model to `Switchboard (default)` and saved as your default for new sessions", None),
        ("/effort", "Current effort level: medium", None),
        ("/effort", "Effort level set to auto", None),
    ],
)
def test_a_command_shows_a_choice_that_the_value_does_not(wire, name, output, chosen):
    assert efforts(wire, ((*local_command(name, output), "Go"), "medium")) == [chosen]


def test_effort_auto_returns_to_the_routed_effort(wire):
    auto = (*local_command("/effort", "Effort level set to auto"), "Go")
    assert efforts(wire, ("a", "medium"), ("b", "low"), (auto, "medium"), ("c", "medium")) == [
        None,
        "low",
        "high",
        None,
    ]


def test_a_skills_own_effort_is_no_choice_and_a_choice_waits_for_a_user_turn(wire):
    skill, shell = ["<command-name>/deep</command-name>"], ["<bash-input>ls</bash-input>"]
    turns = [("a", "low"), (skill, "max"), ("b", "low"), (shell, "xhigh"), ("c", "xhigh")]
    assert efforts(wire, *turns) == [None, None, None, None, "xhigh"]


def test_a_chosen_effort_outlives_clear(wire):
    efforts(wire, ("a", "medium"), ("b", "low"))
    wire.hook(event("SessionEnd", reason="clear"))
    wire.hook(started("clear", session=OTHER))
    assert efforts(wire, ("a", "low"), session=OTHER) == ["low"]


def test_an_effort_given_beside_the_alias_is_a_choice():
    assert efforts(open_wire(None, {"effortChosen": True}), ("a", "low")) == ["low"]


def test_the_status_line_shows_routed_sessions_and_reveals_the_starting_effort(wire):
    payload = {"session_id": SESSION, "model": {"id": "switchboard"}, "effort": {"level": "medium"}}
    assert wire.status_subject(payload) == wire.status_subject({**payload, "effort": {"level": "max"}}) == SESSION
    assert wire.status_subject({**payload, "model": {"id": "claude-opus-5-6"}}) is wire.status_subject({}) is None
    assert efforts(wire, ("a", "max")) == ["max"]
