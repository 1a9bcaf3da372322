"""The computer. Every level gets on with the race: it never plays a move that gains nothing if another gains."""

from collections.abc import Iterator
from functools import cached_property
from heapq import nsmallest
from random import Random
from typing import ClassVar

from jeux.engine.french import count
from jeux.engine.game import Budget, Hint, Move, other
from jeux.familles.courses.halma.course import Course, course_of
from jeux.familles.courses.halma.rules import Position, Rules
from jeux.geometry.bits import each
from jeux.search.alphabeta import DEEPEST

NOTICED = 3  # moves that level 1 compares
SHORTLIST = 14  # and the other levels
REPLIES = 6  # examined in each later position
EXACT, ROUGH = 120_000, 12_000  # pawns lifted in a second by a course's two searches
CLEAR = 2  # diagonals between two armies that have nothing more to do with each other


class Player(Rules):
    studied = False  # pawns may go back, so even an ending leads to every position
    speed = 24_000
    foresight: ClassVar = {2: (1,)}

    @cached_property
    def courses(self) -> tuple[Course, Course]:
        return course_of(self.board, 0), course_of(self.board, 1)

    def evaluate(self, s: Position) -> float:
        return self.courses[1].burden(s.pawns[1]) - self.courses[0].burden(s.pawns[0])

    def candidates(self, s: Position, depth: int) -> list[Move]:
        if self.is_over(s):
            return []
        weight, name = self.courses[s.turn].weight, self.board.name
        moves = sorted(self.board.moves(s.pawns[s.turn], s.taken), key=lambda move: weight[move[1]] - weight[move[0]])
        return [(name[start], name[end]) for start, end in moves[: REPLIES if depth > 1 else 2]]

    def opponent(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        return self._alone(s, budget)[0] if self.players == 1 else self.search(s, level, rng, budget)

    def search(self, s: Position, level: int, rng: Random, budget: Budget) -> Move:
        if winning := self._winning(s):
            return winning[0]
        burden, now = self.courses[s.turn].burden, s.pawns[s.turn]
        changes = {move: burden(self.play(s, move).pawns[s.turn]) - burden(now) for move in self.moves(s)}
        gaining = [move for move, change in changes.items() if change < 0]
        if (level == 3 or not gaining) and self._is_clear(s) and (move := self._alone(s, budget)[0]) in changes:
            return move
        if level == 1 and gaining:
            return min(rng.sample(gaining, min(NOTICED, len(gaining))), key=changes.__getitem__)
        return self.best_of(
            nsmallest(SHORTLIST, gaining or changes, key=changes.__getitem__), s, max(level, 2), rng, budget
        )

    def positions(self, rng: Random) -> Iterator[Position]:
        """From the middle of brisk races, which cost less than level 1's."""
        while True:
            s, skipped = self.start(), rng.randrange(3 * self.pawns)
            for played in range(5 * max(self.pawns, self.size)):
                if not (moves := self.candidates(s, DEEPEST)):
                    break
                if played >= skipped:
                    yield s
                s = self.play(s, rng.choice(moves))

    def _winning(self, s: Position) -> list[Move]:
        return [move for move in self.moves(s) if self.has_won(self.play(s, move), s.turn)]

    def _is_clear(self, s: Position) -> bool:
        """Whether the armies have crossed."""
        mine, theirs = (
            [self.board.distance(pawn, s.turn) for pawn in each(s.pawns[seat])] for seat in (s.turn, other(s.turn))
        )
        return max(mine) + CLEAR <= min(theirs)

    def _alone(self, s: Position, budget: Budget) -> tuple[Move, int | None]:
        """A move that ignores the other army and, where it is proved to be the best, the moves to the finish."""
        course, army = self.courses[s.turn], s.pawns[s.turn]
        plan = course.shortest(army, EXACT * budget.seconds)
        after = plan.after if plan else course.promising(army, ROUGH * budget.seconds)
        return (self.board.name[army & ~after], self.board.name[after & ~army]), plan.length if plan else None

    def hints(self, s: Position, rng: Random, budget: Budget) -> list[Hint]:
        if self.players == 2:
            return super().hints(s, rng, budget)
        move, length = self._alone(s, budget)
        if length is None:
            order = f"Je n'ai pas pu tout calculer : {self.advise(s, move)}."
            return [self.clue(s), Hint(order, move, proved=False, move=move)]
        return [
            Hint(f"Tu peux finir en {count(length, 'coup')}, mais pas en moins.", proved=True),
            Hint(f"Commence par le pion de {move[0]}.", move[:1], proved=True),
            Hint(f"Pour finir au plus vite, {self.advise(s, move)}.", move, proved=True, move=move),
        ]

    def clue(self, s: Position) -> Hint:
        board, army = self.board, s.pawns[s.turn]
        gains = {
            move: board.distance(board.bit[move[0]], s.turn) - board.distance(board.bit[move[1]], s.turn)
            for move in self.moves(s)
        }
        longest = max(gains, key=gains.__getitem__)
        if gains[longest] > 2 and (jumps := len(self.way(s, longest)) - 1) > 1:
            return Hint(f"Le pion de {longest[0]} peut enchaîner {jumps} sauts.", longest[:1], proved=True)
        if self.pawns - self.arrived(s, s.turn) <= 2:
            free = board.names(board.goals[s.turn] & ~army)
            return Hint("Regarde ce qui reste à remplir. Un pion déjà arrivé peut se décaler.", free, proved=False)
        last = board.name[max(each(army), key=lambda pawn: board.distance(pawn, s.turn))]
        return Hint(
            f"N'oublie pas le pion de {last} : tout seul, il n'aurait plus rien à sauter.", (last,), proved=False
        )

    # The solver

    @property
    def tabled(self) -> bool:
        return False

    def is_provable(self, s: Position) -> bool:
        return bool(self._winning(s))

    def solved(self) -> tuple[int, ...]:
        return (0,) if self.players == 1 else super().solved()
