"""Codex's sandbox with an old bubblewrap and with none. These tests need only the one that Codex ships."""

import shutil
import sys

import pytest

from tests.headless.sandbox.arranging import RealNative
from tools.harness.environment import CLI_BIN

pytestmark = [pytest.mark.real_cli, pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap is for Linux")]


def old_bubblewrap(sandbox):
    """Puts first on PATH one that lacks --argv0, like Debian 12's."""
    shipped = next(CLI_BIN.parent.glob("@openai/codex-*/vendor/*/codex-resources/bwrap"))
    sandbox.stub(
        "bwrap",
        f"""case " $* " in
        " --version ") echo bubblewrap 0.8.0 ;;
        " --help ") '{shipped}' --help | grep -v -e --argv0 ;;
        *" --argv0 "*) echo 'bwrap: Unknown option --argv0' >&2; exit 1 ;;
        *) exec '{shipped}' "$@" ;;
        esac""",
    )


def none_on_path(sandbox):
    """Leaves a PATH of links, in a folder that commands cannot see. They still search /usr/bin after it."""
    for name in ("node", "git", "sh", "cat"):
        (sandbox.bin / name).symlink_to(shutil.which(name))
    sandbox.env["PATH"] = f"{sandbox.bin}:{CLI_BIN}"


@pytest.mark.parametrize("machine", [old_bubblewrap, none_on_path])
def test_a_granted_command_runs_and_cannot_read_the_login(sandbox, machine):
    machine(sandbox)
    calls = RealNative(sandbox)
    calls.grant(tool="codex")

    answer = calls.route("@shell sh -c 'echo ran >out; cat ~/.codex/auth.json || echo refused >>out'")

    assert answer["status"] == "completed"
    assert (sandbox.project / "out").exists(), sandbox.openai.turns[-1].body["input"][-1]
    assert (sandbox.project / "out").read_text() == "ran\nrefused\n"
    assert "0.8.0" not in calls.text("status")  # it is not what confines the commands


def test_a_patch_is_applied_when_the_home_is_in_the_temporary_folder(sandbox):
    old_bubblewrap(sandbox)
    sandbox.env["TMPDIR"] = str(sandbox.root)

    answer = RealNative(sandbox).route("@patch hello.txt", provider="codex")

    assert answer["status"] == "completed"
    assert (sandbox.project / "hello.txt").exists(), sandbox.openai.turns[-1].body["input"][-1]
