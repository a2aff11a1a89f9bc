"""Fits the system messages in a history to what a model accepts.

Each message's result depends on nothing later in the history, so one turn's result is a prefix of the next turn's.
Only system messages are decoded; their neighbours are spliced as bytes.
"""

from collections.abc import Mapping
from typing import Any

from msgspec import Raw

from switchboard.agents.body import Body, dump, join_array, join_object, load_exact, split_object
from switchboard.agents.claude.effort import stating
from switchboard.agents.claude.messages import raw_blocks, roles
from switchboard.agents.claude.settings import table
from switchboard.core.catalog import Model

type Json = dict[str, Any]

_TOOL_CHANGES = ("tool_addition", "tool_removal")


def fit_history(body: Body, model: Model, efforts: Mapping[int, str]) -> list[str]:
    """Gives the members changed. `efforts` are to be stated, by the index of the message that they follow."""
    messages, names = body.items("messages"), body.labels("messages", roles)
    fitted: list[Raw] = []
    added_tools: list[Json] = []
    held: list[Raw] = []  # reminders that wait for a user message
    changed, after_user = bool(efforts), False
    for index, (message, name) in enumerate(zip(messages, names, strict=True)):
        if name != "system":
            if held and name != "user":
                fitted.append(_user_message(held))
                held = []
            fitted += stating([message], efforts[index], carried=False) if index in efforts else [message]
            after_user = name == "user"
        elif model.system_messages:
            kept = _kept(message, model, added_tools)
            changed |= kept != [message]
            fitted += stating(kept, efforts[index], carried=True) if index in efforts else kept
        else:
            held += _reminders(message, model, added_tools)
            changed = True
        if held and after_user:
            fitted[-1], held = _extended(fitted[-1], held), []
    if not changed:
        return []
    body.set_items("messages", [*fitted, _user_message(held)] if held else fitted)
    return ["messages", "tools"] if _load_tools(body, added_tools) else ["messages"]


def _plain_text(message: Raw) -> Raw | None:
    """The content of a system message that is one string and nothing else, as most are. It needs no decoding."""
    members = split_object(message)
    content = members.get("content")
    return content if len(members) == 2 and content and memoryview(content)[0] == ord('"') else None


def _kept(message: Raw, model: Model, added_tools: list[Json]) -> list[Raw]:
    """Fit a system message to a model that takes them. It is dropped if nothing is left of it."""
    if _plain_text(message):
        return [message]
    original = load_exact(message)
    system = _fit_system(original, model, added_tools)
    if system == original:
        return [message]
    return [dump(system)] if system["content"] else []


def _reminders(message: Raw, model: Model, added_tools: list[Json]) -> list[Raw]:
    """Turn a system message into blocks of a user message, for a model that takes no system messages."""
    text = bytes(_plain_text(message) or b"")
    if len(text) > len(b'""') and not text.startswith((b'"<', b'"\\u')):
        return [Raw(b'{"type":"text","text":"<system-reminder>\\n%b\\n</system-reminder>"}' % text[1:-1])]
    system = _fit_system(load_exact(message), model, added_tools)
    return [dump(_as_reminder(block)) for block in _blocks(system) if block.get("text")]


def _fit_system(message: Json, model: Model, added_tools: list[Json]) -> Json:
    """Take out of a system message what this model does not accept.

    The CLI's own efforts are taken out. Those that belong to the history are among the ones stated afterwards.
    """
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
    tools = {_name(table(load_exact(tool))): tool for tool in body.items("tools")}
    for tool in added:
        definition = table(tool.get("definition") or load_exact(tools.get(_name(tool), b"{}")))
        if definition:
            tools[_name(definition)] = dump({k: v for k, v in definition.items() if k != "defer_loading"})
    body.set("tools", join_array(tools.values()))
    return True


def _name(tool: Json) -> object:
    """A tool that has no name is the same as no other."""
    return name if isinstance(name := tool.get("name"), str) else object()


def _as_reminder(block: Json) -> Json:
    text = str(block["text"])
    wrapped = text if text.startswith("<system-reminder>") else f"<system-reminder>\n{text}\n</system-reminder>"
    return {**block, "text": wrapped}


def _user_message(blocks: list[Raw]) -> Raw:
    return Raw(join_object({"role": dump("user"), "content": blocks}))


def _extended(message: Raw, blocks: list[Raw]) -> Raw:
    """Add blocks to the end of a message, because tool results have to lead it."""
    members = split_object(message)
    return Raw(join_object({**members, "content": [*raw_blocks(members), *blocks]}))
