import pytest

from switchboard.agents.catalog import CATALOG
from switchboard.core.policy.edits import UNSET, changed, flatten, locate, minimal, parse_value, resolve, value_at
from switchboard.core.policy.overrides import InvalidSetting
from switchboard.core.policy.schema import described, expected, overrides_schema, schema_at
from tests.routing.doubles import OPUS

OWN = {"profiles": {"a": {}, "a.b": {}, "a.model": {}}}


@pytest.mark.parametrize(
    "path",
    [
        ("history", "limit"),
        ("routing", "codex", "uncertain"),
        ("excludedModels", "claude"),
        ("headless", "stack", "routine"),
        ("prices", "gpt-6.1-sol"),
        ("prices", "gpt-6.1-sol", "input"),
        ("prices", "house-1.2", "cacheRead"),
        ("profiles", "a.b"),
        ("profiles", "a.model"),
        ("profiles", "a.model", "tool"),
        ("profiles", "a.b", "efforts", "max"),
        ("profiles", "a.c", "model"),
        ("profiles", "new", "model"),
        ("profiles", "new.v2"),
    ],
)
def test_a_dotted_name_finds_its_keys_even_where_they_hold_dots(path):
    assert resolve(".".join(path), OWN, CATALOG) == path


@pytest.mark.parametrize(
    ("setting", "problem"),
    [
        ("history.limit.more", "is not a setting: history.limit has no parts."),
        ("prices.gpt-6.1-sol.inpt", "'inpt' is not allowed. Did you mean input?"),
        ("profiles.a.b.x", "'x' is not allowed. Allowed: tool, model,"),
        ("routing.vim.routine", "'vim' is not allowed. Allowed: claude, codex."),
    ],
)
def test_a_name_that_is_no_setting_is_refused_at_the_part_that_is_wrong(setting, problem):
    with pytest.raises(InvalidSetting) as caught:
        resolve(setting, OWN, CATALOG)
    assert caught.value.message.startswith(f"{setting}: {problem}")


def test_a_value_is_json_or_else_text_and_a_name_stays_text():
    assert [parse_value(text, ("id",)) for text in ("2026", "1.5", "null", '"a"', "a b")] == [
        "2026",
        "1.5",
        None,
        "a",
        "a b",
    ]
    assert [parse_value(text, ("history", "limit")) for text in ("5", "true", "[")] == [5, True, "["]


def test_a_key_is_located_in_a_document_that_is_not_valid():
    document = {"a": {"x": 1}, "a.b": {"c.d": 2}, "text": "abc"}
    names = ["a.b", "a.b.c.d", "a.x", "a.y", "text.a"]
    assert [locate(name, document) for name in names] == [("a.b",), ("a.b", "c.d"), ("a", "x"), None, None]
    assert [value_at(document, path) for path in (("a", "x"), ("a", "y"), ("text", "a"))] == [1, UNSET, UNSET]
    assert flatten({**document, "empty": {}}) == {"a.x": 1, "a.b.c.d": 2, "text": "abc", "empty": {}}


def test_a_change_makes_a_copy_and_a_removal_takes_the_objects_that_it_empties():
    document = {"a": {"b": {"c": 1}, "kept": 0}, "text": "abc"}
    assert changed(document, ("a", "b", "c"), UNSET) == {"a": {"kept": 0}, "text": "abc"}
    assert changed(document, ("text", "x"), []) == {**document, "text": {"x": []}}
    assert document == {"a": {"b": {"c": 1}, "kept": 0}, "text": "abc"}


@pytest.mark.parametrize(
    ("written", "kept"),
    [
        ({"history": {"limit": 20}, "enabledTools": ["claude", "codex"]}, {}),
        ({"history": {"limit": 20, "capturePrompts": True}}, {"history": {"capturePrompts": True}}),
        ({"profiles": {"claude-opus": {"model": "claude-opus-5-6"}}}, "all"),
        ({"lineup": "latest"}, {}),
        ({"profiles": {"claude-opus": {"efforts": {"max": "xhigh"}}}}, "all"),  # a cap under the other lineup
        ({"lineup": "fixed", "profiles": {"claude-opus": {"model": OPUS}}}, "all"),
        ({"classifier": {"minConfidence": 0.9, "modelMinConfidence": 0.7, "effortMinConfidence": 0.7}}, "all"),
        (
            {"classifier": {"minConfidence": 0.9, "modelMinConfidence": 0.9, "timeoutMs": 3000}},
            {"classifier": {"minConfidence": 0.9}},
        ),
        ({"prices": {OPUS: {"input": None}}, "$schema": None}, "all"),
    ],
)
def test_only_what_changes_the_policy_is_kept(written, kept):
    assert minimal(written, CATALOG) == (written if kept == "all" else kept)


def test_the_schema_offers_an_editor_the_tools_models_and_defaults():
    schema, tools = overrides_schema(CATALOG), ["claude", "codex"]
    settings, profile = schema["properties"], schema["$defs"]["Profile"]
    assert (schema["$schema"], settings["$schema"]["type"]) == (
        "https://json-schema.org/draft/2020-12/schema",
        "string",
    )
    assert "policy.json" in schema["title"]
    assert all("description" in node or "$ref" in node for node in settings.values())
    assert "required" not in schema | profile
    assert profile["properties"]["tool"]["enum"] == settings["excludedModels"]["propertyNames"]["enum"] == tools
    assert settings["enabledTools"]["default"] == tools
    for node in (profile["properties"]["model"], settings["excludedModels"]["additionalProperties"]["items"]):
        assert (node["type"], node["examples"]) == ("string", [model.id for model in CATALOG.models])
    assert "required" in schema_at(())  # the policy's own schema is untouched


def test_a_setting_is_described_wherever_it_stands():
    takes = {".".join(path): expected(node) for path, node in described()}
    assert takes["profiles.NAME.defaultReasoning"] == "one of low, medium, high, xhigh, max"
    assert "classifier" not in takes
    assert expected(schema_at(("profiles", "any", "efforts", "low"))) == "text"
    assert schema_at(("history", "nothing")) == schema_at(("nothing", "more")) == {}
