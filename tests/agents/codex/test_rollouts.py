"""Threads that lie in several files, or in compressed ones."""

import json

import pytest

from switchboard.agents.codex import transcripts
from switchboard.agents.transcripts import Fork, Rows, TranscriptPair, TranscriptReply, pair_in_transcript, zstd
from tools.harness.codex_client import CodexClient

SOL, ASTRA = "gpt-6.2-sol", "gpt-6.3-astra"


def compress(path):
    packed = path.with_suffix(".jsonl.zst")
    packed.write_bytes(zstd.compress(path.read_bytes()))
    return packed


def read(env):
    """Each thread's events, and the number of damaged lines."""
    rows = {transcript: Rows(transcript.path) for transcript in transcripts.listed(env)}
    events = {transcript.id: list(transcripts.events(transcript, lines)) for transcript, lines in rows.items()}
    assert len(events) == len(rows)
    return events, sum(lines.damaged for lines in rows.values())


def tokens(events):
    return [event.usage.total_input_tokens for event in events if isinstance(event, TranscriptReply)]


def save(home, name, *rows, first=0):
    path = home / ".codex" / "sessions" / f"rollout-2026-10-25T{name}.jsonl"
    path.parent.mkdir(parents=True, exist_ok=True)
    lines = [{"ordinal": number, "type": kind, "payload": data} for number, (kind, data) in enumerate(rows, first)]
    path.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    return path


def heading(base=None, end=None):
    return "session_meta", {"id": "t", "history_base": base and {"thread_id": base, "end_ordinal_exclusive": end}}


def turn(model):
    return "turn_context", {"model": model, "effort": "low"}


def reply(count, so_far=None, turn_id="u"):
    usage = {"usage": {"input_tokens": count}, "thread_token_usage": {"input_tokens": so_far or count}}
    return "token_usage_record", {"response_id": "always the same", "turn_id": turn_id, **usage}


@pytest.mark.real_cli
def test_rewound_forked_and_compressed_threads_count_once_and_go_on(sandbox):
    codex = CodexClient(sandbox, sandbox.native_command("codex"))
    thread = codex.start()
    codex.ask(thread, "One @tokens:1000", model=SOL, effort="low")
    codex.call("thread/revert", threadId=thread, beforeTurnId=codex.ask(thread, "Two @tokens:2000")["id"])
    third = codex.ask(thread, "Three @tokens:3000", model=ASTRA, effort="xhigh")
    fork = codex.call("thread/fork", threadId=thread)["thread"]["id"]
    codex.ask(fork, "Codex notes the parent's running total here. @limit")
    codex.call("thread/revert", threadId=fork, beforeTurnId=codex.ask(fork, "Four @tokens:4000")["id"])
    codex.call("thread/revert", threadId=thread, beforeTurnId=third["id"])
    codex.close()
    for path in list(sandbox.home.rglob("rollout-*.jsonl")):
        compress(path)
        path.unlink()

    events, damaged = read(sandbox.env)
    assert {name: tokens(found) for name, found in events.items()} == {thread: [1000, 2000, 3000], fork: [4000]}
    assert ([event.parent for event in events[fork] if isinstance(event, Fork)], damaged) == ([thread], 0)
    assert transcripts.heading(transcripts.find(thread, sandbox.env)).title == "One @tokens:1000"

    resumed = sandbox.run("codex", "exec", "--skip-git-repo-check", "resume", thread, "Five")
    sent = sandbox.openai.turns[-1].body
    assert (resumed.returncode, sent["model"], sent["reasoning"]["effort"]) == (0, ASTRA, "xhigh")


def test_the_last_pair_is_from_the_history_that_a_rewind_kept(tmp_path):
    env = {"HOME": str(tmp_path)}
    first = save(tmp_path, "02-50-00-t", heading(), turn(SOL), turn("taken back"))
    save(tmp_path, "02-55-00-t_r1", heading("t", 2), turn(ASTRA), first=2)
    assert pair_in_transcript("codex", "t", env) == TranscriptPair(ASTRA, "low")
    save(tmp_path, "02-05-00-t_r2", heading("r1", 3), first=3)  # after the clocks went back
    assert pair_in_transcript("codex", "t", env) == TranscriptPair(SOL, "low")
    first.unlink()
    assert (pair_in_transcript("codex", "t", env), transcripts.find("r1", env)) == (None, None)


def test_replies_that_share_an_id_each_count(tmp_path):
    save(tmp_path, "03-00-00-t", heading(), reply(10), reply(10, 20), reply(10, 20), reply(10, 20, "after a rewind"))
    events = read({"HOME": str(tmp_path)})[0]["t"]
    assert (tokens(events), len({event.id for event in events})) == ([10, 10, 10], 3)


def test_a_file_that_is_being_compressed_counts_once_and_a_broken_one_is_reported(tmp_path):
    env, path = {"HOME": str(tmp_path)}, save(tmp_path, "03-00-00-t", heading(), turn(SOL), reply(10))
    packed = compress(path)
    packed.write_bytes(packed.read_bytes()[:-9])
    events, damaged = read(env)
    assert (tokens(events["t"]), damaged) == ([10], 0)
    path.unlink()
    assert (read(env), pair_in_transcript("codex", "t", env)) == (({"t": []}, 1), None)
