"""Moving and counting on a grid, then reasoning back from the target."""

from dataclasses import replace
from math import comb
from random import Random

from jeux.drawing.theme import GOLD
from jeux.engine.french import count, listed, worked_sum
from jeux.engine.kinds import about_position
from jeux.engine.question import CE1, CM1, CM2, NumberQuestion, PickQuestion, Question, any_of
from jeux.engine.scene import Line, Scene
from jeux.familles.nombres.cible.drawing import STAR, Sky
from jeux.familles.nombres.cible.flight import gaps, heading, in_line, is_safe, names, rays
from jeux.familles.nombres.cible.rules import Position, Rules
from jeux.familles.nombres.cible.scene import empty_sky, picture, square_targets
from jeux.geometry.grid import Square

_RULE = "La fusée se rapproche de la cible, tout droit ou en diagonale, sans dépasser sa ligne ni sa colonne."
_TURNS = "Chacun à son tour déplace la même fusée, d'une ou de plusieurs cases. Celui qui la pose sur la cible gagne."
_WAYS = {(-1, 0): "la gauche", (1, 0): "la droite", (0, -1): "le bas", (0, 1): "le haut"}


def _is_far(s: Position) -> bool:
    """Whether the rocket still has its three directions."""
    return s.is_set and all(gaps(*s.placed))


def _target_alone(game: Rules, target: Square) -> Scene:
    return empty_sky(game, f"Cible en {target.name}.").plus(Sky(game.size).target(target))


def _safe_squares(game: Rules, target: Square) -> list[Square]:
    """Nearest first, and without the target itself."""
    safe = (square for square in game.squares.values() if square != target and is_safe(square, target))
    return sorted(safe, key=lambda square: (sum(gaps(square, target)), square))


@about_position(CE1, "deplacements")
def landing(game: Rules, s: Position, rng: Random) -> Question | None:
    if not s.is_set or not (straight := [ray for ray in rays(*s.placed)[:2] if len(ray) > 1]):
        return None
    ray = rng.choice(straight)
    flown = ray[: rng.randint(2, len(ray))]
    return PickQuestion(
        f"La fusée avance de {len(flown)} cases vers {_WAYS[heading(s.rocket, ray[0])]}. "
        "Touche la case où elle arrive.",
        right=any_of([flown[-1].name]),
        needs=1,
        nudge="Compte les cases avec ton doigt. Celle d'où part la fusée ne compte pas.",
        explanation=f"On compte les cases : {listed(names(flown), 'puis')}. La fusée arrive en {flown[-1].name}.",
        picture=picture(game, s).plus(square_targets(game)),
    )


@about_position(CE1, "deplacements", slate=True)
def columns_apart(game: Rules, s: Position, rng: Random) -> Question | None:
    if not _is_far(s):
        return None
    crossed = [square.letter for square in rays(*s.placed)[0]]
    return NumberQuestion(
        "De combien de colonnes la fusée doit-elle se décaler pour arriver dans la colonne de la cible ?",
        value=len(crossed),
        nudge="Les colonnes portent des lettres. Compte les pas, sans compter la colonne où est la fusée.",
        explanation=f"Elle quitte la colonne {s.rocket.letter} et passe en {listed(crossed, 'puis')} : "
        f"cela fait {count(len(crossed), 'colonne')}.",
        picture=picture(game, s),
    )


@about_position(CE1, "deplacements", slate=True)
def rows_apart(game: Rules, s: Position, rng: Random) -> Question | None:
    if not _is_far(s):
        return None
    low, high = sorted(square.row + 1 for square in s.placed)
    return NumberQuestion(
        f"De combien de lignes la fusée doit-elle {'descendre' if s.rocket.row > s.target.row else 'monter'} "
        "pour arriver sur la ligne de la cible ?",
        value=high - low,
        nudge="Les lignes portent des numéros. Lis celui de la fusée et celui de la cible.",
        explanation=f"Elle va de la ligne {s.rocket.row + 1} à la ligne {s.target.row + 1} : "
        f"{high} − {low} = {high - low}.",
        picture=picture(game, s),
    )


@about_position(CM1, "denombrement", slate=True)
def squares_in_reach(game: Rules, s: Position, rng: Random) -> Question | None:
    if not _is_far(s):
        return None
    row, column, diagonal = lengths = [len(ray) for ray in rays(*s.placed)]
    return NumberQuestion(
        f"{_RULE} Depuis {s.rocket.name}, sur combien de cases peut-elle arriver en un seul coup, court ou long ?",
        value=sum(lengths),
        nudge="Compte dans chacune des trois directions, sans dépasser la ligne ni la colonne de la cible.",
        explanation=f"Il y en a {row} sur sa ligne, {column} dans sa colonne et {diagonal} en diagonale : "
        f"{worked_sum(lengths)}.",
        picture=picture(game, s),
    )


def _why_safe(game: Rules, square: Square, target: Square) -> str:
    ahead = [safe for safe in _safe_squares(game, target) if _lies_between(safe, square, target)]
    if not ahead:
        return (
            "L'adversaire ne peut pas atteindre la cible, et chacun de ses 4 coups laisse la fusée en ligne avec elle."
        )
    return (
        f"L'adversaire ne peut atteindre ni la cible, ni les cases gagnantes plus proches : {listed(names(ahead))}. "
        "Où qu'il aille, tu pourras en rejoindre une, ou la cible elle-même."
    )


