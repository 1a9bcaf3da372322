"""Routes on a network, odd and even, and reasoning back from the end."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from jeux.engine.french import count, listed
from jeux.engine.game import Move, other, reached
from jeux.engine.kinds import about_history, standalone
from jeux.engine.question import CE1, CE2, CM1, CM2, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.familles.crayon.chemins.boards import ENVELOPPE, Board, lattice
from jeux.familles.crayon.chemins.rules import Position, Rules
from jeux.familles.crayon.chemins.scene import figure, picture, trail_of
from jeux.familles.crayon.chemins.shape import reach
from jeux.search.proof import Prover

Past = Sequence[Move]

_PASSING = "Traverser un nœud utilise deux segments : un pour arriver, un pour repartir."
_ONE_STROKE = "d'un seul trait, sans lever le crayon ni repasser sur un segment"
_RULE = (
    "Chacun à son tour prolonge le même chemin d'un segment, sans reprendre un segment déjà colorié. "
    "La partie s'arrête quand le chemin est bloqué."
)
_DRAWING = "Les nœuds sont les ronds de la figure. On peut passer plusieurs fois par le même nœud."
_FRAMES = (ENVELOPPE, lattice(3, 2, diagonals=True), lattice(3, 3, diagonals=True))


def _stake(game: Rules) -> str:
    return f"Celui qui colorie le dernier segment {'perd' if game.last_loses else 'gagne'}."


@about_history(CE1, "deplacements")
def next_nodes(game: Rules, past: Past, rng: Random) -> Question | None:
    s = reached(game, past)
    if not past or not (exits := game.exits(s, s.end)):
        return None
    closed = game.board.exits(s.end, exits)
    coloured = "Les segments vers {} sont déjà coloriés." if closed[1:] else "Le segment vers {} est déjà colorié."
    return PickQuestion(
        f"Le chemin est arrivé en {s.end}. Touche tous les nœuds où l'on peut aller au prochain coup.",
        right=[exits],
        nudge="Pars du nœud entouré, et suis chaque segment qui n'est pas encore colorié.",
        explanation=f"On peut aller en {listed(exits, 'ou')}. {coloured.format(listed(closed))}",
        picture=picture(game, past, s.end, touchable=True),
    )


@about_history(CE1, "denombrer", slate=True)
def coloured_segments(game: Rules, past: Past, rng: Random) -> Question | None:
    if not 3 <= len(past) <= 20:
        return None
    black, red = len(past[::2]), len(past[1::2])
    return NumberQuestion(
        "Combien de segments sont coloriés, en noir ou en rouge ? Un segment va d'un rond au rond voisin.",
        value=len(past),
        nudge="Compte les segments noirs, puis les rouges.",
        explanation=f"Noir en a colorié {black} et Rouge {red} : {black} + {red} = {len(past)}.",
        picture=picture(game, past),
    )


@about_history(CE2, "denombrer", slate=True)
def free_segments(game: Rules, past: Past, rng: Random) -> Question | None:
    s = reached(game, past)
    if not (nodes := [node for node in dict.fromkeys(trail_of(past)) if game.exits(s, node)]):
        return None
    node = rng.choice(nodes)
    total, free = len(game.board.neighbours[node]), len(game.exits(s, node))
    return NumberQuestion(
        f"Combien de segments libres, c'est-à-dire pas encore coloriés, touchent le nœud {node} ?",
        value=free,
        nudge="Fais le tour du nœud entouré, et compte seulement les traits fins.",
        explanation=f"{total} segments touchent {node}, dont {count(total - free, 'colorié')} : "
        f"{total} − {total - free} = {free}.",
        picture=picture(game, past, node),
    )


@about_history(CE2, "parite", slate=True)
def winner_by_length(game: Rules, past: Past, rng: Random) -> Question | None:
    if len(past) < 6 or not game.is_over(s := reached(game, past)):
        return None
    last, (winner,) = game.side(other(s.turn)).name, game.outcome(s).winners
    parity, ranks = ("impair", "1, 3, 5") if len(past) % 2 else ("pair", "2, 4, 6")
    return PickQuestion(
        "Noir et Rouge colorient un segment chacun à leur tour. Noir commence, et la partie s'arrête après "
        f"{len(past)} segments. {_stake(game)} Qui gagne ?",
        right=any_of([game.side(winner).name]),
        needs=1,
        choices=("Noir", "Rouge"),
        nudge="Noir colorie le 1er segment, Rouge le 2e, Noir le 3e… Qui colorie le dernier ?",
        explanation=f"{last} colorie les segments {ranks}… Comme {len(past)} est {parity}, "
        f"{last} colorie le dernier : {game.side(winner).name} gagne.",
        picture=picture(game, past[:2]),
    )


def _best_line(game: Rules, prover: Prover[Position], s: Position) -> Iterator[str]:
    yield s.end
    while options := [game.play(s, move) for move in game.moves(s)]:
        s = next((after for after in options if prover.winner(after) == s.turn), options[0])
        yield s.end


@about_history(CM1, "justifier", debate=_RULE)
def winning_move(game: Rules, past: Past, rng: Random) -> Question | None:
    s = reached(game, past)
    if not past or not 4 <= game.usable(s) <= 8 or len(moves := game.moves(s)) < 2:
        return None
    prover = Prover(game)
    wins = [move for move in moves if prover.winner(game.play(s, move)) == s.turn]
    if len(wins) != 1:
        return None
    mover, rival = game.side(s.turn).name, game.side(other(s.turn)).name

    def sequel(move: Move) -> str:
        line = list(_best_line(game, prover, game.play(s, move)))
        return f"{'-'.join((s.end, *line))}, et {mover if len(line) % 2 else rival} colorie le dernier segment"

    mistake = next(move for move in moves if move not in wins)
    return PickQuestion(
        f"À {mover} de jouer, depuis {s.end}. {_stake(game)} Touche le nœud où {mover} doit aller pour gagner.",
        right=wins,
        needs=1,
        nudge="Essaie chaque segment libre, et joue la suite dans ta tête jusqu'à ce que le chemin soit bloqué.",
        explanation=f"En {wins[0][0]}, {mover} gagne quoi que fasse {rival}. Par exemple : {sequel(wins[0])}. "
        f"Ailleurs, c'est {rival} qui peut gagner. Par exemple : {sequel(mistake)}.",
        picture=picture(game, past, s.end, touchable=True),
    )


def _sketch(rng: Random, odd_nodes: Sequence[int]) -> Board:
    """A network in one piece and without a dead end, which has one of these numbers of odd nodes."""
    while True:
        frame = rng.choice(_FRAMES)
        board = Board(frame.points, [segment for segment in frame.edges if rng.random() < 0.8])
        is_whole = len(reach(board.links, 0)) == len(board.names)
        if is_whole and min(map(len, board.neighbours.values())) > 1 and len(board.odd_nodes) in odd_nodes:
            return board


def _with_counts(counts: Iterable[tuple[str, int]]) -> str:
    return listed(f"{node} ({count(segments, 'segment')})" for node, segments in counts)


def _odd_nodes(board: Board) -> str:
    return _with_counts((node, len(board.neighbours[node])) for node in board.odd_nodes)


@standalone(CE2, "parite")
def odd_nodes(rng: Random) -> Question:
    board = _sketch(rng, (2, 4))
    return PickQuestion(
        "Touche tous les nœuds où se rejoignent un nombre impair de segments.",
        right=[board.odd_nodes],
        nudge="Compte les segments autour de chaque nœud. Les nombres impairs sont 1, 3, 5, 7…",
        explanation=f"Ce sont {_odd_nodes(board)}. Partout ailleurs, le nombre de segments est pair.",
        picture=figure(board, touchable=True),
    )


@standalone(CM1, "denombrement", slate=True)
def grid_segments(rng: Random) -> Question:
    rows, columns = rng.choice([(3, 4), (3, 5), (4, 4), (4, 5), (5, 5)])
    across, down, grid = rows * (columns - 1), columns * (rows - 1), lattice(columns, rows)
    begun = [ends for ends in grid.edges if any(all(grid.points[end][axis] == 0 for end in ends) for axis in (0, 1))]
    return NumberQuestion(
        f"Ce quadrillage a {rows} rangées de {columns} nœuds. On relie chaque nœud à ses voisins, à l'horizontale "
        "et à la verticale. Combien y aura-t-il de segments en tout, une fois le dessin fini ?",
        value=across + down,
        nudge=f"Dans une rangée de {columns} nœuds, il n'y a pas {columns} segments. Pense aussi aux colonnes.",
        explanation=f"À l'horizontale : {rows} × {columns - 1} = {across}. "
        f"À la verticale : {columns} × {rows - 1} = {down}. En tout : {across} + {down} = {across + down}.",
        picture=figure(Board(grid.points, begun)),
    )


@standalone(CM2, "suites", slate=True)
def strip_segments(rng: Random) -> Question:
    squares, diagonals = rng.randint(12, 99), rng.random() < 0.5
    each, strip = 3 + diagonals, lattice(4, 2, diagonals=diagonals)
    return NumberQuestion(
        f"Cette bande de 3 carrés est faite de {len(strip.edges)} segments. On la prolonge de la même façon. "
        f"Combien de segments faut-il pour une bande de {squares} carrés ?",
        value=1 + each * squares,
        nudge="Combien de segments faut-il ajouter pour avoir un carré de plus ?",
        slips={
            each * squares: "N'oublie pas le tout premier segment, à gauche.",
            (each + 1) * squares: "Deux carrés voisins ont un côté en commun : ne le compte qu'une fois.",
        },
        explanation=f"On trace le segment de gauche, puis chaque carré demande {each} nouveaux segments : "
        f"1 + ({squares} × {each}) = {1 + each * squares}.",
        picture=figure(strip),
    )


def _endings(game: Rules, s: Position) -> set[str]:
    return {end for move in game.moves(s) for end in _endings(game, game.play(s, move))} or {s.end}


@about_history(SIXIEME, "parite")
def stuck_nodes(game: Rules, past: Past, rng: Random) -> Question | None:
    """Only where parity tells the whole story: a one-way segment can keep a trail from stopping on an odd node."""
    s = reached(game, past)
    if not past or not 5 <= game.usable(s) <= 11 or set(stops := game.stops(s)) != _endings(game, s):
        return None
    free = game.within_reach(s)
    odd = _with_counts((node, free[node]) for node in stops if node != s.end)
    where = "aux nœuds encore accessibles dont le nombre de segments libres est impair"
    elsewhere = f"On peut se bloquer {where} : {odd}. " if odd else ""
    here = f"En quittant {s.end}, on y laisse {count(free[s.end] - 1, 'segment')}"
    return PickQuestion(
        f"On continue ce chemin depuis {s.end}, sans chercher à gagner. Touche tous les nœuds où il peut finir bloqué.",
        right=[stops],
        nudge=f"{_PASSING} Compte les segments libres de chaque nœud.",
        explanation=f"{_PASSING} {elsewhere}{here} : "
        + ("c'est impair, on peut revenir s'y bloquer." if s.end in stops else "on ne s'y bloquera pas."),
        picture=picture(game, past, s.end, touchable=True),
    )


@standalone(SIXIEME, "justifier", debate=_DRAWING)
def one_stroke(rng: Random) -> Question:
    possible = rng.random() < 0.5
    board = _sketch(rng, (2,) if possible else (4, 6))
    verdict = "Il suffit de partir de l'un et de finir à l'autre." if possible else "Or un trait n'a que deux bouts."
    return PickQuestion(
        f"Peut-on dessiner toute cette figure {_ONE_STROKE} ?",
        right=any_of(["Oui" if possible else "Non"]),
        needs=1,
        choices=("Oui", "Non"),
        nudge=f"{_PASSING} Cherche les nœuds qui en ont un nombre impair.",
        explanation=f"Un nœud qui a un nombre impair de segments doit être un bout du trait. "
        f"Ici, il y en a {len(board.odd_nodes)} : {_odd_nodes(board)}. {verdict}",
        picture=figure(board),
    )


@standalone(CM2, "toutes-solutions", debate=_DRAWING)
def one_stroke_starts(rng: Random) -> Question:
    board = _sketch(rng, (2,))
    return PickQuestion(
        f"On peut dessiner toute cette figure {_ONE_STROKE}. Touche tous les nœuds d'où l'on peut partir.",
        right=[board.odd_nodes],
        nudge=f"{_PASSING} Où en reste-t-il un tout seul ?",
        explanation=f"{_PASSING} Les deux nœuds qui en ont un nombre impair sont donc les bouts du trait : "
        f"{_odd_nodes(board)}. On part de l'un, et on finit à l'autre.",
        picture=figure(board, touchable=True),
    )


KINDS = (
    *(next_nodes, coloured_segments),
    *(free_segments, winner_by_length, odd_nodes),
    *(winning_move, grid_segments),
    *(strip_segments, one_stroke_starts),
    *(stuck_nodes, one_stroke),
)
