"""Whom a connection to the provider trusts, and the certificate that it presents: the same as the CLI's would."""

import asyncio
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from pathlib import Path

import certifi
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.serialization import Encoding, load_pem_private_key
from mitmproxy.addons.tlsconfig import TlsConfig
from mitmproxy.tls import TlsData
from OpenSSL import SSL, crypto

from switchboard.core.network import Network
from switchboard.store.log import Log

KEYCHAIN_TOOL = "/usr/bin/security" if sys.platform == "darwin" else None
_FATAL = 2  # the level in an alert's high byte
_ERRORS = SSL.X509VerificationCodes
_UNKNOWN_AUTHORITY = (
    _ERRORS.ERR_UNABLE_TO_GET_ISSUER_CERT,
    _ERRORS.ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY,
    _ERRORS.ERR_UNABLE_TO_VERIFY_LEAF_SIGNATURE,
    _ERRORS.ERR_DEPTH_ZERO_SELF_SIGNED_CERT,
    _ERRORS.ERR_SELF_SIGNED_CERT_IN_CHAIN,
    _ERRORS.ERR_CERT_UNTRUSTED,
)


class Trust:
    def __init__(self, network: Network, log: Log | None) -> None:
        self._network = network
        self._log = log
        self._vouched_for: set[tuple[bytes, ...]] = set()

    @cached_property
    def _context(self) -> asyncio.Future[SSL.Context]:
        """Build the TLS context on a thread, because reading the authorities is slow."""
        return asyncio.get_running_loop().run_in_executor(None, self._build)

    def prepare(self) -> None:
        _ = self._context

    async def start(self, tls: TlsData, on_fatal_alert: Callable[[], None]) -> None:

        def watch(_: SSL.Connection, where: int, alert: int) -> None:
            if where == SSL.SSL_CB_READ_ALERT and alert >> 8 == _FATAL and tls.conn.tls_established:
                on_fatal_alert()

        context = await asyncio.shield(self._context)
        TlsConfig().tls_start_server(tls)  # mitmproxy's own set-up, which has OpenSSL check the server's name
        assert tls.ssl_conn
        tls.ssl_conn.set_context(context)
        tls.ssl_conn.set_verify(SSL.VERIFY_PEER, self._accepts)
        tls.ssl_conn.set_info_callback(watch)

    def _build(self) -> SSL.Context:
        network, context = self._network, SSL.Context(SSL.TLS_CLIENT_METHOD)
        if network.system_store:
            context.set_default_verify_paths()
        for path in ([certifi.where()] if network.bundled_store else []) + list(network.ca_files):
            with suppress(SSL.Error):  # the CLIs go on without a file that they cannot read, too
                context.load_verify_locations(path)
        if network.ca_folder:
            context.load_verify_locations(None, network.ca_folder)
        if identity := network.identity:
            try:
                pem, passphrase = Path(identity.key).read_bytes(), identity.passphrase.encode()
                key = load_pem_private_key(pem, passphrase if b"ENCRYPTED" in pem else None)
                context.use_certificate_chain_file(identity.certificate)
                context.use_privatekey(key)  # type: ignore[arg-type]
            except (OSError, ValueError, TypeError, UnsupportedAlgorithm, SSL.Error) as error:
                if self._log:
                    self._log.exception("client-certificate", error)
        return context

    def _accepts(self, connection: SSL.Connection, _: crypto.X509, problem: int, depth: int, valid: int) -> bool:
        """Whether a certificate is accepted.

        macOS keeps the system's authorities in keychains, which OpenSSL cannot read.
        """
        if not self._network.verifies:
            return True
        if valid or not (KEYCHAIN_TOOL and self._network.system_store and problem in _UNKNOWN_AUTHORITY):
            return bool(valid)
        chain = tuple(
            each.public_bytes(Encoding.PEM) for each in connection.get_peer_cert_chain(as_cryptography=True) or ()
        )
        if chain and chain not in self._vouched_for and _keychain_trusts(KEYCHAIN_TOOL, chain):
            self._vouched_for.add(chain)
        return chain in self._vouched_for


def _keychain_trusts(tool: str, chain: tuple[bytes, ...]) -> bool:
    with suppress(OSError, subprocess.TimeoutExpired), tempfile.TemporaryDirectory() as folder:
        command = [tool, "verify-cert", "-p", "ssl", "-L"]
        for number, certificate in enumerate(chain):
            Path(folder, f"{number}.pem").write_bytes(certificate)
            command += ["-c", f"{folder}/{number}.pem"]
        return subprocess.run(command, capture_output=True, timeout=5, check=False).returncode == 0
    return False
