"""Starts Claude Code only to ask for its settings."""

import json
import re
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from switchboard.agents.asking import Question
from switchboard.agents.claude.arguments import ClaudeArguments
from switchboard.agents.claude.settings import SettingsLayer, given_settings, project_files, read_file, table
from switchboard.agents.dialogue import Started, converse, exported, no_network
from switchboard.errors import SwitchboardError

CONTROL = (
    *("-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"),
    *("--strict-mcp-config", "--no-session-persistence"),
)
_HELPERS = ("apiKey", "otelHeaders", "proxyAuth")
_NO_COMMANDS = {
    "disableAllHooks": True,
    **dict.fromkeys((f"{name}Helper" for name in _HELPERS), ""),
    **dict.fromkeys(("awsAuthRefresh", "awsCredentialExport", "gcpAuthRefresh"), ""),
}
_NO_METADATA = {"AWS_EC2_METADATA_DISABLED": "true", "METADATA_SERVER_DETECTION": "none"}  # a cloud's, for a login
_SHAPES_THE_ANSWER = re.compile(r"ANTHROPIC_\w+|CLAUDE_CODE_(USE_\w+|DISABLE_\w+|EFFORT_LEVEL)")


class SettingsProbe:
    """One run. `settings` and `status` stay empty if the CLI does not answer."""

    def __init__(self, question: Question) -> None:
        self._question = question
        self.settings: dict[str, Any] = {}
        self.status: dict[str, Any] = {}
        self.exports: dict[str, str] = {}
        self.wrappers_settings: dict[str, Any] | None = None
        self.overruled = False  # a wrapper puts a --settings after ours

    def offline(
        self, process: Mapping[str, str], forced: Mapping[str, str], watch: Callable[[str], object] | None = None
    ) -> "SettingsProbe":
        """Make a probe that asks the CLI with no network.

        `process` is added to the environment, and `forced` outranks the user's files.

        `watch` picks the variables to note among those that a wrapper sets.
        """
        question, given = self._question, self._question.given or {}
        # With -p the CLI trusts any folder. The user may not yet, so its PATH and the like must not apply.
        theirs = (name for path in project_files(Path(question.folder)) for name in _variables(path))
        undone = {name: question.env.get(name, "") for name in theirs if not _SHAPES_THE_ANSWER.fullmatch(name)}
        with no_network() as closed:
            quiet = {**closed, **_NO_METADATA, "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"}
            variables = {**undone, **table(given.get("env")), **quiet, **forced}
            self._run({**given, **_NO_COMMANDS, "env": variables}, {**question.env, **process}, watch)
        return self

    def online(self) -> None:
        self._run(_NO_COMMANDS, self._question.env, None)

    def _run(self, flags: Mapping[str, Any], env: Mapping[str, str], watch: Callable[[str], object] | None) -> None:
        question = self._question
        requests = [
            {"type": "control_request", "request_id": name, "request": {"subtype": name}}
            for name in ("get_settings", "get_status")
        ]
        with tempfile.TemporaryDirectory(prefix="switchboard-", ignore_cleanup_errors=True) as scratch:
            file = Path(scratch, "settings.json")
            file.write_text(json.dumps(flags))
            env = {**env, "TMPDIR": scratch, "CLAUDE_CODE_TMPDIR": scratch}
            replies = converse(
                [question.executable or question.tool, *CONTROL, *question.args, "--settings", str(file)],
                env,
                question.folder,
                requests,
                lambda reply: reply["response"]["request_id"],
                hang_up=True,
                seen=(lambda started: self._note(started, env, str(file), watch)) if watch else None,
            )
        answers = {name: table(reply["response"].get("response")) for name, reply in replies.items()}
        self.settings = answers.get("get_settings", {})
        with suppress(LookupError, TypeError):
            sections = answers["get_status"]["sections"]
            self.status = {row["label"]: row["value"] for section in sections for row in section["rows"]}

    def _note(self, started: Started, env: Mapping[str, str], ours: str, watch: Callable[[str], object]) -> bool:
        """Note how a wrapper started the CLI.

        True to stop at once, before a CLI that has lost our settings runs any hook.
        """
        self.exports = exported(started, env, watch)
        given = ClaudeArguments(started.args[1:]).values("--settings")
        self.overruled = ours in given[:-1]
        if given[-1:] == [ours] and given[:-1]:
            with suppress(SwitchboardError):  # read now, because a wrapper may remove its file as the CLI ends
                self.wrappers_settings = given_settings(given[-2])
        return self.overruled


def _variables(path: Path) -> dict[str, str]:
    return SettingsLayer(str(path), table(read_file(path))).env
