"""The Claude Code plugin, loaded by the real CLI. tests/inside/ has the variants that need no CLI."""

import json
import re
import signal
import sys

import psutil
import pytest

from switchboard.agents.claude.plugin_files import write_plugin
from tools.fakes import REPLY
from tools.fakes.anthropic_rules import effort_in_force
from tools.harness import processes
from tools.harness.claude_client import ClaudeClient
from tools.library.defaults import EASY, HAIKU, HARD, OPUS, SONNET, USUAL, YES

pytestmark = pytest.mark.real_cli


@pytest.fixture
def plugin(sandbox):
    sandbox.wait_for_follow_ups()
    return write_plugin(sandbox.root / "plugin")


@pytest.fixture
def claude(sandbox, plugin):
    return sandbox.native_command("claude", "--plugin-dir", str(plugin))


def sent(sandbox):
    return [(turn.body["model"], effort_in_force(turn.body)) for turn in sandbox.anthropic.turns]


def notices(client):
    return [line["text"] for line in client.heard if line.get("subtype") == "ui_log"]


def hosts(sandbox):
    return {process for process in processes.strays(sandbox.root) if process.cmdline()[-1:] == ["plugin-host"]}


def test_the_clis_own_validator_accepts_the_plugin(sandbox, plugin):
    result = sandbox.native("claude", "plugin", "validate", "--strict", "--json", str(plugin))
    assert result.returncode == 0, result.stdout + result.stderr
    assert "turn.step" in result.stdout
    assert "classic." not in result.stdout  # an organization's guard would complain of each at every turn


def test_a_session_is_routed_and_the_users_choices_win(sandbox, claude):
    sandbox.write_policy({"lineup": "fixed"})  # whose Sonnet has another default effort than the session's model
    client = ClaudeClient(sandbox, [*claude, "--allowedTools=Bash"])
    first = client.ask(f"{USUAL} @shell echo effort=$CLAUDE_CODE_EFFORT_LEVEL.")
    assert "effort=." in json.dumps(sandbox.anthropic.turns[-1].body["messages"][-2:])
    stats = json.loads(sandbox.run("stats", "--json").stdout)
    assert first["total_cost_usd"] == pytest.approx(stats["costUsd"])
    assert list(first["modelUsage"]) == ["claude-sonnet-5"]
    for prompt in ("/effort low", YES, "/model opus", EASY, "/switchboard auto", "/switchboard complex", EASY):
        client.ask(prompt)
    client.control("set_model", model="haiku")
    for prompt in (HARD, "/clear", HARD):
        client.ask(prompt)
    client.close()
    assert sent(sandbox) == [
        *[("claude-sonnet-5", "medium")] * 2,
        ("claude-sonnet-5", "low"),
        (OPUS, "low"),
        ("claude-opus-5-5", "high"),
        (HAIKU, "low"),
        ("claude-opus-5-5", "high"),
    ]
    assert notices(client) == []


def test_a_skill_and_an_sdks_subagent_keep_the_sessions_model_when_they_name_it(sandbox, claude):
    for name, context in {"deep": "inline", "apart": "fork"}.items():
        (skill := sandbox.project / f".claude/skills/{name}/SKILL.md").parent.mkdir(parents=True)
        skill.write_text(f"---\ndescription: Thinks.\nmodel: opus\ncontext: {context}\n---\n{EASY}")
    client = ClaudeClient(sandbox, [*claude, "--allowedTools=Agent,Skill"])
    client.control("initialize", agents={"own": {"description": "d", "prompt": "p", "model": "opus"}})
    subagent = json.dumps({"description": "d", "prompt": EASY, "subagent_type": "own", "run_in_background": False})
    for prompt in (f'{USUAL} @tool Agent {subagent} @tool Skill {{"skill": "deep"}}', YES, f"/deep {USUAL}", YES):
        client.ask(prompt)
    assert [model for model, _ in sent(sandbox)] == [SONNET, OPUS, SONNET, OPUS, SONNET, OPUS, SONNET]
    client.ask(f'{USUAL} @tool Skill {{"skill": "apart"}}')
    client.close()
    assert [model for model, _ in sent(sandbox)[7:]] == [SONNET, OPUS, SONNET]


