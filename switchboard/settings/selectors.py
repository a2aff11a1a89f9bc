"""Builds selectors from the user's settings."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path

from switchboard.agents.catalog import CATALOG
from switchboard.core.listed import ListedModel
from switchboard.core.policy.fields import Policy
from switchboard.core.policy.lineup import follow_latest, with_listed
from switchboard.core.policy.overrides import Listing
from switchboard.core.selection import Selector
from switchboard.settings.policy_file import load_policy
from switchboard.settings.project import project_rules
from switchboard.store.home import home_folder


def policy_path(env: Mapping[str, str]) -> Path:
    return home_folder(env) / "policy.json"


def cache_folder(env: Mapping[str, str]) -> Path:
    return home_folder(env) / "cache"


def cli_models(tool: str, env: Mapping[str, str]) -> tuple[ListedModel, ...]:
    """What the tool's installed CLI lists. Empty if there is none, or it will not say."""
    from switchboard.agents.installed import find_cli, listed_models

    cli = find_cli(tool, env, cache_folder(env))
    return listed_models(cli, env, cache_folder(env)) if cli else ()


def nameable_models(env: Mapping[str, str]) -> Listing:
    """What a policy may name beside the catalog. A CLI update that drops a model must not invalidate the policy."""

    @cache
    def listing(tool: str) -> tuple[ListedModel, ...]:
        from switchboard.agents.installed import earlier_models

        current = cli_models(tool, env)
        return (*earlier_models(tool, cache_folder(env)), *current)

    return listing


def user_policy(env: Mapping[str, str]) -> Policy:
    """The policy as it is written. `open_selector` applies its lineup."""
    return load_policy(policy_path(env), CATALOG, nameable_models(env))


def lineup_selector(tool: str, env: Mapping[str, str], policy: Policy) -> Selector:
    """The policy with its lineup applied for one tool, whether or not that tool can be routed."""
    return listed_selector(tool, policy, lambda name: cli_models(name, env))


def listed_selector(tool: str, policy: Policy, listing: Listing) -> Selector:
    """The same, where `listing` says which models the CLI has."""
    if policy.lineup == "fixed":
        return Selector(policy, CATALOG, tool)
    listed = tuple(listing(tool))
    catalog = with_listed(CATALOG, tool, listed)
    unroutable = frozenset(model.id for model in listed if not model.routable)
    return Selector(follow_latest(policy, catalog, tool, listed), catalog, tool, unroutable=unroutable)


def open_selector(tool: str, env: Mapping[str, str], policy: Policy | None = None) -> Selector:
    """The effective policy for one tool. Raises if that tool cannot be routed."""
    selector = lineup_selector(tool, env, policy or user_policy(env))
    selector.check()
    return selector


def with_project(selector: Selector, folder: str | Path = ".") -> Selector:
    rules, problem = project_rules(folder)
    return replace(selector, project=rules, project_problem=problem)


def with_plain(selector: Selector, env: Mapping[str, str]) -> Selector:
    """The selector with the baseline and the limits of the user's own CLI, in the working folder."""
    from switchboard.agents.plain import ask_plain

    models = [model.id for model in selector.catalog.of(selector.tool)]
    return replace(selector, plain=ask_plain(selector.tool, env, models, cache_folder(env)))
