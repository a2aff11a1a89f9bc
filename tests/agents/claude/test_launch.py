"""What `switchboard claude` starts, and with which settings, around a CLI that answers no question."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from switchboard.agents.claude import launch, modes, settings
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
    return {"HOME": str(root / "home"), "PATH": str(root)}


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
        made = launch.plan(Launch("/bin/false", args, {**env, **variables}, URL, TOKEN, root, root, (), HELPER))
        return made, json.loads((root / "claude settings.json").read_text())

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
        "-p --model default",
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
        "-p --max-budget-usd 0.5 task",
        """--settings '{"model":"opus"}'""",
    ],
)
def test_native(line, env):
    assert not launch.needs_proxy(shlex.split(line), env)


@pytest.mark.parametrize(
    ("line", "variables", "cause"),
    [
        ("--bare", {}, "--bare turns hooks off"),
        ("--bg task", {}, "--bg runs"),
        ("--cloud", {}, "--cloud runs"),
        ("--remote-control", {}, "--remote-control needs"),
        ("--model switchboard --max-budget-usd 1", {}, "one model's prices"),
        ("", {"CLAUDE_CODE_USE_BEDROCK": "1"}, "Bedrock"),
        ("""--settings '{"env":{"CLAUDE_CODE_USE_VERTEX":true}}'""", {}, "Vertex"),
        ("""--settings '{"disableAllHooks":true}'""", {}, "disableAllHooks in --settings"),
    ],
)
def test_unroutable_modes_name_the_cause_and_the_way_on(line, variables, cause, env, plan):
    with pytest.raises(SwitchboardError, match=cause) as caught:
        _ = launch.needs_proxy(shlex.split(line), env) and plan(*shlex.split(line), **variables)
    assert "run `claude` itself" in caught.value.next_step


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"allowManagedHooksOnly": True}, "allowManagedHooksOnly"),
        ({"env": {"ANTHROPIC_BASE_URL": "x"}}, "ANTHROPIC_BASE_URL"),
        ({"availableModels": ["opus"]}, "availableModels"),
    ],
)
def test_managed_settings_that_routing_cannot_keep_refuse_it(values, cause):
    with pytest.raises(SwitchboardError, match=f"{cause}.*administrator"):
        modes.check_settings(settings.Layers([settings.SettingsLayer(settings.MANAGED, values)], {}))


@pytest.mark.parametrize(
    "name", ["home/.claude.json", "repo/.claude/settings.local.json", "repo/sub/.claude/settings.json"]
)
def test_a_cli_that_does_not_answer_is_refused_where_a_file_may_name_a_server(name, plan, save):
    save(name, {"env": {"ANTHROPIC_BASE_URL": "http://gateway"}})
    with pytest.raises(SwitchboardError, match="did not say where"):
        plan()


def test_a_policy_that_anthropic_serves_is_never_dropped(plan, save):
    save("home/.claude/remote-settings.json", {})
    assert plan()[0].upstream is None
    save("home/.claude/remote-settings.json", {"permissions": {"deny": ["Read(.env)"]}})
    with pytest.raises(SwitchboardError, match="your organization manages"):
        plan()
    assert (
        plan(ANTHROPIC_BASE_URL="http://gateway")[0].upstream == "http://gateway"
    )  # where plain `claude` drops it too


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("-p -- --settings", "--settings FILE -p -- --settings"),
        ("--add-dir a --settings {} hi", "--add-dir a --settings FILE hi"),
        ("--settings=missing.json --settings {}", "--settings=FILE --settings FILE"),
    ],
)
def test_arguments_keep_their_places(line, expected, plan, root):
    file = root / "claude settings.json"
    assert plan(*line.split())[0].args == [word.replace("FILE", str(file)) for word in expected.split()]
    assert file.stat().st_mode & 0o777 == 0o600


def test_the_users_settings_option_is_carried_over(plan, save):
    hook = {"hooks": [{"type": "command", "command": "true"}]}
    theirs = {"permissions": {"deny": ["Bash"]}, "env": {"A": "1"}, "hooks": {"Stop": [hook], "SessionStart": [hook]}}
    theirs |= {"modelPicker": {"options": [{"model": "mine"}]}, "availableModels": ["sonnet"]}
    made, written = plan(
        "--settings", '{"lost":1}', "--settings", save("given.json", f"\ufeff{json.dumps(theirs)}\r\n")
    )

    assert (written["permissions"], written["env"]["A"], "lost" in written) == (theirs["permissions"], "1", False)
    assert (written["hooks"]["Stop"], written["hooks"]["SessionStart"][:-1]) == ([hook], [hook])
    assert [row["model"] for row in written["modelPicker"]["options"]] == ["mine", "switchboard"]
    assert written["availableModels"] == ["sonnet", "switchboard"]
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
    made, written = plan("--settings", '{"env":{"ANTHROPIC_BASE_URL":"http://given"}}')
    assert (made.upstream, written["env"]["ANTHROPIC_BASE_URL"], made.env["ANTHROPIC_BASE_URL"]) == (
        "http://given",
        URL,
        URL,
    )


@pytest.mark.parametrize(("theirs", "ours"), [(None, "127.0.0.1"), ("corp", "corp,127.0.0.1"), ("*", "*")])
def test_the_cli_reaches_the_proxy_directly(theirs, ours, plan):
    assert plan(HTTPS_PROXY="http://corp:3128", **({"NO_PROXY": theirs} if theirs else {}))[0].env["NO_PROXY"] == ours


def test_a_corporate_proxy_in_the_settings_serves_our_upstream_connection(plan, save):
    network = {
        "HTTPS_PROXY": "http://corp:3128",
        "NODE_EXTRA_CA_CERTS": "/ca.pem",
        "CLAUDE_CODE_CLIENT_CERT": "/me.pem",
    }
    made, written = plan("--settings", json.dumps({"env": {**network, "OTHER": "1"}}))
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
    line = plan("--settings", json.dumps({"statusLine": {"type": "command", "command": command, "padding": 2}}))[1][
        "statusLine"
    ]
    shown = subprocess.run(line["command"], shell=True, input='{"a": "$x"}\n', capture_output=True, text=True)
    assert (shown.returncode, shown.stdout, line["padding"]) == (0, above + 'ours: {"a": "$x"}\n', 2)


def test_a_plugin_may_block_a_prompt_as_a_hook_may(plan):
    given = ({"enabledPlugins": {"guard@team": on, "switchboard@switchboard-cli": True}} for on in (True, False))
    assert [plan("--settings", json.dumps(one))[0].options["promptsScreened"] for one in given] == [True, False]


def test_the_status_line_can_be_left_alone(plan):
    assert "statusLine" not in plan(SWITCHBOARD_STATUSLINE="off")[1]


def test_the_users_limits_reach_the_proxy(plan, root):
    assert plan()[0].options == {
        "plain": str(root / "claude-plain.json"),
        "project": os.getcwd(),
        "ownOutputLimit": False,
        "thinkingBudget": None,
        "effortChosen": False,
        "promptsScreened": False,
        "ownFallback": False,
        "windows": None,
        "stderr": False,
    }
    given = json.dumps({"env": {"CLAUDE_CODE_MAX_OUTPUT_TOKENS": 9000, "MAX_THINKING_TOKENS": "2000"}})
    options = plan("--model", "switchboard", "--effort", "low", "--settings", given)[0].options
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


def test_the_features_that_an_organization_has_switched_off_stay_off(plan, save):
    off = ("allow_web_fetch", "allow_product_feedback", "allow_remote_control", "allow_voice_mode")
    limits = {"allow_web_search": {"allowed": True}, **{name: {"allowed": False} for name in off}}
    save("home/.claude/policy-limits.json", {"restrictions": limits})
    made, written = plan("--settings", json.dumps({"permissions": {"deny": ["Bash"]}}))

    assert (written["permissions"]["deny"], written["env"]["DISABLE_FEEDBACK_COMMAND"]) == (["Bash", "WebFetch"], "1")
    assert [notice.rpartition(": ")[2] for notice in made.notices] == ["allow_voice_mode."]
    assert "permissions" not in plan(ANTHROPIC_BASE_URL="http://gateway.test")[1]


def test_the_default_model_asks_for_routing_unless_an_effort_is_chosen(plan, env):
    assert plan("-p", "--model=default")[0].args[-2:] == ["-p", "--model=switchboard"]
    assert not launch.needs_proxy(["--model", "default", "--effort", "low"], env)
