"""A classifier's address."""

from typing import NamedTuple


class Connection(NamedTuple):
    provider: str
    base_url: str = ""
    model: str = ""
    key: str = ""

    def __repr__(self) -> str:
        return f"Connection({self.provider!r}, {self.base_url!r}, {self.model!r})"  # never the key


LOCAL = Connection("local")
