"""`switchboard config`."""

import json
import os
import sys

import click

from switchboard.agents.catalog import CATALOG
from switchboard.cli.output import json_option, print_json, print_lineup_rows, print_table, say, wants_json
from switchboard.core.policy import edits
from switchboard.core.policy.schema import overrides_schema
from switchboard.reports.lineup import lineup_rows
from switchboard.settings import completion, editing
from switchboard.settings.connection import load_connection
from switchboard.settings.prices import stray_prices
from switchboard.settings.selectors import policy_path, user_policy
from switchboard.store.home import home_folder


def _complete_setting(ctx: click.Context, _: click.Parameter, typed: str) -> list[str]:
    return [name for name in completion.setting_names(os.environ) if name.startswith(typed)]


def _complete_value(ctx: click.Context, _: click.Parameter, typed: str) -> list[str]:
    values = completion.setting_values(ctx.params.get("setting") or "", os.environ)
    return [value for value in values if value.startswith(typed)]


_setting_argument = click.argument("setting", shell_complete=_complete_setting)


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def config(ctx: click.Context) -> None:
    """Change settings. With no command, open the menu.

    Changes apply from the next launch.
    """
    if ctx.invoked_subcommand is None and wants_json():
        ctx.invoke(show)
    elif ctx.invoked_subcommand is None:
        from switchboard.cli.menus.settings import settings_menu

        settings_menu(os.environ)


@config.command()
@json_option
def show() -> None:
    """Show the effective lineup and settings. In a pipe, they are JSON."""
    policy = user_policy(os.environ)
    document = editing.effective_document(policy, os.environ)
    if wants_json() or not sys.stdout.isatty():
        print_json(document)
        return
    say(f"Settings in {policy_path(os.environ)}; * marks yours.\n")
    print_lineup_rows(lineup_rows(policy, os.environ))
    say()
    own = edits.flatten(editing.read_overrides(os.environ))
    settings = edits.flatten({key: value for key, value in document.items() if key != "profiles"})
    for name, profile in document["profiles"].items():
        efforts = ",".join(effort or "-" for effort in profile["efforts"].values())
        settings[f"profiles.{name}"] = f"{profile['model']} {efforts} (default {profile['defaultReasoning'] or '-'})"
    marks = {name: "*" if any(f"{key}.".startswith(f"{name}.") for key in own) else " " for name in settings}
    print_table(("  Setting", "Value"), [(f"{marks[name]} {name}", _shown(value)) for name, value in settings.items()])


@config.command()
@_setting_argument
@json_option
def get(setting: str) -> None:
    """Print the effective value of SETTING, such as classifier.timeoutMs."""
    value = editing.get_setting(setting, user_policy(os.environ), os.environ)
    say(json.dumps(value) if wants_json() else _shown(value))


@config.command("set", context_settings={"ignore_unknown_options": True})  # so that -1 is a value
@_setting_argument
@click.argument("value", shell_complete=_complete_value)
@json_option
def set_(setting: str, value: str) -> None:
    """Change SETTING. VALUE is JSON, or else text.

    \b
    switchboard config set allowPaidCredits true
    switchboard config set profiles.codex-astra.efforts.max high
    """
    before = editing.entries_of(setting, os.environ) or []
    _report(setting, editing.set_setting(setting, value, os.environ))
    after = editing.entries_of(setting, os.environ) or []
    if dropped := [_shown(entry) for entry in before if entry not in after]:
        say(
            f"switchboard: {setting} no longer holds {', '.join(dropped)}. `config add` keeps a list's entries.",
            err=True,
        )


@config.command()
@_setting_argument
@click.argument("entry")
@json_option
def add(setting: str, entry: str) -> None:
    """Add ENTRY to the list SETTING, as in: config add excludedModels.claude haiku"""
    _report(setting, editing.edit_list(setting, entry, os.environ, present=True))


@config.command()
@_setting_argument
@click.argument("entry")
@json_option
def remove(setting: str, entry: str) -> None:
    """Remove ENTRY from the list SETTING."""
    _report(setting, editing.edit_list(setting, entry, os.environ, present=False))


@config.command()
@_setting_argument
@json_option
def unset(setting: str) -> None:
    """Return SETTING to its default."""
    _report(setting, editing.unset_setting(setting, os.environ))


@config.command()
@json_option
def check() -> None:
    """Check policy.json and connection.json."""
    policy = editing.checked_policy(os.environ)
    warnings = list(map(" ".join, stray_prices(policy.prices, os.environ)))
    connection = load_connection(home_folder(os.environ), os.environ)
    file = policy_path(os.environ)
    if wants_json():
        print_json({"ok": True, "path": str(file), "classifier": connection.provider, "warnings": warnings})
    else:
        say(f"{file} is valid." if file.exists() else f"The defaults are valid and apply; there is no {file}.")
    for warning in warnings:
        say(f"switchboard: {warning}", err=True)


@config.command()
@json_option
def path() -> None:
    """Print the path of policy.json."""
    file = str(policy_path(os.environ))
    say(json.dumps({"path": file}) if wants_json() else file)


@config.command()
@json_option
def schema() -> None:
    """Print a JSON Schema for policy.json."""
    say(json.dumps(overrides_schema(CATALOG), indent=2))


def _shown(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _report(setting: str, saved: editing.Saved) -> None:
    problem = saved.problem and saved.problem.message
    file = str(policy_path(os.environ))
    if wants_json():
        print_json({"ok": True, "setting": setting, "changed": saved.changed, "path": file, "problem": problem})
    elif saved.changed:
        say(f"Saved {setting} in {file}. It applies from the next launch.")
    else:
        say(f"Nothing to change: {setting} is that way already.")
    if problem:
        say(f"switchboard: the file has another mistake. {problem}", err=True)
