"""Lists the saved conversations. It stays clear of pydantic, whose import alone would double its time."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from switchboard.agents.catalog import CATALOG
from switchboard.core.text import one_line
from switchboard.core.tiers import TIER_WORDS, route_tier
from switchboard.errors import SwitchboardError
from switchboard.reports.tables import aligned
from switchboard.reports.times import local_time, utc_time
from switchboard.store.files import read_settings_file
from switchboard.store.route_index import Summary, list_routes

PROJECT_WIDTH = 32


@dataclass(frozen=True, slots=True)
class Filters:
    tool: str | None = None
    project: str | None = None
    model: str | None = None
    tier: str | None = None
    since: float | None = None


class Tiers:
    """The tier of each saved route, by today's `routing` settings."""

    def __init__(self, home: Path) -> None:
        routing = {tool: dict(table) for tool, table in CATALOG.shipped()["routing"].items()}
        # A broken policy is for `config check` to report, and is no reason to withhold the list.
        with suppress(SwitchboardError, KeyError, TypeError, ValueError, AttributeError):
            for tool, table in read_settings_file(home / "policy.json")["routing"].items():
                routing[tool].update(table)
        self._tier = cache(lambda tool, *route: route_tier(routing.get(tool, {}), *route))

    def of(self, summary: Summary) -> str:
        return self._tier(summary.tool, summary.profile, summary.answer, summary.route_tier)


@dataclass(frozen=True, slots=True)
class History:
    shown: list[Summary]
    total: int  # how many match, whatever the limit
    tiers: Tiers
    problems: list[SwitchboardError]

    def as_json(self) -> dict[str, Any]:
        return {
            "conversations": [summary_json(summary, self.tiers) for summary in self.shown],
            "total": self.total,
            "warnings": [str(problem) for problem in self.problems],
        }


def find_history(home: Path, filters: Filters, limit: int | None = None) -> History:
    listing, tiers = list_routes(home), Tiers(home)
    found: Iterable[Summary] = listing.summaries
    if (since := filters.since) is not None:
        found = (one for one in found if one.at >= since)
    if filters.tool:
        found = (one for one in found if one.tool == filters.tool)
    if model := (filters.model or "").lower():
        # A whole id means that model alone, and not also those whose ids extend it.
        whole = any(one.model == model for one in listing.summaries) or _in_catalog(model)
        found = (one for one in found if (one.model == model if whole else model in one.model.lower()))
    if tier := TIER_WORDS.get(filters.tier or "", filters.tier):
        found = (one for one in found if tiers.of(one) == tier)
    if filters.project:
        projects = _matching_projects({one.project for one in listing.summaries if one.project}, filters.project)
        found = (one for one in found if one.project in projects)
    matches = list(found)
    return History(matches[: limit or None], len(matches), tiers, [damaged.error for damaged in listing.damaged])


def summary_json(summary: Summary, tiers: Tiers) -> dict[str, Any]:
    return {
        "conversationId": summary.conversation_id,
        "tool": summary.tool,
        "at": utc_time(summary.at),
        "project": summary.project,
        "tier": tiers.of(summary),
        "profile": summary.profile,
        "model": summary.model,
        "effort": summary.effort,
        "manual": summary.manual,
    }


def table_lines(summaries: Iterable[Summary], tiers: Tiers, env: Mapping[str, str], *, shorten: bool) -> list[str]:
    @cache
    def shared_cells(project: str | None, tool: str, tier: str, model: str, effort: str | None) -> tuple[str, ...]:
        folder = project_label(project, env)
        if shorten and len(folder) > PROJECT_WIDTH:
            folder = "…" + folder[1 - PROJECT_WIDTH :]
        return folder, one_line(tool), tier, one_line(f"{model} / {effort}" if effort else model)

    rows = [("Time", ("Project", "Tool", "Tier", "Route"), "ID")] + [
        (
            local_time(one.at),
            shared_cells(one.project, one.tool, tiers.of(one), one.model, one.effort),
            one.conversation_id,
        )
        for one in summaries
    ]
    distinct = list({cells for _, cells, _ in rows})
    padded = dict(zip(distinct, aligned(distinct), strict=True))
    return [f"{when:<16}  {padded[cells]}  {conversation_id}" for when, cells, conversation_id in rows]


def project_label(project: str | None, env: Mapping[str, str]) -> str:
    home = env.get("HOME", "").rstrip("/")
    if project and home and f"{project}/".startswith(f"{home}/"):
        project = "~" + project.removeprefix(home)
    return one_line(project or "-", 4096)


def _in_catalog(model: str) -> bool:
    return CATALOG.find(model) is not None


def _matching_projects(projects: set[str], wanted: str) -> set[str]:
    """A path means that folder and those inside it. Anything else is looked for in the text of the path."""
    if not wanted.startswith(("/", "~", "./", "../")) and wanted not in (".", ".."):
        return {project for project in projects if wanted.rstrip("/").casefold() in project.casefold()}
    path = os.path.expanduser(wanted)
    roots = tuple(os.path.join(root, "") for root in (os.path.abspath(path), os.path.realpath(path)))
    return {project for project in projects if f"{project}/".startswith(roots)}
