"""A picture for each activity's card on the home page."""

from collections.abc import Iterator

from jeux.atelier import activities, scene
from jeux.atelier.activities import Activity
from jeux.atelier.card import SECTIONS
from jeux.atelier.recipe import Recipe
from jeux.atelier.starters import STARTERS
from jeux.drawing.stones import stone
from jeux.drawing.theme import BLUE, DARK_RED, DARK_WOOD, SAND, SOFT_INK, WHITE
from jeux.engine.scene import Box, Line, Rect, Scene, Shape, Text
from jeux.engine.sides import SIDES

_MAT = Box(0, 0, 400, 300)


def cover(activity: Activity) -> Scene:
    shapes = {
        activities.INVENTING: _inventing,
        activities.TESTING: _testing,
        activities.VARYING: _varying,
        activities.WRITING: _writing,
        activities.BUILDING: _building,
        activities.DRAWING: _drawing,
    }[activity]()
    return Scene(_MAT.width, _MAT.height, (Rect(_MAT, 14, fill=SAND), *shapes), description=activity.title)


def _grid(recipe: Recipe, room: Box) -> Iterator[Shape]:
    layout = scene.laid(recipe, room)
    yield from layout.draw(named=False)
    yield from layout.pawns(recipe.pawns)


def _inventing() -> Iterator[Shape]:
    return _grid(Recipe(grid="hexagons", columns=4, rows=4, red=("a1", "b2", "c2"), black=("b4", "c3", "d4")), _MAT)


def _testing() -> Iterator[Shape]:
    for x, height, side in ((80, 170, SIDES[0]), (200, 110, SIDES[1]), (320, 50, None)):
        yield Rect(Box(x - 40, 210 - height, 80, height), 6, fill=BLUE)
        yield stone(side, (x, 254), 28) if side else Text("nul", (x, 254), 32)
    yield Line(((20, 210), (380, 210)), stroke=SOFT_INK, width=4)


def _varying() -> Iterator[Shape]:
    yield from _grid(Recipe(columns=3, rows=3, red=("b2",), black=("a1",)), Box(0, 0, 164, 300))
    yield Line(((172, 132), (190, 150), (172, 168)), stroke=DARK_RED, width=7)
    yield from _grid(Recipe(columns=4, rows=4, red=("b2", "c3"), black=("a1",)), Box(190, 0, 210, 300))


def _writing() -> Iterator[Shape]:
    yield Rect(Box(60, 14, 280, 272), 8, fill=WHITE, stroke=DARK_WOOD, width=2)
    for rank, section in enumerate(SECTIONS):
        yield Text(section, (78, 38 + 51 * rank), 20, DARK_RED, align="start")
        yield Line(((78, 64 + 51 * rank), (322, 64 + 51 * rank)), stroke=DARK_WOOD, width=1.5)


def _building() -> Iterator[Shape]:
    yield Rect(Box(18, 24, 252, 252), 8, fill=WHITE, stroke=DARK_WOOD, width=2)
    yield from _grid(STARTERS["Marelles"], Box(18, 24, 252, 252))
    yield from (stone(side, (304 + 58 * seat, y), 25) for seat, side in enumerate(SIDES[:2]) for y in (80, 150, 220))


def _drawing() -> Iterator[Shape]:
    recipes = (
        Recipe(columns=4, rows=3),
        Recipe(grid="star"),
        Recipe(grid="triangles", rows=3, columns=7),
        Recipe(grid="hexagons", columns=3, rows=3),
    )
    for rank, recipe in enumerate(recipes):
        yield from _grid(recipe, Box(200 * (rank % 2), 150 * (rank // 2), 200, 150))
