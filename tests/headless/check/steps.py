"""Finds every step of a command that writes to the disk, by Python's audit events, and runs code just before it."""

import json
import os
import sys
import threading
import traceback
from collections import Counter
from pathlib import Path

import switchboard

_PACKAGE = f"{Path(switchboard.__file__).parent}/"
_CHANGES = {"os.mkdir", "os.rename", "os.remove", "os.rmdir", "os.symlink", "os.chmod", "os.chown", "os.utime"}
_WRITERS = {"sqlite3.connect", "subprocess.Popen"}  # Git, the provider and the check write for themselves


def is_write(event, args):
    if event == "open":
        return bool(args[2] & (os.O_WRONLY | os.O_RDWR)) and not isinstance(args[0], int)
    return event in _CHANGES or event in _WRITERS


def in_a_child(command, before_step):
    """Run a command in a forked process, and return its result, or None if the process was killed.

    `before_step` gets each step's name and event. The name is the product's call stack, with a count of its repeats.
    """
    source, sink = os.pipe()
    if (pid := os.fork()) == 0:
        try:
            sys.addaudithook(_hook(before_step))
            result = command()
            with open(sink, "w") as pipe:
                json.dump(result, pipe)
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(0)
    os.close(sink)
    with open(source) as pipe:
        text = pipe.read()
    os.waitpid(pid, 0)
    return json.loads(text) if text else None


def _hook(before_step):
    repeats, busy = Counter(), threading.Lock()

    def hook(event, args):
        if not is_write(event, args) or threading.current_thread() is not threading.main_thread():
            return
        if busy.acquire(blocking=False):  # the callback's own writes are no steps
            try:
                frames = ((frame.f_code.co_filename, line) for frame, line in traceback.walk_stack(sys._getframe()))
                stack = " ".join(f"{Path(file).stem}:{line}" for file, line in frames if _is_product(file))
                repeats[event, stack] += 1
                before_step(f"{event} #{repeats[event, stack]} {stack}", event)
            finally:
                busy.release()

    return hook


def _is_product(file):
    return file.startswith(_PACKAGE)
