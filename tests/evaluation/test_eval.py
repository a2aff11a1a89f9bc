import json

import pytest

from switchboard.classifiers.local.model import TierModel
from switchboard.cli.main import run
from switchboard.reports.evaluation.measures import length_baseline

# The scripted Jev answers as the markers say, with confidence 0.95 unless told otherwise.
ROWS = [
    ("a @tier:routine", "routine"),
    ("b @tier:routine @confidence:0.55", "routine"),
    ("c", "standard"),
    ("d @vague", "standard"),
    ("e @tier:routine", "complex"),
    ("f @tier:complex", "complex"),
    ("g @vague", None),
    ("h", None),
    ("i @jev:429", "demanding"),
]
LINES = "".join(json.dumps({"task": t, "tier": tier, "sufficientContext": bool(tier)}) + "\n" for t, tier in ROWS)


@pytest.fixture
def evaluate(jev, tmp_path, monkeypatch, capsys):
    for name, value in {"PROVIDER": "typesafe", "BASE_URL": jev.url, "API_KEY": "dummy"}.items():
        monkeypatch.setenv(f"SWITCHBOARD_{name}", value)
    monkeypatch.setenv("SWITCHBOARD_HOME", str(tmp_path))
    (tmp_path / "policy.json").write_text('{"classifier": {"timeoutMs": 30000}}')

    def evaluate(content, *args, status=0):
        path = tmp_path / "tasks"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        with pytest.raises(SystemExit) as stopped:
            run(["eval", str(path), *args])
        assert stopped.value.code == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in args else out + err

    return evaluate


def test_the_measures_match_a_count_by_hand(evaluate, tmp_path):
    report = evaluate(LINES, "--json")
    assert (report["rows"], report["scored"], report["vague"], report["failed"]) == (9, 8, 2, 1)
    assert report["measures"] == pytest.approx(
        {
            "accuracy": 5 / 6,
            "balancedAccuracy": (1 + 1 + 0.5) / 3,
            "underRouted": 1 / 6,
            "overRouted": 2 / 6,
            "routineKeptFast": 0.5,
            "hardSentFast": 0.5,
            "vagueCaught": 0.5,
            "vagueFalseAlarms": 1 / 6,
            "calibrationError": (0.45 + 5 * 0.95 - 4) / 6,
        },
        abs=1e-4,
    )
    assert report["confusion"]["complex"] == {"routine": 1, "standard": 0, "complex": 1, "demanding": 0}
    assert report["baselines"]["constant"]["accuracy"] == report["baselines"]["constant"]["underRouted"] == 0.3333
    assert report["underRoutedLines"] == [5]
    assert [(failure["line"], failure["cause"]) for failure in report["failures"]] == [(9, "rate-limited")]
    assert not (tmp_path / "sessions").exists()


def test_the_length_baseline_gives_each_tier_its_share():
    outcomes = length_baseline(["complex", "routine", None, "standard", "routine"], [30, 10, 5, 99, 20])
    assert [outcome.tier for outcome in outcomes if outcome.label] == ["standard", "routine", "complex", "routine"]


def test_the_users_policy_applies(evaluate, tmp_path):
    (tmp_path / "policy.json").write_text('{"excludedModels": {"codex": ["gpt-6-luna"]}}')
    measures = evaluate(LINES, "--json", "--tool", "codex")["measures"]
    assert (measures["routineKeptFast"], measures["hardSentFast"], measures["overRouted"]) == (0, 0, 0.5)


def test_the_text_report(evaluate):
    text = " ".join(evaluate(LINES).split())
    assert "typesafe (jev-1.13.0)" in text and "Tier accuracy 83.3% 33.3%" in text and "complex 1 0 1 0" in text
    assert "1 failed and left out: the classifier's rate limit was reached (HTTP 429) (line 9)" in text


def test_a_terminal_gets_a_progress_bar(evaluate, monkeypatch):
    assert "Classifying" not in evaluate(LINES)
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert "9/9" in evaluate(LINES)


def test_concurrency_is_bounded(evaluate, jev):
    jev.delay = 0.02
    evaluate(LINES.replace("@jev:429", ""), "--concurrency", "2")
    assert (len(jev.requests), jev.connections) == (9, 2)


def test_the_embedded_classifier_sends_nothing(evaluate, jev, monkeypatch):
    monkeypatch.setenv("SWITCHBOARD_PROVIDER", "local")
    report = evaluate("task,tier\nfix the typo in the README,routine\n", "--json")
    assert (report["classifier"]["provider"], report["measures"]["accuracy"], jev.requests) == ("local", 1, [])
    assert report["measures"]["vagueCaught"] is None


