import subprocess
import sys

import psutil
import pytest

from tools.harness import Sandbox

DETACH = """
import subprocess as s
print(s.Popen(["sleep", "60"], start_new_session=True, stdout=s.DEVNULL, stderr=s.DEVNULL).pid)
"""


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_the_callers_variables_stay_outside(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "personal")
    with Sandbox(login="subscription", jev=False) as sandbox:
        shown = sandbox.execute(["env"], env={"EXTRA": "1", "TMPDIR": None}).stdout
    names = {line.partition("=")[0] for line in shown.splitlines()}
    assert {"EXTRA", "CLAUDE_CODE_OAUTH_TOKEN"} <= names
    assert not {"ANTHROPIC_AUTH_TOKEN", "ANTHROPIC_API_KEY", "SWITCHBOARD_PROVIDER", "TMPDIR"} & names


def test_the_proxy_refuses_what_is_sent_through_it(sandbox, jev):
    fetch = f"import urllib.request; urllib.request.urlopen({jev.url!r})"
    result = sandbox.execute([sys.executable, "-c", fetch], env={"NO_PROXY": None, "no_proxy": None})
    assert "403" in result.stderr
    assert (len(sandbox.outside.requests), jev.requests) == (1, [])


def test_closing_ends_its_own_processes_and_no_others(sandbox):
    bystander = sandbox.spawn(["sleep", "60"])
    with Sandbox() as other:
        child = other.spawn(["sleep", "60"])
        detached = int(other.execute([sys.executable, "-c", DETACH]).stdout)
    assert is_gone(child.pid) and is_gone(detached)
    assert bystander.poll() is None
    assert not other.root.exists()


def test_a_timeout_shows_the_output_so_far(sandbox):
    sandbox.stub("switchboard", 'echo "stuck in $1"; exec sleep 60')
    with pytest.raises(subprocess.TimeoutExpired) as error:
        sandbox.run("doctor", timeout=0.5)
    assert "stuck in doctor" in error.value.__notes__[0]


@pytest.mark.real_cli
def test_a_terminal_takes_keys_and_shows_its_screen_on_failure(sandbox):
    sandbox.stub("greet", 'read -r name; echo "Hello, $name in $HOME"; exit 3')
    terminal = sandbox.open_terminal(["greet"])
    terminal.type("you;")
    terminal.keys("Enter")
    terminal.wait_for(f"Hello, you; in {sandbox.home}")
    assert terminal.wait_for_exit() == 3
    with pytest.raises(AssertionError, match="Hello, you"):
        terminal.wait_for("Goodbye", timeout=0)
