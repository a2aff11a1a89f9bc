"""Cassettes: recording, scrubbing and replaying sessions."""
