"""`doctor --live`: two tiny turns through each tier of each signed-in CLI, against the real provider.

The standard tier's conversation then steps up and down again, to see that the provider takes its earlier thinking.
Each turn is an ordinary recorded launch. Only the classifier is scripted, so the user's policy picks the model.
"""

import json
import os
import re
import signal
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from switchboard import agents
from switchboard.agents import AGENTS
from switchboard.agents.inspecting import InstalledCli
from switchboard.core.records import Selection
from switchboard.core.selection import Selector
from switchboard.core.terms import TIERS, Tier
from switchboard.core.turns import USER_TURNS
from switchboard.doctor.clis import cli_environment, probe
from switchboard.doctor.launches import scratch_home
from switchboard.errors import SwitchboardError
from switchboard.recording.cassette import RecordedExchange, RoutingOutcome
from switchboard.recording.packing import Unpacker
from switchboard.recording.reading import read_cassette
from switchboard.recording.scripted import scripted_server
from switchboard.settings.editing import Env, read_overrides
from switchboard.settings.selectors import open_selector, user_policy, with_plain

TURN_SECONDS = 120
# Each asks for a little thought, since a model that has not thought leaves nothing to check.
TASK = "Think it through, and use no tool: how many primes lie between 100 and 130? Reply with the number alone."
CORRECTION = "No, I meant between 200 and 230. Think again."  # raises the effort, which the cache must survive
STEP = "Use the {} tier: think it through for the next thirty numbers, and reply with the count alone."
_MODEL = re.compile(r"[\w.:@/\[\]-]{1,100}")
_MODEL_FIELD = re.compile(rb'"model": ?"([^"]*)"')
_THINKING = re.compile(rb'"type": ?"(?:thinking|redacted_thinking|reasoning)"')
_ABOUT_THINKING = re.compile(rb"thinking|signature|reasoning|encrypted", re.IGNORECASE)


class LiveTrial(NamedTuple):
    cli: InstalledCli
    tier: str
    selection: Selection
    excluded: tuple[str, ...]  # by the policy, or by the CLI's settings in the working folder
    steps: tuple[str, ...] = ()  # the tiers to which it then goes up and down


class LiveTurn(NamedTuple):
    """The result of one live turn. Nothing in it identifies the user, their machine or their account."""

    model: str | None = None
    effort: str | None = None
    status: int | None = None
    answered_by: str | None = None
    cached_tokens: int | None = None
    problem: str | None = None
    thinking_accepted: bool | None = None  # None if it sent no earlier thinking


class LiveResult(NamedTuple):
    trial: LiveTrial
    first: LiveTurn
    second: LiveTurn | None
    steps: tuple[LiveTurn, ...] = ()

    @property
    def cache_read(self) -> bool | None:
        """Whether the second turn read the cache. None if it failed or ran on another model."""
        second = self.second
        return (
            bool(second.cached_tokens) if second and not second.problem and second.model == self.first.model else None
        )

    @property
    def thinking(self) -> dict[str, bool | None]:
        """Whether the provider took the earlier thinking, after each kind of change that was made."""
        changes = dict(zip(("stepUp", "stepDown"), self.steps, strict=False))
        if self.second and self.second.model != self.first.model:
            changes = {"stepUp": self.second, **changes}
        elif self.second and self.second.effort != self.first.effort:
            changes = {"effortChange": self.second, **changes}
        return {change: turn.thinking_accepted for change, turn in changes.items()}

    @property
    def problem(self) -> str | None:
        return next((turn.problem for turn in (self.first, self.second, *self.steps) if turn and turn.problem), None)

    @property
    def ok(self) -> bool:
        return bool(self.second) and not self.problem and False not in (self.cache_read, *self.thinking.values())

    def as_json(self) -> dict[str, Any]:
        first, second = self.first, self.second or LiveTurn()
        return {
            "tool": self.trial.cli.tool,
            "cliVersion": self.trial.cli.version,
            "tier": self.trial.tier,
            "ok": self.ok,
            "model": first.model,
            "effort": first.effort,
            "accepted": first.problem is None,
            "status": first.status,
            "answeredBy": first.answered_by,
            "cacheRead": self.cache_read,
            "secondTurn": {"model": second.model, "effort": second.effort, "status": second.status},
            "thinkingAccepted": self.thinking,
            "problem": self.problem,
        }


def plan_trials(env: Env) -> list[LiveTrial]:
    env, trials = cli_environment(agents.native_environment(env)), list[LiveTrial]()
    policy = user_policy(env)
    for found in (probe(tool, env, refresh=False) for tool in policy.enabled_tools):
        if found.cli and found.login and found.login.signed_in:
            selector = with_plain(open_selector(found.tool, env, policy), env)
            excluded = tuple(dict.fromkeys((*policy.excluded_models[found.tool], *selector.plain.forbidden)))
            trials += [
                LiveTrial(found.cli, tier, selector.select(tier), excluded, _steps(selector, tier)) for tier in TIERS
            ]
    if not trials:
        raise SwitchboardError("no_login", "No CLI is installed and signed in.", "`switchboard doctor` says how.")
    return trials


def _steps(selector: Selector, tier: Tier) -> tuple[str, ...]:
    """List the tiers that a trial goes through after its first two turns.

    The standard tier goes up to the next one that has a stronger model, if the policy allows one, and back.
    """
    if tier != "standard":
        return ()
    allowed = TIERS[: TIERS.index(selector.ceiling) + 1]
    higher = next((other for other in allowed if selector.order.outranks(selector.select(other).model, tier)), None)
    return (higher, tier) if higher else ()


