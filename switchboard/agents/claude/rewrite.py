"""Turns a request for the alias into the one that Claude Code would send for the routed model."""

import re
from collections.abc import Mapping, MutableMapping
from dataclasses import dataclass, replace

from switchboard.agents.body import Body, dump, load_exact
from switchboard.agents.claude.effort import EXPERIMENTAL_BETAS, Places, efforts_to_state, has_experimental_betas
from switchboard.agents.claude.environment import BEHAVES_AS
from switchboard.agents.claude.history import fit_history
from switchboard.agents.claude.models import CATALOG
from switchboard.agents.claude.past import Past
from switchboard.agents.claude.settings import table
from switchboard.agents.wire import RESTORED, UPDATES, Target
from switchboard.core.catalog import Model
from switchboard.core.records import EffortUpdate
from switchboard.core.terms import ALIAS

_ALIAS_MAX_TOKENS = (128_000, 32_000)  # what 2.1.358 asks for by itself, with and without `behavesAs`
_MIN_THINKING_BUDGET = 1024
_EFFORT_BETA = "effort-"
_FAST_BETA = "fast-mode-"
_EFFORT_MESSAGES_BETA = "per-turn-control-2026-07-01"
_MOST_EFFORT_WITHOUT_THINKING = {"xhigh": "high", "max": "high"}
# An error about a thinking block names `thinking` and the `anthropic-beta` header too, and blames neither field.
_BLAME = {
    "anthropic-beta": re.compile("per-turn-control"),
    "thinking": re.compile(r"adaptive|thinking\.type|budget_tokens", re.IGNORECASE),
    "max_tokens": re.compile("max_tokens"),
}
_ADVISOR = re.compile(rb'\{"type": ?"advisor_')
_LONG_CONTEXT_BETA, _LONG_CONTEXT = "context-1m-", 1_000_000


@dataclass(frozen=True, slots=True)
class UserLimits:
    """What the user has set for themselves."""

    own_output_limit: bool = False
    thinking_budget: int | None = None


def faulted_fields(error: str) -> frozenset[str]:
    """What a rejection blames, of the things that a rewrite would otherwise put back into the CLI's retry."""
    return frozenset(name for name, words in _BLAME.items() if words.search(error))


def rewrite(
    headers: MutableMapping[str, str],
    body: Body,
    target: Target,
    limits: UserLimits,
    past: Past,
    *,
    side: bool,
    faulted: frozenset[str] = frozenset(),
) -> list[str]:
    """Gives the fields changed. The `faulted` ones, those that we do not know, and the order of all, stay."""
    model = target.model
    names = ("model", "max_tokens", "thinking", "context_management", "output_config", "tool_choice", "speed")
    before = {name: body.get(name) for name in names}
    max_tokens = _max_tokens(before["max_tokens"], model, limits.own_output_limit or "max_tokens" in faulted)
    thinking = before["thinking"]
    # The alias thinks adaptively, so any other way is the CLI's repair.
    if "thinking" not in faulted or table(thinking).get("type") == "adaptive":
        thinking = _thinking(thinking, model, max_tokens, limits)
    if side and table(before["thinking"]).get("type") == "disabled" and not model.thinking_optional:
        thinking = None
    off = table(thinking).get("type") == "disabled" or (thinking is None and model.thinking == "budget")
    effort = _MOST_EFFORT_WITHOUT_THINKING.get(target.effort or "", target.effort) if off else target.effort
    after = {
        "model": model.id,
        "max_tokens": max_tokens,
        "thinking": thinking,
        "context_management": _without_thinking_edits(before["context_management"])
        if off
        else before["context_management"],
        "output_config": _output_config(before["output_config"], effort),
        "tool_choice": before["tool_choice"] if model.thinking_optional else _unforced(before["tool_choice"]),
        "speed": before["speed"] if _runs_fast(model) else None,
    }
    changed = [name for name in names if after[name] != before[name]]
    for name in changed:
        if after[name] is None:
            body.remove(name)
        else:
            body.set(name, after[name])
    betas_changed = _fit_betas(headers, model, may_add="anthropic-beta" not in faulted)
    changed += _replay(headers, body, replace(target, effort=effort), past, thinks=not off)
    return changed + _fit_advisor(body, model) + betas_changed


def rewrite_named(
    headers: MutableMapping[str, str], body: Body, named: Target, past: Past, faulted: frozenset[str]
) -> list[str]:
    """Rewrite a request that names its own model, so that its history goes as it was sent before."""
    # The launch has told the CLI to state no effort for one model, which therefore comes without the beta.
    lacks_beta = has_experimental_betas(headers) and _EFFORT_MESSAGES_BETA not in headers["anthropic-beta"]
    adds_beta = lacks_beta and named.model.id == BEHAVES_AS and "anthropic-beta" not in faulted
    if adds_beta:
        headers["anthropic-beta"] += f",{_EFFORT_MESSAGES_BETA}"
    changed = _replay(headers, body, named, past, thinks=True)
    return [*changed, "anthropic-beta"] if adds_beta else changed


def _replay(headers: Mapping[str, str], body: Body, target: Target, past: Past, *, thinks: bool) -> list[str]:
    """Fit the history to the model, with its thinking and its effort updates. No update goes without its beta."""
    places = Places(body)
    past = past.held_in(places)
    restored = thinks and past.restore_thinking(body, places)
    stated: dict[int, str] = {}
    if target.effort and _EFFORT_MESSAGES_BETA in headers.get("anthropic-beta", ""):
        own = past.cli_updates()
        stated = _efforts_after(own, places, target) if own else efforts_to_state(target.placed(places.digest))
        restored |= bool(own)
    if not thinks:
        stated = {place: _MOST_EFFORT_WITHOUT_THINKING.get(level, level) for place, level in stated.items()}
    changed = fit_history(body, target.model, {places.indexes[place]: level for place, level in stated.items()})
    return changed + [name for name, applies in ((UPDATES, stated), (RESTORED, restored)) if applies]


