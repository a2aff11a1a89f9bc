"""Takes credentials, ids of accounts and devices, e-mail addresses and this machine's paths out of traffic."""

import json
import os
import re
import sys
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import switchboard
from switchboard.agents.scrubbing import SEAL, Dialect
from switchboard.classifiers.masking import MASK, mask
from switchboard.recording.cassette import REMOVED
from switchboard.recording.placeholders import PLACEHOLDER, placeholder

_PLAIN_HEADERS = re.compile(
    r"accept(?:-encoding)?|content-(?:type|encoding)|user-agent|upgrade|retry-after|cache-control"
)
_FRAMING = frozenset({"host", "connection", "keep-alive", "content-length", "transfer-encoding", "date"})
_SECRET_NAME = re.compile(r"auth|key|token|secret|passw|cookie|credential|account|organi[sz]ation|project", re.I)
_PRIVATE_KEY = re.compile(
    r"(?:.*[_-])?(?:(?:account|organi[sz]ation|org|device|installation|user|workspace|machine|tenant)[_-]?(?:uu)?id"
    r"|email(?:_?address)?|safety_identifier|api_?key|(?:access|refresh|id)_?token|authorization|(?:set-)?cookie"
    r"|openai-(?:organization|project))|user|organi[sz]ation|workspaces",
    re.IGNORECASE,
)
_SEALED = frozenset({"signature", "encrypted_content"})  # only their provider can tell what these hold
_FOLDER_KEYS = frozenset({"cwd", "project", "project_dir", "current_dir"})
_PATTERNS = {
    "email": r"(?<![\w.+-])[\w.+-]{1,64}+@(?:[A-Za-z0-9-]{1,63}+\.){1,8}[A-Za-z]{2,24}\b",
    "user": r"(?<![\w.-])(?:/home|/Users|(?:/private)?/var/folders/\w+)/[\w.-]++|\b[A-Z]:\\+Users\\+[\w.-]++",
    "account": r"\b(?:org|user|proj)[-_](?=[A-Za-z]*\d)[A-Za-z0-9]{20,}+|(?<=:)\d{12}(?=:\w)",  # the last, in an ARN
    "mark": PLACEHOLDER.pattern,  # so that the traffic's own text is never taken for one of ours
}
_SYSTEM_FOLDERS = re.compile(r"/(?:tmp|var/tmp|s?bin|usr(?:/.*)?|opt/homebrew(?:/.*)?|snap/bin)?")
_FOLDER_VARIABLES = re.compile(r"PATH|TMPDIR|\w+_(?:HOME|DIR)")
_SHORTEST_SECRET = 6


def kept_header(name: str, dialect: Dialect) -> bool:
    return bool(_PLAIN_HEADERS.fullmatch(name) or dialect.headers.fullmatch(name))


def plain_headers(headers: Iterable[tuple[str, str]]) -> dict[str, str]:
    return {name.lower(): value for name, value in headers if name.lower() not in _FRAMING}


def embedded_json(text: object) -> dict[str, Any] | None:
    if isinstance(text, str) and text.startswith("{"):
        with suppress(ValueError):
            return dict(json.loads(text))
    return None


