"""Where Codex compacts behind the alias, and the line that says why."""

import json
import re
from contextlib import nullcontext

import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.agents.codex import headless
from switchboard.agents.codex.compaction import AFTER_TURN, LIMIT, WINDOW
from switchboard.agents.codex.wire import open_wire
from switchboard.agents.headless import Job
from switchboard.errors import SwitchboardError
from tests.agents.codex import test_launch
from tests.agents.codex.shapes import ANSWER, METADATA, MODELS, ROUTED, message, prompt, request, target
from tests.agents.codex.test_launch import catalog, values
from tests.agents.codex.test_wire import COMPLETED, CREATED, OUTPUT, events

user = test_launch.user
SOL = ["gpt-6-sol"]  # whose window is 500,000 here; the others' is 272,000


def limits(plan):
    alias = catalog(plan)["switchboard"]
    return alias["context_window"], alias.get("auto_compact_token_limit"), values(plan).get(AFTER_TURN)


@pytest.mark.parametrize(
    ("line", "compact_at", "models", "expected"),
    [
        ("", 200_000, ROUTED, (272_000, 244_800, 78)),
        ("", 100_000, ROUTED, (272_000, 200_000, 39)),
        ("", 400_000, ROUTED, (272_000, 244_800, None)),
        ("", None, ROUTED, (272_000, 244_800, None)),
        ("", 200_000, SOL, (500_000, 244_800, 43)),
        ("", None, SOL, (500_000, 450_000, None)),
        ("exec", 200_000, ROUTED, (272_000, 244_800, None)),
        ("exec resume ID", 200_000, ROUTED, (272_000, 244_800, 78)),
        (f"-c {LIMIT}=400000", 100_000, ROUTED, (500_000, None, None)),
        (f"-c {WINDOW}=800000", 100_000, ROUTED, (272_000, None, None)),
        (f"-c {AFTER_TURN}=0", 100_000, ROUTED, (272_000, None, 0)),
    ],
)
def test_the_limits_of_a_launch(user, line, compact_at, models, expected):
    user.plan(compact_at=150_000)  # what this leaves in the cache is not used
    for _ in ("built", "cached"):
        assert limits(user.plan(line, compact_at=compact_at, models=models)) == expected


def test_the_windows_in_the_users_own_catalog_win(user):
    user.configure('model_catalog_json = "own.json"')
    user.configure(json.dumps({"models": [{**entry, "context_window": 800_000} for entry in MODELS]}), "own.json")
    assert limits(user.plan(compact_at=200_000)) == (800_000, None, None)


@pytest.mark.parametrize(
    ("saved", "compact_at", "expected"),
    [
        ("", 200_000, [f"{LIMIT}=244800"]),
        ("", 100_000, [f"{LIMIT}=200000"]),
        ("", None, []),
        (f"{WINDOW} = 800000", 200_000, [f"{WINDOW}=800000"]),
        (f"{LIMIT} = 50000", None, [f"{LIMIT}=50000"]),
    ],
)
def test_the_limit_of_a_headless_turn(user, saved, compact_at, expected):
    user.configure(saved)
    model, root = CATALOG.find("gpt-6.2-sol"), user.root
    job = Job("cli", model, "low", "", root, "files", frozenset(), user.env, True, None, root, compact_at=compact_at)
    assert [word for word in headless.command(job).args if word.startswith((LIMIT, WINDOW))] == expected


class Screen:
    def __init__(self, user, compact_at):
        self.wire, self.turns = open_wire(None, user.plan(compact_at=compact_at).options), 0

    def compact(self, earlier, phase, model, trigger="auto", own=False):
        cause = {"trigger": trigger, "reason": "context_limit", "phase": phase}
        self._send(model, own, request_kind="compaction", compaction=cause, window_number=earlier)

    def next_turn(self, model, own=False):
        """The lines beside the route that stay on the screen after it."""
        self.turns += 1
        turn, to = self._send(model, own, turn_id=f"turn {self.turns}")
        passed = self.wire.reader(turn, to, {}, lambda: "route").feed(CREATED + OUTPUT + COMPLETED)
        return [line for line in events([passed])[-2].get("delta", "").splitlines() if line != "[Router] route"]

    def _send(self, model, own, **fields):
        sent = request(prompt("One."), ANSWER, prompt("Two."), model=model if own else "switchboard", **fields)
        turn, to = self.wire.detect(sent), None if own else target(model)
        self.wire.rewrite(sent, turn, to)
        return turn, to


