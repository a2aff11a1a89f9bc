"""`switchboard replay` on sound files."""

import json
import os
import tempfile
from pathlib import Path

import pytest

from switchboard.agents.claude.wire import ClaudeWire
from tests.routing.doubles import HAIKU_4_5, OPUS_5_5, SONNET_5
from tools.harness import REPOSITORY
from tools.library import FOLDER
from tools.library.leaks import leaks

pytestmark = pytest.mark.block_network

SAMPLE = REPOSITORY / "fixtures" / "formats" / "cassette-v1.yaml"
FIRST_TURN, TOOL_LOOP, RESUME = (FOLDER / f"claude-{name}.yaml" for name in ("first-turn", "tool-loop", "resume"))


def differences(result):
    assert result.code == 1, result
    return {
        found["what"]: (found["recorded"], found["replayed"]) for found in result.json["cassettes"][0]["differences"]
    }


def test_the_timeline_shows_why_each_request_went_where_it_did(switchboard):
    result = switchboard("replay", RESUME)
    assert (result.code, result.err) == (0, "")
    assert result.out.splitlines()[5].startswith("   ── conversation ")
    assert [line for line in result.out.splitlines()[4:] if "──" not in line] == [
        "#  Turn       Model / effort          Reply  Input  Cached  Written",
        "1  first      claude-opus-5-5 / high  200      160      40       20",
        "     evidence    new prompt id, no history",
        "     classifier  complex (0.95), effort high (0.95), by typesafe",
        "     policy      classify and route; complex task",
        "     rewritten   model, output_config, anthropic-beta",
        "2  follow-up  claude-opus-5-5 / high  200      160      40       20",
        "     evidence    new prompt id, with history",
        "     classifier  routine (0.95), by typesafe",
        "     policy      keep the route, and only recommend another",
        "     rewritten   model, output_config, anthropic-beta",
        "",
        "2 requests, 2 classifier calls. All matches the recording.",
    ]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("claude-tool-loop", "as request 2"),
        ("claude-follow-up", f"recommend {OPUS_5_5} / high for a new conversation"),
        ("claude-classifier-no-credit", "fallback: the classifier account has no credit (HTTP 402)"),
        ("claude-classifier-vague-task", "too little context"),
        ("claude-cut-stream", "200 cut"),
        ("codex-refused-model", "so say how to go on"),
        ("claude-unknown-endpoint", "POST /claude/v2/messages"),
        ("codex-conflicting-identity", "Derived from a recording"),
    ],
)
def test_the_timeline_fits_80_columns(switchboard, monkeypatch, name, shown):
    monkeypatch.setenv("COLUMNS", "80")
    lines = switchboard("replay", FOLDER / f"{name}.yaml").out.splitlines()[1:]
    assert shown in " ".join(" ".join(lines).split())
    assert max(map(len, lines)) <= 80


def test_json_has_the_same_facts_and_a_missing_counter_is_not_zero(switchboard):
    result = switchboard("--json", "replay", FOLDER / "codex-retry-500.yaml")
    (report,) = result.json["cassettes"]
    assert (result.code, result.json["ok"], report["tool"], report["classifierCalls"]) == (0, True, "codex", 1)
    assert report["sources"] == {"cli": "real", "provider": "scripted", "classifier": "scripted"}
    failed, retried = report["requests"]
    wanted = {"kind": "first", "tier": "demanding", "confidence": 0.95, "model": "gpt-6-astra", "effort": "xhigh"}
    assert failed | wanted | {"status": 500, "usage": None} == failed
    assert (retried["status"], retried["usage"]["cachedInputTokens"], retried["steps"]) == (200, 0, ["keep the route"])
    assert {"model", "reasoning.effort"} <= set(retried["rewritten"])


def test_the_first_format_still_opens(switchboard):
    (report,) = switchboard("replay", "--json", SAMPLE).json["cassettes"]
    assert (report["ok"], leaks(SAMPLE.read_text())) == (True, [])
    assert [(row["kind"], row["tier"], row["model"]) for row in report["requests"]] == [
        ("follow-up", "routine", OPUS_5_5)
    ]


def test_the_second_format_opens_and_its_plain_cli_caps_the_effort(switchboard):
    sample = SAMPLE.with_name("cassette-v2.yaml")
    (report,) = switchboard("replay", "--json", sample).json["cassettes"]
    assert (report["ok"], leaks(sample.read_text())) == (True, [])
    assert [(row["tier"], row["model"], row["effort"]) for row in report["requests"]] == [("complex", OPUS_5_5, "low")]


