"""`stats` and `backtest` against `ccusage`, which reads the CLIs' own transcripts, after a scripted day."""

import json
import re
from collections import Counter

import pytest

pytestmark = pytest.mark.real_cli

KEYS = ("totalInputTokens", "cachedInputTokens", "cacheWriteTokens", "outputTokens")


def counts(*values):
    return Counter(dict(zip(KEYS, values, strict=True)))


def reported(sandbox, *command):
    result = sandbox.run(*command, "--json")
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def ours(totals):
    return counts(*map(totals.get, KEYS))


def told(request, output=5):
    """What the fake provider reported for a request."""
    if details := request.usage.get("input_tokens_details"):
        return counts(request.usage["input_tokens"], details["cached_tokens"], details["cache_write_tokens"], output)
    read, written = request.usage["cache_read_input_tokens"], request.usage["cache_creation_input_tokens"]
    return counts(request.usage["input_tokens"] + read + written, read, written, output)


def ccusage(sandbox, tool):
    result = sandbox.execute(["ccusage", tool, "daily", "--json", "--offline"])
    assert result.returncode == 0, result.stderr
    totals = json.loads(result.stdout)["totals"]
    read, written = totals["cacheReadTokens"], totals["cacheCreationTokens"]
    return counts(totals["inputTokens"] + read + written, read, written, totals["outputTokens"])


def session(sandbox, *command):
    def run(*args):
        result = sandbox.run(*command, *args)
        assert result.returncode == 0, result.stderr
        return result

    return run


@pytest.mark.slow
def test_claude(sandbox, anthropic):
    run = session(sandbox, "claude", "-p")
    run('Fix it @tokens:1000 @shell echo one @tool Agent {"description":"d","prompt":"Look @tokens:700 @tier:routine"}')
    run("-c", "Go on @cut @tokens:3000")
    run("-c", "/compact")
    run("-c", "Use Opus: finish @tokens:5000 @cache:900:70")

    # Transcripts leave out the compaction's requests, and a stream that was cut after its first output token.
    side = [request for request in anthropic.inferences if anthropic.is_side_request(request)]
    cut = [request for request in anthropic.turns if "@cut" in json.dumps(request.body["messages"][-2:])]
    assert side and len(cut) == 2 and any("x-claude-code-agent-id" in request.headers for request in anthropic.turns)
    omitted = sum((told(request) for request in side), told(cut[0], output=1))
    answered = [request for request in anthropic.inferences if request.status == 200]
    stats = reported(sandbox, "stats")
    assert (ours(stats), stats["replies"]) == (ccusage(sandbox, "claude") + omitted, len(answered))

    run("-c", "--fork-session", "Try another way @tokens:9000")
    found = reported(sandbox, "backtest", "--classifier", "configured")
    assert ours(found["actual"]) == ccusage(sandbox, "claude") == ours(stats) - omitted + told(anthropic.turns[-1])
    replies = sum(turn.status == 200 for turn in anthropic.turns) - 1
    assert (found["conversations"], found["skipped"], found["actual"]["replies"]) == (2, 0, replies)
    assert (len(found["models"]), found["changed"]) == (3, []), (
        "it must choose the three models that the live router chose"
    )


@pytest.mark.slow
def test_codex(sandbox, openai):
    run = session(sandbox, "codex", "exec", "--skip-git-repo-check")
    spawn = '@tool collaboration.spawn_agent {"task_name":"a","message":"Look."} @tool collaboration.wait_agent {}'
    thread = re.search(r"session id: (\S+)", run(f"Fix it @tokens:1000 @shell echo one {spawn}").stderr)[1]
    run("resume", thread, "Go on @cut @tokens:900000")
    run("resume", thread, "Finish @tokens:5000 @cache:900:70")

    # Codex leaves the compaction out of the totals that ccusage reads. The cut stream ended before any counts.
    (omitted,) = map(told, filter(openai.is_side_request, openai.inferences))
    stats = reported(sandbox, "stats")
    assert (stats["replies"], stats["incompleteReplies"]) == (len(openai.inferences), 1)
    assert ours(stats) == ccusage(sandbox, "codex") + omitted

    run("fork", thread, "Try another way @tokens:9000")
    found = reported(sandbox, "backtest")
    assert ours(found["actual"]) == ccusage(sandbox, "codex") == ours(stats) - omitted + told(openai.turns[-1])
    assert ours(found["compactions"]) == omitted
    assert (found["conversations"], found["skipped"], found["actual"]["replies"]) == (2, 0, len(openai.turns) - 1)
