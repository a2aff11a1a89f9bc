import json
import os
import shutil
import stat

import pytest

from switchboard.agents import inspecting
from switchboard.agents.installed import InstalledCli, earlier_models, find_cli, listed_models
from switchboard.core.terms import REASONING, TIERS
from switchboard.errors import SwitchboardError
from switchboard.settings.selectors import open_selector, user_policy

OLD_CLAUDE = ["claude-haiku-4-5-20251001", "claude-sonnet-5", "claude-opus-5-5", "claude-fable-5-1"]


def latest(user, tool, **overrides):
    user.write(user.policy, {"allowPaidCredits": True, **overrides})
    return open_selector(tool, os.environ)


def models(selector):
    return [selector.select(tier).model for tier in TIERS]


def listed(user, tool, **options):
    return [
        model.id for model in listed_models(find_cli(tool, os.environ), os.environ, user.state / "cache", **options)
    ]


@pytest.mark.parametrize("name", ["fixed", "default"])
def test_the_fixed_lineup_starts_no_cli(user, name):
    user.write(user.policy, {"lineup": name, "allowPaidCredits": True})
    user.script("claude", f'echo claude >> "{user.bin}/asked"')
    assert models(open_selector("claude", os.environ)) == OLD_CLAUDE
    assert user.times_asked == 0


def test_each_tier_takes_the_newest_of_its_family(user):
    user.install("claude")
    user.install("codex")
    claude = latest(user, "claude")
    assert models(claude) == ["claude-haiku-5-5", "claude-sonnet-5-6", "claude-opus-5-6", "claude-fable-5-2"]
    assert [claude.select(tier).effort for tier in TIERS] == ["high", "medium", "medium", "xhigh"]
    assert models(latest(user, "codex")) == ["gpt-6-luna", "gpt-6.2-sol", "gpt-6.2-sol", "gpt-6.3-astra"]


def test_a_model_newer_than_the_catalog(user):
    user.install("codex", {"gpt-6.9-sol": ["low"], "gpt-6.10-sol": ["low", "high", "ultra"], "gpt-9-sol-mini": ["low"]})
    selector = latest(user, "codex")
    model = selector.model("codex-sol")
    assert (model.id, model.efforts, model.price) == ("gpt-6.10-sol", ("low", "high"), None)
    assert list(selector.policy.profiles["codex-sol"].efforts.values()) == ["low", "low", "high", "high", "high"]
    assert selector.select("demanding").model == "gpt-6.3-astra"  # none of its family is listed


def test_another_spelling_of_the_same_version_is_no_successor(user):
    user.install("claude", ["claude-haiku-4-5", "claude-opus-6-20270301"])
    selector = latest(user, "claude")
    assert (selector.select("routine").model, selector.select("routine").effort) == (OLD_CLAUDE[0], None)
    assert selector.select("complex").model == "claude-opus-6-20270301"


@pytest.mark.parametrize("fable", ["claude-fable-5-2", "claude-fable-7", "claude-fable-5"])
def test_an_excluded_model_keeps_its_family_out(user, fable):
    user.install("claude", ["claude-opus-5-6", fable])
    route = latest(user, "claude", excludedModels={"claude": ["claude-fable-5-1"]}).select("demanding")
    assert (route.model, route.excluded_model) == ("claude-opus-5-6", fable)


def test_an_exclusion_does_not_reach_backwards(user):
    user.install("claude", OLD_CLAUDE)
    assert models(latest(user, "claude", excludedModels={"claude": ["claude-fable-5-2"]})) == OLD_CLAUDE


def test_a_cli_that_lists_nothing_does_not_bring_back_the_predecessor_of_an_excluded_model(user):
    user.install("claude", listing="exit 1")
    assert "claude-fable-5-1" not in models(latest(user, "claude", excludedModels={"claude": ["claude-fable-5-2"]}))


def test_excluding_every_family_fails_plainly(user):
    user.install("codex")
    with pytest.raises(SwitchboardError, match="Every routed codex model is excluded"):
        latest(user, "codex", excludedModels={"codex": ["gpt-5.6-luna", "gpt-6-sol", "gpt-6-astra"]})


def test_effort_caps_carry_over(user):
    user.install("codex", {"gpt-6.3-astra": REASONING, "gpt-7-luna": REASONING})
    caps = {"codex-astra": {"efforts": {"xhigh": "high", "max": "high"}}, "codex-luna": {"efforts": {"low": "none"}}}
    selector = latest(user, "codex", profiles=caps)
    assert (selector.select("demanding").model, selector.select("demanding").effort) == ("gpt-6.3-astra", "high")
    assert selector.policy.profiles["codex-luna"].efforts["low"] == "low"  # the least that this model takes


def test_a_cap_on_haiku_waits_for_a_haiku_that_takes_effort(user):
    caps = {"claude-haiku": {"efforts": {"max": "high"}}}
    user.install("claude", OLD_CLAUDE, version="2.0.0")
    assert latest(user, "claude", profiles=caps).policy.profiles["claude-haiku"].efforts["max"] is None
    user.install("claude")
    assert latest(user, "claude", profiles=caps).policy.profiles["claude-haiku"].efforts["max"] == "high"


@pytest.mark.parametrize("model", ["claude-opus-5", "claude-opus-5-5"])
def test_a_model_that_the_user_wrote_down_stays(user, model):
    user.install("claude")
    assert user.run("config", "set", "lineup", "latest").code == 0
    assert user.run("config", "set", "profiles.claude-opus.model", model).code == 0
    assert models(open_selector("claude", os.environ))[1:3] == ["claude-sonnet-5-6", model]