def test_the_third_format_opens_and_knows_which_models_each_request_avoided(switchboard):
    sample = SAMPLE.with_name("cassette-v3.yaml")
    (report,) = switchboard("replay", "--json", sample).json["cassettes"]
    assert (report["ok"], "avoided" in sample.read_text()) == (True, True)
    assert [row["model"] for row in report["requests"]] == ["claude-fable-5-1", OPUS_5_5]


def test_the_users_settings_and_state_are_neither_read_nor_written(switchboard, monkeypatch, tmp_path):
    home = Path(os.environ["SWITCHBOARD_HOME"])
    home.mkdir()
    for name in ("policy.json", "connection.json"):
        (home / name).write_text("not even JSON")
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("HTTPS_PROXY", "not a URL")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert switchboard("replay", RESUME, FOLDER / "codex-resume.yaml").code == 0
    assert sorted(path.name for path in home.parent.rglob("*")) == ["connection.json", "policy.json", "switchboard"]
    assert list(tmp_path.iterdir()) == []


def test_the_embedded_classifier_answers_from_the_recording(switchboard, edited):
    def answer_otherwise(exchanges):
        reply = exchanges.classifier[0]["response"]["body"]
        reply["string"] = reply["string"].replace('"choice": "routine"', '"choice": "complex"')

    found = differences(switchboard("replay", "--json", edited("claude-classifier-embedded", answer_otherwise)))
    assert (found["route"][0], found["route"][1].partition(" ")[0]) == (HAIKU_4_5, OPUS_5_5)
    assert found["decision.tier"] == ("routine", "complex")


def test_a_fault_in_the_real_rewrite_is_a_readable_difference(switchboard, monkeypatch):
    rewrite = ClaudeWire.rewrite

    def faulty(self, request, *rest):
        changed = rewrite(self, request, *rest)
        request.body.set("max_tokens", 7)
        return changed

    monkeypatch.setattr(ClaudeWire, "rewrite", faulty)
    result = switchboard("replay", "-q", TOOL_LOOP)
    assert (result.code, result.out.splitlines()[1:]) == (
        1,
        [
            "Requests 1-3: upstream body.max_tokens",
            "  recorded: 32000",
            "  replayed: 7",
            "3 requests, 1 classifier call. 3 differences.",
        ],
    )


def notes(exchange):
    return exchange["response"]["notes"]


@pytest.mark.parametrize(
    ("change", "what", "recorded"),
    [
        (lambda exchanges: notes(exchanges.cli[0])["outcome"].update(kind="side"), "turn.kind", "side"),
        (lambda exchanges: notes(exchanges.cli[0])["outcome"].update(rewritten=[]), "rewritten fields", "none"),
        (lambda exchanges: exchanges.provider[0]["request"]["headers"].update(x=["y"]), "upstream headers.x", "y"),
        (
            lambda exchanges: exchanges.provider[0]["request"].update(uri="http://provider.test/x"),
            "upstream endpoint",
            "POST /x",
        ),
        (lambda exchanges: notes(exchanges.provider[0])["delivery"].update(edited=True), "reply.edited", "true"),
        (
            lambda exchanges: notes(exchanges.provider[0])["delivery"]["usage"].update(outputTokens=9),
            "reply.usage.outputTokens",
            "9",
        ),
        (lambda exchanges: exchanges.all.remove(exchanges.provider[0]), "upstream request", "none"),
        (lambda exchanges: notes(exchanges.classifier[0])["question"].update(task="Other"), "classified task", "Other"),
        (
            lambda exchanges: exchanges.all.insert(1, json.loads(json.dumps(exchanges.classifier[0]))),
            "classifier call",
            "made",
        ),
    ],
)
def test_each_part_of_the_recording_is_compared(switchboard, edited, change, what, recorded):
    found = differences(switchboard("replay", "--json", edited("claude-first-turn", change)))
    assert {name: sides[0] for name, sides in found.items()} == {what: recorded}


def test_a_refusal_that_came_from_another_process_is_replayed_as_recorded(switchboard, edited):
    def in_use(exchanges):
        outcome = notes(exchanges.cli[1])["outcome"]
        outcome.update(error="conversation_in_use", action=None, model=None, effort=None, rewritten=[])
        exchanges.all[:] = [
            exchange
            for exchange in exchanges.all
            if exchange not in (exchanges.provider[1], exchanges.classifier[1], exchanges.decision[1])
        ]
        del exchanges.document["metadata"]["expect"]

    result = switchboard("replay", edited("claude-resume", in_use))
    assert (result.code, "refused: conversation_in_use  409" in result.out) == (0, True)


