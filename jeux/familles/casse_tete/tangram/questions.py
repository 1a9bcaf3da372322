"""Plane shapes, area by covering, fractions of a whole, symmetry and angles."""

import cmath
import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from random import Random

from jeux.drawing.theme import DARK_RED, GOLD, SAND, WHITE
from jeux.engine.french import count, listed, sentence, worked_sum
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Group, Item, Line, Plane, Rect, Scene, Shape, Target, Text
from jeux.familles.casse_tete.tangram.drawing import centred, framing, shadow, tile, tiles, traced
from jeux.familles.casse_tete.tangram.figures import FIGURES, PICTURES, SHAPES, SMALL
from jeux.familles.casse_tete.tangram.geometry import Polygon, angles, axes, heading, middle, sides
from jeux.familles.casse_tete.tangram.making import WHOLE
from jeux.familles.casse_tete.tangram.pieces import ALL_SEVEN, PIECES, Piece, forms
from jeux.familles.casse_tete.tangram.rules import Position, Rules, shared_out
from jeux.familles.casse_tete.tangram.silhouette import Silhouette

FRAME = Box(0, 0, 440, 360)
SMALLEST = PIECES["petit-1"]
WORTH = "Un grand triangle vaut 4 petits triangles ; le triangle moyen, le carré et le parallélogramme en valent 2."
# Where an outline touches itself, corners and angles are open to argument.
_PLAIN = [each for each in (SMALL | PICTURES | SHAPES).values() if len(set(each.outline)) == len(each.outline)]
_AXES = {
    0: "Aucun pli ne partage cette figure en deux moitiés qui se superposent : elle a 0 axe de symétrie.",
    1: "Un seul pli partage cette figure en deux moitiés qui se superposent : elle a 1 axe de symétrie.",
    2: "On peut la plier en deux de haut en bas, ou de gauche à droite : elle a 2 axes de symétrie.",
    4: "On peut plier un carré par les milieux de ses côtés, ou selon ses diagonales : il a 4 axes de symétrie.",
}


def _blank(description: str) -> Scene:
    return Scene(FRAME.width, FRAME.height, description=description).plus(Rect(FRAME, 12, fill=SAND))


def _plane(figure: Silhouette) -> Plane:
    return framing(figure.outline, FRAME.grown(-20), 100)


def _bare(figure: Silhouette) -> Scene:
    return _blank(f"Une silhouette : {figure.title}.").plus(shadow(figure, _plane(figure)))


