"""The result of one check, and the repair that it may offer."""

import itertools
import os
import stat
from pathlib import Path
from typing import Literal, NamedTuple

from switchboard.agents.inspecting import Repair
from switchboard.core.text import printable
from switchboard.errors import SwitchboardError
from switchboard.settings.policy_file import save_with_backup
from switchboard.store.files import writing

type Status = Literal["ok", "info", "warning", "error"]


class Finding(NamedTuple):
    name: str  # stable, as `AREA` or `AREA.DETAIL`
    status: Status
    message: str
    remedy: str = ""
    repair: Repair | None = None

    @property
    def is_problem(self) -> bool:
        return self.status in ("warning", "error")

    def as_json(self) -> dict[str, object]:
        return {
            "name": self.name,
            "status": self.status,
            "message": printable(self.message),
            "next": self.remedy or None,
            "fixable": self.repair is not None,
        }


def apply_repair(repair: Repair) -> Path | None:
    """Gives the backup, or None if only the permissions changed. No earlier backup is overwritten."""
    path = repair.path
    with writing(path):
        before, mode = path.read_bytes(), stat.S_IMODE(path.stat().st_mode)
        try:
            after = repair.edit(before)
        except (ValueError, LookupError, TypeError):
            advice = "Edit it by hand, or run `switchboard doctor --fix` again."
            raise SwitchboardError("repair_failed", f"{path} has changed or cannot be edited safely.", advice) from None
        backup = _free_name(path) if after != before else None
        if backup:
            save_with_backup(path, after, backup)
        path.chmod(repair.mode or mode)
    return backup


def _free_name(path: Path) -> Path:
    suffixes = itertools.chain([""], (f".{number}" for number in itertools.count(1)))
    names = (path.with_name(f"{path.name}{suffix}.bak") for suffix in suffixes)
    return next(name for name in names if not os.path.lexists(name))
