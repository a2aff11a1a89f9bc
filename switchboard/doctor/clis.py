"""Each coding CLI: its version, login, settings and models."""

import subprocess
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from switchboard.agents import AGENTS, TOOLS
from switchboard.agents.headless import Login
from switchboard.agents.inspecting import InstalledCli, offline_environment
from switchboard.agents.installed import find_cli, listed_models, version_numbers
from switchboard.core.connection import LOCAL
from switchboard.core.listed import ListedModel
from switchboard.core.policy.fields import Policy
from switchboard.core.policy.lineup import follows_lineup, newest_listed, with_listed
from switchboard.core.terms import GROUPS
from switchboard.doctor.findings import Finding
from switchboard.errors import SwitchboardError
from switchboard.settings.connection import load_connection, without_classifier_key
from switchboard.settings.editing import Env
from switchboard.settings.selectors import cache_folder, lineup_selector
from switchboard.store.home import home_folder


class FoundCli(NamedTuple):
    tool: str
    cli: InstalledCli | None
    login: Login | None = None  # None if the CLI would not say
    models: tuple[ListedModel, ...] = ()


def cli_environment(env: Env) -> Env:
    connection = LOCAL
    with suppress(SwitchboardError):
        connection = load_connection(home_folder(env), env)
    return without_classifier_key(env, connection)


def probe(tool: str, env: Env, *, refresh: bool) -> FoundCli:
    cli = find_cli(tool, env, cache_folder(env))
    if cli is None or cli.version is None:
        return FoundCli(tool, cli)
    try:
        login = AGENTS[tool].headless.login(cli.path, offline_environment(env))
    except (OSError, subprocess.TimeoutExpired, ValueError, LookupError, TypeError, AttributeError):
        login = None
    return FoundCli(tool, cli, login, listed_models(cli, env, cache_folder(env), refresh))


def check_cli(found: FoundCli, env: Env, others: list[FoundCli], models: list[str]) -> Iterator[Finding]:
    """Check that a CLI is installed, supported and signed in.

    Few people use every CLI, so one that is missing or signed out is a problem only if no other will do.
    """
    tool, name = found.tool, TOOLS[found.tool]
    if found.cli is None:
        message, remedy = f"{name} is not on PATH.", f"To install it, run `{AGENTS[tool].launch.INSTALL}`."
        yield Finding(tool, "info" if any(other.cli for other in others) else "error", message, remedy)
    else:
        yield _version(found.cli)
        if found.cli.version:
            yield _login(found, spare=any(other.login and other.login.signed_in for other in others))
    obstacles = AGENTS[tool].inspect.obstacles(env, models)
    yield from (Finding(f"{tool}.settings", "warning", *obstacle) for obstacle in obstacles)
    if found.cli and not obstacles:
        yield Finding(f"{tool}.settings", "ok", f"Nothing in {name}'s settings defeats routing.")


def _version(cli: InstalledCli) -> Finding:
    tested, install = AGENTS[cli.tool].launch.TESTED_VERSION, AGENTS[cli.tool].launch.INSTALL
    if cli.version is None:
        return Finding(cli.tool, "error", f"`{cli.path} --version` fails.", f"Install it again with `{install}`.")
    found = f"{TOOLS[cli.tool]} {cli.version} at {cli.path} is"
    if version_numbers(cli.version) < version_numbers(tested):
        return Finding(cli.tool, "warning", f"{found} older than the tested {tested}.", f"Update it with `{install}`.")
    if cli.version == tested:
        return Finding(cli.tool, "ok", f"{found} the tested version.")
    remedy = f"If routing misbehaves, update Switchboard or run `{install}@{tested}`."
    return Finding(cli.tool, "info", f"{found} newer than the tested {tested}.", remedy)


def _login(found: FoundCli, *, spare: bool) -> Finding:
    check, name, login = f"{found.tool}.login", TOOLS[found.tool], found.login
    command = " ".join((found.tool, *AGENTS[found.tool].headless.LOGIN_ARGS))
    if login is None:
        return Finding(check, "info", f"{name} would not say whether it is logged in.", f"If not, run `{command}`.")
    if login.signed_in:
        return Finding(check, "ok", f"{name} is logged in with {'a subscription' if login.subscription else 'a key'}.")
    return Finding(check, "info" if spare else "warning", f"{name} is not logged in.", f"To log in, run `{command}`.")


def check_lineup(found: FoundCli, policy: Policy, env: Env) -> Iterator[Finding]:
    tool, check = found.tool, f"{found.tool}.lineup"
    if not (found.cli and found.cli.version):
        return
    if policy.lineup == "latest" and not found.models:
        message = f"{TOOLS[tool]} did not list its models, so the newest that Switchboard knows are used."
        yield Finding(check, "warning", message, "Update it, then run `switchboard doctor --online` to ask again.")
    selector = lineup_selector(tool, env, policy)
    catalog = with_listed(selector.catalog, tool, found.models)
    following = []
    for name in filter(selector.eligible, dict.fromkeys(map(selector.profile_name, GROUPS))):
        model = selector.model(name)
        newest = newest_listed(model, catalog, found.models)
        if newest.version <= model.version or newest.id in selector.policy.excluded_models[tool]:
            continue
        if follows_lineup(policy.profiles[name]):
            following.append(newest.id)
        else:
            message = f"Your profile {name} stays on {model.id}; the newer {newest.id} exists."
            yield Finding(
                check, "info", message, f"To move it, run `switchboard config set profiles.{name}.model {newest.id}`."
            )
    if following:
        message = f"{TOOLS[tool]} lists newer models: {', '.join(dict.fromkeys(following))}."
        yield Finding(check, "info", message, "To use them, run `switchboard config set lineup latest`.")
