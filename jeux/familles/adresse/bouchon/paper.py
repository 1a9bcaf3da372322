"""The tokens, and a line for each turn with the pot."""

from jeux.drawing.cutouts import disc
from jeux.drawing.dice import tokens
from jeux.engine.kit import Form, Kit, Plate
from jeux.familles.adresse.bouchon.rules import SIGNALS, THROWS_A_TURN, Rules


def kit(game: Rules) -> Kit:
    names = [game.side(seat).name for seat in range(game.players)]
    token = disc(36, *tokens(1, (0, 0), 29), name="Un jeton")
    return (
        Form(
            "La feuille de marque",
            ("Lanceur", *(f"Lancer {n + 1}" for n in range(THROWS_A_TURN)), *(f"Jetons de\n{name}" for name in names)),
            [
                ("Départ", *["–"] * THROWS_A_TURN, *[str(game.tokens)] * game.players),
                *([n] for n in names * game.rounds),
            ],
            f"Le signal est {SIGNALS[game.signal]}. Note chaque lancer, et entoure les signaux. "
            "Quand le pot change de main, chacun compte ses jetons.",
            height=8.5,
        ),
        Plate(
            "Les jetons",
            [token] * (game.players * game.tokens),
            0.25,
            f"Découpe-les, ou prends des haricots secs. Chaque joueur en reçoit {game.tokens}.",
        ),
    )
