"""The result of one check, and the repair that it may offer."""

from pathlib import Path
from typing import Literal, NamedTuple

from switchboard.agents.inspecting import Repair
from switchboard.core.text import printable
from switchboard.errors import SwitchboardError
from switchboard.store import user_files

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
    """Make a repair and return the backup, or None if only the permissions changed."""
    path = repair.path
    with user_files.changing(path):
        before = path.read_bytes()
        try:
            after = repair.edit(before)
        except (ValueError, LookupError, TypeError):
            advice = "Edit it by hand, or run the command again."
            raise SwitchboardError("repair_failed", f"{path} has changed or cannot be edited safely.", advice) from None
        backup = user_files.rewrite(path, before, after) if after != before else None
        if repair.mode:
            path.chmod(repair.mode)
    return backup
