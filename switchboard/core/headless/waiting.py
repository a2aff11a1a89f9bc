"""Tells a reply that waits for the user from one that is finished and closes with an offer or a courtesy."""

import re
from typing import Literal

type Waiting = Literal["needs_action", "needs_approval", "needs_answer"]

_CUE_CHARS = 1200
_QUOTED = re.compile(r'```.*?```|`[^`\n]*`|"[^"\n]*"', re.DOTALL)  # a program's own prompts are not the provider's
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|\n")
_FINAL_QUESTION = r"[?？؟][\s*_\"'”’)]*\Z"
# Requests only: a report such as "users can now sign in" asks for nothing.
_ASKS = r"\b(?:please|you(?: will|'ll)? (?:need to|must|have to)|i need you to|(?:can|could|would) you)\s+(?:first\s+)?"
_FOR_INPUT = rf"{_ASKS}(?:provide|specify|clarify|choose|tell me)\b"
_WAITS_FOR = r"\b(?:need|awaiting|waiting for) your"
_TO_PROCEED = r"\b(?:(?:shall|should|may) i|do you want to|(?:want|like) me to) (?:proceed|go ahead|continue|go on)\b"
_CUES: tuple[tuple[Waiting, str], ...] = (
    ("needs_action", rf"{_ASKS}(?:sign in|log ?in|(?:re-?)?authenticate)\b|\b(?:sign|log) in to continue\b"),
    (
        "needs_approval",
        rf"{_ASKS}(?:confirm|approve)\b|{_WAITS_FOR} (?:approval|confirmation|permission)\b|{_TO_PROCEED}",
    ),
    (
        "needs_answer",
        rf"{_FINAL_QUESTION}|{_FOR_INPUT}|{_WAITS_FOR} (?:input|answer|decision)\b|\blet me know which\b",
    ),
)
# These say that the work is held up, whatever was done before them.
_HELD_UP = rf"{_FOR_INPUT}|{_WAITS_FOR}|{_TO_PROCEED}|\bto continue\b|\b(?:before|so(?: that)?|until) i\b"
_CHOICE = r"(?:^|[,:;—–-]\s)\W*(?:which|what|where|who|how)\b.*\?|\bor\b(?! not\b).*\?|\blet me know which\b"
_PLAIN_OFFER = r"^\W*(?:(?:do you )?want|would you like) me to (?:add|write|open|commit|run|update)\b"
_OFFER = r"\b(?:want me to|like me to|do you want|would you like|(?:shall|should|can) i|want (?:an?|the|more)|if you)\b"
_EXTRA = r"\b(?:too|also|as well|more detail)\b"
_COURTESY = (
    r"\banything else\b|\bany (?:other |more )?questions\b|\bwhat do you think\b|\bmakes? sense\b"
    r"|\bdoes (?:that|this) (?:help|look|sound|answer)\b"
)
_WANTS_WORDS = r"\W*(?:please\s+)?(?:review|explain|summari[sz]e|describe|compare|list|what|why|how|where|which|who)\b"


def request_in(reply: str, task: str, *, changed_files: bool) -> Waiting | None:
    """Return what the end of a reply waits for, or None if the task is done.

    The work is delivered if files have changed, or if the task asked for words. What follows a report of delivered
    work is a remark, unless it says that the work is held up or asks for a choice.
    """
    ending = _QUOTED.sub("…", reply)[-_CUE_CHARS:]
    first, *later = [sentence for sentence in _SENTENCE_END.split(ending) if sentence.strip()] or [""]
    if not _has(_FINAL_QUESTION, first):
        wants_words = bool(re.match(_WANTS_WORDS, task, re.IGNORECASE))
        later = ["." if _is_remark(sentence, changed_files, wants_words) else sentence for sentence in later]
    requests = " ".join([first, *later])
    return next((waiting for waiting, cue in _CUES if _has(cue, requests)), None)


def _is_remark(sentence: str, changed_files: bool, wants_words: bool) -> bool:
    if _has(_HELD_UP, sentence):
        return False
    if _has(_COURTESY, sentence) or (_has(_OFFER, sentence) and _has(_EXTRA, sentence)):
        return True
    if changed_files:
        return _has(_PLAIN_OFFER, sentence) or not _has(_CHOICE, sentence)
    return wants_words and _has(_OFFER, sentence)


def _has(pattern: str, text: str) -> bool:
    return re.search(pattern, text, re.IGNORECASE) is not None
