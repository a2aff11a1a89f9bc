"""Which classifier to ask, from the environment and connection.json."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from switchboard.core.connection import LOCAL, Connection
from switchboard.core.network import is_loopback
from switchboard.errors import SwitchboardError
from switchboard.store.files import read_settings_file

NESTED = "SWITCHBOARD_NESTED"  # set for a routed CLI, whose environment lacks the classifier's key
_FIX = "Run `switchboard init --all` to set up the classifier, or set SWITCHBOARD_PROVIDER=local."


class Service(NamedTuple):
    base_url: str
    model: str
    key_variables: tuple[str, ...]


SERVICES = {
    "typesafe": Service("https://api.typesafe.ai", "jev-latest", ("JEV_API_KEY", "TYPESAFE_API_KEY")),
    "openrouter": Service("https://openrouter.ai/api", "jev-latest", ("OPENROUTER_API_KEY",)),
    "vercel": Service("https://ai-gateway.vercel.sh/typesafe", "typesafe-ai/jev", ("AI_GATEWAY_API_KEY",)),
}
_STOCK_VERCEL = "https://ai-gateway.vercel.sh/v4/ai"


def load_connection(home: Path, env: Mapping[str, str]) -> Connection:
    return resolve_connection(read_saved(home / "connection.json"), env)


def resolve_connection(saved: Mapping[str, str], env: Mapping[str, str]) -> Connection:
    """Work out which classifier to use.

    The environment wins over the file, and naming another provider drops all that the file says.
    """

    def variable(*names: str) -> str:
        return next((value for name in names if (value := env.get(name, "").strip())), "")

    has_key = variable("SWITCHBOARD_API_KEY", *SERVICES["typesafe"].key_variables)
    provider = variable("SWITCHBOARD_PROVIDER") or saved.get("provider") or ("typesafe" if has_key else "local")
    if provider == "local":
        return LOCAL
    if provider not in SERVICES:
        choices = _choices(provider, ("local", *SERVICES))
        raise _invalid(f"The classifier provider{_named(provider)} is not supported. {choices}")
    service = SERVICES[provider]
    saved = saved if saved.get("provider") == provider else {}
    direct = provider == "typesafe"
    key = variable("SWITCHBOARD_API_KEY", *service.key_variables) or saved.get("apiKey", "")
    if not key and NESTED in env:
        return LOCAL
    if not (key.isascii() and key.isprintable()):
        raise _invalid("The classifier key holds characters that a key cannot have.")
    url = variable("SWITCHBOARD_BASE_URL", *(["TYPESAFE_BASE_URL"] if direct else [])) or saved.get("baseURL")
    model = variable("SWITCHBOARD_MODEL", *(["TYPESAFE_DEFAULT_MODEL"] if direct else [])) or saved.get("model")
    return Connection(provider, _base_url(url or service.base_url), model or service.model, key)


def without_classifier_key(env: Mapping[str, str], connection: Connection) -> dict[str, str]:
    """The environment for a coding CLI. A gateway key that the classifier does not use may be the project's."""
    ours = {"SWITCHBOARD_API_KEY", *SERVICES["typesafe"].key_variables}
    gateways = {name for service in SERVICES.values() for name in service.key_variables}
    ours |= {name for name in gateways if connection.key and env.get(name, "").strip() == connection.key}
    return {**{name: value for name, value in env.items() if name not in ours}, NESTED: "1"}


def read_saved(path: Path) -> dict[str, str]:
    saved: Any = read_settings_file(path)
    if saved is None:
        return {}
    allowed = ("version", "provider", "apiKey", "baseURL", "model")
    if not isinstance(saved, dict) or saved.get("version") != 1 or not saved.get("provider"):
        raise _invalid(f'{path} must be a JSON object with "version": 1 and a "provider".')
    if unknown := [name for name in saved if name not in allowed]:
        raise _invalid(f"{path} has an unknown key{_named(unknown[0])}. {_choices(unknown[0], allowed)}")
    values = {name: value for name, value in saved.items() if name != "version"}
    if wrong := [name for name, value in values.items() if not isinstance(value, str)]:
        raise _invalid(f"{path}: {wrong[0]} must be text.")
    return {name: value.strip() for name, value in values.items()}


def _named(word: str) -> str:
    return f" {word!r}" if len(word) <= 16 else ""  # anything longer may be a key in the wrong place


def _choices(given: str, allowed: tuple[str, ...]) -> str:
    from difflib import get_close_matches

    names = {name.lower(): name for name in allowed}
    hints = [f"Did you mean {names[nearest]}?" for nearest in get_close_matches(given.lower(), names, n=1)]
    return " ".join([*hints, f"Allowed: {', '.join(allowed)}."])


def _invalid(message: str) -> SwitchboardError:
    return SwitchboardError("invalid_connection", message, _FIX)


def _base_url(url: str) -> str:
    url = url.rstrip("/").removesuffix("/v1/systemone")
    if url == _STOCK_VERCEL:
        return SERVICES["vercel"].base_url
    if url.endswith("/v4/ai"):
        raise _invalid("The classifier URL uses the /v4/ai protocol; give the gateway's /typesafe address instead.")
    try:
        parts = urlsplit(url)
        host = parts.hostname or ""
        plain = parts.port != 0 and host and not (parts.username or parts.password or parts.query or parts.fragment)
        secure = parts.scheme == "https" or (parts.scheme == "http" and is_loopback(host))
    except ValueError:
        plain = secure = False
    if not (plain and secure):
        raise _invalid("The classifier URL must be HTTPS, or HTTP on loopback, with no credentials or query in it.")
    return url
