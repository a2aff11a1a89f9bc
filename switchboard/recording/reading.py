"""Reads a cassette, which may come from a stranger."""

import fcntl
import os
import stat
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

import yaml
from pydantic import ValidationError

from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.launch.supervisor import STOP_SECONDS
from switchboard.recording.cassette import FORMAT, Cassette, broken

MAX_FILE_BYTES = 128 << 20
MAX_VALUES = 2_000_000
MAX_DEPTH = 24
FINISH_SECONDS = STOP_SECONDS + 1  # how long a proxy may outlive its CLI
# A file that was written whole has both keys, one first and one last. One that is appended to has neither.
BEGIN, END = "begin", "end"

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}

type Progress = Callable[[str, int, int], None]  # the step's name, how much of it is done, and its size


def unseen(step: str, done: int, total: int) -> None:
    """Ignore progress, for a caller that shows none."""


def read_cassette(path: Path, *, finished: bool = False, progress: Progress = unseen) -> Cassette:
    """Read and check a cassette. With `finished`, a file that a session is still writing is refused."""
    try:
        with open(os.open(path, os.O_RDONLY | os.O_NONBLOCK), "rb") as file:
            if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                raise broken("It is not a regular file.")
            if not _recorder_left(file) and finished:
                raise SwitchboardError("cassette_in_use", "It is still being recorded.", "End that session first.")
            return parse_cassette(file, progress)
    except OSError as error:
        raise SwitchboardError("unreadable_file", f"It cannot be read: {error.strerror}.", "Check the path.") from None


def parse_cassette(file: IO[bytes], progress: Progress = unseen) -> Cassette:
    size = os.fstat(file.fileno()).st_size
    if size > MAX_FILE_BYTES:
        raise broken(f"It is larger than {MAX_FILE_BYTES >> 20} MiB.")
    try:
        document = _plain_data(file, lambda: progress("Reading", file.tell(), size))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        where = f" at line {mark.line + 1}" if mark else ""
        raise broken(f"It is not valid YAML{where}, so it may be damaged or cut short.") from None
    metadata = document.get("metadata") if isinstance(document, dict) else None
    if not isinstance(metadata, dict) or "format" not in metadata:
        raise broken("It is not a Switchboard cassette.")
    if type(metadata["format"]) is int and metadata["format"] > FORMAT:
        raise SwitchboardError("broken_cassette", "A newer release wrote it.", "Update Switchboard.")
    if BEGIN in document and END not in document:
        raise broken("It is cut short.")
    try:
        return Cassette.model_validate(document)
    except ValidationError as error:
        raise invalid(error) from None


def invalid(error: ValidationError) -> SwitchboardError:
    first = error.errors()[0]
    return broken(f"{one_line('.'.join(map(str, first['loc'])), 100)} is not valid: {one_line(first['msg'], 100)}.")


def _recorder_left(file: IO[bytes]) -> bool:
    deadline = time.monotonic() + FINISH_SECONDS
    while True:
        try:
            fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except BlockingIOError:
            if time.monotonic() > deadline:
                return False
            time.sleep(0.02)
        else:
            return True


def _plain_data(file: IO[bytes], tick: Callable[[], None]) -> Any:
    """Read YAML from the parser's events: PyYAML's own builder follows aliases, and crashes on deep nesting."""
    stack: list[list[Any]] = [[]]
    for count, event in enumerate(yaml.parse(file, _Loader)):
        if count % 1000 == 0:
            tick()
        if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
            raise broken("It uses YAML aliases or tags, which a cassette never has.")
        if isinstance(event, yaml.ScalarEvent):
            stack[-1].append(event.value if event.style else _unquoted(event.value))
        elif isinstance(event, yaml.CollectionStartEvent):
            stack.append([])
        elif isinstance(event, yaml.CollectionEndEvent):
            members = stack.pop()
            stack[-1].append(members if isinstance(event, yaml.SequenceEndEvent) else _mapping(members))
        if len(stack) > MAX_DEPTH or count > MAX_VALUES:
            raise broken("It is nested too deeply or has too many values.")
    return stack[0][0] if len(stack[0]) == 1 else None


def _unquoted(text: str) -> object:
    return int(text) if text.isascii() and text.isdecimal() and len(text) < 19 else _CONSTANTS.get(text, text)


def _mapping(members: list[Any]) -> dict[Any, Any]:
    try:
        return dict(zip(members[::2], members[1::2], strict=True))
    except TypeError:
        raise broken("It has a key that is not text.") from None
