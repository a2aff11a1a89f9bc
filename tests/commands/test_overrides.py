import copy
import json

import jsonschema
import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.core.listed import ListedModel
from switchboard.core.policy.overrides import InvalidSetting, build_policy, merge, not_allowed
from switchboard.core.policy.schema import overrides_schema
from switchboard.core.terms import REASONING
from switchboard.errors import SwitchboardError
from switchboard.settings.connection import read_saved, resolve_connection
from switchboard.settings.policy_file import load_policy

IDENTITY = {label: label for label in REASONING}
CUSTOM = {"tool": "codex", "model": "gpt-6-luna", "efforts": IDENTITY}
FIVE = "low, medium, high, xhigh, max"


def build(overrides, *listing):
    return build_policy(overrides, CATALOG, *listing)


def refusal(overrides, *listing):
    with pytest.raises(InvalidSetting) as caught:
        build(overrides, *listing)
    assert caught.value.code == "invalid_policy"
    assert caught.value.message.startswith(f"{caught.value.setting}: ")
    return caught.value.message


def test_objects_merge_and_everything_else_replaces():
    base = {"a": {"b": 1, "c": {"d": 2, "e": 3}}, "list": [1, 2], "object": {"x": 1}, "scalar": 1, "kept": 1}
    overrides = {"a": {"c": {"d": None}}, "list": [3], "object": 5, "scalar": {"y": 1}, "new": {"z": 1}}
    untouched = copy.deepcopy((base, overrides))
    assert merge(base, overrides) == {**overrides, "a": {"b": 1, "c": {"d": None, "e": 3}}, "kept": 1}
    assert (base, overrides) == untouched


def test_the_defaults():
    policy = build({"$schema": "./schema.json"})
    assert (policy.id, policy.lineup, policy.enabled_tools) == ("default-v0.3", "latest", ["claude", "codex"])
    assert (policy.classifier.timeout_ms, policy.classifier.max_context_chars) == (3000, 16000)
    assert (policy.history.limit, policy.history.capture_prompts) == (20, False)


def test_a_partial_profile_inherits_the_rest_and_leaves_the_defaults_alone():
    before = copy.deepcopy(CATALOG.shipped())
    profile = build({"profiles": {"codex-astra": {"efforts": {"xhigh": "high", "max": "high"}}}}).profiles[
        "codex-astra"
    ]
    assert (profile.model, profile.default_reasoning) == ("gpt-6.3-astra", "xhigh")
    assert profile.efforts == {**IDENTITY, "xhigh": "high", "max": "high"}
    assert before == CATALOG.shipped()


@pytest.mark.parametrize(
    ("written", "thresholds"),
    [
        ({}, (0.7, 0.7)),
        ({"minConfidence": None}, (0.7, 0.7)),
        ({"minConfidence": 0}, (0, 0)),
        ({"minConfidence": 0.9}, (0.9, 0.9)),
        ({"minConfidence": 0.9, "modelMinConfidence": 0.7}, (0.7, 0.9)),
        ({"minConfidence": 0.9, "effortMinConfidence": 0}, (0.9, 0)),
        ({"minConfidence": 0.9, "modelMinConfidence": 0.1, "effortMinConfidence": 1}, (0.1, 1)),
    ],
)
def test_the_legacy_threshold_fills_only_what_is_unset(written, thresholds):
    settings = build({"classifier": written}).classifier
    assert (settings.model_min_confidence, settings.effort_min_confidence) == thresholds


