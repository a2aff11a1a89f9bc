"""`pin`, on saved conversations."""

import json
import re

import pytest

from switchboard.core.listed import ListedModel
from switchboard.core.records import Usage
from switchboard.core.turns import Kind
from tests.routing.doubles import (
    ASTRA,
    FABLE,
    HAIKU,
    HAIKU_4_5,
    OPUS,
    SOL,
    SOL_6,
    SONNET,
    asked,
    turn,
)

ID = "5b1e0c9a-1111-4000-8000-000000000001"


def route(user, tool="claude"):
    selection = user.store.load(tool, ID).selection
    return selection.model, selection.effort


def used(user, total, output=0):
    user.store.save_usage("claude", ID, Usage(total_input_tokens=total, output_tokens=output))


@pytest.mark.parametrize(
    ("tool", "wish", "expected"),
    [
        ("claude", "--tier complex", (OPUS, "medium")),
        ("claude", "--tier Highest", (OPUS, "xhigh")),
        ("claude", "--tier fast", (HAIKU, "high")),
        ("claude", "--recommended", (OPUS, "medium")),
        ("claude", f"--model {OPUS} --effort max", (OPUS, "max")),
        ("claude", "--model opus", (OPUS, "medium")),
        ("claude", "--model claude-opus-5", ("claude-opus-5", "medium")),
        ("claude", "--model claude-haiku-4-5", (HAIKU_4_5, None)),
        ("claude", f"--model {FABLE}", (FABLE, "xhigh")),
        ("codex", "--tier strong", (SOL, "max")),
        ("codex", "--model gpt-5.6-terra", ("gpt-5.6-terra", "medium")),
        ("codex", f"--model {SOL_6} --effort none", (SOL_6, "none")),
        ("codex", "--recommended", (ASTRA, "medium")),
    ],
)
def test_each_way_of_choosing(user, tool, wish, expected):
    user.converse(ID, tool=tool, then="demanding")
    result = user.json("pin", tool, ID[:6], *wish.split())
    assert route(user, tool) == (result["model"], result["effort"]) == expected
    saved = user.store.load(tool, ID)
    assert (saved.manual, saved.cause.origin, saved.advice) == (False, "pin-command", None)
    assert (result["conversationId"], result["adopted"], saved.project) == (ID, False, "/code/shop")


def test_it_states_the_cost_and_the_lost_reasoning(user):
    user.converse(ID)
    used(user, 99_000, 1000)
    said = user.run("pin", "claude", ID, "--tier", "complex").out
    # 100,000 tokens on Opus 5.6: written at $5 a million, and read at $0.20.
    assert re.search(r"losing the prompt cache: \$0\.48.*100,000 tokens.*\$0\.50.*\$0\.02\.", said)
    assert "Earlier reasoning may be dropped" in said and f"was on {SONNET} / medium" in said
    user.policy(prices={SONNET: {"cacheWrite": 10.1}})
    assert user.json("pin", "claude", ID, "--tier", "standard")["cacheLossUsd"] == 1
    assert "if the change of effort" in user.run("pin", "claude", ID, "--model", SONNET, "--effort", "low").out


def test_an_unknown_cost_is_not_zero(user, monkeypatch):
    listed = (ListedModel("claude-opus-9", "Opus 9", ("high",)),)
    monkeypatch.setattr("switchboard.managing.pinning.cli_models", lambda *_: listed)
    user.converse(ID)
    assert "unknown. No token counts" in user.run("pin", "claude", ID, "--tier", "fast").out
    used(user, 5000)
    result = user.json("pin", "claude", ID, "--model", "claude-opus-9")
    assert result["cacheLossUsd"] is None and "no known price" in result["notes"][0]


@pytest.mark.parametrize("wish", ["--tier routine", f"--model {HAIKU_4_5}"])
def test_a_window_that_is_too_small_is_refused(user, wish):
    user.policy(lineup="fixed")  # where the routine tier has a smaller window
    path = user.converse(ID)
    before = path.read_bytes()
    used(user, 199_000, 1001)
    refusal = user.refused("pin", "claude", ID, *wish.split())
    assert (refusal.code, path.read_bytes()) == ("window_too_small", before)
    assert "200,000" in refusal.text and "200,001" in refusal.text
    used(user, 199_000, 1000)
    assert user.json("pin", "claude", ID, *wish.split())["model"] == HAIKU_4_5


