"""Runs one provider turn: takes a hold, notes the workspace, runs the provider, and saves what has changed."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from switchboard.agents import AGENTS
from switchboard.agents.executables import calling
from switchboard.agents.headless import FileEdit, Job, OutputReader, Progress, Tools, TurnReport
from switchboard.agents.installed import listed_models
from switchboard.core.allowance import Window
from switchboard.core.headless.outcomes import (
    QUOTA_FAULTS,
    Effects,
    FailureCode,
    Outcome,
    State,
    StopCause,
    failure_code,
    state_after,
)  # fmt: skip
from switchboard.core.headless.records import Account, Change, Hold, ProcessId, Requirements, SandboxSetup
from switchboard.core.records import Usage
from switchboard.core.text import printable
from switchboard.errors import SwitchboardError
from switchboard.headless import holds, sessions, snapshot
from switchboard.headless.accounts import account_environment
from switchboard.headless.choice import Choice
from switchboard.headless.context import Context, new_id
from switchboard.headless.instructions import Instructions
from switchboard.headless.process import Ending
from switchboard.headless.sandbox.grants import usable_grant
from switchboard.headless.sandbox.turn_sandbox import TurnSandbox
from switchboard.headless.stop import Stop
from switchboard.headless.workspace import Workspace, examine, set_aside_forbidden
from switchboard.store.files import private_folder, writing
from switchboard.store.ledger import Ledger
from switchboard.store.log import Log
from switchboard.store.sandbox import Grant
from switchboard.store.times import now_ms

if TYPE_CHECKING:
    from switchboard.headless.toolless import ToolRemover


@dataclass(frozen=True, slots=True)
class TurnSpec:
    choice: Choice
    prompt: str
    workspace: Path | None  # resolved. None: an empty folder that is thrown away, and no saved session
    tools: Tools = "files"
    requirements: Requirements = field(default_factory=Requirements)  # added to those that the session has
    session: str | None = None  # the provider gets this session's transcript before the prompt
    env: Mapping[str, str] = field(default_factory=dict)  # added to the account's environment
    upstream: str | None = None  # in place of the user's own base URL
    counted_as: str = "route"  # its kind in the usage ledger
    grant: Grant | None = None  # run commands under this one, which is not saved, in place of the workspace's
    task: str = ""  # the user's words, where `prompt` is ours
    changed_earlier: bool = False  # whether an earlier turn at that task changed files
    on_progress: Callable[[Progress], None] = lambda progress: None
    on_edits: Callable[[Sequence[FileEdit]], None] = lambda edits: None  # those of one tool call


@dataclass(frozen=True, slots=True)
class TurnResult:
    run: str
    session: str | None
    outcome: Outcome
    state: State
    stopped: StopCause | None
    text: str  # as the provider gave it: neither cleaned nor cut
    detail: str  # about a failure, for a person; may hold the provider's words
    changes: Sequence[Change]
    usage: Usage | None
    throttled: bool
    unsaved: bool = False  # its end is proven, but could not be put on record
    model_refused: bool = False

    @property
    def code(self) -> FailureCode | None:
        """Give the code with which the turn failed, or None for a clean completion."""
        return failure_code(self.outcome, self.state, self.stopped)


def run_turn(context: Context, spec: TurnSpec, stop: Stop) -> TurnResult:
    """Run one confined turn.

    A `SwitchboardError` means that no provider started and nothing is held. All else ends in a result.
    """
    stop.check()
    run_id = new_id("run")
    session = (spec.session or new_id("s")) if spec.workspace else None
    started = False
    try:
        with (
            holds.holding(context, run_id, spec.choice.account, spec.workspace, session) as (hold, process),
            ExitStack() as cleanup,
        ):
            try:
                turn = _Turn(context, spec, hold, stop, cleanup)
            except BaseException:
                holds.drop(context, hold)
                raise
            started = True
            try:
                ending = process.run(turn.command, turn.job.folder, turn, stop)
            except Exception as error:  # leaving the block stops the provider, but then we hold no proof of it
                ending = Ending(False, None, _lost(error))
            result = turn.conclude(ending)
    except Exception as error:
        if not started:
            raise
        unknown = Outcome(
            terminal="failed", joined=False, effects="uncertain", pending_attention=False, failure="unknown"
        )
        return TurnResult(run_id, session, unknown, "uncertain", None, "", f"{_lost(error)}.", (), None, False)
    try:
        _count(context, spec, result.usage)
    except Exception as error:  # a lost count must not cost the answer
        Log(context.home).exception("counting", error)
    return result


def _lost(error: Exception) -> str:
    return f"Switchboard lost track of it ({type(error).__name__})"


def _count(context: Context, spec: TurnSpec, usage: Usage | None) -> None:
    choice, project, ledger = spec.choice, str(spec.workspace or ""), Ledger(context.home)
    tier = choice.counted_tier
    if choice.decision:
        ledger.add_classification(choice.decision, tier=tier, project=project)
    if usage and (usage.total_input_tokens or usage.output_tokens):
        model, effort = choice.offer.model, choice.offer.effort
        ledger.add_reply(
            model.tool,
            model.id,
            usage,
            tier=tier,
            kind=spec.counted_as,
            effort=effort,
            project=project,
            baseline=choice.plain.model,
            summed=True,
        )
    ledger.close(wait=1)


class _Turn:
    """One turn in progress. Making one prepares it, and it then listens to the provider."""

    def __init__(self, context: Context, spec: TurnSpec, hold: Hold, stop: Stop, cleanup: ExitStack) -> None:
        self._context = context
        self._spec = spec
        self._hold = hold
        self._cooldown_ms = context.policy.headless.quota_cooldown_ms
        self._relay: ToolRemover | None = None
        self._turn_sandbox: TurnSandbox | None = None
        self._written: list[FileEdit] = []
        self._before: snapshot.Snapshot | None = None
        prompt, requirements = sessions.continuation(context, spec.session, spec.prompt, spec.requirements)
        self.job, cli = self._plain_job(prompt, requirements), AGENTS[spec.choice.cli.tool].headless
        if spec.workspace:
            self._enter(examine(context, spec.workspace, stop.check), requirements, cleanup)
        if spec.tools == "none" and cli.RELAYING:
            from switchboard.headless import toolless  # only such a turn pays for mitmproxy

            self._relay = toolless.ToolRemover(spec.choice.cli.tool, cli.RELAYING, self.job.upstream)
            url = cleanup.enter_context(self._relay.running(self.job.env))
            self.job = replace(self.job, upstream=url, proxy_token=self._relay.token)
        command = cli.command(self.job)
        self.command = command._replace(env=calling(command.args, command.env))
        self._reader: OutputReader = cli.reader(self.job)
        stop.check()
        if hold.session:
            sessions.begin_turn(context, hold.session, spec.choice, self.job.folder, requirements, spec.prompt)

    def _plain_job(self, prompt: str, requirements: Requirements) -> Job:
        spec, choice, scratch = self._spec, self._spec.choice, self._context.store.run_folder(self._hold.id)
        folder = spec.workspace or private_folder(scratch / "empty").resolve()
        env = account_environment(self._context, choice.account)
        listed = {model.id for model in listed_models(choice.cli, self._context.cli_env, self._context.cache)}
        return Job(
            executable=choice.cli.path,
            model=choice.offer.model,
            effort=choice.offer.effort,
            prompt=prompt,
            folder=folder,
            tools=spec.tools,
            requirements=requirements.names,
            # A CLI's own `git status` would otherwise rewrite the index, which would count as a change.
            env={**env, "PWD": str(folder), "GIT_OPTIONAL_LOCKS": "0", **spec.env},
            own_login=not choice.account.added,
            upstream=spec.upstream or AGENTS[choice.cli.tool].headless.upstream(env),
            scratch=scratch,
            service_tier=choice.plain.service_tier,
            unlisted=bool(listed) and choice.offer.model.id not in listed,
            compact_at=self._context.policy.compact_at,
        )

    def _enter(self, workspace: Workspace, requirements: Requirements, cleanup: ExitStack) -> None:
        """Adds the workspace's limits, its instructions and its shell to the job."""
        context, spec, tool = self._context, self._spec, self._spec.choice.cli.tool
        self._before = workspace.contents
        with writing(self.job.scratch):
            snapshot.save(workspace.contents, context.store.first_snapshot(self._hold.id))
        job = replace(
            self.job,
            read_only=workspace.read_only,
            hidden=workspace.hidden,
            restrictions=workspace.restrictions,
            barred=workspace.barred,
        )
        for path in dict.fromkeys(workspace.restrictions.unread):
            problem = f"{path} cannot be parsed, so no permission rule in it is in force."
            spec.on_progress(Progress("warning", f"{problem} Correct it, and save it as UTF-8."))
        instructions = Instructions(context, job, lambda text: spec.on_progress(Progress("warning", text)))
        self.job = replace(job, instructions=instructions.text(workspace.contents))
        if grant := usable_grant(context, tool, workspace.folder) if requirements.native_execution else spec.grant:
            mount_points = AGENTS[tool].sandbox.MOUNT_POINTS
            turn_sandbox = TurnSandbox(context, workspace, grant, cleanup, mount_points=mount_points, note=self._note)
            self.job = replace(self.job, env={**job.env, **turn_sandbox.secrets}, commands=turn_sandbox.commands)
            self._turn_sandbox = turn_sandbox
            self._note(turn_sandbox.setup)

    def _note(self, setup: SandboxSetup) -> None:
        self._hold = self._hold.but(scaffold=setup)
        holds.update(self._context, self._hold)

    def stdout(self, line: bytes) -> None:
        try:
            shown = self._reader.event(json.loads(line.decode(errors="replace")))
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):  # a CLI may print anything
            return
        if edits := [each for each in shown if isinstance(each, FileEdit)]:
            self._spec.on_edits(edits)
            self._written += (FileEdit(edit.path, may_move=edit.may_move) for edit in edits if edit.done)
        with suppress(OSError):  # a closed terminal must not cost the turn
            for progress in shown:
                if isinstance(progress, Progress):
                    self._spec.on_progress(progress)

    def stderr(self, line: bytes) -> None:
        self._reader.diagnostic(line.decode(errors="replace"))

    def descendants(self, seen: Sequence[ProcessId]) -> None:
        self._hold = self._hold.but(descendants=tuple(seen))
        with suppress(SwitchboardError):
            holds.update(self._context, self._hold)

    def conclude(self, ending: Ending) -> TurnResult:
        report = self._reader.report()
        if ending.start_error:
            report.detail = f"{self.job.executable}: {ending.start_error}."
        result = self._result(report, ending, self._changes(report) if ending.joined else None)
        try:
            self._save(result, report)
        except SwitchboardError as error:  # effects that are not on record are not settled
            report.detail = str(error)
            if result.outcome.proven:  # the next run can put them on record
                with suppress(OSError):
                    store = self._context.store
                    store.first_snapshot(result.run).rename(store.ended_mark(result.run))
            return replace(self._result(report, ending, None), unsaved=result.outcome.proven)
        return result

    def _changes(self, report: TurnReport) -> list[Change] | None:
        if self._before is None:
            return []
        try:
            elsewhere = self._turn_sandbox.settle(report) if self._turn_sandbox else []
            inside = snapshot.compare(self._before, snapshot.take(self.job.folder, self.job.hidden))
            if forbidden := set_aside_forbidden(self.job, inside or (), self._written):
                report.terminal, report.failure = "failed", "policy"
                report.detail = f"It made {forbidden[0]}, which it is not allowed to. That has been renamed."
                inside = snapshot.compare(self._before, snapshot.take(self.job.folder, self.job.hidden))
        except OSError:
            return None
        return None if inside is None else inside + elsewhere

    def _result(self, report: TurnReport, ending: Ending, changes: list[Change] | None) -> TurnResult:
        effects: Effects = "uncertain" if changes is None else "settled" if changes else "none"
        terminal, failure = ("cancelled", None) if ending.stopped else (report.terminal, report.failure)
        if terminal == "completed" and effects == "none" and not printable(report.text).strip():
            failure = "no_reply"
        outcome = Outcome(
            terminal=terminal,
            joined=ending.joined,
            effects=effects,
            pending_attention=report.pending_attention,
            failure=failure,
        )
        spec, hold = self._spec, self._hold
        state = state_after(outcome, report.text, spec.task or spec.prompt, spec.changed_earlier)
        return TurnResult(
            hold.id,
            hold.session,
            outcome,
            state,
            ending.stopped,
            report.text,
            report.detail,
            changes or (),
            report.usage,
            report.throttled,
            model_refused=report.model_refused,
        )

    def _save(self, result: TurnResult, report: TurnReport) -> None:
        """Save the turn's result and release its hold.

        The limit, the session and the release are one transaction, so no caller finds the account free too soon.
        """
        with self._context.store.changing() as records:
            records.change_account(self._spec.choice.account, lambda account: self._learn(account, report))
            if result.session:
                sessions.end_turn(records, result.session, result.state, result.outcome, result.changes, result.text)
            if result.outcome.proven:
                records.delete(self._hold)
            else:
                records.put(self._hold.but(phase="uncertain"))

    def _learn(self, account: Account, report: TurnReport) -> Account:
        now = now_ms()
        known = account.allowance if report.failure else account.allowance.without_paid(self.job.model)
        allowance = known.with_readings(report.windows, now)
        model = self.job.model if report.failure == "model_quota" else None
        named = model and any(
            window.models and not (window.remaining_percent or window.paid) for window in report.windows
        )
        if report.failure in QUOTA_FAULTS and not (named or allowance.blocked_until(now, model)):
            told = (self._relay and self._relay.resets_at_ms) or 0
            reset, scope = told if told > now else now + self._cooldown_ms, model.id if model else None
            refusal = Window(name="refusal", used_percent=100, resets_at_ms=reset, observed_at_ms=now, models=scope)
            allowance = allowance.with_readings([refusal], now)
        rejected_until = now + self._cooldown_ms if report.failure == "authentication" else 0
        return account.with_allowance(allowance, now).but(rejected_until_ms=rejected_until)
