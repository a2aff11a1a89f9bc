"""Tells the user's own words from what Claude Code 2.1.358 wraps around them."""

import re
from collections.abc import Iterable, Iterator, Sequence

from switchboard.agents.attachments import mentions_attachment
from switchboard.agents.claude.messages import Block, MessageHistory
from switchboard.agents.endings import ending
from switchboard.core.terms import Ending

_REMINDER, _REMINDER_END = "<system-reminder>", "</system-reminder>"
_SUMMARY = "This session is being continued from a previous conversation"
_COMMAND = ("<command-name>", "<command-message>")
_LOCAL_OUTPUT = ("<local-command-stdout>", "<local-command-stderr>")
_OUTPUT = ("<task-notification", "<teammate-message", "<bash-input>", "<bash-stdout>", "<bash-stderr>")
# How a machine's message begins: with its envelope, or with the line by which the CLI introduces it.
MACHINE_OPENING = (
    r"<(?:task-notification|(?:teammate|cross-session|non-user)-message|coordinator-task|webhook-payload"
    r"|artifact-room-event|bash-(?:input|stdout|stderr))|<(?:channel|event) (?:source|kind|nonce)="
    r"|(?:Another Claude session|A peer session|The coordinator|The \S{1,80} plugin) sent a message[a-z ]{0,24}:\n"
    r"|A message arrived from [^\n]{1,200}:\n<channel |\w{1,24} hook feedback:\n\["
    r"|\[(?:[A-Z -]{1,40} NOT USER INPUT\]|SCHEDULED TASK - |Cross-session \w{1,16} notice\])"
)
INTERJECTION = "The user sent a new message while you were working:"
HANDED_PLAN = "Implement the following plan:"

_MACHINE_OPENING = re.compile(rf"\s*(?:{MACHINE_OPENING})")
_INTERJECTION = re.compile(re.escape(INTERJECTION).encode() + rb"\\n")
_INTERRUPTED = "[Request interrupted by user"
_NOTES = ("<local-command-caveat>", _INTERRUPTED, "[Image: source:", _SUMMARY)
_SIDE_TASK = "[SUGGESTION MODE"
_COMPACTION = ("CRITICAL: Respond with TEXT ONLY", "Your task is to create a detailed summary of the conversation")
_PICTURE_LABEL = re.compile(r"\[Image #\d+\]")
_EDITOR_CONTEXT = re.compile(r"<(ide_\w{1,40})>(?:.*</\1>|.*)", re.DOTALL)
_TEAMMATE = re.compile(r"\A<teammate-message[^>]*>|</teammate-message>\Z")
_TRANSCRIPT = re.compile(r"read the full transcript at: [^\n]{0,4096}/([0-9a-f-]{36})\.jsonl")


def is_automatic(text: str) -> bool:
    """Whether this is a job's notice, another agent's message, a hook's feedback or the output of a `!command`."""
    return bool(_MACHINE_OPENING.match(text))


def is_relayed(blocks: Iterable[Block], prompt: str) -> bool:
    """Whether the CLI has put a line of its own above the prompt that a hook reported, to name its sender.

    It does that to every message but the user's, so this also finds the kinds that `is_automatic` does not know.
    """
    words = prompt.strip()
    introduction, found, _ = newest_text(blocks).partition(f"\n{words}")
    return bool(words and found) and "\n" not in introduction and introduction.endswith((":", "]"))


def is_handed_plan(text: str) -> bool:
    """Whether this is the model's plan, with which the CLI opens a new conversation if the user clears the old one."""
    return text.startswith(f"{HANDED_PLAN}\n")


def is_interjected(history: MessageHistory) -> bool:
    """Whether words that the user typed in mid-turn have been added, beside a tool's result or inside it."""
    added = (message for role in ("user", "system") for message in history.newest_first(role, since_last_reply=True))
    return any(map(_INTERJECTION.search, added))


def has_attachment(blocks: Iterable[Block], words: str) -> bool:
    """Whether a prompt comes with a picture or a document. Of `@notes.pdf`, the CLI sends only the name."""
    return any(block.type in ("image", "document") for block in blocks) or mentions_attachment(words)


def without_context(text: str) -> str:
    """The user's own words. A hook joins into its prompt the blocks that an editor or a program sent beside them."""
    words = _EDITOR_CONTEXT.sub("", _without_reminders(text))
    return text if words == text else words.strip()


