"""Coordinates, constraints, and trial and going back."""

from dataclasses import replace
from math import factorial
from random import Random

from jeux.drawing.marks import ring
from jeux.drawing.theme import INK
from jeux.engine.french import count, listed, worked_sum
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Target
from jeux.familles.casse_tete.huit_pions.hints import empty_lanes
from jeux.familles.casse_tete.huit_pions.pictures import NO_PAWNS, grid_of, names, picture, row_box, stamp
from jeux.familles.casse_tete.huit_pions.rules import (
    Pawns,
    Position,
    Rules,
    clash,
    clashes,
    completions,
    free_squares,
    shared_line,
    solutions,
)
from jeux.familles.casse_tete.huit_pions.symmetry_questions import family_size, mirror_image, quarter_turn
from jeux.geometry.grid import Square, squares


def _some(rng: Random, size: int, how_many: int) -> Pawns:
    """Part of a solution."""
    return frozenset(rng.sample(sorted(rng.choice(solutions(size))), how_many))


@standalone(CE1)
def coordinates(rng: Random) -> Question:
    square = rng.choice(list(squares(8).values()))
    return PickQuestion(
        f"Pose un pion sur la case {square.name}.",
        on_paper=f"Dessine un pion sur la case {square.name}.",
        right=[[square.name]],
        needs=1,
        stamp=stamp(8),
        nudge="La lettre donne la colonne. Le nombre donne la ligne.",
        explanation=f"Descends la colonne {square.letter} jusqu'à la ligne {square.row + 1}.",
        picture=picture(8, touchable=True),
    )


@standalone(CE1)
def clashing_pair(rng: Random) -> Question:
    pawns = NO_PAWNS
    while len(clashes(pawns)) != 1:
        pawns = frozenset(rng.sample(list(squares(6).values()), 4))
    ((a, b),) = clashes(pawns)
    return PickQuestion(
        "Deux de ces pions sont en conflit. Touche-les.",
        right=[[a.name, b.name]],
        needs=2,
        nudge="Pars d'un pion. Suis du doigt sa ligne, sa colonne, puis ses deux diagonales.",
        explanation=f"Les pions {a.name} et {b.name} sont sur {shared_line(a, b)}.",
        picture=picture(6, pawns).plus(Target(at.name, f"Pion {at.name}", grid_of(6).box(at)) for at in sorted(pawns)),
    )


@standalone(CE1)
def missing_pawn(rng: Random) -> Question:
    size = rng.choice((5, 6, 7))
    solution = rng.choice(solutions(size))
    last = rng.choice(sorted(solution))
    return PickQuestion(
        "Il manque un seul pion. Touche sa case.",
        on_paper="Il manque un seul pion. Dessine-le dans sa case.",
        right=[[last.name]],
        needs=1,
        stamp=stamp(size),
        nudge="Cherche la ligne sans pion, puis la colonne sans pion.",
        explanation=f"La ligne {last.row + 1} et la colonne {last.letter} sont vides. "
        f"Elles se croisent en {last.name}.",
        picture=picture(size, solution - {last}, touchable=True),
    )


@about_position(CE2, when=lambda game: game.size > 3)
def free_in_row(game: Rules, s: Position, rng: Random) -> Question | None:
    lanes = [lane for lane in empty_lanes(s.pawns, game.size) if lane.free and "ligne" in lane.name]
    if len(s.pawns) < 2 or not lanes or clashes(s.pawns):
        return None
    lane, grid = rng.choice(lanes), grid_of(game.size)
    barred = (
        f"{at.name} par {min(p for p in s.pawns if clash(p, at)).name}" for at in lane.squares if at not in lane.free
    )
    return PickQuestion(
        f"Sur {lane.name}, touche toutes les cases où l'on peut encore poser un pion.",
        right=[names(lane.free)],
        nudge="Depuis chaque case de la ligne, regarde la colonne et les deux diagonales : vois-tu un pion ?",
        explanation=f"Cases interdites : {listed(barred)}. Il reste {listed(names(lane.free))}.",
        picture=picture(game.size, s.pawns).plus(
            ring(row_box(game.size, lane.squares[0].row), INK),
            (Target(at.name, at.name, grid.box(at)) for at in lane.squares),
        ),
    )


