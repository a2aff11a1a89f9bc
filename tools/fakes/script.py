"""The marker words that script a reply.

A value follows a colon (`@status:500`), or a space and then runs to the next marker or the end
of the line (`@say Hello there`). Markers inside such a value's double quotes belong to the value,
so one prompt can carry a subagent's script.

Both providers:

    @say TEXT             the reply, or a scripted failure's message
    @question, @empty     end on a question, or with no message
    @plan                 reply with a plan that Codex offers to carry out
    @think                reason first; Anthropic also does whenever a turn asks for thinking
    @incomplete           stop at the output limit
    @slow:SECONDS         wait before the last events
    @hang                 stall after the first event
    @cut                  drop the first stream for this prompt
    @status:N[:CODE]      always fail with HTTP N
    @once:N               fail only the first request for this prompt
    @failed[:CODE]        answer 200, then send an error event
    @limit[:CLAIM]        a subscription's usage limit; for OpenAI, CLAIM names a model
    @as:MODEL             report that MODEL answered
    @tokens:N             report N input tokens, in place of the fake's own count
    @cache:READ[:WRITE]   report these cache counters, in place of its cache's; `@cache:none` omits them

Tool calls, made one per request and in order, before the reply:

    @shell COMMAND        the CLI's own shell tool
    @tool NAME {JSON}     any tool; for OpenAI, NAME may be NAMESPACE.NAME
    @patch PATH           OpenAI: create a file with apply_patch
    @js SOURCE            OpenAI: run JavaScript in the `exec` tool

One provider only:

    @noretry              Anthropic: add `x-should-retry: false` to a scripted failure
    @flag[:CATEGORY]      Anthropic: a model with safety classifiers declines the prompt (cyber)
    @notice               OpenAI: start with a commentary item that looks like a router notice

The task that `native verify` sends is understood without a marker.

Jev's markers are listed in `jev.py`.
"""

import re
from dataclasses import dataclass

REPLY = "Scripted reply."
QUESTION = "Which file should I change?"

_VERIFY = "Run `sh check.sh` once"
_SYNONYMS = {
    "call": "tool",
    "drop": "cut",
    "http": "status",
    "maxtokens": "incomplete",
    "served": "as",
}
_CALLS = ("shell", "tool", "patch", "js")
_TEXT = (*_CALLS, "say")
_WORDS = (
    "question|plan|empty|think|incomplete|slow|hang|cut|status|once|failed|limit|as|tokens|cache|"
    "noretry|flag|notice|tier|confidence|effort-confidence|effort|vague|kind|jev"
)
_NAME = rf"@({'|'.join([*_TEXT, *_SYNONYMS, _WORDS])})(?![\w-])"
_MARKER = re.compile(rf"(?<![\w@]){_NAME}")
_WORD_VALUE = re.compile(r":([\w.:/\[\]-]*\w\]?)| (\d+(?:\.\d+)?|(?:claude|gpt)-\S+|\w+_\w+)\b")
_TEXT_VALUE = re.compile(rf'(?::|(?= ))((?:"(?:\\.|[^"\\\n])*"|(?!\s{_NAME})[^\n])*)')


@dataclass(frozen=True)
class Script:
    prompt: str = ""
    markers: tuple[tuple[str, str], ...] = ()

    @classmethod
    def parse(cls, prompt: str) -> "Script":
        markers, position = [("shell", "sh check.sh")] if _VERIFY in prompt else [], 0
        while marker := _MARKER.search(prompt, position):
            name = _SYNONYMS.get(marker[1], marker[1])
            value = (_TEXT_VALUE if name in _TEXT else _WORD_VALUE).match(prompt, marker.end())
            markers.append((name, "".join(value.groups("")).strip() if value else ""))
            position = (value or marker).end()
        return cls(prompt, tuple(markers))

    def __contains__(self, name: str) -> bool:
        return any(marker == name for marker, _ in self.markers)

    def get(self, name: str, default: str = "") -> str:
        return dict(self.markers).get(name) or default

    def call(self, made: int) -> tuple[str, str] | None:
        """The tool call that follows the `made` earlier ones."""
        calls = [marker for marker in self.markers if marker[0] in _CALLS]
        return calls[made] if made < len(calls) else None

    @property
    def text(self) -> str:
        if "plan" in self:
            return f"<proposed_plan>\n{REPLY}\n</proposed_plan>"
        return self.get("say", QUESTION if "question" in self else REPLY)

    @property
    def cache(self) -> tuple[int, int] | None:
        read, _, written = self.get("cache", "40:20").partition(":")
        return None if read == "none" else (int(read), int(written or 0))
