"""The real `codex app-server` behind the relay."""

import json
import re
import tomllib

import pytest

from tests.proxy.client import wait_until
from tests.routing.doubles import ASTRA, LUNA, SOL
from tools.fakes.openai_rules import effort_in_force
from tools.harness.codex_client import CodexClient

pytestmark = pytest.mark.real_cli
RELAY = ["switchboard-codex"]
ALIAS = {"model": "switchboard", "effort": "auto"}


def pairs(sandbox):
    return [(request.body["model"], effort_in_force(request.body)) for request in sandbox.openai.turns]


def notices(client):
    items = (one["params"]["item"] for one in client.heard if one.get("method") == "item/completed")
    return [item["text"].strip() for item in items if item.get("text", "").startswith("[Router]")]


def assert_nothing_of_ours_is_left(sandbox):
    saved = [path.read_bytes() for path in (sandbox.home / ".codex").rglob("*") if path.suffix in (".jsonl", ".toml")]
    for content in (*saved, *(json.dumps(request.body).encode() for request in sandbox.openai.requests)):
        assert b'"switchboard"' not in content and b"[Router]" not in content
    assert sandbox.openai.rejections == []


def test_an_editor_is_routed_in_each_folder_and_plain_codex_goes_on_with_its_threads(sandbox):
    sandbox.wait_for_follow_ups()
    (strict := sandbox.root / "strict").mkdir()
    (strict / ".switchboard.json").write_text('{"minTier": "standard"}')
    editor = CodexClient(sandbox, RELAY)
    ours, *others = editor.call("model/list")["data"]
    assert (ours["model"], ours["isDefault"], any(one["isDefault"] for one in others)) == ("switchboard", True, False)
    assert editor.call("config/read")["config"]["model"] == "switchboard"
    opened = editor.call("thread/start", model="switchboard")
    first, second = opened["thread"]["id"], editor.start(cwd=str(strict))
    assert (opened["model"], opened["reasoningEffort"]) == ("switchboard", "auto")

    for thread in (first, second):
        editor.call("turn/start", threadId=thread, input=[{"type": "text", "text": "Do it @tier:routine @slow:0.2"}])
    assert [editor.ended(thread)["status"] for thread in (first, second)] == ["completed"] * 2
    assert sorted(pairs(sandbox)) == [(LUNA, "medium"), (SOL, "medium")]
    plan = {"mode": "plan", "settings": {"model": "switchboard", "reasoning_effort": "medium"}}
    editor.ask(second, "Plan it", collaborationMode=plan)
    editor.ask(first, "Harder @tier:standard @effort:high", **ALIAS)
    editor.ask(first, "Mine @tier:routine", model=ASTRA, effort="low")
    editor.ask(first, "Still mine @tier:routine")
    editor.ask(first, "Back @kind:continue", **ALIAS)
    editor.ask(first, "At my effort @kind:continue", model="switchboard", effort="xhigh")
    expected = [(SOL, "max"), (SOL, "high"), (ASTRA, "low"), (ASTRA, "low"), (SOL, "high"), (SOL, "xhigh")]
    assert pairs(sandbox)[2:] == expected
    assert len(notices(editor)) == 6 and re.match(
        rf"\[Router\] {SOL} / high · \$\d.* standard task", notices(editor)[3]
    )

    edits = [
        {"keyPath": key, "value": value, "mergeStrategy": "replace"}
        for key, value in (("model", "switchboard"), ("model_reasoning_effort", "high"), ("model_verbosity", "low"))
    ]
    assert (
        editor.call("config/batchWrite", edits=edits)["status"]
        == editor.call("config/value/write", **edits[0])["status"]
    )
    saved = tomllib.loads((sandbox.home / ".codex/config.toml").read_text())
    assert (saved["model_verbosity"], saved.keys() & {"model", "model_reasoning_effort"}) == ("low", set())
    assert editor.close() == 0
    assert json.loads(sandbox.run("stats", "--json").stdout)["replies"] == 8

    plain = CodexClient(sandbox, sandbox.native_command("codex"))
    assert {thread["id"] for thread in plain.call("thread/list")["data"]} == {first, second}
    plain.call("thread/resume", threadId=first)
    assert (plain.ask(first, "Plainly")["status"], pairs(sandbox)[-1]) == ("completed", (SOL, "xhigh"))
    plain.close()
    assert_nothing_of_ours_is_left(sandbox)


