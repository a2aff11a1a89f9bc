"""Errors in Anthropic's form: those that we send, and those that mean that an account cannot use a model."""

import json
import re

from switchboard.agents.claude.settings import table
from switchboard.agents.sse import event_data
from switchboard.agents.wire import Reply

_ABOUT_MODEL = re.compile(r"\bmodel\b|claude-[a-z]+-\d|\b(?:fable|opus|sonnet|haiku)\b", re.IGNORECASE)
_NOT_COVERED = re.compile(
    r"credit|entitle|extra usage|\bplan\b|subscription"
    r"|(?:have|no) access|not (?:available|enabled|allowed) (?:for|to|on)",
    re.IGNORECASE,
)
_PAID_EXTRA = re.compile(r"usage credits|extra usage|credits_required|entitlement", re.IGNORECASE)
_OTHER_CAUSE = re.compile(r"long context|\bbeta\b|rate limit|per minute|\btoken has\b", re.IGNORECASE)
# Whatever its status, 2.1.358 replaces an error that quotes one of these with its own line, losing our advice.
_REWORDED = re.compile(r"credit balance is too low|prompt is too long", re.IGNORECASE)
_SHARED_LIMITS = ("five_hour", "seven_day")


def error(message: str, *, retry: bool) -> Reply:
    """2.1.358 shows a 409 once and as it is. It resends a 400 with features stripped, and rewords a 404."""
    message = _REWORDED.sub(lambda phrase: phrase[0].replace(" ", "\N{NO-BREAK SPACE}"), message)
    body = json.dumps({"type": "error", "error": {"type": "api_error", "message": message}}).encode()
    headers = {"content-type": "application/json", "x-should-retry": "true" if retry else "false"}
    return Reply(502 if retry else 409, headers, body)


def refusal(reply: Reply) -> str | None:
    problem = table(event_data(reply.body).get("error"))
    words = problem.get("message")
    if not isinstance(words, str) or _OTHER_CAUSE.search(words):
        return None
    about_model = bool(_ABOUT_MODEL.search(words))
    paid_extra = bool(_PAID_EXTRA.search(json.dumps(problem)))
    match reply.status:
        case 404:
            refused = about_model
        case 403:
            # With no word of a model, it may be the whole login that is refused.
            refused = about_model or paid_extra or "specified resource" in words
        case 400 | 402:
            refused = paid_extra or (about_model and bool(_NOT_COVERED.search(words)))
        case 429:
            limit = reply.headers.get("anthropic-ratelimit-unified-representative-claim")
            refused = limit not in _SHARED_LIMITS and (paid_extra or (about_model and "credit" in words.lower()))
        case _:
            refused = False
    return words if refused else None
