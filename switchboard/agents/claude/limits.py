"""What the user's settings say of each model. The CLI applies it to the alias, and never sees the model behind."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Any

from switchboard.agents.claude.settings import MANAGED, Layers, SettingsLayer, table
from switchboard.core.terms import REASONING


def allowlist(settings: Layers) -> list[str] | None:
    """The lists of all layers add up, unless a managed one replaces them."""
    for layers in ([settings.of(MANAGED)], settings.layers):
        if lists := [found for layer in layers if isinstance(found := layer.values.get("availableModels"), list)]:
            return [entry for entries in lists for entry in texts(entries)]
    return None


def allows(settings: Layers, model: str) -> bool:
    """Whether the settings allow a model.

    An entry is an id, the start of one, or a family. A family's entry yields to entries for its versions.
    """
    managed, name = settings.of(MANAGED).values, _parts(model)
    if any(name[: len(entry)] == entry for entry in map(_parts, texts(managed.get("deniedModels")))):
        return False
    if (listed := allowlist(settings)) is None:
        return True
    related = [entry for entry in map(_parts, listed) if entry[0] == name[0]]
    versions = [entry for entry in related if entry[1:]]
    if versions and managed.get("availableModelsMatch") == "exact":
        return name in versions
    return any(name[: len(entry)] == entry for entry in versions or related)


def effort_cap(settings: Layers, model: str | None = None) -> str | None:
    """Give the highest effort that the settings allow.

    Within one file a model's own cap replaces the general one. Of all files, the lowest counts.
    """
    caps = []
    for layer in settings.layers:
        own = [entry.get("maxEffortLevel") for entry in own_settings(layer, model)] if model else []
        caps.append(_lowest(own) or layer.values.get("maxEffortLevel"))
    return _lowest(caps)


def own_settings(layer: SettingsLayer, model: str) -> list[dict[str, Any]]:
    """The layer's `modelSettings` for this model, under any spelling of its name."""
    entries = table(layer.values.get("modelSettings")).items()
    return [table(entry) for key, entry in entries if _parts(key) == _parts(model)]


def renames(settings: Layers, models: Sequence[str]) -> dict[str, str]:
    overrides, names = settings.merged("modelOverrides"), {}
    for model in models:
        name = bare(settings.env.get(f"ANTHROPIC_DEFAULT_{_parts(model)[0].upper()}_MODEL", "")) or model
        spellings = (theirs for key, theirs in overrides.items() if key in (name, _undated(name)))
        names[model] = next(iter(texts(list(spellings))), name)
    return {model: name for model, name in names.items() if name != model}


def known_as(name: str, models: Sequence[str], renamed: dict[str, str]) -> str:
    """The routable id of a model that the CLI names. Where a family shares one name, that is its newest."""
    same = [model for model in models if _undated(model) == _undated(name)]
    family = [model for model in models if renamed.get(model) == name]
    return max(same or family, key=lambda model: [part.zfill(4) for part in _parts(model)], default=name)


def same_model(first: str, second: str) -> bool:
    """Whether two names are one model's, whichever cloud's spelling each has."""
    return "claude-" in first and "claude-" in second and _parts(first) == _parts(second)


def bare(name: str) -> str:
    return name.strip().removesuffix("[1m]").removesuffix("[1M]")


def texts(value: object) -> list[str]:
    return [entry for entry in value if isinstance(entry, str) and entry] if isinstance(value, list) else []


def _lowest(efforts: Iterable[object]) -> str | None:
    found = list(efforts)
    return next((effort for effort in REASONING if effort in found), None)


def _undated(name: str) -> str:
    stem, _, last = name.rpartition("-")
    return stem if last.isdecimal() and len(last) == 8 else name


def _parts(name: str) -> list[str]:
    """The family and version, without a provider's prefix, a date or any other ending."""
    family, *rest = bare(name).lower().rpartition("claude-")[2].partition("@")[0].split("-")
    return [family, *takewhile(lambda part: part.isdecimal() and len(part) < 8, rest)]
