"""Coverage-guided fuzzing of our own parsers. See docs/development.md."""

PACKAGES = ("atheris==3.1.0",)
TARGETS = ("stream", "request", "cassette", "replay")
