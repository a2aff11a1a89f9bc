"""Opens the headless state for a command that can go on without the parts that cannot be read."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from switchboard.cli.output import say
from switchboard.headless.context import Context, open_context


@contextmanager
def consulted_state() -> Iterator[Context]:
    """Give a context, and afterwards warn of each thing that was passed over in it."""
    with open_context(os.environ) as context:
        yield context
    for problem in context.problems.values():
        say(f"switchboard: {problem}", err=True)
