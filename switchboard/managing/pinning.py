"""Changes or adopts a conversation's route, or gives it back to automatic routing, on the user's word."""

import os
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from switchboard.agents import AGENTS
from switchboard.core.caching import CacheLoss, cache_loss, context_tokens
from switchboard.core.events import Wish, Wished
from switchboard.core.naming import PinRequest, check_window, named_model, requested_route
from switchboard.core.policy.lineup import with_listed
from switchboard.core.pricing import Prices, dollars
from switchboard.core.records import Conversation, Selection
from switchboard.core.selection import Selector
from switchboard.core.step import step
from switchboard.core.summary import pair
from switchboard.core.terms import USER_OWNERS, Owner
from switchboard.core.turns import Kind, Turn
from switchboard.errors import SwitchboardError
from switchboard.reports.lookup import NOT_FOUND, find_conversation
from switchboard.settings.selectors import cli_models, lineup_selector, user_policy, with_plain
from switchboard.store.conversations import ConversationStore
from switchboard.store.home import home_folder
from switchboard.store.times import utc_time

_FULL_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)
_ROUTE_KEYS = {"profile", "model", "effort"}


@dataclass(frozen=True, slots=True)
class Pin:
    selector: Selector
    conversation_id: str
    before: Conversation | None
    selection: Selection
    loss: CacheLoss

    @property
    def same_pair(self) -> bool:
        return self.before is not None and pair(self.before.selection) == pair(self.selection)

    @property
    def changed(self) -> bool:
        """Whether the pin changed anything.

        Pinning the present pair changes something too, unless that pair would stay anyway.
        """
        return not (self.same_pair and self.before and self.before.control.owner in (Owner.PIN, Owner.FIRST_TASK))

    def as_json(self) -> dict[str, Any]:
        loss = 0 if self.same_pair else self.loss.usd
        return {
            "tool": self.selector.tool,
            "conversationId": self.conversation_id,
            **self.selection.model_dump(include=_ROUTE_KEYS),
            "previous": self.before.selection.model_dump(include=_ROUTE_KEYS) if self.before else None,
            "changed": self.changed,
            "adopted": self.before is None,
            "contextTokens": self.loss.tokens,
            "cacheLossUsd": None if loss is None else round(loss, 8),
            "notes": self.lines()[1:],
        }

    def lines(self, *, in_session: bool = False) -> list[str]:
        name, route = f"{self.selector.tool} {self.conversation_id}", pair(self.selection)
        if in_session:
            costs = [self._cost()] if self.before and not self.same_pair else []
            return [f"This conversation is pinned to {route} from its next turn.", *costs, *self._cautions()]
        if not self.changed:
            return [
                f"{name} is already on {route}; nothing changed.",
                *self._cautions(),
                *_open_session_note(self.before),
            ]
        if self.before is None:
            headline = f"Adopted {name}, which had no saved route: it runs on {route} from its next user turn."
        elif self.same_pair:
            headline = f"Pinned {name} to {route}, which it was on."
        else:
            headline = f"Pinned {name} to {route} from its next user turn (it was on {pair(self.before.selection)})."
        costs = [self._cost(), "Earlier reasoning may be dropped; messages and tool results are kept."]
        return [headline, *([] if self.same_pair else costs), *self._cautions(), *_open_session_note(self.before)]

    def _cost(self) -> str:
        loss, model = self.loss, self.selection.model
        lead = "Estimated cost of losing the prompt cache"
        if self.before and self.before.selection.model == model:
            lead += ", if the change of effort loses it"
        if loss.tokens is None:
            return f"{lead}: unknown. No token counts are saved, so the model's window was not checked either."
        if loss.usd is None:
            return f"{lead}: unknown. About {loss.tokens:,} tokens are sent again, and {model} has no known price."
        return (
            f"{lead}: {dollars(loss.usd)}, once. About {loss.tokens:,} tokens are cached afresh for "
            f"{dollars(loss.rewrite_usd)}, where reading them would cost {dollars(loss.read_usd)}."
        )

    def _cautions(self) -> list[str]:
        tool, model = self.selector.tool, self.selection.model
        said = []
        if self.selection.excluded_model:
            said.append(f"{self.selection.excluded_model} is excluded, so {model} stands in for it.")
        if self.selector.obstacle(model) == "excluded":
            said.append(f"{model} is excluded from automatic routing; your choice overrides that here.")
        if self.changed and self.selector.catalog.describe(tool, model).paid_credits:
            said.append(f"{model} can draw on paid usage credits.")
        return said


