"""One confined turn of Claude Code, and its logins."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from switchboard.agents.claude import metering, settings
from switchboard.agents.claude.headless.events import ClaudeReader
from switchboard.agents.claude.headless.permissions import deny_rules, saved_restrictions
from switchboard.agents.claude.inspect import OFFLINE
from switchboard.agents.claude.launch import PROVIDER_URL
from switchboard.agents.claude.sandbox import GUIDANCE, shell_environment
from switchboard.agents.claude.settings import MANAGED_FOLDER, ClaudeSettings
from switchboard.agents.claude.windows import WINDOW_SETTING, users_window, window_at
from switchboard.agents.headless import PLAIN_INSTRUCTIONS, Command, InstructionFile, Job, Login, Relaying
from switchboard.agents.inspecting import ask
from switchboard.agents.restrictions import Restrictions, project_folders

FEATURES: frozenset[str] = frozenset({"native_execution"})
PREFERRED_FAMILIES: Mapping[str, str] = {}
INSTRUCTIONS_NAME = "CLAUDE.md"
LOGIN_ARGS: Sequence[str] = ("auth", "login")
LOGOUT_ARGS: Sequence[str] = ("auth", "logout")
SUPPORTED_BUILDS = "2.x from 2.1.268"
CONFINEMENT = "restricted mode, with file tools only"
METERING = metering
RELAYING: Relaying | None = None

_TOOLS = {"files": "Read,Edit,Write,Glob,Grep", "none": ""}
_CREDENTIALS = re.compile(
    r"ANTHROPIC_(API_KEY|AUTH_TOKEN|PROFILE)|CLAUDE_CODE_(OAUTH_\w+|API_KEY_FILE_DESCRIPTOR|USE_(BEDROCK|VERTEX|FOUNDRY))"
)
# How to reach the provider. Restricted mode ignores the settings file, where users often keep these (2.1.358).
_CONNECTION = re.compile(
    r"ANTHROPIC_\w+|AWS_\w+|CLOUD_ML_REGION|(HTTPS?|NO)_PROXY|NODE_EXTRA_CA_CERTS|CLAUDE_CODE_CLIENT_\w+"
)
# An enclosing Claude Code session sets the first ones, and the last would override --effort.
_INHERITED = re.compile(r"CLAUDECODE|CLAUDE_CODE_(ENTRYPOINT|SESSION_ID|SSE_PORT|EFFORT_LEVEL)")


def supports(version: tuple[int, ...]) -> bool:
    return (2, 1, 268) <= version < (3,)


def config_folder(env: Mapping[str, str]) -> Path:
    return settings.config_folder(env).absolute()


def account_environment(env: Mapping[str, str], folder: Path | None) -> dict[str, str]:
    saved = _user_settings(env).env.items()
    carried = {
        name: value for name, value in saved if _CONNECTION.fullmatch(name.upper()) or _CREDENTIALS.fullmatch(name)
    }
    merged = {name: value for name, value in {**env, **carried}.items() if not _INHERITED.fullmatch(name)}
    if folder is None:
        return merged
    kept = {name: value for name, value in merged.items() if not _CREDENTIALS.fullmatch(name)}
    return {**kept, "CLAUDE_CONFIG_DIR": str(folder)}


def upstream(env: Mapping[str, str]) -> str | None:
    own = env.get("ANTHROPIC_BASE_URL", "").strip().rstrip("/")
    return own if own not in ("", PROVIDER_URL) else env.get("SWITCHBOARD_CLAUDE_UPSTREAM", "").strip() or None


def login(executable: str, env: Mapping[str, str]) -> Login:
    status = json.loads(ask([executable, "auth", "status"], {**env, **OFFLINE}, cwd=Path("/")).stdout)
    by_key = status.get("apiKeySource") or "api_key" in status.get("authMethod", "")
    subscription = status["loggedIn"] and not by_key and status.get("apiProvider", "firstParty") == "firstParty"
    return Login(bool(status["loggedIn"]), subscription, status.get("subscriptionType"), status.get("email"))


def lack(executable: str, env: Mapping[str, str], requirements: frozenset[str]) -> None:
    """Report no missing feature: every supported build has all its `FEATURES`."""


def restrictions(env: Mapping[str, str], workspace: Path) -> Restrictions:
    return saved_restrictions(config_folder(env), env, workspace)


def unenforced(restrictions: Restrictions, env: Mapping[str, str], workspace: Path) -> list[str]:
    return []


def command(job: Job) -> Command:
    args = [
        job.executable, "-p", "--output-format", "stream-json", "--verbose",
        "--restricted", "--strict-mcp-config", "--disable-slash-commands", "--no-session-persistence",
        "--permission-mode", "acceptEdits", "--permission-prompts", "none",
        "--settings", json.dumps(_settings(job)),
        "--model", job.model.id, *(("--effort", job.effort) if job.effort else ()),
        "--tools", _TOOLS[job.tools] + (",Bash" if job.commands else ""),
    ]  # fmt: skip
    if job.tools == "none":
        args += ["--system-prompt", PLAIN_INSTRUCTIONS]
    guidance = job.instructions
    if job.commands:
        args += ["--allowedTools", "Bash"]
        guidance = f"{job.commands.guidance} {GUIDANCE}\n\n{guidance}"
    if guidance:
        (job.scratch / "guidance.md").write_text(guidance, encoding="utf-8")
        args += ["--append-system-prompt-file", str(job.scratch / "guidance.md")]
    env = {**job.env, **({"ANTHROPIC_BASE_URL": job.upstream} if job.upstream else {})}
    env |= shell_environment(job, job.commands) if job.commands else {}
    # Even with slash commands disabled, "/help me" is answered locally as an unknown command (2.1.358).
    return Command(args, env, f" {job.prompt}" if job.prompt.startswith("/") else job.prompt)


def reader(job: Job) -> ClaudeReader:
    return ClaudeReader(job)


def _settings(job: Job) -> dict[str, Any]:
    helper = _user_settings(job.env).find("apiKeyHelper") if job.own_login else None
    # No hook runs here, and a turn has no next task to wait for. Restricted mode ignores the user's own window.
    window = users_window(_user_settings(job.env).layers, job.model.id) or window_at(2 * (job.compact_at or 0))
    return {
        WINDOW_SETTING: window,
        "permissions": {"deny": deny_rules(job)},
        **({"apiKeyHelper": helper.values["apiKeyHelper"]} if helper else {}),
    }


def _user_settings(env: Mapping[str, str]) -> ClaudeSettings:
    """Read the user's settings, and never a project's: those could send the login to another address."""
    return ClaudeSettings(env)


def user_instructions(env: Mapping[str, str], own_login: bool) -> list[InstructionFile]:
    """The CLAUDE.md files and rules that Claude Code loads, and its restricted mode does not (2.1.358)."""
    own = config_folder(env)
    paths = (MANAGED_FOLDER / "CLAUDE.md", own / "CLAUDE.md", *sorted(own.glob("rules/**/*.md")))
    return [InstructionFile(path, None, imports=True) for path in paths]


def project_instructions(env: Mapping[str, str], workspace: Path) -> list[InstructionFile]:
    top, home, found = project_folders(workspace)[0], Path(env.get("HOME") or Path.home()).resolve(), []
    approved = _may_import_from_outside(Path(env.get("CLAUDE_CONFIG_DIR") or home), top, workspace)
    for folder in (*reversed(workspace.parents), workspace):
        own = [folder / ".claude/CLAUDE.md", *sorted(folder.glob(".claude/rules/**/*.md"))] if folder != home else []
        within = None if approved else top if folder.is_relative_to(top) else folder
        found += [
            InstructionFile(path, within, True) for path in (folder / "CLAUDE.md", *own, folder / "CLAUDE.local.md")
        ]
    return found


def _may_import_from_outside(state_folder: Path, *folders: Path) -> bool:
    """Whether the user has let this project's instructions import outside files. Claude Code asks that once."""
    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        projects = json.loads((state_folder / ".claude.json").read_bytes())["projects"]
        return any(projects.get(str(folder), {}).get("hasClaudeMdExternalIncludesApproved") for folder in folders)
    return False
