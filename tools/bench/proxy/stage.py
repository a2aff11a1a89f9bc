"""Starts the provider, the peer and Switchboard sessions in one sandbox, and talks to them."""

import http.client
import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.parse import urlsplit

import psutil

from tools.harness import REPOSITORY, Sandbox
from tools.harness.environment import CLI_BIN

PEER, PEER_VERSION = "jev-model-router", "0.1.1"
# Forwards with no classifier. It takes the provider's URL and prints its own.
_PEER_SCRIPT = """
import socketserver, sys
from jev_router_live import proxy

socketserver.StreamRequestHandler.disable_nagle_algorithm = True  # as released, it waits 40 ms for an ACK
print(f"http://127.0.0.1:{proxy.start_proxy(sys.argv[1], route=lambda **_: None).port}", flush=True)
sys.stdin.read()
"""
_MODEL = re.compile(rb'"model": ?"([^"]*)"')
# Stands in for the CLI: it hands over what the launcher gave it, and lives until its input ends.
_STUB = """[ -n "$SWITCHBOARD_TOKEN" ] || exec {real} "$@"
echo "$SWITCHBOARD_TOKEN $ANTHROPIC_BASE_URL"
exec cat"""


class Client:
    """One keep-alive connection to the provider or to a proxy."""

    def __init__(self, name, url, alias, headers=None):
        self.name, self.alias = name, alias
        self._headers = headers or {}
        self._prefix = urlsplit(url).path
        self._connection = http.client.HTTPConnection(urlsplit(url).netloc, timeout=60)

    def send(self, call) -> float:
        """Milliseconds to the first byte of the reply's body."""
        began = time.perf_counter()
        self._connection.request("POST", self._prefix + call.path, call.body, call.headers | self._headers)
        with self._connection.getresponse() as response:
            reply = response.read1()
            elapsed = (time.perf_counter() - began) * 1e3
            reply += response.read()
        if response.status != 200 or b"message_stop" not in reply:
            raise SystemExit(f"{self.name} answered {response.status}: {reply[:500]!r}")
        if self.name != "direct" and _MODEL.search(reply)[1].decode() == self.alias:
            raise SystemExit(f"{self.name} did not route the request, so it would be fast for the wrong reason.")
        return elapsed


class Session(Client):
    """`switchboard claude`, with the real launcher, supervisor and proxy behind a stub CLI."""

    def __init__(self, process):
        if not (handed_over := process.stdout.readline().split()):
            raise SystemExit(f"switchboard claude did not start: {process.stderr.read()}")
        self._process = process
        super().__init__("Switchboard", handed_over[1], "switchboard", {"x-switchboard-token": handed_over[0]})

    def memory(self):
        """MB of the supervisor and of the proxy."""
        return [child.memory_info().rss / 1e6 for child in psutil.Process(self._process.pid).children(recursive=True)]

    def close(self):
        self._connection.close()
        self._process.stdin.close()


class Stage:
    def __init__(self, sandbox: Sandbox, peer_folder: Path):
        self._sandbox, self._peer_folder = sandbox, peer_folder
        sandbox.stub("claude", _STUB.format(real=CLI_BIN / "claude"))
        provider = [sys.executable, "-m", "tools.bench.proxy.provider", str(sandbox.root)]
        self._url, self._tls_url, self._authority = self._start(provider)

    def direct(self):
        return Client("direct", self._url, "direct")

    def peer(self):
        """It is installed from PyPI into an environment of its own, unless the folder has it."""
        folder = self._peer_folder / PEER
        python = folder / "bin" / "python"
        if not list(folder.glob(f"lib/*/site-packages/*-{PEER_VERSION}.dist-info")):
            subprocess.run([sys.executable, "-m", "venv", folder], check=True)
            subprocess.run([python, "-m", "pip", "install", "-q", f"{PEER}=={PEER_VERSION}"], check=True)
        (url,) = self._start([python, "-c", _PEER_SCRIPT, self._url])
        return Client(PEER, url, "jev-router")

    def session(self, *, tls=False):
        env = {"SWITCHBOARD_CLAUDE_UPSTREAM": self._tls_url if tls else self._url, "SSL_CERT_FILE": self._authority}
        return Session(self._sandbox.popen("claude", env=env, stdin=subprocess.PIPE))

    def _start(self, command):
        env = {"PYTHONPATH": str(REPOSITORY)}
        process = self._sandbox.spawn(command, env=env, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        if not (addresses := process.stdout.readline().split()):
            raise SystemExit(f"{command[0]} did not start.")
        return addresses
