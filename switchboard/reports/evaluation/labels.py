"""Reads labelled tasks from JSON Lines, or from CSV as spreadsheets save it."""

import csv
import io
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, BinaryIO

from switchboard.core.terms import ENDINGS, FOLLOW_UP_KINDS, TIER_NAMES, TIERS, Ending, FollowUpKind, Tier
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.store.files import MAX_INPUT_BYTES, read_text, refuse_array

FORMAT = (
    f'Each row needs a "task" and a "tier" ({", ".join(TIERS)}), or "sufficientContext": false, '
    f'or a "followUpKind" ({", ".join(FOLLOW_UP_KINDS)}).'
)
_HEADER_ROWS = 20  # a title and notes may stand above the header
_TIERS: dict[str, Tier] = {name: tier for tier in TIERS for name in (tier, TIER_NAMES[tier])}
_KINDS: dict[str, FollowUpKind] = {kind: kind for kind in FOLLOW_UP_KINDS}
_ENDINGS: dict[str, Ending] = {ending: ending for ending in ENDINGS}
_TRUTH = dict.fromkeys(("true", "yes", "1", "1.0"), True) | dict.fromkeys(("false", "no", "0", "0.0"), False)
_BLANK = ("", "none", "null", "n/a", "na", "nan", "-")
_COLUMNS = ("task", "tier", "sufficientcontext", "followupkind", "after")


@dataclass(frozen=True, slots=True)
class Example:
    line: int
    task: str
    tier: Tier | None  # None: too vague to judge, or a follow-up
    kind: FollowUpKind | None = None  # for a follow-up, which is scored on its kind alone
    after: Ending | None = None  # how the turn before a follow-up ended


@dataclass(frozen=True, slots=True)
class BadRow:
    line: int
    problem: str


def read_examples(file: BinaryIO, name: str) -> tuple[list[Example], list[BadRow]]:
    text = read_text(file, name)
    refuse_array(text, name)
    json_lines = name.lower().endswith((".jsonl", ".ndjson")) or text.lstrip()[:1] in ("{", "")
    rows = list(_json_rows(text) if json_lines else _csv_rows(text, name))
    if not rows:
        raise SwitchboardError("invalid_input", f"{name} holds no tasks.", FORMAT)
    return [row for row in rows if isinstance(row, Example)], [row for row in rows if isinstance(row, BadRow)]


def _json_rows(text: str) -> Iterator[Example | BadRow]:
    for line, source in enumerate(io.StringIO(text, newline=None), 1):
        if source.strip():
            try:
                row = json.loads(source)
            except (ValueError, RecursionError):
                row = None
            if isinstance(row, dict):
                yield _example(line, {_column(key): value for key, value in row.items()})
            else:
                yield BadRow(line, "it is not a JSON object on a line of its own")


def _csv_rows(text: str, name: str) -> Iterator[Example | BadRow]:
    csv.field_size_limit(MAX_INPUT_BYTES)
    delimiter, header_line, header = _header(text, name)
    for line, cells in _records(text, delimiter):
        if line <= header_line or (cells is not None and not "".join(cells).strip()):
            continue
        if cells is None:
            yield BadRow(line, "a quoted cell is not closed, or text follows its closing quote")
        elif "".join(cells[len(header) :]).strip():
            yield BadRow(line, f"it has more cells than the header; quote a task that holds {delimiter!r}")
        elif list(map(_column, cells)) != header:  # files that were joined repeat it
            yield _example(line, dict(zip(header, cells, strict=False)))


def _header(text: str, name: str) -> tuple[str, int, list[str]]:
    """Find a table's header and its delimiter, which is the one with which an early row names the columns.

    A table may use any of these four delimiters, and may have a title above its header.
    """
    for delimiter in ",;\t|":
        for _, (line, cells) in zip(range(_HEADER_ROWS), _records(text, delimiter), strict=False):
            header = list(map(_column, cells or ()))
            if "task" in header and ("tier" in header or "followupkind" in header):
                if twice := [column for column in _COLUMNS if header.count(column) > 1]:
                    raise SwitchboardError("invalid_input", f"{name} has two {twice[0]} columns.", "Rename one.")
                return delimiter, line, header
    raise SwitchboardError(
        "invalid_input", f"{name} is neither JSON Lines nor CSV with a header that names task and tier.", FORMAT
    )


def _records(text: str, delimiter: str) -> Iterator[tuple[int, list[str] | None]]:
    """Each record with the line on which it starts; None for one that cannot be parsed."""
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        line = reader.line_num + 1
        try:
            yield line, next(reader)
        except csv.Error:
            yield line, None
        except StopIteration:
            return


def _column(name: str) -> str:
    return re.sub(r"[\s_\ufeff-]", "", name).lower()


def _example(line: int, row: dict[str, Any]) -> Example | BadRow:
    task = row.get("task")
    tier, context, kind, after = (str(row.get(column)).strip().lower() for column in _COLUMNS[1:])
    if not isinstance(task, str) or not task.strip():
        return BadRow(line, "task is missing, empty or not text")
    if context not in _TRUTH and context not in _BLANK:
        return BadRow(line, f"sufficientContext is {one_line(context, 30)!r}, not true or false")
    if tier not in _TIERS and tier not in _BLANK:
        return BadRow(line, f"{one_line(tier, 30)!r} is not a tier")
    if kind in _KINDS:
        if after not in _ENDINGS and after not in _BLANK:
            return BadRow(line, f"after is {one_line(after, 30)!r}, not one of {', '.join(ENDINGS)}")
        return Example(line, task, None, _KINDS[kind], _ENDINGS.get(after))
    if kind not in _BLANK:
        return BadRow(line, f"{one_line(kind, 30)!r} is not a kind of follow-up")
    if not _TRUTH.get(context, True):
        return Example(line, task, None)
    return Example(line, task, _TIERS[tier]) if tier in _TIERS else BadRow(line, "tier is missing")
