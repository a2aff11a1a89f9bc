"""Each connection to a classifier, each way in which it fails, and the policy's rules for doubtful answers."""

import json

from tools.fakes import FakeJev
from tools.harness import JEV_KEY
from tools.harness.tls import private_tls
from tools.library.scenario import HAIKU, OPUS, SOL, SONNET, on, scenario

UNCERTAIN = f"first {OPUS} / high"
EASY = "Fix the typo in the README. @tier:routine"
_KEYS = {"typesafe": "TYPESAFE_API_KEY", "openrouter": "OPENROUTER_API_KEY", "vercel": "AI_GATEWAY_API_KEY"}
_FAULTS = {
    "400": ("bad-request", "vercel", "refuses the request"),
    "401": ("unauthorized", "typesafe", "rejects the key"),
    "402": ("no-credit", "openrouter", "has no credit"),
    "403-html": ("blocked", "vercel", "is behind a firewall that answers in HTML"),
    "404": ("not-found", "typesafe", "does not know the model"),
    "413": ("too-large", "openrouter", "finds the task too large"),
    "422": ("invalid", "vercel", "finds the request invalid"),
    "429": ("rate-limited", "typesafe", "is over its rate limit"),
    "500": ("server-error", "openrouter", "fails"),
    "529": ("overloaded", "vercel", "is overloaded"),
    "malformed": ("malformed", "typesafe", "sends half a reply"),
    "hang": ("timeout", "openrouter", "never answers"),
    "trickle": ("trickle", "vercel", "answers a byte at a time, past the deadline"),
    "redirect": ("redirect", "typesafe", "redirects"),
    "huge": ("oversized", "openrouter", "sends a reply without end"),
}


def connection(provider):
    """The variables for a service under its own key's name. The sandbox points each at the scripted Jev."""
    return {"SWITCHBOARD_PROVIDER": provider, "SWITCHBOARD_API_KEY": None, _KEYS[provider]: JEV_KEY}


for _provider in _KEYS:
    scenario(
        f"first {HAIKU}", calls=1, name=f"claude-classifier-{_provider}", about=f"Jev answers through {_provider}."
    )(lambda stage, provider=_provider: stage.run(EASY, env=connection(provider)))

for _fault, (_name, _provider, _does) in _FAULTS.items():
    _about = f"The classifier, through {_provider}, {_does}. After one attempt the task takes the fallback route."
    scenario(UNCERTAIN, calls=1, name=f"claude-classifier-{_name}", about=_about)(
        lambda stage, fault=_fault, provider=_provider: stage.run(f"{EASY} @jev:{fault}", env=connection(provider))
    )


@scenario(f"first {HAIKU}", calls=1)
def claude_classifier_embedded(stage):
    """With no connection, the embedded classifier routes a mechanical change to the routine tier."""
    stage.sandbox.use_jev(False)
    stage.run("Fix the typo 'recieve' in README.md")


@scenario(f"first {HAIKU}", calls=1)
def claude_classifier_saved_url(stage):
    """Jev answers at a custom URL from connection.json."""
    sandbox = stage.sandbox
    sandbox.use_jev(False)
    saved = {"version": 1, "provider": "typesafe", "apiKey": JEV_KEY, "baseURL": f"{sandbox.jev.url}/gateway"}
    sandbox.switchboard_home.mkdir(mode=0o700, exist_ok=True)
    (sandbox.switchboard_home / "connection.json").write_text(json.dumps(saved))
    stage.run(EASY)


@scenario(UNCERTAIN, calls=1)
def claude_classifier_no_key(stage):
    """A service is chosen but has no key, so the task takes the fallback route."""
    stage.run(EASY, env={"SWITCHBOARD_API_KEY": None})


@scenario(UNCERTAIN, calls=1)
def claude_classifier_unreachable(stage):
    """The connection is dropped with no reply, so the task takes the fallback route."""
    stage.sandbox.jev.enqueue(lambda exchange: exchange.reset())
    stage.run(EASY)


@scenario(UNCERTAIN, calls=1)
def claude_classifier_untrusted(stage):
    """The classifier's certificate is not trusted, so the task takes the fallback route."""
    with FakeJev(tls=private_tls(stage.sandbox.tmp)[0]) as jev:
        stage.run(EASY, env={"SWITCHBOARD_BASE_URL": jev.url})


@scenario(UNCERTAIN, calls=1)
def claude_classifier_proxy_refuses(stage):
    """The user's proxy will not connect to the classifier, so the task takes the fallback route."""
    stage.run(EASY, env={"SWITCHBOARD_BASE_URL": "https://jev.test"})  # the sandbox's proxy lets nothing by


@scenario(f"first {SONNET} / medium", calls=1)
def claude_classifier_bad_effort_answer(stage):
    """An invalid effort answer costs only itself: the tier holds, at its default effort."""
    stage.run("Add an LRU cache with tests. @effort:enormous")


@scenario(f"first {SONNET} / low", calls=1)
def claude_classifier_unsure_tier(stage):
    """A routine answer at low confidence gets the standard tier, and that model's own effort answer."""
    stage.run(f"{EASY} @confidence:0.5 @effort:low")


@scenario(f"first {OPUS} / high", calls=1)
def claude_classifier_unsure_effort(stage):
    """An effort answer at low confidence is raised to the profile's default."""
    stage.run("Find the race in the cache. @tier:complex @effort:low @effort-confidence:0.5")


@scenario(UNCERTAIN, calls=1)
def claude_classifier_vague_task(stage):
    """A task with too little context takes the fallback route."""
    stage.run("Do that thing. @tier:routine @vague")


@scenario(UNCERTAIN, calls=1)
def claude_classifier_long_task(stage):
    """A task that is longer than the classifier may see takes the fallback route."""
    stage.run(stdin=f"{EASY} {'And one more thing. ' * 900}")


@scenario(*on(HAIKU, "first", "follow-up"), calls=2)
def claude_classifier_fails_on_follow_up(stage):
    """A failure on a follow-up leaves the route as it is."""
    stage.run(EASY)
    stage.run("-c", "Go on. @jev:500")


@scenario(f"first {SOL} / high", calls=1)
def codex_classifier_failure(stage):
    """With no credit at the classifier, a Codex task takes the fallback route."""
    stage.run(f"{EASY} @jev:402")
