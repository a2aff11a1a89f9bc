"""Takes real sessions through the shipped classifier and policy, and counts how often their model would step up."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from switchboard.classifiers.local import MODEL, WEIGHTS
from switchboard.classifiers.local.answering import answer
from switchboard.classifiers.local.model import TierModel, load
from switchboard.core.answers import Judgement
from switchboard.core.events import Asked
from switchboard.core.step import step
from switchboard.core.terms import Ending, Owner
from switchboard.core.turns import Kind, Turn
from tools.train.validation import SELECTOR


def steps(model: TierModel, prompts: list[tuple[str, Ending | None]]) -> Iterator[str]:
    """Each change of model. The first real task after a vague opening picks a route, and is no step."""
    conversation = None
    for number, (task, after) in enumerate(prompts):
        turn = Turn(SELECTOR.tool, Kind.FOLLOW_UP if number else Kind.FIRST, "session", "c", f"t{number}", task=task)
        judgement, before = Judgement(answer(model.predict(task, after), MODEL, follow_up=number > 0)), conversation
        conversation, route = step(before, Asked(SELECTOR, turn, "2026-01-01T00:00:00Z", judgement))
        if before and route and route.model != before.selection.model and before.control.owner is Owner.ROUTER:
            yield " to ".join(map(SELECTOR.order.tier, (before.selection, route)))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.step_ups", description=__doc__)
    parser.add_argument("sessions", type=Path, help="a -sessions.jsonl that tools.train.real wrote")
    sessions = [json.loads(line) for line in parser.parse_args().sessions.read_bytes().splitlines()]
    model = load(WEIGHTS)
    found = [list(steps(model, prompts)) for prompts in sessions if len(prompts) > 1]
    report = {
        "sessions": len(sessions),
        "withFollowUps": len(found),
        "followUps": sum(len(prompts) - 1 for prompts in sessions),
        "steppedUp": sum(map(bool, found)),
        "steps": Counter(one for taken in found for one in taken),
    }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
