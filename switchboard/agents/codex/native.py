"""How the request that Codex builds for the alias differs from the one that it builds for a given model."""

import json
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from switchboard.agents.body import dump
from switchboard.agents.codex.alias import Entry

# A setting, the catalog's default for it, and its place in a request.
_DEFAULTS = (
    ("model_verbosity", "default_verbosity", ("text", "verbosity")),
    ("model_reasoning_summary", "default_reasoning_summary", ("reasoning", "summary")),
    ("service_tier", "default_service_tier", ("service_tier",)),
)
_RENAMED_TOOLS = {"send_user_message_async": "request_user_input_async"}  # Codex 0.177.3's catalog has both names


@dataclass(frozen=True, slots=True)
class Differences:
    texts: tuple[tuple[bytes, bytes], ...] = ()  # the alias's instructions and the model's, as they look in JSON
    instructions: str | None = None  # the model's base instructions
    optional_tools: frozenset[str] = frozenset()  # those that the model's entry asks for
    surplus_tools: frozenset[str] = frozenset()
    defaults: Mapping[tuple[str, ...], tuple[Any, Any]] = field(default_factory=dict)  # the alias's and the model's
    metadata: Mapping[str, Any] = field(default_factory=dict)
    compatible: bool = True


def differences(alias: Entry | None, model: Entry | None, user_settings: Collection[str]) -> Differences:
    """Work out how a model's own requests differ from those that Codex builds for the alias.

    `user_settings` are those that the user has set, which hold for every model.
    """
    if alias is None or model is None:
        return Differences()
    pairs = dict.fromkeys(_text_pairs(_instructions(alias), _instructions(model)))
    return Differences(
        texts=tuple((_in_json(old), _in_json(new)) for old, new in pairs),
        instructions=base if isinstance(base := model.get("base_instructions"), str) else None,
        optional_tools=_tools(model),
        surplus_tools=_tools(alias) - _tools(model),
        defaults={
            place: (_default(alias, key), _default(model, key))
            for setting, key, place in _DEFAULTS
            if setting not in user_settings and alias.get(key) not in (None, model.get(key))
        },
        metadata={key: model[key] for key in ("node_repl_auto_review_required", "node_repl_disabled") if key in model},
        compatible=bool(alias.get("use_responses_lite")) == bool(model.get("use_responses_lite")),
    )


def read_entries(data: bytes) -> dict[str, Entry]:
    return {entry["slug"]: entry for entry in json.loads(data)["models"]}


def _default(entry: Entry, key: str) -> Any:
    """Give a catalog default as it appears in a request, which leaves out a field that is `none`."""
    return None if entry.get(key) == "none" else entry.get(key)


def _tools(entry: Entry) -> frozenset[str]:
    return frozenset(_RENAMED_TOOLS.get(name, name) for name in entry.get("experimental_supported_tools") or ())


def _instructions(entry: Entry) -> dict[str, Any]:
    return {"base": entry.get("base_instructions"), "messages": entry.get("model_messages")}


def _text_pairs(old: object, new: object) -> Iterator[tuple[str, str]]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            yield from _text_pairs(value, new.get(key))
    elif isinstance(old, str) and isinstance(new, str) and old.strip() and old != new:
        yield old, new


def _in_json(text: str) -> bytes:
    return bytes(dump(text))[1:-1]
