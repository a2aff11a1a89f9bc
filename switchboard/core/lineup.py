"""The latest lineup: each tier follows its model's family to the newest member that the installed CLI lists."""

from typing import NamedTuple


class ListedModel(NamedTuple):
    """A model as its CLI lists it."""

    id: str
    label: str
    efforts: tuple[str, ...]
    routable: bool = True  # whether a request that was built for the alias can be sent to it
