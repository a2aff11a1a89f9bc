"""Resuming: the command that a session ends with, and the conversation that a launch opens."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.agents.claude.settings import config_folder, table

# 2.1.358 shows these options in its closing command, in place of those that it was given. Ours name a passing file.
_SHOWN_OPTIONS = "CLAUDE_CODE_RELAUNCH_RESUME_HINT_FLAGS"
_SHOWABLE = re.compile(r"[\w./=,-]+", re.ASCII)  # one word that it cannot show would hide them all
_NARROWING = ("--setting-sources", "--disallowedTools", "--disallowed-tools", "--restricted")
_WIDENING = ("--permission-mode", "--plugin-dir")


def closing_variables(arguments: ClaudeArguments, given: Mapping[str, Any] | None, cache: Path) -> dict[str, str]:
    """Have the closing resume command repeat the user's `--settings`, which are `given`, and their other limits."""
    options, value = arguments.written(*_NARROWING), arguments.value("--settings")
    is_whole = True
    if value is not None:
        is_whole = os.path.isfile(value)
        lasting = value if is_whole and _SHOWABLE.fullmatch(value) else _stand_in(value, given or {}, cache)
        options.insert(0, ["--settings", lasting])
    if is_whole and all(map(_is_showable, options)):  # nothing is widened unless all that narrows it is there too
        options += arguments.written(*_WIDENING)
    words = [word for option in options if _is_showable(option) for word in option]
    return {_SHOWN_OPTIONS: " ".join(words)} if words else {}


def resumed_conversation(arguments: ClaudeArguments, env: Mapping[str, str]) -> str | None:
    """The conversation that these arguments open, if they name it or it is the folder's newest."""
    if not arguments.has("-c", "--continue"):
        return arguments.value("--resume") or arguments.value("-r")
    project = config_folder(env) / "projects" / re.sub(r"[^a-zA-Z0-9]", "-", os.getcwd())
    try:
        return max(project.glob("*.jsonl"), key=os.path.getmtime).stem
    except (OSError, ValueError):
        return None


def _is_showable(option: list[str]) -> bool:
    return all(map(_SHOWABLE.fullmatch, option))


def _stand_in(value: str, given: Mapping[str, Any], cache: Path) -> str:
    """A path that can be shown: a link to the user's file, or else a copy of the limits in their settings.

    The rest of those settings is not copied, since it may hold a credential.
    """
    rules = table(given.get("permissions"))
    limits = {"permissions": {kind: rules[kind] for kind in ("deny", "ask") if kind in rules}}
    content = json.dumps(limits | ({"sandbox": given["sandbox"]} if "sandbox" in given else {}))
    target = os.path.realpath(value) if os.path.isfile(value) else None
    path = cache / "settings" / f"{hashlib.sha256(os.fsencode(target or content)).hexdigest()[:12]}.json"
    with suppress(OSError):  # it exists already, or else the command will fail, which passes no limit either
        for folder in (cache.parent, cache, path.parent):
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if target:
            path.symlink_to(target)
        else:
            path.write_text(content)
    return str(path)
