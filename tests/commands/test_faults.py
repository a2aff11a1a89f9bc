"""No command ends in a traceback."""

import json
import os

import pytest

from switchboard.cli.main import run

needs_a_full_device = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="macOS has no /dev/full")
IN_A_DELETED_FOLDER = "mkdir gone && cd gone && rmdir ../gone && switchboard "


@pytest.mark.parametrize(
    ("script", "words"),
    [
        (IN_A_DELETED_FOLDER + "codex exec hi", "folder"),
        (IN_A_DELETED_FOLDER + "history --project .", "working folder no longer exists"),
        pytest.param("switchboard --json stats >/dev/full", "No space left", marks=needs_a_full_device),
        pytest.param("switchboard config show >/dev/full", "No space left", marks=needs_a_full_device),
        ("switchboard history >&-", "Standard output is closed"),
    ],
)
def test_a_system_error_is_one_line(sandbox, script, words):
    result = sandbox.execute(["sh", "-c", script])
    assert (result.returncode, result.stderr.count("\n"), words in result.stderr) == (2, 1, True), result.stderr


def test_an_unexpected_error_is_json_and_is_logged_without_its_message(monkeypatch, capsys):
    def ended(*args):
        with pytest.raises(SystemExit) as exit_:
            run(args)
        return exit_.value.code, *capsys.readouterr()

    monkeypatch.setattr("switchboard.launch.standalone.mitmdump_command", lambda _: {}["a prompt"])
    code, out, err = ended("--json", "proxy", "--mitmdump")
    assert (code, json.loads(out)["error"]["code"], "`switchboard logs`" in err) == (2, "internal_error", True)
    logged = ended("logs")[1]
    assert ("type=KeyError command=proxy" in logged, "a prompt" in out + err + logged) == (True, False)
