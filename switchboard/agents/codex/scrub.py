"""Lists what scrubbing must keep, for a Codex 0.177.3 request to be detected and rewritten as before."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from switchboard.agents.codex.alias import CATALOG_FILE, WIRE_FILE
from switchboard.agents.codex.briefing import FEWER_TOOLS, MORE_TOOLS, NEW_INSTRUCTIONS, NEW_MODEL, SECTIONS
from switchboard.agents.codex.identity import METADATA, json_object
from switchboard.agents.codex.prompts import GOAL_SET, HANDED_PLAN, HARNESS_TAGS, RELAY_TAGS, SUMMARY, TOOLS_REMOVED
from switchboard.agents.scrubbing import SEAL, Delta, Dialect, Json, names

_MARKERS = (
    r"\A<image(?: ([^\n]*))?>\Z|\A</image>\Z",
    r"\Adata:[\w/+.-]{1,64};base64,",
    r"\Agoal_objective\Z",
    rf"\A{SEAL}(?=s_)",
    r"# AGENTS\.md instructions|# Context from my IDE setup:|## My request(?: for Codex)?:|# Plan Mode",
    rf"\A(?:{GOAL_SET}|{SUMMARY}|{HANDED_PLAN})",
    rf"\A(?:{NEW_MODEL}|<model_instructions>\nThe current model is) [\w.:-]+|{NEW_INSTRUCTIONS}",
    rf"\A(?:{MORE_TOOLS}\Z|{FEWER_TOOLS} [\w, ]+\Z|{TOOLS_REMOVED})",
    r"\.(?:send_message_to_user_async|request_user_input_async)\b",
    rf"</?(?:{HARNESS_TAGS}|{RELAY_TAGS}|{'|'.join(SECTIONS)}|cwd|model_instructions|proposed_plan)\b>?",
)
_INSTRUCTIONS = ("base_instructions", "model_messages")
# The parts of a catalog entry that a rewrite reads.
_ENTRY = re.compile(
    r"slug|default_\w+|node_repl_\w+|experimental_supported_tools|supports_reasoning_\w+|use_responses_lite"
    r"|base_instructions|model_messages"
)


def _delta(event: Json) -> Delta | None:
    if not isinstance(event.get("delta"), str):
        return None
    place = [event.get(key) for key in ("type", "item_id", "content_index", "summary_index")]
    return Delta(str(place), event, "delta")


def _read_files(folder: Path) -> Json:
    files: Json = {}
    with suppress(OSError):
        entries = json_object((folder / CATALOG_FILE).read_text("utf-8")).get("models", [])
        files[CATALOG_FILE] = {
            "models": [{key: value for key, value in entry.items() if _ENTRY.fullmatch(key)} for entry in entries]
        }
    with suppress(OSError):
        files[WIRE_FILE] = json_object((folder / WIRE_FILE).read_text("utf-8"))
    return files


def _quoted(files: Mapping[str, Any]) -> list[str]:
    entries = json_object(files.get(CATALOG_FILE)).get("models")
    entries = entries if isinstance(entries, list) else []
    keys = (*_INSTRUCTIONS, "experimental_supported_tools")
    return list(_texts([json_object(entry).get(key) for entry in entries for key in keys]))


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _texts(member)


DIALECT = Dialect(
    headers=re.compile(
        r"originator|version|(?:session|thread)-id|x-client-request-id|openai-beta|(?:x-)?openai-model"
        r"|x-openai-(?:internal-codex-responses-lite|subagent)"
        r"|x-codex-(?:turn-metadata|routing-hint|window-id|parent-thread-id|beta-features|exclude[\w-]*"
        r"|active-limit|(?:[\w-]+-)?(?:primary|secondary)-(?:used-percent|window-minutes|reset-at))"
    ),
    lists=names("input tools"),
    embedded=names(METADATA),
    words=names(
        "type role model effort reasoning_effort context summary verbosity service_tier tool_choice include phase "
        "status code reason plan_type content_item_kinds openai-model x-openai-model "
        "id call_id item_id prompt_cache_key session_id thread_id turn_id root_turn_id window_id x-codex-window-id "
        "parent_thread_id forked_from_thread_id request_kind history_initialization thread_source turn_trigger "
        "subagent_kind x-openai-subagent sandbox sandbox_mode trigger"
    ),
    fields=names(
        "input tools instructions content text name namespace description parameters arguments output format schema "
        "strict image_url encrypted_content reasoning stream store parallel_tool_calls client_metadata "
        "internal_chat_message_metadata_passthrough node_repl_auto_review_required node_repl_disabled "
        "response item delta output_index content_index summary_index headers error message detail "
        "incomplete_details usage input_tokens output_tokens total_tokens input_tokens_details cached_tokens "
        "cache_write_tokens resets_at installation_id compaction window_number"
    ),
    markers=re.compile("|".join(_MARKERS)),
    refusal="Your plan does not include this model.",
    delta=_delta,
    read_files=_read_files,
    quoted=_quoted,
)
