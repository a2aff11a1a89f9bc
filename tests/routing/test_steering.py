"""Routing for a way in that has no proxy, and its cassettes."""

import asyncio
import json
import subprocess
import sys
import time
from dataclasses import replace

import pytest

from switchboard.core.allowance import Window
from switchboard.core.plain import PlainCli
from switchboard.core.records import Usage
from switchboard.core.summary import pair
from switchboard.core.turns import Kind, Turn
from switchboard.errors import SwitchboardError
from switchboard.inside.opening import open_steering
from switchboard.recording.cassette import Metadata
from switchboard.recording.launching import beginning
from switchboard.recording.reading import read_cassette
from switchboard.recording.replaying import replay
from switchboard.recording.settings import TrialPolicy
from switchboard.recording.sharing import scrub_file
from tests.routing.doubles import HAIKU, OPUS, SONNET

USAGE = Usage(total_input_tokens=100_000, cached_input_tokens=0, cache_write_tokens=0, output_tokens=0)
EXPECTED = [
    f"{SONNET} / medium",
    f"{HAIKU} / medium",
    f"{SONNET} / low",
    f"{OPUS} / medium",
    f"{SONNET} / medium",
    f"{SONNET} / high",
    f"{OPUS} / medium",
    "no_route",
]


async def two_folders(sandbox, cassette=None):
    """Gives the routes, the route line of the first conversation, and the answers on compacting it."""
    strict, loose = sandbox.root / "strict", sandbox.root / "loose"
    strict.mkdir()
    (strict / ".switchboard.json").write_text('{"rules": [{"match": "xyzzy *", "tier": "standard"}]}')
    steering, routes = open_steering("claude", sandbox.env, cassette), []
    steering.warm()
    steering.follow(str(strict), PlainCli(OPUS, "medium", denied=("Read(my plugh)",)))

    async def turn(name, folder, task, kind=Kind.FOLLOW_UP, *, refused=False):
        asked = Turn("claude", kind, "test", name, f"turn-{len(routes)}", task=task, project=str(folder))
        route = await steering.route(asked)
        routes.append(pair(route.selection))
        if refused:
            route = replace(route, selection=await steering.refused(asked, route, "model"))
            routes.append(pair(route.selection))
        steering.replied(asked, route, USAGE)
        return asked

    await turn("a", strict, "xyzzy plugh @tier:routine", Kind.FIRST)
    await turn("b", loose, "xyzzy plugh @tier:routine", Kind.FIRST)
    line = await steering.line("a", str(loose))
    last = await turn("a", loose, "plugh @tier:routine @effort:low")
    due = [await steering.compaction_due(last, tokens) for tokens in (200_000, 200_001)]
    due.append(await steering.compaction_due(replace(last, task="plugh @kind:continue"), 400_000))
    await turn("b", loose, "ultrathink plugh", refused=True)
    await turn("b", loose, "plugh @kind:correction")
    now = int(time.time() * 1000)
    steering.metered(
        [Window(name="week", models="sonnet", used_percent=100, resets_at_ms=now + 10**7, observed_at_ms=now)]
    )
    await turn("c", strict, "plugh", Kind.FIRST)
    with pytest.raises(SwitchboardError) as refusal:
        await turn("unknown", loose, "plugh")
    await steering.close()
    return [*routes, refusal.value.code], line, due


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr("switchboard.routing.router.FOLLOW_UP_WAIT_MS", 20_000)


def test_each_conversation_has_its_own_folders_rules_and_all_share_the_limits_and_the_ledger(sandbox):
    routes, line, due = asyncio.run(two_folders(sandbox))
    assert routes == EXPECTED
    assert line.startswith(f"{SONNET} / medium · $0.20, saved $0.20 · ")
    assert [bool(notice) for notice in due] == [False, True, False]
    assert len(sandbox.conversations()) == 3
    assert json.loads(sandbox.run("stats", "--json").stdout)["replies"] == 6


def test_its_cassette_replays_also_when_scrubbed_and_shows_another_policys_routes(sandbox, tmp_path):
    cassette, policy = tmp_path / "session.yaml", tmp_path / "policy.json"
    cassette.write_bytes(beginning(Metadata(format=3, tool="claude")))
    assert asyncio.run(two_folders(sandbox, cassette))[0] == EXPECTED
    assert "plugh" in cassette.read_text() and str(sandbox.root) not in cassette.read_text()
    for _ in ("as recorded", "scrubbed"):
        result = replay(read_cassette(cassette))
        assert (result.differences, result.exit_code) == ([], 0)
        assert [row.outcome.route.removeprefix("refused: ") for row in result.rows] == EXPECTED
        assert scrub_file(cassette, cassette) == []
    assert "plugh" not in cassette.read_text()
    policy.write_text('{"minTier": "standard"}')
    different = replay(read_cassette(cassette), TrialPolicy(policy)).differences
    assert (different[0].request, different[0].replayed) == (2, f"{SONNET} / medium")


def test_it_loads_no_proxy(sandbox):
    code = "import sys, os; from switchboard.inside.opening import open_steering as o; o('codex', os.environ)"
    code += "; sys.exit('mitmproxy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], env=sandbox.env, check=False).returncode == 0
