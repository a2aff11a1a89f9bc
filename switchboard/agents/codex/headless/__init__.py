"""Builds the command for one confined turn of Codex, and asks about its logins."""

import json
import os
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from switchboard.agents.codex import compaction, launch, metering
from switchboard.agents.codex.environment import proxy_variables
from switchboard.agents.codex.headless import permissions, toolless
from switchboard.agents.codex.headless.events import FILE_SERVER, HEADER_LOGGING, CodexReader
from switchboard.agents.codex.headless.screen import CONTROLS, ScreenControls
from switchboard.agents.codex.sandbox import prepare, shell_settings
from switchboard.agents.codex.settings import codex_home
from switchboard.agents.headless import PLAIN_INSTRUCTIONS, Command, InstructionFile, Job, Login
from switchboard.agents.inspecting import ask
from switchboard.agents.launching import TOKEN_HEADER, TOKEN_VARIABLE
from switchboard.agents.restrictions import Left, Restrictions, project_folders
from switchboard.errors import SwitchboardError

FEATURES: frozenset[str] = frozenset({*CONTROLS, "native_execution"})
PREFERRED_FAMILIES: Mapping[str, str] = dict.fromkeys(CONTROLS, "astra")
INSTRUCTIONS_NAME = "AGENTS.md"
LOGIN_ARGS: Sequence[str] = ("login",)
LOGOUT_ARGS: Sequence[str] = ("logout",)
SUPPORTED_BUILDS = "0.177 or newer"
CONFINEMENT = "its own sandbox, with no shell"
METERING = metering
RELAYING = toolless

_MAX_ARGUMENT_BYTES = 130_000  # Linux allows little more
_MAX_BARRED = 500  # each becomes a mount and a part of one argument
_CREDENTIALS = ("CODEX_API_KEY", "CODEX_ACCESS_TOKEN", "OPENAI_API_KEY")
_DISABLED = (
    "shell_tool", "shell_snapshot", "apps", "plugins", "hooks", "browser_use", "computer_use", "image_generation",
    "view_image", "goals", "memories", "skill_mcp_dependency_install",
    "unbounded_connection_retries",  # with it, a turn that cannot reach its provider never ends (0.177.3)
    "mcp_connection_sharing",  # with it, Codex takes two more seconds to exit (0.177.3)
)  # fmt: skip
# The part of the user's config.toml that is about signing in and privacy. The rest is ignored.
_CARRIED = ("cli_auth_credentials_store", "chatgpt_base_url", "forced_chatgpt_workspace_id", "analytics")
_OPENAI: dict[str, Any] = {  # as Codex's built-in provider is set up
    "name": "OpenAI",
    "requires_openai_auth": True,
    "env_http_headers": {"OpenAI-Organization": "OPENAI_ORGANIZATION", "OpenAI-Project": "OPENAI_PROJECT"},
}
_FILE_TOOLS = (
    "There is no shell in this session. Read, list and search the project with the tools "
    f"mcp__{FILE_SERVER}__read_file({{path, offset?, column?, limit?}}), "
    f"mcp__{FILE_SERVER}__list_files({{path?, glob?}}) and "
    f"mcp__{FILE_SERVER}__search_files({{pattern, path?, glob?}}), and change it with apply_patch."
)


def supports(version: tuple[int, ...]) -> bool:
    return version >= (0, 177)  # an older build would ignore the settings that it lacks, and confinement rests on them


def config_folder(env: Mapping[str, str]) -> Path:
    return codex_home(env).absolute()


def account_environment(env: Mapping[str, str], folder: Path | None) -> dict[str, str]:
    if folder is None:
        return dict(env)
    return {**{name: value for name, value in env.items() if name not in _CREDENTIALS}, "CODEX_HOME": str(folder)}


def upstream(env: Mapping[str, str]) -> str | None:
    return launch.upstream(env)


def login(executable: str, env: Mapping[str, str]) -> Login:
    gateway = _own_provider(_user_config(env))
    # `exec` needs no login with either of these, though `login status` counts neither (0.177.3).
    if env.get("CODEX_API_KEY", "").strip() or (gateway and not gateway.get("requires_openai_auth")):
        return Login(True)
    status = ask([executable, "login", "status"], env, cwd=Path("/"))
    return Login(status.returncode == 0, status.returncode == 0 and "API key" not in status.stderr + status.stdout)


def lack(executable: str, env: Mapping[str, str], requirements: frozenset[str]) -> tuple[str, str] | None:
    return ScreenControls(requirements, config_folder(env), _user_config(env)).lack(executable, env)


def restrictions(env: Mapping[str, str], workspace: Path) -> Restrictions:
    return permissions.saved_restrictions(config_folder(env), env, workspace)


