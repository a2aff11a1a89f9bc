"""When Claude Code may compact: the window that a launch gives the alias, and the answers to its PreCompact hook."""

import json
import threading

import pytest

from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.agents.claude.settings import Layers, SettingsLayer
from switchboard.agents.claude.windows import Windows, windows_for
from switchboard.agents.claude.wire import open_wire
from tests.proxy.client import shaped
from tests.proxy.conftest import InProcess
from tests.reports.histories import Claude
from tests.routing.doubles import OPUS, SONNET

TOOL_CALL = [{"type": "tool_use", "id": "t", "name": "Bash"}]


def for_model(model, window):
    return {"modelSettings": {model: {"autoCompactWindow": window}}}


@pytest.mark.parametrize(
    ("layers", "compact_at", "expected"),
    [
        ([], 200_000, Windows(233_000, {})),
        ([], None, None),
        ([], 1_000_000, None),
        ([{"autoCompactWindow": 500_000}], 200_000, None),
        ([for_model("switchboard", 500_000)], 200_000, None),
        ([{"env": {"CLAUDE_CODE_AUTO_COMPACT_WINDOW": "500000"}}], 200_000, None),
        ([{"autoCompactWindow": "300k"}, {"autoCompactWindow": 50_000}], 200_000, Windows(233_000, {})),
        ([for_model(SONNET, 150_000)], 200_000, Windows(150_000, {SONNET: 150_000})),
        ([for_model(f"{SONNET}[1m]", 150_000)], None, Windows(150_000, {SONNET: 150_000})),
        ([for_model(SONNET, 600_000)], 200_000, Windows(233_000, {SONNET: 600_000})),
        (
            [for_model(SONNET, 600_000) | {"autoCompactWindow": 300_000}],
            200_000,
            Windows(300_000, {SONNET: 600_000, OPUS: 300_000}),
        ),
        ([for_model(SONNET, 600_000), {"autoCompactWindow": 300_000}], 200_000, None),
    ],
)
def test_the_alias_gets_the_smallest_window_that_any_route_needs(layers, compact_at, expected):
    settings = Layers([SettingsLayer("file", values) for values in layers], {})
    assert windows_for(settings, ClaudeArguments([]), [SONNET, OPUS], compact_at) == expected
    assert windows_for(settings, ClaudeArguments(["--autocompact", "300k"]), [SONNET, OPUS], compact_at) is None


class Session:
    def __init__(self, sandbox, proxy, windows=(233_000, {})):
        self.client, self.prompts = proxy.start(), []
        proxy.proxy.pipelines["claude"].wire = open_wire(
            sandbox.anthropic.url, {"windows": Windows(*windows)._asdict()}
        )
        self.transcript = Claude(path=sandbox.home / ".claude/projects/p/s1.jsonl")
        self.transcript.sidechain = False

    def hook(self, event, **fields):
        payload = {"hook_event_name": event, "session_id": "s1", "transcript_path": str(self.transcript.path)}
        text = self.client.send("/switchboard/hook", payload | fields).text
        return json.loads(text) if text else {}

    def turn(self, prompt, tokens):
        self.prompts.append(f"{prompt} @tokens:{tokens - 5} @cache:none")  # each reply has five tokens
        self.client.turn(*self.prompts)
        return self

    def compacts(self, prompt=None, **fields):
        """Before the first request for `prompt`, or else in the running turn."""
        prompt_id = f"turn-{len(self.prompts) + bool(prompt)}"
        if prompt:
            self.hook("UserPromptSubmit", prompt=prompt, prompt_id=prompt_id)
        return (
            self.hook("PreCompact", **{"trigger": "auto", "prompt_id": prompt_id} | fields).get("decision") != "block"
        )

    def notice(self):
        return self.hook("SessionStart", source="compact").get("systemMessage")


@pytest.fixture
def session(sandbox):
    proxy = InProcess(sandbox)
    yield lambda *args: Session(sandbox, proxy, *args)
    proxy.stop()


@pytest.mark.parametrize(
    ("tokens", "prompt", "compacts"),
    [
        (200_001, "Add a cache", True),
        (200_000, "Add a cache", False),
        (400_000, None, False),
        (400_000, "Yes @kind:continue", False),
        (400_000, "Wrong @kind:correction", False),
        (400_000, "Hm @vague", False),
        (400_000, "Add a cache @jev:500", False),
        (400_000, "<task-notification>Done</task-notification>", False),
        (400_001, None, True),
        (400_001, "Yes @kind:continue", True),
    ],
)
def test_it_waits_for_a_new_task_until_twice_the_limit(session, tokens, prompt, compacts):
    running = session().turn("Begin", tokens)
    assert running.compacts(prompt) == compacts
    assert bool(running.notice()) == compacts


