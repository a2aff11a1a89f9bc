"""Turns a user's files into plain data that names no machine, and makes them again in another sandbox.

A placeholder such as `__ROOT__` stands for each path, address, key and file identity. Unpacking fills in the new
sandbox's own, so that to Switchboard the files look as if they had never moved. Times stay as they were.
"""

import re
import sqlite3
import stat
from collections.abc import Collection, Iterator
from contextlib import closing
from pathlib import Path

from tools.fakes.exchange import Json
from tools.harness import JEV_KEY
from tools.harness.environment import CLI_BIN
from tools.homes.transcripts import trimmed
from tools.homes.user import SECOND_KEY, User

_TRANSCRIPTS = re.compile(r"home/\.(claude/projects|codex/sessions)/.*\.jsonl")
_LEFT_OUT = re.compile(
    r"switchboard/cache/(plain.*|.*\.bin)"  # named by hashes of paths; Codex's catalog, with its prompts
    r"|switchboard/headless/accounts/\w+/(?!auth\.json$).*"  # the CLI's own files, but for the login
    r"|home/\.(claude|codex).*|.*-(wal|shm)"
)
_PRAGMAS = ("auto_vacuum", "application_id", "user_version", "journal_mode")
_PROCESS_TABLE = re.compile(r"[0-9a-f-]{36} pid:\[\d+\]")  # a boot's id, by which a hold knows of a restart
_IDENTITY = re.compile(r"__(INODE|CTIME)\((.*?)\)__")


def pack(user: User, workspaces: Collection[str], prompts: Collection[str]) -> Json:
    """Each file and folder by its path below the sandbox's root. The workspaces come first."""
    root, packed = user.sandbox.root, {}
    in_workspaces = list(_paths(root, workspaces))
    for path in (*in_workspaces, *_paths(root, ("home", "switchboard"))):
        name = str(path.relative_to(root))
        is_transcript = _TRANSCRIPTS.fullmatch(name)
        if not is_transcript and _LEFT_OUT.fullmatch(name):
            continue
        entry: Json = {"mode": f"{stat.S_IMODE(path.stat().st_mode):o}"}
        if path.is_file():
            kind, content = ("text", trimmed(path.read_text(), prompts)) if is_transcript else _content(path)
            if isinstance(content, str):
                content = _anonymous(_without_identities(content, root, in_workspaces), user)
            entry[kind] = content
        packed[_anonymous(name, user)] = entry
    return packed


def unpack(packed: Json, user: User) -> None:
    root = user.sandbox.root

    def identity(found: re.Match[str]) -> str:
        status = (root / found[2]).stat()
        return str(status.st_ino if found[1] == "INODE" else status.st_ctime_ns)

    def filled(text: str) -> str:
        for placeholder, value in _particulars(user).items():
            text = text.replace(placeholder, value)
        return _IDENTITY.sub(identity, text)

    for name, entry in packed.items():
        path = root / filled(name)
        path.parent.mkdir(parents=True, exist_ok=True)
        if "sql" in entry:
            with closing(sqlite3.connect(path)) as database:
                database.executescript(filled(entry["sql"]))
        elif "text" in entry:
            path.write_text(filled(entry["text"]))
        elif "bytes" in entry:
            path.write_bytes(entry["bytes"])
        else:
            path.mkdir(exist_ok=True)
        path.chmod(int(entry["mode"], 8))


def _paths(root: Path, folders: Collection[str]) -> Iterator[Path]:
    for folder in folders:
        yield root / folder
        yield from sorted((root / folder).rglob("*"))


def _content(path: Path) -> tuple[str, str | bytes]:
    data = path.read_bytes()
    if data.startswith(b"SQLite format 3"):
        with closing(sqlite3.connect(path)) as database:
            pragmas = [f"PRAGMA {name} = {database.execute(f'PRAGMA {name}').fetchone()[0]};" for name in _PRAGMAS]
            return "sql", "\n".join([*pragmas, *database.iterdump(), ""])
    try:
        return "text", data.decode()
    except UnicodeDecodeError:
        return "bytes", data


def _particulars(user: User) -> dict[str, str]:
    root = str(user.sandbox.root)
    return {
        "__ROOT__": root,
        "__ROOT_AS_NAME__": re.sub(r"[^a-zA-Z0-9]", "-", root),  # as Claude Code names a project's folder
        "__PROGRAMS__": str(user.programs),
        "__CLIS__": str(CLI_BIN.parent),
        "__JEV_URL__": user.sandbox.jev.url,
        "__JEV_KEY__": JEV_KEY,
        "__SECOND_KEY__": SECOND_KEY,
    }


def _anonymous(text: str, user: User) -> str:
    for placeholder, value in _particulars(user).items():
        text = text.replace(value, placeholder)
    return _PROCESS_TABLE.sub("an earlier boot", text)


def _without_identities(text: str, root: Path, paths: Collection[Path]) -> str:
    """A grant knows its folder by inode, and a snapshot knows a file by change time and inode."""
    for path in paths:
        status, name = path.stat(), path.relative_to(root)
        text = re.sub(rf'("inode": |\b\d{{19}}, ?){status.st_ino}\b', rf"\1__INODE({name})__", text)
        text = re.sub(rf"\b{status.st_ctime_ns}(?=, ?__INODE\({re.escape(str(name))}\))", f"__CTIME({name})__", text)
    return text
