"""What the distribution declares, against what its code uses."""

import ast
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]
BY_PYTHON_VERSION = {"compression", "backports"}  # zstd: in the standard library from 3.14, and a backport before


@cache
def imported_modules():
    return list(_imports())


def _imports():
    for path in (ROOT / "switchboard").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module:
                yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_the_dependencies_are_exactly_the_imported_packages():
    lines = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    declared = {canonicalize_name(Requirement(line).name) for line in lines}
    tops = {name.partition(".")[0] for name in imported_modules()}
    foreign = tops - sys.stdlib_module_names - BY_PYTHON_VERSION - {"switchboard"}
    distributions = packages_distributions()
    assert {canonicalize_name(distributions[top][0]) for top in foreign} | {"backports-zstd"} == declared


def test_no_private_name_of_mitmproxy_is_imported():
    assert [name for name in imported_modules() if name.startswith("mitmproxy") and "._" in name] == []
