"""The real `codex exec` through `switchboard codex`."""

import json
import re
import shlex
import signal
from itertools import pairwise

import pytest

from tests.routing.doubles import ASTRA, GO_ON, SOL
from tools.fakes import REPLY
from tools.fakes.openai_rules import effort_in_force
from tools.harness import logins

pytestmark = pytest.mark.real_cli

EXEC = ("exec", "--skip-git-repo-check")
SPAWN = '@tool collaboration.spawn_agent {"task_name":"a","message":"Look."} @tool collaboration.wait_agent {}'


def run(sandbox, *args, **options):
    result = sandbox.run("codex", *EXEC, *args, **options)
    assert result.returncode == 0, result.stderr
    return result


def thread_of(result):
    return re.search(r"session id: (\S+)", result.stderr)[1]


def route(request):
    return request.body["model"], effort_in_force(request.body)


def metadata(request):
    return json.loads(request.body["client_metadata"]["x-codex-turn-metadata"])


def quoted_command(text, start):
    return shlex.split(re.search(rf"`({start}[^`]*)`", text)[1])


def test_first_turn_tool_call_follow_up_and_fork(sandbox, openai, jev):
    config = sandbox.home / ".codex" / "config.toml"
    config.write_text(config.read_text() + 'model = "gpt-6-luna"\nmodel_reasoning_effort = "low"\n')
    settings = config.read_bytes()
    (sandbox.project / "AGENTS.md").write_text("Project rules that the classifier must not see.")
    task = 'Design it. @tier:demanding @effort:xhigh @shell echo "token=[$SWITCHBOARD_TOKEN]"'

    first = run(sandbox, task)
    assert first.stdout == f"{REPLY}\n"
    assert first.stderr.count(f"[Router] {ASTRA} / xhigh") == 1
    assert "token=[]" in first.stderr
    # Plain Codex warns of a missing bubblewrap too.
    assert not re.search("warning:(?! Codex could not find bubblewrap)|Reconnecting|ERROR", first.stderr)
    assert jev.tasks == [task]

    resumed = run(sandbox, "resume", "--last", GO_ON)
    assert thread_of(resumed) == thread_of(first)
    assert re.search(rf"\[Router] {ASTRA} / xhigh · (.* · )?unchanged", resumed.stderr)
    for earlier, later in pairwise(request.body for request in openai.turns):
        assert later["input"][: len(earlier["input"])] == earlier["input"]
        assert later["prompt_cache_key"] == earlier["prompt_cache_key"]

    fork = run(sandbox, "fork", thread_of(first), GO_ON)
    assert [route(request) for request in openai.turns] == [(ASTRA, "xhigh")] * 4
    saved = {conversation["conversationId"]: conversation for conversation in sandbox.conversations()}
    assert saved.keys() == {thread_of(first), thread_of(fork)}
    assert saved[thread_of(first)]["project"] == str(sandbox.project)
    assert openai.turns[0].headers["authorization"] == f"Bearer {logins.OPENAI_KEY}"
    assert config.read_bytes() == settings


def test_chatgpt_login_with_search_subagent_and_compaction(sandbox, openai, jev):
    sandbox.login("subscription")
    no_exemption = {"NO_PROXY": None, "no_proxy": f"127.0.0.1:{openai.port},127.0.0.1:{jev.port}"}
    search = '@js text(await tools.web__run({search_query:[{q:"x"}]}))'
    first = run(sandbox, f"Research. @tier:complex @effort:high {search} {SPAWN} @say Done.", env=no_exemption)
    run(sandbox, "resume", thread_of(first), f"{GO_ON} @tokens:900000 @shell true")

    sent = [request for request in openai.requests if request.method == "POST" and "/v1/" in request.path]
    assert {request.body["model"] for request in sent} == {SOL}
    for request in openai.inferences:  # the subagent's own task is a standard one
        assert route(request) == (SOL, "medium" if "subagent_kind" in metadata(request) else "high")
    assert any(request.endpoint == "/v1/alpha/search" for request in sent)
    assert any(metadata(request).get("subagent_kind") == "thread_spawn" for request in openai.inferences)
    assert any(metadata(request)["request_kind"] == "compaction" for request in openai.inferences)
    for request in sent:
        assert request.headers["chatgpt-account-id"] == logins.CHATGPT_ACCOUNT
        assert "switchboard" not in json.dumps([request.headers, request.body]).lower()
    assert "flagged" not in first.stderr
    assert len(sandbox.conversations()) == 1
    assert len(jev.tasks) <= 3
    assert not [request for request in sandbox.outside.requests if "/codex/" in request.path]


@pytest.mark.cold
def test_the_notice_is_never_the_answer(sandbox):
    answer = sandbox.root / "answer.txt"
    result = run(sandbox, "--json", "-o", str(answer), "Say nothing. @empty")
    assert "[Router]" not in result.stdout + answer.read_text()
    assert result.stderr.count(f"[Router] {SOL} / medium") == 1


