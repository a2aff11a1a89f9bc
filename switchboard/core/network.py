"""The user's corporate proxy and certificate authorities, as their environment names them."""

import ipaddress
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

_CA_VARIABLES = ("SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS", "CODEX_CA_CERTIFICATE", "REQUESTS_CA_BUNDLE")
_PROXY_VARIABLES = {
    scheme: (f"{scheme}_proxy", f"{scheme.upper()}_PROXY", "all_proxy", "ALL_PROXY") for scheme in ("http", "https")
}


class ClientCertificate(NamedTuple):
    """The files of a client certificate."""

    certificate: str
    key: str
    passphrase: str = ""


class Network(NamedTuple):
    """The rules by which one program connects."""

    proxy_variables: Mapping[str, tuple[str, ...]] = _PROXY_VARIABLES  # by scheme; the first that is set counts
    tunnels_http: bool = True  # else a plain-HTTP request goes to the proxy as it is, with no CONNECT
    verifies: bool = True  # whether it checks the server's certificate at all
    bundled_store: bool = True
    system_store: bool = True
    ca_files: tuple[str, ...] = ()
    ca_folder: str | None = None
    identity: ClientCertificate | None = None


def usual_network(env: Mapping[str, str]) -> Network:
    return Network(ca_files=tuple(extra_ca_files(env)), ca_folder=env.get("SSL_CERT_DIR") or None)


def extra_ca_files(env: Mapping[str, str]) -> list[str]:
    return list(dict.fromkeys(env[name] for name in _CA_VARIABLES if env.get(name)))


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def proxy_for(
    url: str, env: Mapping[str, str], variables: Mapping[str, tuple[str, ...]] = _PROXY_VARIABLES
) -> str | None:
    """The proxy through which to reach `url`, if any."""

    def first(names: Iterable[str]) -> str:
        return next(filter(None, (env.get(name, "").strip() for name in names)), "")

    target = urlsplit(url)
    host = target.hostname or ""
    port = target.port or (443 if target.scheme == "https" else 80)
    proxy = first(variables.get(target.scheme, ()))
    exempt = first(("no_proxy", "NO_PROXY")).replace(",", " ").lower().split()
    if not proxy or any(_exempts(rule, host, port) for rule in exempt):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _exempts(rule: str, host: str, port: int) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host) in ipaddress.ip_network(rule, strict=False)
    domain = rule.removesuffix(f":{port}").lstrip("*").strip(".[]")
    return rule == "*" or host == domain or host.endswith(f".{domain}")
