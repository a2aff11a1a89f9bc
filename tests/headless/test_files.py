"""Workspace snapshots, and the file tools that Codex gets."""

import io
import json
import os
import re
import shutil

import pytest

from switchboard.agents.codex.headless.files import OUTSIDE, Files, serve
from switchboard.agents.paths import real_path
from switchboard.headless import snapshot
from tools.harness.environment import REPOSITORY


@pytest.fixture
def root(tmp_path):
    root = tmp_path.resolve() / "project"
    for name in ("a.py", "src/b.py", "node_modules/c.py", "state/d.py", "../outside/e.py"):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text("one\ntwo\nthree\n")
    (root / "binary").write_bytes(b"two\0")
    (root / "link.py").symlink_to("../outside/e.py")
    (root / "folder").symlink_to("../outside")
    os.mkfifo(root / "pipe.py")
    return root


def rewrite_in_disguise(path):
    before = path.stat()
    while path.stat().st_ctime_ns == before.st_ctime_ns:  # the file system's clock moves in steps
        path.write_text("one\ntwo\nTHREE\n")
        os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))


@pytest.mark.parametrize(
    ("act", "changes"),
    [
        (lambda root: (root / "a.py").read_text(), []),
        (lambda root: (root / "link.py").write_text("outside"), []),
        (lambda root: (root / "state/new").touch(), []),
        (lambda root: rewrite_in_disguise(root / "node_modules/c.py"), [("node_modules/c.py", "modified")]),
        (lambda root: (root / "a.py").chmod(0o755), [("a.py", "modified")]),
        (lambda root: (root / "a.py").rename(root / "z.py"), [("a.py", "deleted"), ("z.py", "added")]),
        (lambda root: shutil.rmtree(root / "src"), [("src/b.py", "deleted")]),
        (lambda root: (root / "empty").mkdir(), [("empty", "added")]),
    ],
    ids=range(8),
)
def test_snapshots_show_every_change_and_no_other(root, act, changes):
    before = snapshot.take(root, [root / "state"])
    act(root)
    found = snapshot.compare(before, snapshot.take(root, [root / "state"]))
    assert [(change.path, change.kind) for change in found] == changes


def test_a_folder_that_cannot_be_entered_is_fine_unless_the_turn_sealed_it(root, monkeypatch):
    before = snapshot.take(root)
    monkeypatch.setattr(os, "access", lambda name, *_, **__: name != "src")  # root may enter any real folder
    sealed = snapshot.take(root)
    assert snapshot.compare(sealed, snapshot.take(root)) == []
    assert snapshot.compare(before, sealed) is None


def test_a_saved_snapshot_opens_as_it_was(root, tmp_path):
    (root / os.fsdecode(b"\xff")).touch()
    snapshot.save(before := snapshot.take(root), tmp_path / "saved")
    assert snapshot.load(tmp_path / "saved") == before
    sample = snapshot.load(REPOSITORY / "fixtures/formats/snapshot-v1.json")
    assert [change.path for change in snapshot.compare(sample, {})] == ["src/a.py"]


def test_a_folder_that_cannot_be_listed_is_an_error(root, monkeypatch):
    def listing(folder, real=snapshot._list):
        if folder.endswith("/src/"):
            raise PermissionError
        return real(folder)

    monkeypatch.setattr(snapshot, "_list", listing)
    with pytest.raises(PermissionError):
        snapshot.take(root)


def ask(root, method, **params):
    replies = io.StringIO()
    requests = [{"method": "notifications/initialized"}, {"id": 1, "method": method, "params": params}]
    serve(Files(root, [root / "state"]), map(json.dumps, requests), replies)
    return json.loads(replies.getvalue())


def call(root, name, **arguments):
    result = ask(root, "tools/call", name=name, arguments=arguments)["result"]
    return result["isError"], result["content"][0]["text"]


def test_the_server_speaks_mcp(root):
    assert ask(root, "initialize", protocolVersion="2025-06-18")["result"]["protocolVersion"] == "2025-06-18"
    assert [tool["name"] for tool in ask(root, "tools/list")["result"]["tools"]] == [
        "read_file",
        "list_files",
        "search_files",
    ]
    assert ask(root, "ping")["result"] == {} and ask(root, "resources/list")["error"]["code"] == -32601


