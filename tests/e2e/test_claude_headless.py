"""The real Claude Code with --print, through `switchboard claude`."""

import json
import shlex
from dataclasses import replace
from itertools import pairwise

import pytest

from tests.routing.doubles import GO_ON, HAIKU, HAIKU_4_5, OPUS, OPUS_5_5, SONNET, SONNET_5
from tools.fakes.anthropic_rules import prompt_tokens
from tools.harness import ANTHROPIC_KEY, CLAUDE_TOKEN, JEV_KEY

pytestmark = pytest.mark.real_cli


def ask(sandbox, *args, **options):
    result = sandbox.run("claude", "-p", "--output-format", "json", *args, **options)
    assert result.returncode == 0, result
    return json.loads(result.stdout)


def pair(request):
    return request.body["model"], request.body.get("output_config", {}).get("effort")


def rejections(sandbox):
    return [request.rejection for request in sandbox.anthropic.requests if request.rejection]


def plain(messages):
    """A history as the prompt cache sees it: the CLI moves its cache marks, and shortens unmarked lone texts."""
    return [
        {
            **message,
            "content": [{"type": "text", "text": message["content"]}]
            if isinstance(message["content"], str)
            else [
                {key: value for key, value in block.items() if key != "cache_control"} for block in message["content"]
            ],
        }
        for message in messages
    ]


def assert_each_extends_the_last(requests):
    for earlier, later in pairwise(requests):
        before = plain(earlier.body["messages"])
        assert plain(later.body["messages"])[: len(before)] == before
        assert list(later.body) == list(earlier.body)
        assert later.body["tools"] == earlier.body["tools"]
        assert later.body["system"][1:] == earlier.body["system"][1:]


def test_first_turn_tool_call_resume_and_forks_share_one_route(sandbox):
    (sandbox.project / "CLAUDE.md").write_text("Project notes that the classifier must not see.")
    tasks = ["Find the race @tier:complex @effort:xhigh @think", GO_ON, f"{GO_ON} @think @shell echo ran-it"]
    first = ask(sandbox, tasks[0])
    fork = ask(sandbox, "--resume", first["session_id"], "--fork-session", tasks[1])
    resumed = ask(sandbox, "--resume", first["session_id"], tasks[2])

    turns = sandbox.anthropic.turns
    assert [pair(turn) for turn in turns] == [(OPUS, "xhigh")] * 4
    assert "ran-it" in json.dumps(turns[-1].body["messages"][-1])
    assert_each_extends_the_last([turns[0], *turns[2:]])
    assert rejections(sandbox) == []
    assert resumed["session_id"] == first["session_id"] != fork["session_id"]
    saved = {conversation["conversationId"]: conversation for conversation in sandbox.conversations()}
    assert saved[fork["session_id"]]["parentId"] == first["session_id"]
    assert saved[first["session_id"]]["project"] == str(sandbox.project)
    assert sandbox.jev.tasks[0] == tasks[0]
    assert set(sandbox.jev.tasks) <= set(tasks)
    assert all(turn.headers["x-api-key"] == ANTHROPIC_KEY for turn in turns)
    assert not any("switchboard" in name for turn in turns for name in turn.headers)


def test_subscription_login_subagent_compaction_and_a_fork_of_the_summary(sandbox):
    sandbox.login("subscription")
    agent = {"description": "Look", "prompt": "Look around @tier:demanding", "run_in_background": True}
    task = f"Delegate @tier:routine @tool Agent {json.dumps(agent)}"
    result = sandbox.run("claude", "-p", "--permission-mode", "acceptEdits", task)
    assert (result.returncode, sandbox.jev.tasks) == (0, [task, agent["prompt"]])
    ask(sandbox, "-c", "/compact")
    fork = ask(sandbox, "-c", "--fork-session", GO_ON)

    requests = sandbox.anthropic.inferences
    assert {request.headers["x-claude-code-request-class"] for request in requests} >= {"subagent", "compaction"}
    assert any("<task-notification>" in json.dumps(request.body["messages"][-1]) for request in requests)
    assert {pair(request) for request in requests} == {(HAIKU, "medium")}
    assert {request.headers["authorization"] for request in requests} == {f"Bearer {CLAUDE_TOKEN}"}
    # As in the plain CLI, the thinking that a summary keeps is refused once.
    assert ["bound to a different conversation" in words for words in rejections(sandbox)] == [True]
    assert set(sandbox.jev.tasks) <= {task, agent["prompt"], GO_ON}
    assert fork["session_id"] in [conversation["conversationId"] for conversation in sandbox.conversations()]


