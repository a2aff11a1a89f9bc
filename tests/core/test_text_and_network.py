import pytest

from switchboard.core.connection import Connection
from switchboard.core.network import extra_ca_files, is_loopback, proxy_for
from switchboard.core.text import one_line, printable


def test_nothing_that_drives_a_terminal_survives():
    assert printable("a\x1b[2J\x9b\x07\r\u202e\u2066\ud83d\x00é\n\t😀") == "a[2Jé\n\t😀"


def test_a_line_is_flat_and_bounded():
    assert one_line(" a\n\tb ") == "a b"
    assert (one_line("abcde", 5), one_line("abcdef", 5)) == ("abcde", "abcd…")
    assert len(one_line("x" * 999)) == 200


def test_a_connection_never_shows_its_key():
    assert repr(Connection("vercel", "https://v", "jev", "sk-secret")) == "Connection('vercel', 'https://v', 'jev')"


@pytest.mark.parametrize(
    ("url", "env", "proxy"),
    [
        ("https://api.test", {}, None),
        ("https://api.test", {"HTTPS_PROXY": " corp.test:3128 "}, "http://corp.test:3128"),
        ("https://api.test", {"https_proxy": "https://low.test", "HTTPS_PROXY": "http://up.test"}, "https://low.test"),
        ("https://api.test", {"HTTP_PROXY": "http://corp.test"}, None),
        ("http://api.test", {"HTTP_PROXY": "http://corp.test"}, "http://corp.test"),
        ("https://api.test", {"ALL_PROXY": "http://corp.test"}, "http://corp.test"),
        ("https://api.test", {"all_proxy": "http://corp.test"}, "http://corp.test"),
        ("https://api.test", {"all_proxy": "http://corp.test", "no_proxy": "api.test"}, None),
    ],
)
def test_the_proxy_follows_the_scheme(url, env, proxy):
    assert proxy_for(url, env) == proxy


@pytest.mark.parametrize(
    ("url", "no_proxy", "direct"),
    [
        ("https://a.api.test", "*", True),
        ("https://a.api.test", "other.test,API.test", True),
        ("https://a.api.test", "other.test .api.test", True),
        ("https://a.api.test", "*.api.test", True),
        ("https://api.test", "api.test:443", True),
        ("http://api.test", "api.test:80", True),
        ("https://api.test:8443", "api.test:443", False),
        ("https://myapi.test", "api.test", False),
        ("https://192.0.2.7", "192.0.2.1/24", True),
        ("https://192.0.2.7", "198.51.100.0/24", False),
        ("https://[2001:db8::1]", "[2001:db8::1]", True),
    ],
)
def test_no_proxy_exempts_hosts_domains_and_networks(url, no_proxy, direct):
    assert (proxy_for(url, {"ALL_PROXY": "corp.test", "NO_PROXY": no_proxy}) is None) is direct


def test_loopback_is_an_address_or_localhost():
    hosts = ["localhost", "127.0.0.2", "::1", "192.0.2.1", "127.0.0.1.example.test"]
    assert [is_loopback(host) for host in hosts] == [True, True, True, False, False]


def test_each_authority_file_is_listed_once():
    env = {
        "SSL_CERT_FILE": "a.pem",
        "NODE_EXTRA_CA_CERTS": "b.pem",
        "REQUESTS_CA_BUNDLE": "a.pem",
        "CODEX_CA_CERTIFICATE": "",
    }
    assert extra_ca_files(env) == ["a.pem", "b.pem"]
    assert extra_ca_files({"CODEX_CA_CERTIFICATE": "c.pem", "REQUESTS_CA_BUNDLE": "d.pem"}) == ["c.pem", "d.pem"]
