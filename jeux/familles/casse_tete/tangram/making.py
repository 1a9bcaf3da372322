"""Figures that are made rather than listed: the convex ones, those of chance, and the teacher's own."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement, product
from random import Random

from jeux.engine.errors import OptionError
from jeux.engine.french import count, nearest, quoted
from jeux.familles.casse_tete.tangram.figures import FIGURES
from jeux.familles.casse_tete.tangram.geometry import (
    ONE,
    Polygon,
    area,
    heading,
    lattice_point,
    likeness,
    moved,
    outline,
    overlap,
    read,
    sides,
    tidied,
)
from jeux.familles.casse_tete.tangram.pieces import ALL_SEVEN, Piece, forms
from jeux.familles.casse_tete.tangram.silhouette import WIDEST, Silhouette, is_clear

RANDOM = "hasard"
WHOLE = 16  # small triangles
CONVEX = {f"convexe-{rank + 1}": rank for rank in range(13)}
_ROOM = 5  # units each way, for a figure of chance


@lru_cache(maxsize=64)
def silhouette(name: str, pieces: tuple[Piece, ...] = ALL_SEVEN) -> Silhouette:
    """What the options stand for. A small figure brings its own pieces, unless others are asked for."""
    figure = FIGURES.get(name) or (convex_figures()[CONVEX[name]] if name in CONVEX else _drawn(name))
    if name not in FIGURES or pieces != ALL_SEVEN:
        figure = replace(figure, pieces=pieces)
        _require_fillable(figure)
    return figure


def _drawn(text: str) -> Silhouette:
    if "," not in text:
        known = nearest(text, [*FIGURES, *CONVEX, RANDOM])
        raise _refused(f"{quoted(text)} n'existe pas. La plus proche est « {known} ».")
    if not re.fullmatch(rf"[0-{WIDEST}],[0-{WIDEST}]( +[0-{WIDEST}],[0-{WIDEST}]){{2,40}}", text):
        raise _refused(f"il faut des sommets aux coordonnées entières de 0 à {WIDEST}, comme 0,0 4,0 4,4.")
    corners = read(text)
    corners = corners[:-1] if corners[0] == corners[-1] else corners
    spans = [(abs(x1 - x0), abs(y1 - y0)) for (x0, y0), (x1, y1) in sides(corners)]
    if any(len({*span} - {0}) != 1 for span in spans):
        raise _refused("chaque côté doit suivre le quadrillage ou la diagonale de ses carreaux.")
    if not area(corners) or any(overlap(*pair) for pair in combinations(sides(corners), 2)):
        raise _refused("le contour doit entourer une surface, sans se croiser.")
    return Silhouette("la figure", tidied(corners))


def _require_fillable(figure: Silhouette) -> None:
    needed, offered = area(figure.outline), sum(piece.area for piece in figure.pieces)
    if needed != offered:
        measure = count(needed, "petit triangle")
        raise _refused(f"son aire est de {measure}, mais celle des pièces est de {offered}.")
    if not any(figure.search()):
        raise _refused("elle a la bonne aire, mais ces pièces ne peuvent pas la recouvrir.")


def _refused(why: str) -> OptionError:
    return OptionError(f"Figure : {why}")


@cache
def convex_figures() -> list[Silhouette]:
    unlike = {likeness(polygon): polygon for polygon in _cut_rectangles()}
    figures = (Silhouette("la figure convexe", polygon) for polygon in sorted(unlike.values(), key=len))
    return [figure for figure in figures if any(figure.search())]


def _cut_rectangles() -> Iterator[Polygon]:
    """Lattice rectangles whose corners are cut at 45°, down to the area of the seven pieces."""
    for height, width in combinations_with_replacement(range(1, WIDEST + 1), 2):
        for a, b, c in product(range(height + 1), repeat=3):
            last = 2 * width * height - WHOLE - a * a - b * b - c * c
            d = round(abs(last) ** 0.5)
            if d * d == last and max(a + b, c + d) <= width and max(b + c, d + a) <= height:
                xs = (a, width - b, width, width, width - c, d, 0, 0)
                ys = (0, 0, b, height - c, height, height, height - d, a)
                yield tidied(dict.fromkeys(map(lattice_point, xs, ys)))


@lru_cache(maxsize=16)
def glued(seed: int, pieces: tuple[Piece, ...]) -> Silhouette:
    """A figure of chance. Saved matches depend on it, so it uses `random()` alone, which Python keeps stable."""
    rng = Random(seed)
    while True:
        laid = [pieces[0].form]
        for piece in pieces[1:]:
            laid.append(min(_alongside(piece, laid), key=lambda _: rng.random()))
        if rim := outline(laid):
            xs, ys = zip(*rim, strict=True)
            if max(max(xs) - min(xs), max(ys) - min(ys)) <= _ROOM * ONE:
                return Silhouette("la figure surprise", moved(rim, (min(xs), min(ys)), (0, 0)), pieces=pieces)


def _alongside(piece: Piece, laid: list[Polygon]) -> list[Polygon]:
    """Each place where it has a side against a piece already laid, from one end of that side."""
    edges = [(side, heading(side)) for other in laid for side in sides(other)]
    own_edges = [(form, side, heading(side[::-1])) for form in forms(piece.form, 2) for side in sides(form)]
    places = {
        moved(form, own[end], side[1 - end])
        for (form, own, backwards), (side, forwards) in product(own_edges, edges)
        if backwards == forwards
        for end in (0, 1)
    }
    return sorted(place for place in places if is_clear(place, laid))
