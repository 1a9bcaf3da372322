"""The four rows and a hand, as the table, the questions and the example all draw them."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from jeux.drawing.cards import CARD_HEIGHT, CARD_WIDTH, bold_face, face, row, suit_sign
from jeux.drawing.theme import DARK_FELT, GOLD, INK, PAPER, SOFT_INK, WHITE, mixed
from jeux.engine.cards import Cards, rank, suit
from jeux.engine.french import sentence
from jeux.engine.game import HIDDEN
from jeux.engine.scene import Box, Circle, Group, Item, Line, Point, Rect, Shape, Target, Text
from jeux.familles.cartes.tour_de_france.rows import OPENERS, ROWS, VALET, column, in_order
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


def fitted(text: str, width: float, largest: float) -> float:
    """The size at which a number fills that width."""
    return min(largest, width / sum(0.3 if char in ",\u202f" else 0.6 for char in text))


@lru_cache(maxsize=256)
def number_face(text: str, family: str = "") -> tuple[Shape, ...]:
    """A card that bears a number, over the sign of its suit if it has one. A fraction stands upright."""
    shapes: list[Shape] = [Rect(Box.around((0, 0), CARD_WIDTH, CARD_HEIGHT), 8, fill=WHITE, stroke=SOFT_INK, width=1.5)]
    part, bar, whole = text.partition("/")
    y = -17 if family else 0
    if bar:
        shapes += [Text(part, (0, y - 18), 33, bold=True), Text(whole, (0, y + 18), 33, bold=True)]
        shapes.append(Line(((-20, y), (20, y)), stroke=INK, width=3))
    else:
        shapes.append(Text(text, (0, y), fitted(text, CARD_WIDTH - 5, 42), bold=True))
    return (*shapes, suit_sign(family, (0, 35 if bar else 30), 1.4 if bar else 1.7)) if family else tuple(shapes)


def card_at(game: Rules, card: str, at: Point, scale: float, source: Point | None = None) -> Group:
    if card == HIDDEN:
        return Group(face(card), at, scale)
    if game.counting:
        return Group(number_face(game.number(card), suit(card)), at, scale, key=card, source=source)
    shapes = bold_face(card, game.number(card)) if game.numbers or scale < LEGIBLE else face(card)
    return Group(shapes, at, scale, key=card, source=source)


def rows(game: Rules, table: Collection[str], source: Point | None = None) -> Iterator[Shape]:
    """A two-way table: ranks along the top, suits down the side, and the valets' column in the leader's yellow."""
    start = cell(OPENERS[0])
    yield Rect(GRID.grown(3), 10, fill=DARK_FELT)
    yield Rect(Box(start.x, GRID.y - 28, start.width, GRID.height + 31), 8, fill=GOLD)
    yield from _headings(game, table)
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


def _headings(game: Rules, table: Collection[str]) -> Iterator[Shape]:
    """Rows that count show only their starts and their step: the rest is for the pupil to work out."""
    top, y = next(iter(ROWS.values())), GRID.y - 15
    if not game.counting:
        for card in top:
            heading = game.number(card) or {"1": "As"}.get(rank(card), rank(card))
            yield Text(heading, (cell(card).centre[0], y), 20, INK if column(card) == VALET else WHITE, bold=True)
        return
    x, step = cell(top[VALET]).centre[0], game.counting.written_step
    yield Text(f"− {step}", (x - 36, y), 20, WHITE, bold=True, align="end")
    yield Text("Départ", (x, y), 14, INK, bold=True)
    yield Text(f"+ {step}", (x + 36, y), 20, WHITE, bold=True, align="start")
    for card in (card for card in OPENERS if card not in table):
        text, above_its_owner = game.number(card), 23 * game.open_hands
        size = fitted(text, 40, 15 if game.open_hands else 22)
        yield Text(text, (x, cell(card).centre[1] - above_its_owner), size, INK, bold=True)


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
    rule = ""
    if game.counting:
        step = game.counting.written_step
        rule = f"Les rangées vont de {step} en {step}. Cartes de départ : {game.named(OPENERS)}. "
    return f"{rule}Sur la table : {' ; '.join(laid) or 'aucune carte'}."
