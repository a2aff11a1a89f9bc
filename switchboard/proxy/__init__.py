"""The launcher, the mitmproxy addon and the processes that host it."""
