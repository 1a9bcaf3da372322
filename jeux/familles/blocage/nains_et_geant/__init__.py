"""09 · Les nains et le géant.

Fred Schuh's game of dwarfs: three of them, from a fixed start, against a giant.
"""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from jeux.drawing.controls import waits
from jeux.drawing.networks import Layout
from jeux.drawing.theme import DARK_WOOD, GOLD, INK, RED, WHITE
from jeux.engine.french import listed
from jeux.engine.game import Example, Hint, Refusal, View
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.engine.kit import Kit
from jeux.engine.options import option
from jeux.engine.scene import Circle, Path, Plane, Scene, Shape
from jeux.engine.sides import WHITE_AND_BLACK, Side
from jeux.familles.blocage.hunt import paper
from jeux.familles.blocage.hunt import players as hunting
from jeux.familles.blocage.hunt.rules import HUNTERS, PREY, Hunt, Position
from jeux.familles.blocage.hunt.scene import SIDE, Art, Stage
from jeux.familles.blocage.hunt.trails import Trails
from jeux.familles.blocage.nains_et_geant import questions
from jeux.geometry.network import Network

HOME = frozenset("123")
STARTS = "5678"  # of the giant

_W = 1.8  # half the board's width
_BOARD = Network(
    {"1": (0, 0), "2": (-_W, 1), "3": (_W, 1), "4": (0, 2), "5": (-_W, 3), "6": (0, 3), "7": (_W, 3), "8": (0, 4)},
    "1-4-6-8 2-4-7 3-4-5 5-6-7 1-2 2-5 5-8 1-3 3-7 7-8 2-3",
)

_HAT = "M2-11L8 6H10V10H-10V6H-8z"
_BOOT = "M-8-10H3V1Q11 2 11 10H-8z"


def clue(game: Hunt, s: Position) -> Hint:
    aim = "méfie-toi du 1 et du 8" if s.turn == PREY else "pousse le géant vers le 1 ou le 8"
    return Hint(f"Trois nains ne peuvent fermer que trois sorties : {aim}.", questions.CORNERS, proved=False)


_FOURTEEN_STEPS = ", ".join(["1 4, 5, 4 1, 8"] * 7)

# Every step has a past: without one, a touch on the board would choose the giant's start.
INITIATION = Initiation[Position](
    (
        Step(
            "Déplace un nain.",
            "Un seul nain bouge : il suit un chemin jusqu'à un point voisin et libre.",
            "1 4",
            at=Position(PREY, HOME, ""),
            after="8",
            also=any_move,
        ),
        Step(
            "Fais passer un nain sur le pont.",
            "On traverse le pont d'un seul coup, sans s'y arrêter.",
            "2 3",
            after="3 4, 7",
            praise="Ton nain a traversé. Il peut aller dans tous les sens, et même reculer.",
            again="Le pont va du 2 au 3. Prends le nain qui est à gauche.",
        ),
        Step(
            "Déplace le géant.",
            "Il va lui aussi sur un point voisin, sans sauter par-dessus un nain.",
            "8",
            after="1 4, 5, 4 6",
            also=any_move,
            praise="Un pas de plus ! À droite, les traces de pied comptent les pas du géant.",
        ),
        Step(
            "Enferme le géant avec un nain.",
            "Si le géant ne peut plus bouger, les nains gagnent.",
            "4 6",
            after="1 4, 6, 2 5, 7, 3 1, 8, 4 7, 6, 1 4, 8",
            again="Le géant pourrait encore fuir. Bouche sa dernière sortie, sans en ouvrir une autre.",
        ),
        Step(
            "Fais un dernier pas avec le géant.",
            "Le géant gagne s'il fait 15 pas sans se faire enfermer.",
            "6",
            after=f"{_FOURTEEN_STEPS}, 2 5",
            also=any_move,
        ),
    )
)


class NainsEtGeant(Hunt):
    giant_start: int = option("Point de départ du géant", 8, between=(5, 8))
    retreat: bool = option("Les nains peuvent reculer", True)

    computer = replace(hunting.COMPUTER, clue=clue)
    initiation = INITIATION
    kinds = questions.KINDS
    histories = hunting.histories

    hunter = "nain"
    sides = (
        Side("Nains", WHITE_AND_BLACK[0].colour, _HAT, noun="les nains"),
        Side("Géant", WHITE_AND_BLACK[1].colour, _BOOT, noun="le géant"),
    )

    @property
    def board(self) -> Network:
        return _BOARD

    @property
    def pack(self) -> int:
        return len(HOME)

    def start(self) -> Position:
        return Position(HUNTERS, HOME, str(self.giant_start))

    def steps(self, s: Position, start: str) -> list[str]:
        ends = super().steps(s, start)
        if self.retreat or start == s.prey:
            return ends
        return [end for end in ends if _BOARD.points[end][1] >= _BOARD.points[start][1]]

    def why_no_step(self, s: Position, start: str, end: str) -> Refusal:
        if end in _BOARD.exits(start, s.taken):
            return Refusal("Dans cette partie, un nain ne recule pas : il monte ou il va sur le côté.", (start, end))
        return super().why_no_step(s, start, end)

    # The board

    @property
    def stage(self) -> Stage:
        layout = Layout(self.board, Plane((SIDE / 2, SIDE - 57), 99), radius=35)
        return Stage(self, Trails(layout, 14, bridges=[("2", "3")]), _ART, _SETTING)

    def scene(self, s: Position, view: View[Position]) -> Scene:
        """Until a dwarf is lifted for the first move, the giant may choose where he starts."""
        scene, others = self.stage.table(s, view), [point for point in STARTS if point != s.prey]
        if view.past or view.picks or waits(view, s.turn):
            return scene
        targets = (replace(t, sets=("giant_start", t.name)) if t.name in others else t for t in scene.targets)
        remark = f"Pour que le géant parte d'ailleurs, touche {listed(others, 'ou')} avant le premier coup."
        return replace(scene, targets=tuple(targets), remark=remark)

    def example(self) -> Example:
        s = Position(PREY, frozenset("134"), "7")
        return Example(
            self.stage.picture(s, ["6", "8"], last=("2", "4")),
            "Un nain vient d'aller de 2 à 4. Le géant peut aller en 6 ou en 8, mais pas sauter jusqu'en 2.",
        )

    def kit(self) -> Kit:
        giant = listed(STARTS, "ou") if self.giant_start == self.declared()["giant_start"].default else self.giant_start
        return paper.kit(self.stage, f"Au départ, pose les nains en {listed(sorted(HOME))}, et le géant en {giant}.")

    def positions(self, rng: Random) -> Iterator[Position]:
        """Once the giant is behind dwarfs who may not go back, there is nothing left to ask."""
        for s in super().positions(rng):
            if self.retreat or all(_BOARD.points[dwarf][1] <= _BOARD.points[s.prey][1] for dwarf in s.hunters):
                yield s


