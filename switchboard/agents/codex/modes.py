"""Refuses the Codex launches that cannot be routed, and says why."""

import re
from collections.abc import Mapping
from typing import Any

from switchboard.agents.codex.arguments import CodexArguments
from switchboard.agents.codex.environment import exempts_loopback
from switchboard.agents.codex.settings import NATIVE_PROVIDER, CodexSettings
from switchboard.core.terms import ALIAS
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError

MANAGED = "your organization's managed settings"
_USUAL_ORIGIN = "https://chatgpt.com"
_PLAIN = "or run the same command with plain `codex`."
_OURS_TO_SET = ("model", "model_reasoning_effort", "model_catalog_json")


def check_settings(settings: CodexSettings, answer: Mapping[str, Any], provider: str) -> None:
    """Raise if Codex's settings rule out a routed launch. `provider` is the id under which it would run."""
    if answer.get("wrapped"):
        raise _refusal(
            "the `codex` on your PATH is a script that did not let it say where it would send your login",
            "Take `--profile` and other session options out of that script",
        )
    required = answer.get("required", {})
    for layer in settings.managed:
        locked = [key for key in _OURS_TO_SET if key in layer.values]
        if layer.values.get("model_provider", provider) != provider:
            locked.append("model_provider")
        if "base_url" in layer.values.get("model_providers", {}).get(provider, ()):
            locked.append("base_url")
        if locked:
            raise _refusal(f"`{locked[0]}` in {layer.source} overrides what routing has to set")
    if required.get("allowedModelProviders") is not None:  # under which 0.177.3 also ignores a user's base URL
        raise _refusal("your organization's requirements set `allowed_model_providers`, and routing adds its own")
    if (
        required.get("modelProvider") not in (None, provider)
        or provider in required.get("model_providers", ())
        or required.get("modelCatalogJson")
    ):
        raise _refusal("your organization's requirements fix its provider or its model catalog")
    if settings.provider != NATIVE_PROVIDER and not settings.base_url:
        raise foreign_provider(settings, "has no `base_url` for Switchboard to stand in front of")


def check_network(env: Mapping[str, str]) -> None:
    """Raise if Codex would send its requests for our proxy to another one.

    `env` is what the routed Codex would end up with, after its wrapper and its `.env` file.
    """
    proxied = any(env.get(name) or env.get(name.upper()) for name in ("http_proxy", "all_proxy"))
    if proxied and not exempts_loopback(env.get("NO_PROXY") or env.get("no_proxy") or ""):
        raise _refusal(
            "its `.env` file or its wrapper sets NO_PROXY without 127.0.0.1, so that it would send local requests, "
            "with your login, to your HTTP proxy",
            "Add 127.0.0.1 there",
        )


def check_region(routing: Mapping[str, str]) -> None:
    origin = routing.get("backendOrigin", _USUAL_ORIGIN).rstrip("/")
    if origin != _USUAL_ORIGIN or routing.get("accountRoutingOverride", "NO_CONSTRAINT") != "NO_CONSTRAINT":
        raise _refusal(
            f"your ChatGPT workspace keeps its data in one region ({origin}), which Codex ignores behind a proxy",
            "Sign in to another workspace",
        )


def check_relayable(arguments: CodexArguments) -> None:
    """Raise if the relay cannot serve these arguments.

    The relay serves this user alone. It cannot check the tokens with which Codex would admit others.
    """
    address = arguments.value("--listen") or "stdio://"
    if arguments.positionals:
        raise other_mode(f"app-server {arguments.positionals[0]}")
    if arguments.override("model") == ALIAS:
        raise _refusal(f"`{ALIAS}` is no model that Codex itself can use", "Leave `-c model` out")
    if not re.fullmatch(r"stdio://|unix://.+|ws://(127\.0\.0\.1|\[::1\]):\d+", address):
        raise _refusal(
            f"the relay does not listen on {one_line(address, 100)}", "Use unix://PATH or ws://127.0.0.1:PORT"
        )
    if guarded := [option.name for option in arguments.options if option.name.startswith("--ws-")]:
        raise _refusal(f"the relay cannot enforce {guarded[0]}", "Listen on unix://PATH, which only you can open")


def other_mode(mode: str) -> SwitchboardError:
    return SwitchboardError(
        "unroutable_mode",
        f"Codex cannot be routed with `{mode}`, because its requests would not pass through this launch.",
        f"Leave that out, {_PLAIN}",
    )


def foreign_provider(settings: CodexSettings, problem: str) -> SwitchboardError:
    return SwitchboardError(
        "unroutable_provider",
        f"Codex is set to use the provider `{settings.provider}`, which {problem}.",
        f"Add `-c model_provider=openai` to route over OpenAI, {_PLAIN}",
    )


def _refusal(problem: str, way_on: str = "Ask your administrator") -> SwitchboardError:
    return SwitchboardError("not_routable", f"Codex cannot be routed: {problem}.", f"{way_on}, {_PLAIN}")
