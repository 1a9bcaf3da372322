"""What the questions show."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, cycle

from jeux.drawing.seats import felt
from jeux.drawing.theme import DARK_FELT, GOLD, INK, SEA, WHITE, WIDTH
from jeux.engine.cards import Cards
from jeux.engine.notation import Notation
from jeux.engine.scene import Box, Group, Line, Rect, Scene, Shape, Text
from jeux.engine.typed import BAR
from jeux.familles.cartes.quinze import scene
from jeux.familles.cartes.quinze.faces import spread, written_face
from jeux.familles.cartes.quinze.slips import places

_STRIP = Box(60, 190, WIDTH - 120, 34)


def picture(notation: Notation, table: Cards = (), hand: Cards = ()) -> Scene:
    """The laid cards above the hand; either may be left out."""
    width = WIDTH if hand else min(140 + 80 * len(table), WIDTH)  # on the wall, a narrow picture is shown larger
    drawn = felt(width, 20 + 150 * (bool(table) + bool(hand)))
    words, top = [], 12
    if table:
        mat = Box(16, top + 24, width - 32, 120)
        title = Text("Sur la table", (22, top + 10), 19, WHITE, align="start")
        drawn = drawn.plus(title, Rect(mat, 14, fill=DARK_FELT), scene.laid(notation, table, mat))
        words.append(f"Sur la table : {scene.named(notation, table)}.")
        top += 150
    if hand:
        title = Text("Ta main", (22, top + 10), 19, WHITE, align="start")
        drawn = drawn.plus(title, scene.hand(notation, hand, Box(10, top + 20, WIDTH - 20, 124)))
        words.append(f"Ta main : {scene.named(notation, hand)}.")
    return replace(drawn, description=" ".join(words))


def equation(notation: Notation, terms: Sequence[int], goal: int, unknowns: int = 0) -> Scene:
    """Large cards to add, over a strip that they fill from 0 towards the goal. With no unknown, the sum is asked."""
    faces = [*map(notation.written, terms), *"?" * unknowns]
    result = notation.written(goal) if unknowns else "?"
    left = (WIDTH - 150 * len(faces) - (130 if unknowns else 40)) / 2
    drawn = felt(WIDTH, 268).plus(_strip(notation, terms, goal))
    for index, text in enumerate(faces):
        x = left + 150 * index
        sign = "+" if index < len(faces) - 1 else "="
        drawn = drawn.plus(Group(written_face(text, 108, 140), (x + 54, 94)), Text(sign, (x + 129, 94), 40, WHITE))
    drawn = drawn.plus(Text(result, (left + 150 * len(faces), 94), 44, GOLD, bold=True, align="start"))
    return replace(drawn, description=f"Des cartes : {' + '.join(faces)} = {result}")


def _strip(notation: Notation, terms: Sequence[int], goal: int) -> Iterator[Shape]:
    x, y, width, height = _STRIP
    yield Rect(_STRIP, fill=WHITE)
    for term, end, colour in zip(terms, accumulate(terms), cycle((GOLD, SEA))):
        box = Box(x + width * (end - term) / goal, y, width * term / goal, height)
        yield Rect(box, fill=colour, stroke=INK, width=2.5)
    parts = goal if notation.sign == BAR else goal // max(size for size in (1, *places(goal)) if 5 * size <= goal)
    if notation.style == "fraction":
        parts = 1  # graduations would give the common denominator away
    for tick in (x + width * part / parts for part in range(parts + 1)):
        yield Line(((tick, y if notation.sign == BAR else y + 22), (tick, y + height)), stroke=INK, width=1)
    for count, end_x in ((0, x), (goal, x + width)):
        yield Text(notation.written(count), (end_x, y + height + 20), 22, WHITE, bold=True)


def urn(notation: Notation, counts: Sequence[int]) -> Scene:
    """Cards, one of which will be drawn."""
    faces = [notation.written(count) for count in counts]
    boxes = spread(len(faces), Box(110, 16, WIDTH - 220, 228), 104, 112)
    cards = (Group(written_face(text, *box[2:]), box.centre) for text, box in zip(faces, boxes, strict=True))
    return replace(felt(WIDTH, 260).plus(cards), description=f"Des cartes : {' ; '.join(faces)}.")
