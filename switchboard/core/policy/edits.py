"""Changes to a document of overrides, addressed by dotted names."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from switchboard.core.catalog import Catalog
from switchboard.core.policy.fields import Policy
from switchboard.core.policy.overrides import InvalidSetting, build_policy, merge, not_allowed
from switchboard.core.policy.schema import key_names, schema_at

type Path = tuple[str, ...]
type Document = dict[str, Any]

UNSET: Any = object()
_MAX_PARTS = 32
_THRESHOLDS = ("modelMinConfidence", "effortMinConfidence")


def as_document(policy: Policy) -> Document:
    return policy.model_dump(mode="json", by_alias=True)


def value_at(document: Any, path: Sequence[str]) -> Any:
    """Give the value at a path, or `UNSET` if there is none."""
    for key in path:
        document = document.get(key, UNSET) if isinstance(document, dict) else UNSET
    return document


def parse_value(text: str, path: Path) -> Any:
    """Read a typed value as JSON, or else as text. Where only text will do, a number is text too."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return text
    return text if schema_at(path).get("type") == "string" and type(value) in (int, float) else value


def resolve(setting: str, overrides: Document, catalog: Catalog) -> Path:
    """The keys that a dotted name stands for. Raises, with the nearest name, if it is no setting."""
    parts = setting.split(".", _MAX_PARTS)
    path: Path = ()
    document = merge({**catalog.shipped(), "prices": {model.id: {} for model in catalog.models}}, overrides)
    while parts:
        node, present = schema_at(path), value_at(document, path)
        if node.get("type") != "object":
            raise InvalidSetting(setting, f"is not a setting: {'.'.join(path)} has no parts.")
        fields = schema_at([*path, "NAME"]).get("properties")
        if fields and not key_names(node):
            length = _name_length(parts, present if isinstance(present, dict) else (), fields)
        elif len(path) > 1 and not key_names(node):  # a price's rates, which a provider names
            length = len(parts)
        else:
            length, names = 1, key_names(node) or catalog.tools
            if parts[0] not in names:
                raise not_allowed(setting, parts[0], names)
        path, parts = (*path, ".".join(parts[:length])), parts[length:]
    return path


def locate(setting: str, document: Any) -> Path | None:
    """The keys under which a document holds a dotted name, valid or not."""
    if not isinstance(document, dict):
        return None
    if setting in document:
        return (setting,)
    for key, value in document.items():
        if setting.startswith(f"{key}.") and (rest := locate(setting.removeprefix(f"{key}."), value)):
            return (key, *rest)
    return None


def changed(document: Any, path: Sequence[str], value: Any) -> Document:
    """A copy with the value at `path` replaced or, for `UNSET`, removed together with the objects that it empties."""
    copy = dict(document) if isinstance(document, dict) else {}
    key, *rest = path
    copy[key] = changed(copy.get(key), rest, value) if rest else value
    if copy[key] is UNSET or (rest and not copy[key]):
        del copy[key]
    return copy


def minimal(overrides: Document, catalog: Catalog) -> Document:
    """Drop from valid overrides those that would change nothing under either lineup."""
    latest, fixed = (as_document(build_policy({"lineup": name}, catalog)) for name in ("latest", "fixed"))
    defaults: Document = _shared(latest, fixed) | {"lineup": "latest"}
    if (legacy := overrides.get("classifier", {}).get("minConfidence")) is not None:
        defaults["classifier"] |= dict.fromkeys(_THRESHOLDS, legacy)
    for profile in defaults["profiles"].values():
        profile.pop("model", None)  # writing the shipped model down is what holds a profile to it
    return _difference(overrides, defaults)


def flatten(document: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Each value under its dotted name."""
    flat: dict[str, Any] = {}
    for key, value in document.items():
        flat |= flatten(value, f"{prefix}{key}.") if isinstance(value, dict) and value else {prefix + key: value}
    return flat


def _name_length(parts: list[str], known: Collection[str], fields: Collection[str]) -> int:
    """How many parts make up a profile name or model id, which may hold dots."""
    lengths = range(len(parts), 0, -1)
    existing = [length for length in lengths if ".".join(parts[:length]) in known]
    before_field = [length for length in range(1, len(parts)) if parts[length] in fields]
    both = [length for length in existing if length == len(parts) or length in before_field]
    return (both or before_field or existing or lengths)[0]


def _difference(overrides: Document, defaults: Document) -> Document:
    kept = {}
    for key, value in overrides.items():
        default = defaults.get(key, UNSET)
        if isinstance(value, dict) and isinstance(default, dict):
            value, default = _difference(value, default), {}
        if value != default:
            kept[key] = value
    return kept


def _shared(one: Document, other: Document) -> Document:
    nested = {key: _shared(value, other[key]) for key, value in one.items() if isinstance(value, dict)}
    return {key: value for key, value in one.items() if value == other[key]} | nested
