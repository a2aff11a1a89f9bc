"""How a route follows the work, row by row, under the shipped policy."""

from dataclasses import replace

import pytest

from switchboard.core.caching import CacheState, cache_state
from switchboard.core.events import Replied
from switchboard.core.plain import PlainCli
from switchboard.core.records import Usage
from switchboard.core.turns import Kind
from tests.core.sessions import COLD, GO_ON, HELLO, LONG, WARM, WRONG, Session
from tests.core.test_default_pairs import ASTRA, FABLE, HAIKU, LUNA, OPUS, SOL, SONNET, shipped
from tests.routing.doubles import TIMEOUT, turn

RISKY = "drop the users table in the production database"


def begun(first, tool="claude", plain=None, **overrides):
    session = Session(shipped(tool, plain, **overrides))
    session.say(first)
    return session


def unsure(tier):
    return {"tier": tier, "confidence": 0.4}


@pytest.mark.parametrize(
    ("tool", "hard", "low"),
    [("claude", f"{OPUS} / medium", f"{OPUS} / low"), ("codex", f"{SOL} / max", f"{SOL} / low")],
)
@pytest.mark.parametrize("judged", [GO_ON, HELLO, TIMEOUT, None, unsure("routine"), {**GO_ON, "tier": "demanding"}])
def test_after_a_side_question_the_work_goes_on_at_its_own_effort(tool, hard, low, judged):
    session = begun("complex", tool)
    assert (session.say("routine"), session.go_on(), session.standing) == (low, low, hard)
    assert session.say(judged) == hard
    assert "back to the route of the work in hand" in session.line


def test_a_machines_turn_and_words_typed_meanwhile_run_on_the_standing_route():
    session = begun("complex")
    session.say("routine")
    assert session.say(kind=Kind.CONTINUATION) == f"{OPUS} / medium"
    session.say("routine")
    assert session.go_on(interjected=True) == f"{OPUS} / medium"
    session.say("routine")
    assert session.say(WRONG, turn_id=session.turn.turn_id, interjected=True) == f"{OPUS} / medium"
    before = session.conversation
    session.say(kind=Kind.CONTINUATION)
    assert session.conversation is before


def test_the_line_says_whether_a_correction_raised_the_model_or_the_effort():
    fast, strong = begun("routine"), begun("complex")
    for session in (fast, strong):
        session.say(WRONG)
    assert "a correction · stepped up" in fast.line and "a correction · effort raised" in strong.line


def test_tool_results_in_plan_mode_add_nothing_to_save():
    session = begun("complex")
    session.say("complex", planning=True)
    before = session.conversation
    assert session.go_on(planning=True) == f"{OPUS} / medium"
    assert session.conversation is before


@pytest.mark.parametrize(
    ("judged", "fields", "expected"),
    [
        ("routine", {}, f"{HAIKU} / high"),
        (GO_ON, {}, f"{HAIKU} / high"),
        (None, {}, f"{HAIKU} / high"),
        (unsure("routine"), {}, f"{SONNET} / medium"),
        (unsure("complex"), {}, f"{SONNET} / medium"),
        (HELLO, {}, f"{SONNET} / medium"),
        ("routine", {"pictures": True}, f"{SONNET} / medium"),
        ("routine", {"task": "Follow @TASK.md"}, f"{SONNET} / medium"),
        (None, {"task": f"Yes, {RISKY}"}, f"{SONNET} / medium"),
    ],
)
def test_the_fast_tier_keeps_only_what_is_plainly_routine(judged, fields, expected):
    session = begun("routine")
    assert (session.say(judged, LONG, **fields), session.standing) == (expected, expected)


@pytest.mark.parametrize(
    ("tool", "first", "judged", "expected"),
    [
        ("claude", "standard", {"tier": "standard", "effort": "xhigh"}, f"{SONNET} / xhigh"),
        ("claude", "standard", {"tier": "standard", "effort": "low"}, f"{SONNET} / low"),
        ("claude", "complex", {"tier": "complex", "effort": "max"}, f"{OPUS} / xhigh"),
        ("claude", "routine", {"tier": "routine", "effort": "low"}, f"{HAIKU} / medium"),
        ("claude", "demanding", "demanding", f"{OPUS} / xhigh"),
        ("codex", "routine", {"tier": "routine", "effort": "low"}, f"{LUNA} / high"),
        ("codex", "routine", {"tier": "routine", "effort": "max"}, f"{LUNA} / max"),
    ],
)
def test_a_task_of_the_same_tier_gets_its_own_effort_unless_less_would_lose_the_cache(tool, first, judged, expected):
    session = begun(first, tool)
    assert (session.say(judged), session.standing) == (expected, expected)


