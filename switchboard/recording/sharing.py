"""`switchboard cassette scrub`: makes a cassette fit for a bug report."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from switchboard.agents.body import load
from switchboard.core.policy.overrides import build_rules
from switchboard.core.selection import Selector
from switchboard.errors import SwitchboardError
from switchboard.recording.cassette import STARTED, STEERING, Cassette, Interaction
from switchboard.recording.packing import Unpacker
from switchboard.recording.placeholders import inflate
from switchboard.recording.reading import Progress, parse_cassette, read_cassette, unseen
from switchboard.recording.replaying import replay
from switchboard.recording.results import ReplayResult
from switchboard.recording.scrub.cassettes import Scrubbing
from switchboard.recording.scrub.steering import Frame, frame_of
from switchboard.recording.settings import LaunchSettings, recorded_selector
from switchboard.recording.writing import cannot_write, whole_file


def scrub_file(source: Path, target: Path, progress: Progress = unseen) -> list[int]:
    """Gives the requests that replay differently afterwards. That is none, unless a marker is missing in a dialect."""
    cassette = read_cassette(source, finished=True, progress=progress)
    before = replay(cassette, progress=progress)
    metadata = cassette.metadata.but(scrubbed=True, about=None, derived=None)
    exchanges = Unpacker(cassette)
    starts = (exchanges.exchange(stored) for stored in cassette.interactions if stored.place == ("session", STARTED))
    scrubbed = []
    for interaction in Scrubbing(metadata.tool, starts, _frames(cassette, exchanges, before)).interactions(exchanges):
        scrubbed.append(interaction)
        progress("Scrubbing", len(scrubbed), len(cassette.interactions))
    content = whole_file(metadata, scrubbed)
    target = target.resolve()  # through a link, or the original would stay behind
    try:
        if target.exists() and not target.is_file():
            raise SwitchboardError("unwritable_file", f"{target} is not a regular file.", "Choose another name.")
        with tempfile.NamedTemporaryFile(dir=target.parent, prefix=".scrub-", delete_on_close=False) as staged:
            staged.write(content)
            staged.seek(0)
            after = replay(parse_cassette(staged, progress), progress=lambda _, *counts: progress("Checking", *counts))
            os.fsync(staged.fileno())
            os.replace(staged.name, target)
    except OSError as error:
        raise cannot_write(target, error) from None
    changed = {old.number for old, new in zip(before.rows, after.rows, strict=True) if old.as_json() != new.as_json()}
    return sorted(changed | (_departing(after) - _departing(before)))


def _frames(cassette: Cassette, exchanges: Unpacker, replayed: ReplayResult) -> dict[str, Frame]:
    """A frame for each task as it was typed, and as it was classified: that is without an opening "Use auto:"."""
    frames: dict[str, Frame] = {}
    selector, rows = None, iter(replayed.rows)
    for stored in cassette.interactions:
        question = stored.response.notes.question
        if stored.place == ("session", STARTED):
            selector = recorded_selector(
                LaunchSettings.model_validate(load(exchanges.exchange(stored).body)), cassette.metadata.tool
            )
        elif selector and (question or stored.place[0] == "cli"):
            task = inflate(question.task) if question else next(rows).task
            frame = frame_of(task, _with_its_rules(selector, stored, exchanges))
            frames[task] = max(frames.get(task, frame), frame, key=lambda one: len(one.before + one.after))
    return frames


def _with_its_rules(selector: Selector, stored: Interaction, exchanges: Unpacker) -> Selector:
    """A session that was routed from inside its CLI may span several folders, so each turn has its own rules."""
    rules = load(exchanges.exchange(stored).body)["rules"] if stored.place[1].startswith(STEERING) else None
    return selector if rules is None else replace(selector, project=build_rules(rules))


def _departing(result: ReplayResult) -> set[int]:
    return {difference.request for difference in result.differences if difference.request}
