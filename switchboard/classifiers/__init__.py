"""Classifiers judge a task. Each is a module with a class that fits `Classifier`, imported only when it is used."""

from collections.abc import Mapping
from typing import Protocol

from switchboard.core.answers import Answers, Failure
from switchboard.core.connection import LOCAL, Connection
from switchboard.core.policy.fields import ClassifierSettings
from switchboard.core.questions import Questions


class Classifier(Protocol):
    def warm(self) -> None:
        """Do the slow loading now. Blocks, so it is called on a thread; `classify` works without it."""

    async def classify(self, task: str, questions: Questions) -> Answers | Failure:
        """Make one attempt. The router sets the deadline."""

    async def close(self) -> None: ...


def open_classifier(connection: Connection, settings: ClassifierSettings, env: Mapping[str, str]) -> Classifier:
    if connection.provider == LOCAL.provider:
        from switchboard.classifiers.local import Local

        return Local(max_chars=settings.max_context_chars)
    from switchboard.classifiers.jev import Jev

    return Jev(connection, env, redact=settings.redact, max_chars=settings.max_context_chars)
