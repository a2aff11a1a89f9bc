"""Changes one value inside JSON. Changing bytes alone seldom gives an input that gets past the syntax."""

import json
from collections.abc import Iterator
from random import Random
from typing import Any

_ODD = (None, True, 0, -1, 1.5, 10**30, "", "switchboard", "\ud83d", "\0\x1b\n", "../x", "x" * 300, [], {}, [[]], [{}])


def reshape(data: bytes, dice: Random) -> bytes | None:
    """Works on the JSON that ends one of the lines. None if that line has none."""
    lines = data.split(b"\n")
    number = dice.choices(range(len(lines)), [len(line) + 1 for line in lines])[0]
    before, brace, rest = lines[number].partition(b"{")
    try:
        holder = [json.loads(brace + rest)]
        _change(holder, dice)
        text = json.dumps(holder, ensure_ascii=False, separators=dice.choice([(",", ":"), (", ", ": ")]))
    except (ValueError, RecursionError):
        return None
    lines[number] = before + text[1:-1].encode(errors="backslashreplace")
    return b"\n".join(lines)


def _change(holder: list[Any], dice: Random) -> None:
    places = list(_places(holder))
    (parent, key), (other, other_key) = dice.choice(places), dice.choice(places)
    value, borrowed, roll = parent[key], json.loads(json.dumps(other[other_key])), dice.random()
    if isinstance(value, str) and "{" in value and roll < 0.7:  # JSON inside text, as in a cassette's bodies
        parent[key] = (reshape(value.encode(errors="replace"), dice) or b"").decode(errors="replace")
    elif roll < 0.15:
        del parent[key]
    elif roll < 0.3 and isinstance(parent, list):
        parent.insert(key, borrowed)
    else:
        parent[key] = borrowed if roll < 0.5 else dice.choice(_ODD)


def _places(parent: Any) -> Iterator[tuple[Any, Any]]:
    for key in parent if isinstance(parent, dict) else range(len(parent)) if isinstance(parent, list) else ():
        yield parent, key
        yield from _places(parent[key])
