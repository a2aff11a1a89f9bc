"""The menu's pages for exclusions, tiers and profiles."""

from switchboard.agents import TOOLS
from switchboard.agents.catalog import CATALOG
from switchboard.cli.menus.prompts import choose, enter, tick
from switchboard.core.terms import GROUPS, REASONING
from switchboard.errors import SwitchboardError
from switchboard.settings.draft import Draft
from switchboard.settings.editing import SettingChange

_LABELS = {str(label): str(label) for label in REASONING}


def pick_tool(draft: Draft) -> str:
    enabled = {tool: TOOLS[tool] for tool in draft.policy.enabled_tools}
    return choose("Which CLI?", enabled, keep=False) if len(enabled) > 1 else next(iter(enabled))


def exclusions(draft: Draft) -> None:
    tool = pick_tool(draft)
    in_use = {model.id for model in draft.selector(tool).eligible_models()}
    lines = {model.id: f"{model.id:<28}{'in use' if model.id in in_use else ''}" for model in draft.models(tool)}
    ticked = tick("Which models must routing never pick?", lines, draft.policy.excluded_models[tool])
    draft.change(SettingChange(("excludedModels", tool), ticked))


def tiers(draft: Draft) -> None:
    tool, group = pick_tool(draft), None
    while True:
        bound = draft.policy.routing[tool]
        lines = {str(group): f"{group:<12}{bound[group]}" for group in GROUPS}
        if not (group := choose("Which tier?", {**lines, "": "Back"}, group, keep=False)):
            return
        path = ("routing", tool, group)
        draft.change(
            SettingChange(path, choose("Which profile?", _profile_lines(draft, tool), draft.value(path), keep=False))
        )


def profiles(draft: Draft) -> None:
    tool, name = pick_tool(draft), None
    while name := choose("Which profile?", {**_profile_lines(draft, tool), "": "Back"}, name, keep=False):
        _edit_profile(draft, tool, name)


def _profile_lines(draft: Draft, tool: str) -> dict[str, str]:
    return {
        name: f"{name:<20}{profile.model:<27}{','.join(effort or '-' for effort in profile.efforts.values())}"
        for name, profile in draft.selector(tool).policy.profiles.items()
        if profile.tool == tool
    }


def _edit_profile(draft: Draft, tool: str, name: str) -> None:
    selector = draft.selector(tool)
    profile, path = selector.policy.profiles[name], ("profiles", name)
    actions = {"model": f"Model              {profile.model}"}
    if selector.model(name).efforts:
        actions["cap"] = f"Effort cap         {profile.efforts['max']}"
        actions["default"] = f"Default reasoning  {profile.default_reasoning or 'by tier'}"
    actions |= {
        "copy": "Copy to a new profile",
        "reset": "Reset" if name in CATALOG.shipped()["profiles"] else "Delete",
    }
    match choose(name, {**actions, "": "Back"}, keep=False):
        case "model":
            models = {model.id: model for model in draft.models(tool)}
            draft.set_model(
                name, models[choose("Which model?", {key: key for key in models}, profile.model, keep=False)]
            )
        case "cap":
            draft.cap_effort(name, choose("The most effort to send", _LABELS, profile.efforts["max"], keep=False))
        case "default":
            question = "The least reasoning when the classifier is unsure"
            label = choose(question, _LABELS, profile.default_reasoning, keep=False)
            draft.change(SettingChange((*path, "defaultReasoning"), label))
        case "copy":
            draft.copy_profile(name, enter("The new profile's name:", lambda text: _require_new(draft, text)))
        case "reset":
            draft.change(SettingChange(path))


def _require_new(draft: Draft, name: str) -> None:
    if not name or name in draft.policy.profiles:
        raise SwitchboardError("invalid_policy", "Give a name that no profile has yet.")
