"""Puts a question to a coding CLI, and keeps the answer for as long as nothing that shaped it has changed."""

import hashlib
import json
import os
import re
import time
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from switchboard import __version__
from switchboard.agents import AGENTS
from switchboard.agents.executables import identity
from switchboard.core.plain import PlainCli

type Answer = dict[str, Any]  # JSON. `answered` is false if the CLI would not say; `exports` are its wrapper's.

LIFETIME = 3600  # seconds; an account's defaults can change with no local file changing
_PLACE = "#"


class Question(NamedTuple):
    tool: str
    executable: str | None
    env: Mapping[str, str]
    folder: str
    args: Sequence[str] = ()  # those of the user's that choose settings; never a prompt
    given: Mapping[str, Any] | None = None  # the settings on the command line


class Asking(Protocol):
    """A tool's `plain` module."""

    VARIABLES: re.Pattern[str]  # those that can change an answer
    PRIVATE: Collection[str]  # an answer's keys below which a credential can stand

    def sources(self, question: Question) -> list[Path]:
        """Every file that can change the answer, whether or not it exists."""

    def document(self, path: Path) -> Any:
        """Read the part of a settings source that matters, as JSON. None if it is missing."""

    def ask(self, question: Question) -> Answer:
        """Runs no hook or server of the user's, and sends nothing."""

    def describe(self, question: Question, answer: Answer, models: Sequence[str]) -> PlainCli: ...

    def destination(self, question: Question, answer: Answer) -> Any:
        """What decides where a credential goes, as JSON. Raises `SwitchboardError` if this cannot be routed."""

    def refresh(self, question: Question, cache: Path) -> None:
        """Lets the CLI fetch the policy that it skips behind a proxy. Raises if that bars routing."""


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, default=str).encode()).hexdigest()


def documents(question: Question, exports: Mapping[str, str] | None = None) -> dict[str, Any]:
    rules = AGENTS[question.tool].plain
    paths = rules.sources(question._replace(env={**question.env, **(exports or {})}))
    return {str(path): found for path in paths if (found := rules.document(path)) is not None}


def consult(question: Question, cache: Path | None) -> Answer:
    """Ask the plain CLI what it would do, or reuse a cached answer.

    A wrapper can read anything at all, so it is asked every time.
    """
    rules = AGENTS[question.tool].plain
    read = documents(question)
    build = identity(question.executable) if question.executable else None
    if build is None or cache is None:
        answer: Answer = rules.ask(question) if question.executable else {"answered": False}
        return answer | {"read": digest(documents(question, answer["exports"]) if answer.get("exports") else read)}
    variables = {name: value for name, value in sorted(question.env.items()) if rules.VARIABLES.fullmatch(name)}
    inputs = [question.folder, question.args, question.given, variables, read]
    texts = list(dict.fromkeys(_texts(inputs)))
    path = cache / "plain" / f"{digest([__version__, os.stat(__file__).st_ctime_ns, build, inputs])}.json"
    with suppress(OSError, ValueError, LookupError, TypeError):
        if _is_fresh(path):
            kept = json.loads(path.read_bytes(), object_hook=lambda o: texts[o[_PLACE]] if _PLACE in o else o)
            if kept["version"] == 1:
                return dict(kept["answer"])
    answer = rules.ask(question) | {"read": digest(read)}
    if answer["answered"] and documents(question) == read:
        with suppress(OSError, LookupError):
            places = {text: place for place, text in enumerate(texts)}
            _keep(path, {"version": 1, "answer": _without_texts(answer, places, rules.PRIVATE)})
    return answer


@contextmanager
def when_due(cache: Path, subject: object) -> Iterator[bool]:
    """Yield whether a periodic job is due: it is, unless it lately ended without an exception for this subject."""
    mark = cache / "plain" / digest(subject)
    due = not _is_fresh(mark)
    yield due
    if due:
        with suppress(OSError):
            _keep(mark, None)


def _is_fresh(path: Path) -> bool:
    try:
        return 0 <= time.time() - path.stat().st_mtime < LIFETIME
    except OSError:
        return False


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
    else:
        yield value if isinstance(value, str) else json.dumps(value, default=str)


def _without_texts(value: Any, places: Mapping[str, int], private: Collection[str], secret: bool = False) -> Any:
    """Replace each text of the user's with its place among the inputs. Raises `KeyError` for a secret that has none."""
    if isinstance(value, dict):
        return {key: _without_texts(item, places, private, secret or key in private) for key, item in value.items()}
    if isinstance(value, list):
        return [_without_texts(item, places, private, secret) for item in value]
    return {_PLACE: places[value]} if isinstance(value, str) and (secret or value in places) else value


def _keep(path: Path, entry: object) -> None:
    """Save a cache entry, and delete the stale ones beside it. A torn file is no JSON, and counts as missing."""
    for folder in (path.parents[2], path.parents[1], path.parent):
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for other in path.parent.iterdir():
        if not _is_fresh(other):
            other.unlink(missing_ok=True)
    path.touch(mode=0o600)
    path.write_text(json.dumps(entry))
