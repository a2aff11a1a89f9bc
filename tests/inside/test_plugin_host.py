"""The plugin's host, fed the mod's events by hand. tests/e2e/test_plugin.py has the real mod."""

import asyncio
import itertools
import json
import queue
import subprocess
import sys
import time
from contextlib import closing
from types import SimpleNamespace

import pytest

from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.inside.plugin import dispatch, heartbeat
from tools.library.defaults import EASY, HAIKU, HARD, OPUS, SONNET, USUAL, YES

AS_IT_IS = (None, None)
PAST = {"hasReplies": True, "opening": [{"type": "text", "text": HARD}], "firstReply": [{"text": "Done."}]}


class ScriptedMod:
    def __init__(self, env, folder):
        self.heard, self.env, self._ids = [], env, itertools.count(1)
        self.now = {"session": "first", "folder": str(folder), "sessionModel": OPUS, "choice": "Default (recommended)"}
        self._loop, self._host = asyncio.new_event_loop(), None

    def send(self, event, **fields):
        return self._loop.run_until_complete(self._ask({"event": event, **fields}))

    def begin(self, text, origin="sdk", **situation):
        self.now |= situation
        self.send("situation", **self.now)
        self.send("prompt", text=text, origin={"kind": origin})
        self.turn_id, self.index = f"turn-{next(self._ids)}", itertools.count()
        self.send("turn", text=text, turnId=self.turn_id)

    def step(self, **fields):
        model = self.now["sessionModel"]
        usual = {"turnId": self.turn_id, "index": next(self.index), "model": model, "sessionModel": model}
        orders = self.send("step", **usual | {"effort": "medium"} | fields)
        return orders.get("model"), orders.get("effort")

    def reply(self, tokens=100, **fields):
        return self.send("stepped", answer="Done.", stopReason="tool_use", usage={"input_tokens": tokens}, **fields)

    def turn(self, text, origin="sdk", **situation):
        self.begin(text, origin, **situation)
        route = self.step()
        self.reply()
        self.send("complete")
        return route

    def fail(self, status, **headers):
        self.send("response", path="/v1/messages", status=status, headers=headers)
        return self.send("stepped", repeatable=True)

    def said(self, key):
        return [message[key] for message in self.heard if key in message]

    def close(self):
        if self._host:
            self._loop.run_until_complete(self._host.close())
        self._loop.close()

    async def _ask(self, message):
        if self._host is None:
            self._host = dispatch.open_dispatcher(self.env, self.heard.append)
            await self._ask({"event": "start", **self.now})
        self._host.take(json.dumps(message | {"id": (number := next(self._ids))}).encode())
        while not (answers := [heard for heard in self.heard if heard.get("id") == number]):
            await asyncio.sleep(0.001)
        return answers[0]


@pytest.fixture
def arguments(monkeypatch):
    words = []
    monkeypatch.setattr(dispatch, "_cli_arguments", lambda: ClaudeArguments(words))
    return words


@pytest.fixture
def mod(sandbox, arguments, monkeypatch):
    monkeypatch.setattr("switchboard.routing.router.FOLLOW_UP_WAIT_MS", 30_000)
    made = ScriptedMod(sandbox.env | {"PATH": str(sandbox.bin)}, sandbox.project)
    yield made
    made.close()


@pytest.mark.parametrize("words", [["--model", "opus"], ["--effort=medium"], ["--settings", '{"model": "opus"}']])
def test_a_choice_for_the_launch_wins_until_the_user_gives_it_back(mod, arguments, sandbox, words):
    arguments += words
    assert (mod.turn(EASY), sandbox.jev.requests) == (AS_IT_IS, [])
    assert "Routing is off" in mod.send("command")["text"]
    mod.send("command", args="auto")
    assert mod.turn(EASY, session="second") == (HAIKU, "high")


def test_an_sdks_settings_count_as_a_choice_and_a_saved_default_does_not(mod):
    assert mod.turn(EASY, settings={"flag": {"effortLevel": "medium"}}) == AS_IT_IS
    mod.send("chose", output="Set model to Default")
    assert mod.turn(EASY, session="second", settings={"user": {"model": "opus"}}) == (HAIKU, "high")


