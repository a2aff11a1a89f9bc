"""Settings and commands of the user's that concern the model, with the real Claude Code."""

import json

import pytest

from tests.routing.doubles import HAIKU, OPUS, OPUS_5_5

pytestmark = pytest.mark.real_cli


def sent(sandbox, *args):
    result = sandbox.run("claude", "-p", *args)
    assert result.returncode == 0, result
    return sandbox.anthropic.turns[-1]


def test_a_commands_own_model_serves_its_turn_and_never_becomes_the_pin(sandbox):
    commands = sandbox.project / ".claude" / "commands"
    commands.mkdir(parents=True)
    (commands / "tidy.md").write_text(f"---\nmodel: {HAIKU}\n---\nTidy up. @shell echo tidied")
    steps = (["/tidy"], ["-c", "Find the race @tier:complex"], ["-c", "/tidy"], ["-c", "Go on @tier:routine"])
    assert [sent(sandbox, *step).body["model"] for step in steps] == [HAIKU, OPUS, HAIKU, OPUS]
    assert [(saved["selection"]["model"], saved["control"]["owner"]) for saved in sandbox.conversations()] == [
        (OPUS, "router")
    ]


def test_fast_mode_goes_only_to_a_model_that_has_it(sandbox):
    sandbox.write_policy({"profiles": {"claude-opus": {"model": OPUS_5_5}}})  # Opus 5.6 has none
    for tier, speed in (("routine", None), ("complex", "fast")):
        request = sent(sandbox, "--settings", '{"fastMode": true}', f"Do it @tier:{tier}")
        assert (request.body.get("speed"), "fast-mode" in request.headers["anthropic-beta"]) == (speed, bool(speed))


def test_a_gateway_and_its_model_names_in_a_file_that_windows_saved(sandbox):
    gateway = {"env": {"ANTHROPIC_BASE_URL": f"{sandbox.anthropic.url}/gateway"}, "modelOverrides": {OPUS: "team-opus"}}
    (sandbox.home / ".claude" / "settings.json").write_text(json.dumps(gateway), encoding="utf-16")
    sandbox.run("claude", "-p", "Find the race @tier:complex")
    request = next(request for request in sandbox.anthropic.requests if request.method == "POST")
    assert (request.path.partition("/v1")[0], request.body["model"]) == ("/gateway", "team-opus")