@about_position(CE2)
def ruled_out(game: Rules, s: Position, rng: Random) -> Question | None:
    if not s.pawns:
        return None
    at = rng.choice(sorted(s.pawns))
    total = sum(clash(at, square) for square in game.squares.values())
    straight = game.size - 1
    return NumberQuestion(
        f"Le pion {at.name} est seul sur la grille. Combien de cases interdit-il, sans compter la sienne ?",
        value=total,
        nudge="Compte les cases de sa ligne, celles de sa colonne, puis celles de ses deux diagonales.",
        explanation=f"Il en interdit {straight} sur sa ligne, {straight} sur sa colonne et {total - 2 * straight} "
        f"en diagonale : {worked_sum((straight, straight, total - 2 * straight))}.",
        picture=picture(game.size, frozenset({at})),
    )


@standalone(CE2, fixed=True)
def most_on_three(rng: Random) -> Question:
    return NumberQuestion(
        "Sur cette grille de 3 cases sur 3, combien de pions peut-on poser au plus, sans conflit ?",
        value=2,
        nudge="Essaie trois départs : le centre, un coin, le milieu d'un côté.",
        explanation="Un pion au centre interdit toutes les cases. Un pion dans un coin ou au milieu d'un côté "
        "en laisse deux, mais elles sont en conflit. On pose donc 2 pions au plus, par exemple en a1 et c2.",
        picture=picture(3),
    )


@about_position(CM1, when=lambda game: game.size > 2)
def dead_row(game: Rules, s: Position, rng: Random) -> Question | None:
    lanes = [lane for lane in empty_lanes(s.pawns, game.size) if "ligne" in lane.name]
    dead = sorted(lane.squares[0].row + 1 for lane in lanes if not lane.free)
    if not 0 < len(dead) < len(lanes) or clashes(s.pawns):
        return None
    rows = (Target(str(row + 1), f"Ligne {row + 1}", row_box(game.size, row)) for row in range(game.size))
    return PickQuestion(
        "Cette position est une impasse. Touche une ligne sans pion qui le prouve.",
        right=any_of(map(str, dead)),
        needs=1,
        nudge="Il faut un pion sur chaque ligne. Cherche une ligne vide dont toutes les cases sont interdites.",
        explanation=f"Il faut un pion sur la ligne {dead[0]}, mais chacune de ses cases est sur la colonne ou "
        "sur une diagonale d'un pion déjà posé.",
        picture=picture(game.size, s.pawns).plus(rows),
    )


@standalone(CM1, fixed=True)
def good_starts(rng: Random) -> Question:
    first_row = [Square(column, 0) for column in range(4)]
    return PickQuestion(
        "Sur la ligne 1, touche toutes les cases par lesquelles une solution peut commencer.",
        right=[[at.name for at in first_row if completions(frozenset({at}), 4)]],
        nudge="Imagine un pion en a1 et continue ligne par ligne. Recommence avec b1. La grille est symétrique !",
        explanation="Après a1, on joue c2 (et la ligne 3 est bloquée), ou d2 puis b3 (et la ligne 4 est bloquée). "
        "Après b1, tout s'enchaîne : d2, a3, c4. Par symétrie, c1 réussit aussi et d1 échoue.",
        picture=picture(4).plus(Target(at.name, at.name, grid_of(4).box(at)) for at in first_row),
    )


def _forced_chain(pawns: Pawns, size: int) -> list[tuple[Square, str]]:
    """The squares that follow one by one, each alone in its row or column."""
    lanes = empty_lanes(pawns, size)
    if not lanes or len(lanes[0].free) != 1:
        return []
    (square,) = lanes[0].free
    return [(square, lanes[0].name), *_forced_chain(pawns | {square}, size)]


