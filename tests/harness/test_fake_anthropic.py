import http.client

import pytest

from tests.harness.wire import post
from tools.fakes import REPLY
from tools.fakes.anthropic_rules import BINDING_BETA

HAIKU, SONNET, OPUS, FABLE = "claude-haiku-4-5-20251001", "claude-sonnet-5", "claude-opus-5-5", "claude-fable-5-1"
USER = {"role": "user", "content": "hello"}
WITH_SYSTEM = [USER, {"role": "system", "content": "note"}]
CALL = {"role": "assistant", "content": [{"type": "tool_use", "id": "toolu_1", "name": "Bash", "input": {}}]}
BUDGET = {"type": "enabled", "budget_tokens": 2000}
UPDATE = {"role": "system", "content": [], "output_config": {"effort": "low"}}
PER_TURN, BINDING = {"anthropic-beta": "per-turn-control-2026-07-01"}, {"anthropic-beta": BINDING_BETA}
DROP = {"type": "adaptive", "block_binding": {"prefix_mismatch_behavior": "drop_block"}}


def ask(fake, prompt="hello", *, model=OPUS, headers=None, path="/v1/messages?beta=true", **fields):
    body = {"model": model, "max_tokens": 4000, "messages": [{"role": "user", "content": prompt}], **fields}
    return post(fake, path, body, headers)


@pytest.mark.parametrize(
    ("refuser", "taker", "fields", "complaint"),
    [
        ("switchboard", OPUS, {}, "model: switchboard"),
        ("claude-invented-9", OPUS, {}, "model: claude-invented-9"),
        (HAIKU, "claude-haiku-5-5", {"output_config": {"effort": "low"}}, "does not support the effort parameter"),
        (HAIKU, SONNET, {"thinking": {"type": "adaptive"}}, "adaptive thinking is not supported"),
        (HAIKU, SONNET, {"messages": WITH_SYSTEM}, "role 'system' is not supported"),
        (HAIKU, SONNET, {"headers": {"anthropic-beta": "a,context-1m-2025-08-07"}}, "long context beta"),
        (HAIKU, OPUS, {"context_management": {"edits": [{"type": "clear_thinking_20251015"}]}}, "requires `thinking`"),
        (HAIKU, OPUS, {"max_tokens": 64_001}, "max_tokens: 64001 > 64000"),
        (HAIKU, OPUS, {"prompt": "word " * 200_000}, "prompt is too long: 250001 tokens > 200000 maximum"),
        (OPUS, SONNET, {"thinking": {"type": "disabled"}}, '"thinking.type.disabled" is not supported'),
        (FABLE, HAIKU, {"thinking": {"type": "disabled"}}, '"thinking.type.disabled" is not supported'),
        (SONNET, HAIKU, {"thinking": BUDGET}, '"thinking.type.enabled" is not supported'),
        (OPUS, None, {"messages": [USER, UPDATE]}, "messages.1.output_config: Extra inputs"),
        (SONNET, OPUS, {"messages": [USER, UPDATE], "headers": PER_TURN}, "supports per-turn effort"),
        (OPUS, None, {"messages": [*WITH_SYSTEM, USER]}, "must follow a 'user' message"),
        (OPUS, None, {"thinking": DROP}, "block_binding: Extra inputs"),
        (SONNET, OPUS, {"speed": "fast"}, "`speed` parameter"),
        (OPUS, None, {"output_config": {"effort": "none"}}, "effort level 'none'"),
        (OPUS, None, {"max_tokens": 128_001}, "128001 > 128000"),
        (OPUS, None, {"messages": [USER, CALL, USER]}, "without `tool_result`"),
        (HAIKU, None, {"thinking": BUDGET, "max_tokens": 2000}, "must be greater than `thinking.budget_tokens`"),
        (HAIKU, None, {"thinking": {**BUDGET, "budget_tokens": 1000}}, "greater than or equal to 1024"),
    ],
)
def test_strict_rule(anthropic, refuser, taker, fields, complaint):
    reply = ask(anthropic, model=refuser, **fields)
    assert reply.status == (404 if complaint.startswith("model:") else 400)
    assert complaint in reply.json["error"]["message"]
    assert taker is None or ask(anthropic, model=taker, **fields).status == 200
    assert len(anthropic.rejections) == 1


def test_sonnet_5_can_refuse_system_messages(anthropic):
    anthropic.sonnet_5_system_messages = False
    assert ask(anthropic, model=SONNET, messages=WITH_SYSTEM).status == 400


def test_the_plan_can_refuse_a_model(anthropic):
    anthropic.refused_models.append(FABLE)
    assert [ask(anthropic, model=model).status for model in (FABLE, OPUS)] == [400, 200]


