"""An author's drawing as the painter wants it: her colours may have French names, and her texts be numbers."""

import re
from dataclasses import replace

from jeux.drawing.theme import GOLD, INK, SAND, WHITE
from jeux.engine.french import listed, quoted
from jeux.engine.scene import Group, Painted, Shape, Text

_NAMES = {
    ("rouge", "red"): "#D62F1F",
    ("orange",): "#F08A24",
    ("jaune", "yellow", "gold"): GOLD,
    ("vert", "green"): "#3F9F4F",
    ("bleu", "blue"): "#2F7DD0",
    ("violet", "purple"): "#8E4A9E",
    ("rose", "pink"): "#F4A6C0",
    ("marron", "brown"): "#8A5A2B",
    ("beige",): SAND,
    ("gris", "grey", "gray"): "#A9A49C",
    ("noir", "black"): INK,
    ("blanc", "white"): WHITE,
}
_CODES = {name: code for names, code in _NAMES.items() for name in names}


class PaintError(Exception):
    """The end of a sentence."""


def painted(shape: Shape) -> Shape:
    match shape:
        case Text():
            return replace(shape, text=str(shape.text), colour=_code(shape.colour))
        case Group():
            return replace(shape, shapes=tuple(map(painted, shape.shapes)))
        case Painted(fill="", stroke=""):
            raise PaintError(
                f"la forme {type(shape).__name__} est invisible. Donnez-lui une couleur : fill= ou stroke=."
            )
    return replace(shape, fill=_code(shape.fill), stroke=_code(shape.stroke))


def _code(colour: str) -> str:
    code = _CODES.get(str(colour).lower(), str(colour))
    if not re.fullmatch(r"(#[0-9A-Fa-f]{6}([0-9A-Fa-f]{2})?)?", code):
        known = listed((names[0] for names in _NAMES), "ou")
        raise PaintError(f'la couleur {quoted(colour)} est inconnue. Prenez {known} ; ou un code, comme "#FFC83D".')
    return code
