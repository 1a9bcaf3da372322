"""All that happens at a table, with no widget in sight."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Literal, NamedTuple

from jeux import JeuxError, Match
from jeux.catalogue import option_of
from jeux.engine.french import sentence
from jeux.engine.game import LEVELS, WHISTLE, Game, Move, Refusal, Remark, View
from jeux.engine.race import PRACTICE, Race
from jeux.engine.wordlist import following
from jeux.search.puzzle import Puzzle
from widgets.study.lesson import Lesson
from widgets.table import picking
from widgets.table.setup import PUPIL, Setup
from widgets.table.timeline import Timeline

SLIP = 3  # moves into a new match, from which « Annuler » no longer brings back the one before

Tone = Literal["news", "refusal", "hint", "fault"]


class Notice(NamedTuple):
    tone: Tone
    remark: Remark


@dataclass
class Session:
    """Its fields are all immutable values, so a shallow copy is a full snapshot."""

    setup: Setup
    timeline: Timeline
    players: tuple[int, ...]  # PUPIL or a level, for each player; `first_side` says who takes seat 0
    picks: Move = ()
    marks: Mapping[int, frozenset[str]] = field(default_factory=dict)  # by seat
    finds: tuple[str, ...] = ()
    looking: int | None = None  # the player whose secrets may show: she has lifted the curtain, or was always alone
    notice: Notice | None = None
    refused: Move = ()  # the picks refused by the last tap
    hints_given: int = 0
    paused: bool = False  # the computer, or a race, waits for the pupil's word
    reflexes: tuple[int, ...] = ()  # the pupil's times in practice races
    offered: bool = False  # the match was found in the browser, and the pupil has yet to take or leave it
    replaced: Session | None = None  # what a new or opened match took the place of
    lesson: Lesson | None = None  # « Chercher » has the board
    home: Session | None = None  # and this is what it will give back
    epoch: int = 0  # rises whenever a tap already on its way would be out of date
    streak: range = range(0)  # the epochs through which one pupil has kept the turn, if the present one is the last

    @classmethod
    def opened(cls, setup: Setup) -> Session:
        game = (match := setup.dealt(setup.game(), setup.seed)).game
        level = game.usual_level if setup.level is None else setup.level
        session = cls(setup, Timeline(match), (PUPIL,) + (level,) * (game.seats - 1))
        session.looking = session.lone_pupil
        drawn = not setup.starter and game.side(0) != replace(game, first_side=game.first_side + 1).side(0)
        session.say(f"Tirage au sort : {session.line_up}" if drawn else sentence(session.line_up))
        return session

    # Who plays, and who sees what

    @property
    def match(self) -> Match[Any]:
        return self.timeline.match

    @property
    def game(self) -> Game[Any]:
        return self.match.game

    @property
    def turn(self) -> int:
        turn: int = self.match.state.turn
        return turn

    def level_of(self, seat: int) -> int:
        return self.players[self.game.occupant(seat)]

    @property
    def pupils(self) -> list[int]:
        return [seat for seat in range(self.game.seats) if self.level_of(seat) == PUPIL]

    @property
    def lone_pupil(self) -> int | None:
        """The player, if only one is a pupil."""
        return self.players.index(PUPIL) if self.players.count(PUPIL) == 1 else None

    @property
    def is_under_way(self) -> bool:
        return bool(self.timeline.played or self.timeline.ahead) and not self.timeline.is_over

    @property
    def holds_work(self) -> bool:
        """Whether a pupil would miss anything, if the browser forgot this table."""
        return bool(self.is_under_way or self.replaced or self.finds or self._find)

    @property
    def is_racing(self) -> bool:
        """Whether everybody is to react at once, pupils among them."""
        game = self.game
        return isinstance(game, Race) and game.is_racing(self.match.state) and bool(self.pupils)

    @property
    def is_practising(self) -> bool:
        return self.is_racing and len(self.pupils) < self.game.seats and len(self.reflexes) < PRACTICE

    @property
    def awaits_pupil(self) -> bool:
        return not (self.timeline.is_over or self.offered or self.is_racing) and self.level_of(self.turn) == PUPIL

    @property
    def awaits_computer(self) -> bool:
        waiting = self.timeline.is_over or self.offered or self.paused or self.is_racing
        return not waiting and self.level_of(self.turn) != PUPIL

    @property
    def curtained(self) -> bool:
        return self.game.needs_curtain(self.match.state) and self.awaits_pupil and self.viewer != self.turn

    @property
    def viewer(self) -> int | None:
        if not self.game.secretive:
            return self.turn
        if self.offered or self.looking is None:
            return None
        return (self.looking - self.game.first_side) % self.game.seats

    @property
    def confidant(self) -> int | None:
        """The seat that has the screen to herself, so that her secrets may stay on it from turn to turn."""
        return self.viewer if self.game.secretive and self.looking == self.lone_pupil else None

    @property
    def line_up(self) -> str:
        """Who starts, and which side is a lone pupil's."""
        game = self.game
        if game.seats == 1:
            return ""
        yours = f" Tu joues {game.side(self.pupils[0]).called}." if len(self.pupils) == 1 else ""
        return f"{game.side(0).does('commence', 'commencent')}.{yours}"

    def say(self, text: str, tone: Tone = "news") -> None:
        self.notice = Notice(tone, Remark(text))

    # Playing

    def lift_curtain(self) -> None:
        self.looking = self.game.occupant(self.turn)
        self.epoch += 1

    def _drop_curtain(self, *, unless: bool = False) -> None:
        """Only a pupil who is alone with the computer keeps the screen."""
        if not unless and self.looking != self.lone_pupil:
            self.looking = None

    def toggle_mark(self, name: str) -> None:
        owner = self.turn if self.game.secretive else 0
        self.marks = {**self.marks, owner: self.marks.get(owner, frozenset()) ^ {name}}
        self.notice = self.notice if self.notice and self.notice.tone == "hint" else None

    @property
    def visible_marks(self) -> frozenset[str]:
        """Without secrets, an aid that is switched on stays on for both players."""
        if self.viewer is None and self.game.needs_curtain(self.match.state):
            return frozenset()
        viewer = self.turn if self.viewer is None else self.viewer
        return self.marks.get(viewer if self.game.secretive else 0, frozenset())

    def pick(self, names: Sequence[str]) -> None:
        """A tap, or the two ends of a drag. A drag is taken whole or not at all."""
        timeline, picks, epoch = self.timeline, self.picks, self.epoch
        if len(names) > 1 and len(picks) == 1:
            self.picks = ()  # a drag lifts its own piece, whichever was in hand
        for name in names:
            seen = self.game.seen_by(self.match.state, self.turn)
            result = picking.extended(self.game, seen, self.picks, name)
            if isinstance(result, Refusal):
                attempt = (*self.picks, name)
                self.notice = Notice("refusal", (attempt == self.refused and result.again) or result)
                self.timeline, self.picks, self.refused = timeline, picks[: result.keep], attempt
                return
            self.picks = result
            if self.notice and self.notice.tone != "hint":
                self.notice = None
            if result and self.game.allows(seen, result):
                self.play(result)
            if self.epoch != epoch:
                return
        if midway := range(timeline.played + 1, self.timeline.played):
            self.timeline = replace(self.timeline, midway=self.timeline.midway.union(midway))

    def play(self, move: Move) -> None:
        epoch, timeline, mover = self.epoch, self.timeline.after(move), self.turn if self.awaits_pupil else None
        self._go(timeline.after(WHISTLE) if timeline.is_out_of_time else timeline)
        if self.replaced and self.pupils_moves >= SLIP:
            self.replaced = None
        if self.awaits_pupil and self.turn == mover and not self.curtained:
            self.streak = range(self.streak.start if epoch in self.streak else epoch, self.epoch + 1)
        if self.is_practising:
            self.paused = True
            self.say("D'abord, un échauffement pour régler l'ordinateur sur ta vitesse. Touche « Continuer ».")
        if self.game.seats == 1:
            self.epoch, self.streak = epoch, range(0)  # alone at the board, a quick second tap is meant

    def takes_tap_from(self, epoch: int) -> bool:
        """On a slow line, a pupil who keeps the turn taps on without waiting."""
        return epoch == self.epoch or (epoch in self.streak and self.epoch in self.streak)

    def hint(self) -> None:
        if not self.can_hint:
            return
        seen = self.game.seen_by(self.match.state, self.turn)
        rng = Random(f"{self.match.seed}/hint/{self.timeline.played}")
        stages = self.game.hints(seen, rng, self.match.budget())
        stage = min(self.hints_given, len(stages) - 1)
        hint, rank = stages[stage], f" {stage + 1} sur {len(stages)}" * (len(stages) > 1)
        title = f"Indice{rank} ({'c’est sûr' if hint.proved else 'simple conseil'})."
        self.notice = Notice("hint", replace(hint, text=f"{title} {hint.text}"))
        self.hints_given += 1

    @property
    def can_hint(self) -> bool:
        return self.has_hints and ((self.awaits_pupil and not self.curtained) or self.is_stuck)

    @property
    def is_stuck(self) -> bool:
        """Whether a puzzle has ended unsolved: a hint then says where it went wrong."""
        outcome = self.match.outcome
        return isinstance(self.game, Puzzle) and self.game.seats == 1 and outcome is not None and not outcome.winners

    @property
    def has_hints(self) -> bool:
        return self.setup.hints and not isinstance(self.game, Race)

    # Going back and forth

    def _stops(self, played: range) -> list[int]:
        """The positions where undo and redo come to rest: those where a pupil decides."""
        whole = (n for n in played if n not in self.timeline.midway)
        return [n for n in whole if not self.pupils or self.timeline.turn_at(n) in self.pupils]

    @property
    def pupils_moves(self) -> int:
        pupils = self.pupils
        return sum(step.before.turn in pupils for step in self.timeline.past)

    def undo(self) -> None:
        timeline = self.timeline
        stops = self._stops(range(timeline.floor, timeline.played))
        if self.picks:
            self.picks, self.notice = (), None
        elif self.replaced and not (stops and 0 < self.pupils_moves < SLIP):
            self.become(self.replaced)
        elif stops:
            self.go_to(stops[-1])
        elif timeline.floor:
            is_hidden = timeline.hides(timeline.past[timeline.floor - 1])
            why = "un secret a été caché" if is_hidden else self.game.why_no_undo
            self.say(f"On ne peut pas annuler plus loin : {why}.", "refusal")

    @property
    def can_undo(self) -> bool:
        """True also when a secret is in the way, so that a tap can get an explanation."""
        played = self.timeline.played
        return bool(self.picks or self.replaced or self.timeline.floor or self._stops(range(played)))

    def become(self, earlier: Session) -> None:
        looking = self.looking if self.looking == earlier.looking == self.lone_pupil else None
        self.__dict__ |= vars(earlier) | {"epoch": self.epoch + 1, "notice": None, "picks": (), "looking": looking}
        self._drop_curtain()

    def set_aside(self) -> Session | None:
        """What « Annuler » is to bring back, if another match takes the board now."""
        return self.replaced or (replace(self, offered=False) if self.is_under_way else None)

    def redo(self) -> None:
        played, end = self.timeline.played, self.timeline.played + len(self.timeline.ahead)
        self.go_to([*self._stops(range(played + 1, end)), end][0])

    def go_to(self, played: int) -> None:
        if self.timeline.floor <= played <= self.timeline.played + len(self.timeline.ahead):
            self._go(self.timeline.at(played))
            self.paused = self.is_racing or (bool(self.timeline.ahead) and self.awaits_computer)

    def _go(self, timeline: Timeline) -> None:
        self.keep_find()
        self.timeline, self.picks, self.notice, self.refused = timeline, (), None, ()
        self.hints_given, self.paused = 0, False
        plays_on = self.viewer == self.turn and not timeline.is_over and self.game.needs_curtain(self.match.state)
        self._drop_curtain(unless=plays_on)
        self.epoch += 1

    def keep_find(self) -> None:
        """A find joins the others when its final position is left."""
        if (find := self._find) and find not in self.finds:
            self.finds += (find,)

    @property
    def _find(self) -> str:
        if not self.timeline.is_over:
            return ""
        view = View[Any](past=tuple(step.move for step in self.match.steps), seed=self.match.seed)
        return self.game.find(self.match.state, view)

    # Other matches

    def new_game(self, *, same_deal: bool = False) -> None:
        if same_deal and self.game.secretive and not self.timeline.has_ended:
            raise JeuxError("Finis d'abord cette partie : la revanche en dévoilerait les secrets.")
        game = following(self.game, self.match.state, same_deal=same_deal)
        self._replace_match(self._next_match(game, same_deal=same_deal), "Nouvelle partie. {line_up}")

    def _next_match(self, game: Game[Any], *, same_deal: bool = False) -> Match[Any]:
        """The next player starts. Under a link's seed, the whole class gets the same next deal too."""
        seed = self.match.seed if same_deal else None if self.setup.seed is None else self.match.seed + 1
        return Match(replace(game, first_side=(self.game.first_side + 1) % game.seats), seed)

    def game_with(self, changes: Mapping[str, Any]) -> Game[Any]:
        return self.setup.game_with(self.game.options | {**changes})

    def restart(self, changes: Mapping[str, Any], news: str) -> None:
        """The link's own deal again, unless other settings would show a pupil its secrets."""
        game = self.game_with(changes)
        would_tell = (game.secretive or self.game.secretive) and not self.setup.teacher
        self._replace_match(self._next_match(game) if would_tell else self.setup.dealt(game, self.setup.seed), news)

    def read(self, entries: Mapping[str, str]) -> dict[str, Any]:
        """Options, from a form."""
        return {name: option_of(self.setup.slug, name).read(name, text) for name, text in entries.items()}

    def configure(self, entries: Mapping[str, str]) -> None:
        changes = self.read(entries)
        game = self.game_with(changes)
        changed = [game.declared()[name] for name in changes if changes[name] != self.game.options[name]]
        if not all(declared.cosmetic for declared in changed):
            self.restart(changes, "Nouvelle partie, avec tes réglages.")
        elif changed:
            self.require_unlocked(game)
            looks = {declared.field: getattr(game, declared.field) for declared in changed}
            self.timeline = self.timeline.amended(game=replace(self.game, **looks))

    def adjust(self, name: str, text: str) -> None:
        """An option chosen on the board, before the first move. Everybody keeps her side."""
        game = replace(self.game_with(self.read({name: text})), first_side=self.game.first_side)
        self._replace_match(Match(game, self.match.seed), "")

    def open(self, match: Match[Any], laid: Session | None = None) -> None:
        """A saved match, with the table as it was `laid` if the file says so. Anybody may have opened it."""
        self._replace_match(match, "La partie enregistrée est ouverte.")
        if laid:
            self.timeline, self.players, self.marks, self.paused = laid.timeline, laid.players, laid.marks, laid.paused
        self.looking = None

    def seat(self, players: Sequence[int]) -> None:
        if len(players) == self.game.seats and all(level in (PUPIL, *LEVELS) for level in players):
            self._reseat(tuple(players))
            self.picks, self.notice, self.paused = (), None, self.is_racing
            self.epoch += 1

    def _reseat(self, players: tuple[int, ...]) -> None:
        """A pupil keeps the screen only if she is alone both before and after."""
        self._drop_curtain()
        self.players = players
        self._drop_curtain()

    def _replace_match(self, match: Match[Any], news: str) -> None:
        self.require_unlocked(match.game)
        replaced = self.set_aside()
        self._go(Timeline(match))
        self._reseat((self.players + self.players[-1:] * match.game.seats)[: match.game.seats])
        self.marks, self.replaced, self.paused = {}, replaced, self.is_racing
        self.say(
            news.format(line_up=sentence(self.line_up)).strip() + " « Annuler » ramène la précédente." * bool(replaced)
        )

    def require_unlocked(self, game: Game[Any]) -> None:
        for name in sorted(self.setup.locked):
            if game.options[name] != self.setup.options[name]:
                raise JeuxError(f"Le lien de la classe fixe le réglage « {game.declared()[name].label} ».")
