"""Polygons, neighbours, area and perimeter, and counting without counting twice."""

from collections import Counter
from fractions import Fraction
from random import Random

from jeux.engine.french import count, listed, number, worked_sum
from jeux.engine.kinds import Kind, about_position, standalone
from jeux.engine.question import (
    CE2,
    CM1,
    SIXIEME,
    DecimalQuestion,
    NumberQuestion,
    PickQuestion,
    Question,
    any_of,
)
from jeux.familles.blocage.enclos.board import Pasture, pasture
from jeux.familles.blocage.enclos.rules import Rules
from jeux.familles.blocage.enclos.scene import patch, picture, tiling
from jeux.familles.blocage.walling.terrain import Position, singles

MOST_COUNTED = 12  # pens

_FIGURES = (("hexagone", 6), ("carré", 4), ("triangle", 3))
# By the length of its side in metres, a hexagon's area in square metres, to the tenth.
_HEXAGONS = {2: Fraction("10.4"), 3: Fraction("23.4"), 4: Fraction("41.6"), 6: Fraction("93.5")}


def _bare(field: Pasture) -> Position:
    return Position(0, (0, 0), field.sites)


def _ways(field: Pasture, pens: int) -> int:
    """How many squares touch these pens."""
    return field.exits(pens, field.sites).bit_count()


def _group(field: Pasture, within: int, pens: int, rng: Random) -> int:
    """So many pens, all of a piece."""
    group = rng.choice(singles(within))
    while group.bit_count() < pens:
        group |= rng.choice(singles(field.spread(group, field.sites) & within & ~group))
    return group


@standalone(CE2, "figures")
def figure(rng: Random) -> Question:
    name, sides = rng.choice(_FIGURES)
    scene = tiling(pasture(2))
    return PickQuestion(
        f"Touche un {name} du pré.",
        right=any_of(target.name for target in scene.targets if len(target.area) == sides),
        needs=1,
        nudge=f"Un {name} a {sides} côtés. Compte-les en faisant le tour de la figure.",
        explanation="Les enclos sont des hexagones : 6 côtés. Les passages sont des carrés, même penchés : "
        "4 côtés égaux et 4 angles droits. Les haies, plus sombres, sont des triangles : 3 côtés.",
        picture=scene,
    )


@about_position(CE2, "deplacements")
def reachable_pens(game: Rules, s: Position, rng: Random) -> Question | None:
    field = game.terrain
    if not (movable := game.movable(s, 0) + game.movable(s, 1)):
        return None
    pen = rng.choice(movable)
    goals = field.numbers(field.goals(s, field.bits[pen]))
    return PickQuestion(
        "Touche tous les enclos où le mouton marqué d'un cercle peut aller en un seul pas.",
        right=[goals],
        nudge="Regarde chaque carré autour de lui. Il faut un carré sans barrière, puis un enclos sans mouton.",
        explanation=f"Il peut aller dans l'enclos {listed(goals, 'ou')} : le passage est ouvert et la place est libre.",
        picture=picture(field, s, [pen], touchable=True),
    )


@about_position(CE2, "denombrer")
def missing_fences(game: Rules, s: Position, rng: Random) -> Question | None:
    field, pen = game.terrain, rng.choice(list(game.terrain.pens))
    ways, gaps = _ways(field, field.bits[pen]), field.exits(field.bits[pen], s.gaps).bit_count()
    if not 0 < gaps < ways:
        return None
    return NumberQuestion(
        "Combien de barrières faut-il ajouter pour fermer tous les passages de l'enclos marqué d'un cercle ?",
        value=gaps,
        nudge="Compte les carrés qui touchent cet enclos, puis enlève ceux qui ont déjà une barrière.",
        explanation=f"Cet enclos touche {ways} carrés, et il a déjà {count(ways - gaps, 'barrière')}. "
        f"Il en manque {ways} − {ways - gaps} = {gaps}.",
        picture=picture(field, s, [pen]),
    )


@about_position(CM1, "aires")
def closed_area(game: Rules, s: Position, rng: Random) -> Question | None:
    field, sheep = game.terrain, rng.choice(singles(s.taken))
    pens = field.numbers(field.region(sheep, s.gaps))
    if not min(4, game.size) <= len(pens) <= min(MOST_COUNTED, len(field.pens) - 1):
        return None
    taken = (field.mask(pens) & s.taken).bit_count()
    free = field.numbers(field.mask(pens) & ~s.taken)
    if not free:
        return None
    return NumberQuestion(
        "Le mouton marqué d'un cercle est dans une zone fermée par des barrières. Quelle est l'aire de cette "
        "zone, en nombre d'enclos ? Compte aussi ceux où se trouve un mouton.",
        value=len(pens),
        nudge="Pars de son enclos et suis tous les carrés sans barrière, de proche en proche.",
        explanation=f"La zone a {count(len(free), 'enclos libre')} ({listed(free)}) et "
        f"{count(taken, 'enclos occupé')} : {len(free)} + {taken} = {len(pens)}.",
        picture=picture(field, s, field.named(sheep)),
    )


