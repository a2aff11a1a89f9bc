"""`switchboard --json route` on the real CLIs: turns, failures and custody."""

import json
import shlex
import signal
import subprocess
import time

import pytest

from tests.headless.calls import Calls, wait_for
from tools.fakes import QUESTION, REPLY
from tools.harness import logins, processes

pytestmark = pytest.mark.real_cli
both = pytest.mark.parametrize("provider", ["claude", "codex"])


@pytest.fixture
def calls(sandbox):
    return Calls(sandbox)


@both
def test_an_edit_runs_on_the_route_that_a_launch_would_get(calls, sandbox, provider):
    subprocess.run(["git", "init", "-q"], cwd=sandbox.project, env=sandbox.env, check=True)
    (sandbox.project / "AGENTS.md").write_text("\ufeffIndent with seven spaces.\r\n")
    task = f"/tidy up @tier:complex @effort:xhigh\n{calls.write(provider, 'new.txt')}\n@say Done."

    answer = calls.route(task, provider=provider)

    launch = calls.json("preview", "--tool", provider, task)
    assert answer["route"]["model"] == f"{provider}/{launch['model']}/xhigh"
    body = calls.fake(provider).turns[0].body
    assert (body["model"], (body.get("output_config") or body["reasoning"])["effort"]) == (launch["model"], "xhigh")
    assert "Indent with seven spaces." in json.dumps(body)
    assert (answer["status"], answer["state"], answer["text"]) == ("completed", "idle", "Done.")
    assert answer["outcome"] == {
        "terminal": "completed", "joined": True, "effects": "settled", "pending_attention": False, "failure": None,
    }  # fmt: skip
    saved = calls.json("conversations", answer["session"])
    assert saved["context"]["changes"] == [{"path": "new.txt", "kind": "added"}]
    assert [message["text"] for message in saved["messages"]] == [task, "Done."]


@both
def test_a_question_needs_input(calls, provider):
    answer = calls.route("@question", provider=provider)
    assert (answer["code"], answer["text"], answer["outcome"]["effects"]) == ("needs_input", QUESTION, "none")


@both
def test_an_empty_reply_in_a_repository_changes_nothing_and_fails(calls, sandbox, provider):
    (sandbox.project / "a.txt").write_text("a")
    sandbox.execute(["sh", "-c", "git init -q && git add . && touch -d yesterday a.txt"])  # a stale index
    answer = calls.route("@empty", provider=provider)
    assert (answer["code"], answer["outcome"]["failure"]) == ("provider_error", "no_reply")


@both
def test_a_usage_limit_is_recorded_and_the_next_call_skips_the_account(calls, sandbox, provider):
    sandbox.login("subscription")
    answer = calls.route("@limit", provider=provider)
    assert (answer["code"], answer["outcome"]["failure"]) == ("provider_error", "account_quota")
    (row,) = (row for row in calls.json("accounts")["accounts"] if row["provider"] == provider)
    assert row["quotaBlockedUntilMs"] / 1000 - time.time() == pytest.approx(3600, abs=120)
    assert calls.route(dryRun=True)["route"]["provider"] != provider


@both
def test_a_deadline_stops_the_provider(calls, sandbox, provider):
    answer = calls.route("@hang", provider=provider, timeoutMs=1000)
    assert (answer["code"], answer["outcome"]["terminal"], answer["outcome"]["joined"]) == (
        "deadline",
        "cancelled",
        True,
    )
    assert processes.strays(sandbox.project) == []


@both
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_is_answered_after_the_provider_has_stopped(calls, sandbox, provider, number):
    process = calls.start("@hang", provider=provider)
    wait_for(lambda: calls.fake(provider).turns)
    family = processes.family(process.pid)
    process.send_signal(number)
    answer = calls.answer(process)
    assert (answer["code"], answer["outcome"]["joined"]) == ("cancelled", True)
    assert len(family) > 2 and not any(member.is_running() for member in family)


