"""07 · La chasse au lièvre.

The hare game: the dogs, then the hare, are placed freely before the hunt begins.
"""

from dataclasses import replace
from math import cos, radians, sin
from random import Random

from jeux.drawing.networks import Layout
from jeux.drawing.theme import INK, RED, WHITE
from jeux.engine.french import count, listed
from jeux.engine.game import Budget, Example, Hint, Move, View
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.engine.kit import Kit
from jeux.engine.options import option
from jeux.engine.scene import Circle, Path, Plane, Scene, Shape
from jeux.engine.sides import WHITE_AND_BLACK, Side
from jeux.familles.blocage.chasse_au_lievre import questions
from jeux.familles.blocage.hunt import paper
from jeux.familles.blocage.hunt import players as hunting
from jeux.familles.blocage.hunt.rules import HUNTERS, PREY, Hunt, Position
from jeux.familles.blocage.hunt.scene import SIDE, Art, Stage
from jeux.familles.blocage.hunt.trails import Trails
from jeux.geometry.network import Network

_CROSS = {"O": (0, 0), "A": (0, 2), "B": (2, 0), "C": (0, -2), "D": (-2, 0)}
_GATES = {"E": (0, 4), "F": (4, 0), "G": (0, -4), "H": (-4, 0)}
_CLOCK = {str(hour): (6 * sin(radians(30 * hour)), 6 * cos(radians(30 * hour))) for hour in range(1, 13)}
_GRID = {f"{column}{row}": (x, 1.5 * (row - 2)) for x, column in enumerate("abc", -1) for row in (1, 2, 3)}
_BOARDS = {
    "round": Network(
        {**_CROSS, **_GATES, **_CLOCK},
        "12-E-A-O-C-G-6 9-H-D-O-B-F-3 A-B-C-D-A 11-E-1 2-F-4 5-G-7 8-H-10 1-2-3-4-5-6-7-8-9-10-11-12-1",
    ),
    "small": Network(
        {"L": (-2, 0), **_GRID, "R": (2, 0)},
        "L-a2-b2-c2-R a1-b1-c1 a3-b3-c3 a1-a2-a3 b1-b2-b3 c1-c2-c3 a1-b2-c3 a3-b2-c1 L-a1 L-a3 R-c1 R-c3",
    ),
}

_PAW = "M0-1Q5-1 8 6Q8 11 0 9Q-8 11-8 6Q-5-1 0-1z" + "".join(
    f"M{x - 2.6:g} {y}a2.6 3.3 0 1 0 5.2 0a2.6 3.3 0 1 0-5.2 0z" for x, y in ((-9, -2), (-3.4, -7), (3.4, -7), (9, -2))
)
_EARS = "M-5 0Q-11-11-6-12Q-1-11 0-2Q1-11 6-12Q11-11 5 0Q11 11 0 11Q-11 11-5 0z"


