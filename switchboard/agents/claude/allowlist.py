"""`availableModels`. The CLI checks only the alias against it, and never sees the model behind."""

from collections.abc import Sequence
from typing import NamedTuple

from switchboard.agents.claude.settings import Settings


class Allowlist(NamedTuple):
    source: str
    entries: list[str]

    def allows(self, model: str) -> bool:
        """An entry is an id, the start of one, or a family. A family's entry yields to entries for its versions."""
        parts, entries = _parts(model), [_parts(entry) for entry in self.entries]
        related = [entry for entry in entries if entry[0] == parts[0]]
        versions = [entry for entry in related if entry[1:]]
        return any(parts[: len(entry)] == entry for entry in versions or related)


def allowlist(settings: Settings) -> Allowlist | None:
    """The lists of all layers add up, unless a managed one replaces them."""
    for layers in (settings.managed, settings.layers):
        if found := [layer for layer in layers if isinstance(layer.values.get("availableModels"), list)]:
            entries = [entry for layer in found for entry in layer.values["availableModels"]]
            return Allowlist(found[-1].source, [entry for entry in entries if isinstance(entry, str)])
    return None


def omissions(settings: Settings, models: Sequence[str]) -> list[tuple[str, str]]:
    """A message and its remedy, if routing can pick models that the list forbids."""
    listed = allowlist(settings)
    omitted = ", ".join(model for model in models if listed and not listed.allows(model))
    if not (listed and omitted):
        return []
    message = f"availableModels in {listed.source} omits {omitted}, which routing can still pick."
    return [(message, "Add to that list, or to excludedModels.claude with `switchboard config`.")]


def _parts(name: str) -> list[str]:
    return name.strip().lower().removesuffix("[1m]").removeprefix("claude-").split("-")
