"""A lesson as JSON: the fields that its dataclasses are built from, and no others."""

import json
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, get_args, get_origin, get_type_hints

from jeux.classe.lesson import Lesson
from jeux.table.protocol import conforms

FORMAT = 1


def written(lesson: Lesson) -> str:
    return json.dumps({"format": FORMAT, "lesson": lesson}, default=_fields_of)


def read(data: bytes) -> Lesson | None:
    """None if it is damaged."""
    try:
        stored = json.loads(data, parse_constant=int)  # which refuses NaN
        lesson: Lesson = _revived(Lesson, stored["lesson"])
        return lesson if stored["format"] == FORMAT else None
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return None


def _fields_of(value: Any) -> dict[str, object]:
    return {name: getattr(value, name) for name in _kinds(value.__class__)}


@cache
def _kinds(shape: Any) -> dict[str, Any]:
    return {each.name: get_type_hints(shape)[each.name] for each in fields(shape) if each.init}


def _revived(kind: Any, value: Any) -> Any:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is UnionType and NoneType in parts:
        return None if value is None else _revived(parts[0], value)
    if origin is list:
        return [_revived(parts[0], item) for item in value]
    if origin is dict:
        return {key: _revived(parts[1], item) for key, item in value.items()}
    if isinstance(kind, type) and is_dataclass(kind):
        return kind(**{name: _revived(_kinds(kind)[name], item) for name, item in value.items()})
    if not conforms(value, kind):
        raise TypeError(f"not {kind}")
    return value
