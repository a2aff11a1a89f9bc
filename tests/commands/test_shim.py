"""`switchboard shim`, in real shells around a stand-in CLI."""

import json
import os
import shutil
from pathlib import Path

import pytest

from switchboard.agents.executables import is_shimmed
from switchboard.doctor.findings import Finding
from switchboard.settings.shim import record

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
    assert shimmed(f"claude {sandbox.bin}/claude auth status").stdout == "started: auth status\n"  # as a wrapper


def test_a_cli_counts_as_shimmed_only_with_the_shim_first_on_path(user, tmp_path):
    user.install("codex")
    assert user.run("shim", "install", "--yes", "--shell", "sh").code == 0
    shim, plain = f"{os.environ['SWITCHBOARD_HOME']}/bin", os.environ["PATH"]
    paths = (f"{shim}:{plain}", f"{plain}:{shim}", str(tmp_path / "empty"))
    assert [is_shimmed("codex", {"PATH": path}) for path in paths] == [True, False, False]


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
    assert f"Write {user.state}/bin/claude\n" in result.err and "#!/bin/sh" not in result.err
    assert "#!/bin/sh" in user.run("shim", "install", "--shell", "zsh", "--verbose", stdin=answer).err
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


BEGIN, END = "# >>> switchboard shim >>>\n", "# <<< switchboard shim <<<\n"


@pytest.fixture
def profile(user):
    user.install("claude")
    path = user.write(user.home / ".profile", "first\n")
    assert user.run("shim", "install", "--yes", "--shell", "sh").code == 0
    return path


@pytest.mark.parametrize("again", [False, True])
@pytest.mark.parametrize(
    ("edited", "left"),
    [
        ("{begin}{line}one\ntwo\n", "one\ntwo\n"),
        ("{begin}one\n{line}two\n{end}three\n", "one\ntwo\nthree\n"),
        ("one\n{line}{end}two\n", "one\ntwo\n"),
        ("{begin}{line}one\n{begin}{line}{end}", "one\n"),
        ("{end}one\n{begin}", "one\n"),
        ("\ufeff{begin}{line}{end}one", "\ufeffone"),
    ],
)
def test_only_our_lines_go_from_a_block_that_was_edited(user, profile, edited, left, again):
    line = profile.read_text().splitlines(keepends=True)[2]
    profile.write_text(edited.format(begin=BEGIN, line=line, end=END))
    if again:
        user.run("shim", "install", "--yes", "--shell", "sh")
    before = profile.read_bytes()
    result = user.run("shim", "remove", "--json").json
    assert profile.read_text().rstrip("\n") == left.rstrip("\n")
    if not again:
        assert [Path(copy).read_bytes() for copy in result["copies"]] == [before]


@pytest.mark.parametrize("edited", ["{line}", "{begin}if true; then\n  {line}fi\n{end}"])
def test_a_line_that_the_user_has_made_their_own_stays_and_is_named(user, profile, edited):
    line = profile.read_text().splitlines(keepends=True)[2]
    profile.write_text(text := edited.format(begin=BEGIN, line=line, end=END))
    assert f"{profile} names the shim's folder" in user.run("shim", "remove").out
    assert profile.read_text() == text


def test_the_shim_of_another_home_stays(user, profile, monkeypatch):
    first = profile.read_text()
    monkeypatch.setenv("SWITCHBOARD_HOME", str(user.home / "other"))
    user.run("shim", "install", "--yes", "--shell", "sh")
    user.run("shim", "remove")
    assert (profile.read_text(), (user.state / "bin" / "claude").exists()) == (first, True)


@pytest.mark.parametrize("damage", [None, "{", "[]", '{"version": 1, "scripts": 5}', '{"version": 9}'])
def test_the_shim_is_removed_without_a_sound_record(user, profile, damage):
    path = user.state / "shim.json"
    path.unlink() if damage is None else path.write_text(damage)
    assert user.run("shim", "remove").code == 0
    assert (profile.read_text(), (user.state / "bin").exists()) == ("first\n", False)
    assert path.exists() == (damage == '{"version": 9}')


def test_a_file_that_is_not_our_script_is_neither_replaced_nor_deleted(user, profile):
    script = user.write(user.state / "bin" / "claude", "#!/bin/sh\necho mine\n")
    assert "is not a script of Switchboard's" in user.run("shim", "install", "--yes", "--shell", "sh").err
    user.run("shim", "remove")
    assert (script.read_text(), profile.read_text()) == ("#!/bin/sh\necho mine\n", "first\n")


