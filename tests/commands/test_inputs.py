"""Lists that grow, and input that is endless or in the wrong form."""

import json

import pytest


def excluded(user):
    return json.loads(user.run("config", "get", "excludedModels.claude", "--json").out)


def test_a_list_grows_and_shrinks_by_entry_and_set_names_what_it_drops(user):
    assert user.run("config", "add", "excludedModels.claude", "haiku").code == 0
    assert user.run("config", "add", "excludedModels.claude", "claude-opus-5-5").code == 0
    assert excluded(user) == ["haiku", "claude-opus-5-5"]
    assert user.run("config", "add", "excludedModels.claude", "oups").code == 2
    assert user.run("config", "remove", "excludedModels.claude", "claude-opus-5-5").code == 0
    replaced = user.run("config", "set", "excludedModels.claude", '["sonnet"]')
    assert "haiku" in replaced.out + replaced.err
    assert excluded(user) == ["sonnet"]


def test_a_comment_in_the_policy_is_named(user):
    user.write(user.policy, "// mine\n{}")
    assert "comment" in user.run("config", "check").err


@pytest.mark.parametrize(("content", "cause"), [('[{"task": "a"}]', "array"), ('{"task": "a",}', "comma")])
def test_a_batch_in_the_wrong_form_is_named(user, tmp_path, content, cause):
    (batch := tmp_path / "tasks.json").write_text(content)
    refused = user.run("preview", "--batch", str(batch))
    assert (refused.code, cause in refused.err) == (2, True)


@pytest.mark.parametrize("args", [(), ("--batch", "-")])
def test_endless_input_is_refused(sandbox, args):
    with open("/dev/zero") as endless:
        process = sandbox.popen("preview", *args, stdin=endless)
        _, err = process.communicate()
    assert (process.returncode, "Traceback" in err, "larger than" in err) == (2, False, True)


@pytest.mark.parametrize(
    ("args", "hint"),
    [(["--tier", "strong"], "--tier complex claude"), (["--tier=x"], "--tier TIER claude"), (["--", "--tier"], None)],
)
def test_a_tier_after_the_clis_name_gets_a_hint(user, args, hint):
    said = user.run("claude", *args).err  # no CLI is installed, so the launch ends there
    assert hint in said if hint else "--tier" not in said
