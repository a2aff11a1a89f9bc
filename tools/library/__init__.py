"""The scenarios behind cassettes/. `python -m tools.library` records them again."""

from tools.library import classifiers, claude, codex, defaults, faults, machines, table
from tools.library.scenario import FOLDER, SCENARIOS

__all__ = ["FOLDER", "SCENARIOS", "classifiers", "claude", "codex", "defaults", "faults", "machines", "table"]
