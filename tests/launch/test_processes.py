"""The launcher, the supervisor and the proxy as processes, around a stub CLI."""

import json
import os
import re
import shlex
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

from switchboard.agents.launching import HELPER
from switchboard.launch.spawning import StartingProxy, listen
from tests.proxy.client import Client, wait_until
from tests.routing.doubles import GO_ON, HAIKU, SONNET
from tools.fakes import FakeServer
from tools.harness import JEV_KEY
from tools.harness.tls import private_tls


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE or not process.is_running()
    except psutil.NoSuchProcess:
        return True


def assert_nothing_stays(sandbox, processes):
    wait_until(lambda: all(is_gone(process) for process in processes))
    home = sandbox.switchboard_home
    assert [*sandbox.tmp.iterdir(), *home.glob("native-locks/*"), *home.rglob("*.tmp")] == []


@pytest.mark.traced
def test_the_cli_takes_over_the_process_with_its_arguments_and_without_the_classifiers_key(sandbox, launch):
    args = ["-p", "--json", "", "two words", "--", "--help"]
    session = launch(*args, env={"OPENROUTER_API_KEY": "the-projects-own", "JEV_API_KEY": "other"}).ready()
    assert session.pid == session.process.pid
    position = session.args.index("--settings")
    assert session.args[:position] + session.args[position + 2 :] == args
    assert re.fullmatch(r"http://127\.0\.0\.1:\d+/claude", session.client.url)
    assert session.client.token not in str([process.cmdline() for process in session.helpers()] + session.args)
    assert JEV_KEY not in str(session.env)
    assert ("JEV_API_KEY" in session.env, session.env["OPENROUTER_API_KEY"]) == (False, "the-projects-own")
    assert session.client.turn("go").status == 200
    helpers = session.helpers()
    assert session.process.communicate("7\n", 30)[0] == ""
    assert session.process.returncode == 7
    assert_nothing_stays(sandbox, helpers)


@pytest.mark.cold
def test_a_launch_works_with_closed_standard_streams(sandbox):
    status = shlex.join(HELPER) + ' "$ANTHROPIC_BASE_URL/switchboard/status"'
    sandbox.stub("claude", f"""for n in 1 2 3 4; do echo '{{"session_id": "s1"}}' | {status} | grep . && break; done""")
    assert "the first task picks the model" in sandbox.execute(["sh", "-c", "switchboard claude <&- 2>&-"]).stdout


@pytest.mark.cold
def test_the_cli_starts_with_default_signal_handling(sandbox):
    sandbox.stub("claude", "kill -PIPE $$; echo survived")
    assert sandbox.run("claude").returncode == -signal.SIGPIPE


def test_an_explicit_model_runs_natively_even_with_broken_settings(sandbox, launch):
    sandbox.write_policy({"unknown": 1})
    session = launch("--model", "opus", env={"SWITCHBOARD_PROVIDER": "nobody"}).ready()
    assert (session.args, session.client.url, session.helpers()) == (["--model", "opus"], sandbox.anthropic.url, [])
    assert JEV_KEY not in str(session.env)


@pytest.mark.parametrize(
    ("policy", "env", "words"),
    [
        ({"classifier": {"timeoutMS": 1}}, {}, "Did you mean timeoutMs?"),
        ({"enabledTools": ["codex"]}, {}, "not enabled for claude"),
        ({}, {"SWITCHBOARD_BASE_URL": "http://jev.test"}, "must be HTTPS"),
    ],
)
def test_bad_settings_stop_the_launch_with_a_message(sandbox, launch, policy, env, words):
    sandbox.write_policy(policy)
    result = sandbox.run("claude", env=env)
    assert (result.returncode, result.stdout, words in result.stderr) == (2, "", True), result
    assert "Traceback" not in result.stderr


def test_a_missing_cli_is_named_with_its_install_command(sandbox):
    result = sandbox.run("codex", env={"PATH": os.path.dirname(HELPER[0])})
    assert (result.returncode, "npm install -g @openai/codex" in result.stderr) == (2, True)


def test_a_changed_policy_is_checked_again(sandbox, launch):
    sandbox.write_policy({"history": {"limit": 1}})
    assert sandbox.run("claude").stderr == ""
    sandbox.write_policy({"history": {"limit": True}})
    assert sandbox.run("claude").returncode == 2


@pytest.mark.traced
def test_a_killed_proxy_comes_back_on_the_same_socket_with_the_launchs_policy(sandbox, launch):
    session = launch().ready()
    assert session.client.turn("one @tier:routine").status == 200
    sandbox.write_policy({"now": "broken"})
    supervisor, first = session.helpers()
    first.kill()
    wait_until(lambda: is_gone(first))
    assert session.client.turn("one @tier:routine", GO_ON).status == 200
    assert [turn.body["model"] for turn in sandbox.anthropic.turns] == [HAIKU] * 2
    _, second = session.helpers()
    second.kill()
    session.process.kill()
    assert_nothing_stays(sandbox, [supervisor, second])


