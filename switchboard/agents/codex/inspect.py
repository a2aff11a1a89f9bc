"""Asks Codex about itself, and finds the settings that would defeat routing."""

import json
from collections.abc import Mapping
from pathlib import Path

from switchboard.agents.inspecting import ask
from switchboard.core.listed import ListedModel


def list_models(executable: str, env: Mapping[str, str], scratch: Path) -> list[ListedModel]:
    bare = {name: value for name, value in env.items() if not name.startswith(("OPENAI_", "CODEX_"))}
    reply = ask([executable, "debug", "models", "--bundled"], {**bare, "CODEX_HOME": str(scratch)}, cwd=scratch)
    return [
        ListedModel(
            id=entry["slug"],
            label=entry.get("display_name") or entry["slug"],
            efforts=tuple(level["effort"] for level in entry.get("supported_reasoning_levels") or ()),
            # The alias sends the lite request format, which GPT-5.5 does not take (0.177.3).
            routable=bool(entry.get("use_responses_lite", True)),
        )
        for entry in json.loads(reply.stdout)["models"]
        if entry.get("visibility", "list") == "list"
    ]
