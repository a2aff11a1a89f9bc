import json
import shlex
import sqlite3
import tomllib
from contextlib import closing
from pathlib import Path

import pytest

from switchboard.agents.codex import launch, modes, settings
from switchboard.agents.codex.arguments import CodexArguments
from switchboard.agents.codex.environment import restore
from switchboard.agents.launching import Launch
from switchboard.errors import SwitchboardError
from tests.agents.codex.shapes import MODELS, ROUTED, entry

URL, TOKEN = "http://127.0.0.1:1/codex", "dummy-token"
GATEWAY = 'model_provider = "corp"\nmodel_providers.corp.base_url = "https://corp.example/v1"\n'


class User:
    """A home, and a stand-in for the CLI that lists models and counts its runs."""

    def __init__(self, root):
        self.root, self.codex_home = root, root / ".codex"
        self.cli = root / "node_modules" / "codex"
        for folder in (self.codex_home, self.cli.parent, root / "launch"):
            folder.mkdir()
        (root / "listed.json").write_text(json.dumps({"models": MODELS}))
        self.install(f'[ "$1" = --version ] && echo 0.177.3 || cat {root}/listed.json')
        self.env = {"HOME": str(root), "PATH": f"{self.cli.parent}:/usr/bin:/bin"}

    def install(self, script):
        self.cli.write_text(f"#!/bin/sh\necho run >> {self.root}/runs\n{script}\n")
        self.cli.chmod(0o755)

    @property
    def runs(self):
        return len((self.root / "runs").read_text().split())

    def configure(self, text, name="config.toml"):
        (self.codex_home / name).write_text(text)

    def save_thread(self, thread_id, provider, *, source="cli", cwd=None, name=None, archived=0, model=None):
        with closing(sqlite3.connect(self.codex_home / "state_5.sqlite")) as index, index:
            columns = "id, model_provider, source, cwd, name, archived, model, updated_at_ms INTEGER PRIMARY KEY"
            index.execute(f"CREATE TABLE IF NOT EXISTS threads ({columns})")
            row = (thread_id, provider, source, cwd or str(self.root), name, archived, model)
            index.execute("INSERT INTO threads VALUES (?, ?, ?, ?, ?, ?, ?, NULL)", row)

    def needs_proxy(self, line):
        return launch.needs_proxy(shlex.split(line), self.env)

    def plan(self, line="", route=None, *, compact_at=None, models=ROUTED, shimmed=False, **env):
        folders = (self.root / "launch", self.root / "cache")
        args, env = shlex.split(line), self.env | env
        request = Launch(str(self.cli), args, env, URL, TOKEN, *folders, models, (), lambda _: route)
        return launch.plan(request._replace(compact_at=compact_at, shimmed=shimmed))


