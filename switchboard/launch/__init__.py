"""Starts a coding CLI and the processes that host its proxy."""
