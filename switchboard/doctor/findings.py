"""The result of one check."""

from typing import Literal, NamedTuple

from switchboard.agents.inspecting import Repair
from switchboard.core.text import printable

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
