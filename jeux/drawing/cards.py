"""Playing cards, drawn round their centre."""

from functools import cache

from jeux.drawing.theme import BLUE, GOLD, INK, SHADOW, SOFT_INK, WHITE
from jeux.engine.cards import is_court, rank, suit
from jeux.engine.game import HIDDEN
from jeux.engine.scene import Box, Circle, Group, Path, Point, Rect, Shape, Text

CARD_WIDTH, CARD_HEIGHT = 76, 110
_EDGE = Box.around((0, 0), CARD_WIDTH, CARD_HEIGHT)
_CARD_RED = "#C8401A"
_SKIN = "#FBD9B5"
_BLANK = (Rect(_EDGE._replace(y=_EDGE.y + 3), 8, fill=SHADOW), Rect(_EDGE, 8, fill=WHITE, stroke=SOFT_INK, width=1.5))

_PIPS = {
    "coeur": Path("M0 10C-4 4-10 1-10-4C-10-11-2-12 0-5C2-12 10-11 10-4C10 1 4 4 0 10z", fill=_CARD_RED),
    "carreau": Path("M0-11Q3-5 8 0Q3 5 0 11Q-3 5-8 0Q-3-5 0-11z", fill=_CARD_RED),
    "trefle": Path("M-2.5-1.5A5 5 0 1 1 2.5-1.5A5 5 0 1 1 1 4Q1 8 4 11H-4Q-1 8-1 4A5 5 0 1 1-2.5-1.5z", fill=INK),
    "pique": Path("M0-11C4-5 10-2 10 3C10 8 3 9 1 4Q1 8 4 11H-4Q-1 8-1 4C-3 9-10 8-10 3C-10-2-4-5 0-11z", fill=INK),
}


def _pairs(*heights: float) -> list[Point]:
    return [(x, y) for y in heights for x in (-19, 19)]


_LAYOUTS: dict[str, list[Point]] = {
    "1": [(0, 14)],
    "2": [(0, -6), (0, 34)],
    "3": [(0, -10), (0, 14), (0, 38)],
    "4": _pairs(-6, 34),
    "5": [*_pairs(-8, 36), (0, 14)],
    "6": _pairs(-10, 14, 38),
    "7": [*_pairs(-10, 14, 38), (0, 2)],
    "8": [*_pairs(-10, 14, 38), (0, 2), (0, 26)],
    "9": [*_pairs(-12, 6, 24, 42), (0, 15)],
    "10": [*_pairs(-12, 6, 24, 42), (0, -3), (0, 33)],
}

# Hair or beard, then headgear.
_COURTS = {
    "V": ("M-14 0V13H14V0z", "#7A4E1D", "M-16 1Q-17-13 0-13Q17-13 16 1zM6-12Q10-22 20-21Q18-13 9-11z"),
    "D": ("M-12-4Q-21 14-17 28H17Q21 14 12-4z", "#B5651D", "M-12-2L-14-13L-6-8L0-18L6-8L14-13L12-2z"),
    "R": ("M-14-2V14Q0 42 14 14V-2z", "#D8D8D8", "M-15 0V-19L-8-10L0-20L8-10L15-19V0z"),
}


@cache
def face(card: str) -> tuple[Shape, ...]:
    """A card, or its back if it is HIDDEN. The rank stands top left, where an overlapped card still shows."""
    if card == HIDDEN:
        lattice = "".join(f"M{x} {y - 12}l9 12l-9 12l-9-12z" for x in (-18, 0, 18) for y in (-36, -12, 12, 36))
        ground = Group((Rect(_EDGE.grown(-5), 5, fill=BLUE),), paper="omitted")
        return (*_BLANK, ground, Path(lattice, stroke="#6FA8CE", width=2))
    pip = _PIPS[suit(card)]
    index = (Text(rank(card), (-20, -38), 27, pip.fill, bold=True), Group((pip,), (24, -39), 0.6))
    if is_court(card):
        return (*_BLANK, *_portrait(rank(card), pip), *index)
    size = {"1": 1.9, "9": 0.78, "10": 0.78}.get(rank(card), 0.9)
    return (*_BLANK, *index, *(Group((pip,), at, size) for at in _LAYOUTS[rank(card)]))


@cache
def bold_face(card: str, label: str = "") -> tuple[Shape, ...]:
    """For a card drawn small: its rank, or a `label`, over one large pip."""
    if card == HIDDEN:
        return face(card)
    pip = _PIPS[suit(card)]
    return (*_BLANK, Text(label or rank(card), (0, -26), 48, pip.fill, bold=True), Group((pip,), (0, 24), 2.1))


def suit_sign(name: str, at: Point, scale: float = 1) -> Group:
    return Group((_PIPS[name],), at, scale)


def _portrait(court: str, pip: Path) -> tuple[Shape, ...]:
    hair, hair_colour, headgear = _COURTS[court]
    return (
        Path("M-27 50Q-27 24 0 22Q27 24 27 50z", fill=pip.fill),
        Path(hair, fill=hair_colour, stroke=INK, width=1),
        Circle((0, 7), 11.5, fill=_SKIN, stroke=INK, width=1),
        Path("M-4.5 5v1.5M4.5 5v1.5M-4 12Q0 15 4 12", stroke=INK, width=1.8),
        Path(headgear, fill=BLUE if court == "V" else GOLD, stroke=INK, width=1),
    )


def row(count: int, centre: float, room: float, scale: float = 1, gap: float = 6) -> list[float]:
    """Where to centre `count` cards so that they fit in `room`, overlapping if they must."""
    width = CARD_WIDTH * scale
    step = min(width + gap, (room - width) / max(count - 1, 1))
    return [centre + (index - (count - 1) / 2) * step for index in range(count)]
