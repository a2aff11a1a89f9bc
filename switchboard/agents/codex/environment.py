"""Sets the variables that let Codex reach the proxy, removes them again, and reads those of its network."""

import json
from collections.abc import Mapping
from contextlib import suppress

from switchboard.agents.launching import TOKEN_VARIABLE
from switchboard.core.network import Network, usual_network

UPSTREAM_VARIABLE = "SWITCHBOARD_CODEX_UPSTREAM"
NETWORK = r"(?i:(?:https?|all|no)_proxy)|SSL_CERT_(?:FILE|DIR)|CODEX_CA_CERTIFICATE"  # a pattern for variables

_ORIGINAL = "SWITCHBOARD_CODEX_ORIGINAL"  # the values that were replaced, for nested launches
_NO_PROXY = ("NO_PROXY", "no_proxy")

# As 0.177.3 chooses for its WebSocket, which it tries first.
_PROXIES = ("HTTP_PROXY", "http_proxy", "ALL_PROXY", "all_proxy")


def proxy_variables(token: str, env: Mapping[str, str]) -> dict[str, str]:
    """Give the variables that let Codex reach our proxy directly.

    Codex would send loopback requests to a corporate proxy too, also to one that only its `.env` file names.
    """
    changed = {}
    for name, other in (_NO_PROXY, _NO_PROXY[::-1]):
        hosts = env.get(name) or env.get(other) or ""
        changed[name] = hosts if exempts_loopback(hosts) else ",".join(filter(None, [hosts, "127.0.0.1"]))
    original = {name: [env.get(name), value] for name, value in changed.items()}
    return {TOKEN_VARIABLE: token, **changed, _ORIGINAL: json.dumps(original)}


def exempts_loopback(hosts: str) -> bool:
    return bool({"*", "127.0.0.1", "127.0.0.0/8"} & {host.strip() for host in hosts.split(",")})


def upstream_for(base_url: str | None, env: Mapping[str, str]) -> str | None:
    """Give the server that the proxy forwards to, or None for the provider. `base_url` is the user's own."""
    return env.get(UPSTREAM_VARIABLE, "").strip() or base_url


def restore(env: Mapping[str, str]) -> dict[str, str]:
    native = dict(env)
    if _ORIGINAL not in native:
        return native
    native.pop(TOKEN_VARIABLE, None)
    with suppress(ValueError, TypeError, LookupError):
        for name, (original, ours) in dict(json.loads(native.pop(_ORIGINAL))).items():
            if name in _NO_PROXY and native.get(name) == ours:
                del native[name]
                native |= {name: original} if isinstance(original, str) else {}
    return native


def network(env: Mapping[str, str]) -> Network:
    return usual_network(env)._replace(
        proxy_variables={"https": ("HTTPS_PROXY", "https_proxy", *_PROXIES), "http": _PROXIES}
    )
