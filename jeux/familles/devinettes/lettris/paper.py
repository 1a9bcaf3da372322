"""Grids to search and grids to fill, each with lines for its words."""

from collections.abc import Iterator
from random import Random

from jeux.drawing.keyboard import slots
from jeux.drawing.theme import SOFT_INK
from jeux.engine.french import count
from jeux.engine.game import CHANCE
from jeux.engine.kit import Kit, Plate, fitting
from jeux.engine.scene import Box, Line, Rect, Scene, Text
from jeux.familles.devinettes.lettris.paths import BLANK
from jeux.familles.devinettes.lettris.rules import Rules
from jeux.familles.devinettes.lettris.tray import Tray, in_words

GRIDS = 4  # to a page: one for each of the most players
_WORDS = Box(280, 52, 504, 170)


def kit(game: Rules) -> Kit:
    ready = [_card(letters, f"Au moins {count(len(game.goal(letters)), 'mot')} à trouver") for letters in _grids(game)]
    blank, scale = _card(BLANK * game.size, ""), fitting(ready[0])
    scoring = f"Chaque {'mot' if game.scoring == 'words' else 'lettre'} vaut 1 point."
    recipe = f"Choisis un mot de {game.size} lettres. Écris-le en secret, de case voisine en case voisine."
    return (
        Plate("Les grilles", ready, scale, f"Écris sur les lignes les mots que tu trouves. {scoring}"),
        Plate("Tes propres grilles", [blank] * GRIDS, scale, f"{recipe} Puis fais chercher un camarade."),
    )


def _grids(game: Rules) -> Iterator[str]:
    """Drawn as in a match, and the same at every printing."""
    s, rng = game.start(), Random(21)
    for _ in range(GRIDS):
        while s.turn == CHANCE:
            s = game.play(s, rng.choice(game.moves(s)))
        yield s.grid.letters
        s = s._replace(turn=CHANCE)


def _card(letters: str, goal: str) -> Scene:
    tray = Tray(letters, Box.around((134, 118), 250, 176) if len(letters) == 6 else Box.around((134, 118), 222, 222))
    lines = [((x, y + height), (x + width, y + height)) for x, y, width, height in slots(_WORDS, 20, 4, 14)]
    return Scene(800, 236, description=in_words(letters) if goal else "Une grille vide.").plus(
        Rect(Box(1, 1, 798, 234), 10, stroke=SOFT_INK, width=1.5),
        tray.draw(),
        Text(goal, (_WORDS.x, 24), 18, bold=True, align="start"),
        Text("Points : ..........", (_WORDS.x + _WORDS.width, 24), 18, align="end"),
        (Line(ends, stroke=SOFT_INK, width=1) for ends in lines),
    )
