"""The model and effort that each tier gets, by the policy and the user's own limits."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from switchboard.core.catalog import Catalog, Model
from switchboard.core.order import PairOrder, Rung
from switchboard.core.plain import PlainCli
from switchboard.core.policy.fields import Policy, Rules
from switchboard.core.policy.lineup import HeldProfile
from switchboard.core.records import Pair, Selection
from switchboard.core.terms import (
    BASELINE,
    GROUPS,
    REASONING,
    TIERS,
    Group,
    Reasoning,
    Tier,
    effort_rank,
    higher_tier,
    lower_tier,
)
from switchboard.core.tiers import route_tier
from switchboard.errors import SwitchboardError

UNCERTAIN_REASONING: Reasoning = "high"
EVERY_MODEL = "*"
UNKNOWN_PLAIN = PlainCli()

type Obstacle = Literal["excluded", "forbidden", "refused", "paid", "limited"]


@dataclass(frozen=True)
class Selector:
    """The policy as it applies to one tool."""

    policy: Policy
    catalog: Catalog
    tool: str
    refused: frozenset[str] = frozenset()  # models that the provider has said this account cannot use
    plain: PlainCli = UNKNOWN_PLAIN
    launch_tier: Tier | None = None  # from `switchboard --tier`
    launched_at: str = ""  # when the launch began, in the form of a decision's time
    project: Rules | None = None
    project_problem: str | None = None  # why the project's file is ignored
    limited: frozenset[str] = frozenset()  # the models and families that are at their usage limit
    conserved: frozenset[str] = frozenset()  # those past `conserveAbove`, or `EVERY_MODEL`
    paid: frozenset[str] = frozenset()  # those that are running on paid extra usage, or `EVERY_MODEL`
    unroutable: frozenset[str] = frozenset()  # the listed models that take requests of another shape than the alias's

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

    @property
    def has_a_model(self) -> bool:
        """Whether any tier under the ceiling has a model that can be used, now or once its limit has reset."""
        allowed = TIERS[: TIERS.index(self.ceiling) + 1]
        return any(
            self._obstacle_of(tier) in (None, "limited")
            or (self._obstacle_of(tier) == "refused" and self._predecessor(self.model(self.profile_name(tier)), 0))
            for tier in allowed
        )

    def in_plan_mode(self) -> "Selector":
        """The selector whose baseline is the pair that the plain CLI would send in Plan mode."""
        plain = self.plain
        return replace(
            self, plain=plain._replace(model=plain.plan_model or plain.model, effort=plain.plan_effort or plain.effort)
        )

    @cached_property
    def order(self) -> PairOrder:
        """The order over pairs that the tiers define. Exclusions, limits and caps do not move it."""
        rungs: list[Rung] = []
        for tier in TIERS:
            name, reasoning = self.profile_name(tier), self._default_reasoning(self.profile_name(tier))
            if rungs and self._needs_consent(tier) and self.policy.lineup == "latest":
                name = rungs[-1].profile  # the tier below takes this one's work, with this one's reasoning
            rungs.append(Rung(name, self.model(name), reasoning, self.policy.profiles[name].efforts[reasoning]))
        return PairOrder(tuple(rungs), self.catalog, self.tool)

    @property
    def ceiling(self) -> Tier:
        """The highest tier that both the policy and the project allow. A project cannot pass the user's `minTier`."""
        project = higher_tier((self.project and self.project.max_tier) or TIERS[-1], self.policy.min_tier)
        return lower_tier(project, self.policy.max_tier)

    def profile_name(self, group: Group) -> str:
        """Give the name of a tier's profile.

        For a fallback that is the baseline, the profile that stands in where the baseline cannot be sent.
        """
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
        return "limited" if self.is_limited(model.id) else None

    def is_limited(self, model_id: str) -> bool:
        return self._is_among(model_id, self.limited)

    def allows(self, model_id: str) -> bool:
        return self.obstacle(model_id) is None

    def may_use(self, model_id: str) -> bool:
        """Whether an automatic route may be on this model. A paid one that the user has put on a tier counts."""
        obstacle = self.obstacle(model_id)
        return obstacle is None or (obstacle == "paid" and any(one.id == model_id for one in self.eligible_models()))

    def lacks_consent_to_pay(self, model_id: str) -> bool:
        """Whether the model is on paid extra usage that the user has not allowed us to add to."""
        return not self.policy.allow_paid_credits and self._is_among(model_id, self.paid)

    def eligible(self, profile_name: str) -> bool:
        return self.allows(self.model(profile_name).id)

    def capped(self, model: Model, effort: str | None) -> str | None:
        """The effort to send: within the cap in the CLI's own settings, and one that the model takes."""
        cap, effort = self.plain.cap(model.id), effort and (self.plain.locked_effort or effort)
        if 0 <= effort_rank(cap) < effort_rank(effort):
            effort = cap
        return model.nearest_effort(effort)

    def eligible_models(self) -> list[Model]:
        """Each distinct model that a profile can route to, lowest tier first."""
        return list(dict.fromkeys(self.model(self.profile_name(g)) for g in GROUPS if not self._obstacle_of(g)))

    def serves(self, model: Model, tier: Tier) -> bool:
        """Whether it is that tier's own model, or stands in for one that needs paid credits."""
        own = self.model(self.profile_name(tier))
        return own == model or (self._obstacle_of(tier) == "paid" and self.select(tier).model == model.id)

    def select(self, group: Group, tokens: int = 0, floor: Tier = TIERS[0]) -> Selection:
        """The route for a tier at its default reasoning, or for the uncertain fallback.

        A model that cannot be used gives way to the next one up, then down. A usage limit never leads below `floor`.
        """
        for rules in filter(None, (self.policy, self.project)):
            floor = higher_tier(floor, rules.min_tier)
        route = self._with_room(group, tokens, floor)
        if group == "demanding" and floor != group and self._is_among(route.model, self.conserved):
            return self._with_room("complex", tokens, floor).but(conserved="tier")
        return route

    def _with_room(self, group: Group, tokens: int, floor: Tier) -> Selection:
        """Avoid a model at its usage limit. If no tier within the bounds has room, the provider will say so."""
        if not self.limited:
            return self._select(group, tokens)
        usual = replace(self, limited=frozenset())._select(group, tokens)
        if not self.is_limited(usual.model):
            return usual
        # A limit is no evidence that a task is routine, so it never leads to the routine tier.
        lowest, highest = TIERS.index(higher_tier(floor, "standard")), TIERS.index(self.ceiling)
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
        if obstacle == "refused" and (earlier := self._predecessor(self.model(requested), tokens)):
            route = Selection(profile=requested, model=earlier.id, effort=None, refused_model=self.model(requested).id)
            return self.at(route, UNCERTAIN_REASONING if group == "uncertain" else self.default_reasoning(route))
        within = self._ladder()[: TIERS.index(self.ceiling) + 1]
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
            excluded_model=self.model(requested).id if obstacle not in (None, "paid", "refused") else None,
            refused_model=self.model(requested).id if obstacle == "refused" else None,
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
        return selection.but(effort=self.capped(self.catalog.describe(self.tool, selection.model), effort))

    def efforts_of(self, selection: Selection) -> list[Selection]:
        """The route at each effort that its profile maps to, lowest first."""
        routes = {route.effort: route for route in (self.at(selection, label) for label in REASONING)}
        return sorted(routes.values(), key=lambda route: effort_rank(route.effort))

    def with_more_effort(self, selection: Selection) -> Selection | None:
        """The route one effort higher, if its profile and the CLI's cap leave one."""
        higher = (one for one in self.efforts_of(selection) if effort_rank(one.effort) > effort_rank(selection.effort))
        return next(higher, None)

    def with_fast_mode(self, selection: Selection) -> Selection:
        """The route on the version before its model, if only that one has fast mode. The plain CLI stays on it too."""
        model = self.catalog.describe(self.tool, selection.model)
        earlier = None if model.fast_mode else self._predecessor(model, model.window)
        return selection.but(model=earlier.id) if earlier and earlier.fast_mode else selection

    def conserving(self, selection: Selection) -> Selection:
        """The route one effort lower if its model is past `conserveAbove`, and otherwise as it is."""
        if not self._is_among(selection.model, self.conserved):
            return selection
        lower = [one for one in self.efforts_of(selection) if effort_rank(one.effort) < effort_rank(selection.effort)]
        return lower[-1].but(conserved=selection.conserved or "effort") if lower else selection

    def default_reasoning(self, selection: Selection) -> Reasoning:
        names = [self._mapping_of(selection), selection.route_tier and self.profile_name(selection.route_tier)]
        defaults = [self._default_reasoning(name) for name in names if name]
        return max(defaults, key=REASONING.index, default=UNCERTAIN_REASONING)

    def tier_of(self, selection: Selection, answer: Tier | None = None) -> str:
        """The tier under which reports count a route."""
        return route_tier(self.policy.routing[self.tool], selection.profile, answer, selection.route_tier)

    def _is_among(self, model_id: str, scopes: frozenset[str]) -> bool:
        return bool(scopes) and not scopes.isdisjoint(
            (EVERY_MODEL, model_id, self.catalog.describe(self.tool, model_id).family)
        )

    def _predecessor(self, model: Model, tokens: int) -> Model | None:
        """The version before a model of the latest lineup, if it can stand in. An account often gets new ones late."""
        older = (other for other in self.catalog.relatives(model) if other.version < model.version)
        earlier = max(older, key=lambda other: other.version, default=None)
        if self.policy.lineup != "latest" or earlier is None or earlier.id in self.unroutable:
            return None
        return earlier if earlier.efforts and earlier.window >= tokens and self.allows(earlier.id) else None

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
        return Selection(profile=None, model=model.id, effort=effort, route_tier="uncertain")

    def _obstacle_of(self, group: Group) -> Obstacle | None:
        model = self.model(self.profile_name(group))
        obstacle = self.obstacle(model.id)
        if obstacle == "paid" and not self._needs_consent(group):
            return "limited" if self.is_limited(model.id) else None
        return obstacle

    def _needs_consent(self, group: Group) -> bool:
        """Whether the group's model needs `allowPaidCredits`. A user who put it there themselves has agreed to it."""
        name = self.profile_name(group)
        if self.policy.allow_paid_credits or not self.model(name).paid_credits:
            return False
        shipped = self.catalog.shipped()["routing"].get(self.tool, {}).get(group)
        return name == shipped and not isinstance(self.policy.profiles[name], HeldProfile)

    def _stands_in_above(self, profile_name: str, tier: Tier) -> bool:
        """Whether a lower tier's profile serves this tier with this tier's reasoning.

        Under `latest`, a lower tier's model that takes a task over also takes that tier's reasoning.
        """
        step = self._step(profile_name)
        return self.policy.lineup == "latest" and step is not None and step < TIERS.index(tier)

    def _ladder(self) -> list[str]:
        return [self.profile_name(tier) for tier in TIERS]

    def _step(self, profile_name: str) -> int | None:
        return max((step for step, name in enumerate(self._ladder()) if name == profile_name), default=None)

    def _substitutes(self, group: Group) -> list[str]:
        """List the stand-in profiles: higher tiers from the nearest up, then lower ones from the nearest down."""
        ladder = self._ladder()
        step = self._step(self.profile_name(group)) if group == "uncertain" else TIERS.index(group)
        if step is None:
            return ladder[::-1]
        return [*ladder[step + 1 :], *reversed(ladder[:step])]

    def _default_reasoning(self, profile_name: str) -> Reasoning:
        step = self._step(profile_name)
        by_tier = UNCERTAIN_REASONING if step is None else REASONING[step]
        return self.policy.profiles[profile_name].default_reasoning or by_tier
