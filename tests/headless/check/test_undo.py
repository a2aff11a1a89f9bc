"""Undoing an attempt, with a SIGKILL before each step that touches the disk."""

import itertools
import os
import shutil
import signal
import subprocess
import sys

import pytest

from switchboard.core.headless.records import Requirements, Session
from switchboard.headless import holds
from switchboard.headless.check.checkpoints import Repository
from switchboard.headless.check.workbench import Workbench, settle
from switchboard.headless.context import Context
from switchboard.headless.refusal import Refusal
from switchboard.store.checks import Attempt, Check, Journal, load_journal

ODD = os.fsdecode(b"odd \n\xff" if sys.platform == "linux" else b"odd \n")
SET_UP = """
git init -q; git config user.name T; git config user.email t@example.com
mkdir app; cd app; printf 'one\\r\\n' >text; echo '* text' >.gitattributes; echo .env >.gitignore
git add . 2>/dev/null; git commit -qm Start; printf 'mine\\r\\n' >>text
printf 'key\\0' >.env; chmod 600 .env; echo draft >draft; ln -s text link
git init -q nested; echo inner >nested/file
"""
EDITS = {"text": b"new", ".env": b"other", "draft": None, "nested/file": b"", f"made/{ODD}": b"\0"}


class Scene:
    def __init__(self, root, template):
        self.top = shutil.copytree(template, root / "project", symlinks=True)
        self.folder = self.top / "app"  # a workspace need not be the top of its repository
        self.context = Context({"HOME": str(root), "PATH": os.environ["PATH"], "GIT_INDEX_FILE": str(root / "wrong")})
        times = {"created_at_ms": 0, "last_active_at_ms": 0, "requirements": Requirements()}
        with self.context.store.changing() as records:
            names = dict.fromkeys(("id", "account", "provider", "model", "title"), "s")
            records.put(Session(**names, **times, workspace=str(self.folder), state="idle"))

    def files(self):
        found = (path for path in self.top.rglob("*") if path.is_symlink() or not path.is_dir())
        return {path.relative_to(self.top): (path.lstat().st_mode, path.read_bytes()) for path in found}

    def attempt(self, pause=lambda paused: None):
        repository = Repository(self.folder, self.context.cli_env)
        workbench = Workbench(self.context, "s", repository, Journal(check=Check(command="false")))
        authorship = workbench.begin(Attempt(route={}))
        pause(True)
        (self.folder / "made").mkdir()
        for name, data in EDITS.items():
            (self.folder / name).unlink() if data is None else (self.folder / name).write_bytes(data)
            authorship.wrote(name)
        pause(False)
        return workbench, authorship

    def apply(self, patch, *flags):
        env = {"PATH": os.environ["PATH"], "GIT_CEILING_DIRECTORIES": str(self.top.parent), "GIT_DIR": os.devnull}
        subprocess.run(["git", "apply", "--allow-empty", *flags, patch], cwd=self.top, env=env, check=True)


@pytest.fixture(scope="module")
def template(tmp_path_factory):
    folder = tmp_path_factory.mktemp("template")
    script = SET_UP.replace("git init -q", "git init -q --template=")
    subprocess.run(["sh", "-ec", script], cwd=folder, env={"PATH": os.environ["PATH"]}, check=True)
    return folder


def killed_before(step, scene):
    """Whether there was such a step."""
    if (pid := os.fork()) == 0:
        left, paused = step, False

        def count(event, args):
            nonlocal left
            in_workspace = event in ("open", "os.chmod", "os.remove", "os.rmdir") and "/project/" in str(args[0])
            writes = in_workspace and (event != "open" or args[2] & os.O_WRONLY)
            if not paused and (writes or event in ("os.rename", "sqlite3.connect", "subprocess.Popen")):
                if not left:
                    os.kill(os.getpid(), signal.SIGKILL)
                left -= 1

        def pause(now):
            nonlocal paused
            paused = now

        try:
            sys.addaudithook(count)
            workbench, authorship = scene.attempt(pause)
            workbench.undo(authorship, [])
            os._exit(0)
        finally:
            os._exit(1)
    status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    assert status in (0, -signal.SIGKILL)
    return bool(status)


def contents(files):
    return {path: data for path, (_, data) in files.items()}


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_kill_at_any_step_loses_neither_the_users_work_nor_the_attempts(tmp_path, template):
    endings = []
    for step in itertools.count():
        scene = Scene(tmp_path.resolve() / str(step), template)
        users = scene.files()
        was_killed = killed_before(step, scene)
        for hold in holds.unsettled(scene.context):
            holds.recover(scene.context, hold.id, release=True)
        settle(scene.context, "s")

        journal = load_journal(scene.context.store.check_folder("s"))
        attempt = journal.attempts[0] if journal else None
        endings.append("not begun" if attempt is None else "undone" if attempt.patch else "in place")
        if endings[-1] == "undone":
            assert scene.files() == users and not (scene.folder / "made").exists()
            scene.apply(attempt.patch)
        if attempt:
            assert {name: (scene.folder / name).read_bytes() for name in EDITS if EDITS[name] is not None} == {
                name: data for name, data in EDITS.items() if data is not None
            }
            scene.apply(attempt.patch or attempt.kept_patch, "-R")
        assert contents(scene.files()) == contents(users)
        if not was_killed:
            break
    assert list(dict.fromkeys(endings)) == ["not begun", "in place", "undone"] and endings.count("undone") > 15


def test_a_file_that_the_checkpoint_has_no_room_for_stops_the_undo(tmp_path, template, monkeypatch):
    monkeypatch.setattr("switchboard.headless.check.checkpoints.MAX_IGNORED_FILES", 0)
    scene = Scene(tmp_path.resolve(), template)
    workbench, authorship = scene.attempt()
    left = scene.files()
    with pytest.raises(Refusal, match=r"\.env, which the checkpoint has no room for"):
        workbench.undo(authorship, [])
    assert scene.files() == left
