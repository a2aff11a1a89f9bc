"""The whole run, as a pytest plugin. `python -m tools.mutate` starts it in the copy of the project."""

import importlib
import json
import math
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


class Campaign:
    def __init__(self, folder: str, seconds: str, which: str, *only: str) -> None:
        self.folder, self.seconds = Path(folder), float(seconds)
        self.paths = [path for path in _expand(*GROUPS.values()) if not only or any(text in path for text in only)]
        self.sources = {path: Path(path).read_text() for path in self.paths}
        self.mutants = [mutant for path, source in self.sources.items() for mutant in mutants_of(path, source)]
        self.log = (self.folder / "verdicts.jsonl").open("a", buffering=1)
        self.earlier = self._verdicts()
        self.settled = {key for key, killer in self.earlier.items() if killer} if which == "survivors" else set()
        self.cost: dict[str, float] = {}
        self.kills: dict[tuple[object, ...], Counter[str]] = defaultdict(Counter)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection(self, session: pytest.Session) -> bool:
        # A failing property need not be shrunk or explained.
        hypothesis.settings.register_profile("mutate", hypothesis.settings(), phases=["generate"], max_examples=20)
        hypothesis.settings.load_profile("mutate")
        self.cost, rest, modules = trials.forked(partial(self._mutate_functions, session))
        for name in modules:  # a fork then loads only the tests, and what depends on the mutated module
            importlib.import_module(name)
        graph = grimp.build_graph("switchboard", "tools", cache_dir=None)
        for path, plans in rest.items():
            module = path.removesuffix(".py").replace("/", ".")
            stale = [module, *graph.find_downstream_modules(module)]
            trials.forked(partial(self._mutate_imports, session, stale, plans))
        survivors = self.folder / "survivors.txt"
        pytest.exit("done", report(self.mutants, self.sources, self._verdicts(), len(self.cost), survivors))

    def _verdicts(self) -> dict[str, str | None]:
        """The latest killer of each mutant, or None."""
        return dict(map(json.loads, Path(self.log.name).read_text().splitlines()))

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

        def attempt(mutant: Mutant, source: str, tests: list[str], seconds: float) -> str | None:
            trials.swap_code(live[mutant.path][mutant.function], source)
            return trials.first_failure(session, map(items.get, tests), seconds)

        rest, rings = defaultdict(list), {}
        for mutant in (mutant for mutant in self.mutants if mutant.key not in self.settled):
            running = reach.running(mutant.path, mutant.line)
            if mutant.function and IMPORT not in running:
                self._judge(mutant, partial(attempt, mutant), [running])
                continue
            if (place := (mutant.path, mutant.line)) not in rings:
                rings[place] = reach.reading(*place, list(self.cost))
            rest[mutant.path].append((mutant, rings[place]))
        loaded = [name for name, module in sys.modules.items() if getattr(module, "__spec__", None)]
        return self.cost, rest, [name for name in loaded if not name.startswith("tests")]

    def _mutate_imports(self, session: pytest.Session, stale: list[str], plans: list[tuple[Mutant, list]]) -> None:
        trials.forget(stale)
        for mutant, rings in plans:
            self._judge(mutant, partial(trials.import_afresh, session, stale[0]), rings)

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
                print(f"Left out, since it fails on the unchanged code: {name}", file=sys.__stderr__)
        watching = False

    def _choose(self, mutant: Mutant, rings: list[set[str]]) -> list[str]:
        """The likeliest killers first."""
        near = [self.kills[place] for place in _places(mutant)]
        stem, last = Path(mutant.path).stem, self.earlier.get(mutant.key)
        distance = {test: number for number, ring in reversed(list(enumerate(rings))) for test in ring}

        def order(test: str) -> tuple[object, ...]:
            named_alike = stem in test.partition("::")[0]
            return test != last, *(-kills[test] for kills in near), not named_alike, distance[test], self.cost[test]

        return sorted(distance.keys() & self.cost, key=order)

    def _judge(self, mutant: Mutant, attempt: Callable[..., str | None], rings: list[set[str]]) -> None:
        source, tests = self.sources[mutant.path], self._choose(mutant, rings)
        killer = trials.forked(partial(attempt, mutant.apply(source), tests, self.seconds))
        # The same tests must pass without the change. That is checked once for each killer and file.
        if killer and not self.kills[(mutant.path,)][killer]:
            last = next((number for number, test in enumerate(tests) if killer in (test, test.partition("::")[0])), 0)
            if failure := trials.forked(partial(attempt, source, tests[: last + 1], math.inf)):
                raise RuntimeError(f"{failure} fails without a mutation of {mutant.path}.")
        for place in _places(mutant) if killer else ():
            self.kills[place][killer] += 1
        print(json.dumps([mutant.key, killer]), file=self.log)


def _places(mutant: Mutant) -> list[tuple[object, ...]]:
    return [(mutant.path, mutant.line), (mutant.path, mutant.function), (mutant.path,)]


def _expand(*lists: list[str]) -> list[str]:
    return [path for patterns in lists for pattern in patterns for path in sorted(glob(pattern, recursive=True))]


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    unused = ("cacheprovider", "xdist", "recording", "timeout", "anyio", "faulthandler", "warnings", "logging")
    options = ["-qq", "--capture=sys", "--assert=plain", "--no-header", *(f"-pno:{plugin}" for plugin in unused)]
    sys.exit(pytest.main([*options, "-W", "ignore", "tests/core"], plugins=[Campaign(*sys.argv[1:])]))
