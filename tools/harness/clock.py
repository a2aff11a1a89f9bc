"""Lets time pass for a sandbox's conversation."""

import re
from datetime import UTC, datetime, timedelta

from switchboard.agents import AGENTS
from switchboard.store.conversations import ConversationStore
from tools.harness.sandbox import Sandbox


def pass_a_night(sandbox: Sandbox, tool: str) -> None:
    """Make the newest conversation's last reply, and all that the CLI has saved, half a day old."""
    then = datetime.now(UTC) - timedelta(hours=12)
    store, name = ConversationStore(sandbox.switchboard_home), (tool, sandbox.conversations()[-1]["conversationId"])
    usage = store.load_usage(*name)
    assert usage is not None
    store.save_usage(*name, usage, then.timestamp())
    # Codex knows places in the file by their offsets, so the length stays.
    stamp = f'"timestamp":"{then:%Y-%m-%dT%H}'.encode()
    for transcript in AGENTS[tool].transcripts.listed(sandbox.env):
        transcript.path.write_bytes(re.sub(rb'"timestamp":"[\d-]{10}T\d\d', stamp, transcript.path.read_bytes()))
