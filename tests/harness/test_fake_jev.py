import time

import pytest

from tests.harness.wire import post
from tools.fakes import JevAnswer

OPTIONS = {
    "taskType": ["fix", "explain"],
    "complexity": ["routine", "standard", "complex", "demanding"],
    "sufficientContext": ["true", "false"],
    "effort_0": ["low", "medium", "high", "xhigh", "max"],
}
QUESTIONS = {key: {"type": "choice", "criteria": dict.fromkeys(options)} for key, options in OPTIONS.items()}


def ask(jev, task, questions=QUESTIONS, path="/typesafe/v1/systemone", **options):
    return post(jev, path, {"state": {"task": task}, "questions": questions}, **options)


def choices(reply):
    return [answer["choice"] for answer in reply.json["answers"].values()]


def test_the_default_answer_and_delay_can_be_set(jev):
    assert choices(ask(jev, "first")) == ["fix", "standard", "true", "medium"]
    jev.default, jev.delay = JevAnswer(tier="routine"), 0.05
    started = time.monotonic()
    assert choices(ask(jev, "second"))[1] == "routine"
    assert time.monotonic() - started >= 0.05
    assert jev.tasks == ["first", "second"]


def test_markers_choose_the_answer(jev):
    reply = ask(jev, "@tier:complex @confidence:0.6 @effort:high @effort-confidence:0 @vague")
    assert choices(reply) == ["fix", "complex", "false", "high"]
    answers = reply.json["answers"]
    assert list(answers["complexity"]["probabilities"].values()) == [0.1, 0.1, 0.7, 0.1]
    assert (answers["complexity"]["confidence"], answers["effort_0"]["confidence"]) == (0.6, 0)


def test_a_request_needs_a_question(jev):
    assert ask(jev, "task", questions={}).status == 422


@pytest.mark.parametrize("fault", ["401", "402", "403-html", "429", "500"])
def test_http_faults(jev, fault):
    assert ask(jev, f"@jev:{fault}").status == int(fault[:3])


def test_other_faults(jev):
    with pytest.raises(ValueError):
        _ = ask(jev, "@jev:malformed").json
    with pytest.raises(TimeoutError):
        ask(jev, "@jev:hang", timeout=0.05)
    assert len(ask(jev, "@jev:huge").text) > 10_000_000
    location = ask(jev, "@jev:redirect").headers["location"]
    assert ask(jev, "@jev:redirect", path=location.removeprefix(jev.url)).status == 200
