"""How Codex reaches its provider."""

from collections.abc import Mapping

from switchboard.core.network import Network, usual_network

# As 0.177.3 chooses for its WebSocket, which it tries first.
_PROXIES = ("HTTP_PROXY", "http_proxy", "ALL_PROXY", "all_proxy")


def network(env: Mapping[str, str]) -> Network:
    return usual_network(env)._replace(
        proxy_variables={"https": ("HTTPS_PROXY", "https_proxy", *_PROXIES), "http": _PROXIES}
    )
