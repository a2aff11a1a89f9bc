"""How time and memory grow with a request's size and with a session's length."""

import time
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import pairwise

from tools.bench.proxy.conversations import Claude
from tools.bench.proxy.forwarding import COMPLEX, OURS, added_ms
from tools.bench.proxy.rows import Row, interleave, number
from tools.bench.proxy.stage import Stage

MEGABYTES = (1, 10, 30)
NOISE = 1.1  # a straight line is allowed this much, as medians of a few rounds differ by about a tenth
REQUESTS = 5000
FLAT_MB = 2
SETTLE_SECONDS = 1.5  # for saves and the ledger


def _growth(measure, unit, costs):
    each = [cost / size for size, cost in costs.items()]
    result = ", ".join(f"**{number(cost)}**" for cost in costs.values())
    result += f" {unit}; per MB {', '.join(map(number, each))}"
    met = all(later <= earlier * NOISE for earlier, later in pairwise(each))
    return Row(measure, result, "linear or better", met, {f"{size} MB": cost for size, cost in costs.items()})


def growth(stage: Stage) -> Iterator[Row]:
    conversation, times, peaks = Claude(COMPLEX), {}, {}
    with closing(stage.session("claude")) as session:
        session.send(conversation.first(session.alias))
        time.sleep(SETTLE_SECONDS)
        idle = session.memory()
        for size in MEGABYTES:
            call = conversation.continuation(session.alias, size * 1_000_000)
            sends = {client.name: partial(client.send, call) for client in (stage.direct(), session)}
            times[size] = added_ms(interleave(sends, 60 // size + 9))[OURS]
            peaks[size] = session.memory("VmHWM") - idle
        yield _growth("Added time at 1, 10 and 30 MB", "ms", times)
        yield _growth("Peak memory above idle at 1, 10 and 30 MB", "MB", peaks)
        time.sleep(2 * SETTLE_SECONDS)
        after = session.memory()
        yield Row("Idle after the 30 MB requests", f"**{after:.0f} MB**", "under 100 MB", after < 100, {"mb": after})


def memory(stage: Stage) -> Iterator[Row]:
    for label, classifier in (("the embedded classifier", "embedded"), ("Jev", "jev")):
        conversation = Claude(COMPLEX)
        with closing(stage.session("claude", classifier=classifier, tls=True)) as session:
            session.send(conversation.first(session.alias))
            time.sleep(SETTLE_SECONDS)
            idle = session.memory()
            target = ("under 100 MB", idle < 100) if classifier == "jev" else ("", None)
            yield Row(f"Idle with {label}", f"**{idle:.0f} MB**", *target, {"mb": idle})
            if classifier == "jev":
                yield _long_session(session, conversation)
    for name, megabytes in stage.peer_memory().items():
        yield Row(f"Idle, {name}", f"{megabytes:.0f} MB", figures={"mb": megabytes})


def _long_session(session, conversation):
    """Every 25th request is a new user turn on a new connection. The first reading follows 500 of them."""
    readings = []
    for count in range(500 + REQUESTS + 1):
        if count % 25:
            session.send(conversation.continuation(session.alias, 100_000))
        else:
            session.connection.close()
            session.send(conversation.follow_up(session.alias, 100_000))
        if count in (500, 500 + REQUESTS):
            time.sleep(SETTLE_SECONDS)
            readings.append(session.memory())
    before, after = readings
    result = f"**{before:.1f} to {after:.1f} MB**"
    return Row(f"Over {REQUESTS:,} requests", result, "flat", after - before < FLAT_MB, {"from": before, "to": after})
