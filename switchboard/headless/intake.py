"""Reads one JSON request from stdin."""

import json
import os
import select
from typing import Any

from pydantic import BaseModel, ValidationError

from switchboard.core.text import one_line
from switchboard.headless.refusal import Refusal
from switchboard.headless.stop import POLL_SECONDS, Stop

MAX_REQUEST_BYTES = 1 << 20


def read_request[Kind: BaseModel](kind: type[Kind], descriptor: int | None, stop: Stop) -> Kind:
    """`descriptor` is None if the process was started with stdin closed."""
    if descriptor is None or os.isatty(descriptor):
        raise _invalid("Stdin is closed or is a terminal.")
    data = bytearray()
    try:
        while len(data) <= MAX_REQUEST_BYTES:
            stop.check()
            if select.select([descriptor], [], [], POLL_SECONDS)[0]:
                if not (more := os.read(descriptor, 1 << 16)):
                    return parse_request(kind, bytes(data))
                data += more
    except OSError as error:
        raise _invalid(f"Stdin cannot be read: {error.strerror}.") from None
    raise _invalid("The request is larger than 1 MiB.")


def parse_request[Kind: BaseModel](kind: type[Kind], data: bytes) -> Kind:
    try:
        return kind.model_validate(json.loads(data.decode("utf-8-sig"), object_pairs_hook=_unique))
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        place = one_line(".".join(map(str, first["loc"])), 60) or "the request"
        raise _invalid(f"In {place}: {first['msg'].removeprefix('Value error, ')}.") from None
    except json.JSONDecodeError as error:
        raise _invalid(f"The request is not JSON: {error.msg}, line {error.lineno}, column {error.colno}.") from None
    except UnicodeDecodeError:
        raise _invalid("The request is not UTF-8.") from None
    except (RecursionError, ValueError):
        raise _invalid("The request is nested too deeply or holds an oversized number.") from None


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        raise _invalid("A key appears twice in the request.")
    return found


def _invalid(problem: str) -> Refusal:
    return Refusal("invalid_request", problem, "Write one JSON object to stdin and close it; --help has an example.")
