import json
import os
import stat
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest
import rich.console  # noqa: F401 - it keeps the `os.environ` of its first import, which other tests replace

from switchboard.agents.catalog import CATALOG
from switchboard.core.terms import REASONING
from switchboard.settings import completion, editing
from switchboard.settings import policy_file as settings

PROFILE = {"tool": "codex", "model": "gpt-6-luna", "efforts": dict.fromkeys(REASONING, "low")}


def succeed(user, *args):
    result = user.run("config", *args)
    assert result.code == 0, result.err
    return result


def shown_on_a_terminal(user):
    with mock.patch.object(sys.stdout, "isatty", return_value=True), mock.patch.dict(os.environ, COLUMNS="200"):
        return succeed(user, "show").out


@pytest.mark.parametrize(
    ("setting", "text", "saved"),
    [
        ("history.limit", "5", {"history": {"limit": 5}}),
        ("history.capturePrompts", "true", {"history": {"capturePrompts": True}}),
        ("id", "my policy", {"id": "my policy"}),
        ("id", "2026", {"id": "2026"}),
        ("enabledTools", '["codex"]', {"enabledTools": ["codex"]}),
        ("profiles.codex-sol.efforts.max", "high", {"profiles": {"codex-sol": {"efforts": {"max": "high"}}}}),
        ("prices.gpt-6.1-sol.input", "1.5", {"prices": {"gpt-6.1-sol": {"input": 1.5}}}),
        ("prices.claude-haiku-4-5.cacheRead", "0", {"prices": {"claude-haiku-4-5": {"cacheRead": 0}}}),
        ("headless.stack.routine", '["claude/*"]', {"headless": {"stack": {"routine": ["claude/*"]}}}),
    ],
)
def test_set_get_unset(user, setting, text, saved):
    succeed(user, "set", setting, text)
    assert user.saved == saved
    assert succeed(user, "get", setting).out in (f"{text}\n", f"{text}.0\n")
    succeed(user, "unset", setting)
    assert user.saved == {}


def test_only_differences_are_stored(user):
    user.write(
        user.policy, {"$schema": "s.json", "version": 1, "history": {"limit": 5}, "enabledTools": ["claude", "codex"]}
    )
    succeed(user, "set", "history", '{"limit": 20, "capturePrompts": false}')
    assert user.saved == {"$schema": "s.json"}


def test_a_default_threshold_is_stored_while_the_legacy_one_would_override_it(user):
    succeed(user, "set", "classifier.minConfidence", "0.9")
    succeed(user, "set", "classifier.modelMinConfidence", "0.7")
    assert user.saved == {"classifier": {"minConfidence": 0.9, "modelMinConfidence": 0.7}}
    assert succeed(user, "get", "classifier.effortMinConfidence").out == "0.9\n"
    succeed(user, "unset", "classifier.minConfidence")
    assert user.saved == {}


@pytest.mark.parametrize("name", ["luna.6.1", "my.model.v2", "codex-sol.v2"])
def test_profile_names_may_hold_dots(user, name):
    user.write(user.policy, {"profiles": {name: PROFILE}})
    succeed(user, "set", f"profiles.{name}.efforts.max", "high")
    succeed(user, "set", "routing.codex.routine", name)
    assert succeed(user, "get", f"profiles.{name}", "--json").json["efforts"]["max"] == "high"
    assert "routing.codex.routine" in user.run("config", "unset", f"profiles.{name}").err


def test_a_new_profile_is_set_whole(user):
    succeed(user, "set", "profiles.luna.6", json.dumps(PROFILE))
    assert user.saved == {"profiles": {"luna.6": PROFILE}}


