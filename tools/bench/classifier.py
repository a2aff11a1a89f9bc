"""The embedded classifier's loading time, memory and latency, and the time that masking takes.

python -m tools.bench.classifier
"""

import asyncio
import json
import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import psutil

from switchboard.classifiers import open_classifier
from switchboard.classifiers.masking import mask
from switchboard.core.answers import Answers
from switchboard.core.connection import LOCAL
from switchboard.core.policy.fields import ClassifierSettings
from switchboard.core.questions import EffortQuestion, Questions

PROMPTS = Path(__file__).parents[2] / "fixtures/prompts/train"
LONG = 16_000
QUESTIONS = Questions(tuple(EffortQuestion(tier, tier, (tier,)) for tier in ("standard", "complex", "demanding")))
# Text on which a careless pattern takes quadratic time.
REPEATS = (
    "a",
    " ",
    "a\n",
    "a.",
    "漢",
    "password=",
    "token:",
    'secret="',
    "eyJ",
    "sk-",
    "://a:",
    "curl ",
    "-----BEGIN ",
)


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return round((time.perf_counter() - started) * 1000, 1)


def spread(times: list[float]) -> dict[str, float]:
    return {"medianMs": round(statistics.median(times), 1), "p95Ms": sorted(times)[int(len(times) * 0.95)]}


def main() -> None:
    rows = [line for path in sorted(PROMPTS.glob("*.jsonl")) for line in path.read_bytes().splitlines()]
    tasks = [json.loads(row)["task"] for row in rows]
    long = ["\n".join(tasks[at : at + 600])[:LONG] for at in range(0, 4000, 40)]
    process = psutil.Process()
    before = process.memory_info().rss
    classifier = open_classifier(LOCAL, ClassifierSettings(), {})
    report: dict[str, object] = {"loadMs": milliseconds(classifier.warm)}
    with asyncio.Runner() as runner:

        def classify(task: str) -> None:
            assert isinstance(runner.run(classifier.classify(task, QUESTIONS)), Answers)

        repeats = [(text * LONG)[:LONG] for text in REPEATS]
        for name, texts in {"typical": tasks[::10], "long": long, "longRepeats": repeats * 4}.items():
            report[name] = spread([milliseconds(partial(classify, text)) for text in texts])
    report["extraMemoryMb"] = round((process.memory_info().rss - before) / 1e6)
    report["maskLong"] = spread([milliseconds(partial(mask, text)) for text in long])
    for size in (LONG, 100_000):
        report[f"maskWorstMsAt{size}"] = max(milliseconds(partial(mask, (text * size)[:size])) for text in REPEATS)
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
