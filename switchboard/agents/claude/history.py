"""Fits the system messages in a history to what a model accepts.

Each message's result depends on nothing later in the history, so one turn's result is a prefix of the next turn's.
Only system messages are decoded; their neighbours are spliced as bytes.
"""

from typing import Any

from msgspec import Raw

from switchboard.agents.body import Body, dump, join_array, join_object, load, split_array, split_object
from switchboard.agents.claude.messages import role
from switchboard.agents.claude.settings import table
from switchboard.core.catalog import Model

type Json = dict[str, Any]

_TOOL_CHANGES = ("tool_addition", "tool_removal")


def fit_history(body: Body, model: Model) -> list[str]:
    """Gives the members changed."""
    messages = body.items("messages")
    fitted: list[Raw] = []
    added_tools: list[Json] = []
    held: list[Json] = []  # reminders that wait for a user message
    changed = False
    for message in messages:
        name = role(message)
        if name == "system":
            original = load(message)
            system = _fit_system(original, model, added_tools)
            changed |= system != original or not model.system_messages
            if model.system_messages:
                fitted += [message] if system == original else [dump(system)] * bool(system["content"])
            else:
                held += [_as_reminder(block) for block in _blocks(system) if block.get("text")]
        else:
            if held and name != "user":
                fitted.append(_user_message(held))
            fitted.append(message)
        if held and name == "assistant":
            held = []
        elif held and fitted and role(fitted[-1]) == "user":
            fitted[-1], held = _extended(fitted[-1], held), []
    if not changed:
        return []
    body.set("messages", join_array([*fitted, _user_message(held)] if held else fitted))
    return ["messages", "tools"] if _load_tools(body, added_tools) else ["messages"]


def _fit_system(message: Json, model: Model, added_tools: list[Json]) -> Json:
    """An effort in the history would override the route's. It goes for good, since correcting it would change
    earlier messages whenever the effort changes."""
    fitted = {"content": [], **message} if "content" not in message else dict(message)
    if "effort" in (config := table(message.get("output_config"))):
        fitted["output_config"] = {key: value for key, value in config.items() if key != "effort"}
        if not fitted["output_config"]:
            del fitted["output_config"]
    blocks = _blocks(message)
    if not model.tool_changes and any(block.get("type") in _TOOL_CHANGES for block in blocks):
        added_tools += [table(block.get("tool")) for block in blocks if block.get("type") == "tool_addition"]
        fitted["content"] = [_in_words(block) if block.get("type") in _TOOL_CHANGES else block for block in blocks]
    return fitted


def _blocks(message: Json) -> list[Json]:
    content = message.get("content")
    if isinstance(content, str):
        return [{"type": "text", "text": content}]
    return [table(block) for block in content] if isinstance(content, list) else []


def _in_words(change: Json) -> Json:
    tool = table(change.get("tool"))
    name = tool.get("name") or table(tool.get("definition")).get("name")
    state = "now" if change["type"] == "tool_addition" else "no longer"
    kept = {key: value for key, value in change.items() if key == "cache_control"}
    return {"type": "text", "text": f"The tool {name} is {state} available.", **kept}


def _load_tools(body: Body, added: list[Json]) -> bool:
    """A model that cannot take new tools in mid-conversation needs them in the tool list."""
    if not added:
        return False
    tools = {table(load(tool)).get("name"): tool for tool in body.items("tools")}
    for tool in added:
        definition = table(tool.get("definition") or load(tools.get(tool.get("name"), b"{}")))
        if definition:
            tools[definition.get("name")] = dump({k: v for k, v in definition.items() if k != "defer_loading"})
    body.set("tools", join_array(tools.values()))
    return True


def _as_reminder(block: Json) -> Json:
    text = str(block["text"])
    wrapped = text if text.startswith("<system-reminder>") else f"<system-reminder>\n{text}\n</system-reminder>"
    return {**block, "text": wrapped}


def _user_message(blocks: list[Json]) -> Raw:
    return dump({"role": "user", "content": blocks})


def _extended(message: Raw, blocks: list[Json]) -> Raw:
    """New blocks go last, because tool results have to lead their message."""
    members = split_object(message)
    content = members.get("content", Raw(b"[]"))
    if memoryview(content)[0] == ord('"'):
        own = [Raw(join_object({"type": dump("text"), "text": content}))]
    else:
        own = split_array(content)
    return Raw(join_object({**members, "content": join_array([*own, *map(dump, blocks)])}))
