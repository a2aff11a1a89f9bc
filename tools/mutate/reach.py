"""Which tests can notice a change to a line."""

import ast
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import CodeType

type Place = tuple[str, int]

IMPORT = "<import>"


class Reach:
    def __init__(self) -> None:
        self.tests_at: dict[Place, set[str]] = defaultdict(set)
        self._root = f"{Path.cwd()}/"

    @contextmanager
    def tracing(self, test: str) -> Iterator[None]:
        def note(code: CodeType, line: int) -> object:
            if code.co_filename.startswith(self._root):
                self.tests_at[code.co_filename.removeprefix(self._root), line].add(test)
            return monitoring.DISABLE

        monitoring, tool = sys.monitoring, sys.monitoring.COVERAGE_ID
        monitoring.use_tool_id(tool, "mutate")
        monitoring.register_callback(tool, monitoring.events.LINE, note)
        monitoring.set_events(tool, monitoring.events.LINE)
        monitoring.restart_events()
        try:
            yield
        finally:
            monitoring.set_events(tool, 0)
            monitoring.free_tool_id(tool)

    def running(self, path: str, line: int) -> set[str]:
        """The tests that run the statement at this line."""
        statement = _statements(path, line)[-1]
        last = statement.body[0].lineno - 1 if hasattr(statement, "body") else statement.end_lineno
        lines = range(statement.lineno, max(last, statement.lineno) + 1)
        return {test for number in lines for test in self.tests_at.get((path, number), ())}

    def reading(self, path: str, line: int, tests: list[str]) -> list[set[str]]:
        """For a line that runs on import: the tests that use what it defines, then what is made of that, and so on."""
        outer, *_, inner = _statements(path, line) * 2
        field = _defined(inner) if isinstance(outer, ast.ClassDef) else set()  # says more than its class's name
        names, known, rings = field or _defined(outer), set(), []
        while names:
            known |= names
            ring, derived = set(), _defined(outer)
            for file, number, in_function in (use for name in names for use in _uses()[name]):
                running = self.running(file, number)
                ring |= running
                if not in_function or IMPORT in running:
                    derived |= _defined(_statements(file, number)[0])
                    ring.update(test for test in tests if test.startswith(f"{file}::"))
            rings.append(ring - {IMPORT})
            names = derived - known
        return rings


@cache
def _tree(path: str) -> ast.Module:
    return ast.parse(Path(path).read_text())


@cache
def _statements(path: str, line: int) -> list[ast.stmt]:
    """Those that hold a line, outermost first."""
    found, node = [], _tree(path)
    while node := next((child for child in _parts(node) if _first_line(child) <= line <= child.end_lineno), None):
        found.append(node)
    return found


def _parts(node: ast.AST) -> Iterator[ast.stmt]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            yield child
        elif isinstance(child, ast.ExceptHandler | ast.match_case):
            yield from _parts(child)


def _first_line(statement: ast.stmt) -> int:
    return min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))


def _defined(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
        return {statement.name}
    return {node.id for node in ast.walk(statement) if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


@cache
def _uses() -> dict[str, set[tuple[str, int, bool]]]:
    """Where each name is read, and whether that is in a function. Namesakes only add tests."""
    uses = defaultdict(set)

    def visit(node: ast.AST, path: str, in_function: bool) -> None:
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
            uses[node.id if isinstance(node, ast.Name) else node.attr].add((path, node.lineno, in_function))
        is_function = isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        for child in ast.iter_child_nodes(node):
            if not (isinstance(node, ast.arg) or (is_function and child is node.returns)):
                visit(child, path, in_function or (is_function and isinstance(child, ast.stmt)))

    for module in list(sys.modules.values()):
        file = Path(getattr(module, "__file__", None) or "/")
        if file.is_relative_to(Path.cwd()):
            path = str(file.relative_to(Path.cwd()))
            visit(_tree(path), path, False)
    return uses
