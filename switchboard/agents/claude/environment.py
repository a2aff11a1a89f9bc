"""Claude Code's variables: those by which it connects, those that point it at the proxy, and their undoing."""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from switchboard.agents.launching import TOKEN_HEADER, TOKEN_VARIABLE
from switchboard.core.network import ClientCertificate, Network, usual_network
from switchboard.core.terms import ALIAS

PROVIDER_URL = "https://api.anthropic.com"
BASE_URL = "ANTHROPIC_BASE_URL"
HEADERS = "ANTHROPIC_CUSTOM_HEADERS"
BEHAVES_AS = "claude-opus-5-5"  # the CLI shapes the alias's requests for this model, and gives it the 1M window
NETWORK = (  # a pattern for the variables by which the CLI connects
    r"(?i:(?:https?|all|no)_proxy)|NODE_EXTRA_CA_CERTS|NODE_TLS_REJECT_UNAUTHORIZED|SSL_CERT_(?:FILE|DIR)"
    r"|CLAUDE_CODE_(?:CLIENT_(?:CERT|KEY|KEY_PASSPHRASE)|CERT_STORE)"
)

_UNDO = "SWITCHBOARD_CLAUDE_UNDO"
_CAPABILITIES = "CLAUDE_CODE_MODEL_CAPABILITIES"
# 2.1.358 would write its own effort into the history, where a model that binds thinking to history forbids us to
# correct it later, and would not pass on that the user turned thinking off.
_ALIAS_CAPABILITIES = f"{BEHAVES_AS}=-per_turn_effort,-rejects_disabled_thinking"
_PROXIES = ("https_proxy", "http_proxy", "all_proxy")

# 2.1.358 takes the first of these, whatever the scheme.
_PROXY_ORDER = ("https_proxy", "HTTPS_PROXY", "http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY")


def routed_variables(url: str, token: str, env: Mapping[str, str], *, alias: bool = True) -> dict[str, str]:
    """Give the variables that send Claude Code through the proxy.

    `env` is what the CLI would see natively. Without the `alias`, the CLI picks its model as it always does.
    """
    ours = {
        BASE_URL: url,
        HEADERS: "\n".join([*_own_headers(env), f"{TOKEN_HEADER}: {token}"]),
        TOKEN_VARIABLE: token,
        "CLAUDE_CODE_GATEWAY_HINT_HEADERS": "1",
    }
    if alias:
        ours |= {
            # Unlike --model, this lets an agent's own model win. It still survives a resume.
            "ANTHROPIC_MODEL": ALIAS,
            "ANTHROPIC_DEFAULT_MODEL": ALIAS,
            _CAPABILITIES: ";".join(filter(None, (env.get(_CAPABILITIES), _ALIAS_CAPABILITIES))),
        }
    if any(env.get(name) or env.get(name.upper()) for name in _PROXIES):
        exempt = env.get("no_proxy") or env.get("NO_PROXY") or ""
        if exempt != "*" and "127.0.0.1" not in exempt.replace(",", " ").split():
            ours |= dict.fromkeys(("no_proxy", "NO_PROXY"), f"{exempt},127.0.0.1".lstrip(","))
    undo = {name: {"ours": value, "theirs": env.get(name)} for name, value in ours.items()}
    return {**ours, _UNDO: json.dumps(undo)}


def network_variables(process: Mapping[str, str], effective: Mapping[str, str]) -> dict[str, str]:
    """The corporate proxy and the certificates that the user's settings or wrapper add to their environment."""
    return {
        name: value for name, value in effective.items() if re.fullmatch(NETWORK, name) and process.get(name) != value
    }


def is_gateway(url: str | None) -> bool:
    return (url or "").strip().rstrip("/") not in ("", PROVIDER_URL)


def upstream_for(env: Mapping[str, str]) -> str | None:
    """Give the server that the proxy forwards to, or None for the provider. `env` is what the plain CLI would see."""
    own = env.get(BASE_URL, "").strip().rstrip("/")
    if own and own != PROVIDER_URL:
        return own
    return env.get("SWITCHBOARD_CLAUDE_UPSTREAM", "").strip().rstrip("/") or None


def restore(env: Mapping[str, str]) -> dict[str, str]:
    """A variable that a command has changed since the launch keeps its new value."""
    native = dict(env)
    try:
        for name, values in json.loads(native.pop(_UNDO, "{}")).items():
            if native.get(name) == values["ours"]:
                del native[name]
                if isinstance(values["theirs"], str):
                    native[name] = values["theirs"]
    except (ValueError, TypeError, KeyError, AttributeError):
        pass
    if TOKEN_HEADER in native.get(HEADERS, "").lower():
        native[HEADERS] = "\n".join(_own_headers(native))
    return native


def _own_headers(env: Mapping[str, str]) -> list[str]:
    lines = env.get(HEADERS, "").splitlines()
    return [line for line in lines if line.strip() and line.partition(":")[0].strip().lower() != TOKEN_HEADER]


def network(env: Mapping[str, str]) -> Network:
    named = {name.strip() for name in env.get("CLAUDE_CODE_CERT_STORE", "").lower().split(",")}
    stores = named & {"bundled", "system"} or {"bundled", "system"}
    certificate, key = env.get("CLAUDE_CODE_CLIENT_CERT"), env.get("CLAUDE_CODE_CLIENT_KEY")
    passphrase = env.get("CLAUDE_CODE_CLIENT_KEY_PASSPHRASE", "")
    return usual_network(env)._replace(
        proxy_variables={"https": _PROXY_ORDER, "http": _PROXY_ORDER},
        tunnels_http=False,
        verifies=env.get("NODE_TLS_REJECT_UNAUTHORIZED") != "0",
        bundled_store="bundled" in stores,
        system_store="system" in stores,
        identity=ClientCertificate(certificate, key, passphrase) if certificate and key else None,
    )


def saved_launches(env: Mapping[str, str]) -> Iterable[Path]:
    """List the files in which Claude Code keeps the launches of background sessions.

    2.1.358 saves a backgrounded session's arguments, and starts it from them whenever it is attached again.
    """
    folder = env.get("CLAUDE_CONFIG_DIR") or Path(env.get("HOME") or Path.home(), ".claude")
    return Path(folder).glob("jobs/*/state.json")