def test_the_terminal_shows_the_route_and_takes_the_command(sandbox, claude):
    terminal = sandbox.open_terminal(claude)
    terminal.submit(EASY)
    terminal.wait_for(REPLY)
    terminal.wait_for(re.compile(rf"switchboard: {HAIKU} / high · \$0\.000\d, saved"))
    terminal.submit("/switchboard")
    terminal.wait_for("because its task was judged routine")
    terminal.submit("/switchboard complex")
    terminal.wait_for(f"{OPUS} / medium", count=3)
    terminal.submit("/effort high")
    terminal.wait_for("effort level to high")
    terminal.submit(YES)
    terminal.wait_for(REPLY, count=2)
    assert sent(sandbox) == [(HAIKU, "high"), (OPUS, "high")]
    assert "pinned to" not in json.dumps(sandbox.anthropic.turns[-1].body)
    (host,) = hosts(sandbox)
    assert [one for one in host.net_connections("all") if one.status == psutil.CONN_LISTEN] == []
    host.parent().kill()
    assert psutil.wait_procs([host], 10)[1] == [] or host.status() == psutil.STATUS_ZOMBIE


def test_a_slow_classifier_is_waited_for_and_a_host_that_hangs_or_dies_is_not(sandbox, claude):
    sandbox.write_policy({"classifier": {"timeoutMs": 30_000}})
    client = ClaudeClient(sandbox, claude)
    sandbox.jev.delay = 1.5  # longer than the mod puts up with silence
    client.ask(USUAL)
    sandbox.jev.delay = 0
    (host,) = hosts(sandbox)
    host.send_signal(signal.SIGSTOP)
    results = [client.ask(YES), client.ask(YES)]
    host.send_signal(signal.SIGCONT)
    sandbox.jev.wait_for(lambda _: len(sandbox.jev.requests) == 3)
    results.append(client.ask(YES))
    host.kill()
    results.append(client.ask(YES))
    client.close()
    assert [result["result"] for result in results] == [REPLY] * 4
    assert [model for model, _ in sent(sandbox)] == [SONNET, OPUS, OPUS, SONNET, OPUS]
    assert [notice.partition(",")[0] for notice in notices(client)] == ["Switchboard is not answering"]


@pytest.mark.parametrize(("python", "problem"), [("/gone", "cannot be started"), ("slow-python", "is not answering")])
def test_with_a_missing_or_slow_python_the_turn_goes_on_and_says_so(sandbox, plugin, claude, python, problem):
    sandbox.stub("slow-python", "exec cat > /dev/null")
    commands = plugin / "hooks" / "commands.js"
    commands.write_text(commands.read_text().replace(sys.executable, python).replace('["switchboard"', '["gone"'))
    result = sandbox.execute([*claude, "-p", f"{EASY} @shell ls"])
    assert (result.returncode, result.stdout.strip()) == (0, REPLY)
    assert result.stderr.count(f"Switchboard {problem}") == 1
    assert sent(sandbox) == [(OPUS, "medium")] * 2


def test_under_an_organizations_guard_it_routes_quietly_and_survives_a_refusal(sandbox, claude):
    sandbox.login("none", "claude")
    login = {"accessToken": "dummy", "expiresAt": 2**42, "scopes": ["user:inference"], "subscriptionType": "team"}
    (sandbox.home / ".claude" / ".credentials.json").write_text(json.dumps({"claudeAiOauth": login}))
    del sandbox.anthropic.models[HAIKU]
    client = ClaudeClient(sandbox, [*claude, "--debug-file", str(debug := sandbox.root / "debug.log")])
    results = [client.ask(EASY), client.ask(USUAL)]
    client.control("set_permission_mode", mode="plan")
    results.append(client.ask(EASY))
    client.control("set_permission_mode", mode="default")
    client.ask("/clear")
    results.append(client.ask(f"Edit .claude/settings.json. {USUAL}"))  # the guard keeps these words from the host
    client.close()
    assert "cc-plugin-sec-default" in debug.read_text()
    assert [result["result"] for result in results] == [REPLY] * 4
    answered = [turn.body["model"] for turn in sandbox.anthropic.turns if turn.status == 200]
    assert answered == [OPUS, SONNET, OPUS, OPUS]
    assert len(sandbox.conversations()) == 2
    assert [notice.partition(",")[0] for notice in notices(client)] == [f"The provider refused {HAIKU}"]
    assert "issue with the selected model" not in json.dumps(client.heard)


def test_it_compacts_before_a_new_task_and_far_past_the_limit(sandbox, claude):
    client = ClaudeClient(sandbox, [*claude, "--allowedTools=Bash"])

    def compactions(prompt):
        client.ask(prompt)
        return sum(line.get("subtype") == "compact_boundary" for line in client.heard)

    prompts = (f"{HARD} @tokens:250000", f"{YES} @tokens:250000", USUAL, f"{YES} @shell ls @tokens:450000")
    assert [compactions(prompt) for prompt in prompts] == [0, 0, 1, 2]
    client.close()
    assert [model for model, _ in sent(sandbox)[:3]] == [OPUS, OPUS, SONNET]
    assert len([notice for notice in notices(client) if "compacted" in notice]) == 1
