"""Asks Claude Code about itself, and finds the settings that would defeat routing."""

import json
import os
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from switchboard.agents.asking import Question, consult
from switchboard.agents.claude import launch, plain
from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.agents.claude.model_setting import as_written, is_alias
from switchboard.agents.claude.probe import CONTROL
from switchboard.agents.claude.settings import (
    SettingsLayer,
    config_folder,
    given_settings,
    read_file,
    state_file,
    table,
)
from switchboard.agents.executables import find_executable
from switchboard.agents.inspecting import Obstacle, Repair, ask
from switchboard.core.listed import ListedModel
from switchboard.core.terms import ALIAS
from switchboard.errors import SwitchboardError

# With a login, 2.1.358 fetches feature flags and policies as it starts, unless it is behind a gateway.
OFFLINE: Mapping[str, str] = {"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1", "ANTHROPIC_BASE_URL": "offline:"}

_BREAKS_PLAIN = f"so plain `claude` asks Anthropic for a model named {ALIAS}, which fails."
_INITIALIZE = '{"type":"control_request","request_id":"1","request":{"subtype":"initialize"}}\n'
_LIST = (*CONTROL, "--settings", '{"disableAllHooks":true}')


def list_models(executable: str, env: Mapping[str, str], scratch: Path) -> list[ListedModel]:
    # With a key, 2.1.358 calls the API first, and waits 17 s if that is unreachable.
    bare = {name: value for name, value in env.items() if not name.startswith(("ANTHROPIC_", "CLAUDE"))}
    bare |= {"CLAUDE_CONFIG_DIR": str(scratch), "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}
    lines = ask([executable, *_LIST], bare, stdin=_INITIALIZE, cwd=scratch).stdout.split("\n")
    replies = [json.loads(line) for line in lines if '"control_response"' in line]
    # The row `default` repeats another row's model, and a custom row may name anything.
    rows = sorted(replies[0]["response"]["response"]["models"], key=lambda row: row.get("value") != "default")
    return [
        ListedModel(
            id=(row.get("resolvedModel") or row["value"]).removesuffix("[1m]"),
            label=_label(row),
            efforts=tuple(row.get("supportedEffortLevels") or ()),
        )
        for row in rows
        if row.get("description") != "Custom model"
    ]


def provider_url(env: Mapping[str, str], *, subscription: bool) -> str:
    return launch.upstream(env) or launch.PROVIDER_URL


def obstacles(env: Mapping[str, str], models: Sequence[str]) -> list[Obstacle]:
    question = launch.question_for(find_executable("claude", env), ClaudeArguments([]), env)
    state, *own = _own_layers(env)
    found = [obstacle for layer in (state, *own) for obstacle in (*_unreadable(layer), *_saved_aliases(layer))]
    found += _exported_aliases(env)
    switches = [layer for layer in own if "disableAllHooks" in layer.values]
    if switches and switches[-1].values["disableAllHooks"] is True:
        effect = "turns hooks off, and Claude Code cannot be routed without hooks."
        found += [
            _removal(layer, ("disableAllHooks",), effect) for layer in switches if layer.values["disableAllHooks"]
        ]
        question = question._replace(given={"disableAllHooks": False})  # to see what else a launch would refuse
    try:
        _check_routable(question)
    except SwitchboardError as refusal:
        found.append(Obstacle(refusal.message.replace("This launch", "Claude Code"), refusal.next_step))
    return found


def _check_routable(question: Question) -> None:
    """Raise what a launch would, if neither the proxy nor the plugin can serve it."""
    from switchboard.agents.claude.plugin_launch import may_load

    answer = consult(question, None)
    try:
        plain.destination(question, answer)
    except SwitchboardError as refusal:
        if not may_load(question, answer, refusal.message):
            raise


def leftovers(env: Mapping[str, str]) -> list[Obstacle]:
    found = _exported_aliases(env)
    for layer in _own_layers(env):
        found += _saved_aliases(layer)
        by_model = table(layer.values.get("modelSettings"))  # where `/model` and `/effort` save an effort
        for name in filter(is_alias, by_model):
            found.append(_removal(layer, ("modelSettings", name), "is of no use to plain `claude`."))
    return found


def _own_layers(env: Mapping[str, str]) -> list[SettingsLayer]:
    """The variables in the CLI's state, then the user's settings and the working folder's."""
    project = Path.cwd() / ".claude"
    files = (config_folder(env) / "settings.json", project / "settings.json", project / "settings.local.json")
    state = SettingsLayer(str(state_file(env)), {"env": table(read_file(state_file(env))).get("env")})
    return [state, *(SettingsLayer(str(path), table(read_file(path))) for path in dict.fromkeys(files))]


def _exported_aliases(env: Mapping[str, str]) -> list[Obstacle]:
    return [Obstacle(f"{name} is set to {ALIAS}, {_BREAKS_PLAIN}", f"Unset {name}.") for name in _aliases(env)]


def _unreadable(layer: SettingsLayer) -> Iterator[Obstacle]:
    if not layer.values and os.path.exists(layer.source):
        try:
            given_settings(layer.source)
        except SwitchboardError as error:
            yield Obstacle(error.message, "Correct it; Claude Code skips the whole file.")


def _saved_aliases(layer: SettingsLayer) -> Iterator[Obstacle]:
    paths = [("env", name) for name in _aliases(layer.env)]
    for path in [("model",), *paths] if is_alias(layer.values.get("model")) else paths:
        yield _removal(layer, path, f"is {ALIAS}, {_BREAKS_PLAIN}")


def _aliases(env: Mapping[str, str]) -> list[str]:
    ours = (name for name in env if name.startswith(("ANTHROPIC_", "CLAUDE_")) and name.endswith("_MODEL"))
    return [name for name in ours if is_alias(env[name])]


def _removal(layer: SettingsLayer, path: tuple[str, ...], problem: str) -> Obstacle:
    name = ".".join(path)
    repair = Repair(Path(layer.source), f"Remove {name}", partial(_without, path))
    return Obstacle(f"{name} in {layer.source} {problem}", f"Remove {name} from that file.", repair)


def _without(path: tuple[str, ...], content: bytes) -> bytes:
    document = parent = json.loads(content)
    for key in path[:-1]:
        parent = parent[key]
    del parent[path[-1]]
    if path[0] == "modelSettings" and not parent:
        del document["modelSettings"]
    return as_written(document)


def _label(row: Mapping[str, str]) -> str:
    """The display name lacks the version, with which the description begins."""
    name = row.get("displayName") or row["value"]
    opening = row.get("description", "").partition(" · ")[0]
    return opening if opening.startswith(name) else name
