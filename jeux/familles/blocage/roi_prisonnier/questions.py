"""Neighbouring cells, counting by multiplication, and the room that is left."""

from random import Random

from jeux.engine.french import count, listed, worked_sum
from jeux.engine.game import other
from jeux.engine.kinds import about_position
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question
from jeux.familles.blocage.roi_prisonnier.rules import Rules
from jeux.familles.blocage.roi_prisonnier.scene import picture
from jeux.familles.blocage.walling.terrain import Position

FARTHEST = 5  # steps


def _stock(game: Rules, s: Position) -> str:
    pebbles = count(len(game.pebbles(s)), "caillou", "cailloux")
    return f"Le plateau a {game.rows} lignes de {game.columns} cases, avec 2 rois et {pebbles}."


@about_position(CE1)
def exits(game: Rules, s: Position, rng: Random) -> Question | None:
    if not (cells := game.ways_out(s, 0)):
        return None
    return NumberQuestion(
        "Le roi rouge fait un seul pas. Sur combien de cases peut-il aller ?",
        value=len(cells),
        nudge="Fais le tour du roi rouge, sans oublier les diagonales. Ne compte que les cases vides.",
        explanation=f"Il peut aller en {listed(cells, 'ou')} : cela fait {count(len(cells), 'case')}.",
        picture=picture(game, s),
    )


@about_position(CE2)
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


@about_position(CM1)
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


@about_position(CM2)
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
        f"Le {game.called(seat)} se promène aussi longtemps qu'il veut. L'autre roi ne bouge pas, et on ne pose plus "
        "de caillou. Combien de cases peut-il atteindre, sans compter celle où il est ?",
        value=sum(rings),
        nudge="Avance de proche en proche. Un roi peut se glisser en diagonale entre deux cailloux.",
        explanation=f"Il y a {by_distance} : {worked_sum(rings)}.",
        picture=picture(game, s),
    )


@about_position(SIXIEME)
def whole_turns(game: Rules, s: Position, rng: Random) -> Question | None:
    if s.placing or (steps := len(game.moves(s))) < 2:
        return None
    empty = s.vacant.bit_count()
    return NumberQuestion(
        f"{_stock(game, s)} Un tour, c'est un pas du roi, puis un caillou. "
        f"Combien de tours différents {game.side(s.turn).name} peut-il jouer ?",
        value=steps * empty,
        nudge="Compte les pas possibles. Après chacun, combien de cases sont vides ? Pense à celle que le roi quitte.",
        explanation=f"Le roi a {steps} pas possibles. Après chacun, il reste {game.rows} × {game.columns} − 2 − "
        f"{len(game.pebbles(s))} = {empty} cases pour le caillou. Cela fait {steps} × {empty} = {steps * empty} tours.",
        picture=picture(game, s),
    )


KINDS = (exits, empty_cells, blocking_turn, room, whole_turns)
