"""A private certificate authority, for a fake that speaks HTTPS."""

import ipaddress
import ssl
from pathlib import Path

from cryptography import x509
from mitmproxy import certs


def private_tls(folder: Path) -> tuple[ssl.SSLContext, Path]:
    """A server context for loopback, and the CA file that a client must trust."""
    store = certs.CertStore.from_store(folder, "private", 2048)
    names = [x509.DNSName("localhost"), x509.IPAddress(ipaddress.ip_address("127.0.0.1"))]
    leaf = folder / "server.pem"
    leaf.write_bytes(store.get_cert("localhost", names).cert.to_pem())
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    # mitmproxy issues every certificate for the CA's own key.
    context.load_cert_chain(leaf, folder / "private-ca.pem")
    return context, folder / "private-ca-cert.pem"
