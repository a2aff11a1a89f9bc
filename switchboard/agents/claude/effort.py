"""States an effort inside the history, as Claude Code 2.1.358 does for a model that it knows by name.

The update follows the prompt. A system message that is there anyway carries it; otherwise an empty one is added.
"""

from collections.abc import Mapping

from msgspec import Raw

from switchboard.agents.body import Body, dump, join_object, load_exact, split_object
from switchboard.agents.claude import prompts
from switchboard.agents.claude.messages import blocks, roles
from switchboard.agents.claude.settings import table
from switchboard.agents.wire import place_digest
from switchboard.core.turns import Place

_TRAIL = 500
EXPERIMENTAL_BETAS = ("mid-conversation-tool-changes-", "inline-tools-")  # absent if the user has turned those off


def newest_place(headers: Mapping[str, str], body: Body) -> Place | None:
    index = len(body.items("messages")) - 1
    allowed = any(beta in headers.get("anthropic-beta", "") for beta in EXPERIMENTAL_BETAS)
    digest = digest_at(body, index) if allowed else None
    return Place(index, digest) if digest else None


def trail(body: Body) -> frozenset[tuple[int, str]]:
    """The places at which the newest earlier requests ended."""
    ends = [index - 1 for index, name in enumerate(body.labels("messages", roles)) if name == "assistant"]
    return frozenset((index, digest) for index in ends[-_TRAIL:] if (digest := digest_at(body, index)))


def digest_at(body: Body, index: int) -> str | None:
    """Of the user's words and the end of the reply before them. The CLI moves cache marks and drops thinking."""
    messages, names = body.items("messages"), body.labels("messages", roles)
    if not 0 <= index < len(names) or names[index] == "assistant":
        return None
    reply = next((place for place in range(index, -1, -1) if names[place] == "assistant"), -1)
    typed = prompts.newest_text(
        block for place in range(reply + 1, index + 1) if names[place] == "user" for block in blocks(messages[place])
    )
    said = [block.id or block.text for block in blocks(messages[reply]) if block.id or block.text] if reply >= 0 else []
    return place_digest(names[index], *("".join(text.split()) for text in (typed, *said[-1:])))


def stating(fitted: list[Raw], effort: str, *, carried: bool) -> list[Raw]:
    """One place's fitted message, or none if fitting emptied it, with the update."""
    if not (carried and fitted):
        return [*fitted, dump({"role": "system", "content": [], "output_config": {"effort": effort}})]
    members = split_object(fitted[0])
    config = table(load_exact(members.get("output_config", b"{}")))
    return [Raw(join_object({**members, "output_config": dump({**config, "effort": effort})}))]
