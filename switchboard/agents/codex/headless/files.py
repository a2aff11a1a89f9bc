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
MAX_REPLY_CHARS = 100_000
MAX_LINE_CHARS = 2000
MAX_SEARCHED_BYTES = 8 << 20
_NOT_DESCENDED = frozenset({".git", ".hg", ".venv", "__pycache__", "node_modules"})

_PATH = {"type": "string", "description": "Relative to the workspace, or absolute inside it."}
_GLOB = {"type": "string", "description": "Keep files whose name or relative path matches, such as *.py."}
_TOOLS: dict[str, tuple[str, dict[str, Any], list[str]]] = {
    "read_file": (
        "Read a text file in the workspace.",
        {
            "path": _PATH,
            "offset": {"type": "integer", "description": "The first line to give, counted from 1."},
            "limit": {"type": "integer", "description": "The most lines to give."},
        },
        ["path"],
    ),
    "list_files": (
        "List a folder of the workspace. With `glob`, list the matching files at any depth.",
        {"path": _PATH, "glob": _GLOB},
        [],
    ),
    "search_files": (
        "Search the workspace's text files with a Python regular expression. Gives path:line:text.",
        {"pattern": {"type": "string"}, "path": _PATH, "glob": _GLOB},
        ["pattern"],
    ),
}


class Files:
    def __init__(self, root: Path, hidden: Iterable[Path] = ()) -> None:
        self.root = root.resolve()
        self.hidden = frozenset(hidden)

    def read_file(self, path: str, offset: int = 1, limit: int | None = None) -> str:
        target = self._inside(path)
        if not target.is_file():
            raise ValueError(f"{path} is not a file.")
        with target.open(encoding="utf-8", errors="replace") as file:
            lines = islice(islice(file, max(offset, 1) - 1, None), limit)
            return _bounded(lines, "Give `offset` to read on.")

    def list_files(self, path: str = ".", glob: str | None = None) -> str:
        folder = self._inside(path)
        if glob:
            names = [str(file.relative_to(self.root)) for file in self._walk(folder, glob)]
        else:
            names = sorted(entry.name + "/" * entry.is_dir(follow_symlinks=False) for entry in os.scandir(folder))
        return _bounded((f"{name}\n" for name in names), "Narrow `path` or `glob`.") or "No files."

    def search_files(self, pattern: str, path: str = ".", glob: str = "*") -> str:
        matches = self._matches(re.compile(pattern), self._walk(self._inside(path), glob))
        return _bounded(matches, "Narrow the search.") or "No matches."

    def _inside(self, path: str) -> Path:
        target = Path(os.path.realpath(self.root / path))
        if not target.is_relative_to(self.root) or any(map(target.is_relative_to, self.hidden)):
            raise ValueError(f"{path} {OUTSIDE}.")
        return target

    def _walk(self, start: Path, glob: str) -> Iterator[Path]:
        """Regular files only: a link may lead out of the workspace, and a pipe would block."""
        if start.is_file():
            yield start
        patterns = {glob, glob.replace("**/", "")}
        for folder, folders, names in start.walk():
            folders[:] = sorted(name for name in set(folders) - _NOT_DESCENDED if folder / name not in self.hidden)
            for file in (folder / name for name in sorted(names)):
                spellings = (file.name, str(file.relative_to(start)), str(file.relative_to(self.root)))
                wanted = any(fnmatch.fnmatchcase(name, pattern) for name in spellings for pattern in patterns)
                if wanted and file not in self.hidden and not file.is_symlink() and file.is_file():
                    yield file

    def _matches(self, pattern: re.Pattern[str], files: Iterable[Path]) -> Iterator[str]:
        for file in files:
            if os.access(file, os.R_OK) and file.stat().st_size <= MAX_SEARCHED_BYTES:
                data = file.read_bytes()
                lines = [] if b"\0" in data else data.decode(errors="replace").split("\n")
                for number, line in enumerate(lines, 1):
                    if pattern.search(line):
                        yield f"{file.relative_to(self.root)}:{number}:{line[:MAX_LINE_CHARS]}\n"


def _bounded(lines: Iterable[str], advice: str) -> str:
    kept, room = [], MAX_REPLY_CHARS
    for count, line in enumerate(lines):
        if len(line) > room:
            kept.append(f"{'' if count else line[:room]}\n[Cut after {count or 1} lines. {advice}]")
            break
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
