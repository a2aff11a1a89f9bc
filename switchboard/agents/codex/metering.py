"""Identifies the login that a request draws on, and reads the usage windows in OpenAI's headers and events."""

import re
from base64 import urlsafe_b64decode
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from switchboard.agents.codex.identity import json_object
from switchboard.agents.codex.settings import codex_home
from switchboard.agents.codex.stream import StreamReader
from switchboard.agents.sse import event_data
from switchboard.agents.wire import Reply
from switchboard.core.allowance import WEEK, Window, login_id, paid_usage

_ACCOUNT = "codex"  # the limit that is no single model's
_USED = re.compile(r"x-(codex.*)-(primary|secondary)-used-percent")
_NAMES = {300: "five_hour", 10080: WEEK}  # a window can change slots, so it is known by its length


def login(env: Mapping[str, str], request: Mapping[str, str] | None = None) -> str:
    """Identify the login without keeping its credential.

    A key is its own login. A ChatGPT token is renewed, so it is known by its workspace and its user.
    """
    token: object
    if request is not None:
        account, token = request.get("chatgpt-account-id"), request.get("authorization", "").removeprefix("Bearer ")
    elif key := env.get("CODEX_API_KEY", "").strip():
        account, token = None, key
    else:
        saved = _saved_login(env)
        tokens = {} if saved.get("auth_mode") == "apikey" else json_object(saved.get("tokens"))
        account, token = tokens.get("account_id"), tokens.get("access_token") or saved.get("OPENAI_API_KEY")
    if account:
        return login_id(account, _user_in(str(token)))
    return login_id(token or str(codex_home(env).absolute()))


def windows(reply: Reply, model: str, now_ms: int) -> Iterator[Window]:
    headers = {name.lower(): value for name, value in reply.headers.items()}
    error = json_object(event_data(reply.body).get("error")) if reply.status == 429 else {}
    reached = error.get("type") == "usage_limit_reached"
    active = headers.get("x-codex-active-limit", _ACCOUNT).replace("_", "-") if reached else None
    found = list(in_headers(headers, model, now_ms, active))
    yield from found if reached else after_success(found, has_credits(headers) and reply.status == 200, now_ms)
    if reached and all(window.remaining_percent for window in found) and error.get("resets_at"):
        yield _window("limit", None, 100, error["resets_at"], None if active == _ACCOUNT else model, now_ms)


def has_credits(headers: Mapping[str, str]) -> bool:
    return headers.get("x-codex-credits-has-credits", "").lower() in ("true", "1")


def after_success(found: Iterable[Window], with_credits: bool, now_ms: int) -> Iterator[Window]:
    """Reinterpret the usage windows of a successful reply.

    A full window has stopped nothing. With credits to spend, it means that the reply was paid for.
    """
    for window in found:
        if window.remaining_percent:
            yield window
        elif with_credits:
            yield paid_usage(window.models, window.resets_at_ms, now_ms)


def in_headers(headers: Mapping[str, str], model: str, now_ms: int, active: str | None = None) -> Iterator[Window]:
    """Read the usage windows in a reply's headers. `active` is the limit that has just refused `model`."""
    for found in filter(None, map(_USED.fullmatch, headers)):
        limit, slot = found.groups()
        if reset := headers.get(f"x-{limit}-{slot}-reset-at"):
            named = model if limit == active else headers.get(f"x-{limit}-limit-name", limit).lower()
            minutes = headers.get(f"x-{limit}-{slot}-window-minutes")
            yield _window(slot, minutes, headers[found[0]], reset, None if limit == _ACCOUNT else named, now_ms)


def streamed(reader: object, now_ms: int) -> Iterator[Window]:
    for event in reader.rate_limits if isinstance(reader, StreamReader) else ():
        name, with_credits = (
            event.get("metered_limit_name") or event.get("limit_name"),
            json_object(event.get("credits")),
        )
        for slot in ("primary", "secondary"):
            facts = json_object(json_object(event.get("rate_limits")).get(slot))
            figures = (facts.get("window_minutes"), facts.get("used_percent"), facts.get("reset_at"))
            found = reported_windows(slot, figures, name, now_ms)
            yield from after_success(found, bool(with_credits.get("has_credits")), now_ms)


def reported_windows(slot: str, figures: tuple[Any, Any, Any], limit: object, now_ms: int) -> Iterator[Window]:
    """Yield the window that these figures describe, if they include a reset time.

    They are its length in minutes, the percentage used and the reset time.
    """
    name = str(limit or _ACCOUNT).lower()
    if figures[2]:
        yield _window(slot, *figures, None if name == _ACCOUNT else name, now_ms)


def with_advice(reply: Reply, advice: str) -> Reply:
    """Add advice to a usage-limit error, through a header that Codex shows.

    It puts this header between its own "You've hit your usage limit." and ", or try again at" (0.177.3).
    """
    kept = {
        name: value
        for name, value in reply.headers.items()
        if name.lower() not in ("content-length", "content-encoding")
    }
    text = "; ".join(filter(None, (advice, kept.get("x-codex-promo-message"))))
    return replace(reply, headers={**kept, "x-codex-promo-message": text})


def _saved_login(env: Mapping[str, str]) -> dict[str, Any]:
    """Read Codex's saved login. It is empty if the login is in a keyring."""
    try:
        return event_data((codex_home(env) / "auth.json").read_bytes())
    except OSError:
        return {}


def _user_in(token: str) -> object:
    """Give the user's id in a token. The members of a workspace share its id, and each has limits of their own."""
    try:
        claims = event_data(urlsafe_b64decode(token.split(".")[1] + "=="))
    except (IndexError, ValueError):
        return None
    return json_object(claims.get("https://api.openai.com/auth")).get("chatgpt_user_id")


def _window(slot: str, minutes: Any, used: Any, reset: Any, models: str | None, now_ms: int) -> Window:
    name = _NAMES.get(int(minutes), f"{int(minutes)}_minute") if minutes else slot
    return Window(
        name=name, used_percent=float(used), resets_at_ms=int(reset) * 1000, observed_at_ms=now_ms, models=models
    )
