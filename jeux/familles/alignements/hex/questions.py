"""Neighbours on a hexagonal tiling, shortest ways, bridges, and proof by cases."""

from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from random import Random

from jeux.engine.french import count, listed, worked_sum
from jeux.engine.game import other
from jeux.engine.kinds import about_position, about_rules
from jeux.engine.question import CE1, CM1, SIXIEME, NumberQuestion, PickQuestion, Question, any_of
from jeux.familles.alignements.hex.forcing import Forcing
from jeux.familles.alignements.hex.rules import GOALS, RED, Position, Rules
from jeux.familles.alignements.hex.scene import picture
from jeux.geometry.bits import ranks
from jeux.search.proof import Prover

MOST_FREE = 10  # cells, in a position whose every move is to be proved
_RULE = (
    "Chacun à son tour pose un pion sur une case vide. Le premier qui relie ses deux bords par une chaîne de pions qui "
    "se touchent a gagné : le bas et le haut pour Rouge, la gauche et la droite pour Noir."
)

Pairs = tuple[tuple[int, int], ...]


@about_rules(CE1, "denombrer", slate=True)
def neighbours(game: Rules, rng: Random) -> Question:
    board = game.board
    counts = {cell: board.around(1 << cell).bit_count() for cell in board.places}
    wanted = rng.choice(sorted(set(counts.values())))
    cell = rng.choice([cell for cell in counts if counts[cell] == wanted])
    return NumberQuestion(
        f"Combien de cases touchent la case en pointillés, {board.names[cell]} ?",
        value=wanted,
        nudge="Fais le tour de ses six côtés. Un bord du plateau n'est pas une case.",
        explanation=f"Elle touche {wanted} cases : {listed(board.named(board.around(1 << cell)))}.",
        picture=picture(game, game.start(), [cell]),
    )


@about_position(CE1, "deplacements")
def finishing_cell(game: Rules, s: Position, rng: Random) -> Question | None:
    if game.is_over(s) or not (cells := game.finishing(s, RED)):
        return None
    board, name = game.board, game.board.named(cells)[0]
    chain = [board.names[cell] for cell in board.chain(s.pawns[RED] | 1 << board.numbers[name], RED)]
    return PickQuestion(
        "Il ne manque qu'un pion à Rouge pour relier le bas et le haut. Touche une case qui termine sa chaîne.",
        right=any_of(board.named(cells)),
        needs=1,
        nudge="Suis les pions rouges du doigt, en partant du bas, puis du haut. Où la chaîne est-elle coupée ?",
        explanation=f"Avec un pion en {name}, la chaîne va du bas au haut : {', '.join(chain)}.",
        picture=picture(game, s, touchable=True),
    )


@about_position(CM1, "optimisation", when=lambda game: game.size > 2, slate=True)
def fewest_pawns(game: Rules, s: Position, rng: Random) -> Question | None:
    if game.is_over(s) or s.pawns[RED].bit_count() < game.size // 2 + 1:
        return None
    if (needed := len(game.shortest_ways(s, RED))) < 2:
        return None
    added, after = [], s
    for _ in range(needed):
        cell = next(ranks(game.shortest_ways(after, RED)[0]))
        added.append(game.board.names[cell])
        after = after._replace(turn=RED).with_pawn(cell)
    return NumberQuestion(
        "Rouge veut relier le bas et le haut par une chaîne de pions rouges qui se touchent. Noir ne joue plus. "
        "Quel est le plus petit nombre de pions que Rouge doit ajouter sur des cases vides ?",
        value=needed,
        nudge="Sers-toi des pions rouges déjà posés, contourne les noirs, et ne compte que les cases vides.",
        explanation=f"Il suffit de {count(needed, 'pion')}, par exemple en {listed(added)}. "
        "Aucun chemin ne passe par moins de cases vides.",
        picture=picture(game, s),
    )


@about_position(CM1, "deplacements", when=lambda game: game.size > 2)
def bridge(game: Rules, s: Position, rng: Random) -> Question | None:
    board, free = game.board, game.free(s)
    bridges = [
        (seat, ends, middle)
        for seat, pawns in enumerate(() if game.is_over(s) else s.pawns)
        for ends in combinations(ranks(pawns), 2)
        if (middle := board.around(1 << ends[0]) & board.around(1 << ends[1]) & free).bit_count() == 2
        and not board.joined(1 << ends[0], pawns) >> ends[1] & 1
    ]
    if not bridges:
        return None
    seat, ends, middle = rng.choice(bridges)
    first, second = board.named(middle)
    return PickQuestion(
        f"Les pions {listed(board.names[end] for end in ends)}, dans les pointillés, ne se touchent pas. "
        "Touche les deux cases vides qui sont voisines de ces deux pions à la fois.",
        right=[(first, second)],
        needs=2,
        nudge="Cherche les cases voisines du premier pion. Lesquelles touchent aussi le second ?",
        explanation=f"Ce sont {first} et {second}. Si {game.side(other(seat)).name} prend l'une, "
        f"{game.side(seat).name} prend l'autre et ses deux pions sont reliés : c'est un pont.",
        picture=picture(game, s, ends, touchable=True),
    )


