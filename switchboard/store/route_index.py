"""A summary of every route file, quickly.

The route files are the only truth: each listing looks at all of them, and a cache only spares it from parsing those
that have not changed. The store validates each new file, unless there are hundreds: then only the listed fields
are checked, and damage elsewhere in a file shows when that conversation is opened.
"""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

import msgspec

from switchboard import __version__
from switchboard.core.terms import Owner, is_manual
from switchboard.core.text import printable
from switchboard.errors import SwitchboardError
from switchboard.store.files import write_private
from switchboard.store.home import route_key
from switchboard.store.times import seconds

CACHE_FROM = 200  # fewer files than this are parsed in no time
SKIM_FROM = 200  # validating more new files than this would keep the user waiting
SETTLED_NS = 50_000_000  # a file as new as this could change again without its timestamps moving

type Report = Callable[[int, int], None]  # how many files have been looked at, of how many
_Stamp = tuple[int, int, int, int]  # changed, modified, size and inode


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
    route_tier: str | None = None

    @property
    def route(self) -> str:
        """The model and its effort, in words."""
        return f"{self.model} / {self.effort}" if self.effort else self.model


class Damaged(NamedTuple):
    path: Path
    modified: float
    error: SwitchboardError


class Listing(NamedTuple):
    summaries: list[Summary]  # newest first
    damaged: list[Damaged]


class _Entry(msgspec.Struct, array_like=True, gc=False):
    stamp: _Stamp
    summary: Summary | None
    problem: tuple[str, str] | None = None  # a message and its next step


class _Cache(msgspec.Struct):
    version: Literal[1]
    release: str
    folder: str
    files: dict[str, _Entry]


class _Route(msgspec.Struct, rename="camel", gc=False):
    profile: str | None
    model: str
    effort: str | None
    route_tier: str | None = None


class _Answer(msgspec.Struct, gc=False):
    complexity: str


class _Decided(msgspec.Struct, gc=False):
    at: str
    classification: _Answer | None
    origin: str | None = None


class _Owned(msgspec.Struct, frozen=True, gc=False):
    owner: Owner


class _RouteFile(msgspec.Struct, rename="camel", gc=False):
    """The fields of a route file that a summary needs."""

    version: Literal[1, 2, 3]
    tool: str
    conversation_id: str
    selection: _Route
    last_decision: _Decided
    route_decision: _Decided
    project: str | None = None
    control: _Owned = _Owned(Owner.ROUTER)
    manual: bool = False  # before version 3, in place of the owner `session`


def cache_path(home: Path) -> Path:
    return home / "cache" / "routes.json"


def list_routes(home: Path, *, save_cache: bool = True, report: Report = lambda done, total: None) -> Listing:
    folder = home / "sessions"
    cached, settled = _load_cache(home), time.time_ns() - SETTLED_NS
    entries = _scan(folder, cached, report)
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


def _scan(folder: Path, cached: dict[str, _Entry], report: Report) -> dict[str, _Entry]:
    try:
        descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    except FileNotFoundError:
        return {}
    except OSError as error:
        message = f"Cannot read {folder}: {error.strerror}."
        raise SwitchboardError("state_unreadable", message, "Fix that folder, or check SWITCHBOARD_HOME.") from None
    try:
        files = dict(_route_files(descriptor))
    finally:
        os.close(descriptor)
    entries = {name: one for name, status in files.items() if (one := cached.get(name)) and one.stamp == _stamp(status)}
    new = [name for name in files if name not in entries]
    for done, name in enumerate(new):
        report(done, len(new))
        entries[name] = _read(folder / name, files[name], validate=len(new) < SKIM_FROM)
    return entries


def _route_files(folder: int) -> Iterator[tuple[str, os.stat_result]]:
    for name in os.listdir(folder):
        if name.endswith(".json") and not name.startswith("."):
            try:
                yield name, os.stat(name, dir_fd=folder)
            except OSError:  # removed meanwhile
                continue


def _stamp(status: os.stat_result) -> _Stamp:
    return status.st_ctime_ns, status.st_mtime_ns, status.st_size, status.st_ino


def _read(path: Path, status: os.stat_result, *, validate: bool) -> _Entry:
    """Summarise one file. The store judges any that is unusual, so a listing and a launch agree on what is corrupt."""
    try:
        saved = _validated(path) if validate else (_unvalidated(path) or _validated(path))
    except SwitchboardError as error:
        return _Entry(_stamp(status), None, (printable(error.message), error.next_step))
    if saved is None:
        return _Entry(_stamp(status), None)
    selection, cause = saved.selection, saved.route_decision
    summary = Summary(
        seconds(saved.last_decision.at) or status.st_mtime,
        saved.tool,
        saved.conversation_id,
        saved.project and printable(saved.project),
        selection.profile,
        selection.model,
        selection.effort,
        cause.classification.complexity if cause.classification else None,
        is_manual(Owner.SESSION if saved.manual else saved.control.owner, cause.origin),
        selection.route_tier,
    )
    return _Entry(_stamp(status), summary)


def _validated(path: Path) -> _RouteFile | None:
    from switchboard.store.conversations import ConversationStore

    conversation = ConversationStore(path.parent.parent).read(path)
    return msgspec.convert(conversation.model_dump(exclude={"history"}), _RouteFile) if conversation else None


def _unvalidated(path: Path) -> _RouteFile | None:
    """Check only the listed fields, which takes a seventh of the time. None if the file is in any way unusual."""
    try:
        saved = msgspec.json.decode(path.read_bytes(), type=_RouteFile)
    except (OSError, ValueError, RecursionError):
        return None
    return saved if path.name == f"{route_key(saved.tool, saved.conversation_id)}.json" else None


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
