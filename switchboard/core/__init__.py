"""Routing rules as pure functions and data: no I/O, clock or environment."""
