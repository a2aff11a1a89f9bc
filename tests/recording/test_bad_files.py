"""A cassette may come from a stranger, an editor or a full disk."""

import json
import os
import re

import pytest

from switchboard.agents.codex.alias import CATALOG_FILE
from switchboard.recording import packing, pieces, reading
from tools.library import FOLDER

pytestmark = pytest.mark.block_network

GOOD = (FOLDER / "claude-first-turn.yaml").read_bytes()


def refusal(switchboard, path):
    """Both commands refuse the file in the same words, and leave it alone."""
    before = path.read_bytes() if path.is_file() else None
    replayed, scrubbed = switchboard("replay", path), switchboard("cassette", "scrub", path)
    assert (replayed.code, scrubbed.code, replayed.out, replayed.err) == (2, 2, "", scrubbed.err)
    assert replayed.err.startswith(f"switchboard: {path}: ")
    assert before is None or path.read_bytes() == before
    return replayed.err


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + GOOD,
        GOOD.replace(b"\n", b"\r\n"),
        b"\n\n" + GOOD.replace(b"\n- request", b"\n\n- request") + b"\n\n",
        GOOD.rstrip(),
        GOOD.decode().encode("utf-16"),
    ],
    ids=["bom", "crlf", "blank-lines", "no-last-newline", "utf-16"],
)
def test_a_file_as_editors_save_it_replays_the_same(switchboard, tmp_path, saved):
    path = tmp_path / "c.yaml"
    path.write_bytes(GOOD)
    clean = switchboard("replay", path)
    path.write_bytes(saved)
    replayed = switchboard("replay", path)
    assert (replayed.code, replayed.out) == (clean.code, clean.out)  # stderr shows progress on a busy machine
    assert clean.code == 0


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "not a Switchboard cassette"),
        (b"version: 1\ninteractions: []\n", "not a Switchboard cassette"),
        (GOOD + b"---\n" + GOOD, "not a Switchboard cassette"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not valid YAML"),
        (GOOD[: GOOD.index(b'"policy"')], "not valid YAML at line"),
        (GOOD[: GOOD.rindex(b"- request")], "cut short"),
        (GOOD.replace(b"format: 1", b"format: 4"), "A newer release wrote it"),
        (GOOD.replace(b"tool: claude", b"tool: os.path"), "metadata.tool is not valid"),
        (b"a: &a [x, x]\nb: &b [*a, *a]\n" + GOOD, "aliases or tags"),
        (b"a: !!python/name:os.getcwd ''\n" + GOOD, "aliases or tags"),
        (b"? [a]\n: b\n" + GOOD, "a key that is not text"),
        (b"- " * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_exits_2_with_its_cause(switchboard, tmp_path, content, said):
    (tmp_path / "c.yaml").write_bytes(content)
    assert said in refusal(switchboard, tmp_path / "c.yaml")


def test_what_is_no_file_is_refused_without_waiting(switchboard, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    assert "not a regular file" in refusal(switchboard, tmp_path / "pipe")
    assert "Is a directory" in refusal(switchboard, tmp_path)
    assert "No such file" in refusal(switchboard, tmp_path / "absent")


def test_a_huge_file_is_refused_unread(switchboard, tmp_path):
    with (tmp_path / "c.yaml").open("wb") as file:
        file.truncate(reading.MAX_FILE_BYTES + 1)
    result = switchboard("replay", tmp_path / "c.yaml")
    assert (result.code, "larger than 128 MiB" in result.err) == (2, True)


def body(text):
    return lambda exchanges: exchanges.cli[0]["request"].update(body=text)


def settings(**members):
    def change(exchanges):
        request = exchanges.session[0]["request"]
        request["body"] = json.dumps(json.loads(request["body"]) | members)

    return change


def multiplying(exchanges):
    hundredfold = {n: json.dumps({"$piece": ",".join([str(n - 1)] * 100)}) for n in range(1001, 1009)}
    exchanges.cli[0]["response"]["pieces"] |= {1000: "[[text:2000000]]", **hundredfold}


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (multiplying, "more than 128 MiB"),
        (body('"[[text:999999999999]]"'), "more than 128 MiB"),
        (body('{"$piece":"1-999999999999"}'), "a piece that the file does not hold"),
        (lambda exchanges: exchanges.cli[0]["response"]["pieces"].update({1: '{"$piece":"1"}'}), "does not hold"),
        (lambda exchanges: exchanges.cli[0]["request"].update(uri="http://example.test/"), "uri is not valid"),
        (lambda exchanges: exchanges.cli[0]["response"]["notes"].update(id=1), "no id of its own"),
        (lambda exchanges: exchanges.all.pop(0), "lacks the settings"),
        (lambda exchanges: exchanges.session[0]["request"].update(body="{"), "not valid JSON"),
        (settings(policy={"routing": {"claude": {"routine": "none"}}}), "Its policy is not valid"),
        (settings(files={"../escape": {}}), "files.../escape.[key] is not valid"),
        (settings(options={"folder": "/somewhere"}), "options.folder"),
    ],
)
def test_a_hostile_file_is_refused(switchboard, edited, change, said):
    assert said in refusal(switchboard, edited("claude-first-turn", change))


@pytest.mark.parametrize(
    ("module", "limit", "said"),
    [
        (reading, "MAX_VALUES", "too many"),
        (pieces, "MAX_KEPT_BYTES", "Its texts"),
        (packing, "MAX_TRAFFIC_BYTES", "traffic"),
    ],
)
def test_the_totals_are_limited(switchboard, edited, monkeypatch, module, limit, said):
    monkeypatch.setattr(module, limit, 100)
    assert said in refusal(switchboard, edited("claude-first-turn"))


def test_a_catalog_of_another_shape_does_not_stop_scrubbing(switchboard, edited):
    path = edited("codex-first-turn", settings(files={CATALOG_FILE: {"models": 5}}))
    assert (switchboard("cassette", "scrub", path).code, switchboard("replay", path).code) == (0, 1)


def test_a_file_cannot_drive_the_terminal(switchboard, edited):
    def decorate(exchanges):
        title = "\x1b]0;title\x07\u202e\nforged"
        exchanges.document["metadata"].update(about=title, cliVersion=title, derived=title)
        exchanges.cli[0]["response"]["notes"]["outcome"].update(model=title)

    result = switchboard("replay", edited("claude-first-turn", decorate))
    assert (result.code, result.out.count("forged")) == (1, 5)
    assert not re.search("[\x1b\x07\u202e]|^forged", result.out, re.MULTILINE)