@pytest.mark.slow
def test_repinning_between_haiku_4_5_and_opus_keeps_thinking_blocks_valid(sandbox):
    sandbox.write_policy({"lineup": "fixed"})
    session = ask(sandbox, "Start @tier:routine @think @shell echo a")["session_id"]
    for tier in ("complex", "routine", "complex", "routine"):
        assert sandbox.run("pin", "claude", session, "--tier", tier).returncode == 0
        ask(sandbox, "-c", f"Now {tier} @think @shell echo b")

    turns = sandbox.anthropic.turns
    assert [turn.body["model"] for turn in turns[::2]] == [HAIKU_4_5, OPUS_5_5, HAIKU_4_5, OPUS_5_5, HAIKU_4_5]
    assert rejections(sandbox) == []
    assert_each_extends_the_last([turn for turn in turns if turn.body["model"] == OPUS_5_5])
    assert_each_extends_the_last([turn for turn in turns if turn.body["model"] == HAIKU_4_5])


def test_the_clis_repair_of_rejected_system_messages_keeps_the_pin(sandbox):
    sandbox.write_policy({"lineup": "fixed"})
    sandbox.anthropic.sonnet_5_system_messages = False
    assert ask(sandbox, "Add a cache @effort:low @shell echo a")["result"] == "Scripted reply."

    assert {pair(turn) for turn in sandbox.anthropic.turns} == {(SONNET_5, "low")}
    assert [turn.status for turn in sandbox.anthropic.turns] == [400, 200, 200]
    assert len(sandbox.jev.tasks) == 1


def test_opus_keeps_its_whole_window(sandbox):
    ask(sandbox, "Read it all @tier:complex @tokens:300000 @shell echo a @shell echo b")

    assert [request.headers["x-claude-code-request-class"] for request in sandbox.anthropic.inferences] == ["main"] * 3


def test_haiku_recovers_from_an_overflow_by_compacting(sandbox):
    ask(sandbox, "Start @tier:routine @shell seq 5000 @shell seq 5001")
    full = prompt_tokens(sandbox.anthropic.turns[-1].body)
    sandbox.anthropic.models[HAIKU] = replace(sandbox.anthropic.models[HAIKU], window=full)
    result = ask(sandbox, "-c", GO_ON)

    requests = sandbox.anthropic.inferences
    assert rejections(sandbox)[0].startswith("prompt is too long")
    assert "compaction" in [request.headers["x-claude-code-request-class"] for request in requests]
    assert (result["result"], requests[-1].status) == ("Scripted reply.", 200)
    assert {request.body["model"] for request in requests} == {HAIKU}


def test_a_refused_model_gives_way_in_the_same_turn(sandbox):
    sandbox.anthropic.refused_models.append(SONNET)
    result = sandbox.run("claude", "-p", "Add a cache")

    assert (result.returncode, [turn.body["model"] for turn in sandbox.anthropic.turns]) == (
        0,
        [SONNET, "claude-sonnet-5-5"],
    )
    assert f"the provider refused {SONNET}" in sandbox.run("explain").stdout


def test_history_without_a_route_goes_on_as_its_transcript_shows_or_on_an_explicit_model(sandbox):
    assert sandbox.native("claude", "-p", "--model", OPUS, "--effort", "low", "Unrouted").returncode == 0
    ask(sandbox, "-c", "--model", SONNET, "--effort", "high", "Go on")
    assert pair(sandbox.anthropic.turns[-1]) == (SONNET, "high")
    assert (sandbox.jev.tasks, sandbox.conversations()) == ([], [])

    ask(sandbox, "-c", "Fix a typo @tier:routine")
    assert pair(sandbox.anthropic.turns[-1]) == (SONNET, "high")
    assert [saved["routeDecision"]["origin"] for saved in sandbox.conversations()] == ["transcript"]


