"""Claude Code's side of the proxy."""

import json
import re
from collections.abc import Callable, Mapping, MutableMapping
from dataclasses import replace
from typing import Any

from switchboard.agents.body import Body
from switchboard.agents.claude.calls import MessagesCall, text
from switchboard.agents.claude.compaction import PreCompact, with_notice
from switchboard.agents.claude.effort import Places
from switchboard.agents.claude.environment import BEHAVES_AS
from switchboard.agents.claude.flags import MAIN, thread_of
from switchboard.agents.claude.launch import PROVIDER_URL
from switchboard.agents.claude.limits import bare
from switchboard.agents.claude.models import CATALOG
from switchboard.agents.claude.past import Past, read_past
from switchboard.agents.claude.replies import ReplyReader
from switchboard.agents.claude.rewrite import UserLimits, faulted_fields, keep_thinking_on, rewrite, rewrite_named
from switchboard.agents.claude.sessions import ClaudeSession, Sessions
from switchboard.agents.claude.settings import table
from switchboard.agents.claude.turns import DEFAULT_EFFORT, TOOL, Detector
from switchboard.agents.claude.windows import Windows
from switchboard.agents.sse import event_data
from switchboard.agents.wire import HookOutcome, Reader, Reply, Request, Target, Wire
from switchboard.core.plain import PlainCli
from switchboard.core.terms import ALIAS
from switchboard.core.text import one_line
from switchboard.core.turns import MAIN_TURNS, Kind, Turn
from switchboard.errors import SwitchboardError

_MESSAGES, _COUNT_TOKENS = "/v1/messages", "/v1/messages/count_tokens"
_LOOKUPS = re.compile(r"/api/hello|/v1/models(/\w[\w.-]*)?|/v1/files/\w+(/content)?")

_ABOUT_MODEL = re.compile(r"\bmodel\b|claude-[a-z]+-\d|\b(?:fable|opus|sonnet|haiku)\b", re.IGNORECASE)
_NOT_COVERED = re.compile(
    r"credit|entitle|extra usage|\bplan\b|subscription|data retention"
    r"|(?:have|no) access|not (?:available|enabled|allowed) (?:for|to|on)",
    re.IGNORECASE,
)
_PAID_EXTRA = re.compile(r"usage credits|extra usage|credits_required|entitlement", re.IGNORECASE)
_OTHER_CAUSE = re.compile(r"long context|\bbeta\b|rate limit|per minute|\btoken has\b", re.IGNORECASE)
# Whatever its status, 2.1.358 replaces an error that quotes one of these with its own line, losing our advice.
_REWORDED = re.compile(r"credit balance is too low|prompt is too long", re.IGNORECASE)
_ABOUT_HISTORY = re.compile(r"signature|thinking`? block|messages\.\d+\.output_config|per.turn", re.IGNORECASE)
_SHARED_LIMITS = ("five_hour", "seven_day")


