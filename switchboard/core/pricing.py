"""What tokens cost at list prices. A price that is not known is None, and never zero."""

import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from switchboard.core.catalog import Catalog, Model, Price
from switchboard.core.policy.fields import PriceOverride

_RATES = ("input", "output", "cache_read", "cache_write")
_SNAPSHOT_DATE = re.compile(r"-\d{4}-?\d\d-?\d\d$")


@dataclass(frozen=True, slots=True)
class Tokens:
    input: int = 0  # including cache reads and writes
    cache_read: int = 0
    cache_write: int = 0  # including those kept for an hour
    cache_write_hour: int = 0
    output: int = 0

    def reading(self, count: int) -> "Tokens":
        """The same, had `count` more of the input come from the cache."""
        written = max(0, self.cache_write - count)
        return Tokens(self.input, self.cache_read + count, written, min(self.cache_write_hour, written), self.output)


class Extras(NamedTuple):
    rates: Sequence[str] = ()
    searches: int = 0


def cost(price: Price | None, tokens: Tokens, prompt: int) -> float | None:
    """US dollars for the tokens of requests whose prompts each had about `prompt` tokens."""
    if price is None:
        return None
    hour_rate = price.cache_write if price.cache_write_hour is None else price.cache_write_hour
    inward = (
        (tokens.input - tokens.cache_read - tokens.cache_write) * price.input
        + tokens.cache_read * price.cache_read
        + (tokens.cache_write - tokens.cache_write_hour) * price.cache_write
        + tokens.cache_write_hour * hour_rate
    )
    outward = tokens.output * price.output
    if price.long_prompt is not None and prompt > price.long_prompt:
        inward, outward = inward * price.long_input_factor, outward * price.long_output_factor
    return (inward + outward) / 1e6


def find_model(catalog: Catalog, model_id: str) -> Model | None:
    """Providers take a model's id with or without its snapshot date."""
    return catalog.find(model_id) or next(
        (model for model in catalog.models if undated(model.id) == undated(model_id)), None
    )


class Prices:
    """The catalog's prices with the user's own laid over them."""

    def __init__(self, catalog: Catalog, overrides: Mapping[str, PriceOverride]) -> None:
        self.dated = catalog.prices_dated
        self._catalog = replace(catalog, models=(*catalog.models, *catalog.past))
        self._overrides = {**{undated(name): rates for name, rates in overrides.items()}, **overrides}
        self._known: dict[tuple[str, str], Price | None] = {}

    def of(self, tool: str, model_id: str) -> Price | None:
        if (tool, model_id) not in self._known:
            self._known[tool, model_id] = self._look_up(tool, model_id)
        return self._known[tool, model_id]

    def bill(self, tool: str, model_id: str, tokens: Tokens, prompt: int, extras: Extras) -> float | None:
        """As `cost`, at the rates that the provider reported, and with its searches."""
        usd = cost(self.of(tool, model_id), tokens, prompt)
        model, known = find_model(self._catalog, model_id), self.rates(model_id)
        search_usd = model.search_usd if model else None
        if usd is None or not known.keys() >= set(extras.rates) or (extras.searches and search_usd is None):
            return None
        return usd * math.prod(known[rate] for rate in extras.rates) + extras.searches * (search_usd or 0)

    def rates(self, model_id: str) -> dict[str, float]:
        model = find_model(self._catalog, model_id)
        return dict(model.rates) if model else {}

    def own_rates(self, model_id: str) -> dict[str, Any]:
        override = self._overrides.get(model_id) or self._overrides.get(undated(model_id))
        return override.model_dump(include=set(_RATES), exclude_none=True) if override else {}

    def _look_up(self, tool: str, model_id: str) -> Price | None:
        model, rates = find_model(self._catalog, model_id), self.own_rates(model_id)
        listed = model.price if model else None
        if not rates or (listed is None and len(rates) < len(_RATES)):
            return listed
        price = replace(listed or Price(0, 0, 0, 0), **rates)
        # A provider that sells one-hour writes prices them as a multiple of the input price.
        relatives = (relative.price for relative in self._catalog.of(model.tool if model else tool) if relative.price)
        pattern = listed or next(relatives, None)
        if pattern and pattern.cache_write_hour:
            return replace(price, cache_write_hour=price.input * pattern.cache_write_hour / pattern.input)
        return price


def dollars(amount: float | None) -> str:
    """Small amounts keep enough digits not to look like nothing."""
    if amount is None:
        return "unknown"
    sign, size = "-" if amount < 0 else "", abs(amount)
    if 0 < size < 0.00005:
        return f"{sign}<$0.0001"
    return f"{sign}${size:.4f}".removesuffix("00") if 0 < size < 0.1 else f"{sign}${size:,.2f}"


def undated(model_id: str) -> str:
    return _SNAPSHOT_DATE.sub("", model_id)
