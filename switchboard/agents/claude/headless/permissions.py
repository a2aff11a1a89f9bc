"""Claude Code's permission rules: those that the user has, and those that a turn is given."""

import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from switchboard.agents.claude.settings import SERVED_FILE, managed_files, read_file
from switchboard.agents.headless import PROTECTED_NAMES, Job
from switchboard.agents.restrictions import Left, PathRules, Restrictions, anchored, project_folders

_RULE = re.compile(r"\s*(\w+)(?:\((.*)\))?\s*", re.DOTALL)
_LEFT: dict[str, Left] = {"Read": "none", "Edit": "read", "Write": "read", "MultiEdit": "read"}
_TOOLS: dict[Left, tuple[str, ...]] = {"none": ("Read", "Edit"), "read": ("Edit",)}


def saved_restrictions(config_folder: Path, env: Mapping[str, str], workspace: Path) -> Restrictions:
    """Collect what the user's and the organization's permission rules forbid.

    No layer can lift another's rule, so the files are read as they are, with or without Claude Code installed.
    """
    home, found = Path(env.get("HOME") or Path.home()), Restrictions()
    for path in (config_folder / "settings.json", config_folder / SERVED_FILE, *managed_files(env)):
        found += _restrictions(path, home, (config_folder, workspace), workspace)
    for folder in project_folders(workspace):
        for name in ("settings.json", "settings.local.json"):
            found += _restrictions(folder / ".claude" / name, home, (folder,), folder)
    return found


def deny_rules(job: Job) -> list[str]:
    """Write the deny rules for a confined turn.

    Restricted mode guards Git's files and Claude's own, but lets a write to .codex/ through (2.1.358).
    """
    deny = [f"Edit(**/{name}{below})" for name in PROTECTED_NAMES for below in ("", "/**")]
    paths: dict[Path, Left] = {**dict.fromkeys(job.read_only, "read"), **dict.fromkeys(job.hidden, "none")}
    patterns = []
    for rules in job.restrictions.paths:
        if rules.has_exceptions:  # in one list of rules, they would lift those of other layers too
            paths |= job.barred
        else:
            patterns += [(_absolute(rules.root, pattern), rules.left) for pattern in rules.patterns]
    for pattern, left in (*patterns, *((_literal(path), left) for path, left in paths.items())):
        deny += [f"{tool}(/{pattern}{below})" for tool in _TOOLS[left] for below in ("", "/**")]
    return [*dict.fromkeys(deny), *(f"Bash({pattern})" for pattern in job.restrictions.commands)]


def _restrictions(file: Path, home: Path, bases: tuple[Path, ...], folder: Path) -> Restrictions:
    """Turn one settings file's rules into restrictions.

    Nobody is there to ask, so a rule that asks refuses. A pattern with one leading slash starts in `bases`.
    """
    settings = read_file(file)
    if isinstance(settings, str) and settings.strip() and file.suffix == ".json":
        return Restrictions(unread=(file,))
    rules = (rule for kind in ("deny", "ask") for rule in _texts(settings, "permissions", kind))
    parsed = [(found[1], found[2] or "*") for found in map(_RULE.fullmatch, rules) if found]
    for tool, key in (("Read", "denyRead"), ("Edit", "denyWrite")):  # here one slash starts an absolute path
        parsed += [(tool, re.sub("^/+", "//", path)) for path in _texts(settings, "sandbox", "filesystem", key)]
    paths = []
    for left in _TOOLS:
        relative = []
        for pattern in (pattern for tool, pattern in parsed if _LEFT.get(tool) == left):
            if pattern.startswith("//"):
                paths.append(anchored(pattern[1:], left))
            elif pattern.startswith(("~/", "/", "../")):
                starts = {"~": (home,), "/": bases, ".": (folder,)}[pattern[0]]
                paths += [anchored(f"{_literal(start)}/{pattern.lstrip('~')}", left) for start in starts]
            else:  # one name matches at any depth, with or without these endings
                relative.append(re.sub(r"^(!?)\./|(?<=.)/(\*\*)?$", r"\1", pattern) or "*")
        if relative:
            paths.append(PathRules(folder, tuple(relative), left))
    return Restrictions(tuple(paths), tuple(re.sub(r":\*$", " *", text) for tool, text in parsed if tool == "Bash"))


def _absolute(root: Path, pattern: str) -> str:
    return os.path.join(_literal(root), pattern.lstrip("/") if "/" in pattern else f"**/{pattern}")


def _literal(path: Path) -> str:
    return re.sub(r"([\\*?\[\]])", r"\\\1", str(path))


def _texts(settings: Any, *keys: str) -> Iterator[str]:
    for key in keys:
        settings = settings.get(key) if isinstance(settings, dict) else None
    return (text for text in (settings if isinstance(settings, list) else ()) if isinstance(text, str))
