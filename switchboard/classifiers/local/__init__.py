"""The embedded classifier. It needs no key and no network, and the task never leaves the process."""

import asyncio
import threading
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING
from zipfile import BadZipFile

from switchboard.core.answers import Answers, Failure
from switchboard.core.questions import Questions

if TYPE_CHECKING:
    from switchboard.classifiers.local.model import TierModel

MODEL = "switchboard-local-3"
WEIGHTS = Path(__file__).with_name("weights.npz")
_UNREADABLE = (OSError, EOFError, ValueError, KeyError, BadZipFile, zlib.error)
_loading = threading.Lock()


class Local:
    def __init__(self, weights: Path = WEIGHTS, max_chars: int | None = None) -> None:
        self._max_chars = max_chars
        self._weights = weights

    def warm(self) -> None:
        with suppress(*_UNREADABLE):  # `classify` reports it
            _model(self._weights)

    async def classify(self, task: str, questions: Questions) -> Answers | Failure:
        return await asyncio.to_thread(self._classify, task[: self._max_chars], questions)

    async def close(self) -> None:
        pass

    def _classify(self, task: str, questions: Questions) -> Answers | Failure:
        try:
            model = _model(self._weights)
        except _UNREADABLE:
            return Failure("no-model", "the embedded classifier's weights are unreadable (reinstall Switchboard)")
        from switchboard.classifiers.local.answering import answer

        return answer(model.predict(task, questions.after), MODEL, follow_up=questions.follow_up)


def preload() -> None:
    """Import the model's code now, and unpack its weights on a thread, which runs beside the caller's own imports."""
    import switchboard.classifiers.local.model  # noqa: F401

    threading.Thread(target=Local().warm, daemon=True).start()


def _model(weights: Path) -> "TierModel":
    """Give the model with these weights. A process loads it once."""
    with _loading:
        return _load(weights)


@cache
def _load(weights: Path) -> "TierModel":
    from switchboard.classifiers.local.model import load

    return load(weights)
