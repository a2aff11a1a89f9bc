"""Claude Code's auto-compact window: those that the user has set, and the one that the alias is given.

The CLI has one window for the alias, fixed at launch. So it gets the smallest that any route needs, and asks before
each compaction; see `compaction.py`.
"""

from collections.abc import Iterable
from typing import NamedTuple

from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.agents.claude.limits import own_settings
from switchboard.agents.claude.settings import Layers, SettingsLayer
from switchboard.core.terms import ALIAS

WINDOW_SETTING = "autoCompactWindow"
RESERVE = 33_000  # 2.1.358 compacts this many tokens before the end of the window
SMALLEST_WINDOW, _LARGEST = 100_000, 1_000_000  # it ignores a window outside these


class Windows(NamedTuple):
    alias: int
    users: dict[str, int]  # by model


def windows_for(
    settings: Layers, arguments: ClaudeArguments, models: Iterable[str], compact_at: int | None
) -> Windows | None:
    """Work out the compaction windows that a launch needs. None if the CLI does the right thing by itself."""
    if has_window_for_launch(settings, arguments):
        return None
    found = {model: users_window(settings.layers, model) for model in models}
    users = {model: window for model, window in found.items() if window}
    wanted = {window or window_at(compact_at) for window in found.values()}
    by_itself = users_window(settings.layers, ALIAS) or _LARGEST
    return None if wanted <= {by_itself} else Windows(min(wanted), users)


def has_window_for_launch(settings: Layers, arguments: ClaudeArguments) -> bool:
    return arguments.has("--autocompact") or bool(settings.env.get("CLAUDE_CODE_AUTO_COMPACT_WINDOW", "").strip())


def window_at(tokens: int | None) -> int:
    """The window with which the CLI compacts at so many tokens."""
    return min(tokens + RESERVE, _LARGEST) if tokens else _LARGEST


def users_window(layers: Iterable[SettingsLayer], model: str) -> int | None:
    """The strongest layer's. Within one, the model's own comes first, then what `/autocompact` saved for the alias."""
    for layer in reversed(list(layers)):
        for entry in (*own_settings(layer, model), *own_settings(layer, ALIAS), layer.values):
            if type(window := entry.get(WINDOW_SETTING)) is int and SMALLEST_WINDOW <= window <= _LARGEST:
                return window
    return None
