"""Divides a request's history by the model that each part was first sent to, and finds where its efforts are stated.

Codex 0.177.3 appends an update whenever the effort or the model changes, and holds the request's own effort until a
compaction or a change of model. It also renews that in a fork and a new process, which loses the cache, so we do not.
"""

from collections.abc import Collection, Sequence
from functools import partial
from typing import NamedTuple

from msgspec import Raw

from switchboard.agents.codex.history import SplitInput, digest_at, id_at, is_tool_traffic, read_item
from switchboard.agents.wire import Target
from switchboard.core.records import Carrier, EffortUpdate, Pair
from switchboard.core.terms import AUTO


class Stretch(NamedTuple):
    start: int
    model: str | None  # None if Codex wrote it for a model that we do not know
    own: bool = False  # Codex wrote it for that model, and not for the alias
    place: int | None = None  # the index of its first mark, where the model is told of the change


class Layout(NamedTuple):
    stretches: list[Stretch]
    stated: dict[int, str]  # our updates, by the index of the item that each follows
    own_updates: dict[int, Raw]  # likewise Codex's, which stay
    held: str | None  # the request's own effort, if it is not the one in force


def layout(history: SplitInput, target: Target, stated_for: Collection[str], *, own: bool, compaction: bool) -> Layout:
    """Work out which efforts to state in a history, and where.

    `own` says that the request names its model. `stated_for` holds the models that can be sent updates here.
    """
    items, summary = history.items, _last_summary(history.items)
    # A compaction keeps the user's prompts, and one of them may land on the index that it had before.
    marks = [mark for mark in _placed(items, target) if mark.carrier and mark.index >= summary]
    if marks and not compaction:
        marks += _unsaved(items, marks[-1], target, _carrier(target, stated_for, own))
    stretches = _stretches(items, marks, None if own else target.model.id)
    if target.model.id not in stated_for:
        return Layout(stretches, {}, history.updates if own else {}, None)
    kept = {index: raw for index, raw in history.updates.items() if _keeps_updates(stretches, marks, index)}
    stated = {} if stretches[0].own or kept else _stated_without_marks(items, marks, target)
    if not marks:
        return Layout(stretches, stated, kept, None)
    before = marks[0].earlier
    if before is None and summary >= 0:  # after a compaction, the request's own effort is enough
        before = Pair(model=marks[0].model, effort=marks[0].effort)
    more, held = _stated_by_marks(marks, stated_for, before, min([*stated, *kept], default=len(items)))
    is_overridden = bool(stated or more or kept) and marks[-1].model == target.model.id
    return Layout(stretches, stated | more, kept, held if is_overridden else None)


def _placed(items: Sequence[Raw], target: Target) -> list[EffortUpdate]:
    """Find the saved effort updates that this history still holds.

    A subagent's places are known by their ids, since several may begin with the same words.
    """
    main = [mark for mark in target.placed(partial(digest_at, items)) if not mark.agent_id]
    agents = [mark for mark in target.placed(partial(id_at, items)) if mark.agent_id]
    by_index = {mark.index: mark for mark in (*main, *agents)}
    return [by_index[index] for index in sorted(by_index)]


def _last_summary(items: Sequence[Raw]) -> int:
    """The index of the summary that stands for a compacted past, or -1."""
    for index in reversed(range(len(items))):
        if not is_tool_traffic(items[index]) and read_item(items[index]).is_summary:
            return index
    return -1


def _carrier(target: Target, stated_for: Collection[str], own: bool) -> Carrier:
    if own:
        return "cli"
    return "update" if target.model.id in stated_for else "request"


def _unsaved(items: Sequence[Raw], last: EffortUpdate, target: Target, carrier: Carrier) -> list[EffortUpdate]:
    """Make a stand-in mark if the request is on another pair than the last mark, and saves none of its own.

    A subagent that names a model is such a request.
    """
    effort = target.effort or AUTO
    same_writer = (last.carrier == "cli") == (carrier == "cli")
    if same_writer and last.model == target.model.id and (carrier == "cli" or last.effort == effort):
        return []
    index = _first_task(items, last.index + 1)
    index = len(items) - 1 if index is None else index
    if index <= last.index:
        return []
    return [EffortUpdate(index=index, digest="unsaved", model=target.model.id, effort=effort, carrier=carrier)]


