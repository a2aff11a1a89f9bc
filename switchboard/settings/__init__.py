"""The user's settings: loading them, changing them, and the first set-up."""
