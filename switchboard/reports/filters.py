"""The filters that `history`, `stats` and `backtest` share."""

import os
from collections.abc import Callable
from dataclasses import dataclass

from switchboard.agents.catalog import CATALOG
from switchboard.core.tiers import TIER_WORDS


@dataclass(frozen=True, slots=True)
class Filters:
    tool: str | None = None
    project: str | None = None
    model: str | None = None
    tier: str | None = None
    since: float | None = None

    def kept(self, values: Callable[[str], set[str]]) -> dict[str, set[str]]:
        """Give, for each filter other than `since` that is set, those of its `values` that pass."""
        kept = {"tool": {self.tool}} if self.tool else {}
        if self.tier:
            kept["tier"] = {TIER_WORDS.get(self.tier, self.tier)}
        if self.project:
            kept["project"] = matching_projects(values("project") - {""}, self.project)
        if model := (self.model or "").lower():
            # A whole id means that model alone, and not also those whose ids extend it.
            models = values("model")
            whole = model in models or CATALOG.find(model)
            kept["model"] = {model} if whole else {other for other in models if model in other.lower()}
        return kept


def matching_projects(projects: set[str], wanted: str) -> set[str]:
    """Pick the projects that a filter means.

    A path means that folder and those inside it. Anything else is looked for in the text of the path.
    """
    if not wanted.startswith(("/", "~", "./", "../")) and wanted not in (".", ".."):
        return {project for project in projects if wanted.rstrip("/").casefold() in project.casefold()}
    path = os.path.expanduser(wanted)
    roots = tuple(os.path.join(root, "") for root in (os.path.abspath(path), os.path.realpath(path)))
    return {project for project in projects if f"{project}/".startswith(roots)}
