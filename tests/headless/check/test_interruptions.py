"""A whole checked run, cut short by a kill or a full disk at each of its steps, and then recovered.

The run has two attempts. The first is undone and the second stays. The user makes a file meanwhile, and one afterwards.

To be quick, a kill is the image of the disk just before a step, and the disk fills up at one step in seven. With
`--every-step`, each step gets a run of its own with a real SIGKILL, and another with a full disk.
"""

import contextlib
import errno
import json
import os
import pickle
import resource
import shutil
import signal
import stat
import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

from switchboard.doctor.headless import health
from switchboard.headless import holds, sessions
from switchboard.headless.check import recovery
from switchboard.headless.check.attempts import CheckedRun
from tests.headless.calls import wait_for
from tests.headless.check.steps import in_a_child
from tests.headless.sandbox.arranging import make_repository, shell
from tests.headless.test_run import play
from tests.store.test_conversations import FORMATS

pytestmark = [
    pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap is not installed"),
    pytest.mark.filterwarnings("ignore:.*fork"),
]

ATTEMPT = "write('answer', 'wrong'); write('made/new', 'x'); Path('notes').write_text('theirs'); reply()"
COMMAND = ("--json", "run", "Fix it", "--model", "claude/sonnet/low", "--attempts", "2", "--check", "false")
KEPT = ("journal.json", "attempt-1.patch", "attempt-2.patch", "before-attempt-1", "before-attempt-2")
ENDINGS = {(), ("interrupted",), ("failed",), ("undone",), ("undone", "interrupted"), ("undone", "failed")}
NEED_SPACE = ("open", "os.mkdir", "sqlite3.connect", "subprocess.Popen")


class Step(NamedTuple):
    name: str
    event: str
    image: dict


class Scene:
    """The workspace and Switchboard's state, which can be saved as an image and put back."""

    def __init__(self, calls):
        self.calls = calls
        self.disk_was_full = False
        self.project = calls.sandbox.project
        self.places = (self.project, calls.context.store.folder)
        subprocess.run(["git", "init", "-q", "--template="], cwd=self.project, env=calls.sandbox.env, check=True)
        (self.project / "answer").write_text("mine")
        self.start = self.image()
        play(calls, ATTEMPT, ATTEMPT)
        with contextlib.chdir(self.project):
            calls.cli(*COMMAND)  # so that no child has modules to load or caches to fill

    def image(self):
        """Return what a kill would leave at this moment. Another process may be removing files meanwhile."""
        found = {}
        for folder, _, names in (entry for place in self.places for entry in os.walk(place)):
            found[folder] = None
            for path in (Path(folder, name) for name in names):
                with contextlib.suppress(FileNotFoundError):
                    found[str(path)] = (stat.S_IMODE(path.stat().st_mode), path.read_bytes())
        return found

    def put_back(self, image):
        for place in self.places:
            shutil.rmtree(place, ignore_errors=True)
        for path, file in image.items():
            if file is None:
                os.mkdir(path)
            else:
                Path(path).write_bytes(file[1])
                os.chmod(path, file[0])

    def run(self, before_step):
        self.put_back(self.start)
        play(self.calls, ATTEMPT, ATTEMPT)
        return in_a_child(lambda: self.calls.cli("--cwd", str(self.project), *COMMAND), before_step)

    def trace(self):
        """Run to the end, and return each step that changed something, with the image from before it."""
        record = self.calls.sandbox.root / "steps"

        def before_step(name, event):
            with record.open("ab") as file:
                pickle.dump(Step(name, event, self.image()), file)

        self.run(before_step)
        steps = []
        with record.open("rb") as file:
            while file.peek(1):
                steps.append(pickle.load(file))
        after = [*(step.image for step in steps[1:]), self.image()]
        return [step for step, image in zip(steps, after, strict=True) if step.image != image]

    def recover(self):
        """Do as the manual says, check that nothing is lost or left, and return what became of each attempt."""
        context = self.calls.context
        wait_for(lambda: not any(holds.living(context, hold) for hold in holds.unsettled(context)))
        (self.project / "later").write_text("theirs")
        had_notes = (self.project / "notes").exists()
        for run in recovery.unsettled_runs(context):
            recovery.recover(context, run["id"], release=True)
        assert recovery.unsettled_runs(context) == [] and context.problems == {}
        assert {path.name for path in context.store.folder.glob("checks/*/*")} <= set(KEPT)
        saved = sessions.all_sessions(context)
        assert all(session.state != "working" for session in saved)
        attempts = [one for session in saved for one in sessions.attempts_json(context, session.id).get("attempts", [])]
        self.take_back(attempts[-1] if attempts else {})
        assert (self.project / "later").exists() and (self.project / "notes").exists() == had_notes
        return tuple("undone" if attempt["patch"] else attempt["verdict"] for attempt in attempts)

    def take_back(self, attempt):
        if patch := attempt.get("keptPatch"):
            subprocess.run(["git", "apply", "-R", patch], cwd=self.project, env=self.calls.sandbox.env, check=True)
        names = {path.name for path in self.project.iterdir()} - {".git", "later", "notes"}
        if (self.project / "answer").read_text() != "mine":  # the kill came before the edit was on record
            assert attempt["verdict"] == "interrupted" or self.disk_was_full
            assert "answer" in attempt["leftAlone"] and Path(attempt["earlierVersions"], "answer").read_text() == "mine"
        assert names <= {"answer", "made"}
        assert "made/new" in attempt.get("leftAlone", ()) or not (self.project / "made/new").exists()


