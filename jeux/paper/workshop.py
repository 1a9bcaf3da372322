"""The workshop's sheets: a pupil's own game, a blank card, and blank grids."""

from collections.abc import Iterator

from jeux.atelier import card, checks, making, scene
from jeux.atelier.blanks import UNITS, Blank
from jeux.atelier.invention import Invention
from jeux.drawing.theme import SOFT_INK
from jeux.engine.errors import JeuxError
from jeux.engine.kit import Plate
from jeux.engine.scene import Box, Rect, Scene
from jeux.paper.blocks import Block, Sheet, heading, illustrated, material, numbered, paragraph, ruled

_SIGNATURE = {"kind": "signature"}
_BLANK_LINES = dict(zip(card.SECTIONS, (2, 2, 3, 4, 10), strict=True))
_FRAME = Scene(400, 400, (Rect(Box(2, 2, 396, 396), 14, stroke=SOFT_INK, width=2),), description="Un cadre vide")


def invented(invention: Invention) -> Iterator[Sheet]:
    """Her card, her board and pawns, and how to make them."""
    recipe, title = invention.recipe, invention.title
    if problem := checks.problem(recipe):
        raise JeuxError(f"Ton jeu n'est pas prêt à imprimer. {problem.text}")
    sections = [block for name, text in invention.card.items() for block in _section(name, text)]
    rule = illustrated(sections, scene.setting(recipe), "Le plateau au départ.")
    steps = heading("Pour fabriquer ton jeu"), numbered(making.steps(recipe))
    yield Sheet(title, "La règle du jeu", [_SIGNATURE, *rule, *steps], tight=True)
    yield Sheet(title, "Le matériel", material(making.kit(recipe)))


def _section(name: str, text: str) -> list[Block]:
    """A section that she has emptied gets lines, to be written by hand."""
    return [heading(name), *([paragraph(line) for line in text.splitlines() if line.strip()] or [ruled(2)])]


def blank_card() -> Sheet:
    sections = [block for name, lines in _BLANK_LINES.items() for block in (heading(name), ruled(lines))]
    rule = illustrated(sections, _FRAME, "Dessine ton plateau au départ.")
    return Sheet("Mon jeu\u00a0:", "La règle du jeu", [_SIGNATURE, *rule])


def blank_grids(blank: Blank) -> Sheet:
    return Sheet("Des grilles pour créer", "", material([Plate(blank.title, [blank.page()], 1 / UNITS)]))
