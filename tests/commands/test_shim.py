"""`switchboard shim`, in real shells around a stand-in CLI."""

import json
import shutil

import pytest

from switchboard.doctor.findings import Finding
from switchboard.settings import shim

# Tells a routed start from a plain one. Its counter ends any loop.
CLI = """echo >> "$HOME/../starts"; [ "$(wc -l < "$HOME/../starts")" -lt 30 ] || exit 9
echo "${SWITCHBOARD_TOKEN:+routed }${SWITCHBOARD_SHIM:+$SWITCHBOARD_SHIM }started: $*" """


def files(folder):
    return {path: (path.is_file() and path.read_bytes(), path.lstat().st_mode) for path in folder.rglob("*")}


def finding(user):
    return [
        (check["status"], check["message"])
        for check in user.run("--json", "doctor").json["checks"]
        if check["name"] == "shim"
    ]


@pytest.fixture
def shimmed(sandbox):
    sandbox.stub("claude", CLI)
    assert sandbox.run("shim", "install", "--yes", "--shell", "sh").returncode == 0
    return lambda script, **env: sandbox.execute(["sh", "-c", f". ~/.profile; {script}"], env=env)


@pytest.mark.parametrize(
    ("shell", "option"), [("bash", "-ic"), ("bash", "-lc"), ("zsh", "-ic"), ("zsh", "-lc"), ("fish", "-c")]
)
def test_each_kind_of_shell_finds_the_shim_first(user, sandbox, shell, option, monkeypatch):
    program = shutil.which(shell, path=sandbox.env["PATH"]) or pytest.skip(f"{shell} is not installed")
    state = user.home / "it's a $home"
    monkeypatch.setenv("SWITCHBOARD_HOME", str(state))
    monkeypatch.setenv("SHELL", program)
    user.install("claude")
    assert user.run("shim", "install", "--yes").code == 0
    found = sandbox.execute(
        [program, option, "command -v claude"], env={"HOME": str(user.home), "XDG_CONFIG_HOME": None}
    )
    assert (found.stdout.strip().strip("'").replace("'\\''", "'"), (state / "bin" / "codex").exists()) == (
        f"{state}/bin/claude",
        False,
    )


def test_plain_claude_is_routed_and_what_would_be_refused_runs_plainly(shimmed, sandbox):
    assert shimmed("claude -p 'two words'").stdout.startswith("routed started: ")
    refused = shimmed("claude --bare 'two words'")
    assert (refused.returncode, refused.stdout, refused.stderr.count("\n")) == (0, "started: --bare two words\n", 1)
    assert "without routing" in refused.stderr and "--bare" in refused.stderr
    sandbox.write_policy({"unknown": 1})
    assert shimmed("claude hi").stdout == "started: hi\n"
    assert shimmed("switchboard claude hi").returncode == 2


def test_the_plain_cli_runs_when_asked_for_or_when_switchboard_is_gone(shimmed, sandbox):
    assert shimmed("claude hi", SWITCHBOARD_SHIM="off").stdout == "off started: hi\n"
    script = sandbox.switchboard_home / "bin" / "claude"
    script.write_text(script.read_text().replace("/switchboard ", "/removed/switchboard "))
    assert shimmed("claude hi").stdout == "started: hi\n"


@pytest.mark.parametrize("content", [None, b"", b"alias a=b\n", b"no line break", b"\xef\xbb\xbfcaf\xe9\r\n\r\n"])
def test_remove_undoes_it_exactly(user, content):
    user.install("claude")
    if content is not None:
        user.write(user.home / "dotfiles" / "rc", "").write_bytes(content)
        (user.home / ".bashrc").symlink_to("dotfiles/rc")
    before = files(user.home)
    for _ in range(2):
        assert user.run("shim", "install", "--yes", "--shell", "bash", "--shell", "fish").code == 0
    assert (user.home / ".bashrc").read_bytes().count(b"export PATH=") == 1
    assert user.run("shim", "remove").code == 0
    assert files(user.home) == before


def test_remove_keeps_what_the_user_has_added_since(user):
    user.install("claude")
    profile = user.write(user.home / ".profile", "first")
    user.run("shim", "install", "--yes", "--shell", "sh")
    profile.write_text(profile.read_text() + "later\n")
    user.run("shim", "remove")
    assert profile.read_text() == "first\nlater\n"


@pytest.mark.parametrize("answer", ["", "n\n"])
def test_it_shows_what_it_would_write_and_needs_a_yes(user, answer):
    user.install("claude")
    before, result = files(user.home), user.run("shim", "install", "--shell", "zsh", stdin=answer)
    assert (result.code, f"Add to {user.home}/.zshrc" in result.err, "export PATH=" in result.err) == (2, True, True)
    assert files(user.home) == before


def test_doctor_says_whether_the_shim_is_in_effect(user, monkeypatch):
    monkeypatch.setattr("switchboard.doctor.examination.check_launch", lambda cli, env: Finding("proxy", "ok", ""))
    user.install("claude")
    assert finding(user) == []
    user.run("shim", "install", "--yes", "--shell", "sh")
    assert finding(user) == [("warning", "Plain `claude` does not reach the shim, so it is not routed.")]
    monkeypatch.setenv("PATH", f"{user.state}/bin:{user.bin}")
    assert finding(user) == [("ok", "The shim starts Switchboard for plain claude.")]
    (user.state / "bin" / "claude").unlink()
    assert "is missing" in finding(user)[0][1]


def test_the_first_format_opens(user, formats):
    user.write(user.state / "shim.json", json.loads((formats / "shim-v1.json").read_text()))
    assert shim.installed({"SWITCHBOARD_HOME": str(user.state)}).startup_files[0].unterminated
