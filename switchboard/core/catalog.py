"""What each model accepts and costs. Capabilities are read from here, never from a model's name."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from switchboard.core.terms import API_EFFORTS, BASELINE, REASONING, Reasoning, Tier


@dataclass(frozen=True, slots=True)
class Price:
    """List prices in US dollars per million tokens."""

    input: float
    output: float
    cache_read: float
    cache_write: float
    cache_write_hour: float | None = None
    # A prompt above this many tokens multiplies the input and cache prices, and the output price.
    long_prompt: int | None = None
    long_input_factor: float = 1
    long_output_factor: float = 1


@dataclass(frozen=True, slots=True)
class Model:
    id: str
    tool: str
    family: str
    version: tuple[int, ...]
    label: str
    window: int  # the most input tokens that the API takes
    max_output: int = 128_000
    price: Price | None = None
    rates: tuple[tuple[str, float], ...] = ()  # what each rate other than the standard one multiplies its price by
    search_usd: float | None = 0.01  # for one web search
    efforts: tuple[str, ...] = REASONING  # empty when the model takes no effort parameter
    native_max_tokens: int | None = None  # what its CLI asks for when the user selects this model
    thinking: Literal["adaptive", "budget"] = "adaptive"
    thinking_optional: bool = False  # whether thinking can be sent as disabled
    system_messages: bool = True  # whether the history may hold messages with the system role
    tool_changes: bool = True  # whether tools may change in mid-conversation
    effort_messages: bool = False  # whether its CLI also states the effort inside the history
    adapts_effort: bool = False  # whether a parity test has shown that we state it there just as its CLI does
    cache_seconds: int = 300  # for how long the provider keeps its prompt cache, unless asked for an hour
    history_bound: bool = False  # whether a change to earlier history invalidates its thinking blocks
    fast_mode: bool = False  # whether a request may ask for more speed at a higher price
    paid_credits: bool = False  # whether a subscription may bill it as extra usage
    fallbacks: tuple[tuple[str, str], ...] = ()  # by category, the model that takes a message which this one flags
    strength: int = 0  # its family's place among its tool's; an advisor may not be weaker than the model it advises

    def takes(self, effort: str | None) -> bool:
        return effort in self.efforts if self.efforts else effort is None

    def nearest_effort(self, effort: str | None) -> str | None:
        """The effort itself if this model takes it, else the closest that it does take, lower first."""
        if not self.efforts or effort is None:
            return None
        if effort in self.efforts:
            return effort
        lower = API_EFFORTS[: API_EFFORTS.index(effort)] if effort in API_EFFORTS else API_EFFORTS
        return next((step for step in reversed(lower) if step in self.efforts), self.efforts[0])


class Shipped(NamedTuple):
    """A profile as one lineup ships it."""

    lineup: Literal["latest", "fixed"]
    name: str
    tier: Tier | None
    model: str
    default_reasoning: Reasoning
    efforts: Mapping[str, str | None] = {}  # the labels that are not sent as they are


@dataclass(frozen=True, slots=True)
class Catalog:
    models: tuple[Model, ...]
    prices_dated: str
    profiles: tuple[Shipped, ...] = ()
    past: tuple[Model, ...] = ()  # older models, of which only the price is known. No route takes one.

    @property
    def tools(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(model.tool for model in self.models))

    def of(self, tool: str) -> tuple[Model, ...]:
        return tuple(model for model in self.models if model.tool == tool)

    def find(self, model_id: str) -> Model | None:
        return next((model for model in self.models if model.id == model_id), None)

    def shipped(self, lineup: object = "latest") -> dict[str, Any]:
        """A lineup's policy, in the form of policy.json. Scalar defaults stand in `policy/fields.py`."""
        lineup = "fixed" if lineup == "fixed" else "latest"
        tools = {model.id: model.tool for model in self.models}
        profiles, routing = {}, {tool: dict[str, str]() for tool in self.tools}
        for own in (own for own in self.profiles if own.lineup == lineup):
            efforts = {label: own.efforts.get(label, label) for label in REASONING}
            fields = {"model": own.model, "defaultReasoning": own.default_reasoning, "efforts": efforts}
            profiles[own.name] = {"tool": tools[own.model], **fields}
            routing[tools[own.model]] |= {own.tier: own.name} if own.tier else {}
        for tiers in routing.values():
            tiers["uncertain"] = BASELINE if lineup == "latest" else tiers["complex"]
        excluded: dict[str, list[str]] = {tool: [] for tool in routing}
        return {"enabledTools": list(routing), "excludedModels": excluded, "profiles": profiles, "routing": routing}

    def relatives(self, model: Model) -> list[Model]:
        """Its family, with itself if it is listed."""
        return [other for other in self.of(model.tool) if model.family and other.family == model.family]

    def describe(self, tool: str, model_id: str) -> Model:
        """The entry for a model. One that we do not list borrows from its newest relative, with no price."""
        if known := self.find(model_id):
            return known
        words = re.findall(r"[a-z]+", model_id)
        relatives = [model for model in self.of(tool) if model.family in words]
        closest = max(relatives or self.of(tool), key=lambda model: model.version)
        version = tuple(int(part) for part in re.findall(r"(?<!\d)\d{1,2}(?!\d)", model_id))
        family = closest.family if relatives else ""
        return replace(
            closest,
            id=model_id,
            label=model_id,
            family=family,
            version=version,
            price=None,
            rates=(),
            adapts_effort=False,
        )
