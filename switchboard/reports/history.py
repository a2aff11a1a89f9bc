"""Lists the saved conversations. The listing needs no pydantic, which is slow to import."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from switchboard.agents import AGENTS
from switchboard.agents.catalog import CATALOG
from switchboard.core.text import one_line
from switchboard.core.tiers import route_tier
from switchboard.errors import SwitchboardError
from switchboard.reports.filters import Filters
from switchboard.store.home import home_folder
from switchboard.store.route_index import Report, Summary, list_routes
from switchboard.store.session_index import list_sessions
from switchboard.store.times import utc_time

if TYPE_CHECKING:
    from switchboard.core.policy.fields import Policy

MAX_TITLES = 500  # each costs a look into a transcript
LAUNCHES = " or ".join(f"`switchboard {tool}`" for tool in AGENTS)  # for a report that has nothing to show yet


class Tiers:
    """The tier of each saved route, by today's `routing` settings."""

    def __init__(self, env: Mapping[str, str]) -> None:
        self._env = env
        self._tier = cache(lambda tool, *route: route_tier(self._policy.routing.get(tool, {}), *route))

    def of(self, summary: Summary) -> str:
        return summary.route_tier or self._tier(summary.tool, summary.profile, summary.answer)

    @cached_property
    def _policy(self) -> "Policy":
        """Load the policy when a route first needs it. A broken one is no reason to withhold the list."""
        from switchboard.core.policy.overrides import build_policy
        from switchboard.settings.selectors import user_policy

        try:
            return user_policy(self._env)
        except SwitchboardError:
            return build_policy({}, CATALOG)


@dataclass(frozen=True, slots=True)
class History:
    """The conversations and the sessions of `run` that match, each newest first."""

    conversations: list[Summary]
    runs: list[Summary]
    run_titles: dict[str, str]  # by id
    tiers: Tiers
    problems: list[SwitchboardError]
    saved_ids: list[str]  # of all that is saved, whether it matches or not

    @property
    def together(self) -> list[Summary]:
        return sorted([*self.conversations, *self.runs], key=lambda summary: summary.at, reverse=True)

    def titles(self, shown: list[Summary], env: Mapping[str, str]) -> dict[str, str]:
        of_runs = {name: self.run_titles[name] for one in shown if (name := one.conversation_id) in self.run_titles}
        return of_runs | _titles([one for one in shown[:MAX_TITLES] if one.conversation_id not in of_runs], env)

    def as_json(self, limit: int | None, env: Mapping[str, str]) -> dict[str, Any]:
        def rows(summaries: list[Summary]) -> list[dict[str, Any]]:
            shown = summaries[: limit or None]
            titles = self.titles(shown, env)
            return [summary_json(one, self.tiers) | {"title": titles.get(one.conversation_id)} for one in shown]

        return {
            "conversations": rows(self.conversations),
            "total": len(self.conversations),
            "runs": rows(self.runs),
            "warnings": [str(problem) for problem in self.problems],
        }


def find_history(env: Mapping[str, str], filters: Filters, report: Report) -> History:
    home = home_folder(env)
    listing, sessions, tiers = list_routes(home, report=report), list_sessions(home), Tiers(env)

    def value(one: Summary, key: str) -> str:
        return tiers.of(one) if key == "tier" else getattr(one, key) or ""

    kept = filters.kept(lambda key: {value(one, key) for one in (*listing.summaries, *sessions.summaries)})

    def matching(summaries: list[Summary]) -> list[Summary]:
        recent = (one for one in summaries if one.at >= (filters.since or 0))
        return [one for one in recent if all(value(one, key) in wanted for key, wanted in kept.items())]

    problems = [damaged.error for damaged in listing.damaged]
    if sessions.problem:
        problems.append(sessions.problem)
    ids = [one.conversation_id for one in (*listing.summaries, *sessions.summaries)]
    return History(matching(listing.summaries), matching(sessions.summaries), sessions.titles, tiers, problems, ids)


def _titles(summaries: list[Summary], env: Mapping[str, str]) -> dict[str, str]:
    """From the CLIs' own transcripts, since we store no task text."""
    titles = {}
    for tool in {one.tool for one in summaries} & AGENTS.keys():
        reader, wanted = AGENTS[tool].transcripts, {one.conversation_id for one in summaries if one.tool == tool}
        few = len(wanted) <= 20
        for transcript in filter(None, (reader.find(name, env) for name in wanted)) if few else reader.listed(env):
            if transcript.id in wanted and (title := reader.heading(transcript).title):
                titles[transcript.id] = one_line(title[:1000])
    return titles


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


def project_label(project: str | None, env: Mapping[str, str]) -> str:
    home = env.get("HOME", "").rstrip("/")
    if project and home and f"{project}/".startswith(f"{home}/"):
        project = "~" + project.removeprefix(home)
    return one_line(project or "-", 4096)
