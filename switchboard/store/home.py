"""Where settings and state live."""

from collections.abc import Mapping
from pathlib import Path


def home_folder(env: Mapping[str, str]) -> Path:
    if chosen := env.get("SWITCHBOARD_HOME", "").strip():
        return Path(chosen).expanduser().absolute()
    config = Path(env.get("XDG_CONFIG_HOME", ""))
    if not config.is_absolute():
        config = Path(env.get("HOME") or Path.home()) / ".config"
    return config / "switchboard"