# The drawings

_SKIN, _ROSY, _TANNED, _GREY, _GINGER = "#FBD9B5", "#F0A08C", "#EDBB8C", "#E4E4EA", "#A9541F"

DWARF: tuple[Shape, ...] = (
    Path("M-22 20Q-20 8-11 6H11Q20 8 22 20Q13 29.5 0 29.5Q-13 29.5-22 20z", fill="#2F7DB5", stroke=INK, width=1.1),
    Path("M-15-2a3.5 3.5 0 1 0 1 6M15-2a3.5 3.5 0 1 1-1 6", fill=_SKIN, stroke=INK, width=1),
    Circle((0, 0), 14, fill=_SKIN, stroke=INK, width=1.1),
    Path("M-14 1Q-19 17-7 23L0 29L7 23Q19 17 14 1Q10 8 0 6Q-10 8-14 1z", fill=_GREY, stroke=INK, width=1.1),
    Path("M-4 12Q0 17 4 12z", fill="#B5443C", stroke=INK, width=1),
    Circle((0, 4.5), 4, fill=_ROSY, stroke=INK, width=1),
    *(Circle((x, -1.5), 1.8, fill=INK) for x in (-6, 6)),
    Path("M-16-5Q-12-24 0-33Q8-38 15-31Q8-31 9-24Q14-14 16-5Q0-11-16-5z", fill=RED, stroke=INK, width=1.1),
    Circle((15.5, -30), 3, fill=GOLD, stroke=INK, width=1),
)

GIANT: tuple[Shape, ...] = (
    Path("M-19-7a5.5 6 0 1 0 0 10M19-7a5.5 6 0 1 1 0 10", fill=_TANNED, stroke=INK, width=1),
    Circle((-23, 6), 2.8, stroke=GOLD, width=1.5),
    Path("M-19 8V-9Q-19-25 0-25Q19-25 19-9V8z", fill=_TANNED, stroke=INK, width=1.1),
    Path(
        "M-20-10L-24-19L-17-19L-17-27L-9-25L-5-32L1-26L8-31L10-25L18-26L17-19L24-18L20-10Q14-20 0-18Q-14-20-20-10z"
        "M-20 0Q-26 14-18 20L-17 26L-10 25L-6 31L0 27L6 31L10 25L17 26L18 20Q26 14 20 0Q14 8 0 5Q-14 8-20 0z",
        fill=_GINGER,
        stroke=INK,
        width=1.1,
    ),
    *(Circle((x, -6), 3.8, fill=WHITE, stroke=INK, width=0.8) for x in (-8.5, 8.5)),
    *(Circle((x, -5.5), 1.9, fill=INK) for x in (-8, 8)),
    Path("M-14-13L-4-10M14-13L4-10", stroke="#6E3410", width=3.4),
    Path("M-10 12Q0 15 10 12Q8 21 0 21Q-8 21-10 12z", fill="#4A1712", stroke=INK, width=1),
    Path("M-6.5 13V16.5H-2.5V13.5zM6.5 13V16.5H2.5V13.5z", fill=WHITE),
    Path("M-3-4Q-9 3-6 7Q0 11 6 7Q9 3 3-4", fill=_ROSY, stroke=INK, width=1),
)

FOOTPRINT: tuple[Shape, ...] = (
    Path("M-7-5Q0-10 7-4Q8 2 5 8Q5 16-1 16Q-6 15-4 8Q-2 4-6 1Q-8-2-7-5z", fill=DARK_WOOD),
    Circle((-5.5, -12), 3.2, fill=DARK_WOOD),
    *(Circle(toe, 1.9, fill=DARK_WOOD) for toe in ((0.5, -12.5), (4.8, -10.8), (8.3, -7.8))),
)

_ART = Art((DWARF, GIANT), FOOTPRINT, heights=(38, 34), prey_scale=1.3)
_SETTING = (
    "Huit points, du 1 en bas au 8 en haut. Les chemins : 1-2-5-8, 1-3-7-8, 1-4-6-8, 2-4-7, 3-4-5, 5-6-7, "
    "et 2-3, qui passe sur un pont au-dessus de 1-4."
)


GAME = NainsEtGeant
