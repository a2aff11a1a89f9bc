"""Nothing that goes wrong beside a conversation may cost it its route."""

import pytest

from switchboard.core.plain import PlainCli
from switchboard.core.records import Pair, Selection
from switchboard.core.summary import route_line
from switchboard.core.turns import Kind
from switchboard.errors import SwitchboardError
from switchboard.routing import conversations
from switchboard.routing.router import Router
from switchboard.store.conversations import ConversationStore
from tests.routing.doubles import FABLE, HAIKU, OPUS, SONNET, ScriptedClassifier, selector, turn, with_pin
from tests.routing.test_router import asynchronous, model, open_router, pinned


@pytest.fixture
def store(tmp_path):
    return ConversationStore(tmp_path)


def pin(store, name):
    chosen = Selection(profile=None, model=name, effort="high")
    store.update("claude", "c1", lambda saved: with_pin(saved, chosen))


@asynchronous
async def test_only_the_owner_saves_a_choice(store, monkeypatch):
    monkeypatch.setattr(conversations, "HANDOVER_SECONDS", 0)
    owner, second = open_router(store), open_router(store)
    await owner.route(turn(task="routine"))
    assert (await second.route(turn(Kind.MANUAL, "theirs", model=FABLE))).selection is None
    await second.close()
    assert await model(owner, Kind.FOLLOW_UP, "t2", "yes") == HAIKU


@asynchronous
async def test_a_refusal_keeps_a_pin_that_was_saved_while_the_request_was_under_way(store):
    router, first = open_router(store), turn(task="complex")
    route = await router.route(first)
    pin(store, FABLE)
    await router.refused(first, route, "model")
    assert store.load("claude", "c1").control.pinned.model == await model(router, Kind.FOLLOW_UP, "t2") == FABLE


@asynchronous
async def test_a_choice_that_the_disk_would_not_take_stays_and_is_saved_later(store):
    router = open_router(store)
    await router.route(turn(task="standard"))
    blocker = store.path("claude", "c1").with_suffix(".tmp")
    blocker.mkdir()
    for turn_id, effort in (("t2", "max"), ("t3", None)):
        assert (await router.route(turn(Kind.FOLLOW_UP, turn_id, effort=effort))).selection.effort == "max"
        await router.settle()
    blocker.rmdir()
    await router.close()
    saved = store.load("claude", "c1")
    assert (saved.selection.effort, [made.turn_id for made in saved.history]) == ("max", ["t1", "t2", "t3"])


@asynchronous
async def test_a_fork_finds_the_way_back_from_a_chosen_model(store):
    router = open_router(store)
    await router.route(turn(task="routine"))
    await router.route(turn(Kind.MANUAL, "t2", model=FABLE))
    await router.route(turn(Kind.MANUAL, "t3", conversation_id="c2", parent_id="c1", model=FABLE))
    assert await model(router, Kind.FOLLOW_UP, "t4", "yes", conversation_id="c2") == HAIKU


@asynchronous
async def test_a_pin_waits_while_a_chosen_model_answers(store):
    router = open_router(store)
    await router.route(turn(task="standard"))
    await router.route(turn(Kind.MANUAL, "t2", model=OPUS))
    await router.settle()
    pin(store, FABLE)
    await router.route(turn(Kind.MANUAL, "t3", model=OPUS))
    await router.settle()
    saved = store.load("claude", "c1")
    assert (saved.selection.model, saved.control.pinned.model) == (OPUS, FABLE)
    assert await model(router, Kind.FOLLOW_UP, "t4") == FABLE


@asynchronous
async def test_history_with_no_route_goes_on_as_in_its_transcript_and_says_so_once(store):
    shown = {"c1": Pair(model=SONNET, effort="low")}
    router = Router(selector(), ScriptedClassifier(), store, transcript_pair=shown.get)
    lines = [route_line((await router.route(turn(Kind.FOLLOW_UP, name, "yes"))).conversation) for name in ("t8", "t9")]
    assert lines == [
        f"{SONNET} / low · begun without Switchboard, so as in its transcript",
        f"{SONNET} / low · unchanged",
    ]


@asynchronous
async def test_limits_that_have_tightened_bind_a_saved_route(store):
    await pinned(store, "complex")

    async def under(**limits):
        router = Router(selector(plain=PlainCli(**limits)), ScriptedClassifier(), store)
        try:
            return (await router.route(turn(Kind.FOLLOW_UP, "t2", effort="max"))).selection
        finally:
            await router.close()

    assert (await under(max_effort="low")).effort == "low"
    with pytest.raises(SwitchboardError, match="own settings do not allow"):
        await under(forbidden=(OPUS,))


@pytest.mark.parametrize("fields", [{"kind": Kind.SUBAGENT}, {"kind": Kind.FOLLOW_UP, "passing": True}])
@asynchronous
async def test_a_skills_or_a_subagents_own_effort_lasts_for_its_own_requests(store, fields):
    router = open_router(store)
    await router.route(turn(task="standard"))
    assert (await router.route(turn(turn_id="t2", effort="max", **fields))).selection.effort == "max"
    assert (await router.route(turn(Kind.FOLLOW_UP, "t3"))).selection.effort == "medium"