def task(text: str) -> str:
    """Give a prompt's task. It is empty if the prompt is only the terminal's labels for pasted pictures."""
    return text if _PICTURE_LABEL.sub("", text).strip() else ""


def typed(blocks: Iterable[Block]) -> str:
    """The newest thing that the user typed. Nothing, if a machine had the last word."""
    text = newest_text(blocks)
    return "" if is_automatic(text) else text


def newest_text(blocks: Iterable[Block]) -> str:
    """The newest message, with a slash command as typed and not as expanded. Saved places are digests of this."""
    words, expanding = "", False
    for text in _texts(blocks):
        if text.startswith(_COMMAND):
            words, expanding = f"{_tag(text, 'command-name')} {_tag(text, 'command-args')}".strip(), True
        elif text.startswith(_LOCAL_OUTPUT + _OUTPUT):
            words, expanding = "", False  # the command before it ran in the CLI, and is no task
        elif text.startswith(_NOTES):
            expanding = expanding and text.startswith("[Image")
        elif not expanding:
            words = text
    return words


def delegated(blocks: Iterable[Block]) -> str:
    """A subagent's or a teammate's task, with which its first message ends."""
    return _TEAMMATE.sub("", ["", *_texts(blocks)][-1]).strip()


def is_from_a_machine(blocks: Iterable[Block]) -> bool:
    return is_automatic(["", *_texts(blocks)][-1])


def chose_model(blocks: Iterable[Block]) -> bool:
    return any(
        text.startswith(("<local-command-stdout>Set model", "<local-command-stdout>Kept model"))
        for text in _texts(blocks)
    )


def mentions(blocks: Iterable[Block], prompt: str) -> bool:
    """Whether a prompt that a hook reported is what these blocks ask."""
    wanted = prompt.split()
    return bool(wanted) and typed(blocks).split() == wanted


def has_tool_result(blocks: Iterable[Block]) -> bool:
    return any(block.type == "tool_result" for block in blocks)


def has_interruption(blocks: Iterable[Block]) -> bool:
    return any(block.text.startswith(_INTERRUPTED) for block in blocks)


def turn_ending(reply: Sequence[Block], *, interrupted: bool) -> Ending | None:
    """How the turn with this last reply ended. None if there has been no reply."""
    if not reply:
        return None
    text = "\n".join(block.text for block in reply if block.text)
    return ending(text, proposed_plan=any(block.name == "ExitPlanMode" for block in reply), interrupted=interrupted)


def asks_for_summary(blocks: Iterable[Block]) -> bool:
    return any(text.startswith(_COMPACTION) for text in _texts(blocks))


def asks_for_suggestion(blocks: Iterable[Block]) -> bool:
    return any(text.startswith(_SIDE_TASK) for text in _texts(blocks))


def summary(blocks: Iterable[Block]) -> str | None:
    """The text that stands for a compacted conversation's past."""
    return next((text for text in _texts(blocks) if text.startswith(_SUMMARY)), None)


def summarised_session(text: str) -> str | None:
    """Find the session that a summary was made from. The summary ends by naming its transcript."""
    found = _TRANSCRIPT.findall(text)
    return found[-1] if found else None


def effort_command(blocks: Iterable[Block]) -> str | None:
    """The level, or `auto`, that the newest /effort or /model command among these blocks reported setting."""
    level = None
    for text in _texts(blocks):
        if text.startswith(("<local-command-stdout>Set ", "<local-command-stdout>Effort ")):
            found = re.search(r"(?:[Ee]ffort(?: level)?(?: set)? to|with(?= \S+ effort)) \W*(\w+)", text[:300])
            level = found[1] if found else level
    return level


def _texts(blocks: Iterable[Block]) -> Iterator[str]:
    for block in blocks:
        if block.type == "text" and (text := without_context(block.text).strip()):
            yield text


def _without_reminders(text: str) -> str:
    """Remove the CLI's reminders from a prompt.

    If a project file inside a reminder quotes a tag, all from the first tag to the last has to go.
    """
    head, *parts = text.split(_REMINDER)
    if all(part.count(_REMINDER_END) == 1 for part in parts):
        return head + "".join(part.partition(_REMINDER_END)[2] for part in parts)
    before, opened, rest = text.partition(_REMINDER)
    _, closed, after = rest.rpartition(_REMINDER_END)
    return before + after if opened and closed else text


def _tag(text: str, name: str) -> str:
    return text.partition(f"<{name}>")[2].rpartition(f"</{name}>")[0].strip()
