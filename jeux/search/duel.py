"""The computer's three levels and the hints, for any game that the solver can work on."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from random import Random
from typing import NamedTuple

from jeux.engine.computer import nothing
from jeux.engine.french import count, sentence
from jeux.engine.game import Budget, G, GameLike, Hint, Move, S, other
from jeux.search.alphabeta import DEEPEST, AlphaBeta
from jeux.search.exact import Solvable, solver
from jeux.search.graph import OutOfReachError
from jeux.search.proof import Prover

COMPARED = 12  # equally good moves, at most, among which level 3 looks for the best snare
FORESIGHT = {1: (1, 2), 2: (3,)}


class Advice(NamedTuple):
    move: Move
    wins: bool  # proved


def look_ahead(game: GameLike[S], s: S, level: int, rng: Random, budget: Budget) -> Move:
    """The usual search."""
    return best_of(game.moves(s), game, s, level, rng, budget)


def best_of(shortlist: Sequence[Move], game: GameLike[S], s: S, level: int, rng: Random, budget: Budget) -> Move:
    """In a race, a search that may choose any move finds reasons to wait: give it only those that get on."""
    if len(shortlist) == 1:
        return shortlist[0]
    duel = game.computer
    assert isinstance(duel, Duel)
    moves, depth = int(budget.seconds * duel.speed), rng.choice(duel.foresight.get(level, (DEEPEST,)))
    among = {move: duel.reluctance(game, s, move, budget) for move in shortlist}
    search = AlphaBeta(game, partial(duel.evaluate, game), partial(duel.candidates, game))
    return search.choose(s, rng, moves, budget.left, depth, among).move


@dataclass(frozen=True, kw_only=True)
class Duel(Solvable[G, S]):
    """Levels 1 and 2 look a few turns ahead. Level 3 is perfect wherever the solver is, and searches elsewhere."""

    # The game's own idea, as the hint's middle stage. It must not need the solver.
    clue: Callable[[G, S], Hint | None] = nothing
    # A move found without the solver.
    search: Callable[[G, S, int, Random, Budget], Move] = look_ahead
    # The reply at every level, where not even level 3 is to ask the solver.
    unaided: Callable[[G, S, int, Random, Budget], Move | None] = nothing

    # The usual search goes by these.
    # Turns, its own included. One of a level's figures is drawn at each move: level 1 sees every other threat.
    # A level that is not listed looks as far as its budget allows.
    foresight: Mapping[int, tuple[int, ...]] = field(default_factory=FORESIGHT.copy)
    # How good a position looks for seat 0.
    evaluate: Callable[[G, S], float] = lambda game, s: 0
    # The replies that are examined with so many turns to go; see `AlphaBeta`.
    candidates: Callable[[G, S, int], Sequence[Move]] = lambda game, s, depth: game.moves(s)
    # What it gives up, in the units of `evaluate`, rather than mark time with this move.
    reluctance: Callable[[G, S, Move, Budget], float] = lambda game, s, move, budget: 0

    has_levels, usual_level = True, 0

    def reply(self, game: G, s: S, level: int, rng: Random, budget: Budget) -> Move:
        if move := self.unaided(game, s, level, rng, budget):
            return move
        if level < 3:
            return self.search(game, s, level, rng, budget)
        solver(game).prepare()
        if solver(game).knows(s):
            return _perfect(game, s, budget.left, rng)[1]
        return self._without_table(game, s, rng, budget).move

    def hints(self, game: G, s: S, rng: Random, budget: Budget) -> list[Hint]:
        if solver(game).knows(s):
            verdict, aim = _prospects(game, s, budget.left)
            move, proved = solver(game).best(s, budget.left)[0], True
        else:
            move, proved = self._without_table(game, s, rng, budget)
            verdict, aim = ("Tu peux gagner.", "pour gagner") if proved else ("", "je n'ai pas pu tout calculer")
        order = f"{sentence(aim)}{',' if proved else ' :'} {game.advise(s, move)}."
        stages = (Hint(verdict, proved=True), self.clue(game, s), Hint(order, move, proved=proved, move=move))
        return [hint for hint in stages if hint and hint.text]

    def _without_table(self, game: G, s: S, rng: Random, budget: Budget) -> Advice:
        """Half the time goes to a search; the rest to proving its move, or another, a win."""
        if not self.is_provable(game, s):
            return Advice(self.search(game, s, 3, rng, budget), wins=False)
        half = budget._replace(seconds=budget.seconds / 2)
        hunch = self.search(game, s, 3, rng, half)
        prover, hopeful = Prover(self.simplified(game, s)[0], half.seconds * self.speed), []
        for move in dict.fromkeys((hunch, *game.moves(s))):
            after, winner = game.play(s, move), None
            with suppress(OutOfReachError):
                winner = prover.winner(self.simplified(game, after)[1], game.left_after(budget.left, s, move, after))
            if winner == s.turn:
                return Advice(move, wins=True)
            if winner is None:
                hopeful.append(move)
        return Advice(next(iter(hopeful), hunch), wins=False)


def _perfect(game: GameLike[S], s: S, left: int | None, rng: Random, compared: int = COMPARED) -> tuple[float, Move]:
    """Of the best moves, the one after which the largest share of replies are mistakes; and that share."""
    best = solver(game).best(s, left)
    choices = []
    for move in rng.sample(best, min(len(best), compared)):
        after = game.play(s, move)
        count = game.left_after(left, s, move, after)
        if game.is_over(after) or count == 0:
            choices.append((0.0, move))
        elif after.turn == s.turn:
            choices.append((_perfect(game, after, count, rng, compared // 4 or 1)[0], move))
        else:
            signs = list(solver(game).signs(after, count).values())
            choices.append((1 - signs.count(max(signs)) / len(signs), move))
    return max(choices, key=lambda choice: choice[0])


def _prospects(game: GameLike[S], s: S, left: int | None) -> tuple[str, str]:
    value = solver(game).value(s, left)
    if value.winner == s.turn:
        return f"Tu peux gagner en {count(value.winning_turns(s.turn), 'coup')}.", "pour gagner"
    if value.winner == other(s.turn):
        return "Si l'adversaire ne se trompe pas, il gagnera.", "pour résister le plus longtemps"
    return "Si personne ne se trompe, la partie sera nulle.", "pour ne pas perdre"
