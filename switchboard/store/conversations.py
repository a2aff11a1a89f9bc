"""Saved routes, who owns them, and their latest token counters."""

import json
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from switchboard.core.records import ID_PATTERN, Conversation, Usage
from switchboard.errors import SwitchboardError
from switchboard.store import locks
from switchboard.store.files import json_bytes, private_folder, write_private, writing
from switchboard.store.home import route_key

WRITE_WAIT_SECONDS = 10
ABANDONED_SECONDS = 60


def check_id(conversation_id: str) -> str:
    if not re.fullmatch(ID_PATTERN, conversation_id):
        raise SwitchboardError(
            "invalid_id", "That is not a conversation id.", "`switchboard history` lists the saved conversations."
        )
    return conversation_id


def _key(tool: str, conversation_id: str) -> str:
    return route_key(tool, check_id(conversation_id))


class ConversationStore:
    def __init__(self, home: Path) -> None:
        self.home = home
        self._locks = home / "native-locks"

    def path(self, tool: str, conversation_id: str) -> Path:
        return self.home / "sessions" / f"{_key(tool, conversation_id)}.json"

    def load(self, tool: str, conversation_id: str) -> Conversation | None:
        return self.read(self.path(tool, conversation_id))

    def read(self, path: Path) -> Conversation | None:
        """The conversation in a route file. A damaged file is an error, and is never taken for a missing one."""
        try:
            conversation = Conversation.model_validate(json.loads(path.read_bytes()))
            if self.path(conversation.tool, conversation.conversation_id) == path:
                return conversation
            problem = "belongs to another conversation"
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            problem = f"cannot be read ({error.strerror})"
        except (ValueError, RecursionError):
            problem = "is corrupt, or was written by a newer release"
        raise SwitchboardError(
            "corrupt_route",
            f"The saved route {path} {problem}; it was left as it is.",
            "Restore it, or move it away and choose a route with `switchboard pin`.",
        )

    def update(
        self, tool: str, conversation_id: str, change: Callable[[Conversation | None], Conversation | None]
    ) -> Conversation | None:
        """Read, change and save as one step, whoever owns the conversation. A change to None deletes it."""
        path = self.path(tool, conversation_id)
        lock = locks.acquire(self._locks / f"{path.stem}.write", WRITE_WAIT_SECONDS)
        if lock is None:
            raise SwitchboardError("state_busy", f"Another process is stuck saving {path}.", "End it and try again.")
        with lock, writing(path):
            before = self.read(path)
            after = change(before)
            if after is not None and after != before:
                write_private(path, json_bytes(after.as_json()), staging=path.with_suffix(".tmp"))
            self._index_openings(path.stem, before, after)
            if before is not None and after is None:
                path.unlink()
                self._usage_path(tool, conversation_id).unlink(missing_ok=True)
            return after

    def with_opening(self, tool: str, opening: str) -> list[Conversation]:
        """The conversations that began with this exchange."""
        markers = sorted((self.home / "openings" / opening).glob("*"))
        found = (self.read(self.home / "sessions" / f"{marker.name}.json") for marker in markers)
        return [conversation for conversation in found if conversation and conversation.tool == tool]

    def own(self, tool: str, conversation_id: str, wait: float = 0) -> locks.Lock | None:
        """Become the conversation's one owner, or give None if another process is."""
        return locks.acquire(self._locks / f"{_key(tool, conversation_id)}.lock", wait)

    def attend(self, tool: str, conversation_id: str) -> locks.Lock | None:
        """Mark a conversation as open in a session, without keeping other sessions out of it."""
        name = f"{_key(tool, conversation_id)}.{os.urandom(6).hex()}.open"
        return locks.acquire(self._locks / name, wait=0.1)  # a sweep may hold the new file for a moment

    def is_attended(self, tool: str, conversation_id: str) -> bool:
        """Whether any session has the conversation open."""
        key = _key(tool, conversation_id)
        for path in (path for path in self._locks.glob("*.open") if path.name.startswith(f"{key}.")):
            if (lock := locks.acquire(path)) is None:
                return True
            lock.release()
        return False

    def sweep(self) -> None:
        """Remove the lock files and half-written saves of processes that were killed."""
        for path in self._locks.glob("*"):
            with suppress(SwitchboardError, OSError):
                if lock := locks.acquire(path):
                    with lock:
                        if path.suffix == ".write":
                            (self.home / "sessions" / f"{path.stem}.tmp").unlink(missing_ok=True)
        # These have no lock, so only their age tells them from another proxy's save that is under way.
        for path in self.home.glob("usage/.*.tmp"):
            with suppress(OSError):
                if time.time() - path.stat().st_mtime > ABANDONED_SECONDS:
                    path.unlink()

    def save_usage(self, tool: str, conversation_id: str, usage: Usage, ended: float | None = None) -> None:
        """Keep the latest reply's counters. The file's own time says when that reply `ended`."""
        counters = usage.model_dump(exclude=set() if usage.cache_write_hour_tokens else {"cache_write_hour_tokens"})
        path = self._usage_path(tool, conversation_id)
        write_private(path, json_bytes(counters), durable=False)
        if ended is not None:
            os.utime(path, (ended, ended))

    def load_usage(self, tool: str, conversation_id: str) -> Usage | None:
        """Load a conversation's counters. They are only observations, so a damaged file counts as none."""
        try:
            return Usage.model_validate_json(self._usage_path(tool, conversation_id).read_bytes())
        except (OSError, ValueError):
            return None

    def usage_time(self, tool: str, conversation_id: str) -> float | None:
        """When the latest reply ended."""
        try:
            return self._usage_path(tool, conversation_id).stat().st_mtime
        except OSError:
            return None

    def _usage_path(self, tool: str, conversation_id: str) -> Path:
        # A file name holds 255 bytes, and staging adds to it.
        name = check_id(conversation_id) if len(conversation_id) <= 200 else _key(tool, conversation_id)
        return self.home / "usage" / f"{tool}-{name}.json"

    def _index_openings(self, key: str, before: Conversation | None, after: Conversation | None) -> None:
        old, new = (set(conversation.openings if conversation else ()) for conversation in (before, after))
        for opening in new - old:
            (private_folder(self.home / "openings" / opening) / key).touch(mode=0o600)
        for opening in old - new:
            with suppress(OSError):  # the folder stays while a fork shares the opening
                (self.home / "openings" / opening / key).unlink()
                (self.home / "openings" / opening).rmdir()
