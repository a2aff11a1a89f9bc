"""How each CLI's output is read, for endings that the end-to-end tests do not reach."""

import json
from dataclasses import replace

import pytest

from switchboard.agents import AGENTS
from switchboard.agents.catalog import CATALOG
from switchboard.agents.codex.headless.files import OUTSIDE
from switchboard.agents.headless import FileEdit, Job


@pytest.fixture
def job(tmp_path):
    folder = tmp_path.resolve()
    env = {"HOME": str(folder)}
    return Job(
        "cli", CATALOG.find("claude-fable-5-1"), "low", "", folder, "files", frozenset(), env, True, None, folder
    )


def read(tool, job, *events, stderr=()):
    reader = AGENTS[tool].headless.reader(job)
    shown = [progress for event in events for progress in reader.event(event)]
    for line in stderr:
        reader.diagnostic(line)
    return reader.report(), shown


def rejected(**limit):
    return {"type": "rate_limit_event", "rate_limit_info": {"status": "rejected", "resetsAt": 9, **limit}}


@pytest.mark.parametrize(
    ("tool", "status", "words", "refused"),
    [
        ("claude", 403, "Your organization does not have access to model claude-sonnet-5", True),
        ("claude", 400, "The model claude-sonnet-5 is not available on your plan", True),
        ("claude", 403, "This login has been revoked", False),
        ("claude", 400, "The model claude-sonnet-5 does not take this beta", False),
        ("codex", 400, "The 'gpt-6-sol' model is not supported when using Codex with a ChatGPT account.", True),
        ("codex", 404, "The model `gpt-6-sol` does not exist or you do not have access to it.", True),
        ("codex", 400, "The model asked for a file that does not exist.", False),
        ("codex", 429, "You've hit your usage limit for the model gpt-6-sol.", False),
    ],
)
def test_a_refused_model_is_told_from_other_failures(job, tool, status, words, refused):
    events = {
        "claude": [
            {"type": "assistant", "error": "authentication_failed", "api_error_params": {"server_message": words}},
            {"type": "result", "is_error": True, "api_error_status": status},
        ],
        "codex": [{"type": "turn.failed", "error": {"message": words}}],
    }
    report, _ = read(tool, job, *events[tool])
    assert report.model_refused == refused
    assert not (refused and report.failure == "authentication")


@pytest.mark.parametrize(
    ("before", "result", "ending"),
    [
        ([], {"subtype": "error_max_turns"}, ("turn_limit", None)),
        ([], {"api_error": "max_output_tokens"}, ("token_limit", None)),
        ([], {"is_error": False, "stop_reason": "max_tokens"}, ("token_limit", None)),
        ([], {"is_error": False, "permission_denials": [{}]}, ("failed", "policy")),
        ([], {"stop_reason": "refusal"}, ("failed", "policy")),
        ([], {"api_error_status": 529}, ("failed", "transport")),
        ([], {"terminal_reason": "api_error"}, ("failed", "transport")),
        ([], {"api_error_status": 400}, ("failed", "unknown")),
        ([], {"api_error_status": 429}, ("failed", "transport")),
        ([rejected(resetsAt=None)], {"api_error_status": 429}, ("failed", "transport")),
        ([], {"api_error_status": 429, "api_error": "usage_limit_reached"}, ("failed", "account_quota")),
        ([], {"terminal_reason": "prompt_too_long"}, ("token_limit", None)),
        ([{"type": "assistant", "api_error": "no_credential"}], {}, ("failed", "authentication")),
        ([{"type": "assistant", "error": "billing_error"}], {}, ("failed", "model_quota")),
        ([rejected(rateLimitType="seven_day_opus")], {}, ("failed", "model_quota")),
        ([rejected(rateLimitType="overage")], {}, ("failed", "account_quota")),
    ],
)
def test_claude_endings(job, before, result, ending):
    report, _ = read("claude", job, *before, {"type": "result", "subtype": "success", "is_error": True, **result})
    assert (report.terminal, report.failure) == ending


