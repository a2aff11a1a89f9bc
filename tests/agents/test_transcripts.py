import json

import pytest

from switchboard.agents import AGENTS
from switchboard.agents import transcripts as shared
from switchboard.agents.transcripts import (
    Compaction,
    Heading,
    Rows,
    ToolCall,
    TranscriptPair,
    TranscriptPrompt,
    TranscriptReply,
    pair_in_transcript,
)

FILES = {
    "claude": ".claude/projects/-work/s1.jsonl",
    "codex": ".codex/sessions/2026/01/02/rollout-2026-01-02T03-04-05-s1.jsonl",
}


def read(tool, transcript):
    rows = Rows(transcript.path)
    return list(AGENTS[tool].transcripts.events(transcript, rows)), rows.damaged


def saved(home, tool, *rows):
    path = home / FILES[tool]
    path.parent.mkdir(parents=True)
    lines = [row if isinstance(row, bytes) else json.dumps(row).encode() for row in rows]
    path.write_bytes(b"\xef\xbb\xbf" + b"\r\n".join(lines))
    return AGENTS[tool].transcripts.find("s1", {"HOME": str(home)})


def user(content, **more):
    return {"type": "user", "cwd": "/work", "message": {"content": content}, **more}


def assistant(name, model="claude-opus-5-6", output=5, **more):
    return {"type": "assistant", "message": {"id": name, "model": model, "usage": {"output_tokens": output}}, **more}


def cached(usage):
    details = usage.get("input_tokens_details")
    return details["cached_tokens"] if details else usage["cache_read_input_tokens"]


def row(kind, **payload):
    return {"type": kind, "payload": payload}


@pytest.mark.real_cli
@pytest.mark.parametrize(
    ("tool", "args", "task"),
    [
        ("claude", ["-p", "--model", "sonnet", "--effort", "low"], '@tool Agent {"description":"d","prompt":"Look"}'),
        (
            "codex",
            ["exec", "--skip-git-repo-check", "-m", "gpt-6-sol", "-c", "model_reasoning_effort=low"],
            '@tool collaboration.spawn_agent {"task_name":"a","message":"Look"} @tool collaboration.wait_agent {}',
        ),
    ],
)
def test_a_real_transcript_tells_what_the_provider_saw(sandbox, tool, args, task):
    assert sandbox.native(tool, *args, task).returncode == 0
    reader, provider = AGENTS[tool].transcripts, sandbox.anthropic if tool == "claude" else sandbox.openai
    main, child = sorted(reader.listed(sandbox.env), key=lambda transcript: bool(transcript.parent))
    (own, damaged), (childs, more) = read(tool, main), read(tool, child)
    replies = [event for event in own + childs if isinstance(event, TranscriptReply)]
    pair = TranscriptPair(provider.turns[0].body["model"], "low")

    assert (child.parent, damaged, more) == (main.id, 0, 0)
    assert [event.text for event in own if isinstance(event, TranscriptPrompt)] == [task]
    assert task not in [event.text for event in childs if isinstance(event, TranscriptPrompt)]
    assert any(isinstance(event, ToolCall) for event in own)
    assert len({reply.id for reply in replies}) == len(replies) == len(provider.turns)
    assert {(reply.model, reply.effort, reply.usage.cached_input_tokens, bool(reply.time)) for reply in replies} == {
        (*pair, cached(turn.usage), True) for turn in provider.turns
    }
    assert pair_in_transcript(tool, main.id, sandbox.env) == pair
    assert reader.heading(main) == Heading(task, str(sandbox.project))


