"""Installs the Claude Code plugin for this user, and removes it."""