@pytest.mark.parametrize("command", [("remove",), ("install", "--yes", "--shell", "sh")])
def test_an_edited_script_is_kept_as_a_copy(user, profile, command):
    script = user.state / "bin" / "claude"
    script.write_text(edited := script.read_text().replace("set -f", "export MINE=1; set -f"))
    assert user.run("shim", *command).code == 0
    assert script.with_name("claude.bak").read_text() == edited


def test_a_hard_link_stays_one(user):
    user.install("claude")
    profile, twin = user.write(user.home / ".profile", "first\n"), user.home / "twin"
    twin.hardlink_to(profile)
    user.run("shim", "install", "--yes", "--shell", "sh")
    assert (twin.samefile(profile), BEGIN in twin.read_text()) == (True, True)
    assert (user.home / ".profile.bak").read_text() == "first\n"
    user.run("shim", "remove")
    assert (twin.samefile(profile), twin.read_text()) == (True, "first\n")


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can write for another user")
def test_what_root_writes_in_another_users_home_is_that_users(user):
    user.install("claude")
    for path in (user.home, user.write(user.home / ".bashrc", "first\n")):
        os.chown(path, 4321, 4321)
    user.run("shim", "install", "--yes", "--shell", "bash", "--shell", "fish")
    assert {(path.stat().st_uid, path.stat().st_gid) for path in user.home.rglob("*")} == {(4321, 4321)}


@pytest.mark.parametrize("upgrade", [False, True])
def test_a_shim_of_the_first_format_can_be_upgraded_and_removed(user, formats, monkeypatch, upgrade):
    user.install("claude")
    state = user.home / ".config" / "switchboard"
    monkeypatch.setenv("SWITCHBOARD_HOME", str(state))
    user.write(state / "shim.json", (formats / "shim-v1.json").read_text().replace("/home/user", str(user.home)))
    script = user.write(state / "bin" / "claude", (formats / "shim-script-v1.sh").read_text())
    zshrc = user.write(user.home / ".zshrc", f'first\n{BEGIN}export PATH={state}/bin:"$PATH"\n{END}')
    if upgrade:
        assert user.run("shim", "install", "--yes", "--shell", "zsh").code == 0
        assert ("SWITCHBOARD_TRIED" in script.read_text(), zshrc.read_text().count(BEGIN)) == (True, 1)
    assert user.run("shim", "remove").code == 0
    assert (zshrc.read_text(), list(state.iterdir())) == ("first", [])


def test_the_second_format_opens(user, formats):
    user.write(user.state / "shim.json", json.loads((formats / "shim-v2.json").read_text()))
    assert record.load({"SWITCHBOARD_HOME": str(user.state)}).startup_files[0].backup == "/home/user/.zshrc.bak"


# Runs the first other `claude` on PATH. Its counter ends any loop.
WRAPPER = """#!/bin/sh
echo >> "$HOME/../wrapped"; [ "$(wc -l < "$HOME/../wrapped")" -lt 12 ] || exit 9
{before}
IFS=:
for folder in $PATH; do
    [ -x "$folder/claude" ] && [ "$folder/claude" != "$0" ] && exec "$folder/claude" "$@"
done
"""


@pytest.fixture
def wrapped(shimmed, sandbox):
    """Runs `claude` with a wrapper before or after the shim on PATH. Gives its output and the wrapper's starts."""
    (folder := sandbox.root / "wrapper").mkdir()
    shim = sandbox.switchboard_home / "bin"

    def run(args, *, first, before="", **env):
        (folder / "claude").write_text(WRAPPER.format(before=before))
        (folder / "claude").chmod(0o755)
        (sandbox.root / "wrapped").write_text("")
        order = f"{folder}:{shim}" if first else f"{shim}:{folder}"
        result = sandbox.execute(["sh", "-c", f"claude {args}"], env={"PATH": f"{order}:{sandbox.env['PATH']}", **env})
        return (
            result.stdout.split("started:")[-1].strip(),
            result.returncode,
            len((sandbox.root / "wrapped").read_text()),
        )

    return run


@pytest.mark.parametrize("first", [False, True])
def test_a_wrapper_that_starts_the_first_other_cli_does_not_loop_with_the_shim(wrapped, sandbox, first):
    assert wrapped("--version", first=first, SWITCHBOARD_SHIM="off") == ("--version", 0, 1 + first)
    assert wrapped("hi", first=first, before=". ~/.profile", SWITCHBOARD_SHIM="off") == ("hi", 0, 3 + first)
    sandbox.write_policy({"unknown": 1, "lineup": "fixed"})
    assert wrapped("", first=first)[:2] == ("", 0)
    script = sandbox.switchboard_home / "bin" / "claude"
    script.write_text(script.read_text().replace("/switchboard ", "/removed/switchboard "))
    assert wrapped("", first=first) == ("", 0, 1 + first)
