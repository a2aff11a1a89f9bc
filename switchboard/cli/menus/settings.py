"""The menu of `switchboard config`."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from switchboard.agents import TOOLS
from switchboard.cli.menus import first_run, routing
from switchboard.cli.menus.prompts import Escaped, choose, confirm, enter, require_terminal, tick
from switchboard.cli.output import print_lineup_rows, say
from switchboard.core.policy import edits
from switchboard.core.policy.schema import expected, schema_at
from switchboard.errors import SwitchboardError
from switchboard.reports.lineup import lineup_rows
from switchboard.settings import onboarding
from switchboard.settings.draft import Draft
from switchboard.settings.editing import Env, SettingChange
from switchboard.settings.selectors import policy_path

_ROUTING = ("followUps", "maxSwitchUsd", "allowPaidCredits", "minTier", "maxTier", "conserveAbove", "compactAt")


class _Menu:
    def __init__(self, env: Env) -> None:
        self.draft = Draft(env)
        self.connection: onboarding.SavedConnection | None = None

    def pages(self) -> dict[str, tuple[str, Callable[[], None]]]:
        """Each page's title, its summary, and what opens it."""
        draft, policy = self.draft, self.draft.policy
        excluded = sum(map(len, policy.excluded_models.values()))
        active = self.connection["provider"] if self.connection else onboarding.active_provider(draft.env)
        return {
            "Lineup": (policy.lineup, partial(first_run.ask_lineup, draft)),
            "Tools": (", ".join(policy.enabled_tools), partial(_tools, draft)),
            "Excluded models": (str(excluded or "none"), partial(routing.exclusions, draft)),
            "Tiers": ("which profile each tier uses", partial(routing.tiers, draft)),
            "Profiles": ("models, effort caps, default reasoning", partial(routing.profiles, draft)),
            "Classifier": (active or "cannot be used", self._classifier),
            "Classifier limits": ("timeout, confidence, masking", partial(_section, draft, ("classifier",))),
            "History": ("decisions and prompts kept", partial(_section, draft, ("history",))),
            "Headless runs": ("run and route", partial(_section, draft, ("headless",))),
            "Prices": ("your own, for stats", partial(_prices, draft)),
            "Routing": ("follow-ups, paid credits, tier bounds", partial(_section, draft, (), _ROUTING)),
            "Show the lineup": ("", lambda: print_lineup_rows(lineup_rows(policy, draft.env))),
        }

    def run(self) -> bool:
        """Whether the user chose to save."""
        title = None
        while True:
            pages, unsaved = self.pages(), self.draft.unsaved or self.connection is not None
            lines = {name: f"{name:<19}{summary}" for name, (summary, _) in pages.items()}
            lines |= {"save": "Save and exit", "exit": "Exit without saving"}
            try:
                title = choose("Settings (unsaved changes)" if unsaved else "Settings", lines, title, keep=False)
            except Escaped:
                title = "exit"
            if title in pages:
                try:
                    with suppress(Escaped):
                        pages[title][1]()
                except SwitchboardError as error:
                    say(f"Not changed. {error.message}")
            elif title == "save" or not unsaved or confirm("Discard your changes?", False):
                return title == "save"

    def _classifier(self) -> None:
        self.connection = first_run.ask_classifier(self.draft.env)


def settings_menu(env: Env) -> None:
    require_terminal("config", "Use `switchboard config show`, `get`, `set` or `unset`.")
    menu = _Menu(env)
    saving = menu.run()
    changed = saving and menu.draft.save().changed
    if changed:
        say(f"Saved {policy_path(env)}. It applies from the next launch.")
    if saving and menu.connection is not None:
        onboarding.save_connection(menu.connection, env)
        say(f"Saved {onboarding.connection_path(env)}.")
    elif not changed:
        say("Nothing was changed.")


def _tools(draft: Draft) -> None:
    draft.change(
        SettingChange(("enabledTools",), tick("Which CLIs should be routed?", TOOLS, draft.policy.enabled_tools))
    )


def _prices(draft: Draft) -> None:
    models = {model.id: model.id for model in draft.models(routing.pick_tool(draft))}
    _section(draft, ("prices", choose("Which model?", models, keep=False)))


def _section(draft: Draft, path: edits.Path, only: Sequence[str] = ()) -> None:
    """A page for a group of plain values, built from their schema."""
    keys = only or schema_at(path)["properties"]
    key: str | None = None
    while True:
        lines = {key: f"{key:<22}{json.dumps(draft.value((*path, key)))}" for key in keys}
        key = choose(".".join(path) or "Routing", {**lines, "": "Back"}, key, keep=False)
        if not key:
            return
        _edit(draft, (*path, key))


def _edit(draft: Draft, path: edits.Path) -> None:
    node = schema_at(path)

    def change(text: str) -> SettingChange:
        return SettingChange(path, edits.parse_value(text, path)) if text else SettingChange(path)

    if node.get("type") == "boolean":
        text = choose(
            node["description"], {"true": "true", "false": "false"}, json.dumps(draft.value(path)), keep=False
        )
    else:
        question = f"{node['description']} Enter {expected(node)}, or nothing for the default:"
        text = enter(question, lambda text: draft.check(change(text)))
    draft.change(change(text))
