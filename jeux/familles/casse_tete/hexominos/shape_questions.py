"""Questions about the shapes themselves: turning, perimeter, symmetry and folding."""

from collections.abc import Iterator, Sequence
from random import Random

from jeux.drawing.icons import star
from jeux.drawing.theme import BLUE, SAND, WHITE, WOOD
from jeux.engine.french import listed
from jeux.engine.kinds import standalone
from jeux.engine.question import CE2, CM1, CM2, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Box, Item, Line, Rect, Scene, Target, Text
from jeux.familles.casse_tete.hexominos.drawing import COLOURS, centred, corner_for, shape_in_words
from jeux.familles.casse_tete.hexominos.pieces import AREA, PIECES
from jeux.geometry.grid import Square
from jeux.geometry.polyominoes import (
    Polyomino,
    axes,
    cube_faces,
    folds_into_cube,
    orientations,
    perimeter,
    polyominoes,
    rotations,
)

SHEET = Box(0, 0, 440, 340)
CELL = 54
CARD = 164
_TURNS = {1: "d'un quart de tour vers la droite", 2: "d'un demi-tour", 3: "d'un quart de tour vers la gauche"}
_AXES = {0: "vertical", 45: "en diagonale", 90: "horizontal", 135: "en diagonale"}


def _alone(shape: Polyomino, colour: str) -> Scene:
    """One large piece, on squared paper."""
    left, top = corner_for(shape, SHEET.centre, CELL)
    columns = (((x, 0.0), (x, SHEET.height)) for x in range(int(left % CELL), int(SHEET.width), CELL))
    rows = (((0.0, y), (SHEET.width, y)) for y in range(int(top % CELL), int(SHEET.height), CELL))
    return Scene(SHEET.width, SHEET.height, description=f"Une pièce qui couvre {shape_in_words(shape)}.").plus(
        Rect(SHEET, fill=WHITE),
        (Line(ends, stroke="#BFD8E8", width=1) for ends in (*columns, *rows)),
        centred(shape, colour, SHEET.centre, CELL),
    )


def _cards(shapes: Sequence[Polyomino], colour: str, columns: int, left: float = 0) -> Iterator[Item]:
    for n, shape in enumerate(shapes):
        row, column = divmod(n, columns)
        box = Box(left + column * CARD, row * CARD, CARD, CARD).grown(-4)
        yield Rect(box, 12, fill=SAND, stroke=WOOD)
        yield centred(shape, colour, box.centre, 24)
        yield Text(str(n + 1), (box.x + 13, box.y + 15), 19, bold=True)
        yield Target(str(n + 1), f"Pièce {n + 1} : {shape_in_words(shape)}", box)


@standalone(CE2, "figures")
def turned_piece(rng: Random) -> Question:
    piece, *others = rng.sample(list(PIECES), 4)
    model, *images = rotations(PIECES[piece])
    turns = rng.choice([n for n, image in enumerate(images, 1) if image != model])
    shapes = [rng.choice(rotations(PIECES[other])) for other in others]
    shapes.insert(place := rng.randrange(4), images[turns - 1])
    frame = Box(4, CARD / 2, CARD, CARD)
    picture = Scene(3 * CARD + 30, 2 * CARD, description=f"Le modèle couvre {shape_in_words(model)}.").plus(
        Text("Le modèle", (frame.centre[0], frame.y - 18), 21, BLUE, bold=True),
        Rect(frame, 12, fill=WHITE, stroke=BLUE),
        centred(model, COLOURS[piece], frame.centre, 24),
        _cards(shapes, COLOURS[piece], 2, CARD + 30),
    )
    return PickQuestion(
        "On a fait tourner le modèle. Touche la pièce qui a la même forme.",
        right=any_of([str(place + 1)]),
        needs=1,
        nudge="Cherche la plus longue rangée de cases du modèle. Regarde où sont accrochées les autres.",
        explanation=f"La pièce {place + 1}, c'est le modèle tourné {_TURNS[turns]}.",
        picture=picture,
    )


@standalone(CE2, "perimetre", slate=True)
def piece_perimeter(rng: Random) -> Question:
    piece = rng.choice([*PIECES, *"GHIJ"])  # the eight others all have the same perimeter
    shape = rng.choice(orientations(PIECES[piece]))
    level = sum((x, y + step) not in shape for x, y in shape for step in (-1, 1))
    length = perimeter(shape)
    return NumberQuestion(
        "On imagine que chaque case mesure 1 cm de côté. Quel est le périmètre de cette pièce, en centimètres ?",
        value=length,
        slips={AREA: "Tu as compté les cases. Le périmètre est la longueur du tour de la pièce."},
        nudge="Fais le tour de la pièce avec ton doigt. Compte les côtés de case, et non les cases.",
        explanation=f"Le tour de la pièce suit {level} côtés horizontaux et {length - level} côtés verticaux : "
        f"{level} + {length - level} = {length} cm.",
        picture=_alone(shape, COLOURS[piece]),
    )


