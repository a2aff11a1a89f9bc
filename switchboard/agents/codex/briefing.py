"""Gives each model its own instructions and tools, in a history that Codex has written for the alias.

The first model gets them in place of the alias's. A later one gets what differs appended, as Codex 0.177.3 does it.
"""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Raw

from switchboard.agents.body import dump, load_exact
from switchboard.agents.codex import prompts
from switchboard.agents.codex.history import ALIAS_ANNOUNCED, Item
from switchboard.agents.codex.native import Differences

NEW_MODEL = "<model_instructions>\nYou are now"
NEW_INSTRUCTIONS = "These instructions take the place of your earlier base instructions:"
MORE_TOOLS = "More tools follow. Those that were declared earlier can still be called."
FEWER_TOOLS = "These tools have been withdrawn, so do not call them:"
SECTIONS = ("collaboration_mode", "multi_agent_role", "multi_agent_mode")  # the newest of each is the one in force

_SECTION = re.compile(f"<({'|'.join(SECTIONS)})>")


class Briefing:
    """Takes a history's developer items in order, and knows what they have told the model so far."""

    def __init__(self, alias: Differences) -> None:
        self._alias = alias
        self._unread: list[tuple[Item, Differences]] = []  # few histories change their model, so these wait
        self._instructions: str | None = None  # those in force, if they stand for the alias's
        self._sections: dict[str, tuple[str, str]] = {}  # each as Codex wrote it, and as it was sent
        self._offered: dict[str, Any] = {}  # the tools that not every model has, each in its namespace
        self._declared: set[str] = set()  # those of them that were sent

    def fitted(self, item: Item, model: str, native: Differences) -> Raw | None:
        """Fit an item that was written for the alias to the model that gets it. None if nothing is left of it."""
        self._unread.append((item, native))
        if item.type != "additional_tools":
            raw = with_model_texts(item.raw, native)
            if item.announces_alias:
                return Raw(ALIAS_ANNOUNCED.sub(lambda found: found[1] + bytes(dump(model))[1:-1], bytes(raw), 1))
            return raw
        if not native.surplus_tools:
            return item.raw
        tools = load_exact(item.raw)
        return None if _is_among(tools, native.surplus_tools) else dump(_without_tools(tools, native.surplus_tools))

    def unchanged(self, item: Item) -> Raw:
        """Note an item that Codex wrote for the model itself, and return it as it is."""
        self._unread.append((item, self._alias))
        return item.raw

    def change(self, model: str, native: Differences, *, own: bool) -> list[Raw]:
        """Make the items that bring another model's instructions and tools up to date.

        If Codex itself has changed to it, it has added only what differs from the alias, and these add the rest.
        """
        is_announced = own or any(item.announces_alias for item, fit in self._unread if fit is native)
        for item, fit in self._unread:
            self._read(item, fit)
        self._unread.clear()
        if own and native.instructions != self._alias.instructions:
            self._instructions = None
        wanted = self._alias if own else native
        return [
            *self._tool_changes(wanted),
            *self._model_change(model, wanted, is_announced),
            *self._section_changes(wanted),
        ]

    def _read(self, item: Item, native: Differences) -> None:
        if item.type == "additional_tools":
            offered = {name: tool for name, tool in _tools(load_exact(item.raw)) if name in self._alias.optional_tools}
            self._offered |= offered
            self._declared |= offered.keys() - native.surplus_tools
            return
        for text in item.texts:
            if section := _SECTION.match(text):
                self._sections[section[1]] = (text, _fitted_text(text, native))
            elif text.startswith(prompts.TOOLS_REMOVED):
                self._offered = {name: tool for name, tool in self._offered.items() if f".{name}" not in text}
                self._declared &= self._offered.keys()
            elif self._alias.instructions and self._alias.instructions.strip() in text:
                self._instructions = native.instructions

    def _tool_changes(self, native: Differences) -> Iterator[Raw]:
        wanted = self._offered.keys() - native.surplus_tools
        if added := [tool for name, tool in self._offered.items() if name in wanted - self._declared]:
            yield _message(MORE_TOOLS)
            yield from (dump({"type": "additional_tools", "role": "developer", "tools": [tool]}) for tool in added)
        if removed := self._declared - wanted:
            yield _message(f"{FEWER_TOOLS} {', '.join(sorted(removed))}")
        self._declared = wanted

    def _model_change(self, model: str, native: Differences, is_announced: bool) -> Iterator[Raw]:
        if self._instructions is not None and native.instructions not in (None, self._instructions):
            self._instructions = native.instructions
            yield _message(f"{NEW_MODEL} {model}.\n{NEW_INSTRUCTIONS}\n\n{native.instructions}\n</model_instructions>")
        elif not is_announced:
            yield _message(f"{NEW_MODEL} {model}.\n</model_instructions>")

    def _section_changes(self, native: Differences) -> Iterator[Raw]:
        role_changed = False
        for name in filter(self._sections.__contains__, SECTIONS):
            written, sent = self._sections[name]
            wanted = _fitted_text(written, native)
            # The mode limits what the role allows, so it has to come after it.
            if wanted != sent or (role_changed and name == "multi_agent_mode"):
                self._sections[name] = (written, wanted)
                role_changed = name == "multi_agent_role"
                yield _message(wanted)


def with_model_texts(raw: Raw, native: Differences) -> Raw:
    data = original = bytes(raw)
    for of_alias, of_model in native.texts:
        data = data.replace(of_alias, of_model)
    return raw if data == original else Raw(data)


def _fitted_text(text: str, native: Differences) -> str:
    return str(load_exact(with_model_texts(dump(text), native)))


def _message(text: str) -> Raw:
    return dump({"type": "message", "role": "developer", "content": [{"type": "input_text", "text": text}]})


def _members(holder: Any) -> list[Any] | None:
    """Give the tools inside a namespace, or None for anything else.

    Tools may be grouped in namespaces. A namespace goes by a plain word, such as `clock`, which is no tool's.
    """
    members = holder.get("tools") if isinstance(holder, dict) else None
    return members if isinstance(members, list) else None


def _tools(holder: Any) -> Iterator[tuple[str, Any]]:
    """Yield each tool's name, with the tool wrapped alone in its namespace."""
    for member in _members(holder) or ():
        if _members(member) is not None:
            yield from ((name, {**member, "tools": [tool]}) for name, tool in _tools(member))
        elif isinstance(member, dict):
            yield str(member.get("name")), member


def _without_tools(holder: Any, names: frozenset[str]) -> Any:
    if not (members := _members(holder)):
        return holder
    return {**holder, "tools": [_without_tools(member, names) for member in members if not _is_among(member, names)]}


def _is_among(tool: Any, names: frozenset[str]) -> bool:
    """Whether a tool has one of these names, or a namespace holds only such tools."""
    if members := _members(tool):
        return all(_is_among(member, names) for member in members)
    return isinstance(tool, dict) and str(tool.get("name")) in names