def kill_at(wanted):
    def before_step(name, event):
        if name == wanted:
            os.kill(os.getpid(), signal.SIGKILL)

    return before_step


def fill_disk_at(wanted):
    """From that step on, the kernel refuses each byte written to a file, here and in every process started later."""

    def before_step(name, event):
        if name == wanted:
            resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
        if event == "os.mkdir" and resource.getrlimit(resource.RLIMIT_FSIZE)[0] == 0:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    return before_step


def test_recover_closes_what_a_kill_leaves_at_every_step(calls, pytestconfig):
    scene, endings = Scene(calls), []
    for step in scene.trace():
        print(step.name)
        if pytestconfig.getoption("--every-step"):
            scene.run(kill_at(step.name))
        else:
            scene.put_back(step.image)
        endings.append(scene.recover())
    assert set(endings) == ENDINGS and len(endings) > 150


@pytest.mark.slow
def test_recover_closes_what_a_full_disk_leaves(calls, pytestconfig):
    scene, endings = Scene(calls), []
    scene.disk_was_full = True
    steps = [step for step in scene.trace() if step.event in NEED_SPACE]
    for step in steps if pytestconfig.getoption("--every-step") else steps[::7]:
        print(step.name)
        status, stdout, stderr = scene.run(fill_disk_at(step.name))
        assert status == 1 and json.loads(stdout).get("error", {}).get("code") != "internal_error", stderr
        endings.append(scene.recover())
    assert set(endings) <= ENDINGS and len(set(endings)) > 3


def as_0_2_0_left_it(folder):
    """That release kept no record of the edits, and no mark on an open run."""
    journal = json.loads((folder / "journal.json").read_text())
    sample = json.loads((FORMATS / "check-journal-v1.json").read_text())
    journal = {key: journal[key] for key in sample} | {"version": 1}
    for name in ("attempts", "undoing"):
        journal[name] = journal[name] and [{key: each[key] for key in sample[name][0]} for each in journal[name]]
    (folder / "journal.json").write_text(json.dumps(journal))
    (folder / "edits.jsonl").unlink()
    (folder / "open").unlink()


@pytest.mark.parametrize("release", ["this", "0.2.0"])
@pytest.mark.parametrize("moment", ["failed the check", "passed the check", "undoing"])
def test_after_a_real_kill_the_command_recovers_the_users_file(calls, sandbox, monkeypatch, moment, release):
    def kill_after(words):
        if moment in words:
            os.kill(os.getpid(), signal.SIGKILL)

    monkeypatch.chdir(sandbox.project)
    monkeypatch.setattr(CheckedRun, "_say", lambda _, text: kill_after(text))
    make_repository(sandbox)
    Path("answer").write_text("mine")
    play(calls, ATTEMPT)
    check = "grep -q wrong answer" if "passed" in moment else "false"
    assert in_a_child(lambda: calls.cli("run", "Fix it", "--check", check), lambda name, _: kill_after(name)) is None
    Path("later").write_text("theirs")
    (folder,) = calls.context.store.check_folders()
    if release == "0.2.0":
        as_0_2_0_left_it(folder)
    assert "recover" in calls.cli("conversations", folder.name)[1] and Path("answer").read_text() == "wrong"
    assert calls.json("prune", "--older-than", "0s")["sessions"] == []
    (run,) = calls.json("recover")["runs"]
    assert run["id"] in health(sandbox.env)["problems"][0]["message"]

    status, stdout, _ = calls.cli("recover", run["id"], "--yes")

    (attempt,) = calls.json("tasks")[0]["attempts"]
    assert status == 0 and calls.json("recover")["runs"] == []
    if moment == "undoing":
        assert f"undone, and kept as {attempt['patch']}" in stdout
    elif release == "this":
        shell(sandbox, stdout.partition("to undo it: ")[2].splitlines()[0])
    else:  # nothing is provably the attempt's, so there are copies and no patch
        assert attempt["keptPatch"] is None and attempt["earlierVersions"] in stdout and "made/new" in stdout
        shell(sandbox, f"cp {attempt['earlierVersions']}/answer .; rm -r made")
    left = {path.name: path.read_text() for path in Path().iterdir() if path.name != ".git"}
    assert left == {"answer": "mine", "notes": "theirs", "later": "theirs"}
