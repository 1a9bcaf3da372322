"""Beside a real pack: one's results, the class's and, for a numbered deal, the order in which to stack the cards."""

from jeux.drawing.theme import WIDTH
from jeux.engine.kit import Form, Kit, Plate, fitting
from jeux.engine.scene import Box, Scene
from jeux.familles.cartes.reussites.row import Row, described
from jeux.familles.cartes.reussites.rules import FEWEST, PRAISED, Rules

_COLUMNS, _LINE_HEIGHT = 8, 106


def kit(game: Rules) -> Kit:
    results = Form(
        "Tes réussites",
        ("", "Un trait à chaque saut", "Sauts", "Paquets à la fin", "Sauts + paquets"),
        [[f"Partie {n}"] for n in range(1, 9)],
        f"Prends un jeu de {game.deck_size} cartes, et remplis une ligne par partie. Que remarques-tu dans la "
        "dernière colonne ?",
        widths=(2, 7, 2, 2, 2),
    )
    return (results, _class_tally(game), _deal(game)) if game.deal else (results, _class_tally(game))


def _class_tally(game: Rules) -> Form:
    step = 5 if game.deck_size == 32 else 8
    lows = range(PRAISED + 1, PRAISED + 4 * step, step)
    bands = f"{FEWEST} à {PRAISED}", *(f"{low} à {low + step - 1}" for low in lows), f"{lows[-1] + step} ou plus"
    header = "Paquets à la fin", "Un trait par partie", "Total"
    note = "Quel résultat revient le plus souvent ?"
    return Form("Les résultats de la classe", header, [[band] for band in bands], note, widths=(3, 10, 2))


def _deal(game: Rules) -> Plate:
    piles, lines = [(card,) for card in game.numbered_deal], -(-game.deck_size // _COLUMNS)
    row = Row(Box(34, 6, WIDTH - 58, lines * _LINE_HEIGHT), _COLUMNS, lines, 0.72)
    scene = Scene(WIDTH, lines * _LINE_HEIGHT + 6, description=described(piles, sizes=False))
    note = "Demande à un camarade de ranger ta pioche dans cet ordre, face cachée, la première carte sur le dessus."
    return Plate(f"La donne n° {game.deal}", [scene.plus(row.draw(piles, sizes=False))], fitting(scene), note)
