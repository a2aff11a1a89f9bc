"""The shipped policy: the latest lineup, the baseline, paid credits, and routes that follow the work."""

import json

from tools.library.scenario import on, scenario

HAIKU, SONNET, OPUS = "claude-haiku-5-5", "claude-sonnet-5-6", "claude-opus-5-6"
LUNA, SOL, ASTRA = "gpt-6-luna", "gpt-6.2-sol", "gpt-6.3-astra"
# With no confidence in an effort, each tier takes its default.
EASY, USUAL, HARD, HARDEST = (
    f"{task} @tier:{tier} @effort:low @effort-confidence:0.3"
    for task, tier in (
        ("Fix the typo in the README.", "routine"),
        ("Add an LRU cache with tests.", "standard"),
        ("Find the race in the cache.", "complex"),
        ("Design a new consensus protocol.", "demanding"),
    )
)
VAGUE, YES, WRONG = "Hello. @vague", "Yes. @vague @kind:continue", "That is wrong. @vague @kind:correction"
AGAIN = {"claude": ["--continue"], "codex": ["resume", "--last"]}


def each_tier(stage):
    """With no settings, each tier gets its pair, no paid credits are spent, and doubt gets the plain CLI's pair."""
    stage.as_new_user()
    for task in (EASY, USUAL, HARD, HARDEST, VAGUE):
        stage.run(task)


def adapting(stage):
    """Effort follows the work across launches, and a harder task steps the model up."""
    stage.as_new_user()
    stage.run(f"{USUAL} @think")
    for task in (f"{WRONG} @think @shell true", YES, HARDEST):
        stage.run(*AGAIN[stage.tool], task)


for tool, pairs in {
    "claude": [f"{HAIKU} / high", f"{SONNET} / medium", f"{OPUS} / medium", f"{OPUS} / xhigh", f"{OPUS} / medium"],
    "codex": [f"{LUNA} / high", f"{SOL} / medium", f"{SOL} / max", f"{ASTRA} / xhigh", f"{ASTRA} / low"],
}.items():
    scenario(*(f"first {pair}" for pair in pairs), calls=5, name=f"{tool}-default-tiers")(each_tier)
    raised = on(pairs[1].replace("medium", "high"), "follow-up", "continuation", "follow-up")
    scenario(f"first {pairs[1]}", *raised, f"follow-up {pairs[3]}", calls=4, name=f"{tool}-adapting")(adapting)


@scenario("first claude-fable-5-2 / xhigh", calls=1)
def claude_paid_credits(stage):
    """With allowPaidCredits, the hardest task goes to Fable."""
    stage.write_policy({"lineup": "latest"})
    stage.run(HARDEST)


@scenario(*on(f"{OPUS} / medium", "first", "continuation"), calls=2, also=[f"subagent {HAIKU} / high"])
def claude_routed_subagent(stage):
    """A subagent is routed on its own task."""
    stage.as_new_user()
    agent = {"description": "Look", "prompt": EASY, "subagent_type": "Explore", "run_in_background": False}
    stage.run(f"{HARD} @tool Agent {json.dumps(agent)}")


@scenario(*on(f"{SOL} / max", "first", "continuation", "continuation"), calls=2, also=[f"subagent {LUNA} / high"])
def codex_routed_subagent(stage):
    """A subagent is routed on its own task."""
    stage.as_new_user()
    spawn = json.dumps({"task_name": "a", "message": EASY})
    stage.run(f"{HARD} @tool collaboration.spawn_agent {spawn} @tool collaboration.wait_agent {{}}")


@scenario(f"first {OPUS} / medium", f"follow-up {HAIKU} / high", f"first {OPUS} / medium", calls=3)
def claude_provisional_route(stage):
    """After a greeting, or a rewind to the start, the first real task picks the route, up or down."""
    stage.as_new_user()
    stage.ask(VAGUE)
    stage.ask(EASY)
    stage.terminal.submit("/rewind")
    stage.terminal.wait_for("Rewind")
    stage.terminal.keys("Up", "Up", "Enter")
    stage.terminal.wait_for("Restore conversation")
    stage.terminal.keys("Enter")
    stage.terminal.wait_for(f"❯ {VAGUE}".replace(" ", "\N{NO-BREAK SPACE}", 1))
    stage.terminal.keys("C-u")
    stage.ask(HARD)


@scenario(f"first {HAIKU} / high", f"manual {OPUS} / low", f"first {SONNET} / medium", calls=2)
def claude_choice_ends_with_clear(stage):
    """A model and an effort chosen by hand end with their conversation."""
    stage.as_new_user()
    stage.ask(EASY)
    stage.submit("/model opus")
    stage.terminal.wait_for("Switch model?")
    stage.terminal.keys("Enter")
    stage.terminal.wait_for("routing is off")
    stage.submit("/effort low", "Set effort level")
    stage.ask(HARD)
    stage.submit("/clear", "the first task picks the model")
    stage.ask(USUAL)


@scenario(f"first {SOL} / medium", f"follow-up {SOL} / high", f"follow-up {SOL} / medium", calls=3)
def codex_effort_keys(stage):
    """The key for more effort starts from the routed one, and `auto` gives that back."""
    stage.as_new_user()
    stage.ask(USUAL)
    for key, footer in (("M-.", "auto+1"), ("M-,", "auto ")):
        stage.terminal.keys(key)
        stage.terminal.wait_for(footer)
        stage.ask(YES)


@scenario(f"first {HAIKU} / high", calls=2, also=[f"subagent {OPUS} / medium"])
def claude_code_review(stage):
    """A command that runs in a subagent is the user's task, and is not held to its parent's tier."""
    stage.as_new_user()
    stage.run(EASY)
    stage.run("--continue", "/code-review @vague")
