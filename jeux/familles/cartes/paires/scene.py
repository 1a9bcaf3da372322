"""The card table: the cards in rows and columns, and below them each player's pairs."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from jeux.drawing import controls
from jeux.drawing.cards import CARD_HEIGHT, CARD_WIDTH, bold_face
from jeux.drawing.marks import ring
from jeux.drawing.seats import PLATE_HEIGHT, PLATE_WIDTH, felt, name_plate
from jeux.drawing.theme import DARK_FELT, GOLD, HEIGHT, PAPER, WHITE, WIDTH
from jeux.engine.cards import rank
from jeux.engine.french import count, listed, sentence
from jeux.engine.game import HIDDEN, View
from jeux.engine.scene import Box, Group, Item, Point, Rect, Scene, Shape, Target, Text
from jeux.familles.cartes.paires.faces import written_card
from jeux.familles.cartes.paires.rules import GAP, TURN_BACK, Position, Rules, two_of_rank

SPREAD = Box(40, 34, WIDTH - 56, 380)
SEATS = Box(14, 422, 520, 76)
BUTTON = Box(544, 428, 120, 62)
WON_SCALE = 0.38
_SPACING = 8
_LARGEST = 1.5


class Spread(NamedTuple):
    """Rows of cards, as large as fits their `room`."""

    columns: int
    rows: int
    room: Box
    texts: Mapping[str, str] | None = None  # of written cards, which take all the width that they can

    @property
    def scale(self) -> float:
        wide = (self.room.width / self.columns - _SPACING) / CARD_WIDTH
        return min(wide, (self.room.height / self.rows - _SPACING) / CARD_HEIGHT, _LARGEST)

    def box(self, place: int) -> Box:
        width, height = CARD_WIDTH * self.scale, CARD_HEIGHT * self.scale
        if self.texts:
            width = min(self.room.width / self.columns - _SPACING, 2 * height)
        (x, y), (row, column) = self.room.centre, divmod(place, self.columns)
        x += (column - (self.columns - 1) / 2) * min(
            self.room.width / self.columns, width + 2 * _SPACING if self.texts else 1.5 * width
        )
        y += (row - (self.rows - 1) / 2) * (height + _SPACING)
        return Box.around((x, y), width, height)

    def card(self, place: int, card: str) -> Shape:
        if card == GAP:
            return Rect(self.box(place).grown(-3), 7, fill=DARK_FELT)
        box, key = self.box(place), "" if card == HIDDEN else card
        if self.texts:
            return Group(written_card(self.texts.get(card, ""), box.width, box.height), box.centre, key=key)
        return Group(bold_face(card), box.centre, self.scale, key=key)

    def headings(self) -> Iterator[Shape]:
        corner = self.box(0)
        for column, letter in enumerate("ABCDEFGH"[: self.columns]):
            yield Text(letter, (self.box(column).centre[0], corner.y - 16), 21, WHITE, bold=True)
        for row in range(self.rows):
            yield Text(str(row + 1), (corner.x - 20, self.box(row * self.columns).centre[1]), 21, WHITE, bold=True)


def table(game: Rules, s: Position, view: View[Position]) -> Scene:
    spread, pair = Spread(game.columns, game.rows, SPREAD, game.texts), _just_won(game, s, view)
    faces = {place: s.cards[place] for place in s.up} | pair
    over = game.is_over(s) or view.left == 0
    scene = felt(WIDTH, HEIGHT).plus(
        spread.headings() if game.coordinates else (),
        cards(game, s, spread, faces),
        *(ring(spread.box(place), GOLD) for place in faces),
        _seats(game, s, pair.values(), over=over),
    )
    prompt = "retourne une deuxième carte." if s.up else "retourne une carte."
    if s.is_missed:
        prompt = f"regarde, puis touche « {game.turn_back_label} »."
    if s.is_missed and not over and view.is_here(s.turn):
        scene = scene.plus(controls.button(Target(TURN_BACK, game.turn_back_label, BUTTON), strong=True, size=26))
    remark = "" if over else _remark(game, s, pair)
    return replace(scene, prompt=prompt, remark=remark, description=_description(game, s, faces))


def cards(game: Rules, s: Position, spread: Spread, faces: Mapping[int, str]) -> Iterator[Item]:
    """Alone, nobody else needs a look at a failed try, so touching the next card turns the last two back."""
    for place, name in enumerate(game.places):
        card = faces.get(place, GAP if s.cards[place] == GAP else HIDDEN)
        what = {GAP: "place vide", HIDDEN: "carte cachée"}.get(card) or game.name(card)
        sends = (TURN_BACK, name) if game.players == 1 and s.is_missed and card == HIDDEN else ()
        yield spread.card(place, card)
        yield Target(name, f"{name.upper()}, {what}", spread.box(place).grown(3), sends=sends)


def _just_won(game: Rules, s: Position, view: View[Position]) -> dict[int, str]:
    """A pair lingers where it was found until the next move, so that everybody sees it."""
    if not view.before or view.before.piles == s.piles:
        return {}
    places = (*view.before.up, game.places.index(view.since[0][0]))
    return dict(zip(places, s.piles[s.turn][-2:], strict=True))


def _seats(game: Rules, s: Position, lingering: Collection[str], *, over: bool) -> Iterator[Shape]:
    width = SEATS.width / game.players
    for seat, pile in enumerate(s.piles):
        x = SEATS.x + width * game.occupant(seat)
        if game.players == 1:
            tally = f"{count(s.tries, 'essai')}, {count(len(pile) // 2, 'paire')}"
            yield Text(tally, (x + 30, SEATS.y + 13), 24, GOLD, bold=True, align="start")
        else:
            plate = Box(x, SEATS.y - 2, PLATE_WIDTH, PLATE_HEIGHT)
            yield from name_plate(game.side(seat), plate, playing=seat == s.turn and not over)
            yield Text(str(len(pile) // 2), (x + 14, SEATS.y + 55), 24, PAPER, bold=True)
        yield from _pile(game, [card for card in pile if card not in lingering], (x + 48, SEATS.y + 54), width - 76)


def _pile(game: Rules, pile: list[str], at: Point, room: float) -> Iterator[Shape]:
    """The two cards of a pair lie almost on one another."""
    step = min(CARD_WIDTH * WON_SCALE + 9, room / max(len(pile) // 2 - 1, 1))
    for index, card in enumerate(pile):
        pair, second = divmod(index, 2)
        face = written_card(game.texts[card], CARD_WIDTH, CARD_HEIGHT) if game.written else bold_face(card)
        yield Group(face, (at[0] + pair * step + 4 * second, at[1]), WON_SCALE, key=card)


def _remark(game: Rules, s: Position, pair: Mapping[int, str]) -> str:
    if pair:
        again = f" {game.side(s.turn).name} la garde et rejoue." * (game.players > 1)
        return f"{sentence(game.pair_name(min(pair.values())))} : c'est une paire !{again}"
    shown = listed(f"{game.name(s.cards[place])}{game.where(place)}" for place in s.up)
    if not s.is_missed:
        return shown and f"Voici {shown}."
    first, second = (s.cards[place] for place in s.up)
    if not game.written and rank(first) == rank(second):
        colours = "une rouge et une noire" if rank(first) == "D" else "un rouge et un noir"
        verdict = f"{sentence(two_of_rank(first))}, mais {colours}."
    else:
        verdict = "Ce n'est pas une paire."
    return f"{verdict} Retiens bien la place de ces deux cartes : {shown}."


def _description(game: Rules, s: Position, faces: Mapping[int, str]) -> str:
    up = listed(f"{game.name(card)} en {game.places[place].upper()}" for place, card in faces.items())
    down = listed(game.places[place].upper() for place in s.face_down)
    won = (f"{game.side(seat).name} a {count(pairs, 'paire')}." for seat, pairs in enumerate(game.won(s)))
    return "\n".join([f"Cartes visibles : {up or 'aucune'}.", f"Cartes cachées : {down or 'aucune'}.", *won])
