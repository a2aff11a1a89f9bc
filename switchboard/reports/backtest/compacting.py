"""Models what compacting earlier would have cost. The transcripts cannot show it, since it did not happen."""

from switchboard.core.pricing import Billed, Prices, Tokens

SUMMARY_TOKENS = 6000
READ_AGAIN_TOKENS = 20_000  # of the files that the summary has left out
EXTRA_REQUESTS = 3  # in which they are read
_EXTRA_OUTPUT_TOKENS = 200  # for each of those
_MOST_STANDING_TOKENS = 50_000  # a thread whose first request is larger began with a history


class CompactedThread:
    """Follows one main thread's replies, and prices each on the smaller context that it would have had."""

    def __init__(self, prices: Prices, tool: str) -> None:
        self.context = 0  # of the latest request, as modelled
        self._prices = prices
        self._tool = tool
        self._recorded = 0  # of the latest request, as it ran
        self._standing = _MOST_STANDING_TOKENS  # the system prompt and tools, which no compaction removes
        self._model = ""

    def is_still_long(self, billed: Billed) -> bool:
        """False if the CLI itself has compacted or cleared the history since the latest reply."""
        return billed.prompt > self._recorded / 2

    def reply(self, model: str, billed: Billed, *, compacts: bool, cached: bool) -> float:
        """US dollars for the next reply, with the compaction before it if it `compacts`.

        `cached` says whether the history was still in the cache of the model that last answered.
        """
        tokens, growth = billed.tokens, max(0, billed.prompt - self._recorded)
        self._standing = min(self._standing, billed.prompt)
        if compacts:
            kept = self._standing + SUMMARY_TOKENS + READ_AGAIN_TOKENS
            history = Tokens(self.context, self.context if cached else 0, output=SUMMARY_TOKENS)
            extra = Tokens(kept, kept, output=_EXTRA_OUTPUT_TOKENS)
            usd = self._usd(self._model, billed, history) + EXTRA_REQUESTS * self._usd(model, billed, extra)
            self.context, tokens = min(billed.prompt, kept + growth), tokens.rewriting(tokens.cache_read)
        else:
            usd, self.context = 0, min(billed.prompt, self.context + growth)
        self._recorded, self._model = billed.prompt, model
        return usd + self._usd(model, billed, _without(tokens, billed.prompt - self.context), billed.searches)

    def _usd(self, model: str, like: Billed, tokens: Tokens, searches: int = 0) -> float:
        return self._prices.bill_instead(self._tool, model, Billed(tokens, tokens.input, like.rates, searches)) or 0


def _without(tokens: Tokens, removed: int) -> Tokens:
    """The same request with less history. The cheapest tokens go first, so that no saving is overstated."""
    read = max(0, tokens.cache_read - removed)
    written = max(0, tokens.cache_write - (removed - (tokens.cache_read - read)))
    return Tokens(tokens.input - removed, read, written, min(tokens.cache_write_hour, written), tokens.output)
