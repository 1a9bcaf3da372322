"""A sky laid out on the screen: its lines, its coordinates and what stands on its crossings."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from jeux.drawing.theme import FINGER, GOLD, WHITE
from jeux.engine.scene import Box, Circle, Group, Line, Path, Plane, Point, Shape, Target, Text
from jeux.familles.devinettes.rencontre_spatiale import drawing
from jeux.familles.devinettes.rencontre_spatiale.drawing import CYAN, NIGHT, STEEL, Sprite
from jeux.familles.devinettes.rencontre_spatiale.sky import DIRECTIONS, PROBE, Log, Sky, written

MARGIN = 26  # for the coordinates


class Chart(NamedTuple):
    sky: Sky
    area: Box  # a square, coordinates included
    margin: float = MARGIN

    @property
    def pitch(self) -> float:
        return (self.area.width - self.margin) / self.sky.size

    @property
    def field(self) -> Box:
        """The lines, and half a pitch around them."""
        side = self.area.width - self.margin
        return Box(self.area.x + self.margin, self.area.y, side, side)

    @property
    def plane(self) -> Plane:
        x, y, _, side = self.field
        return Plane((x + self.pitch / 2, y + side - self.pitch / 2), self.pitch)

    @property
    def scale(self) -> float:
        return min(self.pitch / FINGER, 1.3)

    def at(self, point: str) -> Point:
        return self.plane.place(*self.sky.crossings[point])

    def put(self, sprite: Sprite, point: str, key: str = "") -> Group:
        return Group(sprite, self.at(point), self.scale, key=key)

    def target(self, point: str, note: str = "") -> Target:
        side = max(FINGER, 0.7 * self.pitch)
        return Target(point, f"{written(point)} {note}".strip(), Box.around(self.at(point), side, side))

    def grid(self, thin_colour: str = "#5262A6", bold_colour: str = "#8795D0") -> Iterator[Shape]:
        last, (left, top) = self.sky.size - 1, self.plane.place(0, self.sky.size - 1)
        bold = "".join(f"M0 {n}H{last}M{n} 0V{last}" for n in range(last + 1))
        thin = "".join(
            f"M0 {n}L{last - n} {last}M0 {last - n}L{last - n} 0"
            + (f"M{n} 0L{last} {last - n}M{n} {last}L{last} {n}" if n else "")
            for n in range(last)
        )
        width = max(2.2 * self.scale, 1) / self.pitch
        lines = (
            Path(bold, stroke=NIGHT, width=1.5 * width),  # lost in the night, it keeps these lines bold on paper
            Path(thin, stroke=thin_colour, width=1.1 / self.pitch),
            Path(bold, stroke=bold_colour, width=width),
        )
        yield Group(lines, (left, top), self.pitch)
        if self.sky.asteroid:
            yield self.put(drawing.ROCK, self.sky.asteroid)

    def headings(self) -> dict[str, Point]:
        """Where each letter and each number stands."""
        places: dict[str, Point] = {}
        left = self.area.x + max(self.margin / 2 + 2, self.margin - 16)
        bottom = self.area.y + self.area.height - (left - self.area.x)
        for square in self.sky.crossings.values():
            x, y = self.at(square.name)
            places |= {square.letter: (x, bottom), str(square.row + 1): (left, y)}
        return places

    def coordinates(self, lit: Iterable[str] = (), colour: str = WHITE) -> Iterator[Shape]:
        headings = self.headings()
        for name, at in headings.items():
            yield Text(name.upper(), at, 21, colour, bold=True)
        for name in sorted(headings.keys() & lit):
            yield Circle(headings[name], 14.5, fill=CYAN)
            yield Text(name.upper(), headings[name], 21, NIGHT, bold=True)

    def beams(self, probe: str, colour: str, width: float, *, dashed: bool = False) -> Iterator[Shape]:
        for direction in DIRECTIONS:
            if ray := list(self.sky.ray(probe, direction)):
                ends = self.at(probe), self.at(ray[-1])
                yield Line(ends, stroke=colour, width=width * self.scale, dashed=dashed)

    def searchlights(self, log: Log) -> Iterator[Shape]:
        """Golden where a probe has seen something; over that, a shadow where one has seen nothing."""
        probes = [entry for entry in log if entry.probe.tool == PROBE]
        for (_, point), seen in sorted(probes, key=lambda entry: not entry.answer):
            if seen:
                yield from self.beams(point, GOLD + "99", 5)
            else:
                yield from self.beams(point, NIGHT, 4)
                yield from self.beams(point, STEEL, 2, dashed=True)

    def tokens(self, log: Log) -> Iterator[Shape]:
        return (self.put(drawing.token(entry), entry.probe.point) for entry in log)