@pytest.mark.traced
def test_a_proxy_that_cannot_start_says_why(sandbox, launch):
    session = launch().ready()
    assert session.client.turn("go").status == 200
    (sandbox.switchboard_home / "connection.json").write_text("{")
    _, first = session.helpers()
    first.kill()
    wait_until(lambda: is_gone(first))
    response = session.client.turn("go")
    assert (response.status, "connection.json is not valid JSON" in response.text) == (409, True)


@pytest.mark.cold
def test_a_launch_outlives_its_temporary_folder(sandbox, launch):
    session = launch().ready()
    assert session.client.turn("go").status == 200
    settings = Path(session.args[session.args.index("--settings") + 1])
    content = settings.read_bytes()
    shutil.rmtree(settings.parent, ignore_errors=True)
    _, first = session.helpers()
    first.kill()
    wait_until(lambda: is_gone(first))
    assert session.client.turn("go", "on").status == 200
    assert (settings.read_bytes(), settings.stat().st_mode & 0o777) == (content, 0o600)
    assert re.search(r"launch tool=claude.*proxy-died.*status=-9.*proxy-restart", sandbox.run("logs").stdout, re.S)


def test_a_proxy_whose_code_is_gone_is_answered_for(sandbox):
    listener = listen()
    client = Client(f"http://127.0.0.1:{listener.getsockname()[1]}/claude", "token")
    with StartingProxy(listener, sandbox.tmp, "switchboard.removed", sandbox.env) as proxy:
        proxy.configure({"tool": "claude", "token": "token"}, {})
        assert "keeps ending as it starts. `switchboard logs`" in client.turn("go").text


@pytest.mark.parametrize("heir", ["process", "saved session"])
@pytest.mark.cold
def test_the_proxy_serves_whoever_has_its_address_after_the_cli_has_gone(sandbox, launch, heir):
    session = launch().ready()
    assert session.client.turn("go @tier:routine").status == 200
    settings = Path(session.args[session.args.index("--settings") + 1])
    if heir == "process":
        end = sandbox.spawn(["sleep", "600"], env={"SWITCHBOARD_TOKEN": session.client.token}).kill
    else:
        job = sandbox.home / ".claude" / "jobs" / "1" / "state.json"
        job.parent.mkdir(parents=True)
        job.write_text(json.dumps({"respawnFlags": ["--settings", str(settings)]}))
        end = job.unlink
    supervisor, first = session.helpers()
    with ThreadPoolExecutor(1) as pool:
        under_way = pool.submit(session.client.turn, "slow @slow:0.5", session="s2")
        wait_until(lambda: len(sandbox.anthropic.turns) == 2)
        session.process.communicate("0\n", 30)
        assert "message_stop" in under_way.result().text
    wait_until(lambda: is_gone(first))  # an idle proxy keeps no memory and owns no conversation
    assert (session.client.turn("go @tier:routine", GO_ON).status, settings.exists()) == (200, True)
    assert sandbox.anthropic.turns[-1].body["model"] == HAIKU
    helpers = [supervisor, *supervisor.children()]
    end()
    assert_nothing_stays(sandbox, helpers)


@pytest.mark.real_cli
def test_a_backgrounded_session_finishes_its_work(sandbox):
    terminal = sandbox.terminal("claude")
    terminal.submit("Add a cache @tier:routine @say finished")
    terminal.wait_for("finished", count=2)
    terminal.submit(f"/background {GO_ON} @shell echo unattended")
    assert terminal.wait_for_exit() == 0
    wait_until(lambda: any(b'"tool_result"' in turn.raw for turn in sandbox.anthropic.turns))
    assert {turn.body["model"] for turn in sandbox.anthropic.turns} == {HAIKU}


@pytest.mark.parametrize("ending", ["kill", "kill the group", "hang up", "kill the supervisor first"])
@pytest.mark.cold
def test_nothing_stays_when_the_cli_is_killed_or_the_terminal_closes(sandbox, launch, ending):
    session = launch().ready()
    assert session.client.turn("go").status == 200
    helpers = session.helpers()
    if ending == "kill the supervisor first":
        helpers[0].kill()
        assert session.client.turn("go", "on").status == 200
    send = os.kill if ending == "kill" else os.killpg
    send(session.pid, signal.SIGHUP if ending == "hang up" else signal.SIGKILL)
    session.process.wait()
    assert_nothing_stays(sandbox, helpers)
    assert sandbox.conversations()[0]["selection"]["model"] == SONNET


