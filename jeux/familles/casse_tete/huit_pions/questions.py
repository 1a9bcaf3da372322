"""Coordinates, constraints, and trial and going back."""

from dataclasses import replace
from random import Random

from jeux.drawing.marks import ring
from jeux.drawing.theme import INK
from jeux.engine.french import listed
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE1, CE2, CM1, CM2, FURTHER, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Target
from jeux.familles.casse_tete.huit_pions.counting_questions import (
    clash_chance,
    rows_and_columns,
    ruled_out,
    step_back,
    two_pawns,
    ways_to_finish,
)
from jeux.familles.casse_tete.huit_pions.hints import empty_lanes
from jeux.familles.casse_tete.huit_pions.pictures import (
    NO_PAWNS,
    RULE,
    grid_of,
    names,
    picture,
    row_box,
    some_pawns,
    stamp,
)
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
from jeux.familles.casse_tete.huit_pions.slips import GAVE_UP, SMALL_DIAGONALS, noticed
from jeux.familles.casse_tete.huit_pions.symmetry_questions import (
    family_size,
    folded_on_a_diagonal,
    folded_square,
    mirror_image,
    quarter_turn,
)
from jeux.geometry.grid import Square, squares


@standalone(CE1, "deplacements")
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


@standalone(CE1, "alignement")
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


@standalone(CE1, "deplacements", debate=RULE)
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


@standalone(CE1, "alignement", slate=True)
def aligned_pawn(rng: Random) -> Question:
    every = list(squares(6).values())
    while True:
        a, b, c = rng.sample(every, 3)
        if clash(a, b) and a.row != b.row and a.column != b.column and _are_aligned(a, b, c):
            break
    others = rng.sample([at for at in every if not _are_aligned(a, b, at)], 3)
    line = names([at for at in every if _are_aligned(a, b, at)])
    return PickQuestion(
        f"Quel pion est aligné avec les deux pions entourés, {listed(names([a, b]))} ?",
        right=[[c.name]],
        needs=1,
        choices=tuple(names([c, *others])),
        nudge="Imagine une règle posée sur les deux pions entourés. Quel autre pion touche-t-elle ?",
        slips={
            at.name: "Les trois pions doivent être sur le même trait droit. Suis celui des deux pions entourés."
            for at in others
            if clash(at, a) or clash(at, b)
        },
        explanation=f"Une règle posée sur ces deux pions passe par {listed(line)}. Elle touche le pion {c.name}.",
        picture=picture(6, frozenset({a, b, c, *others})).plus(*(ring(grid_of(6).box(at), INK) for at in (a, b))),
    )


def _are_aligned(a: Square, b: Square, c: Square) -> bool:
    return (b.column - a.column) * (c.row - a.row) == (b.row - a.row) * (c.column - a.column)


@about_position(CE2, "problemes-atypiques", when=lambda game: game.size > 3, debate=RULE)
def free_in_row(game: Rules, s: Position, rng: Random) -> Question | None:
    lanes = [lane for lane in empty_lanes(s.pawns, game.size) if lane.free and "ligne" in lane.name]
    if len(s.pawns) < 2 or not lanes or clashes(s.pawns):
        return None
    lane, grid = rng.choice(lanes), grid_of(game.size)
    barred = (
        f"{at.name} par {min(p for p in s.pawns if clash(p, at)).name}" for at in lane.squares if at not in lane.free
    )
    unwary = [at for at in lane.squares if not any(noticed(pawn, at, game.size) for pawn in s.pawns)]
    return PickQuestion(
        f"Sur {lane.name}, touche toutes les cases où l'on peut encore poser un pion.",
        right=[names(lane.free)],
        nudge="Depuis chaque case de la ligne, regarde la colonne et les deux diagonales : vois-tu un pion ?",
        slips={tuple(names(unwary)): SMALL_DIAGONALS},
        explanation=f"Cases interdites : {listed(barred)}. Il reste {listed(names(lane.free))}.",
        picture=picture(game.size, s.pawns).plus(
            ring(row_box(game.size, lane.squares[0].row), INK),
            (Target(at.name, at.name, grid.box(at)) for at in lane.squares),
        ),
    )


@standalone(CE2, "problemes-atypiques", fixed=True)
def most_on_three(rng: Random) -> Question:
    return NumberQuestion(
        "Sur cette grille de 3 cases sur 3, combien de pions peut-on poser au plus, sans conflit ?",
        value=2,
        nudge="Essaie trois départs : le centre, un coin, le milieu d'un côté.",
        slips={1: GAVE_UP, 3: SMALL_DIAGONALS},
        explanation="Un pion au centre interdit toutes les cases. Un pion dans un coin ou au milieu d'un côté "
        "en laisse deux, mais elles sont en conflit. On pose donc 2 pions au plus, par exemple en a1 et c2.",
        picture=picture(3),
    )


@about_position(CM1, "justifier", when=lambda game: game.size > 2, debate=RULE)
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


@standalone(CM2, "toutes-solutions", fixed=True)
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


@standalone(CM2, "justifier")
def forced_squares(rng: Random) -> Question:
    size = rng.choice((6, 7))
    pawns = NO_PAWNS
    while len(free_squares(pawns, size)) < 5 or len(_forced_chain(pawns, size)) != size - 3:
        pawns = some_pawns(rng, size, 3)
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


@standalone(FURTHER, "deplacements")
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


KINDS = (
    *(coordinates, clashing_pair, missing_pawn, aligned_pawn),
    *(free_in_row, ruled_out, most_on_three, folded_square),
    *(dead_row, two_pawns, mirror_image),
    *(forced_squares, good_starts, ways_to_finish, step_back, folded_on_a_diagonal),
    *(rows_and_columns, clash_chance),
    *(clashing_rows, quarter_turn, family_size),
)
