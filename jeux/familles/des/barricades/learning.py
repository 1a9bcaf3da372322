"""« Apprendre »."""

from jeux.engine.game import CHANCE
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.familles.des.barricades.board import GOAL, STARTS
from jeux.familles.des.barricades.rules import DIE, PASS, Position


def _standing(red: str, black: str = "C") -> Position:
    return Position(CHANCE, 0, 0, (tuple(red.split()), tuple(black.split())), STARTS[3])


INITIATION = Initiation[Position](
    (
        Step(
            "Lance le dé, puis sors ton pion rouge.",
            "Touche ton pion, puis son arrivée : il fait autant de pas que le dé, du côté que tu veux.",
            f"{DIE} A c15",
            draws="3",
            also=any_move,
            praise="Ton pion a fait 3 pas, en comptant 1 sur le point du coin. En route vers l'étoile !",
        ),
        Step(
            "Lance le dé, puis déplace ton pion.",
            "Tu ne sautes ni pion ni barricade blanche, et tu ne fais pas demi-tour en chemin.",
            f"{DIE} h11 e10",
            at=_standing("h11", "j11"),
            draws="4",
            also=any_move,
            praise="Deux chemins étaient barrés : ton pion a pris le troisième.",
        ),
        Step(
            "Lance le dé, et prends une barricade.",
            "Si ton dernier pas tombe pile sur une barricade, tu la prends.",
            f"{DIE} g11 h9",
            at=_standing("g11", "k3"),
            draws="3",
            praise="Tu as pris la barricade. Maintenant, il faut la reposer.",
            again="Va plutôt vers l'étoile : la barricade blanche est à 3 pas de ton pion.",
        ),
        Step(
            "Pose la barricade sur un point bleu.",
            "Tu la mets où tu veux pour gêner Noir, sauf sur les points à bord rouge.",
            "i3",
            at=_standing("g11", "k3"),
            after=f"{DIE} g11 h9",
            draws="3",
            also=any_move,
            praise="Personne ne peut sauter cette barricade, pas même toi !",
        ),
        Step(
            "Lance le dé, et attrape le pion noir.",
            "Si tu tombes pile sur un pion noir, il rentre dans sa maison.",
            f"{DIE} f11 j11",
            at=_standing("f11", "j11"),
            draws="4",
            praise="Le pion noir rentre dans sa maison : il doit tout recommencer.",
            again="Va plutôt vers le pion noir : il est à 4 pas du tien.",
        ),
        Step(
            "Lance le dé, puis touche « Je passe ».",
            "Il faut tomber pile sur l'étoile, et si aucun pion ne peut bouger, tu passes.",
            f"{DIE} {PASS}",
            at=_standing("h8"),
            draws="3",
            praise="3 pas, c'est trop pour l'étoile, et la barricade t'empêche de reculer.",
        ),
        Step(
            "Lance le dé, et va sur l'étoile.",
            "Même si tu as plusieurs pions, il suffit d'en amener un sur l'étoile pour gagner.",
            f"{DIE} h8 {GOAL}",
            at=_standing("A A h8", "C C k3"),
            draws="1",
            praise="Ton pion est arrivé pile sur l'étoile. Tu as gagné !",
            again="Choisis le pion qui est à un pas de l'étoile, puis touche l'étoile.",
            options={"pawns": 3},
        ),
    ),
    options={"pawns": 1, "barricades": 3},
    beginners={"pawns": 3, "barricades": 3},
)
