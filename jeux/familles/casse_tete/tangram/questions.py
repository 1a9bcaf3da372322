"""Plane shapes, area by covering, fractions of a whole, symmetry and angles."""

from fractions import Fraction
from itertools import combinations
from random import Random

from jeux.drawing.theme import DARK_RED, WHITE
from jeux.engine.french import count, listed, number, sentence, worked_sum
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CM1, CM2, SIXIEME, DecimalQuestion, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Line, Target, Text
from jeux.familles.casse_tete.tangram import pictures
from jeux.familles.casse_tete.tangram.drawing import centred, framing, shadow, tiles, traced
from jeux.familles.casse_tete.tangram.figures import FIGURES, PICTURES, SHAPES, SMALL
from jeux.familles.casse_tete.tangram.geometry import Polygon, angles, axes, middle
from jeux.familles.casse_tete.tangram.making import WHOLE
from jeux.familles.casse_tete.tangram.pieces import ALL_SEVEN, PIECES, Piece
from jeux.familles.casse_tete.tangram.rules import Position, Rules, shared_out
from jeux.familles.casse_tete.tangram.silhouette import Silhouette

SMALLEST = PIECES["petit-1"]
WORTH = "Un grand triangle vaut 4 petits triangles ; le triangle moyen, le carré et le parallélogramme en valent 2."
# Where an outline touches itself, corners and angles are open to argument.
_PLAIN = [each for each in (SMALL | PICTURES | SHAPES).values() if len(set(each.outline)) == len(each.outline)]
_ANGLES = {
    1: ("aigu", "plus fermé que le coin de l'équerre"),
    2: ("droit", "ouvert exactement comme le coin de l'équerre"),
    3: ("obtus", "plus ouvert que le coin de l'équerre"),
}
_AXES = {
    0: "Aucun pli ne partage cette figure en deux moitiés qui se superposent : elle a 0 axe de symétrie.",
    1: "Un seul pli partage cette figure en deux moitiés qui se superposent : elle a 1 axe de symétrie.",
    2: "On peut la plier en deux de haut en bas, ou de gauche à droite : elle a 2 axes de symétrie.",
    4: "On peut plier un carré par les milieux de ses côtés, ou selon ses diagonales : il a 4 axes de symétrie.",
}


def _filled(rng: Random) -> tuple[Silhouette, dict[Piece, Polygon]]:
    figure = rng.choice([each for each in _PLAIN if each.pieces == ALL_SEVEN])
    return figure, shared_out(figure, rng.choice(figure.fillings), ALL_SEVEN)


def _some(rng: Random) -> list[Piece]:
    return sorted(rng.sample(ALL_SEVEN, rng.randint(2, 4)), key=ALL_SEVEN.index)


@standalone(CE1, "figures")
def triangles(rng: Random) -> Question:
    pieces = rng.sample(ALL_SEVEN, 6)
    right = [piece for piece in pieces if len(piece.form) == 3]
    return PickQuestion(
        "Touche tous les triangles.",
        right=[[piece.colour for piece in right]],
        nudge="Compte les côtés de chaque pièce. Un triangle peut avoir la pointe en bas !",
        explanation=f"Un triangle a 3 côtés et 3 sommets. Il y en a {len(right)} ici : "
        f"{listed(piece.called for piece in right)}.",
        picture=pictures.scattered(pieces, rng),
    )


@standalone(CE1, "figures", slate=True)
def corners(rng: Random) -> Question:
    figure = rng.choice(_PLAIN)
    total, hollow = len(figure.outline), sum(angle > 4 for angle in angles(figure.outline))
    detail = f" : {total - hollow} en pointe et {hollow} en creux" * bool(hollow)
    return NumberQuestion(
        "Combien de sommets cette figure a-t-elle ? Compte tous les coins, même ceux qui sont en creux.",
        value=total,
        nudge="Pose un doigt sur un coin, puis fais le tour. Il y a un sommet chaque fois que le bord tourne.",
        explanation=f"Elle a {total} sommets{detail}. Elle a aussi {total} côtés.",
        picture=pictures.bare(figure),
    )


@standalone(CE1, "angles", slate=True)
def sort_of_angle(rng: Random) -> Question:
    opening = rng.choice(list(_ANGLES))
    figure, index = rng.choice(
        [(each, n) for each in _PLAIN for n, angle in enumerate(angles(each.outline)) if angle == opening]
    )
    sort, why = _ANGLES[opening]
    return PickQuestion(
        f"Voici {figure.title}. L'angle marqué est-il aigu, droit ou obtus ?",
        right=any_of([sort]),
        needs=1,
        choices=tuple(name for name, _ in _ANGLES.values()),
        nudge="Compare-le au coin de ton équerre ou d'une feuille. Est-il plus fermé, pareil ou plus ouvert ?",
        explanation=f"Il est {why} : c'est un angle {sort}.",
        picture=pictures.with_angle(figure, index),
    )


