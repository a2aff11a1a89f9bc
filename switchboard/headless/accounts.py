"""The accounts, and whether each can take a task now."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from switchboard.agents import AGENTS, HEADLESS_TOOLS
from switchboard.agents.headless import Login
from switchboard.agents.inspecting import ask
from switchboard.agents.installed import InstalledCli, find_cli, listed_models
from switchboard.core.allowance import Allowance
from switchboard.core.headless.records import Account, Hold, own_account
from switchboard.core.text import one_line
from switchboard.headless.context import Context, local_time, new_id
from switchboard.headless.liveness import covers_account
from switchboard.headless.refusal import Refusal
from switchboard.store.files import private_folder, writing
from switchboard.store.state_database import Records
from switchboard.store.times import now_ms

MAX_NAME_BYTES = 160
WAIT = "Wait for the limit to reset."
_LIST = "See `switchboard accounts`."


@dataclass(frozen=True, slots=True)
class AccountStatus:
    """An account as it is at one moment."""

    account: Account
    cli: InstalledCli | None
    login: Login | None  # None if the CLI would not say
    hold: Hold | None
    at_ms: int

    @property
    def signed_in(self) -> bool:
        return bool(self.login and self.login.signed_in)

    @property
    def flat_rate(self) -> bool:
        return bool(self.login and self.login.subscription)

    @property
    def rejected(self) -> bool:
        return self.account.rejected_until_ms > self.at_ms

    @property
    def blocked_until_ms(self) -> int | None:
        return self.account.allowance.blocked_until(self.at_ms)

    @property
    def obstacle(self) -> tuple[str, str] | None:
        """Why it cannot take a task, in a few words, and what to do about it."""
        name = self.account.id
        if not self.account.enabled:
            return "disabled", f"Run `switchboard accounts enable {name}`."
        if problem := build_problem(self.account.provider, self.cli):
            return problem
        if self.login is None:
            return "login unknown", f"Run `{self.account.provider}` itself to see what is wrong with it."
        if not self.signed_in:
            return "signed out", f"Run `switchboard accounts login {name}`."
        if self.hold:
            return "busy", f"Wait for it, or if its run is over, see `switchboard recover {self.hold.id}`."
        if until := self.blocked_until_ms:
            return f"limited until {local_time(until)}", WAIT
        return None

    def as_json(self) -> dict[str, Any]:
        account, login = self.account, self.login or Login(False)
        window = account.allowance.tightest(self.at_ms)
        kind = ("subscription" if login.subscription else "API key") if login.signed_in else None
        return {
            "id": account.id,
            "name": account.name,
            "email": login.email,
            "provider": account.provider,
            "subscription": account.plan or login.plan or kind,
            "enabled": account.enabled,
            "busy": self.hold is not None,
            "authenticationRequired": self.rejected or not self.signed_in,
            "remainingPercent": window.remaining_percent if window else None,
            "resetsAtMs": window.resets_at_ms if window else None,
            "quotaBlockedUntilMs": self.blocked_until_ms,
            "onPaidUsage": bool(account.allowance.paid_windows(self.at_ms)),
        }


def build_problem(tool: str, cli: InstalledCli | None) -> tuple[str, str] | None:
    if cli is None:
        return "not installed", f"Install {HEADLESS_TOOLS[tool]} with `{AGENTS[tool].launch.INSTALL}`."
    if not AGENTS[tool].headless.supports(tuple(map(int, re.findall(r"\d+", cli.version or "")[:3]))):
        agent = AGENTS[tool]
        wanted = f"Install {agent.title} {agent.headless.SUPPORTED_BUILDS} with `{agent.launch.INSTALL}`."
        return f"unsupported build ({cli.version or 'no version'})", wanted
    return None


def all_accounts(context: Context) -> list[Account]:
    with context.store.reading() as records:
        accounts = _accounts(records)
    return [
        account.but(login=AGENTS[account.provider].headless.METERING.login(account_environment(context, account)))
        for account in accounts
    ]


def find_account(context: Context, wanted: str) -> Account:
    """Find an account by its id or its exact name."""
    for account in all_accounts(context):
        if wanted in (account.id, account.name):
            return account
    raise Refusal("unavailable", f"There is no account {one_line(wanted, 60)!r}.", _LIST)


def account_environment(context: Context, account: Account) -> dict[str, str]:
    return AGENTS[account.provider].headless.account_environment(context.cli_env, context.store.account_folder(account))


def survey(context: Context, accounts: Sequence[Account]) -> list[AccountStatus]:
    """Give each account's status.

    Logins are asked for afresh, all at once: the user can sign in or out behind our back.
    """
    with ThreadPoolExecutor(8) as pool:
        tools = dict.fromkeys(account.provider for account in accounts)
        clis = dict(
            zip(tools, pool.map(lambda tool: find_cli(tool, context.cli_env, context.cache), tools), strict=True)
        )
        logins = list(pool.map(lambda account: _login(context, account, clis[account.provider]), accounts))
    with context.store.reading() as records:
        holds = {hold.account: hold for hold in records.all(Hold) if covers_account(context, hold)}
        return [
            AccountStatus(records.newest(old), clis[old.provider], login, holds.get(old.id), now_ms())
            for old, login in zip(accounts, logins, strict=True)
        ]


def add(context: Context, tool: str, name: str | None, plan: str | None) -> Account:
    for text in (name, plan):
        if text is not None and not (text and one_line(text) == text and len(text.encode()) <= MAX_NAME_BYTES):
            raise Refusal("invalid_request", f"A name or plan is one line of 1 to {MAX_NAME_BYTES} bytes.")
    with context.store.changing() as records:
        taken = {text for account in _accounts(records) for text in (account.id, account.name)}
        name = name or next(free for number in range(2, len(taken) + 3) if (free := f"{tool}-{number}") not in taken)
        if name in taken:
            raise Refusal("invalid_request", f"There is already an account {name!r}.", "Choose another name.")
        account = Account(id=new_id("a"), name=name, provider=tool, added=True, plan=plan)
        _make_folder(context, account)
        records.put(account)
    return account


def set_enabled(context: Context, account: Account, enabled: bool) -> None:
    with context.store.changing() as records:
        records.change_account(account, lambda saved: saved.but(enabled=enabled))


def sign_in(context: Context, account: Account, extra_args: Sequence[str]) -> None:
    """Hand the terminal to the CLI's own login. Its output goes to stderr, which keeps stdout for our answer."""
    cli = _installed(context, account)
    with context.store.reading() as records:
        require_idle(context, records, account)
    _make_folder(context, account)
    command = [cli.path, *AGENTS[account.provider].headless.LOGIN_ARGS, *extra_args]
    status = subprocess.run(command, env=account_environment(context, account), cwd="/", stdout=2, check=False)
    if status.returncode or not survey(context, [account])[0].signed_in:
        raise Refusal(
            "login_failed",
            f"{HEADLESS_TOOLS[cli.tool]} did not sign in.",
            f"Run `switchboard accounts login {account.id}` again.",
        )
    _forget_refusals(context, account)


