"""Éleusis: each player in turn hides a law, and the other finds it with as few counters as she can."""

from dataclasses import replace
from typing import NamedTuple

from jeux.engine.french import count, ordinal
from jeux.engine.game import HIDDEN, Move, Outcome, Refusal, other
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.engine.typed import END
from jeux.familles.devinettes.eleusis.drafts import BLANK, COLOURS, SLOTS, drafted, spelled
from jeux.familles.devinettes.eleusis.laws import (
    LONGEST_MOTIF,
    NAMES,
    OPPOSITE,
    UNKNOWN,
    Growth,
    Law,
    Motif,
    allowed,
    beginning,
    colour_at,
    first_difference,
    giving,
)
from jeux.game import Game

CLAIM, BACK, GIVE_UP = "loi", "retour", "abandon"
WAVER = "renoncer"  # it comes before GIVE_UP, which cannot be undone
PREVIEW_PICK, SECRET_PICK = "apercu", "secret"  # tempting to touch, and so explained
HEAPS = tuple(COLOURS)
LONGEST_ROW = 30
MISS, NOT_FOUND = 5, 50  # points
PLAYERS = SIDES[2:4]  # red and black are the counters' colours


class Round(NamedTuple):
    law: Law
    row: str = ""
    refused: frozenset[int] = frozenset()  # the places with a counter of the other colour underneath
    misses: int = 0
    found: bool | None = None  # None while the decoder is looking

    @property
    def is_open(self) -> bool:
        return self.found is None

    @property
    def points(self) -> int:
        return NOT_FOUND if self.found is False else len(self.row) + MISS * self.misses


class Position(NamedTuple):
    turn: int
    rounds: tuple[Round, ...] = ()  # by the seat of their coder
    owed: str = ""  # the colour that the decoder must lay, the other having just been refused

    @property
    def is_decoding(self) -> bool:
        return bool(self.rounds) and self.current.is_open

    @property
    def current(self) -> Round:
        return self.rounds[-1]

    @property
    def may_give_up(self) -> bool:
        return self.is_decoding and not self.owed

    @property
    def opening(self) -> Move:
        """The picks before a law's own."""
        return (CLAIM,) if self.is_decoding else ()

    def stating(self, law: Law) -> Move:
        """The move that hides this law, or claims it."""
        return (*self.opening, *spelled(law), END)

    def draft(self, picks: Move) -> Law | None:
        """What the editor holds after these picks; None if it is not open."""
        start = len(self.opening)
        return drafted(picks[start:]) if picks[:start] == self.opening and not self.owed else None


def place_name(place: int) -> str:
    return f"place-{place + 1}"


