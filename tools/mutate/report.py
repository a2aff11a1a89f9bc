"""The figures of a run, and its survivors."""

from collections.abc import Mapping
from fnmatch import fnmatch
from pathlib import Path

from tools.mutate import GROUPS, TARGET_PERCENT
from tools.mutate.mutants import Mutant
from tools.mutate.trials import ON_IMPORT, TIMEOUT


def report(
    mutants: list[Mutant], sources: Mapping[str, str], verdicts: Mapping[str, str | None], tests: int, file: Path
) -> int:
    """Gives the exit code: 1 if a group is below the target."""

    def row(label: str, some: list[Mutant]) -> bool:
        killed = sum(bool(verdicts[mutant.key]) for mutant in some)
        if some:
            print(f"{label:48} {killed:5} of {len(some):5} {100 * killed / len(some):6.1f}%")
        return 100 * killed >= TARGET_PERCENT * len(some)

    for path in sources:
        row(path, [mutant for mutant in mutants if mutant.path == path])
    met = True
    for name, patterns in GROUPS.items():
        group = [mutant for mutant in mutants if any(fnmatch(mutant.path, pattern) for pattern in patterns)]
        print()
        met &= row(name, group)
        row("  in function bodies", [mutant for mutant in group if mutant.function])
        row("  in tables, attributes and defaults", [mutant for mutant in group if not mutant.function])
    killers = [verdicts[mutant.key] for mutant in mutants]
    unloadable = sum(killer == ON_IMPORT or killer.endswith(".py") for killer in filter(None, killers))
    print(f"\n{tests} tests. Of the kills, {unloadable} failed on import and {killers.count(TIMEOUT)} hung.")
    file.write_text("".join(_describe(mutant, sources[mutant.path]) for mutant in mutants if not verdicts[mutant.key]))
    print(f"The survivors are in {file}", flush=True)
    return 0 if met else 1


def _describe(mutant: Mutant, source: str) -> str:
    before, after = (" ".join(text.split()) for text in (source[mutant.start : mutant.end], mutant.text))
    return f"{mutant.path}:{mutant.line}\t{mutant.operator}\t{before}\t{after}\n"
