"""A player's sheet: the word sought at the top, and the guesses under it."""

from collections.abc import Iterator
from typing import NamedTuple

from jeux.drawing.marks import badge
from jeux.drawing.theme import BLUE, FRESH, GOLD, INK, PAPER, SAND, SOFT_INK, WOOD
from jeux.engine.french import ordinal
from jeux.engine.game import HIDDEN
from jeux.engine.scene import Box, Circle, Group, Item, Line, Path, Point, Rect, Shape, Target, Text
from jeux.familles.devinettes.mot_de_5_lettres import tiles
from jeux.familles.devinettes.mot_de_5_lettres.codes import LENGTH, Answer, named
from jeux.familles.devinettes.mot_de_5_lettres.notes import Note, Notes
from jeux.familles.devinettes.mot_de_5_lettres.rules import Position, Rules
from jeux.familles.devinettes.mot_de_5_lettres.tiles import PITCH
from jeux.search.deduction import Clue

LINE_WIDTH = 336
WORD_X, ANSWER_X = 140, 293  # centres, along a line
_SCALES = (1, 0.88, 0.75, 0.62, 0.52, 0.5)  # the smallest holds 40 lines, in two lanes
_RULING = "#C5DAEA"
_UP = Path("M-9 4L0-5L9 4", stroke=INK, width=3.5)


def line(rank: int, clue: Clue[str, Answer], secret: str = HIDDEN) -> Iterator[Shape]:
    """A guess and its answer, from the top left corner. Once the secret is known, the letters in place are lit."""
    y = PITCH / 2
    yield Text(str(rank), (16, y), 18, SOFT_INK)
    yield from tiles.row(clue.probe, (WORD_X, y), lit=() if secret == HIDDEN else tiles.agreeing(secret, clue.probe))
    yield from tiles.chips(clue.answer, (ANSWER_X, y))


class Sheet(NamedTuple):
    game: Rules
    s: Position
    seat: int
    box: Box

    def in_play(self, notes: Notes, *, is_own: bool, has_turners: bool = True) -> Iterator[Item]:
        """The latest guesses, or an earlier page of them. Only the player's own take notes."""
        column, corners = self.s.columns[self.seat], self._corners(1)
        pages = f"{self.seat}.{len(column)}"  # a new guess brings the last page back
        first = max(0, len(column) - len(corners) * (1 + notes.pages_back(pages)))
        yield from self._paper(highlighted=self.seat == self.s.turn, crowded=len(column) > len(corners))
        for x, y in corners:
            yield Line(((x + 8, y + PITCH), (x + LINE_WIDTH - 8, y + PITCH)), stroke=_RULING, width=1)
        for rank, (clue, (x, y)) in enumerate(zip(column[first:], corners, strict=False), first + 1):
            if rank == len(column):
                yield Rect(Box(x + 2, y, LINE_WIDTH - 4, PITCH - 1), 8, fill=FRESH)
            yield Group(tuple(line(rank, clue)), (x, y))
            if is_own:
                yield from self._notes(notes, rank, clue.probe, (x + WORD_X, y + PITCH / 2))
        older, newer = notes.page_turners(pages)
        if first and has_turners:
            yield from self._turner(older, "Essais précédents", slot=2, angle=0)
        if notes.pages_back(pages) and has_turners:
            yield from self._turner(newer, "Essais suivants", slot=1, angle=180)

    def at_the_end(self) -> Iterator[Shape]:
        """Every guess at once, since no page can be turned any more."""
        column, longest = self.s.columns[self.seat], max(map(len, self.s.columns))
        scale = next(scale for scale in _SCALES if len(self._corners(scale)) >= longest)
        yield from self._paper(highlighted=self.seat in self.s.finders)
        for rank, (clue, corner) in enumerate(zip(column, self._corners(scale), strict=False), 1):
            yield Group(tuple(line(rank, clue, self.s.sought_by(self.seat))), corner, scale)

    def _corners(self, scale: float) -> list[Point]:
        """Where lines of that size go: down the sheet, then down again if it is wide enough."""
        x, y, width, height = self.box
        lanes, lines = int(width / (LINE_WIDTH * scale)), int((height - PITCH) / (PITCH * scale))
        margin = (width / lanes - LINE_WIDTH * scale) / 2
        return [
            (x + margin + lane * width / lanes, y + PITCH + index * PITCH * scale)
            for lane in range(lanes)
            for index in range(lines)
        ]

    def _paper(self, *, highlighted: bool, crowded: bool = False) -> Iterator[Shape]:
        x, y, width, _ = self.box
        side, middle, alone = self.game.side(self.seat), y + PITCH / 2 - 1, self.game.players == 1
        yield Rect(self.box.grown(-0.5), 12, fill=PAPER, stroke=WOOD, width=1)
        yield Rect(Box(x, y, width, PITCH - 2), 12, fill=GOLD if highlighted else SAND)
        if alone:
            yield Text(f"Le {self.game.alphabet.whole} à trouver", (x + 16, middle), 22, bold=True, align="start")
            yield from tiles.row(self.s.sought_by(self.seat), (x + width / 2, middle), 0.85)
            return
        yield badge(side, (x + 20, middle))
        yield Text(side.name if crowded else f"{side.name} cherche", (x + 37, middle), 20, bold=True, align="start")
        centre, scale = (x + 174, 0.6) if crowded else (x + 261, 0.63)
        yield from tiles.row(self.s.sought_by(self.seat), (centre, middle), scale)

    def _turner(self, name: str, label: str, slot: int, angle: float) -> Iterator[Item]:
        box = Box(self.box.x + self.box.width - slot * (PITCH + 2), self.box.y, PITCH, PITCH)
        whose = f" de {self.game.side(self.seat).name}" if self.game.players > 1 else ""
        yield Rect(box.grown(-4)._replace(y=box.y + 3), 9, fill=PAPER, stroke=INK, width=1.5)
        yield Group((_UP,), (box.centre[0], box.centre[1] - 1), angle=angle)
        yield Target(name, label + whose, box, role="note")

    def _notes(self, notes: Notes, rank: int, word: str, centre: Point) -> Iterator[Item]:
        for place, symbol in enumerate(word):
            box = Box.around((centre[0] + (place - LENGTH // 2) * PITCH, centre[1]), PITCH, PITCH)
            note = notes.on(place, symbol)
            if note is Note.CROSSED:
                yield Rect(box.grown(-3), 7, fill=PAPER + "99")
                yield tiles.stroke_through(box.grown(-2))
            elif note is Note.CIRCLED:
                yield Circle(box.centre, 20, stroke=BLUE, width=3.5)
            label = f"Essai {rank}, {ordinal(place, '1re')} {self.game.alphabet.unit} : {named(symbol)}, {note.value}"
            yield Target(notes.next_note(place, symbol, rank), label.removesuffix(", "), box, role="note")
