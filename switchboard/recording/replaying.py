"""Replays a cassette, launch by launch, in a scratch folder."""

import asyncio
import tempfile
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from pydantic import ValidationError

from switchboard.agents.body import load
from switchboard.core.policy.fields import ClassifierSettings
from switchboard.errors import SwitchboardError
from switchboard.recording import comparing
from switchboard.recording.cassette import CREATED, STARTED, STOPPED, Cassette, Interaction, Verdict, broken
from switchboard.recording.classifying import Replayed, ReplayedCall, timed_out
from switchboard.recording.packing import Unpacker
from switchboard.recording.player import Player
from switchboard.recording.reading import Progress, invalid, unseen
from switchboard.recording.results import Mismatch, ReplayResult, Row
from switchboard.recording.settings import LaunchSettings, TrialPolicy, recorded_selector
from switchboard.recording.steered import STEERED_OPTION
from switchboard.recording.steered_player import SteeredPlayer

_NO_END = (
    "The file is incomplete: the recording has no end mark. Its proxy was killed or is still running, the disk was "
    "full, or the file was cut."
)


def replay(cassette: Cassette, trial: TrialPolicy | None = None, progress: Progress = unseen) -> ReplayResult:
    """Replay a cassette and report the differences. With a trial, only routes are compared."""
    result = ReplayResult(cassette.metadata, other_policy=trial is not None)
    unpacker, played = Unpacker(cassette), count(1)

    def tick() -> None:
        progress("Replaying", next(played), len(cassette.interactions))

    try:
        with tempfile.TemporaryDirectory(prefix="switchboard-") as scratch:
            launches = _launches(cassette.interactions)
            result.complete = bool(launches)
            for exchanges in launches:
                _replay_launch(exchanges, unpacker, trial, Path(scratch), result, tick)
    except ValidationError as error:
        raise invalid(error) from None
    except RecursionError:
        raise broken("A body is nested too deeply.") from None
    except SwitchboardError as error:
        raise (broken("A body is not valid JSON.") if error.code == "bad_request" else error) from None
    if cassette.metadata.expect and not trial:
        unmet = comparing.expectation(cassette.metadata.expect, result.rows, result.classifier_calls)
        result.differences += [comparing.difference(None, mismatch) for mismatch in unmet]
    result.notes = list(dict.fromkeys(result.notes + ([_NO_END] if not result.complete else [])))
    return result


def _launches(interactions: Sequence[Interaction]) -> list[list[Interaction]]:
    """A proxy that was restarted begins a launch too, since it remembers nothing."""
    launches: list[list[Interaction]] = []
    ids: set[int] = set()
    for stored in interactions:
        if stored.place == ("session", STARTED):
            launches.append([])
            ids.clear()
        if stored.place[0] in ("hook", "cli"):
            if not stored.response.notes.id or stored.response.notes.id in ids:
                raise broken("A request has no id of its own.")
            ids.add(stored.response.notes.id)
        if launches:
            launches[-1].append(stored)
        elif stored.place != ("session", CREATED):
            raise broken("It lacks the settings that its session began with.")
    return launches


def _replay_launch(
    exchanges: list[Interaction],
    unpacker: Unpacker,
    trial: TrialPolicy | None,
    scratch: Path,
    result: ReplayResult,
    tick: Callable[[], None],
) -> None:
    tool = result.metadata.tool
    settings = LaunchSettings.model_validate(load(unpacker.exchange(exchanges[0]).body))
    selector = recorded_selector(settings, tool)
    before = selector.policy.classifier
    if trial:
        selector, assumed = trial.selector(settings, tool)
        result.notes += assumed
    now = selector.policy.classifier
    answers = [unpacker.exchange(stored) for stored in exchanges if stored.response.notes.question]
    classifier = Replayed(answers, now, new_deadline=now.timeout_ms < before.timeout_ms, awaited=_awaited(exchanges))
    player: Player | SteeredPlayer
    if settings.options.get(STEERED_OPTION):
        other_mode = settings.policy.get("followUps") != selector.policy.follow_ups
        player = SteeredPlayer(unpacker, selector, classifier, scratch, other_mode=other_mode)
    else:
        player = Player(unpacker, selector, settings, classifier, scratch, metadata=result.metadata)
    asyncio.run(player.play(exchanges, tick))
    for row in player.rows.values():
        result.rows.append(row)
        row.number = len(result.rows)
    result.classifier_calls += len(classifier.asked)
    finished = any(stored.place == ("session", STOPPED) for stored in exchanges)
    result.complete &= finished
    launch = _Launch(player.rows, classifier, before, finished)
    launch.note_gaps()
    if trial:
        found = [(row, mismatch) for row in player.rows.values() for mismatch in comparing.routes(row)]
        result.differences += [comparing.difference(row.number, mismatch) for row, mismatch in found]
    else:
        verdicts = {notes.id: notes.verdict for stored in exchanges if (notes := stored.response.notes).verdict}
        mismatches = launch.mismatches(verdicts, scrubbed=result.metadata.scrubbed)
        result.differences += [comparing.difference(*numbered) for numbered in mismatches]


