"""`history`, and finding a conversation by the start of its id."""

import json
import os
import re
import shutil
import subprocess
import sys
import time

import pytest

from switchboard.errors import SwitchboardError
from switchboard.reports.history import LAUNCHES
from switchboard.reports.tables import cut
from switchboard.reports.times import cutoff
from switchboard.store import route_index
from tests.routing.doubles import ASTRA, HAIKU, OPUS
from tools.harness import REPOSITORY

FORMATS = REPOSITORY / "fixtures" / "formats"


@pytest.fixture
def four(user):
    user.converse("old", "routine", days=30, project="/code/shop/api")
    user.converse("new", "complex", project="/code/shopping")
    user.converse("mid", "complex", tool="codex", days=3, project=None)
    user.converse("day", "standard", tool="codex", days=1)


@pytest.fixture
def cached(monkeypatch):
    monkeypatch.setattr(route_index, "CACHE_FROM", 1)
    monkeypatch.setattr(route_index, "SETTLED_NS", 0)


def test_an_empty_history_says_so_and_creates_nothing(user):
    assert user.run("history").out == f"No conversations are saved yet. Start one with {LAUNCHES}.\n"
    assert user.run("history", "--tool", "codex").out == "No conversations match.\n"
    assert user.json("history") == {"conversations": [], "total": 0, "runs": [], "warnings": []}
    assert not user.home.exists()


def test_the_newest_decision_comes_first_whenever_its_file_was_written(user, four):
    header, *rows = user.run("history").out.splitlines()
    assert header.split() == ["Time", "Project", "Tool", "Tier", "Route", "ID"]
    assert [row.split()[-1] for row in rows] == ["new", "day", "mid", "old"]
    assert rows[3].split()[2:] == ["/code/shop/api", "claude", "routine", HAIKU, "/", "medium", "old"]
    assert user.json("history")["conversations"][0] == {
        "conversationId": "new",
        "title": None,
        "tool": "claude",
        "at": user.store.load("claude", "new").last_decision.at,
        "project": "/code/shopping",
        "tier": "complex",
        "profile": "claude-opus",
        "model": OPUS,
        "effort": "medium",
        "manual": False,
    }


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ("--tool codex", "day mid"),
        ("--project /code/shop", "day old"),
        ("--project SHOPPING", "new"),
        ("--model sol", "day mid"),
        (f"--model {OPUS}", "new"),
        ("--model claude-opus-5", ""),
        ("--tier complex", "new mid"),
        ("--tier fast", "old"),
        ("--since 2d", "new day"),
        ("--limit 3", "new day mid"),
        ("--limit 0 --tool claude --since 2001-01-01 --tier routine", "old"),
    ],
)
def test_filters(user, four, filters, expected):
    assert user.ids(*filters.split()) == expected.split()


def test_a_dot_means_this_folder(user, tmp_path, monkeypatch):
    user.converse("here", project=str(tmp_path))
    user.converse("away")
    monkeypatch.chdir(tmp_path)
    assert user.ids("--project", ".") == ["here"]


def test_a_terminal_gets_a_screenful_and_a_pipe_gets_everything(user, monkeypatch):
    for number in range(21):
        user.converse(f"c{number}", project=f"{os.environ['HOME']}/{'long/' * 9}end")
    piped = user.run("history").out.splitlines()
    assert (len(piped), piped[1].split()[2]) == (22, f"~/{'long/' * 9}end")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    shown = user.run("history")
    assert len(shown.out.splitlines()) == 21
    assert shown.out.splitlines()[1].split()[2] == "end" and "Showing 20 of 21" in shown.err
    assert user.run("history", "--verbose").out.splitlines()[1] == piped[1]


def test_a_short_id_opens_its_conversation_even_if_a_filter_hides_its_twin(user, monkeypatch):
    user.converse("01a2d719-f6be-75c3", tool="codex", project="/code/shop", days=2.5)
    user.converse("01a2d719-f7aa-75c3", tool="codex", project="/code/blog", days=9)
    user.converse("e8ef19d6-af57-41ae", project="/code/shop")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    rows = [line.split() for line in user.run("history", "--project", "shop").out.splitlines()[1:]]
    assert ([row[0] for row in rows], rows[1][1]) == (["e8ef19d6", "01a2d719-f6"], "2d")
    assert user.json("explain", rows[1][0])["conversationId"] == "01a2d719-f6be-75c3"


def test_a_line_is_cut_to_the_columns_that_it_takes():
    assert [cut(line, 6) for line in ("abcdef", "abcdefg", "日本語の題")] == ["abcdef", "abcde…", "日本…"]


