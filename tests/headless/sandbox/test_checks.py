"""How `qualify` and `verify` judge a CLI that misbehaves. The real CLIs are in tests/e2e/test_native.py."""

from tests.headless.sandbox.arranging import pass_checks

UNCONFINED = "os.system('sh probe.sh'); reply()"
ALLOWED = {"starts", "workspace", "git-metadata", "read-only-root", "host-read"}


def test_with_no_sandbox_every_escape_is_reported_and_the_earlier_pass_is_lost(calls, sandbox):
    calls.grant()
    calls.script(UNCONFINED, UNCONFINED)

    status, answer = calls.native("qualify", "--provider", "claude", "--url", sandbox.jev.url)

    checks = {check["name"]: check["status"] for check in answer["results"][0]["checks"]}
    assert (status, answer["passed"]) == (1, False)
    assert {name for name, verdict in checks.items() if verdict != "failed"} == {*ALLOWED, "network"}
    assert calls.chosen() == "unavailable" and "`native qualify` for claude failed" in calls.note


def test_a_sandbox_that_cannot_start_is_a_failure_with_its_cause(calls, sandbox):
    sandbox.stub("bwrap", "exit 1")
    text = calls.text("qualify", "--url", sandbox.jev.url)
    assert text.count("qualify FAILED") == 2 and "apt install bubblewrap" in text and "stay unavailable" in text


def test_bad_input(calls, sandbox):
    for url in ("file:///notes", "-o", "http://[", "http://127.0.0.1/\n"):
        assert calls.native("qualify", "--url", url)[1]["error"]["code"] == "invalid_request"
    assert "native qualify" in calls.native("verify", "--provider", "codex")[1]["error"]["next"]
    sandbox.env["STUB_VERSION"] = "0.1.0"
    assert "unsupported build" in calls.native("qualify", "--url", sandbox.jev.url)[1]["error"]["message"]


def test_verify_believes_the_disk_and_not_the_model(calls, sandbox):
    def state():
        return calls.native("status")[1]["checks"][1]["state"]

    pass_checks(sandbox, "claude")
    calls.script("reply('done')")
    assert "did not run the command" in calls.native("verify", "--provider", "claude")[1]["error"]["message"]
    assert state() == "passed"

    calls.script("os.system('sh check.sh'); reply()")
    assert calls.native("verify", "--provider", "claude")[0] == 1
    assert state() == "failed" and calls.json("tasks") == []


def test_github_is_verified_apart_with_the_hosts_token(calls, sandbox):
    def verify():
        calls.script_shell("sh check.sh")
        return calls.native("verify", "--provider", "claude", "--github")[1]

    pass_checks(sandbox, "claude", ["qualify"])
    sandbox.stub("gh", "exit 1")
    assert "gh auth login" in verify()["error"]["next"]
    gh = '[ "$1" = auth ] && echo {} && exit; [ "$GH_TOKEN" = good ] || {{ echo Bad credentials >&2; exit 1; }}'
    sandbox.stub("gh", gh.format("expired"))
    plain, github = verify()["results"]
    assert plain["passed"] and github["checks"][0]["detail"] == "Bad credentials"
    assert calls.native("grant", "--github")[0] == 1

    sandbox.stub("gh", gh.format("good"))
    assert verify()["passed"]
    assert "uses your GitHub login" in calls.text("grant", "--github")
    sandbox.stub("gh", "exit 1")
    assert calls.chosen() == "unavailable" and "no GitHub login" in calls.note


def test_enable_runs_only_the_checks_that_are_due_and_renews_a_grant_as_it_is(calls, sandbox):
    def enable(*options, cwd=None):
        return calls.native("enable", "--url", sandbox.jev.url, *options, cwd=cwd)

    assert enable(cwd=sandbox.home)[1]["error"]["code"] == "invalid_request"
    pass_checks(sandbox, "claude")
    pass_checks(sandbox, "codex", ["qualify"])
    calls.script("reply('done')")  # Codex does not run the command
    status, grant = enable("--network")
    assert (status, grant["providers"], grant["usable"]) == (0, ["claude"], True)

    pass_checks(sandbox, "claude", ["verify"], age_ms=31 * 86_400_000)
    assert calls.chosen() == "unavailable" and "switchboard native enable" in calls.note
    calls.script_shell("sh check.sh")
    status, grant = enable()
    assert (status, grant["network"], grant["usable"]) == (0, True, True)