def run_trials(trials: Sequence[LiveTrial], env: Env, begun: Callable[[LiveTrial], None]) -> list[LiveResult]:
    """One CLI's trials run in turn, since several at once would race to renew its login."""
    env, running, stopped = cli_environment(agents.native_environment(env)), set[int](), list[bool]()

    def run_all(tool: str) -> list[LiveResult]:
        own = (trial for trial in trials if trial.cli.tool == tool and not stopped)
        return [_run(trial, env, begun, running, stopped) for trial in own]

    with ThreadPoolExecutor() as pool:
        try:
            return [result for results in pool.map(run_all, agents.TOOLS) for result in results]
        finally:  # after Ctrl-C nothing more may be spent
            stopped.append(True)
            for group in list(running):
                _end(group)


def _run(
    trial: LiveTrial, env: Env, begun: Callable[[LiveTrial], None], running: set[int], stopped: list[bool]
) -> LiveResult:
    begun(trial)
    tool, answers = (
        trial.cli.tool,
        {"complexity": trial.tier, "sufficientContext": "true", "followUpKind": "correction"},
    )
    reply = {"answers": {key: {"choice": choice, "confidence": 1} for key, choice in answers.items()}}
    with scratch_home(env) as home, scripted_server(json.dumps(reply).encode()) as classifier:
        overrides = dict(read_overrides(env) or {})
        overrides["excludedModels"] = {**overrides.get("excludedModels", {}), tool: trial.excluded}
        (home / "policy.json").write_text(json.dumps(overrides))
        ours = {"HOME": str(home), "PROVIDER": "typesafe", "BASE_URL": classifier.url, "API_KEY": "scripted"}
        # A folder of its own keeps these turns from being what `--continue` or `resume --last` opens.
        folder = home.with_name("project")
        folder.mkdir()
        env = {**env, **{f"SWITCHBOARD_{name}": value for name, value in ours.items()}, "PWD": str(folder)}
        one_turn = AGENTS[tool].sample.one_turn
        first, conversation = _turn([tool, *one_turn(TASK, None)], env, folder, running)
        turns = [first]
        for prompt in (CORRECTION, *map(STEP.format, trial.steps)):
            if not (turns[-1].problem or stopped):
                turns.append(_turn([tool, *one_turn(prompt, conversation)], env, folder, running)[0])
        return LiveResult(trial, first, turns[1] if turns[1:] else None, tuple(turns[2:]))


def _turn(launch: Sequence[str], env: Env, folder: Path, running: set[int]) -> tuple[LiveTurn, str | None]:
    """Run one recorded turn, and give its result and the conversation's id."""
    cassette, null = folder.with_name("turn.yaml"), subprocess.DEVNULL
    command = [sys.executable, "-P", "-m", "switchboard", "record", "--force", str(cassette), *launch]
    cassette.unlink(missing_ok=True)
    with subprocess.Popen(
        command, env=env, cwd=folder, stdin=null, stdout=null, stderr=null, start_new_session=True
    ) as process:
        running.add(process.pid)
        try:
            ending = f"the CLI ended with status {status}" if (status := process.wait(TURN_SECONDS)) else None
        except subprocess.TimeoutExpired:
            ending = f"no answer came in {TURN_SECONDS} s"
            _end(process.pid)
        running.discard(process.pid)
    if not cassette.exists():
        return LiveTurn(problem="the launch failed; run `switchboard doctor`"), None
    return _read(cassette, ending)


def _read(cassette: Path, ending: str | None) -> tuple[LiveTurn, str | None]:
    exchanges, kinds = list(Unpacker(read_cassette(cassette))), {kind.value for kind in USER_TURNS}
    asked = {
        exchange.notes.id: found
        for exchange in exchanges
        if (found := exchange.notes.outcome) and (found.kind in kinds or found.error)
    }
    replies = [exchange for exchange in exchanges if exchange.party == "provider" and exchange.notes.id in asked]
    if not replies:
        refusal = next((f"Switchboard refused it ({each.error})" for each in asked.values() if each.error), None)
        return LiveTurn(problem=refusal or ending or "the CLI sent no request"), None
    # The trial is of the first model. Another may have taken over from it.
    tries = [exchange for exchange in replies if asked[exchange.notes.id].model == asked[replies[0].notes.id].model]
    exchange = tries[-1]
    outcome: RoutingOutcome = asked[exchange.notes.id]
    usage = exchange.notes.delivery.usage if exchange.notes.delivery else None
    named = _MODEL_FIELD.search(exchange.reply)
    answered_by = exchange.reply_headers.get("openai-model") or (named[1].decode(errors="replace") if named else "")
    refused = (
        f"the provider answered HTTP {exchange.status}" if exchange.status else "the provider could not be reached"
    )
    turn = LiveTurn(
        outcome.model,
        outcome.effort,
        exchange.status or None,
        answered_by if exchange.status == 200 and _MODEL.fullmatch(answered_by) else None,
        usage.cached_input_tokens if usage else None,
        ending if exchange.status == 200 else refused,
        _thinking_accepted(tries),
    )
    return turn, outcome.conversation


def _thinking_accepted(tries: Sequence[RecordedExchange]) -> bool | None:
    """Whether the provider accepted the earlier thinking. None if none was sent.

    A CLI may send a refused request again without its thinking, and then the turn succeeds all the same.
    """
    with_thinking = [exchange for exchange in tries if _THINKING.search(exchange.body)]
    if any(exchange.status == 400 and _ABOUT_THINKING.search(exchange.reply) for exchange in with_thinking):
        return False
    return True if any(exchange.status == 200 for exchange in with_thinking) else None


def _end(group: int) -> None:
    with suppress(OSError):
        os.killpg(group, signal.SIGKILL)
