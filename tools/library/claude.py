"""Claude Code: each kind of request, each way to begin or leave a session, and each kind of input."""

import json
import re

from tools.fakes import JevAnswer
from tools.library.pictures import PIXEL, PIXEL_PNG
from tools.library.scenario import FABLE, HAIKU, OPUS, SONNET, on, scenario

BALANCED, STRONG = f"{SONNET} / medium", f"{OPUS} / high"
HARD = "Find the race in the cache. @tier:complex @effort:high"
EASY = "Fix the typo in the README. @tier:routine"
CHOSEN_ID = "11111111-2222-4333-8444-555555555555"
SECOND_ANSWER = re.compile(r"^\W+Second answer\.$", re.MULTILINE)
NO_SUGGESTIONS = {"CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION": "false"}


@scenario(f"first {BALANCED}", calls=1, signs=["x-api-key"])
def claude_first_turn(stage):
    """A first task, with an API key, is classified once, and its route is saved."""
    stage.run("Add an LRU cache with tests.")


@scenario(f"first {FABLE} / max", calls=1, signs=["'authorization'"])
def claude_subscription(stage):
    """A subscription login passes through, and the hardest task gets the demanding tier."""
    stage.sandbox.login("subscription")
    stage.run("Design a new consensus protocol. @tier:demanding @effort:max")


@scenario(*on(HAIKU, "first", "continuation", "continuation"), calls=1, signs=["tool_result"])
def claude_tool_loop(stage):
    """Tool results keep the route. Haiku gets no effort, budget thinking and no system messages."""
    stage.run(f"{EASY} @think @shell echo one @shell echo two")


@scenario(
    *on(BALANCED, "first", "follow-up"),
    calls=2,
    also=[f"side {HAIKU}|side {BALANCED}"],
    signs=['"max_tokens":1[,}]', '"format":', "/status"],
)
def claude_follow_up(stage):
    """A harder follow-up keeps the route. The quota probe and the title are not classified and save no route."""
    stage.sandbox.login("subscription")
    stage.ask("Add an LRU cache with tests.")
    stage.ask(HARD)


@scenario(*on(STRONG, "first", "continuation"), calls=1, also=[f"subagent {STRONG}"], signs=["x-claude-code-agent-id"])
def claude_subagent(stage):
    """A subagent works on its parent's route, whatever its own task."""
    agent = {"description": "Look", "prompt": "Look around.", "subagent_type": "Explore", "run_in_background": False}
    stage.run(f"{HARD} @tool Agent {json.dumps(agent)}")


@scenario(
    *on(HAIKU, "first", "continuation", "continuation"),
    calls=1,
    also=[f"subagent {HAIKU}"],
    signs=["<task-notification"],
)
def claude_background_agent(stage):
    """The turn that reports a finished background agent is no task of the user's."""
    agent = {"description": "Look", "prompt": "Look around. @slow:2", "run_in_background": True}
    stage.run("--permission-mode", "acceptEdits", f"{EASY} @tool Agent {json.dumps(agent)}")


@scenario(f"first {STRONG}", calls=1, also=[f"side {STRONG}"], signs=[r"(?s)auxiliary.*\"role\":\"assistant\""])
def claude_side_question(stage):
    """/btw sends the whole history on the route, and is not classified."""
    stage.open(env=NO_SUGGESTIONS)
    stage.ask(f"{HARD} @say Found.")
    stage.submit("/btw Which file was that?", "Scripted reply.").keys("Escape")
    stage.terminal.wait_for(re.compile(r"\A(?!.*Scripted reply)", re.DOTALL))


@scenario(*on(STRONG, "first", "follow-up"), calls=2, also=[f"side {STRONG}"], signs=[r"\[SUGGESTION MODE"])
def claude_suggestion(stage):
    """A prompt suggestion goes out on the route, and is not classified."""
    stage.open(env={"CLAUDE_CODE_ENABLE_PROMPT_SUGGESTION": "true"})
    stage.ask(HARD)
    stage.ask("Now repair it.")
    stage.provider.wait_for(lambda request: b"[SUGGESTION MODE" in request.raw)


@scenario(calls=0, also=[f"side {HAIKU}"], signs=["count_tokens"])
def claude_token_count(stage):
    """Token counts before any task use the routine tier and save no route."""
    stage.run("/context", "--tools", "Read")


@scenario(*on(STRONG, "first", "continuation"), calls=1, also=[f"unrouted {SONNET}"], signs=["stop_sequences"])
def claude_safety_check(stage):
    """Auto mode's safety check names its own model, and is left alone."""
    stage.run("--permission-mode", "auto", f"{HARD} @shell python3 -c pass")


