"""Which pairs of an account and a model may take a task."""

from collections.abc import Sequence
from pathlib import Path

from switchboard.core.headless.ranking import Candidate, Offer
from switchboard.core.headless.records import Account, Requirements
from switchboard.core.selection import Selector
from switchboard.errors import SwitchboardError
from switchboard.headless.accounts import WAIT, Standing, all_accounts, held
from switchboard.headless.desk import Desk, local_time
from switchboard.headless.offers import offers_of, pinned
from switchboard.headless.refusal import Refusal
from switchboard.headless.requirements import unmet
from switchboard.settings import selectors

_OPT_IN = "Run `switchboard config set headless.switchAccounts true` if your provider's terms allow that."


class Eligibility:
    def __init__(
        self, desk: Desk, requirements: Requirements, workspace: Path | None, model: str | None, account_pinned: bool
    ) -> None:
        self._desk = desk
        self._requirements = requirements
        self._workspace = workspace
        self._model = model
        self._policy = desk.policy
        self._account_pinned = account_pinned
        self._may_switch = account_pinned or desk.policy.headless.switch_accounts
        self._selectors: dict[str, Selector | SwitchboardError] = {}
        self._resets: list[int] = []

    def selector(self, tool: str) -> Selector | None:
        """None if the policy does not route this tool."""
        if tool not in self._selectors:
            try:
                self._selectors[tool] = selectors.open_selector(tool, self._desk.env, self._policy)
            except SwitchboardError as error:
                self._selectors[tool] = error
        found = self._selectors[tool]
        return found if isinstance(found, Selector) else None

    def candidates(self, standings: Sequence[Standing]) -> list[Candidate]:
        """Raises a `Refusal` that says what is in each account's way, if there is none."""
        usable: list[tuple[Standing, list[Offer]]] = []
        obstacles = []
        for standing in standings:
            if self._account_pinned and standing.hold:  # it was taken while the CLI reported its login
                raise held(standing.account)
            try:
                usable.append((standing, self._offers(standing)))
            except SwitchboardError as error:
                obstacles.append(f"Account {standing.account.name}: {error}".removesuffix(f" {WAIT}"))
        if not usable:
            detail = " ".join(obstacles) or "The pins name different providers."
            first = min(self._resets, default=None)
            when = f" The first limit resets at {local_time(first)}." if first else ""
            raise Refusal("unavailable", f"No account can take the task.{when}", detail, first)
        trusted = [(standing, offers) for standing, offers in usable if not standing.rejected]
        return [
            Candidate(s.account.id, offer, s.account.allowance.spare_per_hour(s.at_ms), s.account.last_used_ms)
            for s, offers in trusted or usable
            for offer in offers
        ]

    def _offers(self, standing: Standing) -> list[Offer]:
        tool = standing.account.provider
        if standing.blocked_until_ms and standing.account.enabled:
            self._resets.append(standing.blocked_until_ms)
        if obstacle := standing.obstacle or unmet(self._desk, self._requirements, standing, self._workspace):
            raise Refusal("unavailable", f"{obstacle[0]}.", obstacle[1])
        self.selector(tool)
        if isinstance(selector := self._selectors[tool], SwitchboardError):
            raise selector
        assert standing.cli is not None
        offers = self._allowed(offers_of(self._desk, standing.cli, selector), selector)
        offers = self._not_limited(offers, [standing.account], standing.at_ms, "limited", WAIT)
        if self._may_switch or not (standing.login and standing.login.subscription):
            return offers
        others = [account for account in all_accounts(self._desk) if account.provider == tool and account.enabled]
        return self._not_limited(offers, others, standing.at_ms, f"another {tool} account is limited", _OPT_IN)

    def _allowed(self, offers: list[Offer], selector: Selector) -> list[Offer]:
        if self._model:
            offers = pinned(offers, self._model)
            if not offers:
                raise Refusal("unavailable", "it has no such model.", "Use a full key from `switchboard models`.")
        else:
            routed = {model.id for model in selector.eligible_models()}
            excluded = selector.policy.excluded_models[selector.tool]
            named = [pattern for patterns in self._policy.headless.stack.values() for pattern in patterns]
            # Excluding one Fable must not lead to another: a model that can cost extra has to be asked for.
            offers = [
                offer
                for offer in offers
                if offer.model.id not in excluded
                and (offer.model.id in routed or not offer.model.paid_credits or _names_family(named, offer))
            ]
        offers = [offer for offer in offers if not any(map(offer.matches, self._policy.headless.never))]
        if not offers:
            raise Refusal("unavailable", "headless.never leaves no model.", "Change it with `switchboard config`.")
        return offers

    def _not_limited(
        self, offers: list[Offer], accounts: list[Account], now: int, why: str, advice: str
    ) -> list[Offer]:
        resets = [max(a.allowance.blocked_until(now, offer.model) or 0 for a in accounts) for offer in offers]
        if all(resets):
            self._resets.append(min(resets))
            raise Refusal("unavailable", f"{why} until {local_time(min(resets))}.", advice)
        return [offer for offer, reset in zip(offers, resets, strict=True) if not reset]


def _names_family(patterns: Sequence[str], offer: Offer) -> bool:
    return any(offer.model.family in pattern and offer.matches(pattern) for pattern in patterns)
