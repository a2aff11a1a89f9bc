"""The table of follow-ups, played in both CLIs under the shipped policy. The routes are written from the table."""

import json

from tools.fakes import JevAnswer
from tools.harness.clock import pass_a_night
from tools.library.defaults import AGAIN, ASTRA, EASY, HAIKU, HARD, HARDEST, LUNA, OPUS, SOL, SONNET, USUAL, WRONG, YES
from tools.library.pictures import PIXEL_PNG
from tools.library.scenario import TableRow, scenario

# Each tier's pair, the strong model with the least effort, and what the plain CLI sends.
PAIRS = {
    "claude": {
        "fast": f"{HAIKU} / high",
        "standard": f"{SONNET} / medium",
        "complex": f"{OPUS} / medium",
        "demanding": f"{OPUS} / xhigh",
        "low": f"{OPUS} / low",
        "baseline": f"{OPUS} / medium",
    },
    "codex": {
        "fast": f"{LUNA} / high",
        "standard": f"{SOL} / medium",
        "complex": f"{SOL} / max",
        "demanding": f"{ASTRA} / xhigh",
        "low": f"{SOL} / low",
        "baseline": f"{ASTRA} / low",
    },
}
NAMES = {"claude": ("Haiku", "Opus"), "codex": ("Luna", "Astra")}  # of the fast model and of the strongest


def routes(tool, *lines, **pairs):
    """Lines such as "first complex", with each name replaced by the tool's pair."""
    known = PAIRS[tool] | pairs
    return [f"{kind} {known[name]}" for kind, name in map(str.split, lines)]


def in_both(*lines, claude=None, codex=None, **options):
    """Register one play for each CLI. `claude` and `codex` give the pairs of any further names."""

    def register(play):
        for tool, pairs in {"claude": claude, "codex": codex}.items():
            name = f"{tool}-{play.__name__.replace('_', '-')}"
            scenario(*routes(tool, *lines, **(pairs or {})), name=name, **options)(play)

    return register


@in_both(
    *("first complex", "follow-up low", "follow-up complex", "follow-up complex", "follow-up less", "follow-up more"),
    claude={"less": f"{OPUS} / medium", "more": f"{OPUS} / high"},
    codex={"less": f"{SOL} / medium", "more": f"{ASTRA} / xhigh"},  # Sol has no effort above max
    calls=6,
    rows=[TableRow.FIRST_TASK, TableRow.EASIER_WITH_CACHE, TableRow.GO_ON, TableRow.CORRECTION],
)
def work_in_hand(stage):
    """A side question runs at less effort, and then the hard task goes on at its own."""
    stage.as_new_user()
    stage.ask("Workers deadlock under load. Find out why. @tier:complex @effort-confidence:0.3")
    stage.ask("Which file is the lock manager in? @tier:routine @effort:low")
    stage.ask("Ok, go on. @vague @kind:continue")
    stage.ask("Yes, implement that fix. @tier:routine @kind:continue")
    stage.ask(USUAL)
    stage.ask("It still deadlocks. @vague @kind:correction")


@in_both(
    *("first fast", "follow-up standard", "follow-up complex", "follow-up demanding"),
    calls=4,
    rows=[TableRow.CORRECTION, TableRow.SECOND_CORRECTION],
)
def corrections(stage):
    """Three corrections in a row climb from the routine tier to the highest."""
    stage.as_new_user()
    for prompt in (EASY, WRONG, f"Still no. {WRONG}", f"No again. {WRONG}"):
        stage.ask(prompt)


@in_both(
    *("first fast", "follow-up standard", "follow-up high", "follow-up high", "follow-up complex"),
    claude={"high": f"{SONNET} / high"},
    codex={"high": f"{SOL} / high"},
    calls=5,
    rows=[TableRow.DOUBT_ON_THE_FAST_TIER, TableRow.SAME_TIER, TableRow.GO_ON, TableRow.HARDER],
)
def steps_up(stage):
    """Doubt leaves the routine tier, and a harder task steps up at once, however large the cache."""
    stage.as_new_user()
    stage.ask(EASY)
    stage.ask("Tidy the parser. @tier:routine @confidence:0.4")
    stage.ask("Add retries to the client. @tier:standard @effort:high")
    stage.ask("And the rest. @jev:500 @tokens:150000")
    stage.ask(HARD)


@in_both(
    *("first complex", "follow-up standard", "follow-up complex", "follow-up standard", "follow-up standard"),
    calls=5,
    rows=[TableRow.EASIER_WITHOUT_CACHE],
    signs=["compaction"],
)
def steps_down(stage):
    """After /compact a routine task steps down for one turn. After a night, a standard one steps down for good."""
    stage.as_new_user()
    stage.ask(HARD)
    stage.submit("/compact", "ompacted")
    stage.wait_for_turns(1)  # Codex then shows the end of a turn, which is not that of the next
    stage.ask(EASY)
    stage.ask(YES)
    stage.leave()
    pass_a_night(stage.sandbox, stage.tool)
    stage.run(*AGAIN[stage.tool], USUAL)
    stage.run(*AGAIN[stage.tool], YES)


