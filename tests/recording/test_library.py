"""The conformance library: every cassette in cassettes/, replayed with the network blocked."""

import json
import re
import socket

import pytest

from switchboard.agents import AGENTS
from switchboard.recording.cassette import STARTED
from switchboard.recording.packing import Unpacker
from switchboard.recording.reading import read_cassette
from switchboard.recording.replaying import replay
from switchboard.recording.sharing import scrub_file
from tools.harness import ANTHROPIC_KEY, CLAUDE_TOKEN, JEV_KEY, OPENAI_KEY, REPOSITORY
from tools.library import FOLDER, SCENARIOS
from tools.library.leaks import leaks, vendor_prose
from tools.library.renewing import missing_signs, wire_changes
from tools.library.scenario import TableRow

pytestmark = pytest.mark.block_network

FIRST_TURN = FOLDER / "claude-first-turn.yaml"


@pytest.mark.parametrize("name", sorted(SCENARIOS))
def test_scenario(name):
    scenario = SCENARIOS[name]
    cassette = read_cassette(scenario.path)
    assert cassette.metadata.expect == scenario.expect
    assert replay(cassette).differences == []
    assert missing_signs(scenario, cassette) == []
    assert vendor_prose(cassette) == []
    assert leaks(scenario.path.read_text("utf-8")) == []


def test_the_library_is_its_scenarios_and_stays_small():
    paths = list(FOLDER.iterdir())
    assert sorted(paths) == sorted(scenario.path for scenario in SCENARIOS.values())
    assert len(paths) >= 50
    assert sum(path.stat().st_size for path in paths) < 6_000_000


@pytest.mark.parametrize("tool", AGENTS)
def test_every_row_of_the_table_has_a_cassette_from_the_real_cli_under_the_shipped_policy(tool):
    scenarios = [scenario for scenario in SCENARIOS.values() if scenario.rows and scenario.tool == tool]
    assert {row for scenario in scenarios for row in scenario.rows} == set(TableRow)
    for scenario in scenarios:
        cassette = read_cassette(scenario.path)
        started = next(stored for stored in cassette.interactions if stored.place == ("session", STARTED))
        policy = json.loads(Unpacker(cassette).exchange(started).body)["policy"]
        assert (cassette.metadata.sources["cli"], policy["followUps"], policy["lineup"]) == ("real", "adapt", "latest")


@pytest.mark.parametrize("play", ["named-routes", "pictures", "planning", "machine-turns"])
@pytest.mark.parametrize("tool", AGENTS)
def test_a_scrubbed_cassette_is_steered_the_same_way(tool, play, tmp_path):
    assert scrub_file(FOLDER / f"{tool}-{play}.yaml", tmp_path / "scrubbed.yaml") == []
    assert not re.search("Fix the typo|Find the race|What is this|Mind the", (tmp_path / "scrubbed.yaml").read_text())


def test_the_network_is_blocked_here():
    with socket.create_server(("127.0.0.1", 0)) as server, pytest.raises(RuntimeError, match="Network is disabled"):
        socket.create_connection(server.getsockname())


@pytest.mark.parametrize(
    ("place", "planted", "found"),
    [
        *(("Add an LRU", key, "a key") for key in (ANTHROPIC_KEY, CLAUDE_TOKEN, OPENAI_KEY, JEV_KEY)),
        ("Add an LRU", "eyJhbGciOiJub25lIn0.eyJhIjoxfQ.c2ln", "a key"),
        ("Add an LRU", "0123456789abcdef" * 3, "a token"),
        ("x-api-key: ['[removed]']", "x-api-key: [hunter2]", "a private field"),
        (r"\"device_id\":\"[removed]", r"\"device_id\":\"d41d8", "a private field"),
        ("Add an LRU", "dev@example.com", "an e-mail address"),
        *(("Add an LRU", path, "a machine path") for path in ("/home/dev/x", r"in\n/Users/dev", "/tmp", r"C:\dev")),
        ("Add an LRU", "projects/-home-dev-shop", "a machine path"),
        ("Add an LRU", f"{REPOSITORY}/x", "a machine path"),
        ("Add an LRU", "http://127.0.0.1:4000", "a local address"),
    ],
)
def test_a_planted_secret_or_path_is_found(place, planted, found):
    (leak,) = leaks(FIRST_TURN.read_text("utf-8").replace(place, planted, 1))
    assert leak.startswith(found)


def test_a_planted_tool_description_is_found(tmp_path):
    prose = "Runs a command in a shell that keeps its folder and gives you all that the command prints"
    text = re.sub(r'(?<="description":")\[\[.*?\]\]', prose, FIRST_TURN.read_text("utf-8"), count=1)
    (tmp_path / "c.yaml").write_text(text, "utf-8")
    assert vendor_prose(read_cassette(tmp_path / "c.yaml")) == [prose]


def test_unmet_expectations_are_differences(edited):
    expect = {"routes": ["first claude-opus-5-5 / high", "refused: no_route"], "also": ["side x"], "classifierCalls": 2}
    path = edited("claude-first-turn", lambda exchanges: exchanges.document["metadata"].update(expect=expect))
    assert [found[1:] for found in replay(read_cassette(path)).differences] == [
        ("expected route 1", "first claude-opus-5-5 / high", "first claude-sonnet-5 / medium"),
        ("expected route 2", "refused: no_route", "nothing"),
        ("expected side request", "side x", "nothing"),
        ("expected classifier calls", "2", "1"),
    ]


def test_a_scenario_that_the_cli_did_not_play_is_noticed():
    assert missing_signs(SCENARIOS["claude-tool-loop"], read_cassette(FIRST_TURN)) == ["tool_result"]


def test_a_new_release_is_reported_by_what_changed_on_the_wire(edited):
    def upgrade(exchanges):
        exchanges.document["metadata"]["cliVersion"] = "9.0.0"
        request = exchanges.cli[0]["request"]
        request["headers"]["x-claude-code-prompt-id"] = ["another id"]
        request["headers"]["anthropic-beta"][0] += ",new-beta"
        request["body"] = json.dumps({"speed": "fast", **json.loads(request["body"])}).replace('"stream"', '"flow"')

    old = read_cassette(FIRST_TURN)
    place = "POST /claude/v1/messages?beta=true"
    assert wire_changes(old, read_cassette(edited("claude-first-turn", upgrade))) == [
        f"  claude {old.metadata.cli_version} is now 9.0.0",
        f"+ {place} body.flow",
        f"+ {place} body.speed",
        f"+ {place} body.speed = fast",
        f"+ {place} header anthropic-beta = new-beta",
        f"- {place} body.stream",
    ]