def test_a_new_task_ends_what_a_correction_added():
    session = begun("standard")
    assert [session.say(judged) for judged in (WRONG, GO_ON, "routine", GO_ON, "standard")] == [
        f"{SONNET} / {effort}" for effort in ("high", "high", "low", "high", "medium")
    ]


@pytest.mark.parametrize(
    ("tool", "overrides", "expected"),
    [
        ("claude", {}, f"{OPUS} / xhigh"),
        ("claude", {"allowPaidCredits": True}, f"{FABLE} / xhigh"),
        ("claude", {"excludedModels": {"claude": ["opus"]}}, f"{SONNET} / xhigh"),
        ("claude", {"maxTier": "standard"}, f"{SONNET} / medium"),
        ("codex", {}, f"{ASTRA} / xhigh"),
    ],
)
def test_a_harder_task_steps_up_at_once_however_long_the_conversation(tool, overrides, expected):
    session = begun("routine", tool, **overrides)
    assert (session.say("demanding", LONG), session.standing) == (expected, expected)
    assert f"stepped up · was {session.selector.select('routine').model}" in session.line


@pytest.mark.parametrize(
    ("tool", "first", "judged", "warm", "cold", "stands"),
    [
        ("claude", "complex", "routine", f"{OPUS} / low", f"{SONNET} / medium", False),
        ("claude", "complex", "standard", f"{OPUS} / medium", f"{SONNET} / medium", True),
        ("claude", "complex", {"tier": "standard", "effort": "low"}, f"{OPUS} / medium", f"{SONNET} / medium", True),
        ("claude", "demanding", "complex", f"{OPUS} / medium", f"{OPUS} / medium", True),
        ("claude", "demanding", "standard", f"{OPUS} / medium", f"{SONNET} / medium", True),
        ("claude", "standard", "routine", f"{SONNET} / low", f"{SONNET} / medium", False),
        ("codex", "complex", "standard", f"{SOL} / medium", f"{SOL} / medium", True),
        ("codex", "demanding", "complex", f"{ASTRA} / xhigh", f"{SOL} / max", True),
    ],
)
def test_an_easier_task_keeps_a_warm_cache_and_steps_down_from_a_cold_one(tool, first, judged, warm, cold, stands):
    kept, lost = begun(first, tool), begun(first, tool)
    standing = kept.standing
    assert (kept.say(judged), kept.standing) == (warm, standing)
    assert (lost.say(judged, COLD), lost.standing) == (cold, cold if stands else standing)


def test_chores_after_a_step_down_stay_on_the_model_whose_cache_is_warm():
    session = begun("complex")
    routes = [session.say("routine", COLD), session.say("routine"), session.say(GO_ON)]
    assert routes == [f"{SONNET} / medium", f"{SONNET} / low", f"{OPUS} / medium"]


@pytest.mark.parametrize(
    ("tool", "first", "overrides", "expected"),
    [
        ("claude", "routine", {}, [f"{SONNET} / medium", f"{OPUS} / medium", f"{OPUS} / xhigh", f"{OPUS} / xhigh"]),
        ("claude", "standard", {}, [f"{SONNET} / high", f"{OPUS} / medium", f"{OPUS} / xhigh"]),
        ("claude", "complex", {}, [f"{OPUS} / high", f"{OPUS} / xhigh", f"{OPUS} / xhigh"]),
        ("claude", "complex", {"allowPaidCredits": True}, [f"{OPUS} / high", f"{OPUS} / xhigh", f"{FABLE} / xhigh"]),
        ("claude", "complex", {"maxTier": "complex"}, [f"{OPUS} / high"] * 3),
        ("claude", "standard", {"maxTier": "standard"}, [f"{SONNET} / {one}" for one in ("high", "xhigh", "max")]),
        ("codex", "routine", {}, [f"{SOL} / medium", f"{SOL} / max", f"{ASTRA} / xhigh"]),
        ("codex", "standard", {}, [f"{SOL} / high", f"{SOL} / max", f"{ASTRA} / xhigh"]),
        ("codex", "standard", {"maxTier": "standard"}, [f"{SOL} / {one}" for one in ("high", "xhigh", "xhigh")]),
    ],
)
def test_corrections_in_a_row_take_larger_steps(tool, first, overrides, expected):
    session = begun(first, tool, **overrides)
    assert [session.say(WRONG, LONG) for _ in expected] == expected


