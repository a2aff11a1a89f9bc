"""Asks Codex about itself, and finds the settings that would defeat routing."""

import codecs
import json
import os
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from switchboard.agents.asking import consult
from switchboard.agents.codex import launch, plain
from switchboard.agents.codex.arguments import CodexArguments
from switchboard.agents.codex.settings import CodexSettings, codex_home
from switchboard.agents.executables import find_executable
from switchboard.agents.inspecting import Obstacle, Repair, ask
from switchboard.core.listed import ListedModel
from switchboard.core.terms import ALIAS, AUTO
from switchboard.errors import SwitchboardError

OFFLINE: Mapping[str, str] = {}  # `codex login status` only reads its files

# What only a routed launch understands. `/model` saves the first two in config.toml.
_LEFTOVERS = {
    "model": ALIAS,
    "model_reasoning_effort": AUTO,
    "plan_mode_reasoning_effort": AUTO,
    "review_model": ALIAS,
    "model_provider": launch.PROVIDER,
}


def list_models(executable: str, env: Mapping[str, str], scratch: Path) -> list[ListedModel]:
    bare = {name: value for name, value in env.items() if not name.startswith(("OPENAI_", "CODEX_"))}
    reply = ask([executable, "debug", "models", "--bundled"], {**bare, "CODEX_HOME": str(scratch)}, cwd=scratch)
    return [
        ListedModel(
            id=entry["slug"],
            label=entry.get("display_name") or entry["slug"],
            efforts=tuple(level["effort"] for level in entry.get("supported_reasoning_levels") or ()),
            # The alias sends the lite request format, which GPT-5.5 does not take (0.177.3).
            routable=bool(entry.get("use_responses_lite", True)),
        )
        for entry in json.loads(reply.stdout)["models"]
        if entry.get("visibility", "list") == "list"
    ]


def provider_url(env: Mapping[str, str], *, subscription: bool) -> str:
    from switchboard.agents.codex.wire import API_URL, CHATGPT_URL

    return launch.upstream(env) or (CHATGPT_URL if subscription else API_URL)


def obstacles(env: Mapping[str, str], models: Sequence[str]) -> list[Obstacle]:
    try:
        settings = CodexSettings(CodexArguments([]), env)
    except SwitchboardError as error:
        return [Obstacle(error.message, error.next_step)]
    found = [obstacle for path in _own_files(env) for obstacle in _inspect_file(path)]
    try:
        if settings.provider != launch.PROVIDER:  # which is among the leftovers already
            question = launch.question_for(find_executable("codex", env), CodexArguments([]), env)
            answer = consult(question, None)
            launch.check_routable(question, answer, plain.settings_in(question, answer))
    except SwitchboardError as refusal:
        found.append(Obstacle(refusal.message, refusal.next_step))
    return found


def leftovers(env: Mapping[str, str]) -> list[Obstacle]:
    return [obstacle for path in _own_files(env) for obstacle in _inspect_file(path) if obstacle.repair]


def _own_files(env: Mapping[str, str]) -> list[Path]:
    """The user's settings and profiles, and the working folder's settings."""
    home = codex_home(env)
    files = (home / "config.toml", *sorted(home.glob("*.config.toml")), Path.cwd() / ".codex" / "config.toml")
    distinct = {path.resolve(): path for path in reversed(files) if os.path.isfile(path)}
    return list(reversed(distinct.values()))


def _inspect_file(path: Path) -> Iterator[Obstacle]:
    import tomlkit

    try:
        document = tomlkit.parse(path.read_text(encoding="utf-8-sig")).unwrap()
    except (OSError, ValueError, RecursionError, tomlkit.exceptions.TOMLKitError) as error:
        place = f" at line {error.line}" if isinstance(error, tomlkit.exceptions.ParseError) else ""
        yield Obstacle(f"{path} cannot be read as TOML{place}.", "Correct it; Codex does not start with a broken file.")
        return
    profiles = document.get("profiles")
    tables: dict[tuple[str, ...], Any] = {(): document}
    tables |= {("profiles", name): profiles[name] for name in profiles} if isinstance(profiles, dict) else {}
    for parents, table in tables.items():
        keys = [key for key, value in _LEFTOVERS.items() if isinstance(table, dict) and table.get(key) == value]
        if keys:
            names = {".".join((*parents, key)): table[key] for key in keys}
            settings = " and ".join(f'{name} = "{value}"' for name, value in names.items())
            removal = f"Remove {' and '.join(names)}"
            repair = Repair(path, removal, partial(_without, parents, keys))
            message = f"{path} sets {settings}, with which plain `codex` fails."
            yield Obstacle(message, f"{removal} from that file.", repair)


def _without(parents: tuple[str, ...], keys: list[str], content: bytes) -> bytes:
    """Remove keys from a TOML file. Comments, order and line ends stay as they are."""
    import tomlkit

    mark = codecs.BOM_UTF8 if content.startswith(codecs.BOM_UTF8) else b""
    document = tomlkit.parse(content.removeprefix(mark).decode())
    table: Any = document
    for name in parents:
        table = table[name]
    for key in keys:
        del table[key]
    return mark + document.as_string().encode()
