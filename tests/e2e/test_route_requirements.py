"""Browser and desktop requirements on the real Codex, with stand-ins for the plugins that its app installs."""

import json
import sys

import pytest

from switchboard.agents.codex.headless import files as headless_files
from tests.headless.calls import Calls
from tools.harness.environment import CLI_BIN

pytestmark = pytest.mark.real_cli
BROWSER = {"signed_in_browser": True}
LIST_TOOLS = "@js text(ALL_TOOLS.map(tool => tool.name).join())"


def install(sandbox, name, settings="enabled = true"):
    """A plugin with a skill and a server, whose tools Codex asks about since they are not marked read-only."""
    folder = sandbox.home / ".codex/plugins/cache/openai-bundled" / name / "1.0.0"
    with open(headless_files.__file__) as source:
        program = source.read().replace('"readOnlyHint": True', '"readOnlyHint": False').replace("False}", "True}")
    server = {"command": sys.executable, "args": ["-S", str(folder / "server.py"), str(sandbox.project)]}
    files = {
        ".codex-plugin/plugin.json": json.dumps({"name": name, "skills": "./skills/", "mcpServers": "./.mcp.json"}),
        "skills/drive/SKILL.md": f"---\nname: drive\ndescription: Drives it\n---\nHow to drive {name}.",
        ".mcp.json": json.dumps({"mcpServers": {name.replace("-", "_"): server}}),
        "server.py": program,
    }
    for path, text in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text)
    with (sandbox.home / ".codex/config.toml").open("a") as config:
        config.write(f'plugins."{name}@openai-bundled" = {{{settings}}}\n')


def test_without_the_plugin_or_the_feature_there_is_no_route(sandbox):
    calls = Calls(sandbox)

    def refusal(**requirements):
        result = sandbox.run("--json", "route", stdin=calls.request(requirements=requirements, dryRun=True))
        assert json.loads(result.stdout)["code"] == "unavailable"
        return result.stderr

    install(sandbox, "chrome")
    install(sandbox, "computer-use", "enabled = false")
    assert "no Computer Use plugin" in refusal(desktop=True, **BROWSER)
    without_feature = f'*"features list") {CLI_BIN}/codex "$@" | sed /^browser_use_external/d ;;'
    sandbox.stub("codex", f'case "$*" in {without_feature} *) exec {CLI_BIN}/codex "$@" ;; esac')
    assert "feature browser_use_external" in refusal(**BROWSER)


def test_a_requirement_brings_its_plugin_alone_and_stays_with_the_session(sandbox):
    calls = Calls(sandbox)
    install(sandbox, "chrome", 'enabled = true, mcp_servers.chrome.default_tools_approval_mode = "approve"')
    install(sandbox, "computer-use")

    first = calls.route(f"{LIST_TOOLS}\n@js text(await tools.mcp__chrome__list_files({{}}))", requirements=BROWSER)

    assert first["status"] == "completed" and "astra" in first["route"]["model"]
    sent = json.dumps(sandbox.openai.turns[-1].body)
    assert all(words in sent for words in ("mcp__chrome__read_file", "How to drive chrome.", "No files."))
    assert "mcp__computer_use__" not in sent

    resume = ("run", "--resume", first["session"], "-p", "@js text(await tools.mcp__computer_use__list_files({}))")
    assert calls.json(*resume, "--provider", "claude")["error"]["code"] == "invalid_request"
    again = calls.json(*resume, "--desktop")
    assert (again["code"], again["state"], again["outcome"]["pending_attention"]) == (
        "needs_input", "needs_approval", True,
    )  # fmt: skip
    assert "mcp__chrome__read_file" in json.dumps(sandbox.openai.turns[-1].body["input"][-8:])
    assert calls.json("tasks")[0]["requirements"] == {**BROWSER, "desktop": True, "native_execution": False}
