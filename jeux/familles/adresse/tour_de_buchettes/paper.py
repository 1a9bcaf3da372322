"""Sticks to cut out of cardboard, and a line for each round."""

from jeux.engine.kit import Form, Kit, Plate
from jeux.engine.scene import Group, Scene
from jeux.familles.adresse.tour_de_buchettes.drawing import stick
from jeux.familles.adresse.tour_de_buchettes.rules import Rules

SCALE, THICKNESS = 0.5, 18
LENGTHS = range(168, 177, 2)  # one of each dye, about 9 cm long


def kit(game: Rules) -> Kit:
    sticks = [_upright(game, LENGTHS[n % len(LENGTHS)]) for n in range(game.players * game.matches)]
    names = [game.side(seat).name for seat in range(game.players)]
    return (
        Plate(
            "Les bûchettes",
            sticks,
            SCALE,
            "Tu n'as pas de bâtonnets ? Colle cette feuille sur du carton, puis découpe les bûchettes. "
            f"Chaque joueur en prend {game.matches}.",
        ),
        Form(
            "La feuille de marque",
            ("Manche", *(f"{name}\n{what}" for name in names for what in ("tombées", "son tas")), "Dans la tour"),
            [
                ("Départ", *("–", str(game.matches)) * game.players, "0"),
                *([str(n + 1)] for n in range(game.max_rounds)),
            ],
            "Après ton coup, note combien de bûchettes sont tombées, puis compte ton tas. "
            "À la fin de la manche, compte celles de la tour.",
            height=7,
        ),
    )


def _upright(game: Rules, length: int) -> Scene:
    width, height = THICKNESS + 2, LENGTHS[-1] + 2
    wood = Group(stick(length, THICKNESS, dotted=game.show_middles), (width / 2, height / 2), angle=90)
    return Scene(width, height, (wood,), description="Une bûchette")
