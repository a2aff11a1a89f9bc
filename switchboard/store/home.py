"""Where settings and state live."""

import hashlib
from collections.abc import Mapping
from pathlib import Path


def home_folder(env: Mapping[str, str]) -> Path:
    if chosen := env.get("SWITCHBOARD_HOME", "").strip():
        return Path(chosen).expanduser().absolute()
    config = Path(env.get("XDG_CONFIG_HOME", ""))
    if not config.is_absolute():
        config = Path(env.get("HOME") or Path.home()) / ".config"
    return config / "switchboard"


def headless_state(home: Path) -> Path:
    """The database of accounts, holds and the sessions of `run` and `route`."""
    return home / "headless" / "state.db"


def route_key(tool: str, conversation_id: str) -> str:
    """The name of a conversation's route file and locks, without a suffix."""
    return hashlib.sha256(f"{tool}:{conversation_id}".encode()).hexdigest()
