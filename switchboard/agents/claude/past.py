"""Puts back what Claude Code leaves out of a history once it asks for another model than the one that answered.

Behind any proxy, 2.1.358 then drops those replies' thinking. For the alias it also drops its own effort updates. Later
thinking is bound to both, and the prompt cache holds both. The transcript has them as they were sent.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec import Raw

from switchboard.agents.body import Body, join_object, load, split_object
from switchboard.agents.claude.effort import Places, reply_ending
from switchboard.agents.claude.limits import bare
from switchboard.agents.claude.messages import as_block, blocks, raw_blocks
from switchboard.agents.transcripts import Rows
from switchboard.core.records import EffortUpdate
from switchboard.core.terms import ALIAS

_THINKING = ("thinking", "redacted_thinking")


class _RowMessage(msgspec.Struct):
    id: str = ""
    model: str = ""
    content: str | list[Raw] = ""


class _Note(msgspec.Struct):
    type: str = ""


class _LinkedRow(msgspec.Struct, rename="camel"):
    type: str
    subtype: str | None = None
    uuid: str | None = None
    parent_uuid: str | None = None
    logical_parent_uuid: str | None = None
    is_sidechain: bool = False
    message: _RowMessage | None = None
    attachment: _Note | None = None
    requested_model: str | None = None
    per_turn_effort: str | None = None


_decode = msgspec.json.Decoder(_LinkedRow).decode


class SavedReply(NamedTuple):
    asked: str  # the model that its request named
    model: str  # the one that answered
    effort: str | None  # as the CLI itself stated it in the history
    is_live: bool  # False once a compaction or the CLI's repair has ended the use of its thinking
    ending: str | None
    calls_tool: bool
    thinking: list[tuple[int, Raw]]  # each block, with its position in the reply


class _Placed(NamedTuple):
    place: int
    digest: str  # of the place before it
    saved: SavedReply
    unseen: bool  # the plain CLI asked for it, so later thinking is bound to the updates as that CLI states them


@dataclass(frozen=True, slots=True)
class Past:
    """A history's replies as the transcript has them. It is empty where the CLI leaves nothing out."""

    asked: str | None = None  # the model that the CLI named when this was read
    replies: Sequence[_Placed] = ()

    def held_in(self, places: Places) -> "Past":
        """The part that a rewind or a compaction has not taken away."""

        def is_held(one: _Placed) -> bool:
            reply = places.reply(one.place)
            same_reply = reply is not None and reply_ending(blocks(reply)) == one.saved.ending
            return same_reply and places.digest(one.place - 1) == one.digest

        return Past(self.asked, list(filter(is_held, self.replies)))

    def as_behind_a_gateway(self) -> "Past":
        """Give this past as the plain CLI would have it behind a gateway.

        There the plain CLI drops other models' thinking too, and what it wrote next is bound to that gap.
        """
        newest = max((one for one in self.replies if one.unseen), key=lambda one: one.place, default=None)

        def thinned(one: _Placed) -> _Placed:
            was_dropped = newest and one.place < newest.place and one.saved.model != newest.saved.model
            return one._replace(saved=one.saved._replace(thinking=[])) if was_dropped else one

        return Past(self.asked, list(map(thinned, self.replies)))

    def cli_updates(self) -> list[EffortUpdate]:
        """One before each reply, up to the plain CLI's newest. It gives a reply that has no effort the next one's."""
        updates: list[EffortUpdate] = []
        for one in reversed(self.replies):
            if updates or one.unseen:
                effort = one.saved.effort or updates[-1].effort
                model = one.saved.asked
                updates.append(
                    EffortUpdate(index=one.place - 1, digest=one.digest, model=model, effort=effort, carrier="cli")
                )
        return updates[::-1]

    def restore_thinking(self, body: Body, places: Places) -> bool:
        """Gives whether any was missing."""
        messages, restored = list(body.items("messages")), False
        for one in self.replies:
            index, saved = places.indexes[one.place], one.saved
            if not (saved.is_live and saved.thinking and saved.asked != self.asked):
                continue
            if not any(block.type in _THINKING for block in blocks(messages[index])):
                messages[index], restored = _with_thinking(messages[index], saved.thinking), True
        if restored:
            body.set_items("messages", messages)
        return restored


