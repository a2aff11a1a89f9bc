"""Reads what the plugin's mod reports from inside Claude Code. The mod itself is in `../plugin/`."""
