"""Asks plain `codex` which settings, model and provider it would use."""

import json
import re
import subprocess
import tomllib
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from switchboard import __version__
from switchboard.agents.asking import Answer, Question, when_due
from switchboard.agents.codex import compaction, modes, settings
from switchboard.agents.codex.arguments import CodexArguments
from switchboard.agents.codex.environment import NETWORK, upstream_for
from switchboard.agents.codex.settings import CodexSettings, ConfigLayer, codex_home
from switchboard.agents.dialogue import NO_HOST, Started, converse, exported, no_network
from switchboard.agents.executables import identity
from switchboard.agents.inspecting import ask as run
from switchboard.core.plain import PlainCli
from switchboard.core.terms import ALIAS, AUTO

VARIABLES = re.compile(rf"(?!CODEX_(THREAD|SESSION)_ID)(CODEX|OPENAI)_\w+|HOME|{NETWORK}")
PRIVATE: Collection[str] = ("base_url", "openai_base_url")

_KEPT = (
    *("model", "model_reasoning_effort", "service_tier", "model_verbosity", "model_reasoning_summary"),
    *("plan_mode_reasoning_effort", "model_provider", "openai_base_url", "model_catalog_json", "sqlite_home"),
    *compaction.USER_KEYS,
)
FEATURES = ("fast_mode", "reasoning_effort_override")  # those that an answer depends on
_PROVIDER_KEYS = ("base_url", "name")
_PLAN_EFFORT = "medium"  # 0.177.3 plans at this effort on every model, whatever the usual one is
_REQUIRED = ("allowedModelProviders", "modelProvider", "modelCatalogJson", "models", "featureRequirements")


def sources(question: Question) -> list[Path]:
    home, folder = codex_home(question.env), Path(question.folder)
    profiles = Path("/Library/Managed Preferences")
    return [
        *(home / name for name in ("config.toml", "managed_config.toml", ".env", "auth.json", "models_cache.json")),
        home / "cloud-config-bundle-cache.json",
        *(
            home / f"{profile}.config.toml"
            for profile in filter(None, [CodexArguments(question.args).value("--profile")])
        ),
        settings.SYSTEM_FILE,
        *map(settings.SYSTEM_FILE.with_name, ("managed_config.toml", "requirements.toml")),
        *(place / "com.openai.codex.plist" for place in (profiles, profiles / question.env.get("USER", ""))),
        *(place / ".codex" / "config.toml" for place in (folder, *folder.parents)),
    ]


def document(path: Path) -> Any:
    try:
        text = path.read_text("utf-8-sig", "replace")
    except OSError:
        return None
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        if path.suffix == ".toml":  # without the table in which the terminal UI counts its own starts
            return {key: value for key, value in tomllib.loads(text).items() if key != "tui"}
        if path.name == "auth.json":  # without the tokens, which are renewed
            login = json.loads(text)
            return [login.get("auth_mode"), (login.get("tokens") or {}).get("account_id")]
        if path.name == "models_cache.json":
            return json.loads(text)["etag"]
    return text


def ask(question: Question) -> Answer:
    executable, exports = question.executable or question.tool, dict[str, str]()
    wrapped = not identity(executable)
    # Anything but Codex might wait for the end of its input, which the server needs to stay open.
    if wrapped and "--listen" not in _printed([executable, "app-server", "--help"], question.env):
        return {"answered": False}
    calls = {"config/read": {"cwd": question.folder, "includeLayers": True}, "configRequirements/read": None}
    with no_network() as closed:
        env = {**question.env, **closed}

        def note(started: Started) -> None:
            exports.update(exported(started, env, re.compile(f"CODEX_(SQLITE_)?HOME|{NETWORK}").fullmatch))

        results = _call(question, env, calls, note if wrapped else None)
    try:
        answer = _answer(results)
    except (LookupError, TypeError, AttributeError):
        return {"answered": False, "wrapped": wrapped}
    # Its `model/list` would spend three seconds on the network before it came to these two.
    fetched = _entries(codex_home({**question.env, **exports}) / "models_cache.json")
    models = fetched or _entries(_printed([executable, "debug", "models", "--bundled"], question.env))
    return answer | {"exports": exports, "models": models}


def reads(key: Sequence[str]) -> bool:
    """Whether an answer depends on this setting."""
    if key[0] == "model_providers":
        return len(key) < 3 or key[2] in _PROVIDER_KEYS
    return key[0] in (*_KEPT, "features", "notice")


def may_surprise(question: Question) -> bool:
    """Whether Codex can have settings beyond the files that `CodexSettings` reads by itself."""
    hidden = (path for path in sources(question) if path.suffix == ".plist" or path.name.startswith("cloud-"))
    return bool(question.executable) and (not identity(question.executable or "") or any(map(Path.exists, hidden)))


def settings_in(question: Question, answer: Answer) -> CodexSettings:
    layers = [ConfigLayer(*layer) for layer in answer.get("layers", ())]
    return CodexSettings(CodexArguments(question.args), {**question.env, **answer.get("exports", {})}, layers)


def environment_in(question: Question, answer: Answer) -> dict[str, str]:
    exempt = question.env.get("NO_PROXY") or question.env.get("no_proxy") or ""  # to which a wrapper may add
    env = {
        **question.env,
        **{name: value.replace(NO_HOST, exempt) for name, value in answer.get("exports", {}).items()},
    }
    return env | settings.dotenv(env)


