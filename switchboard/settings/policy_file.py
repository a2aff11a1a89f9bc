"""Reads and writes the files that hold the user's settings."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from switchboard.core.catalog import Catalog
from switchboard.core.policy.fields import Policy
from switchboard.core.policy.overrides import Listing, build_policy
from switchboard.errors import SwitchboardError
from switchboard.store.files import read_settings_file, write_private, writing
from switchboard.store.locks import acquire

_LOCK_WAIT = 30


def load_policy(path: Path, catalog: Catalog, listing: Listing = lambda _: ()) -> Policy:
    """The shipped policy with the overrides in `path`, if there are any."""
    return policy_from(read_settings_file(path), path, catalog, listing)


def policy_from(overrides: object, path: Path, catalog: Catalog, listing: Listing = lambda _: ()) -> Policy:
    """The same, for overrides that have been read already."""
    try:
        return build_policy({} if overrides is None else overrides, catalog, listing)
    except SwitchboardError as error:
        raise in_file(error, path) from None


def in_file(error: SwitchboardError, path: Path) -> SwitchboardError:
    advice = "Correct it in the file or with `switchboard config set|unset`, then run `switchboard config check`."
    return SwitchboardError(error.code, f"{path}: {error.message}", error.next_step or advice)


@contextmanager
def editing(home: Path) -> Iterator[None]:
    """Hold this from reading a settings file until writing it, so that two changes cannot lose each other."""
    lock = acquire(home / "settings.lock", _LOCK_WAIT)
    if lock is None:
        raise SwitchboardError("settings_busy", "Another process is changing the settings.", "Try again.")
    with lock:
        yield


def backup_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def save_with_backup(path: Path, data: bytes) -> None:
    """Replace a file, and keep what it held beside it. A link, as into a dotfiles repository, stays a link."""
    with writing(path):
        if path.exists():
            write_private(backup_of(path), path.read_bytes())
        write_private(path.resolve(), data)
