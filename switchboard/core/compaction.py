"""When `compactAt` has the CLI compact a conversation. A launch and `backtest` follow the same rule."""

from switchboard.core.answers import Answers

NOTICE_OPENING = "Switchboard had this conversation compacted"


def is_new_task(answers: Answers | None, min_confidence: float) -> bool:
    """Whether a prompt surely stands by itself. A "go on", a correction or a vague one needs what came just before."""
    if answers is None or answers.kind != "task" or answers.context.choice == "false":
        return False
    return answers.follow_up is None or answers.follow_up.confidence >= min_confidence


def mid_task_limit(compact_at: int) -> int:
    """Give the size past which a conversation is compacted even in the middle of a task."""
    return 2 * compact_at


def is_due(compact_at: int, context_tokens: int, *, before_new_task: bool) -> bool:
    """Whether to compact now: past the limit before a new task, and past twice the limit anywhere."""
    return context_tokens > (compact_at if before_new_task else mid_task_limit(compact_at))


def notice_if_due(compact_at: int, context_tokens: int, *, before_new_task: bool) -> str | None:
    """Give the line that says why to compact now, or None if it is not due."""
    if not is_due(compact_at, context_tokens, before_new_task=before_new_task):
        return None
    limit = compact_at if before_new_task else mid_task_limit(compact_at)
    why = f"a new task began past {limit:,} tokens" if before_new_task else f"it passed {limit:,} tokens"
    return f"{NOTICE_OPENING}, since {why}. To change that: switchboard config set compactAt TOKENS (or null)"
