"""« Apprendre », step by step. The real rules judge each try; a step only says which of their moves it wants."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, Literal, Self

from jeux.engine.game import Move, Refusal
from jeux.engine.initiation import Initiation, Step, moves_in
from jeux.engine.race import Race
from jeux.engine.scene import picked_point
from jeux.game import Game
from jeux.match import Match
from jeux.table import picking
from jeux.table.study.lesson import FIRST_MATCH, Button, Lesson, Words
from jeux.table.timeline import Timeline

TRIES_ALONE = 2  # wrong ones, before the hand shows the gesture
NOT_THAT_ONE = "Ce coup est permis, mais ce n'est pas celui qu'il faut."

LEAVE = Button("Quitter", lambda: None, always=True)


def initiation_of(game: Game[Any]) -> Initiation[Any]:
    assert game.initiation
    return game.initiation


def staged(kind: type[Game[Any]], initiation: Initiation[Any], step: Step[Any]) -> Timeline:
    """Under the step's own options, whatever the table's are."""
    game = kind(**kind.fields_for({**initiation.options, **step.options}))
    match = Match.staged(game, step.at, moves_in(step.draws))
    for move in moves_in(step.after):
        match.play(move)
    return Timeline(match)


@dataclass(frozen=True)
class Guided(Lesson):
    rank: int  # of the step, from 0
    origin: Timeline
    stage: Literal["warned", "doing", "refused", "missed", "done"] = "doing"
    tries: int = 0
    skipped: frozenset[int] = frozenset()

    @classmethod
    def at_step(cls, game: Game[Any], rank: int = 0, skipped: frozenset[int] = frozenset()) -> Guided | Learnt:
        initiation = initiation_of(game)
        if rank == len(initiation.steps):
            return Learnt(staged(type(game), initiation, initiation.steps[-1]), is_whole=not skipped)
        origin = staged(type(game), initiation, initiation.steps[rank])
        step = cls(origin, rank, origin, skipped=skipped - {rank})
        return replace(step, stage="warned") if step.is_race else step

    @property
    def step(self) -> Step[Any]:
        return initiation_of(self.game).steps[self.rank]

    @property
    def progress(self) -> tuple[int, int]:
        return self.rank + 1, len(initiation_of(self.game).steps)

    @property
    def learner(self) -> int:
        return int(self.origin.match.state.turn)

    @property
    def is_race(self) -> bool:
        return isinstance(race := self.game.computer, Race) and race.is_racing(self.game, self.origin.match.state)

    # Her tries

    @property
    def takes_moves(self) -> bool:
        return self.stage in ("doing", "refused")

    @cached_property
    def trail(self) -> list[Move]:
        """The picks before each of the step's taps, then the move that they make."""
        taps, trail = self.step.taps.split(), [Move()]
        if self.is_race:
            return [(), tuple(taps)]
        for tap in taps:
            picks = picking.extended(
                self.game, self.game.seen_by(self.origin.match.state, self.learner), trail[-1], tap
            )
            assert not isinstance(picks, Refusal), picks.text
            trail.append(picks)
        return trail

    def moved(self, move: Move) -> Self:
        """A miss is only worth seeing if it was thrown or raced."""
        after, before = self.origin.after(move), self.origin.match.state
        is_the_same = after.match.state == self.origin.after(self.trail[-1]).match.state
        if is_the_same or (self.step.also and self.step.also(before, move, after.match.state)):
            return replace(self, timeline=after, stage="done")
        if self.is_race or any(map(picked_point, move)):
            return replace(self, timeline=after, stage="missed", tries=self.tries + 1)
        return replace(self, stage="refused", tries=self.tries + 1)

    def refused(self) -> Self:
        return replace(self, stage="doing", tries=self.tries + 1)

    @property
    def shows_hand(self) -> bool:
        return self.tries >= TRIES_ALONE and self.takes_moves

    def next_taps(self, picks: Move) -> list[str]:
        """From these picks on; all of them, if she has gone astray."""
        taps = self.step.taps.split()
        return next((taps[made:] for made in reversed(range(len(taps))) if self.trail[made:][:1] == [picks]), taps)

    # Words and buttons

    def words(self) -> Words:
        step = self.step
        if self.stage == "done":
            return Words("Bravo !", step.praise or self._told(), "success")
        if self.stage == "missed":
            return Words("Essaie encore !", step.again or self._told(), "hint")
        if self.stage == "refused":
            return Words(step.order, step.again or f"{NOT_THAT_ONE} {step.sentence}", "refusal")
        return Words(step.order, step.sentence, "hint")

    def _told(self) -> str:
        (before, move, _), outcome = self.timeline.past[-1], self.timeline.match.outcome
        return outcome.reason if outcome else self.game.tell(self.game.seen_by(before, self.learner), move)

    def buttons(self) -> Iterator[Button]:
        to = partial(Guided.at_step, self.game)
        if self.rank:
            yield Button("Précédent", partial(to, self.rank - 1, self.skipped), always=True)
        if self.stage == "done":
            yield Button("Suite", partial(to, self.rank + 1, self.skipped), strong=True, always=True)
        elif self.stage in ("warned", "missed"):
            label = "Partez !" if self.stage == "warned" else "Réessayer"
            yield Button(label, lambda: replace(self, timeline=self.origin, stage="doing"), strong=True, always=True)
        elif not (self.shows_hand or self.is_race):
            yield Button("Montre-moi", lambda: replace(self, stage="doing", tries=TRIES_ALONE), always=True)
        if self.tries >= TRIES_ALONE and self.stage != "done":
            yield Button("Passer", partial(to, self.rank + 1, self.skipped | {self.rank}), always=True)
        yield LEAVE


@dataclass(frozen=True)
class Learnt(Lesson):
    is_whole: bool  # no step was skipped

    @property
    def learner(self) -> int:
        return int(self.s.turn)

    def words(self) -> Words:
        offer = (
            "Essaie une vraie partie !" if self.game.seats == 1 else "Essaie une courte partie contre l'ordinateur !"
        )
        return Words("Tu sais jouer !" if self.is_whole else "Tu as vu toutes les étapes.", offer, "success")

    def buttons(self) -> Iterator[Button]:
        yield Button("Jouer", lambda: FIRST_MATCH, strong=True, always=True)
        yield Button("Revoir", partial(Guided.at_step, self.game), always=True)
        yield LEAVE
