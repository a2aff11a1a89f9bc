"""`switchboard claude` and `switchboard codex`."""

import os
import sys
from collections.abc import Sequence
from typing import NoReturn

from switchboard.core.text import printable
from switchboard.errors import SwitchboardError
from switchboard.launch.launcher import launch


def start(tool: str, args: Sequence[str]) -> NoReturn:
    try:
        launch(tool, args, os.environ, lambda notice: print(notice, file=sys.stderr, flush=True))
    except SwitchboardError as error:
        print(f"switchboard: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
