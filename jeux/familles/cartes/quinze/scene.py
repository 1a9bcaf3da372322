"""The card table: the other players at the top, the laid cards in the middle, one's own hand at the bottom."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from jeux.drawing import controls
from jeux.drawing.cards import CARD_HEIGHT, CARD_WIDTH, face, row
from jeux.drawing.controls import waits
from jeux.drawing.marks import ring
from jeux.drawing.seats import PLATE_HEIGHT, PLATE_WIDTH, felt, name_plate
from jeux.drawing.theme import DARK_FELT, GOLD, HEIGHT, INK, PAPER, WHITE, WIDTH
from jeux.engine.cards import Cards, is_court, rank
from jeux.engine.french import count, listed, sentence
from jeux.engine.game import HIDDEN, View
from jeux.engine.notation import Notation
from jeux.engine.scene import Box, Circle, Group, Item, Point, Rect, Scene, Shape, Target, Text
from jeux.familles.cartes.quinze.decks import is_playing_card, spoken, value, values
from jeux.familles.cartes.quinze.faces import figure, number_face, spread
from jeux.familles.cartes.quinze.rules import DRAW, PASS, Position, Rules

MAT = Box(116, 180, 448, 150)
STOCK = (62, 244)
OWN_EDGE = Box(10, 372, WIDTH - 20, 128)
FAR_EDGE = Box(10, 44, WIDTH - 20, 128)
FULL_ROW = 14  # beyond this many cards, a finger needs them on two rows
SMALLEST_SUM = 17  # the size under which an addition is left to its number cards
_WORTH_ONE = (Circle((-24, -11), 10.5, fill=GOLD, stroke=INK, width=1), Text("1", (-24, -11), 17, bold=True))


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    near = _near_seat(game, s, view)
    others = [(near + step) % game.players for step in range(1, game.players)]
    waiting = waits(view, s.turn)
    acting = not game.is_over(s) and not waiting and (view.seat == s.turn or game.open_hands)
    chosen = view.picks[:1]
    scene = felt(WIDTH, HEIGHT).plus(
        _far_seats(game, s, others, waiting=waiting),
        _plate(game, s, near, Box(16, 338, WIDTH - 32, 30)),
        _stock(s),
        _mat(game, s, view, chosen, _source(view, others)),
    )
    if chosen:
        scene = scene.plus(_announcement(game, view))
    else:
        fresh = [card for card in _just_drawn(s, view) if card != HIDDEN or not waiting]
        scene = scene.plus(hand(game.notation, s.hands[near], OWN_EDGE, fresh, movable=near == s.turn and not waiting))
    if acting and game.moves(s) == [(PASS,)]:
        scene = scene.plus(controls.button(Target(PASS, "Je passe", Box(572, 220, 96, 60)), strong=True))
    prompt = "tape le nouveau total." if chosen else "pose une carte ou pioche."
    if s.drawn or not s.stock:
        prompt = prompt.replace("ou pioche", "ou passe")
    return replace(scene, prompt=prompt, description=_description(game, s), private=OWN_EDGE)


def card_at(card: str, at: Point, scale: float = 1, source: Point | None = None) -> Group:
    shapes = face(card) + (_WORTH_ONE if is_court(card) else ())
    return Group(shapes, at, scale, key="" if card == HIDDEN else card, source=source)


def _are_numbers(cards: Cards) -> bool:
    return any(card != HIDDEN and not is_playing_card(card) for card in cards)


def _number_card(notation: Notation, card: str, box: Box, source: Point | None) -> Group:
    return Group(number_face(notation, value(card), box.width, box.height), box.centre, key=card, source=source)


def laid_boxes(cards: Cards, mat: Box) -> list[Box]:
    width, height = 0.9 * CARD_WIDTH, 0.9 * CARD_HEIGHT
    if _are_numbers(cards):
        return list(spread(len(cards), Box(mat.x + 8, mat.y + 7, mat.width - 16, 106), width, height))
    return [Box.around((x, mat.y + 60), width, height) for x in row(len(cards), mat.centre[0], mat.width - 20, 0.9)]


def laid(notation: Notation, cards: Cards, mat: Box, source: Point | None = None) -> Iterator[Group]:
    for card, box in zip(cards, laid_boxes(cards, mat), strict=True):
        if _are_numbers((card,)):
            yield _number_card(notation, card, box, source)
        else:
            yield card_at(card, box.centre, 0.9, source)


def hand(
    notation: Notation, cards: Cards, edge: Box, fresh: Collection[str] = (), *, movable: bool = False
) -> Iterator[Item]:
    if _are_numbers(cards):
        for card, box in zip(cards, spread(len(cards), edge.grown(-4), CARD_WIDTH, CARD_HEIGHT), strict=True):
            yield _number_card(notation, card, box, STOCK if card in fresh else None)
            if card in fresh:
                yield Rect(box, 8, stroke=GOLD, width=5)
            yield Target(card, sentence(spoken(notation, card)), box, draggable=movable)
        return
    half = (len(cards) + 1) // 2
    rows = [cards] if len(cards) <= FULL_ROW else [cards[:half], cards[half:]]
    scale = 1 if len(rows) == 1 else 0.57
    for line, part in enumerate(rows):
        y = edge.y + (line + 0.5) * edge.height / len(rows)
        centres = row(len(part), edge.centre[0], edge.width - 12, scale, gap=5)
        for card, x, covered_at in zip(part, centres, [*centres[1:], WIDTH * 2], strict=False):
            box = Box.around((x, y), CARD_WIDTH * scale, CARD_HEIGHT * scale)
            yield card_at(card, (x, y), scale, STOCK if card in fresh else None)
            if card in fresh:
                yield Rect(box, 8, stroke=GOLD, width=5)
            if card != HIDDEN:
                visible = box._replace(width=min(box.width, covered_at - x))
                yield Target(card, sentence(spoken(notation, card)), visible, draggable=movable)


def _near_seat(game: Rules, s: Position, view: View[Position]) -> int:
    """Two open hands keep their edges; otherwise whoever is looking, or about to, sits at the bottom.

    Among several devices, each keeps its own pupil there, and an onlooker's table does not turn.
    """
    if view.remote and (game.open_hands or view.seat is None):
        backwards = ((s.turn - step) % game.players for step in range(game.players))
        return next(filter(view.is_here, backwards), 0)
    if game.open_hands and game.players == 2:
        return game.first_side % 2
    return s.turn if view.seat is None else view.seat


def _far_seats(game: Rules, s: Position, seats: list[int], *, waiting: bool) -> Iterator[Item]:
    if len(seats) == 1:
        yield from _plate(game, s, seats[0], Box(16, 12, WIDTH - 32, 30))
        yield from hand(game.notation, s.hands[seats[0]], FAR_EDGE, movable=seats[0] == s.turn and not waiting)
        return
    for index, seat in enumerate(seats):
        place = _place(index, len(seats))
        yield from _name(game, s, seat, Box.around((place.centre[0], 27), PLATE_WIDTH, PLATE_HEIGHT))
        yield from _small_hand(game.notation, s.hands[seat], place)
        yield Text(f"{len(s.hands[seat])} en main", (place.centre[0], 140), 18, WHITE)
        yield Text(f"tas : {len(s.piles[seat])}", (place.centre[0], 162), 18, WHITE)


def _place(index: int, places: int) -> Box:
    width = FAR_EDGE.width / places
    return Box(FAR_EDGE.x + index * width + 5, 48, width - 10, 78)


def _small_hand(notation: Notation, cards: Cards, place: Box) -> Iterator[Shape]:
    if HIDDEN in cards:
        for x in row(len(cards), place.centre[0], place.width, 0.62):
            yield card_at(HIDDEN, (x, place.centre[1]), 0.62)
        return
    if _are_numbers(cards):
        for card, box in zip(cards, spread(len(cards), place, 56, 36, most_rows=3), strict=True):
            yield Rect(box, 4, fill=WHITE, stroke=DARK_FELT, width=1)
            yield Group(figure(notation.written(value(card)), box.width, box.height), box.centre)
        return
    columns = max((len(cards) + 1) // 2, 1)
    step = min(34, place.width / columns)
    for index, card in enumerate(cards):
        line, column = divmod(index, columns)
        at = (place.centre[0] + (column - (columns - 1) / 2) * step, place.y + 19 + 39 * line)
        yield Rect(Box.around(at, step - 3, 36), 4, fill=WHITE)
        yield Text(rank(card), at, min(22, step * 0.72), bold=True)


def _name(game: Rules, s: Position, seat: int, box: Box) -> Iterator[Shape]:
    return name_plate(game.side(seat), box, playing=seat == s.turn and not game.is_over(s))


def _plate(game: Rules, s: Position, seat: int, box: Box) -> Iterator[Shape]:
    yield from _name(game, s, seat, box._replace(width=PLATE_WIDTH))
    right, y = box.x + box.width, box.centre[1]
    yield Text(f"{len(s.hands[seat])} en main", (box.x + 132, y), 18, WHITE, align="start")
    won = len(s.piles[seat])
    yield Text(count(won, "carte gagnée"), (right - 4, y), 18, WHITE, align="end")
    for index in range(won):
        yield Rect(Box(right - 186 - 5 * (won - index), y - 13, 19, 26), 3, fill=WHITE, stroke=DARK_FELT, width=1)


def _stock(s: Position) -> Iterator[Item]:
    box = Box.around(STOCK, CARD_WIDTH, CARD_HEIGHT)
    yield Rect(box.grown(-2), 8, stroke=PAPER, dashed=True)
    for depth in range(min(len(s.stock), 3)):
        yield card_at(HIDDEN, (STOCK[0] - 2 * depth, STOCK[1] - 2 * depth))
    yield Text(f"Pioche : {len(s.stock)}", (STOCK[0] - 1, 317), 18, WHITE)
    yield Target(DRAW, f"Pioche, {count(len(s.stock), 'carte')}", box)


def _mat(game: Rules, s: Position, view: View[Position], chosen: Cards, source: Point | None) -> Iterator[Item]:
    """The laid cards. Those just captured linger, veiled, until the next one is laid."""
    taken = () if s.table or chosen else _just_taken(view)
    cards = (*s.table, *chosen) or taken
    yield Rect(MAT, 14, fill=DARK_FELT)
    yield Target("table", "Table", MAT, role="zone")
    yield from laid(game.notation, cards, MAT, source)
    caption = game.notation.addition(values(cards))
    if taken:
        yield Rect(MAT, 14, fill=DARK_FELT + "99")
        caption = f"{game.written_goal} ! On repart de 0."
    elif not cards:
        yield Text(f"Il faut faire {game.written_goal}.", MAT.centre, 30, WHITE, bold=True)
        return
    else:
        yield from ring(laid_boxes(cards, MAT)[-1], GOLD)
        total = "?" if chosen else game.notation.written(s.total) if game.show_sum and len(cards) > 1 else ""
        caption += f" = {total}" * bool(total)
        if not game.is_usual and _caption_size(game, caption) < SMALLEST_SUM:
            caption = f"Total : {total or '?'}"
    yield Text(caption, (MAT.centre[0], MAT.y + 131), _caption_size(game, caption), GOLD if taken else WHITE, bold=True)


def _caption_size(game: Rules, caption: str) -> float:
    """Long numbers leave fewer narrow spaces among the digits."""
    return min(26, (2 if game.is_usual else 1.9) * (MAT.width - 20) / len(caption))


def _announcement(game: Rules, view: View[Position]) -> Iterator[Item]:
    readout = Box(20, 394, 104, 80) if game.is_usual else Box(20, 408, 146, 54)
    left = readout.x + readout.width + 12
    yield from controls.readout(readout, view.picks[1:])
    yield from controls.keypad(Box(left, 378, 660 - left, 114), columns=7, sign=game.notation.sign)


def _just_taken(view: View[Position]) -> Cards:
    return (*view.before.table, view.since[0][0]) if view.before and view.since[0][0] not in (DRAW, PASS) else ()


def _just_drawn(s: Position, view: View[Position]) -> Cards:
    return view.since[-1] if s.drawn and view.since else ()


def _source(view: View[Position], others: list[int]) -> Point | None:
    """Where a card laid from a hidden hand comes from."""
    if view.before and view.before.turn in others:
        return _place(others.index(view.before.turn), len(others)).centre
    return None


def named(notation: Notation, cards: Cards) -> str:
    return listed("une carte cachée" if card == HIDDEN else spoken(notation, card) for card in cards) or "aucune carte"


def _description(game: Rules, s: Position) -> str:
    seats = (
        f"{game.side(seat).name} a en main "
        f"{count(len(cards), 'carte') if HIDDEN in cards else named(game.notation, cards)}. "
        f"Son tas compte {count(len(s.piles[seat]), 'carte')}."
        for seat, cards in enumerate(s.hands)
    )
    on_the_table = f"Sur la table : {named(game.notation, s.table)}."
    return "\n".join([on_the_table, f"Pioche : {count(len(s.stock), 'carte')}.", *seats])
