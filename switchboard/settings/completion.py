"""The names and values that a shell offers for `config`. A broken file only means fewer offers."""

from contextlib import suppress

from switchboard.agents.catalog import CATALOG
from switchboard.core.policy import edits
from switchboard.core.policy.overrides import build_policy, merge
from switchboard.core.policy.schema import schema_at
from switchboard.core.terms import REASONING
from switchboard.errors import SwitchboardError
from switchboard.settings.editing import Env, read_overrides


def setting_names(env: Env) -> list[str]:
    return list(edits.flatten(_document(env)))


def setting_values(setting: str, env: Env) -> list[str]:
    document = _document(env)
    try:
        path = edits.resolve(setting, document, CATALOG)
    except SwitchboardError:
        return []
    match path:
        case ("routing", tool, _):
            names = edits.value_at(document, ["profiles"])
            names = names if isinstance(names, dict) else ()
            return [name for name in names if edits.value_at(document, ["profiles", name, "tool"]) == tool]
        case ("profiles", name, "model"):
            return [model.id for model in CATALOG.of(edits.value_at(document, ["profiles", name, "tool"]))]
        case ("profiles", _, "efforts", _):
            return list(REASONING)
    node = schema_at(path)
    return ["true", "false"] if node.get("type") == "boolean" else list(node.get("enum", ()))


def _document(env: Env) -> edits.Document:
    defaults = edits.as_document(build_policy({}, CATALOG))
    with suppress(SwitchboardError):
        return merge(defaults, read_overrides(env))
    return defaults
