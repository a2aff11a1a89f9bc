"""Finds where a replay departs from its recording, or from what a scenario expects."""

import json
from collections.abc import Collection, Iterator, Sequence
from itertools import islice, takewhile, zip_longest
from typing import Any

from switchboard.agents.wire import RESTORED
from switchboard.core.records import Record
from switchboard.core.text import one_line
from switchboard.core.turns import MAIN_TURNS
from switchboard.recording.cassette import Expectation, RecordedExchange
from switchboard.recording.results import Difference, Mismatch, Row
from switchboard.recording.scrub.cleaning import embedded_json

MAX_PER_REQUEST = 5
_SHOWN = 80
_ABSENT = object()


def upstream(recorded: RecordedExchange, sent: RecordedExchange, cli_headers: Collection[str]) -> list[Mismatch]:
    found: list[Mismatch] = []
    # A recording keeps only the part of the path that the CLI named too, and a base URL may cover some of that.
    if recorded.method != sent.method or not (recorded.path.endswith(sent.path) or sent.path.endswith(recorded.path)):
        found.append(("upstream endpoint", f"{recorded.method} {recorded.path}", f"{sent.method} {sent.path}"))
    # A gateway's URL may have added a login of its own.
    headers = {
        name: value for name, value in recorded.headers.items() if name != "authorization" or name in cli_headers
    }
    found += _departures("upstream headers", headers, sent.headers)
    if recorded.body != sent.body:
        found += islice(_departures("upstream body", _parsed(recorded.body), _parsed(sent.body)), MAX_PER_REQUEST)
    return found


def routes(row: Row) -> Iterator[Mismatch]:
    if row.recorded.route != row.outcome.route:
        yield "route", row.recorded.route, row.outcome.route


def request(row: Row, *, finished: bool) -> Iterator[Mismatch]:
    """Compare one request, but not its evidence and action, which are wording, or what a changed route entails."""
    yield from routes(row)
    yield from fields("turn", row.recorded, row.outcome, ("kind", "conversation"))
    if row.recorded.route != row.outcome.route:
        return
    if RESTORED in row.recorded.rewritten:  # the replay has no transcript, so its history is bound to differ
        yield from (found for found in row.upstream_differences if not found[0].startswith("upstream body.messages"))
    else:
        if row.recorded.rewritten != row.outcome.rewritten:
            before, after = (", ".join(side.rewritten) or "none" for side in (row.recorded, row.outcome))
            yield "rewritten fields", before, after
        yield from row.upstream_differences
    recorded, delivery = row.recorded_delivery, row.delivery
    if recorded and delivery and not recorded.cut:
        yield from fields("reply", recorded, delivery, ("status", "usage", *(["edited"] if not row.compressed else [])))
    elif finished and not (recorded or row.outcome.error):
        yield "upstream request", "none", "sent"


def fields(label: str, recorded: Record, replayed: Record, names: Sequence[str]) -> Iterator[Mismatch]:
    before, after = (side.model_dump(mode="json", include=set(names)) for side in (recorded, replayed))
    return _departures(label, before, after)


def expectation(expect: Expectation, rows: Sequence[Row], calls: int) -> Iterator[Mismatch]:
    main = [_described(row) for row in rows if row.outcome.error or row.outcome.kind in MAIN_TURNS]
    for number, (wanted, got) in enumerate(zip_longest(expect.routes, main, fillvalue="nothing"), 1):
        if wanted != got:
            yield f"expected route {number}", wanted, got
    others = {_described(row) for row in rows}.difference(main)
    for wanted in expect.also:
        if others.isdisjoint(wanted.split("|")):
            yield "expected side request", wanted, ", ".join(sorted(others)) or "nothing"
    if expect.classifier_calls != calls:
        yield "expected classifier calls", expect.classifier_calls, calls


def difference(number: int | None, mismatch: Mismatch) -> Difference:
    """Describe a mismatch. Long values are shown from just before the place where they part."""
    what, *sides = mismatch
    texts = ["(absent)" if side is _ABSENT else side if isinstance(side, str) else json.dumps(side) for side in sides]
    same = sum(takewhile(bool, map(str.__eq__, *texts)))
    skip = max(0, same - 20) if max(map(len, texts)) > _SHOWN else 0
    recorded, replayed = (one_line(("…" if skip else "") + text[skip : skip + 2 * _SHOWN], _SHOWN) for text in texts)
    return Difference(number, one_line(what, 100), recorded, replayed)


def _described(row: Row) -> str:
    return row.outcome.route if row.outcome.error else f"{row.outcome.kind} {row.outcome.route}"


def _parsed(body: bytes) -> Any:
    try:
        return json.loads(body)
    except ValueError:
        return body.decode(errors="replace")


def _departures(place: str, recorded: Any, replayed: Any) -> Iterator[Mismatch]:
    if (inner := embedded_json(recorded)) is not None and (other := embedded_json(replayed)) is not None:
        recorded, replayed = inner, other
    if isinstance(recorded, dict) and isinstance(replayed, dict):
        for key in recorded | replayed:
            yield from _departures(f"{place}.{key}", recorded.get(key, _ABSENT), replayed.get(key, _ABSENT))
    elif isinstance(recorded, list) and isinstance(replayed, list):
        for index, both in enumerate(zip_longest(recorded, replayed, fillvalue=_ABSENT)):
            yield from _departures(f"{place}[{index}]", *both)
    elif recorded != replayed or isinstance(recorded, bool) != isinstance(replayed, bool):
        yield place, recorded, replayed
