"""The card table: the four rows, every seat beside them, then the buttons and one's own hand."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

from jeux.drawing.cards import face, row
from jeux.drawing.controls import button, waits
from jeux.drawing.icons import cup
from jeux.drawing.marks import badge
from jeux.drawing.seats import PLATE_HEIGHT, PLATE_WIDTH, felt, name_plate
from jeux.drawing.theme import BLUE, DARK_FELT, GOLD, HEIGHT, INK, PAPER, WHITE, WIDTH
from jeux.engine.cards import Cards
from jeux.engine.french import count
from jeux.engine.game import HIDDEN, View
from jeux.engine.scene import Box, Circle, Group, Item, Point, Rect, Scene, Shape, Target, Text
from jeux.engine.typed import END
from jeux.familles.cartes.tour_de_france import layout
from jeux.familles.cartes.tour_de_france.rows import CARDS
from jeux.familles.cartes.tour_de_france.rules import DRAW, PASS, STUCK, Position, Rules, place

SEATS = Box(466, 12, 204, 302)
OWN_EDGE = Box(10, 369, WIDTH - 20, 134)
ROOMY = 72  # a seat this tall also shows the backs of its cards
BUTTONS = {
    PASS: Target(PASS, "Je passe", Box(160, 319, 130, 44)),
    DRAW: Target(DRAW, "Je pioche", Box(302, 319, 176, 44)),
    STUCK: Target(STUCK, "Je ne peux pas", Box(302, 319, 176, 44)),
    END: Target(END, "J'ai fini", Box(490, 319, 174, 44)),
}


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    near, latest = _near_seat(game, s, view), _latest(game, view)
    acting = view.seat == near == s.turn and not game.is_over(s) and not waits(view, s.turn)
    laying = acting and s.has_laid
    source = _seat_box(game, view.before.turn).centre if view.before else None
    scene = felt(WIDTH, HEIGHT).plus(
        layout.rows(game, s.table, source),
        (Rect(layout.outline(card), 5, fill=GOLD + "38", stroke=GOLD, width=5) for card in latest),
        (Rect(layout.outline(card).grown(-2), 4, stroke=INK, width=1.5) for card in latest),
        _owners(game, s) if game.open_hands else (),
        *(_seat(game, s, seat) for seat in range(game.players)),
        name_plate(game.side(near), Box(16, 326, PLATE_WIDTH, PLATE_HEIGHT), playing=acting),
        layout.hand(game, s.hands[near], OWN_EDGE, latest if laying else (), movable=acting),
        () if laying else _just_drawn(game, s.hands[near], view),
        _buttons(game, s) if acting else (),
        [cup(OWN_EDGE.centre, 110)] * (game.is_over(s) and not s.hands[near]),
        _stock(s, offered=acting and not laying),
        _places(game, s.hands[near]),
    )
    return replace(scene, prompt=_prompt(game, s), description=_description(game, s), private=OWN_EDGE)


def _near_seat(game: Rules, s: Position, view: View[Position]) -> int:
    """Whoever is looking, or about to. Open hands stay with the last pupil to play at this screen."""
    if game.secretive:
        return s.turn if view.seat is None else view.seat
    backwards = ((s.turn - step) % game.players for step in range(game.players))
    return next(filter(view.is_here, backwards), s.turn)


def _latest(game: Rules, view: View[Position]) -> Cards:
    """The cards of the last turn that laid any."""
    picks = dropwhile(lambda pick: pick not in CARDS, (move[0] for move in reversed(view.past)))
    return tuple(takewhile(lambda pick: pick in CARDS, picks))[: game.max_cards_per_turn or None]


def _just_drawn(game: Rules, hand: Cards, view: View[Position]) -> Iterator[Shape]:
    """Drawing ends the turn, and may bring the curtain down, so the card stays marked until its holder plays again."""
    turns = 0
    for earlier, move in reversed(list(pairwise(view.past))):
        if earlier == (DRAW,) and move[-1] in hand and move[-1] != HIDDEN:
            yield Rect(dict(layout.spread(hand, OWN_EDGE))[move[-1]], 8, stroke=GOLD, width=5)
        turns += move[0] in BUTTONS or bool(game.max_cards_per_turn and move[0] in CARDS)
        if turns == game.players:
            return


def _places(game: Rules, hand: Cards) -> Iterator[Target]:
    """Touching the place of a card in hand is touching that card."""
    for card in CARDS:
        yield Target(place(card), f"Place pour {game.name(card)}", layout.cell(card), sends=(card,) * (card in hand))


def _owners(game: Rules, s: Position) -> Iterator[Shape]:
    """Six open hands would not fit round the rows, so each empty place shows who holds its card."""
    for seat, hand in enumerate(s.hands):
        for card in hand:
            yield Circle(layout.cell(card).centre, 16, fill=PAPER)
            yield badge(game.side(seat), layout.cell(card).centre)


def _seat_box(game: Rules, seat: int) -> Box:
    height = SEATS.height / game.players
    return Box(SEATS.x, SEATS.y + game.occupant(seat) * height, SEATS.width, height).grown(-2)


def _seat(game: Rules, s: Position, seat: int) -> Iterator[Shape]:
    box, held = _seat_box(game, seat), len(s.hands[seat])
    roomy = box.height + 4 >= ROOMY
    y = box.centre[1] - 17 * roomy
    yield Rect(box, 10, fill=DARK_FELT)
    yield from name_plate(game.side(seat), Box(box.x + 4, y - 14, 104, 28), playing=seat == s.turn)
    for index in range(game.passes):
        left = index < s.passes[seat]
        yield Circle((box.x + 155 + 16.5 * index, y), 6.5, fill=GOLD if left else "", stroke=PAPER, width=1.5)
    if not roomy:
        yield from _packet(held, (box.x + 128, y))
        return
    yield from (Group(face(HIDDEN), (x, y + 34), 0.28) for x in row(held, box.x + 56, 98, 0.28, gap=-10))
    yield Text(count(held, "carte"), (box.x + box.width - 6, y + 34), 18, WHITE, align="end")


def _packet(cards: int, at: Point) -> Iterator[Shape]:
    """The back of a card, bearing the number of cards."""
    yield Rect(Box.around(at, 26, 36), 4, fill=BLUE, stroke=WHITE)
    yield Text(str(cards), at, 20, WHITE, bold=True)


def _buttons(game: Rules, s: Position) -> Iterator[Item]:
    """What is offered never says whether the hand has a card to lay: finding that out is the lesson."""
    if s.has_laid:
        yield from button(BUTTONS[END], strong=True)
        return
    if game.passes:
        yield from button(BUTTONS[PASS])
    yield from button(BUTTONS[s.last_resort], text="" if s.stock else None)


def _stock(s: Position, *, offered: bool) -> Iterator[Shape]:
    if s.stock:
        draw = BUTTONS[DRAW]
        x, y = draw.box.centre
        yield from _packet(len(s.stock), (x - 54, y))
        yield Text(
            draw.label if offered else "Pioche", (x - 30, y), 20, INK if offered else WHITE, bold=True, align="start"
        )


def _prompt(game: Rules, s: Position) -> str:
    if s.has_laid:
        return "continue, ou touche « J'ai fini »."
    return "pose une carte, si tu peux."


def _description(game: Rules, s: Position) -> str:
    seats = (
        f"{game.side(seat).name} a en main {count(len(cards), 'carte') if HIDDEN in cards else game.named(cards)}, "
        f"et peut encore passer {s.passes[seat]} fois."
        for seat, cards in enumerate(s.hands)
    )
    return "\n".join([layout.in_words(game, s.table), f"Pioche : {count(len(s.stock), 'carte')}.", *seats])
