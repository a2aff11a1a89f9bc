"""Works out the route that the user names, in a prompt or with `switchboard pin`."""

import re
from dataclasses import dataclass, replace
from difflib import get_close_matches
from typing import NamedTuple

from switchboard.core.catalog import Catalog, Model
from switchboard.core.pricing import find_model
from switchboard.core.records import Conversation, Selection
from switchboard.core.selection import UNCERTAIN_REASONING, Selector
from switchboard.core.terms import AUTO, REASONING, TIERS, Tier
from switchboard.core.text import one_line
from switchboard.core.tiers import TIER_WORDS
from switchboard.errors import SwitchboardError

# "Use Opus:", "Please use the complex tier to …", "Use Sonnet 5.6 at high effort for this." It has to open the prompt.
_USE = re.compile(
    r"\s*(?:please,? )?use (?:the )?(?P<name>[\w. -]{1,40}?)(?P<noun> tier| model)?"
    rf"(?:(?: at | with | on | ?[/,(] ?| )(?P<effort>{'|'.join(REASONING)})(?: effort| reasoning)?\)?)?"
    r"(?:,? please)?(?: for this(?: one| task)?)?(?P<end> ?:| to | and | [-–—] |[.!](?:\s|$)| *(?:\n|$))",
    re.IGNORECASE,
)


class Naming(NamedTuple):
    """The words with which a prompt may name a route."""

    name: str  # in lower case
    effort: str | None
    explicit: bool  # it ends in a colon or says "tier", so an everyday word such as "standard" is meant as a name
    words: str  # as they were typed, without what ends them
    rest: str  # the prompt after that


@dataclass(frozen=True, slots=True)
class PinRequest:
    """What the user asks of `switchboard pin`. With neither a tier nor a model, that is the recommended route."""

    tier: Tier | None = None
    model: str | None = None
    effort: str | None = None


def requested_route(selector: Selector, conversation: Conversation | None, wish: PinRequest) -> Selection:
    if wish.tier:
        return selector.select(wish.tier)
    if wish.model is not None:
        model = named_model(selector, wish.model)
        if model is None:
            raise unknown_model(selector.catalog, wish.model, selector.tool)
        return Selection(profile=None, model=model.id, effort=_effort(selector, model, wish.effort))
    if conversation is None or conversation.advice is None:
        raise SwitchboardError(
            "no_recommendation",
            "This conversation has no recommendation; one appears when a follow-up needs a stronger model.",
            "Choose with --tier or --model.",
        )
    advice = conversation.advice
    if obstacle := selector.obstacle(advice.model):
        raise SwitchboardError(
            "model_excluded",
            f"The recommended model, {advice.model}, "
            + ("needs allowPaidCredits." if obstacle == "paid" else "has been excluded since."),
            f"Choose with --tier, or insist with --model {advice.model}.",
        )
    return advice


def naming(task: str) -> Naming | None:
    """What the prompt's opening words ask to use, if they have that form. The name may mean nothing to us."""
    if (found := _USE.match(task)) is None:
        return None
    explicit = found["end"].endswith(":") or (found["noun"] or "").lower() == " tier"
    words = task[: found.start("end")].strip()
    return Naming(
        found["name"].lower(), found["effort"] and found["effort"].lower(), explicit, words, task[found.end() :]
    )


def gives_route_back(task: str) -> bool:
    """Whether the prompt opens with "Use auto:"."""
    asked = naming(task)
    return asked is not None and asked.explicit and asked.name == AUTO


def to_be_judged(task: str) -> str:
    """The prompt without an opening "Use auto:", which is said to us and is no part of the task."""
    asked = naming(task)
    return asked.rest.lstrip() if asked and gives_route_back(task) else task


def named_route(selector: Selector, task: str, tokens: int = 0) -> Selection | None:
    """The route that a prompt asks for by opening with a model, a family or a tier, and perhaps an effort."""
    if (asked := naming(task)) is None or (route := _route_called(selector, asked, tokens)) is None:
        return None
    model = selector.catalog.describe(selector.tool, route.model)
    return route.but(effort=model.nearest_effort(asked.effort)) if asked.effort else route


def _route_called(selector: Selector, asked: Naming, tokens: int) -> Selection | None:
    word = asked.name
    if tier := (TIER_WORDS.get(word) if asked.explicit else None) or _tier_in_another_tool(selector, word):
        return selector.select(tier, tokens)
    labelled = (model.id for model in selector.catalog.of(selector.tool) if model.label.lower().endswith(word))
    model = named_model(selector, word) or named_model(selector, next(labelled, "") if " " in word else "")
    if model is None or model.id in selector.plain.forbidden or model.window < tokens:
        return None
    profile = next((name for name in map(selector.profile_name, TIERS) if selector.model(name) == model), None)
    return Selection(profile=profile, model=model.id, effort=default_effort(selector, model))


def _tier_in_another_tool(selector: Selector, family: str) -> Tier | None:
    """Find the tier that a model family has in the other CLI.

    Someone who uses both CLIs means by "Use Opus:" in Codex what it means in Claude Code.
    """
    for tool in selector.policy.routing.keys() - {selector.tool}:
        other = replace(selector, tool=tool)
        for tier in reversed(TIERS):
            if (name := selector.policy.routing[tool][tier]) and other.model(name).family == family:
                return tier
    return None


def named_model(selector: Selector, name: str) -> Model | None:
    """Find this tool's model by its id. A family's name means the lineup's model of that family, or its newest."""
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


def check_window(model: Model, tokens: int | None) -> None:
    if tokens is not None and tokens > model.window:
        raise SwitchboardError(
            "window_too_small",
            f"The context window of {model.id} is too small: it takes {model.window:,} tokens, and this conversation "
            f"has about {tokens:,}. The route was not changed.",
            "Choose a model with a larger window, or run /compact, send one more message and try again.",
        )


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
    """Give the effort of the lowest profile with this model, or else with its family, so that the user's caps hold."""
    profiles = selector.policy.profiles
    names = [*map(selector.profile_name, TIERS), *(name for name in profiles if profiles[name].tool == model.tool)]
    same = [name for name in names if profiles[name].model == model.id]
    for name in same or [name for name in names if selector.model(name).family == model.family]:
        reasoning = profiles[name].default_reasoning or UNCERTAIN_REASONING
        return model.nearest_effort(profiles[name].efforts[reasoning] or reasoning)
    return model.nearest_effort(UNCERTAIN_REASONING)
