"""Merges personal overrides into the shipped policy, and says exactly what is wrong with bad ones."""

from collections.abc import Collection, Mapping
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

from switchboard.core.catalog import Catalog
from switchboard.core.defaults import DEFAULTS
from switchboard.core.policy import Policy, Profile
from switchboard.core.terms import REASONING
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError


def merge(base: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Objects merge key by key; anything else, arrays included, replaces."""
    merged = dict(base)
    for key, value in overrides.items():
        both_objects = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = merge(base[key], value) if both_objects else value
    return merged


def build_policy(overrides: object, catalog: Catalog) -> Policy:
    if not isinstance(overrides, dict):
        raise SwitchboardError("invalid_policy", "The policy must be a JSON object.")
    document = merge(DEFAULTS, {key: value for key, value in overrides.items() if key != "$schema"})
    try:
        policy = Policy.model_validate(document)
    except ValidationError as error:
        raise _explain(error) from None
    _check_names(policy, catalog)
    return _apply_legacy_threshold(policy)


def not_allowed(setting: str, value: object, allowed: Collection[str]) -> SwitchboardError:
    """The error for a name outside `allowed`, with the nearest one that is inside."""
    nearest = get_close_matches(str(value), allowed, n=1)
    hint = f" Did you mean {nearest[0]}?" if nearest else ""
    shown = "null" if value is None else repr(one_line(str(value), 80))
    return _invalid(setting, f"{shown} is not allowed.{hint} Allowed: {', '.join(allowed)}.")


def _invalid(setting: str, problem: str) -> SwitchboardError:
    return SwitchboardError("invalid_policy", f"{one_line(setting)}: {problem}")


def _apply_legacy_threshold(policy: Policy) -> Policy:
    settings = policy.classifier
    if settings.min_confidence is None:
        return policy
    unset = {"model_min_confidence", "effort_min_confidence"} - settings.model_fields_set
    settings = settings.model_copy(update=dict.fromkeys(unset, settings.min_confidence))
    return policy.model_copy(update={"classifier": settings})


def _schema_at(path: list[str]) -> dict[str, Any]:
    """The part of the policy's JSON Schema that describes one setting."""
    root = Policy.model_json_schema()

    def resolve(node: dict[str, Any]) -> dict[str, Any]:
        node = node.get("anyOf", [node])[0]
        return dict(root["$defs"][node["$ref"].rpartition("/")[2]]) if "$ref" in node else node

    node = root
    for part in path:
        node = resolve(
            node.get("properties", {}).get(part) or node.get("additionalProperties") or node.get("items", {})
        )
    return node


def _explain(error: ValidationError) -> SwitchboardError:
    # A misspelt key also makes the right one missing, and the misspelling is the cause.
    first = min(error.errors(), key=lambda problem: problem["type"] == "missing")
    path = [str(part) for part in first["loc"] if part != "[key]"]
    setting = ".".join(path)
    if first["type"] == "extra_forbidden" or first["loc"][-1:] == ("[key]",):
        parent = _schema_at(path[:-1])
        if names := parent.get("properties") or parent.get("propertyNames", {}).get("enum"):
            return not_allowed(setting, path[-1], names)
    if first["type"] == "missing":
        return _invalid(setting, "is required.")
    schema = _schema_at(path)
    if "enum" in schema:
        return not_allowed(setting, first["input"], schema["enum"])
    if "maximum" in schema:
        kind = "a whole number" if schema["type"] == "integer" else "a number"
        return _invalid(setting, f"must be {kind} from {schema['minimum']} to {schema['maximum']}.")
    kinds = {"boolean": "true or false", "object": "a JSON object", "array": 'a list, such as ["a", "b"]'}
    kind = kinds.get(schema.get("type", ""))
    return _invalid(setting, f"must be {kind}." if kind else f"{first['msg']}.")


def _require(setting: str, value: str, allowed: Collection[str]) -> None:
    if value not in allowed:
        raise not_allowed(setting, value, allowed)


def _check_names(policy: Policy, catalog: Catalog) -> None:
    for tool in policy.enabled_tools:
        _require("enabledTools", tool, catalog.tools)
    for tool, excluded in policy.excluded_models.items():
        _require("excludedModels", tool, catalog.tools)
        for model_id in excluded:
            _require(f"excludedModels.{tool}", model_id, [known.id for known in catalog.of(tool)])
    for name, profile in policy.profiles.items():
        _check_profile(f"profiles.{name}", profile, catalog)
    for tool, bindings in policy.routing.items():
        _require("routing", tool, catalog.tools)
        own = [name for name, profile in policy.profiles.items() if profile.tool == tool]
        for group, bound in bindings.items():
            if bound is not None:
                _require(f"routing.{tool}.{group}", bound, own)


def _check_profile(setting: str, profile: Profile, catalog: Catalog) -> None:
    _require(f"{setting}.tool", profile.tool, catalog.tools)
    _require(f"{setting}.model", profile.model, [known.id for known in catalog.of(profile.tool)])
    model = catalog.describe(profile.tool, profile.model)
    if missing := [label for label in REASONING if label not in profile.efforts]:
        raise _invalid(f"{setting}.efforts", f"needs all five labels. Missing: {', '.join(missing)}.")
    for label, effort in profile.efforts.items():
        if not model.takes(effort):
            raise not_allowed(f"{setting}.efforts.{label} (on {model.id})", effort, model.efforts or ["null"])