@pytest.mark.parametrize(
    ("section", "key", "low", "high", "step"),
    [
        ("classifier", "timeoutMs", 1, 30000, 1),
        ("classifier", "maxContextChars", 256, 100000, 1),
        ("classifier", "modelMinConfidence", 0, 1, 0.01),
        ("classifier", "effortMinConfidence", 0, 1, 0.01),
        ("classifier", "minConfidence", 0, 1, 0.01),
        ("history", "limit", 0, 1000, 1),
    ],
)
def test_limits(section, key, low, high, step):
    for value in (low, high):
        assert build({section: {key: value}}).model_dump(by_alias=True)[section][key] == value
    kind = "a whole number" if step == 1 else "a number"
    for value in (low - step, high + step, "many", True, float("nan"), [low]):
        assert refusal({section: {key: value}}) == f"{section}.{key}: must be {kind} from {low} to {high}."


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        (
            {"history": {"limt": 1}},
            "history.limt: 'limt' is not allowed. Did you mean limit? Allowed: limit, capturePrompts.",
        ),
        ({"history": {"zzz": 1}}, "history.zzz: 'zzz' is not allowed. Allowed: limit, capturePrompts."),
        ({"lineup": "LATEST"}, "lineup: 'LATEST' is not allowed. Did you mean latest? Allowed: latest, fixed."),
        ({"lineup": None}, "lineup: null is not allowed. Allowed: latest, fixed."),
        ({"version": 2}, "version: must be 1."),
        ({"version": True}, "version: must be 1."),
        ({"id": ""}, "id: must be text of 1 to 256 characters."),
        ({"history": {"capturePrompts": "yes"}}, "history.capturePrompts: must be true or false."),
        ({"history": None}, "history: must be a JSON object."),
        ({"profiles": []}, "profiles: must be a JSON object."),
        ({"enabledTools": "claude"}, 'enabledTools: must be a list, such as ["a", "b"].'),
        ({"enabledTools": [1]}, "enabledTools.0: must be text of 1 to 256 characters."),
        (
            {"enabledTools": ["codx"]},
            "enabledTools: 'codx' is not allowed. Did you mean codex? Allowed: claude, codex.",
        ),
        ({"excludedModels": {"vim": []}}, "excludedModels.vim: 'vim' is not allowed. Allowed: claude, codex."),
        ({"routing": {"vim": {}}}, "routing.vim: 'vim' is not allowed. Allowed: claude, codex."),
        ({"prices": {"gpt-6.1-sol": {"input": -1}}}, "prices.gpt-6.1-sol.input: must be a number from 0 up."),
        ({"profiles": {"": CUSTOM}}, "profiles.: is not a usable name."),
        (
            {"profiles": {"x": {**CUSTOM, "tool": "vim"}}},
            "profiles.x.tool: 'vim' is not allowed. Allowed: claude, codex.",
        ),
        (
            {"profiles": {"x": {"tool": "codex", "efforts": IDENTITY}}},
            "profiles.x.model: is required. A new profile needs tool, model and efforts at once.",
        ),
        (
            {"profiles": {"x": {"tool": "codex", "modl": "gpt-6-luna", "efforts": IDENTITY}}},
            "profiles.x.modl: 'modl' is not allowed. Did you mean model? "
            "Allowed: tool, model, defaultReasoning, efforts.",
        ),
        (
            {"profiles": {"x": {**CUSTOM, "efforts": {"low": "low", "high": "low", "max": "low"}}}},
            "profiles.x.efforts: needs all five labels. Missing: medium, xhigh.",
        ),
        (
            {"profiles": {"codex-sol": {"efforts": {"maxx": "low"}}}},
            f"profiles.codex-sol.efforts.maxx: 'maxx' is not allowed. Did you mean max? Allowed: {FIVE}.",
        ),
        (
            {"profiles": {"codex-sol": {"defaultReasoning": "none"}}},
            f"profiles.codex-sol.defaultReasoning: 'none' is not allowed. Allowed: {FIVE}.",
        ),
        (
            {"lineup": "fixed", "profiles": {"codex-astra": {"efforts": {"low": "none"}}}},
            f"profiles.codex-astra.efforts.low: 'none' is not allowed on gpt-6-astra. Allowed: {FIVE}.",
        ),
        (
            {"lineup": "fixed", "profiles": {"codex-sol": {"efforts": {"max": None}}}},
            f"profiles.codex-sol.efforts.max: null is not allowed on gpt-6-sol. Allowed: none, {FIVE}.",
        ),
        (
            {"lineup": "fixed", "profiles": {"claude-haiku": {"efforts": {"max": "low"}}}},
            "profiles.claude-haiku.efforts.max: 'low' is not allowed on claude-haiku-4-5-20251001. Allowed: null.",
        ),
        (
            {"lineup": "latest", "profiles": {"claude-haiku": {"efforts": {"max": "none"}}}},
            f"profiles.claude-haiku.efforts.max: 'none' is not allowed on claude-haiku-5-5. Allowed: {FIVE}, null.",
        ),
        (
            {"routing": {"claude": {"routine": "codex-luna"}}},
            "routing.claude.routine: 'codex-luna' is not allowed. "
            "Allowed: claude-haiku, claude-sonnet, claude-opus, claude-fable.",
        ),
        (
            {"routing": {"codex": {"fast": None}}},
            "routing.codex.fast: 'fast' is not allowed. Did you mean routine? "
            "Allowed: routine, standard, complex, demanding, uncertain.",
        ),
    ],
)
def test_an_error_names_the_setting_and_what_it_takes(overrides, message):
    assert refusal(overrides) == message


@pytest.mark.parametrize("overrides", [[], None, "text", 3])
def test_a_policy_is_an_object(overrides):
    with pytest.raises(SwitchboardError) as caught:
        build(overrides)
    assert (caught.value.code, caught.value.message) == ("invalid_policy", "The policy must be a JSON object.")


def test_efforts_come_out_in_order_however_they_are_written():
    backwards = {**CUSTOM, "efforts": dict(reversed(IDENTITY.items()))}
    assert tuple(build({"profiles": {"x": backwards}}).profiles["x"].efforts) == REASONING


def test_a_pattern_starts_with_a_provider():
    build({"headless": {"never": ["codex", "*/fable", "c?aude/opus/max"], "stack": {"routine": ["claude/*"]}}})
    assert refusal({"headless": {"stack": {"routine": ["claude/*", "codx/a/*"]}}}) == (
        "headless.stack.routine: 'codx' is not allowed as the start of provider/glob[/effort]. "
        "Did you mean codex? Allowed: claude, codex."
    )
    assert refusal({"headless": {"never": ["claude-fable-5-1"]}}).startswith("headless.never: 'claude-fable-5-1'")


