"""Opens the `Steering` that the plugin's host and the relay route through."""

from collections.abc import Mapping
from pathlib import Path

from switchboard.routing.steering import Steering, live_parts


def open_steering(tool: str, env: Mapping[str, str], cassette: Path | None = None) -> Steering:
    """With a cassette that `switchboard record` has begun, the session is added to it."""
    if cassette is None:
        return Steering(live_parts(tool, env))
    from switchboard.recording.steered import RecordingSteering

    return RecordingSteering(tool, env, cassette)
