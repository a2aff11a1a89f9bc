"""How Claude Code reaches its provider, and where it keeps that way for later."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from switchboard.core.network import Identity, Network, usual_network

# 2.1.358 takes the first of these, whatever the scheme.
_PROXIES = ("https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY")


def network(env: Mapping[str, str]) -> Network:
    named = {name.strip() for name in env.get("CLAUDE_CODE_CERT_STORE", "").lower().split(",")}
    stores = named & {"bundled", "system"} or {"bundled", "system"}
    certificate, key = env.get("CLAUDE_CODE_CLIENT_CERT"), env.get("CLAUDE_CODE_CLIENT_KEY")
    passphrase = env.get("CLAUDE_CODE_CLIENT_KEY_PASSPHRASE", "")
    return usual_network(env)._replace(
        proxy_variables={"https": _PROXIES, "http": _PROXIES},
        tunnels_http=False,
        verifies=env.get("NODE_TLS_REJECT_UNAUTHORIZED") != "0",
        bundled_store="bundled" in stores,
        system_store="system" in stores,
        identity=Identity(certificate, key, passphrase) if certificate and key else None,
    )


def saved_launches(env: Mapping[str, str]) -> Iterable[Path]:
    """2.1.358 saves a backgrounded session's arguments, and starts it from them whenever it is attached again."""
    folder = env.get("CLAUDE_CONFIG_DIR") or Path(env.get("HOME") or Path.home(), ".claude")
    return Path(folder).glob("jobs/*/state.json")
