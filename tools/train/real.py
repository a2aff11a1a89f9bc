"""Rebuilds the labelled real prompts from the public repositories, as `train.jsonl` and `test.jsonl` in FOLDER."""

import argparse
import csv
import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.train.sessions import Turn, sessions

LABELS = Path(__file__).parents[2] / "fixtures/prompts/real"
SPLITS = ("train", "test")


def table(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((LABELS / name).read_text("utf-8").splitlines()))


def labelled(found: list[list[Turn]], labels: list[dict[str, str]]) -> Iterator[dict]:
    """Rows as `switchboard eval` reads them. A label whose text is no longer published is left out.

    A follow-up that was typed more than once gets the first ending that it is known to have followed.
    """
    texts = {turn.key: turn.text for turns in found for turn in turns}
    endings = {turn.key: turn.after for turns in reversed(found) for turn in reversed(turns) if turn.after}
    for label in labels:
        if label["hash"] in texts:
            fields = {
                "tier": {"vague": "", "risky": "standard"}.get(label["tier"], label["tier"]),
                "risky": label["tier"] == "risky" or "",
                "sufficientContext": False if label["tier"] == "vague" else "",
                "followUpKind": label["kind"] if label["kind"] != "opening" else "",
                "after": endings.get(label["hash"], "") if label["kind"] != "opening" else "",
                "taskType": label["type"],
                "source": label["source"],
            }
            yield {"task": texts[label["hash"]], **{name: value for name, value in fields.items() if value != ""}}


def clone(source: dict[str, str], folder: Path) -> Path:
    path = folder / source["source"]
    if not path.exists():
        address = f"https://github.com/{source['source']}"
        options = ["--bare", "--single-branch", "--branch", "entire/checkpoints/v1"]
        subprocess.run(["git", "clone", *options, address, str(path)], check=True)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.real", description=__doc__)
    parser.add_argument("folder", type=Path, help="outside this repository; a clone at FOLDER/OWNER/NAME is reused")
    folder, labels = parser.parse_args().folder, table("labels.csv")
    for split in SPLITS:
        rows, typed = [], []
        for source in (source for source in table("sources.csv") if source["split"] == split):
            found = sessions(clone(source, folder), source["commit"])
            wanted = [label for label in labels if label["source"] == source["source"]]
            kept = list(labelled(found, wanted))
            print(f"{source['source']}: {len(kept)} of {len(wanted)} labelled prompts", file=sys.stderr)
            rows += kept
            typed += [[(turn.text, turn.after) for turn in turns] for turns in found]
        for name, lines in {split: rows, f"{split}-sessions": typed}.items():
            (folder / f"{name}.jsonl").write_text("".join(f"{json.dumps(line)}\n" for line in lines))


if __name__ == "__main__":
    main()
