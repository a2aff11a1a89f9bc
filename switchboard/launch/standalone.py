"""The proxy without a launcher: for `switchboard proxy`, and as a script for a stock `mitmdump -s`."""

import asyncio
import shlex
import signal
import sys
import tempfile
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from switchboard import __version__, agents
from switchboard.agents import AGENTS
from switchboard.agents.launching import STDERR_OPTION, TOKEN_HEADER, TOKEN_VARIABLE
from switchboard.errors import SwitchboardError
from switchboard.launch.spawning import listen, new_token
from switchboard.proxy.addon import Switchboard
from switchboard.proxy.pipeline import RoutingPipeline, open_pipeline
from switchboard.proxy.server import MODE, serving
from switchboard.settings.selectors import user_policy
from switchboard.store.home import home_folder
from switchboard.store.log import Log


class Standalone:
    """Serves every enabled tool. SWITCHBOARD_TOKEN fixes the secret, which is otherwise new each time."""

    def __init__(self, env: Mapping[str, str], folder: Path) -> None:
        self.folder = folder  # for files that the connection commands refer to
        self.env = agents.native_environment(env)
        self.token = self.env.get(TOKEN_VARIABLE, "").strip() or new_token()
        policy = user_policy(self.env)
        options = {"folder": str(folder), STDERR_OPTION: 2}
        self.pipelines: dict[str, RoutingPipeline] = {
            tool: open_pipeline(tool, self.env, AGENTS[tool].launch.upstream(self.env), options, policy)
            for tool in policy.enabled_tools
        }
        self.log = Log(home_folder(self.env))
        self.log.write("proxy", version=__version__, tools=",".join(self.pipelines))
        self.addon = Switchboard(self.token, self.pipelines, self.env, self.log)

    def connection(self, port: int) -> dict[str, Any]:
        tools = {}
        for tool, pipeline in self.pipelines.items():
            url = f"http://127.0.0.1:{port}/{tool}"
            models = [model.id for model in pipeline.router.selector.eligible_models()]
            compact_at = pipeline.router.selector.policy.compact_at
            try:
                command = AGENTS[tool].launch.connect_command(
                    url, self.token, self.folder, models, self.env, compact_at
                )
            except SwitchboardError as error:
                command = f"# {error}"
            tools[tool] = {"baseUrl": url, "command": command}
        return {"url": f"http://127.0.0.1:{port}", "header": TOKEN_HEADER, "token": self.token, "tools": tools}


def instructions(connection: Mapping[str, Any]) -> str:
    lines = [f"Switchboard is listening on {connection['url']}. Connect from another terminal:"]
    for tool, way in connection["tools"].items():
        lines += ["", f"# {agents.TOOLS[tool]}", way["command"]]
    return "\n".join(lines)


def mitmdump_command(port: int) -> str:
    program, script = Path(sys.executable).with_name("mitmdump"), Path(__file__).with_name("script.py")
    return shlex.join([str(program), "-q", "-s", str(script), "--mode", f"{MODE}@127.0.0.1:{port or 8080}"])


async def serve_alone(env: Mapping[str, str], port: int, ready: Callable[[dict[str, Any]], None]) -> None:
    """Serve until interrupted."""
    stop = asyncio.Event()
    for signal_number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(signal_number, stop.set)
    with listen(port) as listener, tempfile.TemporaryDirectory(prefix="switchboard-") as folder:
        proxy = Standalone(env, Path(folder))
        async with serving(listener, [proxy.addon], proxy.log):
            ready(proxy.connection(listener.getsockname()[1]))
            await stop.wait()
