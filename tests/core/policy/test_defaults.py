from switchboard.agents.catalog import CATALOG
from switchboard.core.policy.overrides import build_policy
from tests.routing.doubles import HAIKU_4_5


def test_the_fixed_profiles_and_the_tiers_that_they_serve():
    policy = build_policy({"lineup": "fixed"}, CATALOG)
    assert {name: (own.model, own.default_reasoning) for name, own in policy.profiles.items()} == {
        "claude-haiku": (HAIKU_4_5, "low"),
        "claude-sonnet": ("claude-sonnet-5", "medium"),
        "claude-opus": ("claude-opus-5-5", "high"),
        "claude-fable": ("claude-fable-5-1", "xhigh"),
        "codex-luna": ("gpt-6-luna", "low"),
        "codex-terra": ("gpt-5.6-terra", "medium"),
        "codex-sol-balanced": ("gpt-6-sol", "medium"),
        "codex-sol": ("gpt-6-sol", "high"),
        "codex-astra": ("gpt-6-astra", "xhigh"),
    }
    assert {tool: groups["uncertain"] for tool, groups in policy.routing.items()} == {
        "claude": "claude-opus",
        "codex": "codex-sol",
    }
