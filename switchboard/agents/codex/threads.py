"""Finds saved threads in Codex's own index, because a thread can only be resumed under the provider that began it."""

import re
import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from switchboard.agents.codex.arguments import CodexArguments
from switchboard.agents.codex.settings import CodexSettings

_NAME = re.compile(r"state_(\d+)\.sqlite")


class Thread(NamedTuple):
    id: str
    provider: str
    model: str | None


class Threads:
    """Queries Codex's index of threads.

    An index that is missing, or that a later Codex has changed, holds no threads.
    """

    def __init__(self, settings: CodexSettings, env: Mapping[str, str]) -> None:
        self._folder = settings.folder
        home = Path(settings.text("sqlite_home") or env.get("CODEX_SQLITE_HOME") or settings.home).absolute()
        numbered = {int(found[1]): path for path in home.glob("state_*.sqlite") if (found := _NAME.match(path.name))}
        self._index = numbered[max(numbered)] if numbered else None

    def chosen(self, arguments: CodexArguments) -> Thread | None:
        """The thread that a `resume` or `fork` command names, or that its `--last` means under any provider."""
        if arguments.has("--last"):
            return next(iter(self.listed(arguments)), None)
        if not arguments.positionals:
            return None
        name = arguments.positionals[0]
        return next(iter(self._select("id = lower(?) OR (name = ? AND NOT archived)", name, name)), None)

    def listed(self, arguments: CodexArguments) -> list[Thread]:
        """The newest thread of each provider among those that the command can choose from, newest first."""
        everything = arguments.headless or arguments.has("--include-non-interactive")
        sources = "'cli', 'vscode', 'exec'" if everything else "'cli', 'vscode'"
        where = f"NOT archived AND source IN ({sources})"
        if arguments.has("--all"):
            return self._select(where)
        return self._select(f"{where} AND cwd IN (?, ?)", self._folder, self._folder.resolve())

    def _select(self, where: str, *values: object) -> list[Thread]:
        if self._index is None:
            return []
        query = (
            f"SELECT id, model_provider, model, max(updated_at_ms) AS latest FROM threads WHERE {where} "
            "GROUP BY model_provider ORDER BY latest DESC"
        )
        try:
            with closing(sqlite3.connect(f"{self._index.as_uri()}?mode=ro", uri=True)) as index:
                return [Thread(*row[:3]) for row in index.execute(query, [str(value) for value in values])]
        except (sqlite3.Error, UnicodeError):
            return []
