"""What `switchboard claude` starts, and with which settings."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from switchboard.agents.claude import launch, settings
from switchboard.agents.claude.environment import restore
from switchboard.agents.launching import Launch
from switchboard.errors import SwitchboardError

URL, TOKEN = "http://127.0.0.1:4000/claude", "the-secret"
HELPER = ("sh", "-c", 'echo "ours: $(cat)"')


@pytest.fixture(autouse=True)
def root(tmp_path, monkeypatch):
    (tmp_path / "repo" / ".git").mkdir(parents=True)
    (tmp_path / "repo" / "sub").mkdir()
    monkeypatch.chdir(tmp_path / "repo" / "sub")
    monkeypatch.setattr(settings, "MANAGED_FOLDER", tmp_path / "managed")
    return tmp_path


@pytest.fixture
def env(root):
    return {"HOME": str(root / "home")}


@pytest.fixture
def save(root):
    def write(name, values):
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(values if isinstance(values, str) else json.dumps(values))
        return str(root / name)

    return write


@pytest.fixture
def plan(root, env):
    def make(*args, **variables):
        made = launch.plan(Launch("claude", args, {**env, **variables}, URL, TOKEN, root, root, (), HELPER))
        return made, json.loads((root / "claude-settings.json").read_text())

    return make


@pytest.mark.parametrize(
    "line",
    [
        "",
        "-p doctor",
        "doctor --print",
        "-cp mcp",
        "'doctor this'",
        "explain mcp",
        "--resume update",
        "-rupdate",
        "-nhelp",
        "--add-dir a mcp",
        "--append-system-prompt --model",
        "--name=--help",
        "--allowedTools --effort",
        "-- --model opus",
        "--model opus --model switchboard --effort low",
        "--fallback-model sonnet",
        "--settings",
        """--settings '{"model":"switchboard"}'""",
    ],
)
def test_routed(line, env):
    assert launch.needs_proxy(shlex.split(line), env)


@pytest.mark.parametrize(
    "line",
    [
        "--model opus",
        "-p hi --model=opus",
        "--effort high",
        "--resume --model opus",
        "--tools a b --effort=low",
        "--help",
        "-ch",
        "-v",
        "mcp add x -- cmd -p",
        "--verbose doctor",
        "--add-dir=a auth status",
        "-- auth",
        "--bare --model opus",
        """--settings '{"model":"opus"}'""",
    ],
)
def test_native(line, env):
    assert not launch.needs_proxy(shlex.split(line), env)


@pytest.mark.parametrize(
    ("line", "variables", "file", "cause"),
    [
        ("--bare", {}, None, "--bare turns hooks off"),
        ("--bg task", {}, None, "--bg runs"),
        ("--cloud", {}, None, "--cloud runs"),
        ("--remote-control", {}, None, "--remote-control needs"),
        ("", {"CLAUDE_CODE_USE_BEDROCK": "1"}, None, "Bedrock"),
        ("", {}, ("home/.claude/settings.json", {"env": {"CLAUDE_CODE_USE_VERTEX": True}}), "Vertex"),
        ("", {}, ("repo/.claude/settings.local.json", {"disableAllHooks": True}), "settings.local.json"),
        ("""--settings '{"disableAllHooks":true}'""", {}, None, "disableAllHooks in --settings"),
        ("", {}, ("home/.claude/settings.json", {"availableModels": ["opus"]}), "availableModels"),
        ("", {}, ("managed/managed-settings.json", {"allowManagedHooksOnly": True}), "administrator"),
        ("", {}, ("managed/managed-settings.d/a.json", {"env": {"ANTHROPIC_BASE_URL": "x"}}), "ANTHROPIC_BASE_URL"),
    ],
)
def test_unroutable_modes_name_the_cause_and_the_way_on(line, variables, file, cause, env, save):
    if file:
        save(*file)
    with pytest.raises(SwitchboardError, match=cause) as caught:
        launch.needs_proxy(shlex.split(line), {**env, **variables})
    assert "run `claude` itself" in caught.value.next_step


def test_a_stronger_setting_or_an_unloaded_file_lifts_a_refusal(env, save):
    save("home/.claude/settings.json", {"disableAllHooks": True})
    assert launch.needs_proxy(["--setting-sources", "project"], env)
    assert launch.needs_proxy(["--restricted"], {**env, "CLAUDE_CODE_USE_FOUNDRY": "0"})
    save("repo/sub/.claude/settings.json", {"disableAllHooks": False, "availableModels": ["switchboard"]})
    assert launch.needs_proxy([], env)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("-p -- --settings", "--settings FILE -p -- --settings"),
        ("--add-dir a --settings {} hi", "--add-dir a --settings FILE hi"),
        ("--settings=missing.json --settings {}", "--settings=FILE --settings FILE"),
    ],
)
def test_arguments_keep_their_places(line, expected, plan, root):
    file = root / "claude-settings.json"
    assert plan(*line.split())[0].args == expected.replace("FILE", str(file)).split()
    assert file.stat().st_mode & 0o777 == 0o600


def test_the_users_settings_option_is_carried_over(plan, save):
    hook = {"hooks": [{"type": "command", "command": "true"}]}
    theirs = {"permissions": {"deny": ["Bash"]}, "env": {"A": "1"}, "hooks": {"Stop": [hook], "SessionStart": [hook]}}
    save("home/.claude/settings.json", {"modelPicker": {"options": [{"model": "mine"}]}})
    made, written = plan(
        "--settings", '{"lost":1}', "--settings", save("given.json", f"\ufeff{json.dumps(theirs)}\r\n")
    )

    assert (written["permissions"], written["env"]["A"], "lost" in written) == (theirs["permissions"], "1", False)
    assert (written["hooks"]["Stop"], written["hooks"]["SessionStart"][:-1]) == ([hook], [hook])
    assert [row["model"] for row in written["modelPicker"]["options"]] == ["mine", "switchboard"]
    assert TOKEN not in " ".join(made.args) + written["hooks"]["SessionStart"][-1]["hooks"][0]["command"]


def test_settings_from_a_pipe_are_read_once(plan, env):
    reading, writing = os.pipe()
    os.write(writing, b'{"kept":true}')
    os.close(writing)
    args = ["--settings", f"/dev/fd/{reading}"]
    assert launch.needs_proxy(args, env)
    assert plan(*args)[1]["kept"]
    os.close(reading)


@pytest.mark.parametrize(
    ("content", "problem"),
    [(None, "cannot be read"), (b"{,", "line 1"), (b"[]", "not a JSON object"), (b"\xff", "UTF-8")],
)
def test_a_bad_settings_option_is_named(content, problem, plan, root):
    if content:
        (root / "given.json").write_bytes(content)
    with pytest.raises(SwitchboardError, match=rf"given\.json .*{problem}"):
        plan("--settings", str(root / "given.json"))


def test_the_upstream_follows_the_clis_precedence(plan, env, save):
    assert plan()[0].upstream is None
    env["SWITCHBOARD_CLAUDE_UPSTREAM"] = "http://replacement/"
    assert launch.upstream({**env, "ANTHROPIC_BASE_URL": "https://api.anthropic.com"}) == "http://replacement"
    assert launch.native_variables([], env) == {"ANTHROPIC_BASE_URL": "http://replacement"}
    env["ANTHROPIC_BASE_URL"] = "http://environment"
    assert (launch.upstream(env), launch.native_variables([], env)) == ("http://environment", {})
    files = ["home/.claude.json", "home/.claude/settings.json", "repo/sub/.claude/settings.json"]
    for name in [*files, "repo/.claude/settings.local.json"]:
        save(name, {"env": {"ANTHROPIC_BASE_URL": f"http://{name}"}})
        assert launch.upstream(env) == f"http://{name}"
    made, written = plan("--settings", '{"env":{"ANTHROPIC_BASE_URL":"http://given"}}')
    assert (made.upstream, written["env"]["ANTHROPIC_BASE_URL"], made.env["ANTHROPIC_BASE_URL"]) == (
        "http://given",
        URL,
        URL,
    )


def test_a_moved_configuration_folder_and_a_broken_file(env, save, root):
    save("moved/settings.json", {"env": {"ANTHROPIC_BASE_URL": "http://moved"}})
    save("repo/sub/.claude/settings.json", "{broken")
    assert launch.upstream({**env, "CLAUDE_CONFIG_DIR": str(root / "moved")}) == "http://moved"


@pytest.mark.parametrize(("theirs", "ours"), [(None, "127.0.0.1"), ("corp", "corp,127.0.0.1"), ("*", "*")])
def test_the_cli_reaches_the_proxy_directly(theirs, ours, plan):
    assert plan(HTTPS_PROXY="http://corp:3128", **({"NO_PROXY": theirs} if theirs else {}))[0].env["NO_PROXY"] == ours


def test_a_corporate_proxy_in_the_settings_serves_our_upstream_connection(plan, save):
    network = {"HTTPS_PROXY": "http://corp:3128", "NODE_EXTRA_CA_CERTS": "/ca.pem"}
    save("home/.claude/settings.json", {"env": {**network, "OTHER": "1"}})
    made, written = plan()
    assert (made.network, written["env"]["NO_PROXY"]) == (network, "127.0.0.1")


def test_a_nested_launch_gets_the_original_environment_back(plan, env):
    theirs = {"ANTHROPIC_BASE_URL": "http://gateway", "ANTHROPIC_CUSTOM_HEADERS": "A: b", "https_proxy": "http://corp"}
    inside = plan(**theirs)[0].env
    assert inside["ANTHROPIC_CUSTOM_HEADERS"] == f"A: b\nx-switchboard-token: {TOKEN}"
    assert restore(inside) == restore({**env, **theirs}) == {**env, **theirs}

    changed = {
        "ANTHROPIC_BASE_URL": "http://new",
        "ANTHROPIC_CUSTOM_HEADERS": inside["ANTHROPIC_CUSTOM_HEADERS"] + "\nC: d",
    }
    restored = restore({**inside, **changed})
    assert (restored["ANTHROPIC_BASE_URL"], restored["ANTHROPIC_CUSTOM_HEADERS"]) == ("http://new", "A: b\nC: d")
    assert restore({"SWITCHBOARD_CLAUDE_UNDO": "[1"}) == {}


@pytest.mark.parametrize(
    ("command", "above"),
    [
        (None, ""),
        ("cat", '{"a": "$x"}\n'),
        ("printf '%s' \"it's\"; exit 3 # note", "it's\n"),
        ("true", ""),
        ("if (", ""),
    ],
)
def test_our_status_line_goes_under_theirs(command, above, plan, save):
    save("home/.claude/settings.json", {"statusLine": {"type": "command", "command": command, "padding": 2}})
    line = plan()[1]["statusLine"]
    shown = subprocess.run(line["command"], shell=True, input='{"a": "$x"}\n', capture_output=True, text=True)
    assert (shown.returncode, shown.stdout, line["padding"]) == (0, above + 'ours: {"a": "$x"}\n', 2)


def test_an_alias_that_the_cli_saved_is_pointed_out(plan, save):
    assert plan()[0].notices == []
    file = save("home/.claude/settings.json", {"model": "switchboard"})
    (notice,) = plan()[0].notices
    assert file in notice


def test_the_status_line_can_be_left_alone(plan):
    assert "statusLine" not in plan(SWITCHBOARD_STATUSLINE="off")[1]


def test_the_users_limits_reach_the_proxy(plan, save):
    assert plan()[0].options == {
        "project": os.getcwd(),
        "ownOutputLimit": False,
        "thinkingBudget": None,
        "effortChosen": False,
        "promptsScreened": False,
    }
    save("home/.claude/settings.json", {"env": {"CLAUDE_CODE_MAX_OUTPUT_TOKENS": 9000, "MAX_THINKING_TOKENS": "2000"}})
    options = plan("--model", "switchboard", "--effort", "low")[0].options
    assert (options["ownOutputLimit"], options["thinkingBudget"], options["effortChosen"]) == (True, 2000, True)


def test_the_command_for_a_proxy_that_runs_alone(env, root):
    program, option, file = shlex.split(launch.connect_command(URL, TOKEN, root, (), env))
    written = json.loads(Path(file).read_text())
    assert (program, option, written["env"]["ANTHROPIC_BASE_URL"]) == ("claude", "--settings", URL)
    assert Path(shlex.split(written["statusLine"]["command"])[2]).is_file()
    with pytest.raises(SwitchboardError, match="Cannot write"):
        launch.connect_command(URL, TOKEN, root / "missing", (), env)


def test_a_launch_imports_only_the_standard_library_and_not_the_other_clis_rules():
    code = (
        "import sys, switchboard.agents.claude.launch; switchboard.agents.native_environment({});"
        "print({'msgspec', 'pydantic', 'switchboard.agents.codex.launch'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
