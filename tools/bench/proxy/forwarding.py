"""What the proxy adds to a request, and the memory that it takes."""

import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from statistics import median

from tools.bench.proxy.conversations import Claude
from tools.bench.proxy.rows import Row, interleave, number
from tools.bench.proxy.stage import PEER, Stage

SIZES = {
    "0.1 MB": (100_000, 1.25, 200),
    "1 MB": (1_000_000, 0.75, 60),
    "10 MB": (10_000_000, 0.4, 15),
}  # ceiling, rounds
TASK = "Workers deadlock under load about once a day. Find out why"
MEMORY_CEILING_MB = 150
_SETTLE_SECONDS = 1.5  # for saves and the ledger


def first_byte(stage: Stage) -> Iterator[Row]:
    """Each figure is the median of each round's difference from the direct request."""
    conversation = Claude(TASK)
    with closing(stage.session()) as session:
        session.send(conversation.first(session.alias))
        time.sleep(_SETTLE_SECONDS)
        clients = (stage.direct(), session, stage.peer())
        for name, (size, ceiling, rounds) in SIZES.items():
            sends = {each.name: partial(each.send, conversation.continuation(each.alias, size)) for each in clients}
            times = interleave(sends, rounds)
            ours, peer = (
                median(ms - base for ms, base in zip(times[proxy], times["direct"], strict=True))
                for proxy in (session.name, PEER)
            )
            detail = f"{number(ours)} ms; {PEER} {number(peer)}"
            yield Row(f"Added time to first byte, {name}", ours / peer, ceiling, "x", detail)


def memory(stage: Stage) -> Iterator[Row]:
    conversation = Claude(TASK)
    with closing(stage.session(tls=True)) as session:
        session.send(conversation.first(session.alias))
        for _ in range(50):
            session.send(conversation.continuation(session.alias, 100_000))
        time.sleep(_SETTLE_SECONDS)
        supervisor, proxy = session.memory()
    detail = f"proxy {proxy:.0f}, supervisor {supervisor:.0f}"
    yield Row("Resident memory with the embedded classifier", proxy + supervisor, MEMORY_CEILING_MB, " MB", detail)
