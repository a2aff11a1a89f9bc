"""What commands get, and what is left when they have ended."""

import json
import os
import shutil
import socket

import psutil

from switchboard.launch.spawning import CONFIG_FILE
from tests.headless.calls import wait_for
from tests.headless.sandbox.arranging import THROUGH_SHELL, make_repository, make_worktree, shell
from tests.headless.test_restrictions import permit, write


def test_a_turn_that_only_looks_leaves_no_trace(calls, sandbox):
    make_repository(sandbox)
    shell(sandbox, "rm -r .git/hooks")
    calls.grant()
    answer = calls.shell('git status --short; mkdir -p "$XDG_CACHE_HOME/x"; chmod 500 "$XDG_CACHE_HOME"')
    assert (answer["text"], answer["outcome"]["effects"]) == (".", "none")
    assert os.listdir(sandbox.project) == [".git"] and os.listdir(sandbox.tmp) == []


def test_what_no_mount_can_guard_is_undone(calls, sandbox):
    make_repository(sandbox)
    shell(sandbox, "mkdir hooks && rm -r .git/hooks && ln -s ../hooks .git/hooks")
    calls.grant()

    answer = calls.shell("echo x >.git/hooks/a; rm .git/hooks; mkdir .git/hooks; echo ../planted >.git/commondir")

    git = sandbox.project / ".git"
    assert answer["outcome"]["failure"] == "policy" and "undone" in calls.note
    assert os.readlink(git / "hooks") == "../hooks" and os.listdir(git / "hooks") == []
    assert not (git / "commondir").exists() and len([*git.glob("*.refused_*")]) == 2


def test_a_nested_repository_cannot_be_swapped_for_a_link_but_packages_can_be_replaced(calls, sandbox):
    shell(sandbox, "mkdir -p vendor/lib/.git node_modules/package/.claude")
    calls.grant()
    calls.shell("rm -r node_modules vendor; mv vendor moved; rm -r moved; touch vendor/lib/.git/config vendor/lib/new")
    assert shell(sandbox, "find . -empty | sort").split() == ["./vendor/lib/.git", "./vendor/lib/new"]


def test_a_commit_in_external_metadata_is_an_effect(calls, sandbox):
    tree = make_worktree(sandbox)
    commit = "git commit -q --allow-empty -m Second"
    calls.grant("--host-read", cwd=tree)
    assert calls.shell(commit, workspace=str(tree))["outcome"]["effects"] == "none"
    calls.grant("--git-metadata", cwd=tree)

    answer = calls.shell(commit, workspace=str(tree))

    changes = calls.json("conversations", answer["session"])["context"]["changes"]
    assert {"path": str(sandbox.project / ".git/refs/heads/tree"), "kind": "modified"} in changes


def test_toolchains_and_the_path(calls, sandbox):
    programs = {".cargo/bin": "cargo", ".nvm/versions/node/v9.1.0/bin": "nvm", ".nvm/versions/node/v22.1.0/bin": "nvm"}
    for folder, name in {**programs, "sdk/bin": "sdk", "../project/.venv/bin": "project"}.items():
        (sandbox.home / folder).mkdir(parents=True)
        sandbox.stub("new", f"echo {folder}").rename(sandbox.home / folder / f"{name}-tool")
    sandbox.env["PATH"] = f"{sandbox.project}/.venv/bin:.:{sandbox.env['PATH']}"
    command = "for tool in cargo nvm sdk project; do $tool-tool 2>/dev/null; done"

    calls.grant("--read-only-root", sandbox.home / "sdk")
    assert calls.shell(command)["text"].split() == ["sdk/bin", "../project/.venv/bin", "."]
    assert calls.last_turn["env"]["PATH"].startswith(f"{sandbox.bin}:")  # what runs outside trusts neither entry
    calls.grant("--host-read")
    assert calls.shell(command)["text"].split()[:2] == [".cargo/bin", ".nvm/versions/node/v22.1.0/bin"]


def test_a_socket_that_goes_while_the_sandbox_opens_does_not_stop_the_command(calls, sandbox):
    path = sandbox.root / "socket"
    sandbox.stub("bwrap", f'[ "$1" = --args ] && /bin/rm -f {path}; exec {shutil.which("bwrap")} "$@"')
    calls.grant("--host-read")
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(path))
        assert calls.shell("echo ran")["text"] == "ran\n."
    assert not path.exists()


def test_a_command_that_fails_as_bubblewrap_would_runs_once(calls):
    calls.grant()
    assert calls.shell("""echo "bwrap: Can't" >&2; exit 1""")["text"] == "bwrap: Can't\n."


def test_a_sandbox_that_never_opens_says_why_once(calls, sandbox):
    sandbox.stub("bwrap", """[ "$1" = --version ] || { echo "bwrap: Can't mount" >&2; exit 1; }; echo 1""")
    calls.grant()
    assert calls.shell("echo ran")["text"] == "bwrap: Can't mount\n."


