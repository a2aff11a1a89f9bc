"""Rewriting, streams, the notice and errors, through the wire that the proxy uses."""

import json
import os

import pytest

from switchboard.agents.codex import notice
from switchboard.agents.codex.alias import CATALOG_FILE, WIRE_FILE, alias_entry
from switchboard.agents.codex.wire import open_wire
from switchboard.agents.sse import EventSplitter, event_data
from switchboard.agents.wire import HookOutcome, Reply, Request
from switchboard.errors import SwitchboardError
from tests.agents.codex.shapes import (
    ANSWER,
    CALL,
    METADATA,
    MODELS,
    NOTICE,
    RESULT,
    compact,
    message,
    prompt,
    request,
    sent,
    target,
)
from tools.fakes import sse

TASK = prompt("Task.")
ALIAS = alias_entry(MODELS[:3])
BASE = message("developer", ALIAS["base_instructions"], "<multi_agent_role>Lead as gpt-6-sol.")
HINT = "x-codex-routing-hint"
CREATED = sse({"type": "response.created", "response": {"id": "r"}})
OUTPUT = sse({"type": "response.output_item.done", "item": message("assistant", "Grüße")})
COMPLETED = sse({"type": "response.completed", "response": {"id": "r"}})


@pytest.fixture
def wire(tmp_path):
    (tmp_path / CATALOG_FILE).write_text(json.dumps({"models": [*MODELS, ALIAS]}, ensure_ascii=False))
    return open_wire(None, {"folder": str(tmp_path), "project": "/launch"})


def route(wire, request, to):
    # Codex writes text as UTF-8, where the builder escapes it.
    request.body.set("input", sent(request)["input"])
    wire.rewrite(request, wire.detect(request), to)
    return sent(request)


def reply(wire, request, *chunks, headers=None, line="gpt-6-sol / medium"):
    turn = wire.detect(request)
    wire.rewrite(request, turn, target())
    reader = wire.reader(turn, target(), {} if headers is None else headers, lambda: line)
    return reader, [*map(reader.feed, chunks), reader.finish()]


def events(chunks):
    return [event_data(event) for event in EventSplitter().feed(b"".join(chunks))]


def test_the_alias_reaches_no_field_or_header(wire):
    headers = {HINT: "model=switchboard", "user-agent": "codex_exec/0.177.3 (Linux)"}
    routed = request(TASK, NOTICE, headers=headers, node_repl_auto_review_required=True)
    body = route(wire, routed, target("gpt-6-luna", "low"))
    assert "switchboard" not in json.dumps([body, routed.headers])
    assert (body["model"], body["reasoning"]) == ("gpt-6-luna", {"effort": "low", "context": "all_turns"})
    assert (routed.headers[HINT], routed.headers["version"]) == ("model=gpt-6-luna", "0.177.3")
    assert body["client_metadata"][METADATA] == routed.headers[METADATA]
    metadata = json.loads(routed.headers[METADATA])
    assert (metadata["reasoning_effort"], metadata["node_repl_auto_review_required"]) == ("low", False)


def test_everything_else_passes_byte_for_byte(wire):
    items = [prompt("switchboard \ud83d msg_switchboard_1"), CALL, RESULT]
    routed = request(*items, body={"future": 10**30}, workspaces={"/switchboard/é": {}}, agent_name="switchboard")
    keys = list(sent(routed))
    changed = wire.rewrite(routed, wire.detect(routed), target())
    assert compact(items).encode() in routed.body.encode()
    assert (list(sent(routed)), sent(routed)["future"]) == (keys, 10**30)
    assert changed == ["model", "reasoning.effort", METADATA, "client_metadata"]
    assert routed.headers[METADATA].isascii()
    assert json.loads(routed.headers[METADATA])["agent_name"] == "switchboard"


def test_the_model_gets_its_own_instructions_and_tools(wire):
    names = ["exec", "request_user_input_async", "send_message_to_user_async"]
    namespace = {"name": "functions", "tools": [{"name": name} for name in names]}
    tools = {"type": "additional_tools", "id": "at_1", "role": "developer", "tools": [namespace]}
    quoting = prompt(ALIAS["base_instructions"])
    routed = request(tools, BASE, quoting)
    routed.body.set("instructions", ALIAS["base_instructions"])
    body = route(wire, routed, target("gpt-6-luna"))
    assert [tool["name"] for tool in body["input"][0]["tools"][0]["tools"]] == names[:2]
    own = MODELS[0]["base_instructions"]
    assert body["input"][1:] == [message("developer", own, "<multi_agent_role>Lead as gpt-6-luna."), quoting]
    assert body["instructions"] == own


def test_each_history_is_a_prefix_of_the_next(wire):
    history = [BASE, TASK, NOTICE, CALL, RESULT, ANSWER, prompt("More."), NOTICE, ANSWER, prompt("Again.")]
    bodies = [route(wire, request(*history[:end]), target("gpt-6-astra", "max")) for end in range(2, 11)]
    whole = bodies[-1]["input"]
    assert all(body["input"] == whole[: len(body["input"])] and body["prompt_cache_key"] == "main" for body in bodies)
    assert whole[1:4] == [TASK, {"type": "configuration_update", "reasoning": {"effort": "max"}}, CALL]
    assert NOTICE not in whole


