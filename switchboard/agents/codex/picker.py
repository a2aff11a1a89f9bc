"""Shows Switchboard as a model to the clients of `codex app-server`, and keeps that name from Codex itself.

A client that is shown the alias sends it back with each turn. So a real model's name is always the user's choice.
"""

from typing import Any, NamedTuple

from switchboard.core.terms import ALIAS, AUTO, REASONING

type Json = dict[str, Any]

EFFORT_SETTING = "model_reasoning_effort"


class NamedPair(NamedTuple):
    model: str | None = None
    effort: str | None = None


def members(value: object) -> Json:
    """Return the value if it is a JSON object, and otherwise an empty one."""
    return value if isinstance(value, dict) else {}


def named_in(params: Json) -> NamedPair:
    """What a request's parameters name. A collaboration mode's own settings come first, as they do in Codex."""
    mode, config = _mode_settings(params), members(params.get("config"))
    model = mode.get("model") or params.get("model") or config.get("model")
    effort = mode.get("reasoning_effort") or params.get("effort") or config.get(EFFORT_SETTING)
    return NamedPair(*(name if isinstance(name, str) else None for name in (model, effort)))


def is_listed(model: str) -> bool:
    """Whether it is a model that a route could take."""
    from switchboard.agents.codex.models import CATALOG

    return CATALOG.find(model) is not None


def is_planning(params: Json) -> bool | None:
    """Whether the parameters ask for Plan mode. None if they name no mode."""
    mode = members(params.get("collaborationMode"))
    return mode.get("mode") == "plan" if mode else None


def set_pair(params: Json, pair: NamedPair) -> None:
    """Make a turn, or an update of a thread's settings, run on this pair."""
    params.update(model=pair.model, effort=pair.effort)
    if mode := _mode_settings(params):
        mode.update(model=pair.model, reasoning_effort=pair.effort)


def remove_alias(params: Json, real: NamedPair) -> bool:
    """Replace the alias and `auto` in parameters with a real pair, or drop them. Return whether there were any."""
    found = False
    config = members(params.get("config"))
    for place in (params, _mode_settings(params), config):
        for key, value in list(place.items()):
            if _is_ours(key, value):
                found, place[key] = True, real.model if value == ALIAS else real.effort
                if place is config and place[key] is None:
                    del place[key]
    return found


def show_alias(settings: Json, effort: str) -> None:
    """Make a thread's settings, or the reply that opens it, name the alias."""
    for place in (settings, _mode_settings(settings), members(settings.get("thread"))):
        if "model" in place:
            place["model"] = ALIAS
            place.update(dict.fromkeys(place.keys() & {"effort", "reasoningEffort", "reasoning_effort"}, effort))


def offer_alias(page: Json, *, is_first: bool) -> None:
    """Put Switchboard at the head of Codex's list of models, as its default."""
    models = [model for model in page.get("data", ()) if isinstance(model, dict)]
    like = next((model for model in models if model.get("isDefault")), models[0] if models else None)
    for model in models:
        model["isDefault"] = False
    if like and is_first:
        efforts = {AUTO: "Chosen for each task"} | dict.fromkeys(REASONING, "The routed model, at this effort")
        ours = {
            **dict.fromkeys(("id", "model"), ALIAS),
            **dict.fromkeys(("upgrade", "upgradeInfo", "availabilityNux", "defaultServiceTier")),
            "displayName": "Switchboard",
            "description": "Each task picks its model and effort",
            "supportedReasoningEfforts": [
                {"reasoningEffort": name, "description": said} for name, said in efforts.items()
            ],
            "defaultReasoningEffort": AUTO,
            "isDefault": True,
            "hidden": False,
        }
        page["data"] = [like | ours, *page["data"]]


def show_alias_as_default(config: Json) -> None:
    config.update({"model": ALIAS, EFFORT_SETTING: AUTO})


def written_model(edits: list[Json]) -> str | None:
    """The default model that these edits of `config.toml` would save."""
    return next((str(edit.get("value")) for edit in edits if _last_key(edit) == "model" and edit.get("value")), None)


def without_alias(edits: list[Json]) -> list[Json]:
    """Drop the edits that would save the alias or `auto`, and any effort that is saved along with the alias."""
    picks_alias = written_model(edits) == ALIAS
    return [
        edit | {"value": _pruned(edit.get("value"))}
        for edit in edits
        if not (_is_ours(_last_key(edit), edit.get("value")) or (picks_alias and _last_key(edit) == EFFORT_SETTING))
    ]


def _pruned(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: _pruned(member) for key, member in value.items() if not _is_ours(key, member)}


def _is_ours(key: str, value: object) -> bool:
    return (value == ALIAS and key.lower().endswith("model")) or (value == AUTO and key.lower().endswith("effort"))


def _last_key(edit: Json) -> str:
    return str(edit.get("keyPath")).rpartition(".")[2]


def _mode_settings(params: Json) -> Json:
    return members(members(params.get("collaborationMode")).get("settings"))
