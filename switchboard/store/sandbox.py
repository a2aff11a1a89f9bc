"""The results of the native execution checks, and the grants, in one file."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from switchboard.core.records import Record
from switchboard.errors import SwitchboardError
from switchboard.store.files import json_bytes, read_settings_file, write_private
from switchboard.store.locks import acquire

VERSION = 2
_WAIT_SECONDS = 15

type Kind = Literal["qualify", "verify", "github"]


class SandboxCheck(Record):
    name: str
    status: Literal["passed", "failed", "unreachable", "skipped"]
    claim: str  # what is true if it passes
    detail: str = ""


class SandboxResult(Record):
    """The latest checks of one kind on one provider."""

    kind: Kind
    provider: str
    build: str  # the software that was checked, in words
    checked_at_ms: int
    checks: tuple[SandboxCheck, ...]

    @property
    def passed(self) -> bool:
        return all(check.status != "failed" for check in self.checks)


class Grant(Record):
    """What commands may do in one workspace. Every path is resolved."""

    workspace: str
    inode: int = 0  # tells the folder from a later one at the same path
    providers: tuple[str, ...] = ()
    network: bool = False
    github: bool = False
    host_read: bool = False
    read_only_roots: tuple[str, ...] = ()
    git_metadata: tuple[str, ...] = ()
    granted_at_ms: int = 0


class Native(Record):
    version: int = VERSION
    results: tuple[SandboxResult, ...] = ()
    grants: tuple[Grant, ...] = ()

    def result(self, kind: Kind, provider: str) -> SandboxResult | None:
        return next((found for found in self.results if (found.kind, found.provider) == (kind, provider)), None)

    def grant(self, workspace: Path) -> Grant | None:
        return next((found for found in self.grants if found.workspace == str(workspace)), None)


class SandboxStore:
    def __init__(self, home: Path) -> None:
        self.path = home / "headless" / "native.json"

    def load(self) -> Native:
        saved = read_settings_file(self.path) or {}
        if isinstance(saved, dict) and isinstance(saved.get("version"), int) and saved["version"] > VERSION:
            raise SwitchboardError("state_too_new", f"A newer Switchboard wrote {self.path}.", "Upgrade this one.")
        try:
            found = Native.model_validate(saved)
        except ValidationError:
            advice = "Move it away, then check and grant again with `switchboard native`."
            raise SwitchboardError("state_corrupt", f"{self.path} is damaged.", advice) from None
        if found.version == 1:  # every grant had the network then
            return found.but(version=VERSION, grants=tuple(grant.but(network=True) for grant in found.grants))
        return found

    def record(self, result: SandboxResult) -> None:
        def change(saved: Native) -> Native:
            earlier = saved.result(result.kind, result.provider)
            return saved.but(results=(*(other for other in saved.results if other is not earlier), result))

        self._change(change)

    def set_grant(self, workspace: Path, grant: Grant | None) -> None:
        def change(saved: Native) -> Native:
            others = tuple(other for other in saved.grants if other.workspace != str(workspace))
            return saved.but(grants=(*others, grant) if grant else others)

        self._change(change)

    def _change(self, change: Callable[[Native], Native]) -> None:
        lock = acquire(self.path.with_suffix(".lock"), _WAIT_SECONDS)
        if lock is None:
            raise SwitchboardError("busy", f"Another process is changing {self.path}.", "Try again.")
        with lock:
            write_private(self.path, json_bytes(change(self.load()).model_dump()))