def test_a_resume_inside_the_session_is_no_choice_and_a_fork_finds_its_parent(mod, sandbox):
    assert mod.turn(HARD) == (OPUS, "medium")
    mod.send("end", session="first")
    assert mod.turn(YES, session="fork", sessionModel=SONNET, choice=SONNET, **PAST) == (OPUS, "medium")
    assert sandbox.conversations()[-1]["parentId"] == "first"


def test_machines_turns_and_words_typed_in_mid_turn_keep_the_standing_route(mod, sandbox):
    mod.turn(HARD)
    assert mod.turn(EASY, "scheduled-trigger") == (OPUS, "medium")
    mod.begin(EASY)
    assert mod.step() == (OPUS, "low")
    mod.reply()
    mod.send("prompt", text="And the rest", origin={"kind": "composer"}, turnId=mod.turn_id)
    assert (mod.step(), len(sandbox.jev.requests)) == ((OPUS, "medium"), 2)


def test_plan_mode_can_begin_in_mid_turn_and_an_old_reminder_does_not_count(mod):
    mod.begin(EASY)
    mod.step()
    mod.send("mode", reminder="plan_mode")
    mod.reply()
    assert mod.step() == (HAIKU, "high")
    mod.reply()
    mod.send("mode", reminder="plan_mode")
    assert mod.step() == (OPUS, "medium")


def test_a_skills_own_model_or_effort_wins_for_its_steps(mod):
    mod.begin(USUAL)
    routes = [mod.step(), mod.step(effort="max"), mod.step(model=HAIKU), mod.step()]
    assert routes == [(SONNET, "medium"), (SONNET, "max"), AS_IT_IS, (SONNET, "medium")]


@pytest.mark.parametrize("file", ["skills/deep/SKILL.md", "commands/deep.md"])
@pytest.mark.parametrize(("model", "route"), [("opus", AS_IT_IS), ("inherit", (SONNET, "medium"))])
def test_a_command_that_names_the_sessions_own_model_keeps_it_for_one_turn(mod, sandbox, file, model, route):
    (path := sandbox.project / ".claude" / file).parent.mkdir(parents=True)
    path.write_text(f"\ufeff---\r\nmodel: {model}\r\n---\r\nThink.")
    mod.turn(USUAL)
    assert [mod.turn(f"/deep {USUAL}"), mod.turn(YES)] == [route, (SONNET, "medium")]


def test_a_flagged_message_goes_to_the_fallback_that_the_cli_chose(mod):
    mod.begin(USUAL)
    mod.step()
    assert "again" not in mod.fail(200)
    fallback = {"sessionModel": "claude-sonnet-5", "choice": "claude-sonnet-5"}
    mod.now |= fallback
    assert mod.step()[0] == "claude-sonnet-5"
    mod.reply()
    assert mod.turn(YES)[0] == "claude-sonnet-5"  # as a route, and not as a choice of the user's


@pytest.mark.parametrize(
    ("spawn", "own", "route"),
    [
        ({}, {}, (HAIKU, "high")),
        ({"fork": True}, {}, (OPUS, "medium")),
        ({}, {"effort": "low"}, (OPUS, "low")),
        ({"model": "opus"}, {}, AS_IT_IS),
        ({"subagentType": "reviewer"}, {}, AS_IT_IS),
        ({"provider": "flag"}, {}, AS_IT_IS),
    ],
)
def test_a_subagent_is_routed_unless_it_has_its_own_model(mod, sandbox, spawn, own, route):
    (folder := sandbox.project / ".claude" / "agents").mkdir(parents=True)
    (folder / "reviewer.md").write_text("---\nname: reviewer\nmodel: opus\n---\nLook.")
    mod.begin(HARD)
    mod.step()
    mod.send("spawned", agentId="a", **{"subagentType": "Explore"} | spawn)
    mod.send("agent", agentId="a", turnId="its-own", text=EASY, **own)
    assert mod.step(agentId="a", turnId="its-own", index=0) == route


def test_the_users_bans_caps_and_names_bind_a_route(mod):
    mod.env["ANTHROPIC_DEFAULT_SONNET_MODEL"] = "our-deployment"
    settings = {"policy": {"availableModels": ["sonnet", "opus"], "maxEffortLevel": "low"}}
    assert mod.turn(EASY, settings=settings) == ("our-deployment", "low")