@pytest.mark.parametrize(
    ("wish", "words"),
    [
        ("", "exactly one"),
        ("--tier fast --recommended", "exactly one"),
        ("--tier fast --effort low", "goes with --model"),
        ("--tier best", "routine"),
        ("--recommended", "no recommendation"),
        ("--model claude-opsu-5-6", f"Did you mean {OPUS}?"),
        ("--model switchboard", "not a known model"),
        ("--model=", "not a known model"),
        (f"--model {SOL}", "is a codex model"),
        (f"--model {HAIKU_4_5} --effort low", "takes no effort"),
        (f"--model {OPUS} --effort none", "low, medium, high, xhigh, max"),
    ],
)
def test_a_bad_wish_changes_nothing(user, wish, words):
    path = user.converse(ID)
    before = path.read_bytes()
    assert words in user.refused("pin", "claude", ID, *wish.split()).text
    assert path.read_bytes() == before


def test_a_route_that_is_pinned_already_is_left_alone(user):
    path = user.converse(ID)
    user.json("pin", "claude", ID, "--tier", "standard")
    before = path.read_bytes()
    result = user.json("pin", "claude", ID, "--tier", "standard")
    assert (result["changed"], result["cacheLossUsd"], path.read_bytes()) == (False, 0, before)


def test_exclusions_and_caps_hold_unless_the_user_names_the_model(user):
    user.converse(ID, then="complex")
    user.policy(excludedModels={"claude": [OPUS]}, profiles={"claude-sonnet": {"efforts": {"medium": "low"}}})
    assert user.refused("pin", "claude", ID, "--recommended").code == "model_excluded"
    assert f"{OPUS} is excluded" in user.run("pin", "claude", ID, "--tier", "complex").out
    assert route(user) == (SONNET, "low")
    assert "your choice overrides" in user.run("pin", "claude", ID, "--model", OPUS).out
    assert "paid usage credits" in user.run("pin", "claude", ID, "--model", FABLE).out
    assert user.json("pin", "claude", ID, "--model", SONNET)["effort"] == "low"


def test_a_model_that_only_the_installed_cli_knows(user, monkeypatch):
    user.converse(ID)
    listed = (ListedModel("claude-nova-7", "Nova 7", ("low", "medium"), True),)
    monkeypatch.setattr("switchboard.managing.pinning.cli_models", lambda *_: listed)
    user.json("pin", "claude", ID, "--model", "claude-nova-7")
    assert (route(user), user.ids("--tier", "manual")) == (("claude-nova-7", "medium"), [ID])


def test_it_replaces_a_model_chosen_in_the_session(user):
    chosen = turn(Kind.MANUAL, conversation_id=ID, model=OPUS, effort="high")
    user.store.update("claude", ID, lambda saved: asked(saved, chosen))
    assert "`/model default`" in user.run("pin", "claude", ID, "--tier", "complex").out
    assert not user.store.load("claude", ID).manual


def test_pinning_the_present_pair_stops_it_from_moving_and_unpin_gives_it_back(user):
    user.converse(ID)
    assert "is not pinned" in user.run("unpin", ID[:8]).out
    assert user.json("pin", ID[:8], "--tier", "standard")["changed"]
    assert user.json("explain")["owner"] == "pin"
    answer = user.json("unpin")
    assert (answer["changed"], answer["model"], user.json("explain")["owner"]) == (True, SONNET, "router")
    assert user.refused("unpin", "claude", "nothing").code == "not_found"


def test_a_full_id_is_adopted_and_said_to_be(user):
    assert user.refused("pin", "claude", ID, "--recommended").code == "no_recommendation"
    assert user.ids() == []
    assert f"Adopted claude {ID}, which had no saved route" in user.run("pin", "claude", ID, "--tier", "strong").out
    assert (route(user), user.ids("--tier", "complex")) == ((OPUS, "medium"), [ID])


def test_a_slip_is_not_adopted(user):
    user.converse(ID)
    for typed in ("5b1f", ID[:-2] + "9", "my-session"):
        assert "full id" in user.refused("pin", "claude", typed, "--tier", "fast").text
    assert f"Did you mean claude {ID}?" in user.refused("pin", "codex", ID, "--tier", "fast").text
    assert user.ids() == [ID]
    assert user.json("pin", "claude", "5b1e", "--tier", "fast", "--adopt")["adopted"]
    assert route(user) == (SONNET, "medium")


def test_a_corrupt_route_is_not_overwritten(user):
    path = user.converse(ID)
    path.write_text(json.dumps({"version": 9}))
    assert user.refused("pin", "claude", ID, "--tier", "fast").code == "corrupt_route"
    assert json.loads(path.read_text()) == {"version": 9}
