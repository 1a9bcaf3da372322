"""What a pupil's taps amount to, and why some are refused."""

from jeux.engine.french import count, listed
from jeux.engine.game import CHANCE, Move, Refusal, Remark
from jeux.engine.typed import END
from jeux.familles.devinettes.lettris.paths import read, touch
from jeux.familles.devinettes.lettris.rules import ALPHABET, LONGEST, PASS, WRITE, Position, Rules

_HOW = "Touche les lettres de ton mot dans l'ordre, puis « Valider »."


def tidy(game: Rules, s: Position, picks: Move) -> Move:
    """The last square, touched again, is taken back; so is the wish to type a grid. A word begun never bars a pass."""
    if picks[-1:] in ((PASS,), (WRITE,)):
        return () if picks[0] == picks[-1] and picks[1:] else picks[-1:]
    if picks[1:] and picks[-2] == picks[-1] and picks[-1] in game.layout.squares:
        return picks[:-2]
    return picks


def awaits_more(game: Rules, s: Position, picks: Move) -> bool:
    if picks[:1] == (WRITE,):
        return game.may_write(s) and len(picks) <= 1 + game.size and all(pick in ALPHABET for pick in picks[1:])
    return _wrong_step(game, s, picks) is None


def allows(game: Rules, s: Position, move: Move) -> bool:
    if s.turn == CHANCE:
        return move in game.moves(s)
    return not game.is_over(s) and fault(game, s, move) is None


def fault(game: Rules, s: Position, move: Move) -> Refusal | None:
    if move == (PASS,):
        return None
    if move[:1] == (WRITE,):
        return _wrong_grid(game, s, move[1:])
    if move[-1:] != (END,) or move == (END,):
        return _wrong_step(game, s, move) or Refusal(_HOW, firm=True)
    return _wrong_step(game, s, move[:-1]) or _wrong_word(game, s, read(s.grid.letters, move[:-1]))


def _wrong_step(game: Rules, s: Position, trail: Move) -> Refusal | None:
    for rank, square in enumerate(trail):
        if square not in game.layout.squares:
            return Refusal(_HOW, firm=True)
        if rank == LONGEST:
            return Refusal(f"Un mot a {LONGEST} lettres au plus.", firm=True)
        if square in trail[:rank] and not game.reuse_squares:
            advice = Remark("Cette case a déjà servi. Pour effacer une lettre, touche la dernière case.", trail[-2:-1])
            return Refusal("Cette case a déjà servi.", (square,), again=advice, firm=True)
        if rank and not touch(*(pair := trail[rank - 1 : rank + 1])):
            return Refusal(f"{listed(read(s.grid.letters, pair).upper())} ne se touchent pas.", pair, firm=True)
    return None


def _wrong_word(game: Rules, s: Position, word: str) -> Refusal | None:
    if len(word) < game.min_length:
        return Refusal(f"Il faut au moins {count(game.min_length, 'lettre')}.", firm=True)
    if game.players == 1 and (objection := game.objection(s, word)):
        return Refusal(objection, firm=True, keep=0)
    return None


def _wrong_grid(game: Rules, s: Position, typed: Move) -> Refusal | None:
    if not game.may_write(s):
        return Refusal("On ne peut plus changer les lettres de cette grille.", firm=True)
    if typed[-1:] != (END,):
        return Refusal(f"La grille a {game.size} cases. Quand elles sont pleines, touche « Valider ».", firm=True)
    reason = game.why_no_grid(typed[:-1])
    return Refusal(reason, firm=True) if reason else None