@pytest.mark.parametrize(
    ("args", "said"),
    [
        (("set", "history.limit", "-1"), "history.limit: must be a whole number from 0 to 1000. Nothing was saved."),
        (("set", "histroy.limit", "1"), "Did you mean history?"),
        (("set", "history.limit.more", "1"), "history.limit has no parts"),
        (("set", "profiles.codex-sol.modle", "x"), "Did you mean model?"),
        (("set", "profiles.codex-soll.model", "gpt-6-sol"), "Did you mean codex-sol?"),
        (("set", "prices.gpt-6.1-sol.inpt", "1"), "Did you mean input?"),
        (("set", "routing.claud.routine", "x"), "Did you mean claude?"),
        (("set", "routing.claude.fast", "claude-opus"), "Did you mean routine?"),
        (("set", "excludedModels.claude", '["Fabel"]'), "'Fabel' is not allowed"),
        (("set", "lineup", " latest"), "' latest' is not allowed"),
        (("set", "history.limit", '"5"'), "to 1000, without quotes."),
        (("set", "profiles.claude-opus.model", "claude-haiku-4-5-20251001"), "sets a model and its efforts together"),
        (("set", "routing.codex.routine", "null"), "names no profile"),
        (("set", "excludedModels.codex", '["gpt-6-luna", "gpt-6-sol", "gpt-6-astra"]'), "Every routed codex model"),
        (("set", "enabledTools", "[]"), "needs at least one of claude, codex"),
        (("set", "id", "[" * 100_000), "id: must be text"),
        (("set", "headless.never", json.dumps(["*" * 250] * 5000)), "larger than 1 MiB"),
        (("set", "", "1"), "is not allowed"),
        (("get", "classifier.timeout"), "Did you mean timeoutMs?"),
        (("get", "profiles.codex-lunna"), "Did you mean codex-luna?"),
        (("unset", "linup"), "Did you mean lineup?"),
        ((), "needs a terminal"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_refusal_changes_nothing(user, args, said):
    before = user.write(user.policy, '{"id": "mine"}').read_bytes()
    result = user.run("config", *args)
    assert (result.code, result.out) == (2, "")
    assert said in result.err
    assert [path.read_bytes() for path in user.state.iterdir()] == [before]


def test_a_disabled_tool_need_not_be_routable(user):
    succeed(user, "set", "enabledTools", '["claude"]')
    succeed(user, "set", "routing.codex.routine", "null")
    assert user.run("config", "unset", "enabledTools").code == 2


def test_the_backup_holds_the_file_before_the_last_real_change(user):
    user.write(user.policy, '\ufeff{"id": "mine"}\r\n')
    succeed(user, "set", "history.limit", "5")
    assert succeed(user, "set", "history.limit", "5", "--json").json["changed"] is False
    assert "already" in succeed(user, "unset", "lineup").out
    assert (user.state / "policy.json.bak").read_bytes() == b'\xef\xbb\xbf{"id": "mine"}\r\n'
    assert {path.name: stat.S_IMODE(path.stat().st_mode) for path in user.state.iterdir()} == {
        "policy.json": 0o600,
        "policy.json.bak": 0o600,
    }


def test_a_link_stays_a_link(user):
    target = user.write(user.project / "dotfiles" / "policy.json", {"id": "mine"})
    user.state.mkdir()
    user.policy.symlink_to(target)
    succeed(user, "set", "history.limit", "5")
    assert user.policy.is_symlink()
    assert json.loads(target.read_text()) == {"id": "mine", "history": {"limit": 5}}
    assert list(target.parent.iterdir()) == [target]


def test_an_unknown_key_in_the_connection_is_named_unless_it_may_be_a_secret(user):
    for key, named in (("remarks", True), ("dummy-key-0123456789", False)):
        user.write(user.connection, {"version": 1, "provider": "local", key: ""})
        assert (key in user.run("config", "check").err) == named


def test_simultaneous_changes_keep_each_other(user):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda model: editing.set_setting(f"prices.{model.id}.input", "1", os.environ), CATALOG.models))
    assert user.saved == {"prices": {model.id: {"input": 1} for model in CATALOG.models}}


def test_a_lock_that_is_never_freed_is_reported(user, monkeypatch):
    monkeypatch.setattr(settings, "_LOCK_WAIT", 0)
    with settings.editing(user.state):
        assert "Another process" in user.run("config", "set", "id", "x").err


def test_a_file_with_several_mistakes_is_repaired_step_by_step(user):
    user.write(user.policy, {"history": {"limit": "many"}, "profiles": {"a.b": {**PROFILE, "x": 1}}, "linup": "latest"})
    assert user.run("config", "set", "id", "unrelated").code == 2
    assert "another mistake" in succeed(user, "unset", "profiles.a.b.x").err
    assert user.run("config", "set", "history.limit", "9999").code == 2
    assert "Did you mean lineup?" in succeed(user, "set", "history.limit", "9").err
    assert succeed(user, "unset", "linup").err == ""
    assert user.saved == {"history": {"limit": 9}, "profiles": {"a.b": PROFILE}}


def test_a_section_of_the_wrong_kind_is_replaced(user):
    user.write(user.policy, {"history": 5})
    succeed(user, "set", "history.limit", "5")
    assert user.saved == {"history": {"limit": 5}}


@pytest.mark.parametrize(("content", "said"), [('{\n  "id": "a",,\n}', "line 2, column 13"), ("[]", "JSON object")])
@pytest.mark.parametrize("args", [("check",), ("show",), ("set", "id", "x"), ("unset", "id")])
def test_an_unreadable_file_is_named_and_left_alone(user, content, said, args):
    user.write(user.policy, content)
    result = user.run("--json", "config", *args)
    assert (result.code, result.json["ok"]) == (2, False)
    assert said in result.err and str(user.policy) in result.err
    assert user.policy.read_text() == content


def test_check_covers_routing_and_the_connection(user):
    assert "defaults" in succeed(user, "check").out
    verdict = succeed(user, "check", "--json").json
    assert verdict == {"ok": True, "path": str(user.policy), "classifier": "local", "warnings": []}
    assert not user.state.exists()
    user.write(user.connection, {"version": 1, "provider": "laya"})
    assert "switchboard init" in user.run("config", "check").err
    user.write(user.policy, {"routing": {"codex": {"routine": None}}})
    assert "config unset routing.codex.routine" in user.run("config", "check").err
    assert "names no profile" in shown_on_a_terminal(user)


def test_show_gives_the_effective_lineup_and_marks_overrides(user):
    user.install("claude")
    user.write(user.policy, {"lineup": "latest", "excludedModels": {"claude": ["claude-fable-5-1"]}})
    lines = [" ".join(line.split()) for line in shown_on_a_terminal(user).splitlines()]
    assert "claude demanding claude-opus claude-opus-5-6 xhigh" in lines
    assert "Note: claude demanding: claude-fable-5-2 is excluded" in lines
    assert {"* lineup latest", "history.limit 20"} <= set(lines)
    shown = succeed(user, "show", "--json").json
    assert shown == succeed(user, "--json").json == succeed(user, "show").json
    assert shown["profiles"]["claude-opus"]["model"] == "claude-opus-5-6"
    user.write(user.policy, shown)
    succeed(user, "check")


def test_path_and_schema_work_with_a_broken_file(user):
    user.write(user.policy, "{")
    assert succeed(user, "path").out == f"{user.policy}\n"
    assert succeed(user, "path", "--json").json == {"path": str(user.policy)}
    assert succeed(user, "schema").json["properties"]["lineup"]["enum"] == ["latest", "fixed"]


def test_what_the_shell_is_offered(user):
    user.write(user.policy, {"profiles": {"mine": PROFILE}})
    assert {"lineup", "profiles.mine.efforts.max"} <= set(completion.setting_names(os.environ))
    offers = {
        "routing.codex.routine": "mine",
        "profiles.claude-opus.model": "claude-opus-5",
        "profiles.mine.efforts.max": "high",
        "history.capturePrompts": "true",
    }
    assert all(value in completion.setting_values(setting, os.environ) for setting, value in offers.items())
    user.write(user.policy, "{")
    assert completion.setting_values("lineup", os.environ) == ["latest", "fixed"]
    assert completion.setting_values("nonsense", os.environ) == []