def _lies_between(square: Square, a: Square, b: Square) -> bool:
    return square != a and all(min(ends) <= n <= max(ends) for n, *ends in zip(square, a, b, strict=True))


@about_position(CM1, "justifier", debate=_TURNS)
def winning_flight(game: Rules, s: Position, rng: Random) -> Question | None:
    if not s.is_set or in_line(*s.placed) or not (safe := [square for square in s.reach if is_safe(square, s.target)]):
        return None
    shown = safe[0]
    others = f" On gagne aussi en {listed(names(at for at in safe if at != shown), 'ou en')}." * (len(safe) > 1)
    return PickQuestion(
        f"{_RULE} Elle est en {s.rocket.name}. Touche une case où l'amener pour être sûr de gagner, "
        "même si l'adversaire joue bien.",
        right=any_of(square.name for square in safe),
        needs=1,
        nudge="Élimine les cases en ligne avec la cible. Pour les autres, cherche ce que l'adversaire répondrait.",
        explanation=f"Va en {shown.name}. {_why_safe(game, shown, s.target)}{others}",
        picture=picture(game, s).plus(square_targets(game)),
    )


@about_position(CM2, "toutes-solutions", own=False, fixed=True)
def safe_squares(game: Rules, s: Position, rng: Random) -> Question:
    target = game.squares[game.target]
    safe = names(_safe_squares(game, target))
    return PickQuestion(
        f"{_RULE} Sur quelles cases peux-tu la laisser en étant sûr de gagner, si tu joues bien ensuite ? "
        "Touche-les toutes ; la cible ne compte pas.",
        right=[safe, (*safe, target.name)],
        stamp=STAR,
        nudge="Barre les cases d'où l'on atteint la cible. Les plus proches qui restent sont gagnantes : "
        "barre celles d'où on les atteint, et recommence.",
        explanation="On barre les cases d'où l'on atteint la cible : les plus proches qui restent sont gagnantes. "
        f"On barre les cases d'où l'on atteint celles-ci, et ainsi de suite. Il reste {listed(safe)}.",
        picture=_target_alone(game, target).plus(square_targets(game)),
    )


@about_position(CM2, "symetrie", own=False)
def mirror_square(game: Rules, s: Position, rng: Random) -> Question | None:
    sky, (rocket, target) = Sky(game.size), s.placed
    (columns, rows), (dx, dy) = gaps(target, rocket), heading(target, rocket)
    image = Square(target.column + dx * rows, target.row + dy * columns)
    if in_line(rocket, target) or image not in game.squares.values():
        return None
    diagonal = [at for at in game.squares.values() if in_line(target, at) and heading(target, at) == (dx, dy)]
    axis = (target, max(diagonal, key=lambda at: gaps(target, at)))
    scene = picture(game, s)
    words = f"{scene.description} La diagonale va de {axis[0].name} à {axis[1].name}."
    return PickQuestion(
        f"La fusée est en {rocket.name}. Touche la case symétrique de la sienne par rapport à la diagonale tracée.",
        right=any_of([image.name]),
        needs=1,
        nudge="Imagine que tu plies la grille le long de la diagonale : les lignes deviennent des colonnes.",
        explanation=f"La case {rocket.name} est à {count(columns, 'colonne')} et {count(rows, 'ligne')} de la cible. "
        f"La symétrie échange ces deux écarts : c'est {image.name}. Si l'une de ces cases fait gagner, l'autre aussi.",
        picture=replace(scene, description=words).plus(
            Line(tuple(map(sky.centre, axis)), stroke=GOLD, width=4, dashed=True), square_targets(game)
        ),
    )


@about_position(CM2, "denombrement", own=False, slate=True)
def slow_routes(game: Rules, s: Position, rng: Random) -> Question | None:
    (columns, rows), (dx, dy) = gaps(*s.placed), heading(*s.placed)
    if not _is_far(s) or not 3 <= columns + rows <= 6:
        return None
    by_row, by_column = Square(s.rocket.column + dx, s.rocket.row), Square(s.rocket.column, s.rocket.row + dy)
    routes = [comb(columns + rows - 1, rows), comb(columns + rows - 1, columns)]
    return NumberQuestion(
        f"Ici, la fusée part de {s.rocket.name} et n'avance que d'une case à la fois, vers {_WAYS[dx, 0]} ou "
        f"vers {_WAYS[0, dy]}. Combien de chemins différents la mènent à la cible ?",
        value=sum(routes),
        nudge="Pars de la cible. Dans chaque case, écris le nombre de chemins qui mènent de cette case à la cible.",
        explanation="Depuis la ligne ou la colonne de la cible, il n'y a qu'un chemin. Ailleurs, on additionne les "
        f"chemins des deux cases où l'on peut aller. On en trouve {routes[0]} depuis {by_row.name} et {routes[1]} "
        f"depuis {by_column.name} : {worked_sum(routes)}.",
        picture=picture(game, s),
    )


KINDS = (
    *(landing, columns_apart, rows_apart),
    *(squares_in_reach, winning_flight),
    *(safe_squares, mirror_square, slow_routes),
)
