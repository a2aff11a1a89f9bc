"""The policy: its fields, its shipped values, and how the user's own are merged in."""
