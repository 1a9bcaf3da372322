"""The pictures of the questions: a slate, a list of words, a bar chart."""

from collections.abc import Iterator, Sequence

from jeux.drawing.keyboard import slots
from jeux.drawing.theme import BLUE, INK, SAND, WIDTH
from jeux.engine.french import count, listed
from jeux.engine.scene import Box, Item, Line, Rect, Scene, Shape, Target, Text
from jeux.familles.devinettes.pendu import letters
from jeux.familles.devinettes.pendu.slate import Slate
from jeux.familles.devinettes.stationery import sheet

_COLUMNS, _LINE = 4, 58  # of a list
_SLATE_HEIGHT = 160


def picture(slate: Slate | None = None, among: Sequence[str] = (), *, below: float = 0, more: str = "") -> Scene:
    """A slate above a list, either of which may be missing, and room `below` them."""
    top, rows = _SLATE_HEIGHT if slate else 16, -(-len(among) // _COLUMNS)
    told = [slate.in_words() if slate else "", f"Liste : {listed(map(str.upper, among))}." if among else "", more]
    boxes = slots(Box(16, top, WIDTH - 32, rows * _LINE - 8), len(among), _COLUMNS, 8) if among else []
    return sheet(WIDTH, top + rows * _LINE + 8 + below, " ".join(filter(None, told))).plus(
        _slate(slate) if slate else (),
        *(letters.card(word.upper(), box, size=27) for word, box in zip(among, boxes, strict=True)),
    )


def _slate(slate: Slate) -> Iterator[Shape]:
    yield from letters.dashes(slate.shown, (WIDTH / 2, 44))
    misses = slate.misses
    pitch = min(54, (WIDTH - 130) / len(misses))
    left = (WIDTH + 110 - pitch * len(misses)) / 2
    yield Text("Erreurs" if misses[1:] else "Erreur", (left - 10, 120), 24, align="end")
    for index, miss in enumerate(misses):
        box = Box.around((left + (index + 0.5) * pitch, 120), pitch - 5, 46)
        yield from letters.used_key(miss, box, is_right=False)


def chart(heights: dict[str, int], most: int, area: Box) -> Iterator[Item]:
    base, unit = area.y + area.height - 40, (area.height - 70) / most
    yield Text("Nombre de mots qui contiennent la lettre", (area.centre[0], area.y + 6), 22)
    for level in range(most + 1):
        y = base - level * unit
        yield Line(((area.x, y), (area.x + area.width, y)), stroke=SAND if level else INK)
        yield Text(str(level), (area.x - 12, y), 20, align="end")
    columns = slots(area._replace(y=area.y + 24, height=area.height - 24), len(heights), len(heights))
    for (letter, height), column in zip(heights.items(), columns, strict=True):
        x = column.centre[0]
        yield Rect(Box(x - 21, base - height * unit, 42, height * unit), fill=BLUE)
        yield Text(letter.upper(), (x, base + 21), 28, bold=True)
        yield Target(letter, f"{letter.upper()} : {count(height, 'mot')}", column)
