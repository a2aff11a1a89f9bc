"""What the real CLIs say that they would do, beside what they then do."""

import asyncio
import json

import pytest

from switchboard.agents import dialogue
from switchboard.agents.asking import Question, consult
from switchboard.agents.catalog import CATALOG
from switchboard.agents.claude import plain as claude
from switchboard.agents.codex import plain as codex
from switchboard.agents.executables import find_executable
from switchboard.agents.plain import PlainWatch, ask_plain, hand_over
from switchboard.core.plain import PlainCli
from switchboard.errors import SwitchboardError

SECRET = "dummy-secret-in-a-file"


def ids(tool):
    return [model.id for model in CATALOG.of(tool)]


def ask(sandbox, tool):
    return ask_plain(tool, sandbox.env, ids(tool), sandbox.switchboard_home / "cache", sandbox.project)


def save(folder, values):
    (folder / ".claude").mkdir(exist_ok=True)
    (folder / ".claude" / "settings.json").write_text(json.dumps(values))


@pytest.mark.real_cli
def test_claudes_baseline_is_what_it_sends_under_its_catalog_id(sandbox):
    save(sandbox.home, {"model": "sonnet", "maxEffortLevel": "low", "env": {"ANTHROPIC_DEFAULT_SONNET_MODEL": "team"}})
    plain = ask(sandbox, "claude")
    sandbox.native("claude", "-p", "Go")
    (sent,) = [request.body for request in sandbox.anthropic.requests if request.method == "POST"][:1]
    assert (plain.renames[plain.model], plain.effort) == (sent["model"], sent["output_config"]["effort"])
    assert (plain.model, plain.max_effort) == ("claude-sonnet-5-6", "low")


@pytest.mark.real_cli
@pytest.mark.parametrize(
    ("line", "tier"), [("", None), ('model = "gpt-6-sol"', "priority"), ('service_tier = "fast"', "priority")]
)
def test_codexs_baseline_and_service_tier_are_what_its_terminal_sends(sandbox, line, tier):
    with (sandbox.home / ".codex" / "config.toml").open("a") as file:
        file.write(line)
    plain = ask(sandbox, "codex")
    assert sandbox.openai.requests == sandbox.outside.requests == []
    sandbox.native_terminal("codex", "Go")
    sandbox.openai.wait_for(lambda _: sandbox.openai.turns)
    sent = sandbox.openai.turns[0].body
    assert (plain.model, plain.effort) == (sent["model"], sent["reasoning"]["effort"])
    assert plain.service_tier == sent.get("service_tier") == tier


