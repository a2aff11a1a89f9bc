"""`run --check`: do the task, check it, and on failure start again on a stronger route."""
