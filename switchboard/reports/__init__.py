"""What the reporting commands show."""
