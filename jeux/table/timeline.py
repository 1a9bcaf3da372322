"""A match with its undone moves: stepping back, stepping forward, and playing on from there."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from jeux.engine.game import CHANCE, Move
from jeux.game import Game
from jeux.match import Match, Step, new_seed


def by_lot(game: Game[Any], seed: int | None) -> Match[Any]:
    """A match whose starter follows from its seed, and so is the same for a whole class."""
    seed = new_seed() if seed is None else seed
    return Match(replace(game, first_side=Random(f"{seed}/lot").randrange(game.seats)), seed)


@dataclass(frozen=True)
class Timeline:
    """Never changed in place, so that keeping one is enough to go back to it. It counts decisions, not draws."""

    match: Match[Any]
    ahead: tuple[Step[Any], ...] = ()
    ended: bool = False  # the last of the moves ahead finishes the match
    midway: frozenset[int] = frozenset()  # the numbers of moves after which a drag that plays two was half done

    @cached_property
    def past(self) -> tuple[Step[Any], ...]:
        return tuple(step for step in self.match.steps if step.before.turn != CHANCE)

    @property
    def played(self) -> int:
        return len(self.past)

    @property
    def length(self) -> int:
        """With the moves ahead."""
        return self.played + len(self.ahead)

    @property
    def is_over(self) -> bool:
        return self.match.is_over

    @property
    def has_ended(self) -> bool:
        return self.ended or self.is_over

    @cached_property
    def floor(self) -> int:
        """How far back one may go: to the last secret hidden or uncovered, or anywhere once the match has ended."""
        if self.has_ended:
            return 0
        played = self.played
        for step in reversed(self.match.steps):
            if self.match.game.reveals(step.before, step.move) or self.hides(step):
                break
            played -= step.before.turn != CHANCE
        return played

    def hides(self, step: Step[Any]) -> bool:
        return self.match.game.shown_to(step.before, step.move, None) != step.move

    @property
    def is_out_of_time(self) -> bool:
        """Whether a real clock has run out, and the last move finished the turn in progress."""
        match, limit = self.match, self.match.game.limit
        if not limit or not 0 < limit.seconds <= match.elapsed or self.is_over or not limit.may_stop(match.state):
            return False
        return match.left != self.past[-1].left

    def later(self, seconds: int) -> Timeline:
        """On the real clock."""
        match = copy.copy(self.match)
        match.elapsed += seconds
        return replace(self, match=match)

    def dressed(self, looks: Mapping[str, Any]) -> Timeline:
        """The same moves, under options that do not bear on them, such as the shirts."""
        match = copy.copy(self.match)
        match.game = replace(match.game, **looks)
        return replace(self, match=match)

    def turn_at(self, played: int) -> int:
        """Who moved after that many decisions."""
        turn: int = (self.past + self.ahead)[played].before.turn
        return turn

    def goes_beyond(self, earlier: Timeline) -> bool:
        """Whether a move has been played since, other than one that had been undone."""
        return self.played > earlier.played and self.past != (earlier.past + earlier.ahead)[: self.played]

    def after(self, move: Move) -> Timeline:
        match = copy.copy(self.match)
        match.play(move)
        return Timeline(match, midway=frozenset(n for n in self.midway if n < self.played))

    def at(self, played: int) -> Timeline:
        line, match = self.past + self.ahead, copy.copy(self.match)
        for _ in range(played, self.played):
            match.undo()
        for step in line[self.played : played]:
            match.play(step.move)
        return replace(self, match=match, ahead=line[played:], ended=self.has_ended)
