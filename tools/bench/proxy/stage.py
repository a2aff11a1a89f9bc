"""Starts the provider, the peers and Switchboard sessions in one sandbox, and talks to them."""

import http.client
import json
import re
import ssl
import subprocess
import sys
import time
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

import psutil

from tools.bench.proxy import peers
from tools.bench.proxy.conversations import Claude
from tools.harness import REPOSITORY, Sandbox
from tools.harness.environment import CLI_BIN

SLOW_CLASSIFIER_SECONDS = 2
_STAMP = re.compile(rb"<(\d+)>")
_MODEL = re.compile(rb'"model": ?"([^"]*)"')
# Stands in for a CLI: it hands over what the launcher gave it, and lives until its input ends.
_STUB = """case "$1" in --version|debug) exec {real} "$@";; esac
echo "$SWITCHBOARD_TOKEN $ANTHROPIC_BASE_URL $*"
exec cat"""


class Timing(NamedTuple):
    first_byte: float  # ms
    whole: float  # ms
    event_delays: list[float]  # ms from the provider's write to our read
    model: str  # as the provider received it


class Client:
    """One keep-alive connection to a provider or a proxy."""

    def __init__(self, name, url, alias, headers=None, authority=None):
        self.name, self.url, self.alias = name, url, alias
        self._headers = headers or {}
        address = urlsplit(url)
        self._prefix = address.path
        if address.scheme == "https":
            context = ssl.create_default_context(cafile=authority)
            self.connection = http.client.HTTPSConnection(address.netloc, timeout=60, context=context)
        else:
            self.connection = http.client.HTTPConnection(address.netloc, timeout=60)

    def send(self, call) -> Timing:
        began = time.perf_counter()
        self.connection.request("POST", self._prefix + call.path, call.body, call.headers | self._headers)
        with self.connection.getresponse() as response:
            if response.status != 200:
                raise SystemExit(f"{self.name} answered {response.status}: {response.read(500)!r}")
            reads = [(data, time.monotonic_ns()) for data in self._reads(response)]
        whole = (time.perf_counter() - began) * 1e3
        delays, pending = [], b""
        for data, at in reads:
            events, _, pending = (pending + data).rpartition(b"\n\n")
            delays += [(at - int(stamp)) / 1e6 for stamp in _STAMP.findall(events)]
        reply = b"".join(data for data, _ in reads)
        if b"message_stop" not in reply and b"response.completed" not in reply:
            raise SystemExit(f"{self.name} cut the reply short.")
        return Timing((self._first_byte - began) * 1e3, whole, delays, _MODEL.search(reply)[1].decode())

    def _reads(self, response):
        data = response.read1()
        self._first_byte = time.perf_counter()
        while data:
            yield data
            data = response.read1()


class Session(Client):
    """`switchboard TOOL`, with the real launcher, supervisor and proxy behind a stub CLI."""

    def __init__(self, process, tool):
        handed_over = process.stdout.readline()
        if not handed_over:
            raise SystemExit(f"switchboard {tool} did not start: {process.stderr.read()}")
        self.process, self.handed_over, self.token = process, handed_over, handed_over.split()[0]
        url = re.search(rf"http://127\.0\.0\.1:\d+/{tool}", handed_over)[0]
        super().__init__("Switchboard", url, "switchboard", {"x-switchboard-token": self.token})

    def memory(self, field="VmRSS"):
        """MB, summed over every process but the stub. `VmHWM` gives the peak."""
        children = psutil.Process(self.process.pid).children(recursive=True)
        statuses = [Path(f"/proc/{child.pid}/status").read_text() for child in children]
        return sum(int(re.search(rf"{field}:\s+(\d+)", status)[1]) for status in statuses) * 1024 / 1e6

    def close(self):
        self.connection.close()
        self.process.stdin.close()


class Stage:
    def __init__(self, sandbox: Sandbox, peer_folder: Path):
        self.sandbox = sandbox
        for tool in ("claude", "codex"):
            sandbox.stub(tool, _STUB.format(real=CLI_BIN / tool))
        remote = [sys.executable, "-m", "tools.bench.proxy.provider"]
        self.url, self.tls_url, self.authority = self._start([*remote, str(sandbox.root)])
        (self._jev,) = self._start([*remote, "--jev", "0"])
        (self._slow_jev,) = self._start([*remote, "--jev", str(SLOW_CLASSIFIER_SECONDS)])
        self._pythons = {name: peers.install(name, peer_folder) for name in peers.VERSIONS}
        self._peers = {}

    def direct(self, *, tls=False):
        return Client("direct", self.tls_url if tls else self.url, "direct", authority=self.authority)

    def peers(self, tool, *, tls=False):
        if tls not in self._peers:
            arguments = {name: [python, "-c", peers.SCRIPTS[name]] for name, python in self._pythons.items()}
            upstream = self.tls_url if tls else self.url
            self._peers[tls] = {name: self._start([*command, upstream]) for name, command in arguments.items()}
        served = {name: dict(zip(("claude", "codex"), urls, strict=False)) for name, urls in self._peers[tls].items()}
        return [Client(name, urls[tool], peers.ALIASES[name]) for name, urls in served.items() if tool in urls]

    def peer_memory(self):
        """MB for each peer, newly started and after one small request."""
        found = {}
        for name, python in self._pythons.items():
            urls = self._start([python, "-c", peers.SCRIPTS[name], self.tls_url])
            client = Client(name, urls[0], peers.ALIASES[name])
            client.send(Claude("Fix the test.").first(client.alias))
            found[name] = psutil.Process(self._started.pid).memory_info().rss / 1e6
        return found

    def session(self, tool, *, classifier="jev", tls=False):
        upstream = self.tls_url if tls else self.url
        env = {f"SWITCHBOARD_{tool.upper()}_UPSTREAM": upstream, "SSL_CERT_FILE": self.authority if tls else None}
        if classifier == "embedded":
            env |= {f"SWITCHBOARD_{name}": None for name in ("PROVIDER", "BASE_URL", "API_KEY")}
        else:
            env["SWITCHBOARD_BASE_URL"] = self._slow_jev if classifier == "slow" else self._jev
        return Session(self.sandbox.popen(tool, env=env, stdin=subprocess.PIPE), tool)

    def last_request(self):
        return self._control("GET", "/last")

    def stream(self, events, gap):
        """Set how many text events each reply has, and the seconds between them."""
        self._control("PUT", "/", json.dumps({"events": events, "gap": gap}))

    def _control(self, method, path, body=None):
        connection = self.direct().connection
        connection.request(method, path, body)
        answer = json.load(connection.getresponse())
        connection.close()
        return answer

    def _start(self, command):
        env = {"PYTHONPATH": str(REPOSITORY), "SSL_CERT_FILE": getattr(self, "authority", None)}
        process = self.sandbox.spawn(command, env=env, stdin=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self._started = process
        if not (addresses := process.stdout.readline().split()):
            raise SystemExit(f"{command[0]} did not start.")
        return addresses
