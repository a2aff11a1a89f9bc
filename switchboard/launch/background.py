"""Finds what still has the proxy's address after the CLI has gone, such as a teammate or a backgrounded session."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

import psutil

from switchboard.agents import AGENTS


class BackgroundSessions:
    def __init__(self, tool: str, token: str, folder: Path, env: Mapping[str, str]) -> None:
        self._marks = (token, f"{folder}/")
        self._env = env
        self._saved_launches = AGENTS[tool].saved_launches
        self._last_found: list[psutil.Process] = []

    def remain(self) -> bool:
        # The files come last: a process that has just ended may have left one.
        return any(map(self._holds, self._last_found)) or self._find_process() or self._find_file()

    def _find_process(self) -> bool:
        self._last_found = list(filter(self._holds, psutil.process_iter()))
        return bool(self._last_found)

    def _holds(self, process: psutil.Process) -> bool:
        with suppress(psutil.Error, OSError):
            if os.getsid(process.pid) != os.getsid(0):  # our own helpers do not count
                return self._is_marked(" ".join([*process.cmdline(), *process.environ().values()]))
        return False

    def _find_file(self) -> bool:
        for path in self._saved_launches(self._env):
            with suppress(OSError):
                if self._is_marked(path.read_text("utf-8", "replace")):
                    return True
        return False

    def _is_marked(self, text: str) -> bool:
        return any(mark in text for mark in self._marks)
