"""The models and efforts that a provider offers."""

import json
from dataclasses import replace
from typing import Any

from switchboard.agents import HEADLESS_TOOLS
from switchboard.agents.installed import InstalledCli, listed_models
from switchboard.core.headless.offer import Offer, model_key
from switchboard.core.headless.options import cli_forbids, is_never
from switchboard.core.naming import default_effort, named_model
from switchboard.core.policy.lineup import with_listed
from switchboard.core.selection import Selector
from switchboard.core.terms import EFFORTS, REASONING
from switchboard.headless.accounts import all_accounts, build_problem, survey
from switchboard.headless.context import Context
from switchboard.headless.refusal import Refusal
from switchboard.settings import editing, selectors
from switchboard.store.times import now_ms


def offers_of(context: Context, cli: InstalledCli, selector: Selector) -> list[Offer]:
    """List the models and efforts that the CLI lists, and those of the policy.

    Claude Code lists only the newest model of each family.
    """
    listed = listed_models(cli, context.cli_env, context.cache)
    catalog = with_listed(selector.catalog, cli.tool, listed)
    efforts: dict[str, set[str | None]] = {entry.id: set(entry.efforts) for entry in listed}
    for name in filter(selector.policy.profiles.get, filter(None, selector.policy.routing[cli.tool].values())):
        model = selector.model(name)
        efforts.setdefault(model.id, {effort for effort in model.efforts if effort in REASONING})
        efforts[model.id].update(selector.policy.profiles[name].efforts.values())
    if baseline := selector.catalog.find(selector.plain.model or ""):
        efforts.setdefault(baseline.id, {effort for effort in baseline.efforts if effort in REASONING})
    return [
        Offer(catalog.describe(cli.tool, model_id), effort)
        for model_id, known in efforts.items()
        for effort in [step for step in (None, *EFFORTS) if step in (known or {None})]
    ]


def pinned(offers: list[Offer], key: str) -> Offer | None:
    """The one offer that a key names. A family in place of the id, as in `claude/sonnet/low`, means its newest."""
    exact = [offer for offer in offers if offer.key == key]
    aliases = (replace(offer, alias=offer.model.family) for offer in offers if offer.model.family)
    return max(exact or [offer for offer in aliases if offer.key == key], key=lambda o: o.model.version, default=None)


def full_key(context: Context, name: str) -> str:
    """Complete a short name such as `opus`, `opus/high` or `claude/opus` as `pin` would. Any other stays as it is."""
    parts, tools = name.split("/"), list(HEADLESS_TOOLS)
    if parts[0] in tools:
        tools = [parts.pop(0)]
        if len(parts) != 1:
            return name
    for tool in tools:
        selector = selectors.lineup_selector(tool, context.env, context.policy)
        if model := named_model(selector, parts[0]):
            effort = "/".join(parts[1:]) or default_effort(selector, model)
            return model_key(tool, model.id, effort)
    return name


def offer_named(key: str, selector: Selector) -> Offer:
    """Return the offer that a key spells out, whether or not the CLI or the catalog lists its model."""
    _, name, effort = (*key.split("/", 2), "", "")[:3]
    family = [model for model in selector.catalog.of(selector.tool) if model.family == name]
    newest = max(family, key=lambda model: model.version, default=None)
    return Offer(newest or selector.catalog.describe(selector.tool, name), effort or None)


def require_offer(offers: list[Offer], key: str, selector: Selector) -> Offer:
    """Return the offer that a pin names, which may be of a known model that the CLI no longer lists."""
    offer = pinned(offers, key)
    if offer is None:
        offer = offer_named(key, selector)
        if (
            offer.key != key
            or offer.model not in selector.catalog.of(selector.tool)
            or not offer.model.takes(offer.effort)
        ):
            raise Refusal("unavailable", "it has no such model.", "Use a full key from `switchboard models --verbose`.")
    if cli_forbids(offer, selector):
        problem = f"{HEADLESS_TOOLS[selector.tool]}'s own settings forbid that model or effort."
        raise Refusal("unavailable", problem, "Name another, or change those settings.")
    if is_never(offer, selector):
        raise never_refusal()
    return offer


def never_refusal() -> Refusal:
    return Refusal("unavailable", "headless.never leaves no model.", "Change it with `switchboard config`.")


def available(context: Context) -> list[tuple[Offer, list[str]]]:
    """Each offer of the supported builds, with the enabled, signed-in accounts that have it."""
    statuses = survey(context, all_accounts(context))
    found = []
    for tool, cli in {status.account.provider: status.cli for status in statuses}.items():
        if cli and not build_problem(tool, cli):
            ids = [s.account.id for s in statuses if s.account.provider == tool and s.account.enabled and s.signed_in]
            found += [
                (offer, ids)
                for offer in offers_of(context, cli, selectors.lineup_selector(tool, context.env, context.policy))
            ]
    return found


def offer_json(offer: Offer, accounts: list[str]) -> dict[str, Any]:
    return {
        "key": offer.key,
        "provider": offer.model.tool,
        "id": offer.model.id,
        "label": offer.label,
        "effort": offer.effort,
        "observed_at_ms": now_ms(),
        "accounts": accounts,
    }


def add_favorite(context: Context, key: str) -> list[str]:
    """Add a favourite, and return them all with the new one first."""
    if not pinned([offer for offer, _ in available(context)], key):
        raise Refusal("unavailable", "No installed CLI offers that model.", "See `switchboard models --verbose`.")
    favorites = list(dict.fromkeys([key, *context.policy.headless.favorites]))
    editing.set_setting("headless.favorites", json.dumps(favorites), context.env)
    return favorites