def read_past(transcript: Path, asked: str, places: Places, ours: Sequence[EffortUpdate]) -> Past:
    """Match the history's replies with the transcript, to learn which model wrote each.

    `ours` are the updates that this history holds. Each shows a turn that went through the proxy.
    """
    # A transcript also has replies that are not sent again, such as errors.
    saved = list(islice(_saved_replies(transcript), 2 * len(places.replies) + 10))
    if not any(reply.is_live and reply.asked != asked for reply in saved) and asked == ALIAS:
        return Past(asked)
    seen_places, placed, seen = {update.index for update in ours}, list[_Placed](), False
    for place, reply in reversed(list(_aligned(places, saved))):
        seen = place - 1 in seen_places or (seen and placed[-1].saved.calls_tool)
        unseen = reply.is_live and bool(reply.effort) and reply.asked != ALIAS and not seen
        placed.append(_Placed(place, places.digest(place - 1) or "", reply, unseen))
    return Past(asked, placed)


def _aligned(places: Places, saved: list[SavedReply]) -> Iterator[tuple[int, SavedReply]]:
    """The history's replies with their saved forms. Both go from the newest back, and either may have some more."""
    ages, newer = defaultdict(list), -1
    for age, reply in enumerate(saved):
        ages[reply.ending].append(age)
    for place in reversed(places.replies):
        ending = reply_ending(blocks(places.reply(place) or Raw(b"{}")))
        if (found := next((age for age in ages[ending] if age > newer), None)) is not None:
            newer = found
            yield place, saved[found]


def _saved_replies(transcript: Path) -> Iterator[SavedReply]:
    """The replies of the branch that is in use, newest first. Each block of a reply has a row of its own."""
    wanted, is_live = None, True
    contents: defaultdict[str, list[Raw]] = defaultdict(list)  # by reply; parallel calls lie off the branch
    pending: tuple[_LinkedRow, _RowMessage, bool] | None = None
    for row in Rows(transcript).backwards(_decode):
        if row.uuid is None or row.is_sidechain:
            continue
        reply = row.message if row.type == "assistant" else None
        if reply and isinstance(reply.content, list):
            contents[reply.id][:0] = reply.content
        is_live &= row.subtype != "compact_boundary"
        if wanted not in (None, row.uuid):
            continue
        wanted = row.parent_uuid or row.logical_parent_uuid or ""
        is_live &= not (row.attachment and row.attachment.type == "thinking_stripped")
        if reply and not (pending and pending[1].id == reply.id):
            if pending:
                yield _saved(*pending, contents.pop(pending[1].id, []))
            pending = row, reply, is_live
    if pending:
        yield _saved(*pending, contents[pending[1].id])


def _saved(row: _LinkedRow, reply: _RowMessage, is_live: bool, content: list[Raw]) -> SavedReply:
    parts = [as_block(load(block)) for block in content]
    return SavedReply(
        asked=bare(row.requested_model or reply.model),
        model=reply.model,
        effort=row.per_turn_effort,
        is_live=is_live,
        ending=reply_ending(parts),
        calls_tool=any(part.type == "tool_use" for part in parts),
        thinking=[(place, content[place].copy()) for place, part in enumerate(parts) if part.type in _THINKING],
    )


def _with_thinking(message: Raw, thinking: list[tuple[int, Raw]]) -> Raw:
    members = split_object(message)
    content = raw_blocks(members)
    for position, block in thinking:
        content.insert(position, block)
    return Raw(join_object({**members, "content": content}))
