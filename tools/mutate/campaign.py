"""The whole run, as a pytest plugin. `python -m tools.mutate` starts it in the copy of the project."""

import gc
import importlib
import json
import sys
import time
import warnings
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from glob import glob
from pathlib import Path

import grimp
import hypothesis
import pytest

from tools.mutate import GROUPS, TESTS, trials
from tools.mutate.mutants import Mutant, mutants_of
from tools.mutate.reach import IMPORT, Reach
from tools.mutate.report import report

_OUTSIDE = ("subprocess.Popen", "os.posix_spawn", "socket.bind")
_MANY = 12  # the likeliest killers of a change on import are tried first, since each test file must be loaded anew


class Campaign:
    def __init__(self, folder: str, seconds: str, which: str, *only: str) -> None:
        self.folder, self.seconds = Path(folder), float(seconds)
        self.paths = [path for path in _expand(*GROUPS.values()) if not only or any(text in path for text in only)]
        self.sources = {path: Path(path).read_text() for path in self.paths}
        self.mutants = [mutant for path, source in self.sources.items() for mutant in mutants_of(path, source)]
        log = self.folder / "verdicts.jsonl"
        self.earlier: dict[str, str | None] = dict(map(json.loads, log.open())) if log.exists() else {}
        self.log = log.open("a", buffering=1)
        self.settled = {key for key, killer in self.earlier.items() if killer} if which == "survivors" else set()
        self.cost: dict[str, float] = {}
        self.kills: dict[tuple[object, ...], Counter[str]] = defaultdict(Counter)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> bool:
        # A failing property need not be shrunk or explained.
        hypothesis.settings.register_profile("mutate", hypothesis.settings(), phases=["generate"], max_examples=20)
        hypothesis.settings.load_profile("mutate")
        self.cost, rest, modules = trials.forked(partial(self._mutate_functions, session))
        for name in modules:
            importlib.import_module(name)
        graph = grimp.build_graph("switchboard", "tools", cache_dir=None)
        gc.collect()
        for path, plans in rest.items():
            module = path.removesuffix(".py").replace("/", ".")
            stale = [module, *graph.find_downstream_modules(module)]
            trials.forked(partial(self._mutate_imports, session, stale, plans))
        verdicts = dict(map(json.loads, Path(self.log.name).open()))
        pytest.exit("done", report(self.mutants, self.sources, verdicts, len(self.cost), self.folder / "survivors.txt"))

    def _mutate_functions(self, session: pytest.Session) -> tuple[object, ...]:
        """Try the mutants in function bodies, and give the others with their tests."""
        reach = Reach()
        with reach.tracing(IMPORT):
            items = {item.nodeid: item for item in session.perform_collect(_expand(TESTS))}
            for path in self.paths:
                importlib.import_module(path.removesuffix(".py").replace("/", "."))
        if session.testsfailed:
            raise RuntimeError("The tests cannot be collected.")
        self._measure(items, reach)
        live = {path: trials.live_functions(path) for path in self.paths}
        gc.freeze()  # or each fork would copy the pages that the collector visits

        def attempt(mutant: Mutant, source: str, tests: list[str]) -> str | None:
            trials.swap_code(live[mutant.path][mutant.function], source)
            return trials.first_failure(session, map(items.get, tests))

        rest, rings = defaultdict(list), {}
        for mutant in self._due():
            running = reach.running(mutant.path, mutant.line)
            if mutant.function and IMPORT not in running:
                self._judge(mutant, partial(attempt, mutant), [self._choose(mutant, [running])])
                continue
            if (place := (mutant.path, mutant.line)) not in rings:
                rings[place] = reach.reading(*place, list(self.cost))
            rest[mutant.path].append((mutant, rings[place]))
        return self.cost, rest, [name for name in sys.modules if name.startswith("switchboard")]

    def _mutate_imports(self, session: pytest.Session, stale: list[str], plans: list[tuple[Mutant, list]]) -> None:
        gc.freeze()
        trials.forget(stale)
        attempt = partial(trials.import_afresh, session, stale[0])
        for mutant, rings in plans:
            tests = self._choose(mutant, rings)
            likely = [test for test in tests if test.partition("::")[0] == tests[0].partition("::")[0]][:_MANY]
            others = [test for test in tests if test not in likely]
            self._judge(mutant, attempt, [likely, others] if others else [likely])

    def _measure(self, items: dict[str, pytest.Item], reach: Reach) -> None:
        """Run each test on the unchanged code, for its lines and its cost."""
        outside: list[str] = []
        watching = True

        def watch(event: str, _: object) -> None:
            if watching and event in _OUTSIDE:
                outside.append(event)
                pytest.skip()

        sys.addaudithook(watch)
        for name, item in items.items():
            outside.clear()
            started = time.process_time()
            with reach.tracing(name):
                passed = trials.passes(item)
            if passed and not outside:
                self.cost[name] = time.process_time() - started
            elif not outside:
                print(f"Left out, since it fails on the unchanged code: {name}", flush=True)
        watching = False

    def _due(self) -> list[Mutant]:
        return [mutant for mutant in self.mutants if mutant.key not in self.settled]

    def _choose(self, mutant: Mutant, rings: list[set[str]]) -> list[str]:
        """The likeliest killers first, as far as the time allows."""
        near = [self.kills[place] for place in _places(mutant)]
        stem, last = Path(mutant.path).stem, self.earlier.get(mutant.key)
        distance = {test: number for number, ring in reversed(list(enumerate(rings))) for test in ring}

        def order(test: str) -> tuple[object, ...]:
            named_alike = stem in test.partition("::")[0]
            return test != last, *(-kills[test] for kills in near), not named_alike, distance[test], self.cost[test]

        chosen, spent = [], 0.0
        for test in sorted(distance.keys() & self.cost, key=order):
            if spent < self.seconds:
                chosen.append(test)
                spent += self.cost[test]
        return chosen

    def _judge(self, mutant: Mutant, attempt: Callable[..., str | None], batches: list[list[str]]) -> None:
        source = self.sources[mutant.path]
        outcomes = (trials.forked(partial(attempt, mutant.apply(source), tests)) for tests in batches)
        killer = next(filter(None, outcomes), None)
        # A test that also fails in a fork without the change proves nothing. Each is checked once for each file.
        if killer in self.cost and not self.kills[(mutant.path,)][killer]:
            if trials.forked(partial(attempt, source, [killer])):
                raise RuntimeError(f"{killer} fails without a mutation of {mutant.path}.")
        for place in _places(mutant) if killer else ():
            self.kills[place][killer] += 1
        print(json.dumps([mutant.key, killer]), file=self.log)


def _places(mutant: Mutant) -> list[tuple[object, ...]]:
    return [(mutant.path, mutant.line), (mutant.path, mutant.function), (mutant.path,)]


def _expand(*lists: list[str]) -> list[str]:
    return [path for patterns in lists for pattern in patterns for path in sorted(glob(pattern))]


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    unused = ("cacheprovider", "xdist", "recording", "timeout", "anyio", "faulthandler", "warnings", "logging")
    options = ["-qq", "-s", "--assert=plain", "--no-header", *(f"-pno:{plugin}" for plugin in unused)]
    sys.exit(pytest.main([*options, "-W", "ignore", "tests/core"], plugins=[Campaign(*sys.argv[1:])]))
