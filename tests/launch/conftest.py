import json
from types import SimpleNamespace

import psutil
import pytest

from tests.proxy.client import Client
from tests.proxy.conftest import proxy  # noqa: F401

# Stands in for the CLI: it says what it was started with, and exits with the status that it is sent.
STUB = """#!/usr/bin/env -S python -IS
import json, os, sys
print(json.dumps({"pid": os.getpid(), "args": sys.argv[1:], "env": dict(os.environ)}), flush=True)
sys.exit(int(sys.stdin.readline() or 0))
"""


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
