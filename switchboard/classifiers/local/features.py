"""Turns a task into named features. Training and classification share this code, so a change needs new weights."""

import math
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

# The request is at the start or the end of a long task. Reading only those parts also bounds the time.
_PROSE_HEAD, _PROSE_TAIL = 1200, 400
_PASTE_HEAD, _PASTE_TAIL = 1200, 400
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
_SENTENCE_END = re.compile(r"[.?!。？！](?:\s|$)|\n")

GROUPS = {"word": 0.7, "pair": 0.8, "letters": 1.0, "lead": 0.55, "paste": 0.3}  # each with its scale


@dataclass(frozen=True, slots=True)
class Features:
    terms: dict[str, dict[str, float]]  # for each of GROUPS, how much of each term the task holds
    shape: list[float]
    words: dict[str, float]  # the prose's words, for the word vectors


def extract(task: str) -> Features:
    text = unicodedata.normalize("NFKC", task).replace("’", "'").replace("'", "").replace("\ufeff", "").strip()
    prose, paste = _separate(text)
    tokens, parts = _tokens(_ends(prose, _PROSE_HEAD, _PROSE_TAIL))
    weights = [1 / (1 + min(at, 3 * (len(tokens) - at) + _FADE_WORDS) / _FADE_WORDS) for at in range(len(tokens))]
    words: dict[str, float] = dict.fromkeys(parts, 0.4)
    pairs: dict[str, float] = {}
    for token, pair, weight in zip(tokens, pairwise(["^", *tokens]), weights, strict=True):
        words[token] = max(words.get(token, 0), weight)
        pairs.setdefault(" ".join(pair), weight)
    pasted, pasted_parts = _tokens(_ends(paste, _PASTE_HEAD, _PASTE_TAIL))
    terms = {
        "word": words,
        "pair": pairs,
        "letters": _letters(words),
        "lead": _lead(tokens),
        "paste": dict.fromkeys([*pasted, *pasted_parts], 1.0),
    }
    plain = {word: weight for word, weight in words.items() if word[0].isalpha()}
    return Features(terms, _shape(prose, paste, tokens), plain)


def _ends(text: str, head: int, tail: int) -> str:
    return text if len(text) <= head + tail else f"{text[:head]}\n{text[-tail:]}"


def _separate(text: str) -> tuple[str, str]:
    """What the user wrote, and the code or output that they pasted. The first line is taken as theirs."""
    prose: list[str] = []
    paste: list[str] = []
    fenced = False
    for line in filter(str.strip, text.splitlines()):
        fence = line.lstrip().startswith("```")
        fenced ^= fence and line.count("```") == 1
        pasted = fence or fenced or (prose and _looks_pasted(line[:200]))
        (paste if pasted else prose).append(line)
    return ("\n".join(prose), "\n".join(paste)) if prose else ("\n".join(paste), "")


def _looks_pasted(line: str) -> bool:
    return bool(_PASTED_LINE.match(line)) or len(_CODE_SIGNS.findall(line)) > 0.13 * len(line.strip())


def _tokens(text: str) -> tuple[list[str], list[str]]:
    """The words, with each name, path or number replaced by its kind; and the words inside those names."""
    tokens: list[str] = []
    parts: list[str] = []
    for token in _TOKEN.findall(text):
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
    """The opening usually holds the verb."""
    lead = {token: 1 / (1 + at / 4) for at, token in reversed(list(enumerate(tokens[:_LEAD_WORDS])))}
    return lead | {f"$ {' '.join(tokens[-size:])}": 0.5 for size in (1, 2)}


def _steps(value: float, *edges: float) -> list[float]:
    """A ramp from 0 to 1 between each pair of edges, on a log scale: a linear model can bend it and cannot run off."""
    at = math.log1p(value)
    return [min(1.0, max(0.0, (at - low) / (high - low))) for low, high in pairwise(map(math.log1p, edges))]


def _shape(prose: str, paste: str, tokens: list[str]) -> list[float]:
    counts = Counter(tokens)
    named = sum(count for token, count in counts.items() if token.startswith("<"))
    items = sum(bool(_LIST_ITEM.match(line)) for line in prose.splitlines())
    return [
        *_steps(len(tokens), 0, 3, 6, 10, 16, 26, 45, 90, 250),
        *_steps(len(paste), 0, 100, 600),
        *_steps(len(_SENTENCE_END.findall(prose)), 0, 1, 3, 8),
        *_steps(items, 0, 3, 10),
        *_steps(named, 0, 1, 3, 10),
        *_steps(counts[","], 0, 1, 4),
        *_steps(counts["?"], 0, 1, 3),
        named / (len(tokens) + 1),
        sum(len(token) > 8 and token.isalpha() for token in tokens) / (len(tokens) + 1),
        float(not prose[:80].isascii()),
    ]
