"""A state folder that fails: each case ends on the conversation's route, or with a message that names the cause."""

import errno
import os
import signal
import subprocess
import sys

import pytest

from switchboard.store.conversations import ConversationStore
from tests.proxy.client import wait_until
from tests.routing.doubles import GO_ON, HAIKU

# Saves a change to a route, and is killed just before its Nth file operation.
DYING_SAVE = """
import os, pathlib, sys
from switchboard.store.conversations import ConversationStore
store = ConversationStore(pathlib.Path(sys.argv[1]))
changed = store.load("claude", "s1").but(project="/new")
for step in range(1, 100):
    if child := os.fork():
        print(os.waitstatus_to_exitcode(os.waitpid(child, 0)[1]), flush=True)
        input()
        continue
    def count(frame, event, function):
        global step
        if event == "c_call" and function.__name__ in "open flock write flush fsync replace unlink close".split():
            step -= 1
            if step == 0:
                os.kill(os.getpid(), 9)
    sys.setprofile(count)
    store.update("claude", "s1", lambda _: changed)
    sys.setprofile(None)  # coverage writes its own file on the way out
    os._exit(0)
"""


def test_a_kill_at_each_step_of_a_save_leaves_the_old_route_or_the_new(proxy, sandbox):
    proxy.start().turn("go @tier:routine")
    proxy.stop()
    store, seen = ConversationStore(sandbox.switchboard_home), []
    path = store.path("claude", "s1")
    original = path.read_bytes()
    with subprocess.Popen([sys.executable, "-c", DYING_SAVE, store.home], stdin=-1, stdout=-1, text=True) as saver:
        while int(saver.stdout.readline()) == -signal.SIGKILL:
            saved = store.load("claude", "s1")
            seen.append(saved.project)
            assert saved.selection.model == HAIKU
            store.sweep()
            assert [*store.home.glob("native-locks/*"), *store.home.glob("sessions/*")] == [path]
            path.write_bytes(original)
            print(file=saver.stdin, flush=True)
        saver.kill()
    assert len(seen) >= 8
    assert set(seen) == {None, "/new"}


def test_counters_that_a_kill_left_half_saved_are_swept_once_they_are_old(proxy, sandbox, monkeypatch):
    proxy.start().turn("go @tier:routine")
    proxy.stop()
    store = ConversationStore(sandbox.switchboard_home)
    usage, (saved,) = store.load_usage("claude", "s1"), (store.home / "usage").iterdir()
    monkeypatch.setattr(os, "replace", lambda *_: None)  # the kill comes just before this
    store.save_usage("claude", "s1", usage)
    store.sweep()  # a fresh one may be another proxy's save, still under way
    (half_saved,) = set(saved.parent.iterdir()) - {saved}
    os.utime(half_saved, (0, 0))
    store.sweep()
    assert list(saved.parent.iterdir()) == [saved]


@pytest.mark.parametrize("fault", [errno.ENOSPC, errno.EROFS], ids=["full disk", "read-only folder"])
def test_a_folder_that_takes_no_writes_keeps_pinned_conversations_going(proxy, sandbox, monkeypatch, fault):
    client, real_open = proxy.start(), os.open
    client.turn("one @tier:routine")
    wait_until(lambda: sandbox.conversations()[0].get("openings"))

    def refuse(path, flags, *args, **options):
        # Injected, because permissions do not bind root and filling a disk takes a mount.
        if flags & os.O_CREAT and str(path).startswith(str(sandbox.switchboard_home)):
            raise OSError(fault, os.strerror(fault))
        return real_open(path, flags, *args, **options)

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", refuse)
        assert client.turn("one @tier:routine", GO_ON).status == 200
        wait_until(lambda: os.strerror(fault) in client.status_line())
        refused = client.turn("another", session="s2")
        assert (refused.status, os.strerror(fault) in refused.text, "SWITCHBOARD_HOME" in refused.text) == (
            409,
            True,
            True,
        )
    assert client.turn("one @tier:routine", GO_ON, GO_ON).status == 200
    wait_until(lambda: "not saved" not in client.status_line())  # the save goes on beside the request
    assert [turn.body["model"] for turn in sandbox.anthropic.turns] == [HAIKU] * 3


def test_a_corrupt_route_is_named_in_the_error_and_the_status_line(proxy, sandbox):
    proxy.start().turn("one")
    proxy.stop()
    (path,) = sandbox.switchboard_home.glob("sessions/*.json")
    path.write_text('{"version": 1')
    client = proxy.start()
    assert str(path) in client.status_line()
    response = client.turn("one", "two")
    assert (response.status, str(path) in response.text) == (409, True)
    assert (path.read_text(), len(sandbox.anthropic.turns)) == ('{"version": 1', 1)


def test_a_corrupt_ledger_or_counter_folder_never_fails_a_request(proxy, sandbox):
    sandbox.write_policy({})
    damaged = [sandbox.switchboard_home / name for name in ("ledger.sqlite3", "usage")]
    for path in damaged:
        path.write_bytes(b"not what it should be" * 100)
    client = proxy.start()
    assert [client.turn("one").status, client.turn("one", "two").status] == [200, 200]
    proxy.stop()
    assert [path.read_bytes() for path in damaged] == [b"not what it should be" * 100] * 2
