"""Tangram: cover a figure with the pieces, with no overlap and nothing sticking out."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from jeux.engine.errors import OptionError
from jeux.engine.french import count, listed, quoted, sentence
from jeux.engine.game import CHANCE, Move, Outcome, Refusal, with_item
from jeux.engine.options import option
from jeux.familles.casse_tete.tangram.geometry import Polygon
from jeux.familles.casse_tete.tangram.hand import FLIP, PUT_AWAY, TURN, Hand
from jeux.familles.casse_tete.tangram.making import RANDOM, glued, silhouette
from jeux.familles.casse_tete.tangram.pieces import ALL_SEVEN, PIECES, Piece, form_of, forms
from jeux.familles.casse_tete.tangram.silhouette import Silhouette
from jeux.game import Game

DRAWS = tuple((str(seed),) for seed in range(1000))  # chance's moves: each stands for a figure


class Position(NamedTuple):
    turn: int
    places: tuple[Polygon | None, ...]  # of each of the seven pieces; None in the box
    draw: int = 0

    @property
    def laid(self) -> dict[Piece, Polygon]:
        return {piece: place for piece, place in zip(ALL_SEVEN, self.places, strict=True) if place}

    def with_piece(self, piece: Piece, place: Polygon | None) -> "Position":
        return self._replace(places=with_item(self.places, ALL_SEVEN.index(piece), place))


EMPTY = Position(0, (None,) * len(ALL_SEVEN))


def shared_out(figure: Silhouette, places: Iterable[Polygon], pieces: Iterable[Piece]) -> dict[Piece, Polygon]:
    """A place of its own shape for each piece."""
    left, shares = sorted(places), dict[Piece, Polygon]()
    for piece in pieces:
        shares[piece] = next(place for place in left if form_of(place) in forms(figure.at_rest(piece), figure.step))
        left.remove(shares[piece])
    return shares


class Rules(Game[Position]):
    silhouette: str = option("Figure", "fleche", like="cygne ou hasard, ou des sommets, comme 0,0 4,0 4,4")
    given: int = option("Pièces déjà posées", 0, between=(0, 6), head_start=True)
    show_grid: bool = option("Montrer le quadrillage", True, cosmetic=True)
    pieces: tuple[str, ...] = option("Pièces", tuple(PIECES), like=", ".join(PIECES))

    seats = 1

    def __post_init__(self) -> None:
        super().__post_init__()
        if unknown := [name for name in self.pieces if name not in PIECES]:
            raise OptionError(f"Pièces : {quoted(unknown[0])} n'existe pas. Il y a {listed(PIECES)}.")
        if not self.pieces or len(self.chosen) < len(self.pieces):
            raise OptionError("Pièces : il en faut au moins une, et chacune ne sert qu'une fois.")
        if self.given >= len(self.in_play):
            raise OptionError(f"Pièces déjà posées : il en faut {len(self.in_play) - 1} au plus pour cette figure.")

    @cached_property
    def chosen(self) -> tuple[Piece, ...]:
        return tuple(piece for piece in ALL_SEVEN if piece.name in self.pieces)

    @property
    def in_play(self) -> tuple[Piece, ...]:
        return self.chosen if self.silhouette == RANDOM else self.figure(EMPTY).pieces

    @property
    def figures(self) -> Mapping[str, object]:
        kinds = Counter(piece.kind for piece in self.in_play)
        box = tuple(count(n, kind) for kind, n in kinds.items())
        return {**super().figures, "used": len(self.in_play), "box": box, "whole_set": self.chosen == ALL_SEVEN}

    def figure(self, s: Position) -> Silhouette:
        return glued(s.draw, self.chosen) if self.silhouette == RANDOM else silhouette(self.silhouette, self.chosen)

    def fixed(self, s: Position) -> tuple[Piece, ...]:
        return self.figure(s).pieces[: self.given]

    def waiting(self, s: Position) -> list[Piece]:
        """The pieces still in the box, largest first."""
        return [piece for piece in self.figure(s).pieces if piece not in s.laid]

    def way_on(self, s: Position) -> dict[Piece, Polygon]:
        """A place for each waiting piece, such that the figure is filled; empty if that can no longer be done."""
        fillings = self.figure(s).completions(s.laid.values())
        return shared_out(self.figure(s), fillings[0].difference(s.places), self.waiting(s)) if fillings else {}

    def start(self) -> Position:
        return EMPTY._replace(turn=CHANCE) if self.silhouette == RANDOM else self._set_up(EMPTY)

    def _set_up(self, s: Position) -> Position:
        for piece in self.fixed(s):
            s = s.with_piece(piece, self.way_on(s)[piece])
        return s

    def is_over(self, s: Position) -> bool:
        return s.turn != CHANCE and not self.waiting(s)

    def taking(self, s: Position, piece: Piece) -> Hand:
        return Hand.taking(self.figure(s), piece, s.laid.get(piece), s.laid.values())

    def hand(self, s: Position, picks: Move) -> Hand | None:
        """What these picks leave in the pupil's hand; None if they make no sense."""
        piece = PIECES.get(picks[0]) if picks and s.turn != CHANCE and not self.is_over(s) else None
        hand = self.taking(s, piece) if piece and piece in self.figure(s).pieces[self.given :] else None
        for pick in picks[1:]:
            hand = hand and hand.after(pick)
        return hand

    def moves(self, s: Position) -> list[Move]:
        """A piece may also go straight from one place on the figure to another."""
        if s.turn == CHANCE:
            return list(DRAWS)
        removals = [(piece.name, PUT_AWAY) for piece in s.laid if piece not in self.fixed(s)]
        return [] if self.is_over(s) else [*self._layings(s), *removals]

    def _layings(self, s: Position) -> Iterator[Move]:
        figure = self.figure(s)
        for hand in (self.taking(s, piece) for piece in self.waiting(s)):
            for form in forms(hand.form, figure.step):
                yield from (hand.over(place).picks for place in figure.places(form, hand.others))

    def allows(self, s: Position, move: Move) -> bool:
        if s.turn == CHANCE:
            return move in DRAWS
        if move[1:] == (PUT_AWAY,):
            return bool((hand := self.hand(s, move[:1])) and hand.home)
        return bool((hand := self.hand(s, move)) and hand.picks == move and hand.exact_place())

    def play(self, s: Position, move: Move) -> Position:
        if s.turn == CHANCE:
            return self._set_up(EMPTY._replace(draw=int(move[0])))
        hand = self.hand(s, move)
        return s.with_piece(PIECES[move[0]], hand and hand.exact_place())

    def awaits_more(self, s: Position, picks: Move) -> bool:
        """A piece that does not fit stays where it was let go, to be turned or pushed."""
        return bool((hand := self.hand(s, picks)) and hand.picks == picks and not hand.exact_place())

    def tidy(self, s: Position, picks: Move) -> Move:
        earlier, last = picks[:-1], picks[-1]
        if last in PIECES:
            return earlier if earlier[:1] == (last,) else (last,)
        if last == PUT_AWAY and (hand := self.hand(s, earlier)):
            return (hand.piece.name, PUT_AWAY) if hand.home else ()
        if not (hand := self.hand(s, picks)):
            return picks
        if place := hand.landing():
            return picks[:1] if place == hand.home else hand.over(place).picks
        # Left in hand, a piece taken off the figure would jump back as soon as another is touched.
        return (hand.piece.name, PUT_AWAY) if hand.is_taken_off else hand.picks

    def why_not(self, s: Position, picks: Move) -> Refusal:
        piece = PIECES.get(picks[0])
        if piece and piece in self.fixed(s):
            return Refusal(f"{sentence(piece.called)} est posé pour t'aider : il ne bouge pas.", picks[:1], firm=True)
        if (hand := self.hand(s, picks[:-1])) and picks[-1] in (TURN, FLIP):
            change = "Retourné" if picks[-1] == FLIP else "Tourné d'un quart de tour"
            return Refusal(f"{change}, {hand.piece.called} reste exactement le même.", firm=True)
        if hand := self.hand(s, picks):
            return Refusal(hand.trouble())
        return Refusal("Prends d'abord une pièce : touche-la, ou fais-la glisser sur la figure.")

    def outcome(self, s: Position) -> Outcome:
        figure = self.figure(s)
        return Outcome((0,), f"Tu as réussi {figure.title}, avec {count(len(figure.pieces), 'pièce')}.")

    def tell(self, s: Position, move: Move) -> str:
        piece = PIECES[move[0]]
        verb = "ranges" if move[-1] == PUT_AWAY else "déplaces" if piece in s.laid else "poses"
        return f"Tu {verb} {piece.called}."
