"""The classifier and, online only, the way to each provider."""

import asyncio
import ssl
import time
from collections.abc import Iterator
from urllib.parse import urlsplit

from switchboard.agents import AGENTS, TOOLS
from switchboard.classifiers import open_classifier
from switchboard.core.answers import Answers, Failure
from switchboard.core.connection import LOCAL, Connection
from switchboard.core.network import Network, is_loopback, proxy_for
from switchboard.core.policy.fields import Policy
from switchboard.core.questions import questions_for
from switchboard.doctor.clis import FoundCli
from switchboard.doctor.findings import Finding
from switchboard.errors import SwitchboardError
from switchboard.settings.connection import load_connection
from switchboard.settings.editing import Env
from switchboard.settings.selectors import lineup_selector
from switchboard.store.home import home_folder

_TASK = "Rename the variable tmp to total in report.py."
_PATIENCE = 10  # seconds; longer than a launch waits, to tell a slow classifier from a dead one
_NEW_KEY = "Run `switchboard init --all` to enter a key or to choose the embedded classifier."
_NETWORK = "Check the address and the network, and HTTPS_PROXY and SSL_CERT_FILE if you are behind a proxy."
_REMEDIES = {
    **dict.fromkeys(("unauthorized", "forbidden"), _NEW_KEY),
    **dict.fromkeys(("rate-limited", "overloaded"), "Try again later."),
    "no-credit": "Add credit, or run `switchboard init --all` to choose the embedded classifier.",
}


def check_classifier(policy: Policy, env: Env, *, online: bool) -> Finding:
    try:
        connection = load_connection(home_folder(env), env)
    except SwitchboardError as error:
        return Finding("classifier", "error", error.message, error.next_step)
    embedded = connection == LOCAL
    name = f"Jev ({connection.provider}, {connection.model}, {_origin(connection.base_url)})"
    name = "The embedded classifier (local)" if embedded else name
    if not (embedded or connection.key):
        return Finding("classifier", "error", f"{name} has no key, so every task takes the fallback route.", _NEW_KEY)
    if not (embedded or online):
        return Finding("classifier", "ok", f"{name} has a key. `switchboard doctor --online` tries it.")
    result, elapsed_ms = asyncio.run(_classify(connection, policy, env))
    if isinstance(result, Failure):
        remedy = "Install Switchboard again." if embedded else _REMEDIES.get(result.cause, _NETWORK)
        return Finding("classifier", "error", f"{name} failed: {result.detail}.", remedy)
    if not embedded and elapsed_ms > policy.classifier.timeout_ms:
        message = f"{name} took {elapsed_ms} ms, and a launch waits {policy.classifier.timeout_ms} ms."
        return Finding("classifier", "warning", message, "Raise classifier.timeoutMs with `switchboard config`.")
    return Finding("classifier", "ok", f"{name} answered a sample task in {elapsed_ms} ms.")


async def _classify(connection: Connection, policy: Policy, env: Env) -> tuple[Answers | Failure, int]:
    questions = questions_for(lineup_selector(policy.enabled_tools[0], env, policy))
    classifier = open_classifier(connection, policy.classifier, env)
    patience = max(_PATIENCE, policy.classifier.timeout_ms / 1000)
    try:
        classifier.warm()
        started = time.perf_counter()
        result = await asyncio.wait_for(classifier.classify(_TASK, questions), patience)
        return result, round((time.perf_counter() - started) * 1000)
    except TimeoutError:
        return Failure("timeout", f"no answer came in {patience:g} s"), 0
    except (OSError, ValueError, ImportError) as error:  # its text may hold a proxy's password
        return Failure("unusable", f"it cannot be loaded ({type(error).__name__})"), 0
    finally:
        await classifier.close()


def check_provider(found: FoundCli, env: Env) -> Iterator[Finding]:
    """Check that the provider can be reached.

    Any HTTP answer shows that the way is open. No login is sent, and nothing is spent.
    """
    import httpx2

    check, subscription = f"{found.tool}.provider", bool(found.login and found.login.subscription)
    network: Network = AGENTS[found.tool].network(env)
    try:
        url = _origin(AGENTS[found.tool].inspect.provider_url(env, subscription=subscription))
        proxy = None if is_loopback(urlsplit(url).hostname or "") else proxy_for(url, env, network.proxy_variables)
        httpx2.head(url, proxy=proxy, verify=_trust(network), trust_env=False, timeout=_PATIENCE)
    except SwitchboardError:
        return  # a setting that a launch refuses, which has been reported
    except (httpx2.HTTPError, httpx2.InvalidURL, OSError, ValueError, ImportError) as error:
        cause = "its certificate is not trusted" if "certificate" in str(error).lower() else type(error).__name__
        yield Finding(check, "warning", f"{TOOLS[found.tool]}'s provider cannot be reached: {cause}.", _NETWORK)
    else:
        yield Finding(check, "ok", f"{url} can be reached.")


def _trust(network: Network) -> ssl.SSLContext | bool:
    import certifi
    import truststore

    context = (truststore.SSLContext if network.system_store else ssl.SSLContext)(ssl.PROTOCOL_TLS_CLIENT)
    for path in ([certifi.where()] if network.bundled_store else []) + list(network.ca_files):
        context.load_verify_locations(path)
    if network.identity:
        context.load_cert_chain(*network.identity)
    return network.verifies and context


def _origin(url: str) -> str:
    """Give a URL's scheme and host alone. A gateway's address may hold a secret in its user part or its path."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"
