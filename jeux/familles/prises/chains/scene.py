"""Pawns on a board: the last move, the chain being made, and the film of a capture."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from jeux.drawing.controls import button
from jeux.drawing.marks import cross, tie
from jeux.drawing.motion import hops
from jeux.drawing.networks import Layout
from jeux.drawing.theme import BLUE, DARK_RED, GOLD, WHITE
from jeux.engine.french import listed
from jeux.engine.game import Move, View, other
from jeux.engine.scene import Box, Circle, Group, Item, Point, Shape, Target
from jeux.engine.typed import END
from jeux.familles.prises.chains.moves import Position, midway, route, victims
from jeux.familles.prises.chains.rules import Jumping

HOP = 12  # frames of film, for one jump and for a victim's flight


class Pawns(NamedTuple):
    game: Jumping
    layout: Layout
    tokens: Sequence[Group]  # a pawn of each seat

    def labels(self, s: Position, terrain: Mapping[str, str] | None = None) -> dict[str, str]:
        """`terrain` says what the squares are, where that matters."""
        labels = {square: f"pion {self.game.side(seat).name.lower()}" for seat in (0, 1) for square in s.pawns(seat)}
        for square, nature in (terrain or {}).items():
            labels[square] = f"{nature}, {labels[square]}" if square in labels else nature
        return labels

    def described(self, s: Position) -> str:
        places = (listed(sorted(s.pawns(seat))) or "aucun pion" for seat in (0, 1))
        return " ".join(f"{self.game.side(seat).name} : {where}." for seat, where in enumerate(places))

    def standing(self, s: Position) -> dict[str, Group]:
        return {
            square: replace(self.tokens[seat], at=self.layout.at(square))
            for seat in (0, 1)
            for square in sorted(s.pawns(seat))
        }

    def still(self, s: Position, lifted: str = "", shown: Move = ()) -> Iterator[Shape]:
        """For a question, which may single out a pawn, or for the example, which shows a move to come."""
        if lifted:
            yield from self.layout.lifted(lifted, ())
        if way := route(shown):
            yield from tie(self.layout.way(way), BLUE)
            yield from self.layout.lifted(way[0], way[1:])
        yield from self.standing(s).values()
        yield from self._crossed(victims(shown))

    def marks(self, s: Position, view: View[Position]) -> Iterator[Shape]:
        """Under the pawns: the move being made and where it may lead, or else the last one."""
        way = route(view.picks)
        if track := way or (route(view.since[0]) if view.since else ()):
            yield from self.layout.trace(track)
            if len(track) > 1:
                yield Circle(self.layout.at(track[0]), 0.3 * self.layout.radius, fill=GOLD, stroke=WHITE)
            yield from self._crossed(victims(track))
        if way:
            yield from self.layout.lifted(way[-1], route(tuple(self.game.onward(s, way))))

    def _crossed(self, squares: Move) -> Iterator[Shape]:
        size = 0.2 * self.layout.radius + 6
        for at in map(self.layout.at, squares):
            yield Circle(at, size, fill=DARK_RED, stroke=WHITE)
            yield from cross(at, 0.4 * size, WHITE, 3)

    def in_play(
        self, s: Position, view: View[Position], prisons: Sequence[Sequence[Group]], hand: Point | None = None
    ) -> list[Group]:
        """Every pawn, on the board or captured. `prisons` has the places for each seat's losses, and `hand` is
        where a pawn that has just been placed comes from."""
        now, last = midway(s, view.picks), view.since[0] if view.since and not view.picks else ()
        names, losses = _followed(view.past, view.picks)
        for seat, known in enumerate(losses):  # a lesson may begin with pawns already taken
            known[:0] = (f"pris {seat} {n}" for n in range(self.game.lost(now, seat) - len(known)))
        pieces = {name: place for seat in (0, 1) for name, place in zip(losses[seat], prisons[seat], strict=False)} | {
            names.get(square, square): replace(piece, source=hand if (square,) == last else None)
            for square, piece in self.standing(now).items()
        }
        if victims(last) and not view.is_here(other(s.turn)):  # a pupil sees her own hops as she makes them
            taken = losses[s.turn][-len(victims(last)) :]
            for rank, (name, square) in enumerate(zip(taken, victims(last), strict=False), 1):
                at = self.layout.at(square)
                pieces[name] = replace(pieces[name], trail=(at,) * HOP * rank + hops([at, pieces[name].at], HOP))
            landing = route(last)[-1]
            jumper = pieces.pop(name := names.get(landing, landing))  # to be drawn last, over its victims
            pieces[name] = replace(jumper, trail=hops(self.layout.way(route(last)), HOP, self.layout.radius))
        return [replace(piece, key=name) for name, piece in pieces.items()]

    def targets(self, s: Position, picks: Move, terrain: Mapping[str, str] | None = None) -> Iterator[Target]:
        way, labels = route(picks), self.labels(midway(s, picks), terrain)
        movable = () if s.in_hand else way[-1:] if len(way) > 1 else s.mine
        return self.layout.targets(labels, self.layout.plane.unit, movable, self.tokens[s.turn])

    def stop_button(self, picks: Move, box: Box) -> Iterator[Item]:
        if is_jumping(picks):
            yield from button(Target(END, self.game.stop, box), strong=True, size=22)


def is_jumping(picks: Move) -> bool:
    return len(route(picks)) > 1


def prompt(game: Jumping, s: Position, picks: Move) -> str:
    if not picks:
        return "touche un de tes pions."
    if is_jumping(picks):
        return f"saute encore, ou touche « {game.stop} »."
    return "touche un point bleu." if game.onward(s, picks) else "ce pion ne peut pas jouer."


def remark(game: Jumping, picks: Move) -> str:
    """The answer to a tap on the pawn that is jumping."""
    again = len(picks) > 2 and picks[-1] == picks[-2]
    return f"Pour laisser ton pion en {picks[-1]}, touche « {game.stop} »." if again else ""


def _followed(past: Sequence[Move], picks: Move) -> tuple[dict[str, str], tuple[list[str], list[str]]]:
    """A pawn is named after its first square, so that it keeps its key. Gives the names of those that have moved,
    by square, and of those that each seat has lost, in order."""
    names, losses = dict[str, str](), (list[str](), list[str]())
    for number, move in enumerate([*past, picks]):
        losses[other(number % 2)].extend(names.pop(square, square) for square in victims(move))
        if way := route(move):
            names[way[-1]] = names.pop(way[0], way[0])
    return names, losses
