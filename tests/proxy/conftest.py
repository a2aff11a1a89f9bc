import asyncio
import json
import threading
from types import SimpleNamespace

import psutil
import pytest
from click.testing import CliRunner

from switchboard.cli.main import run
from switchboard.launch.spawning import listen
from switchboard.launch.standalone import Standalone
from switchboard.proxy.server import serving
from tests.proxy.client import Client

# Stands in for the CLI: it says what it was started with, and exits with the status that it is sent.
STUB = """#!/usr/bin/env -S python -IS
import json, os, sys
print(json.dumps({"pid": os.getpid(), "args": sys.argv[1:], "env": dict(os.environ)}), flush=True)
sys.exit(int(sys.stdin.readline() or 0))
"""


class InProcess:
    """The real addon in the real engine, on a thread of this process."""

    def __init__(self, sandbox):
        self._sandbox = sandbox
        self._thread = None

    def start(self, tool="claude", **variables):
        env = {name: value for name, value in {**self._sandbox.env, **variables}.items() if value is not None}
        self.proxy, listener, ready = Standalone(env, self._sandbox.tmp), listen(), threading.Event()

        async def serve():
            self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
            async with serving(listener, [self.proxy.addon], self.proxy.log):
                ready.set()
                await self._stop.wait()

        self._thread = threading.Thread(target=asyncio.run, args=[serve()])
        self._thread.start()
        assert ready.wait(30)
        return Client(f"http://127.0.0.1:{listener.getsockname()[1]}/{tool}", self.proxy.token)

    def stop(self):
        """Everything is on disk once this returns."""
        if self._thread:
            self._loop.call_soon_threadsafe(self._stop.set)
            self._thread.join()
            self._thread = None


@pytest.fixture
def proxy(sandbox):
    running = InProcess(sandbox)
    yield running
    running.stop()


@pytest.fixture
def provider(sandbox, tool):
    return sandbox.anthropic if tool == "claude" else sandbox.openai


@pytest.fixture
def launch(sandbox):
    """Starts `switchboard claude` on the stub. The result's `ready()` waits for the stub to run."""
    sandbox.stub("claude", STUB)

    def start(*args, **options):
        process = sandbox.popen("claude", *args, stdin=-1, **options)
        session = SimpleNamespace(process=process)

        def ready():
            line = process.stdout.readline()
            assert line, process.stderr.read()
            vars(session).update(json.loads(line))
            session.client = Client(session.env.get("ANTHROPIC_BASE_URL", ""), session.env.get("SWITCHBOARD_TOKEN"))
            return session

        session.ready = ready
        session.helpers = lambda: psutil.Process(process.pid).children(recursive=True)
        return session

    return start


@pytest.fixture
def command(sandbox, monkeypatch):
    """Runs `switchboard ARGS` in this process, with the sandbox's environment."""

    def run_command(*args, stdin=""):
        with monkeypatch.context() as patch, CliRunner().isolation(stdin) as (out, err, _):
            patch.setattr("os.environ", dict(sandbox.env))
            with pytest.raises(SystemExit) as ended:
                run(list(args))
            return SimpleNamespace(code=ended.value.code, out=out.getvalue().decode(), err=err.getvalue().decode())

    return run_command
