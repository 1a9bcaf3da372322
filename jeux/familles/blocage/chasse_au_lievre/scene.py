"""The two boards, laid out for the dogs and the hare."""

from jeux.drawing.networks import Layout
from jeux.engine.scene import Plane
from jeux.familles.blocage.chasse_au_lievre.drawing import CARROT, DOG, HARE
from jeux.familles.blocage.chasse_au_lievre.rules import Rules
from jeux.familles.blocage.hunt.scene import SIDE, Art, Stage
from jeux.familles.blocage.hunt.trails import Trails

_ART = Art((DOG, HARE), CARROT, heights=(30, 46))
_ROUND = (
    "Un plateau rond. Le grand cercle porte les points 1 à 12, comme une horloge ; le petit porte A, B, C et D, "
    "autour du centre O. Deux diamètres : 12-E-A-O-C-G-6 et 9-H-D-O-B-F-3. "
    "Quatre arcs : 11-E-1, 2-F-4, 5-G-7 et 8-H-10."
)
_SMALL = (
    "Un quadrillage de 9 points avec ses deux diagonales ; a1 est en bas à gauche. "
    "À gauche, L est relié à a1, a2 et a3 ; à droite, R est relié à c1, c2 et c3."
)


def stage(game: Rules) -> Stage:
    unit, radius, setting = (35.5, 28, _ROUND) if game.ground == "round" else (99, 34, _SMALL)
    layout = Layout(game.board, Plane((SIDE / 2, SIDE / 2 + 2), unit), radius)
    return Stage(game, Trails(layout, 10), _ART, setting)
