"""Starts Codex against the proxy, with settings that last for this process only."""

import json
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from switchboard.agents.codex.alias import AUTO, CATALOG_FILE, WIRE_FILE, catalog_with_alias
from switchboard.agents.codex.arguments import Arguments
from switchboard.agents.codex.environment import proxy_variables
from switchboard.agents.codex.settings import NATIVE_PROVIDER, Settings
from switchboard.agents.launching import RESUMED_OPTION, STDERR_OPTION, TOKEN_HEADER, TOKEN_VARIABLE, Launch, Plan
from switchboard.core.terms import ALIAS
from switchboard.errors import SwitchboardError

if TYPE_CHECKING:
    from switchboard.agents.codex.threads import Thread, Threads

INSTALL = "npm install -g @openai/codex"
TESTED_VERSION = "0.177.3"
WAY_BACK = "quit it and run `switchboard codex resume`"  # the model picker does not list the alias

PROVIDER = "switchboard"
UPSTREAM_VARIABLE = "SWITCHBOARD_CODEX_UPSTREAM"
# This stays above the line with which the terminal UI ends, and which recommends plain `codex resume`.
_HOW_TO_RESUME = "switchboard: to continue a routed conversation later, put `switchboard` before `codex resume`."
_MIXED_LIST = (
    "switchboard: this list also shows conversations that plain Codex began. Open those with `codex resume`, or "
    "adopt one with `switchboard pin codex ID --tier standard` and resume it by its id."
)


def needs_proxy(args: Sequence[str], env: Mapping[str, str]) -> bool:
    arguments = Arguments(args)
    if arguments.administrative:
        return False
    modes = arguments.other_modes
    if _chosen_model(arguments) or _chosen_effort(arguments):
        return not modes and _reopens_ours(arguments, env)
    if modes:
        raise SwitchboardError(
            "unroutable_mode",
            f"Codex cannot be routed with `{modes[0]}`, because its requests would not pass through this launch.",
            "Leave that out, or run the same command with plain `codex`.",
        )
    settings = Settings(arguments, env)
    if settings.provider != NATIVE_PROVIDER and not settings.base_url:
        raise _foreign_provider(settings, "has no `base_url` for Switchboard to stand in front of")
    return True


def native_variables(args: Sequence[str], env: Mapping[str, str]) -> dict[str, str]:
    return {}  # Codex takes its base URL from no variable


def native_args(args: Sequence[str], env: Mapping[str, str]) -> list[str]:
    """SWITCHBOARD_CODEX_UPSTREAM holds for a launch that is not routed, too."""
    arguments, replacement = Arguments(args), env.get(UPSTREAM_VARIABLE, "").strip()
    if not replacement or arguments.administrative or arguments.other_modes or Settings(arguments, env).base_url:
        return list(args)
    return _with_settings(arguments, {"openai_base_url": replacement})


def plan(launch: Launch) -> Plan:
    arguments = Arguments(launch.args)
    settings = Settings(arguments, launch.env)
    notices = [] if arguments.headless or settings.provider != NATIVE_PROVIDER else [_HOW_TO_RESUME]
    options: dict[str, Any] = {}
    if arguments.reopening:
        threads = _threads(settings, launch.env)
        thread = threads.chosen(arguments)
        if arguments.has("--last"):
            arguments = arguments.naming(_require(thread).id)
        if arguments.reopening == "resume" and not arguments.positionals:
            if any(other.provider != _provider(settings) for other in threads.listed(arguments)):
                notices.append(_MIXED_LIST)
        elif arguments.reopening == "resume" and thread:
            options[RESUMED_OPTION] = thread.id
            if thread.provider == PROVIDER:
                settings.use_native_provider()  # as it was when the thread began
            elif not _chosen_model(arguments) and (own := _resume_foreign(thread, arguments, settings, launch)):
                return own._replace(options=options)
    values = _connection(launch.url, launch.folder, launch.cache, launch.models, settings, launch.env)
    if "model_catalog_json" not in values:
        notices.append("switchboard: Codex did not list its models, so it will use generic settings for this session.")
    if not _chosen_model(arguments):
        values |= _routing(_chosen_effort(arguments))
    env = {**launch.env, **proxy_variables(launch.token, launch.env)}
    options |= {"folder": str(launch.folder), "project": str(settings.folder), STDERR_OPTION: arguments.headless}
    return Plan(_with_settings(arguments, values), env, _upstream(settings, launch.env), options, notices)


def upstream(env: Mapping[str, str]) -> str | None:
    return _upstream(Settings(Arguments([]), env), env)


def connect_command(url: str, token: str, folder: Path, models: Sequence[str], env: Mapping[str, str]) -> str:
    arguments = Arguments([])
    values = _connection(url, folder, None, models, Settings(arguments, env), env) | _routing(None)
    variables = [f"{name}={shlex.quote(value)}" for name, value in proxy_variables(token, env).items()]
    return " ".join([*variables, shlex.join(["codex", *_with_settings(arguments, values)])])


def _chosen_model(arguments: Arguments) -> object:
    model = arguments.value("--model") or arguments.override("model")
    return None if model == ALIAS else model


def _chosen_effort(arguments: Arguments) -> object:
    effort = arguments.override("model_reasoning_effort")
    return None if effort == AUTO else effort


def _provider(settings: Settings) -> str:
    """Codex lets no setting change its built-in provider, so we bring our own. A gateway keeps its id and login."""
    return PROVIDER if settings.provider == NATIVE_PROVIDER else settings.provider