def describe(question: Question, answer: Answer, models: Sequence[str]) -> PlainCli:
    found = settings_in(question, answer)
    upstream = upstream_for(found.base_url, question.env)
    if not answer["answered"]:
        return PlainCli(upstream=upstream)
    required, own = answer["required"], found.text("model_catalog_json")
    listed = _entries(Path(own)) if own else answer["models"]
    # Only the terminal UI takes an organization's defaults, and the catalog's service tier (0.177.3).
    terminal = not CodexArguments(question.args).headless
    fixed = ((required.get("models") or {}).get("newThread") or {}) if terminal else {}
    model = fixed.get("model") or found.text("model") or next(iter(listed), None)
    entry = listed.get(model or "", {})
    effort = fixed.get("modelReasoningEffort") or found.text("model_reasoning_effort")
    plan_effort = found.text("plan_mode_reasoning_effort")
    tier = fixed.get("serviceTier") or found.text("service_tier")
    if terminal and not tier and not found.value("notice", "fast_default_opt_out"):
        tier = entry.get("tier")
    tier = "priority" if tier == "fast" else tier
    fast_mode = (required.get("featureRequirements") or {}).get("fast_mode", found.value("features", "fast_mode"))
    return PlainCli(
        model=None if model == ALIAS else model,
        effort=entry.get("effort") if effort in (None, AUTO) else effort,
        service_tier=tier if tier == "flex" or (tier in entry.get("tiers", ()) and fast_mode is not False) else None,
        upstream=upstream,
        plan_effort=_PLAN_EFFORT if plan_effort in (None, AUTO) else plan_effort,
    )


def destination(question: Question, answer: Answer) -> Any:
    """Give the provider and the address to which Codex would send its login.

    A running Codex reads its settings again for each new thread, and with them its provider's key.
    """
    found = settings_in(question, answer)
    return [found.provider, found.base_url]


def refresh(question: Question, cache: Path) -> None:
    """Raise if the account must connect to the provider directly.

    A ChatGPT workspace can be bound to a region, which Codex heeds only on a direct connection.
    """
    home = codex_home(question.env)
    with when_due(cache, [home, document(home / "auth.json")]) as due:
        if due and settings_in(question, {}).provider == settings.NATIVE_PROVIDER:
            account = _call(question, question.env, {"account/read": {}}).get("account/read") or {}
            modes.check_region(account.get("workspaceRouting") or {})


def _call(
    question: Question, env: Mapping[str, str], calls: Mapping[str, Any], seen: Callable[[Started], None] | None = None
) -> dict[object, Any]:
    calls = {"initialize": {"clientInfo": {"name": "switchboard", "version": __version__}}, **calls}
    quiet = ("-c", "analytics.enabled=false", "-c", "features.plugins=false")
    replies = converse(
        [question.executable or question.tool, *quiet, "app-server"],
        env,
        question.folder,
        [{"id": method, "method": method, "params": params} for method, params in calls.items()],
        lambda reply: reply["id"],
        hang_up=False,
        seen=seen,
    )
    return {method: reply.get("result") for method, reply in replies.items()}


def _printed(command: Sequence[str], env: Mapping[str, str]) -> str:
    try:
        return run(command, env).stdout
    except (OSError, subprocess.TimeoutExpired):
        return ""


def _entries(catalog: Path | str) -> dict[str, Any]:
    """Each model's defaults. The first is the one that Codex takes when no setting names any."""
    try:
        listed = json.loads(catalog if isinstance(catalog, str) else catalog.read_bytes())["models"]
        listed.sort(key=lambda entry: (entry.get("visibility") != "list", entry.get("priority", 0)))
        return {
            entry["slug"]: {
                "effort": entry.get("default_reasoning_level"),
                "tier": entry.get("default_service_tier"),
                "tiers": [tier["id"] for tier in entry.get("service_tiers") or ()],
            }
            for entry in listed
        }
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        return {}


def _answer(results: Mapping[object, Any]) -> Answer:
    required = results["configRequirements/read"]["requirements"] or {}
    used = [layer for layer in reversed(results["config/read"]["layers"]) if not layer.get("disabledReason")]
    return {
        "answered": True,
        "layers": [[layer["name"]["type"], _source(layer["name"]), _kept(layer["config"])] for layer in used],
        "required": {key: required.get(key) for key in _REQUIRED} | _kept_providers(required.get("modelProviders")),
    }


def _source(name: Mapping[str, str]) -> str:
    if folder := name.get("dotCodexFolder"):
        return str(Path(folder, "config.toml"))
    return name.get("file") or modes.MANAGED


def _kept(values: Mapping[str, Any]) -> dict[str, Any]:
    kept = {key: values[key] for key in _KEPT if key in values} | _kept_providers(values.get("model_providers"))
    for table, keys in (("features", FEATURES), ("notice", ("fast_default_opt_out",))):
        if found := {key: values[table][key] for key in keys if key in values.get(table, ())}:
            kept[table] = found
    return kept


def _kept_providers(providers: Mapping[str, Any] | None) -> dict[str, Any]:
    tables = {
        name: {key: table[key] for key in _PROVIDER_KEYS if table.get(key)}
        for name, table in (providers or {}).items()
        if any(map(table.get, _PROVIDER_KEYS))
    }
    return {"model_providers": tables} if tables else {}
