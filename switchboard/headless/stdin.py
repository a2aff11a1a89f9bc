"""Reads a JSON request or a task from stdin."""

import json
import os
import select
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, ValidationError

from switchboard.core.text import one_line
from switchboard.headless.contract import MAX_REQUEST_BYTES, MAX_TEXT_BYTES
from switchboard.headless.refusal import Refusal
from switchboard.headless.stop import POLL_SECONDS, Stop

PIPE_WAIT_SECONDS = 3.0


def read_request[Kind: BaseModel](kind: type[Kind], descriptor: int | None, stop: Stop) -> Kind:
    """Read and validate the JSON request. `descriptor` is None if the process was started with stdin closed."""
    if descriptor is None or os.isatty(descriptor):
        raise _invalid("Stdin is closed or is a terminal.")
    data = _read(descriptor, MAX_REQUEST_BYTES, stop)
    if len(data) > MAX_REQUEST_BYTES:
        raise _invalid("The request is larger than 1 MiB.")
    return parse_request(kind, data)


def read_task(argument: str | None, descriptor: int | None, stop: Stop, warn: Callable[[str], None]) -> str | None:
    """The task of `run`: its argument, followed by whatever is piped in. None if both are blank."""
    parts = [os.fsencode(argument or "")]
    if descriptor is not None and not os.isatty(descriptor):
        if _starts_soon(descriptor, stop):
            parts.append(_read(descriptor, MAX_TEXT_BYTES, stop))
        elif argument is None:
            warn("Waiting for the task on stdin.")
            parts.append(_read(descriptor, MAX_TEXT_BYTES, stop))
        else:
            warn(
                f"Nothing came on stdin in {PIPE_WAIT_SECONDS:g} s, so it is not read. Put slow input in a file first."
            )
    if sum(map(len, parts)) > MAX_TEXT_BYTES:
        raise Refusal("invalid_request", "The task is larger than 256 KiB.", "Put the bulk in a file, and name that.")
    with suppress(UnicodeDecodeError):
        if not any(b"\0" in part for part in parts):
            texts = (part.decode("utf-8-sig").replace("\r\n", "\n").strip("\n") for part in parts)
            return "\n\n".join(texts).strip() or None
    raise Refusal("invalid_request", "The task is not UTF-8 text.", "Save it as UTF-8.")


def parse_request[Kind: BaseModel](kind: type[Kind], data: bytes) -> Kind:
    try:
        return kind.model_validate(json.loads(data.decode("utf-8-sig"), object_pairs_hook=_unique))
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        problem = (
            "it must be an object" if first["type"] == "model_type" else first["msg"].removeprefix("Value error, ")
        )
        place = one_line(".".join(map(str, first["loc"])), 60) or "the request"
        raise _invalid(f"In {place}: {problem}.") from None
    except json.JSONDecodeError as error:
        raise _invalid(f"The request is not JSON: {error.msg}, line {error.lineno}, column {error.colno}.") from None
    except UnicodeDecodeError:
        raise _invalid("The request is not UTF-8.") from None
    except (RecursionError, ValueError):
        raise _invalid("The request is nested too deeply or holds an oversized number.") from None


def _starts_soon(descriptor: int, stop: Stop) -> bool:
    """Wait briefly for input, and say whether any came. A program may leave open a pipe that it never writes to."""
    until = time.monotonic() + PIPE_WAIT_SECONDS
    while not select.select([descriptor], [], [], POLL_SECONDS)[0]:
        stop.check()
        if time.monotonic() >= until:
            return False
    return True


def _read(descriptor: int, most: int, stop: Stop) -> bytes:
    """Read to the end, or to just past `most` bytes."""
    data = bytearray()
    try:
        while len(data) <= most:
            stop.check()
            if select.select([descriptor], [], [], POLL_SECONDS)[0]:
                if not (more := os.read(descriptor, 1 << 16)):
                    break
                data += more
    except OSError as error:
        raise Refusal("invalid_request", f"Stdin cannot be read: {error.strerror}.") from None
    return bytes(data)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        raise _invalid("A key appears twice in the request.")
    return found


def _invalid(problem: str) -> Refusal:
    return Refusal("invalid_request", problem, "Write one JSON object to stdin and close it; --help has an example.")
