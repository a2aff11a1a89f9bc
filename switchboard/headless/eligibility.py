"""Which pairs of an account and a model may take a task."""

import subprocess
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from switchboard.agents import AGENTS, HEADLESS_TOOLS
from switchboard.agents.plain import ask_plain
from switchboard.core.headless.consent import over_cap
from switchboard.core.headless.ranking import Candidate, Offer
from switchboard.core.headless.records import Account, Requirements
from switchboard.core.selection import Selector
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.headless.accounts import WAIT, AccountStatus, account_environment, all_accounts, held
from switchboard.headless.context import Context, local_time
from switchboard.headless.offers import offer_named, offers_of, pinned
from switchboard.headless.refusal import Refusal
from switchboard.headless.sandbox import grants
from switchboard.headless.workspace import restrictions_in
from switchboard.routing.allowance import with_room
from switchboard.settings import selectors

_ALLOW_METERED = "Pin it with --account, or run `switchboard config set headless.allowMetered true`."
_OPT_IN = "Run `switchboard config set headless.switchAccounts true` if your provider's terms allow that."


class Eligibility:
    def __init__(
        self,
        context: Context,
        requirements: Requirements,
        workspace: Path | None,
        model: str | None,
        account_pinned: bool,
        was_served: bool = False,  # `model` is a saved session's, so only its provider can say that it has gone
    ) -> None:
        self._context = context
        self._requirements = requirements
        self._workspace = workspace
        self._model = model
        self._was_served = was_served
        self._policy = context.policy
        self._account_pinned = account_pinned
        self._may_switch = account_pinned or context.policy.headless.switch_accounts
        self._selectors: dict[str, Selector | SwitchboardError] = {}
        self._resets: list[int] = []
        self._lacks: dict[str, tuple[str, str] | None] = {}
        self._stacked = [pattern for patterns in self._policy.headless.stack.values() for pattern in patterns]

    def selector(self, tool: str) -> Selector | None:
        """None if the policy does not route this tool."""
        if tool not in self._selectors:
            try:
                self._selectors[tool] = self._open_selector(tool)
            except SwitchboardError as error:
                self._selectors[tool] = error
        found = self._selectors[tool]
        return found if isinstance(found, Selector) else None

    def candidates(
        self, statuses: Sequence[AccountStatus], wanted: Callable[[Offer], bool] = lambda offer: True
    ) -> list[Candidate]:
        """Raises a `Refusal` that says what is in each account's way, if there is none."""
        self._resets = []
        usable: list[tuple[AccountStatus, list[Offer]]] = []
        obstacles = []
        subscription = next(filter(self._is_subscription_for_task, statuses), None)
        for status in statuses:
            if self._account_pinned and status.hold:  # it was taken while the CLI reported its login
                raise held(status.account)
            try:
                offers = self._offers(status, wanted)
                if subscription and not status.flat_rate and not self._policy.headless.allow_metered:
                    why = f"it is billed by the token, and {subscription.account.name} is a subscription."
                    raise Refusal("unavailable", why, _ALLOW_METERED)
                usable.append((status, offers))
            except SwitchboardError as error:
                obstacles.append(f"Account {status.account.name}: {error}".removesuffix(f" {WAIT}"))
        if not usable:
            detail = " ".join(obstacles) or "The pins name different providers."
            first = min(self._resets, default=None)
            when = f" The first limit resets at {local_time(first)}." if first else ""
            raise Refusal("unavailable", f"No account can take the task.{when}", detail, first)
        trusted = [(status, offers) for status, offers in usable if not status.rejected]
        usable = trusted or usable
        flat_rate = any(status.flat_rate for status, _ in usable)
        return [
            Candidate(s.account.id, offer, s.account.allowance.spare_per_hour(s.at_ms), s.account.last_used_ms)
            for s, offers in usable
            for offer in offers
            if s.flat_rate or not flat_rate or any(map(offer.matches, self._stacked))
        ]

    def _open_selector(self, tool: str) -> Selector:
        """With the baseline and the limits that the user's own CLI has in the workspace."""
        context = self._context
        selector = selectors.open_selector(tool, context.env, self._policy)
        models = [model.id for model in selector.catalog.of(tool)]
        plain = ask_plain(tool, context.cli_env, models, context.cache, self._workspace or Path("/"))
        selector = replace(selector, plain=plain)
        selector = selectors.with_project(selector, self._workspace) if self._workspace else selector
        if not self._account_pinned:  # limits are kept to for each account, in `_offers`
            selector = replace(with_room(selector, context.env), limited=frozenset())
        selector.check()
        return selector

    def _unmet(self, status: AccountStatus) -> tuple[str, str] | None:
        if status.account.id not in self._lacks:
            self._lacks[status.account.id] = _unmet(self._context, self._requirements, status, self._workspace)
        return self._lacks[status.account.id]

    def _is_subscription_for_task(self, status: AccountStatus) -> bool:
        """Whether the user would expect it to take the task, even if it is busy or limited just now."""
        tool = status.account.provider
        if not (status.flat_rate and status.account.enabled and tool in self._policy.enabled_tools):
            return False
        return not self._unmet(status)

    def _offers(self, status: AccountStatus, wanted: Callable[[Offer], bool]) -> list[Offer]:
        tool = status.account.provider
        if status.blocked_until_ms and status.account.enabled:
            self._resets.append(status.blocked_until_ms)
        if obstacle := status.obstacle or self._unmet(status):
            raise Refusal("unavailable", f"{obstacle[0]}.", obstacle[1])
        self.selector(tool)
        if isinstance(selector := self._selectors[tool], SwitchboardError):
            raise selector
        assert status.cli is not None
        offers = self._allowed(offers_of(self._context, status.cli, selector), selector)
        if not (offers := list(filter(wanted, offers))):
            raise Refusal("unavailable", "the policy leaves it no model for this task.", "Name one with a pin.")
        offers = self._not_limited(offers, [status.account], status.at_ms, "limited", WAIT)
        if self._may_switch or not status.flat_rate:
            return offers
        others = [account for account in all_accounts(self._context) if account.provider == tool and account.enabled]
        return self._not_limited(offers, others, status.at_ms, f"another {tool} account is limited", _OPT_IN)

    def _allowed(self, offers: list[Offer], selector: Selector) -> list[Offer]:
        if self._model:
            offers = pinned(offers, self._model) or self._unlisted(self._model, selector)
            if not offers:
                raise Refusal("unavailable", "it has no such model.", "Use a full key from `switchboard models`.")
        else:
            offers = [offer for offer in offers if selector.obstacle(offer.model.id) in (None, "paid")]
        offers = [
            offer for offer in offers if not (offer.model.id in selector.plain.forbidden or over_cap(offer, selector))
        ]
        if not offers:
            problem = f"{HEADLESS_TOOLS[selector.tool]}'s own settings forbid that model or effort."
            raise Refusal("unavailable", problem, "Name another, or change those settings.")
        offers = [offer for offer in offers if not any(map(offer.matches, self._policy.headless.never))]
        if not offers:
            raise Refusal("unavailable", "headless.never leaves no model.", "Change it with `switchboard config`.")
        return offers

    def _unlisted(self, key: str, selector: Selector) -> list[Offer]:
        """Return the offer for a model that the CLI no longer lists, if it is known to have existed."""
        offer = offer_named(key, selector)
        known = (
            offer.key == key and offer.model in selector.catalog.of(selector.tool) and offer.model.takes(offer.effort)
        )
        return [offer] if known or self._was_served else []

    def _not_limited(
        self, offers: list[Offer], accounts: list[Account], now: int, why: str, advice: str
    ) -> list[Offer]:
        resets = [max(a.allowance.blocked_until(now, offer.model) or 0 for a in accounts) for offer in offers]
        if all(resets):
            self._resets.append(min(resets))
            raise Refusal("unavailable", f"{why} until {local_time(min(resets))}.", advice)
        return [offer for offer, reset in zip(offers, resets, strict=True) if not reset]


