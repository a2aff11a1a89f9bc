import errno
import subprocess
import sys

from switchboard.errors import SwitchboardError
from switchboard.store import log as log_module
from switchboard.store.log import Log


def test_a_line_names_its_event_and_stays_one_private_line(tmp_path):
    log = Log(tmp_path)
    log.write("decided", model="a\nb\x1b[2J", effort=None, ms=3)
    (line,) = log.lines()
    assert " decided model=" in line and line.endswith(" ms=3")
    assert "effort" not in line and "\x1b" not in line
    assert log.path.stat().st_mode & 0o777 == 0o600


def test_an_exception_is_logged_without_its_message(tmp_path):
    log = Log(tmp_path)
    for error in (KeyError("hunter2"), OSError(errno.ENOSPC, "hunter2", "hunter2"), SwitchboardError("x", "hunter2")):
        try:
            raise error
        except Exception as caught:
            log.exception("routing", caught)
    text = "\n".join(log.lines())
    assert "hunter2" not in text
    assert all(part in text for part in ("type=KeyError", "No space left", "cause=x", "test_log:"))


def test_processes_that_share_the_log_keep_it_bounded_and_whole(tmp_path):
    script = (
        "import sys, pathlib; from switchboard.store import log; log.MAX_FILE_BYTES = 20_000\n"
        "for n in range(1500): log.Log(pathlib.Path(sys.argv[1])).write('reply', n=n, end='.')"
    )
    for writer in [subprocess.Popen([sys.executable, "-c", script, tmp_path]) for _ in range(3)]:
        assert writer.wait() == 0
    assert 20_000 < sum(file.stat().st_size for file in (tmp_path / "logs").iterdir()) < 50_000
    assert all(line.count(" reply ") == 1 and line.endswith("end=.") for line in Log(tmp_path).lines())


def test_following_goes_on_across_a_rotation(tmp_path, monkeypatch):
    monkeypatch.setattr(log_module, "MAX_FILE_BYTES", 100)
    log = Log(tmp_path)
    followed = log.lines(follow=True)
    for number in range(4):
        log.write("launch", number=number)
        assert next(followed).endswith(f"number={number}")
    assert (tmp_path / "logs" / "switchboard.log.1").exists()


def test_an_unwritable_log_stops_nothing(tmp_path):
    (tmp_path / "logs").write_text("a file in the folder's place")
    Log(tmp_path).write("launch")
    assert (tmp_path / "logs").is_file()
