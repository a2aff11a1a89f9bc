"""Requests and catalogs in the shapes that Codex 0.177.3 uses."""

import json

from switchboard.agents.body import Body
from switchboard.agents.catalog import CATALOG
from switchboard.agents.wire import Request, Target

METADATA = "x-codex-turn-metadata"


def compact(value):
    return json.dumps(value, separators=(",", ":"))


def message(role, *parts, kinds=None, item_id="msg_1"):
    content = [{"type": "input_text", "text": part} if isinstance(part, str) else part for part in parts]
    labels = {"internal_chat_message_metadata_passthrough": {"content_item_kinds": kinds}} if kinds else {}
    return {"type": "message", "id": item_id, "role": role, "content": content, **labels}


def prompt(text):
    return message("user", text, kinds=["user.text"])


def image(size=40):
    return {"type": "input_image", "image_url": "data:image/png;base64," + "A" * size}


ENVIRONMENT = message(
    "user",
    "# AGENTS.md instructions for /repo\nRules.",
    "<environment_context>\n  <cwd>/repo</cwd>\n</environment_context>",
    kinds=["agents_md.instructions", "environments.environment_context"],
)
ANSWER = message("assistant", "Done.")
NOTICE = message("assistant", "[Router] gpt-6-sol / medium", item_id="msg_switchboard_1")
CALL = {"type": "custom_tool_call", "id": "ctc_1", "call_id": "c", "name": "exec", "input": "1"}
RESULT = {"type": "custom_tool_call_output", "id": "ctco_1", "call_id": "c", "output": "ok"}
COMPACTION = {"type": "compaction", "id": "cmp_1", "encrypted_content": "x"}
GOAL = {"type": "function_call_output", "id": "fco_1", "name": "goal_objective", "output": "Port it."}


def request(*items, path="/responses", model="switchboard", effort="auto", headers=None, body=None, **fields):
    """`fields` change the turn metadata, and None removes one."""
    usual = {"session_id": "main", "thread_id": "main", "turn_id": "turn", "request_kind": "turn"}
    fields = {**usual, "thread_source": "user", "model": model, "reasoning_effort": effort, **fields}
    metadata = compact({key: value for key, value in fields.items() if value is not None})
    members = {
        "model": model,
        "input": items,
        "reasoning": {"effort": effort, "context": "all_turns"},
        "prompt_cache_key": "main",
        "client_metadata": {METADATA: metadata},
        **(body or {}),
    }
    return Request("POST", path, {METADATA: metadata, **(headers or {})}, Body(compact(members).encode()))


def sent(request):
    return json.loads(request.body.encode())


def target(model="gpt-6-sol", effort="medium"):
    return Target(CATALOG.describe("codex", model), effort)


def entry(slug, **changes):
    return {
        "slug": slug,
        "base_instructions": f'You are "{slug}".\nBe brief…',
        "model_messages": {"multi_agent": {"role": {"root": f"Lead as {slug}."}}, "approvals": None},
        "use_responses_lite": True,
        "default_reasoning_level": "low",
        "default_verbosity": "low",
        "context_window": 272_000,
        "max_context_window": 872_000,
        "input_modalities": ["text", "image"],
        "experimental_supported_tools": ["send_user_message_async", "clock"],
        **changes,
    }


MODELS = [
    entry("gpt-6-luna", default_service_tier="priority", node_repl_auto_review_required=False),
    entry(
        "gpt-6-sol",
        experimental_supported_tools=["request_user_input_async", "send_message_to_user_async", "clock"],
        node_repl_auto_review_required=True,
        context_window=500_000,
    ),
    entry(
        "gpt-6-astra",
        supports_reasoning_effort_updates=True,
        default_verbosity="medium",
        input_modalities=["text", "image", "audio"],
    ),
    entry("gpt-5.5", use_responses_lite=False),
]
ROUTED = ["gpt-6-luna", "gpt-6-sol", "gpt-6-astra"]
