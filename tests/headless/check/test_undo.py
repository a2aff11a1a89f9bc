"""What an undo and a patch hold, for odd files and for files that both the user and the attempt touched."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from switchboard.agents.headless import FileEdit
from switchboard.headless import holds
from switchboard.headless.check import checked_workspace, recovery
from switchboard.headless.check.checked_workspace import CheckedWorkspace
from switchboard.headless.check.repository import Repository
from switchboard.headless.context import Context
from switchboard.headless.refusal import Refusal
from switchboard.store.checks import Attempt, Check, EditLog, Journal
from tests.store.test_conversations import FORMATS

ODD = os.fsdecode(b"odd \n\xff" if sys.platform == "linux" else b"odd \n")
SET_UP = """
git init -q; git config user.name T; git config user.email t@example.com
mkdir app; cd app; printf 'one\\r\\n' >text; echo '* text' >.gitattributes; echo .env >.gitignore; seq 20 >long
git add . 2>/dev/null; git commit -qm Start; printf 'mine\\r\\n' >>text
printf 'key\\0' >.env; chmod 600 .env; echo draft >draft; ln -s text link; echo keep >.switchboard-undo
git init -q nested; echo inner >nested/file
"""
EDITS = {"text": b"new", ".env": b"other", "draft": None, "draft/x": b"x", "nested/file": b"", f"made/{ODD}": b"\0"}
LONG = "".join(f"{number}\n" for number in range(1, 21))


class Scene:
    """An attempt that has just begun."""

    def __init__(self, root, template):
        self.top = shutil.copytree(template, root / "project", symlinks=True)
        self.folder = self.top / "app"  # a workspace need not be the top of its repository
        self.context = Context({"HOME": str(root), "PATH": os.environ["PATH"], "GIT_INDEX_FILE": str(root / "wrong")})
        self.users = self.files()
        repository = Repository(self.folder, self.context.cli_env)
        self.checked_workspace = CheckedWorkspace(self.context, "s", repository, Journal(check=Check(command="false")))
        self.authorship = self.checked_workspace.begin(Attempt(route={}))

    def files(self):
        found = (path for path in self.top.rglob("*") if path.is_symlink() or not path.is_dir())
        return {path.relative_to(self.top): (path.lstat().st_mode, path.read_bytes()) for path in found}

    def write(self, name, data, **report):
        """Write a file as the provider does, and report it."""
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.unlink() if data is None else path.write_bytes(data)
        self.authorship.heard([FileEdit(name, **report)])

    def user_writes(self, name, text):
        (self.folder / name).write_text(text)

    def read(self, name):
        return (self.folder / name).read_text()

    def recovered(self):
        """Close the attempt from what is on the disk alone."""
        return recovery.close_check(self.context, "s")

    def apply(self, patch, *flags):
        env = {"PATH": os.environ["PATH"], "GIT_CEILING_DIRECTORIES": str(self.top.parent), "GIT_DIR": os.devnull}
        subprocess.run(["git", "apply", *flags, patch], cwd=self.top, env=env, check=True)


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    folder = tmp_path_factory.mktemp("template")
    script = SET_UP.replace("git init -q", "git init -q --template=")
    subprocess.run(["sh", "-ec", script], cwd=folder, env={"PATH": os.environ["PATH"]}, check=True)
    return folder


@pytest.fixture
def scene(tmp_path, template):
    return Scene(tmp_path.resolve(), template)


def contents(files):
    return {path: data for path, (_, data) in files.items()}


def test_an_undo_brings_odd_files_back_whole_and_its_patch_does_the_attempt_again(scene):
    for name, data in EDITS.items():
        scene.write(name, data)
    attempts = scene.files()
    scene.checked_workspace.undo([])
    assert scene.files() == scene.users and not (scene.folder / "made").exists()
    scene.apply(scene.checked_workspace.journal.attempts[0].patch)
    assert contents(scene.files()) == contents(attempts)


def test_the_patch_from_a_recovery_takes_odd_files_back(scene):
    for name, data in EDITS.items():
        scene.write(name, data)
    scene.apply(scene.recovered().kept_patch, "-R")
    assert contents(scene.files()) == contents(scene.users)


def test_a_file_that_the_checkpoint_has_no_room_for_stops_the_undo_and_is_in_no_patch(tmp_path, template, monkeypatch):
    monkeypatch.setattr("switchboard.headless.check.checkpoints.MAX_IGNORED_FILES", 0)
    scene = Scene(tmp_path.resolve(), template)
    scene.write(".env", b"other")
    with pytest.raises(Refusal, match=r"\.env, which the checkpoint has no room for"):
        scene.checked_workspace.undo([])
    attempt = scene.recovered()
    assert (attempt.kept_patch, attempt.left_alone, scene.read(".env")) == (None, [".env"], "other")


def test_of_a_file_that_the_user_edited_afterwards_only_the_attempts_lines_are_taken_back(scene):
    scene.write("long", LONG.replace("2\n", "two\n", 1).encode())
    scene.user_writes("long", scene.read("long") + "theirs\n")
    with pytest.raises(Refusal, match="cannot be told from one of yours"):
        scene.checked_workspace.undo([])
    scene.apply(scene.recovered().kept_patch, "-R")
    assert scene.read("long") == LONG + "theirs\n"


def on_the_same_lines(scene):
    scene.write("long", b"new\n")
    scene.user_writes("long", "new and theirs\n")


def before_and_seen_by_the_watcher(scene):
    with scene.authorship.watching():
        scene.user_writes("long", "theirs\n")
        while not scene.authorship._seen:
            time.sleep(0.02)
        time.sleep(0.12)  # longer than one write takes
        scene.write("long", b"theirs\nnew\n")


def before_the_edit_was_announced(scene):
    scene.user_writes("long", "theirs\n")
    scene.authorship.heard([FileEdit("long", done=False)])
    scene.write("long", b"theirs\nnew\n")


def in_the_text_that_the_edit_found(scene):
    scene.user_writes("long", "theirs\n")
    scene.write("long", b"theirs\nnew\n", found="theirs\n", left="theirs\nnew\n")


def between_two_edits(scene):
    scene.write("long", b"new\n", found=LONG, left="new\n")
    scene.user_writes("long", "theirs\n")
    scene.write("long", b"theirs\nnew\n", found="theirs\n", left="theirs\nnew\n")


def before_the_report_was_read(scene):
    scene.write("long", b"new\ntheirs\n", found=LONG, left="new\n")


@pytest.mark.parametrize(
    "both_write",
    [
        on_the_same_lines,
        before_and_seen_by_the_watcher,
        before_the_edit_was_announced,
        in_the_text_that_the_edit_found,
        between_two_edits,
        before_the_report_was_read,
    ],
)
def test_a_file_whose_edits_cannot_be_parted_stays_and_its_earlier_version_is_kept(scene, both_write):
    both_write(scene)
    scene.write("own", b"new")
    with pytest.raises(Refusal, match="Its change to long cannot be told"):
        scene.checked_workspace.undo([])
    attempt = scene.recovered()
    scene.apply(attempt.kept_patch, "-R")
    assert "theirs" in scene.read("long") and not (scene.folder / "own").exists()
    assert attempt.left_alone == ["long"] and Path(attempt.earlier_versions, "long").read_text() == LONG


def test_a_slow_write_is_not_taken_for_two(scene):
    with scene.authorship.watching():
        scene.user_writes("long", "")
        while not scene.authorship._seen:
            time.sleep(0.02)
        time.sleep(0.12)
        scene.write("long", b"new")
    scene.checked_workspace.undo([])
    assert scene.read("long") == LONG


def test_edits_that_are_reported_late_and_a_file_that_is_only_saved_again_are_still_the_attempts(scene):
    scene.write("text", "“last”\r\n".encode(), found="one\nmine\n", left="first\n")
    scene.authorship.heard([FileEdit("text", found="first\n", left='"last"\n')])
    (scene.folder / "text").touch()
    (scene.folder / "draft").touch()
    scene.checked_workspace.undo(["draft"])
    assert scene.files() == scene.users and scene.checked_workspace.journal.attempts[0].left_alone == []


@pytest.mark.parametrize(
    ("report", "appearing", "left"),
    [({"may_move": True}, ["moved"], []), ({"may_move": True}, ["a", "b"], ["a", "b"]), ({}, ["theirs"], ["theirs"])],
    ids=["a move", "a move beside another new file", "a deletion"],
)
def test_a_new_file_is_the_target_of_a_move_only_if_nothing_else_can_be(scene, monkeypatch, report, appearing, left):
    monkeypatch.setattr("switchboard.headless.check.authorship._ONE_MOVE_NS", 10**11)
    for name in appearing:
        scene.user_writes(name, "draft\n")
    scene.write("draft", None, **report)
    scene.checked_workspace.undo([])
    assert scene.read("draft") == "draft\n" and [name for name in appearing if (scene.folder / name).exists()] == left


def test_an_undo_that_is_finished_later_spares_a_file_that_the_user_has_edited_since(scene, monkeypatch):
    scene.write("long", b"new\n")
    scene.write("draft", b"new\n")
    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(checked_workspace, "undo_files", lambda *_: sys.exit())
        scene.checked_workspace.undo([])
    holds.drop(scene.context, holds.of_session(scene.context, "s"))
    scene.user_writes("long", "theirs\n")
    attempt = scene.recovered()
    assert (scene.read("long"), scene.read("draft"), attempt.left_alone) == ("theirs\n", "draft\n", ["long"])
    assert Path(attempt.earlier_versions, "long").read_text() == LONG


def test_an_edit_is_recorded_in_space_that_was_taken_before_and_needs_no_copy(scene, monkeypatch):
    folder = scene.context.store.check_folder("s")
    sizes = {path: path.stat().st_size for path in folder.rglob("*")}

    def full(*_, **__):
        raise Refusal("state_unwritable", "No space left on device.")

    with monkeypatch.context() as patch:
        patch.setattr("switchboard.headless.check.checkpoints.write_private", full)
        scene.write("draft", b"new")
    assert {path: path.stat().st_size for path in folder.rglob("*")} == sizes
    scene.apply(scene.recovered().kept_patch, "-R")
    assert scene.read("draft") == "draft\n"


def test_without_its_snapshot_an_attempt_gets_copies_and_no_patch(scene):
    scene.write("draft", b"new")
    (scene.context.store.check_folder("s") / "before.json").write_text("[")
    attempt = scene.recovered()
    assert attempt.kept_patch is None and "draft" in attempt.left_alone
    assert Path(attempt.earlier_versions, "draft").read_text() == "draft\n"


def test_an_attempt_whose_workspace_has_gone_waits_for_it(scene):
    scene.write("draft", b"new")
    away = scene.top.rename(scene.top.with_name("away"))
    with pytest.raises(Refusal, match="Put it back"):
        recovery.recover(scene.context, "s", release=True)
    away.rename(scene.top)
    assert recovery.recover(scene.context, "s", release=True)["attempt"]["keptPatch"]


def test_a_saved_record_of_edits_opens_up_to_its_torn_line(tmp_path):
    log = EditLog(tmp_path)
    shutil.copy(FORMATS / "check-edits-v1.jsonl", log.path)
    log.load()
    found = [(path, written.proven, written.version and written.version.mode) for path, written in log.files.items()]
    assert found == [("src/new.py", True, 0o100644), ("old.py", True, None), ("notes.md", False, None)]
