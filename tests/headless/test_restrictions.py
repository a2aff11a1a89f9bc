"""The user's and the project's rules, whichever provider has the task."""

import json
import re

import pytest

from switchboard.headless import snapshot
from switchboard.headless.context import Context
from switchboard.headless.workspace import restrictions_in

FILES = (".env", ".env.example", "app/.env", "app/main.py", "secrets/a/key", "../home/notes/private")


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def permit(folder, name="settings.json", **permissions):
    write(folder / ".claude" / name, "\ufeff" + json.dumps({"permissions": permissions}))


@pytest.fixture
def barred(tmp_path):
    project = tmp_path.resolve() / "project"
    for name in (*FILES, ".git/HEAD"):
        write(project / name, "")

    def find(folder=project):
        rules = restrictions_in(Context({"HOME": str(project.parent / "home")}), folder)
        found = rules.barred(folder, snapshot.take(folder))
        return {str(path.relative_to(project, walk_up=True)): left for path, left in found.items()}

    return find


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        (["Read(./.env)"], {".env": "none", "app/.env": "none"}),
        (["Read(/.ENV)", "WebFetch"], {".env": "none"}),
        (["Read(.env*)", "Read(!.env.example)"], {".env": "none", "app/.env": "none"}),
        (["Read(./secrets/**)", "Edit(**/*.py)"], {"secrets": "none", "app/main.py": "read"}),
        (["Edit(app/)", "Read(app/.env)"], {"app": "read", "app/.env": "none"}),
        (["Read(/{root}/project/secrets/*/key)"], {"secrets/a/key": "none"}),
        (["Read(~/notes/**)"], {"../home/notes": "none"}),
        (["Edit"], {".": "read"}),
    ],
    ids=str,
)
def test_claude_rules(barred, tmp_path, rules, expected):
    permit(tmp_path / "project", deny=[rule.format(root=tmp_path) for rule in rules])
    assert barred() == expected


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_rules_hold_in_each_encoding_that_claude_code_obeys(barred, tmp_path, encoding):
    permit(tmp_path / "project")
    (tmp_path / "project/.claude/settings.json").write_text('{"permissions": {"deny": ["Read(/.env)", "é"]}}', encoding)
    assert barred() == {".env": "none"}


def test_every_layer_counts_and_none_lifts_anothers_rule(barred, tmp_path):
    permit(tmp_path / "home", ask=["Read(.env)"])
    permit(tmp_path / "project", "settings.local.json", deny=["Edit(/app/main.py)", "Read(!.env)"], allow=["Read"])
    assert barred(tmp_path.resolve() / "project/app") == {"app/.env": "none", "app/main.py": "read"}


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        ('sandbox_mode = "read-only"', {".": "read"}),
        ('sandbox_mode = "workspace-write"', {}),
        (
            'default_permissions = "a"\npermissions.a.extends = "b"\n[permissions.b.filesystem]\n"/" = "read"\n'
            '"~/notes" = "deny"\n":workspace_roots" = {"." = "write", "**/.env" = "none", secrets = "read"}',
            {"../home/notes": "none", ".env": "none", "app/.env": "none", "secrets": "read"},
        ),
    ],
    ids=range(3),
)
def test_codex_settings(barred, tmp_path, config, expected):
    write(tmp_path / "home/.codex/config.toml", config)
    assert barred() == expected


def test_a_settings_file_that_cannot_be_parsed_is_named(calls, sandbox, monkeypatch):
    monkeypatch.chdir(sandbox.project)
    write(sandbox.project / ".claude/settings.json", '{"permissions": {"deny": ["Read(.env)",]}}')
    write(sandbox.project / ".claude/settings.local.json", "\n")
    write(sandbox.project / ".codex/config.toml", "")
    (sandbox.project / ".codex/config.toml").write_text('sandbox_mode = "read-only"', "utf-16")
    calls.route("reply()")
    for said in (calls.note, calls.cli("run", "reply()")[2], calls.cli("run", "--json", "reply()")[2]):
        assert re.findall(r"project/(\S+) cannot be parsed", said) == [".claude/settings.json", ".codex/config.toml"]


@pytest.mark.parametrize("name", ["a.lock", "app/.mcp.json"])
def test_a_new_file_that_is_forbidden_does_not_stay_unless_another_program_made_it(calls, sandbox, name):
    permit(sandbox.project, deny=["Edit(*.lock)"])
    answer = calls.route(f"write({name!r}, ''); Path('theirs.lock').touch(); reply()")
    assert answer["outcome"]["failure"] == "policy" and name in calls.note
    assert [".refused_" in path.name for path in sandbox.project.glob(f"{name}*")] == [True]
    assert (sandbox.project / "theirs.lock").exists()
