"""Works out the route that `switchboard pin` or a prompt asks for, and what the change costs."""

import re
from dataclasses import dataclass, replace
from difflib import get_close_matches

from switchboard.core.catalog import Catalog, Model
from switchboard.core.pricing import Prices, Tokens, cost, find_model
from switchboard.core.records import Conversation, Selection, Usage
from switchboard.core.selection import UNCERTAIN_REASONING, Selector
from switchboard.core.terms import TIERS, Tier
from switchboard.core.text import one_line
from switchboard.core.tiers import TIER_WORDS
from switchboard.errors import SwitchboardError

_USE = re.compile(r"\s*use (?:the )?([\w. -]{1,40}?)(?: tier| model)? ?:", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class PinRequest:
    """With neither a tier nor a model, the wish is for the recommended route."""

    tier: Tier | None = None
    model: str | None = None
    effort: str | None = None


@dataclass(frozen=True, slots=True)
class CacheLoss:
    """The next request's history, priced on the new model. None is unknown."""

    tokens: int | None
    rewrite_usd: float | None = None
    read_usd: float | None = None

    @property
    def usd(self) -> float | None:
        return None if self.rewrite_usd is None or self.read_usd is None else max(0, self.rewrite_usd - self.read_usd)


def requested_route(selector: Selector, conversation: Conversation | None, wish: PinRequest) -> Selection:
    if wish.tier:
        return selector.select(wish.tier)
    if wish.model is not None:
        model = named_model(selector, wish.model)
        if model is None:
            raise unknown_model(selector.catalog, wish.model, selector.tool)
        return Selection(profile=None, model=model.id, effort=_effort(selector, model, wish.effort))
    if conversation is None or conversation.recommendation is None:
        raise SwitchboardError(
            "no_recommendation",
            "This conversation has no recommendation; one appears when a follow-up needs a stronger model.",
            "Choose with --tier or --model.",
        )
    advice = conversation.recommendation
    if obstacle := selector.obstacle(advice.model):
        raise SwitchboardError(
            "model_excluded",
            f"The recommended model, {advice.model}, "
            + ("needs allowPaidCredits." if obstacle == "paid" else "has been excluded since."),
            f"Choose with --tier, or insist with --model {advice.model}.",
        )
    return advice


def named_word(task: str) -> str | None:
    found = _USE.match(task)
    return found[1].lower() if found else None


def named_route(selector: Selector, task: str, tokens: int = 0) -> Selection | None:
    """The route that a prompt asks for by opening with a family or a tier, as in "Use Opus:"."""
    if not (word := named_word(task)):
        return None
    if tier := TIER_WORDS.get(word) or _tier_in_another_tool(selector, word):
        return selector.select(tier, tokens)
    labelled = (model.id for model in selector.catalog.of(selector.tool) if model.label.lower().endswith(word))
    model = named_model(selector, word) or named_model(selector, next(labelled, "") if " " in word else "")
    if model is None or model.id in selector.plain.forbidden or model.window < tokens:
        return None
    profile = next((name for name in map(selector.profile_name, TIERS) if selector.model(name) == model), None)
    return Selection(profile=profile, model=model.id, effort=default_effort(selector, model))


def _tier_in_another_tool(selector: Selector, family: str) -> Tier | None:
    """Someone who uses both CLIs means by "Use Opus:" in Codex what it means in Claude Code."""
    for tool in selector.policy.routing.keys() - {selector.tool}:
        other = replace(selector, tool=tool)
        for tier in reversed(TIERS):
            if (name := selector.policy.routing[tool][tier]) and other.model(name).family == family:
                return tier
    return None


def named_model(selector: Selector, name: str) -> Model | None:
    """This tool's model with that id. A family's name means the lineup's model of that family, or its newest."""
    name = name.strip().lower()
    if (model := find_model(selector.catalog, name)) and model.tool == selector.tool:
        return model
    lineup = [selector.model(selector.profile_name(tier)) for tier in TIERS]
    newest = sorted(selector.catalog.of(selector.tool), key=lambda model: model.version, reverse=True)
    return next((model for model in (*lineup, *newest) if name and name in (model.id, model.family)), None)


def unknown_model(catalog: Catalog, name: str, tool: str | None = None) -> SwitchboardError:
    ids = [model.id for model in catalog.models if tool in (None, model.tool)]
    other = find_model(catalog, name)
    problem = f"is a {other.tool} model" if other else "is not a known model"
    nearest = "" if other else nearest_model(catalog, name, tool)
    return SwitchboardError("unknown_model", f"{one_line(name, 80)!r} {problem}.", f"{nearest}Known: {', '.join(ids)}.")


def nearest_model(catalog: Catalog, name: str, tool: str | None = None) -> str:
    """A question that ends in a space, or nothing."""
    ids = [model.id for model in catalog.models if tool in (None, model.tool)]
    return "".join(f"Did you mean {near}? " for near in get_close_matches(name[:100], ids, 1))


def context_tokens(usage: Usage | None) -> int | None:
    """The least that the next request will hold: the latest request and its reply."""
    if usage is None or usage.total_input_tokens is None:
        return None
    return usage.total_input_tokens + (usage.output_tokens or 0)


def check_window(model: Model, tokens: int | None) -> None:
    if tokens is not None and tokens > model.window:
        raise SwitchboardError(
            "window_too_small",
            f"The context window of {model.id} is too small: it takes {model.window:,} tokens, and this conversation "
            f"has about {tokens:,}. The route was not changed.",
            "Choose a model with a larger window, or run /compact, send one more message and try again.",
        )


def cache_loss(prices: Prices, model: Model, tokens: int | None, for_an_hour: bool = False) -> CacheLoss:
    if tokens is None:
        return CacheLoss(None)
    price = prices.of(model.tool, model.id)
    rewritten, read = Tokens(tokens, 0, tokens, tokens * for_an_hour), Tokens(tokens, cache_read=tokens)
    return CacheLoss(tokens, cost(price, rewritten, tokens), cost(price, read, tokens))


def _effort(selector: Selector, model: Model, asked: str | None) -> str | None:
    if asked is None:
        return default_effort(selector, model)
    if not model.takes(asked):
        advice = f"It takes {', '.join(model.efforts)}." if model.efforts else "It takes no effort: leave --effort out."
        raise SwitchboardError(
            "invalid_effort", f"{model.id} does not take the effort {one_line(asked, 40)!r}.", advice
        )
    return asked


def default_effort(selector: Selector, model: Model) -> str | None:
    """That of the lowest profile with this model, or else with its family, so that the user's caps hold."""
    profiles = selector.policy.profiles
    names = [*map(selector.profile_name, TIERS), *(name for name in profiles if profiles[name].tool == model.tool)]
    same = [name for name in names if profiles[name].model == model.id]
    for name in same or [name for name in names if selector.model(name).family == model.family]:
        reasoning = profiles[name].default_reasoning or UNCERTAIN_REASONING
        return model.nearest_effort(profiles[name].efforts[reasoning] or reasoning)
    return model.nearest_effort(UNCERTAIN_REASONING)
