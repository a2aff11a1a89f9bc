"""Reads the few fields of a route file that a listing needs, without loading pydantic."""

import hashlib
import os
import threading
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from typing import Any, Literal

import msgspec

SHARE_FROM = 2000  # this many files are worth a second process

type Found = tuple[str, os.stat_result]  # a file's name and status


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


def skim_all(folder: int, files: Sequence[Found]) -> list[Summary | None]:
    """The summary of each file in the open `folder`, or None for one that is out of the ordinary."""
    if len(files) < SHARE_FROM or threading.active_count() > 1:  # forking is safe only without threads
        return _skim_each(folder, files)
    ours, theirs = files[: len(files) // 2], files[len(files) // 2 :]
    receiving, sending = os.pipe()
    with open(receiving, "rb") as incoming:
        with open(sending, "wb") as outgoing:
            try:
                child = os.fork()
            except OSError:
                return _skim_each(folder, files)
            if child == 0:
                try:
                    incoming.close()
                    outgoing.write(msgspec.msgpack.encode(_skim_each(folder, theirs)))
                    outgoing.flush()
                finally:
                    os._exit(0)
        summaries, answer = _skim_each(folder, ours), incoming.read()
    with suppress(ChildProcessError):  # where SIGCHLD is ignored, it is gone already
        os.waitpid(child, 0)
    try:
        return summaries + msgspec.msgpack.decode(answer, type=list[Summary | None])
    except ValueError:  # it was killed
        return summaries + _skim_each(folder, theirs)


def summarise(saved: dict[str, Any], modified: float) -> Summary:
    """The summary of a conversation that the store has read."""
    return _summary(msgspec.convert({**saved, "history": []}, _RouteFile), modified)


def seconds(at: str) -> float | None:
    """A decision's time in seconds since 1970, if it is a time."""
    try:
        moment = datetime.fromisoformat(at)
    except ValueError:
        return None
    if not 1970 <= moment.year < 9999:
        return None
    return (moment if moment.tzinfo else moment.replace(tzinfo=UTC)).timestamp()


def _skim_each(folder: int, files: Sequence[Found]) -> list[Summary | None]:
    return [_skim(folder, name, status) for name, status in files]


def _skim(folder: int, name: str, status: os.stat_result) -> Summary | None:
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
