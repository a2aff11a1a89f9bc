"""What plain `claude` would do, in its own words."""

import re
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from switchboard.agents.asking import Answer, Question, documents, when_due
from switchboard.agents.claude import limits, modes, settings
from switchboard.agents.claude.environment import BASE_URL, HEADERS, NETWORK, is_gateway, upstream_for
from switchboard.agents.claude.settings import GIVEN, MANAGED, Layers, SettingsLayer, config_folder, read_file, table
from switchboard.agents.executables import identity
from switchboard.core.plain import PlainCli
from switchboard.core.terms import ALIAS

VARIABLES = re.compile(
    # Not those by which the CLI tells its tool commands of their session, which differ every time.
    rf"(?!\w*(SESSION_ID|_PID|_SOCKET|MESSAGING_TOKEN|SSE_PORT)$)(ANTHROPIC|_?CLAUDE|DISABLE|MAX)_\w+|HOME|{NETWORK}"
)
PRIVATE: Collection[str] = ("env", "baseUrl", "statusLine", "given", "deny")

_NOWHERE = "offline:"  # behind any base URL the CLI fetches no policy, for which it would wait 17 s without a network
_STATE = re.compile(r"env|oauthAccount|customApiKeyResponses|primaryApiKey|.*(?:[mM]odel|[eE]ffort).*Cache")
# The names for which 2.1.358 takes another model in Plan mode, with that model and the largest context for it.
_IN_PLAN_MODE = {"opusplan": ("opus", 200_000), "haiku": ("sonnet", None)}
_KEPT = (
    *("env", "model", "statusLine", "modelPicker", "modelOverrides", "modelSettings", "fastMode", "fallbackModel"),
    *("maxEffortLevel", "lockedEffortLevel", "availableModels", "availableModelsMatch", "deniedModels"),
    *("disableAllHooks", "allowManagedHooksOnly", "enabledPlugins", "autoCompactWindow"),
    *("disableSideloadFlags", "strictKnownMarketplaces"),
)


def sources(question: Question) -> list[Path]:
    env = question.env
    own = [config_folder(env) / name for name in ("settings.json", ".credentials.json", settings.SERVED_FILE)]
    return [
        settings.state_file(env),
        *own,
        *settings.project_files(Path(question.folder)),
        *settings.managed_files(env),
    ]


def document(path: Path) -> Any:
    found = read_file(path)
    if path.name == settings.STATE_FILE:  # which the CLI rewrites all the time
        state = {key: value for key, value in table(found).items() if _STATE.fullmatch(key)}
        account = table(state.pop("oauthAccount", None))
        return state | {key: value for key, value in account.items() if not key.endswith("At")}
    if path.name == ".credentials.json" and found is not None:
        return [table(table(found).get("claudeAiOauth")).get(key) for key in ("subscriptionType", "rateLimitTier")]
    return found


def ask(question: Question) -> Answer:
    from switchboard.agents.claude.probe import SettingsProbe

    exports: dict[str, str] = {}
    probe = None
    if question.executable and not identity(question.executable):
        # A wrapper may set a base URL only where it finds none, so this run keeps ours out of its sight.
        probe = SettingsProbe(question).offline({}, {BASE_URL: _NOWHERE}, VARIABLES.fullmatch)
        exports = probe.exports
        if not probe.settings or probe.overruled:
            return {"answered": False, "exports": exports, "overruled": probe.overruled}
        if question.given is None and probe.wrappers_settings is not None:
            question, probe = question._replace(given=probe.wrappers_settings), None
        elif Layers(_layers(question, probe.settings, exports), {**question.env, **exports}).env.get(BASE_URL):
            probe = None
    env = {**question.env, **exports}
    probe = probe or SettingsProbe(question).offline({} if is_gateway(env.get(BASE_URL)) else {BASE_URL: _NOWHERE}, {})
    in_a_cloud = table(probe.settings.get("applied")).get("apiProvider") not in (None, "firstParty")
    if not (probe.settings and (probe.status or in_a_cloud)):  # where there is no base URL to learn from the status
        return {"answered": False, "exports": exports}
    layers = _layers(question, probe.settings, exports)
    used = [source.get("source") for source in probe.settings.get("sources", ())]
    return {
        "answered": True,
        "exports": exports,
        "layers": [[layer.source, _kept(layer.values)] for layer in layers],
        "given": question.given,
        "givenSkipped": "flagSettings" not in used,
        "applied": {key: table(probe.settings.get("applied")).get(key) for key in ("model", "effort", "apiProvider")},
        "plan": _plan_mode(question, Layers(layers, env)),
        "baseUrl": _unmasked(probe.status.get("Anthropic base URL"), [env, *(layer.env for layer in layers)]),
    }


def _plan_mode(question: Question, found: Layers) -> dict[str, Any]:
    """Find the model for Plan mode. The CLI's answer leaves it out, so it is asked again with that mode's name."""
    from switchboard.agents.claude.probe import SettingsProbe

    usual = limits.bare(str(found.env.get("ANTHROPIC_MODEL") or found.value("model"))).lower()
    if usual not in _IN_PLAN_MODE:
        return {}
    name, tokens = _IN_PLAN_MODE[usual]
    reply = (
        SettingsProbe(question._replace(args=[*question.args, "--model", name]))
        .offline({}, {BASE_URL: _NOWHERE})
        .settings
    )
    return {"model": table(reply.get("applied")).get("model"), "tokens": tokens}


def settings_in(question: Question, answer: Answer) -> Layers:
    layers = [SettingsLayer(*layer) for layer in answer["layers"]] if answer["answered"] else _as_written(question)
    found = Layers(layers, {**question.env, **answer.get("exports", {})})
    given = SettingsLayer(GIVEN, dict(question.given or {})).env
    url = answer["baseUrl"] if answer["answered"] else {**question.env, **given}.get(BASE_URL)
    found.env.pop(BASE_URL, None)
    found.env |= {BASE_URL: url} if url else {}
    return found


