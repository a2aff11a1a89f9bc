"""Fixtures for every test: the fakes, the sandbox, and distance from the developer's own set-up."""

import fcntl
import gc
import os
import re
import shutil
import signal
import sys
import tempfile
from collections.abc import Generator, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import hypothesis
import pytest
import rich.console  # noqa: F401 (it keeps the `os.environ` that it first sees, and some tests replace that)

from switchboard.agents import TOOLS
from switchboard.agents.installed import find_cli, listed_models
from tools.fakes import FakeAnthropic, FakeJev, FakeOpenAI
from tools.harness import Sandbox, missing_programs
from tools.harness.preloading import preloader

_MEMORY = "/dev/shm"  # on a disk, saving routes and ledgers takes half of many a test's time
_PERSONAL = re.compile(
    r"(SWITCHBOARD|ANTHROPIC|OPENAI|CODEX|JEV|TYPESAFE|OPENROUTER|AI_GATEWAY|LAYA|XDG)_.*"
    r"|CLAUDE.*|(HTTPS?|ALL|NO)_PROXY|ENABLE_TOOL_SEARCH|ZDOTDIR|NO_COLOR|FORCE_COLOR"
    r"|SSL_CERT_(FILE|DIR)|NODE_EXTRA_CA_CERTS|(REQUESTS|CURL)_CA_BUNDLE",
    re.IGNORECASE,
)

hypothesis.settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    deadline=None,
    suppress_health_check=[hypothesis.HealthCheck.too_slow],
)
hypothesis.settings.register_profile("thorough", max_examples=2000, deadline=None)


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--cold", action="store_true", help="Have each command and proxy do its own imports.")
    parser.addoption("--quick", action="store_true", help="Leave out the tests that start a CLI or a proxy.")
    parser.addoption("--every-step", action="store_true", help="Start a run afresh for each step that is cut short.")
    parser.addoption("--late-jev", action="store_true", help="Have the fake Jev answer every follow-up late.")


def pytest_configure(config: pytest.Config) -> None:
    hypothesis.settings.load_profile(config.getoption("--hypothesis-profile") or "quick")
    if _can_hold_tests(_MEMORY):
        os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", _MEMORY)


def _can_hold_tests(folder: str) -> bool:
    """Whether a folder has room for the tests' files, and lets their scripts run. A container's often does not."""
    if not os.access(folder, os.W_OK):
        return False
    return shutil.disk_usage(folder).free > 1 << 30 and not os.statvfs(folder).f_flag & os.ST_NOEXEC


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers(config: pytest.Config) -> Generator[None, int, int]:
    """One more than there are cores, unless the run leaves out the tests that wait for terminals and deadlines."""
    cores = yield
    return cores if config.getoption("--quick") else cores + 1


@pytest.hookimpl(wrapper=True)
def pytest_collection() -> Generator[None, object, object]:
    """What collection loads stays to the end, so the garbage collector is spared from walking it again and again."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.enable()


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """Run the crowds first. Later, cores would stand idle while a crowd waited for a long test to end."""
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=list(filter(_starts_programs, items)))
        items[:] = [item for item in items if not _starts_programs(item)]
    items.sort(key=lambda item: not item.get_closest_marker("crowd"))


def _starts_programs(item: pytest.Item) -> bool:
    is_marked = any(map(item.get_closest_marker, ("real_cli", "crowd", "proxied")))
    return is_marked or "sandbox" in getattr(item, "fixturenames", ())


def pytest_runtest_setup(item: pytest.Item) -> None:
    if item.get_closest_marker("real_cli") and (missing := missing_programs()):
        reason = f"Not installed: {', '.join(missing)}. tools/test installs the CLIs."
        if os.environ.get("CI"):
            pytest.fail(reason, pytrace=False)
        pytest.skip(reason)


# Each automatic fixture costs every test a fraction of a millisecond, so there are only these two.


@pytest.fixture(autouse=True, scope="session")
def _whole_run(request: pytest.FixtureRequest) -> Iterator[dict[str, str]]:
    """Start the preloader, apply `--late-jev`, and give the variables that make a subprocess measure coverage.

    Those are taken out of the environment, since measuring makes a subprocess three times as slow.
    """
    names = ("COVERAGE_PROCESS_START", "COVERAGE_PROCESS_CONFIG")
    coverage = {name: os.environ.pop(name) for name in names if name in os.environ}
    with pytest.MonkeyPatch.context() as patch, ExitStack() as running:
        if sys.platform == "linux" and not request.config.getoption("--cold"):
            patch.setattr(Sandbox, "preloading", running.enter_context(preloader()))
        if request.config.getoption("--late-jev"):
            patch.setattr(FakeJev, "follow_up_delay", 0.5)
        yield coverage


@pytest.fixture(autouse=True)
def _scratch_environment(
    request: pytest.FixtureRequest,
    monkeypatch: pytest.MonkeyPatch,
    tmp_path_factory: pytest.TempPathFactory,
    _whole_run: dict[str, str],
) -> Iterator[None]:
    """Give the test a home of its own and none of the developer's variables, and apply its markers."""
    test, folder = request.node, tmp_path_factory.getbasetemp()
    for name in list(filter(_PERSONAL.fullmatch, os.environ)):
        monkeypatch.delenv(name)
    # pytest's own numbering would list every earlier test's folder, here and for each `tmp_path`.
    (scratch := folder / "scratch").mkdir(exist_ok=True)
    home = tempfile.mkdtemp(dir=scratch)
    monkeypatch.setenv("HOME", home)
    monkeypatch.setenv("SWITCHBOARD_HOME", f"{home}/switchboard")
    if not _starts_programs(test):  # the others may use bubblewrap, which hides a folder in memory under /dev
        monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    if test.get_closest_marker("traced"):
        for name, value in _whole_run.items():
            monkeypatch.setenv(name, value)
    if test.get_closest_marker("cold"):
        monkeypatch.setattr(Sandbox, "preloading", {})
    _restore_signals()
    shared = folder.parent if hasattr(request.config, "workerinput") else folder
    with _room(shared, alone=test.get_closest_marker("crowd") is not None):
        yield


