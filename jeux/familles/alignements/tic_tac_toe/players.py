"""The hint's clue, and the twins that the solver merges."""

from jeux.engine.french import listed
from jeux.engine.game import Hint, other
from jeux.familles.alignements.board import BOARDS
from jeux.familles.alignements.tic_tac_toe.rules import PIECES, Position, Rules


class Player(Rules):
    def clue(self, s: Position) -> Hint | None:
        if self.misere:
            traps = tuple(sorted(set(self.threats(s, s.turn).values())))
            return Hint(f"En {listed(traps, 'ou')}, tu ferais une ligne.", traps, proved=True) if traps else None
        if self.threats(s, s.turn):
            return Hint(f"Il ne manque qu'{PIECES[s.turn]} à l'une de tes lignes.", proved=True)
        if self.threats(s, other(s.turn)):
            return Hint(f"Attention : il ne manque qu'{PIECES[other(s.turn)]} à ton adversaire.", proved=True)
        if self.forks(s):
            return Hint("Une case te donne deux menaces à la fois. Cherche-la !", proved=True)
        return Hint("Pour chaque case vide, compte les lignes que tu peux encore y faire passer.", proved=False)

    def essence(self, s: Position) -> tuple[int, ...]:
        return BOARDS[self.diagonals].symmetries.least(*s.cells)
