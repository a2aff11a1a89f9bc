"""`run --check`, with the stub as the provider and the real Git and bubblewrap."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from switchboard.store.ledger_file import ledger_path
from tests.headless.calls import wait_for
from tests.headless.sandbox.arranging import Native, make_repository, shell
from tests.headless.test_restrictions import permit
from tests.headless.test_run import play, run

pytestmark = pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap is not installed")

CHECK = 'grep -q right answer || { echo "got $(cat answer)"; exit 1; }'
WRONG, RIGHT = "write('answer', 'wrong'); reply('A guess.')", "write('answer', 'right'); reply('Solved.')"
GIT_STATE = "git ls-files -s; git for-each-ref; git stash list; git count-objects"


@pytest.fixture(autouse=True)
def _in_a_repository(sandbox, monkeypatch):
    monkeypatch.chdir(sandbox.project)
    make_repository(sandbox)
    (sandbox.project / "answer").write_text("mine")


def checked(calls, scripts, *flags, check=CHECK):
    return run(calls, scripts, "--check", check, *flags)


def steps(answer):
    return [(attempt["route"]["label"], attempt["verdict"]) for attempt in answer["attempts"]]


@pytest.mark.parametrize(("failing", "code"), [("2", None), ("[2-9]", "check_failed")])
def test_a_sandbox_that_does_not_open_costs_no_attempt(calls, sandbox, failing, code):
    count = sandbox.root / "count"
    sandbox.stub(
        "bwrap",
        f"""[ "$1" = --version ] && exec echo 1
