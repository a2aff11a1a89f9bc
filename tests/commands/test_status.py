"""`status`, and the short forms of `models` and `--help`."""

import os
import sys
import time

from switchboard.cli.output import wrapped_lines
from switchboard.core.allowance import Allowance, Window
from switchboard.core.headless.records import own_account
from switchboard.core.records import Usage
from switchboard.store.ledger import Ledger
from switchboard.store.state_database import StateDatabase
from tests.routing.doubles import HAIKU, OPUS, SONNET


def words(result):
    return " ".join(result.out.split())


def test_the_next_step_follows_the_set_up_until_there_is_none(user, monkeypatch):
    assert user.run("status").out.splitlines()[-1].startswith("Next: Install a coding CLI")
    user.install("claude")
    assert user.run("status").out.endswith("Next: Start a routed session with `switchboard claude`.\n")
    (user.state / "sessions").mkdir()
    assert "switchboard shim install" in user.run("status", "--json").json["next"]
    assert user.run("shim", "install", "--yes", "--shell", "bash").code == 0
    found = user.run("status", "--json").json
    assert (found["shim"], found["next"][:20]) == ("broken", "Open a new terminal.")
    monkeypatch.setenv("PATH", f"{user.state / 'bin'}{os.pathsep}{user.bin}")
    found = user.run("status", "--json").json
    assert [found[key] for key in ("shim", "plugin", "classifier", "next")] == ["on", "off", "local", None]
    assert "Next:" not in user.run("status").out


def test_the_plugin_is_on_only_if_claude_code_has_all_of_it(user):
    user.install("claude")
    source = {"switchboard-cli": {"source": {"path": str(user.state / "claude-marketplace")}}}
    plugin, config = "switchboard@switchboard-cli", user.home / ".claude"
    user.write(config / "settings.json", {"extraKnownMarketplaces": source, "enabledPlugins": {plugin: True}})
    found = user.run("status", "--json").json
    assert (found["plugin"], found["next"]) == ("broken", "Run `switchboard plugin install`.")
    user.write(config / "plugins/known_marketplaces.json", source)
    user.write(config / "plugins/installed_plugins.json", {"plugins": {plugin: [{"scope": "user"}]}})
    assert user.run("status", "--json").json["plugin"] == "on"


def test_the_allowance_and_only_todays_cost_are_shown(user):
    user.install("claude")
    now = int(time.time() * 1000)
    window = Window(name="five_hour", used_percent=20, resets_at_ms=now + 3_600_000, observed_at_ms=now)
    with StateDatabase(user.state).changing() as records:
        records.put(own_account("claude").with_allowance(Allowance(windows=(window,)), now))
    usage = Usage(total_input_tokens=1_000_000, cached_input_tokens=0, cache_write_tokens=0, output_tokens=0)
    for at in (time.time() - 2 * 86_400, time.time()):
        with Ledger(user.state, lambda at=at: at) as ledger:
            ledger.add_reply("claude", SONNET, usage, tier="standard", kind="first")
    shown = words(user.run("status"))
    assert "Claude Code: 5-hour limit: 80% left" in shown
    assert "Today: $2.00 at list prices for 1 reply, $2.00 less than your plain CLI" in shown
    found = user.run("status", "--json").json
    assert found["today"] == {"replies": 1, "costUsd": 2, "baselineCostUsd": 4, "savedUsd": 2}
    assert found["allowance"]["claude"][0]["remainingPercent"] == 80


def test_a_broken_policy_is_the_problem_and_hides_nothing_else(user):
    user.write(user.policy, {"linup": "latest"})
    result = user.run("status")
    assert (result.code, result.out.count("Problem: ")) == (0, 1)
    assert "linup" in result.out and "Classifier: embedded" in result.out


def test_models_opens_with_the_tiers_and_fits_a_screen(user):
    user.install("claude")
    user.write(user.policy, {"excludedModels": {"claude": [HAIKU]}})
    result = user.run("models")
    assert words(result).startswith(f"Tier Claude Code Codex routine {SONNET} /")
    assert f"complex {OPUS} / medium" in words(result)
    assert f"{HAIKU} is excluded" in result.out and "Codex is not on PATH" in result.out
    assert len(result.out.splitlines()) < 24 and max(map(len, result.out.splitlines())) <= 80


def test_help_lists_the_everyday_commands_first_and_those_for_programs_last(user):
    lines = user.run("--help").out.partition("Every day:\n")[2].partition("Options:")[0].splitlines()
    assert [line.split()[0] for line in lines[:4]] == ["claude", "codex", "status", "explain"]
    assert lines[-1].split() == ["For", "programs:", "route", "generate", "proxy"]


def test_a_mistyped_command_gets_a_suggestion(user):
    result = user.run("histroy")
    assert (result.code, "Did you mean history?" in result.err) == (2, True)
    assert "after the command's name" in user.run("--verbose", "stats").err


def test_prose_is_wrapped_only_on_a_terminal_and_never_inside_a_command(monkeypatch):
    text = f"{'word ' * 8}`switchboard shim install` /{'long' * 15}"
    monkeypatch.setenv("COLUMNS", "60")
    assert list(wrapped_lines(text, "Next: ")) == [f"Next: {text}"]
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    lines = "\n".join(wrapped_lines(text, "Next: ")).splitlines()
    assert lines == [f"Next:{' word' * 8}", "      `switchboard shim install`", f"      /{'long' * 15}"]


def test_preview_opens_with_the_route_and_its_cause(user):
    lines = user.run("preview", "Fix the typo in the README title").out.splitlines()
    assert lines[:2] == [
        f"This task would run on {HAIKU} / high because it was judged routine.",
        "Claude Code is not on PATH, so there is nothing to compare this with.",
    ]
    said = user.run("preview", "--follow-up", "--verbose", "No, that is wrong").out
    assert said.startswith("As a follow-up, this is read as a correction.\n") and "Classifier:" in said