@standalone(CM1, "perimetre", slate=True)
def perimeter(rng: Random) -> Question:
    field = pasture(4)
    inner = field.mask(pen for pen in field.pens if _ways(field, field.bits[pen]) == 6)
    pens = rng.randint(2, 4)
    group = _group(field, inner, pens, rng)
    shared = 6 * pens - _ways(field, group)
    return NumberQuestion(
        f"On réunit les enclos {listed(field.numbers(group))}, marqués d'un cercle, en une seule zone. Pour en faire "
        "le tour, on pose une barrière sur chaque carré qui mène hors de la zone. Combien faut-il de barrières ?",
        value=6 * pens - 2 * shared,
        nudge="Entre deux enclos du groupe, on ne met pas de barrière. Compte les carrés qui mènent dehors.",
        explanation=f"Les {pens} enclos ont {pens} × 6 = {6 * pens} côtés. Le groupe a "
        f"{count(shared, 'passage intérieur')}, et un passage relie 2 côtés qui restent "
        f"ouverts. Il faut {6 * pens} − ({shared} × 2) = {6 * pens - 2 * shared} barrières.",
        picture=picture(field, _bare(field), field.numbers(group)),
    )


def _string(rng: Random) -> tuple[list[str], list[str]]:
    """Some pens and the squares between them, which leave no hole."""
    field, size = pasture(3), rng.randint(2, 4)
    while True:
        pens = field.numbers(_group(field, field.mask(field.pens), size, rng))
        squares = [square for square, ends in field.squares.items() if set(ends) <= set(pens)]
        if len(squares) < size:
            return pens, squares


@standalone(SIXIEME, "perimetre", slate=True)
def patch_perimeter(rng: Random) -> Question:
    (pens, squares), side = _string(rng), Fraction(rng.choice((12, 15, 18, 21, 24, 25, 32, 35, 45)), 10)
    of_squares = 2 * len(squares)
    of_pens = 6 * len(pens) - of_squares
    sides = of_pens + of_squares
    return DecimalQuestion(
        f"Dans ce pré, tous les côtés des hexagones et des carrés mesurent {number(side)} m. "
        "Quel est le périmètre de la figure coloriée, en mètres ?",
        value=sides * side,
        nudge="Compte les côtés en faisant le tour de la figure, puis multiplie par la longueur d'un côté.",
        slips={(sides + 2 * of_squares) * side: "Les côtés qui sont à l'intérieur de la figure ne comptent pas."},
        explanation=f"Le tour de la figure suit {of_pens} côtés d'hexagone et {of_squares} côtés de carré, "
        f"soit {sides} côtés. Il mesure {sides} × {number(side)} = {number(sides * side)} m.",
        picture=patch(pasture(3), pens, squares),
    )


@standalone(SIXIEME, "aires", slate=True)
def patch_area(rng: Random) -> Question:
    (pens, squares), (side, hexagon) = _string(rng), rng.choice(list(_HEXAGONS.items()))
    parts = len(pens) * hexagon, Fraction(len(squares) * side**2)
    return DecimalQuestion(
        f"Dans ce pré, les carrés ont {side} m de côté, et on compte {number(hexagon)} m² pour un hexagone. "
        "Quelle est l'aire de la figure coloriée, en m² ?",
        value=parts[0] + parts[1],
        nudge="Calcule d'abord l'aire d'un carré. Compte ensuite les hexagones et les carrés de la figure.",
        slips={parts[0]: "Les carrés coloriés font aussi partie de la figure."},
        explanation=f"Un carré a une aire de {side} × {side} = {side**2} m². La figure a {len(pens)} hexagones et "
        f"{count(len(squares), 'carré')} : ({len(pens)} × {number(hexagon)}) + ({len(squares)} × {side**2}) = "
        f"{worked_sum(parts)} m².",
        picture=patch(pasture(3), pens, squares),
    )


def _squares(name: str, size: int) -> Kind:
    @standalone(SIXIEME, "problemes-multiplicatifs", fixed=True)
    def make(rng: Random) -> Question:
        field = pasture(size)
        tally = sorted(Counter(_ways(field, field.bits[pen]) for pen in field.pens).items())
        ends = [ways * pens for ways, pens in tally]
        return NumberQuestion(
            f"Dans ce pré, {listed(f'{pens} enclos ont {ways} sorties' for ways, pens in tally)}. "
            "Combien y a-t-il de carrés en tout ?",
            value=len(field.squares),
            nudge="Additionne toutes les sorties. Mais combien d'enclos se partagent un même carré ?",
            explanation=f"Il y a {' + '.join(f'({pens} × {ways})' for ways, pens in tally)} = {worked_sum(ends)} "
            f"sorties. Chaque carré y est compté deux fois, une par enclos : {sum(ends)} ÷ 2 = {sum(ends) // 2}.",
            picture=picture(field, _bare(field)),
        )

    return make.named(name)


KINDS = (
    *(figure, reachable_pens, missing_fences, closed_area, perimeter, patch_perimeter, patch_area),
    *(_squares("squares_of_37_pens", 4), _squares("squares_of_19_pens", 3)),
)
