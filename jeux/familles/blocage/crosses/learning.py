"""« Apprendre »."""

from jeux.engine.game import Move
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.engine.typed import END
from jeux.familles.blocage.crosses.rules import NO_PAWN, Position

_FLIPPED = "c2 c3 c4 d4"
_CORNERED = Position(
    0, (frozenset({"b2", "c2", "d2", "d3"}), frozenset({"a1", "b1", "c1", "a2"})), frozenset({"c4", "d4"})
)


def _lies_flat(s: Position, move: Move, after: Position) -> bool:
    return len({square[1] for square in move}) == 2


INITIATION = Initiation[Position](
    (
        Step(
            "Touche 4 cases qui font un nouveau L.",
            "Ta crosse rouge est un L : elle change de place, mais garde au moins une de ses cases.",
            _FLIPPED,
            also=any_move,
            praise="Ta crosse a changé de place.",
        ),
        Step(
            "Déplace un pion vert sur une case vide.",
            "Après ta crosse, tu peux bouger un des deux pions, pour gêner l'autre joueur.",
            "a4 a2",
            after=_FLIPPED,
            also=lambda s, move, after: move != (END,),
            praise="Les pions ne sont à personne. Aucune crosse ne peut se poser dessus.",
            again="Cette fois, touche un pion vert, puis une case vide.",
        ),
        Step(
            f"Touche « {NO_PAWN} ».",
            "Tu peux aussi laisser les pions où ils sont.",
            END,
            after=_FLIPPED,
            praise="Ton tour est fini. Seule la crosse est obligée de bouger.",
            again="Cette fois, laisse les pions. Touche le bouton, en bas à droite.",
        ),
        Step(
            "Couche ta crosse rouge.",
            "Tu peux tourner ta crosse, et même la retourner.",
            "b4 c4 d4 d3",
            also=_lies_flat,
            praise="Ta crosse était debout. La voilà couchée !",
            again="Ta crosse serait encore debout. Touche 3 cases tout en haut, puis descends à droite.",
        ),
        Step(
            "Bloque la crosse noire avec un pion.",
            "Si elle n'a plus aucune nouvelle place, tu as gagné.",
            "d4 a3",
            at=_CORNERED,
            after="b2 b3 c2 d2",
            also=lambda s, move, after: move[-1] == "a3",
            again="La crosse noire pourrait encore bouger. Mets un pion sur la case vide juste au-dessus d'elle.",
        ),
    ),
    beginners={"quiet_limit": 20},
)