class ClaudeWire:
    def __init__(self, upstream: str | None, options: Mapping[str, Any]) -> None:
        self._upstream = (upstream or PROVIDER_URL).rstrip("/")
        self._sessions = Sessions(effort_chosen=bool(options.get("effortChosen")))
        self._detector = Detector(self._sessions, options.get("project"), history_only=bool(options.get("historyOnly")))
        self._prompts_screened = bool(options.get("promptsScreened"))
        self._own_fallback = bool(options.get("ownFallback"))
        self._windows = Windows(**options["windows"]) if options.get("windows") else None
        self._gateway_names = table(options.get("modelOverrides"))
        self._limits = UserLimits(bool(options.get("ownOutputLimit")), options.get("thinkingBudget"))

    def follow(self, plain: PlainCli) -> None:
        self._upstream = (plain.upstream or PROVIDER_URL).rstrip("/")
        self._gateway_names = dict(plain.renames)
        self._detector.usual_efforts = {DEFAULT_EFFORT, plain.effort}

    def hook(self, payload: Mapping[str, Any]) -> HookOutcome:
        if payload.get("hook_event_name") == "PreCompact":
            return HookOutcome(compaction=self._pending_compaction(payload))
        outcome = self._detector.hook(payload)
        if payload.get("source") == "compact" and (session := self._sessions.peek(text(payload.get("session_id")))):
            outcome = with_notice(outcome, session)
        # A hook of the user's may yet block this prompt, or a timer have sent it. Then no classifier should see it.
        return replace(outcome, announced=None) if self._prompts_screened else outcome

    def _pending_compaction(self, payload: Mapping[str, Any]) -> PreCompact | None:
        """Give the automatic compaction that a hook announces, if it is ours to judge.

        None for one that the user asked for, or that is due by the window of a model which they chose.
        """
        session_id = text(payload.get("session_id"))
        if not (self._windows and session_id and payload.get("trigger") == "auto"):
            return None
        session = self._sessions.get(session_id)
        return PreCompact(payload, session, self._windows) if session.on_alias and not session.carried else None

    def status_subject(self, payload: Mapping[str, Any]) -> str | None:
        """Give the conversation whose route the status line shows. There is none before a fork has found its parent."""
        session_id, model = text(payload.get("session_id")), table(payload.get("model")).get("id", ALIAS)
        if session_id is None:
            return None
        if not self._sessions.get(session_id).is_routed(model):
            raise SwitchboardError(
                "routing_off", f"routing is off while you are on {model} · /clear or /model default turns it on"
            )
        # The status line runs before the first prompt, so it shows the effort that the session began with.
        session = self._sessions.get(session_id)
        if session.effort.sent is None:
            session.effort.sent = text(table(payload.get("effort")).get("level"))
        return None if session.forked and not session.routed else session_id

    def detect(self, request: Request) -> Turn:
        if request.method in ("GET", "HEAD") and _LOOKUPS.fullmatch(request.path):
            return Turn(TOOL, Kind.UNROUTED, "no inference")
        if request.method != "POST" or request.path not in (_MESSAGES, _COUNT_TOKENS):
            raise SwitchboardError(
                "unknown_endpoint",
                f"{one_line(f'{request.method} {request.path}', 100)} is not an endpoint that can be routed.",
                "Update Switchboard, or launch with `--model MODEL` to go without routing.",
            )
        if request.body is None:
            raise SwitchboardError("bad_request", "The request's body is not a JSON object.", "Send it again.")
        return self._detector.detect(
            MessagesCall(request.headers, request.body, counting=request.path == _COUNT_TOKENS)
        )

    def upstream(self, request: Request) -> str:
        return self._upstream + request.path

    def rewrite(self, request: Request, turn: Turn, target: Target | None, named: Target | None = None) -> list[str]:
        if request.body is None:
            return []
        if target is None:
            return self._rewrite_named(request, request.body, turn, named)
        stated_effort = "effort" in table(request.body.get("output_config"))
        if turn.kind in MAIN_TURNS and turn.conversation_id:
            session = self._sessions.get(turn.conversation_id)
            session.routed = True
            # If the CLI has stopped sending an effort, it is repairing a request that a gateway rejected for it.
            stated_effort = stated_effort or not session.effort.sent
        elif turn.kind is not Kind.SIDE:
            stated_effort = True
        wanted = target if stated_effort else replace(target, effort=None)
        if name := text(self._gateway_names.get(target.model.id)):
            model = CATALOG.find(name) or replace(target.model, id=name)
            wanted = replace(wanted, model=model, effort=model.nearest_effort(wanted.effort))
        side, faulted = turn.kind is Kind.SIDE, self._session(turn).faulted[target.model.id]
        past = self._past(request.body, turn, target)
        return rewrite(request.headers, request.body, wanted, self._limits, past, side=side, faulted=faulted)

    def reader(
        self, turn: Turn, target: Target | None, headers: MutableMapping[str, str], notice: Callable[[], str | None]
    ) -> Reader:
        asked = target.model.id if target else turn.model
        session, thread = self._session(turn), thread_of(turn.kind, turn.agent_id)
        prompt_id = session.running.turn_id if session.running and thread == MAIN else turn.turn_id

        def flagged(category: str) -> None:
            session.flags.note(thread, category, prompt_id)

        question = session.question if turn.kind is Kind.FIRST and turn.conversation_id else None
        return ReplyReader(question, asked, flagged if target else None)

    def rejected(self, turn: Turn, target: Target | None, reply: Reply) -> bool:
        if reply.status not in (400, 422):
            return False
        session, words = self._session(turn), reply.body.decode(errors="replace")
        session.faulted[target.model.id if target else turn.model or ""] |= faulted_fields(words)
        if about_history := turn.kind in MAIN_TURNS and bool(_ABOUT_HISTORY.search(words)):
            session.past = Past(session.past.asked)
        return about_history

    def refusal(self, reply: Reply) -> str | None:
        """Say why the provider refused the model, if that is ours to handle.

        A user who has named a fallback model gets that one for a missing model, from the CLI itself.
        """
        return None if self._own_fallback and reply.status == 404 else _refusal(reply)

    def error(self, message: str, *, retry: bool = False) -> Reply:
        return _error(message, retry=retry)

    def _session(self, turn: Turn) -> ClaudeSession:
        return self._sessions.get(turn.conversation_id or "")

    def _rewrite_named(self, request: Request, body: Body, turn: Turn, named: Target | None) -> list[str]:
        # What the launch tells the CLI about the alias's thinking holds for the model behind it as well.
        changed = keep_thinking_on(body) if turn.model == BEHAVES_AS else []
        # Any other history, such as a subagent's, is the CLI's alone.
        if named and named.model.history_bound and (turn.kind is Kind.MANUAL or named.placed(Places(body).digest)):
            named = replace(named, effort=text(table(body.get("output_config")).get("effort")))
            faulted = self._session(turn).faulted[named.model.id]
            changed += rewrite_named(request.headers, body, named, self._past(body, turn, named), faulted)
        return changed

    def _past(self, body: Body, turn: Turn, target: Target) -> Past:
        """Give which model wrote each reply of this history.

        The transcript is read when a session is resumed, and whenever the CLI begins to name another model.
        """
        session, asked = self._session(turn), bare(str(body.get("model")))
        if session.past.asked == asked:
            return session.past
        if session.transcript is None or turn.kind is Kind.SUBAGENT:
            return Past()
        places = Places(body)
        past = Past(asked)
        if places.replies:
            past = read_past(session.transcript, asked, places, target.placed(places.digest))
        if self._upstream != PROVIDER_URL:
            past = past.as_behind_a_gateway()
        if turn.kind in MAIN_TURNS:
            session.past = past
        return past


def open_wire(upstream: str | None, options: Mapping[str, Any]) -> Wire:
    return ClaudeWire(upstream, options)


def _error(message: str, *, retry: bool) -> Reply:
    """Make an error reply that Claude Code shows well.

    2.1.358 shows a 409 once and as it is. It resends a 400 with features stripped, and rewords a 404.
    """
    message = _REWORDED.sub(lambda phrase: phrase[0].replace(" ", "\N{NO-BREAK SPACE}"), message)
    body = json.dumps({"type": "error", "error": {"type": "api_error", "message": message}}).encode()
    headers = {"content-type": "application/json", "x-should-retry": "true" if retry else "false"}
    return Reply(502 if retry else 409, headers, body)


def refuses_model(status: int, words: str) -> bool:
    """Say whether an error with this status and message means that the account cannot use the model."""
    return _refusal(Reply(status, {}, json.dumps({"error": {"message": words}}).encode())) is not None


def _refusal(reply: Reply) -> str | None:
    """The provider's words, if they mean that this account cannot use the model."""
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