@standalone(CM2)
def forced_squares(rng: Random) -> Question:
    size = rng.choice((6, 7))
    pawns = NO_PAWNS
    while len(free_squares(pawns, size)) < 5 or len(_forced_chain(pawns, size)) != size - 3:
        pawns = _some(rng, size, 3)
    chain = _forced_chain(pawns, size)
    forced = "Une case est obligée quand elle est la seule libre de sa ligne ou de sa colonne."
    return PickQuestion(
        f"{forced} Trouves-en une, poses-y un pion, et continue jusqu'à avoir {size} pions.",
        on_paper=f"{forced} Trouves-en une, dessines-y un pion, et continue jusqu'à avoir {size} pions.",
        right=[[square.name for square, _ in chain]],
        needs=len(chain),
        stamp=stamp(size),
        nudge=f"Commence par {chain[0][1]} : une seule de ses cases est libre.",
        explanation=f"On trouve tour à tour {listed(f'{square.name} (sur {lane})' for square, lane in chain)}.",
        picture=picture(size, pawns, touchable=True),
    )


@standalone(CM2)
def ways_to_finish(rng: Random) -> Question:
    size, placed = rng.choice(((5, 1), (5, 1), (5, 2), (6, 2)))
    pawns = _some(rng, size, placed)
    ways = [" ".join(names(solution - pawns)) for solution in completions(pawns, size)]
    return NumberQuestion(
        f"De combien de façons peut-on finir cette grille, pour avoir {size} pions ?",
        value=len(ways),
        nudge="Prends la ligne qui a le moins de cases libres. Essaie chacune de ces cases, jusqu'au bout.",
        explanation=f"En essayant ligne par ligne, on trouve {count(len(ways), 'façon')} : {' ; '.join(ways)}.",
        picture=picture(size, pawns),
    )


@standalone(SIXIEME)
def clashing_rows(rng: Random) -> Question:
    x, other = rng.sample(range(1, 9), 2)
    y, gap = rng.randint(1, 8), abs(x - other)
    rows = [row for row in (y - gap, y, y + gap) if 1 <= row <= 8]
    drawn = picture(8, frozenset({Square(x - 1, y - 1)}), numbered=True)
    return PickQuestion(
        f"On note une case (colonne ; ligne). Un pion est en ({x} ; {y}), un autre en ({other} ; y). "
        "Pour quelles valeurs de y sont-ils en conflit ? Choisis-les toutes.",
        right=[[str(row) for row in rows]],
        choices=tuple("12345678"),
        nudge="Pense à la même ligne. En diagonale, l'écart des lignes est égal à l'écart des colonnes.",
        explanation=f"Même ligne : y = {y}. L'écart des colonnes est {gap} ; en diagonale, y vaut donc {y} − {gap} ou "
        f"{y} + {gap}, si la case existe. Il y a conflit pour y = {listed(rows, 'ou')}.",
        picture=replace(drawn, description=f"Grille de 8 cases sur 8, avec un pion en colonne {x}, ligne {y}."),
    )


@standalone(SIXIEME)
def rows_and_columns(rng: Random) -> Question:
    size = rng.choice((3, 4, 4, 5))
    return NumberQuestion(
        f"Oublie les diagonales. De combien de façons peut-on poser {size} pions sur cette grille, "
        "avec un seul pion par ligne et un seul par colonne ?",
        value=factorial(size),
        nudge="Combien as-tu de choix pour la ligne 1 ? Combien en reste-t-il alors pour la ligne 2 ?",
        explanation=f"Il y a {size} choix pour la ligne 1, puis un de moins à chaque ligne : "
        f"{' × '.join(map(str, range(size, 0, -1)))} = {factorial(size)}.",
        picture=picture(size),
    )


KINDS = (
    *(coordinates, clashing_pair, missing_pawn),
    *(free_in_row, ruled_out, most_on_three),
    *(dead_row, good_starts),
    *(forced_squares, ways_to_finish, mirror_image, quarter_turn, family_size),
    *(clashing_rows, rows_and_columns),
)
