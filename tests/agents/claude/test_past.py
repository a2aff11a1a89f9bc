"""What the CLI leaves out of a resumed history is put back from its transcript."""

import json

import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.agents.wire import Reply, Target
from switchboard.core.plain import PlainCli
from tests.agents.claude.claude_requests import SESSION, assistant, request, started, user
from tools.fakes.anthropic_thinking import BOUND_ERROR

OPUS = "claude-opus-5-6"
BETAS = {"anthropic-beta": "mid-conversation-tool-changes-2026-07-01"}
HISTORY = (user("One"), assistant("Done."), user("Two"), assistant("Done."), user("Three"))
STRIPPED = {"type": "attachment", "uuid": "s", "parentUuid": "a", "attachment": {"type": "thinking_stripped"}}


def reply(name, parent, effort, asked=OPUS, model=OPUS):
    """The two rows of a reply whose thinking is signed with its name."""
    row = {"type": "assistant", "requestedModel": asked, "perTurnEffort": effort}
    blocks = ({"type": "thinking", "thinking": "", "signature": name}, {"type": "text", "text": "Done."})
    links = ((f"{name}0", parent), (name, f"{name}0"))
    return [
        row | {"uuid": own, "parentUuid": before, "message": {"id": name, "model": model, "content": [block]}}
        for block, (own, before) in zip(blocks, links, strict=True)
    ]


@pytest.fixture
def resume(wire, tmp_path):
    def resumed(*rows):
        path = tmp_path / f"{SESSION}.jsonl"
        path.write_text("".join(f"{json.dumps(row)}\n" for row in rows) + '{"type":"user","uu')
        wire.hook(started("resume", transcript_path=str(path)))

    return resumed


def sent(wire, history=HISTORY, effort="high"):
    """The signatures and efforts in the history, in order."""
    asked = request(*history, headers=BETAS)
    wire.rewrite(asked, wire.detect(asked), Target(CATALOG.find(OPUS), effort))
    messages = json.loads(asked.body.encode())["messages"]
    found = (
        one["output_config"]["effort"] if "output_config" in one else one["content"][0].get("signature")
        for one in messages
    )
    return list(filter(None, found))


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        pytest.param([*reply("a", None, "low"), *reply("b", "a", "high")], ["low", "a", "high", "b"], id="plain"),
        pytest.param(
            [*reply("a", None, "low"), *reply("x", "a", "max"), *reply("b", "a", "low")],
            ["low", "a", "b", "high"],
            id="rewound",
        ),
        pytest.param(
            [*reply("a", None, None, "switchboard"), STRIPPED, *reply("b", "s", "high")],
            ["high", "b"],
            id="routed, then repaired by the plain CLI",
        ),
        pytest.param([*reply("a", None, None, "switchboard"), *reply("b", "a", None, "switchboard")], [], id="routed"),
        pytest.param([{"type": "assistant", "message": 7}, []], [], id="damaged"),
    ],
)
def test_a_history_goes_as_it_was_last_sent(wire, resume, rows, expected):
    resume(*rows)
    assert sent(wire) == expected


def test_nothing_is_put_back_into_a_summary_or_after_the_provider_has_refused_it(wire, resume):
    resume(*reply("a", None, "low"), *reply("b", "a", "high"))
    assert (sent(wire), sent(wire, HISTORY[:3], "low")) == (["low", "a", "high", "b"], ["low", "a"])
    assert sent(wire, (user("Summary"), *HISTORY[3:])) == []
    assert wire.rejected(wire.detect(request(*HISTORY)), None, Reply(400, {}, BOUND_ERROR.encode()))
    assert sent(wire) == []


@pytest.mark.parametrize(("upstream", "expected"), [(None, ["high", "a", "b"]), ("http://gateway.test", ["high", "b"])])
def test_thinking_that_the_plain_cli_dropped_at_a_change_of_model_stays_out(wire, resume, upstream, expected):
    wire.follow(PlainCli(upstream=upstream))
    resume(*reply("a", None, "high", "claude-sonnet-5-6", "claude-sonnet-5-6"), *reply("b", "a", "high"))
    assert sent(wire) == expected
