"""Asks the classifier, within the policy's deadline."""

import asyncio
import time
from collections.abc import Callable

from switchboard.classifiers import Classifier
from switchboard.core.answers import NO_TASK, Failure, Judgement
from switchboard.core.naming import to_be_judged
from switchboard.core.policy.fields import ClassifierSettings
from switchboard.core.questions import Questions

MASKING_MARGIN = 64_000  # a classifier cuts a task itself, after it has masked any secret that the cut would split
FOLLOW_UP_WAIT_MS = 250


async def judge(
    classifier: Classifier,
    prompt: str,
    questions: Questions,
    settings: ClassifierSettings,
    report: Callable[[str, Judgement], None] | None = None,
) -> Judgement:
    """Make one attempt to classify a prompt. `report` is given the text that was sent, and the result."""
    task = to_be_judged(prompt)
    if not task.strip():
        return NO_TASK
    started = time.perf_counter()
    try:
        async with asyncio.timeout(settings.timeout_ms / 1000):
            result = await classifier.classify(task[: settings.max_context_chars + MASKING_MARGIN], questions)
    except TimeoutError:
        result = Failure("timeout", f"the classifier timed out after {settings.timeout_ms} ms")
    except Exception as error:  # a faulty classifier must not cost the user a turn
        result = Failure("error", f"the classifier failed ({type(error).__name__})")
    latency_ms = round((time.perf_counter() - started) * 1000, 1)
    judgement = Judgement(result, len(task) > settings.max_context_chars, latency_ms)
    if report:
        report(task, judgement)
    return judgement
