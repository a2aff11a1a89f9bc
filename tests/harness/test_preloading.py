"""A fork of the preloader is given what the command was given, and ends as the command would."""

import json
import signal
import subprocess

import pytest

from tests.harness.test_sandbox import is_gone
from tests.proxy.client import wait_until
from tools.harness import Sandbox

# Stands in for the `switchboard` script. Only a fork of the preloader has mitmproxy loaded.
REPORT = """#!/usr/bin/env python
import json, os, sys
given = [sys.argv[1:], os.getcwd(), dict(os.environ), sys.stdin.read(), sorted(os.listdir("/proc/self/fd"))]
print(json.dumps(["mitmproxy" in sys.modules, given]))
sys.exit("The end.")
"""
WAIT = """#!/usr/bin/env python
import os, time
print(os.getpid(), flush=True)
time.sleep(60)
"""


@pytest.fixture(autouse=True)
def _needs_the_preloader():
    if not Sandbox.preloading:
        pytest.skip("This run has no preloader.")


def test_a_fork_and_a_cold_process_see_and_give_the_same(sandbox):
    sandbox.stub("switchboard", REPORT)
    options = {"stdin": "Grüße", "env": {"EXTRA": "1"}, "cwd": sandbox.home}
    forked, cold = sandbox.run("a b", "", **options), sandbox.execute(["switchboard", "a b", ""], **options)
    was_preloaded, given = json.loads(forked.stdout)
    assert was_preloaded and json.loads(cold.stdout) == [False, given]
    assert (forked.returncode, forked.stderr) == (cold.returncode, cold.stderr) == (1, "The end.\n")


@pytest.mark.parametrize("env", [{"LANG": "C"}, {"TZ": "Asia/Tokyo"}, {"PYTHONIOENCODING": "ascii"}])
def test_a_variable_that_python_reads_as_it_starts_means_a_cold_start(sandbox, env):
    sandbox.stub("switchboard", REPORT)
    assert json.loads(sandbox.run(env=env).stdout)[0] is False


def test_a_fork_has_the_commands_umask(sandbox):
    sandbox.stub("switchboard", "#!/usr/bin/env python\nimport os; print(os.umask(0))")
    assert sandbox.popen(env={"SANDBOX_COMMAND": "1"}, umask=0o7).communicate()[0] == "7\n"


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGKILL])
def test_a_signal_ends_the_fork_too(sandbox, number):
    sandbox.stub("switchboard", WAIT)
    process = sandbox.popen(env={"SANDBOX_COMMAND": "1"}, stderr=subprocess.DEVNULL)
    fork = int(process.stdout.readline())
    process.send_signal(number)
    assert fork != process.pid and process.wait() == -number
    wait_until(lambda: is_gone(fork))