@dataclass(frozen=True, slots=True)
class Unpin:
    before: Conversation
    after: Conversation

    @property
    def changed(self) -> bool:
        return self.after is not self.before

    def as_json(self) -> dict[str, Any]:
        return {
            "tool": self.after.tool,
            "conversationId": self.after.conversation_id,
            **self.after.selection.model_dump(include=_ROUTE_KEYS),
            "previous": self.before.selection.model_dump(include=_ROUTE_KEYS),
            "changed": self.changed,
            "notes": self.lines()[1:],
        }

    def lines(self) -> list[str]:
        name, route = f"{self.after.tool} {self.after.conversation_id}", pair(self.after.selection)
        if not self.changed:
            return [f"{name} is not pinned; nothing changed. It is on {route}."]
        going_on = f"It goes on with {route}." if self.after.control.standing else "Its next task picks the route."
        return [
            f"{name} is routed automatically again from its next user turn. {going_on}",
            *_open_session_note(self.before),
        ]


def _open_session_note(before: Conversation | None) -> list[str]:
    if before is None or not before.manual:
        return []
    return [f"A session that is still open stays on its /model until you {AGENTS[before.tool].launch.WAY_BACK}."]


def pin_conversation(
    env: Mapping[str, str], named: str | None, typed_id: str, wish: PinRequest, *, adopt: bool = False
) -> Pin:
    store = ConversationStore(home_folder(env))
    tool, conversation_id = (named, typed_id) if named and adopt else _resolve(store, named, typed_id)
    selector = _selector(env, tool, wish)
    prices = Prices(selector.catalog, selector.policy.prices)
    tokens = context_tokens(store.load_usage(tool, conversation_id))
    pins: list[Pin] = []

    def change(saved: Conversation | None) -> Conversation | None:
        selection = requested_route(selector, saved, wish)
        model = selector.catalog.describe(tool, selection.model)
        pins.append(Pin(selector, conversation_id, saved, selection, cache_loss(prices, model, tokens)))
        if not pins[0].changed:
            return saved
        check_window(model, tokens)
        return _granted(saved, selector, conversation_id, Wish("pin-command", selection))

    store.update(tool, conversation_id, change)
    return pins[0]


def unpin_conversation(env: Mapping[str, str], tool: str | None, typed_id: str | None) -> Unpin:
    """Give a conversation back to automatic routing. With no id, that is the latest one."""
    store = ConversationStore(home_folder(env))
    found = find_conversation(store, tool, typed_id)
    selector = _selector(env, found.tool, PinRequest())
    results: list[Unpin] = []

    def change(saved: Conversation | None) -> Conversation | None:
        after = before = saved or found
        if before.control.owner in USER_OWNERS:
            after = _granted(before, selector, before.conversation_id, Wish("unpin"))
        results.append(Unpin(before, after))
        return after

    store.update(found.tool, found.conversation_id, change)
    return results[0]


def _granted(saved: Conversation | None, selector: Selector, conversation_id: str, wish: Wish) -> Conversation:
    turn = Turn(selector.tool, Kind.MANUAL, "a command", conversation_id, f"pin-{os.urandom(8).hex()}")
    after, _ = step(saved, Wished(selector, turn, utc_time(time.time()), wish))
    assert after is not None
    return after


def _resolve(store: ConversationStore, tool: str | None, typed_id: str) -> tuple[str, str]:
    """Find the conversation that the user means.

    Both CLIs name a conversation with a UUID, so anything else that matches nothing is taken for a slip.
    """
    try:
        found = find_conversation(store, tool, typed_id)
        return found.tool, found.conversation_id
    except SwitchboardError as error:
        if error.code != NOT_FOUND:
            raise
        if tool and _FULL_ID.fullmatch(typed_id):
            return tool, typed_id
        advice = "To adopt one that has no saved route, name its tool and its full id (with --adopt if it is no UUID)."
        raise SwitchboardError(error.code, error.message, f"{error.next_step} {advice}") from None


def _selector(env: Mapping[str, str], tool: str, wish: PinRequest) -> Selector:
    """Make the selector that checks a pin.

    The installed CLI is asked for its models only if the wish names one that the catalog lacks.
    """
    selector = with_plain(lineup_selector(tool, env, user_policy(env)), env)
    if wish.model is None or named_model(selector, wish.model):
        return selector
    return replace(selector, catalog=with_listed(selector.catalog, tool, cli_models(tool, env)))
