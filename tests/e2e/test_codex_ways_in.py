"""One Codex conversation gets the same routes by the proxy and the relay. They are written from docs/routing.md."""

import shlex

import pytest

from tests.e2e.test_relay import RELAY, pairs
from tests.proxy.conftest import InProcess
from tools.harness.codex_client import CodexClient
from tools.library.defaults import ASTRA, EASY, HARD, HARDEST, LUNA, SOL, USUAL, VAGUE, WRONG, YES
from tools.library.pictures import PIXEL_PNG

pytestmark = pytest.mark.real_cli

CONVERSATION = [
    (EASY, (LUNA, "high")),
    (f"<heartbeat>{HARD}</heartbeat>", (LUNA, "high")),
    ("Tidy the parser. @tier:routine @confidence:0.4", (SOL, "medium")),
    ("Add retries to the client. @tier:standard @effort:high", (SOL, "high")),
    (YES, (SOL, "high")),
    (HARD, (SOL, "max")),
    ("Which file is the lock in? @tier:routine @effort:low", (SOL, "low")),
    (YES, (SOL, "max")),
    ("compact", None),
    (USUAL, (SOL, "medium")),
    (WRONG, (SOL, "high")),
    (f"Still no. {WRONG}", (SOL, "max")),
    (HARDEST, (ASTRA, "xhigh")),
    ("new thread", None),
    (VAGUE, (ASTRA, "low")),
    ("new thread", None),
    (EASY, (LUNA, "high")),
    (f"picture {EASY}", (SOL, "medium")),
    (f"plan {EASY}", (SOL, "max")),
    (f"Use Luna to do this. {USUAL}", (LUNA, "high")),
    (f"Use auto: {HARD}", (SOL, "max")),
]


@pytest.fixture
def codex(sandbox, monkeypatch, request):
    monkeypatch.setattr("switchboard.routing.router.FOLLOW_UP_WAIT_MS", 20_000)
    sandbox.wait_for_follow_ups()
    if request.param == "relay":
        yield RELAY
        return
    proxy = InProcess(sandbox)
    proxy.start("codex")
    yield ["/usr/bin/env", *shlex.split(proxy.proxy.connection(proxy.port)["tools"]["codex"]["command"])]
    proxy.stop()


@pytest.mark.parametrize("codex", ["proxy", "relay"], indirect=True)
def test_codex_follows_the_table(sandbox, codex):
    (picture := sandbox.project / "shot.png").write_bytes(PIXEL_PNG)
    client, played = CodexClient(sandbox, codex), []
    thread = client.start()
    for said, _ in CONVERSATION:
        before = len(sandbox.openai.turns)
        if said == "compact":
            client.compact(thread)
        elif said == "new thread":
            thread = client.start()
        else:
            parts = [{"type": "text", "text": said}]
            if said.startswith("picture"):
                parts.append({"type": "localImage", "path": str(picture)})
            settings = {"model": "switchboard", "reasoning_effort": "auto"}
            mode = {"mode": "plan" if said.startswith("plan") else "default", "settings": settings}
            client.call("turn/start", threadId=thread, input=parts, collaborationMode=mode)
            client.ended(thread)
        played.append((said, next(iter(pairs(sandbox)[before:]), None)))
    client.close()
    assert played == CONVERSATION
    assert len(sandbox.jev.requests) == 17  # once for each prompt that was typed