def describe(question: Question, answer: Answer, models: Sequence[str]) -> PlainCli:
    found = settings_in(question, answer)
    if served := served_policy(found):
        found = Layers([*(layer for layer in found.layers if layer.source != MANAGED), served], found.env)
    applied, renames, cap = answer.get("applied", {}), limits.renames(found, models), limits.effort_cap(found)
    name = limits.bare(applied.get("model") or ALIAS)
    rules = (table(layer.values.get("permissions")).get("deny") for layer in found.layers)
    plan = answer.get("plan", {})
    plan_name = limits.bare(plan.get("model") or name)
    plan_model = limits.known_as(plan_name, models, renames)
    switches = plan_name != name and limits.allows(found, plan_model)
    return PlainCli(
        model=None if name == ALIAS else limits.known_as(name, models, renames),
        effort=applied["effort"] if name != ALIAS and isinstance(applied["effort"], str) else None,
        max_effort=cap,
        forbidden=tuple(model for model in models if not limits.allows(found, model)),
        service_tier="fast" if found.value("fastMode") is True else None,
        upstream=upstream_for(found.env),
        renames=renames,
        model_caps={model: own for model in models if (own := limits.effort_cap(found, model)) and own != cap},
        locked_effort=found.of(MANAGED).values.get("lockedEffortLevel"),
        denied=tuple(dict.fromkeys(rule for listed in rules for rule in limits.texts(listed))),
        plan_model=plan_model if switches else None,
        plan_model_tokens=plan["tokens"] if switches else None,
    )


def destination(question: Question, answer: Answer) -> Any:
    found = settings_in(question, answer)
    modes.check_settings(found)
    modes.check_answer(answer, may_redirect=not answer["answered"] and may_redirect(question))
    if served_policy(found):
        raise modes.refusal(
            "your organization manages Claude Code with settings from Anthropic's server, which it drops behind any "
            f"proxy like this one (its copy is {config_folder(found.env) / settings.SERVED_FILE}).",
            "Start the session again, so that the plugin routes it",
        )
    return [found.env.get(name) for name in (BASE_URL, HEADERS)] + sorted(
        (name, value) for name, value in found.env.items() if re.fullmatch(NETWORK, name)
    )


def may_redirect(question: Question) -> bool:
    """Whether any file that the CLI might read could name a server."""
    read = documents(question)
    return BASE_URL in str(read) or HEADERS in str(read) or any(name.endswith(".plist") for name in read)


def refresh(question: Question, cache: Path) -> None:
    from switchboard.agents.claude.probe import SettingsProbe

    login = [document(settings.state_file(question.env)), config_folder(question.env)]
    login += [question.env.get(name) for name in ("ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN")]
    with when_due(cache, login) as due:
        if due:
            SettingsProbe(question._replace(args=("--setting-sources", "user"))).online()


def served_policy(found: Layers) -> SettingsLayer | None:
    values = {} if is_gateway(found.env.get(BASE_URL)) else read_file(config_folder(found.env) / settings.SERVED_FILE)
    policy = {
        key: value
        for key, value in table(values).items()
        if key != "$schema" and (value not in ({}, []) or key == "strictKnownMarketplaces")  # there, empty allows none
    }
    return SettingsLayer(MANAGED, policy) if policy else None


def _layers(question: Question, reply: Mapping[str, Any], exports: Mapping[str, str]) -> list[SettingsLayer]:
    env = {**question.env, **exports}
    names = {
        "userSettings": str(config_folder(env) / "settings.json"),
        "projectSettings": ".claude/settings.json",
        "localSettings": ".claude/settings.local.json",
        "flagSettings": GIVEN,
        "policySettings": MANAGED,
    }
    state = settings.state_file(env)
    layers = [SettingsLayer(str(state), {"env": table(document(state).get("env"))})]
    for source in reply.get("sources", ()):
        name = names.get(source["source"], source["source"])
        layers.append(SettingsLayer(name, dict(question.given or {}) if name == GIVEN else table(source["settings"])))
    return layers


def _as_written(question: Question) -> list[SettingsLayer]:
    """Read the settings files directly, when the CLI did not answer.

    The limits in its usual files still hold, though no server is taken from them.
    """
    project = Path(question.folder, ".claude")
    files = (config_folder(question.env) / "settings.json", project / "settings.json", project / "settings.local.json")
    managed = {
        key: value for path in settings.managed_files(question.env) for key, value in table(read_file(path)).items()
    }
    own = [SettingsLayer(str(path), table(read_file(path))) for path in files]
    return [*own, SettingsLayer(GIVEN, dict(question.given or {})), SettingsLayer(MANAGED, managed)]


def _kept(values: Mapping[str, Any]) -> dict[str, Any]:
    return {key: values[key] for key in _KEPT if key in values} | {
        "permissions": {"deny": table(values.get("permissions")).get("deny")},
        "hooks": {"UserPromptSubmit": bool(table(values.get("hooks")).get("UserPromptSubmit"))},
    }


def _unmasked(shown: str | None, places: Sequence[Mapping[str, str]]) -> str | None:
    """Find the base URL that the CLI shows with stars for a password. If several match, the strongest setting wins."""
    if shown in (None, _NOWHERE):
        return None
    pattern = ".*".join(map(re.escape, re.split(r"\*\*\*|\[REDACTED\]", shown.strip().rstrip("/")))) + "/*"
    candidates = [place[BASE_URL] for place in reversed(places) if place.get(BASE_URL)]
    return next((url for url in candidates if re.fullmatch(pattern, url.strip())), shown)
