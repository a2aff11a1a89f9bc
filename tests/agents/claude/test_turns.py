"""Every row of Claude Code's identity tables, and what happens when the evidence is missing or wrong."""

import pytest

from switchboard.agents.claude.wire import open_wire
from switchboard.agents.wire import HookOutcome, Request
from switchboard.core.turns import Kind
from switchboard.errors import SwitchboardError
from tests.agents.claude.claude_requests import (
    FIRST,
    LOOP,
    OTHER,
    PAST,
    SESSION,
    TOOL_RESULT,
    event,
    request,
    started,
    submitted,
    summary,
    told,
    unhinted,
    user,
)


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
def test_side_requests_have_no_task_but_a_subagents_own_and_leave_the_first_prompt_alone(wire, sent, kind, detection):
    wire.hook(started())
    wire.hook(submitted("Fix  it"))
    turn = wire.detect(sent)
    assert (turn.kind, turn.detection, turn.task, turn.effort) == (
        kind,
        detection,
        "Fix it" * (kind is Kind.SUBAGENT),
        None,
    )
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


def test_identity_comes_from_the_header_or_the_metadata_and_they_must_agree(wire):
    assert wire.detect(request(*FIRST, metadata=None)).conversation_id == SESSION
    for user_id in (f'{{"session_id":"{OTHER}"}}', f"user_1_account__session_{OTHER}"):
        assert wire.detect(request(*FIRST, session=None, metadata={"user_id": user_id})).conversation_id == OTHER
        with pytest.raises(SwitchboardError, match=r"different conversations.*/clear") as caught:
            wire.detect(request(*FIRST, metadata={"user_id": user_id}))
        assert caught.value.code == "identity_conflict"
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


@pytest.mark.parametrize("missing", ["kind", "prompt"])
def test_either_hint_outweighs_content_that_looks_like_a_side_request(wire, missing):
    wire.hook(started())
    assert wire.detect(request(user("[SUGGESTION MODE is what?"), **{missing: None})).kind is Kind.FIRST


def test_a_subagent_carries_its_parents_prompt_id(wire):
    assert wire.detect(request(*FIRST, kind="subagent", prompt="p7")).turn_id == "p7"


def test_an_unrecognised_request_does_not_take_the_running_turns_place(wire):
    wire.hook(submitted("Fix it"))
    first = wire.detect(unhinted(*FIRST))
    assert wire.detect(unhinted(*PAST, user("Unannounced"))).detection == "saved-route"
    assert wire.detect(unhinted(*FIRST)) == first


def test_requests_without_an_identity_share_no_memory(wire):
    wire.detect(request(*FIRST, session=None, metadata=None))
    assert wire.detect(request(*PAST, user("More"), session=None, metadata=None)).kind is Kind.FOLLOW_UP


def test_a_prompt_with_half_an_emoji_gets_a_turn_id(wire):
    assert wire.detect(unhinted(user("Cut \ud83d"))).turn_id != wire.detect(unhinted(user("Cut \ud83e"))).turn_id


@pytest.mark.parametrize(("model", "kind"), [("switchboard[1m]", Kind.FIRST), (7, Kind.UNROUTED), ("", Kind.UNROUTED)])
def test_the_alias_may_ask_for_the_long_window_and_a_model_is_a_name(wire, model, kind):
    turn = wire.detect(request(*FIRST, model=model))
    assert (turn.kind, turn.model) == (kind, None)
