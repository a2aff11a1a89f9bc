"""The rows of a Claude Code transcript, as far as they are read."""

from typing import Annotated, Any

import msgspec

from switchboard.agents.claude.messages import Block

type _Count = Annotated[int, msgspec.Meta(ge=0, le=1 << 40)] | None


class _Writes(msgspec.Struct):
    ephemeral_1h_input_tokens: _Count = None


class RowUsage(msgspec.Struct):
    input_tokens: _Count = None
    cache_read_input_tokens: _Count = None
    cache_creation_input_tokens: _Count = None
    output_tokens: _Count = None
    cache_creation: _Writes | None = None
    service_tier: Any = None
    speed: Any = None
    inference_geo: Any = None
    server_tool_use: Any = None
    iterations: list[dict[str, Any]] | None = None


class RowMessage(msgspec.Struct):
    id: str = ""
    model: str | None = None
    content: str | list[Block] = ""
    usage: RowUsage | None = None


class _Origin(msgspec.Struct):
    kind: str | None = None


class _Attachment(msgspec.Struct, rename="camel"):
    type: str = ""
    prompt: str | list[Block] = ""
    origin: _Origin | str | None = None
    command_mode: str | None = None
    is_meta: bool = False


class RowProgress(msgspec.Struct):
    message: "SavedRow | str | None" = None  # a subagent's newest row


class SavedRow(msgspec.Struct, rename="camel"):
    type: str
    subtype: str | None = None
    uuid: str | None = None
    timestamp: str | None = None
    cwd: str | None = None
    session_id: str | None = None
    data: RowProgress | str | None = None
    message: RowMessage | str | None = None
    attachment: _Attachment | None = None
    request_id: str | None = None
    api_block_index: int | None = None  # the place of this row's block in its reply; older versions lack it
    requested_model: str | None = None
    effort: str | int | None = None
    is_sidechain: bool = False
    is_meta: bool = False
    is_compact_summary: bool = False
    is_api_error_message: bool = False
    custom_title: str | None = None
    ai_title: str | None = None
    origin: _Origin | str | None = None  # who wrote it
    turn_origin: str | None = None  # who began the turn; only the last row of a prompt has it
    permission_mode: str | None = None

    @property
    def is_automatic(self) -> bool:
        """Whether the row says that a machine wrote it. Older versions' rows do not, nor does a teammate's message."""
        if queued := self.attachment:
            return queued.is_meta or queued.command_mode == "task-notification" or _is_machine(queued.origin)
        return _is_machine(self.origin) or self.turn_origin not in (None, "human", "sdk")


decode_row = msgspec.json.Decoder(SavedRow).decode


def _is_machine(origin: _Origin | str | None) -> bool:
    return isinstance(origin, _Origin) and origin.kind not in (None, "human")


def as_blocks(content: str | list[Block]) -> list[Block]:
    return [Block("text", content)] if isinstance(content, str) else content
