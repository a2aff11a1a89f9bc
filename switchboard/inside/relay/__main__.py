"""Starts the relay: `python -m switchboard.inside.relay CASSETTE CODEX ARGS`. CASSETTE may be empty."""

import os
import sys
from pathlib import Path

from switchboard.errors import SwitchboardError
from switchboard.inside.relay.server import ServedCodex

if __name__ == "__main__":
    try:
        codex = ServedCodex(sys.argv[2], sys.argv[3:], os.environ)
        over_pipes = codex.start() if codex.address is None else None  # so that it starts while the rest loads
        from switchboard.inside.relay.serving import serve

        serve(codex, over_pipes, Path(sys.argv[1]) if sys.argv[1] else None)
    except SwitchboardError as error:
        print(f"switchboard: {error}", file=sys.stderr)
        sys.exit(2)
