"""What every step of routing works with."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace

from switchboard.classifiers import Classifier
from switchboard.core.answers import Judgement
from switchboard.core.conversation import TurnRules, with_openings
from switchboard.core.questions import Questions, questions_for
from switchboard.core.records import Conversation, Decision, Pair, Selection
from switchboard.core.selection import Selector
from switchboard.core.turns import Kind, Turn
from switchboard.errors import SwitchboardError
from switchboard.routing.caching import Caching
from switchboard.routing.conversations import Open, OpenConversations
from switchboard.routing.judging import NO_TASK, judge
from switchboard.routing.observers import Observers


@dataclass(slots=True)
class Context:
    selector: Selector  # replaced as the launch learns of limits and refusals
    classifier: Classifier
    open: OpenConversations
    caching: Caching
    observers: Observers
    clock: Callable[[], str]
    transcript_pair: Callable[[str], Pair | None]
    warming: asyncio.Future[None] | None = None

    def rules(self, turn: Turn) -> TurnRules:
        return TurnRules(self.selector, turn, self.clock())

    async def judge(self, task: str, questions: Questions | None = None) -> Judgement:
        """One attempt at classifying a task, within the policy's deadline."""
        if not task.strip():
            return NO_TASK
        asked = questions or questions_for(self.selector)
        judgement = await judge(self.classifier, task, asked, self.selector.policy.classifier)
        self.observers.tell(lambda observer: observer.classified(task, asked, judgement))
        return judgement

    def decided(self, decision: Decision, conversation: Conversation) -> None:
        self.observers.tell(lambda observer: observer.decided(decision, conversation))

    def for_request(self, turn: Turn, selection: Selection) -> Selection:
        """A skill's or a subagent's own effort beats the route's, and the CLI's own limits beat both.

        The CLI checks them on the alias only, and they may have tightened since the route was saved.
        """
        if selection.model in self.selector.plain.forbidden:
            raise SwitchboardError(
                "model_forbidden",
                f"This conversation is on {selection.model}, which the CLI's own settings do not allow.",
                f"Move it with `switchboard pin {turn.tool} {turn.conversation_id} --tier standard`.",
            )
        own = turn.effort if turn.passing or turn.kind in (Kind.SUBAGENT, Kind.REVIEW) else None
        effort = self.selector.capped(
            self.selector.catalog.describe(turn.tool, selection.model), own or selection.effort
        )
        return selection if effort == selection.effort else selection.but(effort=effort)

    def note_openings(self, entry: Open, openings: tuple[str, ...]) -> None:
        if openings and entry.conversation and not set(openings) <= set(entry.conversation.openings):
            self.open.change(entry, lambda conversation: with_openings(conversation, openings))

    def avoid(self, model: str) -> None:
        self.selector = replace(self.selector, refused=self.selector.refused | {model})
