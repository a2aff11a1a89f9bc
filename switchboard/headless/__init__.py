"""One confined provider turn at a time, for programs and scripts."""
