"""`switchboard uninstall`, without the real CLIs."""

import json
import shutil

import pytest

from switchboard.agents.codex.rollouts import Rollouts
from switchboard.agents.transcripts import TranscriptPair, zstd
from switchboard.launch import saved_model
from tests.commands.test_shim import files

THREAD, OTHER = "01a2d5af-33af-7f13-be10-06b3c9e79aa2", "01a2d5af-37d6-7092-9530-1db93d2ee433"


@pytest.fixture
def settings(user):
    """Claude Code's settings, on a machine with a shim and with the alias in both CLIs' settings."""
    user.install("claude")
    user.write(user.home / ".profile", "first\n")
    user.run("shim", "install", "--yes", "--shell", "sh")
    user.write(user.home / ".codex" / "config.toml", '# mine\nmodel = "switchboard"\nsandbox_mode = "read-only"\n')
    saved = {"model": "switchboard", "modelSettings": {"switchboard": {"effortLevel": "low"}}, "disableAllHooks": True}
    return user.write(user.home / ".claude" / "settings.json", saved)


def rollout(user, name, rows, **heading):
    rows = [{"type": "session_meta", "payload": {"id": name, "timestamp": "T", **heading}}, *rows]
    path = user.home / ".codex" / "sessions" / f"rollout-2027-01-02T08-00-00-{name}.jsonl"
    return user.write(path, "".join(json.dumps(row) + "\n" for row in rows))


@pytest.mark.parametrize("answer", ["", "n\n"])
def test_it_shows_what_it_would_do_and_needs_a_yes(user, settings, answer):
    before, result = files(user.home), user.run("uninstall", stdin=answer)
    assert (result.code, files(user.home)) == (2, before)
    assert f"Remove model from {settings}" in result.err and f"Delete {user.state}/bin/claude" in result.err


def test_it_removes_the_shim_and_the_aliases_and_nothing_else(user, settings):
    user.write(user.policy, {})
    before, result = settings.read_text(), user.run("uninstall", stdin="y\n")
    assert (result.code, f"stay in {user.state}" in result.out, "uninstall" in result.out) == (0, True, True)
    assert json.loads(settings.read_text()) == {"disableAllHooks": True}
    assert settings.with_name("settings.json.bak").read_text() == before
    assert (user.home / ".codex" / "config.toml").read_text() == '# mine\nsandbox_mode = "read-only"\n'
    assert ((user.home / ".profile").read_text(), list(user.state.iterdir())) == ("first\n", [user.policy])
    done, again = files(user.home), user.run("--json", "uninstall").json
    assert (again["ok"], again["changed"], files(user.home)) == (True, [], done)


@pytest.mark.parametrize("command", [("uninstall", "--yes"), ("doctor", "--fix")])
def test_the_model_that_a_killed_launch_noted_comes_back(user, settings, command):
    (user.bin / "claude").unlink()
    saved_model.ModelGuard(
        "claude", {"path": str(user.write(settings, {"model": "opus"})), "content": ""}, user.state
    ).look()
    user.write(settings, {"model": "switchboard"})
    user.run(*command)
    assert json.loads(settings.read_text()) == {"model": "opus"}


def test_without_codex_it_does_the_rest_and_says_what_is_left(user, settings, formats):
    rollout(user, THREAD, [], model_provider="switchboard")
    result = user.run("uninstall", "--yes")
    assert (result.code, (user.home / ".profile").read_text()) == (1, "first\n")
    assert "1 routed Codex conversation cannot be handed back. Codex is not on PATH." in result.out
    assert "To remove the package" not in result.out
    shutil.copy(formats / "handed-back-v1.jsonl", user.state / "handed-back.jsonl")
    assert user.run("uninstall").code == 0


def test_a_history_is_written_whole_and_without_the_routers_lines(user, tmp_path):
    def said(ordinal, name):
        return {"ordinal": ordinal, "type": "response_item", "payload": {"id": name, "text": "msg_switchboard_"}}

    summary = {
        "replacement_history": [{"id": "msg_switchboard_2"}, {"id": "kept"}],
        "replacement_history_metadata": [1, 2],
    }
    parent = rollout(user, OTHER, [said(1, "first"), said(2, "msg_switchboard_1"), said(3, "after the fork")])
    parent.with_suffix(".jsonl.zst").write_bytes(zstd.compress(parent.read_bytes()))
    parent.unlink()
    own = [said(4, "second"), {"ordinal": 5, "type": "compacted", "payload": summary}]
    path = rollout(user, THREAD, own, history_base={"thread_id": OTHER, "end_ordinal_exclusive": 3})
    path.write_text(path.read_text() + '{"cut short')
    Rollouts(user.home / ".codex").write_plain(path, tmp_path / "plain", "openai", TranscriptPair("gpt-6-sol", None))
    heading, *rest = (json.loads(line)["payload"] for line in (tmp_path / "plain").read_text().splitlines())
    assert ("history_base" in heading, [row.get("id") for row in rest]) == (False, ["first", "second", None])
    assert rest[2] == {"replacement_history": [{"id": "kept"}], "replacement_history_metadata": [2]}
