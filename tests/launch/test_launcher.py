"""What happens before a CLI starts."""

import json
import os
import pty

import pytest

from switchboard.launch.preflight import preflight


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (["claude", "--model", "opus"], "--model chooses the model"),
        (["claude", "-p", "--max-budget-usd", "1"], "--max-budget-usd counts at one model's prices"),
        (["codex", "-c", "model_reasoning_effort=low"], "your arguments choose the effort"),
        (["codex", "login"], None),
    ],
)
def test_routing_that_is_off_says_so_on_a_terminal_only(sandbox, args, said):
    sandbox.stub(args[0], "printf started >&2")
    screen, terminal = pty.openpty()
    sandbox.popen(*args, stderr=terminal).wait(30)
    *lines, last = os.read(screen, 1000).decode().splitlines()
    for descriptor in (screen, terminal):
        os.close(descriptor)
    assert [line.startswith(f"switchboard: routing is off, because {said}") for line in lines] == [True] * bool(said)
    assert last == sandbox.run(*args).stderr == "started"


@pytest.mark.parametrize("tool", ["claude", "codex"])
def test_a_deleted_working_folder_is_named_in_one_line(sandbox, tool):
    result = sandbox.execute(["sh", "-c", f"mkdir gone && cd gone && rmdir ../gone && exec switchboard {tool}"])
    assert (result.returncode, result.stderr.count("\n"), "working folder" in result.stderr) == (2, 1, True), result


def test_a_launch_follows_a_listing_that_changes_behind_the_same_shim(sandbox):
    script = f'[ "$1" = --version ] && cat {sandbox.root}/version || cat {sandbox.root}/models'
    shim = sandbox.stub("codex", script)
    for version, model in (("1.0.0", "gpt-7-sol"), ("1.0.1", "gpt-8-sol")):
        levels = [{"effort": effort} for effort in ("low", "medium", "high", "xhigh", "max")]
        (sandbox.root / "version").write_text(version)
        (sandbox.root / "models").write_text(
            json.dumps({"models": [{"slug": model, "supported_reasoning_levels": levels}]})
        )
        assert model in preflight("codex", str(shim), sandbox.switchboard_home, sandbox.env).models
