"""Sums and differences along the track, then reasoning back from its end."""

from collections.abc import Iterator
from random import Random

from jeux.engine.french import count, listed, worked_sum
from jeux.engine.game import Move, View, other
from jeux.engine.kinds import about_position, about_rules
from jeux.engine.question import CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.familles.nombres.warangal import giant
from jeux.familles.nombres.warangal.drawing import frame, heap
from jeux.familles.nombres.warangal.rules import NUMBERS, Position, Rules
from jeux.familles.nombres.warangal.scene import board, cell_targets, goal, picture
from jeux.search.exact import solver
from jeux.search.foresight import best_play, sure_wins

ENDING = range(2, 8)  # cells from the last one, where a pupil can try every reply
PLAN = range(4, 8)  # turns, in a win that the eldest are asked to find
ROUND = NUMBERS[0] + NUMBERS[-1]  # what any number can be made up to
RULE = (
    "À ton tour, tu poses 1, 2 ou 3 pions : l'autre est envoyé autant de cases plus loin. On ne dépasse pas la "
    "dernière case. Dans l'avant-dernière, on doit poser 1 pion, même si ce nombre est interdit."
)


@about_position(CE2, "deplacements")
def next_cell(game: Rules, s: Position, rng: Random) -> Question | None:
    if game.is_over(s):
        return None
    pawns = int(rng.choice(game.moves(s))[0])
    laid = f"{game.side(s.turn).name} pose {count(pawns, 'pion')} dans la case {s.cell}."
    return PickQuestion(
        f"{laid} Touche la case où il envoie {game.side(other(s.turn)).name}.",
        right=any_of([str(s.cell + pawns)]),
        needs=1,
        nudge=f"Avance d'une case par pion, en suivant les numéros. La case {s.cell} ne compte pas.",
        explanation=f"On avance d'une case par pion : {worked_sum((s.cell, pawns))}.",
        picture=picture(game, laid, lit=s.cell).plus(heap(game.side(s.turn), pawns, s.cell), cell_targets(game.cells)),
    )


@about_position(CE2, "complements")
def pawns_laid(game: Rules, s: Position, rng: Random) -> Question | None:
    sender = other(s.turn)
    if not (pawns := s.last[sender]):
        return None
    start = s.cell - pawns
    return NumberQuestion(
        f"{game.side(sender).name} a joué dans la case {start} et a envoyé {game.side(s.turn).name} "
        f"sur la case {s.cell}. Combien de pions a-t-il posés ?",
        value=pawns,
        nudge=f"Compte les pas pour aller de {start} à {s.cell} : il y a un pion par pas.",
        explanation=f"{s.cell} − {start} = {pawns} : il a posé {count(pawns, 'pion')}.",
        picture=picture(game, f"Les cases {start} et {s.cell} sont encadrées.").plus(frame(start), frame(s.cell)),
    )


@about_position(CE2, "complements", slate=True)
def steps_left(game: Rules, s: Position, rng: Random) -> Question | None:
    if (left := game.cells - s.cell) < 2:
        return None
    return NumberQuestion(
        f"On joue dans la case {s.cell}. De combien de cases faut-il encore avancer pour arriver "
        f"sur la case {game.cells} ?",
        value=left,
        nudge=f"Cherche le nombre qui manque : {s.cell} + … = {game.cells}.",
        explanation=f"{worked_sum((s.cell, left))}, ou encore {game.cells} − {s.cell} = {left}.",
        picture=picture(game, f"La case {s.cell} est allumée.", lit=s.cell),
    )


@about_position(CM1, "problemes-additifs")
def pawns_on_the_grid(game: Rules, s: Position, rng: Random) -> Question | None:
    if not all(s.last):
        return None
    return NumberQuestion(
        f"La partie a commencé dans la case 1, et {game.side(s.turn).name} vient d'être envoyé sur la case {s.cell}. "
        "On a caché les pions déjà posés. Combien y en a-t-il en tout, blancs et noirs ?",
        value=s.cell - 1,
        nudge="Chaque pion posé fait avancer d'une case. Attention : on ne part pas de 0.",
        slips={s.cell: "Dans la case 1, au départ, aucun pion n'était encore posé."},
        explanation=f"Chaque pion fait avancer d'une case, et l'on est allé de 1 à {s.cell} : "
        f"il y a {s.cell} − 1 = {s.cell - 1} pions, quels que soient les coups joués.",
        picture=picture(game, f"La case {s.cell} est allumée.", lit=s.cell),
    )


