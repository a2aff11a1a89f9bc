"""What every headless command starts from."""

import os
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property

from switchboard.agents import native_environment
from switchboard.core.connection import LOCAL
from switchboard.core.policy.fields import Policy
from switchboard.errors import SwitchboardError
from switchboard.headless.refusal import Refusal
from switchboard.headless.sandbox.environment import outside_environment
from switchboard.settings import selectors
from switchboard.settings.connection import load_connection, without_classifier_key
from switchboard.store.handover import HandoverStore
from switchboard.store.home import home_folder


class Context:
    """The user's settings and state, seen as from outside any enclosing routed session."""

    def __init__(self, env: Mapping[str, str]) -> None:
        self.env = native_environment(env)
        self.home = home_folder(self.env)
        self.cache = selectors.cache_folder(self.env)
        self.store = HandoverStore(self.home)
        connection = LOCAL
        with suppress(SwitchboardError):  # listing accounts needs no classifier; choosing a route reports this
            connection = load_connection(self.home, self.env)
        self.cli_env = outside_environment(without_classifier_key(self.env, connection), self.home)

    @cached_property
    def policy(self) -> Policy:
        return selectors.user_policy(self.env)


@contextmanager
def open_context(env: Mapping[str, str]) -> Iterator[Context]:
    """These commands exit with 1 on any error, and keep 2 for a wrong command line."""
    try:
        yield Context(env)
    except SwitchboardError as error:
        error.exit_code = Refusal.exit_code
        raise


def now_ms() -> int:
    return time.time_ns() // 1_000_000


def new_id(prefix: str) -> str:
    return f"{prefix}_{os.urandom(8).hex()}"


def local_time(moment_ms: int) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(moment_ms / 1000))
