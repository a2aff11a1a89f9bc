"""What a recording needs from a tool's `scrub` module: which parts of its traffic are structure and not content."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

type Json = dict[str, Any]

SEAL = "Ct0"  # opens what stands for a ciphertext, so that it still looks like one


class Delta(NamedTuple):
    """Where a streamed event holds its share of a longer text."""

    text_id: str
    holder: Json
    key: str


@dataclass(frozen=True, slots=True)
class Dialect:
    headers: re.Pattern[str]  # names of this tool's headers whose values say nothing about the user
    lists: frozenset[str]  # a request's arrays, whose entries repeat from one request to the next
    embedded: frozenset[str]  # keys and headers whose text is JSON
    words: frozenset[str]  # keys whose values are the protocol's own words, or random ids
    fields: frozenset[str]  # the protocol's other keys; any text below them is content
    markers: re.Pattern[str]  # the CLI's phrases that routing reads; what a group captures is content
    refusal: str  # an error message that this tool's wire takes for a refused model
    delta: Callable[[Json], Delta | None]
    # The wire's files in a launch's folder, without anything private.
    read_files: Callable[[Path], Json] = lambda folder: {}
    # Texts in those files that a rewrite finds or puts inside requests.
    quoted: Callable[[Mapping[str, Any]], list[str]] = lambda files: []


def names(text: str) -> frozenset[str]:
    return frozenset(text.split())
