"""The ways in that need no proxy, since they set the model and effort inside the CLI."""