def test_reading_listing_and_searching(root):
    assert call(root, "read_file", path=str(root / "a.py"), offset=2, limit=1) == (False, "two\n")
    assert call(root, "list_files", path="src", glob=None) == (False, "b.py\n")
    assert call(root, "list_files", glob="**/*.py") == (False, "a.py\nsrc/b.py\nnode_modules/c.py\n")
    found, left_out = call(root, "search_files", pattern="^tw")[1].split("\n\n")
    assert found == "a.py:2:two\nsrc/b.py:2:two\nnode_modules/c.py:2:two" and "binary (binary or not UTF-8)" in left_out
    assert call(root, "search_files", pattern="^tw", path="binary")[1].endswith(".]\nbinary:1:two\0\n")
    assert call(root, "search_files", pattern="one", path="node_modules/c.py") == (False, "node_modules/c.py:1:one\n")


@pytest.mark.parametrize("tool", ["read_file", "list_files", "search_files"])
@pytest.mark.parametrize("path", ["../outside/e.py", "link.py", "folder", "src/../..", "state/d.py", "{root}/.."])
def test_nothing_outside_or_hidden_is_served(root, tool, path):
    arguments = {"pattern": "one"} if tool == "search_files" else {}
    failed, text = call(root, tool, path=path.format(root=root), **arguments)
    assert failed and text.endswith(f"{OUTSIDE}.")


def test_mistakes_are_errors_and_long_replies_are_cut(root):
    mistakes = [call(root, "read_file", path="pipe.py"), call(root, "search_files", pattern="("), call(root, "_walk")]
    assert all(failed for failed, _ in mistakes)
    (root / "long").write_text("123456789\n" * 20_000)
    assert call(root, "read_file", path="long")[1].endswith("[Cut. Go on with offset 10001.]")
    assert call(root, "search_files", pattern="1", path="long", offset=20_000)[1] == "long:20000:123456789\n"


def test_a_search_covers_large_files_and_never_passes_over_a_wrong_path(root):
    (root / "src/big.log").write_text(("x" * 1199 + "\n") * 8000 + "NEEDLE\n")
    assert call(root, "search_files", pattern="NEEDLE$", path="src")[1] == "src/big.log:8001:NEEDLE\n"
    assert call(root, "search_files", pattern="NEEDLE", path="missing")[0]


def test_a_file_that_windows_saved_is_searched_or_named_as_not_utf_8(root):
    (root / "src/marked.ps1").write_text("NEEDLE\r\n", encoding="utf-8-sig")
    (root / "src/wide.ps1").write_text("NEEDLE\r\n", encoding="utf-16")
    found = call(root, "search_files", pattern="^NEEDLE$", path="src")[1]
    assert found.startswith("src/marked.ps1:1:NEEDLE\n") and "src/wide.ps1 (binary or not UTF-8)" in found
    assert "must be saved as UTF-8" in call(root, "search_files", pattern="NEEDLE", path="src/wide.ps1")[1]
    assert "must be saved as UTF-8" in call(root, "read_file", path="src/wide.ps1")[1]


def test_the_end_of_a_long_line_can_be_found_and_read(root):
    (root / "data.json").write_text("x" * 150_000 + "NEEDLE")
    found = call(root, "search_files", pattern="NEEDLE", path="data.json")[1]
    assert found.endswith("xNEEDLE\n") and "150006 characters, at column 149001" in found
    assert call(root, "read_file", path="data.json")[1].endswith("offset 1 and column 100001.]")
    assert call(root, "read_file", path="data.json", column=100_001)[1] == "x" * 50_000 + "NEEDLE"


def test_a_hidden_file_is_known_by_any_name(root):
    os.link(root / "state/d.py", root / "D.PY")
    files = Files(root, [root / "state/d.py"])
    with pytest.raises(ValueError, match=OUTSIDE):
        files.read_file("D.PY")
    assert "D.PY" not in files.search_files("one")


def test_a_path_takes_the_spelling_of_its_volume(root, monkeypatch):
    lstat = os.lstat
    monkeypatch.setattr(os, "lstat", lambda path: lstat(re.sub("(?i)/state", "/state", str(path))))
    assert real_path(root / "STATE/new") == root / "state/new"
