"""18 · Marelles: all that is built on its rules."""

from jeux.drawing.cutouts import both_sides
from jeux.engine.game import Example
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.alignements.marelles.questions import KINDS
from jeux.familles.alignements.marelles.rules import PAWNS, Position, Rules
from jeux.familles.alignements.marelles.scene import picture, table
from jeux.search.duel import Duel

# « Apprendre »


INITIATION = Initiation[Position](
    (
        Step("Touche un point libre.", "Au début, chacun son tour pose un pion.", "b2", also=any_move),
        Step(
            "Aligne tes trois pions blancs.",
            "Trois pions en ligne droite, et tu as gagné.",
            "c1",
            after="a1, a2, b1, c3",
            again="Tu as deux pions en bas. Il en manque un, juste à côté.",
        ),
        Step(
            "Barre la route à Noir.",
            "Noir veut aussi aligner ses trois pions.",
            "b1",
            after="a1, b2, c2, b3",
            praise="Ton pion l'empêche de finir sa ligne.",
            again="Regarde les deux pions noirs. Où irait le troisième pour gagner ?",
        ),
        Step(
            "Fais glisser un pion blanc.",
            "Quand tout est posé, un pion suit un trait jusqu'à un point voisin et libre.",
            "b2 c2",
            after="b2, a1, b1, b3, a3, c1",
            also=any_move,
            praise="Un seul pas à chaque tour, sans sauter par-dessus un pion.",
        ),
        Step(
            "Fais glisser un pion pour gagner.",
            "Une ligne peut aussi aller d'un coin à l'autre, par le centre.",
            "c2 c3",
            after="b2, b1, a1, a2, c2, a3",
            again="Garde ton pion du coin et celui du centre. Amène le troisième dans le coin d'en face.",
        ),
    )
)


class Marelles(Rules):
    computer = Duel()
    scene = table
    initiation = INITIATION
    kinds = KINDS

    def example(self) -> Example:
        white, black, slide = (
            ("a3 c1 c2", "a1 b2 c3", "b3 à c3") if self.diagonals else ("a1 a3 c1", "a2 b2 c2", "c3 à c2")
        )
        s = Position(0, (frozenset(white.split()), frozenset(black.split())))
        return Example(picture(self, s), f"Noir vient de glisser de {slide}. Ses trois pions sont alignés : il gagne.")

    def kit(self) -> Kit:
        board = picture(self, self.start())
        scale, pawns = fitting(board), both_sides(self, 36, PAWNS)
        return Plate("Le plateau", [board], scale), Plate("Les pions", pawns, scale, "Découpe-les sur les pointillés.")


GAME = Marelles
