"""Granting, revoking and going stale."""

import shutil
from pathlib import Path

import pytest

from switchboard.doctor.headless import health
from switchboard.headless.sandbox.grants import VALID_MS
from switchboard.store.sandbox import SandboxStore
from tests.headless.sandbox.arranging import make_worktree, pass_checks

NATIVE = {"requirements": {"native_execution": True}}
SAMPLE = Path(__file__).parents[3] / "fixtures/formats/native-v1.json"


def doctor_line(sandbox):
    found = health(sandbox.env)["sandbox"]["nativeExecution"]
    return f"{found['status']}: {found['message']} {found['next']}"


def test_each_missing_step_is_named_even_in_a_dry_run(calls, sandbox):
    for step in ("qualify", "verify"):
        assert calls.chosen(provider="codex", **NATIVE) == "unavailable"
        assert f"`native {step}` for codex has not been run. Run `switchboard native enable`" in calls.note
        pass_checks(sandbox, "codex", [step] * (step == "qualify"))
    assert calls.native("grant")[1]["error"]["next"] == "Run `switchboard native verify --provider codex`."
    pass_checks(sandbox, "codex")
    assert calls.chosen(**NATIVE) == "unavailable" and "switchboard native enable" in calls.note
    assert "verify --github" in calls.native("grant", "--github")[1]["error"]["next"]

    assert calls.native("grant")[1]["providers"] == ["codex"]
    assert calls.chosen(**NATIVE).startswith("codex/")


def test_a_grant_gives_new_sessions_a_shell_unasked_until_it_is_revoked(calls, sandbox):
    def has_shell():
        return "Bash" in calls.last_turn["args"]

    earlier = calls.json("run", "--provider", "claude", "-p", "reply()")["session"]
    calls.grant()
    assert "ok: Native execution is on in 1 workspace." in doctor_line(sandbox)
    assert calls.chosen(provider="codex") == "unavailable" and "leaves out codex" in calls.note
    session = calls.route()["session"]
    assert has_shell() and calls.json("tasks")[0]["requirements"]["native_execution"]
    calls.json("run", "--resume", earlier, "-p", "reply()")
    assert not has_shell()
    calls.json("run", "-p", "reply()")
    assert has_shell()
    (sandbox.project / "below").mkdir()
    assert calls.chosen(workspace=str(sandbox.project / "below"), **NATIVE) == "unavailable"

    assert "no longer" in calls.text("revoke") and calls.native("revoke")[1]["revoked"] is False
    assert calls.route(provider="claude")["status"] == "completed" and not has_shell()
    assert calls.json("run", "--resume", session, "-p", "reply()")["error"]["code"] == "unavailable"
    assert doctor_line(sandbox).startswith("info: Native execution is off.")


def replace_workspace(sandbox):
    sandbox.project.rename(sandbox.root / "old")
    sandbox.project.mkdir()


def relink_root(sandbox):
    (sandbox.root / "tools").rmdir()
    (sandbox.root / "tools").symlink_to(sandbox.home)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda sandbox: pass_checks(sandbox, "claude", ["verify"], VALID_MS), "last 30 days"),
        (lambda sandbox: sandbox.env.update(STUB_VERSION="2.1.400"), "another build"),
        (lambda sandbox: sandbox.stub("bwrap", "echo bubblewrap 99"), "another build"),
        (lambda sandbox: sandbox.stub("bwrap", "exit 1"), "not on PATH"),
        (replace_workspace, "has been replaced"),
        (relink_root, "has become a link"),
    ],
)
def test_what_is_stale_stops_tasks_that_did_not_ask_for_commands(calls, sandbox, spoil, words):
    (sandbox.root / "tools").mkdir()
    calls.grant("--read-only-root", sandbox.root / "tools")
    pass_checks(sandbox, "claude", ["verify"], VALID_MS - 3_600_000)
    assert calls.text("status").rstrip().endswith("ready")
    spoil(sandbox)

    assert calls.chosen(provider="claude") == "unavailable" and words in calls.note
    assert words in calls.text() and calls.native("status")[1]["grants"][0]["usable"] is False
    assert doctor_line(sandbox).startswith("warning") and words in doctor_line(sandbox)


def test_homes_logins_and_other_repositories_cannot_be_granted(calls, sandbox):
    pass_checks(sandbox, "claude")
    editor, odd = sandbox.home / ".config/nvim", sandbox.project / "line\nbreak"
    for folder in (editor, odd, sandbox.home / ".local/share/fish"):
        folder.mkdir(parents=True)
    for workspace in (sandbox.home, sandbox.root, sandbox.switchboard_home, editor, sandbox.home / ".local", odd):
        assert calls.native("grant", cwd=workspace)[1]["error"]["code"] == "invalid_request"
    for options in (
        ["--read-only-root", "/"],
        ["--read-only-root", sandbox.home / ".codex"],
        ["--read-only-root", "."] * 33,
        ["--git-metadata"],
    ):
        assert calls.native("grant", *options)[1]["error"]["code"] == "invalid_request"
    assert "No workspace has a grant" in calls.text()


def test_a_worktrees_git_folders_are_found_or_named(calls, sandbox):
    tree, common = make_worktree(sandbox), sandbox.project / ".git"
    folders = [str(common), str(common / "worktrees/tree")]
    assert calls.grant("--git-metadata", cwd=tree)["gitMetadata"] == folders
    assert calls.grant("--git-metadata", "../project/.git", cwd=tree)["gitMetadata"] == folders
    assert "is not one of" in calls.native("grant", "--git-metadata", sandbox.tmp, cwd=tree)[1]["error"]["message"]
    assert "grant again with --git-metadata" in calls.text("grant", cwd=tree)
    assert len(calls.native("status")[1]["grants"]) == 1

    shutil.rmtree(tree)
    assert doctor_line(sandbox).startswith("info")
    assert calls.native("revoke", tree)[1]["revoked"] is True


def test_the_saved_format(calls, sandbox):
    store = SandboxStore(sandbox.switchboard_home)
    store.path.parent.mkdir(parents=True)
    shutil.copy(SAMPLE, store.path)
    found = calls.native()[1]
    assert [check["state"] for check in found["checks"] if check["build"]] == ["stale"]
    assert found["grants"][0]["readOnlyRoots"] == ["/opt/toolchain"] and found["grants"][0]["github"]
    calls.grant()
    assert store.path.stat().st_mode & 0o777 == 0o600 and len(store.load().grants) == 2

    for text, words in (('{"version": 3}', "newer Switchboard"), ('{"grants": 1}', "damaged"), ("{", "not valid JSON")):
        store.path.write_text(text)
        assert words in calls.native("status")[1]["error"]["message"] and words in doctor_line(sandbox)
        assert calls.chosen() == "unavailable" and store.path.read_text() == text


@pytest.mark.parametrize(("name", "network"), [("native-v1.json", True), ("native-v2.json", False)])
def test_a_grant_from_before_the_network_was_a_choice_keeps_it(tmp_path, name, network):
    store = SandboxStore(tmp_path)
    store.path.parent.mkdir()
    store.path.write_text(SAMPLE.with_name(name).read_text().replace('"github": true', '"github": false'))
    store.set_grant(tmp_path, None)
    assert [grant.network for grant in store.load().grants] == [network]
