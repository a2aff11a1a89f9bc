"""The commands that change saved conversations: `pin`, `unpin` and `prune`."""
