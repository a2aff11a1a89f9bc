"""Codex: each kind of thread and request."""

import re

from tools.library.pictures import PIXEL_PNG
from tools.library.scenario import ASTRA, LUNA, SOL, on, scenario

FAST, BALANCED, UNCERTAIN, HIGHEST = f"{LUNA} / low", f"{SOL} / medium", f"{SOL} / high", f"{ASTRA} / xhigh"
HARD = "Design a new consensus protocol. @tier:demanding @effort:xhigh"
EASY = "Fix the typo in the README. @tier:routine @effort:low"


def said(key, value):
    """A sign for a member of the turn metadata."""
    return f'"{key}":"{value}'


@scenario(f"first {BALANCED}", calls=1, signs=[said("history_initialization", "new")])
def codex_first_turn(stage):
    """A first task, with an API key, is classified once, and its route is saved."""
    stage.run("Add an LRU cache with tests.")


@scenario(f"first {HIGHEST}", calls=1, signs=["chatgpt-account-id", "content-encoding': 'zstd", "x-codex-routing-hint"])
def codex_subscription(stage):
    """A ChatGPT login passes through, with its compressed body and routing hint rewritten."""
    stage.sandbox.login("subscription")
    stage.run(HARD)


@scenario(*on(FAST, "first", "continuation", "continuation"), calls=1, signs=["custom_tool_call_output"])
def codex_tool_loop(stage):
    """Tool results keep the route."""
    stage.run(f"{EASY} @think @shell echo one @shell echo two")


@scenario(
    *on(BALANCED, "first", "follow-up"),
    calls=2,
    also=[f"side {FAST}"],
    signs=[said("thread_source", "thread_title"), "msg_switchboard_"],
)
def codex_follow_up(stage):
    """A harder follow-up keeps the route. The title uses the routine tier, and the notice never goes upstream."""
    stage.ask("Add an LRU cache with tests.")
    stage.ask(HARD)


@scenario(*on(HIGHEST, "first", "follow-up"), calls=1, signs=["Use the other file"])
def codex_steering(stage):
    """Words typed during a turn belong to that turn, and are not classified."""
    stage.submit(f"{HARD} @shell sleep 4")
    stage.provider.wait_for(lambda _: stage.provider.turns)
    stage.ask("Use the other file. @tier:routine")


@scenario(*on(HIGHEST, "first", "follow-up"), calls=2, signs=[said("history_initialization", "cold_resume")])
def codex_resume(stage):
    """A resumed thread keeps its route, however easy the next task."""
    stage.run(HARD)
    stage.run("resume", "--last", EASY)


@scenario(*on(HIGHEST, "first", "follow-up"), calls=2, signs=[said("history_initialization", "cold_resume")])
def codex_resume_terminal(stage):
    """A thread that `exec` began keeps its route when the terminal resumes it."""
    stage.run(HARD)
    stage.open("resume", stage.conversation()).wait_for("Scripted reply.")
    stage.ask(EASY)


@scenario(f"first {BALANCED}", f"follow-up {UNCERTAIN}", calls=2)
def codex_resume_without_route(stage):
    """A thread whose saved route has been deleted, and whose transcript shows only the alias, gets the fallback."""
    stage.run("Add a flag.")
    thread = stage.conversation()
    for path in stage.sandbox.switchboard_home.glob("sessions/*.json"):
        path.unlink()
    stage.run("resume", thread, "Go on.")


@scenario(*on(HIGHEST, "first", "follow-up"), calls=2, signs=[said("history_initialization", "cold_fork")])
def codex_fork_cold(stage):
    """`exec fork` inherits the route of the thread that it names."""
    stage.run(HARD)
    stage.run("fork", stage.conversation(), EASY)


@scenario(
    *on(HIGHEST, "first", "follow-up"),
    calls=2,
    signs=["forked_from_thread_id", said("history_initialization", "warm_fork")],
)
def codex_fork_warm(stage):
    """/fork inherits the route inside one session."""
    stage.ask(HARD)
    stage.submit("/fork", re.compile("forked", re.IGNORECASE))
    stage.ask(EASY)


@scenario(f"first {HIGHEST}", f"first {FAST}", calls=2)
def codex_new(stage):
    """/new starts a thread with a route of its own."""
    stage.ask(f"{HARD} @say Designed.")
    stage.submit("/new", re.compile(r"\A(?!.*Designed)", re.DOTALL))
    stage.ask(EASY)


@scenario(f"first {HIGHEST}", calls=1, also=[f"side {HIGHEST}"], signs=[said("thread_source", "tui_side_chat")])
def codex_side_chat(stage):
    """/side borrows its parent's route and pins nothing."""
    stage.ask(HARD)
    stage.submit("/side Which file was that? @say This one.", "• This one.")
    stage.terminal.wait_for("Worked for", count=2)
    stage.hang_up()


