"""The figures, names and order of the one-shot routing contract."""

import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.core.headless.ranking import Candidate, Offer, Traits, explain, rank
from tests.routing.doubles import ASTRA, FABLE, HAIKU, LUNA, OPUS, SOL, SONNET


def offer(name, effort="medium", alias=None):
    return Offer(CATALOG.find(name), effort, alias)


def best_first(candidates, tier="standard", stack=(), favorites=()):
    """The accounts, which name the candidates here. The order in which they come must not matter."""
    forward, backward = (rank(given, tier, stack, favorites) for given in (candidates, candidates[::-1]))
    assert forward == backward
    return "".join(route.candidate.account for route in forward)


def test_each_family_has_its_quality_cost_and_latency():
    assert {name: offer(name).traits for name in (ASTRA, OPUS, FABLE, SOL, SONNET, HAIKU, LUNA, "gpt-6.1-terra")} == {
        ASTRA: (100, 92, 72),
        OPUS: (98, 96, 82),
        FABLE: (97, 82, 68),
        SOL: (94, 60, 55),
        SONNET: (92, 55, 50),
        HAIKU: (68, 10, 12),
        LUNA: (68, 10, 12),
        "gpt-6.1-terra": (72, 60, 55),
    }


def test_effort_adds_to_all_three():
    added = {None: (0, 0, 0), "low": (-9, -8, -10), "high": (2, 8, 8)}
    added |= {"xhigh": (4, 14, 16), "max": (5, 17, 20), "ultra": (6, 20, 22)}
    for effort, (quality, cost, latency) in added.items():
        assert offer(SOL, effort).traits == (94 + quality, 60 + cost, 55 + latency)


@pytest.mark.parametrize(
    ("tier", "score", "words"),
    [
        ("routine", 2 * 92 - 3 * 55 - 2 * 50, ["standard tier", "routine task"]),
        ("standard", 4 * 92 - 2 * 55 - 50, ["standard tier", "balanced task"]),
        ("complex", 6 * 92 - 55 - 50 / 2, ["frontier tier", "complex task"]),
        ("demanding", 6 * 92 - 55 - 50 / 2, ["frontier tier", "complex task"]),
    ],
)
def test_each_tier_weighs_them_its_own_way_and_says_so(tier, score, words):
    figures = ["Pareto P1", "quality 92", "relative cost 55", "relative latency 50", f"tier {tier}"]
    for stack, last in [((), "no stack match"), (("codex", "claude", "*"), "stack #2")]:
        (route,) = rank([Candidate("a", offer(SONNET))], tier, stack, ())
        assert (route.score, explain(route, tier)) == (score, [*words, *figures, last])


def test_a_model_dominates_one_that_is_worse_in_something_and_better_in_nothing():
    others = [(4, 5, 5), (5, 6, 5), (5, 5, 6), (5, 5, 5), (6, 9, 9), (1, 4, 9), (1, 9, 4)]
    assert [Traits(5, 5, 5).beats(Traits(*other)) for other in others] == [True] * 3 + [False] * 4


def test_layers_are_peeled_one_by_one():
    offers = [offer(SONNET), offer(SOL, "low"), offer("gpt-6.1-terra"), offer(SONNET, "low"), offer(OPUS, "low")]
    routes = rank([Candidate("a", each) for each in offers], "standard", (), ())
    layers = {route.candidate.offer: route.layer for route in routes}
    assert [layers[each] for each in offers] == [1, 1, 2, 1, 2]


def test_keys_and_labels():
    offers = [offer(SONNET, "low"), offer(SONNET, "low", "sonnet"), offer(HAIKU, None)]
    assert [each.key for each in offers] == [f"claude/{SONNET}/low", "claude/sonnet/low", f"claude/{HAIKU}"]
    assert [each.label for each in offers] == ["Sonnet 5 · low", "Sonnet 5 · low", "Haiku 4.5"]


def test_a_pattern_may_leave_out_the_model_and_the_effort():
    patterns = {"claude": True, "c*/haiku": True, "claude/*/": True, "claude/*/?*": False, "claude/*/*/x": False}
    assert {pattern: offer(HAIKU, None).matches(pattern) for pattern in patterns} == patterns


def test_the_stack_comes_before_the_version_and_the_version_before_the_score():
    candidates = [
        Candidate("a", offer(SOL, "low"), spare_per_hour=9),
        Candidate("b", offer("gpt-6.2-sol", "max")),
        Candidate("c", offer(SONNET)),
        Candidate("d", offer(LUNA), spare_per_hour=10),
    ]
    assert best_first(candidates) == "dacb"
    assert best_first(candidates, stack=["codex/sol", "claude"]) == "bacd"
    assert best_first(candidates, stack=["codex"]) == "dbac"  # only a version of the same family is newer
    assert best_first(candidates, stack=["*/*/max", "*/*/low", "claude"]) == "bacd"
    assert best_first(candidates, stack=["*/*/max", "*/*/?????*", "*"]) == "bdca"


def test_equal_scores_go_to_the_least_recently_used_account_then_the_newer_model_then_the_key():
    assert best_first([Candidate("a", offer(SOL), last_used_ms=1), Candidate("b", offer(SOL))]) == "ba"
    assert best_first([Candidate("a", offer("gpt-6.2-sol"), last_used_ms=1), Candidate("b", offer(SOL))]) == "ba"
    assert best_first([Candidate("a", offer(SOL)), Candidate("b", offer("gpt-6.2-sol"))]) == "ba"
    assert best_first([Candidate("a", offer(LUNA, None)), Candidate("b", offer(HAIKU, None))]) == "ba"


def test_a_frontier_task_keeps_the_best_of_the_routes_that_the_stack_leaves_out():
    candidates = [Candidate("a", offer(ASTRA)), Candidate("b", offer(OPUS)), Candidate("c", offer(SOL))]
    assert best_first(candidates, "complex", ["codex/astra"]) == "ab"
