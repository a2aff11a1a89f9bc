"""Runs tests against one mutant, in a forked process."""

import gc
import importlib
import os
import pickle
import resource
import signal
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import CodeType, FunctionType

import pytest
from _pytest.tmpdir import tmppath_result_key

TIMEOUT, ON_IMPORT = "<timeout>", "<import>"
_CPU_SECONDS, _WALL_SECONDS, _MEMORY = 5, 60, 4 << 30


def forked[Result](work: Callable[[], Result]) -> Result | str:
    reading, writing = os.pipe()
    if (pid := os.fork()) == 0:
        try:
            gc.disable()  # the collector would copy each page that it visits
            with os.fdopen(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
        except BaseException:
            traceback.print_exc(file=sys.__stderr__)
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading, "rb") as pipe:
        data = pipe.read()
    status = os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
    if status in (-signal.SIGPROF, -signal.SIGALRM):
        return TIMEOUT
    if not data:
        raise RuntimeError(f"A forked process ended with status {status} and no result.")
    return pickle.loads(data)


def passes(item: pytest.Item) -> bool:
    """pytest's reports are not made: they cost more than most of these tests."""
    item._initrequest()  # or a second run would get the fixtures of the first
    item.stash[tmppath_result_key] = {}  # where `tmp_path` looks for them
    try:
        try:
            item.ihook.pytest_runtest_setup(item=item)
            item.ihook.pytest_runtest_call(item=item)
        finally:
            item.ihook.pytest_runtest_teardown(item=item, nextitem=None)
    except pytest.skip.Exception:
        return True
    except (Exception, SystemExit, pytest.fail.Exception):
        return False
    return True


def first_failure(session: pytest.Session, items: Iterable[pytest.Item], seconds: float) -> str | None:
    """Gives up, and so lets the mutant live, once this process has used `seconds` of CPU."""
    with suppress(ValueError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_AS, (_MEMORY, _MEMORY))
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:  # a thread may still be saving
        session.config._tmp_path_factory._basetemp = Path(folder)
        for item in items:
            _set_deadline()
            if not passes(item):
                return item.nodeid
            if time.process_time() > seconds:
                break
    return None


def live_functions(path: str) -> dict[str, FunctionType]:
    file = str(Path(path).resolve())
    functions = (found for found in gc.get_objects() if type(found) is FunctionType)
    return {function.__code__.co_qualname: function for function in functions if function.__code__.co_filename == file}


def swap_code(function: FunctionType, source: str) -> None:
    """Give a function that is already in use its mutated body."""
    wanted = function.__code__
    pending = [compile(source, wanted.co_filename, "exec")]
    while (code := pending.pop()).co_qualname != wanted.co_qualname:
        pending += [constant for constant in code.co_consts if isinstance(constant, CodeType)]
    function.__code__ = code


def forget(modules: Iterable[str]) -> None:
    for name in modules:
        if sys.modules.pop(name, None):
            package, _, attribute = name.rpartition(".")
            with suppress(KeyError, AttributeError):
                delattr(sys.modules[package], attribute)


def import_afresh(session: pytest.Session, module: str, source: str, tests: list[str], seconds: float) -> str | None:
    """For a change that takes effect on import. The module and its users must have been forgotten.

    A test file that no longer loads is a killer too.
    """
    get_code = SourceFileLoader.get_code
    SourceFileLoader.get_code = lambda loader, name: (
        compile(source, loader.path, "exec") if name == module else get_code(loader, name)
    )
    _set_deadline()
    try:
        importlib.import_module(module)
    except Exception:
        return ON_IMPORT
    signal.alarm(0)
    # A second collection in one process would lose the fixtures of conftest.py, and fail tests for nothing.
    for file in dict.fromkeys(test.partition("::")[0] for test in tests):
        left = seconds - sum(os.times()[:4])
        if left > 0 and (killer := forked(partial(_try_file, session, file, tests, left))):
            return killer
    return None


def _try_file(session: pytest.Session, file: str, tests: list[str], seconds: float) -> str | None:
    """A test whose name holds a mutated value is not found again."""
    _set_deadline()
    items = {item.nodeid: item for item in session.perform_collect([file])}
    return file if session.testsfailed else first_failure(session, filter(None, map(items.get, tests)), seconds)


def _set_deadline() -> None:
    signal.setitimer(signal.ITIMER_PROF, _CPU_SECONDS)
    signal.alarm(_WALL_SECONDS)