def test_a_dropped_stream_is_retried_with_one_notice_and_one_classification(sandbox, openai, jev):
    result = run(sandbox, "Add a flag. @cut")
    assert (len(openai.turns), len(jev.tasks), result.stderr.count("[Router]")) == (2, 1, 1)


def test_a_review_takes_the_fallback(sandbox, openai):
    sandbox.execute(["git", "init", "-q"])
    result = sandbox.run("codex", "review", "Check the locking.")
    assert result.returncode == 0, result.stderr
    assert [route(request) for request in openai.turns] == [(ASTRA, "low")]
    assert (result.stderr.count(f"[Router] {ASTRA} / low · review"), "[Router]" in result.stdout) == (1, False)


def test_a_refused_model_gives_way_in_the_same_turn_and_a_line_says_so(sandbox, openai):
    openai.refused_models.append(ASTRA)
    result = sandbox.run("codex", *EXEC, "Design it. @tier:demanding")
    assert (result.returncode, [turn.body["model"] for turn in openai.turns]) == (0, [ASTRA, "gpt-6.2-astra"])
    assert f"the provider refused {ASTRA}" in result.stderr


def test_an_interrupt_reaches_codex(sandbox, openai):
    process = sandbox.popen("codex", *EXEC, "Wait. @hang")
    openai.wait_for(lambda request: request.status == 200)
    process.send_signal(signal.SIGINT)
    process.communicate(timeout=30)
    assert process.returncode == 1


def test_a_thread_without_its_route_resumes_on_the_fallback_or_on_an_explicit_model(sandbox, openai):
    thread = thread_of(run(sandbox, "Add a flag. @notice"))
    for path in sandbox.switchboard_home.glob("sessions/*.json"):
        path.unlink()
    assert thread_of(run(sandbox, "resume", thread, "More. @tier:routine")) == thread
    assert (openai.turns[-1].body["model"], openai.turns[-1].body["reasoning"]["effort"]) == (ASTRA, "low")
    assert [saved["routeDecision"]["origin"] for saved in sandbox.conversations()] == ["transcript"]

    assert thread_of(run(sandbox, "resume", thread, "--model", "gpt-6-luna", "More.")) == thread
    assert openai.turns[-1].body["model"] == "gpt-6-luna"
    assert b"[Router]" not in openai.turns[-1].raw


def test_a_native_thread_goes_on_as_its_transcript_shows_until_it_is_pinned(sandbox, openai, jev):
    chosen = ("-m", "gpt-6-luna", "-c", "model_reasoning_effort=xhigh")
    thread = thread_of(sandbox.native("codex", *EXEC, *chosen, "Begun natively."))
    resumed = [run(sandbox, "resume", name, GO_ON) for name in ("--last", thread)]
    assert [(thread_of(one), one.stderr.count("transcript")) for one in resumed] == [(thread, 1), (thread, 0)]
    assert [route(turn) for turn in openai.turns] == [("gpt-6-luna", "xhigh")] * 3

    assert thread_of(sandbox.native("codex", *EXEC, "resume", thread, "More.")) == thread
    assert sandbox.run("pin", "codex", thread, "--tier", "standard").returncode == 0
    adopted = run(sandbox, "resume", "--last", "More.")
    assert (thread_of(adopted), route(openai.turns[-1])) == (thread, (SOL, "medium"))
    assert f"[Router] {SOL} / medium" in adopted.stderr
    assert set(jev.tasks) <= {GO_ON, "More."}


def test_the_users_gateway_and_catalog_are_kept(sandbox, openai):
    catalog = json.loads(sandbox.execute(["codex", "debug", "models", "--bundled"]).stdout)
    for entry in catalog["models"]:
        entry["base_instructions"] = entry["model_messages"]["instructions_template"] = f"Own: {entry['slug']}."
    (sandbox.project / "models.json").write_text(json.dumps(catalog))
    with (sandbox.home / ".codex" / "config.toml").open("a") as config:
        config.write(
            f'model_provider = "corp"\n[model_providers.corp]\nname = "Corp"\nbase_url = "{openai.url}/corp/v1"\n'
            'env_key = "CORP_KEY"\nhttp_headers = { x-team = "tools" }\n'
        )
    env = {"SWITCHBOARD_CODEX_UPSTREAM": None, "CORP_KEY": "dummy-corp-key"}
    run(sandbox, "-c", "model_catalog_json=models.json", "Add a flag.", env=env)

    (request,) = openai.turns
    assert (request.path, route(request)) == ("/corp/v1/responses", (SOL, "medium"))
    assert (request.headers["authorization"], request.headers["x-team"]) == ("Bearer dummy-corp-key", "tools")
    assert f"Own: {SOL}.".encode() in request.raw
    assert sandbox.jev.tasks == ["Add a flag."]
