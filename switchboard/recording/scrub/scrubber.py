"""Replaces content by placeholders. Only what a tool's dialect lists as structure is kept."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from switchboard.agents.scrubbing import Dialect
from switchboard.recording.cassette import REMOVED
from switchboard.recording.pieces import digest, json_text
from switchboard.recording.placeholders import placeholder, standing_for
from switchboard.recording.scrub.cleaning import embed, embedded_json, kept_header
from switchboard.recording.scrub.steering import Frame

WORD = re.compile(r"auto\+\d|[\w.:-]{1,128}(?:\[1m\])?|(?:image|application|text)/[a-z]{3,5}", re.ASCII)
# JSON that a tool's author or a model made up, keys and all.
_FREE_FORM = frozenset({"input", "input_schema", "parameters", "arguments", "schema"})
_REMOVED_ID = re.compile(rf"{re.escape(REMOVED)}(?:_session_[\w-]+)?")
_LOGIN_HEADERS = re.compile(r"authorization|x-api-key|chatgpt-account-id|x-switchboard-token")
_SHORTEST_QUOTE = 24


class Scrubber:
    """Replaces texts with placeholders.

    Texts that differ in white space alone get one placeholder, because the CLIs trim and rewrap them.
    """

    def __init__(self, dialect: Dialect, quoted: Iterable[str] = (), frames: Mapping[str, Frame] = {}) -> None:
        """`frames` are by task."""
        self._frames = {" ".join(task.split()): frame for task, frame in frames.items()}
        self._dialect = dialect
        self._placeholders: dict[bytes, str] = {}
        texts = {text.strip() for text in quoted}
        self._names = set(filter(WORD.fullmatch, texts))
        long_enough = (text for text in texts - self._names if len(text) >= _SHORTEST_QUOTE)
        self._quoted = sorted(long_enough, key=lambda text: (-len(text), text))

    def headers(self, headers: Mapping[str, str]) -> dict[str, str]:
        edited = {name: REMOVED for name in headers if _LOGIN_HEADERS.fullmatch(name) or self.spares_key(name)}
        for name, value in headers.items():
            if kept_header(name, self._dialect):
                edited[name] = self._value(name, value) if name in self._dialect.embedded else value
        return edited

    def json(self, value: Any) -> Any:
        if isinstance(value, dict):
            return dict(self._member(key, member) for key, member in value.items())
        if isinstance(value, list):
            return [self.json(member) for member in value]
        return self.text(value) if isinstance(value, str) else value

    def text(self, text: str) -> str:
        if text in self._names or text == self._dialect.refusal or _REMOVED_ID.fullmatch(text):
            return text
        return "".join(self._marked(part) for part in self._split(text, 0))

    def spares_key(self, key: str) -> bool:
        return False

    def spares_text(self, text: str) -> bool:
        return False

    def _member(self, key: str, value: Any) -> tuple[str, Any]:
        dialect = self._dialect
        if key in dialect.words or key in dialect.fields or key in dialect.embedded or self.spares_key(key):
            return key, self._value(key, value)
        return self._hidden(key, "key"), self._opaque(value)

    def _value(self, key: str, value: Any) -> Any:
        if key in self._dialect.embedded and (inner := embedded_json(value)) is not None:
            return embed(self.json(inner))
        if key in _FREE_FORM:
            return self._opaque(value)
        if key in self._dialect.words and isinstance(value, list):
            return [self._value(key, member) for member in value]
        if key in self._dialect.words and isinstance(value, str) and WORD.fullmatch(value):
            return value
        return self.json(value)

    def _opaque(self, value: Any) -> Any:
        if value is None or isinstance(value, bool):
            return value
        data = json_text(value).encode()
        return self._numbered(data, lambda number: placeholder(f"json#{number}", max(0, len(data) - 2)))

    def _split(self, text: str, first: int) -> Iterator[str]:
        """Replace a text in parts. A quoted one gets the same placeholder everywhere, so a rewrite can find it."""
        for index in range(first, len(self._quoted)):
            if (quote := self._quoted[index]) in text:
                for count, part in enumerate(text.split(quote)):
                    yield quote if count else ""
                    yield from self._split(part, index + 1)
                return
        yield text

    def _marked(self, text: str) -> str:
        parts, position = [], 0
        for found in self._dialect.markers.finditer(text):
            start, end = found.span(found.lastindex) if found.lastindex else (found.end(), found.end())
            parts += [self._hidden(text[position : found.start()]), text[found.start() : start]]
            parts += [self._hidden(text[start:end]), text[end : found.end()]]
            position = found.end()
        return "".join([*parts, self._hidden(text[position:])])

    def _hidden(self, text: str, label: str = "text") -> str:
        core = text.strip()
        if not core or self.spares_text(core):
            return text
        same = " ".join(core.split()).encode(errors="surrogatepass")
        start = text.index(core[0])
        hidden = self._numbered(b" " + same, lambda number: self._framed(f"{label}#{number}", core))
        return text[:start] + hidden + text[start + len(core) :]

    def _framed(self, label: str, text: str) -> str:
        """Make a placeholder inside its frame. The frame takes its room from the placeholder, so the length stays."""
        before, after, hollow = self._frame(" ".join(text.split()))
        return before if hollow else before + standing_for(label, text[len(before) + len(after) :]) + after

    def _frame(self, text: str) -> Frame:
        """Find the frame for a text.

        A task may be sent in parts, as a command's name and its arguments are. The last one gets its frame.
        """
        if text in self._frames:
            return self._frames[text]
        for task, frame in self._frames.items():
            if frame.before and task.endswith(f" {text}"):
                return frame._replace(hollow=False)
            if task.lstrip("/$").split()[:1] == [text.lstrip("/$")] == frame.before.lstrip("/$").split()[:1]:
                return Frame(text, hollow=True)  # a command that a rule names
        return Frame()

    def _numbered(self, identity: bytes, make: Callable[[int], str]) -> str:
        if (key := digest(identity)) not in self._placeholders:
            self._placeholders[key] = make(len(self._placeholders) + 1)
        return self._placeholders[key]
