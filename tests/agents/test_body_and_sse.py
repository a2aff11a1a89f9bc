import json
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from switchboard.agents.body import Body, join_array, load
from switchboard.agents.sse import EventSplitter, counter, event_data
from switchboard.errors import SwitchboardError

AWKWARD = [
    b"1e400",
    b"-0.0",
    b"1.10",
    b"9" * 5000,
    b'"\\ud83d"',
    b'"\\u00e9\\/"',
    '"é😀"'.encode(),
    b"[ 1 ,{} ]",
    b"null",
]


@given(st.lists(st.sampled_from(AWKWARD), max_size=5), st.sampled_from([b"", b" ", b"\r\n\t"]))
def test_a_rewrite_changes_only_what_it_names(values, space):
    array = b"[" + space + (b"," + space).join(values) + space + b"]"
    members = [b'"model":"switchboard"', b'"list":' + array, *(b'"k%d":%b' % pair for pair in enumerate(values))]
    body = Body(space + b"{" + space + (space + b",").join(members) + b"}" + space)
    assert [bytes(item) for item in body.items("list")] == values
    assert bytes(join_array(body.items("list"))) == b"[" + b",".join(values) + b"]"
    body.remove("absent")
    assert not body.changed
    body.set("model", "réal \ud83d")
    assert body.encode() == b"{" + b",".join(['"model":"réal \\ud83d"'.encode(), *members[1:]]) + b"}"


@pytest.mark.parametrize(
    "rest", ["", ",}", ',"b"}', ",1:2}", ',"b":1]', ':"b"}', "}}", '} {"a":1}', ',"b":tru}', ',"b":NaN}']
)
def test_malformed_json_is_refused_on_the_slow_path_too(rest):
    with pytest.raises(SwitchboardError, match="not valid JSON"):
        Body(f'{{"a":"\\ud83d"{rest}'.encode())


def test_a_member_that_is_no_array_has_no_items():
    body = Body(b'{"text": "[1]", "object": {"a": [1]}}')
    assert [body.items(key) for key in ("text", "object", "absent")] == [[], [], []]
    assert (body.get("absent", 1), load(body.raw("object"))) == (1, {"a": [1]})


@given(st.lists(st.text(max_size=5), max_size=4), st.sampled_from(["\n", "\r\n"]), st.lists(st.integers(0, 200)))
def test_any_split_of_a_stream_gives_the_same_events(texts, newline, cuts):
    events = [
        f"event: e{newline}data: {json.dumps({'t': text}, ensure_ascii=False)}{newline * 2}".encode() for text in texts
    ]
    stream, splitter = b"".join(events) + b"data: cut", EventSplitter()
    edges = [0, *sorted(cuts), 10_000]
    found = [event for start, end in pairwise(edges) for event in splitter.feed(stream[start:end])]
    assert (found, splitter.rest()) == (events, b"data: cut")
    assert [event_data(event)["t"] for event in found] == texts


def test_only_a_whole_number_is_a_counter():
    values = [0, 7, -1, True, 1.0, "1", None, 2**60]
    assert [counter({"a": {"b": value}}, "a", "b") for value in values] == [0, 7] + [None] * 6
    assert counter([], "a") is None
