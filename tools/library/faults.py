"""Providers that fail, and traffic that no CLI can be made to send, which is derived from a real session."""

import json
from dataclasses import replace

from switchboard.recording.pieces import json_text
from tools.library import claude, codex
from tools.library.scenario import ASTRA, FABLE, LUNA, OPUS, SOL, on, scenario

METADATA = "x-codex-turn-metadata"
OTHER_ID = "00000000-0000-4000-8000-000000000000"
TWO_TURNS = on(claude.STRONG, "first", "follow-up")

# The name, what the provider does, its marker, and how many requests the CLI makes.
_CLAUDE_FAILURES = (
    ("retry-529", "is overloaded once", "@once:529", 2),
    ("retry-500", "fails once", "@once:500", 2),
    ("cut-stream", "cuts its first stream", "@cut", 2),
    ("error-event", "sends an error inside its stream, and then as a plain reply", "@failed", 2),
    ("provider-error", "fails and says not to retry", "@status:500 @noretry", 1),
    ("usage-limit", "reports the subscription's usage limit", "@limit", 1),
)
_CODEX_FAILURES = (
    ("retry-500", "fails once", "@once:500", 2),
    ("cut-stream", "cuts its first stream", "@cut", 2),
    ("error-event", "sends response.failed", "@failed", 1),
    ("provider-error", "rejects the request", "@status:400", 1),
    ("usage-limit", "reports the subscription's usage limit", "@limit", 1),
)


def _failing(task, marker):
    def play(stage):
        stage.sandbox.login("subscription")
        stage.run(f"{task} {marker}")

    return play


for _tool, _task, _route, _failures in (
    ("claude", claude.HARD, claude.STRONG, _CLAUDE_FAILURES),
    ("codex", codex.HARD, codex.HIGHEST, _CODEX_FAILURES),
):
    for _name, _does, _marker, _requests in _failures:
        _about = f"The provider {_does}. That reaches the CLI unchanged, and the task is classified only once."
        _routes = on(_route, *["first"] * _requests)
        scenario(*_routes, calls=1, name=f"{_tool}-{_name}", about=_about)(_failing(_task, _marker))


@scenario(f"first {FABLE} / xhigh", f"first {OPUS} / high", calls=1)
def claude_refused_model(stage):
    """The provider will not give the account the chosen model, so the turn is sent again on the next one."""
    stage.provider.refused_models.append(FABLE)
    stage.run("Design a new consensus protocol. @tier:demanding @effort:xhigh")


@scenario(f"first {codex.HIGHEST}", f"first {SOL} / high", calls=1)
def codex_refused_model(stage):
    """The provider will not give the account the chosen model, so the turn is sent again on the next one."""
    stage.provider.refused_models.append(ASTRA)
    stage.run(codex.HARD)


@scenario(*on(claude.BALANCED, "first", "first"), calls=1)
def claude_system_messages_rejected(stage):
    """The provider rejects system messages, and the CLI's repaired request keeps the route."""
    stage.provider.sonnet_5_system_messages = False
    stage.run("Add an LRU cache with tests.")


@scenario(*on(claude.STRONG, "first", "first"), calls=1)
def claude_dropped_connection(stage):
    """The provider hangs up without a reply, and the retry keeps the route."""
    stage.provider.enqueue(lambda exchange: exchange.reset())
    stage.run(claude.HARD)


def _two_turns(stage):
    stage.run(claude.HARD)
    stage.run("-c", claude.EASY)


def _is_prompt_hook(exchange):
    return exchange.party == "hook" and b'"UserPromptSubmit"' in exchange.body


def _without_hints(exchanges):
    """As a CLI that lacks the hint headers sends them."""
    hints = ("x-claude-code-prompt-id", "x-claude-code-request-class")
    return [
        replace(exchange, headers={k: v for k, v in exchange.headers.items() if k not in hints})
        for exchange in exchanges
    ]


