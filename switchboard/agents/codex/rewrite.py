"""Turns a request for the alias into the one that Codex would have sent to the routed model.

Every edit depends on the route and its saved marks alone, so each turn's history is a prefix of the next.
"""

import json
import operator
import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from msgspec import Raw

from switchboard.agents.body import Body, dump
from switchboard.agents.codex.briefing import Briefing, with_model_texts
from switchboard.agents.codex.history import Item, is_tool_traffic, read_history, read_item
from switchboard.agents.codex.identity import METADATA, json_object
from switchboard.agents.codex.native import Differences
from switchboard.agents.codex.stretches import Layout, Stretch, layout
from switchboard.agents.codex.turns import endpoint
from switchboard.agents.wire import UPDATES, Request, Target
from switchboard.core.terms import ALIAS, AUTO
from switchboard.core.turns import Kind, Turn

_HINT = "x-codex-routing-hint"
_CLI_VERSION = re.compile(r"codex[^/]*/(\d[\w.+-]*)", re.IGNORECASE)


class Models(NamedTuple):
    """What a rewrite knows of Codex's models."""

    native: Callable[[str], Differences]
    stated_for: Collection[str]  # those to which Codex would send updates in this request


def for_route(request: Request, body: Body, turn: Turn, target: Target, models: Models) -> list[str]:
    """Rewrite a request for its route, and name the fields that changed.

    A request that is no inference, such as a search, only changes its model.
    """
    native = models.native(target.model.id)
    body.set("model", target.model.id)
    changed = ["model"]
    history = read_history(body.items("input"))
    parts = layout(history, target, models.stated_for, own=False, compaction=turn.kind is Kind.COMPACTION)
    if is_inference(request):
        changed += _set_field(body, ("reasoning", "effort"), parts.held or target.effort)
        for place, (of_alias, of_model) in native.defaults.items():
            if _field(body, place) == of_alias:
                changed += _set_field(body, place, of_model)
        changed += _set_instructions(body, native)
    if parts.stated and target.updates is not None:
        changed.append(UPDATES)
    changed += _set_history(body, _as_sent(history.items, parts, models))
    changed += _set_metadata(request, body, target.model.id, {"reasoning_effort": target.effort, **native.metadata})
    if hint := request.headers.get(_HINT):
        words = [f"model={target.model.id}" if word.strip() == f"model={ALIAS}" else word for word in hint.split(";")]
        tier = body.get("service_tier")
        request.headers[_HINT] = ";".join(word for word in words if tier or not word.startswith("tier="))
        changed.append(_HINT)
    return changed


def for_own_model(
    request: Request, body: Body, turn: Turn, named: Target | None, models: Models, default_effort: str | None
) -> list[str]:
    """Rewrite a request that names its model, and name the fields that changed.

    It keeps what Codex wrote for it, and its routed past as that was sent.

    It loses our notices, and an effort that no model takes.
    """
    effort = _field(body, ("reasoning", "effort"))
    inherited = str(effort).startswith(AUTO)
    effort = default_effort if inherited else effort
    if named:
        history, named = read_history(body.items("input")), replace(named, effort=named.effort or default_effort)
        parts = layout(history, named, models.stated_for, own=True, compaction=turn.kind is Kind.COMPACTION)
        items, effort = _as_sent(history.items, parts, models), parts.held or effort
    else:
        items = [raw for raw in body.items("input") if is_tool_traffic(raw) or not read_item(raw).is_notice]
    changed = _set_history(body, items) + _set_field(body, ("reasoning", "effort"), effort)
    values = {"reasoning_effort": default_effort} if inherited else {}
    return changed + _set_metadata(request, body, turn.model or "", values)


def is_inference(request: Request) -> bool:
    return endpoint(request).startswith("/responses")


def add_version(request: Request) -> None:
    """Add the `version` header, which Codex 0.177.3 sends to its built-in provider only."""
    if "version" not in request.headers and (found := _CLI_VERSION.match(request.headers.get("user-agent", ""))):
        request.headers["version"] = found[1]


def _as_sent(items: list[Raw], parts: Layout, models: Models) -> list[Raw]:
    """Rebuild a history as each model was sent it: without our notices, and with each change of model or effort."""
    briefing, stretch = Briefing(models.native(ALIAS)), parts.stretches[0]
    starts = {one.start: one for one in parts.stretches}
    history = [parts.own_updates[-1]] if -1 in parts.own_updates else []
    for index, raw in enumerate(items):
        stretch = starts.get(index, stretch)
        is_change = index == stretch.place
        is_prompt = is_change and read_item(raw).is_input
        if is_prompt:
            history += _change(briefing, stretch, models)
        if is_tool_traffic(raw):
            history.append(raw)
        elif (sent := _item_as_sent(read_item(raw), briefing, stretch, models)) is not None:
            history.append(sent)
        if is_change and not is_prompt:  # a tool's result has to follow its call
            history += _change(briefing, stretch, models)
        if index in parts.stated:
            history.append(dump({"type": "configuration_update", "reasoning": {"effort": parts.stated[index]}}))
        elif index in parts.own_updates:
            history.append(parts.own_updates[index])
    return history


def _item_as_sent(item: Item, briefing: Briefing, stretch: Stretch, models: Models) -> Raw | None:
    if item.role != "developer":
        return None if item.is_notice else item.raw
    if stretch.own or stretch.model is None:
        return briefing.unchanged(item)
    return briefing.fitted(item, stretch.model, models.native(stretch.model))


def _change(briefing: Briefing, stretch: Stretch, models: Models) -> list[Raw]:
    assert stretch.model is not None
    return briefing.change(stretch.model, models.native(stretch.model), own=stretch.own)


def _set_instructions(body: Body, native: Differences) -> list[str]:
    raw = body.raw("instructions")
    if raw is None or (swapped := with_model_texts(raw, native)) is raw:
        return []
    body.set("instructions", swapped)
    return ["instructions"]


def _set_history(body: Body, history: list[Raw]) -> list[str]:
    before = body.items("input")
    if len(history) == len(before) and all(map(operator.is_, history, before)):
        return []
    body.set_items("input", history)
    return ["input"]


def _field(body: Body, place: tuple[str, ...]) -> Any:
    value = body.get(place[0])
    return json_object(value).get(place[1]) if place[1:] else value


def _set_field(body: Body, place: tuple[str, ...], value: object) -> list[str]:
    """Set a field of the request, and name it if that changed anything. None removes the field."""
    if _field(body, place) == value:
        return []
    if place[1:]:
        members = {**json_object(body.get(place[0])), place[1]: value}
        value = {key: member for key, member in members.items() if key != place[1] or member is not None}
    if value is None:
        body.remove(place[0])
    else:
        body.set(place[0], value)
    return [".".join(place)]


def _set_metadata(request: Request, body: Body, model: str, values: Mapping[str, Any]) -> list[str]:
    def corrected(text: object) -> str | None:
        before = json_object(text)
        after = {
            key: model if value == ALIAS and "model" in key else values.get(key, value) for key, value in before.items()
        }
        return None if after == before else json.dumps(after, separators=(",", ":"))

    changed = []
    if header := corrected(request.headers.get(METADATA)):
        request.headers[METADATA] = header
        changed.append(METADATA)
    client = json_object(body.get("client_metadata"))
    if member := corrected(client.get(METADATA)):
        body.set("client_metadata", {**client, METADATA: member})
        changed.append("client_metadata")
    return changed
