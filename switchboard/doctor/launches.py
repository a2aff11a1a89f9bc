"""Goes through a launch up to the CLI's start, and sends a scripted request through the proxy that it gets."""

import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from subprocess import TimeoutExpired

from switchboard import __version__, agents
from switchboard.agents import AGENTS
from switchboard.agents.inspecting import InstalledCli, ask
from switchboard.agents.launching import HELPER, STDERR_OPTION, TOKEN_HEADER, Launch
from switchboard.core.connection import LOCAL
from switchboard.core.terms import ALIAS
from switchboard.core.text import one_line
from switchboard.doctor.findings import Finding
from switchboard.errors import SwitchboardError
from switchboard.launch.launcher import HOST_MODULE
from switchboard.launch.preflight import preflight
from switchboard.launch.spawning import StartingProxy, listen, new_token
from switchboard.recording.scripted import scripted_server
from switchboard.settings.editing import Env
from switchboard.settings.selectors import cache_folder
from switchboard.store.home import home_folder
from switchboard.store.log import Log

SCRIPTED_TASK = "Rename the variable tmp to total in report.py."
_PATIENCE = 60  # seconds


def check_path(env: Env) -> Iterator[Finding]:
    """Check that the `switchboard` on PATH is ours.

    Another package installs a command of the same name. A version manager's shim of ours answers as we do.
    """
    first, ours = shutil.which("switchboard", path=env.get("PATH", "")), Path(sys.executable).with_name("switchboard")
    if first is None:
        return
    with suppress(OSError, TimeoutExpired):
        if (ours.exists() and ours.samefile(first)) or ask([first, "--version"], env).stdout.split() == [
            "switchboard",
            __version__,
        ]:
            return
    remedy = f"Remove it, or put {ours.parent} before it on PATH."
    yield Finding("path", "warning", f"Another program named switchboard comes first on PATH: {first}.", remedy)


@contextmanager
def scratch_home(env: Env) -> Iterator[Path]:
    """Yield a throwaway home, so that a trial leaves nothing in the user's history or counters."""
    with tempfile.TemporaryDirectory(prefix="switchboard-doctor-", ignore_cleanup_errors=True) as folder:
        home = Path(folder, "home")
        home.mkdir()
        with suppress(OSError):  # the CLIs are asked again for what is missing
            shutil.copytree(cache_folder(env), home / "cache")
        yield home


def check_launch(cli: InstalledCli, env: Env) -> Finding:
    check, name = f"{cli.tool}.proxy", agents.TOOLS[cli.tool]
    try:
        with scratch_home(env) as home:
            model = _send_through(cli, env, home)
    except SwitchboardError as error:
        problem, remedy = error.message, error.next_step
    except (OSError, HTTPException) as error:
        Log(home_folder(env)).exception("doctor", error, tool=cli.tool)
        problem = f"{getattr(error, 'strerror', None) or type(error).__name__}."
        remedy = "Check TMPDIR and any firewall on loopback. `switchboard logs` has the details."
    else:
        return Finding(check, "ok", f"A proxy for {name} started, and routed a scripted request to {model}.")
    return Finding(check, "error", f"A launch of {name} would fail: {problem}", remedy or "Reinstall Switchboard.")


def _send_through(cli: InstalledCli, env: Env, home: Path) -> str:
    """Gives the model that the scripted provider was asked for."""
    tool, sample, folder = cli.tool, AGENTS[cli.tool].sample, home.with_name("launch")
    folder.mkdir(mode=0o700)
    checked = preflight(tool, cli.path, home_folder(env), env)
    listener, token = listen(), new_token()
    port = listener.getsockname()[1]
    url = f"http://127.0.0.1:{port}/{tool}"
    offline = {**env, "SWITCHBOARD_HOME": str(home), "SWITCHBOARD_PROVIDER": LOCAL.provider}
    with StartingProxy(listener, folder, HOST_MODULE, offline) as proxy, scripted_server(sample.reply()) as provider:
        launch = Launch(cli.path, [], env, url, token, folder, home / "cache", checked.models, HELPER)
        plan = AGENTS[tool].launch.plan(launch._replace(known=checked.known, compact_at=checked.compact_at))
        if plan.upstream and not plan.upstream.lower().startswith(("http://", "https://")):
            raise SwitchboardError("invalid_upstream", "Its base URL is not an http:// or https:// URL.", "Correct it.")
        options = {**plan.options, STDERR_OPTION: False}
        config = {"tool": tool, "token": token, "upstream": provider.url, "options": options, "host": {}}
        proxy.configure(config | {"overrides": checked.overrides}, plan.network)
        path, headers, body = sample.request("doctor", [SCRIPTED_TASK])
        headers[TOKEN_HEADER] = token
        with closing(HTTPConnection("127.0.0.1", port, timeout=_PATIENCE)) as connection:
            connection.request("POST", f"/{tool}{path}", json.dumps(body), headers)
            reply = connection.getresponse()
            text = reply.read().decode(errors="replace")
    if reply.status != 200 or provider.received[-1]["model"] == ALIAS:
        raise SwitchboardError("proxy_failed", f"Its proxy answered {reply.status}: {one_line(text, 500)}")
    return one_line(provider.received[-1]["model"])
