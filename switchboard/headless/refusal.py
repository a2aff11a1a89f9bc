"""The error of the headless commands."""

from switchboard.errors import SwitchboardError


class Refusal(SwitchboardError):
    """A request that was turned down before any provider started."""

    exit_code = 1

    def __init__(self, code: str, message: str, next_step: str = "", resets_at_ms: int | None = None) -> None:
        super().__init__(code, message, next_step)
        self.resets_at_ms = resets_at_ms  # when the first usage limit in the way ends