def test_claude_on_paid_extra_usage_is_not_limited(job):
    report, _ = read("claude", job, rejected(rateLimitType="five_hour", isUsingOverage=True), {"type": "result"})
    assert (report.terminal, [window.paid for window in report.windows]) == ("completed", [True])


def test_claude_gives_the_whole_of_a_reply_that_it_resumed(job):
    def said(**block):
        return {"type": "assistant", "message": {"content": [block]}}

    nudge, look = {"type": "user", "isSynthetic": True}, said(type="tool_use", name="Read", input={})
    aside, start, end = (said(type="text", text=text) for text in ("Looking.", "First ha", "lf."))
    report, _ = read("claude", job, aside, nudge, look, nudge, start, nudge, end, {"type": "result", "result": "lf."})
    assert report.text == "First half."


def test_codex_commentary_counts_only_when_a_turn_is_unfinished(job):
    aside = {"type": "item.completed", "item": {"type": "agent_message", "text": "Editing.", "phase": "commentary"}}
    limit = {"type": "turn.failed", "error": {"message": "You've hit your usage limit."}}
    assert read("codex", job, aside, limit)[0].text == "Editing."
    assert read("codex", job, aside, {"type": "turn.completed", "usage": {}})[0].text == ""


def test_claude_keeps_what_was_said_before_a_failure(job):
    blocks = [{"type": "text", "text": "Half."}, {"type": "tool_use", "name": "Read", "input": {"file_path": "a"}}]
    said = {"type": "assistant", "message": {"content": [{"type": "thinking"}, *blocks]}}
    retry = {"type": "system", "subtype": "api_retry"}
    report, shown = read("claude", job, said, retry, {"type": "result", "is_error": True, "result": "API Error"})
    assert (report.text, report.detail) == ("Half.", "API Error")
    assert shown == [("text", "Half."), ("tool", "Read a"), ("notice", "The request failed; trying again.")]


@pytest.mark.parametrize(
    ("message", "ending"),
    [
        ("You’ve hit your usage limit for gpt-6-sol. Switch to another model now", ("failed", "model_quota")),
        ("Quota exceeded. Check your plan and billing details.", ("failed", "account_quota")),
        ("unexpected status 401 Unauthorized", ("failed", "authentication")),
        ("stream disconnected before completion", ("failed", "transport")),
        ("Incomplete response returned, reason: max_output_tokens", ("token_limit", None)),
        ("To use Codex with your ChatGPT plan, upgrade to Plus: https://chatgpt.com/", ("failed", "account_quota")),
        ("Codex ran out of room in the model's context window. Start a new thread", ("token_limit", None)),
        ("Your access token could not be refreshed. Please sign in again.", ("failed", "authentication")),
        ("Something new", ("failed", "unknown")),
    ],
)
def test_codex_endings(job, message, ending):
    report, _ = read("codex", job, {"type": "turn.failed", "error": {"message": message}})
    assert (report.terminal, report.failure) == ending


@pytest.mark.parametrize(
    "message",
    [
        "exceeded retry limit, last status: 429 Too Many Requests",
        "rate limit exceeded: Slow down; this is not your usage limit.",
        "Flex capacity unavailable.",
        "Selected model is at capacity. Please try a different model.",
    ],
)
def test_a_codex_throttle_is_no_usage_limit(job, message):
    report, _ = read("codex", job, {"type": "turn.failed", "error": {"message": message}})
    assert (report.failure, report.throttled) == ("transport", True)


def item(kind, **fields):
    return {"type": "item.completed", "item": {"type": kind, **fields}}


