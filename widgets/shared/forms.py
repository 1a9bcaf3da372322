"""Options, as a form shows them."""

from typing import Any

from jeux.engine.french import sentence, typeset
from jeux.engine.options import Option, Switch


def field(name: str, declared: Option, value: object) -> dict[str, Any]:
    """As `forms.js` wants it."""
    return {
        "name": name,
        "label": typeset(declared.label),
        "value": declared.write(value),
        "menu": [(text, typeset(label)) for text, label in declared.menu().items()],
        "switch": isinstance(declared, Switch),
        "help": typeset(f"{sentence(declared.expected)}."),
        "dress": declared.cosmetic and not isinstance(declared, Switch),
    }