def _restore_signals() -> None:
    """A command that ran in this process, or a shell's `&`, leaves signals ignored, and children would inherit that."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


@contextmanager
def _room(shared: Path, *, alone: bool) -> Iterator[None]:
    """Wait for a turn to run. A crowd of processes runs alone, or a parallel test would miss a deadline."""
    with open(shared / "room.lock", "w") as room:
        with open(shared / "queue.lock", "w") as queue:  # so that nobody overtakes a crowd that waits
            fcntl.flock(queue, fcntl.LOCK_EX)
            fcntl.flock(room, fcntl.LOCK_EX if alone else fcntl.LOCK_SH)
        yield
        fcntl.flock(room, fcntl.LOCK_UN)


@pytest.fixture
def patient_replay(monkeypatch: pytest.MonkeyPatch) -> None:
    """Replays a follow-up's slow answer as one that came in time, as it did after `Sandbox.wait_for_follow_ups`."""
    monkeypatch.setattr("switchboard.recording.classifying.FOLLOW_UP_WAIT_MS", 30_000)


@pytest.fixture(scope="session")
def _listed_models(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Switchboard's cache, with each real CLI's version and models. Asking costs a third of a second of CPU."""
    cache = tmp_path_factory.mktemp("listed-models")
    with Sandbox() as box:
        for cli in filter(None, (find_cli(tool, box.env, cache) for tool in TOOLS)):
            listed_models(cli, box.env, cache)
    return cache


@pytest.fixture
def sandbox(request: pytest.FixtureRequest) -> Iterator[Sandbox]:
    """One that will ask the real CLIs for their models has their answers cached, unless the test is a `new_user`."""
    asks = request.node.get_closest_marker("real_cli") or "proxy" in request.fixturenames
    with Sandbox() as box:
        if asks and not request.node.get_closest_marker("new_user"):
            box.switchboard_home.mkdir(mode=0o700)
            shutil.copytree(request.getfixturevalue("_listed_models"), box.switchboard_home / "cache")
        yield box


@pytest.fixture
def anthropic(request: pytest.FixtureRequest) -> Iterator[FakeAnthropic]:
    yield from _fake(request, "anthropic", FakeAnthropic)


@pytest.fixture
def openai(request: pytest.FixtureRequest) -> Iterator[FakeOpenAI]:
    yield from _fake(request, "openai", FakeOpenAI)


@pytest.fixture
def jev(request: pytest.FixtureRequest) -> Iterator[FakeJev]:
    yield from _fake(request, "jev", FakeJev)


def _fake[T: (FakeAnthropic, FakeOpenAI, FakeJev)](
    request: pytest.FixtureRequest, name: str, kind: type[T]
) -> Iterator[T]:
    """The sandbox's own fake when the test has a sandbox, and otherwise a new one."""
    if "sandbox" in request.fixturenames:
        yield getattr(request.getfixturevalue("sandbox"), name)
    else:
        with kind() as fake:
            yield fake
