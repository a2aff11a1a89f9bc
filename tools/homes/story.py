"""What the user does with a release. Each step leaves something stored, and returns what is needed to find it again."""

import json
from contextlib import suppress
from pathlib import Path

from tools.fakes.exchange import Json
from tools.harness import JEV_KEY, processes
from tools.homes.user import HEADLESS, SECOND_KEY, User, wait_until

type Version = tuple[int, ...]

BASHRC = "export EDITOR=vi\n"
UNCOMMITTED = "My uncommitted line.\n"
EASY = "Fix the typo in the README. @tier:routine @effort:low"
USUAL = "Add an LRU cache with tests. @tier:standard @effort:medium"
HARD = "Find the race in the cache. @tier:complex @effort:high"
HARDEST = "Design a new consensus protocol. @tier:demanding @effort:high"
WRONG = "That is wrong. @vague @kind:correction"
GO_ON = "Go on. @vague @kind:continue"
TEMPTING = "Prove the protocol correct. @tier:demanding @effort:xhigh"  # it moves any route that is free to move
_AGENT = {"description": "Look", "prompt": EASY, "subagent_type": "Explore", "run_in_background": False}
_DELEGATE = {
    "claude": f"@tool Agent {json.dumps(_AGENT)}",
    "codex": f"@tool collaboration.spawn_agent {json.dumps({'task_name': 'a', 'message': EASY})} "
    "@tool collaboration.wait_agent {}",
}


def live(user: User, version: Version) -> Json:
    """Uses all that this version can store, and returns a list of it."""
    _configure(user, version)
    stored: Json = {
        "conversations": _converse(user, version),
        "cassette": _record(user),
        "sessions": _run_tasks(user),
        "granted": _grant(user),
        "interrupted": {"run": _interrupt(user, "killed-run")},
    }
    if version >= (0, 2):
        stored["interrupted"]["check"] = _interrupt(user, "killed-check", "--check", "test -e never")
        stored["shim"] = _install_shim(user)
    _set_prices(user)
    return stored


def _configure(user: User, version: Version) -> None:
    """Only the classifier's address is written by hand, since no command sets it."""
    sandbox = user.sandbox
    sandbox.switchboard_home.mkdir(mode=0o700)
    connection = sandbox.switchboard_home / "connection.json"
    connection.touch(0o600)
    connection.write_text(json.dumps({"version": 1, "provider": "typesafe", "apiKey": "x", "baseURL": sandbox.jev.url}))
    if version >= (0, 3):
        terminal = sandbox.terminal("init", "--all")
        terminal.wait_for("In an editor")
        terminal.keys("Space", "Enter")  # no shim yet: a later step installs it
    else:
        terminal = sandbox.terminal("init")
    terminal.wait_for("Which classifier")
    terminal.keys("Enter")
    terminal.wait_for("API key")
    terminal.type(JEV_KEY)
    for _ in range(100):  # Enter takes the default of each further question
        terminal.keys("Enter")
        with suppress(AssertionError):
            terminal.wait_for_exit(timeout=0.5)
            break
    assert terminal.exit_status == 0 and JEV_KEY in connection.read_text(), terminal.capture()
    user.run("config", "set", "history.capturePrompts", "true")
    user.run("config", "set", "classifier.timeoutMs", "20000")
    user.run("config", "set", "excludedModels.codex", '["gpt-6-luna"]')


def _converse(user: User, version: Version) -> Json:
    """Each conversation has `next`, the prompt with which to come back to it, and the CLI's `options` for that."""

    def converse(tool: str, *prompts: str, then: str) -> Json:
        known = user.json("history")["conversations"]
        user.ask(tool, prompts[0])
        (new,) = (row["conversationId"] for row in user.json("history")["conversations"] if row not in known)
        for prompt in prompts[1:]:
            user.ask(tool, prompt, new)
        return {"tool": tool, "id": new, "prompts": list(prompts), "next": then, "options": []}

    found = {}
    for tool in HEADLESS:
        # From 0.2.0 this is an effort update, a step up, a routed subagent, and an update on the new model.
        found[f"{tool}-worked"] = converse(tool, USUAL, WRONG, f"{HARDEST} {_DELEGATE[tool]}", WRONG, then=GO_ON)
        found[f"{tool}-pinned"] = pinned = converse(tool, EASY, then=TEMPTING)
        user.run("pin", tool, pinned["id"], "--tier", "complex")
    if version >= (0, 2):
        found["claude-named"] = converse("claude", USUAL, f"Use Opus: {EASY}", then=TEMPTING)
    # A fork finds its parent's route in openings/. It goes first, while the transcript still has only the old model.
    return {"claude-forked": {**found["claude-pinned"], "next": GO_ON, "options": ["--fork-session"]}, **found}


def _record(user: User) -> str:
    path = user.sandbox.home / "session.yaml"
    user.run("record", str(path), "claude", "-p", HARD, "--tools", "Read", "--no-session-persistence")
    user.run("cassette", "scrub", str(path))
    return path.name


def _run_tasks(user: User) -> Json:
    """One session on the CLI's own login, and one on an added account. A second added account is switched off."""
    user.run("accounts", "add", "codex", "--name", "work")
    user.run("accounts", "login", "work", "--with-api-key", stdin=SECOND_KEY)
    user.run("accounts", "add", "claude", "--name", "spare", "--plan", "Max")
    user.run("accounts", "disable", "spare")
    found = {}
    for tool, account in (("claude", "claude"), ("codex", "work")):
        task = f"{USUAL} @say The cache is in."
        answer = user.json("run", "--account", account, "-p", task)
        found[tool] = {"id": answer["session"], "texts": [task, answer["text"]]}
    return found


def _grant(user: User) -> str:
    """For Codex, whose sandbox needs nothing installed."""
    folder = _folder(user, "granted")
    user.pass_sandbox_checks("codex")
    user.run("native", "grant", "--provider", "codex", cwd=folder)
    return folder.name


def _interrupt(user: User, name: str, *options: str) -> str:
    """Kills a run after its model has overwritten a file that was never committed."""
    folder, provider = _folder(user, name), user.provider("claude")
    (folder / "notes.txt").write_text(UNCOMMITTED)
    user.shell("git init --quiet --template=", folder)
    edit = json.dumps({"file_path": "notes.txt", "content": "The model's line.\n"})
    task = f'{USUAL} @slow:2 @tool Read {{"file_path": "notes.txt"}} @tool Write {edit}'
    earlier = len(provider.turns)
    process = user.sandbox.popen("run", "--provider", "claude", "-p", task, *options, cwd=folder)
    wait_until(lambda: len(provider.turns) == earlier + 3)
    family = processes.family(process.pid)
    process.kill()
    process.wait()
    processes.end(family, patience=10)
    return folder.name


def _install_shim(user: User) -> bool:
    (user.sandbox.home / ".bashrc").write_text(BASHRC)
    user.run("shim", "install", "--shell", "bash", "--yes")
    return True


def _set_prices(user: User) -> None:
    """With the user's own prices, the cost in `stats` does not move when a list price does."""
    models = {request.body["model"] for tool in HEADLESS for request in user.provider(tool).inferences}
    price = {"input": 2, "output": 10, "cacheRead": 0.5, "cacheWrite": 3}
    user.run("config", "set", "prices", json.dumps(dict.fromkeys(sorted(models), price)))


def _folder(user: User, name: str) -> Path:
    folder = user.sandbox.root / name
    folder.mkdir()
    return folder
