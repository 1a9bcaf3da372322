"""Words as moves: one pick a letter, then `fin`."""

from jeux.engine.game import Move
from jeux.engine.typed import END

WHOLE_WORD = "mot-"  # begins the name of a target that types a whole word at once


def spelled(word: str) -> Move:
    return (*word, END)


def written(move: Move) -> str:
    return "".join(move[:-1])
