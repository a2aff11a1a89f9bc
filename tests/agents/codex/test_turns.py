import json
from dataclasses import replace

import pytest

from switchboard.agents.body import Body
from switchboard.agents.codex.turns import detect
from switchboard.agents.wire import Request
from switchboard.core.turns import Kind, Turn
from switchboard.errors import SwitchboardError
from tests.agents.codex.shapes import (
    ANSWER,
    CALL,
    COMPACTION,
    ENVIRONMENT,
    GOAL,
    METADATA,
    NOTICE,
    RESULT,
    image,
    message,
    prompt,
    request,
)

OLD, NEW = prompt("Old task."), prompt("New task.")
REVIEWED = [message("user", "<user_action>Review.</user_action>", kinds=["unknown"]), ANSWER]
GOAL_CONTEXT = message("user", "<codex_internal_context>", kinds=["goal.internal_context"])
SKILL = message("user", "<skill>Steps.</skill>", kinds=["skills.instructions"])
REASONING = {"type": "reasoning", "id": "rs_1", "encrypted_content": "x"}
CHILD = {"thread_id": "child", "parent_thread_id": "main", "thread_source": "subagent"}
PLAN = message("developer", "<collaboration_mode># Plan Mode (Conversational)")
DEFAULT = message("developer", "<collaboration_mode># Collaboration Mode: Default")


@pytest.mark.parametrize(
    ("items", "fields", "kind", "task"),
    [
        pytest.param([ENVIRONMENT, NEW], {}, Kind.FIRST, "New task.", id="first turn"),
        pytest.param([ENVIRONMENT, NEW, NOTICE], {}, Kind.FIRST, "New task.", id="retry"),
        pytest.param([*REVIEWED, ENVIRONMENT, NEW], {}, Kind.FIRST, "New task.", id="first after review"),
        pytest.param([OLD, NOTICE, NEW], {}, Kind.FIRST, "New task.", id="after a failed first prompt"),
        pytest.param([NEW, SKILL], {}, Kind.FIRST, "New task.", id="skill"),
        pytest.param([OLD, ANSWER, NEW], {}, Kind.FOLLOW_UP, "New task.", id="follow-up"),
        pytest.param([OLD, SKILL, ANSWER, NEW], {}, Kind.FOLLOW_UP, "New task.", id="follow-up after a skill"),
        pytest.param([OLD, REASONING, NEW], {}, Kind.FOLLOW_UP, "New task.", id="after an interruption"),
        pytest.param([COMPACTION, NEW], {}, Kind.FOLLOW_UP, "New task.", id="after compaction"),
        pytest.param([OLD, CALL, RESULT, NEW], {}, Kind.FOLLOW_UP, "New task.", id="steering"),
        pytest.param([NEW, CALL, RESULT], {}, Kind.CONTINUATION, "", id="tool result"),
        pytest.param([NEW, COMPACTION], {}, Kind.CONTINUATION, "", id="compacted in mid-turn"),
        pytest.param([], {}, Kind.CONTINUATION, "", id="no history"),
        pytest.param([GOAL, GOAL_CONTEXT], {"turn_trigger": "goal"}, Kind.FIRST, "Port it.", id="goal"),
        pytest.param([GOAL, ANSWER, GOAL_CONTEXT], {"turn_trigger": "goal"}, Kind.CONTINUATION, "", id="goal goes on"),
        pytest.param([GOAL, ANSWER, GOAL], {"turn_trigger": "goal"}, Kind.CONTINUATION, "", id="goal restated"),
        pytest.param([NEW], {"request_kind": None}, Kind.FIRST, "New task.", id="no request kind"),
        pytest.param([OLD], {"request_kind": "compaction"}, Kind.COMPACTION, "", id="compaction"),
        pytest.param([OLD, {"type": "compaction_trigger"}], {}, Kind.COMPACTION, "", id="compaction trigger"),
        pytest.param([OLD], {"path": "/responses/compact"}, Kind.COMPACTION, "", id="compaction endpoint"),
        pytest.param([NEW], {"request_kind": "prewarm"}, Kind.SIDE, "", id="prewarm"),
        pytest.param([NEW], {"path": "/alpha/search"}, Kind.SIDE, "", id="search"),
        pytest.param([NEW], {"path": "/v1/responses"}, Kind.FIRST, "New task.", id="base URL with /v1"),
        pytest.param([NEW], {**CHILD, "subagent_kind": "thread_spawn"}, Kind.SUBAGENT, "New task.", id="subagent"),
        pytest.param([NEW], {**CHILD, "parent_thread_id": "other"}, Kind.SUBAGENT, "New task.", id="nested subagent"),
        pytest.param(
            [NEW], {**CHILD, "session_id": "child"}, Kind.SUBAGENT, "New task.", id="subagent of its own session"
        ),
        pytest.param([NEW], {**CHILD, "subagent_kind": "review"}, Kind.REVIEW, "/review", id="review"),
        pytest.param([NEW], {**CHILD, "request_kind": "compaction"}, Kind.COMPACTION, "", id="subagent compaction"),
        pytest.param(
            [NEW], {**CHILD, "parent_thread_id": None, "path": "/alpha/search"}, Kind.SIDE, "", id="subagent search"
        ),
        pytest.param(
            [OLD, ANSWER, NEW],
            {"thread_id": "side", "forked_from_thread_id": "main", "thread_source": "tui_side_chat"},
            Kind.SIDE,
            "",
            id="side chat",
        ),
    ],
)
def test_identity(items, fields, kind, task):
    turn = detect(request(*items, **fields))
    assert (turn.tool, turn.kind, turn.task) == ("codex", kind, task)
    assert (turn.conversation_id, turn.parent_id, turn.detection) == ("main", None, "native")
    assert turn.turn_id == ("turn.2" if turn.evidence == "no words from the user" else "turn")


