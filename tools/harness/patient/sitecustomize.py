"""Python loads this at start-up in a sandbox that has called `wait_for_follow_ups`. It acts in a launch's helpers."""

import sys

if sys.orig_argv[2:3] == ["-m"] and sys.orig_argv[3].startswith("switchboard."):
    from switchboard.routing import judging

    judging.FOLLOW_UP_WAIT_MS = 30_000
