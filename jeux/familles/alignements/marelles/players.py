"""The game is solved, so a level is simply how far ahead the computer is allowed to see."""

from random import Random

from jeux.engine.french import count
from jeux.engine.game import Hint, Move
from jeux.familles.alignements.marelles.rules import Position, Rules
from jeux.search.exact import values

HORIZONS = {1: (0, 1), 2: (2,), 3: (None,)}  # moves after its own; level 1 sees a threat one time in two


def opponent(game: Rules, s: Position, level: int, rng: Random, left: int | None) -> Move:
    table = values(game)
    moves = table.best(s, left, rng.choice(HORIZONS[level]))
    rng.shuffle(moves)
    return max(moves, key=lambda move: _snares(game, game.play(s, move))) if level == 3 else moves[0]


def _snares(game: Rules, s: Position) -> float:
    """The share of the moves from here that lose."""
    wins = [values(game).after(s, move) for move in game.moves(s)]
    return sum(win is not None and win.winner != s.turn for win in wins) / max(len(wins), 1)


def hints(game: Rules, s: Position, left: int | None) -> list[Hint]:
    win, move = values(game).of(s, left), values(game).best(s, left)[0]
    if win is None:
        verdict, aim = "Si personne ne se trompe, la partie sera nulle.", "ne pas perdre"
    elif win.winner == s.turn:
        verdict, aim = f"Tu peux gagner en {count((win.moves + 1) // 2, 'coup')}.", "gagner"
    else:
        verdict, aim = "Si l'adversaire ne se trompe pas, il gagnera.", "résister le plus longtemps"
    action = f"pose un pion en {move[0]}" if s.is_placing else f"va de {move[0]} à {move[1]}"
    return [Hint(verdict, proved=True), Hint(f"Pour {aim}, {action}.", move, proved=True, move=move)]