def test_a_fork_names_its_parent():
    turn = detect(request(OLD, ANSWER, NEW, thread_id="fork", forked_from_thread_id="main"))
    assert (turn.kind, turn.conversation_id, turn.parent_id) == (Kind.FOLLOW_UP, "fork", "main")


def test_a_title_belongs_to_no_conversation():
    turn = detect(request(NEW, thread_source="thread_title"))
    assert (turn.kind, turn.conversation_id, turn.task) == (Kind.SIDE, None, "")


def test_a_model_chosen_in_the_session_is_manual():
    turn = detect(request(NEW, model="gpt-6-luna", effort="high"))
    assert (turn.kind, turn.conversation_id, turn.model, turn.effort) == (Kind.MANUAL, "main", "gpt-6-luna", "high")


@pytest.mark.parametrize(
    "fields",
    [
        {**CHILD, "subagent_kind": "guardian"},
        {"thread_source": "memory_consolidation"},
        {"thread_source": "thread_title"},
        {"request_kind": "memory", "thread_id": None},
        {"request_kind": "compaction"},
        {"thread_id": None},
        {"path": "/images/generations"},
        {"headers": {"thread-id": "other"}},
    ],
)
def test_other_requests_that_name_a_model_are_unrouted(fields):
    turn = detect(request(NEW, model="gpt-6-luna", **fields))
    assert (turn.kind, turn.model) == (Kind.UNROUTED, "gpt-6-luna")


def test_a_request_without_a_body_is_unrouted_unless_it_is_inference():
    assert detect(Request("GET", "/models", {}, None)) == Turn("codex", Kind.UNROUTED, "no model named")
    with pytest.raises(SwitchboardError, match="not the JSON") as raised:
        detect(Request("POST", "/responses", {}, None))
    assert raised.value.code == "bad_request"


@pytest.mark.parametrize("path", ["/chat/completions", "/responses/other", "/alpha/notes/../../admin", ""])
def test_an_unknown_endpoint_fails_with_a_way_on(path):
    with pytest.raises(SwitchboardError, match="--model") as raised:
        detect(request(NEW, path=path))
    assert raised.value.code == "unknown_endpoint"
    assert raised.value.message.startswith(f"Codex called {path}, ")


@pytest.mark.parametrize(
    "headers",
    [{METADATA: '{"thread_id":"other"}'}, {METADATA: '{"turn_id":"other"}'}, {"thread-id": "other"}],
)
def test_a_conflicting_identity_fails(headers):
    with pytest.raises(SwitchboardError, match=r"different conversations or turns.*Restart Codex") as raised:
        detect(request(NEW, headers=headers))
    assert raised.value.code == "conflicting_identity"