@pytest.fixture
def user(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(settings, "SYSTEM_FILE", tmp_path / "system.toml")
    return User(tmp_path.resolve())


def values(plan):
    return {".".join(override.key): override.value for override in CodexArguments(plan.args).overrides}


def catalog(plan):
    return {
        entry["slug"]: entry for entry in json.loads(Path(values(plan)["model_catalog_json"]).read_text())["models"]
    }


ROUTED_LINES = [
    "", "'fix the login'", "exec -", "e --json task", "review --base help", "exec review", "resume", "-m switchboard",
    "exec -- --help", "-- login", "exec login", "-C login", "--profile=mcp", "-i a.png login", "exec -o --help-file x",
    "-c model_verbosity=high", "-c agents.model=x", "-c model_reasoning_effort=auto", "exec 'use -m gpt-6-sol'",
    "-m switchboard -c model_reasoning_effort=high", "-c broken",
]  # fmt: skip
NATIVE_LINES = [
    "-m gpt-6-sol", "-mgpt-6-sol", "-m=gpt-6-sol", "--model=gpt-6-sol", "exec task --model gpt-6-sol", "-c model=x",
    "-cmodel=x", "--config 'model = \"x\"'", "exec --config=model_reasoning_effort=high", "--help", "exec -h", "-V",
    "help exec", "exec help", "login status", "-c a=b mcp list", "--search logout", "app-server --help", "--oss -m x",
    "-i=a.png login", "resume unknown -m x", "resume -m x",
]  # fmt: skip


@pytest.mark.parametrize("line", ROUTED_LINES)
def test_routed_commands_keep_their_arguments(user, line):
    assert user.needs_proxy(line)
    plan = user.plan(line)
    remaining = iter(plan.args)
    assert all(arg in remaining for arg in shlex.split(line))
    before, after = CodexArguments(shlex.split(line)), CodexArguments(plan.args)
    assert (after.command, after.positionals) == (before.command, before.positionals)
    assert (values(plan)["model"], values(plan)["model_providers.switchboard.base_url"]) == ("switchboard", URL)
    assert plan.options["stderr"] == line.startswith(("e", "review"))


@pytest.mark.parametrize("line", NATIVE_LINES)
def test_explicit_choices_help_and_admin_commands_bypass(user, line):
    assert not user.needs_proxy(line)
    assert launch.native_args(shlex.split(line), user.env) == shlex.split(line)
    assert launch.native_variables(shlex.split(line), user.env) == {}


def test_the_replacement_upstream_holds_for_an_explicit_model(user):
    env = user.env | {"SWITCHBOARD_CODEX_UPSTREAM": "http://127.0.0.1:2/v1"}
    assert launch.native_args(["-m", "x"], env) == ["-c", 'openai_base_url="http://127.0.0.1:2/v1"', "-m", "x"]
    assert launch.native_args(["login"], env) == ["login"]


@pytest.mark.parametrize(
    "line", ["--oss", "exec --cloud x", "--remote=ws://host", "app-server daemon", "agents", "-c model_provider=ollama"]
)
def test_modes_that_cannot_be_routed_name_the_way_on(user, line):
    with pytest.raises(SwitchboardError, match="plain `codex`"):
        user.needs_proxy(line)


def test_saved_defaults_do_not_bypass(user):
    user.configure('model = "gpt-6-sol"\nmodel_reasoning_effort = "high"\nservice_tier = "fast"')
    user.configure('model = "gpt-6-luna"', "work.config.toml")
    assert user.needs_proxy("-p work")
    assert values(user.plan("-p work"))["model_reasoning_effort"] == "auto"
    assert json.loads((user.root / "launch" / "codex-wire.json").read_text())["set"] == ["service_tier"]


def test_the_token_is_in_the_environment_alone_and_hidden_from_tools(user):
    plan = user.plan("exec -c 'shell_environment_policy={inherit=\"all\"}' -- task")
    assert plan.env["SWITCHBOARD_TOKEN"] == TOKEN
    assert TOKEN not in " ".join(plan.args)
    keys = list(values(plan))
    assert keys.index("shell_environment_policy") < keys.index("shell_environment_policy.set.SWITCHBOARD_TOKEN")
    assert plan.args[-2:] == ["--", "task"]


@pytest.mark.parametrize(
    ("env", "hosts"),
    [({}, "127.0.0.1"), ({"no_proxy": "corp.example"}, "corp.example,127.0.0.1"), ({"NO_PROXY": "*"}, "*")],
)
def test_loopback_skips_a_corporate_proxy_and_a_nested_launch_undoes_it(user, env, hosts):
    routed = user.plan(**env).env
    assert (routed["NO_PROXY"], routed["no_proxy"]) == (hosts, hosts)
    assert restore(routed) == user.env | env
    assert restore(routed | {"NO_PROXY": "changed"})["NO_PROXY"] == "changed"


def test_restore_leaves_any_other_environment_alone():
    assert restore({"SWITCHBOARD_TOKEN": "mine"}) == {"SWITCHBOARD_TOKEN": "mine"}
    assert restore({"SWITCHBOARD_CODEX_ORIGINAL": "["}) == {}


def test_the_users_base_url_becomes_the_upstream(user):
    assert user.plan().upstream is None
    settings.SYSTEM_FILE.write_text('openai_base_url = "https://system.example"')
    user.configure('\ufeffopenai_base_url = "https://user.example"\r\n')
    user.configure('openai_base_url = "https://work.example"', "work.config.toml")
    assert launch.upstream(user.env) == "https://user.example"
    assert user.plan("-p work").upstream == "https://work.example"
    assert user.plan("exec --ignore-user-config").upstream == "https://system.example"
    assert user.plan("-c openai_base_url=https://arg.example").upstream == "https://arg.example"
    assert user.plan(SWITCHBOARD_CODEX_UPSTREAM="https://env.example").upstream == "https://env.example"


def test_a_gateway_keeps_its_id_and_login(user):
    user.configure(GATEWAY)
    plan = user.plan("-c model_providers.corp.name=Corp")
    assert (plan.upstream, values(plan)["model_providers.corp.base_url"]) == ("https://corp.example/v1", URL)
    assert not any("requires_openai_auth" in key for key in values(plan))
    user.configure(f'{GATEWAY}model = "qwen"')
    with pytest.raises(SwitchboardError, match="qwen"):
        user.plan()


def test_unreadable_settings_stop_a_launch_only_if_they_may_name_a_provider(user):
    user.configure("tui = {\n animations = false,\n}")
    assert user.needs_proxy("")
    user.configure("openai_base_url = https://user.example")
    with pytest.raises(SwitchboardError, match=r"config\.toml.*line 1"):
        user.needs_proxy("")


@pytest.mark.parametrize("line", ['model = "gpt-6-sol"', 'model_provider = "openai"', 'model_catalog_json = "x"'])
def test_managed_settings_outrank_the_user_and_refuse_what_they_would_undo(user, line):
    managed = settings.SYSTEM_FILE.with_name("managed_config.toml")
    managed.write_text('openai_base_url = "https://company.example"\n')
    assert user.plan("-c openai_base_url=https://mine.example").upstream == "https://company.example"
    managed.write_text(line)
    with pytest.raises(SwitchboardError, match=rf"`{line.split()[0]}` in .*managed_config\.toml"):
        user.plan()


@pytest.mark.parametrize("required", [{"allowedModelProviders": ["openai"]}, {"modelProvider": "openai"}])
def test_requirements_that_fix_the_provider_refuse_a_launch(user, required):
    with pytest.raises(SwitchboardError, match="organization's requirements"):
        modes.check_settings(
            settings.CodexSettings(CodexArguments([]), user.env), {"required": required}, "switchboard"
        )


def test_the_network_in_codexs_env_file_reaches_the_proxy(user):
    lines = ["\ufeffHOST=corp", "", "export HTTP_PROXY=http://${HOST}:3128 # ours", "SSL_CERT_FILE='/a b.pem'", 'X="']
    user.configure("\r\n".join([*lines, "CODEX_CA_CERTIFICATE=/skipped.pem"]), ".env")
    assert user.plan().network == {"HTTP_PROXY": "http://corp:3128", "SSL_CERT_FILE": "/a b.pem"}
    user.configure("\n".join([*lines, "NO_PROXY=intranet"]), ".env")
    with pytest.raises(SwitchboardError, match=r"NO_PROXY without 127\.0\.0\.1"):
        user.plan()


def test_the_command_that_resumes_keeps_the_options_that_it_needs(user):
    line = "exec -p 'my work' --skip-git-repo-check --json task"
    resume = "switchboard codex exec --profile 'my work' --skip-git-repo-check resume"
    commands = [user.plan(one).options["resumeCommand"] for one in (line, "exec --ephemeral", "review")]
    assert commands == [resume, None, None]


def test_one_alias_serves_every_routed_model(user):
    entries = catalog(user.plan())
    alias = entries.pop("switchboard")
    assert list(entries.values()) == MODELS
    assert (alias["visibility"], alias["supports_reasoning_effort_updates"]) == ("hide", True)
    assert (alias["context_window"], alias["input_modalities"]) == (272_000, ["text", "image"])
    assert "send_message_to_user_async" in alias["experimental_supported_tools"]


def test_the_catalog_is_cached_until_the_cli_changes(user):
    first, runs = catalog(user.plan()), user.runs
    assert (catalog(user.plan()), user.runs) == (first, runs + 1)  # for its settings, which it never gives
    kept = user.root / "cache" / "codex-catalog.bin"
    kept.write_bytes(kept.read_bytes()[:-9])
    assert catalog(user.plan()) == first
    user.install("""[ "$1" = --version ] && echo 0.178.0 || echo '{"models":[{"slug":"new"}]}'""")
    assert list(catalog(user.plan())) == ["new", "switchboard"]


def test_a_cli_that_lists_no_models_still_launches(user):
    user.install("exit 1")
    plan = user.plan("exec")
    assert "model_catalog_json" not in values(plan)
    assert "generic settings" in plan.notices[0]


@pytest.mark.parametrize("path", ["own.json", "~/.codex/own.json"])
def test_the_users_own_catalog_is_extended(user, path):
    user.configure(f'model_catalog_json = "{path}"')
    with pytest.raises(SwitchboardError, match=r"own\.json"):
        user.plan()
    user.configure("\ufeff" + json.dumps({"models": [entry("gpt-6-sol", context_window=9)]}), "own.json")
    assert [entry["context_window"] for entry in catalog(user.plan()).values()] == [9, 9]


def test_last_is_the_newest_thread_that_codex_would_consider(user):
    with pytest.raises(SwitchboardError, match="no earlier conversation"):
        user.plan("resume --last")
    user.save_thread("older", "openai")
    user.save_thread("typed", "switchboard")
    user.save_thread("scripted", "switchboard", source="exec")
    user.save_thread("elsewhere", "switchboard", cwd="/other")
    user.save_thread("child", "switchboard", source='{"subagent":"review"}')
    user.save_thread("archived", "switchboard", archived=1)
    assert user.plan("resume --last").args[-2:] == ["resume", "typed"]
    assert user.plan("fork --last --all").args[-3:] == ["fork", "elsewhere", "--all"]
    assert user.plan("exec resume task --last").args[-3:] == ["resume", "scripted", "task"]
    assert "pick it in plain `codex resume`" in user.plan("resume").notices[0]


@pytest.mark.parametrize("config", ["", 'model_provider = "gw"\n[model_providers.gw]\nbase_url = "http://gw.test/v1"'])
def test_a_launch_gives_a_command_that_resumes_it_unless_the_shim_makes_codexs_own_work(user, config):
    user.configure(config)
    assert "`switchboard codex resume --last`" in user.plan().notices[-1]
    assert "`switchboard codex --cd 'my work' resume --last`" in user.plan("-C 'my work' task").notices[-1]
    assert user.plan(shimmed=True).notices == []
    assert user.plan("exec task", shimmed=True).options["resumeCommand"] is None


def test_a_damaged_index_holds_no_threads(user):
    (user.codex_home / "state_5.sqlite").write_text("not a database")
    assert values(user.plan("resume some-id"))["model_provider"] == "switchboard"


@pytest.mark.parametrize("line", ["resume ours", "exec resume --last", "fork 'my name'", "resume"])
def test_our_thread_needs_the_proxy_on_an_explicit_model_too(user, line):
    user.save_thread("ours", "switchboard", name="my name")
    assert user.needs_proxy(f"{line} -m gpt-6-luna")
    chosen = values(user.plan(f"{line} -m gpt-6-luna"))
    assert chosen["model_provider"] == "switchboard"
    assert not {"model", "model_reasoning_effort"} & chosen.keys()
    chosen = values(user.plan(f"{line} -c model_reasoning_effort=max"))
    assert (chosen["model"], chosen["model_reasoning_effort"]) == ("switchboard", "max")


def test_a_native_thread_without_a_transcript_is_refused_until_it_is_pinned(user):
    user.save_thread("theirs", "openai")
    assert not user.needs_proxy("resume theirs -m gpt-6-luna")
    with pytest.raises(SwitchboardError, match=r"switchboard pin codex theirs.*--model.*`codex resume theirs`"):
        user.plan("resume --last")
    adopted = user.plan("resume theirs", route=("gpt-6-astra", "max"))
    assert values(adopted) == {"model": "gpt-6-astra", "model_reasoning_effort": "max", "model_provider": "openai"}
    assert values(user.plan("fork theirs"))["model_provider"] == "switchboard"


def test_threads_under_a_gateway(user):
    user.save_thread("earlier", "switchboard")
    user.save_thread("routed", "corp", model="switchboard")
    user.configure(GATEWAY)
    assert user.plan("resume earlier").upstream is None
    assert values(user.plan("resume routed", route=("gpt-6-sol", "low")))["model"] == "switchboard"
    assert user.needs_proxy("resume routed -m gpt-6-luna")
    assert user.needs_proxy("resume routed -c model_reasoning_effort=low")


def test_connect_command_is_one_shell_command(user):
    words = shlex.split(launch.connect_command(URL, "a b", user.root / "launch", ROUTED, user.env))
    assert words[0] == "SWITCHBOARD_TOKEN=a b"
    chosen = tomllib.loads("\n".join(words[words.index("codex") + 2 :: 2]))
    assert (chosen["model"], chosen["model_providers"]["switchboard"]["base_url"]) == ("switchboard", URL)
    assert Path(chosen["model_catalog_json"]).is_file()
