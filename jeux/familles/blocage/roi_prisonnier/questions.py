"""Neighbouring cells, routes, counting by multiplication, and the room that is left."""

from random import Random

from jeux.engine.french import count, listed, worked_sum
from jeux.engine.game import other
from jeux.engine.kinds import about_position
from jeux.engine.question import CE1, CE2, CM1, NumberQuestion, PickQuestion, Question
from jeux.familles.blocage.roi_prisonnier.board import grid
from jeux.familles.blocage.roi_prisonnier.rules import Rules
from jeux.familles.blocage.roi_prisonnier.scene import picture
from jeux.familles.blocage.walling.terrain import Position

FARTHEST = 5  # steps

_ACROSS = {"la droite": (1, 0), "la gauche": (-1, 0)}
_UPRIGHT = {"le haut": (0, 1), "le bas": (0, -1)}


def _stock(game: Rules, s: Position) -> str:
    pebbles = count(len(game.pebbles(s)), "caillou", "cailloux")
    return f"Le plateau a {game.rows} lignes de {game.columns} cases, avec 2 rois et {pebbles}."


@about_position(CE1, "denombrer", slate=True)
def exits(game: Rules, s: Position, rng: Random) -> Question | None:
    seat = rng.randrange(2)
    if not (cells := game.ways_out(s, seat)):
        return None
    return NumberQuestion(
        f"Le {game.called(seat)} fait un seul pas, tout droit ou en diagonale, vers une case vide. "
        "Sur combien de cases peut-il aller ?",
        value=len(cells),
        nudge=f"Fais le tour du {game.called(seat)}, sans oublier les diagonales. Ne compte que les cases vides.",
        explanation=f"Il peut aller en {listed(cells, 'ou')} : cela fait {count(len(cells), 'case')}.",
        picture=picture(game, s),
    )


@about_position(CE1, "deplacements", slate=True)
def walk(game: Rules, s: Position, rng: Random) -> Question | None:
    seat, points = rng.randrange(2), grid(game.rows, game.columns).points
    empty = {points[cell]: cell for cell in game.terrain.named(s.vacant)}
    first, second = rng.sample((_ACROSS, _UPRIGHT), 2)
    (x, y), legs, stops = points[game.king(s, seat)], list[str](), list[str]()
    for ways in (first, second, first):
        (way, (dx, dy)), length = rng.choice(list(ways.items())), rng.randint(1, 3)
        if any((x + n * dx, y + n * dy) not in empty for n in range(1, length + 1)):
            return None
        x, y = x + length * dx, y + length * dy
        legs.append(f"{count(length, 'case')} vers {way}")
        stops.append(empty[x, y])
    near = [cell for cell, (u, v) in points.items() if 0 < abs(u - x) + abs(v - y) <= 2]
    return PickQuestion(
        f"Le {game.called(seat)} se promène : {legs[0]}, {legs[1]}, puis {legs[2]}. Sur quelle case arrive-t-il ?",
        right=[(stops[2],)],
        needs=1,
        choices=tuple(sorted([stops[2], *rng.sample(near, 3)])),
        nudge="Avance ton doigt case par case, sans compter celle du départ. Lis ensuite la lettre, puis le nombre.",
        explanation=f"Il part de {game.king(s, seat)}. Il va en {stops[0]}, puis en {stops[1]}, "
        f"et il arrive en {stops[2]}.",
        picture=picture(game, s),
    )


@about_position(CE2, "problemes-etapes", slate=True)
def empty_cells(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (pebbles := len(game.pebbles(s))):
        return None
    cells, taken = game.rows * game.columns, pebbles + 2
    return NumberQuestion(
        f"{_stock(game, s)} Combien de cases sont vides ?",
        value=cells - taken,
        nudge="Calcule le nombre de cases du plateau, puis enlève celles des cailloux et celles des rois.",
        explanation=f"Il y a {game.rows} × {game.columns} = {cells} cases, dont {pebbles} + 2 = {taken} sont "
        f"occupées. Il en reste {cells} − {taken} = {cells - taken}.",
        picture=picture(game, s),
    )


@about_position(CE2, "justifier")
def blocking_turn(game: Rules, s: Position, rng: Random) -> Question | None:
    rival = other(s.turn)
    if s.placing or len(ways := game.ways_out(s, rival)) not in (1, 2):
        return None
    steps = {step: game.play(s, step) for step in game.moves(s)}
    turns = [
        (*step, *drop)
        for step, after in steps.items()
        for drop in game.moves(after)
        if game.is_over(game.play(after, drop))
    ]
    if not turns:
        return None
    goal, drop = turns[0]
    task = f"À {game.side(s.turn).name} de jouer : emprisonne le {game.called(rival)} en un tour."
    return PickQuestion(
        f"{task} Touche la case où va ton roi, puis celle où tu poses ton caillou.",
        on_paper=f"{task} Trace une flèche pour le pas de ton roi, puis dessine ton caillou.",
        right=turns,
        needs=2,
        ordered=True,
        nudge="Cherche les sorties de l'autre roi. Ton roi peut en fermer une, mais il libère la case qu'il quitte.",
        explanation=f"Le {game.called(rival)} ne peut sortir que par {listed(ways, 'ou')}. Avec le "
        f"{game.called(s.turn)} en {goal} et un caillou en {drop}, il n'a plus aucune case libre autour de lui.",
        picture=picture(game, s, touchable=True),
    )


@about_position(CM1, "denombrer", slate=True)
def room(game: Rules, s: Position, rng: Random) -> Question | None:
    seat = rng.randrange(2)
    reached, rings = s.pieces[seat], []
    while ring := game.terrain.goals(s, reached) & ~reached:
        reached |= ring
        rings.append(ring.bit_count())
    if not 2 <= len(rings) <= FARTHEST or not s.vacant & ~reached:
        return None
    by_distance = listed(f"{count(cells, 'case')} à {steps} pas" for steps, cells in enumerate(rings, 1))
    return NumberQuestion(
        f"Le {game.called(seat)} se promène aussi longtemps qu'il veut, de case vide en case vide, même en "
        "diagonale. Rien d'autre ne bouge. Combien de cases peut-il atteindre, sans compter celle où il est ?",
        value=sum(rings),
        nudge="Avance de proche en proche. Un roi peut se glisser en diagonale entre deux cailloux.",
        explanation=f"Il y a {by_distance} : {worked_sum(rings)}.",
        picture=picture(game, s),
    )


@about_position(CM1, "denombrement")
def whole_turns(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.placing or (steps := len(game.moves(s))) < 2:
        return None
    empty = s.vacant.bit_count()
    return NumberQuestion(
        f"{_stock(game, s)} Un tour, c'est un pas du roi, puis un caillou. "
        f"Combien de tours différents {game.side(s.turn).name} peut-il jouer ?",
        value=steps * empty,
        nudge="Compte les pas possibles. Après chacun, combien de cases sont vides ? Pense à celle que le roi quitte.",
        explanation=f"Le roi a {steps} pas possibles. Après chacun, il reste ({game.rows} × {game.columns}) − 2 − "
        f"{len(game.pebbles(s))} = {empty} cases pour le caillou. Cela fait {steps} × {empty} = {steps * empty} tours.",
        picture=picture(game, s),
    )


KINDS = (exits, walk, empty_cells, blocking_turn, room, whole_turns)
