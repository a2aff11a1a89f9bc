"""A summary of every route file, quickly.

The route files are the only truth: each listing looks at all of them, and a cache only spares it from parsing those
that have not changed. Nothing here loads pydantic unless a file is out of the ordinary.
"""

import hashlib
import os
import time
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from switchboard import __version__
from switchboard.errors import SwitchboardError
from switchboard.store.files import write_private

CACHE_FROM = 200  # fewer files than this are parsed in no time
SETTLED_NS = 50_000_000  # a file as new as this could change again without its timestamps moving


class Summary(msgspec.Struct, array_like=True, frozen=True, gc=False):
    at: float  # the newest decision, in seconds since 1970
    tool: str
    conversation_id: str
    project: str | None
    profile: str | None
    model: str
    effort: str | None
    answer: str | None  # the classifier's tier for the task that set the route
    manual: bool


class Damaged(NamedTuple):
    path: Path
    modified: float
    error: SwitchboardError


class Listing(NamedTuple):
    summaries: list[Summary]  # newest first
    damaged: list[Damaged]


class _Entry(msgspec.Struct, array_like=True, gc=False):
    stamp: tuple[int, int, int, int]
    summary: Summary | None
    problem: tuple[str, str] | None = None  # a message and its next step


class _Cache(msgspec.Struct):
    version: Literal[1]
    release: str
    folder: str
    files: dict[str, _Entry]


class _Selection(msgspec.Struct, gc=False):
    profile: str | None
    model: str
    effort: str | None


class _Classification(msgspec.Struct, gc=False):
    complexity: str


class _Decision(msgspec.Struct, gc=False):
    at: str
    selection: _Selection
    classification: _Classification | None


class _RouteFile(msgspec.Struct, rename="camel", gc=False):
    version: Literal[1]
    tool: str
    conversation_id: str
    selection: _Selection
    manual: bool
    last_decision: _Decision
    history: list[msgspec.Raw]
    route_decision: _Decision | None = None
    project: str | None = None


_ROUTE_FILE = msgspec.json.Decoder(_RouteFile)


def cache_path(home: Path) -> Path:
    return home / "cache" / "routes.json"


def list_routes(home: Path, *, save_cache: bool = True) -> Listing:
    folder = home / "sessions"
    cached, settled = _load_cache(home), time.time_ns() - SETTLED_NS
    entries = _scan(folder, cached)
    keep = {name: entry for name, entry in entries.items() if entry.stamp[0] < settled}
    if save_cache:
        _save_cache(home, keep if len(keep) >= CACHE_FROM else {}, cached)
    # Of two decisions with the same time, the one that was saved later comes first.
    ordered = sorted(entries.values(), key=lambda one: (one.summary.at if one.summary else 0, one.stamp), reverse=True)
    damaged = [
        Damaged(folder / name, entry.stamp[1] / 1e9, SwitchboardError("corrupt_route", *entry.problem))
        for name, entry in entries.items()
        if entry.problem
    ]
    return Listing([entry.summary for entry in ordered if entry.summary], sorted(damaged))


def seconds(at: str) -> float | None:
    """A decision's time in seconds since 1970, if it is a time."""
    try:
        moment = datetime.fromisoformat(at)
    except ValueError:
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp() if 1970 <= moment.year < 9999 else None


def _scan(folder: Path, cached: dict[str, _Entry]) -> dict[str, _Entry]:
    try:
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    except FileNotFoundError:
        return {}
    except OSError as error:
        message = f"Cannot read {folder}: {error.strerror}."
        raise SwitchboardError("state_unreadable", message, "Fix that folder, or check SWITCHBOARD_HOME.") from None
    entries = {}
    try:
        for name in os.listdir(descriptor):
            if not name.endswith(".json") or name.startswith("."):
                continue
            try:
                status = os.stat(name, dir_fd=descriptor)
            except OSError:  # removed since the listing
                continue
            stamp = (status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino)
            entry = cached.get(name)
            if entry is None or entry.stamp != stamp:
                summary = _skim(descriptor, name, status)
                entry = _Entry(stamp, summary) if summary else _study(folder / name, stamp)
            entries[name] = entry
    finally:
        os.close(descriptor)
    return entries


def _skim(folder: int, name: str, status: os.stat_result) -> Summary | None:
    """The summary of an ordinary route file."""
    try:
        descriptor = os.open(name, os.O_RDONLY, dir_fd=folder)
        try:
            route = _ROUTE_FILE.decode(os.read(descriptor, status.st_size + 1))
        finally:
            os.close(descriptor)
    except (OSError, ValueError, RecursionError):
        return None
    key = hashlib.sha256(f"{route.tool}:{route.conversation_id}".encode()).hexdigest()
    sound = name == f"{key}.json" and route.selection == route.last_decision.selection
    return _summary(route, status.st_mtime) if sound else None


def _study(path: Path, stamp: tuple[int, int, int, int]) -> _Entry:
    """Let the store judge a file, so that a listing and a launch agree on what is corrupt."""
    from switchboard.core.text import printable
    from switchboard.store.conversations import ConversationStore

    try:
        conversation = ConversationStore(path.parent.parent).read(path)
    except SwitchboardError as error:
        return _Entry(stamp, None, (printable(error.message), error.next_step))
    if conversation is None:
        return _Entry(stamp, None)
    plain = conversation.but(history=(), project=conversation.project and printable(conversation.project))
    return _Entry(stamp, _summary(msgspec.convert(plain.as_json(), _RouteFile), stamp[1] / 1e9))


def _summary(route: _RouteFile, modified: float) -> Summary:
    selection, found = route.selection, (route.route_decision or route.last_decision).classification
    return Summary(
        seconds(route.last_decision.at) or modified,
        route.tool,
        route.conversation_id,
        route.project,
        selection.profile,
        selection.model,
        selection.effort,
        found.complexity if found else None,
        route.manual,
    )


def _load_cache(home: Path) -> dict[str, _Entry]:
    try:
        cache = msgspec.json.decode(cache_path(home).read_bytes(), type=_Cache)
    except (OSError, ValueError):
        return {}
    return cache.files if (cache.release, cache.folder) == (__version__, str(home)) else {}


def _save_cache(home: Path, files: dict[str, _Entry], before: dict[str, _Entry]) -> None:
    with suppress(SwitchboardError, OSError, UnicodeError):  # without it, the next listing is only slower
        if not files:
            cache_path(home).unlink(missing_ok=True)
        elif files != before:
            write_private(
                cache_path(home), msgspec.json.encode(_Cache(1, __version__, str(home), files)), durable=False
            )