def unenforced(restrictions: Restrictions, env: Mapping[str, str], workspace: Path) -> list[str]:
    return permissions.unenforced(restrictions, config_folder(env), workspace)


def user_instructions(env: Mapping[str, str], own_login: bool) -> list[InstructionFile]:
    """List the user's instruction files that we must pass on. Codex loads the one in the account's folder itself."""
    return [] if own_login else [InstructionFile(_instructions_in(config_folder(env)), None)]


def project_instructions(env: Mapping[str, str], workspace: Path) -> list[InstructionFile]:
    folders, others = project_folders(workspace), _user_config(env).get("project_doc_fallback_filenames", ())
    return [InstructionFile(_instructions_in(folder, *others), folders[0]) for folder in folders]


def command(job: Job) -> Command:
    if len(job.barred) > _MAX_BARRED:
        problem = f"Your deny rules cover {len(job.barred)} paths here, and Codex can be kept from {_MAX_BARRED}."
        raise SwitchboardError("unavailable", problem, "Narrow the rules, or use Claude Code.")
    job = prepare(job)
    saved = _user_config(job.env)
    screen = ScreenControls(job.requirements, config_folder(job.env), saved)
    gateway, secrets = _gateway(job, saved)
    settings: dict[str, Any] = {
        **{key: saved[key] for key in _CARRIED if key in saved},
        "approval_policy": "never",
        # Left unset, it is up to the catalog, which has a dearer one for some models (0.177.3).
        "service_tier": "flex" if job.service_tier == "flex" else "default",
        "web_search": "disabled",
        "agents.enabled": False,
        "skills.include_instructions": False,
        "skills.bundled.enabled": False,
        # Loading AGENTS.md races with the sandbox's stand-ins for missing read-only paths, at times fatally (0.177.3).
        "project_doc_max_bytes": 0,
        # `--disable` would reject a feature that another build does not have.
        **{f"features.{name}": False for name in _DISABLED},
        **({"model_reasoning_effort": job.effort} if job.effort else {}),
        **_context_limits(job, saved),
        **_permissions(job),
        **_tools(job),
        **_instructions(job, saved),
        **screen.settings(),
        **gateway,
    }
    args = [job.executable, "exec", "--json", "--skip-git-repo-check", "--ignore-user-config"]
    args += [] if job.commands and job.restrictions.commands else ["--ignore-rules"]  # see `unenforced`
    args.append("--ephemeral")  # the user's history is theirs, and our session is the only copy of the text
    args += [word for key, value in settings.items() for word in ("-c", f"{key}={_toml(value)}")]
    return Command(
        [*args, "-m", job.model.id, "-"], {**job.env, **secrets, **HEADER_LOGGING}, job.prompt + screen.mentions()
    )


def reader(job: Job) -> CodexReader:
    return CodexReader(job)


def _context_limits(job: Job, saved: Mapping[str, Any]) -> dict[str, int]:
    """Give the settings for compaction: the user's own, or else ours. Codex keeps both within the window."""
    own = {key: saved[key] for key in (compaction.LIMIT, compaction.WINDOW) if key in saved}
    if own or job.compact_at is None:
        return own
    price = job.model.price
    return {compaction.LIMIT: compaction.limit_anywhere(job.compact_at, [price.long_prompt] if price else [])}


def _permissions(job: Job) -> dict[str, Any]:
    """Build the permission profile of a confined turn.

    Not `-s workspace-write`: under that, a patch that moves a link copies its target in from outside (0.177.3).
    """
    access = {
        **({} if sys.platform == "linux" else {":minimal": "read"}),  # Seatbelt's helper needs the system libraries
        ":workspace_roots": {
            ".": "write" if job.tools == "files" else "read",
            **{str(path.relative_to(job.folder)): "read" for path in job.read_only},
            **{str(path.relative_to(job.folder)): "none" for path in job.hidden},
            **{str(path.relative_to(job.folder)): left for path, left in _barred_inside(job).items()},
        },
    }
    return {"default_permissions": "switchboard", "permissions.switchboard.filesystem": access}


def _barred_inside(job: Job) -> dict[Path, Left]:
    return {path: left for path, left in job.barred.items() if path.is_relative_to(job.folder)}


def _instructions_in(folder: Path, *others: str) -> Path:
    paths = [folder / name for name in ("AGENTS.override.md", INSTRUCTIONS_NAME, *others)]
    return next(filter(os.path.isfile, paths), paths[0])


def _instructions(job: Job, saved: Mapping[str, Any]) -> dict[str, str]:
    if job.tools == "none":
        return {}
    parts = (
        job.commands.guidance if job.commands else _FILE_TOOLS,
        saved.get("developer_instructions"),
        job.instructions,
    )
    text = "\n\n".join(filter(None, parts))
    if len(_toml(text).encode()) > _MAX_ARGUMENT_BYTES:
        problem = "Your instruction files are too large to be given to Codex."
        raise SwitchboardError("unavailable", problem, "Shorten them to 100 KiB in all, or use Claude Code.")
    return {"developer_instructions": text}


