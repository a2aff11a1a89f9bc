"""The real CLIs in a fresh home folder, with no settings."""

import json

import pytest

pytestmark = [pytest.mark.real_cli, pytest.mark.new_user]

HEADLESS = {"claude": ["-p"], "codex": ["exec", "--skip-git-repo-check"]}
TASKS = {
    "routine": "Fix the typo in README.md",
    "standard": "Add pagination to the /orders endpoint, with tests",
    "complex": "Find the race condition in the job queue and fix it without deadlocks",
    "vague": "Go with option two",
}


def sent(sandbox, tool):
    body = (sandbox.anthropic if tool == "claude" else sandbox.openai).inferences[-1].body
    return body["model"], (body.get("output_config") or body["reasoning"])["effort"]


@pytest.mark.parametrize(
    ("tool", "pairs"),
    [
        ("claude", [("claude-haiku-5-5", "high"), ("claude-sonnet-5-6", "medium"), ("claude-opus-5-6", "medium")]),
        ("codex", [("gpt-6-luna", "high"), ("gpt-6.2-sol", "medium"), ("gpt-6.2-sol", "max")]),
    ],
)
@pytest.mark.slow
def test_each_task_gets_its_tiers_pair_and_doubt_gets_the_plain_clis(sandbox, tool, pairs):
    sandbox.use_jev(False)
    sandbox.native(tool, *HEADLESS[tool], "Hello")
    plain, routed = sent(sandbox, tool), []
    for task in TASKS.values():
        result = sandbox.run(tool, *HEADLESS[tool], task)
        assert result.returncode == 0, result.stderr
        routed.append(sent(sandbox, tool))
    assert routed == [*pairs, plain]
    assert tuple(json.loads(sandbox.run("explain", "--json").stdout)["baseline"].values()) == plain
    tiers = json.loads(sandbox.run("models", "tiers", "--json").stdout)[tool]
    assert [(row["model"], row["effort"]) for row in tiers[:4]] == [plain, *pairs]
    assert json.loads(sandbox.run("stats", "--json").stdout)["baselineModels"] == {tool: plain[0]}


@pytest.mark.cold
def test_a_skill_and_a_subagent_keep_their_own_effort_under_the_users_cap(sandbox):
    files = {
        "skills/deep/SKILL.md": "---\nname: deep\ndescription: d\neffort: max\n---\nThink. @tool Agent "
        + json.dumps({"description": "x", "prompt": "Look.", "subagent_type": "cheap", "run_in_background": False}),
        "agents/cheap.md": "---\nname: cheap\ndescription: d\neffort: low\n---\nLook.",
        "settings.json": json.dumps({"maxEffortLevel": "xhigh"}),
    }
    for name, content in files.items():
        (sandbox.project / ".claude" / name).parent.mkdir(parents=True, exist_ok=True)
        (sandbox.project / ".claude" / name).write_text(content)
    sandbox.run("claude", "-p", "--permission-mode", "acceptEdits", "/deep")
    efforts = [request.body["output_config"]["effort"] for request in sandbox.anthropic.inferences]
    assert efforts == ["xhigh", "low", "xhigh"]
