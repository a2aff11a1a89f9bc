"""How exchanges are stored: repeats once, chunk boundaries kept, and a file that is valid at every moment."""

import errno
import itertools
import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from switchboard.agents import AGENTS
from switchboard.recording.cassette import STARTED, Cassette, Metadata, RecordedExchange
from switchboard.recording.launching import beginning
from switchboard.recording.packing import Packer, Unpacker, Verbatim
from switchboard.recording.placeholders import inflate, standing_for
from switchboard.recording.reading import read_cassette
from switchboard.recording.recorder import CassetteWriter, decompressed
from switchboard.recording.scrub.cleaning import Cleaner
from switchboard.recording.writing import Appender, whole_file
from switchboard.store.log import Log

METADATA = Metadata(format=1, tool="claude")
CLAUDE = AGENTS["claude"].dialect

texts = st.text() | st.sampled_from(["$piece", '{"$piece":"1"}', "long " * 50, "\n# comment", "\x85\u2028", "null"])
values = st.recursive(
    texts | st.integers(0, 9) | st.none(), lambda v: st.lists(v) | st.dictionaries(texts, v), max_leaves=8
)


def request(body, **fields):
    return RecordedExchange("provider", "/v1/messages", body=json.dumps(body).encode(), **fields)


def through(exchanges, editor):
    packer = Packer(CLAUDE)
    stored = {
        "version": 1,
        "metadata": METADATA,
        "interactions": [packer.pack(exchange, editor) for exchange in exchanges],
    }
    return list(Unpacker(Cassette.model_validate(stored)))


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("format") / "c.yaml"


@given(st.lists(values, max_size=3), st.dictionaries(texts, values, max_size=2))
def test_any_body_comes_back_from_either_kind_of_file(path, messages, others):
    body = {**others, "messages": messages}
    packed = Packer(CLAUDE).pack(request(body), Verbatim())
    path.write_bytes(beginning(METADATA))
    appender = Appender(path)
    appender.append(packed)
    appender.close()
    appended = read_cassette(path)
    path.write_bytes(whole_file(METADATA, [packed]))
    assert [json.loads(list(Unpacker(each))[-1].body) for each in (appended, read_cassette(path))] == [body, body]


def test_a_history_is_stored_once():
    history = [{"role": "user", "content": f"{number} {'x' * 1000}"} for number in range(50)]
    packer = Packer(CLAUDE)
    stored = [packer.pack(request({"messages": history[:length]}), Verbatim()) for length in range(1, 51)]
    assert json.dumps(stored).count("x" * 1000) == 50
    assert len(stored[-1]["request"]["body"]) < 400


@given(st.sets(st.integers(1, 60)))
def test_chunks_end_where_they_did(cuts):
    stream = 'event: a\r\ndata: {"text":"é☃"}\r\n\r\n: ping\n\ndata: {"text":"cut sh'.encode()
    ends = [0, *sorted(cuts), len(stream)]
    chunks = [stream[start:end] for start, end in itertools.pairwise(ends)]
    assert through([request({}, chunks=chunks)], Verbatim())[0].chunks == chunks


def test_a_write_that_stops_at_any_byte_leaves_the_earlier_exchanges(tmp_path):
    path = tmp_path / "c.yaml"
    path.write_bytes(head := beginning(METADATA))
    appender = Appender(path)
    appender.append(Packer(CLAUDE).pack(request({"a": "é\n- b: '"}), Verbatim()))
    appender.close()
    assert len(read_cassette(path).interactions) == 2
    unfinished = b"#" + path.read_bytes()[len(head) + 1 :]
    for length in range(len(unfinished) + 1):
        path.write_bytes(head + unfinished[:length])
        assert len(read_cassette(path).interactions) == 1


def test_a_full_disk_ends_the_recording_and_raises_nothing(tmp_path, monkeypatch):
    path, writes = tmp_path / "c.yaml", [os.pwrite]
    path.write_bytes(beginning(METADATA))

    def write_once(*args):
        if not writes:
            raise OSError(errno.ENOSPC, "No space left on device")
        return writes.pop()(*args)

    monkeypatch.setattr(os, "pwrite", write_once)
    tape = CassetteWriter(path, "claude", {}, [], None, Log(path.parent))
    for exchange in (RecordedExchange("session", STARTED), request({}), request({})):
        tape.add(exchange)
    tape.done()
    assert [exchange.place[1] for exchange in read_cassette(path, finished=True).interactions] == ["/created", STARTED]


def test_what_cannot_be_decompressed_is_left_out():
    unknown = {"content-encoding": "secret-codec"}
    exchange = decompressed(request({"key": "value"}, headers=unknown, reply_headers=unknown, chunks=[b"unreadable"]))
    assert (exchange.body, exchange.reply) == (b"", b"")


@pytest.mark.parametrize("text", ["plain words " * 40, "日本語" * 200, '"\n' * 200], ids=["ascii", "wide", "escaped"])
def test_a_placeholder_has_the_size_of_its_text_since_routes_depend_on_it(text):
    filler = inflate(standing_for("text#1", text))
    assert len(filler) == len(text)
    sizes = [len(json.dumps(each, ensure_ascii=False).encode()) for each in (text, filler)]
    assert sizes[1] == pytest.approx(sizes[0], abs=3)


def test_a_secret_that_is_learned_late_goes_from_a_text_that_was_seen_before():
    cleaner = Cleaner(CLAUDE, {})
    assert cleaner.text("say plain-value") == "say plain-value"
    cleaner.headers({"x-api-key": "plain-value"})
    assert cleaner.text("say plain-value") == "say [[secret:11]]"


def test_text_that_looks_like_a_placeholder_is_not_inflated():
    body = {"messages": ["[[text:999999999999]]"]}
    assert len(through([request(body)], Cleaner(CLAUDE, {}))[0].body) < 50


@pytest.mark.parametrize(
    ("given", "private", "kept"),
    [
        ({"user_id": "user_1a2b3c4d_account_5e6f_session_s-1"}, "1a2b3c4d", "_session_s-1"),
        ({"text": r"See C:\Users\dev\shop and /Users/dev/shop"}, "dev", "shop"),
        ({"text": "Limit reached for org-a1b2c3d4e5f6g7h8i9j0k1"}, "a1b2", "Limit reached"),
        ({"model": "arn:aws:bedrock:us-east-1:123456789012:inference-profile/a"}, "1234", "bedrock"),
        ({"type": "thinking", "signature": "c2VhbGVk"}, "c2VhbGVk", "thinking"),
        ({"/home/dev/shop": 1}, "dev", "shop"),
        ({"cwd": "/data/shop", "path": "projects/-data-shop/a.jsonl"}, "data", "a.jsonl"),
    ],
)
def test_cleaning(given, private, kept):
    cleaned = json.dumps(Cleaner(CLAUDE, {}).json(given))
    assert (private in cleaned, kept in cleaned) == (False, True)
