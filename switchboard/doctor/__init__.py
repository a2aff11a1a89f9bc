"""Checks the set-up, and says how to mend what is wrong."""
