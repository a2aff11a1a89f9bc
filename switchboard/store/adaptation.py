"""The models on which a change of effort has failed here, so that it is not tried again for a while."""

import json
import time
from contextlib import suppress
from pathlib import Path

from switchboard.errors import SwitchboardError
from switchboard.store.files import json_bytes, write_private

LAPSE_SECONDS = 7 * 86_400  # a provider or a gateway may have learned it by then
REJECTED = "the provider rejected an effort update"
CACHE_LOST = "the prompt cache was lost right after an effort update"


class Stops:
    def __init__(self, home: Path) -> None:
        self.path = home / "adaptation.json"

    def current(self) -> dict[str, str]:
        """The cause for each model."""
        return {model: str(stop["cause"]) for model, stop in self._read().items()}

    def add(self, model: str, cause: str) -> None:
        stopped = self._read() | {model: {"cause": cause, "at": int(time.time())}}
        with suppress(SwitchboardError):
            write_private(self.path, json_bytes({"version": 1, "stopped": stopped}))

    def clear(self) -> None:
        self.path.unlink(missing_ok=True)

    def _read(self) -> dict[str, dict[str, str | int]]:
        try:
            stopped = json.loads(self.path.read_bytes())["stopped"]
            return {
                model: stop
                for model, stop in stopped.items()
                if stop["cause"] and time.time() - stop["at"] < LAPSE_SECONDS
            }
        except (OSError, ValueError, LookupError, TypeError, AttributeError):  # at worst, one more update fails
            return {}
