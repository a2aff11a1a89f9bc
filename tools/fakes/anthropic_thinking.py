"""Signs thinking blocks, and checks those that come back, as Anthropic documents it.

The sources are under platform.claude.com/docs/en/build-with-claude/. `preserved-thinking` says which blocks a model
drops, `preserved-thinking/prefix-checks` what a block is bound to, and
`preserved-thinking/fix-bound-to-a-different-conversation` how the errors read. Where a failed check may or may not be
refused, it is refused here. A summary that the client wrote is an edit like any other, so the thinking that it keeps
behind one fails the check (`compaction-thinking-blocks`).
"""

import base64
import hashlib
import json
import secrets
from collections.abc import Iterator
from typing import Any, NamedTuple

from tools.fakes import anthropic_rules as rules
from tools.fakes.exchange import Json
from tools.fakes.provider import RejectedError

_INVALID = "messages.{}.content.{}: Invalid `signature` in `thinking` block"
_BOUND = (
    ". The block is bound to a different conversation. Remove the block, or set "
    '`thinking.block_binding.prefix_mismatch_behavior` to "drop_block".'
)
_NO_BETA = f" That setting requires the `{rules.BINDING_BETA}` value in the `anthropic-beta` header."
_NONE = "-"
BOUND_ERROR = _INVALID.format(1, 0) + _BOUND + _NO_BETA


class Signature(NamedTuple):
    model: str
    prefix: str  # a digest of what came before the block
    previous: str  # the name of the thinking block before it
    name: str


class _Thought(NamedTuple):
    """A thinking block in a request, with what now comes before it."""

    message: int
    position: int
    signature: str
    prefix: str


def sign(body: Json) -> str:
    """The signature of a thinking block that opens the reply to this request."""
    *earlier, opening = _thoughts({**body, "messages": [*body["messages"], _REPLY]})
    previous = _opened(earlier[-1]).name if earlier else _NONE
    signature = Signature(body["model"], opening.prefix, previous, secrets.token_hex(4))
    return base64.b64encode(" ".join(signature).encode()).decode()


def readable(body: Json, betas: str, model: rules.ClaudeModel) -> set[str]:
    """The signatures of the thinking that reaches the model. Raises `RejectedError` for a block that is refused."""
    binding = (body.get("thinking") or {}).get("block_binding") or {}
    kept, previous, failed = set(), None, False
    for thought in _thoughts(body):
        signed = _opened(thought)
        is_next, previous = previous in (None, signed.previous), signed.name
        if signed.model not in (body["model"], *model.reads, *rules.READ_BY_ALL):
            continue
        is_checked = model.binds_thinking and rules.MODELS.get(signed.model, model).binds_thinking
        failed |= is_checked and not (is_next and signed.prefix == thought.prefix)
        if not failed:
            kept.add(thought.signature)
        elif binding.get("prefix_mismatch_behavior") != "drop_block":
            advice = _BOUND if rules.BINDING_BETA in betas else _BOUND + _NO_BETA
            raise RejectedError(_INVALID.format(thought.message, thought.position) + advice)
    return kept


def replies_without(body: Json, kept: set[str]) -> int:
    """The number of replies in the history that have none of the `kept` thinking."""
    replies = [rules.blocks(message["content"]) for message in body["messages"] if message["role"] == "assistant"]
    return sum(not any(block.get("signature") in kept for block in reply) for reply in replies)


_REPLY = {"role": "assistant", "content": [{"type": "thinking"}]}


def _thoughts(body: Json) -> Iterator[_Thought]:
    digest = hashlib.sha256()

    def add(value: Any) -> None:
        digest.update(json.dumps(value, sort_keys=True).encode())

    add([rules.unmarked(block) for block in (*rules.system_blocks(body), *rules.loaded_tools(body))])
    for index, message in enumerate(body["messages"]):
        add({key: value for key, value in message.items() if key != "content"})
        for position, block in enumerate(rules.blocks(message["content"])):
            if block["type"] == "thinking":
                yield _Thought(index, position, block.get("signature", ""), digest.hexdigest()[:16])
            else:
                add(rules.unmarked(block))


def _opened(thought: _Thought) -> Signature:
    try:
        return Signature(*base64.b64decode(thought.signature).decode().split())
    except (ValueError, TypeError):
        raise RejectedError(_INVALID.format(thought.message, thought.position)) from None
