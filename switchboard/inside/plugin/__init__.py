"""The Python process behind the Claude Code plugin."""