def test_a_correction_counts_from_the_standing_route_and_another_turn_breaks_the_row():
    session = begun("standard")
    session.say("routine")
    assert [session.say(judged) for judged in (WRONG, GO_ON, WRONG)] == [
        f"{SONNET} / {effort}" for effort in ("high", "high", "xhigh")
    ]


@pytest.mark.parametrize(("tier", "expected"), [("routine", f"{SONNET} / high"), ("complex", f"{OPUS} / medium")])
def test_a_correction_that_names_a_task_takes_the_higher_of_the_two_routes(tier, expected):
    assert begun("standard").say({"kind": "correction", "tier": tier}) == expected


def test_a_prompt_that_is_sent_again_is_no_second_correction():
    session = begun("standard")
    session.say(WRONG, answered=False)
    assert session.say(WRONG, place=session.turn.place) == f"{SONNET} / high"


@pytest.mark.parametrize(("tool", "strong"), [("claude", f"{OPUS} / medium"), ("codex", f"{SOL} / max")])
@pytest.mark.parametrize("judged", ["routine", GO_ON, TIMEOUT])
def test_plan_mode_is_at_least_complex_and_the_plan_is_carried_out_there(tool, strong, judged):
    first, later, midway = Session(shipped(tool)), begun("routine", tool), begun("routine", tool)
    routes = [first.say(judged, planning=True), later.say(judged, planning=True), midway.go_on(planning=True)]
    assert routes == [strong] * 3
    assert later.say(GO_ON) == strong and "Plan mode" in midway.line


def test_in_doubt_plan_mode_has_the_baseline_of_that_mode():
    plain = PlainCli(ASTRA, "low", plan_effort="xhigh")
    assert Session(shipped("codex", plain)).say(HELLO, planning=True) == f"{ASTRA} / xhigh"
    assert Session(shipped("codex", plain)).say(HELLO) == f"{ASTRA} / low"


@pytest.mark.parametrize("cache", [WARM, COLD])
@pytest.mark.parametrize(
    ("tool", "task", "overrides", "expected"),
    [
        ("codex", RISKY, {}, f"{SOL} / max"),
        ("claude", "Add pagination. ultrathink", {}, f"{OPUS} / medium"),
        ("claude", "Fix the typo", {"minTier": "demanding"}, f"{OPUS} / xhigh"),
        ("claude", "Fix the typo", {"rules": [{"match": "fix*", "tier": "complex"}]}, f"{OPUS} / medium"),
    ],
)
def test_floors_bind_a_follow_ups_effort(tool, task, overrides, expected, cache):
    assert begun("complex", tool, **overrides).say("routine", cache, task=task) == expected


def test_a_floor_of_standard_keeps_a_chore_at_that_tiers_effort():
    assert begun("demanding", minTier="standard").say("routine") == f"{OPUS} / medium"


def test_work_on_a_strong_baseline_stays_there_until_a_task_says_otherwise():
    def working():
        session = begun(HELLO, "codex", PlainCli(ASTRA, "low"))
        session.go_on()
        return session

    assert [working().say(judged) for judged in (unsure("routine"), "standard", WRONG, "complex")] == [
        f"{ASTRA} / low",
        f"{ASTRA} / low",
        f"{ASTRA} / medium",
        f"{SOL} / max",
    ]
    assert working().say("standard", COLD) == f"{SOL} / medium"


@pytest.mark.parametrize(
    ("overrides", "expected"),
    [({"maxTier": "standard"}, f"{SONNET} / medium"), ({"excludedModels": {"claude": ["opus"]}}, f"{SONNET} / medium")],
)
def test_a_ceiling_that_came_later_binds_a_saved_route(overrides, expected):
    session = begun("complex")
    session.relaunch(shipped(**overrides))
    assert (session.say(GO_ON), session.standing) == (expected, expected)


