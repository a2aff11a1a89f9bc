"""Builds the embedded classifier's weights: `python -m tools.train`."""