def _scattered(pieces: Sequence[Piece], rng: Random) -> Scene:
    """Up to six pieces to touch, lying anyhow."""

    def loose(piece: Piece, index: int) -> Iterator[Item]:
        form, slot = rng.choice(list(forms(piece.form, 1))), Box(4 + 144 * (index % 3), 180 * (index // 3), 144, 180)
        at = framing(form, slot, 46).place(*middle(form))
        yield Group(tile(piece, form, 46), at)
        yield Target(piece.colour, f"Pièce de couleur {piece.colour}", slot, area=centred(form, at, 46))

    return _blank(f"{len(pieces)} pièces du tangram, en désordre.").plus(*map(loose, pieces, range(len(pieces))))


def _filled(rng: Random) -> tuple[Silhouette, dict[Piece, Polygon]]:
    figure = rng.choice([each for each in _PLAIN if each.pieces == ALL_SEVEN])
    return figure, shared_out(figure, rng.choice(figure.fillings), ALL_SEVEN)


def _partly_coloured(figure: Silhouette, laid: Mapping[Piece, Polygon], coloured: Sequence[Piece]) -> Scene:
    return _blank(f"{sentence(figure.title)} en 7 pièces. En couleur : {listed(p.called for p in coloured)}.").plus(
        tiles({piece: laid[piece] for piece in laid if piece not in coloured}, _plane(figure), WHITE),
        tiles({piece: laid[piece] for piece in coloured}, _plane(figure)),
    )


def _some(rng: Random) -> list[Piece]:
    return sorted(rng.sample(ALL_SEVEN, rng.randint(2, 4)), key=ALL_SEVEN.index)


@standalone(CE1)
def triangles(rng: Random) -> Question:
    pieces = rng.sample(ALL_SEVEN, 6)
    right = [piece for piece in pieces if len(piece.form) == 3]
    return PickQuestion(
        "Touche tous les triangles.",
        right=[[piece.colour for piece in right]],
        nudge="Compte les côtés de chaque pièce. Un triangle peut avoir la pointe en bas !",
        explanation=f"Un triangle a 3 côtés et 3 sommets. Il y en a {len(right)} ici : "
        f"{listed(piece.called for piece in right)}.",
        picture=_scattered(pieces, rng),
    )


@standalone(CE1)
def corners(rng: Random) -> Question:
    figure = rng.choice(_PLAIN)
    total, hollow = len(figure.outline), sum(angle > 4 for angle in angles(figure.outline))
    detail = f" : {total - hollow} en pointe et {hollow} en creux" * bool(hollow)
    return NumberQuestion(
        "Combien de sommets cette figure a-t-elle ? Compte tous les coins, même ceux qui sont en creux.",
        value=total,
        nudge="Pose un doigt sur un coin, puis fais le tour. Il y a un sommet chaque fois que le bord tourne.",
        explanation=f"Elle a {total} sommets{detail}. Elle a aussi {total} côtés.",
        picture=_bare(figure),
    )


@about_position(CE2)
def still_empty(game: Rules, s: Position, rng: Random) -> Question | None:
    figure, waiting = game.figure(s), game.waiting(s)
    if not s.laid or not game.way_on(s):
        return None
    plane = framing(figure.outline, Box(14, 14, 310, FRAME.height - 28), 80)
    left = sum(piece.area for piece in waiting)
    picture = _blank(f"{sentence(figure.title)}. Il reste à poser {listed(piece.called for piece in waiting)}.").plus(
        shadow(figure, plane, grid=True),
        tiles(s.laid, plane, WHITE),
        Line(centred(figure.at_rest(SMALLEST), (376, 150), plane.unit), closed=True, fill=WHITE, stroke=DARK_RED),
        Text("un petit", (382, 212), 18),
        Text("triangle", (382, 234), 18),
    )
    return NumberQuestion(
        "Combien faudrait-il de petits triangles pour recouvrir toute la partie sombre ?",
        value=left,
        nudge="Un carreau entier vaut 2 petits triangles. Un demi-carreau en vaut 1."
        if figure.lattice
        else f"Cherche les pièces qui manquent. {WORTH}",
        explanation="La partie sombre est la place des pièces qui restent. "
        f"En petits triangles, cela fait {worked_sum(piece.area for piece in waiting)}.",
        picture=picture,
    )


@standalone(CM1)
def sixteenths(rng: Random) -> Question:
    coloured = _some(rng)
    return NumberQuestion(
        "La figure entière vaut 1. Combien de seizièmes les pièces coloriées font-elles ensemble ?",
        value=sum(piece.area for piece in coloured),
        nudge="Il faut 16 petits triangles pour recouvrir la figure. Combien en faut-il pour chaque pièce coloriée ?",
        explanation=f"Un petit triangle vaut 1/16. {WORTH} Ici : {worked_sum(p.area for p in coloured)} seizièmes.",
        picture=_partly_coloured(*_filled(rng), coloured),
    )


@standalone(CM1)
def piece_worth(rng: Random) -> Question:
    (figure, laid), share = _filled(rng), rng.choice((4, 8, 8, 16))
    right, plane = [piece for piece in laid if piece.area * share == WHOLE], _plane(figure)
    targets = (
        Target(piece.name, sentence(piece.called), Box.around(plane.place(*middle(at)), 30, 30), area=traced(at, plane))
        for piece, at in laid.items()
    )
    return PickQuestion(
        f"La figure entière vaut 1. Touche une pièce qui vaut 1/{share}.",
        right=any_of(piece.name for piece in right),
        needs=1,
        nudge="Il faut 16 petits triangles pour recouvrir la figure. Combien en faut-il pour chaque pièce ?",
        explanation=f"La figure vaut 16 petits triangles, et 16 ÷ {share} = {WHOLE // share}. Il faut une pièce de "
        f"{count(WHOLE // share, 'petit triangle')} : {listed((p.called for p in right), 'ou')}.",
        picture=_partly_coloured(figure, laid, ALL_SEVEN).plus(targets),
    )


@standalone(CM2)
def symmetry_axes(rng: Random) -> Question:
    figure = rng.choice([*_PLAIN, FIGURES["papillon"], FIGURES["sablier"]])
    value = axes(figure.outline)
    return NumberQuestion(
        "Combien d'axes de symétrie cette figure a-t-elle ?",
        value=value,
        nudge="Imagine que tu la plies en deux : les moitiés doivent se superposer. Pense aussi aux plis en biais.",
        explanation=_AXES[value],
        picture=_bare(figure),
    )


@standalone(CM2)
def same_area(rng: Random) -> Question:
    pieces = rng.sample(ALL_SEVEN, 6)
    pairs = [(a, b) for a, b in combinations(pieces, 2) if a.area == b.area and a.kind != b.kind]
    return PickQuestion(
        "Touche deux pièces qui ont la même aire, mais pas la même forme.",
        right=[(a.colour, b.colour) for a, b in pairs],
        needs=2,
        nudge="Cherche les pièces que l'on peut recouvrir avec exactement 2 petits triangles.",
        explanation=f"{sentence(listed(piece.called for piece in pairs[0]))} se recouvrent chacun avec 2 petits "
        "triangles : ils ont la même aire.",
        picture=_scattered(pieces, rng),
    )


@standalone(SIXIEME)
def square_centimetres(rng: Random) -> Question:
    coloured = _some(rng)
    while (total := sum(piece.area for piece in coloured)) % 2:
        coloured = _some(rng)
    return NumberQuestion(
        "La pièce carrée a une aire de 9 cm². Quelle est l'aire totale des pièces coloriées, en cm² ?",
        value=9 * total // 2,
        nudge="Le carré vaut 2 petits triangles. Compte d'abord les petits triangles qui tiennent dans la couleur.",
        explanation=f"En petits triangles, les pièces coloriées font {worked_sum(p.area for p in coloured)}, "
        f"autant que {count(total // 2, 'carré')} : {total // 2} × 9 = {9 * total // 2} cm².",
        picture=_partly_coloured(*_filled(rng), coloured),
    )


def _arc(outline: Polygon, index: int, plane: Plane) -> Shape:
    first, opening = heading(list(sides(outline))[index]), angles(outline)[index]
    x, y = corner = traced(outline, plane)[index]
    rays = (cmath.rect(32, math.pi / 4 * (first + step / 6)) for step in range(6 * opening + 1))
    return Line((corner, *((x + ray.real, y - ray.imag) for ray in rays)), closed=True, fill=GOLD, stroke=DARK_RED)


@standalone(SIXIEME)
def marked_angle(rng: Random) -> Question:
    figure = rng.choice(_PLAIN)
    index, opening = rng.choice([(n, angle) for n, angle in enumerate(angles(figure.outline)) if angle < 4])
    why = {
        1: "la moitié d'un angle droit : 90° ÷ 2 = 45°",
        2: "un angle droit : 90°",
        3: "un angle droit et demi : 90° + 45° = 135°",
    }
    return NumberQuestion(
        "Cette figure est faite avec des pièces du tangram. Combien de degrés l'angle marqué mesure-t-il ?",
        value=45 * opening,
        nudge="Compare-le à un angle droit. La pointe d'un triangle du tangram est la moitié d'un angle droit.",
        explanation=f"C'est {why[opening]}.",
        picture=_blank(f"{sentence(figure.title)}, avec un angle marqué.").plus(
            shadow(figure, _plane(figure), grid=True), _arc(figure.outline, index, _plane(figure))
        ),
    )


KINDS = (
    triangles,
    corners,
    still_empty,
    sixteenths,
    piece_worth,
    symmetry_axes,
    same_area,
    square_centimetres,
    marked_angle,
)
