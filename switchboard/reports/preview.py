"""The decisions for tasks that start no conversation."""

import asyncio
import io
import json
from collections import deque
from collections.abc import Callable, Sequence
from typing import Any

from switchboard.core.questions import questions_for
from switchboard.core.records import Decision
from switchboard.errors import SwitchboardError
from switchboard.routing.judging import MASKING_MARGIN
from switchboard.routing.router import Router
from switchboard.store.files import json_mistake, refuse_array

CONCURRENCY = 4


def batch_tasks(text: str, name: str) -> list[str]:
    """The tasks in JSON Lines. All are checked before any is classified."""
    refuse_array(text, name)
    tasks = []
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
        except (ValueError, RecursionError):
            row = None
        if not (isinstance(row, dict) and isinstance(row.get("task"), str)):
            raise SwitchboardError(
                "invalid_batch",
                f"{name}, line {number}: not a JSON object with a task{json_mistake(line)}.",
                'Write {"task": "..."} a line.',
            )
        tasks.append(row["task"])
    return tasks


async def preview_tasks(
    router: Router, tasks: Sequence[str], show: Callable[[str, Decision], None], *, follow_up: bool = False
) -> None:
    """Calls `show` for each task, in order."""
    router.classifier.warm()
    running: deque[tuple[str, asyncio.Task[Decision]]] = deque()
    try:
        for position, task in enumerate(tasks, 1):
            running.append((task, asyncio.create_task(router.preview(task, follow_up=follow_up))))
            while running and (len(running) == CONCURRENCY or position == len(tasks)):
                oldest, decision = running.popleft()
                show(oldest, await decision)
    finally:
        await router.close()


def classifier_request(router: Router, task: str, *, follow_up: bool = False) -> dict[str, Any] | None:
    """Give exactly what a hosted classifier would be sent. None if the classifier is on this machine."""
    hosted: Any = router.classifier
    if not hasattr(hosted, "request_body"):
        return None
    text = task[: router.selector.policy.classifier.max_context_chars + MASKING_MARGIN]
    return {"url": hosted.url, "body": hosted.request_body(text, questions_for(router.selector, follow_up=follow_up))}
