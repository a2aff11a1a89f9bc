"""Turns a request for the alias into the one that Codex would have sent to the routed model.

Every edit depends on the route and its saved updates alone, so each turn's history is a prefix of the next.
"""

import json
import operator
import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from msgspec import Raw

from switchboard.agents.body import Body, dump, load_exact
from switchboard.agents.codex.history import Item, digest_at, is_tool_traffic, read_item
from switchboard.agents.codex.identity import METADATA, json_object
from switchboard.agents.codex.native import Differences
from switchboard.agents.wire import UPDATES, Request, Target
from switchboard.core.terms import ALIAS, AUTO

_HINT = "x-codex-routing-hint"
_CLI_VERSION = re.compile(r"codex[^/]*/(\d[\w.+-]*)", re.IGNORECASE)


def for_route(request: Request, body: Body, target: Target, native: Differences, *, inference: bool) -> list[str]:
    """Gives the fields changed. A request that is no `inference`, such as a search, only changes its model."""
    body.set("model", target.model.id)
    changed = ["model"]
    if inference:
        changed += _set_field(body, ("reasoning", "effort"), target.effort)
        for place, (of_alias, of_model) in native.defaults.items():
            if _field(body, place) == of_alias:
                changed += _set_field(body, place, of_model)
        changed += _set_instructions(body, native)
    states_effort = target.model.effort_messages if native.effort_messages is None else native.effort_messages
    items, stated = body.items("input"), dict[int, str]()
    if inference and states_effort and target.updates is not None:
        stated = target.stated(partial(digest_at, items))
        changed += [UPDATES] * bool(stated)
    elif inference and states_effort and target.effort:  # a pinned effort is stated once, after the first prompt
        first = next((index for index, raw in enumerate(items) if read_item(raw).task is not None), None)
        stated = {} if first is None else {first: target.effort}
    changed += _set_history(body, _routed_history(items, native, stated))
    changed += _set_metadata(request, body, target.model.id, {"reasoning_effort": target.effort, **native.metadata})
    if hint := request.headers.get(_HINT):
        parts = [f"model={target.model.id}" if part.strip() == f"model={ALIAS}" else part for part in hint.split(";")]
        tier = body.get("service_tier")
        request.headers[_HINT] = ";".join(part for part in parts if tier or not part.startswith("tier="))
        changed.append(_HINT)
    return changed


def for_own_model(request: Request, body: Body, model: str, default_effort: str | None) -> list[str]:
    """A request that names its model loses only what we put there: notices, and an effort that no model takes."""
    history = [raw for raw in body.items("input") if is_tool_traffic(raw) or not read_item(raw).is_notice]
    changed = _set_history(body, history)
    inherited = str(_field(body, ("reasoning", "effort"))).startswith(AUTO)
    if inherited:
        changed += _set_field(body, ("reasoning", "effort"), default_effort)
    return changed + _set_metadata(request, body, model, {"reasoning_effort": default_effort} if inherited else {})


def add_version(request: Request) -> None:
    """Codex 0.177.3 sends this header to its built-in provider only."""
    if "version" not in request.headers and (found := _CLI_VERSION.match(request.headers.get("user-agent", ""))):
        request.headers["version"] = found[1]


def _routed_history(items: list[Raw], native: Differences, stated: Mapping[int, str]) -> list[Raw]:
    """An effort follows the item at each `stated` index. Codex's own, from a spell under /model, would undo ours."""
    history = []
    for index, raw in enumerate(items):
        if is_tool_traffic(raw):
            history.append(raw)
            continue
        item = read_item(raw)
        if item.is_notice or item.type == "configuration_update":
            continue
        history.append(_for_model(item, native) if item.role == "developer" else item.raw)
        if index in stated:
            history.append(dump({"type": "configuration_update", "reasoning": {"effort": stated[index]}}))
    return history


def _for_model(item: Item, native: Differences) -> Raw:
    if item.type == "additional_tools":
        return dump(_without_tools(load_exact(item.raw), native.surplus_tools)) if native.surplus_tools else item.raw
    return _with_model_texts(item.raw, native)


def _with_model_texts(raw: Raw, native: Differences) -> Raw:
    data = original = bytes(raw)
    for of_alias, of_model in native.texts:
        data = data.replace(of_alias, of_model)
    return raw if data == original else Raw(data)


def _without_tools(holder: Any, names: frozenset[str]) -> Any:
    """Tools may be grouped in namespaces. A namespace goes by a plain word, such as `clock`, and is left alone."""
    if not (isinstance(holder, dict) and isinstance(holder.get("tools"), list)):
        return holder
    kept = [tool for tool in holder["tools"] if not _is_one_of(tool, names)]
    return {**holder, "tools": [_without_tools(tool, names) for tool in kept]}


def _is_one_of(tool: object, names: frozenset[str]) -> bool:
    return isinstance(tool, dict) and "tools" not in tool and str(tool.get("name")) in names


def _set_instructions(body: Body, native: Differences) -> list[str]:
    raw = body.raw("instructions")
    if raw is None or (swapped := _with_model_texts(raw, native)) is raw:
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
    """None removes the field."""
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
