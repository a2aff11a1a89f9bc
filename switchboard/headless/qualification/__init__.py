"""The checks that a provider must pass before it is given a shell."""
