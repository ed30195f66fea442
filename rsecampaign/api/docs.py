"""The OpenAPI document, arranged for the docs page."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from rsecampaign.web.limits import API

Json = dict[str, Any]


class Field(NamedTuple):
    name: str
    kind: str
    required: bool
    description: str


class Shape(NamedTuple):
    """The fields of a query, a body or an answer."""

    heading: str
    description: str
    fields: list[Field]
    example: str = ""


class Operation(NamedTuple):
    id: str
    method: str
    path: str
    description: str
    game: str
    """The title of the only game that has it, if there is just one."""
    shapes: list[Shape]


def sections(document: Json) -> dict[str, list[Operation]]:
    """The operations, by tag."""
    found = defaultdict(list)
    for path, methods in document["paths"].items():
        short = re.sub(r"\{\w+_id\}", "ID", path.removeprefix(API)).replace("{number}", "N")
        for method, spec in methods.items():
            shapes = list(_shapes(spec, document["components"]["schemas"]))
            about = spec.get("description") or re.split(r"(?<=\.) ", shapes[0].description)[0]
            body = _schema_of(spec["requestBody"]) if "requestBody" in spec else {}
            game = body.get("title", "")
            operation = Operation(spec["operationId"], method.upper(), short, about, game, shapes)
            found[spec["tags"][0]].append(operation)
    return dict(found)


def _shapes(spec: Json, named: Json) -> Iterator[Shape]:
    if query := {one["name"]: one["schema"] for one in spec["parameters"] if one["in"] == "query"}:
        yield Shape("Query", "", list(_fields({"properties": query}, named)))
    if "requestBody" in spec:
        schema = _schema_of(spec["requestBody"])
        for body in schema.get("anyOf", [schema]):
            given = body["properties"].items()
            example = {name: one["examples"][0] for name, one in given if "examples" in one}
            yield Shape(
                f"Body, in {body['title']}" if body["title"] else "Body",
                body.get("description", ""),
                sorted(_fields(body, named), key=lambda field: field.name not in example),
                json.dumps(example),
            )
    answer = _resolved(_schema_of(spec["responses"][200]), named)
    fields = [field._replace(required=False) for field in _fields(answer, named)]
    yield Shape("Answer", answer.get("description", ""), fields)


def _schema_of(message: Json) -> Json:
    return dict(message["content"]["application/json"]["schema"])


def _resolved(schema: Json, named: Json) -> Json:
    return dict(named[schema["$ref"].rpartition("/")[2]]) if "$ref" in schema else schema


def _fields(schema: Json, named: Json, prefix: str = "") -> Iterator[Field]:
    """An object's fields, each followed by any that are nested in it."""
    for name, spec in schema.get("properties", {}).items():
        plain = _resolved(spec.get("anyOf", [spec])[0], named)
        required = name in schema.get("required", ())
        yield Field(prefix + name, _kind(plain, named), required, spec.get("description", ""))
        inner = _resolved(plain.get("items", plain), named)
        yield from _fields(inner, named, f"{prefix}{name}{'[]' if 'items' in plain else ''}.")


def _kind(schema: Json, named: Json) -> str:
    if "enum" in schema:
        return " | ".join(schema["enum"])
    if "items" in schema:
        return f"list of {_kind(_resolved(schema['items'], named), named)}"
    if {"minimum", "maximum"} <= schema.keys():
        return f"{schema['minimum']:,} to {schema['maximum']:,}"
    return str(schema.get("format") or schema["type"])
