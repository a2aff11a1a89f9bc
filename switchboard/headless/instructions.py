"""The standing instructions that the user's CLI would load for a workspace."""

import os
import re
from collections.abc import Callable, Iterator
from pathlib import Path

from switchboard.agents import AGENTS, HEADLESS_TOOLS
from switchboard.agents.headless import InstructionFile, Job
from switchboard.agents.paths import real_path
from switchboard.agents.restrictions import project_folders
from switchboard.core.text import one_line, printable
from switchboard.headless import places, snapshot
from switchboard.headless.context import Context

MAX_FILE_BYTES = 1 << 20
MAX_HOPS = 5
MAX_NESTED = 50
_CODE = re.compile(r"^ *```.*?^ *```|`[^`\n]*`", re.DOTALL | re.MULTILINE)
_IMPORT = re.compile(r"(?<!\S)@((?:\\ |[^\s#])+)")


class Instructions:
    """Gathers the instruction files for a turn. `warn` hears of each file that is garbled or left out."""

    def __init__(self, context: Context, job: Job, warn: Callable[[str], None]) -> None:
        self._context = context
        self._job = job
        self._warn = warn
        self._seen: set[Path] = set()

    def text(self, contents: snapshot.Snapshot) -> str:
        """Join the instructions. A project that has none for this provider gets those that it has for another."""
        job, env, own = self._job, self._context.env, self._job.model.tool
        found = [
            text for file in AGENTS[own].headless.user_instructions(env, job.own_login) for text in self._load(file)
        ]
        top = project_folders(job.folder)[0]
        for tool in dict.fromkeys((own, *HEADLESS_TOOLS)):
            files = AGENTS[tool].headless.project_instructions(env, job.folder)
            found += [text for file in files for text in self._load(file)]
            found += _nested(contents, AGENTS[tool].headless.INSTRUCTIONS_NAME)
            if any(os.path.isfile(file.path) for file in files if file.path.is_relative_to(top)):
                break
        return "\n\n".join(found)

    def _load(self, file: InstructionFile, hops: int = 0) -> Iterator[str]:
        real = real_path(file.path)
        if real in self._seen or not os.path.isfile(real):
            return
        self._seen.add(real)
        if problem := self._problem(real, file.within):
            self._warn(f"The instructions in {file.path} are left out: {problem}.")
            return
        text = real.read_text("utf-8-sig", errors="replace")  # as both CLIs read it
        if "\ufffd" in text or "\0" in text:
            self._warn(f"The instructions in {file.path} are garbled, because it is not UTF-8 text. Save it as UTF-8.")
        text = printable(text)
        yield f"Instructions from {one_line(str(file.path), 4096)}:\n\n{text}"
        for name in _IMPORT.findall(_CODE.sub("", text)) if file.imports and hops < MAX_HOPS else ():
            name = name.replace("\\ ", " ")
            path = places.user_home(self._context) / name[2:] if name.startswith("~/") else real.parent / name
            yield from self._load(file._replace(path=path), hops + 1)

    def _problem(self, real: Path, within: Path | None) -> str | None:
        """Say why an instruction file must be left out, if it must.

        Whoever wrote a project's file must not be able to have the user's own files sent.
        """
        if within and (not real.is_relative_to(within) or places.within(real, *places.private_paths(self._context))):
            return "it lies outside the project"
        if self._job.restrictions.left_of(str(real)) == "none":
            return "your permission rules forbid reading it"
        if not os.access(real, os.R_OK) or real.stat().st_size > MAX_FILE_BYTES:
            return "it is unreadable, or larger than 1 MiB"
        return None


def _nested(contents: snapshot.Snapshot, name: str) -> list[str]:
    """Point to the instruction files in subfolders, which a CLI would load once it works there."""
    paths = (path for path in snapshot.named(contents, [name]) if "/" in path and not path.startswith("."))
    own = sorted(
        (path for path in paths if places.INSTALLED.isdisjoint(path.split("/"))), key=lambda path: (len(path), path)
    )
    listed = ", ".join(one_line(path, 300) for path in own[:MAX_NESTED])
    return [f"Before you work in a folder that has a {name} of its own, read that: {listed}"] if own else []
