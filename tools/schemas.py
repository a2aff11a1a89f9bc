"""Writes docs/schemas/ from the models: `python -m tools.schemas`."""

import json
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from switchboard.headless.contract import Completed, Failed, RouteRequest, Selected

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "schemas"
SHAPES: dict[str, Any] = {
    "route-request.json": RouteRequest,
    "route-response.json": Selected | Completed | Failed,
}


def schemas() -> dict[str, dict[str, Any]]:
    dialect = {"$schema": GenerateJsonSchema.schema_dialect}
    return {name: dialect | TypeAdapter(shape).json_schema() for name, shape in SHAPES.items()}


if __name__ == "__main__":
    for name, schema in schemas().items():
        (FOLDER / name).write_text(json.dumps(schema, indent=2) + "\n")
