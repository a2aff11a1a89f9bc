"""Checks the policy before a launch.

Validation costs more than the rest of a launch together, so its result is kept for as long as the policy, the CLI and
this package stay the same.
"""

import json
import os
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import switchboard
from switchboard.errors import SwitchboardError
from switchboard.store.files import json_bytes, read_settings_file, write_private

if TYPE_CHECKING:
    from switchboard.core.policy.fields import Policy


class Checked(NamedTuple):
    overrides: Any  # policy.json as it is now; a restarted proxy must not see later edits
    models: list[str]  # those that routing can pick, lowest tier first


def preflight(tool: str, executable: str, home: Path, env: Mapping[str, str], notify: Callable[[str], None]) -> Checked:
    overrides = read_settings_file(home / "policy.json")
    builds = [os.stat(path) for path in (executable, switchboard.__file__)]
    # As text, because Python holds true and 1 to be equal.
    inputs = json.dumps([switchboard.__version__, overrides, [(build.st_size, build.st_ctime_ns) for build in builds]])
    path = home / "cache" / f"launch-{tool}.json"
    kept: dict[str, Any] = {}
    with suppress(OSError, ValueError, TypeError):
        kept = dict(json.loads(path.read_bytes()))
    if kept.get("version") != 1 or kept.get("inputs") != inputs:
        kept = {"version": 1, "inputs": inputs, **_check(tool, overrides, env, kept.get("warned"), notify)}
        with suppress(SwitchboardError):
            write_private(path, json_bytes(kept), durable=False)
    return Checked(overrides, kept["models"])


def launch_policy(overrides: object, env: Mapping[str, str]) -> "Policy":
    from switchboard.core.models import CATALOG
    from switchboard.settings.policy_file import policy_from
    from switchboard.settings.selectors import nameable_models, policy_path

    return policy_from(overrides, policy_path(env), CATALOG, nameable_models(env))


def _check(
    tool: str, overrides: object, env: Mapping[str, str], warned: object, notify: Callable[[str], None]
) -> dict[str, Any]:
    from switchboard.settings.selectors import open_selector

    policy = launch_policy(overrides, env)
    models = open_selector(tool, env, policy).eligible_models()
    paid = [model for model in models if model.paid_credits]
    if paid and not warned:
        excluded = json.dumps([*policy.excluded_models[tool], *(model.id for model in paid)])
        notify(
            f"switchboard: the hardest tasks go to {paid[0].label}, which can draw on paid usage credits without "
            f"asking you first.\nTo exclude it: switchboard config set excludedModels.{tool} '{excluded}'"
        )
    return {"models": [model.id for model in models], "warned": bool(warned or paid)}
