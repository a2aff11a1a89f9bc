"""The two other routers, installed into scratch environments and told to forward with no classifier."""

import shutil
import subprocess
import sys
from pathlib import Path

VERSIONS = {"jev-model-router": "0.1.1", "nemo-switchyard": "0.3.0"}

# Each script takes the provider's URL and prints its base URLs for Claude Code and for Codex.
# jev-model-router's Codex proxy is left out: it labels a reply as chunked and sends it without chunks.
_JEV_MODEL_ROUTER = """
import socketserver, sys
from jev_router_live import proxy

socketserver.StreamRequestHandler.disable_nagle_algorithm = True  # as released, it waits 40 ms for an ACK
claude = proxy.start_proxy(sys.argv[1], route=lambda **_: None)
print(f"http://127.0.0.1:{claude.port}", flush=True)
sys.stdin.read()
"""
_NEMO_SWITCHYARD = """
import os, socket, sys
os.environ["OTEL_SDK_DISABLED"] = "true"
from switchyard_rust.server import Server

def serve(name, wire_format, base_url, model):
    with open(f"{name}.toml", "w") as routes:
        routes.write(f'''schema_version = 1
llm_clients.provider = {{format = "{wire_format}", base_url = "{base_url}", forward_auth = true}}
targets.pinned = {{id = "{model}", llm_client = "provider"}}
routes.alias = {{id = "switchboard", type = "passthrough", target = "pinned"}}
''')
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    return Server(routes.name, port), f"http://127.0.0.1:{port}"

claude = serve("claude", "anthropic_messages", sys.argv[1], "claude-opus-5-5")
codex = serve("codex", "openai_responses", sys.argv[1] + "/v1", "gpt-6-sol")
print(claude[1], codex[1] + "/v1", flush=True)
sys.stdin.read()
"""
SCRIPTS = {"jev-model-router": _JEV_MODEL_ROUTER, "nemo-switchyard": _NEMO_SWITCHYARD}
ALIASES = {"jev-model-router": "jev-router", "nemo-switchyard": "switchboard"}


def install(name: str, folder: Path) -> Path:
    """The Python of an environment that holds this peer. One that is already in `folder` is kept."""
    python, wanted = folder / name / "bin" / "python", f"{name}=={VERSIONS[name]}"
    if list(folder.glob(f"{name}/lib/*/site-packages/*-{VERSIONS[name]}.dist-info")):
        return python
    if shutil.which("uv"):
        subprocess.run(["uv", "venv", "-q", "--allow-existing", "-p", sys.executable, folder / name], check=True)
        subprocess.run(["uv", "pip", "install", "-q", "--compile-bytecode", "-p", python, wanted], check=True)
    else:
        subprocess.run([sys.executable, "-m", "venv", folder / name], check=True)
        subprocess.run([python, "-m", "pip", "install", "-q", wanted], check=True)
    return python
