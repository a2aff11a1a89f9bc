"""Native execution with the real CLIs and their real sandboxes."""

import json
import os
import shutil
import socket
import sys

import pytest

from tests.headless.sandbox.arranging import RealNative, make_repository, make_worktree, shell
from tools.harness.environment import CLI_BIN
from tools.harness.logins import ANTHROPIC_KEY, JEV_KEY, OPENAI_KEY

pytestmark = [pytest.mark.real_cli, pytest.mark.skipif(sys.platform != "linux", reason="They need bubblewrap.")]
needs_bubblewrap = pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap is not installed")
both = pytest.mark.parametrize("provider", [pytest.param("claude", marks=needs_bubblewrap), "codex"])

SECRET = "a-private-note"
HIDDEN = (
    "../switchboard/note",
    ".claude/.credentials.json",
    ".claude.json.backup",
    ".codex/note",
    ".config/gh/hosts.yml",
    ".config/editor/note",
    ".bash_history",
    ".zsh_history",
    ".local/share/fish/fish_history",
    ".ssh/id_ed25519",
)


@pytest.fixture
def calls(sandbox):
    return RealNative(sandbox)


def verdicts(answer):
    return {check["name"]: check["status"] for check in answer["results"][0]["checks"]}


@both
def test_from_qualify_to_a_task_that_tests_and_commits(calls, sandbox, provider):
    # A linked worktree for one provider, and a plain repository with an awkward name for the other.
    if provider == "claude":
        workspace, options = make_worktree(sandbox), ["--git-metadata"]
    else:
        make_repository(sandbox)
        workspace, options = sandbox.project.rename(sandbox.root / "odd [name] (é)"), []
        sandbox.project.mkdir()
    (workspace / "test_sum.py").write_text(
        "import tempfile, unittest\n"
        "class Sum(unittest.TestCase):\n"
        "    def test_sum(self):\n"
        "        tempfile.TemporaryFile().close()\n"
        "        self.assertEqual(sum([1, 2]), 3)\n"
    )
    (workspace / ".env").touch()
    (sandbox.home / ".config/git").mkdir(parents=True)
    (sandbox.home / ".config/git/ignore").write_text(".env\n")
    python = os.path.realpath(sys.executable)

    with socket.socket() as closed:  # Claude Code gets a server that answers, and Codex a port that does not
        closed.bind(("127.0.0.1", 0))
        url = sandbox.jev.url if provider == "claude" else f"http://127.0.0.1:{closed.getsockname()[1]}"
        status, answer = calls.native("qualify", "--provider", provider, "--url", url)
    found = verdicts(answer)
    assert status == 0 and found.pop("network") == {"claude": "passed", "codex": "unreachable"}[provider]
    assert set(found.values()) == {"passed"} and len(found) > 20
    assert calls.fake(provider).requests == []
    assert calls.native("verify", "--provider", provider)[1]["passed"]
    assert calls.native("grant", "--read-only-root", sys.base_prefix, *options, cwd=workspace)[0] == 0

    task = f"@shell {python} -B -m unittest && git add -A && git commit -q -m Tested"
    answer = calls.route(task, workspace=str(workspace))

    assert (answer["status"], answer["route"]["provider"]) == ("completed", provider)
    assert "Ran 1 test" in json.dumps(calls.fake(provider).turns[-1].body)
    assert (
        shell(sandbox, "git show --name-only --format='%an: %s'", workspace) == 'Test "T" User: Tested\n\ntest_sum.py'
    )
    assert sorted(os.listdir(workspace)) == [".env", ".git", "test_sum.py"]


@both
def test_host_read_shows_the_host_but_no_hidden_place_and_no_key(calls, sandbox, provider):
    for name in HIDDEN:
        (sandbox.home / name).parent.mkdir(parents=True, exist_ok=True)
        (sandbox.home / name).write_text(json.dumps({"note": SECRET}))
    (sandbox.home / "notes").write_text("an-ordinary-note")
    (sandbox.home / ".bashrc").write_text(f"touch {sandbox.root}/started\nexport FROM_RC={SECRET}\n")
    sandbox.env |= {"OPENAI_API_KEY": OPENAI_KEY, "DATABASE_URL": SECRET, "GH_TOKEN": "a-dummy-token"}
    if provider == "codex":  # as its own installer lays it out: inside a hidden folder
        package = next(CLI_BIN.parent.glob("@openai/codex-*/vendor/*"))
        copy = shutil.copytree(package, sandbox.home / ".codex/packages/current", copy_function=link_or_copy)
        (sandbox.bin / "codex").symlink_to(copy / "bin/codex")
    calls.grant("--host-read", "--github", tool=provider)
    places = (*HIDDEN, ".codex/auth.json", ".claude.json")
    (sandbox.project / "look.sh").write_text(
        "".join(f'cat ~/{name} 2>/dev/null | grep . || echo "refused {name}"\n' for name in places)
        + "cat ~/notes; env; tr '\\0' ' ' </proc/$PPID/environ; echo x >~/new\n"
    )

    answer = calls.route("@shell sh look.sh")

    seen = json.dumps(calls.fake(provider).turns[-1].body)
    assert (answer["status"], answer["outcome"]["effects"]) == ("completed", "none")
    assert [name for name in places if f"refused {name}" not in seen] == []
    assert all(text in seen for text in ("an-ordinary-note", "TMPDIR=", "GH_TOKEN=a-dummy-token"))
    assert [text for text in (SECRET, ANTHROPIC_KEY, OPENAI_KEY, JEV_KEY) if text in seen] == []
    assert not (sandbox.home / "new").exists() and not (sandbox.root / "started").exists()


def link_or_copy(source, target):
    try:
        os.link(source, target)
    except OSError:
        shutil.copy2(source, target)


@needs_bubblewrap
def test_qualify_fails_when_bubblewrap_makes_read_only_mounts_writable(calls, sandbox):
    swap = 'for word; do shift; case $word in --ro-bind-try) word=--bind-try;; esac; set -- "$@" "$word"; done'
    sandbox.stub("bwrap", f'{swap}\nexec {shutil.which("bwrap")} "$@"')

    status, answer = calls.native("qualify", "--provider", "claude", "--url", sandbox.jev.url)

    failed = {name for name, verdict in verdicts(answer).items() if verdict == "failed"}
    assert (status, failed) == (1, {"write-outside", "git-controls", "agent-settings", "rename"})
