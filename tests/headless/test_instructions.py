"""The standing instructions that a turn gets."""

import json
import re

import pytest

from tests.headless.test_restrictions import permit, write

CLAUDES = "reply(open(sys.argv[sys.argv.index('--append-system-prompt-file') + 1]).read() + '.')"
FILES = {
    "home/.claude/CLAUDE.md": "rule-user @~/notes/style.md",
    "home/notes/style.md": "rule-imported-by-user",
    "home/notes/diary.md": "rule-diary",
    "home/.codex/AGENTS.md": "rule-codex-user",
    "project/.git/HEAD": "",
    "project/CLAUDE.md": "rule-top\r\n@AGENTS.md\r\n@~/notes/diary.md @.env `@quoted.md`",
    "project/AGENTS.md": "rule-agents @CLAUDE.md",
    "project/.env": "rule-secret",
    "project/quoted.md": "rule-quoted",
    "project/.claude/rules/tests/a.md": "rule-tests",
    "project/app/CLAUDE.local.md": "rule-local",
    "project/app/AGENTS.override.md": "rule-override",
    "project/app/AGENTS.md": "rule-overridden",
    "project/app/api/CLAUDE.md": "rule-nested",
}


@pytest.fixture
def app(sandbox, monkeypatch):
    monkeypatch.chdir(sandbox.project)  # which `--cwd` changes
    for name, text in FILES.items():
        write(sandbox.root / name, text)
    permit(sandbox.project, deny=["Read(.env)"])
    return str(sandbox.project / "app")


def rules(text):
    return re.findall(r"rule-([a-z-]+)", text)


def test_claude_gets_the_users_and_the_repositorys_with_their_imports(calls, sandbox, app):
    text = calls.route(CLAUDES, workspace=app)["text"]
    assert rules(text) == ["user", "imported-by-user", "top", "agents", "tests", "local"]
    assert "api/CLAUDE.md" in text
    assert "diary.md are left out: it lies outside" in calls.cli("--cwd", app, "run", "reply()")[2]
    approved = {"projects": {str(sandbox.project): {"hasClaudeMdExternalIncludesApproved": True}}}
    write(sandbox.home / ".claude.json", json.dumps(approved))
    assert set(rules(calls.route(CLAUDES, workspace=app)["text"])) - set(rules(text)) == {"diary"}


def test_a_file_that_is_not_utf_8_is_named(calls, sandbox, app):
    for name, encoding in (("marked", "utf-8-sig"), ("wide", "utf-16"), ("western", "cp1252")):
        write(sandbox.project / f".claude/rules/{name}.md", "")
        (sandbox.project / f".claude/rules/{name}.md").write_text(f"Café\r\nrule-{name}\r\n", encoding)
    text = calls.route(CLAUDES)["text"]
    assert "marked.md:\n\nCafé\nrule-marked\n" in text and "rule-western" in text
    warnings = calls.cli("--cwd", str(sandbox.project), "run", "reply()")[2]
    assert re.findall(r"(\w+)\.md are garbled.*Save it as UTF-8", warnings) == ["western", "wide"]


def test_codex_gets_those_from_the_top_of_the_repository_down(calls, sandbox, app):
    calls.route(workspace=app, provider="codex")
    assert rules(" ".join(calls.last_turn["args"])) == ["agents", "override"]
    calls.route(workspace=app, account=calls.add_account("codex"))
    assert rules(" ".join(calls.last_turn["args"])) == ["codex-user", "agents", "override"]
