"""Scores the configured classifier, and the routes that follow from it, against labelled tasks."""
