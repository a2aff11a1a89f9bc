"""The models on which a change of effort has failed here, so that it is not tried again for a while."""

import json
import time
from contextlib import suppress
from pathlib import Path

from switchboard.errors import SwitchboardError
from switchboard.store.files import json_bytes, write_private

LAPSE_SECONDS = 7 * 86_400  # a provider or a gateway may have learned it by then
VERSION = 1
REJECTED = "the provider rejected an effort update"


class Stops:
    def __init__(self, home: Path) -> None:
        self.path = home / "adaptation.json"

    def current(self) -> dict[str, str]:
        """The cause for each model."""
        return {model: str(stop["cause"]) for model, stop in (self._read() or {}).items()}

    def add(self, model: str, cause: str) -> None:
        if (stopped := self._read()) is not None:
            stopped[model] = {"cause": cause, "at": int(time.time())}
            with suppress(SwitchboardError):
                write_private(self.path, json_bytes({"version": VERSION, "stopped": stopped}))

    def clear(self) -> None:
        self.path.unlink(missing_ok=True)

    def _read(self) -> dict[str, dict[str, str | int]] | None:
        """Read the saved stops. None for the file of a newer release, which is left alone."""
        try:
            saved = json.loads(self.path.read_bytes())
            if saved["version"] > VERSION:
                return None
            return {
                model: stop
                for model, stop in saved["stopped"].items()
                if stop["cause"] and time.time() - stop["at"] < LAPSE_SECONDS
            }
        except (OSError, ValueError, LookupError, TypeError, AttributeError):  # at worst, one more update fails
            return {}
