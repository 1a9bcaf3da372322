"""03 · Tic-tac-toe: all that is built on its rules."""

from jeux.drawing.cutouts import tile
from jeux.engine.french import listed
from jeux.engine.game import Example, Hint, other
from jeux.engine.initiation import Initiation, Step, any_move
from jeux.engine.kit import Kit, Plate, fitting
from jeux.familles.alignements.tic_tac_toe.questions import KINDS
from jeux.familles.alignements.tic_tac_toe.rules import NOUGHTS, PIECES, Position, Rules
from jeux.familles.alignements.tic_tac_toe.scene import STOCK, picture, piece, table
from jeux.search.duel import Duel

# The computer


def clue(game: Rules, s: Position) -> Hint | None:
    if game.misere:
        traps = tuple(sorted(set(game.threats(s, s.turn).values())))
        return Hint(f"En {listed(traps, 'ou')}, tu ferais une ligne.", traps, proved=True) if traps else None
    if game.threats(s, s.turn):
        return Hint(f"Il ne manque qu'{PIECES[s.turn]} à l'une de tes lignes.", proved=True)
    if game.threats(s, other(s.turn)):
        return Hint(f"Attention : il ne manque qu'{PIECES[other(s.turn)]} à ton adversaire.", proved=True)
    if game.forks(s):
        return Hint("Une case te donne deux menaces à la fois. Cherche-la !", proved=True)
    return Hint("Pour chaque case vide, compte les lignes que tu peux encore y faire passer.", proved=False)


# « Apprendre »


INITIATION = Initiation[Position](
    (
        Step("Touche une case vide.", "Chacun à son tour pose une pièce, qui ne bougera plus.", "b2", also=any_move),
        Step(
            "Finis ta ligne.",
            "Trois croix en ligne, et tu as gagné.",
            "c1",
            after="a1, b2, b1, c3",
            again="Tu as deux croix en bas. Il en manque une, juste à côté.",
        ),
        Step(
            "Bloque les ronds.",
            "Les ronds veulent aussi faire une ligne.",
            "b1",
            after="a1, b2, c2, b3",
            praise="Ta croix leur barre la route.",
            again="Regarde les deux ronds du milieu. Où iraient-ils pour gagner ?",
        ),
        Step(
            "Gagne en diagonale.",
            "Une ligne peut aussi aller d'un coin à l'autre.",
            "c3",
            after="a1, a2, b2, c1",
            again="Pars du coin en bas à gauche, et passe par le centre.",
        ),
    )
)


class TicTacToe(Rules):
    computer = Duel(clue=clue)
    scene = table
    initiation = INITIATION
    kinds = KINDS

    def example(self) -> Example:
        crosses, noughts = ("a1 b2 c3 c1", "a2 b1 b3") if self.diagonals else ("a1 b1 c1 b2", "a2 c3 b3")
        s = Position(NOUGHTS, (frozenset(crosses.split()), frozenset(noughts.split())))
        line, fate = " en diagonale" * self.diagonals, "perdent" if self.misere else "gagnent"
        return Example(picture(self, s), f"Trois croix sont alignées{line} : les croix {fate}.")

    def kit(self) -> Kit:
        board = picture(self, self.start())
        scale = fitting(board, (138, 138))
        pieces = [tile(108, 108, *piece(self, seat), name=PIECES[seat]) for seat in (0, 1) for _ in range(STOCK[seat])]
        return (
            Plate("Le plateau", [board], scale),
            Plate("Les croix et les ronds", pieces, scale, "Découpe-les sur les pointillés."),
            Plate(
                "Des grilles", [board] * 12, fitting(board, (58, 58)), "Pour jouer au crayon : une grille par partie."
            ),
        )


GAME = TicTacToe
