"""The bundled catalog: every agent's models and shipped profiles."""

from switchboard.agents import AGENTS
from switchboard.core.catalog import Catalog

_PARTS = [agent.catalog for agent in AGENTS.values()]

CATALOG = Catalog(
    models=tuple(model for part in _PARTS for model in part.models),
    prices_dated=min(part.prices_dated for part in _PARTS),
    profiles=tuple(profile for part in _PARTS for profile in part.profiles),
    past=tuple(model for part in _PARTS for model in part.past),
)
