"""Opens the `Steering` that the plugin's host and the relay route through."""

from collections.abc import Mapping
from pathlib import Path

from switchboard.routing.steering import Steering, live_parts


def open_steering(tool: str, env: Mapping[str, str], cassette: Path | None = None) -> Steering:
    """Open the routing for one tool. The session is added to `cassette`, if `switchboard record` has begun one."""
    if cassette is None:
        return Steering(live_parts(tool, env))
    from switchboard.recording.steered import RecordingSteering

    return RecordingSteering(tool, env, cassette)
