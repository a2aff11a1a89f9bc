"""How native execution stands, for `native status` and `doctor`."""

from pathlib import Path
from typing import Any

from switchboard.agents import HEADLESS_TOOLS
from switchboard.core.text import counted
from switchboard.errors import SwitchboardError
from switchboard.headless.context import Context
from switchboard.headless.sandbox import grants
from switchboard.store.sandbox import Grant, SandboxStore


def status(context: Context) -> dict[str, Any]:
    saved = SandboxStore(context.home).load()
    found = (
        one
        for tool in HEADLESS_TOOLS
        for one in grants.check_statuses(context, saved, tool, ("qualify", "verify", "github"))
    )
    return {"checks": list(map(_check_json, found)), "grants": [grant_json(context, grant) for grant in saved.grants]}


def grant_json(context: Context, grant: Grant) -> dict[str, Any]:
    """Describe a grant as JSON. It is usable while any of its providers is."""
    obstacles = {tool: grants.obstacle(context, tool, Path(grant.workspace)) for tool in grant.providers}
    return {
        **grant.model_dump(mode="json", exclude={"inode"}),
        "usable": not all(obstacles.values()),
        "problems": [
            {"provider": tool, "message": f"{found[0]}.", "next": found[1]}
            for tool, found in obstacles.items()
            if found
        ],
    }


def summary(context: Context) -> dict[str, Any]:
    """Sum up the grants for `doctor`. A stale one is a problem, since it stops every new task in its workspace."""
    try:
        rows = [grant_json(context, grant) for grant in SandboxStore(context.home).load().grants]
    except SwitchboardError as error:
        return {"status": "warning", "message": error.message, "next": error.next_step}
    for row in rows:
        for problem in row["problems"]:
            if Path(row["workspace"]).exists():
                message = f"Native execution in {row['workspace']}: {problem['message']}"
                return {"status": "warning", "message": message, "next": problem["next"]}
    if count := sum(row["usable"] for row in rows):
        return {"status": "ok", "message": f"Native execution is on in {counted(count, 'workspace')}.", "next": ""}
    return {"status": "info", "message": "Native execution is off. `switchboard native enable` sets it up.", "next": ""}


def _check_json(check: grants.CheckStatus) -> dict[str, Any]:
    result, passed = check.result, check.state == "passed"
    return {
        "provider": check.provider,
        "kind": check.kind,
        "state": check.state,
        "reason": check.why or None,
        "build": result and result.build,
        "checkedAtMs": result and result.checked_at_ms,
        "expiresAtMs": result.checked_at_ms + grants.VALID_MS if result and passed else None,
        "next": None if passed else check.next_step,
    }
