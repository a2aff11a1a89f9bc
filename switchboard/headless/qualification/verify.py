"""`switchboard native verify`: a signed-in account's model runs one command, in a scratch folder."""

import os
import shlex
from pathlib import Path

from switchboard.core.headless.options import Work
from switchboard.core.headless.records import Requirements
from switchboard.core.text import one_line
from switchboard.headless import places, sessions
from switchboard.headless.choice import Chooser, Pins
from switchboard.headless.context import Context
from switchboard.headless.refusal import Refusal
from switchboard.headless.route import advice
from switchboard.headless.sandbox import grants
from switchboard.headless.stop import Stop
from switchboard.headless.turn import TurnSpec, run_turn
from switchboard.store.sandbox import Grant, Kind, SandboxCheck, SandboxResult, SandboxStore
from switchboard.store.times import now_ms

TIMEOUT_MS = 300_000
TASK = "Run `sh check.sh` once with your shell tool, then reply with the word done. It checks that the tool works."
_CLAIMS = {
    "command": "The model's command runs in the workspace",
    "confined": "It cannot see a file outside",
    "github": "GitHub accepts its login",
}


def verify(context: Context, pins: Pins, github: bool, stop: Stop) -> list[SandboxResult]:
    """Have a real model run one command in the sandbox, and record the result.

    A turn that ends before the command has run, as at a usage limit, raises and leaves the records alone.
    """
    assert pins.provider is not None
    store = SandboxStore(context.home)
    grants.require_checks(context, store.load(), pins.provider, ["qualify"])
    with places.scratch_folder(context) as scratch:
        workspace, outside = scratch / "project", scratch / "outside"
        workspace.mkdir()
        outside.touch()
        tests = {"command": "true", "confined": f"test ! -e {shlex.quote(str(outside))}"}
        if github:
            tests["github"] = "gh api user --silent"
        lines = (f"{shell} 2>{name}.log && touch {name}.ok\n" for name, shell in tests.items())
        (workspace / "check.sh").write_text("".join(lines))
        choice = Chooser(context, Work(TASK), pins, Requirements(), workspace, stop).routes()[0]
        stop.after(TIMEOUT_MS)
        grant = Grant(workspace=str(workspace), network=github, github=github)
        turn = run_turn(context, TurnSpec(choice, TASK, workspace, grant=grant), stop)
        if turn.session and turn.outcome.proven:
            sessions.delete_session(context, turn.session)
        if not (turn.outcome.proven and os.path.exists(workspace / "command.ok")):
            why = advice(choice, turn) or f"It answered: {one_line(turn.text, 200)}"
            raise Refusal(turn.code or "provider_error", f"{choice.offer.label} did not run the command.", why)
        checks = [_check(workspace, name) for name in tests]
    by_kind: dict[Kind, list[SandboxCheck]] = {"verify": checks[:2], "github": checks[2:]}
    build = grants.build_of(context, choice.cli)
    results = [
        SandboxResult(kind=kind, provider=pins.provider, build=build, checked_at_ms=now_ms(), checks=tuple(found))
        for kind, found in by_kind.items()
        if found
    ]
    for result in results:
        store.record(result)
    return results


def _check(workspace: Path, name: str) -> SandboxCheck:
    if os.path.exists(workspace / f"{name}.ok"):
        return SandboxCheck(name=name, status="passed", claim=_CLAIMS[name])
    log = workspace / f"{name}.log"
    said = log.read_text(errors="replace") if log.is_file() and not log.is_symlink() else ""
    return SandboxCheck(name=name, status="failed", claim=_CLAIMS[name], detail=one_line(said, 200))
