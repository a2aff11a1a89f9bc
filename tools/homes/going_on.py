"""What a user sees on coming back to a home. The release's answers are kept, and every later version must give them."""

import json

from tools.fakes.exchange import Json, Request
from tools.homes.story import GO_ON
from tools.homes.user import User, route_of

_TOTALS = ("replies", "totalInputTokens", "cachedInputTokens", "cacheWriteTokens", "outputTokens", "firstTurns")


def with_everything(user: User, stored: Json) -> Json:
    before = reports(user)
    for hold in user.json("recover")["runs"]:  # in 0.1.0, a killed run holds its account too
        user.run("recover", hold["id"], "--yes")
    return {
        "reports": before,
        "conversations": {name: resume_conversation(user, each) for name, each in stored["conversations"].items()},
        "sessions": {tool: resume_session(user, tool, each) for tool, each in stored["sessions"].items()},
    }


def reports(user: User) -> Json:
    """Only the keys that say what was stored, so that a later version may add others."""
    stats, settings = user.json("stats"), user.json("config", "show")
    return {
        "history": _picked(user.json("history")["conversations"], "conversationId", "tool", "model", "effort"),
        "stats": {**{key: stats[key] for key in _TOTALS}, "costUsd": round(stats["costUsd"], 6)},
        "tasks": _picked(user.json("tasks"), "id", "provider", "model", "title"),
        "accounts": _picked(user.json("accounts")["accounts"], "id", "name", "provider", "enabled"),
        "settings": {
            "capturePrompts": settings["history"]["capturePrompts"],
            "timeoutMs": settings["classifier"]["timeoutMs"],
            "excluded": settings["excludedModels"]["codex"],
        },
    }


def resume_conversation(user: User, conversation: Json) -> Json:
    explained = user.json("explain", conversation["id"])
    request = user.ask(conversation["tool"], conversation["next"], conversation["id"], *conversation["options"])
    _require_texts(request, [*conversation["prompts"], conversation["next"]])
    return {"explained": {key: explained[key] for key in ("model", "effort")}, "sent": route_of(request)}


def resume_session(user: User, tool: str, session: Json) -> Json:
    answer = user.json("run", "--resume", session["id"], "-p", GO_ON)
    request = user.provider(tool).turns[-1]
    _require_texts(request, [*session["texts"], GO_ON])
    route = route_of(request)
    return {"account": answer["route"]["account"], "model": route["model"], "effort": route["effort"]}


def _picked(rows: list[Json], *keys: str) -> list[Json]:
    return sorted(({key: row[key] for key in keys} for row in rows), key=lambda row: row[keys[0]])


def _require_texts(request: Request, texts: list[str]) -> None:
    sent = json.dumps(request.body)
    missing = [text for text in texts if json.dumps(text)[1:-1] not in sent]
    assert request.status == 200 and not missing, f"The provider answered {request.status}, and never got {missing}."