def _upstream(settings: Settings, env: Mapping[str, str]) -> str | None:
    return env.get(UPSTREAM_VARIABLE, "").strip() or settings.base_url


def _threads(settings: Settings, env: Mapping[str, str]) -> "Threads":
    from switchboard.agents.codex.threads import Threads  # only a resume pays for SQLite

    return Threads(settings, env)


def _reopens_ours(arguments: Arguments, env: Mapping[str, str]) -> bool:
    """A thread that we began needs our provider and its notices stripped, whichever model it goes on with."""
    if not arguments.reopening:
        return arguments.value("--model") == ALIAS
    settings = Settings(arguments, env)
    threads = _threads(settings, env)
    if arguments.has("--last"):
        candidates = [_require(threads.chosen(arguments))]
    elif arguments.positionals:
        candidates = list(filter(None, [threads.chosen(arguments)]))
    else:
        candidates = threads.listed(arguments)
    providers, routed = {PROVIDER}, (ALIAS, _provider(settings))
    if _chosen_model(arguments) and settings.base_url:
        providers.add(_provider(settings))  # nothing tells a gateway's routed threads from its others
    return any(thread.provider in providers or (thread.model, thread.provider) == routed for thread in candidates)


def _require(thread: "Thread | None") -> "Thread":
    if thread is None:
        raise SwitchboardError(
            "nothing_to_resume",
            "Codex has no earlier conversation here for `--last`.",
            "Add `--all` to look in every folder, name a conversation by its id, or start a new one.",
        )
    return thread


def _resume_foreign(thread: "Thread", arguments: Arguments, settings: Settings, launch: Launch) -> Plan | None:
    """Codex 0.177.3 cannot move a thread to another provider, so one that we adopt runs on its pin without the proxy.

    This also keeps the alias out of the thread, which plain Codex may open again. None if the proxy can serve it.
    """
    route = launch.saved_route(thread.id)
    if route is None:
        resume = f"{' '.join(arguments.command)} {thread.id}"
        raise SwitchboardError(
            "no_route",
            f"Conversation {thread.id} was begun outside Switchboard and has no saved route.",
            f"Give it one with `switchboard pin codex {thread.id} --tier standard`, resume it at once by adding "
            f"`--model MODEL` to your command, or run `codex {resume}`.",
        )
    if thread.provider == _provider(settings):
        return None
    model, effort = route
    values = {"model": model, "model_reasoning_effort": effort, "model_provider": thread.provider}
    if thread.provider == NATIVE_PROVIDER:
        values["openai_base_url"] = launch.env.get(UPSTREAM_VARIABLE, "").strip()
    notice = f"[Router] {' / '.join(filter(None, route))} · pinned by you · new conversations here are not routed"
    args = _with_settings(arguments, {key: value for key, value in values.items() if value})
    return Plan(args, dict(launch.env), None, {}, [notice])


def _connection(
    url: str, folder: Path, cache: Path | None, models: Sequence[str], settings: Settings, env: Mapping[str, str]
) -> dict[str, Any]:
    """The settings that send Codex to the proxy. Writes the files that they and the proxy refer to."""
    provider = _provider(settings)
    table: dict[str, Any] = {
        "base_url": url,
        "supports_websockets": False,
        f"env_http_headers.{TOKEN_HEADER}": TOKEN_VARIABLE,
    }
    if provider == PROVIDER:
        table |= {
            "name": "OpenAI",  # under any other name, Codex drops web search and remote compaction
            "requires_openai_auth": True,
            "env_http_headers.OpenAI-Organization": "OPENAI_ORGANIZATION",
            "env_http_headers.OpenAI-Project": "OPENAI_PROJECT",
        }
    values = {"model_provider": provider} | {f"model_providers.{provider}.{key}": table[key] for key in table}
    values[f"shell_environment_policy.set.{TOKEN_VARIABLE}"] = ""
    if catalog := catalog_with_alias(settings.text("model_catalog_json"), models, env, cache):
        model = settings.text("model")
        if provider != PROVIDER and model and json.dumps(model).encode() not in catalog:
            raise _foreign_provider(settings, f"serves `{model}`, which is not one of the models that can be routed")
        (folder / CATALOG_FILE).write_bytes(catalog)
        values["model_catalog_json"] = str(folder / CATALOG_FILE)
    chosen = [key for key in ("model_verbosity", "model_reasoning_summary", "service_tier") if settings.text(key)]
    (folder / WIRE_FILE).write_text(json.dumps({"set": chosen}))
    return values


def _routing(effort: object) -> dict[str, Any]:
    """With Plan mode on `auto` too, any other effort in a request is one that the user chose."""
    return {"model": ALIAS, "model_reasoning_effort": effort or AUTO, "plan_mode_reasoning_effort": AUTO}


def _with_settings(arguments: Arguments, values: Mapping[str, Any]) -> list[str]:
    """Ours go first, or else after the last of the user's `-c` options that would undo one of them."""
    keys = [key.split(".") for key in values]
    rivals = [found.end for found in arguments.overrides if any(key[: len(found.key)] == found.key for key in keys)]
    place = max(rivals, default=0)
    ours = [word for key, value in values.items() for word in ("-c", f"{key}={json.dumps(value, ensure_ascii=False)}")]
    return [*arguments.args[:place], *ours, *arguments.args[place:]]


def _foreign_provider(settings: Settings, problem: str) -> SwitchboardError:
    return SwitchboardError(
        "unroutable_provider",
        f"Codex is set to use the provider `{settings.provider}`, which {problem}.",
        "Add `-c model_provider=openai` to route over OpenAI, or run the same command with plain `codex`.",
    )