@pytest.mark.parametrize(
    ("event", "stderr", "failure"),
    [
        (item("file_change", status="failed", changes=[{"path": "../x"}]), "", "policy"),
        (item("file_change", status="failed", changes=[{"path": "x"}]), "", None),
        (item("mcp_tool_call", tool="read_file", status="failed", result=f"x {OUTSIDE}."), "", "policy"),
        (item("mcp_tool_call", tool="read_file", status="failed", result="x is not a file."), "", None),
        (
            item("agent_message", text="Hm.", phase="commentary"),
            "ERROR router: error=patch rejected: writing outside",
            "policy",
        ),
        (
            {"type": "error", "message": "Reconnecting"},
            "apply_patch verification failed: Failed to read /x: No",
            "policy",
        ),
        (item("agent_message", text="Looking.", phase="commentary"), "A warning", None),
    ],
)
def test_codex_refusals_are_told_from_mistakes(job, event, stderr, failure):
    report, shown = read("codex", job, event, {"type": "turn.completed", "usage": {}}, stderr=[stderr])
    assert (report.failure, report.text, len(shown)) == (failure, "", 1)


def test_codex_limits_come_from_the_headers_that_it_logs(job):
    headers = {"set-cookie": "private", "x-codex-credits-has-credits": "True", "x-codex-model-limit-name": "GPT-6-Sol"}
    for name, used in (("primary", "100"), ("secondary", "50"), ("model-primary", "99.5")):
        headers |= {f"x-codex-{name}-used-percent": used, f"x-codex-{name}-reset-at": "9"}
    lines = [f"DEBUG codex_http_client::client: Request completed headers={json.dumps(each)}" for each in (headers, {})]
    report, _ = read("codex", job, stderr=lines)
    found = [(window.name, window.used_percent, window.resets_at_ms, window.models) for window in report.windows]
    assert found == [("paid", 100, 9000, None), ("secondary", 50, 9000, None), ("primary", 99.5, 9000, "gpt-6-sol")]
    assert report.detail == ""


def test_a_gateways_secrets_stay_out_of_the_process_list(job):
    (job.folder / ".codex").mkdir()
    (job.folder / ".codex/config.toml").write_text(
        'model_provider = "c"\n[model_providers.c]\nexperimental_bearer_token = "secret1"\nhttp_headers.k = "secret2"\n'
    )
    command = AGENTS["codex"].headless.command(replace(job, upstream="http://127.0.0.1:1/v1"))
    assert not any("secret1" in arg or "secret2" in arg for arg in command.args)
    assert {"secret1", "secret2"} <= set(command.env.values())
    assert AGENTS["codex"].headless.login("never run", job.env).signed_in


def test_only_claudes_own_login_gets_the_users_key_helper(job):
    (job.folder / ".claude").mkdir()
    (job.folder / ".claude/settings.json").write_text('{"apiKeyHelper": "print-key"}')
    used = [
        "print-key" in " ".join(AGENTS["claude"].headless.command(replace(job, own_login=own)).args)
        for own in (True, False)
    ]
    assert used == [True, False]


def test_a_codex_command_is_shown_once_and_as_soon_as_it_starts(job):
    ended = item("command_execution", id="item_1", command="make test")
    started = {**ended, "type": "item.started"}
    assert read("codex", job, started)[1] == read("codex", job, started, ended)[1] == [("tool", "make test")]


@pytest.mark.parametrize(
    ("result", "found", "left"),
    [
        ({"type": "create", "content": "a", "originalFile": None}, "", "a"),
        ({"type": "update", "content": "a", "originalFile": None}, None, "a"),
        ({"originalFile": "a a", "oldString": "a", "newString": "b", "replaceAll": False}, "a a", "b a"),
        ({"originalFile": "a a", "oldString": "a", "newString": "b", "replaceAll": True}, "a a", "b b"),
        ("Done.", None, None),
    ],
)
def test_claude_says_what_text_an_edit_found_and_left(job, result, found, left):
    call = {"type": "tool_use", "id": "1", "name": "Edit", "input": {"file_path": "a.py"}}
    done = {"type": "user", "message": {"content": [{"tool_use_id": "1"}]}, "tool_use_result": result}
    _, shown = read("claude", job, {"type": "assistant", "message": {"content": [call]}}, done)
    assert shown[-1] == FileEdit("a.py", found=found, left=left)
