"""Says what kind of turn each step is, from the mod's events. It is to the plugin what `Detector` is to the proxy."""

from collections import OrderedDict, deque
from dataclasses import dataclass, field, replace

from switchboard.agents.attachments import mentions_attachment, names_attachment
from switchboard.agents.claude import openings, prompts
from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.agents.claude.limits import bare
from switchboard.agents.claude.messages import Block
from switchboard.agents.claude.mod import events
from switchboard.agents.claude.mod.choices import UserChoices
from switchboard.agents.claude.mod.session import SessionSettings
from switchboard.agents.claude.planning import plan_mode_in
from switchboard.agents.claude.sessions import MAX_PROMPTS, MAX_SUBAGENTS, MAX_TASK_CHARACTERS
from switchboard.agents.claude.turns import TOOL
from switchboard.agents.endings import ending
from switchboard.core.terms import Ending
from switchboard.core.turns import USER_TURNS, Kind, Turn

_PEOPLE = ("composer", "bridge", "sdk", "slack-ping", "unclassified")  # the origins of a prompt that a person may have
_OWN_PLAN_MODEL = ("opusplan", "haiku")  # the choices for which the CLI takes another model in Plan mode
_BASE_TOKENS = 20_000  # a request's system prompt and tools
_CHARACTERS_PER_TOKEN = 3.5


@dataclass(slots=True)
class _Subagent:
    task: str = ""
    effort: str | None = None  # its own
    spawn: events.AgentSpawned | None = None
    has_own_model: bool = False
    is_command: bool = False  # it runs a skill that the user typed
    has_begun: bool = False


@dataclass(slots=True)
class _Dialogue:
    """What is known of the conversation that the session is in."""

    id: str = ""
    folder: str = "."
    transcript: str = ""
    has_past: bool = False
    parent_id: str | None = None
    openings: tuple[str, ...] = ()
    question: str | None = None  # the first half of the opening exchange, while the first reply is awaited
    after: Ending | None = None
    compacted: bool = False
    is_counted: bool = False  # a reply in this process has given its size, and it has not been compacted since
    tokens: int = 0
    subagents: OrderedDict[str, _Subagent] = field(default_factory=OrderedDict)


