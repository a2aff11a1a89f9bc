"""The latest lineup: each tier follows its model's family to the newest member that the installed CLI lists."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from switchboard.core.catalog import Catalog, Model
from switchboard.core.listed import ListedModel
from switchboard.core.policy.fields import Policy, Profile
from switchboard.core.terms import API_EFFORTS, Reasoning


class HeldProfile(Profile):
    """A profile whose model the user wrote down, even if that is the shipped one."""


def with_listed(catalog: Catalog, tool: str, listed: Iterable[ListedModel]) -> Catalog:
    """The catalog, and the listed models that it lacks."""
    added = {
        entry.id: replace(
            catalog.describe(tool, entry.id),
            label=entry.label,
            efforts=tuple(effort for effort in API_EFFORTS if effort in entry.efforts),
        )
        for entry in listed
        if entry.routable and catalog.find(entry.id) is None
    }
    return replace(catalog, models=(*catalog.models, *added.values()))


def follows_lineup(profile: Profile) -> bool:
    """Whether a profile moves with the lineup. Only a shipped one whose model the user left alone does."""
    return not isinstance(profile, HeldProfile)


def successors(model: Model, catalog: Catalog) -> list[Model]:
    return [other for other in catalog.relatives(model) if other.version > model.version]


def newest_listed(model: Model, catalog: Catalog, listed: Iterable[ListedModel]) -> Model:
    """The model itself if the CLI lists none of its family."""
    offered = [catalog.describe(model.tool, entry.id) for entry in listed if entry.routable]
    newest = max((other for other in offered if _line(other) == _line(model)), key=lambda m: m.version, default=model)
    # Another spelling of a model that the catalog knows, such as one without its date, is that model.
    spellings = (other for other in catalog.relatives(model) if _line(other) == _line(newest))
    return next((other for other in spellings if other.version == newest.version), newest)


def carry_efforts(profile: Profile, model: Model) -> dict[Reasoning, str | None]:
    """The profile's mapping on another model. Caps stay; where the old model took no effort, each label is its own."""
    return {label: model.nearest_effort(effort or label) for label, effort in profile.efforts.items()}


def follow_latest(policy: Policy, catalog: Catalog, tool: str, listed: Sequence[ListedModel]) -> Policy:
    """The policy with one tool's profiles and exclusions moved along. `catalog` holds the listed models."""
    written = policy.excluded_models[tool]
    later = [model.id for name in written for model in successors(catalog.describe(tool, name), catalog)]
    excluded = [*written, *later]
    profiles = dict(policy.profiles)
    for name, profile in policy.profiles.items():
        if profile.tool == tool and follows_lineup(profile):
            model = newest_listed(catalog.describe(tool, profile.model), catalog, listed)
            profiles[name] = profile.model_copy(update={"model": model.id, "efforts": carry_efforts(profile, model)})
            if (
                catalog.shipped("fixed")["profiles"][name]["model"] in written
            ):  # an old CLI's predecessor is no more welcome
                excluded.append(model.id)
    exclusions = {**policy.excluded_models, tool: list(dict.fromkeys(excluded))}
    return policy.model_copy(update={"profiles": profiles, "excluded_models": exclusions})


def _line(model: Model) -> list[str]:
    """An id without its numbers. A variant such as `-mini` is a line of its own, and succeeds nothing."""
    return re.findall(r"[a-z]+", model.id)
