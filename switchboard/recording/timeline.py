"""A replay's result as lines of text."""

import textwrap
from collections.abc import Iterator

from switchboard.agents import TOOLS
from switchboard.core.records import Decision
from switchboard.core.text import one_line
from switchboard.recording.cassette import FORWARDED
from switchboard.recording.results import Result, Row

WIDTH = 100
_HEADINGS = ("#", "Turn", "Model / effort", "Reply", "Cache read", "written", "Input")
_LAYOUT = "{:>4}  {:<13} {:<36} {:<8} {:>10} {:>9} {:>9}"


def timeline(result: Result) -> Iterator[str]:
    metadata = result.metadata
    sources = "; ".join(f"{party}: {source}" for party, source in metadata.sources.items())
    version = one_line(metadata.cli_version or "of an unknown version", 40)
    yield f"{TOOLS[metadata.tool]} {version} ({sources}){', scrubbed' * metadata.scrubbed}"
    for text in (metadata.about, metadata.derived and f"Derived from a recording: {metadata.derived}"):
        yield from textwrap.wrap(one_line(text or "", 1000), WIDTH)
    if result.rows:
        yield from ("", _LAYOUT.format(*_HEADINGS))
    conversation = None
    for row in result.rows:
        yield _LAYOUT.format(row.number, *(one_line(cell, 36) for cell in _cells(row)))
        if row.outcome.conversation not in (None, conversation):
            conversation = row.outcome.conversation
            yield from _detail("conversation", conversation or "")
        for label, text in _details(row, other_policy=result.other_policy):
            yield from _detail(label, text)
    yield ""


def findings(result: Result) -> Iterator[str]:
    """What differs, what the recording lacks, and the verdict."""
    for number, what, recorded, replayed in result.differences:
        yield f"Request {number}: {what}" if number else what.capitalize()
        yield f"  {'expected' if what.startswith('expected') else 'recorded'}: {recorded}"
        yield f"  replayed: {replayed}"
    gaps = [f"Request {row.number}: {gap}" for row in result.rows for gap in row.gaps]
    for note in (*gaps, *result.notes):
        yield from textwrap.wrap(one_line(note, 1000), WIDTH, subsequent_indent="  ")
    totals = f"{_count(len(result.rows), 'request')}, {_count(result.classifier_calls, 'classifier call')}"
    changes = len(result.differences)
    if result.other_policy:
        verdict = f"would change the route of {_count(changes, 'request')}" if changes else "would change no route"
        yield f"{totals}. This policy {verdict}."
    else:
        yield f"{totals}. " + (f"{_count(changes, 'difference')}." if changes else "All matches the recording.")


def _cells(row: Row) -> list[str]:
    delivery = row.delivery
    usage = delivery.usage if delivery else None
    counters = (usage.cached_input_tokens, usage.cache_write_tokens, usage.total_input_tokens) if usage else (None,) * 3
    status = delivery.status if delivery else row.status
    reply = "none" if status in (0, FORWARDED) else f"{status} cut" if delivery and delivery.cut else str(status)
    return [row.outcome.kind or "-", row.outcome.route, reply, *("-" if n is None else f"{n:,}" for n in counters)]


def _details(row: Row, *, other_policy: bool) -> Iterator[tuple[str, str]]:
    yield "evidence", row.outcome.evidence or f"{row.method} {row.path}"
    if row.decision and (answer := _answer(row.decision)):
        yield "classifier", answer
    yield "policy", "; ".join(row.steps)
    yield "rewritten", ", ".join(row.outcome.rewritten)
    if other_policy and row.recorded.route != row.outcome.route:
        yield "recorded", row.recorded.route


def _answer(decision: Decision) -> str:
    found = decision.classification
    if found is None:
        return decision.failure.detail if decision.failure else ""
    parts = [f"{found.tier} ({found.confidences.model:.2f})"]
    if found.reasoning and found.confidences.effort is not None:
        parts.append(f"effort {found.reasoning} ({found.confidences.effort:.2f})")
    if not found.sufficient_context:
        parts.append("too little context")
    return ", ".join(parts) + (f", by {found.diagnostics.provider}" if found.diagnostics else "")


def _detail(label: str, text: str) -> list[str]:
    first = f"        {label:<12}"
    return textwrap.wrap(one_line(text, 1000), WIDTH, initial_indent=first + " ", subsequent_indent=" " * 21)


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
