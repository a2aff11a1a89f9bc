import asyncio
import functools
import tempfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from switchboard.core.actions import Action
from switchboard.core.records import Selection
from switchboard.core.turns import Kind, Place
from switchboard.errors import SwitchboardError
from switchboard.routing import conversations
from switchboard.routing.observers import Observer
from switchboard.routing.router import Router
from switchboard.store.conversations import ConversationStore
from tests.routing.doubles import FABLE, HAIKU, OPUS, SONNET, ScriptedClassifier, clock, pause, selector, turn, with_pin

OPENING = "ab" * 16
HELPERS = (Kind.SUBAGENT, Kind.REVIEW, Kind.COMPACTION, Kind.SIDE)


def asynchronous(test):
    return functools.wraps(test)(lambda *args, **kwargs: asyncio.run(test(*args, **kwargs)))


@pytest.fixture
def store(tmp_path):
    return ConversationStore(tmp_path)


def open_router(store, **overrides):
    return Router(selector(**overrides), ScriptedClassifier(), store, clock)


async def model(router, *args, **fields):
    return (await router.route(turn(*args, **fields))).selection.model


async def pinned(store, tier="routine", **fields):
    """A conversation that an earlier launch left behind."""
    router = open_router(store)
    await router.route(turn(task=tier, **fields))
    await router.close()


@asynchronous
async def test_the_pin_is_on_disk_before_the_first_request_leaves(store):
    assert await model(open_router(store), task="complex") == OPUS
    assert store.load("claude", "c1").selection.model == OPUS


@asynchronous
async def test_under_pin_a_follow_up_does_not_wait_for_the_classifier(store):
    router, seen = open_router(store, followUps="pin"), []

    class Watching(Observer):
        def decided(self, decision, conversation):
            seen.append((decision.turn_id, decision.classification.tier))

    router.observers.add(Watching())
    await router.route(turn(task="routine"))
    router.classifier.gate.clear()
    assert await model(router, Kind.FOLLOW_UP, "t2", "demanding") == HAIKU
    router.classifier.gate.set()
    await router.close()
    saved = store.load("claude", "c1")
    assert (saved.selection.model, saved.advice.model) == (HAIKU, OPUS)
    assert seen == [("t1", "routine"), ("t2", "demanding")]


@asynchronous
async def test_retries_tool_results_and_helpers_use_the_pin_without_the_classifier(store):
    router = open_router(store)
    await router.route(turn(task="standard"))
    before = store.path("claude", "c1").read_bytes()
    for kind in (Kind.FIRST, Kind.CONTINUATION, *HELPERS):
        assert await model(router, kind, task="demanding") == SONNET
    await router.close()
    assert router.classifier.tasks == ["standard"]
    assert store.path("claude", "c1").read_bytes() == before


@pytest.mark.parametrize("conversation_id", ["c1", None])
@pytest.mark.parametrize(("kind", "expected"), list(zip(HELPERS, (OPUS, OPUS, OPUS, HAIKU), strict=True)))
@asynchronous
async def test_helpers_never_create_a_pin(store, kind, expected, conversation_id):
    router = open_router(store)
    assert await model(router, kind, conversation_id=conversation_id) == expected
    await router.close()
    assert (router.classifier.tasks, list(store.home.iterdir())) == ([], [])


@pytest.mark.parametrize("kind", [Kind.SUBAGENT, Kind.REVIEW])
@pytest.mark.parametrize("meanwhile", ["its compaction", "the session's end"])
@asynchronous
async def test_a_subagent_is_classified_once_whatever_comes_between_its_racing_requests(store, kind, meanwhile):
    await pinned(store, "complex")
    router = open_router(store)
    own = {"agent_id": "a1", "place": Place(0, "item", stated_for=frozenset())}
    router.classifier.gate.clear()
    racing = [asyncio.create_task(model(router, kind, task="standard", **own))]
    await pause(router)
    if meanwhile == "its compaction":
        racing.append(asyncio.create_task(model(router, Kind.COMPACTION, **own)))
    else:
        router.release("c1")
    await pause(router)
    racing.append(asyncio.create_task(model(router, kind, task="standard", **own)))
    await pause(router)
    router.classifier.gate.set()
    models = await asyncio.gather(*racing)
    assert router.classifier.tasks == ["standard"]
    assert set(models) == {SONNET}


