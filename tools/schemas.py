"""Writes docs/schemas/ from the models: `python -m tools.schemas`."""

import json
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

from switchboard.headless import contract

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "schemas"
SHAPES: dict[str, Any] = {
    "route-request.json": contract.RouteRequest,
    "route-response.json": contract.Selected | contract.Completed | contract.Failed,
    "generate-request.json": contract.GenerateRequest,
    "generate-response.json": contract.Generated | contract.GenerationFailed,
    "run-response.json": contract.Ran,
}


def schemas() -> dict[str, dict[str, Any]]:
    dialect = {"$schema": GenerateJsonSchema.schema_dialect}
    return {name: dialect | TypeAdapter(shape).json_schema() for name, shape in SHAPES.items()}


if __name__ == "__main__":
    for name, schema in schemas().items():
        (FOLDER / name).write_text(json.dumps(schema, indent=2) + "\n")
