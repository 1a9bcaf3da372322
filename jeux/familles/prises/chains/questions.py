"""The questions that both games ask: captures, routes and mirrors."""

from collections.abc import Callable, Sequence
from itertools import groupby, pairwise
from random import Random

from jeux.drawing.marks import tie
from jeux.drawing.theme import DARK_RED
from jeux.engine.french import count, listed
from jeux.engine.question import NumberQuestion, PickQuestion, Question
from jeux.engine.scene import Scene
from jeux.familles.prises.chains.moves import Position, offset, route, victims
from jeux.familles.prises.chains.rules import Jumping

TOWARDS = {(0, 1): "vers le haut", (0, -1): "vers le bas", (1, 0): "vers la droite", (-1, 0): "vers la gauche"}


def longest_chain(game: Jumping, s: Position, picture: Callable[[], Scene]) -> Question | None:
    """Asked only where there is a choice of captures."""
    captures = [] if s.in_hand or game.is_over(s) else game.captures(s)
    if len(captures) < 2:
        return None
    name, best = game.side(s.turn).name, max(captures, key=lambda move: len(victims(move)))
    start, *landings = route(best)
    return NumberQuestion(
        f"C'est à {name} de jouer. Combien de pions peut-il prendre, au plus, pendant ce tour ?",
        value=len(landings),
        nudge="Essaie chaque pion. Après un saut, regarde s'il peut sauter encore, même en changeant de direction.",
        explanation=f"Le pion {start} saute en {listed(landings, 'puis en')}. Il prend {listed(victims(best))}, "
        f"soit {count(len(landings), 'pion')}. Aucune autre suite de sauts n'en prend davantage.",
        picture=picture(),
    )


def lone(*squares: str) -> Position:
    """Pawns of the first seat, on an otherwise empty board."""
    return Position(0, frozenset(squares), frozenset())


def dictated_walk(
    game: Jumping, rng: Random, start: str, steps: int, ways: Callable[[str], Sequence[str]], picture: Scene
) -> Question | None:
    """Where a pawn ends, after a few straight stretches among the `ways` that lead on from each square."""
    walk = [start]
    for _ in range(steps):
        if not (onward := [near for near in ways(walk[-1]) if near not in walk and offset(walk[-1], near) in TOWARDS]):
            return None
        walk.append(rng.choice(onward))
    stretches = [(TOWARDS[way], list(hops)) for way, hops in groupby(pairwise(walk), lambda hop: offset(*hop))]
    if not 2 <= len(stretches) <= 6:
        return None
    *first, last = (f"{len(hops)} pas {towards}" for towards, hops in stretches)
    end, stops = walk[-1], [hops[-1][1] for _, hops in stretches]
    others = sorted(set(game.board.points) - {start, end}, key=lambda at: (sum(map(abs, offset(end, at))), at))
    return PickQuestion(
        f"Le pion part de la case {start}. Il fait {', '.join(first)}, puis {last}. Sur quelle case arrive-t-il ?",
        choices=tuple(sorted([end, *rng.sample(others[:7], 3)])),
        right=[(end,)],
        needs=1,
        nudge="Suis le trajet avec ton doigt. Un pas mène à la case voisine : ne compte pas la case de départ.",
        explanation=f"On suit les consignes une par une. Le pion va en {listed(stops, 'puis en')}.",
        picture=picture,
    )


def mirrored_pawns(game: Jumping, rng: Random, picture: Callable[[Position], Scene], *, upright: bool) -> Question:
    """The axis runs through the middle of the board, whose squares are the picture's targets."""
    points, across = game.board.points, int(not upright)
    far = max(point[across] for point in points.values())
    names = {point: name for name, point in points.items()}
    images = {name: names[(far - x, y) if upright else (x, far - y)] for name, (x, y) in points.items()}
    half = [name for name, point in points.items() if 2 * point[across] < far]
    pawns = sorted(rng.sample(half, rng.randint(2, min(3, game.each))))
    drawn = picture(lone(*pawns))
    xs, ys = zip(*(target.box.centre for target in drawn.targets), strict=True)
    x, y, beyond = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2, drawn.targets[0].box.width / 2
    axis = ((x, min(ys) - beyond), (x, max(ys) + beyond)) if upright else ((min(xs) - beyond, y), (max(xs) + beyond, y))
    return PickQuestion(
        f"{game.side(1).name} veut placer ses pions comme dans un miroir. Touche les {len(pawns)} cases symétriques "
        f"de celles de {game.side(0).name}, par rapport à l'axe tracé en gras.",
        right=[[images[pawn] for pawn in pawns]],
        needs=len(pawns),
        nudge="Imagine que tu plies le plateau le long de l'axe. Sur quelle case tombe chaque pion ?",
        explanation=f"Chaque pion reste dans sa {'ligne' if upright else 'colonne'}, aussi loin de l'axe, mais de "
        f"l'autre côté : {listed(f'{pawn} donne {images[pawn]}' for pawn in pawns)}.",
        picture=drawn.plus(tie(axis, DARK_RED)),
    )