@asynchronous
async def test_fifty_subagents_racing_a_first_turn_share_one_classification_and_one_pin(store):
    router = open_router(store)
    router.classifier.gate.clear()
    racing = [asyncio.create_task(model(router, kind, task="standard")) for kind in [Kind.FIRST] + [Kind.SUBAGENT] * 50]
    assert await model(router, Kind.SIDE) == HAIKU  # a title is not held up
    router.classifier.gate.set()
    assert await asyncio.gather(*racing) == [SONNET] * 51
    assert router.classifier.tasks == ["standard"]


@asynchronous
async def test_a_hook_starts_the_one_classification_early(store):
    router = open_router(store)
    for _ in range(2):
        router.anticipate(turn(task="complex"))
    await router.settle()
    assert router.classifier.tasks == ["complex"]
    assert await model(router, task="complex") == OPUS
    router.anticipate(turn(turn_id="t2", task="routine"))
    await router.close()
    assert router.classifier.tasks == ["complex"]


@asynchronous
async def test_an_early_answer_about_another_prompt_is_not_used(store):
    router = open_router(store)
    router.anticipate(turn(task="demanding"))
    assert await model(router, task="routine") == HAIKU


@pytest.mark.parametrize(("task", "cause"), [("crash", "error"), (" \n", "no-task"), ("routine", "timeout")])
@asynchronous
async def test_a_failed_classification_falls_back_with_its_cause(store, task, cause):
    router = open_router(store, classifier={"timeoutMs": 20 if cause == "timeout" else 30_000})
    if cause == "timeout":
        router.classifier.gate.clear()
    decision = await router.preview(task)
    assert (decision.selection.model, decision.reason, decision.failure.cause) == (
        OPUS,
        "classifier-unavailable",
        cause,
    )
    assert list(store.home.iterdir()) == []


@pytest.mark.parametrize(("length", "expected"), [(256, HAIKU), (257, OPUS)])
@asynchronous
async def test_a_task_past_the_limit_is_uncertain_and_reaches_the_classifier_with_room_to_mask(store, length, expected):
    router = open_router(store, classifier={"maxContextChars": 256})
    assert await model(router, task="routine ".ljust(length, "x")) == expected
    assert len(router.classifier.tasks[0]) == length


@asynchronous
async def test_under_pin_a_resume_keeps_the_route_whatever_the_policy_is_now(store):
    earlier = open_router(store, followUps="pin")
    await earlier.route(turn(task="routine"))
    await earlier.close()
    router = open_router(store, followUps="pin", excludedModels={"claude": [HAIKU]})
    assert await model(router, Kind.FOLLOW_UP, "t2") == HAIKU


@pytest.mark.parametrize("evidence", [{"parent_id": "c1"}, {"openings": (OPENING,)}])
@asynchronous
async def test_a_fork_inherits_while_its_parent_is_open(store, evidence):
    parent, router = open_router(store), open_router(store)
    parent.replied(turn(), await parent.route(turn(task="standard")), None, (OPENING,))
    await parent.settle()
    assert await model(router, Kind.SIDE, conversation_id="c2", **evidence) == SONNET
    assert store.load("claude", "c2") is None
    assert await model(router, Kind.FOLLOW_UP, "t2", "yes", "c2", **evidence) == SONNET
    await router.close()
    fork = store.load("claude", "c2")
    assert (fork.parent_id, fork.control.standing.model) == ("c1", SONNET)


@pytest.mark.parametrize("kind", [Kind.FOLLOW_UP, Kind.CONTINUATION])
@asynchronous
async def test_history_with_no_route_or_two_fails_and_names_the_ways_on(store, kind):
    await pinned(store, "routine", conversation_id="a", openings=(OPENING,))
    await pinned(store, "complex", conversation_id="b", openings=(OPENING,))
    router = open_router(store)
    for openings in ((), (OPENING,)):
        with pytest.raises(SwitchboardError, match=r"switchboard pin claude c1 .*--model"):
            await router.route(turn(kind, openings=openings))
    assert (router.classifier.tasks, store.load("claude", "c1")) == ([], None)


@pytest.mark.parametrize("conversation_id", [None, "../up"])
@asynchronous
async def test_a_main_request_needs_a_usable_identity(store, conversation_id):
    with pytest.raises(SwitchboardError, match="conversation"):
        await open_router(store).route(turn(conversation_id=conversation_id))


@asynchronous
async def test_a_conversation_has_one_owner_until_it_is_released(store, monkeypatch):
    first, second = open_router(store), open_router(store)
    await first.route(turn(task="routine"))
    with monkeypatch.context() as patch, pytest.raises(SwitchboardError, match="another Switchboard session"):
        patch.setattr(conversations, "HANDOVER_SECONDS", 0)
        await second.route(turn(Kind.FOLLOW_UP, "t2"))
    first.release("c1")
    assert await model(second, Kind.FOLLOW_UP, "t2", "yes") == HAIKU


