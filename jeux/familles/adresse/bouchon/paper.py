"""The tokens, and a line for each turn with the pot."""

from jeux.drawing.cutouts import disc, tile
from jeux.drawing.dice import tokens
from jeux.engine.kit import Form, Kit, Plate
from jeux.engine.scene import Text
from jeux.familles.adresse.bouchon.rules import THROWS_A_TURN, Rules


def kit(game: Rules) -> Kit:
    names = [game.side(seat).name for seat in range(game.players)]
    token = disc(36, *tokens(1, (0, 0), 29), name="Un jeton")
    texts = [game.deck.written(card) for card in game.deck.cards] if game.deck else []
    cards = [tile(230, 70, Text(text, (0, 0), 32, bold=True), name=f"La carte {text}") for text in texts]
    return (
        *[Plate("Les cartes", cards, 0.25, "Découpe-les, et mélange-les dans le pot.")] * bool(cards),
        Form(
            "La feuille de marque",
            ("Lanceur", *(f"Lancer {n + 1}" for n in range(THROWS_A_TURN)), *(f"Jetons de\n{name}" for name in names)),
            [
                ("Départ", *["–"] * THROWS_A_TURN, *[str(game.tokens)] * game.players),
                *([n] for n in names * game.rounds),
            ],
            f"Le signal est {game.signal_in_words}. Note chaque lancer, et entoure les signaux. "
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
