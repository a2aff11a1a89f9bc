"""Which launches take the plugin, and that none works around a ban on it."""

import json
import os
import shlex
from contextlib import nullcontext
from pathlib import Path

import pytest

from switchboard.agents.claude import mod_bans, plain, plugin_launch, settings
from switchboard.agents.claude.plugin_files import PLUGIN_ID
from switchboard.agents.installed import InstalledCli
from switchboard.errors import SwitchboardError

GUARD_BAN = {"pluginConfigs": {"cc-plugin-sec-default@builtin": {"options": {"allowManagedModsOnly": True}}}}


@pytest.fixture
def plan(tmp_path, monkeypatch):
    """The CLI's answer is scripted: it has these managed settings, and no others."""
    monkeypatch.setattr(settings, "MANAGED_FOLDER", tmp_path)

    def make(line="", managed=None, served=None, refusal=None, **answer):
        (tmp_path / "managed-settings.json").write_text(json.dumps(managed or {}))
        (tmp_path / settings.SERVED_FILE).write_text(json.dumps(served or {}))
        answer = {
            "answered": True,
            "layers": [[settings.MANAGED, plain._kept(managed or {})]],
            "baseUrl": None,
        } | answer
        monkeypatch.setattr(plugin_launch, "consult", lambda *_: answer)
        env = {"HOME": str(tmp_path), "CLAUDE_CONFIG_DIR": str(tmp_path), "PATH": str(tmp_path)}
        return plugin_launch.plan(
            str(tmp_path / "claude"), shlex.split(line), env, tmp_path / "home" / "cache", refusal
        )

    return make


@pytest.mark.parametrize(
    ("line", "way", "wanted"),
    [
        ("-p task", "", False),
        ("-p task", "plugin", True),
        ("--model default", "plugin", True),
        ("--model opus", "plugin", False),
        ("mcp list", "plugin", False),
        ("--remote-control", "", True),
        ("--teleport", "", True),
        ("-p --max-budget-usd 1", "", True),
        ("-p --max-budget-usd 1 --effort low", "", False),
    ],
)
def test_which_launches_do_not_try_the_proxy(line, way, wanted):
    assert plugin_launch.is_wanted(shlex.split(line), {"SWITCHBOARD_WAY": way}) is wanted


def test_launches_share_one_copy_and_never_send_the_alias(plan):
    first, second = plan("--rc --model switchboard"), plan(served={"permissions": {"deny": ["Read(.env)"]}})
    assert first.args == [*second.args, "--rc", "--model", "default"]
    folder = Path(second.args[0].removeprefix("--plugin-dir="))
    assert (list(folder.parent.iterdir()), (folder / "hooks" / "register.js").is_file()) == ([folder], True)


@pytest.mark.parametrize("place", ["managed", "served"])
@pytest.mark.parametrize(
    ("values", "cause"),
    [
        (GUARD_BAN, "allowManagedModsOnly"),
        ({"allowManagedHooksOnly": True}, "allowManagedHooksOnly"),
        ({"disableAllHooks": True}, "disableAllHooks"),
        ({"disableSideloadFlags": True}, "disableSideloadFlags"),
        ({"strictKnownMarketplaces": []}, "strictKnownMarketplaces"),
    ],
)
def test_an_organizations_ban_stops_the_launch(plan, place, values, cause):
    with pytest.raises(SwitchboardError, match=cause):
        plan(refusal="It uses a cloud.", **{place: values})


def test_where_only_plugin_folders_are_banned_an_installed_copy_routes(plan, tmp_path):
    ban, enabled = {"disableSideloadFlags": True}, ["user", {"enabledPlugins": {PLUGIN_ID: True}}]
    (tmp_path / "plugins").mkdir()
    (tmp_path / "plugins/installed_plugins.json").write_text(json.dumps({"plugins": {PLUGIN_ID: [{"scope": "user"}]}}))
    assert plan("--rc", ban, layers=[enabled, [settings.MANAGED, ban]]).args == ["--rc"]
    for more in ({"enabledPlugins": {PLUGIN_ID: False}}, {"strictKnownMarketplaces": []}):
        with pytest.raises(SwitchboardError, match="forbids"):
            plan("--rc", ban | more, layers=[enabled, [settings.MANAGED, ban | more]])


@pytest.mark.parametrize(("version", "works"), [("2.1.335", False), ("2.1.336", True), ("3.0.0", True)])
def test_a_cli_whose_mods_cannot_keep_a_process_is_refused(plan, monkeypatch, version, works):
    monkeypatch.setattr(mod_bans, "find_cli", lambda tool, *_: InstalledCli(tool, "/bin/claude", version))
    with nullcontext() if works else pytest.raises(SwitchboardError, match=r"cloud\. The plugin needs .* is 2\.1\.335"):
        assert plan(refusal="It uses a cloud.")


@pytest.mark.parametrize("option", ["--bare", "--safe-mode", "--bg"])
def test_options_under_which_no_mod_would_route(plan, option):
    with pytest.raises(SwitchboardError, match=option):
        plan(f"--rc {option}")


def test_the_proxys_refusal_stands_if_the_cli_is_silent_or_its_settings_are_spent(plan):
    assert plan(answered=False) is None
    pipe, writer = os.pipe()
    os.write(writer, b"{}")
    os.close(writer)
    assert plan(f"--settings /dev/fd/{pipe}", refusal="It uses a cloud.") is None
    assert plan(f"--settings /dev/fd/{pipe} --rc") is not None
    assert os.read(pipe, 10) == b"{}"  # left for the CLI
    os.close(pipe)