def capable_providers(requirements: Requirements) -> list[str]:
    """Those that could ever meet them. A pin to any other conflicts with the request."""
    return [tool for tool in HEADLESS_TOOLS if requirements.names <= AGENTS[tool].headless.FEATURES]


def preferred_families(requirements: Requirements) -> list[tuple[str, str]]:
    """The providers and model families that are best at them."""
    known = (
        (tool, name, family)
        for tool in HEADLESS_TOOLS
        for name, family in AGENTS[tool].headless.PREFERRED_FAMILIES.items()
    )
    return list(dict.fromkeys((tool, family) for tool, name, family in known if name in requirements.names))


def _unmet(
    context: Context, requirements: Requirements, status: AccountStatus, workspace: Path | None
) -> tuple[str, str] | None:
    """Why this account cannot meet them here and now, and what to do about it."""
    if requirements.native_execution and (obstacle := grants.obstacle(context, status.account.provider, workspace)):
        return obstacle
    if not requirements.names:
        return None
    assert status.cli is not None
    tool, env = status.cli.tool, account_environment(context, status.account)
    if requirements.native_execution and workspace:
        for pattern in AGENTS[tool].headless.unenforced(restrictions_in(context, workspace), env, workspace):
            problem = f"{HEADLESS_TOOLS[tool]}'s shell cannot be held to your rule against `{one_line(pattern, 60)}`"
            return problem, "Grant another provider, or revoke the grant to work without a shell."
    try:
        return AGENTS[tool].headless.lack(status.cli.path, env, requirements.names)
    except (OSError, subprocess.TimeoutExpired):
        return "features unknown", f"Run `{tool}` itself to see what is wrong with it."
