"""Run Switchboard and the real coding CLIs against the fakes, apart from the user's own set-up."""

from tools.harness.environment import REPOSITORY, missing_programs
from tools.harness.logins import ANTHROPIC_KEY, CLAUDE_TOKEN, JEV_KEY, OPENAI_KEY, Login
from tools.harness.sandbox import Sandbox
from tools.harness.terminal import Terminal

__all__ = [
    "ANTHROPIC_KEY",
    "CLAUDE_TOKEN",
    "JEV_KEY",
    "OPENAI_KEY",
    "REPOSITORY",
    "Login",
    "Sandbox",
    "Terminal",
    "missing_programs",
]
