"""`switchboard --json generate`: one reply from a named account and model, with no tools, folder or session."""

from collections.abc import Mapping
from typing import Any

from switchboard.core.headless.options import Work
from switchboard.core.headless.records import Requirements
from switchboard.headless.choice import Chooser, Pins
from switchboard.headless.context import Context, new_id
from switchboard.headless.contract import Generated, GenerateRequest, GenerationFailed, Settlement, capped
from switchboard.headless.refusal import Refusal
from switchboard.headless.route import advice, refusal_of
from switchboard.headless.stdin import read_request
from switchboard.headless.stop import Stop
from switchboard.headless.turn import TurnSpec, run_turn


def answer(
    stdin: int | None, env: Mapping[str, str], stop: Stop, *, as_json: bool = True
) -> tuple[Generated | GenerationFailed, str]:
    """The response, and why it failed in words. Never raises."""
    head: dict[str, Any] = {"version": 1, "request_id": new_id("application")}
    try:
        if not as_json:
            raise Refusal("invalid_request", "`generate` is for programs.", "Use `switchboard --json generate`.")
        request = read_request(GenerateRequest, stdin, stop)
        stop.after(request.timeout_ms)
        context = Context(env)
        pins = Pins(None, request.account, request.model)
        choice = Chooser(context, Work(request.prompt), pins, Requirements(), None, stop).routes()[0]
        result = run_turn(context, TurnSpec(choice, request.prompt, None, tools="none", counted_as="generate"), stop)
    except Exception as error:
        refused, note = refusal_of(error)
        return _failed(head, code=refused, joined=True, effects="none"), note
    outcome, code, note = result.outcome, result.code, advice(choice, result)
    if code == "needs_input":  # a reply that ends in a question is a reply like any other
        code = None if outcome.terminal == "completed" and outcome.failure is None else "provider_error"
    if code:
        return _failed(head, code=code, outcome=outcome), note
    text, cut = capped(result.text, request.max_output_bytes)
    if cut:
        return _failed(head, code="output_limit", outcome=outcome), "The reply is longer than maxOutputBytes."
    settled = Settlement(terminal="completed", joined=True, effects="none")
    account, model = choice.account.id, choice.offer.key
    return Generated(**head, status="completed", account=account, model=model, text=text, outcome=settled), ""


def _failed(head: dict[str, Any], **facts: Any) -> GenerationFailed:
    return GenerationFailed(**head, status="failed", **facts)
