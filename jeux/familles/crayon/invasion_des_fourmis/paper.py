"""Four empty maps, and a table in which to count down the reserves."""

from random import Random

from jeux.drawing.theme import INK, SOFT_INK, WHITE
from jeux.engine.game import CHANCE
from jeux.engine.kit import Form, Kit, for_pencils
from jeux.engine.scene import Path, Scene, Text
from jeux.familles.crayon.invasion_des_fourmis import atlas
from jeux.familles.crayon.invasion_des_fourmis.maps import LETTERS
from jeux.familles.crayon.invasion_des_fourmis.rules import Rules

MAPS = 4


def kit(game: Rules) -> Kit:
    maps = [_empty_map(game, Random(rank)) for rank in range(MAPS)]
    turns = range(1, (game.territories + 1) // 2 + 1)
    rows = [[game.side(seat).name, game.amount(game.total)] for _ in maps for seat in (0, 1)]
    return (
        for_pencils("Les cartes", maps, "Une carte par partie. Chacun écrit ses nombres avec un crayon de sa couleur."),
        Form(
            "Les fourmis qui restent à placer",
            ["Joueur", "Départ", *(f"Tour {turn}" for turn in turns)],
            rows,
            f"Après chaque tour, écris combien de {game.unit} il te reste.",
            height=14,
        ),
    )


def _empty_map(game: Rules, rng: Random) -> Scene:
    s = game.start()
    while s.turn == CHANCE:
        s = game.play(s, rng.choice(game.moves(s)))
    lands = atlas.lands(game, s)
    return Scene(atlas.MAP.width, atlas.MAP.height, description=atlas.described(game, s)).plus(
        (Path(land.path(), fill=WHITE, stroke=INK, width=3) for land in lands),
        (Text(LETTERS[t], (land.centre[0], land.centre[1] - 22), 19, SOFT_INK) for t, land in enumerate(lands)),
    )
