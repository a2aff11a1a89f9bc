"""What happens before a conversation has its first reply."""

import asyncio

import pytest

from switchboard.core.turns import Kind
from switchboard.errors import SwitchboardError
from switchboard.routing.router import Router
from switchboard.store.conversations import ConversationStore
from tests.routing.doubles import FABLE, HAIKU, OPUS, ScriptedClassifier, selector, turn

CHOICE = turn(Kind.MANUAL, "by-hand", model=FABLE)


def last_model(store, *turns):
    async def session():
        router = Router(selector(), ScriptedClassifier(), store)
        try:
            return [await router.route(one) for one in turns][-1].selection.model
        finally:
            await router.close()

    return asyncio.run(session())


def test_a_model_of_the_users_that_never_answered_does_not_become_the_pin(tmp_path):
    store = ConversationStore(tmp_path)
    assert last_model(store, CHOICE, turn(task="routine"), turn(Kind.FOLLOW_UP, "t2", "yes")) == HAIKU
    saved = store.load("claude", "c1")
    assert (saved.selection.model, saved.manual, saved.cause.reason) == (HAIKU, False, "initial")


def test_a_pin_from_before_that_choice_returns(tmp_path):
    assert last_model(ConversationStore(tmp_path), turn(task="complex"), CHOICE, turn(turn_id="t2", task="yes")) == OPUS


def test_a_request_that_cannot_be_told_is_not_said_to_have_history(tmp_path):
    with pytest.raises(SwitchboardError, match="nothing shows that this request begins it") as raised:
        last_model(ConversationStore(tmp_path), turn(Kind.CONTINUATION, detection="saved-route"))
    assert "switchboard pin claude c1" in raised.value.next_step
