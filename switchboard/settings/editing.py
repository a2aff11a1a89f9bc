"""Checks changes to policy.json and saves them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from switchboard.agents.catalog import CATALOG
from switchboard.core.policy import edits
from switchboard.core.policy.edits import UNSET, Document, Path
from switchboard.core.policy.fields import Policy
from switchboard.core.policy.overrides import InvalidSetting, build_policy, merge, not_allowed
from switchboard.core.policy.schema import schema_at
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.settings.policy_file import editing, in_file, save_with_backup
from switchboard.settings.prices import unknown_ids
from switchboard.settings.selectors import lineup_selector, nameable_models, open_selector, policy_path
from switchboard.store.files import MAX_SETTINGS_BYTES, json_bytes, read_settings_file

type Env = Mapping[str, str]


class SettingChange(NamedTuple):
    path: Path
    value: Any = UNSET


class Saved(NamedTuple):
    changed: bool
    problem: SwitchboardError | None = None  # what is still wrong with a file that had several mistakes


def read_overrides(env: Env) -> Document:
    """What the file holds, valid or not."""
    overrides = read_settings_file(path := policy_path(env))
    if overrides is not None and not isinstance(overrides, dict):
        advice = "Correct the file, or move it away to start from the defaults."
        raise SwitchboardError("invalid_policy", f"{path} must hold a JSON object.", advice)
    return overrides or {}


def validate(overrides: Document, env: Env) -> Policy:
    """The policy, if it is well formed and every enabled tool can be routed by it."""
    policy = build_policy(overrides, CATALOG, nameable_models(env))
    if not policy.enabled_tools:
        raise InvalidSetting("enabledTools", f"needs at least one of {', '.join(CATALOG.tools)}.")
    for tool in policy.enabled_tools:
        open_selector(tool, env, policy)
    return policy


def checked_policy(env: Env) -> Policy:
    overrides = read_overrides(env)
    try:
        return validate(overrides, env)
    except SwitchboardError as error:
        raise in_file(error, policy_path(env)) from None


def effective_document(policy: Policy, env: Env) -> Document:
    """Every setting, with each profile on the model that its lineup gives it. Exclusions stay as written."""
    moved = policy
    for tool in policy.enabled_tools:
        moved = lineup_selector(tool, env, moved).policy
    return edits.as_document(policy.model_copy(update={"profiles": moved.profiles}))


def get_setting(setting: str, policy: Policy, env: Env) -> Any:
    document = effective_document(policy, env)
    path = edits.resolve(setting, document, CATALOG)
    _require_profile(setting, path, document)
    value = edits.value_at(document, path)
    return None if value is UNSET else value


def set_setting(setting: str, text: str, env: Env) -> Saved:
    overrides = read_overrides(env)
    path = edits.resolve(setting, overrides, CATALOG)
    if path[2:]:  # a new profile is set whole, so a part of an unknown one is a misspelling
        _require_profile(setting, path, merge(CATALOG.shipped(), overrides))
    change = SettingChange(path, edits.parse_value(text, path))
    if path[0] == "prices":
        _require_models(setting, _priced(applied(overrides, [change])) - _priced(overrides), env)
    return save([change], env)


def entries_of(setting: str, env: Env) -> list[Any] | None:
    """What a list holds now, as it is written. None if the setting is no list."""
    overrides = read_overrides(env)
    path = edits.resolve(setting, overrides, CATALOG)
    held = edits.value_at(merge(CATALOG.shipped(), overrides), path)
    return held if isinstance(held, list) else [] if schema_at(path).get("type") == "array" else None


def edit_list(setting: str, text: str, env: Env, *, present: bool) -> Saved:
    """Add an entry to a list, or remove it, and leave the others."""
    if (entries := entries_of(setting, env)) is None:
        raise SwitchboardError("invalid_policy", f"{one_line(setting)} is not a list.", "Use `switchboard config set`.")
    path = edits.resolve(setting, read_overrides(env), CATALOG)
    entry = edits.parse_value(text, (*path, "0"))
    kept = entries if present else [other for other in entries if other != entry]
    return save([SettingChange(path, [*kept, *([entry] if present and entry not in kept else [])])], env)


def unset_setting(setting: str, env: Env) -> Saved:
    overrides = read_overrides(env)
    # A misspelt key is no setting, yet removing it is the very repair that the file needs.
    path = edits.locate(setting, overrides)
    if path is None:
        path = edits.resolve(setting, overrides, CATALOG)
        _require_profile(setting, path, merge(CATALOG.shipped(), overrides))
    return save([SettingChange(path)], env)


def applied(overrides: Document, changes: Sequence[SettingChange]) -> Document:
    for change in changes:
        overrides = edits.changed(overrides, change.path, change.value)
    return overrides


def save(changes: Sequence[SettingChange], env: Env) -> Saved:
    """Apply the changes to the file as it is now. Nothing is written if they are invalid or change nothing."""
    path = policy_path(env)
    with editing(path.parent):
        before = read_overrides(env)
        after = applied(before, changes)
        problem = _problem(after, env)
        if problem is None:
            after = edits.minimal(after, CATALOG)
        elif not _is_progress(_problem(before, env), problem, changes, after != before):
            raise SwitchboardError(problem.code, problem.message, f"Nothing was saved.{_hint(problem, changes)}")
        data = json_bytes(after)
        if len(data) > MAX_SETTINGS_BYTES:
            raise SwitchboardError("invalid_policy", f"{path} would be larger than 1 MiB.", "Nothing was saved.")
        if data == json_bytes(before):
            return Saved(False)
        save_with_backup(path, data)
    return Saved(True, problem)


def _require_profile(setting: str, path: Path, document: Document) -> None:
    names = document["profiles"]
    if path[0] == "profiles" and path[1:] and isinstance(names, dict) and path[1] not in names:
        advice = "To add a profile, set profiles.NAME to an object with tool, model and efforts."
        raise SwitchboardError("invalid_policy", not_allowed(setting, path[1], names).message, advice)


def _hint(problem: SwitchboardError, changes: Sequence[SettingChange]) -> str:
    """Give advice for a change that failed.

    Where a new model does not fit a profile's efforts, neither can be changed alone.
    """
    efforts = tuple(f"profiles.{change.path[1]}.efforts." for change in changes if change.path[2:] == ("model",))
    unfit = isinstance(problem, InvalidSetting) and problem.setting.startswith(efforts)
    return " The menu of `switchboard config` sets a model and its efforts together." if unfit else ""


def _priced(overrides: Document) -> set[str]:
    return set(prices) if isinstance(prices := overrides.get("prices"), dict) else set()


def _require_models(setting: str, names: set[str], env: Env) -> None:
    if unknown := unknown_ids(sorted(names), env):
        message = not_allowed(setting, unknown[0], [model.id for model in CATALOG.models]).message
        raise SwitchboardError("invalid_policy", message, "So is any model that a CLI lists or that `stats` shows.")


def _problem(overrides: Document, env: Env) -> SwitchboardError | None:
    try:
        validate(overrides, env)
    except SwitchboardError as error:
        return error
    return None


def _is_progress(
    old: SwitchboardError | None, new: SwitchboardError, changes: Sequence[SettingChange], differs: bool
) -> bool:
    """Whether to save a file that stays invalid. With two mistakes in it, no single change could make it valid."""
    if old is None or not differs:
        return False
    if all(change.value is UNSET for change in changes):
        return True
    blamed = new.setting if isinstance(new, InvalidSetting) else None
    names = [".".join(change.path) for change in changes]
    elsewhere = blamed is not None and not any(_overlap(blamed, name) for name in names)
    return elsewhere and new.message != old.message


def _overlap(blamed: str, name: str) -> bool:
    return f"{blamed}.".startswith(f"{name}.") or name.startswith(f"{blamed}.")