def test_moved_and_linked_secrets_are_hidden_too(calls, sandbox):
    dotfiles = sandbox.home / "dotfiles"
    dotfiles.mkdir()
    for name in ("zshrc", "auth.json", "commands", "visible"):
        (dotfiles / name).write_text(f"{name}\n")
    (sandbox.home / ".zshrc").symlink_to(dotfiles / "zshrc")
    (sandbox.home / ".codex/auth.json").unlink()
    (sandbox.home / ".codex/auth.json").symlink_to(dotfiles / "auth.json")
    sandbox.env |= {"HISTFILE": str(dotfiles / "commands"), "XAUTHORITY": os.devnull}
    (sandbox.tmp / "switchboard-open").mkdir()
    (sandbox.tmp / "switchboard-open" / CONFIG_FILE).write_text("token")
    calls.grant("--host-read")
    assert calls.shell("cat ~/dotfiles/* ../tmp/switchboard-*/* 2>/dev/null")["text"] == "visible\n."


def test_the_github_token_reaches_git_only_when_granted_and_is_in_no_argument_or_file(calls, sandbox):
    sandbox.env["GITHUB_TOKEN"] = "a-dummy-token"
    fill = "echo url=https://github.com | git credential fill; env"
    calls.grant()
    assert "a-dummy-token" not in calls.shell(fill)["text"]
    calls.grant("--github")
    assert "password=a-dummy-token" in calls.shell(fill)["text"]
    script = calls.route("reply(open(os.environ['CLAUDE_CODE_SHELL']).read() + '.')")["text"]
    assert "bwrap" in script and "a-dummy-token" not in script
    calls.grant("--github", tool="codex")
    calls.route()
    assert "a-dummy-token" not in json.dumps(calls.last_turn["args"])


def test_commands_are_kept_from_what_the_users_rules_cover(calls, sandbox):
    shell(sandbox, "echo private | tee .env ~/diary; echo kept >lock")
    permit(sandbox.home, deny=["Read(.env)", "Read(~/diary)", "Edit(lock)"])
    calls.grant("--host-read")
    assert calls.shell("exec 2>/dev/null; echo x >lock; cat .env ~/diary lock")["text"] == "kept\n."


def test_a_rule_against_a_command_is_passed_on_or_rules_the_provider_out(calls, sandbox):
    rules = sandbox.home / ".codex/rules/default.rules"
    write(rules, 'prefix_rule(pattern=["git", ["push", "gc"]], decision="forbidden")\n')
    calls.grant()
    calls.route()
    assert '"Bash(git push *)", "Bash(git gc *)"' in " ".join(calls.last_turn["args"])
    calls.grant(tool="codex")
    calls.route()
    assert "--ignore-rules" not in calls.last_turn["args"]
    permit(sandbox.project, deny=["Bash(curl:*)"])
    assert calls.chosen() == "unavailable" and "`curl *`" in calls.note
    permit(sandbox.project)
    write(rules, f'{rules.read_text()}prefix_rule(pattern=["ls"])\n')
    assert calls.chosen() == "unavailable" and "`git push *`" in calls.note


def test_no_command_runs_where_the_sockets_cannot_be_listed(calls, sandbox, monkeypatch):
    def refuse(_):
        raise psutil.AccessDenied

    calls.grant()
    monkeypatch.setattr(psutil, "net_connections", refuse)
    assert calls.shell("touch ran")["code"] == "unavailable" and "Unix sockets" in calls.note
    assert os.listdir(sandbox.project) == []


def test_commands_have_the_network_only_if_the_grant_names_it(calls, sandbox):
    call = f"exec 3<>/dev/tcp/127.0.0.1/{sandbox.outside.port} && echo reached"
    for options, network in (((), False), (("--network",), True), (("--github",), True)):
        sandbox.env["GH_TOKEN"] = "a-dummy-token"
        assert calls.grant(*options)["network"] == network
        assert ("reached\n." in calls.shell(call)["text"]) == network


def test_codex_is_refused_where_it_would_take_a_hidden_path_for_a_pattern(calls, sandbox):
    sandbox.env["SWITCHBOARD_HOME"] = str(sandbox.root / "state[1]")
    calls.grant("--host-read", tool="codex")
    assert calls.route()["code"] == "unavailable" and "as a pattern" in calls.note
    assert os.listdir(sandbox.project) == [] and calls.json("recover")["runs"] == []


def test_recover_clears_up_after_a_killed_turn_and_tells_its_session(calls, sandbox):
    make_repository(sandbox)
    calls.grant()
    command = 'touch half "$TMPDIR/cache"; echo ../planted >.git/commondir'
    process = calls.start(THROUGH_SHELL.format(command) + "; hang()", provider="claude")
    wait_for((sandbox.home / "hanging").exists)
    process.kill()
    process.wait()
    (run,) = wait_for(lambda: [run for run in calls.json("recover")["runs"] if run["safe"]])

    status, stdout, _ = calls.cli("recover", run["id"], "--yes")

    assert status == 0 and "commondir" in stdout.partition("undone")[2]
    assert sorted(os.listdir(sandbox.project)) == [".git", "half"] and os.listdir(sandbox.tmp) == []
    assert not (sandbox.project / ".git/commondir").exists()
    assert "no shell" not in calls.cli("run", "--resume", run["session"], "-p", "reply()")[2]
    assert "added: half" in calls.last_turn["prompt"]


def test_the_mount_points_that_a_stopped_codex_leaves_are_removed(calls, sandbox):
    tree = make_worktree(sandbox)
    calls.grant("--git-metadata", tool="codex", cwd=tree)
    task = f"os.mkdir('.agents'); os.mkdir('{sandbox.project}/.git/.git'); reply()"
    assert calls.route(task, workspace=str(tree))["outcome"]["effects"] == "none"
    assert os.listdir(tree) == [".git"]