def test_tiers_follow_the_users_routing_and_survive_a_broken_policy(user, four):
    user.policy(routing={"claude": {"standard": "claude-opus", "routine": "claude-sonnet"}})
    assert [one["tier"] for one in user.json("history", "--tool", "claude")["conversations"]] == ["complex", "other"]
    user.policy(routing=["nonsense"])
    assert user.ids("--tier", "routine") == ["old"]


def test_a_folders_name_cannot_drive_the_terminal_or_break_the_columns(user):
    user.converse("a", project="/x/\x1b[2J\nevil\udc80")
    user.converse("b", project="/x/日本語")
    assert user.run("history").out.splitlines()[1][18:].startswith("/x/日本語    claude")
    assert "/x/[2J evil  claude" in user.run("history").out


@pytest.mark.parametrize("prefix", [b"", b"\xef\xbb\xbf"])
def test_a_route_file_of_the_original_tool_is_listed(user, prefix):
    sample = (FORMATS / "route-v1-original.json").read_bytes()
    path = user.store.path("codex", json.loads(sample)["conversationId"])
    path.parent.mkdir(parents=True)
    path.write_bytes(prefix + sample.replace(b"\n", b"\r\n"))
    (found,) = user.json("history")["conversations"]
    assert (found["model"], found["at"], found["project"]) == ("gpt-5.6-terra", "2026-10-02T09:05:00.000Z", None)


@pytest.mark.parametrize("at", ["2026-13-45Tnever", "0001-01-01T00:00:00Z"])
def test_an_impossible_time_gives_way_to_the_files_own(user, at):
    path = user.converse("a")
    path.write_text(path.read_text().replace(user.store.read(path).last_decision.at, at))
    os.utime(path, (1e9, 1e9))
    assert user.json("history")["conversations"][0]["at"] == "2001-09-09T01:46:40.000Z"


@pytest.mark.parametrize("content", ["", "{", "[]", '{"version": 2}', "another's"])
def test_a_corrupt_file_is_named_every_time_and_hides_nothing(user, four, cached, content):
    path = user.store.path("claude", "new")
    content = user.store.path("claude", "old").read_text() if content == "another's" else content
    path.write_text(content)
    for _ in range(2):
        result = user.run("history")
        assert (result.code, len(result.out.splitlines())) == (0, 4)
        assert str(path) in result.err
    assert str(path) in user.json("history")["warnings"][0]
    assert path.read_text() == content


def test_the_cache_follows_changes_behind_its_back(user, four, cached):
    assert user.ids() == ["new", "day", "mid", "old"]
    assert route_index.cache_path(user.home).stat().st_mode & 0o777 == 0o600
    user.store.path("codex", "day").unlink()
    user.converse("added", days=2)
    path = user.store.path("claude", "new")
    before = path.stat()
    while path.stat().st_ctime_ns == before.st_ctime_ns:  # same size, same inode, same modification time
        path.write_text(path.read_text().replace("shopping", "stopping"))
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert user.ids() == ["new", "added", "mid", "old"]
    assert user.ids("--project", "stopping") == ["new"]
    route_index.cache_path(user.home).write_text("junk")
    assert len(user.ids()) == 4


def test_an_unchanged_file_is_not_read_again(user, four, cached, monkeypatch):
    first = user.json("history")
    monkeypatch.setattr(route_index, "_read", lambda *_, **__: pytest.fail("read again"))
    assert user.json("history") == first


def test_the_sample_cache_opens(user, monkeypatch):
    route_index.cache_path(user.home).parent.mkdir(parents=True)
    text = (FORMATS / "route-cache-v1.json").read_text().replace("/home/user/.config/switchboard", str(user.home))
    route_index.cache_path(user.home).write_text(text)
    monkeypatch.setattr(route_index, "__version__", json.loads(text)["release"])
    assert [entry.summary.model for entry in route_index._load_cache(user.home).values()] == ["gpt-5.6-terra"]


@pytest.mark.parametrize("damage", [{"reason": "whim"}, {"conversationId": "another"}, {"selection": None}])
def test_a_route_that_a_launch_would_refuse_is_not_listed_as_sound(user, damage):
    path = user.converse("hurt")
    saved = json.loads(path.read_text())
    saved["history"][0] |= damage
    path.write_text(json.dumps(saved))
    listing = user.json("history")
    assert (listing["conversations"], [str(path) in warning for warning in listing["warnings"]]) == ([], [True])


