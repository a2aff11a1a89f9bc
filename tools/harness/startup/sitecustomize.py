"""Python loads this as it starts in a sandbox that has a preloader, or that has called `wait_for_follow_ups`."""

import os
import sys

PROXIES = ("switchboard.launch.host", "switchboard.recording.recorder")


def proxy_module() -> str | None:
    """Return the module that this process was started to run, if it is a launch's proxy."""
    return next((module for module in PROXIES if sys.orig_argv[2:4] == ["-m", module]), None)


def wait_for_follow_ups() -> None:
    is_plugin_host = sys.orig_argv[-1:] == ["plugin-host"]
    if (proxy_module() or is_plugin_host) and "SANDBOX_PATIENT" in os.environ:
        from switchboard.inside.plugin import heartbeat, host

        with heartbeat.heartbeat(host.send, 30 if is_plugin_host else 0):  # or the mod would not wait for this import
            from switchboard.routing import judging

        judging.FOLLOW_UP_WAIT_MS = 30_000


# The mark is for one command. What that command starts must not inherit it.
if (os.environ.pop("SANDBOX_COMMAND", None) or proxy_module()) and "SANDBOX_PRELOADER" in os.environ:
    from sandbox_relay import relay

    relay(os.environ["SANDBOX_PRELOADER"])
wait_for_follow_ups()
