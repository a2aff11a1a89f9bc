"""The real CLIs under the shipped policy: what only a live session, with its own files and transcripts, can show."""

import json
from dataclasses import replace

import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.agents.plain import ask_plain
from switchboard.recording.reading import read_cassette
from switchboard.recording.replaying import replay
from tools.fakes.openai_rules import effort_in_force
from tools.library import SCENARIOS
from tools.library.defaults import EASY, HAIKU, HARD, OPUS, SOL, SONNET
from tools.library.renewing import record

pytestmark = pytest.mark.real_cli


def plain_cli(sandbox, tool):
    return ask_plain(tool, sandbox.env, [model.id for model in CATALOG.of(tool)], None, sandbox.project)


@pytest.mark.parametrize("name", ["claude-machine-turns", "codex-machine-turns"])
@pytest.mark.slow
def test_a_launch_and_the_backtest_of_its_transcripts_both_follow_the_table(name, tmp_path, patient_replay):
    def play(stage):
        stage.sandbox.wait_for_follow_ups()
        SCENARIOS[name].play(stage)

    assert SCENARIOS[name].backtested
    (tmp_path / "played.yaml").write_bytes(record(replace(SCENARIOS[name], play=play), pinned=True))
    assert replay(read_cassette(tmp_path / "played.yaml")).differences == []


def test_a_subagent_keeps_an_effort_that_it_names_even_if_that_is_the_default(sandbox):
    (folder := sandbox.project / ".claude" / "agents").mkdir(parents=True)
    (folder / "named.md").write_text("---\nname: named\ndescription: d\neffort: medium\n---\nLook.")
    (folder / "unnamed.md").write_text("---\nname: unnamed\ndescription: d\n---\nLook.")
    usual = {"description": "d", "prompt": EASY, "run_in_background": False}
    calls = [{"subagent_type": "named"}, {"subagent_type": "unnamed"}, {"subagent_type": "Explore", "effort": "medium"}]
    sandbox.run("claude", "-p", " ".join([HARD, *(f"@tool Agent {json.dumps(usual | call)}" for call in calls)]))
    sent = [turn.body for turn in sandbox.anthropic.turns if "x-claude-code-agent-id" in turn.headers]
    assert [(body["model"], body["output_config"]["effort"]) for body in sent] == [
        (OPUS, "medium"),
        (HAIKU, "high"),
        (OPUS, "medium"),
    ]


def test_a_codex_subagent_can_name_an_effort(sandbox):
    (folder := sandbox.home / ".codex" / "agents").mkdir()
    role = 'name = "r"\ndescription = "d"\ndeveloper_instructions = "Look."\nmodel_reasoning_effort = "medium"'
    (folder / "r.toml").write_text(role)
    spawn = json.dumps({"task_name": "a", "message": EASY, "fork_turns": "none", "agent_type": "r"})
    task = f'{HARD} @tool collaboration.spawn_agent {spawn} @tool collaboration.wait_agent {{"timeout_ms": 10000}}'
    sandbox.run("codex", "exec", "--skip-git-repo-check", task)
    sent = {(turn.body["model"], effort_in_force(turn.body)) for turn in sandbox.openai.turns}
    assert sent == {(SOL, "max"), (SOL, "medium")}


@pytest.mark.parametrize(("name", "planner"), [("opusplan", OPUS), ("haiku", SONNET)])
def test_claudes_baseline_in_plan_mode_is_what_it_sends_there(sandbox, name, planner):
    (sandbox.home / ".claude" / "settings.json").write_text(json.dumps({"model": name}))
    plain = plain_cli(sandbox, "claude")
    sandbox.native("claude", "-p", "--permission-mode", "plan", "Go @shell ls @tokens:250000")
    short, long = (turn.body for turn in sandbox.anthropic.turns)
    assert (short["model"], short["output_config"]["effort"]) == (plain.plan_model, plain.effort) == (planner, "medium")
    assert long["model"] == (plain.model if plain.plan_model_tokens == 200_000 else planner)


@pytest.mark.parametrize(
    ("key", "effort"), [("model_reasoning_effort", "medium"), ("plan_mode_reasoning_effort", "high")]
)
def test_codexs_baseline_in_plan_mode_is_what_it_sends_there(sandbox, key, effort):
    with (sandbox.home / ".codex" / "config.toml").open("a") as file:
        file.write(f'{key} = "high"')
    sandbox.native_terminal("codex").submit("/plan Go")
    sandbox.openai.wait_for(lambda _: sandbox.openai.turns)
    stated = [item for item in sandbox.openai.turns[0].body["input"] if item["type"] == "configuration_update"]
    assert stated[-1]["reasoning"]["effort"] == plain_cli(sandbox, "codex").plan_effort == effort
