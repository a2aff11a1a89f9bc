"""Private, atomic files."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from switchboard.errors import SwitchboardError

MAX_SETTINGS_BYTES = 1 << 20


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn a failure to write into an error that names the path and the cause."""
    try:
        yield
    except OSError as error:
        raise SwitchboardError(
            "state_unwritable",
            f"Cannot write {path}: {error.strerror}.",
            "Free some space, fix the folder's permissions, or set SWITCHBOARD_HOME to another folder.",
        ) from None


def private_folder(path: Path) -> Path:
    """Create a folder, and any missing parents, for the user alone."""
    if not path.is_dir():
        private_folder(path.parent)
        path.mkdir(mode=0o700, exist_ok=True)
    return path


def write_private(path: Path, data: bytes, *, durable: bool = True, staging: Path | None = None) -> None:
    """Replace a file so that readers see all of the old content or all of the new."""
    staging = staging or path.with_name(f".{path.name}.{os.urandom(6).hex()}.tmp")
    with writing(path):
        private_folder(path.parent)
        try:
            with open(os.open(staging, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "wb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            os.replace(staging, path)
        except OSError:
            with suppress(OSError):
                staging.unlink()
            raise


def json_bytes(value: object) -> bytes:
    return json.dumps(value, indent=2).encode() + b"\n"


def _number(text: str) -> int | float:
    """JSON does not tell 3000.0 from 3000."""
    value = float(text)
    return int(value) if value.is_integer() else value


def read_settings_file(path: Path) -> Any:
    """The JSON in a file that users edit. None if the file is missing or blank."""
    advice = "Correct the file, or move it away to start from the defaults."

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, value in pairs:
            if key in found:
                raise SwitchboardError("invalid_file", f"{path}: the key {key!r} appears twice.", advice)
            found[key] = value
        return found

    try:
        with path.open("rb") as file:
            data = file.read(MAX_SETTINGS_BYTES + 1)
        if len(data) > MAX_SETTINGS_BYTES:
            raise SwitchboardError("invalid_file", f"{path} is larger than 1 MiB.", advice)
        blank = not data.removeprefix(b"\xef\xbb\xbf").strip()
        return None if blank else json.loads(data, object_pairs_hook=unique, parse_float=_number)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        problem = f"cannot be read: {error.strerror}"
    except json.JSONDecodeError as error:
        problem = f"is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}"
    except UnicodeDecodeError:
        problem = "is not UTF-8 text"
    except (RecursionError, ValueError):
        problem = "is nested too deeply or holds an oversized number"
    raise SwitchboardError("invalid_file", f"{path} {problem}.", advice)
