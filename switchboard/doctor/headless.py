"""The part of `doctor` that is about handing over tasks."""

import sys
from collections.abc import Mapping
from typing import Any

from switchboard.agents import AGENTS, HEADLESS_TOOLS
from switchboard.errors import SwitchboardError
from switchboard.headless import holds
from switchboard.headless.accounts import AccountStatus, all_accounts, build_problem, survey
from switchboard.headless.check import recovery
from switchboard.headless.context import Context
from switchboard.headless.process import find
from switchboard.headless.sandbox.status import summary


def health(env: Mapping[str, str]) -> dict[str, Any]:
    """Report the health of headless work.

    `problems` are warnings. A provider that the user simply does not use is none.
    """
    sandbox = {
        "stopProof": "subreaper" if sys.platform == "linux" else "observed descendants",
        "confinement": {tool: AGENTS[tool].headless.CONFINEMENT for tool in HEADLESS_TOOLS},
    }
    try:
        desk = Context(env)
        standings = survey(desk, all_accounts(desk))
        held, runs = holds.unsettled(desk), recovery.unsettled_runs(desk)
    except SwitchboardError as error:
        problems = [_problem(error.message, error.next_step)]
        return {"providers": [], "accounts": [], "unsettledRuns": [], "sandbox": sandbox, "problems": problems}
    clis = {standing.account.provider: standing.cli for standing in standings}
    abandoned = [
        _problem(f"Run {hold.id} never finished and still holds its account.", f"Run `switchboard recover {hold.id}`.")
        for hold in held
        if hold.phase == "uncertain" or not find(hold.owner)
    ]
    abandoned += [
        _problem(f"A checked run of session {run['id']} never finished.", f"Run `switchboard recover {run['id']}`.")
        for run in runs
        if run["id"] == run["session"]
    ]
    abandoned += [_problem(error.message, error.next_step) for error in desk.problems.values()]
    return {
        "providers": [
            {
                "provider": tool,
                "path": cli and cli.path,
                "version": cli and cli.version,
                "supported": build_problem(tool, cli) is None,
            }
            for tool, cli in clis.items()
        ],
        "accounts": [standing.as_json() for standing in standings],
        "unsettledRuns": runs,
        "sandbox": {**sandbox, "nativeExecution": summary(desk)},
        "problems": [*_account_problems(standings), *abandoned],
    }


def _account_problems(standings: list[AccountStatus]) -> list[dict[str, str]]:
    ready = [s for s in standings if s.account.enabled and s.signed_in and not build_problem(s.account.provider, s.cli)]
    if not ready:
        steps = (obstacle[1] for s in sorted(standings, key=lambda s: s.cli is None) if (obstacle := s.obstacle))
        return [_problem("No account can take a task from `route` or `run`.", next(steps))]
    problems = []
    for standing in standings:
        account, obstacle = standing.account, standing.obstacle
        in_use = account.enabled and (account.added or standing.signed_in)
        if in_use and obstacle and standing not in ready:
            problems.append(_problem(f"Account {account.name}: {obstacle[0]}.", obstacle[1]))
        elif in_use and standing.rejected:
            turned_down = f"Account {account.name}: the provider turned its login down."
            problems.append(_problem(turned_down, f"Run `switchboard accounts login {account.id}`."))
    return problems


def _problem(message: str, next_step: str) -> dict[str, str]:
    return {"message": message, "next": next_step}
