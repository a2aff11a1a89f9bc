"""No test here depends on the tier that the embedded classifier gives a task."""

import json
import os
import re
import sys
from xml.etree import ElementTree

import pytest

from switchboard.recording.demo import TASKS
from tests.recording.conftest import PATIENT
from tests.routing.doubles import ASTRA, FABLE, HAIKU, LUNA, OPUS, SOL, SONNET
from tools.demo_picture import demo_output, draw

NO_CLI = {"PATH": os.path.dirname(sys.executable), "ANTHROPIC_API_KEY": None, "COLUMNS": "80"}


@pytest.mark.traced
def test_the_demo_needs_no_cli_key_or_network_and_saves_nothing(sandbox):
    result = sandbox.run("demo", env=NO_CLI)
    assert (result.returncode, result.stderr) == (0, "")
    assert "The provider is scripted" in result.stdout
    assert all(task in result.stdout for task in TASKS)
    routes = re.findall(r"→ (claude-.+?)  (.*)", result.stdout)
    assert len(routes) == len(TASKS) + 1
    assert (routes[0][0], routes[-1][0]) == ("claude-haiku-5-5 / high", "claude-opus-5-6 / medium")
    assert "stepped up" in result.stdout
    assert max(map(len, result.stdout.splitlines())) <= 80
    assert [*sandbox.jev.requests, *sandbox.anthropic.requests, *sandbox.outside.requests] == []
    assert (sandbox.switchboard_home.exists(), list(sandbox.tmp.iterdir())) == (False, [])


@pytest.mark.parametrize(("tool", "model"), [("claude", SONNET), ("codex", SOL)])
def test_the_users_own_tasks_follow_their_policy(sandbox, tool, model):
    sandbox.write_policy(PATIENT | {"excludedModels": {"claude": [HAIKU, OPUS, FABLE], "codex": [LUNA, ASTRA]}})
    result = sandbox.run("demo", "--json", "--tool", tool, "--follow-up", "ok, go on", "fix the typo in the README")
    first, second = json.loads(result.stdout)["turns"]
    assert first["received"] == second["received"] == {"model": model, "effort": first["effort"]}
    assert first["classifier"]["provider"] == "local"
    assert (second["task"], second["followUp"], second["reason"]) == ("ok, go on", True, "pinned")


def test_a_blank_task_is_refused(sandbox):
    result = sandbox.run("demo", " ")
    assert (result.returncode, "cannot be blank" in result.stderr) == (2, True)


@pytest.mark.proxied
def test_the_picture_is_the_real_output_and_fetches_nothing():
    picture = draw(demo_output())
    shown = "".join(ElementTree.fromstring(picture).itertext()).replace("\N{NO-BREAK SPACE}", " ")
    assert all(text in shown for text in ("switchboard demo", "scripted", "stepped up", *TASKS))
    assert 'url("http' not in picture


@pytest.mark.real_cli
def test_a_vague_task_gets_the_baseline_as_in_a_launch(sandbox):
    first, _ = json.loads(sandbox.run("demo", "--json", "--tool", "codex", "Go with option two").stdout)["turns"]
    assert first["received"] == {"model": ASTRA, "effort": "low"}
