import json

import pytest

from switchboard.core.connection import LOCAL, Connection
from switchboard.errors import SwitchboardError
from switchboard.settings.connection import NESTED, load_connection, resolve_connection, without_classifier_key

TYPESAFE = Connection("typesafe", "https://api.typesafe.ai", "jev-latest", "k")
OPENROUTER = Connection("openrouter", "https://openrouter.ai/api", "jev-latest", "k")
VERCEL = Connection("vercel", "https://ai-gateway.vercel.sh/typesafe", "typesafe-ai/jev", "k")
SAVED = {"provider": "typesafe", "apiKey": "saved", "baseURL": "https://saved.example", "model": "saved-model"}
FROM_FILE = Connection("typesafe", "https://saved.example", "saved-model", "saved")


@pytest.mark.parametrize(
    ("saved", "env", "expected"),
    [
        ({}, {}, LOCAL),
        ({}, {"SWITCHBOARD_PROVIDER": " ", "JEV_API_KEY": ""}, LOCAL),
        ({}, {"OPENROUTER_API_KEY": "k", "AI_GATEWAY_API_KEY": "k"}, LOCAL),
        ({}, {"TYPESAFE_API_KEY": " k\n"}, TYPESAFE),
        ({}, {"JEV_API_KEY": "k", "TYPESAFE_API_KEY": "other"}, TYPESAFE),
        ({}, {"SWITCHBOARD_API_KEY": "k", "JEV_API_KEY": "other"}, TYPESAFE),
        ({}, {"SWITCHBOARD_PROVIDER": "openrouter", "OPENROUTER_API_KEY": "k", "JEV_API_KEY": "other"}, OPENROUTER),
        ({}, {"SWITCHBOARD_PROVIDER": "vercel", "AI_GATEWAY_API_KEY": "k", "TYPESAFE_DEFAULT_MODEL": "m"}, VERCEL),
        ({}, {"SWITCHBOARD_PROVIDER": "typesafe"}, TYPESAFE._replace(key="")),
        ({}, {"SWITCHBOARD_PROVIDER": "typesafe", NESTED: "1"}, LOCAL),
        ({"provider": "local"}, {"JEV_API_KEY": "k"}, LOCAL),
        ({"provider": "vercel", "apiKey": "k", "baseURL": "https://ai-gateway.vercel.sh/v4/ai/"}, {}, VERCEL),
        (SAVED, {}, FROM_FILE),
        (SAVED, {NESTED: "1"}, FROM_FILE),
        (SAVED, {"SWITCHBOARD_PROVIDER": "local"}, LOCAL),
        (SAVED, {"JEV_API_KEY": "k"}, FROM_FILE._replace(key="k")),
        (SAVED, {"SWITCHBOARD_MODEL": "m", "TYPESAFE_DEFAULT_MODEL": "other"}, FROM_FILE._replace(model="m")),
        (SAVED, {"TYPESAFE_BASE_URL": "http://[::1]:8/"}, FROM_FILE._replace(base_url="http://[::1]:8")),
        (SAVED, {"SWITCHBOARD_PROVIDER": "openrouter"}, OPENROUTER._replace(key="")),
    ],
)
def test_precedence(saved, env, expected):
    assert tuple(resolve_connection(saved, env)) == tuple(expected)


@pytest.mark.parametrize(
    "env",
    [
        {"SWITCHBOARD_PROVIDER": "laya"},
        {"SWITCHBOARD_API_KEY": "hush\nx-other: 1"},
        *(
            {"SWITCHBOARD_BASE_URL": url}
            for url in (
                "http://jev.example",
                "http://localhost.example",
                "https://me:hush@jev.example",
                "https://jev.example?key=hush",
                "https://jev.example:port",
                "https://jev.example/v4/ai",
                "jev.example",
            )
        ),
    ],
)
def test_an_unusable_connection_names_the_fix_and_no_secret(env):
    with pytest.raises(SwitchboardError, match="switchboard init") as raised:
        resolve_connection(SAVED, env)
    assert "hush" not in str(raised.value)


def test_the_file_is_read_as_editors_save_it(tmp_path):
    assert load_connection(tmp_path, {}) == LOCAL
    (tmp_path / "connection.json").write_text(
        json.dumps({"version": 1, **SAVED}, indent=1), "utf-8-sig", newline="\r\n"
    )
    assert load_connection(tmp_path, {}) == FROM_FILE


@pytest.mark.parametrize(
    "saved", [[], SAVED, {"version": 1}, {"version": 1, **SAVED, "key": "k"}, {"version": 1, **SAVED, "apiKey": 5}]
)
def test_a_wrong_file_is_named(tmp_path, saved):
    (tmp_path / "connection.json").write_text(json.dumps(saved))
    with pytest.raises(SwitchboardError, match=r"connection\.json"):
        load_connection(tmp_path, {})


def test_the_cli_gets_no_classifier_key_and_keeps_the_projects_own():
    env = {"SWITCHBOARD_API_KEY": "a", "JEV_API_KEY": "b", "OPENROUTER_API_KEY": "k", "AI_GATEWAY_API_KEY": "theirs"}
    assert without_classifier_key(env, OPENROUTER) == {"AI_GATEWAY_API_KEY": "theirs", NESTED: "1"}
    assert "saved'" not in repr(FROM_FILE)
