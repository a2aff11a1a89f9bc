"""The CLAUDE.md files and rules that Claude Code loads, and its restricted mode does not (2.1.358)."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from switchboard.agents.claude.settings import MANAGED_FOLDER
from switchboard.agents.headless import InstructionFile
from switchboard.agents.restrictions import project_folders


def of_user(config_folder: Path) -> list[InstructionFile]:
    paths = (MANAGED_FOLDER / "CLAUDE.md", config_folder / "CLAUDE.md", *sorted(config_folder.glob("rules/**/*.md")))
    return [InstructionFile(path, None, imports=True) for path in paths]


def of_project(env: Mapping[str, str], workspace: Path) -> list[InstructionFile]:
    top, home, found = project_folders(workspace)[0], Path(env.get("HOME") or Path.home()).resolve(), []
    approved = _may_import_from_outside(Path(env.get("CLAUDE_CONFIG_DIR") or home), top, workspace)
    for folder in (*reversed(workspace.parents), workspace):
        own = [folder / ".claude/CLAUDE.md", *sorted(folder.glob(".claude/rules/**/*.md"))] * (folder != home)
        within = None if approved else top if folder.is_relative_to(top) else folder
        found += [
            InstructionFile(path, within, True) for path in (folder / "CLAUDE.md", *own, folder / "CLAUDE.local.md")
        ]
    return found


def _may_import_from_outside(state_folder: Path, *folders: Path) -> bool:
    """Claude Code asks this once for each project."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        projects = json.loads((state_folder / ".claude.json").read_bytes())["projects"]
        return any(projects.get(str(folder), {}).get("hasClaudeMdExternalIncludesApproved") for folder in folders)
    return False
