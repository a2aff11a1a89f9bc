"""Changes that are checked one by one and saved together."""

from typing import Any

from switchboard.agents.catalog import CATALOG
from switchboard.core.catalog import Model
from switchboard.core.policy import edits
from switchboard.core.policy.lineup import carry_efforts, with_listed
from switchboard.core.selection import Selector
from switchboard.core.terms import REASONING
from switchboard.settings.editing import (
    Env,
    Saved,
    SettingChange,
    applied,
    checked_policy,
    read_overrides,
    save,
    validate,
)
from switchboard.settings.selectors import lineup_selector, nameable_models


class Draft:
    def __init__(self, env: Env) -> None:
        self.env = env
        self.policy = checked_policy(env)
        self.overrides = self._original = read_overrides(env)
        self._changes: list[SettingChange] = []

    @property
    def unsaved(self) -> bool:
        return edits.minimal(self.overrides, CATALOG) != edits.minimal(self._original, CATALOG)

    def value(self, path: edits.Path) -> Any:
        value = edits.value_at(edits.as_document(self.policy), path)
        return None if value is edits.UNSET else value

    def check(self, *changes: SettingChange) -> None:
        validate(applied(self.overrides, changes), self.env)

    def change(self, *changes: SettingChange) -> None:
        """Apply changes. It raises, and stays as it was, if the result is invalid."""
        overrides = applied(self.overrides, changes)
        self.policy = validate(overrides, self.env)
        self.overrides = overrides
        self._changes += changes

    def save(self) -> Saved:
        return save(self._changes, self.env) if self.unsaved else Saved(changed=False)

    def selector(self, tool: str) -> Selector:
        return lineup_selector(tool, self.env, self.policy)

    def models(self, tool: str) -> tuple[Model, ...]:
        """All that the policy may name."""
        return with_listed(CATALOG, tool, nameable_models(self.env)(tool)).of(tool)

    def set_model(self, name: str, model: Model) -> None:
        """Put a profile on a model, with its efforts fitted to what that model takes."""
        efforts = carry_efforts(self.policy.profiles[name], model)
        self.change(
            SettingChange(("profiles", name, "model"), model.id), SettingChange(("profiles", name, "efforts"), efforts)
        )

    def cap_effort(self, name: str, cap: str) -> None:
        model = self.selector(self.policy.profiles[name].tool).model(name)
        capped = {label: model.nearest_effort(min(label, cap, key=REASONING.index)) for label in REASONING}
        self.change(SettingChange(("profiles", name, "efforts"), capped))

    def copy_profile(self, name: str, new_name: str) -> None:
        profile = self.selector(self.policy.profiles[name].tool).policy.profiles[name]
        self.change(SettingChange(("profiles", new_name), profile.model_dump(by_alias=True)))

    def set_lineup(self, lineup: str) -> None:
        self.change(SettingChange(("lineup",), lineup))

    def allows(self, model: Model) -> bool:
        """Whether routing may pick a model of this one's family."""
        selector = self.selector(model.tool)
        return any(other.family == model.family for other in selector.eligible_models())

    def allow_paid(self, model: Model, allowed: bool) -> None:
        """A yes also lifts the exclusions of that model's family, which would make it mean nothing."""
        self.change(SettingChange(("allowPaidCredits",), allowed))
        if allowed:
            known, written = self.selector(model.tool).catalog, self.policy.excluded_models[model.tool]
            others = [name for name in written if known.describe(model.tool, name).family != model.family]
            self.change(SettingChange(("excludedModels", model.tool), others))
