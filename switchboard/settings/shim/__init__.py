"""Makes plain `claude` and `codex` start Switchboard: a script for each, in a folder that the shell puts first."""