@about_rules(CM1, "multiples", when=lambda game: game.forbidden == "none", fixed=True)
def losing_cells(game: Rules, rng: Random) -> Question:
    last = game.cells - (1 if game.receiver_wins else ROUND)
    losing = range(last, 0, -ROUND)
    why = "doit envoyer l'autre sur" if game.receiver_wins else "laisse l'autre atteindre"
    return PickQuestion(
        f"{' '.join(goal(game))}. Aucun nombre n'est interdit, et personne ne se trompe. "
        "Touche toutes les cases où celui qui doit jouer va perdre.",
        right=[tuple(map(str, losing))],
        nudge=f"Pars de la case {game.cells - 1} et recule. Une case fait gagner si elle permet d'envoyer l'autre "
        "sur une case qui fait perdre.",
        explanation=f"Celui qui joue dans la case {last} {why} la case {game.cells} : il perd. À 1, 2 ou 3 pions, "
        f"on peut toujours répondre 3, 2 ou 1 pour faire {ROUND}. On recule donc de {ROUND} en {ROUND} : "
        f"{listed(losing)}.",
        picture=picture(game).plus(cell_targets(game.cells - 1)),
    )


def _ban(game: Rules, s: Position) -> str:
    me, you = (f"{game.side(seat).name} a posé {count(s.last[seat], 'pion')}" for seat in (s.turn, other(s.turn)))
    return {
        "own": f"{me}, puis {you} ; personne ne peut reprendre son propre dernier nombre.",
        "opponent": f"{me}, puis {you} ; on ne peut pas reprendre le nombre que l'autre vient de poser.",
        "none": "Aucun nombre n'est interdit.",
    }[game.forbidden]


def _endings(game: Rules, s: Position, winner: int) -> Iterator[list[Position]]:
    """Every way that the match can go from `s`, when the winner makes no mistake."""
    if game.is_over(s):
        yield [s]
        return
    moves = solver(game).best(s)[:1] if s.turn == winner else game.moves(s)
    yield from ([s, *rest] for move in moves for rest in _endings(game, game.play(s, move), winner))


@about_position(CM2, "justifier", debate=RULE)
def winning_number(game: Rules, s: Position, rng: Random) -> Question | None:
    if game.cells - s.cell not in ENDING or not all(s.last):
        return None
    signs = solver(game).signs(s)
    if set(signs.values()) != {-1, 1}:
        return None
    moves, name = [move for move, sign in signs.items() if sign > 0], game.side(s.turn).name
    endings = [
        ", ".join(f"{game.side(step.turn).name} en {step.cell}" for step in ending)
        for ending in _endings(game, game.play(s, moves[0]), s.turn)
    ]
    return _how_many(
        game,
        s,
        moves,
        f"{name} {game.advise(s, moves[0])}. La suite : {' ; ou bien '.join(endings)}. "
        f"{name} gagne{' dans tous les cas' * (len(endings) > 1)}.",
    )


@about_position(SIXIEME, "justifier", when=lambda game: game.forbidden != "none")
def winning_plan(game: Rules, s: Position, rng: Random) -> Question | None:
    if not all(s.last) or not (moves := sure_wins(game, s, PLAN)):
        return None
    return _how_many(game, s, moves, best_play(game, s))


def _how_many(game: Rules, s: Position, winning: list[Move], explanation: str) -> Question:
    last_turns = tuple((str(s.last[seat]),) for seat in (s.turn, other(s.turn)))
    return PickQuestion(
        f"{' '.join(goal(game))}. {_ban(game, s)} {game.side(s.turn).name} joue dans la case {s.cell}. "
        "Combien de pions doit-il poser pour être sûr de gagner ?",
        right=winning,
        needs=1,
        choices=tuple(number for (number,) in game.moves(s)),
        nudge="Essaie chaque nombre permis, puis chaque réponse de l'adversaire, jusqu'à la dernière case.",
        explanation=explanation,
        picture=board(game, s, View(past=last_turns)),
    )


KINDS = (
    *(next_cell, pawns_laid, steps_left, giant.far_to_go),
    *(pawns_on_the_grid, giant.next_multiple, losing_cells),
    *(winning_number, giant.cell_after_rounds),
    *(winning_plan, giant.giant_opening),
)