@in_both(
    *("first fast", "follow-up fast", "follow-up complex", "follow-up demanding", "follow-up demanding"),
    "follow-up least",
    claude={"least": f"{OPUS} / low"},
    codex={"least": f"{ASTRA} / low"},
    calls=6,
    backtested=False,  # a transcript does not show `unpin`
    rows=[TableRow.HARDER, TableRow.EASIER_WITH_CACHE],
)
def named_routes(stage):
    """A model that the user names holds until they say "Use auto:" or run `switchboard unpin`."""
    stage.as_new_user()
    fast, strongest = NAMES[stage.tool]
    stage.ask(f"Use {fast} to do this. {USUAL}")
    stage.ask(HARD)
    stage.ask(f"Use auto: {HARD}")
    stage.ask(f"Use {strongest} xhigh: {EASY}")
    stage.ask(EASY)
    stage.sandbox.run("unpin", stage.tool, stage.conversation())
    stage.ask(f"One more. {EASY}")


@in_both(
    *("first standard", "follow-up refused", "follow-up below", "follow-up below"),
    claude={"refused": f"{OPUS} / medium", "below": f"{SONNET} / medium"},
    codex={"refused": f"{ASTRA} / xhigh", "below": f"{SOL} / max"},
    calls=3,
    backtested=False,  # nor a refusal
    rows=[TableRow.HARDER],
)
def refused_step_up(stage):
    """A step up to a model that the provider refuses gives way to the strongest tier that is left."""
    stage.as_new_user()
    model, harder = {"claude": (OPUS, HARD), "codex": (ASTRA, HARDEST)}[stage.tool]
    stage.provider.refused_models.append(model)
    for prompt in (USUAL, harder, YES):
        stage.ask(prompt)


@in_both("first baseline", "first fast", "follow-up standard", calls=3, rows=[TableRow.FIRST_TASK], signs=["image"])
def pictures(stage):
    """A task that is in a picture stays off the routine tier, however easy its words look."""
    stage.as_new_user()
    (stage.sandbox.project / "shot.png").write_bytes(PIXEL_PNG)
    question = "What is this? @tier:routine"
    shown = {"claude": [f"{question} @shot.png"], "codex": [question, "--image", "shot.png"]}[stage.tool]
    stage.run(*shown)
    stage.run(EASY)
    stage.run(*AGAIN[stage.tool], *shown)


@scenario(
    *routes("claude", "first fast", "follow-up complex", "follow-up complex", "first fast", "continuation complex"),
    *routes("claude", "follow-up complex", "first baseline"),
    calls=5,
    rows=[TableRow.PLAN_MODE],
    signs=["Plan mode is active", "Exited Plan Mode", "Implement the following plan"],
)
def claude_planning(stage):
    """Plan mode gets the complex tier, whether the user or the model enters it. A plan handed over is not judged."""
    stage.as_new_user()
    stage.open("--permission-mode", "acceptEdits", "--settings", json.dumps({"showClearContextOnPlanAccept": True}))
    stage.ask(EASY)
    stage.terminal.keys("BTab")
    stage.terminal.wait_for("plan mode on")
    stage.ask(f"Plan this. {EASY}")
    stage.terminal.keys("BTab")
    stage.ask(YES)
    stage.submit("/clear", "the first task picks the model")
    stage.ask(f"{EASY} @tool EnterPlanMode {{}}")
    stage.write_plan("Fix the typo. ultrathink")
    stage.submit(f"{YES} @tool ExitPlanMode {{}}", "Yes, clear context")
    stage.wait_for_turns(6)  # the menu ignores keys at first
    stage.terminal.keys("Enter")
    stage.wait_for_turns(7)


@scenario(
    *routes("codex", "first fast", "follow-up complex", "follow-up complex", "follow-up complex", "first baseline"),
    calls=4,
    rows=[TableRow.PLAN_MODE],
    signs=["# Plan Mode", "Read the approved plan"],
)
def codex_planning(stage):
    """Plan mode gets the complex tier, and its own effort is no choice. A plan handed over is not judged."""
    stage.as_new_user()
    with (stage.sandbox.home / ".codex" / "config.toml").open("a") as settings:
        settings.write('plan_mode_reasoning_effort = "low"\n')
    stage.sandbox.jev.default = JevAnswer(follow_up_kind="continue")  # for Codex's own "Implement the plan."
    stage.ask(EASY)
    for number, keys in enumerate([["Enter"], ["Down", "Enter"]], 1):
        stage.submit(f"/plan {EASY} @kind:task @plan", "Implement this plan?").keys(*keys)
        stage.wait_for_turns(1 + 2 * number)