@scenario(*on(STRONG, "first", "follow-up"), calls=2, also=[f"compaction {STRONG}"], signs=["compaction': 'manual"])
def claude_compaction_manual(stage):
    """/compact runs on the route, and the shortened conversation keeps it."""
    stage.run(HARD)
    stage.run("-c", "/compact")
    stage.run("-c", EASY)


@scenario(
    *on(HAIKU, "first", "continuation", "follow-up", "continuation"),
    calls=2,
    also=[f"compaction {HAIKU}"],
    signs=["compaction': 'reactive"],
)
def claude_compaction_reactive(stage):
    """After the provider says that the prompt is too long, compaction and the repeated turn keep the route."""
    stage.run(f"{EASY} @shell echo one")
    stage.run("-c", "More. @once:400 @say prompt is too long: 210000 tokens > 200000 maximum")


@scenario(f"first {STRONG}", f"first {HAIKU}", calls=2, signs=['"source":"clear"'])
def claude_clear(stage):
    """/clear starts a conversation with a route of its own."""
    stage.ask(f"{HARD} @say Found.")
    stage.submit("/clear", re.compile(r"\A(?!.*Found\.)", re.DOTALL))
    stage.ask(EASY)


@scenario(*on(STRONG, "first", "follow-up"), calls=2, signs=['"source":"resume"'])
def claude_resume(stage):
    """A resumed conversation keeps its route, however easy the next task."""
    stage.run(HARD)
    stage.run("--resume", stage.conversation(), EASY)


@scenario(f"first {STRONG}", f"first {HAIKU}", f"follow-up {STRONG}", calls=3, signs=['"source":"resume"', CHOSEN_ID])
def claude_resume_in_session(stage):
    """/resume leaves one conversation for another, which was begun with --session-id, and takes up its route."""
    stage.run("--session-id", CHOSEN_ID, f"{HARD} @say Found.")
    stage.ask(EASY)
    stage.submit(f"/resume {CHOSEN_ID}", "Found.")
    stage.submit("Go on. @say Second answer.", SECOND_ANSWER)


@scenario(*on(STRONG, "first", "follow-up"), calls=2, signs=['"source":"fork"'])
def claude_fork(stage):
    """--fork-session names no parent, and the fork still inherits its route."""
    stage.run(HARD)
    stage.run("-c", "--fork-session", EASY)


@scenario(*on(STRONG, "first", "follow-up"), calls=2, signs=['"source":"fork"'])
def claude_branch(stage):
    """/branch inherits the route inside one session."""
    stage.ask(HARD)
    stage.submit("/branch", "Branched")
    stage.ask(EASY)


@scenario(f"first {STRONG}", f"first {HAIKU}", f"follow-up {STRONG}", calls=3)
def claude_fork_of_twins(stage):
    """Two conversations with the same opening and different routes give a fork neither, but the fallback."""
    for tier in ("complex", "routine"):
        stage.sandbox.jev.default = JevAnswer(tier=tier, effort="high")
        stage.run("Look at the cache.")
    stage.run("-c", "--fork-session", "Go on.")


@scenario("follow-up claude-opus-5-6 / medium", calls=1)
def claude_resume_without_route(stage):
    """History that was never routed goes on with the pair in its transcript."""
    stage.run_natively("Add a flag.")
    stage.run("-c", "Go on.")


@scenario(f"first {HAIKU}", f"follow-up {STRONG}", calls=2)
def claude_pin_in_session(stage):
    """`switchboard pin` changes the route of an open conversation from its next turn."""
    stage.ask(EASY)
    stage.sandbox.run("pin", "claude", stage.conversation(), "--tier", "complex")
    stage.ask("Go on.")


@scenario(
    f"first {STRONG}",
    f"manual {HAIKU}",
    calls=1,
    also=[f"unrouted {HAIKU}"],
    signs=["PostModelSwitch", '"max_tokens":1[,}]'],
)
def claude_model_choice(stage):
    """After /model, requests go out as the user chose, and are not classified."""
    stage.ask(HARD)
    stage.submit(f"/model {HAIKU}", "Yes, switch").keys("Enter")
    stage.terminal.wait_for("Set model to")
    stage.ask("Design the whole system. @tier:demanding")


@scenario(f"first {STRONG}", f"follow-up {OPUS} / low", calls=2)
def claude_effort_choice(stage):
    """/effort keeps the model and replaces the effort."""
    stage.ask(HARD)
    stage.submit("/effort low", "Yes, switch").keys("Enter")
    stage.terminal.wait_for("Set effort level to low")
    stage.ask("Be quick.")


@scenario(f"first {STRONG}", calls=1, signs=["<command-name>"])
def claude_command(stage):
    """A custom command is classified as it was typed, and not as it expands."""
    folder = stage.sandbox.project / ".claude" / "commands"
    folder.mkdir(parents=True)
    (folder / "hunt.md").write_text("Work on this: $ARGUMENTS @tier:routine")
    stage.run(f"/hunt {HARD}")


