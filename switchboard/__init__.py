"""Routes each Claude Code or Codex conversation to the model and effort that its task needs."""

__version__ = "0.3.0"
