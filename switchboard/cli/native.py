"""`switchboard native`."""

import click


@click.group()
def native() -> None:
    """Allow sandboxed commands in a workspace."""
