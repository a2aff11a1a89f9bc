"""What must survive scrubbing for a Claude Code 2.1.358 request to be detected and rewritten as before."""

import re

from switchboard.agents.claude.planning import STATEMENT
from switchboard.agents.claude.prompts import HANDED_PLAN, INTERJECTION, MACHINE_OPENING
from switchboard.agents.scrubbing import Delta, Dialect, Json, names

_PHRASES = (
    "This session is being continued from a previous conversation",
    "[Request interrupted by user",
    "[Image: source:",
    "[Image",
    "[SUGGESTION MODE",
    "CRITICAL: Respond with TEXT ONLY",
    "Your task is to create a detailed summary of the conversation",
    "<task-notification",
    "<teammate-message",
    "<ide_",
    INTERJECTION,
)
_MARKERS = (
    # A hook gives a command as `/name args`, and a request has each part in a tag of its own.
    r"(?:\A|</?system-reminder>|<command-name>)\s*+/([\w:.-]++)",
    r"<local-command-stdout>(?:Set |(?=Effort ))([^<]{0,200}?)(?:[Ee]ffort(?: level)?(?: set)? to|with) "
    r"\W{0,4}(?:low|medium|high|xhigh|max|auto)\b(?:\W{0,4} effort)?",
    r"</?(?:system-reminder|command-(?:name|message|args)|local-command-(?:stdout|stderr|caveat)"
    r"|bash-(?:input|stdout|stderr))>",
    r"read the full transcript at: ([^\n]{0,4096})/[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}\.jsonl",
    r"\AThe tool (\S++) is (?:now|no longer) available\.\Z",
    r"(?<=<system-reminder>\n)The tool (\S++) is (?:now|no longer) available\.(?=\n</)",
    r"\AJVBER",  # how a PDF begins in base64; it is sized by another rule than an image
    r"\[Image #\d{1,4}\]",
    # These name their sender.
    r"\A<teammate-message([^>]{0,1024})>|</teammate-message>\Z",
    r"\AThe (\S{1,80}) plugin sent a message[a-z ]{0,24}:\n",
    r"\AA message arrived from ([^\n]{1,200}):\n<channel ",
    rf"\A\s*+(?:{MACHINE_OPENING})",
    rf"\A{HANDED_PLAN}",
    rf"(?:\A|(?<=\n\n)|(?<=<system-reminder>\n)){STATEMENT}",
    *map(re.escape, _PHRASES),
)


def _delta(event: Json) -> Delta | None:
    for holder in (event.get("delta"), event.get("content_block")):
        for key in ("text", "thinking", "partial_json"):
            if isinstance(holder, dict) and isinstance(holder.get(key), str):
                return Delta(f"{event.get('index')} {key}", holder, key)
    return None


DIALECT = Dialect(
    headers=re.compile(
        r"anthropic-(?:beta|version|dangerous-direct-browser-access|ratelimit-[\w-]+)|x-app|x-should-retry"
        r"|x-stainless-[\w-]+|x-claude-1p-request-class"
        r"|x-claude-code-(?:session-id|agent-id|prompt-id|request-class|compaction|context-compacted)"
    ),
    lists=names("messages system tools"),
    embedded=names("user_id"),
    words=names(
        "type role model effort display keep ttl scope media_type stop_reason category service_tier speed error_code "
        "id tool_use_id session_id prompt_id agent_id cc_entrypoint "
        "hook_event_name source reason permission_mode level from_model to_model requested_model"
    ),
    fields=names(
        "messages system tools content text thinking signature data name description is_error cache_control metadata "
        "max_tokens budget_tokens context_management edits output_config format stream temperature stop_sequences "
        "tool_choice tool definition defer_loading tool_name input input_schema schema prompt cwd transcript_path "
        "message index delta content_block partial_json stop_sequence stop_details error usage input_tokens "
        "output_tokens cache_read_input_tokens cache_creation_input_tokens cache_creation ephemeral_1h_input_tokens "
        "ephemeral_5m_input_tokens device_id account_uuid"
    ),
    markers=re.compile("|".join(_MARKERS)),
    refusal="This model needs usage credits.",
    delta=_delta,
)
