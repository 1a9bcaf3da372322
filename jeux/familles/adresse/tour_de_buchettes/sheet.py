"""The sheet for a real bottle: from the sticks that fall, it works out the heaps, the height and the record."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from jeux.engine.french import listed
from jeux.engine.sheet import Entry, Grid, Keys, Page, ScoreSheet
from jeux.engine.sides import SIDES
from jeux.familles.adresse.tour_de_buchettes.rules import Rules, sticks

FEWEST_KEYS = 10
SHOWN_TURNS = 6


@dataclass
class _Tally:
    """Matches follow one another on a sheet, so that the record carries over. The starter rotates."""

    game: Rules
    names: Sequence[str]
    heaps: list[int] = field(init=False)
    finished: int = 0  # matches
    turns: int = 0  # of the present match
    record: int = 0
    news: str = ""
    rows: list[tuple[str | int, ...]] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.heaps = [self.game.matches] * len(self.names)

    @classmethod
    def of(cls, game: Rules, names: Sequence[str], entries: Sequence[Entry]) -> "_Tally":
        tally = cls(game, names)
        for (fallen,) in entries:
            tally.note(int(fallen))
        return tally

    @property
    def player(self) -> int:
        return (self.finished + self.turns) % len(self.names)

    @property
    def height(self) -> int:
        return self.game.matches * len(self.names) - sum(self.heaps)

    def note(self, fallen: int) -> None:
        player, rounds = self.player, self.turns // len(self.names)
        self.heaps[player] += fallen - 1
        self.rows.append((self.finished + 1, rounds + 1, self.names[player], fallen, self.heaps[player], self.height))
        self.turns, self.record, self.news = self.turns + 1, max(self.record, self.height), ""
        if self.turns % len(self.names) == 0 and (0 in self.heaps or rounds + 1 == self.game.max_rounds):
            winners = (name for name, heap in zip(self.names, self.heaps, strict=True) if heap == min(self.heaps))
            self.news = f"Victoire : {listed(winners)} ! Nouvelle partie. "
            self.finished, self.turns, self.heaps = self.finished + 1, 0, [self.game.matches] * len(self.names)


class TowerSheet(ScoreSheet):
    names = tuple(side.name for side in SIDES[:4])
    follows = ("players", "matches", "max_rounds")

    def page(self, game: Rules, names: Sequence[str], entries: Sequence[Entry]) -> Page:
        tally = _Tally.of(game, names, entries)
        counts = map(str, range(max(tally.height + 2, FEWEST_KEYS)))
        header = ("Partie", "Manche", "Joueur", "Tombées", "Son tas", "Hauteur")
        return Page(
            f"{tally.news}{names[tally.player]} pose une bûchette. Combien en tombe-t-il, en comptant la sienne ?",
            [Keys("Bûchettes tombées", {n: n for n in counts}, "at once")],
            [
                Grid("La tour", ("Hauteur", "Record de la classe"), [(tally.height, tally.record)]),
                Grid("Les derniers coups", header, tally.rows[-SHOWN_TURNS:]),
            ],
            "Les tas",
            dict(zip(names, tally.heaps, strict=True)),
            Grid("Tous les coups", header, tally.rows),
        )

    def objection(self, game: Rules, names: Sequence[str], entries: Sequence[Entry], entry: Entry) -> str:
        most = _Tally.of(game, names, entries).height + 1
        if int(entry[0]) > most:
            return f"Avec celle qui vient d'être posée, la tour n'a que {sticks(most)} : il ne peut pas en tomber plus."
        return ""


SHEET = TowerSheet()
