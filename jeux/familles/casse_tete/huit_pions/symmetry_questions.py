"""Questions about turning and mirroring a solution."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from jeux.drawing.grids import Chequer, pawn
from jeux.drawing.theme import BLUE, DARK_RED, INK
from jeux.engine.french import addition, count, listed
from jeux.engine.kinds import standalone
from jeux.engine.question import CE2, CM1, CM2, FURTHER, NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Line, Point, Scene
from jeux.familles.casse_tete.huit_pions.pictures import NO_PAWNS, grid_of, names, picture
from jeux.familles.casse_tete.huit_pions.rules import (
    Pawns,
    solutions,
)
from jeux.familles.casse_tete.huit_pions.scene import described, pawns_on, square_targets
from jeux.geometry.grid import Square, reflections, squares, turns


def _build_image(solution: Pawns, image: dict[Square, Square], text: str, nudge: str) -> Question:
    """The model stands on the left, and the pupil fills the grid on the right."""
    size = len(solution)
    model, copy = Chequer(size, 0, 0, 315), Chequer(size, 365, 0, 315)
    drawn = Scene(680, 315, description=f"Modèle. {described(solution, size)} À sa droite, une grille vide.")
    return PickQuestion(
        text,
        on_paper=text.replace("Construis", "Dessine"),
        right=[names(list(image.values()))],
        needs=size,
        stamp=pawn(BLUE, (0, 0), copy.cell),
        nudge=nudge,
        explanation=f"Pion par pion : {listed(f'{a.name} va en {b.name}' for a, b in sorted(image.items()))}.",
        picture=drawn.plus(model.draw(), pawns_on(model, solution), copy.draw(), square_targets(copy, NO_PAWNS)),
    )


def _fold(
    rng: Random, size: int, at: Square, image: Square, axis: tuple[Point, Point], slips: Mapping[Square, str], why: str
) -> Question:
    """The `axis` is measured in squares from the top left corner."""
    wrong = {square.name: nudge for square, nudge in slips.items() if square not in (at, image)}
    near = [other.name for other in squares(size).values() if other != at and _are_neighbours(other, image)]
    offered = [*dict.fromkeys([image.name, *wrong, *rng.sample(near, len(near))])][:4]
    x, y, cell, _ = grid_of(size).box(Square(0, 0))
    crease = Line(
        tuple((x + across * cell, y + down * cell) for across, down in axis), stroke=DARK_RED, width=5, dashed=True
    )
    drawn = picture(size, frozenset({at})).plus(crease)
    (left, top), (right, bottom) = axis
    corner = "a1" if top < bottom else f"a{size}"
    way = "vertical" if left == right else "horizontal" if top == bottom else f"de {corner} au coin opposé"
    return PickQuestion(
        f"On plie la grille sur le trait en pointillés. Sur quelle case arrive le pion {at.name} ?",
        right=[[image.name]],
        needs=1,
        choices=tuple(sorted(offered)),
        nudge="Le pion arrive de l'autre côté du trait, juste en face, à la même distance.",
        slips=wrong,
        explanation=f"{why} Il arrive en {image.name}.",
        picture=replace(drawn, description=f"{drawn.description} Un trait {way} la partage en deux moitiés."),
    )


def _are_neighbours(a: Square, b: Square) -> bool:
    return max(abs(a.column - b.column), abs(a.row - b.row)) == 1


@standalone(CE2, "symetrie", slate=True)
def folded_square(rng: Random) -> Question:
    size = rng.choice((6, 8))
    half, along, across, is_upright = size // 2, rng.randrange(size), rng.randrange(size), rng.randrange(2)

    def square(across: int, along: int) -> Square:
        return Square(across, along) if is_upright else Square(along, across)

    facing, lane = size - 1 - across, "ligne" if is_upright else "colonne"
    slips = {
        square((across + half) % size, along): "Tu as fait glisser le pion. En pliant, il garde sa distance au trait.",
        square(facing, size - 1 - along): f"En pliant sur ce trait, le pion reste sur sa {lane}.",
    }
    between = abs(facing - across) // 2
    gap = f"Il y a {count(between, 'case')} entre le trait et lui" if between else "Il touche le trait"
    why = f"Le pion reste sur sa {lane}. {gap}, avant comme après le pliage."
    axis = ((half, 0), (half, size)) if is_upright else ((0, half), (size, half))
    return _fold(rng, size, square(across, along), square(facing, along), axis, slips, why)


@standalone(CM2, "symetrie", slate=True)
def folded_on_a_diagonal(rng: Random) -> Question:
    size, is_falling = rng.choice((6, 7, 8)), rng.randrange(2)
    last, (x, y) = size - 1, rng.sample(range(size), 2)
    at, image, pivot = (
        (Square(x, y), Square(y, x), Square(y, y))
        if is_falling
        else (Square(last - x, y), Square(last - y, x), Square(last - y, y))
    )
    slanted = "Le trait est penché : le pion change à la fois de ligne et de colonne."
    slips = dict.fromkeys((Square(last - at.column, y), Square(at.column, last - y)), slanted)
    why = (
        f"Sur sa ligne, le pion est à {count(abs(x - y), 'case')} de {pivot.name}, qui est sur le trait. "
        f"Le pliage envoie cette ligne sur la colonne {pivot.letter} : comptes-y la même distance, de l'autre côté."
    )
    return _fold(rng, size, at, image, ((0, 0), (size, size)) if is_falling else ((0, size), (size, 0)), slips, why)


@standalone(CM1, "symetrie")
def mirror_image(rng: Random) -> Question:
    solution = rng.choice(solutions(5) + solutions(6))
    question = _build_image(
        solution,
        {square: square.mirrored(len(solution)) for square in solution},
        "Le trait en pointillés est un miroir. Construis à droite le reflet de cette solution.",
        "Chaque pion reste sur sa ligne, et à la même distance du miroir.",
    )
    mirror = Line(((350, 2), (350, 313)), stroke=INK, width=3, dashed=True)
    copied = {
        tuple(names(solution)): "Tu as recopié le modèle. Un pion proche du miroir a son reflet proche du miroir."
    }
    return replace(question, picture=question.picture.plus(mirror), slips=copied)


@standalone(FURTHER, "symetrie")
def quarter_turn(rng: Random) -> Question:
    lopsided = [s for s in solutions(5) + solutions(6) if turns(s, len(s))[1] != s]
    solution = rng.choice(lopsided)
    return _build_image(
        solution,
        {square: square.turned(len(solution)) for square in solution},
        "Fais tourner cette solution d'un quart de tour, dans le sens des aiguilles d'une montre. "
        "Construis le résultat à droite.",
        "La ligne du haut devient la colonne de droite. La colonne de gauche devient la ligne du haut.",
    )


@standalone(FURTHER, "symetrie")
def family_size(rng: Random) -> Question:
    size = rng.choice((4, 5, 5, 6))
    solution = rng.choice(solutions(size))
    turned = len(set(turns(solution, size)))
    family = len({*turns(solution, size), *reflections(solution, size)})
    why = {1: "Un quart de tour redonne la même solution.", 2: "Un demi-tour redonne la même solution."}
    return NumberQuestion(
        "Tu peux tourner cette solution et la regarder dans un miroir. "
        "Combien de solutions différentes obtiens-tu, en comptant celle-ci ?",
        value=family,
        nudge="Fais un quart de tour, puis un demi-tour : retrouves-tu la même ? Recommence avec son reflet.",
        explanation=f"{why.get(turned, 'Chaque quart de tour donne une autre solution.')} En tournant, on en a donc "
        f"{turned}. Le miroir en donne autant : {addition((turned, family - turned))} = {family}.",
        picture=picture(size, solution),
    )
