"""The usage windows in Anthropic's reply headers."""

from collections.abc import Iterable, Iterator, Mapping

from switchboard.agents.wire import Reply
from switchboard.core.headless.allowance import WEEK, Window

# Each window by Claude Code's name for it, and the family that it limits if it spares the others.
SCOPES = {
    "five_hour": None,
    WEEK: None,
    "seven_day_opus": "opus",
    "seven_day_sonnet": "sonnet",
    "seven_day_overage_included": "fable",
}
_IN_HEADERS = {"5h": "five_hour", "7d": WEEK, "7d_oi": "seven_day_overage_included"}
_PREFIX = "anthropic-ratelimit-unified-"


def by_key(request: Mapping[str, str]) -> bool:
    return "x-api-key" in request


def windows(reply: Reply, model: str, now_ms: int) -> Iterator[Window]:
    def header(name: str) -> str:
        return reply.headers.get(_PREFIX + name, "")

    def window(name: str, share: float, reset: str) -> Window:
        times = {"resets_at_ms": int(float(reset) * 1000), "observed_at_ms": now_ms}
        return Window(name=name, used_percent=round(share * 100, 2), models=SCOPES[name], **times)

    for short, name in _IN_HEADERS.items():
        used, reset, status = (header(f"{short}-{part}") for part in ("utilization", "reset", "status"))
        share = float(used or (1 if status == "rejected" else "nan"))
        if reset and (not status or (share >= 1) == (status == "rejected")):
            yield window(name, share, reset)
    claim = header("representative-claim")
    if reply.status == 429 and header("status") == "rejected" and claim in SCOPES and header("reset"):
        yield window(claim, 1, header("reset"))


def streamed(reader: object, now_ms: int) -> Iterable[Window]:
    return ()


def with_advice(reply: Reply, advice: str) -> None:
    """It words a limit itself, from the headers alone (2.1.358)."""
