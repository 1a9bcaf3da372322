"""Where the computer places its dogs, and the hint's clue."""

from random import Random

from jeux.engine.french import count, listed
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.blocage.chasse_au_lievre.rules import Rules
from jeux.familles.blocage.hunt.players import HuntPlayer
from jeux.familles.blocage.hunt.rules import PREY, Position


class Player(Rules, HuntPlayer):
    def search(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        """Levels 1 and 2 place a dog anywhere; a hint, for want of the table, chooses a crossroads."""
        if s.turn == PREY or s.prey:
            return super().search(s, level, rng, budget)
        crossroads = [move for move in self.moves(s) if len(self.board.neighbours[move[0]]) > 3]
        return rng.choice(self.moves(s) if level < 3 else crossroads)

    def clue(self, s: Position) -> Hint:
        if s.turn == PREY:
            return Hint("Un point qui a peu de sorties est dangereux : compte-les avant d'y aller.", proved=False)
        if not s.prey:
            return Hint("Pose tes chiens sur des carrefours, pour qu'ils gardent tout le plateau.", proved=False)
        exits = self.steps(s, s.prey)
        state = f"a {count(len(exits), 'sortie')} : {listed(exits)}" if exits else "n'a aucune sortie pour l'instant"
        return Hint(f"Le lièvre {state}. Resserre le cercle avec tous tes chiens.", tuple(exits), proved=False)
