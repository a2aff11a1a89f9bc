"""Gives each turn its route, and keeps it."""