@asynchronous
async def test_open_conversations_are_bounded(store, monkeypatch):
    monkeypatch.setattr(conversations, "MAX_OPEN", 2)
    router = open_router(store)
    for name in "abcd":
        await router.route(turn(conversation_id=name, task="routine"))
    assert len(list(store.home.glob("native-locks/*.lock"))) == 2
    assert await model(router, Kind.CONTINUATION, conversation_id="a") == HAIKU


@asynchronous
async def test_a_pin_changed_outside_applies_from_the_next_user_turn(store):
    router = open_router(store)
    await router.route(turn(task="routine"))
    opus = Selection(profile=None, model=OPUS, effort="high")
    store.update("claude", "c1", lambda saved: with_pin(saved, opus))
    assert await model(router, Kind.CONTINUATION) == HAIKU
    assert await model(router, Kind.FOLLOW_UP, "t2") == OPUS


@pytest.mark.parametrize(("relaunched", "expected"), [(False, HAIKU), (True, FABLE)])
@asynchronous
async def test_a_model_chosen_in_the_session_lasts_over_a_resume_but_not_a_return_to_the_alias(
    store, relaunched, expected
):
    router = open_router(store)
    await router.route(turn(task="routine"))
    for _ in range(2):
        assert (await router.route(turn(Kind.MANUAL, "t2", model=FABLE, effort="low"))).selection is None
    if relaunched:
        await router.close()
        router = open_router(store)
    assert await model(router, Kind.FOLLOW_UP, "t3", "yes") == expected
    await router.close()
    saved = store.load("claude", "c1")
    assert (saved.selection.model, [made.turn_id for made in saved.history]) == (expected, ["t1", "t2", "t3"])


@asynchronous
async def test_a_request_that_names_a_helper_model_is_left_alone(store):
    route = await open_router(store).route(turn(Kind.UNROUTED, model=SONNET))
    assert (route.action, route.selection) == (Action.FORWARD, None)


@asynchronous
async def test_a_refused_route_is_replaced_on_disk_and_avoided_by_the_next_conversation(store):
    router, first = open_router(store), turn(task="standard")
    assert (await router.refused(first, await router.route(first), "model")).model == "claude-sonnet-5-5"
    assert store.load("claude", "c1").selection.model == "claude-sonnet-5-5"
    assert await model(router, conversation_id="c2", task="standard") == "claude-sonnet-5-5"


@asynchronous
async def test_a_corrupt_route_is_named_and_kept(store):
    await pinned(store)
    path = store.path("claude", "c1")
    path.write_text("{")
    router = open_router(store)
    for kind in (Kind.FIRST, Kind.FOLLOW_UP, Kind.CONTINUATION, Kind.CONTINUATION, Kind.SUBAGENT):
        with pytest.raises(SwitchboardError, match=path.name):
            await router.route(turn(kind, "t2"))
    await router.close()
    assert (path.read_text(), router.classifier.tasks) == ("{", [])


@asynchronous
async def test_a_failed_save_does_not_fail_a_pinned_turn(store):
    router = open_router(store)
    await router.route(turn(task="routine"))
    store.path("claude", "c1").with_suffix(".tmp").mkdir()
    assert await model(router, Kind.FOLLOW_UP, "t2", "yes") == HAIKU
    await router.settle()
    assert "Cannot write" in router.peek("c1")[1]


EVENTS = ["hook", "retry", Kind.CONTINUATION, Kind.FOLLOW_UP, *HELPERS]


@given(st.lists(st.sampled_from(["hook", *HELPERS]), max_size=4), st.lists(st.sampled_from(EVENTS), max_size=8))
def test_any_order_of_hooks_retries_and_side_requests_gives_one_pin(before, after):
    async def play(router):
        requests = []
        for event in [*before, "retry", *after]:
            if event == "hook":
                router.anticipate(turn(task="standard"))
            else:
                made = turn(task="standard") if event == "retry" else turn(event, "t2", "routine")
                requests.append((made.kind, asyncio.create_task(router.route(made))))
        main = [await route for kind, route in requests if kind not in HELPERS]
        await asyncio.gather(*(route for _, route in requests))
        await router.close()
        return {route.selection.model for route in main}

    with tempfile.TemporaryDirectory() as folder:
        router = open_router(ConversationStore(Path(folder)))
        assert asyncio.run(play(router)) == {SONNET}
        assert router.store.load("claude", "c1").selection.model == SONNET
    assert router.classifier.tasks == ["standard"] + ["routine"] * (Kind.FOLLOW_UP in after)
