"""Turns a task into named features. Training and classification share this code, so a change needs new weights."""

import math
import re
import unicodedata
from dataclasses import dataclass
from itertools import pairwise

# The request is at the start or the end of a long task. Reading only those parts also bounds the time.
_HEAD_CHARS, _TAIL_CHARS = 900, 300
_HEAD_LINES, _TAIL_LINES = 120, 40
_LEAD_WORDS = 14
_FADE_WORDS = 60  # a word this far in counts half as much as the first

_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"  # Thai, kana and Han: each character is a word
_MARKS = "\u0900-\u0dff"  # Indic vowel signs are not \w
_TOKEN = re.compile(
    rf"https?://\S+|[{_UNSPACED}]|(?:[^\W{_UNSPACED}]|[{_MARKS}])+(?:[./-][A-Za-z0-9_]+)*|[-=]>|[?!:,.;`\"(=%$#@/]"
)
_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_SHAPES = re.compile(
    r"(?P<url>https?://.*)|(?P<ticket>[A-Z]{2,8}-\d+)|(?P<version>v?\d+(?:\.\d+)+)|(?P<small>\d)|(?P<number>\d+)"
    r"|(?P<amount>\d[\d.]*[a-zA-Z]{1,4})|(?P<path>.*/.*[./].*|.*\.[a-z]{1,6})|(?P<constant>[A-Z\d]+_[A-Z\d_]+)"
    r"|(?P<name>.*[_.].*|.*[a-z][A-Z].*)|(?P<code>.*\d.*)"
)
_CODE_SIGNS = re.compile(r"[{}()\[\]<>=;|\\_/:$#*@\d]")
_PASTED_LINE = re.compile(r"(?:\t| {4}|[+$>❯] |@@|\+\+\+|---|diff |at |File \"|Traceback|\w*(?:Error|Exception)\b)")
_LIST_ITEM = re.compile(r"\s*(?:[-*•]|\d{1,2}[.)]|#{1,4}) ")
_BETWEEN_REQUESTS = re.compile(r"[.?!;] |\n|(?:,| and) (?:then|also|after that|afterwards)\b,?|, and | then ")
_ENGLISH = frozenset(
    re.findall(r"\w+", "the to and of is it with that this what how why can you from when are not our")
)

GROUPS = {"word": 0.7, "pair": 0.8, "letters": 1.0, "lead": 0.55, "paste": 0.3}  # each with its scale


@dataclass(frozen=True, slots=True)
class Features:
    terms: dict[str, dict[str, float]]  # for each of GROUPS, how much of each term the task holds
    shape: list[float]  # a constant, then lengths and layout, for the blend
    foreign: float  # from 0 for English to 1 for text that the encoder cannot be expected to read
    prose: str
    paste: str


def extract(task: str) -> Features:
    prose, paste = map(_ends, _separate(task.replace("\ufeff", "").strip()))
    tokens, parts = _tokens(prose)
    weights = [1 / (1 + min(at, 3 * (len(tokens) - at) + _FADE_WORDS) / _FADE_WORDS) for at in range(len(tokens))]
    words: dict[str, float] = dict.fromkeys(parts, 0.4)
    pairs: dict[str, float] = {}
    for token, pair, weight in zip(tokens, pairwise(["^", *tokens]), weights, strict=True):
        words[token] = max(words.get(token, 0), weight)
        pairs.setdefault(" ".join(pair), weight)
    pasted, pasted_parts = _tokens(paste)
    terms = {
        "word": words,
        "pair": pairs,
        "letters": _letters(words),
        "lead": _lead(tokens),
        "paste": dict.fromkeys([*pasted, *pasted_parts], 1.0),
    }
    return Features(terms, _shape(prose, paste, tokens), _foreign(prose, tokens), prose, paste)


def requests(task: str) -> list[str]:
    """The sentences and steps of what the user wrote that are long enough to ask for something."""
    prose, _ = _separate(task.replace("\ufeff", "").strip())
    # "And" may join two requests or lie within one, so both readings are kept.
    parts = (part for step in _BETWEEN_REQUESTS.split(prose) for part in (step, *step.split(" and ")))
    return list(dict.fromkeys(part.strip() for part in parts if len(part.split()) >= 3))


