"""The saved conversations as a table: in full, or cut down to a terminal's width."""

import time
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import PurePath

from switchboard.core.text import one_line
from switchboard.reports.history import Tiers, project_label
from switchboard.reports.tables import aligned, cut
from switchboard.reports.times import age, local_time
from switchboard.store.route_index import Summary

SHORTEST_ID = 8
FOLDER_WIDTH = 14


def full_table(
    summaries: Iterable[Summary], tiers: Tiers, env: Mapping[str, str], titles: Mapping[str, str] = {}
) -> list[str]:
    @cache
    def shared_cells(project: str | None, tool: str, tier: str, route: str) -> tuple[str, ...]:
        return project_label(project, env), one_line(tool), tier, one_line(route)

    rows = [("Time", ("Project", "Tool", "Tier", "Route"), "ID")] + [
        (
            local_time(one.at),
            shared_cells(one.project, one.tool, tiers.of(one), one.route),
            one.conversation_id,
        )
        for one in summaries
    ]
    distinct = list({cells for _, cells, _ in rows})
    padded = dict(zip(distinct, aligned(distinct), strict=True))
    width, named = max(len(row[2]) for row in rows), {"ID": "Title", **titles} if titles else {}
    return [
        f"{when:<16}  {padded[cells]}  {name:<{width}}  {one_line(named.get(name, ''))}".rstrip()
        for when, cells, name in rows
    ]


def brief_table(
    summaries: Sequence[Summary], saved_ids: Iterable[str], width: int, titles: Mapping[str, str] = {}
) -> list[str]:
    """Give one line of at most `width` columns for each. Its ID is long enough to tell it from all `saved_ids`."""
    ids, now = sorted(saved_ids), time.time()
    rows = [("ID", "Age", "Project", "Route", "Title" if titles else "")]
    for one in summaries:
        name, folder = one.conversation_id, one_line(PurePath(one.project or "-").name, FOLDER_WIDTH)
        rows.append((_short_id(name, ids), age(one.at, now), folder, one_line(one.route), titles.get(name, "")))
    return [cut(line.rstrip(), width) for line in aligned(rows, right={1})]


def _short_id(name: str, ids: Sequence[str]) -> str:
    """Give the start of an id that no other of the sorted `ids` shares. Codex's ids open with the time."""
    place = bisect_left(ids, name)
    neighbours = [other for other in ids[max(place - 1, 0) : place + 2] if other != name]
    length = SHORTEST_ID
    while length < len(name) and any(other.startswith(name[:length]) for other in neighbours):
        length += 1
    return name[:length]
