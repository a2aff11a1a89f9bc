"""Checks the policy before a launch.

Validation costs more than the rest of a launch together, so its result is kept for as long as the policy, the CLI, its
models and this package stay the same.
"""

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import switchboard
from switchboard.agents.installed import find_cli, listed_models
from switchboard.errors import SwitchboardError
from switchboard.store.files import json_bytes, read_settings_file, write_private

if TYPE_CHECKING:
    from switchboard.core.policy.fields import Policy
    from switchboard.core.selection import Selector


class CheckedPolicy(NamedTuple):
    overrides: Any  # policy.json as it is now; a restarted proxy must not see later edits
    models: list[str]  # those that routing can pick, lowest tier first
    known: list[str]  # every model of this tool in the catalog
    compact_at: int | None
    dearer: dict[str, str]  # for each model that is weaker than the one for hard tasks, that one


def preflight(tool: str, executable: str, home: Path, env: Mapping[str, str]) -> CheckedPolicy:
    overrides = read_settings_file(home / "policy.json")
    builds = [(build.st_size, build.st_ctime_ns) for build in map(os.stat, (executable, switchboard.__file__))]
    path = home / "cache" / f"launch-{tool}.json"
    kept: dict[str, Any] = {}
    with suppress(OSError, ValueError, TypeError):
        kept = dict(json.loads(path.read_bytes()))

    def inputs(follows_cli: object) -> str:
        """Give what the cached check depends on, as text, because Python holds true and 1 to be equal."""
        listing = _listing(tool, env, path.parent) if follows_cli else None
        return json.dumps([switchboard.__version__, overrides, builds, listing])

    if kept.get("version") != 3 or kept.get("inputs") != inputs(kept.get("followsCli")):
        kept = {"version": 3, **_check(tool, overrides, env)}
        kept["inputs"] = inputs(kept["followsCli"])
        with suppress(SwitchboardError):
            write_private(path, json_bytes(kept), durable=False)
    return CheckedPolicy(overrides, kept["models"], kept["known"], kept["compactAt"], kept["dearer"])


def cost_warning(tool: str, baseline: str | None, dearer: Mapping[str, str], home: Path) -> str | None:
    """Tell a user whose own default is cheaper that hard tasks will cost more, unless they have been told before."""
    told = home / "cache" / f"told-{tool}"
    if baseline is None or baseline not in dearer or told.exists():
        return None
    with suppress(SwitchboardError):
        write_private(told, b"", durable=False)
    return (
        f"switchboard: your default is {baseline}. Hard tasks will get a stronger model, {dearer[baseline]}, "
        "and cost more than they do now. `switchboard backtest` shows how much. To set a ceiling, run: "
        "switchboard config set maxTier standard"
    )


def dearer_models(selector: "Selector") -> dict[str, str]:
    """For each model that is weaker than the one for hard tasks, that one."""
    from switchboard.core.terms import lower_tier

    order, models = selector.order, (*selector.catalog.models, *selector.catalog.past)
    hard = order.rung(lower_tier("complex", selector.ceiling)).model.id
    own = (model.id for model in models if model.tool == selector.tool)
    return {model: hard for model in own if order.strength(model) < order.strength(hard)}


def launch_policy(overrides: object, env: Mapping[str, str]) -> "Policy":
    from switchboard.agents.catalog import CATALOG
    from switchboard.settings.policy_file import policy_from
    from switchboard.settings.selectors import nameable_models, policy_path

    return policy_from(overrides, policy_path(env), CATALOG, nameable_models(env))


def _listing(tool: str, env: Mapping[str, str], cache: Path) -> object:
    """Give the CLI's list of models.

    It can change while the executable does not: behind a version manager's shim, or after a timeout.
    """
    cli = find_cli(tool, env, cache)
    return listed_models(cli, env, cache) if cli else None


def _check(tool: str, overrides: object, env: Mapping[str, str]) -> dict[str, Any]:
    from switchboard.settings.selectors import open_selector

    policy = launch_policy(overrides, env)
    selector = open_selector(tool, env, policy)
    return {
        "models": [model.id for model in selector.eligible_models()],
        "known": [model.id for model in selector.catalog.models if model.tool == tool],
        "compactAt": policy.compact_at,
        "dearer": dearer_models(selector),
        "followsCli": policy.lineup == "latest",
    }