def embed(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


class Cleaner:
    """A value that it has once removed from a header or an id's field is removed from all later text too."""

    def __init__(self, dialect: Dialect, env: Mapping[str, str], secrets: Iterable[str] = ()) -> None:
        self._dialect = dialect
        self._known: dict[str, str] = {}
        self._pattern: re.Pattern[str] | None = None
        # Codex's catalog repeats its long prompts, and cleaning them competes with the first classification.
        self._cleaned = lru_cache(128)(self._clean)
        self._learn_folder(env.get("HOME", ""), "home")
        self._learn_folder(os.getcwd(), "project")
        for folder in (sys.prefix, sys.base_prefix, str(Path(switchboard.__file__).parents[1])):
            self._learn_folder(folder, "folder")
        for name, value in env.items():
            if _FOLDER_VARIABLES.fullmatch(name):
                for folder in value.split(os.pathsep):
                    self._learn_folder(folder, "folder")
            elif _SECRET_NAME.search(name) and len(value) >= 2 * _SHORTEST_SECRET:
                self._learn(value, "secret")
        for secret in secrets:
            self._learn(secret, "secret")

    def headers(self, headers: Mapping[str, str]) -> dict[str, str]:
        for name, value in headers.items():
            if _SECRET_NAME.search(name) and not kept_header(name, self._dialect):
                # A cookie's first pair holds its value, and a scheme such as Bearer is no secret.
                self._learn(value.partition(";")[0].rpartition("=" if "cookie" in name else " ")[2], "secret")
        kept = {name: kept_header(name, self._dialect) for name in headers}
        return {name: self._member(name, value) if kept[name] else REMOVED for name, value in headers.items()}

    def json(self, value: Any) -> Any:
        if isinstance(value, dict):
            for key in _FOLDER_KEYS.intersection(value):
                self._learn_folder(str(value[key]), "project")
            return {self._key(key): self._member(key, member) for key, member in value.items()}
        if isinstance(value, list):
            return [self.json(member) for member in value]
        return self.text(value) if isinstance(value, str) else value

    def text(self, text: str) -> str:
        return text if len(text) < 5 else self._cleaned(text)

    def _clean(self, text: str) -> str:
        masked = mask(text, unnamed=" " in text)  # a text of one word is an id or an image
        cleaned = self._finder().sub(self._replacement, masked)
        if masked == text:
            return cleaned
        return cleaned.replace(MASK, placeholder("secret", max(0, len(MASK) + len(text) - len(masked))), 1)

    def _key(self, key: str) -> str:
        return key if key.isidentifier() and key not in self._known else self.text(key)

    def _member(self, key: str, value: Any) -> Any:
        if key in self._dialect.embedded and (inner := embedded_json(value)) is not None:
            return embed(self.json(inner))
        if key in ("type", "role") and isinstance(value, str) and value.isidentifier():
            return value
        if key in _SEALED and isinstance(value, str) and value and " " not in value:
            return SEAL + placeholder("sealed", max(1, len(value) - len(SEAL)))
        if not (value and _PRIVATE_KEY.fullmatch(key)):
            return self.json(value)
        # Older CLIs join the ids of the device, the account and the session in one text.
        private, joint, session = value.partition("_session_") if isinstance(value, str) else ("", "", "")
        if re.search(r"[\d@-]", private):
            self._learn(private, "account")
        return REMOVED + joint + self.text(session)

    def _learn(self, text: str, label: str, shortest: int = _SHORTEST_SECRET) -> None:
        if shortest <= len(text) <= 8192 and text not in self._known:
            self._known[text], self._pattern = label, None
            self._cleaned.cache_clear()

    def _learn_folder(self, folder: str, label: str) -> None:
        folder = folder.rstrip("/")
        if folder.startswith("/") and folder.isprintable() and folder not in self._known:
            for path in (folder, os.path.realpath(folder)):
                if not _SYSTEM_FOLDERS.fullmatch(path):
                    self._learn(path, label, 5)
                    self._learn(re.sub(r"[^A-Za-z0-9]", "-", path), label)  # as a CLI names a project's own folder

    def _finder(self) -> re.Pattern[str]:
        if self._pattern is None:
            longest_first = sorted(self._known, key=len, reverse=True)
            known = [re.escape(text) + (r"(?![A-Za-z0-9])" if text.startswith("/") else "") for text in longest_first]
            self._pattern = re.compile("|".join([*known, *(f"(?P<{name}>{form})" for name, form in _PATTERNS.items())]))
        return self._pattern

    def _replacement(self, found: re.Match[str]) -> str:
        return placeholder(found.lastgroup or self._known[found[0]], len(found[0]))
