"""Today's commands go on with all that each release stored. `python -m tools.homes` writes the homes.

These tests see only commands, the user's own files and what the fakes receive, so any stored format may change.
"""

import json
import re
import sys
from pathlib import Path

import pytest
import yaml

from switchboard import __version__
from tools.harness import JEV_KEY
from tools.homes import FOLDER, going_on
from tools.homes.packing import unpack
from tools.homes.story import BASHRC, GO_ON, HARD, UNCOMMITTED, USUAL
from tools.homes.user import SECOND_KEY, User
from tools.library.leaks import leaks, prose

HOMES = {path.stem: yaml.load(path.read_bytes(), yaml.CSafeLoader) for path in sorted(FOLDER.glob("*.yaml"))}
# This release's own home waits for the next one. Until then, every other test reads what today's code writes.
EARLIER = [release for release in HOMES if release != __version__]
every_release = pytest.mark.parametrize("release", EARLIER)


def each(kind):
    """Every release, with the name of each thing of this kind in its home."""
    pairs = [(release, name) for release in EARLIER for name in HOMES[release]["stored"][kind]]
    return pytest.mark.parametrize(("release", "name"), pairs)


@pytest.fixture
def user(sandbox, release):
    user = User(sandbox, Path(sys.executable).parent)
    unpack(HOMES[release]["files"], user)
    return user


@pytest.fixture
def stored(release):
    return HOMES[release]["stored"]


@pytest.fixture
def answers(release):
    return HOMES[release]["answers"]


def test_every_release_in_the_changelog_before_this_one_has_a_home():
    lines = (FOLDER.parents[1] / "CHANGELOG.md").read_text().splitlines()
    newest, *released = (line.removeprefix("## ") for line in lines if line.startswith("## "))
    assert HOMES.keys() - {newest} == {"0.1.0", *released}


@pytest.mark.parametrize("release", HOMES)
def test_a_home_holds_nothing_of_a_machine_or_a_vendor(release):
    home = HOMES[release]
    text = json.dumps(home, default=lambda data: data.decode("latin-1"))
    text = re.sub(r'"/root(/a)?(?=\\)', "", text)  # Codex's names for an agent and its subagent
    assert [leak for leak in leaks(text) if not leak.startswith("a token")] == []  # routes are named by hashes
    transcripts = [entry["text"] for name, entry in home["files"].items() if name.endswith(".jsonl")]
    assert transcripts and prose("".join(transcripts)) == []


@pytest.mark.real_cli
@every_release
def test_history_stats_tasks_accounts_and_settings_are_the_same(user, answers):
    assert going_on.reports(user) == answers["reports"]


@pytest.mark.real_cli
@each("conversations")
def test_a_conversation_goes_on_with_its_route_and_its_effort_updates(user, stored, answers, name):
    assert going_on.resume_conversation(user, stored["conversations"][name]) == answers["conversations"][name]


@pytest.mark.real_cli
@each("sessions")
def test_a_session_of_run_goes_on_with_its_account_and_model(user, stored, answers, name):
    assert going_on.resume_session(user, name, stored["sessions"][name]) == answers["sessions"][name]
    if name == "codex":
        assert user.sandbox.openai.turns[-1].headers["authorization"] == f"Bearer {SECOND_KEY}"


@pytest.mark.real_cli
@pytest.mark.skipif(sys.platform != "linux", reason="Sandboxed commands need Linux.")
@every_release
def test_a_grant_gives_a_shell_once_the_checks_are_repeated(user, stored):
    folder = user.sandbox.root / stored["granted"]
    user.pass_sandbox_checks("codex")

    user.run("run", "-p", f"{HARD} @shell echo ran >out", cwd=folder)

    assert (folder / "out").read_text() == "ran\n"
    assert user.sandbox.jev.requests[-1].headers["authorization"] == f"Bearer {JEV_KEY}"  # the saved connection's


@every_release
def test_a_cassette_replays(user, stored):
    (cassette,) = user.json("replay", str(user.sandbox.home / stored["cassette"]))["cassettes"]
    assert cassette["complete"] and cassette["requests"] and not cassette["differences"]


def earlier_notes(user, folder, attempt):
    """Gets the overwritten file back. 0.2.0 kept no record of an attempt's edits, so its attempt has no patch."""
    if not attempt["keptPatch"]:
        return Path(attempt["earlierVersions"], "notes.txt").read_text()
    user.shell(f"git apply -R '{attempt['keptPatch']}'", folder)
    return (folder / "notes.txt").read_text()


@pytest.mark.real_cli
@each("interrupted")
def test_an_interrupted_run_is_recovered(user, stored, release, name):
    folder = user.sandbox.root / stored["interrupted"][name]
    (hold,) = (hold for hold in user.json("recover")["runs"] if hold["workspace"] == str(folder))

    answer = user.json("recover", hold["id"], "--yes")

    assert hold["id"] not in [other["id"] for other in user.json("recover")["runs"]]
    if release != "0.1.0":  # which kept no snapshot, so its changes are told by the files' times
        assert answer["changedSinceStart"] == ["notes.txt"]
    if name == "check":
        assert earlier_notes(user, folder, answer["attempt"]) == UNCOMMITTED
    else:
        user.run("run", "--resume", hold["session"], "-p", f"{GO_ON} @slow:0")
        assert USUAL in json.dumps(user.sandbox.anthropic.turns[-1].body)


@pytest.mark.real_cli
@pytest.mark.parametrize("release", [release for release, home in HOMES.items() if "shim" in home["stored"]])
def test_a_shim_still_routes_and_is_removed(user):
    home, bin_folder = user.sandbox.home, user.sandbox.switchboard_home / "bin"

    user.shell(f". ~/.bashrc; claude -p '{HARD}'")
    assert user.sandbox.jev.tasks == [HARD] and user.sandbox.anthropic.turns[-1].status == 200

    user.run("shim", "remove")
    assert (home / ".bashrc").read_text() == BASHRC
    assert not (home / ".profile").exists() and not bin_folder.exists()
