"""Each layout of settings runs with and without Switchboard. Every credential must reach the same server in both."""

import json
import subprocess

import pytest

from tools.fakes import FakeAnthropic, FakeOpenAI
from tools.harness.environment import CLI_BIN

pytestmark = pytest.mark.real_cli

TOKEN = "dummy-token-of-the-gateway"
PROMPT = {"claude": ["-p", "Go"], "codex": ["exec", "--skip-git-repo-check", "Go"]}


def save(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        file.write(content if isinstance(content, str) else json.dumps(content))


def gateway(url):
    return {"env": {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_AUTH_TOKEN": TOKEN, "ANTHROPIC_CUSTOM_HEADERS": "x-team: a"}}


def in_a_linked_worktree(sandbox, url):
    save(sandbox.project / ".claude" / "settings.local.json", gateway(url))
    git = ["git", "-c", "user.name=dev", "-c", "user.email=dev@example.com"]
    for command in (["init"], ["commit", "--allow-empty", "-m", "Begin"], ["worktree", "add", "../linked"]):
        subprocess.run([*git, *command], cwd=sandbox.project, env=sandbox.env, check=True, capture_output=True)
    return {"cwd": sandbox.root / "linked"}


def in_a_file_that_the_cli_skips(sandbox, url):
    save(sandbox.home / ".claude" / "settings.json", {**gateway(url), "cleanupPeriodDays": "30"})


def in_a_wrapper(sandbox, url):
    sandbox.stub("claude", f'export ANTHROPIC_BASE_URL={url} ANTHROPIC_AUTH_TOKEN={TOKEN}\n{CLI_BIN}/claude "$@"')


def in_a_wrappers_settings(sandbox, url):
    sandbox.stub("claude", f"""exec {CLI_BIN}/claude --settings '{json.dumps(gateway(url))}' "$@" """)


def in_a_profile(sandbox, url):
    provider = f'{{name = "corp", base_url = "{url}/v1", experimental_bearer_token = "{TOKEN}"}}'
    save(sandbox.home / ".codex" / "work.config.toml", f'model_provider = "corp"\nmodel_providers.corp = {provider}')
    return {"args": ["--profile", "work"]}


def in_a_project_that_may_not_choose(sandbox, url):
    save(sandbox.project / ".codex" / "config.toml", f'openai_base_url = "{url}/v1"')


def in_a_wrappers_options(sandbox, url):
    provider = f'{{name="corp",base_url="{url}/v1",env_key="CORP_KEY"}}'
    options = f"-c model_provider=corp -c 'model_providers.corp={provider}'"
    sandbox.stub("codex", f'CORP_KEY={TOKEN} exec {CLI_BIN}/codex {options} "$@"')


def arrivals(servers):
    """Each server's credentials, which it then forgets."""
    names = ("authorization", "x-api-key", "x-team")
    found = [
        {(name, r.headers[name]) for r in server.requests for name in names if name in r.headers} for server in servers
    ]
    for server in servers:
        server.requests.clear()
    return found


@pytest.mark.parametrize(
    ("tool", "layout", "reaches_the_gateway"),
    [
        ("claude", in_a_linked_worktree, True),
        ("claude", in_a_file_that_the_cli_skips, False),
        ("claude", in_a_wrapper, True),
        ("claude", in_a_wrappers_settings, True),
        ("codex", in_a_profile, True),
        ("codex", in_a_project_that_may_not_choose, False),
        ("codex", in_a_wrappers_options, True),
    ],
)
def test_each_credential_goes_where_the_plain_cli_sends_it(sandbox, tool, layout, reaches_the_gateway):
    # The provider's stand-in is the weakest setting of each CLI, so that both runs have the same layout.
    del sandbox.env["SWITCHBOARD_CLAUDE_UPSTREAM"], sandbox.env["SWITCHBOARD_CODEX_UPSTREAM"]
    sandbox.env["ANTHROPIC_BASE_URL"] = sandbox.anthropic.url
    save(sandbox.home / ".codex" / "config.toml", f'openai_base_url = "{sandbox.openai.base_url}"\n')
    provider, kind = (sandbox.anthropic, FakeAnthropic) if tool == "claude" else (sandbox.openai, FakeOpenAI)
    with kind() as other:
        options = layout(sandbox, other.url) or {}
        command, seen = [tool, *options.pop("args", ()), *PROMPT[tool]], []
        for prefix in ([], ["switchboard"]):
            result = sandbox.execute([*prefix, *command], **options)
            assert result.returncode == 0, result
            seen.append(arrivals([provider, other]))
    assert seen[0] == seen[1]
    assert [bool(credentials) for credentials in seen[1]] == [not reaches_the_gateway, reaches_the_gateway]
    assert len(sandbox.conversations()) == 1


def test_a_gateway_that_changes_during_a_session_gets_nothing_meant_for_the_other(sandbox):
    file = sandbox.home / ".claude" / "settings.json"
    save(file, gateway(sandbox.anthropic.url))
    terminal = sandbox.terminal("claude")
    terminal.wait_until_ready()
    terminal.submit("Go @say first-reply")
    terminal.wait_for("first-reply", count=2)
    with FakeAnthropic() as other:
        file.write_text(json.dumps({"env": {"ANTHROPIC_BASE_URL": other.url, "ANTHROPIC_AUTH_TOKEN": "the-new-token"}}))
        terminal.submit("Again")
        terminal.wait_for("now name another server")
        assert "the-new-token" not in str([request.headers for request in sandbox.anthropic.requests])
        assert TOKEN not in str([request.headers for request in other.requests])


def test_a_wrappers_hooks_run_once_beside_ours_or_the_launch_says_why_not(sandbox):
    hook = {"hooks": [{"type": "command", "command": f"echo ran >> {sandbox.root}/hook"}]}
    theirs = f"--settings '{json.dumps({'hooks': {'SessionStart': [hook]}})}'"
    sandbox.stub("claude", f'exec {CLI_BIN}/claude {theirs} "$@"')
    assert sandbox.run("claude", "-p", "Go").returncode == 0
    assert ((sandbox.root / "hook").read_text(), len(sandbox.conversations())) == ("ran\n", 1)
    sandbox.stub("claude", f'exec {CLI_BIN}/claude "$@" {theirs}')
    refused = sandbox.run("claude", "-p", "Go")
    assert (refused.returncode, "only the last one counts" in refused.stderr) == (2, True), refused


@pytest.mark.parametrize(("tool", "call"), [("claude", '$PROGRAM claude "$@"'), ("codex", 'switchboard codex "$@"')])
def test_a_script_on_path_that_starts_switchboard_leads_to_the_real_cli(sandbox, tool, call):
    rounds = sandbox.root / "rounds"
    sandbox.stub(tool, f'echo >> {rounds}; [ "$(wc -l < {rounds})" -gt 8 ] && exit 99\nexec {call}')
    result = sandbox.execute([tool, *PROMPT[tool]], env={"PROGRAM": "switchboard"})
    assert (result.returncode, len(sandbox.conversations())) == (0, 1), result