def _awaited(exchanges: list[Interaction]) -> set[int]:
    """The requests whose classification ended before they left. One waits longer while the classifier starts."""
    gone, awaited = set(), set()
    for stored in exchanges:
        notes = stored.response.notes
        if stored.place[0] == "cli":
            gone.add(notes.id)
        elif notes.question and notes.id not in gone:
            awaited.add(notes.id)
    return awaited


@dataclass(frozen=True, slots=True)
class _Launch:
    rows: dict[int, Row]
    classifier: Replayed
    recorded_settings: ClassifierSettings
    finished: bool

    def mismatches(self, verdicts: dict[int, Verdict], *, scrubbed: bool) -> Iterator[tuple[int | None, Mismatch]]:
        for recorded_id, row in self.rows.items():
            yield from ((row.number, found) for found in comparing.request(row, finished=self.finished))
            if verdict := verdicts.get(recorded_id):
                differing = comparing.fields("decision", verdict, row.verdict or Verdict(), list(Verdict.model_fields))
                yield from ((row.number, found) for found in differing)
        for asked in self.classifier.asked:
            if asked.recorded is None and self.finished:
                yield self._number(asked.cause), ("classifier call", "none", "made")
            # Scrubbing and cutting a task both move its placeholders.
            elif asked.recorded and not (scrubbed or self._was_cut(asked)) and asked.recorded.task != asked.task:
                yield self._number(asked.cause), ("classified task", asked.recorded.task, asked.task)
        for exchange in self.classifier.unused if self.finished else ():  # else its request may have been lost
            yield self._number(exchange.notes.id), ("classifier call", "made", "none")

    def note_gaps(self) -> None:
        for asked in self.classifier.asked:
            if row := self._row(asked.cause):
                row.gaps += self._gaps(asked, row)

    def _gaps(self, asked: ReplayedCall, row: Row) -> Iterator[str]:
        question, before, now = asked.recorded, self.recorded_settings, self.classifier.settings
        found = row.decision.classification if row.decision else None
        if question is None:
            yield "The recording has no classifier answer for this task, so the fallback applies."
        elif timed_out(question) and now.timeout_ms > before.timeout_ms:
            yield f"The recording has no answer after its deadline of {before.timeout_ms} ms, so the fallback applies."
        elif found and min(len(asked.task), now.max_context_chars) > before.max_context_chars:
            yield f"The recording has an answer for the first {before.max_context_chars} characters of this task only."
        if asked.lacks_kind and found:
            yield "The recording does not say what kind of follow-up this is, so it counts as a task of its own."
        needed = row.decision and "effort-unavailable" in row.decision.adjustments
        if needed and question and found and found.effort_model not in question.effort_models:
            yield f"The recording has no effort answer for {found.effort_model}, so its default effort applies."

    def _was_cut(self, asked: ReplayedCall) -> bool:
        return len(asked.task) >= self.recorded_settings.max_context_chars

    def _row(self, cause: int) -> Row | None:
        """A classification that a hook began belongs to the next request that was classified."""
        later = (row for recorded_id, row in self.rows.items() if recorded_id > cause and row.verdict)
        return self.rows.get(cause) or next(later, None)

    def _number(self, cause: int) -> int | None:
        row = self._row(cause)
        return row.number if row else None
