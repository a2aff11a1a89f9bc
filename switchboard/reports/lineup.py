"""The model and effort that each tier gets."""

from collections.abc import Mapping
from typing import Any

from switchboard.core.policy.fields import Policy
from switchboard.core.selection import Selector
from switchboard.core.terms import BASELINE, GROUPS, Group
from switchboard.errors import SwitchboardError
from switchboard.settings.selectors import lineup_selector

COLUMNS = ("Tool", "Tier", "Profile", "Model", "Effort")


def lineup_rows(policy: Policy, env: Mapping[str, str]) -> list[dict[str, Any]]:
    selectors = [lineup_selector(tool, env, policy) for tool in dict.fromkeys(policy.enabled_tools)]
    return [_row(selector, group) for selector in selectors for group in GROUPS]


def table_row(row: Mapping[str, Any]) -> tuple[str, ...]:
    cells = (row["profile"], row["model"], row["effort"])
    return (row["tool"], row["tier"], *(cell or "-" for cell in cells))


def _row(selector: Selector, group: Group) -> dict[str, Any]:
    row = {"tool": selector.tool, "tier": group}
    try:
        route = selector.select(group)
    except SwitchboardError as error:
        return {**row, "profile": None, "model": None, "effort": None, "note": error.message}
    note = f"{route.excluded_model} is excluded" if route.excluded_model else None
    if route.paid_model:
        note = f"{route.paid_model} needs allowPaidCredits"
    if selector.policy.routing[selector.tool][group] == BASELINE:
        note = "only if your plain CLI's own pair cannot be sent"
    return {**row, "profile": route.profile, "model": route.model, "effort": route.effort, "note": note}
