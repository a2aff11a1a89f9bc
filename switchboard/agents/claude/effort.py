"""States an effort inside the history, as Claude Code 2.1.358 does for a model that it knows by name.

The update follows the prompt. A system message that is there anyway carries it; otherwise an empty one is added.
"""

from collections.abc import Iterable, Mapping

from msgspec import Raw

from switchboard.agents.body import Body, dump, join_object, load_exact, split_object
from switchboard.agents.claude import prompts
from switchboard.agents.claude.messages import Block, blocks, roles
from switchboard.agents.claude.settings import table
from switchboard.agents.wire import place_digest
from switchboard.core.records import EffortUpdate
from switchboard.core.turns import Place

_TRAIL = 500
_LONGEST_EMPTY_UPDATE = 100  # bytes
EXPERIMENTAL_BETAS = ("mid-conversation-tool-changes-", "inline-tools-")  # absent if the user has turned those off


class Places:
    """Numbers a history's messages alike under every model, by skipping the CLI's own empty updates."""

    def __init__(self, body: Body) -> None:
        self._messages, self._roles = body.items("messages"), body.labels("messages", roles)
        self.indexes = [  # in the request, of the message at each place
            index for index, name in enumerate(self._roles) if name != "system" or not _is_update(self._messages[index])
        ]

    @property
    def replies(self) -> list[int]:
        return [place for place, index in enumerate(self.indexes) if self._roles[index] == "assistant"]

    def reply(self, place: int) -> Raw | None:
        is_reply = place < len(self.indexes) and self._roles[self.indexes[place]] == "assistant"
        return self._messages[self.indexes[place]] if is_reply else None

    def digest(self, place: int) -> str | None:
        """Hash the user's words at a place and the end of the reply before them, which the CLI never changes."""
        if not 0 <= place < len(self.indexes) or self.reply(place) is not None:
            return None
        messages, names, index = self._messages, self._roles, self.indexes[place]
        reply = next((earlier for earlier in range(index, -1, -1) if names[earlier] == "assistant"), -1)
        since = (messages[later] for later in range(reply + 1, index + 1) if names[later] == "user")
        typed = prompts.newest_text(block for message in since for block in blocks(message))
        ending = reply_ending(blocks(messages[reply])) if reply >= 0 else None
        return place_digest(names[index], "".join(typed.split()), *([] if ending is None else [ending]))


def reply_ending(content: Iterable[Block]) -> str | None:
    """The id of a reply's last call, or its last text without spaces."""
    said = [block.id or block.text for block in content if block.id or block.text]
    return "".join(said[-1].split()) if said else None


def newest_place(headers: Mapping[str, str], body: Body) -> Place | None:
    if not has_experimental_betas(headers):
        return None
    places = Places(body)
    place = len(places.indexes) - 1
    digest = places.digest(place)
    return Place(place, digest) if digest else None


def has_experimental_betas(headers: Mapping[str, str]) -> bool:
    return any(beta in headers.get("anthropic-beta", "") for beta in EXPERIMENTAL_BETAS)


def trail(body: Body) -> frozenset[tuple[int, str]]:
    """The places at which the newest earlier requests ended."""
    places = Places(body)
    return frozenset((place - 1, digest) for place in places.replies[-_TRAIL:] if (digest := places.digest(place - 1)))


def efforts_to_state(updates: Iterable[EffortUpdate]) -> dict[int, str]:
    """Give, by place, the efforts that change something. Ours are stated again for a new model; the CLI's are not."""
    stated: dict[int, str] = {}
    model = effort = None
    for update in updates:
        if update.effort != effort or (update.model != model and update.carrier != "cli"):
            stated[update.index] = update.effort
        model, effort = update.model, update.effort
    return stated


def stating(fitted: list[Raw], effort: str, *, carried: bool) -> list[Raw]:
    """One place's fitted message, or none if fitting emptied it, with the update."""
    if not (carried and fitted):
        return [*fitted, dump({"role": "system", "content": [], "output_config": {"effort": effort}})]
    members = split_object(fitted[0])
    config = table(load_exact(members.get("output_config", b"{}")))
    return [Raw(join_object({**members, "output_config": dump({**config, "effort": effort})}))]


def _is_update(message: Raw) -> bool:
    return len(message) <= _LONGEST_EMPTY_UPDATE and b'"output_config"' in bytes(message) and not blocks(message)