@pytest.mark.parametrize("damage", [{"headers": {METADATA: "{"}}, {"body": {"client_metadata": []}}])
def test_one_copy_of_the_identity_is_enough(damage):
    turn = detect(request(NEW, **damage))
    assert (turn.kind, turn.conversation_id) == (Kind.FIRST, "main")


def test_a_request_without_a_turn_id_keeps_the_saved_route():
    turn = detect(request(NEW, turn_id=None))
    assert (turn.kind, turn.detection, turn.task) == (Kind.CONTINUATION, "saved-route", "")


@pytest.mark.parametrize(
    ("items", "effort", "chosen"),
    [
        ([NEW], "auto", None),
        ([NEW], "medium", "medium"),
        ([PLAN, message("developer", "Other."), NEW], "medium", None),
        ([PLAN, NEW], "high", None),
        ([PLAN, NEW], "auto+1", "auto+1"),
        ([PLAN, OLD, ANSWER, DEFAULT, NEW], "medium", "medium"),
        ([prompt("<collaboration_mode># Plan Mode")], "medium", "medium"),
    ],
)
def test_effort_chosen_in_the_session(items, effort, chosen):
    assert detect(request(*items, effort=effort)).effort == chosen


PICTURE = ['<image name="1" path="/a.png">', image(), "</image>"]
PICTURE_KINDS = ["user.text", "user.image", "user.text"]


@pytest.mark.parametrize(
    ("item", "task"),
    [
        (message("user", *PICTURE, "Fix this.", kinds=[*PICTURE_KINDS, "user.text"]), "Fix this."),
        (message("user", *PICTURE, "", kinds=[*PICTURE_KINDS, "user.text"]), ""),
        (message("user", "Hook text.", "Mine.", kinds=["hooks.context", "user.text"]), "Mine."),
        (message("user", "One.", "Two.", kinds=["user.text"]), "One.\nTwo."),
        (prompt("# Context from my IDE setup:\n\n## Open tabs:\na.py\n\n## My request for Codex:\nFix."), "Fix."),
        (prompt("<skill> is a tag that I use."), "<skill> is a tag that I use."),
        (prompt("Cut in an emoji \ud83d"), "Cut in an emoji \ud83d"),
        (message("user", "# AGENTS.md instructions for /repo", "Unlabelled."), "Unlabelled."),
        ({"role": "user", "content": "Plain."}, "Plain."),
    ],
)
def test_the_task_is_the_users_words(item, task):
    turn = detect(request(ENVIRONMENT, item, message("user", "<skill>Unlabelled.</skill>"), {"role": "user"}))
    assert (turn.kind, turn.task) == (Kind.FIRST, task)


def test_json_in_another_layout_means_the_same():
    usual = request(OLD, ANSWER, NEW, NOTICE)
    spaced = json.dumps(json.loads(usual.body.encode()), indent=1, sort_keys=True).encode()
    turn = detect(Request("POST", "/responses", usual.headers, Body(spaced)))
    assert replace(turn, tokens=0) == replace(detect(usual), tokens=0)


@pytest.mark.parametrize("fields", [{}, {**CHILD, "subagent_kind": "review"}])
def test_size_counts_text_and_not_base64(fields):
    assert 100_000 <= detect(request(prompt("x" * 400_000), **fields)).tokens < 100_100
    pictures = message("user", image(2_000_000), image(2_000_000), kinds=["user.image"] * 2)
    assert 3000 <= detect(request(pictures, **fields)).tokens < 3100


def test_the_project_is_the_folder_that_codex_names():
    assert detect(request(ENVIRONMENT, NEW)).project == "/repo"
    assert detect(request(NEW)).project is None


@pytest.mark.parametrize(
    ("items", "fields", "evidence"),
    [
        ([NEW], {}, "first prompt"),
        ([OLD, ANSWER, NEW], {}, "new prompt after history"),
        ([NEW, CALL, RESULT], {}, "no new prompt"),
        ([NEW], {"turn_id": None}, "no turn id"),
        ([GOAL, ANSWER, GOAL], {"turn_trigger": "goal"}, "goal"),
        ([OLD], {"request_kind": "compaction"}, "compaction"),
        ([{"type": "compaction_trigger"}], {}, "compaction"),
        ([NEW], {"request_kind": "prewarm"}, "request kind"),
        ([NEW], {"thread_source": "thread_title"}, "thread_title"),
        ([NEW], {"path": "/alpha/search"}, "/alpha/search"),
        ([NEW], {**CHILD, "subagent_kind": "review"}, "review subagent"),
        ([NEW], CHILD, "parent thread"),
        ([NEW], {"model": "gpt-6-sol"}, "names a model"),
        ([NEW], {"model": "gpt-6-sol", "thread_id": None}, "main thread"),
    ],
)
def test_each_request_says_how_it_was_told(items, fields, evidence):
    assert detect(request(*items, **fields)).evidence == evidence


