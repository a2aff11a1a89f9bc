"""`init` and the menu, with scripted answers in place of a terminal."""

import json
import os
import stat
from unittest.mock import Mock

import pytest
import questionary

from switchboard.cli.menus import prompts, settings
from switchboard.settings.connection import load_connection

FABLES = ["claude-fable-5-1", "claude-fable-5-2"]
KEY = "dummy-key-0123456789"


@pytest.fixture
def answer(monkeypatch):
    """Queue answers: the start of a line to choose, a list to tick, a yes or no, text, or None for the default."""
    queue, refusals = [], []

    class Question:
        def __init__(self, decide):
            self.decide, self.application = decide, Mock()

        def unsafe_ask(self):
            if not queue:
                raise KeyboardInterrupt
            return self.decide(queue.pop(0))

    def select(_, choices, default, **__):
        def decide(start):
            return (default if start is None else next(c for c in choices if c.title.startswith(start))).value

        return Question(decide)

    def text(_, validate, **__):
        def decide(typed):
            while (verdict := validate(typed)) is not True:
                refusals.append(verdict)
                typed = queue.pop(0)
            return typed

        return Question(decide)

    monkeypatch.setattr(questionary, "select", select)
    monkeypatch.setattr(questionary, "text", text)
    monkeypatch.setattr(questionary, "password", text)
    monkeypatch.setattr(questionary, "checkbox", lambda *_, **__: Question(list))
    monkeypatch.setattr(
        questionary, "confirm", lambda _, default, **__: Question(lambda a: default if a is None else a)
    )
    for module in (prompts, settings):
        monkeypatch.setattr(module, "require_terminal", lambda *_: None)

    def enqueue(*answers):
        queue.extend(answers)
        return refusals

    yield enqueue
    assert queue == []


def test_yes_on_a_new_installation(user):
    user.install("claude")
    result = user.run("init", "--yes")
    assert result.code == 0
    for said in (
        "Found Claude Code 2.1.358",
        "npm install -g @openai/codex",
        "claude-opus-5-6",
        "allowPaidCredits is off",
    ):
        assert said in result.out
    assert result.out.endswith("Next: run `switchboard claude`.\n")
    assert user.saved == {}
    assert not user.connection.exists()
    assert stat.S_IMODE(user.state.stat().st_mode) == 0o700


def test_yes_keeps_an_existing_installation_as_it_is(user, formats):
    files = {user.policy: "policy-original-v1.json", user.connection: "connection-original-v1.json"}
    for path, sample in files.items():
        user.write(path, (formats / sample).read_text())
    report = user.run("init", "--yes", "--json").json
    assert (report["lineup"], report["classifier"], report["tools"]) == (
        "latest",
        "vercel",
        {"claude": None, "codex": None},
    )
    assert all(path.read_bytes() == (formats / sample).read_bytes() for path, sample in files.items())


def test_yes_uses_an_exported_key_without_saving_it(user, monkeypatch):
    monkeypatch.setenv("JEV_API_KEY", KEY)
    result = user.run("--json", "init", "--yes")
    assert result.json["classifier"] == "typesafe"
    assert KEY not in result.out and not user.connection.exists()


def test_yes_sets_an_unusable_connection_aside(user):
    old = user.write(user.connection, {"version": 1, "provider": "laya"}).read_text()
    assert "'laya' is not supported" in user.run("init", "--yes").out
    assert json.loads(user.connection.read_text()) == {"version": 1, "provider": "local"}
    assert (user.state / "connection.json.bak").read_text() == old


def test_nothing_is_written_without_a_terminal_or_over_a_mistake(user, monkeypatch):
    result = user.run("init")
    assert (result.code, "--yes" in result.err) == (2, True)
    monkeypatch.setenv("SWITCHBOARD_PROVIDER", "nonsense")
    assert user.run("init", "--yes").code == 2
    assert not user.state.exists()
    user.write(user.policy, {"linup": "latest"})
    assert "Did you mean lineup?" in user.run("init", "--yes").err


def test_a_newcomer_is_asked_only_where_they_work_and_about_paid_credits(user, answer, monkeypatch):
    monkeypatch.setenv("SHELL", "/bin/bash")
    user.install("claude")
    user.install("codex")
    answer(["editor"], True, False)  # the last declines the plugin's changes
    result = user.run("init")
    assert (result.code, user.saved, user.connection.exists()) == (0, {"allowPaidCredits": True}, False)
    assert "switchboard-codex" in result.out and "claude plugin install" in result.err
    assert not (user.state / "bin").exists() and not (user.state / "plugin.json").exists()
    answer(["terminal"], None, True)
    assert "plugin" not in user.run("init").err
    assert (user.state / "bin" / "claude").exists()


def test_a_jev_connection_and_no_fable(user, answer):
    user.write(user.policy, {"history": {"limit": 5}})
    refusals = answer("Jev through OpenRouter", "", "kéy", f" {KEY} ", "Latest", False)
    result = user.run("init", "--all")
    assert len(refusals) == 2
    assert user.saved == {"history": {"limit": 5}}
    assert json.loads(user.connection.read_text()) == {"version": 1, "provider": "openrouter", "apiKey": KEY}
    assert stat.S_IMODE(user.connection.stat().st_mode) == 0o600
    assert KEY not in result.out + result.err
    before = user.connection.read_bytes(), user.saved
    answer(None, "", None, None)
    user.run("init", "--all")
    assert (user.connection.read_bytes(), user.saved) == before
    user.write(user.policy, {"excludedModels": {"claude": FABLES}})
    answer(None, "", None, True)
    user.run("init", "--all")
    assert user.saved == {"allowPaidCredits": True}


