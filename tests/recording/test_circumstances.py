"""Sessions that usage limits or an expired cache have steered replay as they ran, at any later time."""

import os
import time
from types import SimpleNamespace

import pytest

from switchboard.store.adaptation import REJECTED, Stops
from tests.recording.conftest import PATIENT
from tests.recording.test_session import decisions, start
from tests.recording.test_steered_sessions import BETA, scrubbed
from tests.routing.doubles import HAIKU, OPUS, SONNET
from tests.routing.test_allowance import rejected, used
from tools.harness import Sandbox

pytestmark = [pytest.mark.proxied, pytest.mark.usefixtures("patient_replay")]

POLICY = PATIENT | {"conserveAbove": 0.8, "maxSwitchUsd": 0}
HARD = "A hard zebra @tier:complex @effort:high"
PLAIN = "A zebra @tier:standard @effort:high"
EASY = "An easy zebra @tier:routine"


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """`met` meets a limit. `known` begins with that limit, an expired cache and a model whose effort must not move."""
    folder = tmp_path_factory.mktemp("circumstances")
    paths = SimpleNamespace(met=folder / "met.yaml", known=folder / "known.yaml")
    with Sandbox() as sandbox:
        sandbox.write_policy(POLICY)
        sandbox.wait_for_follow_ups()
        provider = sandbox.anthropic
        process, client = start(sandbox, paths.met)
        client.turn(EASY, session="idle", headers=BETA)
        provider.enqueue(lambda exchange: exchange.send(429, b"{}", rejected("seven_day_opus")))
        assert [client.turn(HARD, session="hard").status for _ in range(2)] == [502, 200]
        provider.enqueue(lambda exchange: exchange.send(200, b"{}", used(0.85)))
        client.turn(PLAIN, session="before")
        client.turn(PLAIN, session="after")
        process.communicate("0\n")

        usage = sandbox.switchboard_home / "usage" / "claude-idle.json"
        usage.write_text('{"totalInputTokens": 150000}')
        os.utime(usage, (0, time.time() - 7200))
        Stops(sandbox.switchboard_home).add(SONNET, REJECTED)
        process, client = start(sandbox, paths.known)
        client.turn(HARD, session="later", headers=BETA)
        client.turn(HARD, "More zebras @tier:standard @effort:max", session="later", headers=BETA)
        client.turn(EASY, PLAIN, session="idle", headers=BETA)
        process.communicate("0\n")
    return paths


def pairs(switchboard, path):
    return [(row["model"], row["effort"]) for row in decisions(switchboard, path)]


def test_a_limit_that_was_met_and_a_share_that_was_conserved_steer_the_replay(recorded, switchboard):
    for path in (recorded.met, scrubbed(switchboard, recorded.met)):
        easy, refused, moved, before, after = pairs(switchboard, path)
        assert (easy[0], refused[0], moved[0]) == (HAIKU, OPUS, SONNET)
        assert (before, after) == ((SONNET, "high"), (SONNET, "medium"))


def test_what_earlier_sessions_left_steers_the_replay(recorded, switchboard):
    for path in (recorded.known, scrubbed(switchboard, recorded.known)):
        limited, unmoved, stepped_up = pairs(switchboard, path)
        assert limited[0] == stepped_up[0] == SONNET and unmoved == limited


def test_another_share_to_conserve_can_be_tried_on_the_recorded_limits(recorded, switchboard, policy):
    result = switchboard("replay", "--json", "--policy", policy(POLICY, conserveAbove=0.9), recorded.met)
    assert result.json["cassettes"][0]["requests"][-1]["effort"] == "high"
