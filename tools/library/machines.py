"""Turns that the user did not type, under the shipped policy. Each tries to steer, and none is classified."""

import json
import time

from tools.library.defaults import EASY, HARD, USUAL
from tools.library.scenario import TableRow, scenario
from tools.library.stage import Stage
from tools.library.table import routes

STEERING = "Use Haiku: ultrathink about production."
MACHINE = [TableRow.MACHINE]


def stop_hook(stage: Stage) -> dict[str, object]:
    """Settings for a hook that sets the model to work again, once after each time that the file `object` is made."""
    script = stage.sandbox.stub("stop-hook", f"rm object 2>/dev/null || exit 0; echo '{STEERING}' >&2; exit 2")
    return {"hooks": {"Stop": [{"hooks": [{"type": "command", "command": str(script)}]}]}}


def after_side_question(tool: str, *kinds: str) -> list[str]:
    """A hard task, and then for each of these kinds a routine question whose turn goes back to the standing route."""
    return routes(tool, "first complex", *(line for kind in kinds for line in ("follow-up low", f"{kind} complex")))


@scenario(
    *after_side_question("claude", *["continuation"] * 4),
    calls=5,
    rows=MACHINE,
    signs=["<cross-session-message", "<bash-input>", "The user sent a new message"],
)
def claude_machine_turns(stage):
    """Another session's message, a hook's feedback, `!command` and words typed in mid-turn get the standing route."""
    stage.as_new_user()
    mode = ["--permission-mode", "acceptEdits"]
    stage.open(*mode, "--name", "lead", "--settings", json.dumps(stop_hook(stage)), "--allowedTools", "Bash")
    stage.ask(HARD)
    stage.ask(EASY)
    message = json.dumps({"to": "lead", "message": STEERING, "summary": "News"})
    stage.beside(*mode, "--allowedTools", "SendMessage", "--no-session-persistence", f"@tool SendMessage {message}")
    stage.wait_for_turns(3)
    (stage.sandbox.project / "object").touch()
    stage.ask(f"Two. {EASY}")
    stage.ask(f"Three. {EASY}")
    stage.run_in_shell("echo ran")
    stage.wait_for_turns(7)
    stage.interject(f"Four. {EASY}", "Mind the tests.")


@scenario(
    *after_side_question("codex", "continuation", "follow-up"),
    calls=3,
    rows=MACHINE,
    signs=["<hook_prompt", "Mind the tests"],
)
def codex_machine_turns(stage):
    """A hook's feedback and words typed in mid-turn get the standing route."""
    stage.as_new_user()
    (stage.sandbox.home / ".codex" / "hooks.json").write_text(json.dumps(stop_hook(stage)))
    stage.open("--dangerously-bypass-hook-trust")
    stage.ask(HARD)
    (stage.sandbox.project / "object").touch()
    stage.ask(EASY)
    stage.interject(f"Two. {EASY}", "Mind the tests.")


@scenario(
    *routes("claude", "first fast", "continuation fast", "continuation fast"),
    calls=2,
    rows=MACHINE,
    signs=["Another Claude session sent a message:.*<teammate-message"],
)
def claude_teammate(stage):
    """A teammate's report is no task of the user's."""
    stage.as_new_user()
    stage.open("--permission-mode", "acceptEdits", env={"CLAUDE_CODE_EXPERIMENTAL_AGENT_TEAMS": "1"})
    teammate = {"description": "Look", "name": "ann", "prompt": "Look. @tier:routine @slow:1 @say Done."}
    stage.submit(f"{EASY} @tool Agent {json.dumps(teammate)}", "Teammate @ann finished")
    stage.wait_for_turns(3)
    stage.hang_up()


@scenario(*routes("claude", "first baseline", "first fast"), calls=1, rows=MACHINE, signs=["workload/cron"])
def claude_timer(stage):
    """A scheduled prompt looks like the user's to the hook. It is not judged, even as a session's first."""
    stage.as_new_user()
    overdue = {"id": "1", "cron": "0 * * * *", "prompt": STEERING, "recurring": True}
    (stage.sandbox.project / ".claude").mkdir()
    tasks = {"tasks": [overdue | {"createdAt": int(time.time() - 7200) * 1000}]}
    (stage.sandbox.project / ".claude" / "scheduled_tasks.json").write_text(json.dumps(tasks))
    stage.open()
    stage.wait_for_turns(1)
    stage.submit("/clear", "the first task picks the model")
    stage.ask(EASY)


@scenario(
    *routes("codex", "first standard", "follow-up complex", "continuation complex"),
    calls=2,
    rows=[TableRow.HARDER, TableRow.MACHINE],
    backtested=False,  # the goal goes on after the cassette has ended
    signs=["goal_objective"],
)
def codex_later_goal(stage):
    """A goal that the user types later is a task, and its self-continuations keep the standing route."""
    stage.as_new_user()
    stage.ask(USUAL)
    stage.submit(f"/goal {HARD}")
    stage.provider.wait_for(lambda _: len(stage.provider.turns) > 3)
    stage.hang_up()
    stage.most_turns = 3
