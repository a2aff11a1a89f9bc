"""Reads the user's policy."""

from pathlib import Path

from switchboard.core.catalog import Catalog
from switchboard.core.overrides import build_policy
from switchboard.core.policy import Policy
from switchboard.errors import SwitchboardError
from switchboard.store.files import read_settings_file


def load_policy(path: Path, catalog: Catalog) -> Policy:
    """The shipped policy with the overrides in `path`, if there are any."""
    return policy_from(read_settings_file(path), path, catalog)


def policy_from(overrides: object, path: Path, catalog: Catalog) -> Policy:
    """The same, for overrides that have been read already."""
    try:
        return build_policy({} if overrides is None else overrides, catalog)
    except SwitchboardError as error:
        raise SwitchboardError(
            error.code, f"{path}: {error.message}", "Correct the setting, then run `switchboard config check`."
        ) from None
