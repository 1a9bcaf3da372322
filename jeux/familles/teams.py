"""The teams and shirts that a coach may choose in the football games."""

from typing import Protocol

from jeux.engine.errors import OptionError
from jeux.engine.french import folded
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side

_ARTICLES = {
    **dict.fromkeys(("Algérie", "Allemagne", "Argentine", "Espagne", "Italie"), "l'"),
    **dict.fromkeys(("Belgique", "France", "Suisse"), "la "),
    **dict.fromkeys(("Brésil", "Japon", "Maroc", "Portugal", "Sénégal"), "le "),
}
TEAMS = {folded(country): country for country in sorted(_ARTICLES, key=folded)}
SHIRTS = {side.name.lower(): side.colour for side in SIDES[:5]} | {"blanc": "#FFFFFF", "jaune": "#F5C518"}
_SHIRT_NAMES = {shirt: shirt.capitalize() for shirt in SHIRTS}


class TeamGame(Protocol):
    @property
    def home_team(self) -> str: ...
    @property
    def home_shirt(self) -> str: ...
    @property
    def away_team(self) -> str: ...
    @property
    def away_shirt(self) -> str: ...
    def occupant(self, seat: int) -> int: ...


def team_option(which: str, default: str) -> str:
    return option(f"{which.capitalize()} équipe", default, among=TEAMS, cosmetic=True)


def shirt_option(which: str, default: str) -> str:
    return option(f"Maillot de la {which} équipe", default, among=_SHIRT_NAMES, cosmetic=True)


def require_two_shirts(game: TeamGame) -> None:
    if game.home_shirt == game.away_shirt:
        raise OptionError("Les deux équipes ne peuvent pas porter le même maillot.")


def country(game: TeamGame, seat: int) -> str:
    """Enough to name a side where its shirt is shown."""
    return TEAMS[(game.home_team, game.away_team)[game.occupant(seat)]]


def shirt(game: TeamGame, seat: int) -> str:
    return (game.home_shirt, game.away_shirt)[game.occupant(seat)]


def side(game: TeamGame, seat: int) -> Side:
    """La France; or la France en blanc, against la France en rouge. Shirts can look alike, so one side also has a
    round mark and the other a square."""
    nation, colour = country(game, seat), shirt(game, seat)
    name = f"{nation} en {colour}" if game.home_team == game.away_team else nation
    return Side(name, SHIRTS[colour], SIDES[game.occupant(seat)].mark, noun=_ARTICLES[nation] + name)


def introduced(game: TeamGame, seat: int) -> str:
    """For a picture without a scoreboard, which may be printed in grey."""
    nation, mark = country(game, seat), ("rond", "carré")[game.occupant(seat)]
    return f"{_ARTICLES[nation]}{nation} (maillot {shirt(game, seat)} à {mark})"
