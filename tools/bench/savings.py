"""Rebuilds the README's saving: `backtest`, under the default policy, over public teams' whole histories.

    python -m tools.bench.savings FOLDER

The teams are those of `fixtures/prompts/real/sources.csv`, at its commits. Each session's longest copy is kept, in
FOLDER/histories, which later runs reuse.
"""

import argparse
import json
import os
import re
from collections import Counter
from datetime import datetime
from pathlib import Path

from tools.harness import Sandbox
from tools.train.real import clone, table
from tools.train.sessions import transcripts

RECENT = "2026-05-01"  # from about then, windows of a million tokens were common
_SESSION = re.compile(rb'"sessionId": ?"([\w-]{36})"|"session_meta", ?"payload": ?\{.{0,200}?"id": ?"([\w-]{36})"')
_TIME = re.compile(rb'"timestamp": ?"(20[\d:.T-]+Z)"')


def extract(repository: Path, commit: str, home: Path) -> None:
    """Lay out a team's sessions as their CLIs would keep them. Those of other tools are left out."""
    for blob in transcripts(repository, commit):
        if (session := _SESSION.search(blob)) is None:
            continue
        claude, codex = (name and name.decode() for name in session.groups())
        name = f"claude/projects/p/{claude}" if claude else f"codex/sessions/rollout-2026-01-01T00-00-00-{codex}"
        path = home / f"{name}.jsonl"
        if not path.exists() or path.stat().st_size < len(blob):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(blob)
            if times := _TIME.findall(blob):  # `--since` passes over a file that was last changed before
                os.utime(path, (datetime.fromisoformat(max(times).decode()).timestamp(),) * 2)


def backtest(sandbox: Sandbox, home: Path, *options: str) -> Counter[str]:
    """The figures that can be added up over teams."""
    env = {"CLAUDE_CONFIG_DIR": str(home / "claude"), "CODEX_HOME": str(home / "codex")}
    found = json.loads(sandbox.run("backtest", "--json", *options, env=env, timeout=1800).stdout)
    standard = next(one for one in found["alternatives"] if one["name"] == "standard")
    sums = Counter({name: found[name]["costUsd"] or 0 for name in ("baseline", "routed", "compacted")})
    sums.update(conversations=found["conversations"], standard=standard["costUsd"] or 0)
    sums.update({one["model"]: one["baselineUsd"] or 0 for one in found["models"]})
    for sort in ("hard", "corrected"):
        sums[sort] = turns = found[f"{sort}Turns"]
        for name, shares in (found["onWeakerModel"] | {"standard": standard["onWeakerModel"]}).items():
            sums[f"{name} {sort}"] = turns * (shares[sort] or 0)
    return sums


def saved(sums: Counter[str], name: str) -> float:
    return 1 - sums[name] / sums["baseline"]


def report(title: str, teams: list[Counter[str]]) -> None:
    teams = [team for team in teams if team["baseline"]]
    sums = sum(teams, Counter[str]())
    on_opus = sum(usd for name, usd in sums.items() if "opus" in name) / sums["baseline"]
    print(f"{title}: {len(teams)} teams, {sums['conversations']:,} conversations", end=", ")
    print(f"${sums['baseline']:,.0f} on the plain CLI, {on_opus:.0%} of it on Opus")
    for name, way in (("baseline",) * 2, ("routed",) * 2, ("compacted", "routed"), ("standard",) * 2):
        each = [saved(team, name) for team in teams if team["conversations"] >= 10]
        weaker = ", ".join(f"{sums[f'{way} {sort}'] / sums[sort]:.0%} of {sort}" for sort in ("hard", "corrected"))
        spread = f"{min(each):.0%} to {max(each):.0%} by team of ten or more conversations"
        print(f"  {name}: saves {saved(sums, name):.1%} ({spread}); turns on a weaker model: {weaker}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path, help="outside this repository; a clone at FOLDER/OWNER/NAME is reused")
    folder = parser.parse_args().folder.absolute()
    homes = {}
    for source in table("sources.csv"):
        homes[home := folder / "histories" / source["source"]] = source["split"]
        if not home.exists():
            extract(clone(source, folder), source["commit"], unfinished := home.with_suffix(".part"))
            unfinished.mkdir(parents=True, exist_ok=True)
            unfinished.rename(home)
    with Sandbox(jev=False) as sandbox:
        whole = {home: backtest(sandbox, home) for home in homes}
        report("All", list(whole.values()))
        report("Teams that the classifier never saw", [whole[home] for home in homes if homes[home] == "test"])
        report(f"Since {RECENT}", [backtest(sandbox, home, "--since", RECENT) for home in homes])


if __name__ == "__main__":
    main()
