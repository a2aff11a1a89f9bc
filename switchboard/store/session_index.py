"""Lists the sessions of `run` and `route` without pydantic, whose import would double the time of `history`."""

from contextlib import closing
from pathlib import Path

import msgspec

from switchboard.core.text import one_line, printable
from switchboard.errors import SwitchboardError
from switchboard.store.home import headless_state
from switchboard.store.route_index import Summary


class _SessionSelection(msgspec.Struct, rename="camel"):
    profile: str | None
    route_tier: str | None = None


class _SessionRow(msgspec.Struct, rename="camel"):
    id: str
    provider: str
    model: str
    workspace: str
    title: str
    last_active_at_ms: int
    pins: dict[str, str] = {}
    selection: _SessionSelection | None = None


class SessionListing(msgspec.Struct):
    summaries: list[Summary] = []  # newest first
    titles: dict[str, str] = {}  # by id
    problem: SwitchboardError | None = None


def list_sessions(home: Path) -> SessionListing:
    """Return the sessions that can be read. `switchboard tasks` says more about any that cannot."""
    path, listing = headless_state(home), SessionListing()
    if not path.exists():
        return listing
    import sqlite3

    try:
        with closing(sqlite3.connect(path)) as database:
            is_set_up = database.execute("PRAGMA user_version").fetchone()[0]
            records = database.execute("SELECT record FROM sessions").fetchall() if is_set_up else []
    except sqlite3.DatabaseError:
        return SessionListing(problem=_unreadable(path))
    for (record,) in records:
        try:
            row = msgspec.json.decode(record, type=_SessionRow)
        except ValueError:
            listing.problem = _unreadable(path)
        else:
            listing.summaries.append(_summary(row))
            listing.titles[row.id] = one_line(row.title)
    listing.summaries.sort(key=lambda summary: summary.at, reverse=True)
    return listing


def _unreadable(path: Path) -> SwitchboardError:
    return SwitchboardError(
        "state_corrupt", f"Sessions in {path} cannot be read, and are left out.", "See `switchboard tasks`."
    )


def _summary(row: _SessionRow) -> Summary:
    _, model, effort = (*row.model.split("/", 2), "", "")[:3]
    is_manual = "model" in row.pins
    # A session from 0.1.0 has no selection, and so no known tier.
    selection = row.selection or _SessionSelection(None, None if is_manual else "other")
    return Summary(
        at=row.last_active_at_ms / 1000,
        tool=row.provider,
        conversation_id=row.id,
        project=printable(row.workspace),
        profile=selection.profile,
        model=model,
        effort=effort or None,
        answer=None,
        manual=is_manual,
        route_tier=selection.route_tier,
    )