def _with(exchange, **members):
    return replace(exchange, body=json_text(json.loads(exchange.body) | members).encode())


def _requests(edit):
    """An edit of every request that is no hook call."""
    return lambda exchanges: [edit(exchange) if exchange.party == "cli" else exchange for exchange in exchanges]


@scenario(*TWO_TURNS, calls=2)
def claude_hooks_missing(stage):
    """With no hook calls, the request's own prompt id tells the turns."""
    _two_turns(stage)
    stage.derive(
        lambda exchanges: [exchange for exchange in exchanges if exchange.party != "hook"],
        "every hook call was removed.",
    )


@scenario(*on(claude.STRONG, "first", "continuation"), calls=1)
def claude_prompt_hook_missing(stage):
    """With neither prompt hook nor prompt id, a fresh session is routed by content and a later turn keeps the route."""
    _two_turns(stage)
    stage.derive(
        lambda exchanges: _without_hints(exchange for exchange in exchanges if not _is_prompt_hook(exchange)),
        "the prompt hook's calls and the hint headers were removed.",
    )


@scenario("refused: no_route", calls=0)
def claude_no_evidence(stage):
    """With no hooks and no prompt id, nothing shows that the session is fresh, and its request is refused."""
    stage.run("--no-session-persistence", claude.HARD)
    stage.derive(
        lambda exchanges: _without_hints(exchange for exchange in exchanges if exchange.party != "hook"),
        "every hook call and the hint headers were removed.",
    )


@scenario(*TWO_TURNS, calls=2)
def claude_hooks_only(stage):
    """With no prompt ids in the requests, the prompt hook tells the turns."""
    _two_turns(stage)
    stage.derive(_without_hints, "the hint headers were removed.")


@scenario(*on(claude.STRONG, "first", "continuation"), calls=1)
def claude_hook_late(stage):
    """A prompt hook that arrives after its request starts no second classification."""
    stage.run(f"{claude.HARD} @shell echo one")

    def late(exchanges):
        hook = next(filter(_is_prompt_hook, exchanges))
        exchanges.remove(hook)
        exchanges.insert(1 + next(index for index, exchange in enumerate(exchanges) if exchange.party == "cli"), hook)
        return exchanges

    stage.derive(late, "the prompt hook's call was moved behind the first request.")


@scenario(*TWO_TURNS, calls=2)
def claude_hook_duplicated(stage):
    """A hook that is called twice still gives one classification for each turn."""
    _two_turns(stage)
    stage.derive(
        lambda exchanges: [copy for exchange in exchanges for copy in [exchange] * (1 + (exchange.party == "hook"))],
        "every hook call was doubled.",
    )


@scenario(*on(claude.STRONG, "first", "continuation"), calls=1)
def claude_hook_mismatched(stage):
    """A hook that announces another prompt than the request holds continues the route without classifying."""
    _two_turns(stage)

    def mismatch(exchanges):
        if not any(b'"source":"resume"' in exchange.body for exchange in exchanges):
            return exchanges
        return [
            _with(exchange, prompt="Another", prompt_id=OTHER_ID) if _is_prompt_hook(exchange) else exchange
            for exchange in exchanges
        ]

    stage.derive(mismatch, "the follow-up's prompt hook was given another prompt and id.")


@scenario("refused: identity_conflict", calls=0)
def claude_conflicting_identity(stage):
    """A request whose header and metadata name different sessions is refused."""
    stage.run(claude.HARD)
    stage.derive(
        lambda exchanges: [
            replace(exchange, headers=exchange.headers | {"x-claude-code-session-id": OTHER_ID})
            for exchange in exchanges
            if exchange.party == "cli"
        ],
        "the session header was given another id, and the hook calls were removed.",
    )


@scenario("refused: unknown_endpoint", calls=0)
def claude_unknown_endpoint(stage):
    """The alias never reaches an endpoint that routing does not know."""
    stage.run(claude.HARD)
    stage.derive(
        lambda exchanges: [
            replace(exchange, path="/claude/v2/messages") for exchange in exchanges if exchange.party == "cli"
        ],
        "the request's path became /v2/messages, and the hook calls were removed.",
    )


