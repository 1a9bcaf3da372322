"""Numbers as parts of a move: one pick a digit, then `fin`."""

from functools import cache

from jeux.engine.game import Move

END = "fin"
ERASE = "effacer"  # takes back the last pick; never part of a move
DIGITS = tuple("0123456789")
COMMA, BAR = "virgule", "sur"
SIGNS = {COMMA: ",", BAR: "/"}
MOST_DIGITS = 4


@cache
def spelled(n: int) -> Move:
    return (*str(n), END)


def still_typing(picks: Move) -> bool:
    """Whether the picks are the digits of a number that is not confirmed yet."""
    return len(picks) <= MOST_DIGITS and all(pick in DIGITS for pick in picks)


def confirmed(picks: Move) -> int | None:
    """The number that the picks spell, if they do."""
    digits = picks[:-1]
    return int("".join(digits)) if digits and picks[-1] == END and still_typing(digits) else None


def why_no_number(picks: Move) -> str:
    if len(picks) > MOST_DIGITS:
        return "Ce nombre est trop long."
    return "Tape un nombre, puis touche « Valider »."
