"""The bundled catalog against the providers' price lists and what Claude Code 2.1.358 and Codex 0.177.3 send."""

import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.core.catalog import Price
from switchboard.core.terms import REASONING
from tests.routing.doubles import HAIKU_4_5

# The label, and US dollars per million tokens of input, output, cache reads and cache writes.
CLAUDE = {
    HAIKU_4_5: ("Haiku 4.5", (1, 5, 0.10, 1.25)),
    "claude-haiku-5-5": ("Haiku 5.5", (0.10, 0.50, 0.01, 0.125)),
    "claude-sonnet-5": ("Sonnet 5", (2, 10, 0.20, 2.50)),
    "claude-sonnet-5-5": ("Sonnet 5.5", (2, 10, 0.10, 2.50)),
    "claude-sonnet-5-6": ("Sonnet 5.6", (2, 10, 0.10, 2.50)),
    "claude-opus-4-8": ("Opus 4.8", (5, 25, 0.50, 6.25)),
    "claude-opus-5": ("Opus 5", (5, 25, 0.50, 6.25)),
    "claude-opus-5-5": ("Opus 5.5", (4, 20, 0.20, 5)),
    "claude-opus-5-6": ("Opus 5.6", (4, 20, 0.20, 5)),
    "claude-fable-5-1": ("Fable 5.1", (10, 50, 0.25, 12.50)),
    "claude-fable-5-2": ("Fable 5.2", (8, 40, 0.20, 10)),
}
GPT = {
    "gpt-5.6-luna": ("GPT-5.6 Luna", (0.20, 1.20, 0.02, 0.25)),
    "gpt-6-luna": ("GPT-6 Luna", (0.10, 0.50, 0.01, 0.125)),
    "gpt-5.6-terra": ("GPT-5.6 Terra", (2, 12, 0.20, 2.50)),
    "gpt-6.1-terra": ("GPT-6.1 Terra", (1, 5, 0.05, 1.25)),
    "gpt-5.6-sol": ("GPT-5.6 Sol", (5, 30, 0.50, 6.25)),
    "gpt-6-sol": ("GPT-6 Sol", (2, 10, 0.20, 2.50)),
    "gpt-6.1-sol": ("GPT-6.1 Sol", (2, 10, 0.10, 2.50)),
    "gpt-6.2-sol": ("GPT-6.2 Sol", (2, 10, 0.10, 2.50)),
    "gpt-6-astra": ("GPT-6 Astra", (10, 50, 1, 12.50)),
    "gpt-6.2-astra": ("GPT-6.2 Astra", (8, 40, 0.40, 10)),
    "gpt-6.3-astra": ("GPT-6.3 Astra", (8, 40, 0.40, 10)),
}


def having(flag, tool):
    return {model.label for model in CATALOG.of(tool) if getattr(model, flag)}


def test_claudes_prices_and_limits():
    assert [model.id for model in CATALOG.of("claude")] == list(CLAUDE)
    for model in CATALOG.of("claude"):
        label, rates = CLAUDE[model.id]
        long_prompt = (100_000, 5, 5) if label == "Haiku 5.5" else (None, 1, 1)
        assert (model.label, model.price) == (label, Price(*rates, 2 * rates[0], *long_prompt))
        limits = (200_000, 64_000, ()) if model.id == HAIKU_4_5 else (1_000_000, 128_000, REASONING)
        assert (model.window, model.max_output, model.efforts) == limits


def test_gpts_prices_and_limits():
    assert [model.id for model in CATALOG.of("codex")] == list(GPT)
    for model in CATALOG.of("codex"):
        label, rates = GPT[model.id]
        assert (model.label, model.price) == (label, Price(*rates, None, 272_000, 2, 1.5))
        assert (model.window, model.max_output, model.native_max_tokens) == (922_000, 128_000, None)
        always_reasons = model.family == "astra" or model.id in ("gpt-6.1-sol", "gpt-6.2-sol")
        assert model.efforts == (REASONING if always_reasons else ("none", *REASONING))


def test_an_id_gives_the_family_and_version_that_the_catalog_states():
    for model in CATALOG.models:
        twin = CATALOG.describe(model.tool, f"{model.id}-20991231")
        assert (twin.family, twin.version) == (model.family, model.version)


@pytest.mark.parametrize(
    ("name", "max_tokens", "thinking", "system_messages", "tool_changes", "per_turn_effort"),
    [
        (HAIKU_4_5, 32_000, "budget", False, False, False),
        ("claude-haiku-5-5", 128_000, "adaptive", True, True, True),
        ("claude-sonnet-5", 64_000, "adaptive", True, False, False),
        ("claude-sonnet-5-6", 128_000, "adaptive", True, True, True),
        ("claude-opus-5-5", 128_000, "adaptive", True, True, True),
        ("claude-opus-5-6", 128_000, "adaptive", True, True, True),
        ("claude-fable-5-1", 64_000, "adaptive", True, True, True),
        ("claude-fable-5-2", 128_000, "adaptive", True, True, True),
    ],
)
def test_what_claude_code_sends_each_model(name, max_tokens, thinking, system_messages, tool_changes, per_turn_effort):
    model = CATALOG.find(name)
    assert (model.native_max_tokens, model.thinking, model.system_messages) == (max_tokens, thinking, system_messages)
    assert (model.tool_changes, model.effort_messages) == (tool_changes, per_turn_effort)


def test_thinking_can_be_turned_off_only_where_it_is_not_bound_to_the_history():
    optional = {"Haiku 4.5", "Sonnet 5", "Opus 4.8", "Opus 5"}
    assert having("thinking_optional", "claude") == optional
    assert having("history_bound", "claude") == {label for label, _ in CLAUDE.values()} - optional
    assert having("history_bound", "codex") == set()


def test_codex_states_the_effort_in_the_history_for_astra_and_from_version_6_1():
    expected = {model.label for model in CATALOG.of("codex") if model.family == "astra" or model.version > (6,)}
    assert having("effort_messages", "codex") == expected


def test_only_fable_draws_on_paid_credits():
    assert having("paid_credits", "claude") | having("paid_credits", "codex") == {"Fable 5.1", "Fable 5.2"}
