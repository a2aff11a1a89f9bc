"""Writes the table of settings in docs/configuration.md. Run as `python -m tools.settings_table`."""

import json
import re
from pathlib import Path

from switchboard.agents.catalog import CATALOG
from switchboard.core.policy import edits
from switchboard.core.policy.overrides import build_policy
from switchboard.core.policy.schema import described, expected

PAGE = Path(__file__).parents[1] / "docs" / "configuration.md"
_TABLE = re.compile(r"^\| Setting \| Takes .*\n(\|.*\n)+", re.MULTILINE)


def table() -> str:
    defaults = edits.as_document(build_policy({}, CATALOG))
    rows = [("Setting", "Takes", "Default", "Meaning"), ("---",) * 4]
    for path, node in described():
        value = edits.value_at(defaults, path)
        default = "" if value is edits.UNSET or isinstance(value, dict) else f"`{json.dumps(value)}`"
        rows.append((f"`{'.'.join(path)}`", expected(node).partition(", such as")[0], default, node["description"]))
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


def page() -> str:
    text, count = _TABLE.subn(lambda _: table(), PAGE.read_text())
    if count != 1:
        raise SystemExit(f"{PAGE} must hold one table of settings.")
    return text


if __name__ == "__main__":
    PAGE.write_text(page())