def test_a_recorded_session_with_a_pin_a_fork_a_subagent_and_a_resume(sandbox):
    sandbox.wait_for_follow_ups()
    plain = CodexClient(sandbox, sandbox.native_command("codex"))
    plain.ask(begun_plainly := plain.start(model=ASTRA), "Plainly @tokens:7", effort="high")
    plain.close()
    cassette = sandbox.root / "relay.yaml"
    editor = CodexClient(sandbox, ["switchboard", "record", str(cassette), "codex"])
    editor.call("thread/resume", threadId=begun_plainly, model="switchboard")
    editor.ask(begun_plainly, "Go on @kind:continue", **ALIAS)
    thread = editor.start()
    spawn = '@tool collaboration.spawn_agent {"task_name":"a","message":"Look"} @tool collaboration.wait_agent {}'
    editor.ask(thread, f"Delegate @effort:high {spawn}")
    fork = editor.call("thread/fork", threadId=thread)["thread"]["id"]
    editor.ask(fork, "Go on @kind:continue")
    assert sandbox.run("pin", "codex", thread, "--model", ASTRA, "--effort", "low").returncode == 0
    editor.ask(thread, "Go on @kind:continue")
    editor.close()
    assert [pairs(sandbox)[1], *pairs(sandbox)[-2:]] == [(ASTRA, "high"), (SOL, "high"), (ASTRA, "low")]
    assert json.loads(sandbox.run("stats", "--json").stdout)["replies"] == len(sandbox.openai.inferences) - 1
    assert json.loads(sandbox.run("stats", "--json", "--session", thread).stdout)["replies"] == 5
    replayed = sandbox.run("replay", str(cassette))
    assert (replayed.returncode, f"{ASTRA} / low" in replayed.stdout) == (0, True), replayed
    assert_nothing_of_ours_is_left(sandbox)


def test_it_compacts_between_tasks_and_the_editor_sees_only_its_own_turns(sandbox):
    sandbox.wait_for_follow_ups()
    editor, long = CodexClient(sandbox, RELAY), "@tokens:220000 @cache:none"
    thread = editor.start()

    def compactions():
        return len(sandbox.openai.inferences) - len(sandbox.openai.turns)

    for prompt, expected in (("Begin", 0), ("Yes @kind:continue", 0), ("A new task", 1), ("Another", 2)):
        assert (editor.ask(thread, f"{prompt} {long}")["status"], compactions()) == ("completed", expected)
    editor.ask(thread, "Yes @kind:continue @tokens:250000 @cache:none @shell true")  # near the doubled price
    assert compactions() >= 3
    assert sum(one.get("method") == "turn/completed" for one in editor.heard) == 5
    assert sum("config set compactAt" in notice for notice in notices(editor)) == 1
    editor.close()


def test_a_broken_policy_a_refusal_and_a_limit_cost_no_conversation(sandbox):
    sandbox.login("subscription")
    sandbox.wait_for_follow_ups()
    sandbox.write_policy({"minTier": "huge"})
    editor = CodexClient(sandbox, RELAY)
    thread = editor.start(model="switchboard")
    assert editor.ask(thread, "Do it @tier:routine", **ALIAS)["status"] == "completed"
    default = pairs(sandbox)[0][0]
    assert (
        default != LUNA and f"runs on your default, {default}" in notices(editor)[0] and "minTier" in notices(editor)[0]
    )

    sandbox.write_policy({})
    thread = editor.start()
    assert editor.ask(thread, "Do it @tier:routine @status:404:model_not_found")["status"] == "failed"
    assert notices(editor)[-1].startswith(f"[Router] The provider refused {LUNA}. Send your message again")
    assert editor.ask(thread, "Do it @tier:routine")["status"] == "completed" and pairs(sandbox)[-1][0] != LUNA
    assert editor.ask(thread, "More @limit")["status"] == "failed"
    assert "limit: used up" in notices(editor)[-1]
    editor.close()
    assert_nothing_of_ours_is_left(sandbox)


def test_codexs_own_terminal_ui_is_routed_over_a_socket(sandbox):
    sandbox.wait_for_follow_ups()
    socket = sandbox.tmp / "relay.sock"
    relay = sandbox.popen("codex", "app-server", "--listen", f"unix://{socket}")
    wait_until(socket.exists)
    assert socket.stat().st_mode & 0o077 == 0
    terminal = sandbox.open_terminal(["codex", "--remote", f"unix://{socket}"])
    terminal.submit("Fix the typo @tier:routine @say one")
    terminal.wait_for(re.compile(rf"\[Router\] {LUNA} / medium.*\bone\b.*Worked for", re.DOTALL))
    terminal.submit("Now the race @tier:complex @effort:max @say two")
    terminal.wait_for(re.compile(rf"\[Router\] {SOL} / max.*\btwo\b", re.DOTALL))
    assert pairs(sandbox) == [(LUNA, "medium"), (SOL, "max")]
    relay.terminate()
    relay.communicate(timeout=30)
    assert_nothing_of_ours_is_left(sandbox)