@standalone(CE2, "symetrie", slate=True)
def upright_axes(rng: Random) -> Question:
    pieces = [piece for piece, shape in PIECES.items() if set(axes(shape)) <= {0, 90}]
    return _counting_axes(pieces, "Essaie de gauche à droite, puis de haut en bas.", rng)


@standalone(CM2, "symetrie", slate=True)
def symmetry_axes(rng: Random) -> Question:
    return _counting_axes(list(PIECES), "Pense aussi aux plis en diagonale.", rng)


def _counting_axes(pieces: Sequence[str], advice: str, rng: Random) -> Question:
    number = rng.randrange(3)
    piece = rng.choice([piece for piece in pieces if len(axes(PIECES[piece])) == number])
    shape = rng.choice(orientations(PIECES[piece]))
    directions = [_AXES[angle] for angle in axes(shape)]
    found = listed(f"un axe {direction}" for direction in directions)
    return NumberQuestion(
        "Combien d'axes de symétrie cette pièce a-t-elle ?",
        value=number,
        nudge=f"Imagine que tu la plies en deux. {advice} Il peut n'y avoir aucun axe.",
        explanation=f"Elle a {found} : si on la plie le long d'un axe, ses deux moitiés se superposent."
        if found
        else "Aucun pli ne superpose ses deux moitiés : elle n'a pas d'axe de symétrie.",
        picture=_alone(shape, COLOURS[piece]),
    )


def _hexominoes(*, nets: bool) -> list[Polyomino]:
    return [shape for shape in polyominoes(AREA) if folds_into_cube(shape) == nets]


@standalone(CM1, "patrons")
def cube_nets(rng: Random) -> Question:
    wanted = rng.randint(2, 4)
    chosen = rng.sample(_hexominoes(nets=True), wanted) + rng.sample(_hexominoes(nets=False), 6 - wanted)
    shapes = [rng.choice(orientations(shape)) for shape in rng.sample(chosen, 6)]
    nets = [str(n) for n, shape in enumerate(shapes, 1) if folds_into_cube(shape)]
    blank = Scene(3 * CARD, 2 * CARD, description="Six pièces de six cases, numérotées de 1 à 6.")
    return PickQuestion(
        "Touche toutes les pièces qui se plient en un cube.",
        right=[nets],
        nudge="Choisis une case pour le fond, puis relève les autres. Deux cases ne doivent pas se superposer.",
        explanation=f"Les pièces {listed(nets)} sont des patrons du cube. Avec les autres, deux cases "
        "se superposent, ou bien quatre cases en carré empêchent de plier.",
        picture=blank.plus(_cards(shapes, COLOURS["B"], 3)),
    )


@standalone(CM2, "patrons")
def opposite_face(rng: Random) -> Question:
    shape = rng.choice(orientations(rng.choice(_hexominoes(nets=True))))
    faces, starred = cube_faces(shape), rng.choice(sorted(shape))
    numbers = {square: str(n) for n, square in enumerate(sorted(shape - {starred}), 1)}
    opposite = next(name for square, name in numbers.items() if faces[square] + faces[starred] == 7)
    left, top = corner_for(shape, SHEET.centre, CELL)

    def box(square: Square) -> Box:
        return Box(left + square.column * CELL, top + square.row * CELL, CELL, CELL)

    picture = _alone(shape, COLOURS["L"]).plus(
        star(box(starred).centre, 17),
        (Text(name, box(square).centre, 24, bold=True) for square, name in numbers.items()),
        (Target(name, f"Face {name}, en {square.name}", box(square)) for square, name in numbers.items()),
    )
    beside = listed(name for name in numbers.values() if name != opposite)
    return PickQuestion(
        "On plie ce patron pour faire un cube. Touche la face opposée à l'étoile.",
        right=any_of([opposite]),
        needs=1,
        nudge="Deux faces opposées ne se touchent jamais, même par un coin. Mets l'étoile au fond, et plie.",
        explanation=f"Si l'étoile est au fond de la boîte, les faces {beside} forment les côtés. "
        f"La face {opposite} fait le couvercle.",
        picture=picture,
    )
