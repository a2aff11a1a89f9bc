import json
import os
import stat
import tomllib

import pytest

from switchboard.agents.claude import settings as claude_settings
from switchboard.agents.codex import settings as codex_settings
from switchboard.doctor import services
from switchboard.doctor.findings import Finding
from switchboard.store.adaptation import REJECTED, Stops
from switchboard.store.model_notes import refused_models
from tools.fakes.jev import JevAnswer

KEY = "dummy-key-0123456789"


@pytest.fixture(autouse=True)
def _no_system_settings(monkeypatch, tmp_path):
    monkeypatch.setattr(claude_settings, "MANAGED_FOLDER", tmp_path / "managed")
    monkeypatch.setattr(codex_settings, "SYSTEM_FILE", tmp_path / "system.toml")


@pytest.fixture(autouse=True)
def _no_trial_launch(monkeypatch):
    """It takes seconds, and test_doctor_launches.py covers it."""
    monkeypatch.setattr("switchboard.doctor.examination.check_launch", lambda cli, env: Finding("proxy", "ok", ""))


@pytest.fixture
def healthy(user, jev, anthropic, openai, monkeypatch):
    user.install("claude")
    user.install("codex")
    user.write(user.connection, {"version": 1, "provider": "typesafe", "apiKey": KEY, "baseURL": jev.url})
    monkeypatch.setenv("SWITCHBOARD_CLAUDE_UPSTREAM", anthropic.url)
    monkeypatch.setenv("SWITCHBOARD_CODEX_UPSTREAM", openai.base_url)
    return user


def checks(user, *args):
    result = user.run("--json", "doctor", *args)
    assert KEY not in result.out + result.err
    found = result.json["checks"]
    problems = [check for check in found if check["status"] in ("warning", "error")]
    assert result.code == bool(problems)
    assert all(check["next"] for check in problems)
    return found


def problems(user, *args):
    return [check for check in checks(user, *args) if check["status"] in ("warning", "error")]


def said(user, name):
    return " ".join(f"{c['status']}: {c['message']} {c['next']}" for c in checks(user) if c["name"] == name)


def test_a_healthy_set_up_is_checked_offline(healthy, jev, anthropic):
    result = healthy.run("doctor", "--json")
    assert result.code == 0
    assert result.json.keys() >= {"version", "providers", "accounts", "unsettledRuns", "sandbox", "checks", "next"}
    assert result.json["paths"]["policy"] == str(healthy.policy)
    text = healthy.run("doctor", "--verbose").out
    assert "claude-opus-5-6" in text and text.startswith("No problems found.\n") and KEY not in text
    assert [*jev.requests, *anthropic.requests] == [] and "newer models" not in text


def test_the_verdict_comes_first_and_problems_are_not_lost_among_checks_that_passed(healthy):
    healthy.write(healthy.project / ".switchboard.json", "{")
    lines = healthy.run("doctor").out.splitlines()
    assert lines[0] == "1 problem found." and lines[2].startswith("warning") and ".switchboard.json" in lines[2]
    assert not any(line.startswith("ok") for line in lines)
    assert "\nok " in healthy.run("doctor", "--verbose").out


def test_under_the_fixed_lineup_newer_models_are_named(healthy):
    healthy.write(healthy.policy, {"lineup": "fixed"})
    text = healthy.run("doctor").out
    assert "Claude Code lists newer models: claude-haiku-5-5, claude-sonnet-5-6, claude-opus-5-6" in text
    assert "Codex lists newer models: gpt-6.2-sol, gpt-6.3-astra." in text


def test_a_denied_model_is_named_and_can_be_tried_again(healthy):
    (notes := refused_models(healthy.state, "an-account")).add("claude-haiku-5-5", "the provider denied it")
    assert "warning: The plugin avoids claude-haiku-5-5" in said(healthy, "refused")
    assert (problems(healthy, "--fix", "--yes"), notes.current()) == ([], {})


def test_stopped_adaptation_is_named_and_can_be_tried_again(healthy):
    Stops(healthy.state).add("claude-opus-5-5", REJECTED)
    assert f"warning: Easier turns no longer get less effort on claude-opus-5-5: {REJECTED}" in said(
        healthy, "adaptation"
    )
    assert (problems(healthy, "--fix", "--yes"), Stops(healthy.state).current()) == ([], {})


def test_a_bad_project_file_is_named(healthy):
    path = healthy.write(healthy.project / ".switchboard.json", {"allowPaidCredits": True})
    assert f"warning: {path}" in said(healthy, "project")


def test_the_embedded_classifier_is_tried(user):
    assert "ok: The embedded classifier (local) answered" in said(user, "classifier")