@about_rules(SIXIEME, "denombrement", slate=True)
def shortest_chains(game: Rules, rng: Random) -> Question | None:
    small = replace(game, size=5, swap=False)
    board = small.board
    start = board.number(rng.randrange(1, 5), 0)
    black = rng.sample([cell for cell, (_, row) in board.places.items() if row], 4)
    rows = [Counter([start])]
    for _ in range(4):
        above = (near for cell in rows[-1].elements() for near in board.rings[cell][1:3])
        rows.append(Counter(near for near in above if near in board.places and near not in black))
    if not 3 <= rows[-1].total() <= 12:
        return None
    counts = (listed(f"{row[cell]} en {board.names[cell]}" for cell in sorted(row)) for row in rows[1:])
    return NumberQuestion(
        f"Sur ce plateau de 5 × 5, Rouge veut relier son pion {board.names[start]} au bord du haut par une chaîne de "
        "4 cases vides qui se touchent, une par ligne. Combien de chaînes différentes peut-il faire ?",
        value=rows[-1].total(),
        nudge="Monte ligne par ligne, et note dans chaque case vide combien de chaînes y arrivent.",
        explanation="Pour compter les chaînes qui arrivent dans une case, on ajoute celles des deux cases du dessous. "
        f"Ligne par ligne : {' ; '.join(counts)}. En tout : {worked_sum(rows[-1][cell] for cell in sorted(rows[-1]))}.",
        picture=picture(small, Position(RED, (1 << start, sum(1 << cell for cell in black)))),
    )


def _pairing(game: Rules, s: Position) -> Pairs:
    """Separate pairs of free cells, such that one cell of each completes the chain of the seat that has just played."""
    seat, free = other(s.turn), game.free(s)
    pairs = [(a, b) for a, b in game.board.crossings(s.pawns[seat], seat) if free >> a & free >> b & 1]
    for chosen in (chosen for many in (1, 2, 3) for chosen in combinations(pairs, many)):
        separate = len({cell for pair in chosen for cell in pair}) == 2 * len(chosen)
        endings = (s.pawns[seat] | sum(1 << cell for cell in cells) for cells in product(*chosen))
        if separate and all(game.board.links(pawns, seat) for pawns in endings):
            return chosen
    return ()


def _puzzle(game: Rules, rng: Random) -> Question | None:
    """A random position, if few of its moves win and bridges are enough to explain one of them."""
    s, board, cells = game.start(), game.board, game.size**2
    for cell in rng.sample(list(board.places), max(cells - MOST_FREE, 2) + rng.randrange(2)):
        s = s.with_pawn(cell)
    if game.is_over(s) or game.finishing(s, s.turn):
        return None
    following = {board.names[cell]: s.with_pawn(cell) for cell in ranks(game.free(s))}
    plans = {name: pairs for name, after in following.items() if len(pairs := _pairing(game, after)) > 1}
    if not plans:
        return None
    prover = Prover(Forcing(game))
    winning = [name for name, after in following.items() if prover.winner(after) == s.turn]
    if 2 * len(winning) > len(following):
        return None
    me, rival, name = game.side(s.turn).name, game.side(other(s.turn)).name, min(plans)
    cases = " ; ".join(f"{board.names[a]} ou {board.names[b]}" for a, b in plans[name])
    others = [cell for cell in winning if cell != name]
    return PickQuestion(
        f"Sur ce plateau de {game.size} × {game.size}, c'est à {me} de jouer : il doit relier {GOALS[s.turn]}. "
        f"Touche une case qui le fait gagner à coup sûr, même si {rival} se défend bien.",
        right=any_of([name, *others]),
        needs=1,
        nudge="Cherche un coup qui te laisse deux passages à chaque endroit où ta chaîne est encore coupée.",
        explanation=f"{me} pose un pion en {name}. Il ne lui faut plus qu'une case de chaque paire : {cases}. "
        f"Quand {rival} en prend une, {me} prend l'autre."
        + (f" On gagne aussi en {listed(others, 'ou')}." if others else ""),
        picture=picture(game, s, touchable=True),
    )


@about_rules(SIXIEME, "justifier", debate=_RULE)
def winning_move(game: Rules, rng: Random) -> Question | None:
    return _puzzle(replace(game, size=game.size if game.size in (3, 4) else 4, swap=False), rng)


KINDS = (neighbours, finishing_cell, fewest_pawns, bridge, shortest_chains, winning_move)
