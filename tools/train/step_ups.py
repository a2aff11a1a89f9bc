"""Takes real sessions through the shipped classifier and policy, and counts how often their model would step up."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from switchboard.classifiers.local import MODEL, WEIGHTS
from switchboard.classifiers.local.answering import answer
from switchboard.classifiers.local.model import Model, load
from switchboard.core.adaptation import Circumstances
from switchboard.core.answers import Judgement
from switchboard.core.assessment import tier_of_route
from switchboard.core.conversation import TurnRules
from switchboard.core.turns import Kind, Turn
from tools.train.validation import SELECTOR

# A history this short is always cheap enough to move, so the count is an upper bound.
SHORT = Circumstances(tokens=10_000, effort_moves=True)


def steps(model: Model, prompts: list[str]) -> Iterator[str]:
    """Each change of model. The first real task after a vague opening picks a route, and is no step."""
    conversation = None
    for number, task in enumerate(prompts):
        turn = Turn(SELECTOR.tool, Kind.FOLLOW_UP if number else Kind.FIRST, "session", "c", f"t{number}", task=task)
        rules = TurnRules(SELECTOR, turn, "2026-01-01T00:00:00Z")
        judgement, before = Judgement(answer(model.predict(task), MODEL, follow_up=number > 0)), conversation
        if before is None:
            conversation = rules.start(judgement)
        elif rules.is_ours(before):
            conversation = rules.adapt(before, judgement, SHORT)
            if conversation.selection.model != before.selection.model and not before.provisional:
                yield " to ".join(tier_of_route(SELECTOR, each.selection) for each in (before, conversation))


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
        "steps": Counter(step for taken in found for step in taken),
    }
    print(json.dumps(report, indent=2))


if __name__ == "__main__":
    main()
