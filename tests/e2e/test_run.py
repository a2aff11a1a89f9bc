"""`switchboard run` on the real CLIs."""

import json
import shutil
from pathlib import Path

import psutil
import pytest

from tests.headless.calls import Calls, wait_for
from tests.headless.test_resuming import save_session
from tools.harness import processes

pytestmark = pytest.mark.real_cli


def test_codex_finishes_the_task_of_a_limited_claude_account(sandbox):
    sandbox.login("subscription")
    sandbox.anthropic.limited_after = 0

    result = sandbox.run("run", stdin="Add the greeting\n@patch hello.txt\n@say The greeting is there.")

    assert (result.returncode, result.stdout) == (0, "The greeting is there.\n"), result.stderr
    assert (sandbox.project / "hello.txt").read_text() == "hello\n"
    for words in ("Claude Code reached the account's usage limit", "on account codex", "added    hello.txt"):
        assert words in result.stderr
    assert len(sandbox.anthropic.turns) == 1
    assert "<user>\\nAdd the greeting" in json.dumps(sandbox.openai.turns[0].body)


@pytest.mark.parametrize("provider", ["claude", "codex"])
def test_the_session_is_the_only_copy_of_the_text(sandbox, provider):
    def copies():
        return [path.name for path in sandbox.root.rglob("*") if path.is_file() and b"zebra" in path.read_bytes()]

    answer = json.loads(sandbox.run("--json", "run", "--provider", provider, "A zebra @say A zebra.").stdout)

    assert copies() == ["state.db"] and not (sandbox.home / ".codex/sessions").exists()
    sandbox.run("conversations", answer["session"], "--delete")
    assert copies() == []


@pytest.mark.parametrize(
    ("key", "successor"),
    [("claude/claude-sonnet-3-9/high", "claude-sonnet-5-6"), ("codex/gpt-4-sol/high", "gpt-6.2-sol")],
)
@pytest.mark.slow
def test_a_model_that_nobody_lists_goes_on_until_the_provider_retires_it(sandbox, key, successor):
    def resume(name):
        result = sandbox.run("run", "--resume", "s_old", f"{calls.write(provider, name)}\n@say Done.")
        assert (result.returncode, result.stdout) == (0, "Done.\n"), result.stderr
        assert (sandbox.project / name).exists()
        return calls.fake(provider).turns[-1].body["model"], "The session goes on with" in result.stderr

    calls, (provider, model, _) = Calls(sandbox), key.split("/")
    save_session(sandbox, key)
    served = calls.fake(provider).models
    served[model] = served[successor]
    assert resume("first") == (model, False)
    del served[model]
    assert resume("second") == (successor, True)


@pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap is not installed")
@pytest.mark.parametrize("provider", ["claude", "codex"])
def test_the_patch_leaves_out_a_file_that_the_user_saved_just_before_the_real_tool_did(sandbox, provider, monkeypatch):
    def save_before_each_reply(*request):
        if not (sandbox.project / "notes").exists():
            sandbox.execute(["sh", "-c", "echo theirs >notes; echo theirs >>both"])
        infer(*request)

    sandbox.execute(["sh", "-c", "git init -q; echo mine | tee both >own"])
    fake = Calls(sandbox).fake(provider)
    infer = fake._infer
    monkeypatch.setattr(fake, "_infer", save_before_each_reply)
    patch = "*** Begin Patch\n*** Update File: both\n@@\n-mine\n+x\n*** Update File: own\n@@\n-mine\n+x\n*** End Patch"
    edit = (
        '@tool Read {"file_path": "NAME"}\n@tool Edit {"file_path": "NAME", "old_string": "mine", "new_string": "x"}\n'
    )
    tasks = {
        "claude": edit.replace("NAME", "both") + edit.replace("NAME", "own"),
        "codex": f"@js text(await tools.apply_patch({json.dumps(patch)}))",
    }

    result = sandbox.run("--json", "run", tasks[provider], "--provider", provider, "--check", "false")

    (attempt,) = json.loads(result.stdout)["attempts"]
    assert attempt["leftAlone"] == ["both", "notes"], result.stderr
    left = sandbox.execute(["sh", "-c", f"git apply -R {attempt['keptPatch']}; cat own both notes"]).stdout
    assert left.split() == ["mine", "x", "theirs", "theirs"]


