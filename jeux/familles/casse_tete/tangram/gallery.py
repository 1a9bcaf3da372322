"""The figures at a glance, to choose the next one from."""

from collections.abc import Iterator

from jeux.drawing.controls import button
from jeux.drawing.theme import GOLD, HEIGHT, PAPER, SAND, WIDTH, WOOD
from jeux.engine.french import sentence
from jeux.engine.scene import Box, Item, Rect, Scene, Target, Text
from jeux.familles.casse_tete.tangram.drawing import SLATE, framing, shadow
from jeux.familles.casse_tete.tangram.figures import FIGURES, FREE, PICTURES, SHAPES
from jeux.familles.casse_tete.tangram.making import RANDOM

GALLERY = "figures"
COLUMNS = 8
_SHELVES = {"Sur le quadrillage": (*PICTURES, *SHAPES, RANDOM), "Avec des pièces penchées": tuple(FREE)}


def gallery(current: str) -> Scene:
    scene = Scene(WIDTH, HEIGHT, prompt="choisis une figure.", description="Les figures à choisir.").plus(
        Rect(Box(0, 0, WIDTH, HEIGHT), 12, fill=SAND),
        button(Target(GALLERY, "Retour", Box(WIDTH - 140, 8, 130, 44), role="note")),
    )
    for shelf, (heading, names) in enumerate(_SHELVES.items()):
        top = 62 + 242 * shelf
        scene = scene.plus(Text(heading, (14, top - 22), 22, bold=True, align="start"))
        for index, name in enumerate(names):
            row, column = divmod(index, COLUMNS)
            scene = scene.plus(_card(name, Box(10 + 83 * column, top + 100 * row, 79, 96), name == current))
    return scene


def _card(name: str, box: Box, is_current: bool) -> Iterator[Item]:
    yield Rect(box, 8, fill=GOLD if is_current else PAPER, stroke=WOOD)
    if figure := FIGURES.get(name):
        yield from shadow(figure, framing(figure.outline, box.grown(-6), 16))
    else:
        yield Text("?", box.centre, 56, SLATE, bold=True)
    yield Target(f"figure-{name}", sentence(figure.title) if figure else "Au hasard", box, sets=("silhouette", name))