@pytest.mark.parametrize(
    ("user_settings", "verbosity", "tier"),
    [([], "medium", None), (["model_verbosity", "service_tier"], "low", "priority")],
)
def test_defaults_follow_the_model_unless_the_user_set_them(wire, tmp_path, user_settings, verbosity, tier):
    (tmp_path / WIRE_FILE).write_text(json.dumps({"set": user_settings}))
    members = {"text": {"verbosity": "low"}, "service_tier": "priority"}
    routed = request(TASK, body=members, headers={HINT: "model=switchboard;tier=priority"})
    body = route(wire, routed, target("gpt-6-astra"))
    assert (body["text"]["verbosity"], body.get("service_tier")) == (verbosity, tier)
    assert routed.headers[HINT] == "model=gpt-6-astra" + (";tier=priority" if tier else "")


def test_a_search_changes_only_its_model(wire):
    search = request(TASK, NOTICE, path="/alpha/search")
    search.body.remove("reasoning")
    body = route(wire, search, target("gpt-6-astra"))
    assert (body["model"], body["input"], "reasoning" in body) == ("gpt-6-astra", [TASK], False)


@pytest.mark.parametrize(("asked", "effort"), [("auto", "medium"), ("low", "low"), ("ultra", "max")])
def test_a_subagent_keeps_an_effort_that_it_was_given(wire, asked, effort):
    child = request(TASK, effort=asked, thread_id="child", parent_thread_id="main")
    own = wire.detect(child).effort
    assert (own and target().model.nearest_effort(own)) == (None if effort == "medium" else effort)


@pytest.mark.parametrize(("asked", "effort"), [("auto", "low"), ("max", "max")])
def test_a_named_model_loses_only_what_we_added(wire, asked, effort):
    body = route(wire, request(BASE, TASK, NOTICE, ANSWER, model="gpt-6-luna", effort=asked), None)
    assert (body["model"], body["reasoning"]["effort"]) == ("gpt-6-luna", effort)
    assert body["input"] == [BASE, TASK, ANSWER]


def test_an_untouched_request_is_not_encoded_again(wire):
    for plain in (request(TASK, model="gpt-6-luna", effort="low"), Request("GET", "/models", {}, None)):
        assert wire.rewrite(plain, wire.detect(plain), None) == []
        assert not (plain.body and plain.body.changed)


def test_a_model_of_another_request_shape_is_refused_with_a_way_on(wire):
    with pytest.raises(SwitchboardError, match=r"--model gpt-5\.5"):
        route(wire, request(TASK), target("gpt-5.5"))


def test_routing_works_without_codexs_catalog(tmp_path):
    body = route(open_wire(None, {"folder": str(tmp_path)}), request(TASK), target("gpt-6-astra"))
    assert [item["type"] for item in body["input"]] == ["message", "configuration_update"]


def test_the_launch_folder_stands_in_for_the_project(wire):
    assert wire.detect(request(TASK)).project == "/launch"
    assert (wire.hook({}), wire.status_subject({})) == (HookOutcome(), None)


@pytest.mark.parametrize(
    ("own", "account", "url"),
    [
        (None, False, "https://api.openai.com/v1/responses"),
        (None, True, "https://chatgpt.com/backend-api/codex/responses"),
        ("https://gateway.example/v1/", True, "https://gateway.example/v1/responses"),
    ],
)
def test_upstream(own, account, url):
    headers = {"chatgpt-account-id": "account"} if account else {}
    assert open_wire(own, {}).upstream(request(headers=headers)) == url


def test_each_event_is_passed_on_as_it_completes(wire):
    chunks = [b": ping\n\n", CREATED, OUTPUT, b"data: cut"]
    assert reply(wire, request(TASK, CALL, RESULT), *chunks)[1] == [*chunks[:3], b"", b"data: cut"]


@pytest.mark.parametrize("newline", [b"\n", b"\r\n"])
def test_the_notice_opens_and_closes_a_turn_however_the_stream_is_split(wire, newline):
    stream = (b": ping\n\n" + CREATED + OUTPUT + COMPLETED).replace(b"\n", newline)
    _, passed = reply(wire, request(TASK), *(bytes([byte]) for byte in stream), line="a\x1b[31m\nb")
    _, created, added, delta, saved, output, added_again, again, completed = events(passed)
    assert [created, output, completed] == events([CREATED, OUTPUT, COMPLETED])
    assert {delta["delta"].strip(), again["delta"], saved["item"]["content"][0]["text"]} == {"[Router] a[31m b"}
    assert (added["item"]["id"], added_again["item"]["id"]) == (delta["item_id"], again["item_id"])
    assert (added["item"]["phase"], saved["item"]["role"]) == ("partial_answer", "system")


