"""`prune`."""

import asyncio
import json
import os

import pytest

from switchboard.core.records import Usage
from switchboard.core.turns import Kind
from switchboard.managing import pruning
from switchboard.routing.router import Router
from switchboard.store import route_index
from tests.routing.doubles import SONNET, ScriptedClassifier, selector, turn


def everything(user):
    return {path: path.is_file() and path.read_bytes() for path in user.home.rglob("*")}


def test_old_conversations_go_with_their_counters_openings_and_cache_entries(user, monkeypatch):
    monkeypatch.setattr(route_index, "CACHE_FROM", 1)
    monkeypatch.setattr(route_index, "SETTLED_NS", 0)
    for name, days, opening in (("ancient", 91, "a"), ("recent", 89, "b")):
        user.converse(name, days=days)
        user.store.update("claude", name, lambda saved, opening=opening: saved.but(openings=(opening * 16,)))
        user.store.save_usage("claude", name, Usage(output_tokens=1))
    assert user.ids() == ["recent", "ancient"]
    assert user.run("prune", "--older-than", "90d").out.startswith("Deleted 1 conversation last used before")
    assert "ancient" not in str(everything(user))
    assert user.ids() == ["recent"]
    assert [path.name for path in user.home.glob("openings/*")] == ["b" * 16]
    assert user.store.load_usage("claude", "recent")


def test_a_dry_run_lists_the_same_and_changes_nothing(user):
    user.converse("ancient", days=100)
    user.reply(SONNET, 10, days=100)
    before = everything(user)
    said = user.run("prune", "--older-than", "90d", "--dry-run").out
    assert "ancient" in said and "Would delete 1 conversation" in said and "Would delete 1 ledger row" in said
    planned = user.json("prune", "--older-than", "90d", "--dry-run")
    assert everything(user) == before
    assert user.json("prune", "--older-than", "90d")["removed"] == planned["removed"]


@pytest.mark.parametrize("options", [[], ["--dry-run"]])
def test_a_conversation_in_use_is_kept(user, options):
    user.converse("busy", days=100)
    with user.store.own("claude", "busy"):
        assert "Kept claude busy: it is in use." in user.run("prune", "--older-than", "0s", *options).out
        assert user.store.own("claude", "busy") is None
    assert user.ids() == ["busy"]


def test_the_original_tools_lock_counts_while_its_process_lives(user):
    lock = user.home / "native-locks" / f"{user.converse('theirs', days=100).stem}.lock"
    lock.write_text(json.dumps({"owner": "x", "pid": os.getpid()}))
    assert len(user.json("prune", "--older-than", "1d")["inUse"]) == 1 and lock.exists()
    lock.write_text(json.dumps({"owner": "x", "pid": 2**30}))
    assert len(user.json("prune", "--older-than", "1d")["removed"]) == 1


def test_a_conversation_that_is_used_during_the_prune_is_kept(user, monkeypatch):
    user.converse("revived", days=100)
    listing = pruning.list_routes(user.home)
    user.converse("revived")
    monkeypatch.setattr(pruning, "list_routes", lambda *_, **__: listing)
    assert (user.json("prune", "--older-than", "90d")["removed"], user.ids()) == ([], ["revived"])


@pytest.mark.parametrize("damage", [lambda text: text[:-9], lambda text: text.replace('"initial"', '"newer"')])
def test_a_corrupt_file_is_named_and_kept(user, damage):
    user.converse("ancient", days=100)
    path = user.converse("broken", days=100)
    path.write_text(damaged := damage(path.read_text()))
    for options in (["--dry-run"], []):
        result = user.json("prune", "--older-than", "90d", *options)
        assert [one["conversationId"] for one in result["removed"]] == ["ancient"]
        assert str(path) in result["warnings"][0]
    assert path.read_text() == damaged


def test_ledger_rows_go_and_their_sums_stay(user):
    for days in (100, 100, 1):
        user.reply(SONNET, 1000, 400, 100, 50, days=days)
    before = user.json("stats", "--by", "day")
    assert [user.json("prune", "--older-than", "90d")["ledgerRows"] for _ in range(2)] == [2, 0]
    assert user.json("stats", "--by", "day") == before
    assert user.json("stats", "--since", "200d")["replies"] == 3


def test_a_corrupt_ledger_does_not_stop_it(user):
    user.converse("ancient", days=100)
    user.ledger.write_text("not a database")
    result = user.run("prune", "--older-than", "90d")
    assert (result.code, user.ids(), user.ledger.read_text()) == (0, [], "not a database")
    assert str(user.ledger) in result.err


def test_it_needs_an_age(user):
    user.converse("ancient", days=100)
    assert (user.refused("prune").code, user.refused("prune", "--older-than", "90").code) == ("usage", "invalid_time")
    assert user.ids() == ["ancient"]


@pytest.mark.parametrize("options", [[], ["--dry-run"]])
def test_a_conversation_that_is_open_and_idle_is_kept_until_its_last_session_leaves(user, options):
    user.converse("idle", days=100)
    first, second = (Router(selector(), ScriptedClassifier(), user.store) for _ in range(2))
    for router in (first, first, second):
        router.attend("idle")
    user.store.own("claude", "idle").release()  # an idle session keeps no other out
    for router in (first, second):
        assert len(user.json("prune", "--older-than", "90d", *options)["inUse"]) == 1
        asyncio.run(router.close())
    assert len(user.json("prune", "--older-than", "90d", *options)["removed"]) == 1


def test_a_session_on_a_model_of_its_own_keeps_its_conversation(user):
    async def session():
        router = Router(selector(), ScriptedClassifier(), user.store)
        await router.route(turn(Kind.MANUAL, model=SONNET))
        await router.settle()
        assert len(user.json("prune", "--older-than", "0s")["inUse"]) == 1
        router.release("c1")
        await router.close()

    asyncio.run(session())
    assert len(user.json("prune", "--older-than", "0s")["removed"]) == 1


def test_the_mark_of_a_killed_session_keeps_nothing(user):
    (user.home / "native-locks" / f"{user.converse('left', days=100).stem}.ab12.open").touch()
    assert len(user.json("prune", "--older-than", "90d")["removed"]) == 1


def test_an_age_that_could_be_minutes_or_months_deletes_nothing(user):
    user.converse("recent", days=3)
    assert "30d" in user.refused("prune", "--older-than", "1m").text
    assert user.ids() == ["recent"]
