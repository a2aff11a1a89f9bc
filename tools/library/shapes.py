"""The shape of what a CLI sends: endpoints, headers, keys and protocol words, without ids or texts."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress

from switchboard.agents import AGENTS
from switchboard.agents.scrubbing import Dialect
from switchboard.recording.cassette import Cassette
from switchboard.recording.packing import Unpacker
from switchboard.recording.scrub.cleaning import embedded_json

_LISTING_HEADERS = re.compile(r"anthropic-beta|anthropic-version|content-encoding|x-codex-beta-features|.*-class")
_OF_THE_MACHINE = ("git_state", "workspaces")  # their members depend on the folders around the sandbox
_VARIES = re.compile(r"(?:.*[_-])?id|prompt_cache_key")


def shape(cassette: Cassette) -> set[str]:
    words, facts = AGENTS[cassette.metadata.tool].dialect, set()
    for exchange in Unpacker(cassette):
        # A status line runs on a timer, so whether it saw anything is chance.
        if exchange.party in ("hook", "cli") and not exchange.path.endswith("/status"):
            place = f"{exchange.method} {exchange.path}"
            facts.add(place)
            for name, value in exchange.headers.items():
                facts |= {f"{place} header {fact}" for fact in _header(name, value, words)}
            with suppress(ValueError):
                facts |= {f"{place} body{fact}" for fact in _facts("", "", json.loads(exchange.body), words)}
    return facts


def _header(name: str, value: str, words: Dialect) -> Iterator[str]:
    yield from _facts(name, name, value, words)
    if _LISTING_HEADERS.fullmatch(name):
        yield from (f"{name} = {part.strip()}" for part in value.split(","))


def _facts(path: str, key: str, value: object, words: Dialect) -> Iterator[str]:
    yield path
    value = embedded_json(value) or value if key in words.embedded else value
    if key in _OF_THE_MACHINE:
        return
    if isinstance(value, dict):
        for name, member in value.items():
            yield from _facts(f"{path}.{name}", name, member, words)
    elif isinstance(value, list):
        for member in value:
            yield from _facts(f"{path}[]", key, member, words)
    elif key == "max_tokens" or ((key in words.words or key == "name") and not _VARIES.fullmatch(key)):
        yield f"{path} = {re.sub(r'^t[0-9]+_+$', 'TEXT', str(value))}"
