"""Applies every one of mutmut's operators to a file.

mutmut's own runner is not used: it passes over properties, class attributes and module-level tables.
"""

import hashlib
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import libcst as cst
from libcst.metadata import MetadataWrapper, WhitespaceInclusivePositionProvider
from mutmut.mutation.mutators import mutation_operators


class Mutant(NamedTuple):
    key: str  # stays the same when other lines of the file change
    path: str
    line: int
    operator: str
    start: int
    end: int
    text: str
    function: str | None  # the qualified name of the outermost function whose body holds it

    def apply(self, source: str) -> str:
        return source[: self.start] + self.text + source[self.end :]


def mutants_of(path: str, source: str) -> list[Mutant]:
    wrapper = MetadataWrapper(cst.parse_module(source), unsafe_skip_copy=True)
    positions = wrapper.resolve(WhitespaceInclusivePositionProvider)
    lines = source.split("\n")
    offsets = [0]
    for line in lines:
        offsets.append(offsets[-1] + len(line) + 1)
    found, seen = [], Counter[str]()
    for node, function in _walk(wrapper.module, "", None):
        for kind, operator, mutate in mutation_operators:
            for changed in mutate(node) if isinstance(node, kind) else ():
                first, last = positions[node].start, positions[node].end
                start, end = offsets[first.line - 1] + first.column, offsets[last.line - 1] + last.column
                text = wrapper.module.code_for_node(changed)
                name = f"{path} {function} {lines[first.line - 1].strip()} {source[start:end]} {text}"
                if isinstance(node, cst.BaseCompoundStatement):  # its indentation is known only to the whole module
                    start, end, text = 0, len(source), wrapper.module.deep_replace(node, changed).code
                seen[name] += 1
                key = hashlib.sha256(f"{name} {seen[name]}".encode()).hexdigest()[:16]
                found.append(Mutant(key, path, first.line, operator, start, end, text, function))
    return found


def _walk(node: cst.CSTNode, prefix: str, function: str | None) -> Iterator[tuple[cst.CSTNode, str | None]]:
    if isinstance(node, cst.Annotation | cst.Decorator | cst.TypeAlias):
        return
    yield node, function
    if isinstance(node, cst.ClassDef):
        prefix += f"{node.name.value}."
    for child in node.children:
        entering = isinstance(node, cst.FunctionDef) and child is node.body and function is None
        yield from _walk(child, prefix, prefix + node.name.value if entering else function)
