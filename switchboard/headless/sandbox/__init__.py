"""Native execution: sandboxed commands in a workspace that the user has granted."""
