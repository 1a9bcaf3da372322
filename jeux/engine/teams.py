"""The teams and shirts that a coach may choose in the football games."""

from dataclasses import dataclass

from jeux.engine.errors import OptionError
from jeux.engine.french import folded
from jeux.engine.game import Game, S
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


def shirt_option(which: str, default: str) -> str:
    return option(f"Maillot de la {which} équipe", default, among=_SHIRT_NAMES, cosmetic=True)


@dataclass(frozen=True)
class TeamGame(Game[S]):
    """A side is named after its team. Shirts can look alike, so one also has a round mark and the other a square."""

    home_team: str = option("Première équipe", "france", among=TEAMS, cosmetic=True)
    home_shirt: str = shirt_option("première", "blanc")
    away_team: str = option("Deuxième équipe", "portugal", among=TEAMS, cosmetic=True)
    away_shirt: str = shirt_option("deuxième", "rouge")

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.home_shirt == self.away_shirt:
            raise OptionError("Les deux équipes ne peuvent pas porter le même maillot.")

    def country(self, seat: int) -> str:
        """Enough to name a side where its shirt is shown."""
        return TEAMS[(self.home_team, self.away_team)[self.occupant(seat)]]

    def shirt(self, seat: int) -> str:
        return (self.home_shirt, self.away_shirt)[self.occupant(seat)]

    def side(self, seat: int) -> Side:
        """La France; or la France en blanc, against la France en rouge."""
        country, shirt = self.country(seat), self.shirt(seat)
        name = f"{country} en {shirt}" if self.home_team == self.away_team else country
        return Side(name, SHIRTS[shirt], SIDES[self.occupant(seat)].mark, noun=_ARTICLES[country] + name)

    def introduced(self, seat: int) -> str:
        """For a picture without a scoreboard, which may be printed in grey."""
        country, mark = self.country(seat), ("rond", "carré")[self.occupant(seat)]
        return f"{_ARTICLES[country]}{country} (maillot {self.shirt(seat)} à {mark})"
