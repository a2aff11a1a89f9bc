"""`switchboard --json route`: one request in, one answer out."""

from collections.abc import Mapping
from typing import Any, NamedTuple, cast, get_args

from switchboard.agents import HEADLESS_TOOLS
from switchboard.agents.headless import Progress
from switchboard.core.headless.options import Work
from switchboard.core.headless.outcomes import FailureCode
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError
from switchboard.headless.choice import Choice, Chooser, Pins
from switchboard.headless.context import Context, new_id
from switchboard.headless.contract import Completed, Failed, Route, RouteRequest, Selected, capped
from switchboard.headless.refusal import Refusal
from switchboard.headless.sandbox.grants import with_grant
from switchboard.headless.stdin import read_request
from switchboard.headless.stop import Stop
from switchboard.headless.turn import TurnResult, TurnSpec, run_turn
from switchboard.headless.workspace import resolve_workspace

_LIMITS = {
    "account_quota": "the account's usage limit",
    "model_quota": "the model's usage limit",
    "token_limit": "its output limit",
    "turn_limit": "its limit of turns",
}


class RouteAnswer(NamedTuple):
    response: Selected | Completed | Failed
    note: str = ""  # for stderr: the contract's objects have no place for words


def answer(stdin: int | None, env: Mapping[str, str], stop: Stop, *, as_json: bool = True) -> RouteAnswer:
    """Handle one request, and give the response. It never raises."""
    request_id, route = new_id("route"), None
    warnings: list[str] = []

    def keep_warning(progress: Progress) -> None:
        if progress.kind == "warning":
            warnings.append(one_line(progress.text, 1000))

    try:
        if not as_json:
            raise Refusal("invalid_request", "`route` is for programs.", "Use `switchboard --json route`, or `run`.")
        request = read_request(RouteRequest, stdin, stop)
        workspace = resolve_workspace(request.workspace)
        context = Context(env)
        pins = Pins(request.provider, request.account, request.model)
        requirements = with_grant(context, request.requirements, workspace)
        choice = Chooser(context, Work(request.task), pins, requirements, workspace, stop).routes()[0]
        stop.check()
        route = route_of(choice)
        if request.dry_run:
            return RouteAnswer(
                Selected(version=1, status="selected", request_id=request_id, route=route), choice.project_problem
            )
        stop.after(request.timeout_ms)
        spec = TurnSpec(choice, request.task, workspace, requirements=requirements, on_progress=keep_warning)
        result = run_turn(context, spec, stop)
    except Exception as error:
        code, note = refusal_of(error)
        unstarted = Failed(
            version=1, status="failed", request_id=request_id, code=code, joined=True, effects="none", route=route
        )
        return RouteAnswer(unstarted, note)
    notes = filter(None, (advice(choice, result), choice.project_problem, *warnings))
    return RouteAnswer(_response(request_id, route, choice, result), " ".join(notes))


def route_of(choice: Choice) -> Route:
    return Route(
        provider=choice.account.provider,
        account=choice.account.id,
        model=choice.offer.key,
        label=capped(choice.offer.label, 160)[0],
        reason=capped(choice.reason, 512)[0],
    )


def refusal_of(error: Exception) -> tuple[FailureCode, str]:
    """The code and the words for an error that came before any provider started."""
    if isinstance(error, Refusal) and error.code in get_args(FailureCode):
        return cast("FailureCode", error.code), str(error)
    if isinstance(error, SwitchboardError):
        return "unavailable", str(error)
    cause = error.strerror if isinstance(error, OSError) else type(error).__name__
    return "unavailable", f"Something unexpected went wrong ({cause}). Run `switchboard doctor`."


def advice(choice: Choice, result: TurnResult) -> str:
    """What went wrong in a turn and what to do next, for a person. Empty after a clean completion."""
    name, outcome, detail = HEADLESS_TOOLS[choice.cli.tool], result.outcome, one_line(result.detail, 300)
    match result.code:
        case "custody_unproven":
            doubt = "what it changed" if outcome.joined else "that it has stopped"
            words = f"{name} ran, but there is no proof of {doubt}. {detail} "
            words += (
                "The next run will record its changes."
                if result.unsaved
                else f"See `switchboard recover {result.run}`."
            )
        case "needs_input" if outcome.failure == "authentication":
            words = f"The login was turned down. Run `switchboard accounts login {choice.account.id}`."
        case "provider_error" if (cause := outcome.failure or outcome.terminal) in _LIMITS:
            words = f"{name} reached {_LIMITS[cause]}."
        case "provider_error" if result.model_refused:
            words = f"The provider does not serve {choice.offer.model.label} to this account. {detail}"
        case "provider_error" if result.throttled:
            words = f"{name} is being throttled, which is no usage limit. {detail}"
        case "provider_error" if outcome.failure == "no_reply":
            words = f"{name} ended with neither a reply nor a change."
        case "provider_error":
            words = f"{name} failed ({outcome.failure}). {detail}"
        case "needs_input":
            words = f"{name} stopped to ask something. {detail}"
        case "deadline" | "cancelled":
            words = f"{'The time ran out' if result.code == 'deadline' else 'Cancelled'}; {name} has stopped."
        case _:
            words = ""
    return " ".join(words.split())


def _response(request_id: str, route: Route, choice: Choice, result: TurnResult) -> Completed | Failed:
    assert result.session is not None
    text, cut = capped(advice(choice, result) if result.outcome.failure == "authentication" else result.text)
    shared: dict[str, Any] = {"version": 1, "request_id": request_id, "session": result.session, "route": route}
    words: dict[str, Any] = {"text": text, "text_truncated": cut or None}
    if result.code is None:
        return Completed(**shared, status="completed", state=result.state, outcome=result.outcome, **words)
    words = words if result.code == "needs_input" else {}
    return Failed(**shared, status="failed", code=result.code, outcome=result.outcome, **words)