@scenario(f"first {STRONG}", f"manual {HAIKU}", f"follow-up {STRONG}", calls=2, signs=["<command-name>"])
def claude_command_model(stage):
    """A command that names a model gets it for one turn, and the route holds afterwards."""
    folder = stage.sandbox.project / ".claude" / "commands"
    folder.mkdir(parents=True)
    (folder / "tidy.md").write_text(f"---\nmodel: {HAIKU}\n---\nTidy up.\n")
    stage.run(HARD)
    stage.run("-c", "/tidy")
    stage.run("-c", EASY)


@scenario(f"first {STRONG}", calls=1)
def claude_model_overrides(stage):
    """The routed model goes upstream under the name that the user's modelOverrides give it."""
    stage.run("--settings", json.dumps({"modelOverrides": {OPUS: "claude-opus-5-6"}}), HARD)


@scenario(f"first {STRONG}", calls=1, signs=["<command-name>"])
def claude_skill(stage):
    """A skill is classified as it was called, and its own text is not the task."""
    folder = stage.sandbox.project / ".claude" / "skills" / "hunt"
    folder.mkdir(parents=True)
    (folder / "SKILL.md").write_text("---\nname: hunt\ndescription: Hunts.\n---\n$ARGUMENTS @tier:routine\n")
    stage.run(f"/hunt {HARD}")


@scenario(f"first {STRONG}", calls=1)
def claude_paste(stage):
    """A paste, which the terminal folds away, is classified in full."""
    stage.ask("\n".join([*(f"trace line {number}" for number in range(12)), HARD]))


@scenario(f"first {STRONG}", calls=0, signs=['"type":"image"'])
def claude_image_only(stage):
    """A picture with no words cannot be classified, so it takes the fallback route."""
    image = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": PIXEL}}
    message = json.dumps({"type": "user", "message": {"role": "user", "content": [image]}})
    stage.run("--input-format", "stream-json", "--output-format", "stream-json", "--verbose", stdin=message)


@scenario(f"first {STRONG}", calls=0, signs=['"type":"image"', r'"prompt":"\[Image'])
def claude_image_pasted(stage):
    """The terminal's label for a pasted picture is no task either."""
    picture = stage.sandbox.project / "pixel.png"
    picture.write_bytes(PIXEL_PNG)
    terminal = stage.open()
    terminal.wait_until_ready()
    terminal.paste(str(picture))
    terminal.wait_for("[Image #1]")
    terminal.keys("Enter")
    terminal.wait_for("Scripted reply.")


@scenario(*on(STRONG, "first", "follow-up"), calls=2)
def claude_queued_message(stage):
    """A message typed during a reply is announced under the running prompt's id, and keeps the route."""
    stage.submit(f"{HARD} @slow:4")
    stage.provider.wait_for(lambda _: stage.provider.turns)
    stage.submit(f"{EASY} @say Second answer.", SECOND_ANSWER)


@scenario(*on(STRONG, "first", "continuation"), calls=1, signs=["tool_result", '"prompt":"Use the other file'])
def claude_queued_into_tool_result(stage):
    """A message typed while a tool runs goes out with the tool's result, in the same turn."""
    stage.submit(f"{HARD} @shell sleep 4")
    stage.provider.wait_for(lambda _: stage.provider.turns)
    stage.ask("Use the other file. @tier:routine")


@scenario(*on(STRONG, "first", "continuation"), calls=1, signs=["<bash-input>"])
def claude_shell_command(stage):
    """`!command` fires no hook and is no task, so it keeps the route unclassified."""
    stage.ask(f"{HARD} @say Found.")
    stage.run_in_shell("echo ran")
    stage.terminal.wait_for("Scripted reply.")


@scenario(f"first {BALANCED}", calls=1)
def claude_too_large_for_haiku(stage):
    """A first request that exceeds the fast model's window starts on the next tier."""
    (stage.sandbox.project / "notes.txt").write_text("A long note. " * 70_000)
    stage.run("--append-system-prompt-file", "notes.txt", EASY)


@scenario(f"first {STRONG}", calls=1)
def claude_excluded_model(stage):
    """An excluded model gives way to the nearest higher tier."""
    stage.write_policy({"excludedModels": {"claude": [SONNET]}})
    stage.run("Add an LRU cache with tests. @effort:high")


@scenario("first claude-opus-5-6 / high", calls=1)
def claude_latest_lineup(stage):
    """The latest lineup takes the newest model of the tier's family that the CLI lists."""
    stage.write_policy({"lineup": "latest"})
    stage.run(HARD)
