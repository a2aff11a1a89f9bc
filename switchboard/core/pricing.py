"""What tokens cost. `stats`, `backtest`, `run` and the route line all price here. None is unknown, and never zero."""

import math
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from switchboard.core.catalog import Catalog, Model, Price
from switchboard.core.policy.fields import PriceOverride
from switchboard.core.records import Usage

WEB_SEARCH = "web search"
_RATES = ("input", "output", "cache_read", "cache_write")
_SNAPSHOT_DATE = re.compile(r"-\d{4}-?\d\d-?\d\d$")


class Tokens(NamedTuple):
    input: int = 0  # including cache reads and writes
    cache_read: int = 0
    cache_write: int = 0  # including those kept for an hour
    cache_write_hour: int = 0
    output: int = 0

    def reading(self, count: int) -> "Tokens":
        """Give these tokens as if `count` more of the input had come from the cache."""
        written = max(0, self.cache_write - count)
        return Tokens(self.input, self.cache_read + count, written, min(self.cache_write_hour, written), self.output)

    def rewriting(self, count: int) -> "Tokens":
        """Give these tokens as if `count` of those from the cache had been written to it again."""
        hour = self.cache_write_hour and self.cache_write_hour + count
        return Tokens(self.input, self.cache_read - count, self.cache_write + count, hour, self.output)


class Billed(NamedTuple):
    """What a provider charges for in one request, or in several that are alike."""

    tokens: Tokens
    prompt: int  # the size of one request, on which a long-prompt price depends
    rates: tuple[str, ...] = ()  # such as `fast`; none is the standard one
    searches: int = 0

    def with_tokens(self, tokens: Tokens) -> "Billed":
        return Billed(tokens, self.prompt, self.rates, self.searches)


def billed_for(usage: Usage, *, summed: bool = False) -> Billed:
    """What one reply is charged for. `summed` counters cover several requests, so they imply no long-prompt price."""
    read, written = usage.cached_input_tokens or 0, usage.cache_write_tokens or 0
    total = max(usage.total_input_tokens or 0, read + written)  # counters that disagree must not make a reply cheap
    tokens = Tokens(total, read, written, min(usage.cache_write_hour_tokens or 0, written), usage.output_tokens or 0)
    return Billed(tokens, 0 if summed else total, usage.rates, usage.searches)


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
    """Find a model by its id, with or without the snapshot date, as providers do."""
    return catalog.find(model_id) or next(
        (model for model in catalog.models if undated(model.id) == undated(model_id)), None
    )


def current_model(catalog: Catalog, tool: str, model_id: str) -> str:
    """The newest model of this one's family. One of no known family, or newer than all that we know, stays."""
    known = find_model(replace(catalog, models=catalog.past), model_id) or catalog.describe(tool, model_id)
    newest = max(catalog.relatives(known), key=lambda model: model.version, default=None)
    return newest.id if newest and newest.version >= known.version else model_id


class _Tariff(NamedTuple):
    price: Price | None
    rates: Mapping[str, float]
    search_usd: float | None


class Prices:
    """The catalog's prices with the user's own laid over them. It notes what it has found no price for."""

    def __init__(self, catalog: Catalog, overrides: Mapping[str, PriceOverride]) -> None:
        self.dated = catalog.prices_dated
        self.unpriced: set[str] = set()  # models
        self.unpriced_rates: set[tuple[str, str]] = set()  # a model that has a price, and a rate or `WEB_SEARCH`
        self._catalog = replace(catalog, models=(*catalog.models, *catalog.past))
        self._overrides = {**{undated(name): rates for name, rates in overrides.items()}, **overrides}
        self._sold = {(model.tool, rate) for model in catalog.models for rate, _ in model.rates}
        self._tariffs: dict[tuple[str, str], _Tariff] = {}

    def of(self, tool: str, model_id: str) -> Price | None:
        return self._tariff(tool, model_id).price

    def bill(self, tool: str, model_id: str, billed: Billed) -> float | None:
        """US dollars for what this model was charged for."""
        price, rates, search_usd = self._tariff(tool, model_id)
        if (usd := cost(price, billed.tokens, billed.prompt)) is None:
            self.unpriced.add(model_id)
            return None
        if not (billed.rates or billed.searches):
            return usd
        unknown = [rate for rate in billed.rates if rate not in rates]
        if billed.searches and search_usd is None:
            unknown.append(WEB_SEARCH)
        if unknown:
            self.unpriced_rates.update((model_id, rate) for rate in unknown)
            return None
        return usd * math.prod(rates[rate] for rate in billed.rates) + billed.searches * (search_usd or 0)

    def bill_instead(self, tool: str, model_id: str, billed: Billed) -> float | None:
        """US dollars for the same on another model. One that has no fast mode, say, runs without it."""
        if billed.rates:
            offered = self._tariff(tool, model_id).rates
            kept = (rate for rate in billed.rates if rate in offered or (tool, rate) not in self._sold)
            billed = billed._replace(rates=tuple(kept))
        return self.bill(tool, model_id, billed)

    def bill_reply(self, tool: str, model_id: str, usage: Usage, *, summed: bool = False) -> float | None:
        """US dollars for a reply with its further steps, such as an advisor's."""
        parts = [
            self.bill(tool, part.model or model_id, billed_for(part, summed=summed)) for part in (usage, *usage.others)
        ]
        return None if None in parts else sum(filter(None, parts))

    @property
    def own_models(self) -> set[str]:
        """The models that it has been asked about, and whose prices are the user's."""
        return {model_id for (_, model_id), found in self._tariffs.items() if found.price and self._own(model_id)}

    def own_rates(self, model_id: str) -> dict[str, Any]:
        override = self._own(model_id)
        return override.model_dump(include=set(_RATES), exclude_none=True) if override else {}

    def _own(self, model_id: str) -> PriceOverride | None:
        return self._overrides.get(model_id) or self._overrides.get(undated(model_id))

    def _tariff(self, tool: str, model_id: str) -> _Tariff:
        if (tariff := self._tariffs.get((tool, model_id))) is None:
            model, own = find_model(self._catalog, model_id), self._own(model_id)
            rates = dict(model.rates if model else ()) | (own.rates if own else {})
            tariff = _Tariff(self._look_up(tool, model_id), rates, model.search_usd if model else None)
            self._tariffs[tool, model_id] = tariff
        return tariff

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
    """Format an amount of dollars. Small amounts keep enough digits not to look like nothing."""
    if amount is None:
        return "unknown"
    sign, size = "-" if amount < 0 else "", abs(amount)
    if 0 < size < 0.00005:
        return f"{sign}<$0.0001"
    return f"{sign}${size:.4f}".removesuffix("00") if 0 < size < 0.1 else f"{sign}${size:,.2f}"


def undated(model_id: str) -> str:
    return _SNAPSHOT_DATE.sub("", model_id)
