"""`plugin install` and `plugin remove`, where they need no real CLI."""

import json
import os
import sys

import pytest

from switchboard.agents.claude import settings as claude_settings
from switchboard.settings.plugin import state

PLUGIN_ID = "switchboard@switchboard-cli"
GUARD = {"cc-plugin-sec-default@builtin": {"options": {"allowManagedModsOnly": True}}}


@pytest.fixture(autouse=True)
def settings(user, monkeypatch, tmp_path):
    monkeypatch.setattr(claude_settings, "MANAGED_FOLDER", tmp_path / "managed")
    user.script(
        "claude", f'[ "$1" = plugin ] && echo asked >> "{user.bin}/asked"; echo "Blocked by policy" >&2; exit 1'
    )
    return user.home / ".claude" / "settings.json"


def entries(folder):
    source = {"source": {"source": "directory", "path": str(folder)}}
    return {"extraKnownMarketplaces": {"switchboard-cli": source}, "enabledPlugins": {PLUGIN_ID: True}}


def test_install_shows_its_plan_and_changes_nothing_without_a_yes(user, settings):
    result = user.run("plugin", "install", "--json")
    assert (result.code, result.json["error"]["code"]) == (2, "not_agreed")
    assert f"claude plugin install {PLUGIN_ID} --scope user" in result.err and str(settings) in result.err
    assert not user.state.exists() and not settings.exists() and user.times_asked == 0


@pytest.mark.parametrize("ban", [{"allowManagedHooksOnly": True}, {"disableAllHooks": True}, {"pluginConfigs": GUARD}])
@pytest.mark.parametrize("served", [False, True])
def test_an_organizations_ban_stops_the_installation_and_the_offer(user, settings, ban, served):
    managed = claude_settings.MANAGED_FOLDER / "managed-settings.json"
    path = user.write(settings.with_name("remote-settings.json") if served else managed, ban)
    error = user.run("plugin", "install", "--yes", "--json").json["error"]
    assert error["code"] == "mods_banned" and str(path) in error["message"]
    assert not user.state.exists() and not settings.exists()


def test_the_clis_refusal_is_passed_on_and_what_was_begun_is_undone(user, settings):
    user.write(settings, '{"theme":  "dark"}')
    error = user.run("plugin", "install", "--yes", "--json").json["error"]
    assert error["code"] == "plugin_command_failed" and "Blocked by policy" in error["message"]
    assert list(settings.parent.iterdir()) == [settings] and settings.read_text() == '{"theme":  "dark"}'
    assert list(user.state.iterdir()) == []


def test_a_cli_without_mods_is_named_before_anything_is_written(user):
    user.install("claude", version="2.1.185")
    error = user.run("plugin", "install", "--yes", "--json").json["error"]
    assert error["code"] == "cli_too_old" and "2.1.185" in error["message"] and not user.state.exists()


def test_broken_settings_are_named_before_anything_is_written(user, settings):
    user.write(settings, '{"theme": "dark",}')
    result = user.run("plugin", "install", "--yes")
    assert result.code == 2 and f"{settings} is not valid JSON" in result.err and not user.state.exists()


def test_someone_elses_marketplace_of_our_name_is_left_alone(user, settings):
    before = user.write(settings, entries("/somewhere/else")).read_bytes()
    assert user.run("plugin", "install", "--yes", "--json").json["error"]["code"] == "name_taken"
    assert user.run("plugin", "remove", "--yes").out == "No plugin is installed.\n"
    assert settings.read_bytes() == before


def test_remove_keeps_later_changes_and_only_deletes_copies_that_are_ours(user, settings):
    backup = user.write(settings.with_name("settings.json.bak"), {"theme": "dark"})
    user.write(user.state / "plugin.json", {"version": 1, "backups": {str(settings.parent): str(backup)}})
    ours = entries(user.state / "claude-marketplace")
    user.write(settings, {**ours, "theme": "light", "enabledPlugins": {PLUGIN_ID: True, "other@market": True}})
    cache = settings.parent / "plugins/cache/switchboard-cli/switchboard"
    for version, author in (("0.3.0", "Switchboard"), ("9.0.0", "Another")):
        user.write(cache / version / ".claude-plugin/plugin.json", {"author": {"name": author}})

    assert user.run("plugin", "remove").code == 2 and PLUGIN_ID in settings.read_text()
    assert user.run("plugin", "remove", "--yes", "--json").json["copies"] == [str(backup)]
    assert json.loads(settings.read_text()) == {"theme": "light", "enabledPlugins": {"other@market": True}}
    assert [path.name for path in cache.iterdir()] == ["9.0.0"]


def test_uninstall_reaches_every_folder_in_the_first_record_format(user, settings, formats):
    record = (formats / "plugin-v1.json").read_text().replace("/home/user", str(user.home))
    user.write(user.state / "plugin.json", record)
    user.write(settings.with_name("settings.json.bak"), '{ "theme":"dark" }')
    user.write(settings, {"theme": "dark", **entries(user.state / "claude-marketplace")})
    made = user.write(user.home / ".claude-work/settings.json", entries(user.state / "claude-marketplace"))
    assert user.run("uninstall", "--yes").code == 0
    assert settings.read_text() == '{ "theme":"dark" }' and list(settings.parent.iterdir()) == [settings]
    assert not made.exists() and not (user.state / "plugin.json").exists()


@pytest.mark.parametrize("command", ["install", "remove"])
def test_a_newer_releases_record_is_left_alone(user, command):
    record = user.write(user.state / "plugin.json", {"version": 2})
    assert user.run("plugin", command, "--yes", "--json").json["error"]["code"] == "newer_format"
    assert json.loads(record.read_text()) == {"version": 2}


@pytest.mark.parametrize(("python", "follows"), [(sys.executable, True), ("/gone/python", True), ("/bin/sh", False)])
def test_the_files_follow_an_upgrade_unless_another_installation_owns_them(user, python, follows):
    user.write(user.state / "plugin.json", {"version": 1, "python": python, "backups": {"/config": None}})
    old = user.write(user.state / "claude-marketplace/switchboard/hooks/commands.js", "// an earlier release's")
    state.follow_upgrade(os.environ)
    assert (sys.executable in old.read_text()) is follows
    assert state.load(os.environ).python == (sys.executable if follows else python)


def test_doctor_names_the_fix_for_an_installation_that_was_cut_short(user, settings):
    user.write(settings, entries(user.state / "claude-marketplace"))
    [check] = [check for check in user.run("doctor", "--json").json["checks"] if check["name"] == "plugin"]
    assert (check["status"], check["next"]) == ("warning", "Run `switchboard plugin install`.")
