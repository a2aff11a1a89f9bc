"""The mitmproxy addon, which puts each request on its route."""
