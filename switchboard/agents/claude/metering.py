"""Whose usage a request draws on, and the usage windows in Anthropic's reply headers."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from switchboard.agents.claude.settings import config_folder, read_file, state_file, table
from switchboard.agents.wire import Reply
from switchboard.core.allowance import WEEK, Window, login_id, paid_usage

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


def login(env: Mapping[str, str], request: Mapping[str, str] | None = None) -> str:
    """Identify the login without keeping its credential.

    A key or a fixed token is its own login. A saved one is renewed, so it is known by its account or its folder.
    """
    tokens = [env.get(name, "").strip() for name in ("ANTHROPIC_AUTH_TOKEN", "CLAUDE_CODE_OAUTH_TOKEN")]
    if request is None:
        fixed = tokens[0] or env.get("ANTHROPIC_API_KEY", "").strip() or tokens[1]
    else:
        bearer = request.get("authorization", "").removeprefix("Bearer ")
        fixed = bearer if bearer and bearer in tokens else request.get("x-api-key", "")
    if fixed:
        return login_id(fixed)
    account = table(table(read_file(state_file(env))).get("oauthAccount"))
    if account.get("accountUuid"):
        return login_id(account["accountUuid"], account.get("organizationUuid"))
    return login_id(str(config_folder(env).absolute()))


def windows(reply: Reply, model: str, now_ms: int) -> Iterator[Window]:
    def header(name: str) -> str:
        return reply.headers.get(_PREFIX + name, "")

    def window(name: str, share: float, reset: str) -> Window:
        times: dict[str, Any] = {"resets_at_ms": int(float(reset) * 1000), "observed_at_ms": now_ms}
        return Window(name=name, used_percent=round(share * 100, 2), models=SCOPES[name], **times)

    for short, name in _IN_HEADERS.items():
        used, reset, status = (header(f"{short}-{part}") for part in ("utilization", "reset", "status"))
        share = float(used or (1 if status == "rejected" else "nan"))
        if reset and (not status or (share >= 1) == (status == "rejected")):
            yield window(name, share, reset)
    claim = header("representative-claim")
    if reply.status == 429 and header("status") == "rejected" and claim in SCOPES and header("reset"):
        yield window(claim, 1, header("reset"))
    past_the_limit = header("status") == "rejected" and header("overage-status").startswith("allowed")
    if reply.status == 200 and (past_the_limit or header("overage-in-use") == "true"):
        yield paid_usage(SCOPES.get(claim), int(float(header("reset") or 0) * 1000), now_ms)


def streamed(reader: object, now_ms: int) -> Iterable[Window]:
    return ()


def with_advice(reply: Reply, advice: str) -> None:
    """Add no advice: Claude Code words a limit itself, from the headers alone (2.1.358)."""
