"""Turns a classifier's answers into a model and an effort, by the policy."""

from dataclasses import dataclass

from switchboard.core.answers import Answer, Answers, Failure, Judgement
from switchboard.core.catalog import Catalog, Model
from switchboard.core.plain import PlainCli
from switchboard.core.policy.fields import Policy
from switchboard.core.records import Adjustment, Classification, Confidences, Diagnostics, Probabilities, Selection
from switchboard.core.terms import GROUPS, REASONING, TIERS, Group, Reasoning
from switchboard.errors import SwitchboardError

UNCERTAIN_REASONING: Reasoning = "high"
UNKNOWN_PLAIN = PlainCli()


@dataclass(frozen=True, slots=True)
class Assessment:
    selection: Selection
    classification: Classification | None
    adjustments: tuple[Adjustment, ...] = ()


@dataclass(frozen=True, slots=True)
class Selector:
    """The policy as it applies to one tool."""

    policy: Policy
    catalog: Catalog
    tool: str
    refused: frozenset[str] = frozenset()  # models that the provider has said this account cannot use
    plain: PlainCli = UNKNOWN_PLAIN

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

    def profile_name(self, group: Group) -> str:
        name = self.policy.routing[self.tool][group]
        if name is None:
            setting = f"routing.{self.tool}.{group}"
            raise SwitchboardError(
                "invalid_policy", f"{setting} names no profile.", f"Run `switchboard config unset {setting}`."
            )
        return name

    def model(self, profile_name: str) -> Model:
        return self.catalog.describe(self.tool, self.policy.profiles[profile_name].model)

    def eligible(self, profile_name: str) -> bool:
        model = self.policy.profiles[profile_name].model
        return model not in self.policy.excluded_models[self.tool] and model not in self.refused

    def eligible_models(self) -> list[Model]:
        """Each distinct model that routing can pick, lowest tier first."""
        names = [self.profile_name(group) for group in GROUPS]
        return list(dict.fromkeys(self.model(name) for name in names if self.eligible(name)))

    def select(self, group: Group, tokens: int = 0) -> Selection:
        """The route for a tier at its default reasoning, or for the uncertain fallback at high."""
        requested = self.profile_name(group)
        candidates = [name for name in (requested, *self._substitutes(group)) if self.eligible(name)]
        if not candidates:
            raise SwitchboardError(
                "no_eligible_model",
                f"Every routed {self.tool} model is excluded or refused by the provider.",
                f"Remove one from excludedModels.{self.tool} with `switchboard config`.",
            )
        name = next((name for name in candidates if self.model(name).window >= tokens), candidates[0])
        reasoning = UNCERTAIN_REASONING if group == "uncertain" else self._default_reasoning(name)
        return Selection(
            profile=name,
            model=self.model(name).id,
            effort=self.policy.profiles[name].efforts[reasoning],
            excluded_model=None if self.eligible(requested) else self.model(requested).id,
            outgrown_model=None if name == candidates[0] else self.model(candidates[0]).id,
        )

    def assess(self, judgement: Judgement, tokens: int = 0) -> Assessment:
        """The route for a new conversation. The model is settled first; only its effort answer is read."""
        answers = judgement.result
        if isinstance(answers, Failure):
            return Assessment(self.select("uncertain", tokens), None)
        if judgement.truncated or answers.context.choice == "false":
            selection = self.select("uncertain", tokens)
            return Assessment(selection, _classification(answers, selection.model, False), ("insufficient-context",))
        unsure = answers.tier.confidence < self.policy.classifier.model_min_confidence
        tier = "standard" if unsure and answers.tier.choice == "routine" else answers.tier.choice
        selection, adjustments = self._set_effort(self.select(tier, tokens), answers)
        if unsure:
            adjustments = ("model-confidence-floor", *adjustments)
        return Assessment(selection, _classification(answers, selection.model, True), adjustments)

    def recommend(self, assessment: Assessment, active: Selection) -> Selection | None:
        """A stronger model for a new conversation, when a confident answer about a follow-up asks for one."""
        doubts = {"model-confidence-floor", "insufficient-context"}.intersection(assessment.adjustments)
        if assessment.classification is None or doubts:
            return None
        current, proposed = self._rank(active.model), self._rank(assessment.selection.model)
        stronger = current is not None and proposed is not None and proposed > current
        return assessment.selection if stronger else None

    def _ladder(self) -> list[str]:
        return [self.profile_name(tier) for tier in TIERS]

    def _step(self, profile_name: str) -> int | None:
        return max((step for step, name in enumerate(self._ladder()) if name == profile_name), default=None)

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

    def _set_effort(self, selection: Selection, answers: Answers) -> tuple[Selection, tuple[Adjustment, ...]]:
        if selection.effort is None or selection.profile is None:
            return selection, ()
        answer = answers.efforts.get(selection.model)
        if answer is None:
            return selection, ("effort-unavailable",)
        efforts = self.policy.profiles[selection.profile].efforts
        if answer.confidence < self.policy.classifier.effort_min_confidence:
            reasoning = max(answer.choice, self._default_reasoning(selection.profile), key=REASONING.index)
            return selection.but(effort=efforts[reasoning]), ("effort-default",)
        return selection.but(effort=efforts[answer.choice]), ()


def _classification(answers: Answers, model: str, sufficient_context: bool) -> Classification:
    effort: Answer[Reasoning] | None = answers.efforts.get(model)
    kind = answers.task_type
    return Classification(
        task_type=kind.choice if kind else None,
        complexity=answers.tier.choice,
        reasoning=effort.choice if effort else None,
        sufficient_context=sufficient_context,
        confidences=Confidences(
            model=answers.tier.confidence,
            effort=effort.confidence if effort else None,
            context=answers.context.confidence,
            task_type=kind.confidence if kind else None,
        ),
        effort_model=model,
        diagnostics=Diagnostics(
            provider=answers.provider,
            requested_model=answers.requested_model,
            resolved_model=answers.resolved_model,
            probabilities=Probabilities(
                model=answers.tier.probabilities,
                context=answers.context.probabilities,
                effort=effort.probabilities if effort else None,
            ),
        ),
    )
