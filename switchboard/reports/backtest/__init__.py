"""Runs a policy over the conversations that the coding CLIs keep on disk."""
