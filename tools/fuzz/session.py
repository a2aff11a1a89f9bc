"""One target under atheris. `python -m tools.fuzz` starts it in a scratch environment."""

import random
import sys
import traceback
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["switchboard"]):
    from tools.fuzz import reshaping, seeds, targets


def main(target: str, corpus: str, findings: str, seconds: str) -> None:
    check = getattr(targets, target)
    for number, seed in enumerate(getattr(seeds, target)()):
        Path(corpus, f"seed-{number}").write_bytes(seed)

    def attempt(data: bytes) -> None:
        """Keep the shortest input for each place that fails, and go on."""
        try:
            check(data)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            place = next((frame for frame in reversed(frames) if "/switchboard/" in frame.filename), frames[-1])
            kept = Path(findings, f"{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}.input")
            if not kept.exists() or len(data) < kept.stat().st_size:
                kept.write_bytes(data)
                kept.with_suffix(".txt").write_text(traceback.format_exc(), errors="backslashreplace")

    def mutate(data: bytes, limit: int, seed: int) -> bytes:
        dice = random.Random(seed)
        reshaped = dice.random() < 0.6 and reshaping.reshape(data, dice)
        return reshaped[:limit] if reshaped else atheris.Mutate(data, limit)

    options = [f"-max_total_time={seconds}", f"-artifact_prefix={findings}/", "-timeout=60", "-max_len=65536"]
    atheris.Setup([sys.argv[0], corpus, *options], attempt, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
