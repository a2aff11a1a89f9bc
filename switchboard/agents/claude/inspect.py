"""Asks Claude Code about itself, and finds the settings that would defeat routing."""

import json
from collections.abc import Mapping
from pathlib import Path

from switchboard.agents.inspecting import ask
from switchboard.core.listed import ListedModel

_INITIALIZE = '{"type":"control_request","request_id":"1","request":{"subtype":"initialize"}}\n'
_LIST = (
    *("-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"),
    *("--strict-mcp-config", "--no-session-persistence", "--settings", '{"disableAllHooks":true}'),
)


def list_models(executable: str, env: Mapping[str, str], scratch: Path) -> list[ListedModel]:
    # With a key, 2.1.358 calls the API first, and waits 17 s if that is unreachable.
    bare = {name: value for name, value in env.items() if not name.startswith(("ANTHROPIC_", "CLAUDE"))}
    bare |= {"CLAUDE_CONFIG_DIR": str(scratch), "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}
    lines = ask([executable, *_LIST], bare, stdin=_INITIALIZE, cwd=scratch).stdout.split("\n")
    replies = [json.loads(line) for line in lines if '"control_response"' in line]
    # The row `default` repeats another row's model, and a custom row may name anything.
    rows = sorted(replies[0]["response"]["response"]["models"], key=lambda row: row.get("value") != "default")
    return [
        ListedModel(
            id=(row.get("resolvedModel") or row["value"]).removesuffix("[1m]"),
            label=_label(row),
            efforts=tuple(row.get("supportedEffortLevels") or ()),
        )
        for row in rows
        if row.get("description") != "Custom model"
    ]


def _label(row: Mapping[str, str]) -> str:
    """The display name lacks the version, with which the description begins."""
    name = row.get("displayName") or row["value"]
    opening = row.get("description", "").partition(" · ")[0]
    return opening if opening.startswith(name) else name