def _ends(text: str) -> str:
    # Cut again afterwards: one character can normalise to eighteen.
    return _cut(unicodedata.normalize("NFKC", _cut(text)).replace("’", "'"))


def _cut(text: str) -> str:
    return text if len(text) <= _HEAD_CHARS + _TAIL_CHARS + 1 else f"{text[:_HEAD_CHARS]}\n{text[-_TAIL_CHARS:]}"


def _separate(text: str) -> tuple[str, str]:
    """What the user wrote, and the code or output that they pasted. The first line is taken as theirs."""
    prose: list[str] = []
    paste: list[str] = []
    fenced = False
    lines = list(filter(str.strip, text.splitlines()))
    for at, line in enumerate(lines):
        fence = line.lstrip().startswith("```")
        fenced ^= fence and line.count("```") == 1
        if _HEAD_LINES <= at < len(lines) - _TAIL_LINES:
            continue
        pasted = fence or fenced or (prose and _looks_pasted(line[:200]))
        (paste if pasted else prose).append(line)
    return ("\n".join(prose), "\n".join(paste)) if prose else ("\n".join(paste), "")


def _looks_pasted(line: str) -> bool:
    return bool(_PASTED_LINE.match(line)) or len(_CODE_SIGNS.findall(line)) > 0.13 * len(line.strip())


def _tokens(text: str) -> tuple[list[str], list[str]]:
    """The words, with each name, path or number replaced by its kind; and the words inside those names."""
    tokens: list[str] = []
    parts: list[str] = []
    for token in _TOKEN.findall(text.replace("'", "")):
        short = token[:60]
        if short.isascii() and len(short) > 1 - short.isdigit() and (shape := _SHAPES.fullmatch(short)):
            tokens.append(f"<{shape.lastgroup}>")
            parts += [part.lower() for part in _PART.findall(short) if len(part) > 1]
        else:
            tokens += re.split(r"(?<=\w)[-/.]", short.lower())
    return [token for token in tokens if token], parts


def _letters(words: dict[str, float]) -> dict[str, float]:
    """Runs of letters carry over to misspellings, inflections and related languages."""
    runs: dict[str, float] = {}
    for word, weight in sorted(words.items(), key=lambda item: item[1]):
        if word[0].isalpha():
            padded = f" {word[:20]} "
            for size in (3, 4, 5) if word.isascii() else (2, 3, 4):
                for at in range(len(padded) - size + 1):
                    runs[padded[at : at + size]] = weight
    return runs


def _lead(tokens: list[str]) -> dict[str, float]:
    """Weigh the first words of a task, which usually hold the verb, and note its last two."""
    lead = {token: 1 / (1 + at / 4) for at, token in reversed(list(enumerate(tokens[:_LEAD_WORDS])))}
    return lead | {f"$ {' '.join(tokens[-size:])}": 0.5 for size in (1, 2)}


def _steps(value: float, *edges: float) -> list[float]:
    """Encode a number as ramps from 0 to 1 between edges, on a log scale, so that a linear model can bend it."""
    at = math.log1p(value)
    return [min(1.0, max(0.0, (at - low) / (high - low))) for low, high in pairwise(map(math.log1p, edges))]


def _shape(prose: str, paste: str, tokens: list[str]) -> list[float]:
    items = sum(bool(_LIST_ITEM.match(line)) for line in prose.splitlines())
    return [1, *_steps(len(tokens), 2, 8, 25, 100), *_steps(len(paste), 0, 300), *_steps(items, 0, 6)]


def _foreign(prose: str, tokens: list[str]) -> float:
    """Measure how unlike English a text is.

    Letters outside ASCII count towards it, and so does a sentence with none of the commonest English words.
    """
    letters = [char for char in prose if char.isalpha()]
    accented = sum(not char.isascii() for char in letters) / (len(letters) + 1)
    words = [token for token in tokens if token.isalpha()]
    unmarked = 0 if _ENGLISH.intersection(words) else min(1, len(words) / 12)
    return min(1.0, max(accented * 20, unmarked))
