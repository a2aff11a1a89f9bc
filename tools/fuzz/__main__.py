"""Fuzz the stream, request and cassette parsers. Exits with 1 if an input breaks one."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from tools import scratch
from tools.fuzz import PACKAGES, TARGETS


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("--target", action="append", choices=TARGETS, help="may be repeated (default: all)")
    parser.add_argument("--seconds", type=int, default=180, help="for each target (default: 180)")
    parser.add_argument("--folder", type=Path, default=scratch.default_folder("fuzz"), help="for corpora and findings")
    options = parser.parse_args()
    if options.seconds < 1:
        parser.error("--seconds must be at least 1")
    folder = options.folder.resolve()
    env = scratch.environment(folder, scratch.ROOT, *PACKAGES)
    failed = False
    for target in options.target or TARGETS:
        corpus, findings, log = folder / target / "corpus", folder / target / "findings", folder / target / "log.txt"
        corpus.mkdir(parents=True, exist_ok=True)
        if findings.exists():  # earlier findings are tried first, so one that is not fixed comes back
            for earlier in findings.glob("*.input"):
                shutil.move(earlier, corpus / earlier.name)
            shutil.rmtree(findings)
        findings.mkdir()
        command = [sys.executable, "-m", "tools.fuzz.session", target, corpus, findings, str(options.seconds)]
        with log.open("w") as output:
            status = subprocess.run(command, cwd=folder / target, env=env, stderr=output).returncode
        found = sorted(path for path in findings.iterdir() if path.suffix != ".txt")
        ending = f"stopped with status {status}, see {log}" if status else log.read_text().splitlines()[-1]
        print(f"{target}: {ending}, {len(found)} findings", *found, sep="\n  ", flush=True)
        failed |= bool(status or found)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
