"""The user's own model is put back when Claude Code saves the alias in its place."""

import json
import os
import shutil

import pytest

from switchboard.launch import saved_model
from tests.proxy.client import wait_until
from tests.store.test_conversations import FORMATS

ALIASED = '{"model": "switchboard"}'


@pytest.fixture
def settings(tmp_path):
    (tmp_path / "claude").mkdir()
    return tmp_path / "claude" / "settings.json"


def guard(settings):
    return saved_model.ModelGuard("claude", saved_model.snapshot(settings), settings.parent.parent / "home")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (None, b"{}\n"),
        (b'{ "model":"opus" }', b'{ "model":"opus" }'),
        (b'\xef\xbb\xbf{\r\n"model": "opus"}\r\n', b'\xef\xbb\xbf{\r\n"model": "opus"}\r\n'),
    ],
)
def test_the_file_is_as_it_was_if_nothing_else_has_changed(settings, before, after):
    if before:
        settings.write_bytes(before)
    watching = guard(settings)
    settings.write_text(ALIASED)
    watching.look()
    assert {path.name: path.read_bytes() for path in settings.parent.iterdir()} == {"settings.json": after}


def test_other_changes_stay_and_the_latest_own_model_returns_with_several_launches(settings):
    settings.write_text('{"model": "opus"}')
    first, second = guard(settings), guard(settings)
    for text in ('{"model": "haiku"}', '{"model": "hai', saved := '{"model": "switchboard[1m]", "é": "\\ud83d"}'):
        settings.write_text(text)
        first.look()
        second.look()
    assert json.loads(settings.read_text()) == {"model": "haiku", "é": "\ud83d"}
    assert [path.read_text() for path in settings.parent.glob("*.bak")] == [saved]
    first.close()
    second.look()
    assert [note.choice for note in saved_model.notes(settings.parent.parent / "home")] == [{"model": "haiku"}]


def test_an_alias_from_before_the_launch_is_left_alone(settings):
    settings.write_text(ALIASED)
    guard(settings).close()
    assert settings.read_text() == ALIASED


def test_it_waits_for_the_clis_lock_but_not_for_an_abandoned_one(settings, monkeypatch):
    monkeypatch.setattr("switchboard.agents.claude.model_setting._LOCK_WAIT_SECONDS", 0.1)
    watching, lock = guard(settings), settings.with_name("settings.json.lock")
    settings.write_text(ALIASED)
    lock.mkdir()
    watching.look()
    assert settings.read_text() == ALIASED
    os.utime(lock, (0, 0))
    watching.close()
    assert (settings.read_text(), lock.exists()) == ("{}\n", False)


def test_a_note_of_the_first_format_opens(tmp_path):
    (tmp_path / "saved-models").mkdir()
    shutil.copy(FORMATS / "saved-model-v1.json", tmp_path / "saved-models")
    (note,) = saved_model.notes(tmp_path)
    assert (note.path.name, note.choice) == ("settings.json", {"model": "opus"})


def test_the_model_returns_after_a_killed_cli_and_at_the_next_launch_after_a_killed_supervisor(sandbox, launch):
    settings = sandbox.home / ".claude" / "settings.json"
    settings.write_text('{"model": "opus"}')
    session = launch().ready()
    settings.write_text(ALIASED)
    session.process.kill()
    wait_until(lambda: settings.read_text() == '{"model": "opus"}' and not saved_model.notes(sandbox.switchboard_home))

    session = launch().ready()
    wait_until(lambda: saved_model.notes(sandbox.switchboard_home))
    for process in (*session.helpers(), session.process):
        process.kill()
    settings.write_text(ALIASED)
    assert sandbox.run("claude", "--version").returncode == 0
    assert json.loads(settings.read_text()) == {"model": "opus"}
