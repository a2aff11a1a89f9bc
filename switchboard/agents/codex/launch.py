"""Starts Codex against the proxy, with settings that last for this process only."""

import json
import os
import re
import shlex
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from switchboard.agents.asking import Answer, Question, consult, digest
from switchboard.agents.codex import compaction, modes, plain
from switchboard.agents.codex.alias import CATALOG_FILE, WIRE_FILE, AliasCatalog, AliasNeeds, catalog_with_alias
from switchboard.agents.codex.arguments import CodexArguments
from switchboard.agents.codex.environment import NETWORK, UPSTREAM_VARIABLE, proxy_variables, upstream_for
from switchboard.agents.codex.settings import NATIVE_PROVIDER, CodexSettings
from switchboard.agents.executables import find_executable
from switchboard.agents.launching import (
    RESUME_COMMAND_OPTION,
    RESUMED_OPTION,
    STDERR_OPTION,
    TOKEN_HEADER,
    TOKEN_VARIABLE,
    Launch,
    Plan,
)
from switchboard.agents.plain import PLAIN_OPTION, hand_over
from switchboard.core.terms import ALIAS, AUTO
from switchboard.core.text import one_line
from switchboard.errors import SwitchboardError

if TYPE_CHECKING:
    from switchboard.agents.codex.threads import Thread, Threads

INSTALL = "npm install -g @openai/codex"
TESTED_VERSION = "0.177.3"
WAY_BACK = "quit it and run `switchboard codex resume`"  # the model picker does not list the alias

PROVIDER = "switchboard"
# The terminal UI ends by recommending plain `codex resume`. It gives the screen back first, so this line, printed
# before it starts, is then just above that advice. One printed after the exit would land on the shell's next prompt.
_HOW_TO_RESUME = "switchboard: to continue this session later, run `{} --last`, not plain `codex resume`."
_MIXED_LIST = (
    "switchboard: this list also shows conversations that plain Codex began, and cannot open them. Name one by its "
    "id or with `--last`, or pick it in plain `codex resume`."
)


def needs_proxy(args: Sequence[str], env: Mapping[str, str]) -> bool:
    arguments = CodexArguments(args)
    if arguments.administrative:
        return False
    if _chosen_model(arguments) or _chosen_effort(arguments):
        return not arguments.other_modes and _reopens_ours(arguments, env)
    if arguments.serves:
        modes.check_relayable(arguments)
        return True
    if arguments.other_modes:
        raise modes.other_mode(arguments.other_modes[0])
    settings = CodexSettings(arguments, env)
    modes.check_settings(settings, {}, _provider(settings))
    return True


def bypass(args: Sequence[str]) -> str | None:
    arguments = CodexArguments(args)
    if arguments.administrative or not (_chosen_model(arguments) or _chosen_effort(arguments)):
        return None
    return f"your arguments choose the {'model' if _chosen_model(arguments) else 'effort'}"


def native_variables(args: Sequence[str], env: Mapping[str, str]) -> dict[str, str]:
    return {}  # Codex takes its base URL from no variable


def native_args(args: Sequence[str], env: Mapping[str, str]) -> list[str]:
    """Give the arguments for a launch that is not routed. SWITCHBOARD_CODEX_UPSTREAM holds there too."""
    arguments, replacement = CodexArguments(args), env.get(UPSTREAM_VARIABLE, "").strip()
    elsewhere = arguments.other_modes and not arguments.serves
    if not replacement or arguments.administrative or elsewhere or CodexSettings(arguments, env).base_url:
        return list(args)
    return _with_settings(arguments, {"openai_base_url": replacement})


