"""The sample homes in fixtures/homes/: all that one user stored with each release."""

from tools.harness import REPOSITORY

FOLDER = REPOSITORY / "fixtures" / "homes"
