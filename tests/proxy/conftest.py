import asyncio
import threading

import pytest

from switchboard.launch.spawning import listen
from switchboard.launch.standalone import Standalone
from switchboard.proxy.server import serving
from tests.proxy.client import Client


class InProcess:
    """The real addon in the real engine, on a thread of this process."""

    def __init__(self, sandbox):
        self._sandbox = sandbox
        self._thread = None

    def start(self, tool="claude", port=0, **variables):
        env = {name: value for name, value in {**self._sandbox.env, **variables}.items() if value is not None}
        self.proxy, listener, ready = Standalone(env, self._sandbox.tmp), listen(port), threading.Event()
        self.port = listener.getsockname()[1]

        async def serve():
            self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
            async with serving(listener, [self.proxy.addon], self.proxy.log):
                ready.set()
                await self._stop.wait()

        self._thread = threading.Thread(target=asyncio.run, args=[serve()])
        self._thread.start()
        assert ready.wait(30)
        return Client(f"http://127.0.0.1:{self.port}/{tool}", self.proxy.token)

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
