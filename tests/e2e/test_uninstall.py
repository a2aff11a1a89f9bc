"""After `switchboard uninstall`, the real Codex goes on with routed threads by itself."""

import json
import shutil

import pytest

from switchboard.agents.codex.rescue import CodexRescue
from switchboard.leaving import steps
from switchboard.leaving.actions import UninstallReport
from tests.e2e.test_codex_terminal import ask, leave
from tests.routing.doubles import ASTRA

pytestmark = pytest.mark.real_cli

EXEC = ("exec", "--skip-git-repo-check")


def rollouts(folder):
    return {path.name: path.read_bytes() for path in folder.rglob("rollout-*")}


def uninstall(sandbox):
    steps.carry_out(steps.plan(sandbox.env, departure := UninstallReport()), sandbox.env, departure)
    return departure


def test_plain_codex_resumes_routed_threads_on_a_real_model_with_their_history(sandbox, openai):
    home = sandbox.home / ".codex"
    terminal = sandbox.terminal("codex", size=(160, 80))
    ask(terminal, "Design it. @tier:demanding @effort:xhigh @shell echo hi @say First answer.")
    assert [problem.code for problem in uninstall(sandbox).problems] == ["still_running"] * 2
    leave(terminal)
    with (home / "config.toml").open("a") as config:
        config.write(f'[mcp_servers.mine]\ncommand = "touch"\nargs = ["{sandbox.root}/started"]\n')
    originals, requests = rollouts(home), len(openai.requests)

    result = sandbox.run("uninstall", "--yes", "--json")
    (handed,) = json.loads(result.stdout)["conversations"]
    assert (result.returncode, handed["title"], handed["folder"]) == (0, "Scripted title", str(sandbox.project))
    assert rollouts(home / "archived_sessions") == originals
    assert (len(openai.requests), (sandbox.root / "started").exists()) == (requests, False)

    terminal = sandbox.native_terminal("codex", "resume", "--last", size=(160, 80))
    terminal.wait_for("• First answer.")
    assert "[Router]" not in ask(terminal, "Go on. @say Second answer.")
    assert (openai.turns[-1].body["model"], openai.turns[-1].body["reasoning"]["effort"]) == (ASTRA, "xhigh")
    leave(terminal)
    assert sandbox.native("codex", *EXEC, "resume", "Scripted title", "And on.").returncode == 0
    sent = json.dumps(openai.turns[-1].body)
    assert all(words in sent for words in ("Design it.", "custom_tool_call_output", "Second answer."))
    assert ("[Router]" in sent, openai.rejections) == (False, [])


@pytest.mark.slow
def test_an_interrupted_run_is_finished_by_the_next_with_one_copy_of_each_thread(sandbox, openai, monkeypatch):
    account = sandbox.switchboard_home / "headless" / "accounts" / "a_1"
    shutil.copytree(sandbox.home / ".codex", account)
    env = {"CODEX_HOME": str(account)}
    for task in ("Archived task", "Current task"):
        assert sandbox.run("codex", *EXEC, task, env=env).returncode == 0
    archived = sandbox.conversations()[0]["conversationId"]
    assert sandbox.execute(["codex", "archive", archived], env=env).returncode == 0
    shutil.rmtree(sandbox.switchboard_home / "sessions")

    for step in ("copy", "replace"):
        with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):

            def interrupted(rescue, conversation, *args, real=getattr(CodexRescue, step)):  # noqa: B008
                result = real(rescue, conversation, *args)
                if not conversation.archived:
                    raise KeyboardInterrupt
                return result

            patch.setattr(CodexRescue, step, interrupted)
            uninstall(sandbox)
    departure = uninstall(sandbox)
    (handed,) = departure.conversations
    assert (departure.problems, steps.plan(sandbox.env, departure)) == ([], [])
    assert (len(rollouts(account / "sessions")), len(rollouts(account / "archived_sessions"))) == (1, 3)
    assert sandbox.native("codex", *EXEC, "resume", "--last", "Go on.", env=env).stderr.count(handed.copy) == 1
    assert ("Current task" in json.dumps(openai.turns[-1].body), openai.rejections) == (True, [])
