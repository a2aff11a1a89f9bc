"""Points a flow at its provider, through the user's corporate proxy if they have one."""

from base64 import b64encode
from collections.abc import Mapping
from functools import lru_cache
from typing import Literal, NamedTuple
from urllib.parse import unquote, urlsplit

from mitmproxy import http
from mitmproxy.connection import Server

from switchboard.core.network import Network, is_loopback, proxy_for
from switchboard.errors import SwitchboardError
from switchboard.proxy.trust import Trust
from switchboard.store.log import Log


class _Address(NamedTuple):
    scheme: Literal["http", "https"]
    host: str
    port: int
    authority: str
    path: str
    query: str
    credentials: str | None  # a Basic authorization value


@lru_cache(maxsize=64)
def _parse(url: str, what: str) -> _Address:
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname:
            raise ValueError
        port = parts.port or (443 if parts.scheme == "https" else 80)
    except ValueError:
        raise SwitchboardError(
            "invalid_upstream", f"The {what} is not an http:// or https:// URL.", "Correct it and launch again."
        ) from None
    login = f"{unquote(parts.username or '')}:{unquote(parts.password or '')}"
    return _Address(
        "https" if parts.scheme == "https" else "http",
        parts.hostname,
        port,
        parts.netloc.rpartition("@")[2],
        parts.path,
        parts.query,
        f"Basic {b64encode(login.encode()).decode()}" if parts.username else None,
    )


class Upstream:
    """One CLI's way to its provider."""

    def __init__(self, env: Mapping[str, str], network: Network, log: Log | None) -> None:
        self.trust = Trust(network, log)
        self._network = network
        self._env = env
        self._proxies: dict[tuple[str, str], _Address | None] = {}

    def aim(self, flow: http.HTTPFlow, url: str, query: str) -> None:
        """Point a request at the provider.

        Nothing that the client sent, such as a Host header or an absolute URL, has a say in the destination.
        """
        target = _parse(url, "provider's base URL")
        request = flow.request
        query = "&".join(part for part in (target.query, query) if part)
        request.scheme, request.authority = target.scheme, ""
        request.data.host, request.data.port = target.host, target.port
        request.path = f"{target.path}?{query}" if query else target.path
        request.headers["host"] = target.authority
        if target.credentials:
            request.headers.setdefault("authorization", target.credentials)
        if target.scheme == "https":
            self.trust.prepare()
        proxy = self._proxy(target, url)
        if proxy and target.scheme == proxy.scheme == "http" and not self._network.tunnels_http:
            request.data.host, request.data.port, request.authority = proxy.host, proxy.port, target.authority
            if proxy.credentials:
                request.headers["proxy-authorization"] = proxy.credentials
            proxy = None
        via = (proxy.scheme, (proxy.host, proxy.port)) if proxy else None
        if flow.server_conn.via != via:
            flow.server_conn = Server(address=(target.host, target.port), via=via)

    def authorize_tunnel(self, connect: http.HTTPFlow) -> None:
        via = connect.server_conn.address
        for proxy in self._proxies.values():
            if proxy and proxy.credentials and (proxy.host, proxy.port) == via:
                connect.request.headers["proxy-authorization"] = proxy.credentials

    def _proxy(self, target: _Address, url: str) -> _Address | None:
        key = (target.scheme, target.authority)
        if key not in self._proxies:
            proxy = None if is_loopback(target.host) else proxy_for(url, self._env, self._network.proxy_variables)
            self._proxies[key] = _parse(proxy, "proxy in HTTPS_PROXY, HTTP_PROXY or ALL_PROXY") if proxy else None
        return self._proxies[key]