def test_a_side_chat_serves_the_thread_that_it_was_forked_from_or_else_its_session():
    side = {"thread_id": "side", "thread_source": "tui_side_chat"}
    served = [detect(request(NEW, **side, forked_from_thread_id=parent)).conversation_id for parent in ("fork", None)]
    assert served == ["fork", "main"]


def test_only_a_user_turn_or_a_subagent_brings_an_effort():
    assert detect(request(NEW, effort="high", request_kind="compaction")).effort is None
    assert detect(request(GOAL, ANSWER, GOAL, effort="high", turn_trigger="goal")).effort is None


def test_a_model_that_is_no_text_is_no_choice():
    turn = detect(request(NEW, model=7))
    assert (turn.kind, turn.model) == (Kind.UNROUTED, None)


def test_the_bodys_plain_ids_stand_in_for_the_metadata():
    plain = {"client_metadata": {"thread_id": "plain", "turn_id": "one"}}
    turn = detect(request(NEW, thread_id="", turn_id=7, body=plain))
    assert (turn.kind, turn.conversation_id, turn.turn_id) == (Kind.FIRST, "plain", "one")


def test_metadata_that_is_nested_too_deeply_counts_as_missing():
    assert detect(request(NEW, headers={METADATA: "[" * 100_000})).kind is Kind.FIRST


@pytest.mark.parametrize(
    "item",
    [
        {**GOAL, "name": "other"},
        {**RESULT, "name": "goal_objective"},
        {**GOAL, "name": "other", "output": ["x" * 256, {"name": "goal_objective"}]},
        message("user", "Hook text.", "More of it.", kinds=["hooks.context"]),
        {"type": 7, "id": 7, "role": 7},
    ],
)
def test_what_only_resembles_a_prompt_or_a_goal_is_no_task(item):
    assert detect(request(NEW, item)).task == "New task."


@pytest.mark.parametrize(
    ("item", "task"),
    [
        ({**GOAL, "output": [{"text": "One."}, {"text": "Two."}]}, "One.\nTwo."),
        (message("user", image(), kinds=["user.image"]), ""),
        (message("user", {"type": "input_audio"}, kinds=["user.audio"]), ""),
        (message("user", "<skill>Mine.", "Too.", kinds=["user.text"]), "<skill>Mine.\nToo."),
    ],
)
def test_a_goal_may_have_parts_and_a_prompt_need_have_no_words(item, task):
    turn = detect(request(item))
    assert (turn.kind, turn.task) == (Kind.FIRST, task)


@pytest.mark.parametrize(
    "answer",
    [
        {"role": "assistant", "content": "Done."},
        {"type": "message", "id": "msg_2", "content": [], "role": "assistant"},
        {"id": "fc_1", "type": "function_call"},
    ],
)
def test_an_answer_is_known_with_its_members_in_any_order(answer):
    assert detect(request(OLD, answer, NEW)).kind is Kind.FOLLOW_UP


def test_a_notice_is_known_with_its_id_after_its_role():
    assert detect(request(NEW, {"type": "message", "role": "assistant", "id": NOTICE["id"]})).kind is Kind.FIRST


def test_size_adds_up_over_items_and_around_images():
    text = {"type": "input_text", "text": "x" * 40_000}
    tokens = detect(request(OLD, message("user", text, image(), text, image(), text))).tokens
    assert type(tokens) is int
    assert 33_000 <= tokens < 33_200


@pytest.mark.parametrize(("content", "task"), [("Look around.", "Look around."), ("gAAAAAB" + "x9_" * 30, "")])
def test_a_subagents_task_is_read_unless_the_service_has_encrypted_it(content, task):
    message = {"type": "agent_message", "content": [{"type": "encrypted_content", "encrypted_content": content}]}
    turn = detect(request(OLD, message, **CHILD))
    assert (turn.agent_id, turn.task) == ("child", task)
