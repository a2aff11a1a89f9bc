"""What `init` finds, recommends and writes."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from switchboard.agents import TOOLS
from switchboard.agents.catalog import CATALOG
from switchboard.agents.installed import InstalledCli, find_cli
from switchboard.core.catalog import Model
from switchboard.core.connection import LOCAL, Connection
from switchboard.errors import SwitchboardError
from switchboard.settings.connection import load_connection, read_saved, resolve_connection
from switchboard.settings.draft import Draft
from switchboard.settings.editing import Env
from switchboard.settings.policy_file import editing, save_with_backup
from switchboard.settings.selectors import cache_folder, policy_path
from switchboard.store.files import json_bytes, write_private
from switchboard.store.home import home_folder

type SavedConnection = dict[str, str]  # connection.json, without its version


class Survey(NamedTuple):
    clis: dict[str, InstalledCli | None]
    connection_problem: str  # why the saved connection cannot be used, if so
    paid_models: list[Model]  # the oldest of each family that may draw on paid usage credits


class SetupResult(NamedTuple):
    home: str
    classifier: str
    notes: list[str]
    next: str


def connection_path(env: Env) -> Path:
    return home_folder(env) / "connection.json"


def survey(draft: Draft) -> Survey:
    env = draft.env
    clis = {tool: find_cli(tool, env, cache_folder(env)) for tool in TOOLS}
    enabled = draft.policy.enabled_tools
    in_use = [tool for tool in enabled if clis[tool]] or enabled
    paid = {model.family: model for model in reversed(CATALOG.models) if model.paid_credits and model.tool in in_use}
    try:
        load_connection(home_folder(env), env)
        problem = ""
    except SwitchboardError as error:
        resolve_connection({}, env)  # raises if the environment is at fault, which no answer could mend
        problem = error.message
    return Survey(clis, problem, list(paid.values()))


def active_provider(env: Env) -> str | None:
    """Name the classifier in use, or None if the connection cannot be used."""
    try:
        return load_connection(home_folder(env), env).provider
    except SwitchboardError:
        return None


def saved_connection(env: Env) -> SavedConnection:
    try:
        return read_saved(connection_path(env))
    except SwitchboardError:
        return {}


def connect(provider: str, key: str, env: Env) -> SavedConnection:
    """The file's content for a provider. Its saved address and model stay, and so does its key if `key` is blank."""
    saved = saved_connection(env)
    content = saved if saved.get("provider") == provider else {"provider": provider}
    try:
        resolve_connection(content, {})
    except SwitchboardError:
        content = {name: value for name, value in content.items() if name in ("provider", "apiKey")}
    content = {**content, "apiKey": key} if key else content
    resolve_connection(content, {})
    return content


def has_key(provider: str, env: Env) -> bool:
    """Whether a key for this provider is saved or exported already."""
    try:
        return bool(resolve_connection(connect(provider, "", env), {**env, "SWITCHBOARD_PROVIDER": provider}).key)
    except SwitchboardError:
        return False


def save_connection(content: SavedConnection, env: Env) -> None:
    with editing(home_folder(env)):
        if content != saved_connection(env):
            save_with_backup(connection_path(env), json_bytes({"version": 1, **content}))


def recommend(found: Survey) -> SavedConnection | None:
    """Take the recommendations: a classifier that works stays, and so does every other setting."""
    return {"provider": LOCAL.provider} if found.connection_problem else None


def finish(draft: Draft, found: Survey, connection: SavedConnection | None) -> SetupResult:
    """Write the answers. `connection` is None to leave the classifier as it is."""
    env, home = draft.env, home_folder(draft.env)
    draft.save()
    if connection is not None:
        save_connection(connection, env)
    with editing(home):
        if not (path := policy_path(env)).exists():  # so that there is a file to edit
            write_private(path.resolve(), json_bytes({}))
    active = load_connection(home, env)
    notes = [*_classifier_notes(active, connection, env)]
    starts = [f"`switchboard {tool}`" for tool in draft.policy.enabled_tools if found.clis[tool]]
    step = f"run {' or '.join(starts)}." if starts else "install a coding CLI, or try `switchboard demo`."
    return SetupResult(str(home), active.provider, notes, step)


def _classifier_notes(active: Connection, chosen: SavedConnection | None, env: Env) -> Iterator[str]:
    if chosen and chosen["provider"] != active.provider:
        yield f"SWITCHBOARD_PROVIDER={active.provider} overrides your choice of {chosen['provider']}. Unset it."
    if active == LOCAL:
        yield "The embedded classifier is ready. It works offline and downloads nothing."
    elif not active.key:
        yield f"The {active.provider} classifier has no key. Run `switchboard init --all`, or set SWITCHBOARD_API_KEY."
    else:
        yield f"The classifier is Jev at {active.base_url}. `switchboard doctor --online` tries the key."
    if chosen and chosen.get("apiKey") and active.key and active.key != chosen["apiKey"]:
        yield "A key in your environment overrides the saved one."
