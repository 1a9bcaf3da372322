"""Counting squares and placements, and searching in order."""

from itertools import product
from math import factorial
from random import Random

from jeux.drawing.marks import ring
from jeux.drawing.theme import INK
from jeux.engine.french import count, listed, worked_sum
from jeux.engine.kinds import about_position, standalone
from jeux.engine.question import CE2, CM1, CM2, SIXIEME, FractionQuestion, NumberQuestion, PickQuestion, Question
from jeux.familles.casse_tete.huit_pions.pictures import RULE, names, picture, row_box, some_pawns
from jeux.familles.casse_tete.huit_pions.rules import Position, Rules, clash, completions, free_squares
from jeux.familles.casse_tete.huit_pions.slips import GAVE_UP, SMALL_DIAGONALS, WIPED, noticed
from jeux.geometry.grid import Square, squares

WIPE, GIVE_UP = "J’efface tout", "C’est impossible"


def _barred(at: Square, size: int) -> tuple[int, int]:
    """How many squares a pawn rules out, and how many without the small diagonals."""
    others = squares(size).values()
    return sum(clash(at, other) for other in others), sum(noticed(at, other, size) for other in others)


def _barred_in_words(total: int, size: int) -> str:
    straight = size - 1
    slanting = total - 2 * straight
    return (
        f"{count(straight, 'case')} sur sa ligne, {straight} sur sa colonne et {slanting} en diagonale : "
        f"{worked_sum((straight, straight, slanting))}."
    )


@about_position(CE2, "denombrer", slate=True)
def ruled_out(game: Rules, s: Position, rng: Random) -> Question | None:
    if not s.pawns:
        return None
    at = rng.choice(sorted(s.pawns))
    total, seen = _barred(at, game.size)
    return NumberQuestion(
        f"Le pion {at.name} interdit les cases de sa ligne, de sa colonne et de ses diagonales. "
        "Combien de cases interdit-il, sans compter la sienne ?",
        value=total,
        nudge="Compte les cases de sa ligne, celles de sa colonne, puis celles de ses deux diagonales.",
        slips={total + extra: "Ne compte pas la case du pion." for extra in (1, 4)} | {seen: SMALL_DIAGONALS},
        explanation=f"Il interdit {_barred_in_words(total, game.size)}",
        picture=picture(game.size, frozenset({at})),
    )


@standalone(CM1, "denombrement", slate=True)
def two_pawns(rng: Random) -> Question:
    size = rng.choice((4, 5))
    upper, lower = sorted(rng.sample(range(size), 2))
    first, second = ([Square(column, row) for column in range(size)] for row in (upper, lower))
    ways = [sum(not clash(a, b) for b in second) for a in first]
    unwary = sum(not noticed(a, b, size) for a, b in product(first, second))
    cases = listed(f"{many} avec {a.name}" for a, many in zip(first, ways, strict=True))
    return NumberQuestion(
        f"Tu poses un pion sur la ligne {upper + 1} et un autre sur la ligne {lower + 1}. Ils ne doivent être ni sur "
        "la même colonne, ni sur la même diagonale. Combien y a-t-il de façons de les poser ?",
        value=sum(ways),
        nudge=f"Pose le premier en {first[0].name} et compte les cases possibles pour l'autre. Puis décale le premier.",
        slips={size * (size - 1): "Tu as pensé aux colonnes. Et les diagonales ?", unwary: SMALL_DIAGONALS},
        explanation=f"Pour chaque place du premier pion, compte celles du second : {cases}. "
        f"En tout, {worked_sum(ways)}.",
        picture=picture(size).plus(*(ring(row_box(size, row), INK) for row in (upper, lower))),
    )


def _free_in_next_row(pawns: list[Square], size: int) -> list[Square]:
    return sorted(at for at in free_squares(frozenset(pawns), size) if at.row == len(pawns))


def _dead_end(rng: Random, size: int) -> tuple[list[Square], Square, Square]:
    """Pawns laid row by row until a row is blocked, the last of them that can move right, and where to."""
    while True:
        pawns = list[Square]()
        while free := _free_in_next_row(pawns, size):
            pawns.append(rng.choice(free))
        moves = [(at, to) for at in pawns[::-1] for to in _free_in_next_row(pawns[: at.row], size) if to > at]
        if len(pawns) < size and moves and moves[0][0].row > 0:
            return pawns, *moves[0]


