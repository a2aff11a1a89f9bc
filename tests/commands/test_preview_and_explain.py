import json
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from switchboard.cli.main import run
from tests.proxy.client import wait_until
from tests.proxy.conftest import InProcess
from tests.routing.doubles import ASTRA, FABLE, HAIKU, LUNA, OPUS, SONNET

KEYS = ("tool", "tier", "confidence", "sufficientContext", "profile", "model", "effort", "reason", "adjustments")


@pytest.fixture
def proxy(sandbox):
    running = InProcess(sandbox)
    yield running
    running.stop()


@pytest.fixture
def command(sandbox, monkeypatch):
    """Runs `switchboard ARGS` in this process, with the sandbox's environment."""

    def run_command(*args, stdin=""):
        with monkeypatch.context() as patch, CliRunner().isolation(stdin) as (out, err, _):
            patch.setattr("os.environ", dict(sandbox.env))
            with pytest.raises(SystemExit) as ended:
                run(list(args))
            return SimpleNamespace(code=ended.value.code, out=out.getvalue().decode(), err=err.getvalue().decode())

    return run_command


def essentials(line):
    decision = json.loads(line)
    return tuple(decision[key] for key in KEYS)


def test_preview_gives_the_decision_and_saves_nothing(sandbox, command):
    before = command("--json", "preview", "--tool", "codex", "prove", "it @tier:demanding @effort:max")
    assert essentials(before.out) == ("codex", "demanding", 0.95, True, "codex-astra", ASTRA, "xhigh", "initial", [])
    after = command("preview", "--json", stdin="\ufefftypo @tier:routine @confidence:0.5")
    floor = ["model-confidence-floor"]
    assert essentials(after.out) == (
        "claude",
        "routine",
        0.5,
        True,
        "claude-sonnet",
        SONNET,
        "medium",
        "uncertain",
        floor,
    )
    assert sandbox.jev.tasks == ["prove it @tier:demanding @effort:max", "typo @tier:routine @confidence:0.5"]
    assert {path.name for path in sandbox.switchboard_home.iterdir()} <= {"cache"}


def test_preview_shows_why_the_classifier_failed(command):
    shown = command("preview", "go @jev:402").out
    assert OPUS in shown
    assert "could not be judged (the classifier account has no credit (HTTP 402)" in shown
    assert essentials(command("preview", "--json", "go @jev:402").out)[1:4] == (None, None, None)


def test_a_batch_as_users_save_it_gives_a_line_each_in_order(sandbox, command):
    sandbox.write_policy({"enabledTools": ["codex"]})
    tasks = ["a\u2028b @tier:demanding", *["c @tier:routine"] * 6, ""]
    path = sandbox.project / "tasks.jsonl"
    rows = [json.dumps({"task": task, "id": 1}, ensure_ascii=False) for task in tasks]
    path.write_bytes("\r\n\r\n".join(rows).encode("utf-8-sig"))
    lines = command("preview", "--batch", str(path), "--json").out.splitlines()
    assert [json.loads(line)["model"] for line in lines] == [
        ASTRA,
        *[LUNA] * 6,
        ASTRA,
    ]  # the last is Codex's own default
    assert command("preview", "--batch", "-", stdin=rows[1]).out.split()[:4] == [LUNA, "/", "medium", "initial"]


@pytest.mark.parametrize(
    ("args", "stdin", "words"),
    [
        (["--batch", "-"], '{"task": "a"}\n\n{"task": 1}', "line 3"),
        (["--batch", "-"], "task\nfix it", "line 1"),
        (["--batch", "-"], b'{"task": "\xe9"}', "UTF-8"),
        (["--batch", "absent.jsonl"], "", "absent.jsonl"),
        (["--batch", "-", "task"], "", "either"),
        ([], " ", "Give a task"),
    ],
)
def test_bad_input_is_named_before_anything_is_classified(sandbox, command, args, stdin, words):
    result = command("preview", *args, stdin=stdin)
    assert (result.code, result.out, words in result.err, sandbox.jev.requests) == (2, "", True, [])
    assert words in json.loads(command("--json", "preview", *args, stdin=stdin).out)["error"]["message"]


def test_show_request_prints_exactly_what_is_sent_and_sends_nothing(sandbox, command):
    task = "rotate sk-ant-api03-" + "a1B2" * 12
    shown = command("preview", "--show-request", task)
    as_json = json.loads(command("preview", "--show-request", "--json", task).out)
    assert sandbox.jev.requests == []
    command("preview", task)
    assert json.loads(shown.out) == as_json["body"] == sandbox.jev.requests[0].body
    assert "a1B2" not in shown.out
    assert sandbox.env["SWITCHBOARD_API_KEY"] not in shown.out + shown.err
    sandbox.use_jev(False)
    assert "Nothing would be sent" in command("preview", "--show-request", task).out


def test_explain_gives_the_active_route_the_newest_turn_and_the_counters(sandbox, proxy, command):
    assert command("explain").code == 2
    sandbox.write_policy({"id": "mine", "followUps": "pin", "excludedModels": {"claude": [FABLE]}})
    client = proxy.start()
    client.turn("old", session="earlier")
    client.turn("typo @tier:routine")
    client.turn("typo @tier:routine", "prove it @tier:demanding @cache:none")
    wait_until(lambda: json.loads(command("explain", "--json").out)["usage"]["cachedInputTokens"] is None)
    proxy.stop()
    output = command("explain", "--json").out
    assert essentials(output) == ("claude", "routine", 0.95, True, "claude-haiku", HAIKU, "medium", "initial", [])
    explained = json.loads(output)
    assert (explained["lastTurn"]["reason"], explained["recommendation"]["model"]) == ("pinned", OPUS)
    assert (explained["usage"]["cachedInputTokens"], explained["usage"]["outputTokens"]) == (None, 5)
    shown = " ".join(command("explain", "claude", "s1", "--verbose").out.split())
    for words in (
        f"Saved automatic model: {HAIKU} Effort: medium",
        f"Recommendation: {OPUS} / medium; `switchboard pin --recommended`",
        f"Effort assessed for: {OPUS}",
        "Turn detection: native",
        "Policy: mine",
        f"Excluded now: {FABLE}",
        "routine, confidence 0.95 [routine 0.96",
        "typesafe (asked jev-latest, answered by jev-1.13.0)",
        "Cache read: not reported",
    ):
        assert words in shown
    assert json.loads(command("--json", "explain", "claude", "earlier").out)["model"] == SONNET


def test_help_lists_every_command_and_each_has_its_own(command):
    from switchboard.agents import TOOLS
    from switchboard.cli.main import COMMANDS

    listing = command("help").out
    assert listing == command().out == command("-h").out
    assert len(listing.splitlines()) < 24 and max(map(len, listing.splitlines())) <= 80
    described = command("--help", "--verbose").out
    assert described == command("--verbose", "-h").out == command("help", "--verbose").out
    for name in (name for section in COMMANDS.values() for name in section):
        assert name in listing.split() and f"\n  {name} " in described
        if name not in TOOLS:
            assert command("help", name).out.startswith(f"Usage: switchboard {name} ")
