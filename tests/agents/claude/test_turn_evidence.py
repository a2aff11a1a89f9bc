"""The evidence that `switchboard replay` shows for each kind of request, and what else the router is told."""

import pytest

from switchboard.core.turns import Kind
from tests.agents.claude.claude_requests import FIRST, LOOP, PAST, request, started, submitted, unhinted, user

OWN = "claude-sonnet-5"
OPENED = request(*FIRST)
MORE = (*PAST, user("More"))


@pytest.mark.parametrize(
    ("earlier", "sent", "kind", "evidence"),
    [
        ([], request(*FIRST), Kind.FIRST, "new prompt id, no history"),
        ([submitted("Fix it")], unhinted(*FIRST), Kind.FIRST, "prompt hook, no history"),
        ([started()], unhinted(*FIRST), Kind.FIRST, "fresh session, no history"),
        ([OPENED], request(*MORE, prompt="p2"), Kind.FOLLOW_UP, "new prompt id, with history"),
        ([OPENED], request(*LOOP), Kind.CONTINUATION, "same prompt"),
        ([], request(*LOOP), Kind.CONTINUATION, "no words from the user"),
        ([], unhinted(*MORE), Kind.CONTINUATION, "no matching prompt"),
        ([], request(*FIRST, kind="subagent"), Kind.SUBAGENT, "agent id or request class"),
        ([], request(*MORE, kind="compaction"), Kind.COMPACTION, "request class compaction"),
        (
            [],
            unhinted(*PAST, user("Your task is to create a detailed summary of the conversation so far.")),
            Kind.COMPACTION,
            "compaction prompt",
        ),
        ([], request(*FIRST, kind="auxiliary"), Kind.SIDE, "request class auxiliary"),
        ([], request(*FIRST, path="/v1/messages/count_tokens"), Kind.SIDE, "token count"),
        ([], unhinted(user("quota"), max_tokens=1), Kind.SIDE, "one-token probe"),
        ([], unhinted(*FIRST, tools=[], output_config={"format": {}}), Kind.SIDE, "structured output without tools"),
        ([], unhinted(*PAST, user("[SUGGESTION MODE: what next?]")), Kind.SIDE, "suggestion prompt"),
        ([], request(*FIRST, model=OWN, prompt=None), Kind.MANUAL, "model chosen in the session"),
        ([], request(*FIRST, model=OWN, kind=None), Kind.MANUAL, "model chosen in the session"),
        ([OPENED], request(*FIRST, model=OWN), Kind.UNROUTED, "the CLI's own fallback model"),
        ([], unhinted(*FIRST, model=OWN), Kind.UNROUTED, "a model of its own, and no sign of a user turn"),
        (
            [],
            request(*FIRST, model=OWN, kind="auxiliary"),
            Kind.UNROUTED,
            "request class auxiliary, with its own model",
        ),
    ],
)
def test_each_request_says_how_it_was_told(wire, earlier, sent, kind, evidence):
    for step in earlier:
        wire.hook(step) if isinstance(step, dict) else wire.detect(step)
    turn = wire.detect(sent)
    assert (turn.tool, turn.kind, turn.evidence) == ("claude", kind, evidence)
    assert turn.model == (OWN if kind in (Kind.MANUAL, Kind.UNROUTED) else None)


def test_an_announced_prompt_says_so_too(wire):
    wire.hook(started())
    announced = wire.hook(submitted("Fix it")).announced
    assert (announced.tool, announced.evidence) == ("claude", "prompt hook")