@about_position(CM1, "aires")
def still_empty(game: Rules, s: Position, rng: Random) -> Question | None:
    figure, waiting = game.figure(s), game.waiting(s)
    if not s.laid or not game.way_on(s):
        return None
    plane = framing(figure.outline, Box(14, 14, 310, pictures.FRAME.height - 28), 80)
    left = sum(piece.area for piece in waiting)
    picture = pictures.blank(
        f"{sentence(figure.title)}. Il reste à poser {listed(piece.called for piece in waiting)}."
    ).plus(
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


@standalone(CM1, "fractions", slate=True)
def sixteenths(rng: Random) -> Question:
    coloured = _some(rng)
    return NumberQuestion(
        "Le plus petit triangle vaut 1/16 de la figure. "
        "Combien de seizièmes les pièces coloriées font-elles ensemble ?",
        value=sum(piece.area for piece in coloured),
        nudge="Il faut 16 petits triangles pour recouvrir la figure. Combien en faut-il pour chaque pièce coloriée ?",
        explanation=f"Un petit triangle vaut 1/16. {WORTH} Ici : {worked_sum(p.area for p in coloured)} seizièmes.",
        picture=pictures.partly_coloured(*_filled(rng), coloured),
    )


@standalone(CM1, "fractions")
def piece_worth(rng: Random) -> Question:
    (figure, laid), share = _filled(rng), rng.choice((4, 8, 8, 16))
    right, plane = [piece for piece in laid if piece.area * share == WHOLE], pictures.plane_of(figure)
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
        picture=pictures.partly_coloured(figure, laid, ALL_SEVEN).plus(targets),
    )


@standalone(CM2, "symetrie", slate=True)
def symmetry_axes(rng: Random) -> Question:
    figure = rng.choice([*_PLAIN, FIGURES["papillon"], FIGURES["sablier"]])
    value = axes(figure.outline)
    return NumberQuestion(
        "Combien d'axes de symétrie cette figure a-t-elle ?",
        value=value,
        nudge="Imagine que tu la plies en deux : les moitiés doivent se superposer. Pense aussi aux plis en biais.",
        explanation=_AXES[value],
        picture=pictures.bare(figure),
    )


@standalone(CM1, "aires")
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
        picture=pictures.scattered(pieces, rng),
    )


@standalone(CM1, "aires", slate=True)
def square_centimetres(rng: Random) -> Question:
    coloured, square = _some(rng), rng.randint(2, 6) ** 2
    while (total := sum(piece.area for piece in coloured)) % 2:
        coloured = _some(rng)
    squares = total // 2
    return NumberQuestion(
        f"Imagine que la pièce carrée a une aire de {square} cm². "
        "Quelle est l'aire totale des pièces coloriées, en cm² ?",
        value=squares * square,
        nudge="Le carré vaut 2 petits triangles. Compte d'abord les petits triangles qui tiennent dans la couleur.",
        explanation=f"En petits triangles, les pièces coloriées font {worked_sum(p.area for p in coloured)}, "
        f"autant que {count(squares, 'carré')} : {squares} × {square} = {squares * square} cm².",
        picture=pictures.partly_coloured(*_filled(rng), coloured),
    )


@standalone(CM2, "aires", slate=True)
def decimal_area(rng: Random) -> Question:
    coloured, small = _some(rng), Fraction(rng.choice((125, 150, 225, 240, 250, 320, 450, 750, 1250)), 100)
    total = sum(piece.area for piece in coloured)
    return DecimalQuestion(
        f"Imagine que le plus petit triangle a une aire de {number(small)} cm². "
        "Quelle est l'aire totale des pièces coloriées, en cm² ?",
        value=total * small,
        nudge=f"Compte les petits triangles qui tiennent dans la couleur, puis multiplie. {WORTH}",
        explanation=f"En petits triangles, les pièces coloriées font {worked_sum(p.area for p in coloured)}. "
        f"Leur aire est {total} × {number(small)} = {number(total * small)} cm².",
        picture=pictures.partly_coloured(*_filled(rng), coloured),
    )


@standalone(SIXIEME, "fraction-quantite", slate=True)
def share_of_area(rng: Random) -> Question:
    coloured, whole = _some(rng), rng.choice((24, 40, 56, 72, 100, 120, 144, 200, 400))
    total, small = sum(piece.area for piece in coloured), Fraction(whole, WHOLE)
    return DecimalQuestion(
        f"Imagine que la figure entière a une aire de {whole} cm². Le plus petit triangle en occupe 1/16. "
        "Quelle est l'aire totale des pièces coloriées, en cm² ?",
        value=total * small,
        nudge=f"Quelle fraction de la figure est coloriée ? Calcule d'abord 1/16 de {whole} cm².",
        explanation=f"Les pièces coloriées font {worked_sum(p.area for p in coloured)} seizièmes de la figure. "
        f"Un seizième vaut {whole} ÷ 16 = {number(small)} cm², "
        f"et {total} × {number(small)} = {number(total * small)} cm².",
        picture=pictures.partly_coloured(*_filled(rng), coloured),
    )


@standalone(SIXIEME, "angles", slate=True)
def marked_angle(rng: Random) -> Question:
    figure = rng.choice(_PLAIN)
    index, opening = rng.choice([(n, angle) for n, angle in enumerate(angles(figure.outline)) if angle < 4])
    why = {
        1: "la moitié d'un angle droit : 90° ÷ 2 = 45°",
        2: "un angle droit : 90°",
        3: "un angle droit et demi : 90° + 45° = 135°",
    }
    return NumberQuestion(
        "Les côtés de cette figure suivent les lignes ou les diagonales d'un quadrillage. "
        "Combien de degrés l'angle marqué mesure-t-il ?",
        value=45 * opening,
        nudge="Compare-le à un angle droit. La diagonale d'un carreau partage un angle droit en deux angles égaux.",
        explanation=f"C'est {why[opening]}.",
        picture=pictures.with_angle(figure, index),
    )


KINDS = (
    triangles,
    corners,
    sort_of_angle,
    still_empty,
    sixteenths,
    piece_worth,
    same_area,
    square_centimetres,
    symmetry_axes,
    decimal_area,
    share_of_area,
    marked_angle,
)
