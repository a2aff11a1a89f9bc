"""An MCP server that lets Codex read, list and search one folder, which it otherwise does through its shell.

Codex starts it as `python -I -S files.py ROOT [HIDDEN ...]`, so it imports only the standard library:
nothing in the workspace can shadow a module, and it starts quickly.
"""

import fnmatch
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

OUTSIDE = "is outside the workspace, or is barred"
NOT_TEXT = "binary, or text that must be saved as UTF-8 to be read here"
MAX_REPLY_CHARS = 100_000
MAX_LINE_CHARS = 2000
_HISTORY = frozenset({".git", ".hg"})  # entered only when named
_INSTALLED = frozenset({".venv", "__pycache__", "node_modules"})  # entered last, so that a cut spares the project's own

_PATH = {"type": "string", "description": "Relative to the workspace, or absolute inside it."}
_GLOB = {"type": "string", "description": "Keep files whose name or relative path matches, such as *.py."}
_SKIP = {"type": "integer", "description": "The first result to give, counted from 1."}
_TOOLS: dict[str, tuple[str, dict[str, Any], list[str]]] = {
    "read_file": (
        "Read a text file in the workspace.",
        {
            "path": _PATH,
            "offset": {"type": "integer", "description": "The first line to give, counted from 1."},
            "column": {"type": "integer", "description": "The first character of that line to give, counted from 1."},
            "limit": {"type": "integer", "description": "The most lines to give."},
        },
        ["path"],
    ),
    "list_files": (
        "List a folder of the workspace. With `glob`, list the matching files at any depth.",
        {"path": _PATH, "glob": _GLOB, "offset": _SKIP},
        [],
    ),
    "search_files": (
        "Search the workspace's text files with a Python regular expression. Gives path:line:text. "
        "Links and .git are not entered.",
        {"pattern": {"type": "string"}, "path": _PATH, "glob": _GLOB, "offset": _SKIP},
        ["pattern"],
    ),
}


class Files:
    def __init__(self, root: Path, hidden: Iterable[Path] = ()) -> None:
        self.root = root.resolve()
        self._hidden = set(map(_identity, hidden)) - {None}  # not names: a volume may ignore their case

    def read_file(self, path: str, offset: int = 1, limit: int | None = None, column: int = 1) -> str:
        target = self._inside(path)
        if not target.is_file():
            raise ValueError(f"{path} is not a file.")
        # A byte order mark is shown, since a patch of the first line must match it (0.177.3).
        with target.open(encoding="utf-8", errors="replace") as file:
            page = _page(file, offset, limit, column)
        return f"[{path} is {NOT_TEXT}.]\n{page}" if "\0" in page else page

    def list_files(self, path: str = ".", glob: str | None = None, offset: int = 1) -> str:
        folder, skipped = self._inside(path), list[str]()
        if glob:
            names = [str(file.relative_to(self.root)) for file in self._walk(folder, glob, skipped)]
        else:
            names = sorted(
                entry.name + ("/" if entry.is_dir(follow_symlinks=False) else "") for entry in os.scandir(folder)
            )
        return (_page((f"{name}\n" for name in names), offset) or "No files.") + _left_out(skipped)

    def search_files(self, pattern: str, path: str = ".", glob: str = "*", offset: int = 1) -> str:
        start, skipped, wanted = self._inside(path), list[str](), re.compile(pattern)
        files = self._walk(start, glob, skipped)
        matches = (line for file in files for line in self._matches(wanted, file, skipped, named=file == start))
        return (_page(matches, offset) or "No matches.") + _left_out(skipped)

    def _inside(self, path: str) -> Path:
        target = Path(os.path.realpath(self.root / path))
        if not target.is_relative_to(self.root) or any(map(self._is_hidden, (target, *target.parents))):
            raise ValueError(f"{path} {OUTSIDE}.")
        return target

    def _is_hidden(self, path: Path) -> bool:
        return bool(self._hidden) and _identity(path) in self._hidden

    def _walk(self, start: Path, glob: str, skipped: list[str]) -> Iterator[Path]:
        """Yield the regular files that match the glob. A link may lead out of the workspace, and a pipe would block."""
        if not start.is_dir():
            if not start.is_file():
                raise ValueError(f"{start.relative_to(self.root)} is neither a file nor a folder.")
            yield start
            return
        patterns = {glob, glob.replace("**/", "")}
        for folder, folders, names in start.walk(
            on_error=lambda error: skipped.append(f"{error.filename} (unreadable)")
        ):
            kept = (name for name in folders if name not in _HISTORY and not self._is_hidden(folder / name))
            folders[:] = sorted(kept, key=lambda name: (name in _INSTALLED, name))
            for file in (folder / name for name in sorted(names)):
                spellings = (file.name, str(file.relative_to(start)), str(file.relative_to(self.root)))
                wanted = any(fnmatch.fnmatchcase(name, pattern) for name in spellings for pattern in patterns)
                if wanted and not self._is_hidden(file) and not file.is_symlink() and file.is_file():
                    yield file

    def _matches(self, pattern: re.Pattern[str], path: Path, skipped: list[str], *, named: bool) -> Iterator[str]:
        name = path.relative_to(self.root)
        try:
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                if "\0" in file.read(8192):
                    if not named:
                        skipped.append(f"{name} (binary or not UTF-8)")
                        return
                    yield f"[{name} is {NOT_TEXT}.]\n"
                file.seek(0)
                for number, line in enumerate(file, 1):
                    if found := pattern.search(text := line.rstrip("\r\n")):
                        yield f"{name}:{number}:{_excerpt(text, found.start())}\n"
        except OSError:
            skipped.append(f"{name} (unreadable)")


