"""Corners, edges and insides of a grid, distances along its lines, and a sure win."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from jeux.drawing.theme import DARK_WOOD, PAPER
from jeux.engine.french import count, listed, number
from jeux.engine.kinds import Kind, about_position, about_rules, standalone
from jeux.engine.question import CE2, CM1, CM2, NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Box, Circle, Line, Rect, Scene
from jeux.familles.prises.pettie.rules import Position, Rules
from jeux.familles.prises.pettie.scene import picture
from jeux.search.foresight import best_play, sure_wins

HOW = "Touche le pion, puis son point d'arrivée."
WIN = range(2, 8)  # turns of both sides, in a win that a pupil is to see through

_PLACES = {2: "dans un coin", 3: "sur un bord", 4: "à l'intérieur"}
_EMPTY = Position(0, (frozenset(), frozenset()))


@about_position(CE2, "denombrer", own=False, slate=True)
def pawns_to_surround(game: Rules, s: Position, rng: Random) -> Question:
    needed = rng.choice(list(_PLACES))
    point = rng.choice([point for point, near in game.board.neighbours.items() if len(near) == needed])
    return NumberQuestion(
        f"Pour entourer le pion noir, en {point}, il faut occuper tous ses points voisins, en suivant les traits. "
        "Combien faut-il de pions rouges ?",
        value=needed,
        nudge="Compte les traits qui partent du pion noir. Il faut un pion rouge au bout de chacun.",
        explanation=f"Ce pion est {_PLACES[needed]}. Il faut {needed} pions : en "
        f"{listed(game.board.neighbours[point])}.",
        picture=picture(game, Position(0, (frozenset(), frozenset({point})))),
    )


@about_position(
    CE2,
    "justifier",
    debate="Un pion fait un pas le long d'un trait, vers un point libre. "
    "Il est pris quand tous ses points voisins sont occupés par l'adversaire.",
)
def capturing_move(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (captures := game.captures(s)):
        return None
    name, move = game.side(s.turn).name, captures[0]
    prey = game.victims(s, move)[0]
    return PickQuestion(
        f"{name} peut prendre un pion en un seul coup. {HOW}",
        right=captures,
        needs=2,
        ordered=True,
        nudge="Cherche un pion adverse qui n'a plus qu'un voisin libre, et aucun ami à côté de lui.",
        explanation=f"{name} va de {move[0]} à {move[1]}. Le pion {prey} est entouré en "
        f"{listed(game.board.neighbours[prey])} : il est pris.",
        picture=picture(game, s, touchable=True),
    )


@about_position(CM1, "optimisation", slate=True)
def fewest_steps(game: Rules, s: Position, rng: Random) -> Question | None:
    detours = [
        (pawn, route[1:])
        for pawn in sorted(s.pawns[s.turn])
        for goal, route in game.board.routes(pawn, s.taken).items()
        if len(route) > len(game.board.route(pawn, goal))
    ]
    if not detours:
        return None
    pawn, route = rng.choice(detours)
    return NumberQuestion(
        "Un pas suit un trait, jusqu'à un point voisin libre. Les autres pions ne bougent pas. "
        f"Combien de pas faut-il, au moins, au pion {pawn} pour aller en {route[-1]} ?",
        value=len(route),
        nudge="Suis les traits et contourne les pions. Compte les pas, sans compter le point de départ.",
        explanation=f"Le chemin direct est barré. Au plus court, il va en {listed(route)} : {len(route)} pas.",
        picture=picture(game, s, [pawn, route[-1]]),
    )


def _ways(across: int, up: int, sideways: str, upwards: str) -> list[str]:
    """Every order of those steps, as their initials."""
    if not (across and up):
        return [sideways * across + upwards * up]
    return [sideways + rest for rest in _ways(across - 1, up, sideways, upwards)] + [
        upwards + rest for rest in _ways(across, up - 1, sideways, upwards)
    ]


@about_rules(CM1, "denombrement", slate=True)
def shortest_ways(game: Rules, rng: Random) -> Question | None:
    start, goal = rng.sample(list(game.board.points), 2)
    across, up = ord(goal[0]) - ord(start[0]), int(goal[1]) - int(start[1])
    if not (across and up) or not 3 <= (steps := abs(across) + abs(up)) <= 5:
        return None
    sideways, upwards = "droite" if across > 0 else "gauche", "haut" if up > 0 else "bas"
    x, y = sideways[0].upper(), upwards[0].upper()
    ways = _ways(abs(across), abs(up), x, y)
    return NumberQuestion(
        f"Le pion suit les traits pour aller de {start} à {goal} en {steps} pas. "
        "Combien de chemins différents peut-il prendre ?",
        value=len(ways),
        nudge=f"Écris chaque chemin avec les lettres {x} ({sideways}) et {y} ({upwards}). "
        f"Cherche d'abord tous ceux qui commencent par {x}.",
        explanation=f"Il faut {abs(across)} pas vers la {sideways} ({x}) et {abs(up)} vers le {upwards} ({y}), dans "
        f"n'importe quel ordre : {listed(ways)}. Cela fait {len(ways)} chemins.",
        picture=picture(game, Position(0, (frozenset({start}), frozenset())), [start, goal]),
    )


def _small_grid() -> Scene:
    """A grid to reason from, smaller than any that is asked about."""
    places = range(50, 291, 80)
    return Scene(340, 340, description="Un exemple : un quadrillage de 4 points sur 4.").plus(
        Rect(Box(0, 0, 340, 340), 12, fill=PAPER),
        (Line(way, stroke=DARK_WOOD, width=4) for n in places for way in (((50, n), (290, n)), ((n, 50), (n, 290)))),
        (Circle((x, y), 11, fill=DARK_WOOD) for x in places for y in places),
    )


def _census(name: str, asked: str, nudge: str, working: Callable[[int], tuple[int, str]]) -> Kind:
    """One of the questions on the points of a larger grid."""

    @standalone(CM2, "suites", slate=True)
    def make(rng: Random) -> Question:
        n = rng.choice((*range(5, 13), 22, 32, 42, 52, 102))
        value, explanation = working(n)
        return NumberQuestion(
            f"Ce quadrillage a 4 points sur 4. Imagine un quadrillage de {n} points sur {n}. {asked}",
            value=value,
            nudge=nudge,
            explanation=explanation,
            picture=_small_grid(),
        )

    return make.named(name)


edge_points = _census(
    "edge_points",
    "Combien de ses points sont sur un bord, sans être un coin ?",
    "Compte les points d'un seul côté, sans ses deux coins.",
    lambda n: (4 * (n - 2), f"Chaque côté en a {n} − 2 = {n - 2}. Pour les 4 côtés : 4 × {n - 2} = {4 * (n - 2)}."),
)
inner_points = _census(
    "inner_points",
    "Combien de ses points sont à l'intérieur, et non sur le tour ?",
    "Si tu effaces tout le tour, il reste un carré plus petit. Combien a-t-il de points par côté ?",
    lambda n: (
        (n - 2) ** 2,
        f"Il reste {n} − 2 = {n - 2} points par côté : {n - 2} × {n - 2} = {number((n - 2) ** 2)}.",
    ),
)


def _turned(s: Position, rng: Random) -> Position:
    """The small board, turned or flipped at random."""
    columns, rows, swap = rng.choice(("abc", "cba")), rng.choice(("123", "321")), rng.choice((1, -1))

    def image(point: str) -> str:
        x, y = ("abc".index(point[0]), "123".index(point[1]))[::swap]
        return columns[x] + rows[y]

    red, black = (frozenset(map(image, pawns)) for pawns in s.pawns)
    return Position(s.turn, (red, black))


@about_rules(CM2, "justifier")
def sure_win(game: Rules, rng: Random) -> Question | None:
    small = replace(game, size=3)
    for reached in small.positions_from(small.start(), rng):
        s = _turned(reached, rng)
        if wins := sure_wins(small, s, WIN):
            return PickQuestion(
                f"À {small.side(s.turn).name} de jouer, sur ce petit plateau. Trouve un coup qui gagne à coup sûr, "
                f"même si l'adversaire se défend bien. {HOW}",
                right=wins,
                needs=2,
                ordered=True,
                nudge="Cherche à isoler un pion dans un coin, ou à ne laisser à l'adversaire que de mauvais coups.",
                explanation=f"Il y a {count(len(wins), 'coup gagnant')}. {best_play(small, s)}",
                picture=picture(small, s, touchable=True),
            )
    return None


KINDS = (pawns_to_surround, capturing_move, fewest_steps, shortest_ways, edge_points, inner_points, sure_win)