def test_a_model_at_its_limit_gives_way(mod):
    mod.begin(USUAL)
    mod.step()
    limit = {"status": "rejected", "reset": str(int(time.time()) + 3600), "representative-claim": "seven_day_sonnet"}
    orders = mod.fail(429, **{f"anthropic-ratelimit-unified-{name}": value for name, value in limit.items()})
    assert (orders["again"], orders["model"]) == (True, OPUS)


def test_an_error_that_the_users_own_model_gets_too_counts_against_no_model(mod):
    mod.begin(EASY)
    mod.step()
    assert mod.fail(400).keys() == {"id", "again"}
    assert "again" not in mod.fail(400)
    assert (mod.turn(EASY), mod.said("notice")) == ((HAIKU, "high"), [])


@pytest.mark.parametrize(
    ("status", "variables", "hours", "model"),
    [
        (403, {}, 23, SONNET),
        (404, {}, 0, SONNET),
        (403, {}, 25, HAIKU),
        (403, {"AWS_REGION": "eu-west-1"}, 0, HAIKU),
        (400, {}, 0, HAIKU),
    ],
)
def test_a_denied_model_is_avoided_for_a_day_by_that_account(
    mod, sandbox, monkeypatch, status, variables, hours, model
):
    mod.begin(EASY)
    mod.step()
    mod.fail(status)
    mod.reply()
    later = time.time() + hours * 3600
    monkeypatch.setattr("switchboard.store.model_notes.time", SimpleNamespace(time=lambda: later))
    with closing(ScriptedMod(mod.env | variables, sandbox.project)) as next_session:
        assert next_session.turn(EASY, session="second")[0] == model


def test_a_host_at_work_shows_it_until_its_deadline(monkeypatch):
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 0.001)
    beats, overdue = queue.Queue(), []
    with heartbeat.heartbeat(overdue.append, 0), heartbeat.heartbeat(beats.put, 60):
        assert [beats.get(timeout=30) for _ in range(5)] == [{}] * 5
    assert overdue == []


def test_a_turn_that_did_not_wait_for_its_route_stays_on_the_users_model(mod):
    mod.begin(EASY)
    mod.step()
    mod.reply(answered=False)
    assert mod.step() == AS_IT_IS


@pytest.mark.parametrize(("settings", "windows"), [({}, [433_000, None]), ({"autoCompactWindow": 900_000}, [])])
def test_a_window_of_the_users_beats_compact_at(mod, settings, windows):
    mod.begin(HARD, settings={"user": settings})
    mod.step()
    mod.reply(450_000, tools=["Bash"])
    mod.step()
    assert mod.said("window") == windows


def test_a_compaction_that_a_guard_hides_still_lets_the_route_step_down(mod):
    mod.turn(HARD)
    mod.begin(USUAL)
    assert mod.step(isUncounted=True) == (SONNET, "medium")


def test_a_step_that_did_not_ask_is_counted_as_it_was_sent(mod):
    mod.begin(EASY)
    mod.step()
    mod.reply(tools=["EnterPlanMode"])
    assert (mod.step(repeated=True), mod.said("askAgain")) == ((HAIKU, "high"), [True])
    mod.reply()
    assert mod.step() == (OPUS, "medium")


def test_a_broken_policy_is_named_once_and_stops_no_turn(mod, sandbox):
    sandbox.write_policy({"maxTier": "enormous"})
    assert [mod.turn(EASY), mod.turn(EASY)] == [AS_IT_IS] * 2
    (notice,) = mod.said("notice")
    assert "maxTier" in notice and "maxTier" in mod.send("command")["text"]


def test_events_of_a_newer_mod_and_unknown_words_get_an_answer(mod):
    assert mod.send("tomorrows-event").keys() == {"id"}
    mod.turn(EASY, tomorrowsField=1)
    assert "is not a tier" in mod.send("command", args="enormous")["text"]


def test_the_host_ends_with_its_input_and_never_imports_the_proxy(sandbox):
    command = [sys.executable, "-X", "importtime", "-m", "switchboard", "plugin-host"]
    env = sandbox.env | {"PATH": str(sandbox.bin), "PYTHONPATH": ""}
    result = subprocess.run(command, input="", env=env, capture_output=True, text=True, timeout=60, check=True)
    assert "switchboard.routing.steering" in result.stderr and "mitmproxy" not in result.stderr