def test_a_follow_ups_notice_waits_for_the_first_output(wire):
    _, passed = reply(wire, request(TASK, ANSWER, prompt("More.")), CREATED, OUTPUT)
    assert passed[0] == CREATED
    assert b"[Router]" in passed[1] and passed[1].endswith(OUTPUT)


def test_the_notice_appears_once_in_each_user_turn(wire):
    def shown(*items, chunks=(CREATED, COMPLETED), **fields):
        return b"[Router]" in b"".join(reply(wire, request(*items, **fields), *chunks)[1])

    assert not shown(TASK, chunks=())
    assert [shown(TASK), shown(TASK), shown(TASK, CALL, RESULT), shown(TASK, CALL, RESULT, TASK)] == [1, 0, 0, 0]
    assert not shown(TASK, thread_source="thread_title", turn_id="title")
    assert shown(TASK, ANSWER, TASK, turn_id="next")


@pytest.mark.parametrize("sign", [{"turn_trigger": "exec"}, {"headers": {"originator": "codex_exec"}}])
def test_exec_gets_the_notice_on_stderr(sign):
    read, write = os.pipe()
    wire = open_wire(None, {"stderr": write})
    for _ in range(2):
        assert b"".join(reply(wire, request(TASK, **sign), CREATED, COMPLETED)[1]) == CREATED + COMPLETED
    os.close(write)
    with open(read) as stderr:
        assert stderr.read() == "[Router] gpt-6-sol / medium\n"
    assert b"".join(reply(open_wire(None, {}), request(TASK, **sign), CREATED)[1]) == CREATED


def test_old_turns_are_forgotten(wire):
    for number in range(notice.REMEMBERED_TURNS + 1):
        reply(wire, request(TASK, turn_id=f"turn-{number}"), CREATED)
    assert b"[Router]" not in reply(wire, request(TASK, turn_id="turn-1"), CREATED)[1][0]
    assert b"[Router]" in reply(wire, request(TASK, turn_id="turn-0"), CREATED)[1][0]


@pytest.mark.parametrize(("served", "shown"), [("gpt-6-sol", "switchboard"), ("gpt-5.5", "gpt-5.5")])
def test_only_the_routed_model_is_reported_as_the_alias(wire, served, shown):
    headers = {"openai-model": served}
    event = {"type": "x", "headers": {"OpenAI-Model": served}, "response": {"headers": {"x-openai-model": served}}}
    (passed,) = events(reply(wire, request(TASK, CALL), sse(event), headers=headers)[1])
    assert [*headers.values(), *passed["headers"].values(), *passed["response"]["headers"].values()] == [shown] * 3


def test_a_named_models_reply_is_left_alone(wire):
    headers = {"openai-model": "gpt-6-sol"}
    reader = wire.reader(wire.detect(request(TASK, model="gpt-6-sol")), None, headers, lambda: "line")
    assert (reader.feed(CREATED), headers) == (CREATED, {"openai-model": "gpt-6-sol"})


@pytest.mark.parametrize(
    ("usage", "counters"),
    [
        ({"input_tokens": 9, "input_tokens_details": {"cached_tokens": 0}, "output_tokens": 2}, (9, 0, None, 2)),
        ({"input_tokens": "9", "input_tokens_details": {"cache_write_tokens": 3}}, (None, None, 3, None)),
        (None, None),
    ],
)
@pytest.mark.parametrize("streamed", [True, False])
def test_a_missing_counter_is_not_zero(wire, usage, counters, streamed):
    response = {"usage": usage}
    data = sse({"type": "response.completed", "response": response}) if streamed else json.dumps(response).encode()
    reader, passed = reply(wire, request(TASK, CALL), data)
    found = reader.usage and tuple(reader.usage.model_dump(by_alias=False, exclude_none=False).values())[:4]
    assert (found, b"".join(passed)) == (counters, data)


@pytest.mark.parametrize(
    ("status", "body", "refused"),
    [
        (400, {"detail": "The 'x' model is not supported when using Codex with a ChatGPT account."}, True),
        (404, {"error": {"code": "model_not_found", "message": "No such model."}}, True),
        (403, {"error": {"message": "Project `p` does not have access to model `x`"}}, True),
        (400, {"error": {"message": "Unsupported value: 'none' is not supported with the 'x' model."}}, False),
        (429, {"error": {"type": "usage_limit_reached", "message": "You've hit your usage limit for x."}}, False),
        (429, {"error": {"code": "insufficient_quota"}}, False),
        (401, {"error": {"code": "model_not_found"}}, False),
        (403, "<html>Blocked</html>", False),
    ],
)
def test_refusal_of_a_model_is_told_from_other_errors(wire, status, body, refused):
    words = wire.refusal(Reply(status, {}, json.dumps(body).encode()))
    assert (words is not None and words in json.dumps(body)) if refused else words is None


def test_our_errors_are_plain_text_in_the_status_that_codex_shows_once(wire):
    assert (wire.error("No route.").status, wire.error("No route.").body) == (400, b"No route.")
    assert wire.error("Later.", retry=True).status == 503
