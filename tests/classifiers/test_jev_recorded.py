"""Jev exchanges replayed from cassettes, which were recorded against the scripted Jev and not the real service.

After a change to the questions: pytest tests/classifiers/test_jev_recorded.py --record-mode=rewrite
"""

import asyncio
import json
import re
from urllib.parse import urlsplit

import pytest

from switchboard.core.answers import Failure
from switchboard.routing.router import open_router
from switchboard.settings.connection import SERVICES
from tests.routing.doubles import selector

pytestmark = [pytest.mark.vcr, pytest.mark.block_network(allowed_hosts=["127.0.0.1"])]
KEY = "dummy-classifier-key"


@pytest.fixture
def vcr_config():
    def without_port(request):
        request.uri = re.sub(r":\d+", "", request.uri, count=1)
        return request

    return {
        "match_on": ["method", "uri", "body"],
        "filter_headers": ["authorization", "host", "user-agent"],
        "before_record_request": without_port,
    }


@pytest.fixture
def ask(jev, vcr, record_mode, tmp_path):
    def ask(task, provider="typesafe", path=None, **variables):
        path = urlsplit(SERVICES[provider].base_url).path if path is None else path
        env = {"HOME": str(tmp_path), "SWITCHBOARD_PROVIDER": provider, "SWITCHBOARD_BASE_URL": jev.url + path}
        router = open_router(
            "claude", {**env, SERVICES[provider].key_variables[0]: KEY, **variables}, selector().policy
        )

        async def judge():
            try:
                return (await router.judge(task)).result
            finally:
                await router.close()

        result = asyncio.run(judge())
        (request,) = vcr.requests
        assert KEY not in repr(request.headers)
        if record_mode == "none":
            assert vcr.all_played and vcr.play_count == 1 and not jev.requests
        return result, request

    return ask


@pytest.mark.parametrize(
    ("provider", "path", "model"),
    [
        pytest.param("typesafe", "/v1/systemone", "jev-latest", id="typesafe"),
        pytest.param("openrouter", "/api/v1/systemone", "jev-latest", id="openrouter"),
        pytest.param("vercel", "/typesafe/v1/systemone", "typesafe-ai/jev", id="vercel"),
    ],
)
def test_connection(ask, provider, path, model):
    answers, request = ask("find the leak @tier:complex @confidence:0.8 @effort:xhigh", provider)
    body = json.loads(request.body)
    assert (request.path, body["model"]) == (path, model)
    assert list(body["questions"]) == ["taskType", "complexity", "sufficientContext", *(f"effort_{n}" for n in "012")]
    assert (answers.tier.choice, answers.tier.confidence, answers.context.choice) == ("complex", 0.8, "true")
    assert [answer.choice for answer in answers.efforts.values()] == ["xhigh"] * 3
    assert (answers.provider, answers.requested_model, answers.resolved_model) == (provider, model, "jev-1.13.0")


def test_custom_url_and_model(ask):
    answers, request = ask("do it @vague", path="/team/jev/v1/systemone/", SWITCHBOARD_MODEL="jev-1.13.0")
    assert (request.path, json.loads(request.body)["model"]) == ("/team/jev/v1/systemone", "jev-1.13.0")
    assert answers.context.choice == "false"


def test_secrets_are_masked(ask):
    _, request = ask("why is DB_PASSWORD=tr0ub4dor rejected")
    assert json.loads(request.body)["state"] == {"task": "why is DB_PASSWORD=[REDACTED] rejected"}


CAUSES = {
    "400": "http-error",
    "401": "unauthorized",
    "402": "no-credit",
    "403-html": "forbidden",
    "429": "rate-limited",
    "500": "http-error",
    "529": "overloaded",
    "malformed": "malformed",
}


@pytest.mark.parametrize("fault", CAUSES)
def test_failure(ask, fault):
    failure, _ = ask(f"add a flag @jev:{fault}")
    assert isinstance(failure, Failure) and failure.cause == CAUSES[fault]
    assert fault == "malformed" or f"HTTP {fault[:3]}" in failure.detail
    assert "Scripted" not in failure.detail and "blocked" not in failure.detail
