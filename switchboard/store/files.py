"""Private, atomic files."""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from switchboard.errors import SwitchboardError

MAX_SETTINGS_BYTES = 1 << 20
MAX_INPUT_BYTES = 64 << 20
# A zero byte marks where the parser stopped.
_MISTAKES = {
    r"\x00(?://|/\*|#)": "JSON has no comments",
    r",\x00[]}]|\x00,\s*[]}]": "JSON has no comma after the last entry",
    r"\x00['“”‘’]": 'JSON takes only straight double quotes: "',
    r"\x00(?:True|False|None)": "JSON writes true, false and null",
    r"[{,]\x00\w+\s*:": "a key needs double quotes",
}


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


def read_text(file: BinaryIO, name: str) -> str:
    """All of an input that a user gives, within a bound."""
    data = file.read(MAX_INPUT_BYTES + 1)
    if len(data) > MAX_INPUT_BYTES:
        raise SwitchboardError("invalid_input", f"{name} is larger than 64 MiB.", "Give a part of it.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise SwitchboardError(
            "invalid_input", f"{name} is not UTF-8 text (line {line}).", "Save it as UTF-8."
        ) from None


def refuse_array(text: str, name: str) -> None:
    """Raise if the text is a JSON array, where JSON Lines are wanted."""
    if re.match(r"\s*\[\s*[{\"]", text):
        advice = "Put one object on each line, as `jq -c '.[]'` does."
        raise SwitchboardError("invalid_input", f"{name} is a JSON array.", advice)


def json_mistake(text: str) -> str:
    """A common cause of text not being JSON, in brackets after a space, or nothing."""
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        around = f"{text[: error.pos].rstrip()[-1:]}\0{text[error.pos : error.pos + 200]}"
        return next((f" ({cause})" for sign, cause in _MISTAKES.items() if re.search(sign, around)), "")
    except (ValueError, RecursionError):
        pass
    return ""


def _number(text: str) -> int | float:
    """Parse a number, as an integer if it is whole: JSON does not tell 3000.0 from 3000."""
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
        problem = (
            f"is not valid JSON at line {error.lineno}, column {error.colno}: {error.msg}{json_mistake(error.doc)}"
        )
    except UnicodeDecodeError:
        problem = "is not UTF-8 text"
    except (RecursionError, ValueError):
        problem = "is nested too deeply or holds an oversized number"
    raise SwitchboardError("invalid_file", f"{path} {problem}.", advice)
