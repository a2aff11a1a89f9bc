"""Keeps a list of models on which something has failed, so that it is not tried again for a while."""

import json
import time
from contextlib import suppress
from pathlib import Path

from switchboard.errors import SwitchboardError
from switchboard.store.files import json_bytes, write_private

VERSION = 1
EMPTY_NOTES = json_bytes({"version": VERSION, "stopped": {}})
_DAY_SECONDS = 86_400


class ModelNotes:
    """One file of models, each with a cause. A note lapses after `seconds`."""

    def __init__(self, path: Path, seconds: float) -> None:
        self.path, self._seconds = path, seconds

    def current(self) -> dict[str, str]:
        """Give the cause for each model whose note has not lapsed."""
        return {model: str(stop["cause"]) for model, stop in (self._read() or {}).items()}

    def add(self, model: str, cause: str) -> None:
        if (stopped := self._read()) is not None:
            stopped[model] = {"cause": cause, "at": int(time.time())}
            with suppress(SwitchboardError):
                write_private(self.path, json_bytes({"version": VERSION, "stopped": stopped}))

    def _read(self) -> dict[str, dict[str, str | int]] | None:
        """Read the saved notes. None for the file of a newer release, which is left alone."""
        try:
            saved = json.loads(self.path.read_bytes())
            if saved["version"] > VERSION:
                return None
            return {
                model: stop
                for model, stop in saved["stopped"].items()
                if stop["cause"] and time.time() - stop["at"] < self._seconds
            }
        except (OSError, ValueError, LookupError, TypeError, AttributeError):  # at worst, one more request fails
            return {}


def refused_models(home: Path, account: str) -> ModelNotes:
    """Give the models that a provider has denied to one account in the last day."""
    return ModelNotes(home / "cache" / f"refused-{account}.json", _DAY_SECONDS)


def all_refused_models(home: Path) -> list[ModelNotes]:
    """Give the same for every account."""
    return [ModelNotes(path, _DAY_SECONDS) for path in sorted(home.glob("cache/refused-*.json"))]