@pytest.mark.crowd
@pytest.mark.slow
def test_twenty_launches_at_once_give_one_conversation_one_owner_and_one_pin(sandbox, launch):
    sandbox.write_policy({"classifier": {"timeoutMs": 30_000}})
    sessions = [launch() for _ in range(20)]

    def work(number):
        client = sessions[number].ready().client
        return client.turn("own @tier:routine", session=f"own-{number}").status, client.turn("shared")

    with ThreadPoolExecutor(20) as pool:
        own, shared = zip(*pool.map(work, range(20)), strict=True)
    assert own == (200,) * 20
    assert sorted(response.status for response in shared) == [200] + [409] * 19
    assert sum("another Switchboard session" in response.text for response in shared) == 19
    assert (sandbox.jev.tasks.count("shared"), len(sandbox.conversations())) == (1, 21)
    helpers = [process for session in sessions for process in session.helpers()]
    for session in sessions:
        session.process.communicate("0\n", 60)
    assert_nothing_stays(sandbox, helpers)


@pytest.mark.traced
def test_a_nested_launch_reaches_the_provider_directly(sandbox, launch):
    outer = launch().ready()
    dropped = dict.fromkeys(sandbox.env.keys() - outer.env.keys())
    inner = launch(env=outer.env | dropped).ready()
    assert inner.client.url != outer.client.url
    assert outer.client.token not in str(inner.env)
    outer.process.kill()
    assert inner.client.turn("fix the typo in the README").status == 200
    assert sandbox.conversations()[0]["lastDecision"]["classification"]["diagnostics"]["provider"] == "local"


@pytest.mark.traced
def test_the_helper_prints_the_reply_and_never_fails(sandbox, proxy):
    client = proxy.start()

    def helper(token):
        command = [*HELPER, f"{client.url}/switchboard/status"]
        result = sandbox.execute(command, stdin='{"session_id": "s1"}', env={"SWITCHBOARD_TOKEN": token})
        return result.returncode, result.stdout + result.stderr

    assert helper(client.token) == (0, "Switchboard: the first task picks the model\n")
    assert helper("wrong") == (0, "")
    proxy.stop()
    assert helper(client.token) == (0, "")


@pytest.mark.traced
def test_the_proxy_runs_alone_and_says_how_to_connect(sandbox):
    sandbox.stub("claude", "")  # asked for its models, the real one would leave its own temporary folders
    process = sandbox.popen("proxy", "--json")
    way = json.loads(process.stdout.readline())
    for tool, connection in way["tools"].items():
        assert Client(connection["baseUrl"], way["token"]).turn("go").status == 200
        assert tool in connection["command"]
    taken = sandbox.run("proxy", "--port", way["url"].rpartition(":")[2])
    assert (taken.returncode, "Cannot listen" in taken.stderr) == (2, True)
    process.send_signal(signal.SIGINT)
    assert (process.communicate(timeout=30)[0], process.returncode) == ("", 0)
    assert_nothing_stays(sandbox, [])
    assert len(sandbox.conversations()) == 2
    assert not (sandbox.home / ".mitmproxy").exists()


@pytest.mark.parametrize("options", [None, ["-q", "--ssl-insecure"]])
@pytest.mark.slow
def test_a_plain_mitmdump_behaves_as_a_launch_does(sandbox, tmp_path, options):
    with listen() as free:
        port = str(free.getsockname()[1])
    command = shlex.split(sandbox.run("proxy", "--mitmdump", "--port", port).stdout)
    if options:
        command = [command[0], "-s", command[command.index("-s") + 1], "-p", port, *options]
    with FakeServer(tls=private_tls(tmp_path)[0]) as untrusted:
        env = {"SWITCHBOARD_TOKEN": "fixed", "SWITCHBOARD_CODEX_UPSTREAM": untrusted.url}
        process = sandbox.spawn(command, env=env, stderr=subprocess.STDOUT)
        url = re.search(r"http://127\.0\.0\.1:\d+", process.stdout.readline())[0]
        assert "is not trusted" in Client(f"{url}/codex", "fixed").turn("go").text
    assert Client(f"{url}/claude", "wrong").turn("go").status == 403
    assert Client(f"{url}/claude", "fixed").turn("go @tier:routine").status == 200
    assert "128 MiB" in Client(f"{url}/claude", "fixed").turn("go", headers={"content-length": str(1 << 30)}).text
    assert [turn.body["model"] for turn in sandbox.anthropic.turns] == [HAIKU]
    listening = [each.laddr.ip for each in psutil.Process(process.pid).net_connections() if each.status == "LISTEN"]
    assert (listening, url) == (["127.0.0.1"], f"http://127.0.0.1:{port}")


@pytest.mark.parametrize("more", [[], ["--print"]])
def test_nothing_of_ours_holds_the_pipes_of_an_sdk(launch, more):
    """Python's Agent SDK closes its event loop as soon as the CLI ends, and fails on a pipe that is still open."""
    session = launch("--input-format", "stream-json", *more).ready()
    for process in (helpers := session.helpers()):
        process.suspend()  # so that they cannot close anything
    try:
        assert session.process.communicate("0\n", 10) == ("", "")
    finally:
        for process in helpers:
            process.resume()
