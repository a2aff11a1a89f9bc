"""Which accounts may take a task, and what is in the way of the others."""

import subprocess
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from switchboard.agents import AGENTS, HEADLESS_TOOLS
from switchboard.agents.installed import InstalledCli
from switchboard.agents.plain import ask_plain
from switchboard.core.headless.offer import Offer
from switchboard.core.headless.options import is_never
from switchboard.core.headless.records import Account, Requirements
from switchboard.core.selection import EVERY_MODEL, Selector
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.headless.accounts import WAIT, AccountStatus, account_environment, all_accounts, held
from switchboard.headless.context import Context, local_time
from switchboard.headless.offers import never_refusal, offers_of
from switchboard.headless.refusal import Refusal
from switchboard.headless.sandbox import grants
from switchboard.headless.workspace import restrictions_in
from switchboard.routing.allowance import with_spent
from switchboard.settings import selectors

_ALLOW_METERED = "Pin it with --account, or run `switchboard config set headless.allowMetered true`."
_OPT_IN = "Run `switchboard config set headless.switchAccounts true` if your provider's terms allow that."


class ReadyAccount(NamedTuple):
    """An account that is signed in and idle, and meets the task's requirements."""

    account: Account
    cli: InstalledCli
    selector: Selector  # with the usage limits that bind this account
    offers: list[Offer]


class Eligibility:
    def __init__(
        self, context: Context, requirements: Requirements, workspace: Path | None, *, account_pinned: bool
    ) -> None:
        self._context = context
        self._requirements = requirements
        self._workspace = workspace
        self._policy = context.policy
        self._account_pinned = account_pinned
        self._selectors: dict[str, Selector] = {}
        self._lacks: dict[str, tuple[str, str] | None] = {}

    def selector(self, tool: str) -> Selector:
        """Return the selector of a launch in the workspace, with no usage limits. Raises if it could not launch."""
        if tool not in self._selectors:
            context = self._context
            selector = selectors.open_selector(tool, context.env, self._policy)
            models = [model.id for model in selector.catalog.of(tool)]
            plain = ask_plain(tool, context.cli_env, models, context.cache, self._workspace or Path("/"))
            selector = replace(selector, plain=plain)
            selector = selectors.with_project(selector, self._workspace) if self._workspace else selector
            selector.check()
            self._selectors[tool] = selector
        return self._selectors[tool]

    def choices[T](
        self, statuses: Sequence[AccountStatus], choose: Callable[[ReadyAccount], T | None]
    ) -> list[tuple[AccountStatus, T]]:
        """Return what `choose` gives for each account that may take the task. It gives None if it finds no route.

        If there is no such account, raise a `Refusal` that says what is in the way of each.
        """
        found, obstacles, resets = [], [], []
        subscription = next(filter(self._is_subscription_for_task, statuses), None)
        for status in statuses:
            if self._account_pinned and status.hold:  # it was taken while the CLI reported its login
                raise held(status.account)
            try:
                choice = self._choice(status, choose)
                if subscription and not status.flat_rate and not self._policy.headless.allow_metered:
                    why = f"it is billed by the token, and {subscription.account.name} is a subscription."
                    raise Refusal("unavailable", why, _ALLOW_METERED)
                found.append((status, choice))
            except SwitchboardError as error:
                if error.code in ("cancelled", "deadline"):
                    raise
                obstacles.append(f"Account {status.account.name}: {error}".removesuffix(f" {WAIT}"))
                if isinstance(error, Refusal) and error.resets_at_ms:
                    resets.append(error.resets_at_ms)
        if not found:
            detail = " ".join(obstacles) or "The pins name different providers."
            first = min(resets, default=None)
            when = f" The first limit resets at {local_time(first)}." if first else ""
            raise Refusal("unavailable", f"No account can take the task.{when}", detail, first)
        return found

    def _choice[T](self, status: AccountStatus, choose: Callable[[ReadyAccount], T | None]) -> T:
        """Choose a route on this account, or raise a `Refusal`.

        Where only usage limits are in the way, the `Refusal` says when enough of them will have reset.
        """
        ready, limits = self._ready(status), self._limits(status)
        for passed in range(len(limits) + 1):
            selector = replace(ready.selector, limited=frozenset(models for _, models, _ in limits[passed:]))
            if (choice := choose(ready._replace(selector=selector))) is None:
                continue
            if not passed:
                return choice
            reset, _, owner = limits[passed - 1]
            if owner == status.account.id:
                raise Refusal("unavailable", f"limited until {local_time(reset)}.", WAIT, reset)
            problem = f"another {status.account.provider} account is limited until {local_time(reset)}."
            raise Refusal("unavailable", problem, _OPT_IN, reset)
        raise Refusal("unavailable", "the policy leaves it no model for this task.", "Name one with a pin.")

    def _ready(self, status: AccountStatus) -> ReadyAccount:
        account = status.account
        if obstacle := status.obstacle or self._unmet(status):
            reset = status.blocked_until_ms if account.enabled else None
            raise Refusal("unavailable", f"{obstacle[0]}.", obstacle[1], reset)
        assert status.cli is not None
        selector = with_spent(self.selector(account.provider), account.allowance.spent(status.at_ms))
        offers = offers_of(self._context, status.cli, selector)
        if all(is_never(offer, selector) for offer in offers):
            raise never_refusal()
        return ReadyAccount(account, status.cli, selector, offers)

    def _limits(self, status: AccountStatus) -> list[tuple[int, str, str]]:
        """Return the reset time, the models and the account of each limit that binds this account, soonest first."""
        accounts, tool = [status.account], status.account.provider
        if status.flat_rate and not (self._account_pinned or self._policy.headless.switch_accounts):
            accounts = [other for other in all_accounts(self._context) if other.provider == tool and other.enabled]
        return sorted(
            (window.resets_at_ms, window.models or EVERY_MODEL, account.id)
            for account in accounts
            for window in account.allowance.past(100, status.at_ms)
        )

    def _unmet(self, status: AccountStatus) -> tuple[str, str] | None:
        if status.account.id not in self._lacks:
            self._lacks[status.account.id] = _unmet(self._context, self._requirements, status, self._workspace)
        return self._lacks[status.account.id]

    def _is_subscription_for_task(self, status: AccountStatus) -> bool:
        """Whether this is a subscription that could take the task, even if it is busy or limited just now."""
        tool = status.account.provider
        if not (status.flat_rate and status.account.enabled and tool in self._policy.enabled_tools):
            return False
        return not self._unmet(status)


def capable_providers(requirements: Requirements) -> list[str]:
    """List the providers that could ever meet the requirements. A pin to any other conflicts with them."""
    return [tool for tool in HEADLESS_TOOLS if requirements.names <= AGENTS[tool].headless.FEATURES]


def preferred_patterns(requirements: Requirements) -> list[str]:
    """Return a stack pattern for each model family that is best at the required features."""
    patterns = (
        f"{tool}/{family}"
        for tool in HEADLESS_TOOLS
        for name, family in AGENTS[tool].headless.PREFERRED_FAMILIES.items()
        if name in requirements.names
    )
    return list(dict.fromkeys(patterns))


def _unmet(
    context: Context, requirements: Requirements, status: AccountStatus, workspace: Path | None
) -> tuple[str, str] | None:
    """Say why this account cannot meet the requirements here and now, and what to do about it."""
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
