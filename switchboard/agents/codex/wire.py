"""Codex's side of the proxy."""

import re
from collections.abc import Callable, Mapping, MutableMapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from switchboard.agents.codex import compaction, rewrite, turns
from switchboard.agents.codex.alias import CATALOG_FILE, WIRE_FILE, Entry
from switchboard.agents.codex.history import last_ending
from switchboard.agents.codex.identity import json_object, read_compaction
from switchboard.agents.codex.models import CATALOG
from switchboard.agents.codex.native import Differences, differences, read_entries
from switchboard.agents.codex.notice import RouteNotices
from switchboard.agents.codex.stream import StreamReader, hide_model
from switchboard.agents.launching import RESUME_COMMAND_OPTION, STDERR_OPTION
from switchboard.agents.sse import event_data
from switchboard.agents.wire import HookOutcome, Reader, Reply, Request, Target, Wire
from switchboard.core.plain import PlainCli
from switchboard.core.terms import ALIAS, AUTO
from switchboard.core.turns import MAIN_TURNS, USER_TURNS, Kind, Turn
from switchboard.errors import SwitchboardError

API_URL = "https://api.openai.com/v1"
CHATGPT_URL = "https://chatgpt.com/backend-api"

_MAY_COMPACT = (Kind.COMPACTION, Kind.UNROUTED)
_REFUSAL_CODES = ("model_not_found", "model_not_available", "model_access_denied", "unsupported_model")
_REFUSAL_WORDS = re.compile(
    r"model is not (supported|available) (when using|for your|on your|in your)|(not|n't) have access to (the )?model"
    r"|must be verified to use the model|plan does not (include|support) (the |this )?model",
    re.IGNORECASE,
)


def refuses_model(message: str) -> bool:
    """Say whether a failure, as `codex exec` words it, means that the account cannot use the model."""
    missing = re.search(r"\bmodel\b\W+[\w.:-]+\W+does not exist|model not found", message, re.IGNORECASE)
    return bool(missing or _REFUSAL_WORDS.search(message)) or any(code in message for code in _REFUSAL_CODES)