def _efforts_after(own: list[EffortUpdate], places: Places, target: Target) -> dict[int, str]:
    """The efforts to state in a history that begins with the plain CLI's `own` updates."""
    last = own[-1]
    later = [update for update in target.placed(places.digest) if update.index > last.index]
    if not later:  # a route that does not follow the work keeps no updates, and the last of these would override it
        ends = (place - 1 for place in (*places.replies, len(places.indexes)))
        first_end = next((end for end in ends if end > last.index + 1), None)
        later = [] if first_end is None else [last.but(index=first_end, effort=target.effort)]
    return efforts_to_state([*own, *later])


def _runs_fast(model: Model) -> bool:
    """Whether fast mode may be used on this model.

    Behind the alias, the user agreed to fast mode at Opus's price. That is no consent to a dearer model's.
    """
    return model.fast_mode and not model.paid_credits


def _fit_advisor(body: Body, model: Model) -> list[str]:
    """The API refuses an advisor that is weaker than the model. It also refuses past advice with no advisor."""
    tools = body.items("tools")
    place = next((index for index, tool in enumerate(tools) if _ADVISOR.match(tool)), None)
    if place is None:
        return []
    advisor = load_exact(tools[place])
    named = advisor.get("model")
    if named != ALIAS and CATALOG.describe(model.tool, str(named)).strength >= model.strength:
        return []
    needed = named == ALIAS or any(b'"advisor_tool_result"' in bytes(message) for message in body.items("messages"))
    replacement = [dump({**advisor, "model": model.id})] if needed else []
    body.set_items("tools", [*tools[:place], *replacement, *tools[place + 1 :]])
    return ["tools"]


def keep_thinking_on(body: Body) -> list[str]:
    """Remove what would switch thinking off, for a model that always thinks although the CLI believes otherwise."""
    changed = []
    if table(body.get("thinking")).get("type") == "disabled":
        body.remove("thinking")
        changed.append("thinking")
    if (choice := _unforced(body.get("tool_choice"))) != body.get("tool_choice"):
        body.set("tool_choice", choice)
        changed.append("tool_choice")
    return changed


def _unforced(choice: object) -> object:
    """A model that always thinks cannot be made to call a tool, as the CLI does with others for a web search."""
    if table(choice).get("type") not in ("tool", "any"):
        return choice
    return {**{key: value for key, value in table(choice).items() if key != "name"}, "type": "auto"}


def _max_tokens(asked: object, model: Model, deliberate: bool) -> object:
    if type(asked) is not int:
        return asked
    if asked in _ALIAS_MAX_TOKENS and not deliberate:
        return model.native_max_tokens or model.max_output
    return min(asked, model.max_output)


def _thinking(asked: object, model: Model, max_tokens: object, limits: UserLimits) -> object:
    kind = table(asked).get("type")
    if kind is None or (kind == "disabled" and model.thinking_optional):
        return asked
    kept = {key: value for key, value in table(asked).items() if key not in ("type", "budget_tokens")}
    if model.thinking == "adaptive":
        # The CLI, too, leaves thinking on for a model that cannot turn it off.
        return asked if kind == "adaptive" else {"type": "adaptive", **kept}
    room = (max_tokens if type(max_tokens) is int else model.native_max_tokens or model.max_output) - 1
    if room < _MIN_THINKING_BUDGET:
        return {"type": "disabled"}
    own = table(asked).get("budget_tokens")
    wanted = own if type(own) is int else limits.thinking_budget or room
    return {"budget_tokens": min(max(wanted, _MIN_THINKING_BUDGET), room), "type": "enabled", **kept}


def _without_thinking_edits(management: object) -> object:
    edits = table(management).get("edits")
    if not isinstance(edits, list):
        return management
    kept = [edit for edit in edits if not str(table(edit).get("type")).startswith("clear_thinking")]
    return {**table(management), "edits": kept} if kept else None


def _output_config(config: object, effort: str | None) -> object:
    if effort:
        return {**table(config), "effort": effort}
    return {key: value for key, value in table(config).items() if key != "effort"} or None


def _fit_betas(headers: MutableMapping[str, str], model: Model, *, may_add: bool) -> list[str]:
    betas = [beta.strip() for beta in headers.get("anthropic-beta", "").split(",") if beta.strip()]
    unfit = (
        *(() if model.efforts else (_EFFORT_BETA,)),
        *(() if _runs_fast(model) else (_FAST_BETA,)),
        *(() if model.tool_changes else EXPERIMENTAL_BETAS),
        *(() if model.effort_messages else (_EFFORT_MESSAGES_BETA,)),
        *(() if model.window >= _LONG_CONTEXT else (_LONG_CONTEXT_BETA,)),
    )
    fitted = [beta for beta in betas if not beta.startswith(unfit)]
    if may_add and model.effort_messages and has_experimental_betas(headers) and _EFFORT_MESSAGES_BETA not in fitted:
        fitted.append(_EFFORT_MESSAGES_BETA)
    if fitted == betas:
        return []
    if fitted:
        headers["anthropic-beta"] = ",".join(fitted)
    else:
        del headers["anthropic-beta"]
    return ["anthropic-beta"]
