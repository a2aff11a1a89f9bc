"""The one exception that reaches users."""


class SwitchboardError(Exception):
    """A problem that the user can act on. Its text never holds a prompt or a key."""

    exit_code = 2

    def __init__(self, code: str, message: str, next_step: str = "") -> None:
        super().__init__(f"{message} {next_step}".strip())
        self.code = code
        self.message = message
        self.next_step = next_step