def _with_metadata(exchange, **changes):
    """Changes a Codex request's identity in its header and its body. None removes a member."""
    client = json.loads(exchange.body)["client_metadata"]
    fields = {key: value for key, value in (json.loads(client[METADATA]) | changes).items() if value is not None}
    text = json.dumps(fields, separators=(",", ":"))
    client = {key: fields.get(key) if key in changes else value for key, value in client.items()} | {METADATA: text}
    headers = {
        name: value for name, value in exchange.headers.items() if name != "thread-id" or "thread_id" not in changes
    }
    client = {key: value for key, value in client.items() if value is not None}
    return replace(_with(exchange, client_metadata=client), headers=headers | {METADATA: text})


@scenario("refused: conflicting_identity", calls=0)
def codex_conflicting_identity(stage):
    """A request whose header and body name different threads is refused."""
    stage.run(codex.HARD)
    edit = _requests(lambda exchange: replace(exchange, headers=exchange.headers | {"thread-id": OTHER_ID}))
    stage.derive(edit, "the thread-id header was given another id.")


@scenario("refused: unknown_endpoint", calls=0)
def codex_unknown_endpoint(stage):
    """The alias never reaches an endpoint that routing does not know."""
    stage.run(codex.HARD)
    stage.derive(
        _requests(lambda exchange: replace(exchange, path="/codex/answers")), "the request's path became /answers."
    )


@scenario(*on(codex.HIGHEST, "first", "continuation"), calls=1)
def codex_turn_id_missing(stage):
    """A known thread's request with no turn id continues the route without classifying."""
    stage.run(codex.HARD)
    stage.run("resume", "--last", codex.EASY)
    edit = _requests(
        lambda exchange: _with_metadata(exchange, turn_id=None) if b"cold_resume" in exchange.body else exchange
    )
    stage.derive(edit, "the follow-up's turn id was removed.")


@scenario(*on(codex.HIGHEST, "first", "follow-up"), calls=2, signs=[r'(?s)# Plan Mode.*"effort":"medium"'])
def codex_plan_mode_effort(stage):
    """Plan mode's own effort, which a launch switches off, is no choice of the user's if it does arrive."""
    codex.codex_plan_mode(stage)

    def own_effort(exchange):
        if b"<collaboration_mode># Plan Mode" not in exchange.body:
            return exchange
        return _with(exchange, reasoning=json.loads(exchange.body)["reasoning"] | {"effort": "medium"})

    stage.derive(_requests(own_effort), "the effort of the request in Plan mode became medium.")


@scenario(f"first {codex.HIGHEST}", calls=1, also=[f"side {codex.FAST}"], signs=[codex.said("request_kind", "prewarm")])
def codex_prewarm(stage):
    """A prewarm, which Codex sends only over WebSocket, pins nothing: the first task still picks the route."""
    stage.run(codex.HARD)
    stage.derive(
        lambda exchanges: [_with_metadata(exchanges[0], request_kind="prewarm"), *exchanges],
        "a copy of the first request, with request_kind prewarm, was put before it.",
    )


@scenario(f"first {codex.HIGHEST}", calls=1, also=[f"unrouted {LUNA}", "unrouted gpt-6-sol"])
def codex_memory(stage):
    """Memory jobs, which need hours of idle history, name their own models and are left alone."""
    stage.run(codex.HARD)

    def with_memory(exchanges):
        extraction = _with_metadata(_with(exchanges[0], model=LUNA), request_kind="memory", thread_id=None)
        consolidation = _with_metadata(_with(exchanges[0], model="gpt-6-sol"), thread_source="memory_consolidation")
        return [extraction, consolidation, *exchanges]

    stage.derive(
        with_memory, "two copies of the first request, marked as memory jobs with own models, were put before it."
    )
