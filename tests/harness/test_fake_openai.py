import json

import pytest

from tests.harness.wire import post
from tools.fakes.exchange import zstd

LUNA, ASTRA = "gpt-6-luna", "gpt-6-astra"


def ask(fake, prompt="hello", *, headers=None, path="/v1/responses", **fields):
    return post(fake, path, {"model": LUNA, "input": prompt, **fields}, headers)


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"model": "switchboard"}, "'switchboard' does not exist"),
        ({"model": "switchboard", "path": "/v1/alpha/search"}, "'switchboard' does not exist"),
        ({"headers": {"x-codex-routing-hint": "model=switchboard"}}, "'switchboard' does not exist"),
        ({"model": "gpt-invented"}, "'gpt-invented' does not exist"),
        ({"reasoning": {"effort": "auto"}}, "'auto' is not supported"),
        ({"model": ASTRA, "reasoning": {"effort": "none"}}, "'none' is not supported"),
        ({"input": [{"type": "configuration_update", "reasoning": {"effort": "ultra"}}]}, "'ultra' is not supported"),
        ({"input": [{"type": "message", "id": "msg_switchboard_1"}]}, "'msg_switchboard_1' not found"),
        ({"max_output_tokens": 128_001}, "max_output_tokens"),
        ({"prompt": "word " * 800_000}, "exceeds the context window"),
        ({"headers": {"content-encoding": "zstd"}}, "could not parse"),
    ],
)
def test_strict_rule(openai, fields, complaint):
    reply = ask(openai, **fields)
    assert reply.status == 400
    assert complaint in reply.json["error"]["message"]
    assert len(openai.rejections) == 1


def test_a_stream_reports_an_overlong_prompt_as_an_event(openai):
    (event,) = ask(openai, "word " * 800_000, stream=True).events
    assert event["response"]["error"]["code"] == "context_length_exceeded"


def test_the_plan_can_refuse_a_model(openai):
    openai.refused_models.append(ASTRA)
    assert [ask(openai, model=model).status for model in (ASTRA, LUNA)] == [400, 200]


def test_zstd_requests_and_searches(openai):
    body = zstd.compress(json.dumps({"model": LUNA}).encode())
    assert post(openai, "/v1/alpha/search", body, {"content-encoding": "zstd"}).status == 200
    assert openai.requests[0].body == {"model": LUNA}


def test_a_scripted_stream(openai):
    reply = ask(openai, "@incomplete @cache:none @as:other @say Half")
    assert reply.headers["openai-model"] == "other"
    assert reply.events[2]["delta"] == "Half"
    assert reply.events[-1]["type"] == "response.incomplete"
    assert "input_tokens_details" not in reply.events[-1]["response"]["usage"]


def test_scripted_failures(openai):
    assert [ask(openai, "@once:500").status for _ in range(2)] == [500, 200]
    assert ask(openai, "@limit").json["error"]["type"] == "usage_limit_reached"
    assert ask(openai, "@failed:invalid_prompt").events[-1]["response"]["error"]["code"] == "invalid_prompt"
    assert openai.rejections == []


def test_titles_are_not_scripted(openai):
    metadata = {"x-codex-turn-metadata": json.dumps({"thread_source": "thread_title"})}
    assert ask(openai, "@status:500", client_metadata=metadata).status == 200
    assert openai.turns == []
