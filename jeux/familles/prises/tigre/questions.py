"""Splitting the herd, points in line, and reasoning on threats."""

from collections.abc import Iterator
from random import Random

from jeux.engine.french import count, listed, worked_sum
from jeux.engine.game import Move
from jeux.engine.kinds import about_position, about_rules
from jeux.engine.question import CE1, CE2, CM2, NumberQuestion, PickQuestion, Question
from jeux.familles.prises.tigre.board import BOARD, JUMPS, cage
from jeux.familles.prises.tigre.rules import ELEPHANTS, TIGER, Position, Rules
from jeux.familles.prises.tigre.scene import picture

_JUMP = "Le tigre prend un éléphant voisin en sautant par-dessus, tout droit le long d'un trait, sur un point libre."
_WITHOUT_CAPTURE = 0.1  # such positions are the commonest, and split the herd in two parts only


@about_position(CE1, "problemes-etapes", slate=True)
def still_in_hand(game: Rules, s: Position, rng: Random) -> Question | None:
    standing, lost = len(s.herd), game.captured(s)
    if not (standing and s.in_hand) or (not lost and rng.random() > _WITHOUT_CAPTURE):
        return None
    used = standing + lost
    taken = f"le tigre en a pris {lost}" if lost else "le tigre n'en a pris aucun"
    return NumberQuestion(
        f"Le troupeau a {game.elephants} éléphants au départ. Il y en a {standing} sur le plateau, et {taken}. "
        "Combien en reste-t-il à poser ?",
        value=s.in_hand,
        nudge="Un éléphant pris a été posé, lui aussi. Combien d'éléphants ont déjà été posés en tout ?",
        explanation=f"On a déjà posé {standing} + {lost} = {count(used, 'éléphant')}. "
        f"Il en reste {game.elephants} − {used} = {s.in_hand}.",
        picture=picture(game, s),
    )


@about_rules(CE1, "alignement", slate=True)
def point_in_line(game: Rules, rng: Random) -> Question:
    line = rng.choice(BOARD.lines)
    tiger, elephant, third = rng.sample(line, 3)
    others = rng.sample([point for point in BOARD.points if point not in line], 3)
    return PickQuestion(
        f"Le tigre est en {tiger} et l'éléphant en {elephant}. Lequel de ces points est aligné avec eux ?",
        choices=tuple(sorted([third, *others])),
        right=[(third,)],
        needs=1,
        nudge="Imagine une règle qui passe par le tigre et par l'éléphant. Par quels autres points passe-t-elle ?",
        explanation=f"Une même ligne droite passe par {listed(line)} : {third} est aligné avec {tiger} et {elephant}.",
        picture=picture(game, game.start()._replace(tiger=tiger, herd=frozenset({elephant}))),
    )


def _why_spared(s: Position) -> Iterator[str]:
    """Why the tiger's other neighbours are safe."""
    behind = dict(BOARD.jumps[s.tiger])
    near = [point for point in BOARD.neighbours[s.tiger] if point in s.herd]
    yield from (f"Derrière {p}, le point {behind[p]} est occupé." for p in near if behind.get(p) in s.herd)
    if at_an_end := [point for point in near if point not in behind]:
        yield f"Derrière {listed(at_an_end)}, il n'y a pas de point où retomber."


