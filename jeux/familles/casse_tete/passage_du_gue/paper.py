"""The ford with a place above each stone, the animals, and a table for counting steps and hops."""

from collections.abc import Iterator

from jeux.drawing.cutouts import tile
from jeux.drawing.theme import SOFT_INK, WHITE, WIDTH
from jeux.engine.french import sentence
from jeux.engine.kit import PAGE, Form, Kit, Plate
from jeux.engine.scene import Box, Group, Rect, Scene, Shape, Text
from jeux.familles.casse_tete.passage_du_gue.animals import animal
from jeux.familles.casse_tete.passage_du_gue.drawing import Ford, described
from jeux.familles.casse_tete.passage_du_gue.rules import FREE, SPECIES, Rules
from jeux.familles.casse_tete.passage_du_gue.scenery import close_up

MOST_UPRIGHT = 8  # stones; a longer ford lies along the page
_HEIGHT = 310
_CARD = 100, 122


def kit(game: Rules) -> Kit:
    ford, row = Ford(game.goal, 190), game.start().row
    board = Scene(WIDTH, _HEIGHT, description=described(game.goal, row)).plus(
        close_up(_HEIGHT),
        ford.stones(),
        (Group(tuple(_place(kind)), at, ford.scale) for kind, at in zip(row, ford.places, strict=True)),
        Text("Arrivée des lapins", (56, _HEIGHT - 20), 16, bold=True, align="start"),
        Text("Arrivée des grenouilles", (WIDTH - 56, _HEIGHT - 20), 16, bold=True, align="end"),
    )
    scale = (PAGE[0] if len(row) <= MOST_UPRIGHT else 270) / WIDTH
    animals = [
        tile(*_CARD, animal(kind, (0, 46), 0.9), name=sentence(SPECIES[kind].one)) for kind in row if kind != FREE
    ]
    tries = [[str(number)] for number in range(1, 5)]
    return (
        Plate("Le gué", [board], scale, "Au départ, pose chaque animal sur son petit dessin."),
        Plate("Les animaux", animals, scale * ford.scale, "Découpe-les sur les pointillés."),
        Form(
            "Tes essais",
            ("Essai", "Pas", "Sauts", "Réussi ?"),
            tries,
            "Trace un bâton à chaque coup.",
            widths=(1, 3, 3, 1),
        ),
    )


def _place(kind: str) -> Iterator[Shape]:
    """Where a card lies, above the stone at the origin."""
    yield Rect(Box.around((0, -83), *_CARD).grown(1), 8, fill=WHITE, stroke=SOFT_INK)
    if kind != FREE:
        yield animal(kind, (0, -64), 0.4)