def test_one_cli_is_enough(user):
    assert {check["name"] for check in problems(user)} >= {"claude", "codex"}
    user.install("codex", logged_in=False)
    assert "warning: Codex is not logged in. To log in, run `codex login`." in said(user, "codex.login")
    user.install("claude")
    assert problems(user) == []
    (user.bin / "codex").unlink()
    assert problems(user) == []
    user.write(user.policy, {"enabledTools": ["claude"]})
    assert "not in enabledTools" in said(user, "codex")


@pytest.mark.parametrize(
    ("version", "verdict"),
    [("0.177.3", "ok:"), ("0.99.0", "warning:"), ("0.1000.0", "info:"), ("broken", "error:")],
)
def test_versions_are_compared_with_the_tested_one(healthy, version, verdict):
    healthy.install("codex", version=version)
    assert said(healthy, "codex").startswith(verdict)


def test_a_managed_list_of_models_replaces_the_users(healthy):
    healthy.write(claude_settings.MANAGED_FOLDER / "managed-settings.json", {"availableModels": ["haiku", "sonnet"]})
    healthy.write(healthy.home / ".claude" / "settings.json", {"availableModels": ["switchboard", "opus"]})
    assert 'does not list "switchboard"' in said(healthy, "claude.settings")


def test_notes_on_the_lineup(healthy):
    healthy.write(healthy.policy, {"lineup": "latest", "profiles": {"claude-opus": {"model": "claude-opus-5"}}})
    healthy.install("codex", listing="exit 1")
    assert "config set profiles.claude-opus.model claude-opus-5-6" in said(healthy, "claude.lineup")
    assert "lists newer" not in said(healthy, "claude.lineup")
    assert said(healthy, "codex.lineup").startswith("warning: Codex did not list its models")


def test_online_asks_jev_once_and_sends_providers_no_login(healthy, jev, anthropic):
    names = {check["name"] for check in checks(healthy, "--online") if check["status"] == "ok"}
    assert names >= {"classifier", "claude.provider", "codex.provider"}
    assert len(jev.tasks) == 1
    assert [request.method for request in anthropic.requests] == ["HEAD"]


@pytest.mark.parametrize(("fault", "remedy"), [("401", "switchboard init"), ("402", "credit"), ("hang", "network")])
def test_online_names_what_is_wrong_with_jev(healthy, jev, monkeypatch, fault, remedy):
    jev.default = JevAnswer(fault=fault)
    if fault == "hang":
        monkeypatch.setattr(services, "_PATIENCE", 0.1)
        healthy.write(healthy.policy, {"classifier": {"timeoutMs": 1}})
    assert remedy in next(check["next"] for check in problems(healthy, "--online") if check["name"] == "classifier")


def test_online_finds_a_slow_jev_and_an_unreachable_provider(healthy, jev, anthropic, monkeypatch):
    jev.delay = 0.02
    healthy.write(healthy.policy, {"classifier": {"timeoutMs": 1}})
    monkeypatch.setenv("SWITCHBOARD_CLAUDE_UPSTREAM", anthropic.url.replace("http://", f"ftp://user:{KEY}@"))
    assert [check["name"] for check in problems(healthy, "--online")] == ["classifier", "claude.provider"]


@pytest.mark.parametrize("saved", [{"provider": "openrouter"}, {"provider": "laya", "apiKey": KEY}])
def test_a_connection_that_cannot_work(healthy, saved):
    healthy.write(healthy.connection, {"version": 1, **saved})
    assert [(check["name"], check["status"]) for check in problems(healthy)] == [("classifier", "error")]


@pytest.mark.parametrize(("file", "name"), [("sessions/ab.json", "home.routes"), ("ledger.sqlite3", "home.ledger")])
def test_saved_state_that_cannot_be_used(healthy, file, name):
    path = healthy.write(healthy.state / file, "damaged")
    assert [(check["name"], str(path) in check["message"]) for check in problems(healthy)] == [(name, True)]
    assert path.read_text() == "damaged"


def test_a_home_that_cannot_be_written(healthy, monkeypatch):
    monkeypatch.setenv("SWITCHBOARD_HOME", str(healthy.connection / "inside"))
    assert said(healthy, "home").startswith("error:")


@pytest.mark.parametrize("reply", ["", "n\n", "\n"])
def test_fix_changes_nothing_without_a_yes(healthy, reply):
    path = healthy.write(healthy.home / ".claude" / "settings.json", '{"model": "switchboard"}')
    result = healthy.run("doctor", "--fix", stdin=reply)
    assert (result.code, "Proposed: Remove model" in result.err) == (1, True)
    assert [file.read_text() for file in path.parent.iterdir()] == ['{"model": "switchboard"}']


