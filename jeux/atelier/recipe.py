"""A pupil's choices, as data. A recipe may be unfinished, or make no sense: `checks.py` says so."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from jeux.atelier import grids
from jeux.engine.errors import OptionError
from jeux.engine.french import quoted
from jeux.engine.options import Option, declared_by, option

RED, BLACK = 0, 1
CANVAS = grids.dots(7, 5)  # where a network's points may go
MOST_TRIANGLE_ROWS = 6  # beyond it, a finger covers two
MOST_LINKS = 100

GRIDS = {
    "squares": "Des cases",
    "nodes": "Des nœuds",
    "hexagons": "Des hexagones",
    "triangles": "Des triangles",
    "star": "Une étoile",
    "track": "Une piste",
    "network": "Mon réseau",
}
PLACINGS = {
    "anywhere": "Sur n'importe quelle place libre",
    "near": "À côté d'un de ses pions",
    "apart": "Jamais à côté d'un pion adverse",
    "falling": "Tout en bas d'une colonne",
}
MOVEMENTS = {
    "none": "Il ne bouge pas",
    "step": "D'un seul pas",
    "jump": "D'un pas, ou d'un saut",
    "slide": "En ligne droite, loin ou près",
    "fly": "Vers n'importe quelle place libre",
}
CAPTURES = {
    "none": "On ne prend pas",
    "landing": "En se mettant à sa place",
    "leap": "En sautant par-dessus",
    "sandwich": "En le coinçant entre deux pions",
}
GOALS = {
    "align": "Aligner des pions",
    "connect": "Relier ses deux bords",
    "block": "Bloquer l'adversaire",
    "reach": "Atteindre une arrivée",
    "capture": "Prendre des pions",
    "last": "Jouer le dernier coup",
    "not_last": "Ne pas jouer le dernier coup",
}


@dataclass(frozen=True)
class Recipe:
    grid: str = option("Ta grille", "squares", among=GRIDS)
    columns: int = option("Colonnes", 5, between=(2, 9))
    rows: int = option("Lignes", 5, between=(2, 9))
    diagonals: bool = option("Avec les diagonales", True)
    branches: int = option("Branches", 5, between=(5, 8))
    length: int = option("Longueur de la piste", 12, between=(4, 40))
    points: tuple[str, ...] = option("Points du réseau", (), like="a1,b2")
    links: tuple[str, ...] = option("Traits du réseau", (), like="a1-b2")

    red: tuple[str, ...] = option("Pions rouges", (), like="a1,b2")
    black: tuple[str, ...] = option("Pions noirs", (), like="a1,b2")
    hand: int | None = option("Pions à poser, chacun", None, between=(0, 20), automatic="À volonté")
    placing: str = option("Où pose-t-on un pion ?", "anywhere", among=PLACINGS)

    movement: str = option("Comment un pion bouge-t-il ?", "none", among=MOVEMENTS)
    capture: str = option("Comment prend-on un pion ?", "none", among=CAPTURES)

    goal: str = option("Pour gagner, il faut…", "align", among=GOALS)
    row: int = option("Pions à aligner", 4, between=(2, 9))
    prizes: int = option("Pions à prendre", 2, between=(1, 20))
    red_goal: tuple[str, ...] = option("Arrivées de Rouge", (), like="a1,b2")
    black_goal: tuple[str, ...] = option("Arrivées de Noir", (), like="a1,b2")
    stuck: str = option("Si on ne peut plus jouer", "draw", among={"draw": "Match nul", "loses": "On a perdu"})
    patience: int = option("Coups avant le match nul", 30, among=(10, 20, 30, 50, 100))

    def __post_init__(self) -> None:
        for name, declared in self.declared().items():
            object.__setattr__(self, name, declared.check(name, getattr(self, name)))
        if self.grid == "triangles" and self.rows > MOST_TRIANGLE_ROWS:
            raise OptionError(f"Une grille de triangles a {MOST_TRIANGLE_ROWS} lignes au plus.")
        if len(self.links) > MOST_LINKS:
            raise OptionError(f"Un réseau a {MOST_LINKS} traits au plus.")
        _require_places(self.points, CANVAS.points)
        for link in self.links:
            if link.count("-") != 1:
                raise OptionError(f"Le trait {quoted(link)} ne relie pas deux points.")
            _require_places(tuple(link.split("-")), self.points)
        for places in (self.red + self.black, *self.goals):
            _require_places(places, self.board.points)

    @staticmethod
    def declared() -> Mapping[str, Option]:
        return declared_by(Recipe)

    @property
    def choices(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.declared()}

    @cached_property
    def board(self) -> grids.Grid:
        if self.grid == "network":
            points = {name: CANVAS.points[name] for name in sorted(self.points)}
            return grids.drawn(points, (link.split("-") for link in self.links))
        return grids.made(self.grid, self.choices)

    @property
    def pawns(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """On the board at the start, by seat."""
        return self.red, self.black

    @property
    def goals(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        return self.red_goal, self.black_goal

    def army(self, seat: int) -> int:
        """All the pawns that a side needs."""
        free = len(self.board.points) - len(self.red + self.black)
        unlimited = free if self.capture == "sandwich" else (free + 1 - seat) // 2
        return len(self.pawns[seat]) + (unlimited if self.hand is None else self.hand)

    @property
    def may_go_round(self) -> bool:
        """Whether a position may come back, so that it takes a count to end the match."""
        return self.movement != "none" or (self.hand is None and self.capture != "none")


def _require_places(places: tuple[str, ...], known: Collection[str]) -> None:
    seen = set[str]()
    for place in places:
        if place not in known or place in seen:
            raise OptionError(
                f"La place {quoted(place)} {'sert deux fois' if place in seen else 'est hors du plateau'}."
            )
        seen.add(place)