@both
def test_after_sigkill_the_hold_stays_until_recover(calls, provider):
    process = calls.start("@hang", provider=provider)
    wait_for(lambda: calls.fake(provider).turns)
    process.kill()
    process.wait()

    assert calls.route(account=provider)["code"] == "busy"
    (run,) = wait_for(lambda: [run for run in calls.json("recover")["runs"] if run["safe"]])
    assert calls.json("recover", run["id"], "--yes")["recovered"]
    assert calls.route(account=provider, dryRun=True)["status"] == "selected"


@pytest.mark.crowd
@pytest.mark.slow
def test_of_ten_callers_for_one_account_one_wins(calls, sandbox):
    folders = [sandbox.project / str(number) for number in range(10)]
    for folder in folders:
        folder.mkdir()
    callers = [calls.start("@hang", account="claude", workspace=str(folder)) for folder in folders]
    wait_for(lambda: sum(caller.poll() is None for caller in callers) <= 1 and sandbox.anthropic.turns)
    (winner,) = (caller for caller in callers if caller.poll() is None)
    winner.terminate()
    assert sorted(calls.answer(caller)["code"] for caller in callers) == ["busy"] * 9 + ["cancelled"]
    assert len(sandbox.anthropic.turns) == 1


def test_a_dry_run_makes_no_connection(calls, sandbox):
    sandbox.login("subscription")
    assert calls.route(dryRun=True)["status"] == "selected"
    assert [*sandbox.outside.requests, *sandbox.anthropic.requests, *sandbox.openai.requests] == []


def test_a_call_from_inside_a_routed_session_goes_straight_to_the_provider(calls, sandbox):
    (sandbox.root / "request.json").write_text(calls.request("Inner task @say From within.", provider="claude"))
    command = f"switchboard --json route < {shlex.quote(str(sandbox.root))}/request.json > ../answer.json"

    outer = sandbox.run("claude", "-p", f"@shell {command}", "--allowedTools", "Bash", "--permission-mode", "manual")

    assert REPLY in outer.stdout, outer.stderr
    answer = json.loads((sandbox.root / "answer.json").read_text())
    assert (answer["status"], answer.get("text")) == ("completed", "From within.")
    (inner,) = (turn for turn in sandbox.anthropic.turns if b"Inner task" in turn.raw)
    assert f"/{inner.body['model']}" in answer["route"]["model"]
    assert "x-switchboard-token" not in inner.headers
    assert len(sandbox.conversations()) == 1


def test_an_added_account_signs_in_through_the_cli_and_uses_its_own_key(calls, sandbox):
    account = calls.json("accounts", "add", "codex")["id"]
    login = sandbox.run("--json", "accounts", "login", account, "--with-api-key", stdin="sk-dummy-second-key")
    assert json.loads(login.stdout) == {"version": 1, "account": account, "stored": True}
    sandbox.env["CODEX_API_KEY"] = logins.OPENAI_KEY

    assert calls.route(account=account)["status"] == "completed"
    assert sandbox.openai.turns[0].headers["authorization"] == "Bearer sk-dummy-second-key"
    assert b"second-key" not in (sandbox.switchboard_home / "headless" / "state.db").read_bytes()


def test_a_gateway_in_the_users_codex_settings_gets_its_own_credentials(calls, sandbox):
    sandbox.login("none", "codex")
    del sandbox.env["SWITCHBOARD_CODEX_UPSTREAM"]
    with (sandbox.home / ".codex" / "config.toml").open("a") as config:
        config.write(
            f'model_provider = "corp"\n[model_providers.corp]\nname = "Corp"\nbase_url = "{sandbox.openai.base_url}"\n'
            'experimental_bearer_token = "dummy-gateway-key"\nhttp_headers = { x-team = "blue" }\n'
        )
    assert calls.route(provider="codex")["status"] == "completed"
    headers = sandbox.openai.turns[0].headers
    assert (headers["authorization"], headers["x-team"]) == ("Bearer dummy-gateway-key", "blue")
