"""The four rows and a hand, as the table, the questions and the example all draw them."""

from collections.abc import Collection, Iterator

from jeux.drawing.cards import CARD_HEIGHT, CARD_WIDTH, bold_face, face, row, suit_sign
from jeux.drawing.theme import DARK_FELT, GOLD, INK, PAPER, WHITE, mixed
from jeux.engine.cards import Cards, rank, suit
from jeux.engine.french import sentence
from jeux.engine.game import HIDDEN
from jeux.engine.scene import Box, Circle, Group, Item, Point, Rect, Shape, Target, Text
from jeux.familles.cartes.tour_de_france.rows import ROWS, VALET, column, in_order
from jeux.familles.cartes.tour_de_france.rules import Rules

GRID = Box(48, 38, 408, 272)
SMALL = 0.58  # the scale of a card on the table
LEGIBLE = 0.75  # below this scale, a card in hand has a bold face
FULL_ROW = 12  # beyond this many cards, a finger needs them on two rows
_GAP = 5
_OUTLINE = mixed(DARK_FELT, WHITE, 0.45)


def cell(card: str) -> Box:
    width, height = GRID.width / len(ROWS[suit(card)]), GRID.height / len(ROWS)
    return Box(GRID.x + column(card) * width, GRID.y + list(ROWS).index(suit(card)) * height, width, height)


def outline(card: str) -> Box:
    return Box.around(cell(card).centre, CARD_WIDTH * SMALL, CARD_HEIGHT * SMALL)


def card_at(game: Rules, card: str, at: Point, scale: float, source: Point | None = None) -> Group:
    if card == HIDDEN:
        return Group(face(card), at, scale)
    shapes = bold_face(card, game.number(card)) if game.numbers or scale < LEGIBLE else face(card)
    return Group(shapes, at, scale, key=card, source=source)


def rows(game: Rules, table: Collection[str], source: Point | None = None) -> Iterator[Shape]:
    """A two-way table: ranks along the top, suits down the side, and the valets' column in the leader's yellow."""
    top = next(iter(ROWS.values()))
    start = cell(top[VALET])
    yield Rect(GRID.grown(3), 10, fill=DARK_FELT)
    yield Rect(Box(start.x, GRID.y - 28, start.width, GRID.height + 31), 8, fill=GOLD)
    for card in top:
        heading = game.number(card) or {"1": "As"}.get(rank(card), rank(card))
        yield Text(heading, (cell(card).centre[0], GRID.y - 15), 20, INK if column(card) == VALET else WHITE, bold=True)
    for name, cards in ROWS.items():
        sign = (GRID.x - 22, cell(cards[0]).centre[1])
        yield Circle(sign, 15, fill=PAPER)
        yield suit_sign(name, sign)
        for card in cards:
            if card not in table:
                colour = INK if column(card) == VALET else _OUTLINE
                yield Rect(outline(card).grown(-1), 5, stroke=colour, width=1.5, dashed=True)
    for card in in_order(table):
        yield card_at(game, card, cell(card).centre, SMALL, source)


def spread(cards: Cards, edge: Box) -> Iterator[tuple[str, Box]]:
    """Cards shrink rather than overlap, since both rank and suit must show."""
    half = (len(cards) + 1) // 2
    lines = [cards] if len(cards) <= FULL_ROW else [cards[:half], cards[half:]]
    scale = SMALL if len(lines) > 1 else min(1, (edge.width / max(len(cards), 1) - _GAP) / CARD_WIDTH)
    for index, line in enumerate(lines):
        y = edge.y + (index + 0.5) * edge.height / len(lines)
        for card, x in zip(line, row(len(line), edge.centre[0], edge.width, scale, _GAP * len(lines)), strict=True):
            yield card, Box.around((x, y), CARD_WIDTH * scale, CARD_HEIGHT * scale)


def hand(game: Rules, cards: Cards, edge: Box, gaps: Cards = (), *, movable: bool = False) -> Iterator[Item]:
    """Cards just laid leave `gaps`, so that the others stay still under a quick finger."""
    for card, box in spread(in_order((*cards, *gaps)) if gaps else cards, edge):
        if card not in gaps:
            yield card_at(game, card, box.centre, box.width / CARD_WIDTH)
        if card not in (*gaps, HIDDEN):
            yield Target(card, sentence(game.name(card)), box, draggable=movable)


def in_words(game: Rules, table: Collection[str]) -> str:
    laid = (game.named(down) for cards in ROWS.values() if (down := [card for card in cards if card in table]))
    return f"Sur la table : {' ; '.join(laid) or 'aucune carte'}."
