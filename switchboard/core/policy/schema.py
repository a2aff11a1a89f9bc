"""The JSON Schema of policy.json, which also tells the rest of the code what each setting takes."""

import copy
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from switchboard.core.catalog import Catalog
from switchboard.core.policy.fields import Policy

type Node = dict[str, Any]


@cache
def _root() -> Node:
    return Policy.model_json_schema()


def _resolve(node: Node) -> Node:
    """The node without its reference, and without the alternative of null."""
    first = node.get("anyOf", [node])[0]
    target = _root()["$defs"][first["$ref"].rpartition("/")[2]] if "$ref" in first else first
    return {**target, **node}


def schema_at(path: Sequence[str]) -> Node:
    """What describes one setting. Empty if there is no such setting."""
    node = _root()
    for part in path:
        child = node.get("properties", {}).get(part) or node.get("additionalProperties") or node.get("items", {})
        node = _resolve(child)
    return node


def key_names(node: Node) -> list[str]:
    """The keys that an object may have. Empty where the user names them."""
    return list(node.get("properties") or node.get("propertyNames", {}).get("enum", ()))


def expected(node: Node) -> str:
    """The values that a setting takes, in words."""
    if "enum" in node:
        return f"one of {', '.join(node['enum'])}"
    if "const" in node:
        return str(node["const"])
    number = {"integer": "a whole number", "number": "a number"}.get(node.get("type", ""))
    if number:
        limits = f"from {node['minimum']} to {node['maximum']}" if "maximum" in node else f"from {node['minimum']} up"
        return f"{number} {limits}"
    text = f"text of 1 to {node['maxLength']} characters" if "maxLength" in node else "text"
    kinds = {"boolean": "true or false", "object": "a JSON object", "array": 'a list, such as ["a", "b"]'}
    return kinds.get(node.get("type", ""), text)


def described(path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Node]]:
    """Every setting that has a description. `NAME` stands for a key that the user chooses."""
    for key in schema_at(path).get("properties", ()):
        node = schema_at([*path, key])
        if "properties" in node:
            yield from described((*path, key))
        else:
            yield (*path, key), node
            yield from described((*path, key, "NAME")) if node.get("type") != "array" else ()


def overrides_schema(catalog: Catalog) -> Node:
    """The schema for editors. The file holds overrides, so nothing in it is required."""
    schema = copy.deepcopy(_root())
    for section in (schema, *schema["$defs"].values()):
        section.pop("required", None)
    settings, tools = schema["properties"], {"enum": list(catalog.tools)}
    settings["$schema"] = {"type": "string", "description": "Where an editor finds this schema."}
    settings["enabledTools"]["items"] = tools
    for key, default in catalog.shipped().items():
        settings[key]["default"] = default
    for key in ("excludedModels", "routing"):
        settings[key]["propertyNames"] = tools
    # Examples and not an enum, because an installed CLI may list newer models.
    models = {"examples": [model.id for model in catalog.models]}
    settings["excludedModels"]["additionalProperties"]["items"] |= models
    schema["$defs"]["Profile"]["properties"]["model"] |= models
    schema["$defs"]["Profile"]["properties"]["tool"] |= tools
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema, "title": "Switchboard policy.json"}
