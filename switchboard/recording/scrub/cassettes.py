"""Scrubs each kind of exchange in a cassette."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, get_args

from switchboard.agents import AGENTS
from switchboard.agents.body import load
from switchboard.agents.scrubbing import Json
from switchboard.agents.wire import Reply
from switchboard.core.records import Conversation, Decision
from switchboard.core.terms import REASONING, TASK_TYPES, TIERS, FollowUpKind
from switchboard.recording.cassette import LIMITS, PLAIN, STARTED, STEERING, RecordedExchange
from switchboard.recording.packing import ExchangeEditor, Packer, Verbatim
from switchboard.recording.pieces import json_text
from switchboard.recording.placeholders import placeholder
from switchboard.recording.scrub.scrubber import WORD, Scrubber
from switchboard.recording.scrub.steering import Frame
from switchboard.recording.settings import LaunchSettings

_LABELS = "|".join((*TIERS, *REASONING, *TASK_TYPES, *get_args(FollowUpKind), "true", "false"))
_ANSWER_WORDS = re.compile(
    rf"{_LABELS}|model|answers|taskType|followUpKind|complexity|sufficientContext|effort_\d+|choice|confidence"
    r"|probabilities|(?:typesafe-ai/)?(?:jev|switchboard-local)[\w.-]{0,24}"
)


class Scrubbing:
    def __init__(self, tool: str, starts: Iterable[RecordedExchange], frames: Mapping[str, Frame] = {}) -> None:
        """`starts` are the exchanges with which the cassette's launches begin."""
        self.dialect = AGENTS[tool].dialect
        self._wire = AGENTS[tool].wire(None, {})
        self._hashes: dict[str, str] = {}
        files = (LaunchSettings.model_validate(load(exchange.body)).files for exchange in starts)
        self.quoted = [text for each in files for text in self.dialect.quoted(each)]
        self.scrubber = Scrubber(self.dialect, self.quoted, frames)

    def interactions(self, exchanges: Iterable[RecordedExchange]) -> Iterator[Json]:
        packer = Packer(self.dialect)
        for exchange in exchanges:
            yield packer.pack(*self.edit(exchange))

    def edit(self, exchange: RecordedExchange) -> tuple[RecordedExchange, ExchangeEditor]:
        """The exchange, and what is still to be done to its headers and bodies."""
        notes = exchange.notes
        if outcome := notes.outcome:
            notes = notes.but(outcome=outcome.but(openings=tuple(map(self._hash, outcome.openings))))
        if question := notes.question:
            notes = notes.but(question=question.but(task=self.scrubber.text(question.task)))
        if exchange.path.startswith(STEERING):
            return RecordedExchange(
                exchange.party,
                exchange.path,
                body=self._steering_call(exchange.body),
                status=exchange.status,
                notes=notes,
            ), Verbatim()
        if exchange.party in ("hook", "cli", "provider"):
            return self._traffic(replace(exchange, notes=notes))
        own = RecordedExchange(exchange.party, exchange.path, exchange.method, status=exchange.status, notes=notes)
        if exchange.party == "classifier":
            own.chunks = [_answers(exchange.reply)] if exchange.chunks else []
        elif exchange.party == "state" and exchange.body:
            own.body = json_text(self._route(Conversation.model_validate(load(exchange.body))).as_json()).encode()
        elif (exchange.party, exchange.path) == ("session", STARTED):
            settings = LaunchSettings.model_validate(load(exchange.body))
            settings = settings.but(files=self._file(settings.files), options=self._file(settings.options))
            own.body = json_text(settings.as_json()).encode()
        elif exchange.party == "session" and exchange.path in (PLAIN, LIMITS):
            own.body = json_text(self._file(load(exchange.body))).encode()
        return own, Verbatim()

    def _traffic(self, exchange: RecordedExchange) -> tuple[RecordedExchange, ExchangeEditor]:
        """Scrub one request and its reply.

        A provider's error may quote the request, and its words decide whether a pin is withdrawn.
        """
        refused = exchange.party == "provider" and exchange.status >= 400
        if refused and self._wire.refusal(Reply(exchange.status, exchange.reply_headers, exchange.reply)) is not None:
            exchange.chunks = [json.dumps({"error": {"message": self.dialect.refusal}}).encode()]
        return exchange, self.scrubber

    def _steering_call(self, body: bytes) -> bytes:
        """Scrub one call of a session that was routed from inside. A project's rules stay, as the policy does."""
        call = load(body)
        task = self.scrubber.text(call["turn"].pop("task", ""))
        scrubbed = self._file(call | {"rules": None}) | {"rules": call["rules"]}
        scrubbed["turn"] |= {"task": task, "evidence": call["turn"]["evidence"]}
        return json_text(scrubbed).encode()

    def _route(self, saved: Conversation) -> Conversation:
        def bare(decision: Decision) -> Decision:
            from_content = decision.turn_id.startswith("content-")
            return decision.but(prompt=None, turn_id=self._hash(decision.turn_id) if from_content else decision.turn_id)

        return saved.but(
            project=None,
            openings=tuple(map(self._hash, saved.openings)),
            last_decision=bare(saved.last_decision),
            history=tuple(map(bare, saved.history)),
            cause=bare(saved.cause),
            subagents={name: bare(decision) for name, decision in saved.subagents.items()},
        )

    def _hash(self, real: str) -> str:
        """Replace a hash with a counter, since a hash of a prompt would confirm a guess at it."""
        return self._hashes.setdefault(real, f"{len(self._hashes) + 1:016x}")

    def _file(self, value: Any) -> Any:
        """Scrub a launch's files and options. They mix the CLI's own keys and words with texts of the user's."""
        if isinstance(value, dict):
            return {key: self._file(member) for key, member in value.items()}
        if isinstance(value, list):
            return [self._file(member) for member in value]
        return self.scrubber.text(value) if isinstance(value, str) and not WORD.fullmatch(value) else value


def _answers(reply: bytes) -> bytes:
    """An answer that was valid stays so, and one that was not stays invalid."""

    def kept(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: kept(member) for key, member in value.items() if _ANSWER_WORDS.fullmatch(key)}
        is_text = isinstance(value, str) and not _ANSWER_WORDS.fullmatch(value)
        return None if is_text or isinstance(value, list) else value

    try:
        return json.dumps(kept(json.loads(reply))).encode()
    except (ValueError, RecursionError):
        return placeholder("data", len(reply)).encode()
