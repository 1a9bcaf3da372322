"""Where every counter lies, in the stocks and on the plates, and how those of a turn fly."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from math import ceil

from jeux.drawing.dice import tokens
from jeux.engine.scene import Box, Circle, Group, Shape
from jeux.familles.des.assiette_au_beurre import drawing
from jeux.familles.des.assiette_au_beurre.rules import SQUARES, Position, Rules
from jeux.geometry.vectors import along

_HEADER = 34  # of a seat, above its counters
_SEATS, _GAP, _MARGIN = Box(450, 12, 220, 488), 6, 11
_FIVE, _ROW = 11.9, 2.3  # in radii, as `tokens` lays them out
_FLIGHT = 16  # frames


def seat_box(game: Rules, seat: int) -> Box:
    """A player keeps her place, whoever starts."""
    pitch = (_SEATS.height + _GAP) / game.players
    return _SEATS._replace(y=_SEATS.y + pitch * game.occupant(seat), height=pitch - _GAP)


def in_fives(area: Box, number: int, most: int) -> list[Circle]:
    """A stock, as large as would let `most` counters fit: all stocks shrink together, and can be compared by eye."""
    for fives in count(1):
        radius = min((area.width - 2 * _MARGIN) / (fives * _FIVE - 1), drawing.COUNTER)
        if ceil(most / (5 * fives)) * _ROW * radius <= area.height - _HEADER - 2:
            break
    first = (area.centre[0] - radius * (fives * _FIVE - 3.1) / 2, area.y + _HEADER + radius)
    return list(tokens(number, first, radius, 5 * fives))


def stock(game: Rules, s: Position, seat: int) -> list[Circle]:
    return in_fives(seat_box(game, seat), s.stocks[seat], max(s.stocks))


def on_plates(s: Position) -> list[Circle]:
    places = (drawing.place(square, n) for square in SQUARES for n in range(s.on(square)))
    return [token for at in places for token in tokens(1, at, drawing.COUNTER)]


def _all(game: Rules, s: Position) -> list[Circle]:
    return on_plates(s) + [token for seat in range(game.players) for token in stock(game, s, seat)]


def _journeys(game: Rules, before: Position) -> list[tuple[Circle, Circle]]:
    """Each counter that these dice move: where it is, and where it will be."""
    after, seat = game.play(before, game.moves(before)[0]), before.mover
    old, new = on_plates(before), on_plates(after)
    starts = [token for token in old if token not in new] + stock(game, before, seat)[after.stocks[seat] :]
    ends = [token for token in new if token not in old] + stock(game, after, seat)[before.stocks[seat] :]
    return list(zip(starts, ends, strict=True))


def laid_out(game: Rules, s: Position, before: Position | None, turn: int) -> Iterator[Shape]:
    """Those that a turn moves have the same keys before and after it, so the film lifts them from their place."""
    pieces: dict[Circle, Group] = {}
    if s.dice:
        pieces = {start: _piece(start, f"{turn}-{n}") for n, (start, _) in enumerate(_journeys(game, s))}
    elif before:
        pieces = {end: _flown(start, end, f"{turn}-{n}") for n, (start, end) in enumerate(_journeys(game, before))}
    return (pieces.get(token, token) for token in _all(game, s))


def _piece(token: Circle, key: str) -> Group:
    return Group((replace(token, centre=(0, 0)),), token.centre, key=key)


def _flown(start: Circle, end: Circle, key: str) -> Group:
    eased = (t * t * (3 - 2 * t) for t in (frame / _FLIGHT for frame in range(1, _FLIGHT + 1)))
    return replace(_piece(end, key), trail=tuple(along(start.centre, end.centre, share) for share in eased))