def _excerpt(line: str, at: int) -> str:
    if len(line) <= MAX_LINE_CHARS:
        return line
    start = max(0, at - MAX_LINE_CHARS // 2)
    return f"[Cut from a line of {len(line)} characters, at column {start + 1}] {line[start : start + MAX_LINE_CHARS]}"


def _left_out(skipped: list[str]) -> str:
    more = f" and {len(skipped) - 10} more" if len(skipped) > 10 else ""
    return f"\n[Left out: {', '.join(skipped[:10])}{more}. A file given as `path` is always read.]" if skipped else ""


def _identity(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _page(lines: Iterable[str], offset: int, limit: int | None = None, column: int = 1) -> str:
    """Give as many lines as fit in a reply. A cut says where to go on."""
    kept: list[str] = []
    room, offset, column = MAX_REPLY_CHARS, max(offset, 1), max(column, 1)
    for line in islice(islice(lines, offset - 1, None), limit):
        line = line if kept else line[column - 1 :]
        if len(line) > room and kept:
            return f"{''.join(kept)}\n[Cut. Go on with offset {offset + len(kept)}.]"
        if len(line) > room:
            return f"{line[:room]}\n[Cut. Go on with offset {offset} and column {column + room}.]"
        kept.append(line)
        room -= len(line)
    return "".join(kept)


def _call(files: Files, name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    try:
        if name not in _TOOLS:
            raise ValueError(f"There is no tool {name}.")
        given = {key: value for key, value in arguments.items() if value is not None}
        text, failed = getattr(files, name)(**given), False
    except (OSError, TypeError, ValueError, re.error) as error:
        text, failed = str(error), True
    return {"content": [{"type": "text", "text": text.encode(errors="replace").decode()}], "isError": failed}


def _answer(files: Files, method: str, params: dict[str, Any]) -> dict[str, Any]:
    match method:
        case "initialize":
            about = {"capabilities": {"tools": {}}, "serverInfo": {"name": "workspace", "version": "1"}}
            return {"result": {"protocolVersion": params["protocolVersion"], **about}}
        case "tools/list":
            tools = [
                {
                    "name": name,
                    "description": description,
                    "inputSchema": {"type": "object", "properties": properties, "required": required},
                    "annotations": {"readOnlyHint": True, "openWorldHint": False},
                }
                for name, (description, properties, required) in _TOOLS.items()
            ]
            return {"result": {"tools": tools}}
        case "tools/call":
            return {"result": _call(files, params["name"], params.get("arguments") or {})}
        case "ping":
            return {"result": {}}
    return {"error": {"code": -32601, "message": "Method not found"}}


def serve(files: Files, requests: Iterable[str], replies: TextIO) -> None:
    for line in requests:
        request = json.loads(line)
        if "id" in request and "method" in request:
            answer = _answer(files, request["method"], request.get("params") or {})
            print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **answer}), file=replies, flush=True)


if __name__ == "__main__":
    serve(Files(Path(sys.argv[1]), map(Path, sys.argv[2:])), sys.stdin, sys.stdout)