@pytest.mark.parametrize(
    "content",
    [
        'task,tier,sufficientContext\n"say ""é"", then\nstop",standard,true\nb,,false\n',
        '\ufeffsep=;\r\nMy tasks;;\r\n\r\n Tier ;Task;Sufficient context;\r\nBalanced;"say ""é"", then\r\nstop";;\r\n'
        ";;;\r\nTier;Task;Sufficient context;\r\n;b;FALSE;\r\n",
        'task\ttier\tsufficient_context\r"say ""é"", then\rstop"\tstandard\rb\tN/A\tno',
        '\ufeff\r\n{"task": "say \\"é\\", then\\nstop", "tier": "Standard"}\r\n\r\n'
        '{"task": "b", "sufficientContext": false}',
    ],
)
def test_files_as_people_save_them(evaluate, jev, content):
    report = evaluate(content, "--json")
    assert sorted(jev.tasks) == ["b", 'say "é", then\nstop']
    assert (report["measures"]["accuracy"], report["vague"]) == (1, 1)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (LINES + "\n{oops\n", "line 11: it is not a JSON object"),
        ('{"task": 5, "tier": "routine"}', "line 1: task is missing"),
        ('{"task": "a"}', "line 1: tier is missing"),
        ('{"task": "a", "sufficientContext": "maybe"}', "line 1: sufficientContext is 'maybe'"),
        ('task,tier\n"a\nb",routine\nc,\x1b[2Jeasy\n', "line 4: '[2jeasy' is not a tier"),
        ("task,tier\na, b,routine\n", "line 2: it has more cells"),
        ('task,tier\n"a,routine\nb,routine\n', "line 2: a quoted cell is not closed"),
        ("task,tier\n" + "a,\n" * 25, "And 5 more."),
        ("task,tier,Tier\n", "two tier columns"),
        ("prompt,level\na,routine\n", "a header that names task and tier"),
        ("task,tier\né,routine\n".encode("cp1252"), "not UTF-8 text (line 2)"),
        ('[\n {"task": "a"}]', "is a JSON array"),
        ("", "holds no tasks"),
    ],
)
def test_bad_input_is_named_before_anything_is_sent(evaluate, jev, content, message):
    assert message in evaluate(content, status=2)
    assert not jev.requests


def test_an_oversized_file_is_refused(evaluate, monkeypatch):
    monkeypatch.setattr("switchboard.store.files.MAX_INPUT_BYTES", 100)
    assert "larger than" in evaluate(LINES, status=2)


def test_bad_rows_can_be_skipped(evaluate):
    report = evaluate(LINES + "[]\n", "--json", "--skip-invalid")
    assert (report["scored"], [row["line"] for row in report["skipped"]]) == (8, [10])


def test_a_classifier_that_always_fails_is_an_error(evaluate):
    error = evaluate("task,tier\n@jev:401,routine\n", "--json", status=2)["error"]
    assert error["code"] == "classifier_unavailable" and "rejected the key" in error["message"]


def test_a_follow_ups_ending_goes_to_the_embedded_classifier_alone(evaluate, jev, monkeypatch):
    rows = "task,followUpKind,after\na,task,Interrupted\nb,task,\n"
    evaluate(rows)
    assert len(jev.requests) == 2 and "interrupted" not in json.dumps([request.body for request in jev.requests])
    assert "after is 'done', not one of interrupted," in evaluate(rows + "c,task,done\n", status=2)

    monkeypatch.setenv("SWITCHBOARD_PROVIDER", "local")
    seen, predict = {}, TierModel.predict
    monkeypatch.setattr(
        TierModel, "predict", lambda self, task, after: predict(self, task, seen.setdefault(task, after))
    )
    evaluate(rows)
    assert seen == {"a": "interrupted", "b": None}


def test_follow_ups_are_scored_on_their_kind_and_apart_from_the_tiers(evaluate):
    rows = "task,followUpKind\na,task\nb @kind:correction,task\nc @kind:correction,Correction\nd,continue\n"
    report = evaluate(rows, "--json")
    assert (report["scored"], report["vague"], report["measures"]["accuracy"]) == (4, 0, None)
    assert report["followUps"] == {
        "rows": 4,
        "meanRecall": 0.5,
        "kinds": {
            "task": {"rows": 2, "precision": 0.5, "recall": 0.5},
            "continue": {"rows": 1, "precision": None, "recall": 0},
            "correction": {"rows": 1, "precision": 0.5, "recall": 1},
        },
    }
    assert "mean recall 50.0%" in evaluate(rows) and "Confusion" not in evaluate(rows)
    assert "'retry' is not a kind of follow-up" in evaluate(rows + "e,retry\n", status=2)
