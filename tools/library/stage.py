"""Where a scenario is played: a sandbox whose launches are recorded."""

import json
import re
import shlex
import shutil
import sys
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from switchboard.recording.cassette import Cassette, RecordedExchange
from switchboard.recording.packing import Unpacker
from switchboard.recording.reading import read_cassette
from tools.fakes import FakeAnthropic
from tools.harness import Sandbox, Terminal
from tools.harness.sandbox import SPEC_POLICY

HEADLESS = {"claude": ["-p"], "codex": ["exec", "--skip-git-repo-check"]}
_LEAVE = {"claude": "/exit", "codex": "/quit"}
_SETTLING_SECONDS = 0.7  # for the CLI to take in a reply or a key, where nothing on the screen shows that it has
_TURN_ENDED = {"claude": re.compile(r"^\W+(?!Thought)\w+ for \d+", re.MULTILINE), "codex": re.compile("Worked for")}


class Stage:
    def __init__(self, sandbox: Sandbox, tool: str):
        self.sandbox = sandbox
        self.tool = tool
        self.provider = {"claude": sandbox.anthropic, "codex": sandbox.openai}[tool]
        self.typed: list[str] = []
        """The scenario's own words, which stay readable in its cassette."""
        self.derived: str | None = None
        self.most_turns: int | None = None
        """Where to end the cassette of a session that would never stop."""
        self.terminal: Terminal | None = None
        self._files: list[Path] = []
        self.write_policy({})

    def write_policy(self, overrides: Mapping[str, object]) -> None:
        """Write settings on top of the routing spec's, under which a scenario begins."""
        self.sandbox.write_policy({**SPEC_POLICY, **overrides})

    def as_new_user(self) -> None:
        """Play the scenario under the shipped policy, as a user who has no Switchboard home yet."""
        shutil.rmtree(self.sandbox.switchboard_home)

    def run(self, *args: str, **options: Any) -> None:
        """One headless launch."""
        self.typed += [*args, options.get("stdin", "")]
        self.sandbox.run(*self._recorded(), *HEADLESS[self.tool], *args, **options)
        self.recordings()  # waits for the proxy to end

    def run_natively(self, *args: str) -> None:
        self.typed += args
        self.sandbox.native(self.tool, *HEADLESS[self.tool], *args)

    def open(self, *args: str, **options: Any) -> Terminal:
        self.terminal = self.sandbox.terminal(*self._recorded(), *args, size=(160, 100), **options)
        return self.terminal

    def submit(self, text: str, shows: str | re.Pattern[str] | None = None) -> Terminal:
        """Enter something in the terminal, which opens if need be."""
        terminal = self.terminal or self.open()
        self.typed.append(text)
        terminal.submit(text)
        if shows:
            terminal.wait_for(shows)
        return terminal

    def ask(self, text: str, meanwhile: Callable[[], object] = lambda: None) -> None:
        """Enter a prompt and wait for the end of its turn."""
        terminal, ending = self.terminal or self.open(), _TURN_ENDED[self.tool]
        ended = len(ending.findall(terminal.wait_until_ready()))
        self.submit(text)
        meanwhile()
        # Codex drops an Enter while it opens a thread. Both CLIs ignore one on an empty line.
        for _ in range(15 * (self.tool == "codex")):
            with suppress(AssertionError):
                terminal.wait_for(ending, count=ended + 1, timeout=2)
                return
            terminal.keys("Enter")
        terminal.wait_for(ending, count=ended + 1)

    def beside(self, *args: str) -> None:
        """Run a second, plain session while the terminal stays open. Its requests do not count as turns."""
        with FakeAnthropic() as provider:
            command = [self.tool, *HEADLESS[self.tool], *args]
            self.sandbox.execute(command, env={"ANTHROPIC_BASE_URL": provider.url})

    def run_in_shell(self, command: str) -> None:
        """Enter `!command`."""
        assert self.terminal
        self.terminal.type("!")
        self.terminal.type(command)
        self.terminal.wait_for(command)
        self.terminal.keys("Enter")

    def interject(self, prompt: str, words: str) -> None:
        """Enter a prompt, and more words while its tool is running."""
        turns, project = len(self.provider.turns), self.sandbox.project
        (project / "wait.sh").write_text("until [ -e typed ]; do sleep 0.1; done")

        def let_the_tool_end() -> None:
            time.sleep(_SETTLING_SECONDS)
            (project / "typed").touch()

        self.submit(f"{prompt} @shell sh wait.sh")
        self.provider.wait_for(lambda _: len(self.provider.turns) > turns)
        self.ask(words, let_the_tool_end)

    def wait_for_turns(self, count: int) -> None:
        """Wait until the conversations have had so many replies, without subagents', and the CLI is idle again."""

        def has_had_them(_: object) -> bool:
            main = [turn for turn in self.provider.turns if "x-claude-code-agent-id" not in turn.headers]
            return len(main) >= count

        self.provider.wait_for(has_had_them)
        time.sleep(_SETTLING_SECONDS)

    def write_plan(self, text: str) -> None:
        """Write the file that Claude Code has told the model to keep its plan in."""
        path = Path(re.findall(r"[\w/.-]+/plans/[\w-]+\.md", self.provider.turns[-1].raw.decode())[-1])
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)

    def leave(self) -> None:
        if self.terminal:
            self.submit(_LEAVE[self.tool]).wait_for_exit()
        self.terminal = None

    def hang_up(self) -> None:
        """Close the window."""
        if self.terminal:
            self.terminal.close()
        self.terminal = None

    def conversation(self) -> str:
        return str(self.sandbox.conversations()[-1]["conversationId"])

    def recordings(self) -> list[Cassette]:
        return [read_cassette(path, finished=True) for path in self._files]

    def derive(self, edit: Callable[[list[RecordedExchange]], list[RecordedExchange]], description: str) -> None:
        """Send the CLI's side of each launch so far again, edited, to a new Switchboard, and keep that instead."""
        self.leave()
        launches = [
            [exchange for exchange in Unpacker(each) if exchange.party in ("hook", "cli")] for each in self.recordings()
        ]
        self._files, self.derived = [], description
        script = self.sandbox.root / "requests.json"
        real = self.sandbox.execute(["sh", "-c", f"command -v {self.tool}"]).stdout.strip()
        folder = self.sandbox.root / "stand-in"
        folder.mkdir()
        command = shlex.join([sys.executable, str(Path(__file__).with_name("stand_in.py")), real, str(script)])
        (folder / self.tool).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (folder / self.tool).chmod(0o755)
        (folder / "home").mkdir(mode=0o700)
        shutil.copy(self.sandbox.switchboard_home / "policy.json", folder / "home")
        env = {"PATH": f"{folder}:{self.sandbox.env['PATH']}", "SWITCHBOARD_HOME": str(folder / "home")}
        for exchanges in launches:
            requests = [
                [exchange.method, exchange.path, exchange.headers, exchange.body.decode()]
                for exchange in edit(exchanges)
            ]
            script.write_text(json.dumps(requests))
            self.run("Derived", env=env)

    def _recorded(self) -> list[str]:
        self._files.append(self.sandbox.root / f"{len(self._files)}-{bool(self.derived)}.yaml")
        return ["record", str(self._files[-1]), self.tool]