def test_of_several_files_the_worst_sets_the_status(switchboard, edited, tmp_path):
    differing = edited("claude-first-turn", lambda exchanges: exchanges.all.remove(exchanges.provider[0]))
    assert switchboard("replay", differing, FIRST_TURN).code == 1
    result = switchboard("replay", "-q", tmp_path / "absent", differing, FIRST_TURN)
    assert (result.code, result.out.splitlines()[-1]) == (2, "1 of 3 cassettes match.")
    assert (str(differing) in result.out, str(FIRST_TURN) in result.out) == (True, False)
    reports = switchboard("replay", "--json", tmp_path / "absent", FIRST_TURN).json["cassettes"]
    assert (reports[0]["error"]["code"], reports[1]["ok"]) == ("unreadable_file", True)


def test_another_policy_is_reported_route_by_route(switchboard, policy):
    result = switchboard("replay", "--policy", policy(excludedModels={"claude": [OPUS_5_5]}), RESUME)
    assert result.code == 1
    assert f"{OPUS_5_5} is excluded" in result.out
    assert result.out.splitlines()[-4:] == [
        "Requests 1-2: route",
        f"  recorded:    {OPUS_5_5} / high",
        "  this policy: claude-fable-5-1 / high",
        "2 requests, 2 classifier calls. This policy would change 2 routes.",
    ]


def test_a_policy_that_changes_nothing_exits_0(switchboard, policy):
    result = switchboard("replay", "--policy", policy(excludedModels={"claude": [HAIKU_4_5]}), RESUME)
    assert (result.code, result.out.endswith("This policy would change no route.\n")) == (0, True)


@pytest.mark.parametrize(
    ("name", "overrides", "route", "said"),
    [
        (
            "claude-first-turn",
            {"profiles": {"claude-sonnet": {"model": "claude-sonnet-5-6"}}},
            ("claude-sonnet-5-6", "medium"),
            "no effort answer for claude-sonnet-5-6",
        ),
        (
            "claude-classifier-timeout",
            {"classifier": {"timeoutMs": 9000}},
            (OPUS_5_5, "high"),
            "its deadline of 3000 ms",
        ),
        (
            "claude-classifier-long-task",
            {"classifier": {"maxContextChars": 32000}},
            (HAIKU_4_5, None),
            "first 16000 char",
        ),
        (
            "claude-usage-limit",
            {"routing": {"claude": {"complex": "claude-sonnet"}}},
            (SONNET_5, "high"),
            "no reply from",
        ),
    ],
)
def test_an_answer_that_the_recording_lacks_is_named(switchboard, policy, name, overrides, route, said):
    command = ("replay", "--policy", policy(**overrides), FOLDER / f"{name}.yaml")
    (row,) = switchboard(*command, "--json").json["cassettes"][0]["requests"]
    (gap,) = row["missingAnswers"]
    assert ((row["model"], row["effort"]), said in gap) == (route, True)
    assert f"Request 1: {gap}" in " ".join(switchboard(*command).out.split())


def test_a_task_with_no_recorded_answer_takes_the_fallback(switchboard, edited, policy):
    path = edited("claude-first-turn", lambda exchanges: exchanges.all.remove(exchanges.classifier[0]))
    result = switchboard("replay", "--policy", policy(), path)
    assert (result.code, "has no classifier answer for this task" in result.out) == (1, True)
    assert differences(switchboard("replay", "--json", path))["classifier call"] == ("none", "made")


def test_a_shorter_deadline_is_held_against_the_recorded_time(switchboard, edited, policy):
    path = edited("claude-first-turn", lambda exchanges: notes(exchanges.classifier[0])["question"].update(ms=2500))
    assert switchboard("replay", "--policy", policy(classifier={"timeoutMs": 2600}), path).code == 0
    result = switchboard("replay", "--policy", policy(classifier={"timeoutMs": 2400}), path)
    assert (result.code, "timed out after 2400 ms" in result.out) == (1, True)


def test_the_latest_lineup_says_what_it_assumed(switchboard, policy):
    result = switchboard("replay", "--policy", policy(lineup="latest"), FIRST_TURN)
    assert (result.code, "lacks the CLI's model list" in result.out) == (1, True)
    assert switchboard("replay", "--policy", policy(lineup="latest"), FOLDER / "claude-latest-lineup.yaml").code == 0


@pytest.mark.parametrize(("content", "named"), [(None, "no policy file"), ("{", "trial.json"), ('{"rout": 1}', "rout")])
def test_a_bad_policy_exits_2_and_is_named_once(switchboard, tmp_path, content, named):
    if content:
        (tmp_path / "trial.json").write_text(content)
    result = switchboard("replay", "--policy", tmp_path / "trial.json", FIRST_TURN, RESUME)
    assert (result.code, named in result.err, result.err.count("switchboard: ")) == (2, True, 1)
