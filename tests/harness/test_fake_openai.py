import json

import pytest

from tests.harness.wire import post
from tools.fakes import Losses
from tools.fakes.exchange import zstd

LUNA, ASTRA, SOL, NEWER = "gpt-6-luna", "gpt-6-astra", "gpt-6.2-sol", "gpt-6.3-astra"
UPDATE = {"type": "configuration_update", "reasoning": {"effort": "high"}}
RULES = {"role": "developer", "content": "Be good. " * 600}
TASK, MORE = {"role": "user", "content": "@think"}, {"role": "user", "content": "More."}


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
        ({"input": [TASK, UPDATE]}, "not supported with 'gpt-6-luna'"),
        ({"model": SOL, "input": [TASK, UPDATE, UPDATE]}, "cannot be adjacent"),
        ({"model": SOL, "input": [TASK, UPDATE], "truncation": "auto"}, "automatic truncation"),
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


@pytest.mark.parametrize(
    ("opening", "fields", "idle", "dropped", "cached"),
    [
        ([RULES, TASK], {}, 1800, 0, True),
        ([RULES, TASK], {}, 1801, 0, False),
        ([{**RULES, "id": "msg_other"}, TASK], {}, 0, 0, True),
        ([{**RULES, "content": "Be kind. " * 600}, TASK], {}, 0, 1, False),
        ([RULES, TASK, UPDATE], {}, 0, 1, True),
        ([RULES, TASK], {"reasoning": {"effort": "high"}}, 0, 1, False),
        ([RULES, TASK], {"prompt_cache_key": "other"}, 0, 0, False),
        ([RULES, TASK], {"model": NEWER, "reasoning": {"effort": "high"}}, 0, 0, False),
        ([RULES, TASK], {"model": ASTRA}, 0, 1, False),
    ],
)
def test_only_an_unchanged_prefix_keeps_its_reasoning_and_its_cache(openai, opening, fields, idle, dropped, cached):
    usual = {"model": SOL, "reasoning": {"effort": "low"}}
    first = ask(openai, [RULES, TASK], **usual).events
    answer = [event["item"] for event in first if event["type"] == "response.output_item.done"]
    written = first[-1]["response"]["usage"]["input_tokens_details"]["cache_write_tokens"]
    openai.cache.advance(idle)

    second = ask(openai, [*opening, *answer, MORE, UPDATE], **usual | fields).events[-1]["response"]["usage"]

    assert written > 1024
    assert second["input_tokens_details"]["cached_tokens"] == (written if cached else 0)
    assert Losses.of(openai.requests) == (0, dropped, not cached)


def test_a_short_prompt_is_not_cached_and_markers_override_the_counts(openai):
    prompts = ["Hello.", "Hello.", "@tokens:900 @cache:40:20"]
    usages = [ask(openai, prompt).events[-1]["response"]["usage"] for prompt in prompts]
    counts = [(usage["input_tokens"], *usage["input_tokens_details"].values()) for usage in usages]
    assert counts == [(2, 0, 0), (2, 0, 0), (900, 40, 20)]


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
