"""Fills a home with a heavy user's conversations and ledger."""

import json
import random
import time
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from switchboard.agents.catalog import CATALOG
from switchboard.core.route_upgrade import upgraded
from switchboard.core.terms import REASONING, TIERS
from switchboard.store.conversations import ConversationStore
from switchboard.store.ledger import ClassificationRow, ReplyRow, Row, append, local_day
from switchboard.store.times import utc_time
from tools.harness import REPOSITORY

DAYS, PROJECTS = 365, 40
TURNS = (1, 1, 2, 3, 4, 6, 10, 20)  # a route file keeps up to 20 decisions


def populate(home: Path, conversations: int, replies: int, days: int = DAYS) -> str:
    """Fill a home with use spread over `days`, and give the id of one Claude conversation."""
    chance, store, now = random.Random(5), ConversationStore(home), time.time()
    sample = json.loads((REPOSITORY / "fixtures/formats/route-v1.json").read_text())
    decision = _classified(sample)
    (home / "sessions").mkdir(parents=True)
    ledger: list[Row] = []
    for number, start in enumerate(sorted(now - 7200 - chance.random() * days * 86_400 for _ in range(conversations))):
        tool, tier = ("claude", "codex")[number % 2], chance.choices(TIERS, (30, 45, 22, 3))[0]
        profile = CATALOG.shipped()["routing"][tool][tier]
        model, project = (
            CATALOG.shipped()["profiles"][profile]["model"],
            f"/srv/code/project-{chance.randrange(PROJECTS)}",
        )
        identity = {"tool": tool, "conversationId": str(uuid.UUID(int=chance.getrandbits(128), version=4))}
        selection = {
            "profile": profile,
            "model": model,
            "effort": CATALOG.shipped()["profiles"][profile]["efforts"]["medium"],
        }
        turns = chance.choice(TURNS)
        history = [
            {**decision, **identity, "selection": selection, "at": utc_time(start + turn * 60)} for turn in range(turns)
        ]
        route = {"selection": selection, "lastDecision": history[-1], "history": history, "routeDecision": history[0]}
        saved = {"version": 1, **identity, "manual": False, **route, "project": project}
        store.path(tool, identity["conversationId"]).write_text(json.dumps(upgraded(saved), indent=2))
        ledger += _rows(
            chance, start, (tool, project, model, tier), identity["conversationId"], turns, replies // conversations
        )
        if tool == "claude":
            known = identity["conversationId"]
        if len(ledger) > 50_000 or number == conversations - 1:
            append(home, ledger)
            ledger.clear()
    return known


def _classified(sample: dict[str, Any]) -> dict[str, Any]:
    """A decision of full size: classified, with all three distributions."""
    decision: dict[str, Any] = next(made for made in sample["history"] if made["classification"])
    decision["classification"]["diagnostics"]["probabilities"] = {
        "model": dict.fromkeys(TIERS, 0.2501),
        "context": {"true": 0.9873, "false": 0.0127},
        "effort": dict.fromkeys(REASONING, 0.2001),
    }
    return {**decision, "recommendation": None}


def _rows(
    chance: random.Random, start: float, route: tuple[str, ...], session: str, turns: int, replies: int
) -> Iterator[Row]:
    """One conversation, whose prompt grows and sometimes passes the long-prompt sizes."""
    prompt, growth = 15_000, chance.choice((300, 1000, 3500))
    for step in range(turns + replies):
        at = int(start + step * 60)
        if step < turns:
            cause = chance.choices(("", "insufficient-context", "timeout"), (94, 4 * (step == 0), 2))[0]
            latency = 3000 if cause == "timeout" else chance.lognormvariate(5.5, 0.5)
            yield ClassificationRow(at, local_day(at), *route, step == 0, cause, latency, session)
        else:
            cached, prompt = prompt, prompt + growth
            counters = (prompt, prompt, cached, growth - 10, 0, chance.randrange(50, 1500))
            yield ReplyRow(at, local_day(at), *route, "medium", "continuation", *counters, session=session)
