"""The model and effort that each tier gets, by the policy and the user's own limits."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from switchboard.core.catalog import Catalog, Model
from switchboard.core.plain import PlainCli
from switchboard.core.policy.fields import Policy, Rules
from switchboard.core.policy.lineup import HeldProfile
from switchboard.core.records import (
    Pair,
    Selection,
)
from switchboard.core.terms import BASELINE, GROUPS, REASONING, TIERS, Group, Reasoning, Tier
from switchboard.core.tiers import route_tier
from switchboard.errors import SwitchboardError

UNCERTAIN_REASONING: Reasoning = "high"
EVERY_MODEL = "*"
UNKNOWN_PLAIN = PlainCli()
_EFFORT_ORDER = ("none", "minimal", *REASONING)

type Obstacle = Literal["excluded", "forbidden", "refused", "paid", "limited"]


@dataclass(frozen=True, slots=True)
class Selector:
    """The policy as it applies to one tool."""

    policy: Policy
    catalog: Catalog
    tool: str
    refused: frozenset[str] = frozenset()  # models that the provider has said this account cannot use
    plain: PlainCli = UNKNOWN_PLAIN
    launch_tier: Tier | None = None  # from `switchboard --tier`
    project: Rules | None = None
    project_problem: str | None = None  # why the project's file is ignored
    limited: frozenset[str] = frozenset()  # the models and families that are at their usage limit
    conserved: frozenset[str] = frozenset()  # those past `conserveAbove`, or `EVERY_MODEL`

    def check(self) -> None:
        """Raise if this tool cannot be routed."""
        if self.tool not in self.policy.enabled_tools:
            raise SwitchboardError(
                "tool_disabled",
                f"Routing is not enabled for {self.tool}.",
                "Add it to enabledTools with `switchboard config`.",
            )
        for group in GROUPS:
            self.select(group)

    @property
    def baseline(self) -> Pair | None:
        return Pair(model=self.plain.model, effort=self.plain.effort) if self.plain.model else None

    def profile_name(self, group: Group) -> str:
        """For a fallback that is the baseline, the profile that stands in where the baseline cannot be sent."""
        name = self.policy.routing[self.tool]["complex" if self._is_baseline(group) else group]
        if name is None:
            setting = f"routing.{self.tool}.{group}"
            raise SwitchboardError(
                "invalid_policy", f"{setting} names no profile.", f"Run `switchboard config unset {setting}`."
            )
        return name

    def model(self, profile_name: str) -> Model:
        return self.catalog.describe(self.tool, self.policy.profiles[profile_name].model)

    def obstacle(self, model_id: str) -> Obstacle | None:
        """Why nothing automatic may pick this model."""
        model = self.catalog.describe(self.tool, model_id)
        if any(name == model.id or name.lower() == model.family for name in self.policy.excluded_models[self.tool]):
            return "excluded"
        if model.id in self.plain.forbidden:
            return "forbidden"
        if model.id in self.refused:
            return "refused"
        if model.paid_credits and not self.policy.allow_paid_credits:
            return "paid"
        return "limited" if self._is_among(model.id, self.limited) else None

    def allows(self, model_id: str) -> bool:
        return self.obstacle(model_id) is None

    def eligible(self, profile_name: str) -> bool:
        return self.allows(self.model(profile_name).id)

    def capped(self, model: Model, effort: str | None) -> str | None:
        """The effort to send: within the cap in the CLI's own settings, and one that the model takes."""
        cap, effort = self.plain.cap(model.id), effort and (self.plain.locked_effort or effort)
        if effort in _EFFORT_ORDER and cap in _EFFORT_ORDER:
            effort = min(effort, cap, key=_EFFORT_ORDER.index)
        return model.nearest_effort(effort)

    def eligible_models(self) -> list[Model]:
        """Each distinct model that a profile can route to, lowest tier first."""
        return list(dict.fromkeys(self.model(self.profile_name(g)) for g in GROUPS if not self._obstacle_of(g)))

    def serves(self, model: Model, tier: Tier) -> bool:
        """Whether it is that tier's own model, or stands in for one that needs paid credits."""
        own = self.model(self.profile_name(tier))
        return own == model or (self._obstacle_of(tier) == "paid" and self.select(tier).model == model.id)

    def select(self, group: Group, tokens: int = 0) -> Selection:
        """The route for a tier at its default reasoning, or for the uncertain fallback."""
        route = self._with_room(group, tokens)
        waits = group == "demanding" and self.policy.min_tier != group and self._is_among(route.model, self.conserved)
        return self._with_room("complex", tokens).but(conserved="tier") if waits else route

    def _with_room(self, group: Group, tokens: int) -> Selection:
        """Where no tier within the bounds has room, a limit changes nothing, and the provider says what it is."""
        usual = replace(self, limited=frozenset())._select(group, tokens)
        if not self._is_among(usual.model, self.limited):
            return usual
        lowest = max(TIERS.index(rules.min_tier or TIERS[0]) for rules in (self.policy, self.project) if rules)
        highest = TIERS.index((self.project and self.project.max_tier) or TIERS[-1])
        outside = {self.model(name).id for name in self._ladder()}
        outside -= {self.model(name).id for name in self._ladder()[lowest : highest + 1]}
        with suppress(SwitchboardError):
            other = replace(self, limited=self.limited | outside)._select(group, tokens)
            if self.catalog.describe(self.tool, other.model).window >= tokens:
                return other.but(limited_model=usual.model, excluded_model=usual.excluded_model)
        return usual

    def _select(self, group: Group, tokens: int) -> Selection:
        if self._is_baseline(group):
            return self._baseline_route(tokens) or self._select("complex", tokens)
        requested, obstacle = self.profile_name(group), self._obstacle_of(group)
        ceiling = TIERS.index(self.policy.max_tier or TIERS[-1])
        within = self._ladder()[: ceiling + 1]
        substitutes = [name for name in self._substitutes(group) if name in within and self.eligible(name)]
        candidates = substitutes if obstacle else [requested, *substitutes]
        if not candidates:
            raise SwitchboardError(
                "no_eligible_model",
                f"Every routed {self.tool} model is excluded, needs allowPaidCredits, is banned by the CLI's own "
                "settings or was refused by the provider.",
                f"`switchboard models` says which. Change excludedModels.{self.tool} with `switchboard config`.",
            )
        name = next((name for name in candidates if self.model(name).window >= tokens), candidates[0])
        selection = Selection(
            profile=name,
            model=self.model(name).id,
            effort=None,
            excluded_model=self.model(requested).id if obstacle not in (None, "paid") else None,
            paid_model=self.model(requested).id if obstacle == "paid" else None,
            outgrown_model=None if name == candidates[0] else self.model(candidates[0]).id,
        )
        if group != "uncertain" and self._stands_in_above(name, group):
            selection = selection.but(route_tier=group)
        return self.at(selection, UNCERTAIN_REASONING if group == "uncertain" else self.default_reasoning(selection))

    def at(self, selection: Selection, reasoning: Reasoning) -> Selection:
        """The route with a reasoning label put through its profile's mapping."""
        profile = self.policy.profiles.get(self._mapping_of(selection) or "")
        effort = profile.efforts[reasoning] or reasoning if profile else reasoning
        return self._conserving(
            selection.but(effort=self.capped(self.catalog.describe(self.tool, selection.model), effort))
        )

    def default_reasoning(self, selection: Selection) -> Reasoning:
        names = [self._mapping_of(selection), selection.route_tier and self.profile_name(selection.route_tier)]
        defaults = [self._default_reasoning(name) for name in names if name]
        return max(defaults, key=REASONING.index, default=UNCERTAIN_REASONING)

    def tier_of(self, selection: Selection, answer: Tier | None = None) -> str:
        """The tier under which reports count a route."""
        return route_tier(self.policy.routing[self.tool], selection.profile, answer, selection.route_tier)

    def recommend(self, proposed: Selection | None, active: Selection, *, by_tier: bool) -> Selection | None:
        """`proposed`, if it is stronger. Unless `by_tier`, more effort on the same model is not."""
        if proposed is None:
            return None
        current, new = (self.rank(one) if by_tier else self._rank(one.model) for one in (active, proposed))
        return proposed if current is not None and new is not None and new > current else None

    def _is_among(self, model_id: str, scopes: frozenset[str]) -> bool:
        return bool(scopes) and not scopes.isdisjoint(
            (EVERY_MODEL, model_id, self.catalog.describe(self.tool, model_id).family)
        )

    def _conserving(self, selection: Selection) -> Selection:
        """Past `conserveAbove`, the next lower effort that the route's profile maps to."""
        if not self._is_among(selection.model, self.conserved):
            return selection.but(conserved=None) if selection.conserved == "effort" else selection
        plenty = replace(self, conserved=frozenset())
        mapped = {plenty.at(selection, label).effort for label in REASONING}
        below = _EFFORT_ORDER[: _EFFORT_ORDER.index(selection.effort)] if selection.effort in _EFFORT_ORDER else ()
        lower = next((effort for effort in reversed(below) if effort in mapped), None)
        what = "tier" if selection.conserved == "tier" else "effort" if lower else None
        return selection.but(effort=lower or selection.effort, conserved=what)

    def _mapping_of(self, selection: Selection) -> str | None:
        """The route's profile. For one that has none, or has lost it, the lowest of its model's family."""
        if selection.profile in self.policy.profiles:
            return selection.profile
        family = self.catalog.describe(self.tool, selection.model).family
        return next((name for name in self._ladder() if self.model(name).family == family), None)

    def _is_baseline(self, group: Group) -> bool:
        return self.policy.routing[self.tool][group] == BASELINE and BASELINE not in self.policy.profiles

    def _baseline_route(self, tokens: int) -> Selection | None:
        model = self.catalog.find(self.plain.model or "")
        if model is None or not self.allows(model.id) or model.window < tokens:
            return None
        effort = self.capped(model, self.plain.effort)
        return self._conserving(Selection(profile=None, model=model.id, effort=effort, route_tier="uncertain"))

    def _obstacle_of(self, group: Group) -> Obstacle | None:
        """A user who puts a paid model on a tier themselves has agreed to it there."""
        name = self.profile_name(group)
        obstacle = self.obstacle(self.model(name).id)
        shipped = self.catalog.shipped()["routing"].get(self.tool, {}).get(group)
        named = name != shipped or isinstance(self.policy.profiles[name], HeldProfile)
        if obstacle == "paid" and named:
            return "limited" if self._is_among(self.model(name).id, self.limited) else None
        return obstacle

    def _stands_in_above(self, profile_name: str, tier: Tier) -> bool:
        """Under `latest`, a lower tier's model that takes a task over also takes that tier's reasoning."""
        step = self._step(profile_name)
        return self.policy.lineup == "latest" and step is not None and step < TIERS.index(tier)

    def _ladder(self) -> list[str]:
        return [self.profile_name(tier) for tier in TIERS]

    def _step(self, profile_name: str) -> int | None:
        return max((step for step, name in enumerate(self._ladder()) if name == profile_name), default=None)

    def rank(self, selection: Selection) -> int | None:
        """A route's place among `TIERS`. One that no tier gave has that of its model."""
        tier = self.tier_of(selection)
        return TIERS.index(tier) if tier in TIERS else self._rank(selection.model)

    def _rank(self, model_id: str) -> int | None:
        """The highest tier that this model serves. A model from another lineup ranks with its family."""
        models = [self.model(name) for name in self._ladder()]
        family = self.catalog.describe(self.tool, model_id).family
        same = [step for step, model in enumerate(models) if model.id == model_id]
        return max(same or [step for step, model in enumerate(models) if model.family == family], default=None)

    def _substitutes(self, group: Group) -> list[str]:
        """Higher tiers from the nearest up, then lower tiers from the nearest down."""
        ladder = self._ladder()
        step = self._step(self.profile_name(group)) if group == "uncertain" else TIERS.index(group)
        if step is None:
            return ladder[::-1]
        return [*ladder[step + 1 :], *reversed(ladder[:step])]

    def _default_reasoning(self, profile_name: str) -> Reasoning:
        step = self._step(profile_name)
        by_tier = UNCERTAIN_REASONING if step is None else REASONING[step]
        return self.policy.profiles[profile_name].default_reasoning or by_tier
