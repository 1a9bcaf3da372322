"""A position in a link: the moves that lead to it, chance's included, with a tilde between two."""

from dataclasses import dataclass
from typing import Any

from jeux.engine.errors import JeuxError, RecordError
from jeux.engine.options import Option
from jeux.match import Match
from jeux.record import Record

BETWEEN = "~"
LONGEST = 4000  # characters, which a link then escapes


@dataclass(frozen=True)
class Text(Option):
    longest: int

    @property
    def expected(self) -> str:
        return f"{self.longest} caractères au plus"

    def parse(self, text: str) -> str:
        return text

    def accepts(self, value: object) -> bool:
        return isinstance(value, str) and len(value) <= self.longest


def written(match: Match[Any]) -> str:
    _require_no_secret(match)
    if len(text := BETWEEN.join(" ".join(step.move) for step in match.steps)) > LONGEST:
        raise JeuxError("Cette partie est trop longue pour tenir dans un lien.")
    return text


def reached(start: Match[Any], text: str) -> Match[Any]:
    """The game is that of `start`, whose seed makes the draws still to come."""
    _require_no_secret(start)
    try:
        return Match.replayed(Record(start.game, start.seed, [tuple(move.split()) for move in text.split(BETWEEN)]))
    except RecordError as error:
        raise JeuxError("Sa position ne correspond pas à ce jeu : il a peut-être été coupé.") from error


def _require_no_secret(match: Match[Any]) -> None:
    if match.game.secretive:
        raise JeuxError("Ce jeu a des secrets : un lien ne peut pas en donner une position.")
