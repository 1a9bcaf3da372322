"""A plan of the tray to paint, and a line for each throw."""

from jeux.engine.french import count
from jeux.engine.kit import Form, Kit, Plate
from jeux.engine.scene import Scene
from jeux.familles.adresse.rouge_et_blanc import drawing
from jeux.familles.adresse.rouge_et_blanc.rules import Rules

CARTON = drawing.Carton((27, 10), 54)


def kit(game: Rules) -> Kit:
    plan = Scene(361, 307, description=drawing.described(game.painted)).plus(CARTON.draw(game.painted))
    painting = f"Colorie {count(game.reds, 'creux')} sur ce plan, puis peins ton plateau de la même façon."
    if game.painted:
        painting = "Sur ton plateau, peins en rouge chaque creux qui a ici un point noir."
    return (
        Plate("Le plan du plateau", [plan], 0.28, painting),
        Form(
            "La feuille de marque",
            ("Lancer", *(f"Joueur {seat + 1}" for seat in range(game.players))),
            [["Prénom"], *([str(n + 1)] for n in range(game.throws)), ["Points"]],
            "Lance les yeux fermés. " * game.blind
            + "Écris R pour rouge, B pour blanc, D pour dehors. Chaque R vaut 1 point.",
            height=9 if game.throws <= 10 else 7,
            widths=(1, *[6 / game.players] * game.players),
        ),
    )
