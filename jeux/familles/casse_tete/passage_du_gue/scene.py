"""The ford in its landscape, with a signpost on each bank and the count of steps and hops."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from jeux.drawing.theme import BLUE, DARK_WOOD, HEIGHT, PAPER, WIDTH
from jeux.engine.french import count
from jeux.engine.game import Move, View
from jeux.engine.scene import Box, Item, Rect, Scene, Shape, Target, Text
from jeux.familles.casse_tete.passage_du_gue.animals import animal
from jeux.familles.casse_tete.passage_du_gue.drawing import Ford, described
from jeux.familles.casse_tete.passage_du_gue.rules import BANKS, FREE, HOP, SPECIES, Position, Rules, stone_of
from jeux.familles.casse_tete.passage_du_gue.scenery import landscape


class Leg(NamedTuple):
    start: int
    end: int


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    ford, legs = Ford(game.goal, 322), list(_legs(game, view.past))
    hops = sum(abs(leg.end - leg.start) == HOP for leg in legs)
    tally = count(len(legs) - hops, "pas"), count(hops, "saut")
    return Scene(
        WIDTH,
        HEIGHT,
        prompt="touche un animal pour le faire avancer.",
        remark=f"Tu as fait {' et '.join(tally)} : {len(legs)} coups en tout." if game.is_solved(s) else "",
        description=f"{described(game.goal, s.row)}\nDéjà joué : {' et '.join(tally)}.",
    ).plus(
        landscape(),
        *map(_signpost, BANKS),
        _counters(tally),
        ford.stones(legs[-1].end if legs else None),
        ford.arrow(*legs[-1]) if legs else (),
        _animals(ford, s.row, legs),
        (ford.target(s.row, stone, draggable=True) for stone in range(len(s.row))),
    )


def _legs(game: Rules, past: Sequence[Move]) -> Iterator[Leg]:
    s = game.start()
    for move in past:
        yield Leg(stone_of(move), game.landing(s.row, stone_of(move)))
        s = game.play(s, move)


def _animals(ford: Ford, row: str, legs: Sequence[Leg]) -> Iterator[Shape]:
    """Each is known by the stone that it set out from, so that the right one glides back on undo."""
    origins = list(range(len(row)))
    for start, end in legs:
        origins[start], origins[end] = origins[end], origins[start]
    for stone, kind in enumerate(row):
        if kind != FREE:
            trail = ford.flight(*legs[-1]) if legs and stone == legs[-1].end else ()
            yield replace(ford.sitter(kind, stone), key=f"{kind}{origins[stone]}", trail=trail)


def _signpost(kind: str) -> Iterator[Item]:
    x = WIDTH / 2 + SPECIES[kind].heading * 272
    board = Box.around((x, 84), 100, 92)
    yield Rect(Box(x - 5, 120, 10, 50), 3, fill=DARK_WOOD)
    yield Rect(board, 10, fill=PAPER, stroke=DARK_WOOD, width=4)
    yield Text("Arrivée", (x, 56), 19, bold=True)
    yield animal(kind, (x, 122), 0.48)
    yield Target(BANKS[kind], f"La rive où vont {SPECIES[kind].several}", board)


def _counters(tally: Sequence[str]) -> Iterator[Shape]:
    for x, text in zip((WIDTH / 2 - 82, WIDTH / 2 + 82), tally, strict=True):
        yield Rect(Box.around((x, 472), 148, 48), 12, fill=PAPER, stroke=DARK_WOOD, width=3)
        yield Text(text, (x, 472), 26, BLUE, bold=True)
