"""« Défi »: a win in so many turns, against a perfect defence."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any

from jeux.engine.errors import JeuxError
from jeux.engine.french import count
from jeux.engine.game import other
from jeux.game import Game
from jeux.match import new_seed
from jeux.search.challenges import LENGTHS, challenge, lengths_in
from jeux.search.exact import is_studied, is_tabled, solver
from jeux.table.study.lesson import BACK, Button, Lesson, Words
from jeux.table.study.refutation import Refutation
from jeux.table.timeline import Timeline, by_lot


def lengths(game: Game[Any]) -> tuple[int, ...]:
    """The challenges on offer. Until a game has its table, none can be ruled out."""
    if not is_studied(game):
        return ()
    return LENGTHS if is_tabled(game) and not solver(game).is_ready else lengths_in(game)


def way_to_challenges(lesson: Lesson) -> Iterator[Button]:
    if lengths(lesson.game):
        yield Button("Défi", lambda: ChallengeMenu(lesson.timeline))


@dataclass(frozen=True)
class ChallengeMenu(Lesson):
    def words(self) -> Words:
        if not lengths(self.game):
            return Words("Je n'ai pas de défi à te proposer.", "Je n'en trouve pas avec ces réglages.")
        return Words("Choisis ton défi.", "Je te donne une position gagnante, et je me défends sans jamais me tromper.")

    def buttons(self) -> Iterator[Button]:
        for turns in lengths(self.game):
            yield Button(f"En {count(turns, 'coup')}", partial(Challenge.drawn, self.game, turns, new_seed()), True)
        yield BACK


@dataclass(frozen=True)
class Challenge(Lesson):
    turns: int
    first: int  # moves played before the pupil's
    seat: int

    @classmethod
    def drawn(cls, game: Game[Any], turns: int, seed: int) -> Challenge:
        """The same for every pupil who has the same options and seed."""
        match, moves = by_lot(game, seed), challenge(game, turns, Random(f"{seed}/challenge"))
        if moves is None:
            where = (
                "dans ce jeu" if is_tabled(game) else "sur un si grand plateau. Prends le plus petit, dans les réglages"
            )
            raise JeuxError(f"Je ne trouve pas de victoire en {count(turns, 'coup')} {where}.")
        for move in moves:
            match.play(move)
        return cls(Timeline(match), turns, len(moves), match.state.turn)

    @property
    def computer(self) -> int:
        return other(self.seat)

    @property
    def used(self) -> int:
        seats = [*(step.before.turn for step in self.timeline.past[self.first :]), self.s.turn]
        return sum(seat == self.seat != following for seat, following in pairwise(seats))

    @property
    def is_won(self) -> bool:
        return (outcome := self.timeline.match.outcome) is not None and outcome.winners == (self.seat,)

    @property
    def takes_moves(self) -> bool:
        return not self.timeline.is_over and (self.s.turn != self.seat or self.used < self.turns)

    def words(self) -> Words:
        goal, outcome, past = count(self.turns, "coup"), self.timeline.match.outcome, self.timeline.past
        told = self.game.tell(*past[-1][:2]) if len(past) > self.first else ""
        if outcome and self.is_won:
            return Words("Défi réussi !", outcome.reason, "success")
        if not self.takes_moves:
            late = f"{told} Tu n'as pas gagné en {goal}, mais c'était possible."
            return Words("Défi manqué, pour cette fois.", outcome.reason if outcome else late, "hint")
        status = f"Défi : tu joues {self.game.side(self.seat).called}. Gagne en {goal} !"
        if self.s.turn != self.seat:
            return Words(status, f"{told} L'ordinateur réfléchit…")
        remaining = f"{told} Il te reste {count(self.turns - self.used, 'coup')}."
        return Words(status, remaining if told else "À toi de jouer. L'ordinateur se défendra de son mieux.")

    def buttons(self) -> Iterator[Button]:
        missed = not (self.takes_moves or self.is_won)
        yield Button("Recommencer", lambda: replace(self, timeline=self.timeline.at(self.first)), missed, always=True)
        if missed:
            yield Button("Pourquoi ?", self._first_slip)
        yield Button("Autre défi", lambda: ChallengeMenu(self.timeline), strong=self.is_won)
        yield BACK

    def _first_slip(self) -> Lesson:
        """The first of the pupil's moves that was not among the quickest wins."""

        def is_slip(played: int) -> bool:
            before, after = (replace(self, timeline=self.timeline.at(n)) for n in (played, played + 1))
            value = self.solver.value(after.s, after.left)
            in_time = value.winner == self.seat and after.used + value.winning_turns(after.s.turn) <= self.turns
            return before.s.turn == self.seat and not in_time

        played = next(filter(is_slip, range(self.first, self.timeline.played)))
        return Refutation.of(self.timeline.past[played].move, self.timeline.at(played), self)
