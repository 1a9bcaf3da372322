"""What the hints say. A count needs a free start, so the free nodes of a ring must stay in one stretch."""

from collections.abc import Iterator, Sequence

from jeux.engine.french import listed
from jeux.engine.game import Move, Remark
from jeux.familles.casse_tete.etoile.rules import Position, Rules, names
from jeux.search.backtracking import Effort, ways
from jeux.search.puzzle import Puzzle


def aim(game: Rules) -> str:
    return f"poser les {game.target} pions"


def finish(game: Rules, s: Position, effort: Effort) -> Sequence[Move] | None:
    """Dead ends are seen at once, so that even the largest star is always within reach."""

    def steps(s: Position) -> Iterator[tuple[Move, Position]]:
        return ((move, after) for move in game.moves(s) if game.can_finish(after := game.play(s, move)))

    return next(ways(s, steps, game.is_solved, effort), None)


def salvage(game: Rules, s: Position) -> Move:
    return min(game.moves(s), key=lambda move: game.star.fewest_free(game.play(s, move).pawns))


def flaw(game: Rules, s: Position) -> Remark:
    by_ring = (list(game.star.stretches(ring, s.pawns)) for ring in game.star.rings)
    cut_off = min((stretch for stretches in by_ring if stretches[1:] for stretch in stretches), key=len)
    walls = {third for node in cut_off for third in game.star.thirds(node)} & s.pawns
    points = f"{'les points' if cut_off[1:] else 'le point'} {listed(sorted(cut_off))}"
    text = f"Les pions {listed(sorted(walls))} isolent {points} : il restera un point vide de trop."
    return Remark(text, names(cut_off))


def clue(game: Rules, s: Position, move: Move) -> Remark:
    if len(game.landings(s, int(move[1]))) == 1:
        return Remark(f"Pour arriver sur le point {move[1]}, il ne reste qu'un départ. Lequel ?", move[1:])
    return Remark(f"Le point {move[1]} est une bonne arrivée. D'où peux-tu partir ?", move[1:])


def advise(game: Rules, s: Position, move: Move) -> Remark:
    return Remark(f"Pars du point {move[0]} et pose un pion sur le point {move[1]}.", move)


COACH = Puzzle(
    aim=aim,
    finish=finish,
    salvage=salvage,
    flaw=flaw,
    clue=clue,
    advise=advise,
)