def test_fix_mends_claude_settings_and_keeps_the_rest(healthy):
    content = {"model": "switchboard", "note": "café", "env": {"ANTHROPIC_MODEL": "switchboard", "TOKEN": KEY}}
    target = healthy.write(healthy.project / "dotfiles.json", content)
    target.chmod(0o644)
    link = healthy.home / ".claude" / "settings.json"
    theirs = healthy.write(link.with_name("settings.json.bak"), "their own backup")
    link.symlink_to(target)
    local = healthy.write(healthy.project / ".claude" / "settings.local.json", {"disableAllHooks": True})
    assert [check["fixable"] for check in problems(healthy)] == [True] * 3
    assert "can repair 3" in healthy.run("doctor").out
    assert healthy.run("doctor", "--fix", stdin="y\nY\nyes\n").code == 0
    assert json.loads(link.read_text()) == {"note": "café", "env": {"TOKEN": KEY}}
    assert (link.is_symlink(), stat.S_IMODE(target.stat().st_mode)) == (True, 0o644)
    assert theirs.read_text() == "their own backup"
    assert json.loads(link.with_name("settings.json.1.bak").read_text()) == content
    assert json.loads(local.read_text()) == {}


def test_hooks_that_a_stronger_file_turns_on_again_are_no_problem(healthy):
    healthy.write(healthy.home / ".claude" / "settings.json", {"disableAllHooks": True})
    healthy.write(healthy.project / ".claude" / "settings.json", {"disableAllHooks": False})
    assert problems(healthy) == []


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_fix_mends_codex_settings_and_keeps_comments(healthy, end):
    kept = ["\ufeff# mine", 'approval_policy = "never"  # why', "", "[profiles.fast]", 'model_verbosity = "low"', ""]
    lines = [
        kept[0],
        'model = "switchboard"',
        "model_reasoning_effort = 'auto'",
        *kept[1:4],
        'model="switchboard"',
        *kept[4:],
    ]
    path = healthy.write(healthy.home / ".codex" / "config.toml", end.join(lines))
    profile = healthy.write(path.with_name("work.config.toml"), 'model_provider = "switchboard"\nmodel = "gpt-6-sol"\n')
    assert len(problems(healthy)) == 3
    assert problems(healthy, "--fix", "--yes") == []
    assert path.read_bytes() == end.join(kept).encode()
    assert path.with_name("config.toml.bak").read_bytes() == end.join(lines).encode()
    assert tomllib.loads(profile.read_text()) == {"model": "gpt-6-sol"}


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        (".claude/settings.json", '{"model": }', "line 1, column 11"),
        (".claude/settings.json", {"env": {"CLAUDE_CODE_USE_BEDROCK": "1"}}, "Amazon Bedrock"),
        (".codex/config.toml", "\nmodel = \n", "line 2"),
        (".codex/config.toml", "model_provider = \n", "not valid TOML"),
        (".codex/config.toml", 'model_provider = "ollama"', "provider `ollama`"),
    ],
)
def test_what_only_the_user_can_mend(healthy, file, content, message):
    healthy.write(healthy.home / file, content)
    (problem,) = problems(healthy)
    assert message in problem["message"] and not problem["fixable"]
    assert "nothing that --fix can repair" in healthy.run("doctor", "--fix").err


def test_managed_settings_are_never_edited(healthy):
    healthy.write(claude_settings.MANAGED_FOLDER / "managed-settings.json", {"disableAllHooks": True})
    assert [check["fixable"] for check in problems(healthy)] == [False]


def test_an_exported_alias(healthy, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_MODEL", "switchboard")
    assert [check["next"] for check in problems(healthy)] == ["Unset ANTHROPIC_MODEL."]


def test_fix_mends_our_own_files(healthy):
    healthy.connection.chmod(0o644)
    healthy.write(healthy.policy, {"id": "mine", "history": {"limit": -1}})
    assert problems(healthy, "--fix", "--yes") == []
    assert (healthy.saved, stat.S_IMODE(healthy.connection.stat().st_mode)) == ({"id": "mine"}, 0o600)
    healthy.write(healthy.state / "policy.json.bak", {"id": "earlier"})
    healthy.write(healthy.policy, "{broken")
    assert problems(healthy, "--fix", "--yes") == []
    assert (healthy.saved, (healthy.state / "policy.json.1.bak").read_text()) == ({"id": "earlier"}, "{broken")


def test_a_file_that_changes_while_the_user_thinks_is_left_alone(healthy, monkeypatch):
    path = healthy.write(healthy.home / ".claude" / "settings.json", {"model": "switchboard"})
    monkeypatch.setattr("switchboard.cli.doctor._agrees", lambda _: path.write_text("{half"))
    assert "Not repaired" in healthy.run("doctor", "--fix").err
    assert os.listdir(path.parent) == [path.name] and path.read_text() == "{half"
    assert healthy.run("doctor", "--yes").code == 2
