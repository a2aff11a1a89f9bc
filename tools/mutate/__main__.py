"""Mutate the core and turn detection in a copy of the project, and count the mutants that the tests catch."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from tools import scratch
from tools.mutate import PACKAGES


def copy_project(copy: Path) -> None:
    shutil.rmtree(copy, ignore_errors=True)
    for name in ("switchboard", "tests", "tools", "fixtures", "docs"):
        shutil.copytree(scratch.ROOT / name, copy / name, ignore=shutil.ignore_patterns("node_modules", "prompts"))
    shutil.copy(scratch.ROOT / "pyproject.toml", copy)


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.mutate", description=__doc__)
    parser.add_argument("only", nargs="*", metavar="TEXT", help="mutate only the files whose path holds this")
    parser.add_argument("--survivors", action="store_true", help="keep the kills of earlier runs, and retry the rest")
    parser.add_argument("--seconds", type=float, default=1, help="CPU time for each mutant (default: 1)")
    parser.add_argument(
        "--folder", type=Path, default=scratch.default_folder("mutate"), help="for the copy and results"
    )
    options = parser.parse_args()
    folder = options.folder.resolve()
    copy = folder / "project"
    if scratch.ROOT.is_relative_to(copy):
        parser.error("--folder would put the copy over this checkout")
    env = scratch.environment(folder, copy, *PACKAGES)
    copy_project(copy)
    arguments = [str(folder), str(options.seconds), "survivors" if options.survivors else "all", *options.only]
    return subprocess.run([sys.executable, "-m", "tools.mutate.campaign", *arguments], cwd=copy, env=env).returncode


if __name__ == "__main__":
    sys.exit(main())
