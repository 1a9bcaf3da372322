"""The computer's three levels and the hints, for any game that the solver can work on."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import ClassVar, NamedTuple

from jeux.engine.french import count, sentence
from jeux.engine.game import Budget, Hint, Move, S, other
from jeux.search.alphabeta import DEEPEST, AlphaBeta
from jeux.search.exact import Solvable, solver
from jeux.search.graph import OutOfReachError
from jeux.search.proof import Prover

COMPARED = 12  # equally good moves, at most, among which level 3 looks for the best snare


class Advice(NamedTuple):
    move: Move
    wins: bool  # proved


class Duel(Solvable[S]):
    """Levels 1 and 2 look a few turns ahead. Level 3 is perfect wherever the solver is, and searches elsewhere."""

    # Turns, its own included. One of a level's figures is drawn at each move: level 1 sees every other threat.
    # A level that is not listed looks as far as its budget allows.
    foresight: ClassVar[Mapping[int, tuple[int, ...]]] = {1: (1, 2), 2: (3,)}

    def evaluate(self, s: S) -> float:
        """How good a position looks for seat 0."""
        return 0

    @abstractmethod
    def advise(self, s: S, move: Move) -> str:
        """A move as an order: « pose un pion en b2 »."""

    def clue(self, s: S) -> Hint | None:
        """The game's own idea, as the hint's middle stage. It must not need the solver."""
        return None

    def candidates(self, s: S, depth: int) -> Sequence[Move]:
        """The replies that a search examines with so many turns to go; see `AlphaBeta`."""
        return self.moves(s)

    def reluctance(self, s: S, move: Move, budget: Budget) -> float:
        """What a search gives up, in the units of `evaluate`, rather than mark time with this move."""
        return 0

    def search(self, s: S, level: int, rng: Random, budget: Budget) -> Move:
        """A move found without the solver."""
        return self.best_of(self.moves(s), s, level, rng, budget)

    def best_of(self, shortlist: Sequence[Move], s: S, level: int, rng: Random, budget: Budget) -> Move:
        """In a race, a search that may choose any move finds reasons to wait: give it only those that get on."""
        if len(shortlist) == 1:
            return shortlist[0]
        moves, depth = int(budget.seconds * self.speed), rng.choice(self.foresight.get(level, (DEEPEST,)))
        among = {move: self.reluctance(s, move, budget) for move in shortlist}
        return AlphaBeta(self, self.evaluate, self.candidates).choose(s, rng, moves, budget.left, depth, among).move

    def opponent(self, s: S, level: int, rng: Random, budget: Budget) -> Move:
        if level < 3:
            return self.search(s, level, rng, budget)
        solver(self).prepare()
        if solver(self).knows(s):
            return self._perfect(s, budget.left, rng)[1]
        return self._without_table(s, rng, budget).move

    def _perfect(self, s: S, left: int | None, rng: Random, compared: int = COMPARED) -> tuple[float, Move]:
        """Of the best moves, the one after which the largest share of replies are mistakes; and that share."""
        best = solver(self).best(s, left)
        choices = []
        for move in rng.sample(best, min(len(best), compared)):
            after = self.play(s, move)
            count = self.left_after(left, s, move, after)
            if self.is_over(after) or count == 0:
                choices.append((0.0, move))
            elif after.turn == s.turn:
                choices.append((self._perfect(after, count, rng, compared // 4 or 1)[0], move))
            else:
                signs = list(solver(self).signs(after, count).values())
                choices.append((1 - signs.count(max(signs)) / len(signs), move))
        return max(choices, key=lambda choice: choice[0])

    def _without_table(self, s: S, rng: Random, budget: Budget) -> Advice:
        """Half the time goes to a search; the rest to proving its move, or another, a win."""
        if not self.is_provable(s):
            return Advice(self.search(s, 3, rng, budget), wins=False)
        half = budget._replace(seconds=budget.seconds / 2)
        hunch = self.search(s, 3, rng, half)
        prover, hopeful = Prover(self.simplified(s)[0], half.seconds * self.speed), []
        for move in dict.fromkeys((hunch, *self.moves(s))):
            after, winner = self.play(s, move), None
            with suppress(OutOfReachError):
                winner = prover.winner(self.simplified(after)[1], self.left_after(budget.left, s, move, after))
            if winner == s.turn:
                return Advice(move, wins=True)
            if winner is None:
                hopeful.append(move)
        return Advice(next(iter(hopeful), hunch), wins=False)

    def hints(self, s: S, rng: Random, budget: Budget) -> list[Hint]:
        if solver(self).knows(s):
            verdict, aim = self._prospects(s, budget.left)
            move, proved = solver(self).best(s, budget.left)[0], True
        else:
            move, proved = self._without_table(s, rng, budget)
            verdict, aim = ("Tu peux gagner.", "pour gagner") if proved else ("", "je n'ai pas pu tout calculer")
        order = f"{sentence(aim)}{',' if proved else ' :'} {self.advise(s, move)}."
        stages = (Hint(verdict, proved=True), self.clue(s), Hint(order, move, proved=proved, move=move))
        return [hint for hint in stages if hint and hint.text]

    def _prospects(self, s: S, left: int | None) -> tuple[str, str]:
        value = solver(self).value(s, left)
        if value.winner == s.turn:
            return f"Tu peux gagner en {count(value.winning_turns(s.turn), 'coup')}.", "pour gagner"
        if value.winner == other(s.turn):
            return "Si l'adversaire ne se trompe pas, il gagnera.", "pour résister le plus longtemps"
        return "Si personne ne se trompe, la partie sera nulle.", "pour ne pas perdre"
