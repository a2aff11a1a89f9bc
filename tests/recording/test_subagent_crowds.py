"""Many subagents at once, through the real proxy."""

from concurrent.futures import ThreadPoolExecutor

from switchboard.core import subagents
from tests.proxy.client import shaped
from tests.proxy.conftest import InProcess
from tests.recording.conftest import PATIENT
from tests.recording.test_session import decisions, start
from tools.library.defaults import HAIKU, OPUS, SONNET

POLICY = PATIENT | {"followUps": "adapt", "lineup": "latest"}


def delegate(client, name, *prompts):
    path, headers, body = shaped("claude", *prompts, subagent=True)
    return client.send(path, body, headers | {"x-claude-code-agent-id": name}).status


def test_a_running_subagent_keeps_its_route_however_many_start_after_it(sandbox, monkeypatch):
    monkeypatch.setattr(subagents, "MAX_DECISIONS", 10)
    sandbox.write_policy(POLICY)
    proxy = InProcess(sandbox)
    client = proxy.start()
    try:
        client.turn("Find the race @tier:complex")
        delegate(client, "first", "Look @tier:routine")
        with ThreadPoolExecutor(8) as pool:
            assert set(pool.map(lambda n: delegate(client, f"a{n}", "Look", "Go"), range(20))) == {200}
        delegate(client, "first", "Look @tier:routine", "Go on")
    finally:
        proxy.stop()
    models = [turn.body["model"] for turn in sandbox.anthropic.turns]
    assert (models[:3], models[-1]) == ([OPUS, HAIKU, OPUS], HAIKU)


def test_parallel_subagents_whose_model_is_refused_replay_as_they_were_recorded(sandbox, switchboard):
    sandbox.write_policy(POLICY)
    del sandbox.anthropic.models[HAIKU]
    process, client = start(sandbox, path := sandbox.root / "crowd.yaml")
    client.turn("Find the race @tier:complex")

    def with_a_retry(number):
        statuses = [delegate(client, f"a{number}", f"Look {number} @tier:routine")]
        return (
            statuses
            if statuses == [200]
            else [*statuses, delegate(client, f"a{number}", f"Look {number} @tier:routine")]
        )

    with ThreadPoolExecutor(10) as pool:
        statuses = list(pool.map(with_a_retry, range(10)))
    process.communicate("0\n")
    assert [502, 200] in statuses and {each[-1] for each in statuses} == {200}
    for _ in range(3):
        assert [row["model"] for row in decisions(switchboard, path)].count(SONNET) == 10
