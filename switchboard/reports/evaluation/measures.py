"""The measures of routing quality, and the baselines that a classifier has to beat."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from switchboard.core.terms import FOLLOW_UP_KINDS, TIERS, FollowUpKind, Tier

_BINS = 10


@dataclass(frozen=True, slots=True)
class ScoredRow:
    label: Tier | None  # None: labelled too vague
    tier: Tier  # the classifier's own answer
    routed: Tier  # after the policy
    confidence: float | None = None
    vague: bool = False

    @property
    def below_label(self) -> bool:
        return self.label is not None and TIERS.index(self.routed) < TIERS.index(self.label)


def measure(outcomes: Sequence[ScoredRow]) -> dict[str, float | None]:
    """Compute the measures. Each is a fraction, or None when no row bears on it."""
    clear = [outcome for outcome in outcomes if outcome.label]
    recalls = [_mean(o.tier == tier for o in clear if o.label == tier) for tier in TIERS]
    return {
        "accuracy": _mean(o.tier == o.label for o in clear),
        "balancedAccuracy": _mean(recall for recall in recalls if recall is not None),
        "underRouted": _mean(o.below_label for o in clear),
        "overRouted": _mean(o.routed != o.label and not o.below_label for o in clear),
        "routineKeptFast": _mean(o.routed == "routine" for o in clear if o.label == "routine"),
        "hardSentFast": _mean(o.routed == "routine" for o in clear if o.label in ("complex", "demanding")),
        "vagueCaught": _mean(o.vague for o in outcomes if o.label is None),
        "vagueFalseAlarms": _mean(o.vague for o in clear),
        "calibrationError": _calibration_error(clear),
    }


def follow_up_measures(pairs: Sequence[tuple[FollowUpKind, FollowUpKind]]) -> dict[str, Any]:
    """Compute the measures for follow-ups. Each pair is a label and the classifier's answer."""
    kinds = {
        kind: {
            "rows": sum(label == kind for label, _ in pairs),
            "precision": _mean(label == kind for label, answer in pairs if answer == kind),
            "recall": _mean(answer == kind for label, answer in pairs if label == kind),
        }
        for kind in FOLLOW_UP_KINDS
    }
    recalls = (found["recall"] for found in kinds.values())
    return {"rows": len(pairs), "meanRecall": _mean(recall for recall in recalls if recall is not None), "kinds": kinds}


def confusion(outcomes: Sequence[ScoredRow]) -> dict[str, dict[str, int]]:
    """Count the rows by label, then by the classifier's answer."""
    return {
        label: {tier: sum(o.label == label and o.tier == tier for o in outcomes) for tier in TIERS} for label in TIERS
    }


def constant_baseline(labels: Sequence[Tier | None]) -> list[ScoredRow]:
    return [ScoredRow(label, "standard", "standard") for label in labels]


def length_baseline(labels: Sequence[Tier | None], lengths: Sequence[int]) -> list[ScoredRow]:
    """Classify by length alone, as a baseline.

    Longer is harder, with the cuts placed so that each tier gets the share that it has in the labels.
    """
    ordered = sorted(length for label, length in zip(labels, lengths, strict=True) if label)
    tiers = sorted((label for label in labels if label), key=TIERS.index)
    # Tasks of one length all get the lowest tier that the length reaches.
    by_length = dict(zip(reversed(ordered), reversed(tiers), strict=True))
    guesses = [by_length.get(length, "standard") for length in lengths]
    return [ScoredRow(label, guess, guess) for label, guess in zip(labels, guesses, strict=True)]


def _mean(values: Iterable[float]) -> float | None:
    found = list(values)
    return fmean(found) if found else None


def _calibration_error(outcomes: Sequence[ScoredRow]) -> float | None:
    """Compute the expected calibration error: how far confidence is from accuracy, in bins of equal width."""
    gaps: dict[int, float] = defaultdict(float)
    for outcome in outcomes:
        if outcome.confidence is not None:
            gaps[min(int(outcome.confidence * _BINS), _BINS - 1)] += outcome.confidence - (
                outcome.tier == outcome.label
            )
    return sum(map(abs, gaps.values())) / len(outcomes) if gaps else None
