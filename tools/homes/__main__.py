"""Writes fixtures/homes/VERSION.yaml with the commands of the release at a commit."""

import argparse
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import yaml

from tools.fakes.exchange import Json
from tools.harness import REPOSITORY, Sandbox, missing_programs
from tools.homes import FOLDER, going_on, story
from tools.homes.packing import pack, unpack
from tools.homes.user import User

HEADING = """\
# Written by `python -m tools.homes {commit}`, with that release's own commands and the real CLIs.
# The providers and Jev were scripted. `answers` are what the release itself did when it went on with these files.
"""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.homes", description=__doc__)
    parser.add_argument("commit")
    named = parser.parse_args().commit
    if missing := missing_programs():
        parser.exit(1, f"Not installed: {', '.join(missing)}. tools/test installs the CLIs.\n")
    found = subprocess.run(["git", "rev-parse", "--short", f"{named}^{{commit}}"], cwd=REPOSITORY, capture_output=True)
    if found.returncode:
        parser.error(f"{named} is not a commit of this repository")
    commit = found.stdout.decode().strip()
    with _installed(commit) as programs:
        version = _version(programs)
        path = FOLDER / f"{version}.yaml"
        if path.exists():
            parser.exit(1, f"{commit} is version {version}, which has a home. To write it again, delete {path}.\n")
        home = _write_home(programs, version)
    text = yaml.dump(home, Dumper=_BlockDumper, sort_keys=False, allow_unicode=True, width=120)
    FOLDER.mkdir(exist_ok=True)
    path.write_text(HEADING.format(commit=commit) + text, encoding="utf-8")
    print(f"Wrote {path.relative_to(REPOSITORY)}: {len(home['files'])} paths, {path.stat().st_size // 1000} KB")


@contextmanager
def _installed(commit: str) -> Iterator[Path]:
    """Installs the commit with its own installer, and gives the folder that holds its `switchboard`."""
    with tempfile.TemporaryDirectory(prefix="release-") as scratch:
        checkout = Path(scratch).resolve()
        archive = subprocess.run(["git", "archive", commit], cwd=REPOSITORY, stdout=subprocess.PIPE, check=True)
        subprocess.run(["tar", "-x"], cwd=checkout, input=archive.stdout, check=True)
        subprocess.run([checkout / "tools" / "install"], check=True)
        yield checkout / ".venv" / "bin"


def _version(programs: Path) -> str:
    with Sandbox() as sandbox:
        return User(sandbox, programs).run("--version").split()[-1]


def _write_home(programs: Path, version: str) -> Json:
    """The release goes on twice, with its own files and with the packed ones, and must do the same."""
    with Sandbox() as sandbox:
        user = User(sandbox, programs)
        stored = story.live(user, tuple(map(int, version.split(".")[:2])))
        workspaces = [stored["granted"], *stored["interrupted"].values()]
        prompts = [prompt for conversation in stored["conversations"].values() for prompt in conversation["prompts"]]
        files = pack(user, workspaces, prompts)
        answers = going_on.with_everything(user, stored)
    with Sandbox() as sandbox:
        user = User(sandbox, programs)
        unpack(files, user)
        again = going_on.with_everything(user, stored)
    assert again == answers, f"Packing has changed what the release does.\nBefore: {answers}\nAfter: {again}"
    return {"stored": stored, "answers": answers, "files": files}


class _BlockDumper(yaml.SafeDumper):
    """Writes a text of several lines as it is, and a repeated value in full."""

    def ignore_aliases(self, data: object) -> bool:
        return True

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


if __name__ == "__main__":
    main()
