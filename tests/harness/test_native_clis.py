"""The real CLIs without Switchboard. A rejection here means that a fake is too strict."""

import pytest

from tools.fakes import REPLY
from tools.harness import ANTHROPIC_KEY, CLAUDE_TOKEN, OPENAI_KEY

pytestmark = pytest.mark.real_cli

LOGINS = ["api-key", "subscription"]
TOOL_LOOP = "@think @shell echo one > first @shell cp first second @say Finished."
CODEX_EXEC = ["codex", "exec", "--skip-git-repo-check", "--sandbox", "danger-full-access"]


@pytest.mark.parametrize("login", LOGINS)
@pytest.mark.slow
def test_claude_headless(sandbox, anthropic, login):
    sandbox.login(login)
    options = ["--model", "claude-opus-5-5", "--allowedTools", "Bash"]
    assert sandbox.native("claude", "-p", TOOL_LOOP, *options).stdout == "Finished.\n"
    assert (sandbox.project / "second").read_text() == "one\n"
    assert sandbox.native("claude", "-p", "go on", "--continue", *options).stdout == f"{REPLY}\n"
    assert [turn.status for turn in anthropic.turns] == [200] * 4
    assert b'"signature"' in anthropic.turns[-1].raw
    headers = anthropic.turns[0].headers
    if login == "api-key":
        assert headers["x-api-key"] == ANTHROPIC_KEY
    else:
        assert headers["authorization"] == f"Bearer {CLAUDE_TOKEN}"


@pytest.mark.parametrize("model", ["claude-haiku-4-5-20251001", "claude-sonnet-5", "claude-fable-5-1"])
@pytest.mark.slow
def test_claude_fits_each_models_rules(sandbox, anthropic, model):
    result = sandbox.native("claude", "-p", "@think @shell true", "--model", model, "--allowedTools", "Bash")
    assert (result.stdout, anthropic.rejections) == (f"{REPLY}\n", [])


@pytest.mark.slow
def test_claude_in_auto_mode_and_through_a_compaction(sandbox, anthropic):
    sandbox.native("claude", "-p", "@think @shell python3 -c \"open('made', 'w')\"", "--permission-mode", "auto")
    assert (sandbox.project / "made").exists()
    for prompt in ("more @think", "/compact", "go on"):
        assert sandbox.native("claude", "-p", "--continue", prompt).returncode == 0
    # The reply that a summary keeps has thinking which is bound to the history before it. The CLI resends without.
    assert [turn.status for turn in anthropic.turns] == [200, 200, 200, 400, 200]
    assert len(anthropic.inferences) > 5


@pytest.mark.slow
def test_claude_repairs_a_refused_system_message(sandbox, anthropic):
    anthropic.sonnet_5_system_messages = False
    assert sandbox.native("claude", "-p", "hello", "--model", "claude-sonnet-5").stdout == f"{REPLY}\n"
    assert [turn.status for turn in anthropic.turns] == [400, 200]


@pytest.mark.parametrize("login", LOGINS)
@pytest.mark.slow
def test_codex_headless(sandbox, openai, login):
    sandbox.login(login)
    assert sandbox.native(*CODEX_EXEC, TOOL_LOOP).stdout == "Finished.\n"
    assert (sandbox.project / "second").read_text() == "one\n"
    assert sandbox.native(*CODEX_EXEC, "resume", "--last", "go on").stdout == f"{REPLY}\n"
    assert [turn.status for turn in openai.turns] == [200] * 4
    headers = openai.turns[0].headers
    if login == "api-key":
        assert headers["authorization"] == f"Bearer {OPENAI_KEY}"
    else:
        assert headers["content-encoding"] == "zstd"


@pytest.mark.parametrize("login", LOGINS)
@pytest.mark.parametrize("tool", ["claude", "codex"])
@pytest.mark.slow
def test_terminal_ui(sandbox, anthropic, openai, tool, login):
    sandbox.login(login)
    terminal = sandbox.native_terminal(tool)
    terminal.submit("Explain this project to me @think @tier:complex")
    terminal.wait_for(REPLY)
    terminal.submit("And now its tests @think")
    terminal.wait_for(REPLY, count=2)
    terminal.submit("/exit")
    assert terminal.wait_for_exit() == 0
    assert {request.status for request in anthropic.inferences + openai.inferences} == {200}
