"""The embedded classifier. It needs no key and no network, and the task never leaves the process."""

import asyncio
import threading
import zlib
from contextlib import suppress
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


class Local:
    def __init__(self, weights: Path = WEIGHTS, max_chars: int | None = None) -> None:
        self._max_chars = max_chars
        self._weights = weights
        self._model: TierModel | None = None
        self._loading = threading.Lock()

    def warm(self) -> None:
        with suppress(*_UNREADABLE):  # `classify` reports it
            self._load()

    async def classify(self, task: str, questions: Questions) -> Answers | Failure:
        return await asyncio.to_thread(self._classify, task[: self._max_chars], questions)

    async def close(self) -> None:
        pass

    def _classify(self, task: str, questions: Questions) -> Answers | Failure:
        try:
            model = self._load()
        except _UNREADABLE:
            return Failure("no-model", "the embedded classifier's weights are unreadable (reinstall Switchboard)")
        from switchboard.classifiers.local.answering import answer

        return answer(model.predict(task, questions.after), MODEL, follow_up=questions.follow_up)

    def _load(self) -> "TierModel":
        with self._loading:
            if self._model is None:
                from switchboard.classifiers.local.model import load

                self._model = load(self._weights)
            return self._model