def _first_task(items: Sequence[Raw], start: int) -> int | None:
    for index in range(start, len(items)):
        if not is_tool_traffic(items[index]):
            item = read_item(items[index])
            if item.type == "agent_message" or item.task is not None:
                return index
    return None


def _stretches(items: Sequence[Raw], marks: Sequence[EffortUpdate], model: str | None) -> list[Stretch]:
    """Divide a history into runs that one model served.

    `model` is for a history with no marks, and None if the request names its own.
    """
    if not marks:
        return [Stretch(0, model, own=model is None)]
    first = marks[0]
    start = _lead_in(items, first.index, 0)
    if any(read_item(raw).announces_alias for raw in items[start : first.index]):  # as in a fork of a plain thread
        stretches = [Stretch(0, None, own=True)]
    elif first.earlier:
        stretches = [Stretch(0, first.earlier.model)]
    else:
        stretches = [Stretch(0, first.model, own=first.carrier == "cli")]
    floor = 0
    for mark in marks:
        own = mark.carrier == "cli"
        if (mark.model, own) != (stretches[-1].model, stretches[-1].own):
            stretches.append(Stretch(_lead_in(items, mark.index, floor), mark.model, own, mark.index))
        floor = mark.index + 1
    return stretches


def _lead_in(items: Sequence[Raw], index: int, floor: int) -> int:
    """Find the start of the user's and developer's messages that were first sent along with the item at this index."""
    while index > floor and (item := read_item(items[index - 1])).role in ("developer", "user") and not item.is_summary:
        index -= 1
    return index


def _keeps_updates(stretches: Sequence[Stretch], marks: Sequence[EffortUpdate], index: int) -> bool:
    """Whether Codex's own effort update after this index was sent. If it was written for the alias, ours was."""
    return not marks or next(stretch.own for stretch in reversed(stretches) if stretch.start <= index)


def _stated_without_marks(items: Sequence[Raw], marks: Sequence[EffortUpdate], target: Target) -> dict[int, str]:
    """The updates of a history that was sent with no marks: the saved ones, or else one after the first task."""
    saved = [update for update in target.updates or () if not update.carrier]
    if saved:
        stated = target.stated(partial(digest_at, items))
        return {index: effort for index, effort in stated.items() if not marks or index < marks[0].index}
    if marks:
        effort = marks[0].earlier.effort if marks[0].earlier and marks[0].carrier != "request" else None
    else:
        effort = target.effort if target.updates is None else None
    first = _first_task(items, 0)
    return {first: effort} if effort and first is not None and (not marks or first < marks[0].index) else {}


def _stated_by_marks(
    marks: Sequence[EffortUpdate], stated_for: Collection[str], before: Pair | None, first_update: int
) -> tuple[dict[int, str], str | None]:
    """Work out the effort updates that the marks call for, and the effort with which the newest model began.

    `before` is the pair in force before the marks, and `first_update` the index of the first update that is not theirs.
    """
    stated: dict[int, str] = {}
    last = (before.model, before.effort) if before else (None, None)
    held = last[1]
    for mark in marks:
        # Once a history holds an update, only another can change its effort.
        by_update = mark.carrier == "update" or bool(stated) or first_update <= mark.index
        is_due = (mark.model, mark.effort) != last or (mark.restates and mark.carrier == "update")
        if by_update and is_due and mark.carrier != "cli" and mark.model in stated_for and mark.effort != AUTO:
            stated[mark.index] = mark.effort
        if mark.model != last[0] or not by_update:
            held = mark.effort
        last = (mark.model, mark.effort)
    return stated, None if held == AUTO else held
