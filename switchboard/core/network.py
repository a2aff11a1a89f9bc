"""The user's corporate proxy and certificate authorities, as their environment names them."""

import ipaddress
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import urlsplit

_CA_VARIABLES = ("SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS", "CODEX_CA_CERTIFICATE", "REQUESTS_CA_BUNDLE")


def extra_ca_files(env: Mapping[str, str]) -> list[str]:
    return list(dict.fromkeys(env[name] for name in _CA_VARIABLES if env.get(name)))


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def proxy_for(url: str, env: Mapping[str, str]) -> str | None:
    """The proxy through which to reach `url`, if any."""

    def variable(name: str) -> str:
        return (env.get(name) or env.get(name.upper()) or "").strip()

    target = urlsplit(url)
    host = target.hostname or ""
    port = target.port or (443 if target.scheme == "https" else 80)
    proxy = variable(f"{target.scheme}_proxy") or variable("all_proxy")
    if not proxy or any(_exempts(rule, host, port) for rule in variable("no_proxy").replace(",", " ").lower().split()):
        return None
    return proxy if "://" in proxy else f"http://{proxy}"


def _exempts(rule: str, host: str, port: int) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host) in ipaddress.ip_network(rule, strict=False)
    domain = rule.removesuffix(f":{port}").lstrip("*").strip(".[]")
    return rule == "*" or host == domain or host.endswith(f".{domain}")