def plan(launch: Launch) -> Plan:
    arguments = CodexArguments(launch.args)
    question = question_for(launch.executable, arguments, launch.env)
    answer = consult(question, launch.cache)
    settings = plain.settings_in(question, answer)
    notices = []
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
                settings.use_provider(NATIVE_PROVIDER)  # as it was when the thread began
            elif not _chosen_model(arguments) and (own := _resume_foreign(thread, arguments, settings, launch)):
                return own._replace(options=options)
    env = {**launch.env, **proxy_variables(launch.token, launch.env)}
    check_routable(question, answer, settings)
    baseline = plain.describe(question, answer, ())
    models = list(dict.fromkeys([*launch.models, *(model for model in launch.known if model == baseline.model)]))
    needs = AliasNeeds(models, baseline.service_tier, launch.compact_at)
    extended = catalog_with_alias(settings, needs, launch.env, launch.cache)
    values = _connection(launch.url, launch.folder, extended, settings)
    if "model_catalog_json" not in values:
        notices.append("switchboard: Codex did not list its models, so it will use generic settings for this session.")
    if not _chosen_model(arguments):
        values |= _routing(arguments, extended)
    options |= {"folder": str(launch.folder), "project": str(settings.folder), STDERR_OPTION: arguments.headless}
    resume = None if launch.shimmed else _resume_command(arguments)
    if arguments.headless:
        options[RESUME_COMMAND_OPTION] = resume
    elif resume:
        notices.append(_HOW_TO_RESUME.format(resume))
    options[PLAIN_OPTION] = hand_over(question, answer, launch.known, launch.folder, launch.cache)
    native = plain.environment_in(question, answer)
    network = {
        name: native[name] for name in native if re.fullmatch(NETWORK, name) and native[name] != launch.env.get(name)
    }
    upstream = upstream_for(settings.base_url, launch.env)
    return Plan(_with_settings(arguments, values), env, upstream, options, notices, network, baseline=baseline.model)


def question_for(executable: str | None, arguments: CodexArguments, env: Mapping[str, str]) -> Question:
    chosen = [f"--config={'.'.join(found.key)}={found.text}" for found in arguments.overrides if plain.reads(found.key)]
    chosen += [
        f"--config=features.{option.value}={str(option.name == '--enable').lower()}"
        for option in arguments.options
        if option.name in ("--enable", "--disable") and option.value in plain.FEATURES
    ]
    chosen += [f"{name}={value}" for name in ("--cd", "--profile") if (value := arguments.value(name))]
    if arguments.has("--ignore-user-config"):
        chosen.append("--ignore-user-config")
    if arguments.headless:
        chosen.append("exec")
    return Question("codex", executable, env, os.path.abspath(arguments.value("--cd") or os.curdir), chosen)


def check_routable(question: Question, answer: Answer, settings: CodexSettings) -> None:
    modes.check_settings(settings, answer, _provider(settings))
    routed = question._replace(env={**question.env, **proxy_variables("", question.env)})
    modes.check_network(plain.environment_in(routed, answer))


def upstream(env: Mapping[str, str]) -> str | None:
    question = question_for(find_executable("codex", env), CodexArguments([]), env)
    answer = consult(question, None) if plain.may_surprise(question) else {}
    return upstream_for(plain.settings_in(question, answer).base_url, env)


def connect_command(
    url: str, token: str, folder: Path, models: Sequence[str], env: Mapping[str, str], compact_at: int | None = None
) -> str:
    arguments = CodexArguments([])
    question = question_for(find_executable("codex", env), arguments, env)
    answer = consult(question, None)
    settings = plain.settings_in(question, answer)
    check_routable(question, answer, settings)
    hand_over(question, answer, (), folder, None)
    tier = plain.describe(question, answer, ()).service_tier
    extended = catalog_with_alias(settings, AliasNeeds(models, tier, compact_at), env, None)
    values = _connection(url, folder, extended, settings) | _routing(arguments, extended)
    variables = [f"{name}={shlex.quote(value)}" for name, value in proxy_variables(token, env).items()]
    return " ".join([*variables, shlex.join(["codex", *_with_settings(arguments, values)])])


def _resume_command(arguments: CodexArguments) -> str | None:
    """Give the command that continues what these arguments began, once `--last` or a thread's id is added."""
    if arguments.command[:1] == ("review",) or arguments.has("--ephemeral"):
        return None
    words = ["exec"] if arguments.headless else []
    words += [word for name in ("--profile", "--cd") if (value := arguments.value(name)) for word in (name, value)]
    words += filter(arguments.has, ("--skip-git-repo-check", "--ignore-user-config"))
    return shlex.join(["switchboard", "codex", *words, "resume"])


def _chosen_model(arguments: CodexArguments) -> object:
    model = arguments.value("--model") or arguments.override("model")
    return None if model == ALIAS else model


def _chosen_effort(arguments: CodexArguments) -> object:
    effort = arguments.override("model_reasoning_effort")
    return None if effort == AUTO else effort


def _provider(settings: CodexSettings) -> str:
    """Give the provider id that a routed launch uses.

    Codex lets no setting change its built-in provider, so we bring our own. A gateway keeps its id and login.
    """
    return PROVIDER if settings.provider == NATIVE_PROVIDER else settings.provider


def _threads(settings: CodexSettings, env: Mapping[str, str]) -> "Threads":
    from switchboard.agents.codex.threads import Threads  # only a resume pays for SQLite

    return Threads(settings, env)


