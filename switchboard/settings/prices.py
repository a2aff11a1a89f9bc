"""Finds the user's prices that apply to no model, as after a slip in an id.

They never make a policy invalid: a model outside the catalog may be known on only one of the machines that share it.
"""

import shlex
from collections.abc import Iterable, Mapping
from contextlib import suppress

from switchboard.agents.catalog import CATALOG
from switchboard.core.naming import nearest_model
from switchboard.core.pricing import find_model, undated
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.settings.selectors import nameable_models
from switchboard.store.home import home_folder


def unknown_ids(names: Iterable[str], env: Mapping[str, str]) -> list[str]:
    """Those that are not in the catalog, that no reply has come from, and that no CLI lists."""
    unknown = [name for name in names if not find_model(CATALOG, name)]
    for source in (_used, _listed):
        known = set(map(undated, source(env))) if unknown else set()
        unknown = [name for name in unknown if undated(name) not in known]
    return unknown


def stray_prices(names: Iterable[str], env: Mapping[str, str]) -> list[tuple[str, str]]:
    """A message and its remedy for each."""
    return [
        (
            f"prices.{one_line(name)} applies to no known model. {nearest_model(CATALOG, name)}".strip(),
            f"Correct the id, or run `switchboard config unset {one_line(shlex.quote(f'prices.{name}'), 300)}`.",
        )
        for name in unknown_ids(names, env)
    ]


def _used(env: Mapping[str, str]) -> list[str]:
    from switchboard.store.ledger_file import reading

    with suppress(SwitchboardError), reading(home_folder(env)) as db:
        return [model for (model,) in db.execute("SELECT DISTINCT model FROM reply_days")]
    return []


def _listed(env: Mapping[str, str]) -> list[str]:
    return [model.id for tool in CATALOG.tools for model in nameable_models(env)(tool)]
