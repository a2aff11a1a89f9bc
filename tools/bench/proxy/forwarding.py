"""What a proxy adds to a request and to each event of its reply."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from statistics import median

from tools.bench.proxy.conversations import Claude, Codex, compressed
from tools.bench.proxy.rows import Row, interleave, number
from tools.bench.proxy.stage import SLOW_CLASSIFIER_SECONDS, Stage

OURS = "Switchboard"
SIZES = {"100 KB": (100_000, 1.0, 80), "1 MB": (1_000_000, 0.6, 30), "10 MB": (10_000_000, 0.5, 7)}  # target, rounds
OPUS, HAIKU, SOL = "claude-opus-5-5", "claude-haiku-4-5-20251001", "gpt-6-sol"
COMPLEX, ROUTINE = "Find the cause of the lost orders. @tier:complex", "Rename the variable. @tier:routine"


def added_ms(timings):
    """The median of each round's difference from the direct request, in ms."""
    direct = [timing.first_byte for timing in timings["direct"]]
    return {
        name: median(timing.first_byte - base for timing, base in zip(rounds, direct, strict=True))
        for name, rounds in timings.items()
        if name != "direct"
    }


def _against_peers(measure, added, target):
    ratio = added[OURS] / min(ms for name, ms in added.items() if name != OURS)
    others = ", ".join(f"{name} {number(ms)}" for name, ms in added.items() if name != OURS)
    result = f"**{ratio:.2f}x**: {number(added[OURS])} ms; {others}"
    if target is None:
        return Row(measure, result, figures=added)
    return Row(measure, result, f"at most {target}x", ratio <= target, added)


def _race(stage, calls, rounds, expected):
    """Added ms for each proxy. One that forwarded the request as it came would be fast for the wrong reason."""
    timings = interleave({client.name: partial(client.send, call) for client, call in calls.items()}, rounds)
    for client, call in calls.items():
        if client.name != "direct":
            client.send(call)
            seen = stage.last_request()
            due = expected.items() if client.name == OURS else ()
            if seen["model"] == client.alias or any(seen[key] != value for key, value in due):
                raise SystemExit(f"{client.name} did not route the request. The provider saw {seen}.")
    return added_ms(timings)


def _continuations(clients, conversation, size, **shape):
    return {client: conversation.continuation(client.alias, size, **shape) for client in clients}


def first_byte(stage: Stage) -> Iterator[Row]:
    cases = [
        ("Opus", Claude(COMPLEX), {"model": OPUS}, {}),
        ("Opus, one large message", Claude(COMPLEX), {"model": OPUS}, {"one_message": True}),
        ("Haiku 4.5, history folded", Claude(ROUTINE), {"model": HAIKU, "systemMessages": 0}, {}),
        ("Codex, notices removed", Codex(COMPLEX), {"model": SOL, "notices": 0}, {}),
    ]
    for label, conversation, expected, shape in cases:
        with closing(stage.session(conversation.tool)) as session:
            session.send(conversation.first(session.alias))
            for name, (size, target, rounds) in SIZES.items():
                clients = [stage.direct(), session, *stage.peers(conversation.tool)]
                added = _race(stage, _continuations(clients, conversation, size, **shape), rounds, expected)
                yield _against_peers(f"{label}, {name}", added, target)
    yield from _compressed_requests(stage)


def _compressed_requests(stage):
    """Neither peer can route a zstd body, so these have nothing to be compared with."""
    conversation = Codex(COMPLEX)
    with closing(stage.session("codex")) as session:
        session.send(conversation.first(session.alias))
        for name, (size, _, rounds) in SIZES.items():
            calls = dict.fromkeys((stage.direct(), session), compressed(conversation.continuation(session.alias, size)))
            added = _race(stage, calls, rounds, {"model": SOL, "notices": 0, "compressed": True})
            yield Row(f"Codex with zstd, {name} before compression", f"{number(added[OURS])} ms", figures=added)


def over_tls(stage: Stage) -> Iterator[Row]:
    conversation = Claude(COMPLEX)
    with closing(stage.session("claude", tls=True)) as session:
        session.send(conversation.first(session.alias))
        for name, (size, _, rounds) in SIZES.items():
            clients = [stage.direct(tls=True), session, *stage.peers("claude", tls=True)]
            added = _race(stage, _continuations(clients, conversation, size), rounds // 2, {"model": OPUS})
            yield _against_peers(f"Opus, {name}", added, None)
        call, before = conversation.continuation(session.alias, 100_000), stage.last_request()["connections"]
        for _ in range(20):
            session.connection.close()
            session.send(call)
        opened = stage.last_request()["connections"] - before
        measure = "New TLS connections when the CLI reconnects 20 times"
        yield Row(measure, f"**{opened}**", "none", opened == 0, {"connections": opened})


def follow_ups(stage: Stage) -> Iterator[Row]:
    cases = [
        (f"Claude Code, Jev takes {SLOW_CLASSIFIER_SECONDS} s", Claude(COMPLEX), "slow"),
        (f"Codex, Jev takes {SLOW_CLASSIFIER_SECONDS} s", Codex(COMPLEX), "slow"),
        ("Claude Code, embedded classifier", Claude(COMPLEX), "embedded"),
    ]
    for label, conversation, classifier in cases:
        with closing(stage.session(conversation.tool, classifier=classifier)) as session:
            session.send(conversation.first(session.alias))
            clients = [stage.direct(), session, *stage.peers(conversation.tool)]

            def ask(client, conversation=conversation):
                return client.send(conversation.follow_up(client.alias, 100_000))

            timings = interleave({client.name: partial(ask, client) for client in clients}, 30)
            added = added_ms(timings)
            slowest = max(timing.whole for timing in timings[OURS])
            others = ", ".join(f"{name} {number(ms)}" for name, ms in added.items() if name != OURS)
            result = f"**{number(added[OURS])} ms** (slowest whole reply {number(slowest)}); {others}"
            # A reply that waited for any part of the classifier's 2 s would show here.
            yield Row(label, result, "no added wait", added[OURS] < 10 and slowest < 200, added | {"slowest": slowest})


def events(stage: Stage) -> Iterator[Row]:
    for label, conversation in (("Claude Code", Claude(COMPLEX)), ("Codex", Codex(COMPLEX))):
        with closing(stage.session(conversation.tool)) as session:
            session.send(conversation.first(session.alias))
            clients = [stage.direct(), session, *stage.peers(conversation.tool)]
            sends = {each.name: partial(each.send, conversation.continuation(each.alias, 0)) for each in clients}
            stage.stream(50, 0.003)
            paced = interleave(sends, 5, warm_up=1)
            stage.stream(5000, 0)
            bursts = interleave(sends, 3, warm_up=0)
            stage.stream(5, 0)
        delay = {name: median(ms for timing in rounds for ms in timing.event_delays) for name, rounds in paced.items()}
        added = {name: ms - delay["direct"] for name, ms in delay.items() if name != "direct"}
        others = ", ".join(f"{name} {ms:.2f}" for name, ms in added.items() if name != OURS)
        result = f"**{added[OURS]:.2f} ms**; {others}"
        yield Row(f"{label}, added delay per event", result, "under 0.3 ms", added[OURS] < 0.3, added)
        rates = {
            name: median(len(each.event_delays) / each.whole for each in rounds) for name, rounds in bursts.items()
        }
        others = ", ".join(f"{name} {rate:.0f}" for name, rate in rates.items() if name != OURS)
        yield Row(f"{label}, thousand events a second", f"**{rates[OURS]:.0f}**; {others}", figures=rates)