@pytest.mark.parametrize(
    ("model", "change", "status"),
    [
        (OPUS, {}, 200),
        (OPUS, {"system": [{"type": "text", "text": "rules", "cache_control": {"type": "ephemeral"}}]}, 200),
        (OPUS, {"system": "other rules"}, 400),
        (FABLE, {"tools": [{"name": "Read"}]}, 400),
        (OPUS, {"opening": "edited"}, 400),
        (OPUS, {"opening": "edited", "model": FABLE}, 400),
        (FABLE, {"opening": "edited", "model": OPUS}, 200),
        (OPUS, {"opening": "edited", "thinking": DROP, "headers": BINDING}, 200),
        (SONNET, {"opening": "edited"}, 200),
    ],
)
def test_thinking_is_bound_to_what_came_before(anthropic, model, change, status):
    fields = {"model": model, "system": "rules", "opening": "@think"}
    thought = ask(anthropic, "@think", model=model, system="rules").json["content"]
    fields |= change
    history = [{"role": "user", "content": fields.pop("opening")}, {"role": "assistant", "content": thought}, USER]
    assert ask(anthropic, messages=history, **fields).status == status


def test_thinking_may_be_dropped_from_the_start_but_not_from_between(anthropic):
    history = [USER]
    for _ in range(3):
        reply = ask(anthropic, messages=history, thinking={"type": "adaptive"})
        history += [{"role": "assistant", "content": reply.json["content"]}, USER]

    def without(index):
        thinned = [*history[:index], {"role": "assistant", "content": REPLY}, *history[index + 1 :]]
        return ask(anthropic, messages=thinned).status, anthropic.requests[-1].lost_thinking

    assert [without(1), without(3)] == [(200, 1), (400, 0)]


@pytest.mark.parametrize(
    ("change", "cached"),
    [
        ({}, True),
        ({"idle": 301}, False),
        ({"idle": 301, "ttl": "1h"}, True),
        ({"model": FABLE}, False),
        ({"system": "other rules"}, False),
        ({"output_config": {"effort": "low"}}, False),
        ({"appended": [UPDATE]}, True),
    ],
)
def test_only_an_unchanged_prefix_on_the_same_model_is_cached(anthropic, change, cached):
    fields = {"system": "rules", "output_config": {"effort": "high"}, "headers": PER_TURN}
    change, mark = dict(change), {"cache_control": {"type": "ephemeral", "ttl": change.get("ttl", "5m")}}
    opening = {"role": "user", "content": [{"type": "text", "text": "word " * 800, **mark}]}
    written = ask(anthropic, messages=[opening], **fields).json["usage"]["cache_creation_input_tokens"]
    anthropic.cache.advance(change.pop("idle", 0))
    history = [opening, {"role": "assistant", "content": REPLY}, USER, *change.pop("appended", [])]
    usage = ask(anthropic, messages=history, **fields | change).json["usage"]

    assert written > 1000
    assert usage["cache_read_input_tokens"] == (written if cached else 0)
    assert anthropic.requests[-1].missed_tokens == (0 if cached else usage["cache_creation_input_tokens"])


def test_token_counts_are_checked_too(anthropic):
    path = "/v1/messages/count_tokens"
    assert ask(anthropic, "word " * 80, path=path).json == {"input_tokens": 101}
    assert ask(anthropic, model="switchboard", path=path).status == 404


def test_a_scripted_stream(anthropic):
    events = ask(anthropic, "@incomplete @tokens:7 @cache:8:9 @as:other @say Half \ud83d", stream=True).events
    opening = events[0]["message"]
    assert opening["model"] == "other"
    assert opening["usage"] == {
        "input_tokens": 7,
        "output_tokens": 1,
        "cache_read_input_tokens": 8,
        "cache_creation_input_tokens": 9,
        "cache_creation": {"ephemeral_5m_input_tokens": 9},
    }
    assert events[3]["delta"]["text"] == "Half \ud83d"
    assert events[-2]["delta"]["stop_reason"] == "max_tokens"


def test_scripted_failures(anthropic):
    assert [ask(anthropic, "@once:529").status for _ in range(2)] == [529, 200]
    assert ask(anthropic, "@status:500 @noretry").headers["x-should-retry"] == "false"
    limit = ask(anthropic, "@limit:seven_day_opus")
    assert limit.headers["anthropic-ratelimit-unified-representative-claim"] == "seven_day_opus"
    with pytest.raises(http.client.IncompleteRead):
        ask(anthropic, "@cut", stream=True)
    assert ask(anthropic, "@cut", stream=True).events[-1] == {"type": "message_stop"}
    assert anthropic.rejections == []


def test_side_requests_are_not_scripted(anthropic):
    title = {"format": {"schema": {"properties": {"title": {"type": "string"}}}}}
    assert (
        ask(anthropic, "@status:500", output_config=title).json["content"][0]["text"] == '{"title": "Scripted title"}'
    )
    auxiliary = {"x-claude-code-request-class": "auxiliary"}
    assert ask(anthropic, "@status:500", headers=auxiliary).json["content"][0]["text"] == REPLY
    assert anthropic.turns == []
