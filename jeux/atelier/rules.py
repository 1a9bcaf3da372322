"""The rules that a recipe stands for: pawns are placed until none is left in hand, and then they move."""

from collections.abc import Iterator
from dataclasses import field
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from jeux.atelier.recipe import BLACK, RED, Recipe
from jeux.engine.french import count
from jeux.engine.game import Limit, Move, Outcome, other, with_item
from jeux.engine.sides import SIDES, Side
from jeux.game import Game
from jeux.geometry.network import Network
from jeux.geometry.symmetry import Symmetries

EDGES = ("le bas et le haut", "la gauche et la droite")


class Position(NamedTuple):
    turn: int
    pawns: tuple[frozenset[str], ...]  # each of these is by seat
    hands: tuple[int | None, ...]  # None for as many as it takes
    prizes: tuple[int, ...] = (0, 0)  # only counted where they win

    @property
    def taken(self) -> frozenset[str]:
        return self.pawns[RED] | self.pawns[BLACK]

    @property
    def is_placing(self) -> bool:
        return self.hands[self.turn] != 0


class Rules(Game[Position]):
    recipe: Recipe = field(default_factory=Recipe)

    @cached_property
    def board(self) -> Network:
        return self.recipe.board.network

    def side(self, seat: int) -> Side:
        return SIDES[seat]

    def start(self) -> Position:
        return Position(RED, tuple(map(frozenset, self.recipe.pawns)), (self.recipe.hand,) * 2)

    # Playing

    def moves(self, s: Position) -> list[Move]:
        if self.has_won(s, other(s.turn)):
            return []
        if s.is_placing:
            return [(place,) for place in self.placings(s)]
        return [(pawn, end) for pawn in sorted(s.pawns[s.turn]) for end in self.destinations(s, pawn)]

    def placings(self, s: Position) -> list[str]:
        taken, mine, theirs, near = s.taken, s.pawns[s.turn], s.pawns[other(s.turn)], self.board.neighbours
        free = [place for place in self.board.points if place not in taken]
        match self.recipe.placing:
            case "near" if mine:
                return [place for place in free if not mine.isdisjoint(near[place])]
            case "apart":
                return [place for place in free if theirs.isdisjoint(near[place])]
            case "falling":
                return sorted({place[0]: place for place in reversed(free)}.values())
        return free

    def destinations(self, s: Position, pawn: str) -> list[str]:
        return list(dict.fromkeys(self._reached(s, pawn)))

    def _reached(self, s: Position, pawn: str) -> Iterator[str]:
        movement, capture, taken, theirs = self.recipe.movement, self.recipe.capture, s.taken, s.pawns[other(s.turn)]
        if movement == "none":
            return
        if movement == "fly":
            yield from (place for place in self.board.points if place not in taken)
        for ray in self._rays[pawn]:
            within = ray if movement == "slide" else ray[:1]
            yield from (free := list(takewhile(lambda place: place not in taken, within)))
            if capture == "landing":
                yield from theirs.intersection(within[len(free) : len(free) + 1])
            may_leap = movement == "jump" or (capture == "leap" and ray[0] in theirs)
            if may_leap and len(ray) > 1 and not free and ray[1] not in taken:
                yield ray[1]

    def captives(self, s: Position, move: Move) -> frozenset[str]:
        theirs, end = s.pawns[other(s.turn)], move[-1]
        match self.recipe.capture:
            case "landing":
                return theirs & {end}
            case "leap":
                return theirs.intersection(over for over, beyond in self.board.jumps[move[0]] if beyond == end)
            case "sandwich":
                mine = s.pawns[s.turn].difference(move)
                return theirs.intersection(over for over, beyond in self.board.jumps[end] if beyond in mine)
        return frozenset()

    def play(self, s: Position, move: Move) -> Position:
        seat, captives, hands, prizes = s.turn, self.captives(s, move), s.hands, s.prizes
        mine, theirs = s.pawns[seat].symmetric_difference(move), s.pawns[other(seat)] - captives
        if held := hands[seat]:
            hands = with_item(hands, seat, held - 1)
        if captives and self.recipe.goal == "capture":
            prizes = with_item(prizes, seat, prizes[seat] + len(captives))
        return Position(other(seat), (theirs, mine) if seat else (mine, theirs), hands, prizes)

    # Winning

    def has_won(self, s: Position, seat: int) -> bool:
        if self.recipe.goal == "capture":
            return s.prizes[seat] >= self.recipe.prizes
        return bool(self.winning_pawns(s, seat))

    def winning_pawns(self, s: Position, seat: int) -> frozenset[str]:
        mine = s.pawns[seat]
        match self.recipe.goal:
            case "align":
                return next(filter(mine.issuperset, self.rows), frozenset())
            case "connect":
                start, finish = self.recipe.board.edges[seat]
                chain = self._joined(mine & start, mine)
                return self._joined(chain & finish, chain)
            case "reach":
                return mine.intersection(self.recipe.goals[seat])
        return frozenset()

    def outcome(self, s: Position) -> Outcome:
        recipe, mover = self.recipe, other(s.turn)
        last, stuck = self.side(mover).name, self.side(s.turn).name
        if self.has_won(s, mover):
            feats = {
                "align": f"aligné {recipe.row} pions",
                "connect": f"relié {EDGES[mover]}",
                "reach": "atteint son arrivée",
                "capture": f"pris {count(s.prizes[mover], 'pion')}",
            }
            return Outcome((mover,), f"{last} a {feats[recipe.goal]}.")
        if recipe.goal in ("last", "not_last"):
            return Outcome((mover if recipe.goal == "last" else s.turn,), f"{last} a joué le dernier coup.")
        has_lost = recipe.goal == "block" or recipe.stuck == "loses"
        return Outcome((mover,) * has_lost, f"{stuck} ne peut plus jouer.")

    @cached_property
    def limit(self) -> Limit[Position] | None:
        """With endless pawns it is captures that could go on for ever. Otherwise it is moves without one."""
        recipe = self.recipe
        if not recipe.may_go_round:
            return None
        draw = Outcome((), f"Après {recipe.patience} {self.counted}s, personne n'a gagné.")
        if recipe.hand is None:
            return Limit(recipe.patience, lambda s, move, after: bool(self.captives(s, move)), lambda s: draw)
        return Limit(
            recipe.patience,
            counts=lambda s, move, after: not s.is_placing,
            verdict=lambda s: draw,
            resets=lambda s, move, after: len(after.pawns[after.turn]) < len(s.pawns[after.turn]),
        )

    @property
    def counted(self) -> str:
        return "prise" if self.recipe.hand is None else "déplacement"

    def essence(self, s: Position) -> tuple[object, ...]:
        """Falling pawns have no symmetry to share, and as sets they would fill the memory."""
        if self.recipe.placing == "falling":
            board = sum(self._digits[pawn] << seat for seat, pawns in enumerate(s.pawns) for pawn in pawns)
            return board, s.hands, s.prizes
        return self._symmetries.least(*s.pawns), s.hands, s.prizes

    @cached_property
    def _digits(self) -> dict[str, int]:
        return {place: 4**rank for rank, place in enumerate(self.board.points)}

    # The board

    @cached_property
    def rows(self) -> list[frozenset[str]]:
        """Every alignment that would win."""
        size = self.recipe.row
        return [frozenset(line[n : n + size]) for line in self.board.lines for n in range(len(line) - size + 1)]

    @cached_property
    def _rays(self) -> dict[str, list[tuple[str, ...]]]:
        """From each place, the places met in each direction."""
        ways = [way for line in self.board.lines for way in (line, line[::-1])]
        return {
            place: [way[way.index(place) + 1 :] for way in ways if place in way[:-1]] for place in self.board.points
        }

    @cached_property
    def _symmetries(self) -> Symmetries:
        """Only those that leave each side its own edges or goals."""
        edges = [start | finish for start, finish in self.recipe.board.edges]
        own = edges if self.recipe.goal == "connect" else self.recipe.goals
        return Symmetries(self.board.points, [*self.board.edges, *self.board.lines], fixed=own)

    def _joined(self, sources: frozenset[str], among: frozenset[str]) -> frozenset[str]:
        reached = list(sources)
        for place in reached:
            reached += [near for near in self.board.neighbours[place] if near in among and near not in reached]
        return frozenset(reached)
