"""Reads a Codex command line as Codex 0.177.3 does, without changing it."""

import tomllib
from collections.abc import Sequence
from typing import Any, NamedTuple

_SHORT = {
    "-a": "--ask-for-approval", "-C": "--cd", "-c": "--config", "-h": "--help", "-i": "--image", "-m": "--model",
    "-o": "--output-last-message", "-p": "--profile", "-s": "--sandbox", "-V": "--version",
}  # fmt: skip
_TAKES_VALUE = {
    "--add-dir", "--ask-for-approval", "--base", "--cd", "--color", "--commit", "--config", "--cyber-access-program",
    "--disable", "--enable", "--env", "--image", "--listen", "--local-provider", "--model", "--output-last-message",
    "--output-schema", "--profile", "--remote", "--remote-auth-token-env", "--sandbox", "--thread-source", "--title",
    "--cloud-skills-snapshot", "--code-mode-host", "--startup-client-info",
}  # fmt: skip
_ADMIN_COMMANDS = {
    "archive", "completion", "debug", "delete", "doctor", "exec-server", "execpolicy", "features", "help", "login",
    "logout", "mcp", "migrate-nfs-db", "migrate-rollouts", "plugin", "queue", "responses-api-proxy", "sandbox",
    "tcp-tunnel", "unarchive", "update",
}  # fmt: skip
_SERVER_COMMANDS = {"agents", "app", "app-server", "mcp-server", "remote-control"}
_ELSEWHERE = ("--oss", "--local-provider", "--remote", "--cloud")
_COMMANDS: dict[tuple[str, ...], set[str]] = {
    (): {"e", "exec", "fork", "resume", "review", *_ADMIN_COMMANDS, *_SERVER_COMMANDS},
    ("exec",): {"fork", "help", "resume", "review"},
}


class Word(NamedTuple):
    name: str  # an option's long name, a command, or a positional value
    value: str | None
    end: int  # the index of the argument after it


class Override(NamedTuple):
    key: list[str]
    value: Any
    end: int
    text: str  # the value as it was typed


class CodexArguments:
    def __init__(self, args: Sequence[str]) -> None:
        self.args = list(args)
        self.commands: list[Word] = []
        self.options: list[Word] = []
        self.positionals: list[str] = []  # those of the innermost command
        index = 0
        while index < len(args):
            if args[index] == "--":
                self.positionals += args[index + 1 :]
                break
            index = self._read_option(index) if _is_option(args[index]) else self._read_word(index)

    @property
    def command(self) -> tuple[str, ...]:
        return tuple(word.name for word in self.commands)

    @property
    def headless(self) -> bool:
        return self.command[:1] in (("exec",), ("review",))

    @property
    def administrative(self) -> bool:
        """Whether the command talks to no model."""
        if self.command == ("app-server",) and any(word.startswith(("generate-", "help")) for word in self.positionals):
            return True
        return self.has("--help", "--version", "--print-startup-config") or not _ADMIN_COMMANDS.isdisjoint(self.command)

    @property
    def serves(self) -> bool:
        """Whether it starts `app-server` itself, and not one of that command's tools."""
        return self.command == ("app-server",) and not self.administrative

    @property
    def other_modes(self) -> list[str]:
        """The commands and options that hand inference to another process, machine or provider."""
        return [*_SERVER_COMMANDS.intersection(self.command), *filter(self.has, _ELSEWHERE)]

    @property
    def reopening(self) -> str | None:
        """Give `resume` or `fork`, if the command continues a saved thread."""
        return next((name for name in self.command if name in ("resume", "fork")), None)

    def has(self, *names: str) -> bool:
        return any(option.name in names for option in self.options)

    def value(self, name: str) -> str | None:
        return next((option.value for option in reversed(self.options) if option.name == name), None)

    @property
    def overrides(self) -> list[Override]:
        """The `-c key=value` options, in order."""
        found = []
        for option in self.options:
            key, equals, text = (option.value or "").partition("=")
            if option.name == "--config" and equals:
                found.append(Override(key.strip().split("."), _toml_value(text.strip()), option.end, text))
        return found

    def override(self, key: str) -> Any:
        return next((found.value for found in reversed(self.overrides) if found.key == [key]), None)

    def with_value(self, name: str, value: str) -> list[str]:
        """The arguments with another value for an option that they have."""
        args = list(self.args)
        for option in self.options:
            if option.name == name:
                args[option.end - 1] = f"{name}={value}" if args[option.end - 1].startswith(f"{name}=") else value
        return args

    def naming(self, thread_id: str) -> "CodexArguments":
        """The same command with a thread's id in place of `--last`."""
        args: list[list[str]] = [[arg] for arg in self.args]
        args[self.commands[-1].end - 1].append(thread_id)
        for option in self.options:
            if option.name == "--last":
                args[option.end - 1].clear()
        return CodexArguments([arg for group in args for arg in group])

    def _read_word(self, index: int) -> int:
        word = self.args[index]
        if word in _COMMANDS.get(self.command, ()):
            self.commands.append(Word("exec" if word == "e" else word, None, index + 1))
            self.positionals.clear()
        else:
            self.positionals.append(word)
        return index + 1

    def _read_option(self, index: int) -> int:
        word, end = self.args[index], index + 1
        if word.startswith("--"):
            name, equals, attached = word.partition("=")
            value = attached if equals else None
        else:
            name, value = _SHORT.get(word[:2], word), word[2:].removeprefix("=") if word[2:] else None
        if name in _TAKES_VALUE and value is None:
            takes_many = name == "--image" and not (self.headless and self.reopening)
            while end < len(self.args) and not _is_option(self.args[end]) and (value is None or takes_many):
                value, end = self.args[end], end + 1
        self.options.append(Word(name, value, end))
        return end


def _is_option(word: str) -> bool:
    return word.startswith("-") and word != "-"


def _toml_value(text: str) -> Any:
    try:
        return tomllib.loads(f"value = {text}")["value"]
    except (ValueError, RecursionError):
        return text.strip("\"'")
