"""Named squares, symmetry, shortest routes, and looking ahead."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from jeux.engine.french import count, listed
from jeux.engine.game import Move, other
from jeux.engine.kinds import about_position, about_rules
from jeux.engine.question import CE2, CM1, CM2, NumberQuestion, PickQuestion, Question
from jeux.familles.prises.attaque_des_deux_chateaux.scene import picture
from jeux.familles.prises.chains.moves import Position, offset, route, victims
from jeux.familles.prises.chains.questions import dictated_walk, lone, longest_chain, mirrored_pawns
from jeux.game import LONGEST_SAMPLE

if TYPE_CHECKING:
    from jeux.familles.prises.attaque_des_deux_chateaux import Chateaux


def skirmishes(game: Chateaux, rng: Random) -> Iterator[Position]:
    """Positions of matches in which both sides press on at random, which is far quicker than level 1."""
    while True:
        s, reached = game.start(), list[Position]()
        while (moves := game.moves(s)) and len(reached) < LONGEST_SAMPLE:
            reached.append(s)
            s = game.play(s, rng.choice([move for move in moves if move[0][1:] != move[-1][1:]] or moves))
        rng.shuffle(reached)
        yield from reached


@about_position(CE2, "deplacements")
def named_square(game: Chateaux, s: Position, rng: Random) -> Question:
    square = rng.choice(list(game.board.points))
    return PickQuestion(
        f"Touche la case {square}.",
        right=[[square]],
        needs=1,
        nudge="La lettre donne la colonne : cherche-la en bas. Le nombre donne la rangée : cherche-le à gauche.",
        explanation=f"On part de la lettre {square[0]}, et on monte jusqu'à la rangée {square[1:]}.",
        picture=picture(game, s, touchable=True),
    )


@about_position(CE2, "deplacements")
def reachable_squares(game: Chateaux, s: Position, rng: Random) -> Question | None:
    """About a pawn that can capture if there is one, and never one whose chain could bring it back."""
    moves = [move for move in game.moves(s) if route(move)]
    if not moves:
        return None
    pawn = rng.choice([move for move in moves if victims(move)] or moves)[0]
    steps, jumps = (
        sorted({route(move)[-1] for move in moves if move[0] == pawn and bool(victims(move)) == jumping})
        for jumping in (False, True)
    )
    if pawn in jumps:
        return None
    ways = [
        f"{how}, il va en {listed(ends, 'ou')}." for how, ends in (("D'un pas", steps), ("En sautant", jumps)) if ends
    ]
    return PickQuestion(
        f"Touche toutes les cases où le pion {game.side(s.turn).name.lower()} en {pawn} peut finir son tour."
        + " La prise est obligatoire." * game.forced_capture,
        right=[{*steps, *jumps}],
        nudge="Il va devant lui, en diagonale vers l'avant ou sur le côté. Peut-il aussi sauter un adversaire ?",
        explanation=" ".join(ways),
        picture=picture(game, s, pawn, touchable=True),
    )


@about_rules(CE2, "symetrie")
def across_the_river(game: Chateaux, rng: Random) -> Question:
    return mirrored_pawns(game, rng, lambda s: picture(game, s, touchable=True), upright=False)


@about_position(CM1, "optimisation", own=False, slate=True)
def shortest_march(game: Chateaux, s: Position, rng: Random) -> Question:
    seat = rng.randrange(2)
    start = rng.choice([square for square, steps in game.land.distances[seat].items() if steps > 2])
    way, colour, target = game.land.march(seat, start), game.side(seat).name, game.side(other(seat)).name
    steps, rows = len(way) - 1, abs(offset(start, way[-1])[1])
    why = "Chaque pas gagne une rangée, même en diagonale : on ne peut pas faire mieux."
    if steps > rows:
        why = f"Il y a {count(rows, 'rangée')} à gagner, et il faut en plus {steps - rows} pas de côté."
    return NumberQuestion(
        f"Le pion {colour.lower()} en {start} va d'une case à une case voisine, même en diagonale, sans marcher sur "
        f"l'eau. Combien de pas lui faut-il, au moins, pour entrer dans le château {target.lower()}, "
        f"en {'bas' if seat else 'haut'} ?",
        value=steps,
        nudge="Un pas en diagonale fait gagner une rangée, comme un pas tout droit. On ne marche pas sur l'eau !",
        explanation=f"Par exemple {'-'.join(way)}, soit {steps} pas. {why}",
        picture=picture(game, Position(seat, frozenset({start}), frozenset()), start),
    )


@about_position(CM1, "optimisation")
def most_captures(game: Chateaux, s: Position, rng: Random) -> Question | None:
    return None if s.turn else longest_chain(game, s, lambda: picture(game, s))


@about_rules(CM2, "deplacements", slate=True)
def end_of_the_walk(game: Chateaux, rng: Random) -> Question | None:
    def ways(square: str) -> list[str]:
        return [] if square in game.goals(0) else game.land.steps[0][square]

    start = rng.choice(sorted(game.land.castles[0]))
    return dictated_walk(game, rng, start, game.land.rows, ways, picture(game, lone(start), start))


def _wins_now(game: Chateaux, s: Position) -> list[Move]:
    return [move for move in game.moves(s) if game.is_over(game.play(s, move))]


def _is_decisive(game: Chateaux, s: Position, move: Move) -> bool:
    after = game.play(s, move)
    following = (game.play(after, reply) for reply in game.moves(after))
    return all(any(game.is_over(game.play(later, last)) for last in game.moves(later)) for later in following)


@about_position(CM2, "justifier")
def win_in_two(game: Chateaux, s: Position, rng: Random) -> Question | None:
    """Only where a pawn is near its goal, and the answer is a single step or jump."""
    if game.is_over(s) or min(map(game.land.distances[s.turn].__getitem__, s.mine)) > 3 or _wins_now(game, s):
        return None
    moves = [move for move in game.moves(s) if _is_decisive(game, s, move)]
    if not moves or 2 * len(moves) > len(game.moves(s)) or any(len(move) != 2 for move in moves):
        return None
    name, rival, after = game.side(s.turn).name, game.side(other(s.turn)).name, game.play(s, moves[0])
    ends = {route(_wins_now(game, game.play(after, reply))[0])[-1] for reply in game.moves(after)}
    return PickQuestion(
        f"À {name} de jouer. Trouve un coup qui le fait gagner au tour suivant, quoi que réponde {rival}. "
        "Touche le pion, puis sa case d'arrivée." + " La prise est obligatoire." * game.forced_capture,
        right=moves,
        needs=2,
        ordered=True,
        nudge="Approche-toi d'une case libre du château. Ton pion peut-il être pris ? La case peut-elle être bouchée ?",
        explanation=f"{game.tell(s, moves[0])} {rival} a {count(len(game.moves(after)), 'réponse')}, mais aucune ne "
        f"le sauve : {name} gagne ensuite en arrivant en {listed(sorted(ends), 'ou')}.",
        picture=picture(game, s, touchable=True),
    )


KINDS = (named_square, reachable_squares, across_the_river, shortest_march, most_captures, end_of_the_walk, win_in_two)
