"""Mutation testing of the core and of turn detection. See docs/development.md."""

GROUPS = {
    "core": ["switchboard/core/**/*.py"],
    "turn detection": [
        *(f"switchboard/agents/claude/{name}.py" for name in ("turns", "prompts", "sessions", "messages", "openings")),
        *(f"switchboard/agents/codex/{name}.py" for name in ("turns", "identity", "history")),
    ],
}
# Of these, a test that starts a process or listens on a socket is left out.
TESTS = [
    "tests/core/**/test_*.py",
    "tests/routing/test_*.py",
    "tests/agents/*/test_turn*.py",
    "tests/agents/claude/test_replies.py",
    "tests/agents/claude/test_rewrite.py",
    "tests/agents/codex/test_wire.py",
    "tests/headless/test_request.py",
    "tests/headless/test_rules.py",
    "tests/reports/test_pin.py",
    "tests/commands/test_config.py",
    "tests/commands/test_docs.py",
    "tests/commands/test_overrides.py",
]
PACKAGES = ("mutmut==3.10.0", "libcst==1.10.0")
TARGET_PERCENT = 90