class TurnReader:
    """Follows one session's prompts, turns and subagents, and makes a `Turn` of each step."""

    def __init__(self, arguments: ClaudeArguments, settings: SessionSettings) -> None:
        self.choices = UserChoices(arguments)
        self.dialogue = _Dialogue()
        self._settings = settings
        self._forked_from = arguments.value("--resume") or arguments.value("-r")
        if not arguments.has("--fork-session"):
            self._forked_from = None
        self._planning = arguments.value("--permission-mode") == "plan"
        self._plans_on_another_model = False
        self._waiting: deque[events.PromptSubmitted] = deque(maxlen=MAX_PROMPTS)
        self._running: Turn | None = None  # as it began
        self._in_flight = self._interjected = self._has_finished = False
        self._has_skills_model = False  # a skill has named the model for the rest of the running turn

    def submitted(self, event: events.PromptSubmitted) -> Turn | None:
        """Note a prompt. Give the turn that it is about to start, unless it was sent during another."""
        self._waiting.append(event)
        if event.turn_id is None:
            return self._new_turn(event, event.text, "prompt", withheld=event.withheld)
        self._interjected |= _is_typed(event, event.text)
        return None

    def reminded(self, event: events.ModeReminded) -> None:
        """Note that Plan mode has begun or ended.

        A reminder during a request does not count: after a resume, the CLI goes through the history's old ones again.
        """
        if event.agent_id is None and not self._in_flight:
            self._planning = event.reminder != "plan_mode_exit"

    def situate(self, now: events.SessionSituation) -> None:
        self.choices.look(now)
        self._plans_on_another_model = any(name in (now.choice or "").lower() for name in _OWN_PLAN_MODEL)
        if now.session == self.dialogue.id:
            return
        summary = prompts.summary(now.opening)
        self.dialogue = _Dialogue(
            now.session,
            now.folder,
            has_past=now.has_replies or bool(summary),
            parent_id=self._forked_from,
            transcript=now.transcript,
            openings=openings.fingerprint(openings.question(now.opening), now.first_reply),
            after=prompts.turn_ending(now.last_reply, interrupted=False),
            compacted=bool(summary) and now.first_reply == now.last_reply,
        )
        self._forked_from = None

    def begin(self, event: events.TurnBegun) -> None:
        for reminder in event.reminders:
            stated = plan_mode_in(reminder)
            self._planning = self._planning if stated is None else stated
        prompt = self._claim(event.text)
        withheld = prompt.withheld if prompt else event.withheld
        self._running = self._new_turn(prompt, event.text, event.turn_id, withheld=withheld)
        self._in_flight = self._interjected = self._has_finished = False
        self._has_skills_model = self._settings.command_names_model(self._running.task)
        if self._running.kind is Kind.FIRST:
            self.dialogue.question = openings.question([Block("text", prompt.text if prompt else event.text)])

    def spawned(self, event: events.AgentSpawned) -> None:
        if event.agent_id:
            agent = self._subagent(event.agent_id)
            agent.spawn, agent.has_own_model = event, self._settings.subagent_names_model(event)

    def loaded_skill(self, event: events.SkillLoaded) -> None:
        if event.model and event.agent_id:
            self._subagent(event.agent_id).has_own_model = True
        elif event.model:
            self._has_skills_model = True

    def begin_agent(self, event: events.AgentBegun) -> None:
        agent = self._subagent(event.agent_id or "")
        agent.is_command = self._running is None and not (agent.spawn and agent.spawn.called)
        given = (agent.spawn and agent.spawn.text) or event.text
        task = (agent.is_command and event.command) or prompts.delegated([Block("text", given)])
        agent.task = task[:MAX_TASK_CHARACTERS]
        commands = [task] if agent.is_command else [f"/{skill}" for skill in event.skills]  # it may be one's fork
        agent.has_own_model |= any(map(self._settings.command_names_model, commands))
        agent.effort = event.effort if isinstance(event.effort, str) else None

    def step(self, event: events.StepDue) -> Turn:
        effort = event.effort if isinstance(event.effort, str) else None
        named = replace(self._turn(Kind.UNROUTED, "", event.turn_id), model=event.model, effort=effort)
        if event.agent_id:
            return self._subagent_step(event, replace(named, agent_id=event.agent_id))
        self._in_flight = True
        running = self._running
        if running is None or running.turn_id != event.turn_id:
            return replace(named, evidence="a turn whose start was not seen")
        if self.choices.for_launch:
            return replace(named, evidence="model or effort chosen for the launch")
        if self._has_skills_model or self._is_another_model(event):
            if event.index == 0:
                return replace(named, kind=Kind.MANUAL, evidence="a command's own model", passing=True)
            return replace(named, evidence="a skill's own model, or the CLI's fallback")
        if self.choices.model:
            self.choices.effort(effort, is_command=False)
            return replace(named, kind=Kind.MANUAL, evidence="model chosen in the session")
        return self._main_step(event, running, None if event.forced else effort)

    def stepped(self, event: events.StepEnded) -> tuple[str, ...]:
        """Note a reply. Give the hashes of the opening exchange, if this reply has made them known."""
        if event.agent_id:
            return ()
        self._in_flight, dialogue = False, self.dialogue
        if event.usage is None:
            return ()
        dialogue.has_past, dialogue.is_counted, dialogue.compacted = True, True, False
        dialogue.tokens = (event.usage.as_usage().total_input_tokens or 0) + event.usage.output_tokens
        dialogue.after = ending(event.answer, proposed_plan="ExitPlanMode" in event.tools, interrupted=False)
        if {"EnterPlanMode", "ExitPlanMode"} & set(event.tools):  # a guard hides the reminder that follows
            self._planning = "EnterPlanMode" in event.tools
        self._has_finished = event.stop_reason == "end_turn"
        question, dialogue.question = dialogue.question, None
        return openings.fingerprint(question, [Block(text=event.answer), Block(id=event.tool_id)]) if question else ()

    def completed(self, event: events.TurnCompleted) -> None:
        if event.agent_id is None:
            self._in_flight, self._running = False, None
            if event.is_aborted and self.dialogue.after not in (None, "plan"):
                self.dialogue.after = "interrupted"

    def compacted(self) -> None:
        self.dialogue.compacted, self.dialogue.is_counted, self.dialogue.tokens = True, False, 0

    def _new_turn(self, prompt: events.PromptSubmitted | None, text: str, turn_id: str, *, withheld: bool) -> Turn:
        """Make the turn that a prompt starts.

        A task that no classifier can see, as in a picture or a handed-over plan, counts as having `pictures`.
        """
        dialogue = self.dialogue
        words = prompts.without_context(prompt.text if prompt else text)[:MAX_TASK_CHARACTERS]
        is_plan = not dialogue.has_past and prompts.is_handed_plan(words)
        is_unseen = is_plan or withheld or bool(prompt and prompt.attachments) or mentions_attachment(words)
        is_typed = _is_typed(prompt, text) and bool(words or is_unseen)
        if not dialogue.has_past:
            turn = self._turn(Kind.FIRST, "new turn, no history", turn_id)
        elif is_typed:
            turn = replace(self._turn(Kind.FOLLOW_UP, "new turn, with history", turn_id), after=dialogue.after)
        else:
            turn = self._turn(Kind.CONTINUATION, "no words from the user", turn_id)
        task = prompts.task(words) if is_typed and not is_plan else ""
        return replace(turn, task=task, pictures=is_plan or (is_typed and is_unseen))

    def _main_step(self, event: events.StepDue, running: Turn, effort: str | None) -> Turn:
        dialogue, is_command = self.dialogue, running.task.startswith("/")
        if event.index == 0:
            turn = replace(running, planning=self._planning)
            if turn.kind in USER_TURNS:
                chosen = self.choices.effort(effort, is_command=is_command)
                turn = replace(turn, effort=chosen, tokens=max(dialogue.tokens, _BASE_TOKENS) + _tokens(turn.task))
            if turn.kind is Kind.FOLLOW_UP and dialogue.compacted:
                turn = replace(turn, compacted=True, after=None)
        elif self._has_finished:  # a hook or a goal has set the model to work again
            turn = self._turn(Kind.CONTINUATION, "same turn, after its end", f"{event.turn_id}.{event.index}")
        else:
            turn = replace(self._turn(Kind.CONTINUATION, "same turn", event.turn_id), interjected=self._interjected)
            self._interjected = False
        if (is_command or turn.kind is Kind.CONTINUATION) and turn.effort is None and self.choices.is_passing(effort):
            return replace(turn, effort=effort, passing=True)
        return turn

    def _subagent_step(self, event: events.StepDue, named: Turn) -> Turn:
        agent = self._subagent(event.agent_id or "")
        is_users = self.choices.for_launch or self.choices.model
        if is_users or agent.has_own_model or self._is_another_model(event):
            return replace(named, evidence="a subagent, with its own model")
        is_fresh = not agent.has_begun and not (agent.spawn and agent.spawn.fork)
        task, agent.has_begun = agent.task if is_fresh else "", True
        return replace(
            named,
            kind=Kind.SUBAGENT,
            evidence="a subagent's id",
            model=None,
            effort=agent.effort,
            task=task,
            pictures=names_attachment(task),
            tokens=_BASE_TOKENS + _tokens(task) if is_fresh else 0,
            command=is_fresh and agent.is_command,
        )

    def _is_another_model(self, event: events.StepDue) -> bool:
        is_planner = self._planning and self._plans_on_another_model
        return bare(event.model) != bare(event.session_model) and not is_planner

    def _turn(self, kind: Kind, evidence: str, turn_id: str) -> Turn:
        dialogue = self.dialogue
        return Turn(
            *(TOOL, kind, evidence, dialogue.id or None, turn_id),
            project=dialogue.folder,
            planning=self._planning,
            parent_id=dialogue.parent_id,
            openings=dialogue.openings,
        )

    def _claim(self, text: str) -> events.PromptSubmitted | None:
        """Take the waiting prompt that a turn is for. Its text differs for a command, or if a plugin changed it."""
        waiting = list(self._waiting)
        found = next((prompt for prompt in reversed(waiting) if prompt.text and prompt.text in text), None)
        found = found or next((prompt for prompt in reversed(waiting) if prompt.turn_id is None), None)
        self._waiting = deque((one for one in waiting if one.turn_id and one is not found), MAX_PROMPTS)
        return found

    def _subagent(self, agent_id: str) -> _Subagent:
        known = self.dialogue.subagents
        if agent_id not in known and len(known) >= MAX_SUBAGENTS:
            known.popitem(last=False)
        return known.setdefault(agent_id, _Subagent())


def _is_typed(prompt: events.PromptSubmitted | None, text: str) -> bool:
    """Whether a person wrote this, as far as its origin and its opening words show."""
    if prompt and (prompt.is_meta or not (prompt.origin.kind in _PEOPLE or prompt.origin.as_user)):
        return False
    return not prompts.is_automatic(text)


def _tokens(text: str) -> int:
    return int(len(text) / _CHARACTERS_PER_TOKEN)
