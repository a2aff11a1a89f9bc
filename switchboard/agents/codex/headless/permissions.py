"""What Codex's permission profiles and command rules forbid."""

import ast
import tomllib
from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import Path
from typing import Any

from switchboard.agents.restrictions import Left, PathRules, Restrictions, anchored, project_folders

SYSTEM_FOLDER = Path("/etc/codex")
_LEFT: dict[str, Left] = {"none": "none", "deny": "none", "read": "read"}


def saved_restrictions(config_folder: Path, env: Mapping[str, str], workspace: Path) -> Restrictions:
    """Collect what Codex's settings forbid. An untrusted project's rules count too, since they can only take away."""
    home, folders = Path(env.get("HOME") or Path.home()), _layers(config_folder, workspace)
    files = [*(folder / "config.toml" for folder in folders), SYSTEM_FOLDER / "managed_config.toml"]
    requirements = SYSTEM_FOLDER / "requirements.toml"
    parsed = {path: _parse(path) for path in (*files, requirements)}
    configs = [parsed[path] or {} for path in files]
    required = _table(parsed[requirements] or {}, "permissions", "filesystem")
    entries = [dict.fromkeys(required.get("deny_read", ()), "none")]
    for config in configs:
        names = [config.get("default_permissions")]
        for name in names:
            for profile in (_table(layer, "permissions", str(name)) for layer in configs):
                entries.append(_table(profile, "filesystem"))
                if profile.get("extends") not in (None, *names):
                    names.append(profile["extends"])
    paths = [rules for table in entries for rules in _path_rules(table, home, workspace)]
    modes = [mode for config in configs if (mode := config.get("default_permissions") or config.get("sandbox_mode"))]
    if modes and modes[-1] in ("read-only", ":read-only"):
        paths.append(PathRules(workspace, ("*",), "read"))
    bans = (pattern for folder in folders for pattern, decision in _command_rules(folder) if decision != "allow")
    return Restrictions(tuple(paths), tuple(bans), tuple(path for path in parsed if parsed[path] is None))


def unenforced(restrictions: Restrictions, config_folder: Path, workspace: Path) -> list[str]:
    """List the command rules that Codex cannot be held to.

    It takes them only from its own files, all or none, and a rule that allows a command also lets it out of the
    sandbox (0.177.3).
    """
    everywhere = (rule for folder in _layers(config_folder, workspace) for rule in _command_rules(folder))
    safe = all(decision in ("forbidden", "prompt") for _, decision in everywhere)
    own = {pattern for pattern, _ in _command_rules(config_folder)} if safe else set()
    return [pattern for pattern in restrictions.commands if pattern not in own]


def read_config(path: Path) -> dict[str, Any]:
    """Read a config file, or nothing if it is broken. Codex itself refuses to start on such a file."""
    return _parse(path) or {}


def _parse(path: Path) -> dict[str, Any] | None:
    """Parse a config file. A missing one is empty, and a broken one gives None."""
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.is_file() else {}
    except (OSError, ValueError):
        return None


def _layers(config_folder: Path, workspace: Path) -> list[Path]:
    return [SYSTEM_FOLDER, config_folder, *(folder / ".codex" for folder in project_folders(workspace))]


def _path_rules(filesystem: Mapping[str, Any], home: Path, workspace: Path) -> Iterator[PathRules]:
    for key, value in filesystem.items():
        below = value if isinstance(value, dict) else {".": value}
        if key in (":workspace_roots", ":project_roots"):
            yield from _workspace_rules(below, workspace)
        elif not key.startswith(":"):
            for name, access in below.items():
                path = (home / key[2:] if key.startswith("~/") else workspace / key) / name
                # Leave to read a folder above the workspace takes nothing from it.
                if (left := _LEFT.get(str(access))) and not workspace.is_relative_to(path):
                    yield anchored(str(path), left)


def _workspace_rules(entries: Mapping[str, Any], workspace: Path) -> Iterator[PathRules]:
    """Turn a profile's entries for the workspace into rules. The deepest entry for a path decides."""
    lines = {"/**" if name == "." else f"/{name.removeprefix('./')}": access for name, access in entries.items()}
    for left in ("none", "read"):
        patterns = [line for line, access in lines.items() if _LEFT.get(str(access)) == left]
        starts = tuple(f"{line.removesuffix('/**')}/" for line in patterns) if left == "read" else ()
        lifted = [line for line, access in lines.items() if access == "write" and line.startswith(starts)]
        if patterns:
            yield PathRules(workspace, (*patterns, *(f"!{line}{end}" for line in lifted for end in ("", "/**"))), left)


def _command_rules(folder: Path) -> Iterator[tuple[str, str]]:
    """Read a folder's command rules, as patterns with their decisions.

    The files are Starlark, so a rule that is computed could be about any command.
    """
    for path in sorted(folder.glob("rules/*.rules")):
        try:
            for call in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(call, ast.Call) and getattr(call.func, "id", "") == "prefix_rule":
                    given = {keyword.arg: ast.literal_eval(keyword.value) for keyword in call.keywords}
                    pattern = given.get("pattern") or ast.literal_eval(call.args[0])
                    for words in product(*([word] if isinstance(word, str) else word for word in pattern)):
                        yield f"{' '.join(words)} *", given.get("decision", "allow")
        except (OSError, SyntaxError, ValueError, LookupError, TypeError):
            yield "*", "unknown"


def _table(config: Any, *keys: str) -> dict[str, Any]:
    for key in keys:
        config = config.get(key) if isinstance(config, dict) else None
    return config if isinstance(config, dict) else {}
