"""Writes a cassette: whole, or an exchange at a time so that it is valid YAML at every moment."""

import errno
import fcntl
import mmap
import os
from collections.abc import Sequence
from pathlib import Path

import yaml

from switchboard.agents.scrubbing import Json
from switchboard.errors import SwitchboardError
from switchboard.recording.cassette import Metadata
from switchboard.recording.reading import BEGIN, END, MAX_FILE_BYTES, parse_cassette

_Dumper: type = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
_NO_FOLDING = 1 << 30
_TEXT = "tag:yaml.org,2002:str"


class _Blocks(_Dumper):  # type: ignore[misc]
    def ignore_aliases(self, data: object) -> bool:
        return True


class _Lines(_Blocks):
    pass


def _text(style: str | None) -> object:
    """Make the function that writes a text as YAML.

    Only double quotes keep line breaks on one line. YAML has no way to write a lone surrogate.
    """
    return lambda dumper, text: dumper.represent_scalar(
        _TEXT, text.encode(errors="replace").decode(), '"' if "\n" in text else style
    )


_Blocks.add_representer(str, _text(None))
_Lines.add_representer(str, _text('"'))


def _blocks(document: Json, *, short_lists: bool | None) -> bytes:
    text: str = yaml.dump(document, Dumper=_Blocks, width=_NO_FOLDING, sort_keys=False, default_flow_style=short_lists)
    return text.encode()


def _head(metadata: Metadata) -> bytes:
    return _blocks(
        {"version": 1, "metadata": metadata.model_dump(mode="json", exclude_defaults=True)}, short_lists=False
    )


def _line(interaction: Json) -> bytes:
    text: str = yaml.dump(interaction, Dumper=_Lines, width=_NO_FOLDING, sort_keys=False, default_flow_style=True)
    return text.encode()


def whole_file(metadata: Metadata, interactions: Sequence[Json]) -> bytes:
    exchanges = _blocks({"interactions": list(interactions)}, short_lists=None)
    return f"{BEGIN}: cassette\n".encode() + _head(metadata) + exchanges + f"{END}: cassette\n".encode()


def open_file(metadata: Metadata, first: Json) -> bytes:
    """The beginning of a file that `Appender` continues."""
    return _head(metadata) + b"interactions:\n- " + _line(first)


class Appender:
    """Adds exchanges to a cassette so that it is valid at every moment.

    Each exchange is written as a comment, and a one-byte write then turns it into an entry of the list.
    """

    def __init__(self, path: Path) -> None:
        self._file = open(os.open(path, os.O_RDWR | os.O_NOFOLLOW), "r+b")  # noqa: SIM115
        fcntl.flock(self._file, fcntl.LOCK_EX)
        with mmap.mmap(self._file.fileno(), 0, access=mmap.ACCESS_READ) as content:
            torn = content.rfind(b"\n#")
        if torn >= 0:
            self._file.truncate(torn + 1)
        earlier = parse_cassette(self._file).interactions
        self.pieces = {number: text for stored in earlier for number, text in stored.response.pieces.items()}

    def append(self, interaction: Json) -> None:
        start, line = self._file.seek(0, os.SEEK_END), b"# " + _line(interaction)
        if start + len(line) > MAX_FILE_BYTES:
            raise OSError(errno.EFBIG, f"a cassette holds {MAX_FILE_BYTES >> 20} MiB at most")
        self._file.write(line)
        self._file.flush()
        os.pwrite(self._file.fileno(), b"-", start)

    def close(self) -> None:
        self._file.close()


def cannot_write(path: Path, error: OSError) -> SwitchboardError:
    return SwitchboardError("unwritable_file", f"Cannot write {path}: {error.strerror}.", "Choose another place.")