def test_there_is_no_failover_after_uncertain_effects(sandbox, monkeypatch):
    def limit_and_move_the_workspace(script):
        sandbox.project.rename(sandbox.root / "moved")
        return True

    sandbox.login("subscription")
    monkeypatch.setattr(sandbox.anthropic, "is_limited", limit_and_move_the_workspace)

    result = sandbox.run("--json", "run", "-p", "Add a test")

    answer = json.loads(result.stdout)
    assert (answer["outcome"]["failure"], answer["outcome"]["effects"]) == ("account_quota", "uncertain")
    assert (result.returncode, answer["code"], answer["turns"]) == (1, "custody_unproven", 1)
    assert "switchboard recover run_" in result.stderr
    assert sandbox.openai.turns == []


def test_in_a_terminal_steps_show_as_they_happen_and_ctrl_c_stops_the_provider(sandbox, monkeypatch):
    stream = sandbox.anthropic._stream

    def stall_after_the_edit(exchange, script, message):
        return stream(exchange, script, message) if message["stop_reason"] == "tool_use" else exchange.stall()

    monkeypatch.setattr(sandbox.anthropic, "_stream", stall_after_the_edit)
    terminal = sandbox.terminal("run", "-p", Calls(sandbox).write("claude", "new.txt"))
    assert "Ctrl-C stops" in terminal.wait_for("Write new.txt", timeout=90)
    wait_for(lambda: len(sandbox.anthropic.turns) == 2)
    family = processes.family(terminal.pid)[1:]

    terminal.keys("C-c")

    assert terminal.wait_for_exit() == 1
    screen = terminal.wait_for("Cancelled; Claude Code has stopped.")
    assert "added    new.txt" in screen and "Ctrl-C stops" not in screen
    assert family and not any(map(psutil.Process.is_running, family))


@pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap is not installed")
@pytest.mark.parametrize("provider", ["claude", "codex"])
def test_a_failed_check_undoes_the_real_tools_edits_and_starts_again_with_more_effort(sandbox, provider):
    sandbox.execute(["sh", "-c", "git init -q; echo mine >old"])
    move = "*** Begin Patch\n*** Update File: old\n*** Move to: moved\n@@\n-mine\n+x\n*** End Patch"
    edits = {
        "claude": '@tool Read {"file_path": "old"}\n'
        '@tool Edit {"file_path": "old", "old_string": "mine", "new_string": "x"}',
        "codex": f"@js text(await tools.apply_patch({json.dumps(move)}))",
    }
    task = f"{edits[provider]}\n{Calls(sandbox).write(provider, 'new.txt')}\n@say A guess."
    check = "test -e new.txt && { test -e tried || { touch tried; echo not-yet; false; }; }"

    result = sandbox.run("--json", "run", task, "--provider", provider, "--check", check)

    failed, passed = json.loads(result.stdout)["attempts"]
    assert (result.returncode, failed["verdict"], passed["verdict"]) == (0, "failed", "passed")
    assert passed["route"]["model"] == failed["route"]["model"].replace("medium", "high") and failed["costUsd"] > 0
    assert Path(failed["patch"]).read_text() == Path(passed["keptPatch"]).read_text()
    assert failed["leftAlone"] == ["tried"]
    retry = next(turn for turn in Calls(sandbox).fake(provider).turns if "has been undone" in json.dumps(turn.body))
    assert "not-yet" in json.dumps(retry.body) and "assistant" not in [
        item.get("role") for item in retry.body.get("messages") or retry.body["input"]
    ]