@pytest.mark.parametrize(
    ("compact_at", "phase", "model", "own", "why"),
    [
        (200_000, "post_turn", "gpt-6-astra", False, "after a turn, past 200,000"),
        (200_000, "post_turn", "gpt-6-astra", True, "after a turn, past 200,000"),
        (100_000, "mid_turn", "gpt-6-astra", False, "200,000 tokens, which is twice compactAt"),
        (200_000, "pre_turn", "gpt-6-sol", False, f"244,800 tokens.*{LIMIT}"),
        (None, "mid_turn", "gpt-6-sol", False, f"244,800 tokens.*{LIMIT}"),
        (200_000, "mid_turn", "gpt-6-astra", False, None),  # where plain Codex compacts too
        (200_000, "mid_turn", "gpt-6-sol", True, None),
        (None, "post_turn", "gpt-6-sol", False, None),
    ],
)
def test_the_first_compaction_that_we_cause_is_explained(user, compact_at, phase, model, own, why):
    screen = Screen(user, compact_at)
    screen.compact(0, "standalone_turn", model, "manual", own)
    assert screen.next_turn(model, own) == []
    screen.compact(1, phase, model, own=own)
    shown = screen.next_turn(model, own)
    assert [bool(re.search(why, line)) and "config set compactAt" in line for line in shown] == ([True] if why else [])
    screen.compact(2, phase, model, own=own)
    assert screen.next_turn(model, own) == []


@pytest.mark.parametrize(
    ("said", "compact_at", "fields", "waits"),
    [
        ("<proposed_plan>Do it.</proposed_plan>", 200_000, {}, True),
        ("Which file?", 200_000, {"model": "gpt-6-sol"}, True),
        ("Done.", 200_000, {"thread_id": "child", "parent_thread_id": "main"}, True),
        ("Done.", 200_000, {}, False),
        ("Which file?", 200_000, {"compaction": {"phase": "pre_turn"}}, False),
        ("Which file?", None, {}, False),  # then it is the user's own setting
    ],
)
def test_a_plan_or_a_question_is_not_compacted_before_its_answer(user, said, compact_at, fields, waits):
    fields = {"request_kind": "compaction", "compaction": {"phase": "post_turn"}, **fields}
    sent = request(prompt("One."), message("assistant", said), {"type": "compaction_trigger"}, **fields)
    with pytest.raises(SwitchboardError, match="Compaction waits") if waits else nullcontext():
        assert Screen(user, compact_at).wire.detect(sent).evidence == "compaction"


@pytest.mark.real_cli
def test_codex_compacts_between_turns_and_before_the_price_step(sandbox, openai):
    def run(*args):
        start = len(openai.inferences)
        result = sandbox.run("codex", "exec", "--skip-git-repo-check", *args)
        assert (result.returncode, "Compaction waits" in result.stdout + result.stderr) == (0, False), result.stderr
        assert {request.body["model"] for request in openai.inferences} == {"gpt-6.2-sol"}
        said = [json.loads(request.headers[METADATA]) for request in openai.inferences[start:]]
        phases = [one.get("compaction", {}).get("phase") for one in said]
        return phases, result.stderr.count("switchboard config set compactAt")

    assert run("Read it. @tier:complex @tokens:250000 @shell true") == ([None, "mid_turn", None], 1)
    assert run("resume", "--last", "Go on. @vague @tokens:203000 @question") == ([None], 0)
    assert run("resume", "--last", "That one. @vague @tokens:203000") == ([None, "post_turn"], 0)
