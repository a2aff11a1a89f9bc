"""Takes secrets out of every recording, and all content out of one that is to be shared."""
