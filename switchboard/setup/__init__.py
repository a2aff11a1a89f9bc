"""Changing the settings: one at a time, as a draft in a menu, or in the first set-up."""