@scenario(
    *on(HIGHEST, "first", "continuation", "continuation"),
    calls=1,
    also=[f"subagent {HIGHEST}"],
    signs=[said("subagent_kind", "thread_spawn")],
)
def codex_subagent(stage):
    """A subagent works on its parent's route."""
    spawn = '@tool collaboration.spawn_agent {"task_name":"a","message":"Look."}'
    stage.run(f"{HARD} {spawn} @tool collaboration.wait_agent {{}}")


@scenario(f"first {FAST}", calls=1, also=[f"review {UNCERTAIN}"], signs=[said("subagent_kind", "review")])
def codex_review(stage):
    """/review before any task uses the uncertain profile and pins nothing, so the first task still picks the route."""
    stage.ask("/review Check the locking.")
    stage.ask(EASY)


@scenario(calls=0, also=[f"review {UNCERTAIN}"], signs=[said("subagent_kind", "review")])
def codex_review_exec(stage):
    """`exec review` has no task to classify, so it uses the uncertain profile."""
    stage.run("review", "Check the locking.")


@scenario(
    *on(HIGHEST, "first", "continuation"),
    calls=1,
    also=["unrouted codex-auto-review / low"],
    signs=[said("subagent_kind", "guardian")],
)
def codex_auto_approval(stage):
    """The approval reviewer names its own model, and is left alone."""
    stage.sandbox.login("subscription")
    command = '{cmd:"echo one",sandbox_permissions:"require_escalated",justification:"Needed."}'
    settings = ["-c", "approvals_reviewer=auto_review", "-c", "approval_policy=on-request"]
    stage.run(*settings, f"{HARD} @js text(await tools.exec_command({command}))")


@scenario(*on(HIGHEST, "first", "continuation"), calls=1, also=[f"side {HIGHEST}"], signs=["/alpha/search"])
def codex_web_search(stage):
    """A search carries the alias too, and gets the thread's model."""
    stage.run(HARD + ' @js text(await tools.web__run({search_query:[{q:"x"}]}))')


@scenario(*on(HIGHEST, "first", "follow-up"), calls=2, also=[f"compaction {HIGHEST}"], signs=["compaction_trigger"])
def codex_compaction_manual(stage):
    """/compact runs on the route, and the shortened thread keeps it."""
    stage.ask(HARD)
    stage.submit("/compact", "Context compacted")
    stage.ask(EASY)


@scenario(*on(HIGHEST, "first", "follow-up"), calls=2, also=[f"compaction {HIGHEST}"], signs=["compaction_trigger"])
def codex_compaction_automatic(stage):
    """Compaction that comes before a prompt, under that prompt's turn id, does not use the turn up."""
    stage.run(f"{HARD} @tokens:260000")
    stage.run("resume", "--last", EASY)


@scenario(*on(FAST, "first", "continuation", "continuation"), calls=1, signs=["goal_objective"])
def codex_goal(stage):
    """A goal is classified once, and its self-continuations keep the route. The cassette ends after two of them."""
    stage.submit(f"/goal {EASY}")
    stage.provider.wait_for(lambda _: len(stage.provider.turns) > 3)
    stage.hang_up()
    stage.most_turns = 3


@scenario(f"first {HIGHEST}", "manual gpt-6.2-sol / low", calls=1)
def codex_model_choice(stage):
    """After /model, requests go out as the user chose, and are not classified."""
    stage.ask(HARD)
    terminal = stage.submit("/model", "Select Model")
    terminal.keys("Down", "Enter")
    terminal.wait_for("Select Reasoning")
    terminal.keys("1")
    terminal.wait_for("Model changed to gpt-6.2-sol low")
    stage.ask(EASY)


@scenario(*on(HIGHEST, "first", "follow-up"), calls=2, signs=["# Plan Mode"])
def codex_plan_mode(stage):
    """Plan mode keeps the route, effort included."""
    stage.ask(HARD)
    stage.ask("/plan Plan the rest.")


@scenario(f"first {HIGHEST}", calls=1, signs=["<skill>"])
def codex_skill(stage):
    """A skill's text follows the prompt in the user's role, and is not the task."""
    folder = stage.sandbox.project / ".agents" / "skills" / "hunt"
    folder.mkdir(parents=True)
    (folder / "SKILL.md").write_text("---\nname: hunt\ndescription: Hunts.\n---\nHunt it down. @tier:routine\n")
    stage.run(f"$hunt {HARD}")


@scenario(f"first {UNCERTAIN}", calls=0, signs=["input_image"])
def codex_image_only(stage):
    """A picture with no words cannot be classified, so it takes the fallback route."""
    (stage.sandbox.project / "pixel.png").write_bytes(PIXEL_PNG)
    stage.open("--image", "pixel.png").wait_for("Worked for")