class CodexWire:
    def __init__(self, upstream: str | None, options: Mapping[str, Any]) -> None:
        self._upstream = upstream
        self._last_turn: Turn | None = None
        self._chosen_efforts: dict[str, str | None] = {}  # by thread
        self._folder = options.get("folder")
        self._project = options.get("project")
        stderr = options.get(STDERR_OPTION)
        self._notices = RouteNotices(stderr if type(stderr) is int else None, options.get(RESUME_COMMAND_OPTION))
        self._differences: dict[str, Differences] = {}  # only for the models of Codex's catalog

    def follow(self, plain: PlainCli) -> None:
        self._upstream = plain.upstream

    def hook(self, payload: Mapping[str, Any]) -> HookOutcome:
        return HookOutcome()  # Codex names its threads and turns, so we install no hooks

    def status_subject(self, payload: Mapping[str, Any]) -> str | None:
        return None

    def detect(self, request: Request) -> Turn:
        turn = turns.detect(request)
        self._check_compaction(request, turn)
        turn = replace(turn, project=self._project) if turn.project is None else turn
        if turn.place:
            turn = replace(turn, place=turn.place._replace(stated_for=self._stated_for))
        return self._after_earlier_turns(turn) if turn.kind in USER_TURNS and turn.place else turn

    def _after_earlier_turns(self, turn: Turn) -> Turn:
        """Correct a turn with what the thread's earlier turns showed.

        Codex restates its effort only on a thread's first turn in a process, and there `auto` is no choice.
        """
        assert turn.place is not None
        thread, last = turn.conversation_id or "", self._last_turn
        if last and (last.conversation_id, last.turn_id) == (thread, turn.turn_id):
            if turn.kind is Kind.FOLLOW_UP and last.place and last.place[:2] != turn.place[:2]:
                place = turn.place._replace(restates=False)
                return replace(turn, evidence="typed in mid-turn", interjected=True, task="", effort=None, place=place)
            return replace(
                turn, effort=last.effort, place=turn.place._replace(restates=bool(last.place and last.place.restates))
            )
        seen, chosen = thread in self._chosen_efforts, self._chosen_efforts.get(thread)
        self._chosen_efforts[thread] = turn.effort
        place = turn.place._replace(restates=turn.place.restates and not seen)
        self._last_turn = replace(turn, effort=turn.effort or (chosen and AUTO), place=place, task="")
        return replace(self._last_turn, task=turn.task)

    def upstream(self, request: Request) -> str:
        # Codex 0.177.3 uses `chatgpt_base_url` for account calls only, so it has no say here.
        base = self._upstream or (f"{CHATGPT_URL}/codex" if "chatgpt-account-id" in request.headers else API_URL)
        return base.rstrip("/") + turns.endpoint(request)

    def rewrite(self, request: Request, turn: Turn, target: Target | None, named: Target | None = None) -> list[str]:
        rewrite.add_version(request)
        if request.body is None:
            return []
        self._note_compaction(request, turn, target)
        # The older `/responses/compact` rejects a history with updates.
        models = rewrite.Models(self._native, self._stated_for if turns.endpoint(request) == "/responses" else ())
        if target is None:
            default_effort = self._entries.get(turn.model or "", {}).get("default_reasoning_level")
            return rewrite.for_own_model(request, request.body, turn, named, models, default_effort)
        if rewrite.is_inference(request) and not self._native(target.model.id).compatible:
            raise SwitchboardError(
                "incompatible_model",
                f"This conversation is on {target.model.id}, for which Codex builds requests of another shape.",
                f"Choose that model with /model, or add `--model {target.model.id}` to your command.",
            )
        if turn.kind in USER_TURNS or turn.kind is Kind.REVIEW:
            self._notices.expect(request, turn)
        return rewrite.for_route(request, request.body, turn, target, models)

    def reader(
        self, turn: Turn, target: Target | None, headers: MutableMapping[str, str], notice: Callable[[], str | None]
    ) -> Reader:
        if target is None and turn.kind is Kind.MANUAL:
            return StreamReader(None, closing=lambda: self._notices.closing(turn, None))
        if target is None:
            return StreamReader(None)
        hide_model(headers, target.model.id)
        if turn.kind is Kind.REVIEW:
            line = f"{' / '.join(filter(None, (target.model.id, target.effort)))} · review"
            return StreamReader(target.model.id, lambda: self._notices.opening(turn, line))
        if turn.kind not in MAIN_TURNS:
            return StreamReader(target.model.id)
        return StreamReader(
            target.model.id,
            lambda: self._notices.opening(turn, notice()),
            lambda: self._notices.closing(turn, notice()),
            # A follow-up is assessed while the provider works, so a later notice is likelier to hold a recommendation.
            early=turn.kind is Kind.FIRST,
        )

    def rejected(self, turn: Turn, target: Target | None, reply: Reply) -> bool:
        """Say that the request will not come again: Codex repairs none."""
        return False

    def refusal(self, reply: Reply) -> str | None:
        if reply.status not in (400, 403, 404):
            return None
        data = event_data(reply.body)
        error = json_object(data.get("error"))
        words = str(error.get("message") or data.get("detail") or error.get("code"))
        return words if error.get("code") in _REFUSAL_CODES or _REFUSAL_WORDS.search(words) else None

    def error(self, message: str, *, retry: bool = False) -> Reply:
        # Codex 0.177.3 shows a plain 400 once and as it is. It retries most other statuses, and prints our URL.
        body = message.encode(errors="replace")
        return Reply(503 if retry else 400, {"content-type": "text/plain; charset=utf-8"}, body)

    def _check_compaction(self, request: Request, turn: Turn) -> None:
        """Decline a compaction between turns that we asked for, if the user has yet to answer the model's last words.

        It would replace the plan or the question with a summary. Codex 0.177.3 shows no error, and tries again after
        the next turn. A subagent has no next task, for which it could pay.
        """
        if turn.kind not in _MAY_COMPACT or request.body is None or self._limits.after_turn is None:
            return
        if read_compaction(request)[0].get("phase") != "post_turn":
            return
        if turn.agent_id or last_ending(request.body.items("input")) in ("plan", "question"):
            raise SwitchboardError("compaction_deferred", "Compaction waits for the end of the work in hand.")

    def _note_compaction(self, request: Request, turn: Turn, target: Target | None) -> None:
        if turn.kind not in _MAY_COMPACT or turn.agent_id:
            return
        cause, earlier = read_compaction(request)
        if cause:
            model = self._entries.get(target.model.id) if target else None
            self._notices.compacting(request, turn, earlier, compaction.explanation(self._limits, cause, model))

    def _native(self, model: str) -> Differences:
        if model not in self._entries:
            return Differences()
        if model not in self._differences:
            user_settings = self._settings.get("set", ())
            self._differences[model] = differences(self._entries.get(ALIAS), self._entries[model], user_settings)
        return self._differences[model]

    @cached_property
    def _stated_for(self) -> frozenset[str]:
        """The models to which Codex would send effort updates, under the user's provider and settings."""
        if self._settings.get("effortUpdates") is False:
            return frozenset()
        unlisted = {model.id for model in CATALOG.models if model.effort_messages} - self._entries.keys()
        listed = {slug for slug, entry in self._entries.items() if entry.get("supports_reasoning_effort_updates")}
        return frozenset(listed | unlisted)

    @cached_property
    def _limits(self) -> compaction.CompactionLimits:
        return compaction.CompactionLimits(*self._settings.get("limits") or ())

    @cached_property
    def _entries(self) -> dict[str, Entry]:
        data = self._launch_file(CATALOG_FILE)
        return read_entries(data) if data else {}

    @cached_property
    def _settings(self) -> dict[str, Any]:
        return event_data(self._launch_file(WIRE_FILE))

    def _launch_file(self, name: str) -> bytes:
        """Read a file that the launch wrote for its proxy.

        That waits for the first request, since a proxy that runs alone writes them after it has opened its wires.
        """
        if self._folder:
            with suppress(OSError):
                return Path(self._folder, name).read_bytes()
        return b""


def open_wire(upstream: str | None, options: Mapping[str, Any]) -> Wire:
    return CodexWire(upstream, options)
