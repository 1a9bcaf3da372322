"""Options, as a form shows them."""

from typing import TypedDict

from jeux.engine.french import sentence, typeset
from jeux.engine.options import Lines, Option, Switch


class Field(TypedDict):
    name: str
    label: str
    value: str
    menu: list[tuple[str, str]]
    switch: bool
    multiline: bool
    help: str
    dress: bool  # it only changes how a side looks
    locked: bool


def field(name: str, declared: Option, value: object, *, locked: bool = False) -> Field:
    return {
        "name": name,
        "label": typeset(declared.label),
        "value": declared.write(value),
        "menu": [(text, typeset(label)) for text, label in declared.menu().items()],
        "switch": isinstance(declared, Switch),
        "multiline": isinstance(declared, Lines),
        "help": typeset(f"{sentence(declared.expected)}."),
        "dress": declared.is_dress,
        "locked": locked,
    }