def _reopens_ours(arguments: CodexArguments, env: Mapping[str, str]) -> bool:
    """Whether the command may reopen a thread that we began.

    Such a thread needs our provider, and its notices removed, whichever model it goes on with.
    """
    if not arguments.reopening:
        return arguments.value("--model") == ALIAS
    settings = CodexSettings(arguments, env)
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


def _resume_foreign(
    thread: "Thread", arguments: CodexArguments, settings: CodexSettings, launch: Launch
) -> Plan | None:
    """Plan the resume of a thread that belongs to another provider.

    Codex 0.177.3 cannot move a thread to another provider, so one that it began by itself runs without the proxy.

    This also keeps the alias out of the thread, which plain Codex may open again. None if the proxy can serve it.
    """
    if thread.provider == _provider(settings):
        return None
    from switchboard.agents.transcripts import pair_in_transcript

    pinned = launch.saved_route(thread.id)
    route = pinned or pair_in_transcript("codex", thread.id, launch.env)
    if route is None:
        raise SwitchboardError(
            "no_route",
            f"Conversation {thread.id} was begun outside Switchboard, and its transcript shows no model.",
            f"Give it one with `switchboard pin codex {thread.id} --tier standard`, resume it at once by adding "
            f"`--model MODEL` to your command, or run `codex {' '.join(arguments.command)} {thread.id}`.",
        )
    model, effort = route
    values = {"model": model, "model_reasoning_effort": effort, "model_provider": thread.provider}
    if thread.provider == NATIVE_PROVIDER:
        values["openai_base_url"] = launch.env.get(UPSTREAM_VARIABLE, "").strip()
    words = [f"[Router] {' / '.join(filter(None, route))}"]
    if pinned:
        words.append("pinned by you")
    if not pinned and _is_first_resume(thread, launch.cache):
        words.append("begun outside Switchboard, and goes on as its transcript shows")
    if not arguments.headless:
        words.append("new conversations here are not routed")
    args = _with_settings(arguments, {key: value for key, value in values.items() if value})
    return Plan(args, dict(launch.env), None, {}, [one_line(" · ".join(words), 300)])


def _is_first_resume(thread: "Thread", cache: Path) -> bool:
    try:
        (cache / "resumed").mkdir(mode=0o700, parents=True, exist_ok=True)
        (cache / "resumed" / digest(thread.id)).touch(mode=0o600, exist_ok=False)
    except OSError as error:
        return not isinstance(error, FileExistsError)
    return True


def _connection(url: str, folder: Path, extended: AliasCatalog | None, settings: CodexSettings) -> dict[str, Any]:
    """Give the settings that send Codex to the proxy, and write the files that they and the proxy refer to."""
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
    if extended:
        model = settings.text("model")
        if provider != PROVIDER and model and json.dumps(model).encode() not in extended.catalog:
            raise modes.foreign_provider(
                settings, f"serves `{model}`, which is not one of the models that can be routed"
            )
        (folder / CATALOG_FILE).write_bytes(extended.catalog)
        values["model_catalog_json"] = str(folder / CATALOG_FILE)
    chosen = [key for key in ("model_verbosity", "model_reasoning_summary", "service_tier") if settings.text(key)]
    told = {"set": chosen, "effortUpdates": settings.states_effort, "limits": extended and extended.limits}
    (folder / WIRE_FILE).write_text(json.dumps(told))
    return values


def _routing(arguments: CodexArguments, extended: AliasCatalog | None) -> dict[str, Any]:
    """Give the settings that select the alias.

    With Plan mode on `auto` too, any other effort in a request is one that the user chose.
    """
    effort = _chosen_effort(arguments) or AUTO
    values: dict[str, Any] = {"model": ALIAS, "model_reasoning_effort": effort, "plan_mode_reasoning_effort": AUTO}
    # Most runs of `exec` have no next turn, for which a compaction could pay.
    if extended and extended.limits.after_turn and (arguments.reopening or not arguments.headless):
        values[compaction.AFTER_TURN] = extended.limits.after_turn
    return values


def _with_settings(arguments: CodexArguments, values: Mapping[str, Any]) -> list[str]:
    """Add our settings to the arguments: first, or after the last `-c` option that would undo one of them."""
    keys = [key.split(".") for key in values]
    rivals = [found.end for found in arguments.overrides if any(key[: len(found.key)] == found.key for key in keys)]
    place = max(rivals, default=0)
    ours = [word for key, value in values.items() for word in ("-c", f"{key}={json.dumps(value, ensure_ascii=False)}")]
    return [*arguments.args[:place], *ours, *arguments.args[place:]]
