"""Numbers in words, and the notes that reports share."""

import shlex
from collections.abc import Collection

from switchboard.core.pricing import WEB_SEARCH, Prices, dollars
from switchboard.core.text import counted, one_line

_RATES = '{"input": USD, "output": USD, "cacheRead": USD, "cacheWrite": USD}'


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def of_baseline(usd: float | None, baseline: float | None) -> str:
    """An amount with its share of the baseline, such as `$3.00 (25%)`."""
    return dollars(usd) + (f" ({usd / baseline:z.0%})" if usd is not None and baseline else "")


def compact(count: int | None) -> str:
    """Write a count briefly, such as 9,500, 12.3k or 4.5M. A dash is a count that nobody reported."""
    if count is None:
        return "-"
    for size, least, suffix in ((1e9, 999_950_000, "B"), (1e6, 999_950, "M"), (1e3, 10_000, "k")):
        if count >= least:
            return f"{count / size:,.1f}{suffix}"
    return f"{count:,}"


def milliseconds(value: float | None) -> str:
    return "-" if value is None else f"{value:,g} ms"


def listed(names: Collection[str]) -> str:
    return one_line(", ".join(sorted(names)), 400)


def missing_prices(prices: Prices, nameless: str = "") -> list[str]:
    """What has no price, each kind with the command that sets one. `nameless` stands for a model that is not known."""
    said = []
    if models := prices.unpriced - {nameless}:
        command = f"switchboard config set {_setting(min(models))} '{_RATES}'"
        said.append(
            f"The price of {listed(models)} is unknown. Set one, in US dollars per million tokens, with: {command}"
        )
    if prices.unpriced_rates:
        said.append(
            f"The price of {listed([f'{model} with {rate}' for model, rate in prices.unpriced_rates])} is unknown."
        )
        if settable := [(model, rate) for model, rate in prices.unpriced_rates if rate != WEB_SEARCH]:
            command = f"switchboard config set {_setting('{}.rates.{}'.format(*min(settable)))} FACTOR"
            said[-1] += f" Say what a rate multiplies the usual price by with: {command}"
    return said


def unpriced_models(prices: Prices) -> list[str]:
    """The models of which some reply has no price."""
    return sorted(prices.unpriced | {model for model, _ in prices.unpriced_rates})


def _setting(name: str) -> str:
    return one_line(shlex.quote(f"prices.{name}"), 400)


def incomplete_note(replies: int) -> str:
    return f"{counted(replies, 'reply', 'replies')} came without full token counts; what is missing is not in the cost."