def refresh(context: Context, account: Account) -> None:
    listed_models(_installed(context, account), context.cli_env, context.cache, refresh=True)
    _forget_refusals(context, account)


def remove(context: Context, account: Account) -> None:
    folder = context.store.account_folder(account)
    if folder is None:
        raise Refusal(
            "invalid_request",
            f"{account.name} is {HEADLESS_TOOLS[account.provider]}'s own login, which cannot be removed here.",
            f"Run `switchboard accounts disable {account.id}`.",
        )
    with context.store.changing() as records:
        require_idle(context, records, account)
        records.delete(account)
    if cli := find_cli(account.provider, context.cli_env, context.cache):
        with suppress(OSError, subprocess.TimeoutExpired):  # the credential may be in a keychain, not in the folder
            ask(
                [cli.path, *AGENTS[cli.tool].headless.LOGOUT_ARGS],
                account_environment(context, account),
                cwd=context.home,
            )
    with writing(folder), suppress(FileNotFoundError):
        shutil.rmtree(folder)


def _accounts(records: Records) -> list[Account]:
    own = {account.id: account for account in map(own_account, HEADLESS_TOOLS)}
    return list({**own, **{account.id: account for account in records.all(Account)}}.values())


def _login(context: Context, account: Account, cli: InstalledCli | None) -> Login | None:
    if cli is None:
        return None
    try:
        return AGENTS[cli.tool].headless.login(cli.path, account_environment(context, account))
    except (OSError, subprocess.TimeoutExpired, ValueError, LookupError, TypeError, AttributeError):
        return None


def _installed(context: Context, account: Account) -> InstalledCli:
    cli = find_cli(account.provider, context.cli_env, context.cache)
    if cli is None:
        tool = account.provider
        raise Refusal(
            "unavailable",
            f"{HEADLESS_TOOLS[tool]} is not on PATH.",
            f"Install it with `{AGENTS[tool].launch.INSTALL}`.",
        )
    return cli


def require_idle(context: Context, records: Records, account: Account) -> None:
    if any(hold.account == account.id and covers_account(context, hold) for hold in records.all(Hold)):
        raise held(account)


def held(account: Account) -> Refusal:
    return Refusal("busy", f"A run holds {account.name}.", "Wait for it, or see `switchboard recover`.")


def _make_folder(context: Context, account: Account) -> None:
    if folder := context.store.account_folder(account):
        with writing(folder):
            private_folder(folder)


def _forget_refusals(context: Context, account: Account) -> None:
    """Forget the present login's limits, and that the provider turned it down."""
    if account.rejected_until_ms or account.allowance.windows:
        with context.store.changing() as records:
            records.change_account(
                account, lambda saved: saved.with_allowance(Allowance(), now_ms()).but(rejected_until_ms=0)
            )