@pytest.mark.real_cli
def test_asking_runs_nothing_of_the_users_and_keeps_no_credential(sandbox, monkeypatch):
    touch = f"touch {sandbox.root}/ran"
    sandbox.stub("git", touch).rename(sandbox.project / "git")
    url = sandbox.anthropic.url.replace("//", f"//user:{SECRET}@")
    hooks = {"SessionStart": [{"hooks": [{"type": "command", "command": touch}]}]}
    variables = {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_AUTH_TOKEN": SECRET, "PATH": f"{sandbox.project}:/usr/bin"}
    save(sandbox.project, {"hooks": hooks, "apiKeyHelper": touch, "env": variables})
    save(sandbox.home, {"permissions": {"deny": ["Read(.env)"]}})
    plain = ask(sandbox, "claude")
    assert (plain.upstream, plain.denied) == (url, ("Read(.env)",))
    assert not (sandbox.root / "ran").exists()
    assert sandbox.anthropic.requests == sandbox.outside.requests == list(sandbox.home.rglob("*.jsonl")) == []
    (kept,) = sandbox.switchboard_home.glob("cache/plain/*")
    assert SECRET not in kept.read_text()

    with monkeypatch.context() as patch:
        patch.setattr(dialogue.subprocess, "Popen", None)
        assert ask(sandbox, "claude") == plain
    save(sandbox.home, {"model": "haiku"})
    assert ask(sandbox, "claude").model == "claude-haiku-5-5"


@pytest.mark.real_cli
def test_the_watch_follows_a_new_limit_and_refuses_a_new_server(sandbox):
    question = Question("claude", find_executable("claude", sandbox.env), sandbox.env, str(sandbox.project))
    file = hand_over(question, consult(question, None), ids("claude"), sandbox.tmp, None)

    async def session():
        watch = PlainWatch("claude", "http://upstream", {"plain": file}, sandbox.env, ids("claude"))
        assert (await watch.current()).max_effort is None
        save(sandbox.project, {"maxEffortLevel": "low"})
        assert (await watch.current()).max_effort == "low"
        save(sandbox.project, {"env": {"ANTHROPIC_BASE_URL": sandbox.openai.url}})
        for _ in range(2):
            with pytest.raises(SwitchboardError, match="another server"):
                await watch.current()

    asyncio.run(session())


@pytest.mark.real_cli
def test_a_chatgpt_workspace_with_a_backend_of_its_own_is_refused(sandbox):
    sandbox.login("subscription", "codex")  # whose scripted account names the fake as its backend
    question = Question("codex", find_executable("codex", sandbox.env), sandbox.env, str(sandbox.project))
    with pytest.raises(SwitchboardError, match=f"one region.*:{sandbox.openai.port}"):
        codex.refresh(question, sandbox.switchboard_home / "cache")
    sandbox.login("api-key", "codex")
    codex.refresh(question, sandbox.switchboard_home / "cache")


def test_a_wrapper_that_outlives_its_cli_does_not_hide_what_it_exported(sandbox):
    inner = sandbox.stub("inner", "sleep 0.5")
    wrapper = sandbox.stub("wrapper", f'GATEWAY=theirs {inner} "$@"; sleep 0.2')
    seen = []
    dialogue.converse([str(wrapper), "word"], sandbox.env, "/", [{}], repr, hang_up=True, seen=seen.append)
    assert dialogue.exported(seen[-1], sandbox.env, "GATEWAY".__eq__) == {"GATEWAY": "theirs"}


@pytest.mark.parametrize("tool", ["claude", "codex"])
@pytest.mark.parametrize("script", ["exit 1", "exec cat", "cat > /dev/null", "echo '{\"id\": [1]}'; echo 7"])
def test_a_cli_that_cannot_be_asked_has_no_baseline(sandbox, tool, script):
    sandbox.stub(tool, script)
    assert ask(sandbox, tool)._replace(upstream=None) == PlainCli()


def described(tmp_path, *layers):
    answer = {"answered": True, "layers": layers, "baseUrl": None}
    return claude.describe(Question("claude", None, {"HOME": str(tmp_path)}, "/"), answer, ids("claude"))


@pytest.mark.parametrize(
    ("user", "managed", "opus"),
    [
        ({}, {}, "4-8 5 5-5 5-6"),
        ({"availableModels": ["sonnet"]}, {}, ""),
        ({"availableModels": ["opus", "claude-opus-5-5"]}, {}, "5-5"),
        ({"availableModels": ["opus"]}, {"availableModels": []}, ""),
        ({}, {"availableModels": ["claude-opus-5"]}, "5 5-5 5-6"),
        ({}, {"availableModels": ["claude-opus-5"], "availableModelsMatch": "exact"}, "5"),
        ({}, {"availableModels": ["opus"], "availableModelsMatch": "exact"}, "4-8 5 5-5 5-6"),
        ({}, {"deniedModels": ["us.anthropic.claude-opus-5-5-20260101-v1:0"]}, "4-8 5 5-6"),
        ({}, {"deniedModels": ["Opus"], "availableModels": ["opus"]}, ""),
        ({"deniedModels": ["opus"]}, {}, "4-8 5 5-5 5-6"),
    ],
)
def test_the_models_that_settings_leave(tmp_path, user, managed, opus):
    forbidden = described(tmp_path, ("user", user), (claude.MANAGED, managed)).forbidden
    left = [model.removeprefix("claude-opus-") for model in ids("claude") if "opus" in model and model not in forbidden]
    assert left == opus.split()


def test_a_models_own_cap_replaces_its_files_and_the_lowest_file_wins(tmp_path):
    own = {"claude-opus-5-6": {"maxEffortLevel": "max"}, "claude-haiku-5-5[1m]": {"maxEffortLevel": "low"}}
    plain = described(
        tmp_path, ("user", {"maxEffortLevel": "medium", "modelSettings": own}), ("project", {"maxEffortLevel": "xhigh"})
    )
    models = ("claude-opus-5-6", "claude-haiku-5-5", "claude-sonnet-5-6")
    assert [plain.cap(model) for model in models] == ["xhigh", "low", "medium"]