def test_a_listed_model_can_be_named_even_after_the_cli_drops_it(user):
    user.install("claude", ["claude-fable-7"])
    user.write(user.policy, {"lineup": "latest", "excludedModels": {"claude": ["claude-fable-7"]}})
    assert user_policy(os.environ).excluded_models["claude"] == ["claude-fable-7"]
    for version, model in (("3.0.0", "claude-fable-8"), ("4.0.0", "claude-fable-9")):
        user.install("claude", [model], version=version)
        assert open_selector("claude", os.environ).select("demanding").excluded_model == model


def test_the_list_is_cached_by_version(user):
    user.install("codex", ["gpt-7-sol"])
    assert listed(user, "codex") == ["gpt-7-sol"]
    user.install("codex", ["gpt-8-sol"])
    assert (listed(user, "codex"), user.times_asked) == (["gpt-7-sol"], 1)
    assert listed(user, "codex", refresh=True) == ["gpt-8-sol"]
    user.install("codex", ["gpt-9-sol"], version="0.178.0")
    assert listed(user, "codex") == ["gpt-9-sol"]
    assert [stat.S_IMODE(path.stat().st_mode) for path in (user.state, *user.state.rglob("*"))] == [0o700, 0o700, 0o600]


@pytest.mark.parametrize("tool", ["claude", "codex"])
@pytest.mark.parametrize("listing", ["exit 3", "echo '[]'", "echo '{\"models\": [7]}'", "printf '\\377'"])
def test_a_cli_that_will_not_list_leaves_the_catalogs_newest(user, tool, listing):
    user.install(tool, listing=listing)
    assert models(latest(user, tool))[2] in ("claude-opus-5-6", "gpt-6.2-sol")
    user.install(tool)
    assert models(latest(user, tool))[2] in ("claude-opus-5-6", "gpt-6.2-sol")


def test_a_cli_that_hangs_delays_one_launch_only(user, monkeypatch):
    cli = InstalledCli("codex", str(user.install("codex", listing="/bin/sleep 60")), "1.0.0")
    with monkeypatch.context() as patch:
        patch.setattr(inspecting, "TIMEOUT", 0.1)
        assert listed_models(cli, os.environ, user.state) == ()
    user.install("codex")
    assert listed_models(cli, os.environ, user.state) == ()
    assert listed_models(cli, os.environ, user.state, refresh=True)


@pytest.mark.parametrize("content", ["{", "[]", '{"version": 1, "cliVersion": "0.177.3", "models": [{"id": 1}]}'])
def test_a_damaged_cache_is_replaced(user, content):
    user.install("codex", ["gpt-7-sol", "bad id"])
    user.write(user.state / "cache" / "codex-models.json", content)
    assert listed(user, "codex") == ["gpt-7-sol"]


def test_a_cache_that_cannot_be_written_only_costs_time(user):
    user.install("codex", ["gpt-7-sol"])
    user.write(user.state / "cache", "a file where the folder should be")
    assert listed(user, "codex") == listed(user, "codex") == ["gpt-7-sol"]


@pytest.mark.parametrize("tool", ["claude", "codex"])
def test_the_cli_is_asked_without_keys_or_settings(user, tool, monkeypatch):
    for name in ("ANTHROPIC_API_KEY", "SWITCHBOARD_API_KEY", "CODEX_API_KEY", "JEV_API_KEY"):
        monkeypatch.setenv(name, "dummy-secret")
    user.install(tool, listing=f'/usr/bin/env > "{user.bin}/env"')
    listed(user, tool)
    seen = dict(line.partition("=")[::2] for line in (user.bin / "env").read_text().splitlines())
    assert "dummy-secret" not in seen.values()
    assert not os.path.exists(seen.get("CLAUDE_CONFIG_DIR") or seen["CODEX_HOME"])


def test_the_version_is_asked_again_only_when_the_executable_changes(user, formats):
    package = user.project / "node_modules" / "codex.js"
    package.parent.mkdir()
    cache = user.state / "cache"
    user.write(cache / "codex-version.json", (formats / "cli-version-v1.json").read_text())
    for times, version in enumerate(("1.2.3", "1.2.40-alpha.1"), 1):
        user.script("codex", f'echo v >> "{user.bin}/asked"; echo codex-cli {version}').rename(package)
        (user.bin / "codex").symlink_to(package)
        assert [find_cli("codex", os.environ, cache).version for _ in range(2)] == [version] * 2
        assert user.times_asked == times
        (user.bin / "codex").unlink()
    assert json.loads((cache / "codex-version.json").read_text()).keys() == {"version", "executable", "cliVersion"}


def test_a_shim_is_always_asked(user):
    user.script("codex", 'echo "$PRETEND"')
    found = [find_cli("codex", {**os.environ, "PRETEND": v}, user.state).version for v in ("1.0.0", "2.0.0", "broken")]
    assert found == ["1.0.0", "2.0.0", None]
    assert find_cli("claude", os.environ) is None


def test_the_sample_cache_opens(user, formats):
    shutil.copy(formats / "cli-models-v1.json", user.project / "claude-models.json")
    (model,) = listed_models(InstalledCli("claude", "unused", "2.1.358"), {}, user.project)
    assert (model.label, model.efforts) == ("Opus 5.6", ("low", "high"))
    assert [model.id for model in earlier_models("claude", user.project)] == ["claude-opus-5-5", "claude-opus-5-6"]
