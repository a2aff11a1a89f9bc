"""A model as its CLI lists it."""

from typing import NamedTuple


class ListedModel(NamedTuple):
    id: str
    label: str
    efforts: tuple[str, ...]
    routable: bool = True  # whether a request that was built for the alias can be sent to it
