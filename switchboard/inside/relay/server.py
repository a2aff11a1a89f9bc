"""Starts the Codex that the relay stands in front of, and reads its settings."""

import subprocess
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from switchboard.agents.asking import consult
from switchboard.agents.codex import compaction, plain
from switchboard.agents.codex.arguments import CodexArguments
from switchboard.agents.codex.launch import question_for
from switchboard.agents.executables import calling
from switchboard.core.plain import PlainCli
from switchboard.errors import SwitchboardError
from switchboard.launch.launcher import native_cli_environment
from switchboard.launch.preflight import preflight
from switchboard.store.home import home_folder


class FolderSettings(NamedTuple):
    plain: PlainCli
    own_limit: bool  # whether the user has said where Codex compacts


class ServedCodex:
    def __init__(self, executable: str, args: Sequence[str], env: Mapping[str, str]) -> None:
        self.env = env  # ours; Codex's lacks the classifier's key
        self.home = home_folder(env)
        self._executable = executable
        self._arguments = CodexArguments(args)
        self._codex_env = native_cli_environment(self.home, env)
        listen = self._arguments.value("--listen")
        self.address = None if listen == "stdio://" else listen

    def start(self, listen: str | None = None) -> subprocess.Popen[bytes]:
        """Start Codex on pipes. With `listen`, it listens at that address in place of the one that the user gave."""
        command = [
            self._executable,
            *(self._arguments.with_value("--listen", listen) if listen else self._arguments.args),
        ]
        pipe = None if listen else subprocess.PIPE
        try:
            return subprocess.Popen(command, env=calling(command, self._codex_env), stdin=pipe, stdout=pipe)
        except OSError as error:
            raise SwitchboardError(
                "cli_broken", f"Cannot run {command[0]}: {error.strerror}.", "Reinstall it."
            ) from None

    def settings(self, folder: str) -> FolderSettings:
        """Ask Codex for its settings in a folder. This blocks, but the answer is cached until a setting changes."""
        question = question_for(self._executable, self._arguments, self._codex_env)._replace(folder=folder)
        answer = consult(question, self.home / "cache")
        found = plain.settings_in(question, answer)
        own_limit = any(found.value(key) is not None for key in (*compaction.USER_KEYS, "model_catalog_json"))
        return FolderSettings(plain.describe(question, answer, ()), own_limit)

    def limit_anywhere(self, folder: str) -> dict[str, int]:
        """Return the setting that makes a thread compact even mid-turn, as it would behind the proxy. This blocks."""
        checked = preflight("codex", self._executable, self.home, self.env)
        if checked.compact_at is None or self.settings(folder).own_limit:
            return {}
        return {compaction.LIMIT: compaction.limit_anywhere(checked.compact_at, compaction.price_steps(checked.models))}
