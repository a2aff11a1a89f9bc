"""The log of launches, decisions and faults, which every process of one home folder shares.

Callers pass names, numbers and codes, and never a prompt, a URL, a key or an exception's message.
"""

import fcntl
import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.store.files import private_folder

MAX_FILE_BYTES = 1 << 20
SEE_LOG = "`switchboard logs` has the details."
_MAX_VALUE_CHARS = 400
_MAX_FRAMES = 6
_POLL_SECONDS = 0.1

type Value = str | int | float | bool | None


class Log:
    """The log of faults and events, in a current file and the one before it.

    A line that cannot be written is dropped.
    """

    def __init__(self, home: Path) -> None:
        self.path = home / "logs" / "switchboard.log"
        self._older = self.path.with_suffix(".log.1")

    def write(self, event: str, /, **fields: Value) -> None:
        """Adds `TIME [PID] EVENT name=value ...`. A field that is None is left out."""
        said = "".join(f" {name}={_shown(value)}" for name, value in fields.items() if value is not None)
        line = f"{time.strftime('%Y-%m-%dT%H:%M:%SZ', time.gmtime())} [{os.getpid()}] {event}{said}\n"
        with suppress(OSError):
            self._append(line.encode(errors="replace"))

    def exception(self, during: str, error: BaseException, /, **fields: Value) -> None:
        """Its type and where it was raised. Its message is left out, since it can quote a request."""
        places, frame = [], error.__traceback__
        while frame:
            places.append(f"{frame.tb_frame.f_globals.get('__name__')}:{frame.tb_lineno}")
            frame = frame.tb_next
        at = "<".join(places[::-1][:_MAX_FRAMES]) or None
        self.write("exception", during=during, type=type(error).__name__, cause=_cause(error), **fields, at=at)

    def lines(self, *, follow: bool = False) -> Iterator[str]:
        """Yield the log's lines, oldest first. With `follow` it then waits for more, across rotations."""
        with suppress(FileNotFoundError):
            yield from self._older.read_text("utf-8", "replace").splitlines()
        while True:
            with suppress(FileNotFoundError), self.path.open(encoding="utf-8", errors="replace") as file:
                while follow and self._is_current(file.fileno()):
                    yield from file.read().splitlines()
                    time.sleep(_POLL_SECONDS)
                yield from file.read().splitlines()
            if not follow:
                return
            time.sleep(_POLL_SECONDS)

    def _append(self, line: bytes) -> None:
        """Append a line, and rotate the file if it is full.

        `logging`'s rotating handler is for one process: several would each rotate, and lose lines.
        """
        private_folder(self.path.parent)
        with open(os.open(self.path, os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o600), "ab", buffering=0) as file:
            file.write(line)
            if file.tell() > MAX_FILE_BYTES:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                if self._is_current(file.fileno()):  # another process may have rotated it since our open
                    os.replace(self.path, self._older)

    def _is_current(self, descriptor: int) -> bool:
        try:
            return os.path.samestat(os.fstat(descriptor), self.path.stat())
        except FileNotFoundError:
            return False


def _shown(value: Value) -> str:
    text = one_line(str(value), _MAX_VALUE_CHARS)
    return f'"{text}"' if " " in text or not text else text


def _cause(error: BaseException) -> str | None:
    """What is known not to come from a request."""
    if isinstance(error, SwitchboardError):
        return error.code
    if isinstance(error, OSError) and error.errno:
        return os.strerror(error.errno)
    return error.name if isinstance(error, ImportError) else None
