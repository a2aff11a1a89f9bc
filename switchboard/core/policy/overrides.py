"""Merges personal overrides into the shipped policy, and says exactly what is wrong with bad ones."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from difflib import get_close_matches
from typing import Any

from pydantic import ValidationError

from switchboard.core.catalog import Catalog, Model
from switchboard.core.listed import ListedModel
from switchboard.core.policy.fields import Policy, Profile, Rules
from switchboard.core.policy.lineup import HeldProfile, carry_efforts, follows_lineup, with_listed
from switchboard.core.policy.schema import expected, key_names, schema_at
from switchboard.core.terms import BASELINE, REASONING
from switchboard.core.text import one_line
from switchboard.core.tiers import TIER_WORDS
from switchboard.errors import SwitchboardError

type Listing = Callable[[str], Sequence[ListedModel]]
"""The models that a tool's CLI lists. It may start that CLI, so it is called only for an id outside the catalog."""


class InvalidSetting(SwitchboardError):
    def __init__(self, setting: str, problem: str) -> None:
        super().__init__("invalid_policy", f"{one_line(setting)}: {problem}")
        self.setting = setting


def merge(base: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    """Merge overrides into a document. Objects merge key by key; anything else, arrays included, replaces."""
    merged = dict(base)
    for key, value in overrides.items():
        both_objects = isinstance(value, dict) and isinstance(base.get(key), dict)
        merged[key] = merge(base[key], value) if both_objects else value
    return merged


def build_policy(overrides: object, catalog: Catalog, listing: Listing = lambda _: ()) -> Policy:
    if not isinstance(overrides, dict):
        raise SwitchboardError("invalid_policy", "The policy must be a JSON object.")
    own = {key: value for key, value in overrides.items() if key != "$schema"}
    if own.get("lineup") == "default":  # as stored policies call it
        own["lineup"] = "fixed"
    document = merge(catalog.shipped(own.get("lineup")), own)
    try:
        policy = Policy.model_validate(document)
    except ValidationError as error:
        raise _explain(error) from None
    if document.get("version") is True:  # which Python takes for 1
        raise InvalidSetting("version", "must be 1.")
    written = {name: values for name, values in overrides.get("profiles", {}).items() if "model" in values}
    held = {name: _hold(policy, name, values, catalog) for name, values in written.items()}
    policy = policy.model_copy(update={"profiles": policy.profiles | held})
    _check_names(policy, catalog, listing)
    _check_patterns(policy, catalog)
    if problem := policy.contradiction():
        raise InvalidSetting("minTier", problem)
    return _apply_legacy_threshold(policy)


def build_rules(document: object) -> Rules:
    """A project's file."""
    if not isinstance(document, dict):
        raise SwitchboardError("invalid_policy", "It must hold a JSON object.")
    allowed = [field.alias or name for name, field in Rules.model_fields.items()]
    for key in document.keys() - {*allowed, "$schema"}:
        raise not_allowed(key, key, allowed)
    try:
        rules = Rules.model_validate({key: value for key, value in document.items() if key != "$schema"})
    except ValidationError as error:
        raise _explain(error) from None
    if problem := rules.contradiction():
        raise InvalidSetting("minTier", problem)
    return rules


def not_allowed(setting: str, value: object, allowed: Collection[str], where: str = "") -> InvalidSetting:
    """The error for a name outside `allowed`, with the nearest one that is inside."""
    text = str(value) if len(str(value)) <= 80 else f"{str(value)[:79]}…"  # as typed: a stray space may be the slip
    word = TIER_WORDS.get(text.lower(), text.lower())
    by_lower_case = {name.lower(): name for name in allowed}
    containing = [name for name in by_lower_case if word in name.split("-")]
    nearest = [] if value is None else get_close_matches(word, by_lower_case, n=1) or containing
    hint = f" Did you mean {by_lower_case[nearest[0]]}?" if nearest else ""
    shown = "null" if value is None else repr(text)
    return InvalidSetting(setting, f"{shown} is not allowed{where}.{hint} Allowed: {', '.join(allowed)}.")


def _hold(policy: Policy, name: str, written: Mapping[str, Any], catalog: Catalog) -> Profile:
    """The profile, marked as the user's own choice of model."""
    profile = policy.profiles[name]
    model = catalog.describe(profile.tool, profile.model) if profile.tool in catalog.tools else None
    efforts = {label: profile.efforts[label] for label in REASONING if label in profile.efforts}  # in order
    original = catalog.find(catalog.shipped(policy.lineup)["profiles"].get(name, {}).get("model", ""))
    if model and original and model.family == original.family:
        # The shipped efforts are for the shipped model, so they are fitted to its relative.
        efforts = carry_efforts(profile, model) | written.get("efforts", {})
    if model and model.efforts and any(relative.takes("none") for relative in catalog.relatives(model)):
        # Stored policies name `none` for models that turn out not to take it.
        efforts |= {label: model.nearest_effort("none") for label, effort in efforts.items() if effort == "none"}
    return HeldProfile.model_construct(**{**dict(profile), "efforts": efforts})


def _apply_legacy_threshold(policy: Policy) -> Policy:
    settings = policy.classifier
    if settings.min_confidence is None:
        return policy
    unset = {"model_min_confidence", "effort_min_confidence"} - settings.model_fields_set
    settings = settings.model_copy(update=dict.fromkeys(unset, settings.min_confidence))
    return policy.model_copy(update={"classifier": settings})


def _explain(error: ValidationError) -> InvalidSetting:
    # A misspelt key also makes the right one missing, and the misspelling is the cause.
    first = min(error.errors(), key=lambda problem: problem["type"] == "missing")
    path = [str(part) for part in first["loc"] if part != "[key]"]
    setting = ".".join(path)
    if first["type"] == "extra_forbidden" or first["loc"][-1:] == ("[key]",):
        names = key_names(schema_at(path[:-1]))
        return not_allowed(setting, path[-1], names) if names else InvalidSetting(setting, "is not a usable name.")
    if first["type"] == "missing":
        advice = " A new profile needs tool, model and efforts at once." if path[0] == "profiles" else ""
        return InvalidSetting(setting, f"is required.{advice}")
    schema = schema_at(path)
    if first["type"] == "too_long":
        return InvalidSetting(setting, f"has {len(first['input']):,} entries, and takes at most {schema['maxItems']}.")
    if "enum" in schema:
        return not_allowed(setting, first["input"], schema["enum"])
    quoted = schema.get("type") in ("integer", "number", "boolean") and _is_quoted_literal(first["input"])
    return InvalidSetting(setting, f"must be {expected(schema)}{', without quotes' if quoted else ''}.")


def _is_quoted_literal(value: object) -> bool:
    return isinstance(value, str) and bool(re.fullmatch(r"true|false|[0-9.]+", value))


def _require(setting: str, value: str, allowed: Collection[str]) -> None:
    if value not in allowed:
        raise not_allowed(setting, value, allowed)


def _check_names(policy: Policy, catalog: Catalog, listing: Listing) -> None:
    def model(setting: str, tool: str, model_id: str) -> Model:
        known = catalog if catalog.find(model_id) else with_listed(catalog, tool, listing(tool))
        _require(setting, model_id, [entry.id for entry in known.of(tool)])
        return known.describe(tool, model_id)

    for tool in policy.enabled_tools:
        _require("enabledTools", tool, catalog.tools)
    for tool, excluded in policy.excluded_models.items():
        _require(f"excludedModels.{tool}", tool, catalog.tools)
        for model_id in excluded:
            if model_id.lower() not in {entry.family for entry in catalog.of(tool)}:
                model(f"excludedModels.{tool}", tool, model_id)
    for name, profile in policy.profiles.items():
        _require(f"profiles.{name}.tool", profile.tool, catalog.tools)
        own = model(f"profiles.{name}.model", profile.tool, profile.model)
        moves = policy.lineup == "latest" and follows_lineup(profile)
        _check_efforts(f"profiles.{name}.efforts", profile, [own, *catalog.relatives(own)] if moves else [own])
    for tool, bindings in policy.routing.items():
        _require(f"routing.{tool}", tool, catalog.tools)
        names = [name for name, profile in policy.profiles.items() if profile.tool == tool]
        for group, bound in bindings.items():
            if bound is not None:
                _require(f"routing.{tool}.{group}", bound, [*names, BASELINE] if group == "uncertain" else names)


def _check_efforts(setting: str, profile: Profile, models: Sequence[Model]) -> None:
    """Raise if a profile's efforts fit none of `models`, which are those that it may land on, its own first."""
    if missing := [label for label in REASONING if label not in profile.efforts]:
        raise InvalidSetting(setting, f"needs all five labels. Missing: {', '.join(missing)}.")
    for label, effort in profile.efforts.items():
        if not any(model.takes(effort) for model in models):
            allowed = dict.fromkeys(step for model in models for step in model.efforts or ["null"])
            raise not_allowed(f"{setting}.{label}", effort, allowed, f" on {profile.model}")


def _check_patterns(policy: Policy, catalog: Catalog) -> None:
    """A pattern that lacks its provider would match nothing, and so silently forbid nothing."""
    lists = {"never": policy.headless.never, **{f"stack.{tier}": own for tier, own in policy.headless.stack.items()}}
    for name, patterns in lists.items():
        for pattern in patterns:
            provider = pattern.partition("/")[0]
            if provider not in catalog.tools and not {"*", "?"} & set(provider):
                raise not_allowed(
                    f"headless.{name}", provider, catalog.tools, " as the start of provider/glob[/effort]"
                )
