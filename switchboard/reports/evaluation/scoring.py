"""Runs labelled tasks through the router, and gathers the report."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from switchboard.core.answers import Answers, Failure
from switchboard.core.questions import questions_for
from switchboard.core.terms import FollowUpKind
from switchboard.errors import SwitchboardError
from switchboard.reports.evaluation import measures
from switchboard.reports.evaluation.labels import FORMAT, BadRow, Example
from switchboard.reports.evaluation.measures import ScoredRow
from switchboard.routing.router import Router

_SHOWN_BAD_ROWS = 20


def refuse_bad_rows(name: str, examples: Sequence[Example], bad: Sequence[BadRow], *, skip: bool) -> None:
    """Raise for bad rows before anything is sent, unless the user has chosen to go without them."""
    if bad and not (skip and examples):
        lines = [f"{name}, line {row.line}: {row.problem}." for row in bad[:_SHOWN_BAD_ROWS]]
        more = [f"And {len(bad) - len(lines)} more."] if len(bad) > len(lines) else []
        advice = " Add --skip-invalid to score the other rows." if examples else ""
        raise SwitchboardError("invalid_input", "\n".join(lines + more), FORMAT + advice)


async def evaluate(
    router: Router, examples: Sequence[Example], concurrency: int, advance: Callable[[], None]
) -> dict[str, Any]:
    """A task that the classifier fails on is counted apart, and left out of the baselines too."""
    results: dict[Example, ScoredRow | Failure] = {}
    answered: list[Answers] = []
    kinds: list[tuple[FollowUpKind, FollowUpKind]] = []
    waiting = iter(examples)

    async def work() -> None:
        for example in waiting:
            questions = questions_for(router.selector, follow_up=bool(example.kind), after=example.after)
            judgement = await router.judge(example.task, questions)
            if isinstance(answers := judgement.result, Failure):
                results[example] = answers
            elif example.kind:  # with no valid answer, the router takes a follow-up for a task
                kinds.append((example.kind, answers.follow_up.choice if answers.follow_up else "task"))
                answered.append(answers)
            else:
                routed = router.selector.order.tier((await router.preview(example.task, judgement)).selection)
                vague = answers.context.choice == "false"
                results[example] = ScoredRow(example.tier, answers.tier.choice, routed, answers.tier.confidence, vague)
                answered.append(answers)
            advance()

    try:
        await asyncio.to_thread(router.classifier.warm)  # loading must not count against the first deadline
        await asyncio.gather(*(work() for _ in range(concurrency)))
    finally:
        await router.close()
    scored = {example: result for example in examples if isinstance(result := results.get(example), ScoredRow)}
    failed = {example: result for example in examples if isinstance(result := results.get(example), Failure)}
    if not answered:
        detail = Counter(failure.detail for failure in failed.values()).most_common(1)[0][0]
        raise SwitchboardError(
            "classifier_unavailable", f"No task was classified: {detail}.", "Run `switchboard doctor`."
        )
    classifier = {"provider": answered[0].provider, "model": answered[0].resolved_model or answered[0].requested_model}
    return {"tool": router.selector.tool, "classifier": classifier, **_report(scored, failed, kinds)}


def _report(
    scored: dict[Example, ScoredRow], failed: dict[Example, Failure], kinds: list[tuple[FollowUpKind, FollowUpKind]]
) -> dict[str, Any]:
    def rounded(outcomes: Sequence[ScoredRow]) -> dict[str, float | None]:
        return {name: value and round(value, 4) for name, value in measures.measure(outcomes).items()}

    outcomes = list(scored.values())
    labels = [example.tier for example in scored]
    return {
        "rows": len(scored) + len(kinds) + len(failed),
        "scored": len(scored) + len(kinds),
        "vague": labels.count(None),
        "failed": len(failed),
        "measures": rounded(outcomes),
        "baselines": {
            "constant": rounded(measures.constant_baseline(labels)),
            "length": rounded(measures.length_baseline(labels, [len(example.task) for example in scored])),
        },
        "confusion": measures.confusion(outcomes),
        "followUps": measures.follow_up_measures(kinds) if kinds else None,
        "underRoutedLines": [example.line for example, outcome in scored.items() if outcome.below_label],
        "failures": [{"line": e.line, "cause": f.cause, "detail": f.detail} for e, f in failed.items()],
    }
