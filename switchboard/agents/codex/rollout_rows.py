"""The parts of a rollout's rows that `transcripts.py` reads."""

from typing import Annotated, Any

import msgspec

type _Count = Annotated[int, msgspec.Meta(ge=0, le=1 << 40)] | None


class RolloutUsage(msgspec.Struct):
    input_tokens: _Count = None
    cached_input_tokens: _Count = None
    cache_write_input_tokens: _Count = None
    output_tokens: _Count = None


class _Totals(msgspec.Struct):
    total_token_usage: RolloutUsage | None = None
    last_token_usage: RolloutUsage | None = None


class _Part(msgspec.Struct):
    type: str = ""
    text: str = ""


class RowItem(msgspec.Struct):
    type: str = ""
    id: str | None = None
    content: list[_Part] | str | None = None


class _Settings(msgspec.Struct):
    model: str | None = None
    reasoning_effort: str | None = None
    service_tier: str | None = None


class _Mode(msgspec.Struct):
    mode: str | None = None


class _Attribution(msgspec.Struct):
    turn_trigger: str | None = None


class RowPayload(msgspec.Struct):
    """The members that matter, of every kind of row."""

    type: str = ""
    id: str | int | None = None
    cwd: str | None = None
    source: Any = None
    parent_thread_id: str | None = None
    forked_from_id: str | None = None
    history_base: Any = None
    thread_settings: _Settings | None = None
    service_tier: str | None = None
    reason: Any = None
    role: str | None = None
    content: Any = None
    compaction_response_id: str | None = None
    subagent_history_start_ordinal: int = 0
    model: str | None = None
    effort: str | None = None
    name: str | None = None
    message: Any = None
    item: RowItem | None = None
    response_id: str | None = None
    turn_id: str | None = None
    usage: RolloutUsage | None = None
    thread_token_usage: RolloutUsage | None = None
    info: _Totals | None = None
    collaboration_mode: _Mode | None = None
    turn_attribution: _Attribution | None = None
    call_id: str | None = None
    output: msgspec.Raw = msgspec.Raw()  # left undecoded, since all but a goal's are tools' results
    images: list[msgspec.Raw] | None = None
    local_images: list[msgspec.Raw] | None = None


class RolloutRow(msgspec.Struct):
    type: str
    payload: RowPayload
    timestamp: str | None = None
    ordinal: int | None = None


decode_row = msgspec.json.Decoder(RolloutRow).decode