def test_claudes_prompts_are_the_users_words_and_each_reply_counts_once(tmp_path):
    transcript = saved(
        tmp_path,
        "claude",
        user("<command-name>/effort</command-name>"),
        user("<local-command-stdout>Set</local-command-stdout>"),
        user([{"type": "text", "text": "<ide_selection>x</ide_selection>"}, {"type": "text", "text": "Fix"}], uuid="u"),
        assistant("a", output=1, uuid="a1"),
        user([{"type": "tool_result", "content": [{"type": "text", "text": "out"}]}]),
        assistant("a", output=9),
        {"type": "attachment", "attachment": {"type": "queued_command", "prompt": "Also"}},
        {"type": "system", "subtype": "compact_boundary"},
        user("A summary", isCompactSummary=True),
        user("<command-name>/review</command-name><command-args>it</command-args>"),
        user("The command's long text", isMeta=True),
        assistant("b"),
        user("Fix", uuid="u"),
        assistant("a", uuid="a1"),
        {"type": "custom-title", "customTitle": "Named"},
    )
    events, damaged = read("claude", transcript)
    brief = [(one.provider_id, one.usage.output_tokens) if isinstance(one, TranscriptReply) else one for one in events]
    assert brief == [
        *(TranscriptPrompt("Fix", None), ("a", 9), TranscriptPrompt("Also", None, steering=True)),
        *(Compaction(None), TranscriptPrompt("/review it", None), ("b", 5)),
    ]
    assert (damaged, AGENTS["claude"].transcripts.heading(transcript)) == (0, Heading("Named", "/work"))


def test_an_older_rollout_has_only_running_totals(tmp_path):
    def count(total):
        info = {"total_token_usage": {"input_tokens": total}, "last_token_usage": {"input_tokens": 10}}
        return row("event_msg", type="token_count", info=info)

    rows = [row("turn_context", model="gpt-5.5"), row("event_msg", type="user_message", message="Fix")]
    events, _ = read("codex", saved(tmp_path, "codex", *rows, count(10), count(10), count(20), row("compacted")))
    assert [type(event) for event in events] == [TranscriptPrompt, TranscriptReply, TranscriptReply, Compaction]
    assert (events[2].model, events[2].usage.total_input_tokens) == ("gpt-5.5", 10)


NOTICE = {
    "type": "AgentMessage",
    "id": "msg_switchboard_1",
    "content": [{"text": "[Router] gpt-6-sol / max · rule"}],
}
LINE = {"type": "message", "id": "msg_switchboard_1", "role": "system", "content": NOTICE["content"]}
ROUTED = row("turn_context", model="switchboard", effort="auto")


@pytest.mark.parametrize(
    ("tool", "rows", "pair"),
    [
        ("claude", [assistant("a", effort="max"), assistant("b", "<synthetic>")], ("claude-opus-5-6", "max")),
        ("claude", [assistant("a"), assistant("b", "other", isSidechain=True)], ("claude-opus-5-6", None)),
        ("claude", [assistant("a", requestedModel="switchboard", effort="high")], ("claude-opus-5-6", None)),
        ("claude", [assistant("a", "served", requestedModel="asked[1m]")], ("asked", None)),
        ("claude", [assistant("a", "switchboard"), user("Go")], None),
        ("codex", [row("turn_context", model="gpt-6-luna", effort="low"), ROUTED], ("gpt-6-luna", "low")),
        ("codex", [ROUTED, row("event_msg", type="item_completed", item=NOTICE), ROUTED], ("gpt-6-sol", "max")),
        ("codex", [ROUTED, row("response_item", **LINE), ROUTED], ("gpt-6-sol", "max")),
        ("codex", [ROUTED], None),
    ],
)
def test_the_last_pair_is_never_the_alias(tmp_path, tool, rows, pair):
    saved(tmp_path, tool, *rows, row("padding", text="x" * 300_000))
    assert pair_in_transcript(tool, "s1", {"HOME": str(tmp_path)}) == pair
    assert [AGENTS[tool].transcripts.find(name, {"HOME": str(tmp_path)}) for name in ("*", "1", "../s1", "")] == [
        None
    ] * 4


@pytest.mark.parametrize(
    ("tool", "sound"), [("claude", user("Fix")), ("codex", row("event_msg", type="user_message", message="Fix"))]
)
def test_damaged_lines_are_counted_and_skipped(tmp_path, monkeypatch, tool, sound):
    monkeypatch.setattr(shared, "LONGEST_LINE", 1000)
    transcript = saved(tmp_path, tool, b"[]", b"", b'{"type": "\xff"}', b"[" * 5000, sound, b'{"type": "us')
    assert read(tool, transcript) == ([TranscriptPrompt("Fix", None)], 4)
    transcript.path.unlink()
    assert (read(tool, transcript), AGENTS[tool].transcripts.heading(transcript)) == (([], 1), Heading())