def test_choosing_the_fixed_lineup_is_remembered(user, answer):
    user.install("codex")
    answer([], "Embedded", "Fixed")  # Fable is no concern without Claude Code
    user.run("init", "--all")
    assert user.run("init", "--yes", "--json").json["lineup"] == "fixed"


def test_the_embedded_classifier_can_be_chosen_over_an_exported_key(user, answer, monkeypatch):
    monkeypatch.setenv("TYPESAFE_API_KEY", KEY)
    answer("Embedded", None, None)
    user.run("init", "--all")
    assert load_connection(user.state, os.environ).provider == "local"


@pytest.mark.parametrize("variable", ["SWITCHBOARD_PROVIDER", "SWITCHBOARD_API_KEY"])
def test_an_answer_that_the_environment_overrides_is_pointed_out(user, answer, monkeypatch, variable):
    monkeypatch.setenv(variable, "local")
    answer("Jev from", KEY, None, None)
    assert "overrides" in user.run("init", "--all").out


def test_a_saved_address_that_cannot_be_served_is_dropped_and_its_key_kept(user, answer):
    user.write(user.connection, {"version": 1, "provider": "vercel", "apiKey": KEY, "baseURL": "https://a.test/v4/ai"})
    answer("Jev through Vercel", "", None, None)
    user.run("init", "--all")
    assert json.loads(user.connection.read_text()) == {"version": 1, "provider": "vercel", "apiKey": KEY}


def test_an_interruption_writes_nothing(user, answer):
    answer("Jev from", KEY, "Latest")
    assert user.run("init", "--all").code == 130
    assert not user.policy.exists() and not user.connection.exists()
    assert user.run("init", "--json").json["error"]["next"] == "Add --yes."


@pytest.mark.parametrize(
    ("answers", "saved"),
    [
        (("Lineup", "Fixed", "Show"), {"lineup": "fixed"}),
        (("Tools", [], "Tools", ["codex"]), {"enabledTools": ["codex"]}),
        (("Excluded", "Codex", ["gpt-6-astra"]), {"excludedModels": {"codex": ["gpt-6-astra"]}}),
        (("Tiers", "Codex", "standard", "codex-terra", "Back"), {"routing": {"codex": {"standard": "codex-terra"}}}),
        (
            ("Profiles", "Codex", "codex-astra", "Effort cap", "high", None, "Default", "low", "Back"),
            {"profiles": {"codex-astra": {"efforts": {"xhigh": "high", "max": "high"}, "defaultReasoning": "low"}}},
        ),
        (
            (
                "Profiles",
                "Claude",
                "claude-opus",
                "Model",
                "claude-haiku-4-5",
                None,
                "Reset",
                "Back",
                "Lineup",
                "Fixed",
            ),
            {"lineup": "fixed"},
        ),
        (("History", "limit", "-1", "7", "capture", "true", "Back"), {"history": {"limit": 7, "capturePrompts": True}}),
        (
            ("Classifier limits", "timeoutMs", "9", None, "", "redact", "false", "Back"),
            {"classifier": {"redact": False}},
        ),
        (("Prices", "Codex", "gpt-6.2-sol", "output", "7.5", "Back"), {"prices": {"gpt-6.2-sol": {"output": 7.5}}}),
    ],
)
def test_the_menu_saves_each_page(user, answer, answers, saved):
    answer(*answers, "Save")
    assert "Saved" in user.run("config").out
    assert user.saved == saved


def test_the_menu_copies_a_profile_and_sets_a_connection(user, answer):
    refusals = answer(
        "Profiles",
        "Codex",
        "codex-luna",
        "Copy",
        "codex-sol",
        "mine.2",
        "Back",
        "Classifier  ",
        "Jev from",
        KEY,
        "Save",
    )
    user.run("config")
    assert user.saved["profiles"]["mine.2"]["model"] == "gpt-6-luna"
    assert refusals == ["Give a name that no profile has yet."]
    assert load_connection(user.state, os.environ).key == KEY


def test_the_menu_asks_before_discarding(user, answer):
    answer("Lineup", "Fixed", "Exit", False, "Exit", True)
    assert "Nothing was changed" in user.run("config").out
    assert not user.policy.exists()


def test_the_menu_keeps_a_change_made_while_it_was_open(user, answer, monkeypatch):
    answer("Lineup", "Fixed", "Show", "Save")
    monkeypatch.setattr(settings, "print_lineup_rows", lambda _: user.write(user.policy, {"id": "meanwhile"}))
    user.run("config")
    assert user.saved == {"id": "meanwhile", "lineup": "fixed"}


def test_completion_takes_the_shell_from_the_environment(user, monkeypatch):
    monkeypatch.setenv("SHELL", "/usr/bin/zsh")
    assert user.run("completion").out.startswith("#compdef switchboard")
    monkeypatch.setenv("SHELL", "/bin/tcsh")
    assert "bash, zsh, fish" in user.run("completion").err