def search(game: Hunt, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    """Levels 1 and 2 place a dog anywhere; a hint, for want of the table, chooses a crossroads."""
    if s.turn == PREY or s.prey:
        return hunting.search(game, s, level, rng, budget)
    crossroads = [move for move in game.moves(s) if len(game.board.neighbours[move[0]]) > 3]
    return rng.choice(game.moves(s) if level < 3 else crossroads)


def clue(game: Hunt, s: Position) -> Hint:
    if s.turn == PREY:
        return Hint("Un point qui a peu de sorties est dangereux : compte-les avant d'y aller.", proved=False)
    if not s.prey:
        return Hint("Pose tes chiens sur des carrefours, pour qu'ils gardent tout le plateau.", proved=False)
    exits = game.steps(s, s.prey)
    state = f"a {count(len(exits), 'sortie')} : {listed(exits)}" if exits else "n'a aucune sortie pour l'instant"
    return Hint(f"Le lièvre {state}. Resserre le cercle avec tous tes chiens.", tuple(exits), proved=False)


_SET = "A, B, C, D, 12"
_FOURTEEN_LEAPS = ", ".join([_SET, *["C G, 1, G C, 12"] * 7])

INITIATION = Initiation[Position](
    (
        Step("Pose un chien sur un point.", "Au début, les 4 chiens se placent où ils veulent.", "O", also=any_move),
        Step("Pose le lièvre.", "Ensuite, le lièvre choisit un point libre.", "12", after="A, B, C, D", also=any_move),
        Step(
            "Déplace un chien.",
            "Un seul chien bouge : il suit un chemin jusqu'à un point voisin et libre.",
            "A E",
            after=_SET,
            also=any_move,
        ),
        Step(
            "Fais fuir le lièvre.",
            "Il va lui aussi sur un point voisin, sans sauter par-dessus un chien.",
            "1",
            after="11, A, B, D, 12, A E",
            praise="Le lièvre a fait un bond : il gagne une carotte.",
        ),
        Step(
            "Enferme le lièvre avec un chien.",
            "Si le lièvre ne peut plus bouger, les chiens gagnent.",
            "A E",
            after="11, 2, A, C, E, 2 1, 12",
            again="Le lièvre pourrait encore fuir. Bouche sa dernière sortie, sans en ouvrir une autre.",
        ),
        Step(
            "Fais un dernier bond avec le lièvre.",
            "Chaque bond donne une carotte : à 15 carottes, le lièvre gagne.",
            "1",
            after=f"{_FOURTEEN_LEAPS}, A E",
            also=any_move,
        ),
    ),
    beginners={"board": "small"},
)


class ChasseAuLievre(Hunt):
    dogs: int = option("Nombre de chiens", 4, between=(3, 4))
    ground: str = option(
        "Plateau", "round", among={"round": "rond (21 points)", "small": "petit (11 points)"}, name="board"
    )

    computer = replace(hunting.COMPUTER, clue=clue, search=search)
    initiation = INITIATION
    kinds = questions.KINDS
    histories = hunting.histories

    hunter = "chien"
    sides = (
        Side("Chiens", WHITE_AND_BLACK[0].colour, _PAW, noun="les chiens"),
        Side("Lièvre", WHITE_AND_BLACK[1].colour, _EARS, noun="le lièvre"),
    )

    @property
    def board(self) -> Network:
        return _BOARDS[self.ground]

    @property
    def pack(self) -> int:
        return self.dogs

    def start(self) -> Position:
        return Position(HUNTERS, frozenset(), "")

    # The board

    @property
    def stage(self) -> Stage:
        unit, radius, setting = (35.5, 28, _ROUND) if self.ground == "round" else (99, 34, _SMALL)
        layout = Layout(self.board, Plane((SIDE / 2, SIDE / 2 + 2), unit), radius)
        return Stage(self, Trails(layout, 10), _ART, setting)

    def scene(self, s: Position, view: View[Position]) -> Scene:
        return self.stage.table(s, view)

    def example(self) -> Example:
        dogs, hare, start = ("E 11 1 O", "12", "A") if self.ground == "round" else ("c2 c1 c3 a2", "R", "b2")
        pack = dogs.split()[: self.dogs]
        return Example(
            self.stage.picture(Position(PREY, frozenset(pack), hare), last=(start, pack[0])),
            f"Un chien vient d'aller de {start} à {pack[0]}. "
            "Le lièvre ne peut pas sauter par-dessus : les chiens gagnent.",
        )

    def kit(self) -> Kit:
        return paper.kit(self.stage, "Pose d'abord les chiens où tu veux, puis le lièvre sur un point libre.")


# The drawings

_TAN, _LIVER, _FUR, _CREAM, _PINK = "#DE9F5B", "#6E4020", "#C9975F", "#F8EBD5", "#EE9C9C"


def _eyes(x: float, y: float) -> tuple[Shape, ...]:
    return tuple(
        shape
        for centre in (-x, x)
        for shape in (Circle((centre, y), 3, fill=INK), Circle((centre + 1, y - 1), 1, fill=WHITE))
    )


DOG = (
    Path("M-15-16Q0-27 15-16Q20 0 15 11Q10 22 0 22Q-10 22-15 11Q-20 0-15-16z", fill=_TAN, stroke=INK, width=1.2),
    Path("M-2-21H2Q2-3 8 2Q15 8 11 16Q7 21.5 0 21.5Q-7 21.5-11 16Q-15 8-8 2Q-2-3-2-21z", fill=WHITE),
    Path(
        "M-11-19Q-25-21-27 0Q-27 14-20 13Q-13 9-14-4Q-15-12-11-19zM11-19Q25-21 27 0Q27 14 20 13Q13 9 14-4Q15-12 11-19z",
        fill=_LIVER,
        stroke=INK,
        width=1.2,
    ),
    *_eyes(8, -6),
    Path("M-3.5 15V21Q0 27 3.5 21V15L0 13z", fill="#E4606D", stroke=INK, width=1),
    Path("M-5 4Q0 1 5 4Q4 9 0 9.5Q-4 9-5 4z", fill=INK),
    Path("M0 9V13Q-4 17-8 13M0 13Q4 17 8 13", stroke=INK, width=1.4),
)

HARE = (
    Path("M-11-2Q-23-22-16-41Q-2-28-2-5zM11-2Q23-22 16-41Q2-28 2-5z", fill=_FUR, stroke=INK, width=1.2),
    Path("M-8-7Q-16-20-14-32Q-6-22-6-8zM8-7Q16-20 14-32Q6-22 6-8z", fill=_PINK),
    Path("M0-9Q13-9 16 6Q21 14 14 21Q8 26 0 26Q-8 26-14 21Q-21 14-16 6Q-13-9 0-9z", fill=_FUR, stroke=INK, width=1.2),
    Path("M0 10Q11 10 10 18Q8 25 0 25Q-8 25-10 18Q-11 10 0 10z", fill=_CREAM),
    *_eyes(8, 4),
    Path("M-2.6 18V23.5H2.6V18L0 16zM0 17V23.5", fill=WHITE, stroke=INK, width=0.8),
    Path("M-3.2 10.5H3.2L0 14.5z", fill="#C9566B", stroke="#C9566B", width=1.5),
    Path("M0 14V16Q-3 20-6 17M0 16Q3 20 6 17", stroke=INK, width=1.2),
    Path("M-11 14L-25 10M-11 17L-23 18M11 14L25 10M11 17L23 18", stroke=_CREAM, width=1),
)

CARROT = (
    Path("M0-6V-16M-1-6L-6-14M1-6L6-14", stroke="#3F8F4F", width=3),
    Path("M-6.5-4Q0-10 6.5-4Q5 8 0 17Q-5 8-6.5-4z", fill=RED),
    Path("M-5 0H-1M1 5H4M-2.5 9H0", stroke=_LIVER, width=1),
)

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


GAME = ChasseAuLievre