def test_a_model_belongs_to_its_tool():
    message = refusal({"excludedModels": {"codex": ["gpt-6-sol", "claude-sonnet-5"]}})
    assert message.startswith("excludedModels.codex: 'claude-sonnet-5' is not allowed.")
    assert message.endswith(f"Allowed: {', '.join(model.id for model in CATALOG.of('codex'))}.")
    assert refusal({"profiles": {"claude-opus": {"model": "gpt-6-sol"}}}).startswith("profiles.claude-opus.model: ")
    assert "Did you mean gpt-6-astra?" in refusal({"excludedModels": {"codex": ["gpt6-astra"]}})


def test_a_null_binding_does_not_hide_a_later_mistake():
    assert build({"routing": {"codex": {"routine": None}}}).routing["codex"]["routine"] is None
    assert refusal({"routing": {"codex": {"routine": None, "uncertain": "x"}}}).startswith("routing.codex.uncertain:")


def test_the_cli_is_asked_only_about_a_model_outside_the_catalog():
    asked = []

    def listing(tool):
        asked.append(tool)
        return [ListedModel("gpt-7-sol", "Sol 7", ("low", "high", "ultra")), ListedModel("gpt-5.5", "", (), False)]

    build({"excludedModels": {"codex": ["gpt-6-sol"]}}, listing)
    assert asked == []
    assert build({"excludedModels": {"codex": ["gpt-7-sol"]}}, listing).excluded_models["codex"] == ["gpt-7-sol"]
    assert asked == ["codex"]
    assert "'gpt-5.5' is not allowed" in refusal({"excludedModels": {"codex": ["gpt-5.5"]}}, listing)
    assert refusal({"profiles": {"codex-sol": {"model": "gpt-7-sol"}}}, listing) == (
        "profiles.codex-sol.efforts.medium: 'medium' is not allowed on gpt-7-sol. Allowed: low, high."
    )


def test_a_newer_haiku_does_not_inherit_the_nulls_of_the_old():
    def haiku(**profile):
        return {"lineup": "fixed", "profiles": {"claude-haiku": profile}}

    profile = build(haiku(model="claude-haiku-5-5", efforts={"max": "high"})).profiles["claude-haiku"]
    assert profile.efforts == {**IDENTITY, "max": "high"}
    assert build(haiku(model="claude-haiku-5-5")).profiles["claude-haiku"].efforts == IDENTITY
    assert build(haiku(model="claude-haiku-4-5-20251001")).profiles["claude-haiku"].efforts == dict.fromkeys(REASONING)
    assert "null is not allowed" in refusal(haiku(model="claude-haiku-5-5", efforts={"max": None}))
    assert "null is not allowed" in refusal(haiku(model="claude-sonnet-5"))
    held = haiku(model="claude-haiku-4-5-20251001", efforts={"max": "low"}) | {"lineup": "latest"}
    assert "Allowed: null." in refusal(held)


def test_outside_text_in_an_error_is_short_and_harmless():
    message = not_allowed("a\x1b[2J\nb", "\x1b" + "x" * 500, ["y"]).message
    assert message == f"a[2J b: '\\x1b{'x' * 78}…' is not allowed. Allowed: y."
    assert "Did you mean timeoutMs?" in not_allowed("a", "TIMEOUTMS", ["redact", "timeoutMs"]).message


def test_the_samples_load(formats):
    ours = load_policy(formats / "policy-v1.json", CATALOG)
    assert (ours.lineup, ours.classifier.timeout_ms, ours.prices["gpt-6.2-sol"].input) == ("latest", 1500, 1.5)
    original = load_policy(formats / "policy-original-v1.json", CATALOG)
    assert (original.classifier.model_min_confidence, original.classifier.effort_min_confidence) == (0.8, 0.6)
    assert original.profiles[original.routing["codex"]["routine"]].efforts["low"] == "none"
    assert resolve_connection(read_saved(formats / "connection-v1.json"), {}).provider == "local"
    assert tuple(resolve_connection(read_saved(formats / "connection-original-v1.json"), {})) == (
        ("vercel", "https://ai-gateway.vercel.sh/typesafe", "typesafe-ai/jev", "dummy-key")
    )


def test_the_schema_takes_overrides_and_refuses_mistakes(formats):
    schema = overrides_schema(CATALOG)
    jsonschema.Draft202012Validator.check_schema(schema)
    validator = jsonschema.Draft202012Validator(schema)
    samples = [json.loads(path.read_text()) for path in formats.glob("policy-*.json")]
    for good in ({}, {"$schema": "x"}, build({}).model_dump(by_alias=True), *samples):
        validator.validate(good)
    for bad in ({"linup": 1}, {"history": {"limit": -1}}, {"enabledTools": ["vim"]}, {"routing": {"vim": {}}}):
        assert not validator.is_valid(bad)
