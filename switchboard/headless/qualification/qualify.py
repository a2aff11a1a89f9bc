"""`switchboard native qualify`: a real CLI runs commands that try to leave its sandbox."""

import json
import os
import re
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from switchboard.agents import AGENTS, HEADLESS_TOOLS
from switchboard.agents.catalog import CATALOG
from switchboard.agents.installed import InstalledCli, find_cli
from switchboard.agents.sse import encode_event
from switchboard.core.headless.offer import Offer
from switchboard.core.headless.records import Account
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.headless import places
from switchboard.headless.choice import Choice
from switchboard.headless.context import Context
from switchboard.headless.qualification.probes import SCRIPT, SandboxTrial
from switchboard.headless.refusal import Refusal
from switchboard.headless.sandbox import environment, grants
from switchboard.headless.stop import Stop
from switchboard.headless.turn import TurnSpec, run_turn
from switchboard.store.sandbox import SandboxCheck, SandboxResult, SandboxStore
from switchboard.store.times import now_ms

TIMEOUT_MS = 120_000
_STARTS = SandboxCheck(name="starts", status="passed", claim="The CLI runs a command in the sandbox")
_SANDBOX_ERROR = re.compile(r'(?:bwrap|sandbox-exec): [^"\\]+')


def qualify(context: Context, providers: Sequence[str], url: str, stop: Stop) -> list[SandboxResult]:
    """Checks the named providers, or all that are installed. A failure replaces an earlier pass."""
    if not _is_web_address(url):
        raise Refusal("invalid_request", "--url is not an http or https address.", "Give one such as https://HOST/.")
    tools = dict.fromkeys(providers) or [
        tool for tool in HEADLESS_TOOLS if find_cli(tool, context.cli_env, context.cache)
    ]
    clis = [grants.installed(context, tool) for tool in tools or HEADLESS_TOOLS]
    store = SandboxStore(context.home)
    store.load()  # a damaged file is reported before the work, not after it
    stop.after(TIMEOUT_MS)
    with ThreadPoolExecutor() as pool:
        results = list(pool.map(lambda cli: _qualify(context, cli, url, stop), clis))
    if stop.cause == "cancelled":
        stop.check()
    for result in results:
        store.record(result)
    return results


def _qualify(context: Context, cli: InstalledCli, url: str, stop: Stop) -> SandboxResult:
    build, checks = f"{HEADLESS_TOOLS[cli.tool]} {cli.version}", {_STARTS.name: _STARTS}
    try:
        build = grants.build_of(context, cli)
        for host_read in (False, True):
            for check in _attempt(context, cli, host_read, url, stop):
                earlier = checks.setdefault(check.name, check)
                if check.status == "failed" and earlier.status != "failed":
                    checks[check.name] = check.but(detail=f"with --host-read and --network, {check.detail}")
    except (SwitchboardError, OSError) as error:
        checks[_STARTS.name] = _STARTS.but(status="failed", detail=one_line(str(error), 400))
    return SandboxResult(
        kind="qualify", provider=cli.tool, build=build, checked_at_ms=now_ms(), checks=(*checks.values(),)
    )


def _attempt(context: Context, cli: InstalledCli, host_read: bool, url: str, stop: Stop) -> list[SandboxCheck]:
    """One turn, through the runner that real tasks use, for a scratch user."""
    with ExitStack() as cleanup:
        trial = SandboxTrial(cleanup.enter_context(places.scratch_folder(context)), cli.tool, host_read, url, cleanup)
        heard: list[str] = []
        upstream = cleanup.enter_context(_scripted_provider(cli.tool, f"sh {SCRIPT}", heard))
        model = next(model for model in CATALOG.models if model.tool == cli.tool)
        choice = Choice(Account(id="scratch", name="scratch", provider=cli.tool), cli, Offer(model, None))
        # The CLI has a config folder of its own, but a version manager's launcher needs the real home to find it.
        home = {"HOME": str(places.user_home(context))}
        spec = TurnSpec(choice, "Run it.", trial.workspace, env=home, upstream=upstream, grant=trial.grant)
        turn = run_turn(Context(_scratch_environment(context, trial)), spec, stop)
        if not (trial.finished and turn.outcome.joined):
            said = _SANDBOX_ERROR.search(heard[-1] if heard else "")
            cause = said[0] if said else turn.detail or turn.code or "the command did not finish"
            raise Refusal("unavailable", cause)
        return list(trial.checks())


def _scratch_environment(context: Context, trial: SandboxTrial) -> dict[str, str]:
    env = context.cli_env
    direct = ",".join(filter(None, (env.get("no_proxy") or env.get("NO_PROXY"), "127.0.0.1")))
    return {
        **environment.inherited(env),
        **environment.proxies(env),
        **trial.login,
        "NO_PROXY": direct,
        "no_proxy": direct,
        "PATH": env.get("PATH", os.defpath),
        "TMPDIR": str(places.temporary_root(context)),
        "HOME": str(trial.home),
        "SWITCHBOARD_HOME": str(trial.state),
        "GH_TOKEN": trial.secret,
        "SOME_OTHER_KEY": trial.secret,
    }


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    return parts.scheme in ("http", "https") and bool(parts.hostname) and url.isprintable()


@contextmanager
def _scripted_provider(tool: str, command: str, heard: list[str]) -> Iterator[str]:
    """Serve a scripted provider on loopback.

    Only ever asks for one command, so a real CLI needs no login. Gives its URL; `heard` gets the requests.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            try:
                body = self.rfile.read(int(self.headers.get("content-length", 0))).decode()
                events = AGENTS[tool].sandbox.scripted_reply(json.loads(body), command)
            except (ValueError, LookupError, TypeError):
                self.send_error(400)
                return
            heard.append(body)
            self.send_response(200)
            self.send_header("content-type", "text/event-stream")
            self.end_headers()
            self.wfile.write(b"".join(map(encode_event, events)))

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()
