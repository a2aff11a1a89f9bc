"""A hook that tells whether a subagent about to start has an effort of its own.

Claude Code 2.1.358 sends the same request for a subagent that names the session's effort as for one that names none.
So this reads the call that starts it, and its definition. Run as `python -IS definitions.py PLACES`, with the input of
a PreToolUse hook. It prints an event for the proxy if the subagent names an effort, and exits 1 otherwise.
"""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

_FRONT_MATTER = re.compile(r"\s*---\s*\n(.*?)\n---", re.DOTALL)
_FIELD = re.compile(r"""^(name|effort|model) *: *["']?([^"'\s#][^"'\n#]*)""", re.MULTILINE)


def names(field: str, call: dict[str, Any], folder: Path, places: dict[str, Any]) -> bool:
    """Whether a subagent has an `effort` or a `model` of its own.

    Any definition of that name counts, even a shadowed one: at worst the subagent stays on its parent's model.
    `places` has the user's `config` folder, further `folders` and `plugins`, and the `named` agents of `--agents`.
    """
    agent = str(call.get("subagent_type"))
    if call.get(field) or agent in places["named"]:
        return True
    name = agent.rpartition(":")[2]
    folders = _plugin_folders(places) if ":" in agent else _own_folders(folder, places)
    files = (path for place in folders for path in (place / "agents").rglob("*.md"))
    return any(_defines(field, path, name, path.stem) for path in files)


def skill_names_model(command: str, folder: Path, places: dict[str, Any]) -> bool:
    """Whether any skill or command of this name has a `model` of its own. `places` is as for `names`."""
    name = command.rpartition(":")[2]
    for place in (*_own_folders(folder, places), *_plugin_folders(places)):
        skills = ((path, path.parent.name) for path in place.glob("skills/*/SKILL.md"))
        commands = ((path, path.stem) for path in (place / "commands").rglob(f"{name}.md"))
        if any(_defines("model", path, name, usual_name) for path, usual_name in (*skills, *commands)):
            return True
    return False


def _own_folders(folder: Path, places: dict[str, Any]) -> list[Path]:
    projects = (folder, *folder.parents, *map(Path, places["folders"]))
    return [Path(places["config"]), *(project / ".claude" for project in projects)]


def _plugin_folders(places: dict[str, Any]) -> Iterator[Path]:
    yield from map(Path, places["plugins"])
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        installed = json.loads(Path(places["config"], "plugins", "installed_plugins.json").read_bytes())
        yield from (Path(copy["installPath"]) for copies in installed["plugins"].values() for copy in copies)


def _defines(field: str, path: Path, name: str, usual_name: str) -> bool:
    """Whether a file defines `name`, and gives it this field. It defines `usual_name` unless it says otherwise."""
    try:
        front = _FRONT_MATTER.match(path.read_text("utf-8-sig", "replace"))
    except OSError:
        return False
    fields = {key: value.strip() for key, value in _FIELD.findall(front[1] if front else "")}
    return bool(fields.get(field, "inherit") != "inherit" and fields.get("name", usual_name) == name)


def main() -> int:
    hook = json.loads(sys.stdin.buffer.read())
    call = hook["tool_input"]
    if not names("effort", call, Path(hook["cwd"]), json.loads(sys.argv[1])):
        return 1
    print(json.dumps({"hook_event_name": "PreToolUse", "session_id": hook["session_id"], "prompt": call["prompt"]}))
    return 0


if __name__ == "__main__":
    sys.exit(main())
