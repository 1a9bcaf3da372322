"""The class paints its own tray. Strokes are pencil marks until « Jouer » makes them the option `painted`."""

from collections.abc import Iterator
from dataclasses import replace

from jeux.drawing.controls import button
from jeux.drawing.marks import lines
from jeux.drawing.seats import felt
from jeux.drawing.theme import HEIGHT, WHITE, WIDTH
from jeux.engine.french import count
from jeux.engine.scene import Box, Item, Scene, Target, Text
from jeux.familles.adresse.rouge_et_blanc import drawing
from jeux.familles.adresse.rouge_et_blanc.rules import MOST_RED
from jeux.familles.adresse.rouge_et_blanc.tray import HOLLOWS

BRUSH = "peindre"
CARTON = drawing.Carton((44, 66), 72)
MIDDLE = 581  # of the column of buttons


def easel(marks: frozenset[str]) -> Scene:
    red = [name for name in HOLLOWS if name in marks]
    scene = Scene(WIDTH, HEIGHT, prompt="touche les creux à peindre en rouge.", description=drawing.described(red))
    return scene.plus(
        felt(WIDTH, HEIGHT).shapes,
        CARTON.draw(red),
        (
            replace(target, role="note", label=f"{target.label}, {'rouge' if target.name in red else 'blanc'}")
            for target in CARTON.targets()
        ),
        drawing.card(Box.around((MIDDLE, 108), 160, 100)),
        Text(count(len(red), "rouge"), (MIDDLE, 90), 26, bold=True),
        Text(f"sur {len(HOLLOWS)} creux", (MIDDLE, 128), 20),
        _buttons(red),
    )


def _buttons(red: list[str]) -> Iterator[Item]:
    play, draw, back = (Box.around((MIDDLE, y), 160, 54) for y in (216, 354, 422))
    if 0 < len(red) <= MOST_RED:
        yield from button(Target("jouer", "Jouer", play, sets=("painted", ",".join(red))), strong=True, size=24)
    else:
        yield from lines(
            ("Garde au moins", "un creux blanc.") if red else ("Peins au moins", "un creux."), (MIDDLE, 204), 19, WHITE
        )
    yield from button(Target("hasard", "Tirer au sort", draw, sets=("painted", "")))
    yield from button(Target(BRUSH, "Retour", back, role="note"))