echo >>{count}
case $(wc -l <{count}) in {failing}) echo "bwrap: Can't create file" >&2; exit 1;; esac
exec {shutil.which("bwrap")} "$@"
""",
    )
    answer = checked(calls, [RIGHT, RIGHT])
    assert (answer.get("code"), len(answer["attempts"])) == (code, 1)
    assert len(count.read_text()) == (6 if code else 3)


def test_a_failed_attempt_is_kept_as_a_patch_and_the_next_starts_afresh_one_rung_up(calls, sandbox):
    shell(sandbox, "echo a >staged; git add staged; git stash -q; git stash apply -q --index; echo b >>staged")
    before = shell(sandbox, GIT_STATE)
    first = f"write('new/file', 'x'); {WRONG}"
    answer = checked(
        calls, [first, f"assert not os.path.exists('new') and open('answer').read() == 'mine'; {WRONG}", RIGHT]
    )

    assert steps(answer) == [
        ("Sonnet 5.6 · medium", "failed"),
        ("Sonnet 5.6 · high", "failed"),
        ("Opus 5.6 · medium", "passed"),
    ]
    assert (answer["text"], answer["turns"], answer["changes"]) == (
        "Solved.",
        3,
        [{"path": "answer", "kind": "modified"}],
    )
    assert answer["check"] == {"passed": True, "passedBefore": False, "changedTests": []}
    assert [attempt["costUsd"] for attempt in answer["attempts"]] == pytest.approx([0.00025, 0.00025, 0.0005])
    prompt = calls.last_turn["prompt"]
    assert prompt.startswith("Add a test") and prompt.endswith("got wrong") and "A guess" not in prompt
    assert shell(sandbox, GIT_STATE) == before
    kept, undone = answer["attempts"][2]["keptPatch"], answer["attempts"][0]["patch"]
    assert shell(sandbox, f"git apply -R {kept}; cat answer; git apply {undone}; cat answer new/file") == "minewrongx"
    assert [attempt["verdict"] for attempt in calls.json("tasks")[0]["attempts"]] == ["failed", "failed", "passed"]
    with closing(sqlite3.connect(ledger_path(sandbox.switchboard_home))) as ledger:
        rows = ledger.execute("SELECT kind, tier FROM replies").fetchall()
    assert rows == [("run", "standard"), ("retry", "standard"), ("retry", "complex")]
    calls.cli("conversations", answer["session"], "--delete")
    assert not Path(undone).exists()


def test_the_last_failure_stays_in_place_and_a_resume_goes_on_with_it(calls, sandbox):
    play(calls, WRONG, WRONG)
    status, _, stderr = calls.cli(
        "run", "Add a test", "--check", CHECK, "--attempts", "2", "--model", "claude/sonnet/low"
    )
    assert status == 1 and (sandbox.project / "answer").read_text() == "wrong"
    for words in (
        "Attempt 1 failed the check, at a cost of $0.0003",
        "Attempt 2 of 2",
        "git apply -R",
        "Total:   $0.0005",
    ):
        assert words in stderr
    (task,) = calls.json("tasks")
    assert task["state"] == "failed" and "attempt-1.patch" in calls.cli("conversations", task["id"])[1]

    answer = run(calls, [RIGHT], "--resume", task["id"], task="Try harder")

    assert steps(answer) == [("Sonnet 5.6 · low", "passed")] and len(calls.json("tasks")[0]["attempts"]) == 3
    assert calls.last_turn["prompt"].count("A guess.") == 1 and calls.last_turn["prompt"].endswith("got wrong")


@pytest.mark.parametrize(
    ("script", "flags", "code", "words"),
    [
        (WRONG, ["--max-cost", "0.0004"], "check_failed", "--max-cost"),
        ("reply('Which answer?')", [], "needs_input", "ask something"),
        ("limit()", ["--provider", "claude"], "provider_error", "usage limit"),
        (f"on_paid_usage(); {WRONG}", ["--provider", "claude"], "check_failed", "is on paid extra usage, so nothing"),
    ],
)
def test_no_second_attempt_starts_past_the_budget_or_where_it_could_not_help(calls, script, flags, code, words):
    answer = checked(calls, [script, RIGHT], *flags)
    assert (answer["code"], len(answer["attempts"])) == (code, 1) and words in calls.note


def test_the_ladder_ends_at_the_projects_highest_tier(calls, sandbox):
    (sandbox.project / ".switchboard.json").write_text('{"maxTier": "routine"}')
    answer = checked(calls, [WRONG, WRONG, WRONG, RIGHT], "--attempts", "4")
    assert steps(answer) == [(f"Haiku 5.5 · {effort}", "failed") for effort in ("high", "xhigh", "max")]
    assert "no stronger route" in calls.note


def test_a_limit_during_a_retry_does_not_lead_back_below_its_rung(calls):
    answer = checked(calls, [WRONG, WRONG, "limit('seven_day_opus')", RIGHT])
    assert [label.split()[0] for label, _ in steps(answer)] == ["Sonnet", "Sonnet", "GPT-6.2"]
    assert answer["route"]["model"] == "codex/gpt-6.2-sol/max"


def test_an_edit_of_the_users_to_another_file_stays(calls, sandbox):
    answer = checked(calls, [f"Path('notes').write_text('theirs'); {WRONG}", RIGHT])
    assert answer["check"]["passed"] and (sandbox.project / "notes").read_text() == "theirs"
    assert "notes" not in Path(answer["attempts"][0]["patch"]).read_text()


def test_taking_the_last_attempt_back_spares_what_the_user_the_check_and_a_shell_wrote(sandbox):
    calls = Native(sandbox)
    calls.grant()
    shell(sandbox, "echo before >draft; echo before >built")
    theirs = "Path('notes').write_text('theirs'); Path('draft').write_text('theirs'); os.system('echo sh >built')"
    play(calls, f"{theirs}; {WRONG}")

    stderr = calls.cli("run", "Fix it", "--attempts", "1", "--check", "grep -q mine answer || echo log >log; false")[2]

    shell(sandbox, stderr.partition("to undo it: ")[2].splitlines()[0])
    assert shell(sandbox, "cat answer notes draft built log") == "minetheirstheirssh\nlog"
    (attempt,) = calls.json("tasks")[0]["attempts"]
    assert "left alone in: built, draft, log, notes" in stderr and attempt["earlierVersions"] in stderr
    assert shell(sandbox, "ls; cat built", cwd=attempt["earlierVersions"]).split() == ["built", "draft", "before"]


def test_no_patch_is_offered_for_an_attempt_that_wrote_nothing(calls):
    play(calls, "reply()", "write('answer', 'mine'); reply()")
    stderr = calls.cli("run", "Fix it", "--attempts", "2", "--check", CHECK)[2]
    (task,) = calls.json("tasks")
    for shown in (stderr, calls.cli("conversations", task["id"])[1]):
        assert ".patch" not in shown and shown.count("it has no edits to undo") == 2
    assert task["attempts"][1]["keptPatch"] is None


def test_a_session_that_is_resumed_from_elsewhere_says_where_to_apply_its_patch(calls, sandbox, monkeypatch):
    session = checked(calls, ["reply()"], "--attempts", "1")["session"]
    monkeypatch.chdir(sandbox.tmp)
    play(calls, WRONG)
    stderr = calls.cli("run", "--resume", session, "Again")[2]
    shell(sandbox, stderr.partition("to undo it: ")[2].splitlines()[0], cwd=sandbox.tmp)
    assert (sandbox.project / "answer").read_text() == "mine"


@pytest.mark.parametrize(
    ("script", "check", "words"),
    [
        (f"Path('answer').write_text('theirs'); {WRONG}", CHECK, "cannot be told"),
        (WRONG, f"echo theirs >>answer; {CHECK}", "cannot be told"),
        (f"{WRONG}; os.system('git commit -q --allow-empty -m Theirs')", CHECK, "commit was made"),
    ],
    ids=["before the attempt's", "during the check", "a commit"],
)
def test_nothing_is_undone_where_the_users_edit_could_be_lost(calls, sandbox, script, check, words):
    answer = checked(calls, [script, RIGHT], check=check)
    assert (answer["code"], len(answer["attempts"])) == ("check_failed", 1) and words in calls.note
    assert (sandbox.project / "answer").read_text().startswith("wrong")


@pytest.mark.parametrize(("command", "attempts"), [("echo x >other", 1), ("git add answer", 1), ("echo x >a.log", 2)])
def test_what_a_shell_changes_cannot_be_told_from_the_users_work_unless_git_ignores_it(sandbox, command, attempts):
    calls = Native(sandbox)
    (sandbox.project / ".gitignore").write_text("*.log")
    calls.grant()
    assert len(checked(calls, [f"os.system({command!r}); {WRONG}", RIGHT])["attempts"]) == attempts


@pytest.mark.parametrize("check", ["no-such-program", "./answer", "python -m no_such_module", "if true"])
def test_a_check_that_cannot_start_costs_no_turn(calls, sandbox, check):
    assert "cannot start" in checked(calls, [RIGHT], check=check)["error"]["message"]
    assert calls.json("tasks") == [] and not [*sandbox.switchboard_home.glob("headless/[cr]*/*")]


def test_outside_a_repository_nothing_starts(calls, sandbox):
    shutil.rmtree(sandbox.project / ".git")
    assert "needs a Git repository" in checked(calls, [RIGHT], check="touch ran")["error"]["message"]
    assert sandbox.jev.requests == [] and not (sandbox.project / "ran").exists()


def test_a_check_that_passed_already_and_changed_tests_are_reported(calls, sandbox):
    shell(sandbox, "mkdir tests; touch tests/a.py verify.sh latest.py")
    edits = "os.remove('tests/a.py'); write('tests/new.py', ''); write('verify.sh', ':'); write('latest.py', '1')"
    answer = checked(calls, [f"{edits}; reply()"], check="sh verify.sh")
    assert answer["check"] == {"passed": True, "passedBefore": True, "changedTests": ["tests/a.py", "verify.sh"]}
    assert "cannot tell" in calls.note and "tests/a.py" in calls.note


def test_the_check_reads_the_toolchain_writes_the_workspace_and_reaches_nothing_else(calls, sandbox):
    shell(sandbox, "echo tool >~/tool; echo private >.env")
    permit(sandbox.project, deny=["Read(.env)"])
    check = (
        "exec 2>/dev/null; { cat ~/tool .env ~/.codex/auth.json; echo $ANTHROPIC_API_KEY; "
        f"touch ~/new && echo home; touch .git/new && echo git; "
        f": 3<>/dev/tcp/127.0.0.1/{sandbox.outside.port} && echo net"
        "; } >seen; true"
    )
    checked(calls, ["reply()"], check=check)
    assert (sandbox.project / "seen").read_text().split() == ["tool"]
    checked(calls, ["reply()"], "--check-outside-sandbox", check=check)
    assert (sandbox.project / "seen").read_text().split()[-3:] == ["home", "git", "net"]


def test_a_check_that_runs_out_of_time_has_failed(calls):
    answer = checked(calls, [WRONG], "--check-timeout", "1", "--attempts", "1", check="grep -q mine answer || sleep 99")
    assert answer["code"] == "check_failed" and calls.json("recover")["runs"] == []


@pytest.mark.parametrize("stage", ["turn", "check"])
def test_after_a_kill_recover_gives_the_patch_that_takes_the_attempt_back(calls, sandbox, stage):
    play(calls, WRONG + "; Path('.git/waiting').touch(); hang()" * (stage == "turn"))
    check = "grep -q mine answer || { touch .git/waiting; sleep 99; }; false"
    process = sandbox.popen("run", "Add a test", "--check", check, "--check-outside-sandbox")
    wait_for((sandbox.project / ".git/waiting").exists)
    (folder,) = calls.context.store.check_folders()
    wait_for(lambda: "answer" in (folder / "edits.jsonl").read_text())  # the edit is on record
    assert calls.json("tasks")[0]["state"] == "working"
    process.kill()
    process.wait()
    (held,) = wait_for(lambda: [run for run in calls.json("recover")["runs"] if run["safe"]])
    assert calls.json("tasks")[0]["state"] == "interrupted"

    attempt = calls.json("recover", held["id"], "--yes")["attempt"]

    assert attempt["verdict"] == "interrupted"
    assert shell(sandbox, f"cat answer; git apply -R {attempt['keptPatch']}; cat answer") == "wrongmine"


@pytest.mark.parametrize("flags", [["--attempts", "2"], ["--check", " "], ["--check", "true", "--max-cost", "nan"]])
def test_a_wrong_option_is_a_usage_error(calls, flags):
    assert json.loads(calls.cli("--json", "run", "Fix it", *flags)[1])["error"]["code"] == "usage"