def test_a_message_that_joins_a_running_turn_is_no_new_task(session):
    running = session().turn("Begin", 300_000)
    running.hook("UserPromptSubmit", prompt="Also add a cache", prompt_id="turn-1")
    assert not running.compacts()


def test_the_reason_is_given_once_in_a_conversation(session):
    running = session().turn("Begin", 300_000)
    assert running.compacts("Add a cache")
    notice = running.notice()
    assert "a new task began past 200,000 tokens" in notice and "config set compactAt" in notice
    running.transcript.add(type="attachment", attachment={"type": "hook_system_message", "content": notice})
    assert running.compacts("Add a test") and running.notice() is None


@pytest.mark.parametrize(
    ("windows", "tier", "tokens", "prompt", "compacts"),
    [
        ((150_000, {SONNET: 150_000}), "standard", 110_000, None, True),
        ((150_000, {SONNET: 150_000}), "complex", 150_000, "Add a cache", False),
        ((233_000, {SONNET: 600_000}), "standard", 566_000, "Add a cache", False),
        ((233_000, {SONNET: 600_000}), "standard", 567_000, None, True),
    ],
)
def test_a_window_that_the_user_set_for_the_routed_model_wins(session, windows, tier, tokens, prompt, compacts):
    running = session(windows).turn(f"Begin @tier:{tier}", tokens)
    assert (running.compacts(prompt), running.notice()) == (compacts, None)


def test_a_window_that_the_user_sets_in_the_session_wins(session, sandbox):
    running = session().turn("Begin", 450_000)
    (sandbox.home / ".claude/settings.json").write_text(json.dumps(for_model("switchboard", 800_000)))
    assert not running.compacts("Add a cache")


def test_nothing_that_the_user_or_the_conversation_needs_is_put_off(session, sandbox):
    sandbox.write_policy({"compactAt": 600_000})
    running = session().turn("Begin", 860_000)
    assert (running.compacts(), running.compacts(trigger="manual")) == (False, True)
    assert running.turn("Near the model's window", 880_000).compacts()
    assert not running.turn("After a compaction", 610_000).compacts()
    assert running.turn("Too long for this account @status:400", 610_000).compacts()
    running.turn("Again", 610_000).hook("PostModelSwitch", to_model=OPUS)
    assert running.compacts()


def test_a_subagent_goes_by_its_own_context(session):
    running = session().turn("Begin", 500_000)
    for name, tokens, compacts in (("a", 300_000, False), ("b", 410_000, True), ("own-window", 120_000, True)):
        path, headers, body = shaped("claude", f"Look @tokens:{tokens}", subagent=True)
        running.client.send(path, body, headers | {"x-claude-code-agent-id": name})
        assert (running.compacts(agent_id=name), running.notice()) == (compacts, None)
    assert running.compacts(agent_id="on-its-own-model")


@pytest.mark.parametrize(("tokens", "compacts"), [(300_000, False), (450_000, True)])
def test_a_resumed_conversations_size_is_read_from_its_transcript(session, tokens, compacts):
    resumed = session()
    resumed.transcript.turn("Begin", tokens).subagent("a").reply(10)
    assert resumed.compacts("Yes @kind:continue") == compacts


@pytest.mark.parametrize(
    ("content", "then", "idle"),
    [
        ("Done.", None, True),
        ("Done.", "<command-name>/cost</command-name>", True),
        (TOOL_CALL, "[Request interrupted by user for tool use]", True),
        (TOOL_CALL, None, False),
        (TOOL_CALL, [{"type": "tool_result"}], False),
    ],
)
def test_the_clis_idle_compaction_goes_ahead(session, content, then, idle):
    running = session().turn("Begin", 300_000)
    running.transcript.turn("Begin").rows[-1]["message"]["content"] = content
    running.transcript.say(then) if then else running.transcript.add(type="system")
    assert (running.compacts(), running.notice()) == (idle, None)


def test_a_stop_hooks_words_that_are_saved_late_show_that_it_is_not_idle(session, monkeypatch):
    running, saved = session().turn("Begin", 300_000), threading.Event()
    running.transcript.turn("Begin")

    class Clock:
        def sleep(self):
            running.transcript.say("Stop hook feedback:\nGo on", isMeta=True)
            saved.set()

    monkeypatch.setattr("switchboard.agents.claude.compaction.time", Clock)
    assert not running.compacts() and saved.is_set()
