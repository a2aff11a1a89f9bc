"""Brings a route file of version 1 or 2 to today's form, as it is read. The file changes only when it is next saved."""

from typing import Any

type Json = dict[str, Any]

_PINS = ("pin-command", "prompt", "launch-tier")


def upgraded(saved: Any) -> Any:
    """Upgrade a saved route of version 1 or 2.

    Anything else, and a file that lacks what its version requires, is left for validation to judge.
    """
    if not (isinstance(saved, dict) and saved.get("version") in (1, 2)):
        return saved
    try:
        return _upgraded(saved)
    except (LookupError, TypeError, AttributeError):
        return saved


def _upgraded(saved: Json) -> Json:
    last, history = _decision(saved["lastDecision"]), [_decision(made) for made in saved["history"]]
    setters = [made for made in history if made["reason"] != "pinned"]
    cause = _decision(saved.get("routeDecision") or (setters[-1] if setters else last))
    # Before `advice`, the recommendation was that of the newest turn that had been assessed.
    assessed = (made for made in (last, *reversed(history)) if made["classification"] or made["reason"] != "pinned")
    return saved | {
        "version": 3,
        "lastDecision": last,
        "history": history,
        "routeDecision": cause,
        "control": _control(saved, cause, setters),
        "advice": saved.get("advice") or next((made["recommendation"] for made in assessed), None),
        "corrections": int((last["classification"] or {}).get("followUpKind") == "correction"),
    }


def _control(saved: Json, cause: Json, setters: list[Json]) -> Json:
    """One owner, from the flags that said who had chosen the route."""
    selection = saved["selection"]
    if cause.get("origin") == "command-model":
        return {"owner": "nobody"}
    if saved["manual"]:
        beneath = saved.get("automatic")
        hidden = _beneath(saved, beneath["selection"], beneath) if beneath else {}
        return hidden | {"owner": "session", "chosen": selection}
    if _is_side_question(cause):  # version 2 let it lower the route for good
        selection = next((made["selection"] for made in reversed(setters) if not _is_side_question(made)), selection)
    return _beneath(saved, selection, cause)


def _beneath(saved: Json, selection: Json, cause: Json) -> Json:
    origin = cause.get("origin")
    if effort := saved.get("routedEffort"):
        own = _beneath(saved | {"routedEffort": None}, selection | {"effort": effort}, cause)
        return own | {"owner": "effort", "withEffort": selection}
    if origin in _PINS or saved.get("held"):
        return {"owner": "pin", "pinned": selection, "pinnedBy": origin if origin in _PINS else "pin-command"}
    if not saved.get("adapts"):
        return {"owner": "first-task", "standing": selection}
    return {"owner": "nobody" if saved.get("provisional") else "router", "standing": selection}


def _is_side_question(decision: Json) -> bool:
    return decision.get("origin") == "task-effort" and decision["classification"]["complexity"] == "routine"


def _decision(decision: Json) -> Json:
    """Upgrade one decision. The oldest files have one `confidence` for all four answers."""
    found = decision["classification"]
    if found and "confidences" not in found:
        found = found | {"confidences": dict.fromkeys(("model", "effort", "context", "taskType"), found["confidence"])}
    return decision | {"classification": found}