def _tools(job: Job) -> dict[str, Any]:
    if not job.commands and job.tools == "none":
        return _no_tools(job)
    settings = shell_settings(job, job.commands) if job.commands else _file_tools(job)
    if job.unlisted:  # Codex gives no apply_patch tool to a model that its catalog lacks (0.177.3)
        return {**settings, "model_catalog_json": _catalog_of_one(job, {})}
    return settings


def _file_tools(job: Job) -> dict[str, Any]:
    unreadable = [path for path, left in _barred_inside(job).items() if left == "none"]
    server = Path(__file__).with_name("files.py")
    args = ["-I", "-S", *map(str, (server, job.folder, *job.hidden, *unreadable))]
    return {
        f"mcp_servers.{FILE_SERVER}": {"command": sys.executable, "args": args, "required": True},
    }


def _no_tools(job: Job) -> dict[str, Any]:
    """Build the settings of a turn that has no tools.

    The proxy keeps tools from the provider. With this catalog, Codex has none to run or to give instructions for.
    """
    bare: dict[str, Any] = {
        "tool_mode": "direct",
        "apply_patch_tool_type": None,
        "experimental_supported_tools": [],
        "supports_search_tool": False,
        "base_instructions": PLAIN_INSTRUCTIONS,
        "model_messages": None,
    }
    return {
        "model_catalog_json": _catalog_of_one(job, bare),
        "tools.experimental_request_user_input.enabled": False,
        "tools.update_plan.enabled": False,
        "features.sleep_tool": False,
        "include_environment_context": False,
        "include_permissions_instructions": False,
    }


def _catalog_of_one(job: Job, changes: Mapping[str, Any]) -> str:
    """Write a catalog with the job's model alone, and return its path. An unknown model borrows a relative's entry."""
    try:
        listed = ask([job.executable, "debug", "models", "--bundled"], {**job.env, "CODEX_HOME": str(job.scratch)})
        entries = {entry["slug"]: entry for entry in json.loads(listed.stdout)["models"]}
        shown = [entry for entry in entries.values() if entry.get("visibility", "list") == "list"]
        relatives = [entry for entry in shown if job.model.family in entry["slug"].split("-")]
        entry = entries.get(job.model.id) or (relatives or shown or [{}])[-1]  # the oldest come last
    except (OSError, subprocess.TimeoutExpired, ValueError, LookupError, TypeError):
        problem = "Codex did not list its models, so its tools cannot be set up."
        raise SwitchboardError("unavailable", problem, "Run `switchboard doctor`.") from None
    catalog = job.scratch / "models.json"
    catalog.write_text(json.dumps({"models": [{**entry, "slug": job.model.id, **changes}]}))
    return str(catalog)


def _gateway(job: Job, saved: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, str]]:
    """Give the settings and variables that point Codex at the job's server.

    Under a provider id of our own, Codex uses no WebSocket, so each reply has headers.
    """
    table = {**(_own_provider(saved) or _OPENAI), "base_url": job.upstream} if job.upstream else dict(_OPENAI)
    secrets: dict[str, str] = {}  # which must stay out of the process list
    if job.proxy_token:
        secrets |= proxy_variables(job.proxy_token, job.env)
        table["env_http_headers"] = {**table.get("env_http_headers", {}), TOKEN_HEADER: TOKEN_VARIABLE}
    if token := table.pop("experimental_bearer_token", None):
        table["env_key"] = "SWITCHBOARD_GATEWAY_KEY"
        secrets[table["env_key"]] = token
    for number, (header, value) in enumerate(table.pop("http_headers", {}).items()):
        secrets[variable := f"SWITCHBOARD_GATEWAY_SECRET_{number}"] = value
        table["env_http_headers"] = {header: variable, **table.get("env_http_headers", {})}
    return {"model_provider": "switchboard", "model_providers.switchboard": table}, secrets


def _own_provider(saved: Mapping[str, Any]) -> dict[str, Any]:
    """The gateway that the user's config.toml selects, with its own way of signing in."""
    return dict(saved.get("model_providers", {}).get(saved.get("model_provider"), {}))


def _toml(value: object) -> str:
    """Write a value as TOML on one line, for `-c`. Inside an array, tomlkit writes every table inline."""
    import tomlkit  # only a turn of Codex pays for the import

    array = tomlkit.array()
    array.append(value)
    return array.item(0).as_string()


def _user_config(env: Mapping[str, str]) -> dict[str, Any]:
    return permissions.read_config(config_folder(env) / "config.toml")
