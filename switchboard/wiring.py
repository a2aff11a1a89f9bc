"""Builds selectors and routers from the user's settings."""

from collections.abc import Mapping

from switchboard.classifiers import open_classifier
from switchboard.core.models import CATALOG
from switchboard.core.policy import Policy
from switchboard.core.selection import Selector
from switchboard.router import Router
from switchboard.store.connection import load_connection
from switchboard.store.conversations import ConversationStore
from switchboard.store.home import home_folder
from switchboard.store.settings import load_policy


def user_policy(env: Mapping[str, str]) -> Policy:
    return load_policy(home_folder(env) / "policy.json", CATALOG)


def open_selector(tool: str, env: Mapping[str, str], policy: Policy | None = None) -> Selector:
    """The effective policy for one tool. Raises if that tool cannot be routed."""
    selector = Selector(policy or user_policy(env), CATALOG, tool)
    selector.check()
    return selector


def open_router(tool: str, env: Mapping[str, str], policy: Policy | None = None) -> Router:
    selector = open_selector(tool, env, policy)
    home = home_folder(env)
    classifier = open_classifier(load_connection(home, env), selector.policy.classifier, env)
    return Router(selector, classifier, ConversationStore(home))
