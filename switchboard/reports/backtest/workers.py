"""The embedded classifier in processes of its own. Classifying is most of a backtest, and threads would take turns."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from functools import cache

from switchboard.classifiers.local import Local
from switchboard.core.answers import Answers, Failure
from switchboard.core.questions import Questions

WORKERS = min(4, os.cpu_count() or 1)  # each holds a copy of the model


class Workers:
    """A `Classifier`."""

    def __init__(self, max_chars: int) -> None:
        os.environ["PYTHONSAFEPATH"] = "1"  # or a worker would start by importing from the working folder
        self._pool = ProcessPoolExecutor(WORKERS, multiprocessing.get_context("spawn"), _begin)
        self._max_chars = max_chars

    def warm(self) -> None:
        """Each loads the model with its first task."""

    async def classify(self, task: str, questions: Questions) -> Answers | Failure:
        # This may start a worker, which inherits the mask. So Ctrl-C reaches only the command, which ends them.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            answer = self._pool.submit(_classify, task[: self._max_chars], questions)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        return await asyncio.wrap_future(answer)

    async def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _begin() -> None:
    """Have a worker end with its parent, which it would otherwise outlive if that is killed."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    threading.Thread(target=end_with_parent, daemon=True).start()


_local, _runner = cache(Local), cache(asyncio.Runner)  # one of each in a worker


def _classify(task: str, questions: Questions) -> Answers | Failure:
    return _runner().run(_local().classify(task, questions))
