"""`switchboard status`: what is switched on, the tiers, the allowance left, today's cost, and the next step."""

import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal

from switchboard.agents import AGENTS, TOOLS, native_environment
from switchboard.agents.claude.marketplace import Registration
from switchboard.agents.claude.mod_bans import ban_on_mods
from switchboard.agents.executables import find_executable
from switchboard.core.allowance import Allowance
from switchboard.core.connection import LOCAL
from switchboard.errors import SwitchboardError
from switchboard.reports.filters import Filters
from switchboard.reports.models import Row, tiers_by_tool
from switchboard.reports.stats import gather
from switchboard.reports.tally import Tally, rounded
from switchboard.reports.times import cutoff
from switchboard.routing.allowance import saved_allowance, what_is_left
from switchboard.settings.connection import load_connection
from switchboard.settings.plugin.state import is_foreign
from switchboard.settings.selectors import user_policy
from switchboard.settings.shim import installing
from switchboard.store.home import home_folder
from switchboard.store.times import now_ms

type Env = Mapping[str, str]
type SwitchState = Literal["on", "off", "broken"]


@dataclass(slots=True)
class Overview:
    installed: list[str]  # the CLIs on PATH
    shim: SwitchState = "off"
    plugin: SwitchState = "off"
    classifier: str | None = None  # its provider; None if its settings cannot be used
    tiers: dict[str, list[Row]] = field(default_factory=dict)  # by CLI
    allowances: dict[str, Allowance] = field(default_factory=dict)  # by CLI
    today: Tally | None = None  # None if it cannot be worked out
    problems: dict[str, str] = field(default_factory=dict)  # each with its remedy
    next_step: str | None = None

    def as_json(self) -> dict[str, Any]:
        today, now = self.today, now_ms()
        return {
            "installed": self.installed,
            "shim": self.shim,
            "plugin": self.plugin,
            "classifier": self.classifier,
            "tiers": {
                tool: [{key: row[key] for key in ("tier", "model", "effort", "notes")} for row in rows]
                for tool, rows in self.tiers.items()
            },
            "allowance": {
                tool: [
                    window.model_dump() | {"remainingPercent": window.remaining_percent}
                    for window in (*allowance.paid_windows(now), *allowance.past(0, now))
                ]
                for tool, allowance in self.allowances.items()
            },
            "today": today
            and {
                "replies": today.replies,
                "costUsd": rounded(today.usd(today.cost)),
                "baselineCostUsd": rounded(today.usd(today.baseline)),
                "savedUsd": rounded(today.saved),
            },
            "problems": list(self.problems),
            "next": self.next_step,
        }

    def allowance_lines(self) -> list[str]:
        left = {tool: what_is_left(allowance, shown_from=0) for tool, allowance in self.allowances.items()}
        return [f"{TOOLS[tool]}: {line}" for tool, lines in left.items() for line in lines]


def overview(env: Env) -> Overview:
    """Gather each part. One that cannot be read becomes a problem, and hides no other."""
    native, home = native_environment(env), home_folder(env)
    found = Overview([tool for tool in TOOLS if find_executable(tool, native)])
    with _noting(found):
        connection = load_connection(home, env)
        found.classifier = connection.provider
        if connection != LOCAL and not connection.key:
            problem = f"The {connection.provider} classifier has no key, so no task can be judged."
            found.problems[problem] = "Run `switchboard config` to save a key, or set SWITCHBOARD_API_KEY."
    with _noting(found):
        found.tiers = tiers_by_tool(user_policy(env), env)
    with _noting(found):
        midnight = cutoff(time.strftime("%Y-%m-%d"), "today", time.time())
        found.today = gather(env, ["tool"], Filters(since=midnight), None).total
    with _noting(found):
        _read_shim(found, env)
    with _noting(found):
        _read_plugin(found, native)
    found.allowances = {tool: saved_allowance(tool, env) for tool in found.installed if AGENTS[tool].runs_headless}
    found.next_step = _next_step(found, has_routed=(home / "sessions").exists())
    return found


@contextmanager
def _noting(found: Overview) -> Iterator[None]:
    try:
        yield
    except SwitchboardError as error:
        found.problems[error.message] = error.next_step


def _read_shim(found: Overview, env: Env) -> None:
    if installing.installed_scripts(env) and env.get("SWITCHBOARD_SHIM") != "off":
        problems = installing.problems(env)
        found.shim = "broken" if problems else "on"
        found.problems.update(problems)


def _read_plugin(found: Overview, env: Env) -> None:
    """This goes by Claude Code's files. Only `doctor` has the CLI load the plugin."""
    files = Registration(env)
    is_absent = is_foreign(files) or not (files.has_marketplace or files.installed)
    if is_absent or files.enabled is False or env.get("SWITCHBOARD_PLUGIN") == "off":
        return
    found.plugin = "broken"
    if ban := ban_on_mods(env):
        found.problems[f"Your organization does not let Claude Code load the plugin: see {ban}."] = (
            "Ask your administrator, or run `switchboard plugin remove`."
        )
    elif not files.is_complete:
        found.problems["The plugin is only partly installed."] = "Run `switchboard plugin install`."
    else:
        found.plugin = "on"


def _next_step(found: Overview, *, has_routed: bool) -> str | None:
    if found.problems:
        return next(iter(found.problems.values())) or "Run `switchboard doctor`."
    routable = [tool for tool in found.installed if tool in found.tiers]
    if not found.installed:
        return f"Install a coding CLI, for example with `{AGENTS[next(iter(TOOLS))].launch.INSTALL}`."
    if not routable:
        return "No installed CLI is in enabledTools. Run `switchboard config` to change that."
    if found.shim == "on" or found.plugin == "on":
        return None
    if not has_routed:
        return f"Start a routed session with `switchboard {routable[0]}`."
    return f"To have plain `{routable[0]}` routed too, run `switchboard shim install`."
