"""Requests for the alias, fitted to each model and checked against the strict fake's rules."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from switchboard.agents.body import Body
from switchboard.agents.catalog import CATALOG
from switchboard.agents.claude.wire import open_wire
from switchboard.agents.wire import Target
from tests.agents.claude.claude_requests import TOOL_RESULT, TOOL_USE, assistant, request, system, unhinted, user
from tools.fakes import anthropic_rules as rules

HAIKU, SONNET, OPUS = "claude-haiku-4-5-20251001", "claude-sonnet-5", "claude-opus-5-5"
EFFORT, TOOL_CHANGES = "effort-2025-11-24", "mid-conversation-tool-changes-2026-07-01"
PER_TURN, LONG = "per-turn-control-2026-07-01", "context-1m-2025-08-07"
HI = user("Hi")


def routed(sent, model_id, effort="high", wire=None, **options):
    model, wire = CATALOG.find(model_id), wire or open_wire(None, options)
    wire.rewrite(sent, wire.detect(sent), Target(model, model.nearest_effort(effort)))
    return json.loads(sent.body.encode())


def reminder(text):
    return {"type": "text", "text": f"<system-reminder>\n{text}\n</system-reminder>"}


@pytest.mark.parametrize("model", CATALOG.of("claude"), ids=lambda model: model.id)
@pytest.mark.parametrize(
    "thinking", [{"type": "adaptive"}, {"type": "disabled"}, {"type": "enabled", "budget_tokens": 99_000}, None]
)
def test_every_model_accepts_its_request(model, thinking):
    history = [
        HI,
        system("Env", output_config={"effort": "low"}),
        assistant(TOOL_USE),
        user(TOOL_RESULT),
        system("Note"),
    ]
    sent = request(*history, thinking=thinking, headers={"anthropic-beta": f"{EFFORT},{TOOL_CHANGES},{LONG}"})
    body = routed(sent, model.id)

    rules.check_request(body, sent.headers.get("anthropic-beta", ""), rules.MODELS[model.id])
    rules.check_size(body, rules.MODELS[model.id])
    assert (body["model"], body["max_tokens"]) == (model.id, model.native_max_tokens)
    assert json.dumps(body).count('"effort"') == json.dumps(body).count('"effort": "high"') == bool(model.efforts)


@pytest.mark.parametrize(
    ("model", "sent", "expected"),
    [
        (HAIKU, [EFFORT, "new-beta", TOOL_CHANGES, PER_TURN, LONG], ["new-beta"]),
        (SONNET, [EFFORT, "new-beta", TOOL_CHANGES, PER_TURN, LONG], [EFFORT, "new-beta", LONG]),
        ("claude-haiku-5-5", [EFFORT, TOOL_CHANGES], [EFFORT, TOOL_CHANGES, PER_TURN]),
        (OPUS, [PER_TURN, TOOL_CHANGES], [PER_TURN, TOOL_CHANGES]),
        (OPUS, [EFFORT], [EFFORT]),
    ],
)
def test_betas(model, sent, expected):
    asked = request(HI, headers={"anthropic-beta": ", ".join(sent)})
    routed(asked, model)
    assert asked.headers["anthropic-beta"].replace(" ", "").split(",") == expected


def test_what_we_do_not_know_passes_unchanged_and_in_order():
    edits = [{"type": "clear_thinking_20251015"}, {"type": "clear_tool_uses_20250919"}]
    unknown = {"safeguards": [{"type": "x"}], "system": [{"type": "text", "text": "x-anthropic-billing-header: a"}]}
    config = {"effort": "low", "format": {"type": "json_schema"}}
    sent = request(HI, thinking=None, context_management={"edits": edits}, output_config=config, **unknown)
    order = list(json.loads(sent.body.encode()))
    body = routed(sent, HAIKU)

    assert list(body) == order
    assert {key: body[key] for key in unknown} == unknown
    assert (body["output_config"], body["context_management"]) == ({"format": config["format"]}, {"edits": edits[1:]})


@pytest.mark.parametrize(
    ("model", "asked", "options", "max_tokens", "budget"),
    [
        (HAIKU, 128_000, {}, 32_000, 31_999),
        (HAIKU, 128_000, {"ownOutputLimit": True}, 64_000, 63_999),
        (HAIKU, 128_000, {"thinkingBudget": 5000}, 32_000, 5000),
        (HAIKU, 128_000, {"thinkingBudget": 10}, 32_000, 1024),
        (HAIKU, 1025, {}, 1025, 1024),
        (HAIKU, 1024, {}, 1024, None),
        (HAIKU, None, {}, None, 31_999),
        (OPUS, 32_000, {}, 128_000, None),
        (OPUS, 32_000, {"ownOutputLimit": True}, 32_000, None),
        (OPUS, 1, {}, 1, None),
    ],
)
def test_output_limit_and_thinking_budget(model, asked, options, max_tokens, budget):
    body = routed(request(HI, max_tokens=asked), model, **options)
    assert (body.get("max_tokens"), body["thinking"].get("budget_tokens")) == (max_tokens, budget)


@pytest.mark.parametrize(("model", "kind"), [(HAIKU, "disabled"), (SONNET, "disabled"), (OPUS, "adaptive")])
def test_thinking_stays_off_where_it_can(model, kind):
    assert routed(request(HI, thinking={"type": "disabled"}), model)["thinking"] == {"type": kind}


def test_a_web_search_is_forced_only_on_a_model_that_can_do_without_thinking():
    forced, off = {"type": "tool", "name": "web_search"}, {"type": "disabled"}
    for model, expected in ((SONNET, (forced, off)), (OPUS, ({"type": "auto"}, None))):
        body = routed(request(HI, kind="auxiliary", tool_choice=forced, thinking=off), model)
        assert (body["tool_choice"], body.get("thinking")) == expected


@pytest.mark.parametrize(
    ("model", "choice", "thinking", "changed"),
    [
        (SONNET, "any", "disabled", []),
        (OPUS, "auto", "adaptive", []),
        (OPUS, "any", "disabled", ["thinking", "tool_choice"]),
    ],
)
def test_a_named_model_is_changed_only_to_undo_what_the_launch_caused(model, choice, thinking, changed):
    wire, named = (
        open_wire(None, {}),
        request(HI, model=model, tool_choice={"type": choice}, thinking={"type": thinking}, context_management=None),
    )
    assert wire.rewrite(named, wire.detect(named), None) == changed
    assert named.body.changed == bool(changed)
    rules.check_request(json.loads(named.body.encode()), "", rules.MODELS[model])


def test_a_probe_changes_only_its_model():
    probe = unhinted(user("quota"), max_tokens=1, thinking=None, context_management=None, output_config=None)
    wire = open_wire(None, {})
    assert wire.rewrite(probe, wire.detect(probe), Target(CATALOG.find(OPUS), "max")) == ["model"]


def test_effort_is_added_unless_the_cli_took_it_out_to_repair_a_request():
    wire = open_wire(None, {})
    assert routed(request(HI, output_config=None), OPUS)["output_config"] == {"effort": "high"}
    assert routed(request(HI, output_config=None, kind="subagent"), OPUS)["output_config"] == {"effort": "high"}
    routed(request(HI), OPUS, wire=wire)
    assert "output_config" not in routed(request(HI, output_config=None), OPUS, wire=wire)


def test_history_reaches_a_model_that_binds_thinking_byte_for_byte():
    history = b'[{"role":"user","content":"\\ud83d \\u00e9"}, {"role":"system","content":"Env","n":1e400}]'
    sent = request(HI)
    sent.body = Body(b'{"model":"switchboard","messages":%s}' % history)
    routed(sent, OPUS)
    assert history in sent.body.encode()


def test_efforts_in_the_history_go_so_that_a_new_effort_changes_no_earlier_message():
    marks = [system("Env", output_config={"effort": "low", "other": 1}), system(output_config={"effort": "max"})]
    histories = [
        routed(request(HI, marks[0], assistant("A"), HI, marks[1]), OPUS, effort)["messages"]
        for effort in ("low", "max")
    ]
    assert histories == [[HI, system("Env", output_config={"other": 1}), assistant("A"), HI]] * 2


def test_system_messages_fold_into_the_user_message_before_them():
    marked = {**reminder("Wrapped"), "cache_control": {"type": "ephemeral"}}
    history = [
        {"role": "user", "content": "Hi \ud83d"},
        {"role": "system", "content": "Env"},
        assistant(TOOL_USE),
        system("Early"),
        user(TOOL_RESULT),
        system(marked),
        {"role": "system", "output_config": {"effort": "low"}},
        assistant("A"),
        system("Between"),
        assistant("B"),
        system("Last"),
    ]
    assert routed(request(*history), HAIKU)["messages"] == [
        user("Hi \ud83d", reminder("Env")),
        assistant(TOOL_USE),
        user(TOOL_RESULT, reminder("Early"), marked),
        assistant("A"),
        user(reminder("Between")),
        assistant("B"),
        user(reminder("Last")),
    ]


@given(st.lists(st.tuples(st.text(min_size=1), st.lists(st.text(min_size=1), max_size=2)), min_size=2, max_size=5))
def test_each_turns_folded_history_is_a_prefix_of_the_next(turns):
    history, previous = [], []
    for words, notes in turns:
        history += [user(words), *map(system, notes)]
        folded = routed(request(*history), HAIKU)["messages"]
        assert folded[: len(previous)] == previous
        assert folded[-1] == user(words, *map(reminder, notes))
        history, previous = [*history, assistant("Done.")], folded


def test_tools_added_in_mid_conversation_join_the_tool_list_of_a_model_that_cannot_take_them():
    changes = system(
        {"type": "tool_addition", "tool": {"type": "tool_reference", "name": "late"}},
        {"type": "tool_addition", "tool": {"type": "tool_definition", "definition": {"name": "inline"}}},
        {"type": "tool_removal", "tool": {"type": "tool_reference", "name": "Bash"}},
    )
    tools = [{"name": "Bash"}, {"name": "late", "defer_loading": True}]
    body = routed(request(HI, changes, tools=tools), SONNET)

    assert body["tools"] == [{"name": "Bash"}, {"name": "late"}, {"name": "inline"}]
    assert body["messages"][1] == system(
        "The tool late is now available.", "The tool inline is now available.", "The tool Bash is no longer available."
    )
    assert routed(request(HI, changes, tools=tools), OPUS)["messages"][1] == changes