@standalone(CM2, "toutes-solutions", debate=f"{RULE} On cherche toutes les solutions, sans en oublier.")
def step_back(rng: Random) -> Question:
    size = rng.choice((5, 6))
    pawns, mover, to = _dead_end(rng, size)
    stuck = "".join(
        f"Le pion {at.name} n'a plus de case possible à sa droite : enlève-le. " for at in pawns[: mover.row : -1]
    )
    return PickQuestion(
        "Tu poses un pion par ligne, sans conflit, de haut en bas, en essayant les cases de gauche à droite. "
        f"La ligne {len(pawns) + 1} est bloquée. Pour n'oublier aucune solution, quel pion décales-tu vers la droite ?",
        right=[[mover.name]],
        needs=1,
        choices=(*(at.name for at in pawns), WIPE, GIVE_UP),
        nudge="Le dernier pion posé a-t-il une case possible à sa droite ? Sinon, enlève-le et regarde le précédent.",
        slips={WIPE: WIPED, pawns[0].name: WIPED, GIVE_UP: GAVE_UP},
        explanation=f"Repars du dernier pion posé. {stuck}Le pion {mover.name} peut aller en {to.name}.",
        picture=picture(size, frozenset(pawns)),
    )


@standalone(CM2, "toutes-solutions", debate=RULE)
def ways_to_finish(rng: Random) -> Question:
    size, placed = rng.choice(((5, 1), (5, 1), (5, 2), (6, 2)))
    pawns = some_pawns(rng, size, placed)
    ways = [" ".join(names(solution - pawns)) for solution in completions(pawns, size)]
    return NumberQuestion(
        f"De combien de façons peut-on finir cette grille, pour avoir {size} pions ?",
        value=len(ways),
        nudge="Prends la ligne qui a le moins de cases libres. Essaie chacune de ces cases, jusqu'au bout.",
        slips={0: GAVE_UP},
        explanation=f"En essayant ligne par ligne, on trouve {count(len(ways), 'façon')} : {' ; '.join(ways)}.",
        picture=picture(size, pawns),
    )


@standalone(SIXIEME, "denombrement", slate=True, debate="Il faut un seul pion par ligne, et un seul par colonne.")
def rows_and_columns(rng: Random) -> Question:
    left, placed = rng.choice((3, 4, 5)), rng.randint(0, 2)
    size = left + placed
    pawns = frozenset(map(Square, rng.sample(range(size), placed), rng.sample(range(size), placed)))
    factors = range(left, 0, -1)
    return NumberQuestion(
        f"On veut {size} pions sur cette grille : un seul par ligne et un seul par colonne. Ici, les diagonales ne "
        f"comptent pas. De combien de façons peut-on poser les {left} pions{' qui manquent' * bool(placed)} ?",
        value=factorial(left),
        nudge="Combien as-tu de choix pour la première ligne vide ? Combien en reste-t-il alors pour la suivante ?",
        slips={sum(factors): "Chaque choix d'une ligne se combine avec tous ceux de la suivante : multiplie."},
        explanation=f"Il y a {left} choix pour la première ligne vide, puis un de moins à chaque ligne : "
        f"{' × '.join(map(str, factors))} = {factorial(left)}.",
        picture=picture(size, pawns),
    )


@standalone(SIXIEME, "probabilites", slate=True)
def clash_chance(rng: Random) -> Question:
    size = rng.randint(4, 8)
    at, empty = rng.choice(list(squares(size).values())), size * size - 1
    total, seen = _barred(at, size)
    return FractionQuestion(
        f"Un pion est en {at.name}. On en pose un second sur une case vide, au hasard. "
        "Quelle est la probabilité qu'ils soient sur la même ligne, la même colonne ou la même diagonale ?",
        part=total,
        whole=empty,
        nudge="Compte les cases vides. Parmi elles, combien sont sur la ligne, la colonne ou une diagonale du pion ?",
        slips={(seen, empty): SMALL_DIAGONALS, (total, empty + 1): "La case du premier pion n'est pas vide."},
        explanation=f"Il y a {size} × {size} − 1 = {empty} cases vides. "
        f"Pour le premier pion, on compte {_barred_in_words(total, size)} La probabilité est {total}/{empty}.",
        picture=picture(size, frozenset({at})),
    )