def test_a_limit_on_the_cost_of_a_step_up_defers_it_to_a_free_moment():
    session = begun("standard", maxSwitchUsd=0.5)
    assert [session.say(judged, LONG) for judged in ("complex", GO_ON)] == [f"{SONNET} / high"] * 2
    assert session.line.endswith(f"recommended: {OPUS} / medium")
    assert session.say(GO_ON, LONG._replace(cached=False)) == f"{OPUS} / medium"
    assert session.conversation.advice is None
    assert begun("standard", maxSwitchUsd=5).say("complex", LONG) == f"{OPUS} / medium"
    assert begun("standard", "codex", maxSwitchUsd=0).say("complex", LONG) == f"{SOL} / max"


@pytest.mark.parametrize(
    ("task", "model"), [(RISKY, HAIKU), ("review it", HAIKU), ("ultrathink", OPUS), ("Use Sonnet: go", SONNET)]
)
def test_that_limit_binds_every_step_up_but_those_that_the_user_asked_for(task, model):
    session = begun("routine", maxSwitchUsd=0.5, rules=[{"match": "review*", "tier": "complex"}])
    assert session.say("routine", LONG, task=task).startswith(model)


def test_the_caches_lifetime_is_the_one_that_the_request_asks_for():
    model, wrote_nothing = shipped().model("claude-sonnet"), Usage(total_input_tokens=400_000, cache_write_tokens=0)
    hour, usual = (cache_state(turn(cache_seconds=asked), model, wrote_nothing, 360) for asked in (3600, None))
    assert (hour.cached, hour.for_an_hour, usual.cached) == (True, True, False)


def test_a_late_answer_only_recommends_until_a_correction_or_a_cold_cache():
    def advised():
        session = begun("routine")
        assert session.say(None) == f"{HAIKU} / high"
        session.judged_late("complex")
        return session

    assert advised().line.endswith(f"recommended: {OPUS} / medium")
    routes = [advised().say(GO_ON), advised().say(GO_ON, COLD), advised().say(WRONG)]
    assert routes == [f"{HAIKU} / high", f"{OPUS} / medium", f"{OPUS} / medium"]


def test_a_correction_that_was_judged_late_still_counts_in_the_row():
    session = begun("standard")
    session.say(None)
    session.judged_late(WRONG)
    assert session.say(WRONG) == f"{OPUS} / medium"


@pytest.mark.parametrize("stop", ["a lost cache", "the provider"])
def test_where_effort_changes_are_stopped_no_turn_runs_below_its_standing_route(stop):
    session, cache = begun("complex"), WARM._replace(expected=120_000)
    assert session.say("routine", cache) == f"{OPUS} / low"
    if stop == "a lost cache":
        missed = Usage(total_input_tokens=120_000, cached_input_tokens=0)
        session.take(Replied(session.selector, session.turn, session.now(), OPUS, cache, missed))
    else:
        cache = cache._replace(stopped=frozenset({OPUS}))
    assert [session.say(judged, cache) for judged in ("routine", "complex", WRONG, "demanding")] == [
        f"{OPUS} / {effort}" for effort in ("medium", "medium", "high", "xhigh")
    ]


def test_no_route_goes_to_a_window_that_is_too_small():
    small = {"claude-haiku": {"model": "claude-haiku-4-5-20251001"}}
    session = begun(
        "routine",
        profiles=small
        | {
            "claude-haiku": {
                **small["claude-haiku"],
                "efforts": dict.fromkeys(("low", "medium", "high", "xhigh", "max")),
            }
        },
    )
    assert session.say(GO_ON, CacheState(tokens=250_000)) == f"{SONNET} / medium"


def test_conserving_lowers_each_turn_and_ends_with_its_window():
    session = Session(replace(shipped(), conserved=frozenset("*")))
    assert [session.say(judged) for judged in ("standard", GO_ON, WRONG)] == [
        f"{SONNET} / {effort}" for effort in ("low", "low", "medium")
    ]
    assert session.say("routine", task=RISKY) == f"{SONNET} / medium"
    session.relaunch(conserved=frozenset())
    assert session.say(GO_ON) == f"{SONNET} / high"


def test_the_first_real_task_picks_the_route_up_or_down():
    session = begun(HELLO)
    assert [session.say(judged) for judged in (GO_ON, "routine", "routine")] == [
        f"{OPUS} / medium",
        *[f"{HAIKU} / high"] * 2,
    ]
    assert begun("complex").say("routine", kind=Kind.FIRST) == f"{HAIKU} / high"
    assert begun(TIMEOUT).say("routine").startswith(OPUS)
