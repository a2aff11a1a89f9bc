"""One Claude Code process, as its mod reports it: what is done for each event."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.agents.claude.mod import events
from switchboard.agents.claude.mod.session import SessionSettings
from switchboard.agents.claude.mod.turns import TurnReader
from switchboard.agents.claude.overlay import wants_status_line
from switchboard.agents.claude.turns import TOOL
from switchboard.core.records import Pair
from switchboard.core.turns import Kind, Turn
from switchboard.inside.plugin.compacting import Compactor
from switchboard.inside.plugin.notices import ModOutput
from switchboard.inside.plugin.steps import AS_IT_IS, Steps
from switchboard.launch.preflight import cost_warning, dearer_models
from switchboard.routing.steering import Steering
from switchboard.store.home import home_folder


class PluginSession:
    """Routes one Claude Code process from the events of its mod."""

    def __init__(
        self, steering: Steering, arguments: ClaudeArguments, env: Mapping[str, str], notices: ModOutput
    ) -> None:
        self._steering, self._env, self._notices = steering, env, notices
        self._settings = SessionSettings(arguments, env, [model.id for model in steering.selector.catalog.of(TOOL)])
        self._reader = TurnReader(arguments, self._settings)
        self._steps = Steps(steering, self._settings, notices, home_folder(env))
        self._compactor = Compactor(steering, self._settings, notices)
        self._baseline: Pair | None = None  # what the CLI would have sent as the session began
        self._first_model = ""
        self._is_drawn = self._settings_changed = False

    @property
    def classifier_seconds(self) -> float:
        """How long the policy lets one classification take."""
        return self._steering.selector.policy.classifier.timeout_ms / 1000

    async def handle(self, event: events.AnyModEvent) -> dict[str, Any] | None:
        """Act on one event, and give the answer if it takes one."""
        match event:
            case events.SessionStarted():
                self._first_model = event.session_model
                self._reader.choices.start(event)
                self._compactor.start()
            case events.SessionEnded():
                self._steering.release(event.session)
                self._notices.status(None)
            case events.PromptSubmitted():
                await self._submitted(event)
            case events.SessionSituation():
                self._situate(event)
            case events.ModeReminded():
                self._reader.reminded(event)
            case events.ChoiceMade():
                self._reader.choices.command_ran(event.output)
            case events.AgentSpawned():
                self._reader.spawned(event)
            case events.SkillLoaded():
                self._reader.loaded_skill(event)
            case events.AgentBegun():
                self._reader.begin_agent(event)
            case events.TurnBegun():
                self._reader.begin(event)
            case events.StepDue():
                return await self._step(event)
            case events.ResponseSeen():
                self._steps.responded(event)
            case events.StepEnded():
                return await self._stepped(event)
            case events.TurnCompleted():
                await self._complete(event)
            case events.HistoryCompacted():
                self._compacted(event)
            case events.CommandTyped():
                return {"text": await self._command(event)}
        return None

    async def close(self) -> None:
        await self._steering.close()

    def _situate(self, now: events.SessionSituation) -> None:
        self._settings.update(now)
        self._reader.situate(now)
        self._is_drawn, self._settings_changed = now.drawn, True

    async def _submitted(self, event: events.PromptSubmitted) -> None:
        """Check the context's size for a new prompt. The CLI decides whether to compact right after this."""
        turn, dialogue = self._reader.submitted(event), self._reader.dialogue
        if turn is None:
            return
        if dialogue.has_past and not (dialogue.tokens or dialogue.compacted):
            from switchboard.agents.claude.transcripts import last_context

            with suppress(OSError):
                dialogue.tokens = last_context(Path(dialogue.transcript)) or 0
        await self._check_size(turn, dialogue.tokens)

    async def _step(self, step: events.StepDue) -> dict[str, Any]:
        dialogue = self._reader.dialogue
        if step.agent_id is None and step.is_uncounted and dialogue.is_counted:  # a guard hides the compaction itself
            self._compactor.compacted(None, dialogue.id)
            self._reader.compacted()
        self._compactor.restore_window(step.agent_id)
        turn = self._reader.step(step)
        if step.agent_id is None and step.index > 0 and self._reader.choices.has_switched(step.session_model):
            turn = self._after_switch(step, turn)
        if self._settings_changed:
            await self._follow_settings(step)
        orders = await self._steps.route(step, turn)
        if step.agent_id is None and step.index == 0:
            await self._show_status()
        return orders

    def _after_switch(self, step: events.StepDue, turn: Turn) -> Turn:
        """Handle a change of the session's model in mid-turn.

        It is either the CLI's fallback after a flagged message, which is routed, or the user's choice, which is not.
        """
        routed = self._steering.selector.catalog.describe(TOOL, self._steps.routed_model(None) or "")
        wanted = self._settings.catalog_id(step.session_model)
        category = next((category for category, model in routed.fallbacks if model == wanted), None)
        if category and not self._reader.choices.is_changing:
            self._reader.choices.note_own_switch(step.session_model)
            return replace(turn, flagged=category, effort=None, passing=False)
        self._steps.leave_alone(step)
        return turn

    async def _follow_settings(self, step: events.StepDue) -> None:
        """Tell routing what the plain CLI would do under the session's present settings.

        A resumed session has the model that was last routed, so its baseline is the one that was saved.
        """
        dialogue, self._settings_changed = self._reader.dialogue, False
        if self._baseline is None:
            self._steps.recall_refusals(dialogue.folder)
            is_default = step.model == self._first_model and isinstance(step.effort, str)
            self._baseline = Pair(
                model=self._first_model or step.model, effort=str(step.effort) if is_default else None
            )
            if dialogue.has_past:
                saved = await self._steering.router_for(dialogue.id, dialogue.folder).lookup(dialogue.id)
                self._baseline = (saved and saved.baseline) or self._baseline
        plain = self._settings.plain_cli(self._baseline.model, self._baseline.effort)
        self._steering.follow(dialogue.folder, plain)
        if self._is_drawn and not (dialogue.has_past or self._reader.choices.for_launch):
            dearer = dearer_models(self._steering.selector)
            if warning := cost_warning(TOOL, plain.model, dearer, home_folder(self._env)):
                self._notices.once(warning.removeprefix("switchboard: "))

    async def _stepped(self, event: events.StepEnded) -> dict[str, Any]:
        orders = await self._steps.ended(event, self._reader.stepped(event))
        if event.usage and event.tools:
            tokens = (event.usage.as_usage().total_input_tokens or 0) + event.usage.output_tokens
            kind = Kind.SUBAGENT if event.agent_id else Kind.CONTINUATION
            await self._check_size(self._aside(kind, event.agent_id), tokens)
            await self._show_status()
        return orders

    async def _complete(self, event: events.TurnCompleted) -> None:
        self._reader.completed(event)
        self._compactor.restore_window(event.agent_id)
        self._steps.completed(event)
        await self._show_status()

    async def _check_size(self, turn: Turn, tokens: int) -> None:
        choices = self._reader.choices
        if not (choices.for_launch or choices.model):
            model = self._steps.served(turn.agent_id) or self._settings.catalog_id(self._first_model)
            await self._compactor.check(turn, tokens, model)

    def _compacted(self, event: events.HistoryCompacted) -> None:
        if event.usage:
            turn = replace(self._aside(Kind.COMPACTION, event.agent_id), model=self._settings.catalog_id(event.model))
            self._steering.replied(turn, AS_IT_IS, event.usage.as_usage())
        if event.trigger != "precompute":  # which only prepares a summary
            self._compactor.compacted(event.agent_id, self._reader.dialogue.id)
            if event.agent_id is None:
                self._reader.compacted()

    async def _command(self, event: events.CommandTyped) -> str:
        from switchboard.inside.plugin.command import run_command, wish_in

        choices, dialogue = self._reader.choices, self._reader.dialogue
        await self._steering.router_for(dialogue.id, dialogue.folder).settle()
        is_routed = not choices.for_launch
        text = await asyncio.to_thread(run_command, event.args, dialogue.id, self._env, is_routed=is_routed)
        if wish_in(event.args):
            choices.give_back()
            self._steering.release(dialogue.id)  # so that its route is read again
        await self._show_status()
        return text

    async def _show_status(self) -> None:
        dialogue = self._reader.dialogue
        if self._is_drawn and wants_status_line(self._env) and not self._reader.choices.for_launch:
            line = await self._steering.line(dialogue.id, dialogue.folder)
            self._notices.status(line)

    def _aside(self, kind: Kind, agent_id: str | None) -> Turn:
        """Make a turn that stands for something other than a step, such as a compaction."""
        dialogue = self._reader.dialogue
        return Turn(TOOL, kind, "an event of the mod", dialogue.id or None, project=dialogue.folder, agent_id=agent_id)