def test_the_users_settings_hooks_headers_and_gateway_keep_working(sandbox):
    def hook(name):
        return {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": f"echo context-from-{name}"}]}]}

    settings = sandbox.home / ".claude" / "settings.json"
    env = {"ANTHROPIC_BASE_URL": f"{sandbox.anthropic.url}/gateway", "ANTHROPIC_CUSTOM_HEADERS": "X-Team: blue"}
    written = json.dumps({"model": "haiku", "effortLevel": "max", "env": env, "hooks": hook("file")})
    settings.write_text(written)
    given = json.dumps({"hooks": hook("flag"), "env": {"CLAUDE_CODE_MAX_OUTPUT_TOKENS": "32000"}})
    no_exemption = {"NO_PROXY": None, "no_proxy": None, "MAX_THINKING_TOKENS": "0"}
    ask(sandbox, "--add-dir", str(sandbox.tmp), "--settings", given, "doctor", env=no_exemption)

    (turn,) = sandbox.anthropic.turns
    assert (turn.endpoint, turn.headers["x-team"], pair(turn)) == ("/gateway/v1/messages", "blue", (SONNET, "medium"))
    assert (turn.body["max_tokens"], turn.body["thinking"]) == (32000, {"type": "adaptive"})  # it cannot be disabled
    assert all(f"context-from-{name}" in json.dumps(turn.body) for name in ("file", "flag"))
    assert sandbox.jev.tasks == ["doctor"]
    assert settings.read_text() == written


def test_a_nested_launch_has_its_own_route_and_never_sees_the_classifier_key(sandbox):
    (sandbox.project / "task").write_text("Inner @tier:complex @say inner-done")
    # The key is kept from tool commands, so the inner launch is given it again.
    inner = f"env > seen; SWITCHBOARD_API_KEY=other {shlex.join(['switchboard', 'claude', '-p'])} < task"
    (sandbox.project / "inner.sh").write_text(inner)  # in the prompt, a key would raise the stakes
    ask(sandbox, "--permission-mode", "acceptEdits", "--allowedTools=Bash", "Outer @tier:routine @shell sh inner.sh")

    turns = sandbox.anthropic.turns
    assert [turn.body["model"] for turn in turns] == [HAIKU, OPUS, HAIKU]
    assert "inner-done" in json.dumps(turns[-1].body["messages"][-1])
    assert JEV_KEY not in (sandbox.project / "seen").read_text()


def test_a_short_task_with_a_large_attachment_skips_a_model_that_is_too_small(sandbox):
    sandbox.write_policy({"lineup": "fixed"})
    notes = sandbox.project / "notes.txt"
    notes.write_text("word" * 250_000)
    ask(sandbox, "--append-system-prompt-file", str(notes), "Fix the typo @tier:routine")

    assert [(turn.body["model"], turn.status) for turn in sandbox.anthropic.turns] == [(SONNET_5, 200)]


def test_an_agents_own_model_is_left_alone(sandbox):
    agents = json.dumps({"reviewer": {"description": "Reviews", "prompt": "Review.", "model": OPUS}})
    ask(sandbox, "--agents", agents, "--agent", "reviewer", "Review @tier:routine", env={"MAX_THINKING_TOKENS": "0"})

    assert [(turn.body["model"], turn.status) for turn in sandbox.anthropic.turns] == [(OPUS, 200)]
    assert sandbox.jev.tasks == []


def test_a_fallback_model_serves_the_turn_and_leaves_the_pin(sandbox):
    ask(sandbox, "Hard @tier:complex")
    del sandbox.anthropic.models[OPUS]
    ask(sandbox, "-c", "--fallback-model", HAIKU, GO_ON)

    assert [turn.body["model"] for turn in sandbox.anthropic.turns if turn.status == 200] == [OPUS, HAIKU]
    (saved,) = sandbox.conversations()
    assert (saved["selection"]["model"], saved["control"]["owner"]) == (OPUS, "router")