class Rules(Game[Position]):
    max_motif: int = option("Jetons dans un motif, au plus", 4, between=(3, LONGEST_MOTIF))
    growing: bool = option("Permettre les lois qui grandissent", False)
    max_misses: int = option("Erreurs qui font perdre la manche", 3, between=(1, 5))
    show_candidates: bool = option("Montrer combien de lois restent possibles", False, cosmetic=True, aid=True)

    def side(self, seat: int) -> Side:
        return PLAYERS[self.occupant(seat)]

    @property
    def laws(self) -> tuple[Law, ...]:
        return allowed(self.max_motif, self.growing)

    def candidates(self, s: Position) -> list[Law]:
        """The laws that agree with all that the decoder has seen, shortest first."""
        return giving(s.current.row + s.owed, self.laws)

    def start(self) -> Position:
        return Position(0)

    def moves(self, s: Position) -> list[Move]:
        """Giving up is always allowed, but only listed once the row is full."""
        if not s.is_decoding:
            return [] if self.is_over(s) else [s.stating(law) for law in self.laws]
        return self._single_taps(s) + ([] if s.owed else [s.stating(law) for law in self.candidates(s)])

    def _single_taps(self, s: Position) -> list[Move]:
        if s.owed:
            return [(NAMES[s.owed],)]
        return [(heap,) for heap in HEAPS] if len(s.current.row) < LONGEST_ROW else [(GIVE_UP,)]

    def play(self, s: Position, move: Move) -> Position:
        law = s.draft(move[:-1]) or BLANK
        if not s.is_decoding:
            (shortest,) = giving(beginning(law), self.laws)
            return Position(other(s.turn), (*s.rounds, Round(shortest)))
        if move[0] == CLAIM:
            now = self._claimed(s.current, law)
        elif move[0] == GIVE_UP:
            now = s.current._replace(found=False)
        else:
            now = _offered(s.current, COLOURS[move[0]])
        owed = colour_at(now.law, len(now.row)) if len(now.row) in now.refused else ""
        return Position(s.turn, (*s.rounds[:-1], now), owed)  # a decoder who has finished is the next coder

    def _claimed(self, now: Round, claim: Law) -> Round:
        place = first_difference(beginning(claim), beginning(now.law))
        if place is None:
            return now._replace(found=True)
        now = now._replace(row=beginning(now.law, place + 1), refused=now.refused | {place}, misses=now.misses + 1)
        return now._replace(found=False) if now.misses == self.max_misses else now

    def is_over(self, s: Position) -> bool:
        return len(s.rounds) == self.seats and not s.is_decoding

    def scores(self, s: Position) -> list[int]:
        by_decoder = {other(coder): each.points for coder, each in enumerate(s.rounds)}
        return [by_decoder.get(seat, 0) for seat in range(self.seats)]

    def outcome(self, s: Position) -> Outcome:
        scores = self.scores(s)
        low, high = sorted(scores)
        if low == high:
            return Outcome((0, 1), f"Chacun a {count(low, 'point')}.")
        winner = scores.index(low)
        return Outcome((winner,), f"{self.side(winner).name} a le plus petit score : {low} contre {high}.")

    # The editor

    def tidy(self, s: Position, picks: Move) -> Move:
        if picks[-1:] == (BACK,):
            return ()
        if picks[:1] == (WAVER,):
            return picks[1:] or picks
        draft = s.draft(picks)
        return (*s.opening, *spelled(draft)) if draft else picks

    def awaits_more(self, s: Position, picks: Move) -> bool:
        if picks == (WAVER,):
            return s.may_give_up
        draft = s.draft(picks)
        return draft is not None and self._fits_editor(s, draft)

    def _fits_editor(self, s: Position, draft: Law) -> bool:
        """A decoder may write her motif out twice, so she has more room than the coder."""
        if isinstance(draft, Growth):
            return self.growing
        return len(draft.counters) <= (LONGEST_MOTIF if s.is_decoding else self.max_motif)

    # Refusals

    def allows(self, s: Position, move: Move) -> bool:
        return not self.is_over(s) and self._fault(s, move) is None

    def why_not(self, s: Position, picks: Move) -> Refusal:
        """Always firm: a heap touched once too often in the editor must not be offered to the row."""
        return replace(self._fault(s, picks) or super().why_not(s, picks), firm=True)

    def _fault(self, s: Position, move: Move) -> Refusal | None:
        if (s.is_decoding and move in self._single_taps(s)) or (s.may_give_up and move == (GIVE_UP,)):
            return None
        if s.owed:
            refused, owed = NAMES[OPPOSITE[s.owed]], NAMES[s.owed]
            return Refusal(f"Le {refused} a été refusé à cette place. Pose d'abord un jeton {owed}.", (owed,))
        if move[: len(s.opening)] == s.opening:
            return self._editor_fault(s, move)
        if move == (SECRET_PICK,):
            return Refusal("La loi reste cachée jusqu'à la fin de la manche : à toi de la deviner !")
        if len(s.current.row) == LONGEST_ROW:
            return Refusal("La rangée est pleine : annonce une loi, ou abandonne.", (CLAIM, WAVER))
        return Refusal("Pour proposer un jeton, touche le tas rouge ou le tas noir.", HEAPS)

    def _editor_fault(self, s: Position, move: Move) -> Refusal | None:
        if move and move[-1] in SLOTS:
            return Refusal("Pour ajouter un jeton, touche le tas rouge ou le tas noir.", HEAPS)
        if move[-1:] == (PREVIEW_PICK,):
            return Refusal("Cette ligne se dessine toute seule. Fabrique ta loi juste en dessous.")
        law = s.draft(move[:-1] if move[-1:] == (END,) else move)
        if law and not self._fits_editor(s, law):
            return self._out_of_bounds(law)
        if not law or move != s.stating(law):
            return Refusal("Fabrique ta loi, puis touche « Valider ».")
        if isinstance(law, Motif) and len(set(law.counters)) < len(NAMES):
            return Refusal("Ton motif doit avoir les deux couleurs : du rouge et du noir.", HEAPS)
        if isinstance(law, Growth) and not law.grows:
            return Refusal("Rien ne grandit ! Choisis 1, 2, 3 ou 2, 3, 4 pour au moins une couleur.")
        if s.is_decoding and (contradiction := _contradiction(law, s.current.row)):
            return contradiction
        return None if giving(beginning(law), self.laws) else self._out_of_bounds(law)

    def _out_of_bounds(self, law: Law) -> Refusal:
        if isinstance(law, Growth):
            return Refusal("Dans cette partie, il n'y a pas de loi qui grandit.")
        return Refusal(f"Dans cette partie, un motif a {self.max_motif} jetons au plus.")

    # Secrets

    @property
    def secretive(self) -> bool:
        return True

    def needs_curtain(self, s: Position) -> bool:
        return not s.is_decoding

    def seen_by(self, s: Position, seat: int | None) -> Position:
        if not s.is_decoding or seat == other(s.turn):
            return s
        return s._replace(rounds=(*s.rounds[:-1], s.current._replace(law=UNKNOWN)))

    def shown_to(self, s: Position, move: Move, seat: int | None) -> Move:
        return move if s.is_decoding else (HIDDEN,)

    def reveals(self, s: Position, move: Move) -> bool:
        return s.is_decoding

    def tell(self, s: Position, move: Move) -> str:
        name = self.side(s.turn).name
        if not s.is_decoding:
            return f"{name} a caché sa loi."
        if move[0] == CLAIM:
            return f"{name} annonce : {s.draft(move[:-1])}."
        if move[0] == GIVE_UP:
            return f"{name} abandonne."
        place = ordinal(len(s.current.row), "1re")
        return f"{name} {'pose' if s.owed else 'propose'} un {move[0]} en {place} position."


def _offered(now: Round, colour: str) -> Round:
    place = len(now.row)
    if colour == colour_at(now.law, place):
        return now._replace(row=now.row + colour)
    return now._replace(refused=now.refused | {place})


def _contradiction(claim: Law, row: str) -> Refusal | None:
    place = first_difference(beginning(claim), row)
    if place is None:
        return None
    given, seen = NAMES[colour_at(claim, place)], NAMES[row[place]]
    text = f"Ta loi donne un {given} en {ordinal(place, '1re')} position, mais c'est un {seen}."
    return Refusal(text, (place_name(place),))
