"""The pictures of the questions."""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence
from random import Random

from jeux.drawing.theme import DARK_RED, GOLD, SAND, WHITE
from jeux.engine.french import listed, sentence
from jeux.engine.scene import Box, Group, Item, Line, Plane, Rect, Scene, Shape, Target
from jeux.familles.casse_tete.tangram.drawing import centred, framing, shadow, tile, tiles, traced
from jeux.familles.casse_tete.tangram.geometry import Polygon, angles, heading, middle, sides
from jeux.familles.casse_tete.tangram.pieces import Piece, forms
from jeux.familles.casse_tete.tangram.silhouette import Silhouette

FRAME = Box(0, 0, 440, 360)


def blank(description: str) -> Scene:
    return Scene(FRAME.width, FRAME.height, description=description).plus(Rect(FRAME, 12, fill=SAND))


def plane_of(figure: Silhouette) -> Plane:
    return framing(figure.outline, FRAME.grown(-20), 100)


def bare(figure: Silhouette) -> Scene:
    return blank(f"Une silhouette : {figure.title}.").plus(shadow(figure, plane_of(figure)))


def scattered(pieces: Sequence[Piece], rng: Random) -> Scene:
    """Up to six pieces to touch, lying anyhow."""

    def loose(piece: Piece, index: int) -> Iterator[Item]:
        form, slot = rng.choice(list(forms(piece.form, 1))), Box(4 + 144 * (index % 3), 180 * (index // 3), 144, 180)
        at = framing(form, slot, 46).place(*middle(form))
        yield Group(tile(piece, form, 46), at)
        yield Target(piece.colour, f"Pièce de couleur {piece.colour}", slot, area=centred(form, at, 46))

    return blank(f"{len(pieces)} pièces du tangram, en désordre.").plus(*map(loose, pieces, range(len(pieces))))


def partly_coloured(figure: Silhouette, laid: Mapping[Piece, Polygon], coloured: Sequence[Piece]) -> Scene:
    return blank(f"{sentence(figure.title)} en 7 pièces. En couleur : {listed(p.called for p in coloured)}.").plus(
        tiles({piece: laid[piece] for piece in laid if piece not in coloured}, plane_of(figure), WHITE),
        tiles({piece: laid[piece] for piece in coloured}, plane_of(figure)),
    )


def _arc(outline: Polygon, index: int, plane: Plane) -> Shape:
    first, opening = heading(list(sides(outline))[index]), angles(outline)[index]
    x, y = corner = traced(outline, plane)[index]
    rays = (cmath.rect(32, math.pi / 4 * (first + step / 6)) for step in range(6 * opening + 1))
    return Line((corner, *((x + ray.real, y - ray.imag) for ray in rays)), closed=True, fill=GOLD, stroke=DARK_RED)


def with_angle(figure: Silhouette, index: int) -> Scene:
    return blank(f"{sentence(figure.title)}, avec un angle marqué.").plus(
        shadow(figure, plane_of(figure), grid=True), _arc(figure.outline, index, plane_of(figure))
    )