@about_position(CE1, "alignement", debate=_JUMP)
def elephants_in_danger(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.turn != TIGER or len(s.herd) < 3 or not s.prey:
        return None
    jumps = (f"par-dessus {over} pour arriver en {end}" for end, over in s.prey.items())
    return PickQuestion(
        "C'est au tigre de jouer. Touche tous les éléphants qu'il peut prendre : il y en a un ou plusieurs.",
        right=[tuple(s.prey.values())],
        nudge="Cherche trois points qui se suivent sur une ligne droite : le tigre, un éléphant, un point libre.",
        explanation=" ".join([f"Le tigre peut sauter {listed(jumps, 'ou')}.", *_why_spared(s)]),
        picture=picture(game, s, touchable=True),
    )


@about_position(CE2, "justifier", debate=_JUMP)
def safe_points(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.turn != ELEPHANTS or not s.in_hand or len(s.herd) < 2 or s.prey:
        return None
    exposed = {point: end for point in s.free for end in game.play(s, (point,)).prey}
    if not exposed:
        return None
    safe = [point for point in s.free if point not in exposed]
    dangers = (f"En {point}, le tigre le prendrait en sautant jusqu'en {end}." for point, end in exposed.items())
    return PickQuestion(
        "Tu vas poser un éléphant. Touche tous les points libres où le tigre ne pourrait pas le prendre tout de suite.",
        right=[safe],
        nudge="Le danger ne vient que des voisins du tigre. Y a-t-il un point libre juste derrière eux ?",
        explanation=f"{' '.join(dangers)} Partout ailleurs, il ne risque rien : {listed(safe)}.",
        picture=picture(game, s, touchable=True),
    )


@about_position(CE2, "denombrement", slate=True)
def possible_steps(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.in_hand:
        return None
    exits = {point: free for point in sorted(s.herd) if (free := BOARD.exits(point, s.taken))}
    if len(exits) < 2:
        return None
    ways = (f"L'éléphant {point} peut aller en {listed(free, 'ou')}." for point, free in exits.items())
    return NumberQuestion(
        "Un seul éléphant va bouger. Il suit un trait, jusqu'à un point voisin libre. "
        "Combien de déplacements différents sont possibles ?",
        value=sum(map(len, exits.values())),
        nudge="Prends les éléphants un par un. Pour chacun, compte ses points voisins libres.",
        explanation=f"{' '.join(ways)} En tout : {worked_sum(map(len, exits.values()))}.",
        picture=picture(game, s),
    )


@about_position(
    CM2, "optimisation", own=False, debate=f"{_JUMP} Il peut aussi faire un pas vers un point voisin libre."
)
def elephants_for_a_block(game: Rules, s: Position, rng: Random) -> Question:
    point = rng.choice(list(BOARD.points))
    near, landings = BOARD.neighbours[point], list(JUMPS[point])
    return NumberQuestion(
        f"Le tigre est en {point}. Combien d'éléphants faut-il, au moins, pour qu'il ne puisse ni avancer ni sauter ?",
        value=len(cage(point)),
        nudge="Occupe d'abord tous ses voisins. Ensuite, cherche où il pourrait encore retomber en sautant.",
        explanation=f"Il faut occuper ses voisins ({listed(near)}) et l'arrivée de chaque saut ({listed(landings)}) : "
        f"{len(near)} + {len(landings)} = {len(cage(point))}.",
        picture=picture(game, game.start()._replace(tiger=point)),
    )


def _block(game: Rules, s: Position) -> Move | None:
    """A move of the elephants that leaves the tiger none."""
    if len(set(cage(s.tiger)) - s.herd) > 1:
        return None
    return next((move for move in game.moves(s) if not game.play(s, move).escapes), None)


def _blocks_next_turn(game: Rules, s: Position) -> bool:
    """Whether every move of the tiger is answered by a block."""
    return all(_block(game, game.play(s, reply)) for reply in game.moves(s))


def _done(move: Move) -> str:
    return f"on pose un éléphant en {move[0]}" if len(move) == 1 else f"l'éléphant {move[0]} va en {move[1]}"


@about_position(CM2, "justifier", when=lambda game: game.elephants > 4)
def block_in_two(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.turn != ELEPHANTS or len(s.herd) < 2 or _block(game, s):
        return None
    moves = [move for move in game.moves(s) if _blocks_next_turn(game, game.play(s, move))]
    if not moves or 2 * len(moves) > len(game.moves(s)):
        return None
    move = moves[0]
    after = game.play(s, move)
    chased = (game.play(after, reply) for reply in game.moves(after))
    endings = (f"S'il va en {end.tiger}, {_done(block)}." for end in chased if (block := _block(game, end)))
    how = (
        f"Il reste {count(s.in_hand, 'éléphant')} à poser : touche le point du prochain."
        if s.in_hand
        else "Ils sont tous posés : touche celui qui bouge en premier, puis son point d'arrivée."
    )
    spare = "" if game.captures - game.captured(s) > 1 else " Encore une prise, et le tigre gagne."
    return PickQuestion(
        f"Les éléphants jouent et bloquent le tigre en deux coups, quoi qu'il fasse.{spare} {how}",
        right=moves,
        needs=len(move),
        ordered=True,
        nudge="Ne laisse au tigre que de mauvaises sorties. Pour chacune, cherche le point qui resterait à fermer.",
        explanation=f"D'abord, {_done(move)}. Le tigre a {count(len(after.escapes), 'sortie')}. {' '.join(endings)} "
        "Il est alors bloqué.",
        picture=picture(game, s, touchable=True),
    )


KINDS = (
    *(still_in_hand, point_in_line, elephants_in_danger),
    *(safe_points, possible_steps),
    *(elephants_for_a_block, block_in_two),
)
