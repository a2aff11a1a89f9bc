"""A replay's result as lines of text."""

import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from switchboard.agents import TOOLS
from switchboard.core.records import Decision
from switchboard.core.text import counted, one_line
from switchboard.recording.cassette import FORWARDED
from switchboard.recording.pieces import spans
from switchboard.recording.results import ReplayResult, Row

type Tone = Literal["plain", "strong", "faint", "good", "bad", "warning"]

_HEADINGS = ("#", "Turn", "Model / effort", "Reply", "Input", "Cached", "Written")
_ALIGNMENTS = "><<<>>>"
_LABEL_WIDTH = 12


class Line(NamedTuple):
    text: str = ""
    tone: Tone = "plain"


def timeline(result: ReplayResult, width: int) -> Iterator[Line]:
    yield from _heading(result, width)
    table = [_HEADINGS, *map(_cells, result.rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    heading, *rows = ("  ".join(map("{:{}{}}".format, cells, _ALIGNMENTS, widths)) for cells in table)
    if rows:
        yield from (Line(), Line(heading))
    differing, indent = {found.request for found in result.differences}, " " * (widths[0] + 2)
    conversation, seen = None, dict[tuple[tuple[str, str], ...], int]()
    for row, text in zip(result.rows, rows, strict=True):
        if row.outcome.conversation not in (None, conversation):
            conversation = row.outcome.conversation
            yield Line(f"{indent}── conversation {one_line(conversation or '', 50)} ──", "faint")
        yield Line(text, "bad" if row.number in differing else "strong")
        details = tuple((label, said) for label, said in _details(row) if said)
        if (first := seen.setdefault(details, row.number)) != row.number:
            yield Line(f"{indent}  as request {first}", "faint")
            continue
        for label, said in details:
            yield from _wrapped(said, width, first=f"{indent}  {label:<{_LABEL_WIDTH}}")
    yield Line()


def findings(result: ReplayResult, width: int) -> Iterator[Line]:
    """What differs, and what the recording lacks. What is so for several requests is said once."""
    differences, gaps = defaultdict(list), defaultdict(list)
    for number, what, recorded, replayed in result.differences:
        differences[what, recorded, replayed].append(number)
    for (what, recorded, replayed), numbers in differences.items():
        yield from _wrapped(f"{_requests(numbers)}: {what}", width, "bad")
        before = "expected" if what.startswith("expected") else "recorded"
        after = "this policy" if result.other_policy else "replayed"
        for label, value in ((before, recorded), (after, replayed)):
            yield from _wrapped(value, width, first=f"  {label + ':':<{len(after) + 2}}")
    for row in result.rows:
        for gap in row.gaps:
            gaps[gap].append(row.number)
    for note in (*(f"{_requests(numbers)}: {gap}" for gap, numbers in gaps.items()), *result.notes):
        yield from _wrapped(note, width, "warning")


def verdict(result: ReplayResult, width: int) -> list[Line]:
    totals = f"{counted(len(result.rows), 'request')}, {counted(result.classifier_calls, 'classifier call')}."
    changes = len(result.differences)
    if not (result.complete or changes):
        return _wrapped(f"{totals} These show no difference, but the file is incomplete.", width, "bad")
    if result.other_policy:
        said = f"This policy would change {counted(changes, 'route') if changes else 'no route'}."
    else:
        said = f"{counted(changes, 'difference')}." if changes else "All matches the recording."
    return _wrapped(f"{totals} {said}", width, "bad" if changes else "good")


def _heading(result: ReplayResult, width: int) -> Iterator[Line]:
    metadata = result.metadata
    sources = "; ".join(f"{party}: {source}" for party, source in metadata.sources.items())
    version = one_line(metadata.cli_version or "of an unknown version", 40)
    title = f"{TOOLS[metadata.tool]} {version}{', scrubbed' if metadata.scrubbed else ''}"
    if sources:
        title += f" ({sources})"
    for text in (title, metadata.about, metadata.derived and f"Derived from a recording: {metadata.derived}"):
        yield from _wrapped(text or "", width)


def _cells(row: Row) -> tuple[str, ...]:
    delivery = row.delivery
    usage = delivery.usage if delivery else None
    counters = (usage.total_input_tokens, usage.cached_input_tokens, usage.cache_write_tokens) if usage else (None,) * 3
    status = delivery.status if delivery else row.status
    reply = "none" if status in (0, FORWARDED) else f"{status} cut" if delivery and delivery.cut else str(status)
    tokens = ("-" if count is None else f"{count:,}" for count in counters)
    return (str(row.number), row.outcome.kind or "-", one_line(row.outcome.route, 40), reply, *tokens)


def _details(row: Row) -> Iterator[tuple[str, str]]:
    yield "evidence", row.outcome.evidence or f"{row.method} {row.path}"
    yield "classifier", _answer(row.decision) if row.decision else ""
    yield "policy", "; ".join(row.steps)
    yield "rewritten", ", ".join(row.outcome.rewritten)
    if row.recorded.route != row.outcome.route:
        yield "recorded", row.recorded.route


def _answer(decision: Decision) -> str:
    found = decision.classification
    if found is None:
        return f"no answer ({decision.failure.cause})" if decision.failure else ""
    parts = [f"{found.tier} ({found.confidences.model:.2f})"]
    if found.reasoning and found.confidences.effort is not None:
        parts.append(f"effort {found.reasoning} ({found.confidences.effort:.2f})")
    if found.follow_up_kind:
        parts.append(f"follow-up: {found.follow_up_kind}")
    if not found.sufficient_context:
        parts.append("too little context")
    return ", ".join(parts) + (f", by {found.diagnostics.provider}" if found.diagnostics else "")


def _wrapped(text: str, width: int, tone: Tone = "plain", first: str = "") -> list[Line]:
    wrapper = textwrap.TextWrapper(width, first, " " * len(first), break_on_hyphens=False)
    return [Line(line, tone) for line in wrapper.wrap(one_line(text, 1000))]


def _requests(numbers: Sequence[int | None]) -> str:
    known = sorted(set(filter(None, numbers)))
    return f"Request{'s' if len(known) > 1 else ''} {one_line(', '.join(spans(known)), 200)}" if known else "Session"