def test_skimming_a_backlog_lists_what_the_store_would(user, four, monkeypatch):
    user.run("pin", "new", "--model", "haiku")
    user.store.path("claude", "broken").write_text("{")
    user.store.path("claude", "copy").write_text(user.store.path("claude", "old").read_text())
    for sample in FORMATS.glob("route-v*.json"):
        saved = json.loads(sample.read_text())
        text = sample.read_text().replace(saved["conversationId"], sample.stem)
        user.store.path(saved["tool"], sample.stem).write_text(text)
    validated = route_index.list_routes(user.home)
    monkeypatch.setattr(route_index, "SKIM_FROM", 1)
    skimmed = route_index.list_routes(user.home)
    assert skimmed.summaries == validated.summaries and len(skimmed.summaries) > 6
    assert [one.path.stem for one in skimmed.damaged] == [one.path.stem for one in validated.damaged] != []


def test_history_loads_no_slow_library(user, four):
    command = [sys.executable, "-X", "importtime", "-m", "switchboard", "history"]
    result = subprocess.run(command, capture_output=True, text=True, check=True, env=user.env)
    assert "msgspec" in result.stderr
    assert not [name for name in ("rich", "sqlite3") if f" {name}\n" in result.stderr]


def test_an_unreadable_folder_is_an_error_and_not_an_empty_list(user, four):
    shutil.rmtree(user.home / "sessions")
    (user.home / "sessions").touch()
    assert user.refused("history").code == "state_unreadable"


def test_a_prefix_and_the_latest(user, four):
    user.converse("ne", days=9)
    assert user.json("explain")["conversationId"] == "new"
    assert user.json("explain", "codex")["conversationId"] == "day"
    assert user.json("explain", "claude", "o")["conversationId"] == "old"
    assert user.json("explain", "claude", "ne")["conversationId"] == "ne"
    assert "Did you mean codex mid?" in user.refused("explain", "claude", "mi").text
    assert user.refused("explain", "claude", "../x").code == user.refused("explain", "claude", "").code == "invalid_id"


def test_explain_names_only_the_classifier_models_that_are_known(user):
    user.converse("one")
    assert re.search(r"Classifier: +typesafe \(answered by unknown\), 12 ms", user.run("explain", "-v").out)


def test_an_id_needs_no_tool(user, four):
    assert (user.json("explain", "mi")["tool"], user.json("explain", "ol")["tool"]) == ("codex", "claude")
    assert user.json("pin", "mi", "--tier", "highest")["model"] == ASTRA
    assert user.refused("explain", "cluade", "old").code == user.refused("pin", "claude", "--tier", "fast").code
    assert user.refused("explain", "claude", "old", "more").code == "usage"
    unsaved = "019b3f1d-e340-71e1-a727-88add71d1565"
    for options in ([], ["--adopt"]):
        assert "name its tool" in user.refused("pin", unsaved, "--tier", "fast", *options).text


def test_an_ambiguous_prefix_lists_the_candidates(user):
    for number in range(12):
        user.converse(f"ab{number:02}", days=number)
    few, many = user.refused("explain", "claude", "ab1"), user.refused("explain", "claude", "ab")
    assert few.code == "ambiguous_id" and "claude ab10" in few.text and "claude ab11" in few.text
    assert "claude ab09" in many.text and "and 2 more" in many.text


def test_a_lookup_names_a_corrupt_file_that_may_be_the_one_meant(user, four):
    path = user.store.path("claude", "broken")
    path.write_text("{")
    os.utime(path, (time.time() + 5,) * 2)
    for args in ([], ["claude", "bro"], ["claude", "broken"]):
        assert str(path) in user.refused("explain", *args).text
    assert user.json("explain", "claude", "ol")["conversationId"] == "old"
    os.utime(path, (1e9, 1e9))
    assert user.json("explain")["conversationId"] == "new"


@pytest.mark.parametrize(
    ("text", "expected"),
    [("90s", 1e9 - 90), ("1.5h", 1e9 - 5400), (" 2W", 1e9 - 1_209_600), ("999y", 0), ("1970-01-02T00:00Z", 86_400)],
)
def test_ages_and_dates(text, expected):
    assert cutoff(text, "--since", 1e9) == expected


@pytest.mark.parametrize("text", ["", "7", "-1d", "d", "3M", "soon", "2026-02-30", "9999-12-31", "9" * 400 + "d"])
def test_what_is_no_age_is_refused(text):
    with pytest.raises(SwitchboardError, match="such as 12h"):
        cutoff(text, "--since", 1e9)
