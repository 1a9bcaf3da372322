"""Bourgeons, or Sprouts: join two points and put a new one on the line; whoever draws the last line wins."""

from collections.abc import Iterable, Iterator
from string import ascii_uppercase

from jeux.engine.errors import OptionError
from jeux.engine.french import count, listed, only
from jeux.engine.game import Move, Outcome, Refusal, Remark, other
from jeux.engine.options import option
from jeux.familles.crayon.bourgeons.regions import PLACES, Position, Stroke, after, blank, strokes
from jeux.game import Game

ANOTHER, DRAW = "autre", "tracer"
NAMES = tuple(ascii_uppercase)


def named(points: Iterable[int]) -> tuple[str, ...]:
    return tuple(NAMES[point] for point in points)


def point_named(s: Position, name: str) -> int | None:
    return NAMES.index(name) if name in NAMES[: len(s.lives)] else None


class Rules(Game[Position]):
    """A move is two points, ANOTHER once for each stroke passed over, then DRAW."""

    spots: int = option("Points au départ", 3, between=(1, 5))
    loops: bool = option("Boucles permises", False)
    last_wins: bool = option("Le dernier trait gagne", True)

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.spots == 1 and not self.loops:
            raise OptionError("Avec un seul point au départ, il faut permettre les boucles.")

    def start(self) -> Position:
        return blank(self.spots)

    def ways(self, s: Position, first: int, second: int) -> tuple[Stroke, ...]:
        return strokes(s, *sorted((first, second))) if first != second or self.loops else ()

    def reach(self, s: Position, point: int) -> list[int]:
        return [goal for goal in range(len(s.lives)) if self.ways(s, point, goal)]

    def choices(self, s: Position) -> Iterator[tuple[Move, Stroke]]:
        for low in range(len(s.lives)):
            for high in range(low, len(s.lives)):
                for rank, stroke in enumerate(self.ways(s, low, high)):
                    yield (NAMES[low], NAMES[high], *(ANOTHER,) * rank, DRAW), stroke

    def moves(self, s: Position) -> list[Move]:
        return [move for move, _ in self.choices(s)]

    def is_over(self, s: Position) -> bool:
        return not any(self.choices(s))

    def offered(self, s: Position, picks: Move) -> tuple[Stroke, ...]:
        """The strokes between the first two picks, in whichever order they were touched."""
        ends = [point for name in picks[:2] if (point := point_named(s, name)) is not None]
        return self.ways(s, *ends) if len(ends) == 2 else ()

    def proposed(self, s: Position, picks: Move) -> Stroke | None:
        """The stroke that DRAW would confirm."""
        ways, passed = self.offered(s, picks), picks[2:]
        return ways[len(passed)] if len(passed) < len(ways) and set(passed) <= {ANOTHER} else None

    def stroke(self, s: Position, move: Move) -> Stroke:
        return self.offered(s, move)[move.count(ANOTHER)]

    def play(self, s: Position, move: Move) -> Position:
        return after(s, self.stroke(s, move))

    def outcome(self, s: Position) -> Outcome:
        last = self.side(other(s.turn)).name
        played = f"Après {count(len(s.lives) - self.spots, 'trait')}, {self.side(s.turn).name} ne peut plus jouer"
        if self.last_wins:
            return Outcome((other(s.turn),), f"{played} : {last} a tracé le dernier.")
        return Outcome((s.turn,), f"{played} : {last} a tracé le dernier, celui qui fait perdre.")

    def allows(self, s: Position, move: Move) -> bool:
        return move[-1:] == (DRAW,) and self.proposed(s, move[:-1]) is not None

    def awaits_more(self, s: Position, picks: Move) -> bool:
        if len(picks) == 1:
            return (point := point_named(s, picks[0])) is not None and bool(self.reach(s, point))
        return self.proposed(s, picks) is not None

    def tidy(self, s: Position, picks: Move) -> Move:
        """After the last stroke comes the first again."""
        ways = self.offered(s, picks)
        return picks[:2] if ways and picks[2:] == (ANOTHER,) * len(ways) else picks

    def why_not(self, s: Position, picks: Move) -> Refusal:
        touched = picks[-1:] if self.proposed(s, picks[:-1]) and picks[-1] in NAMES else picks[:2]
        ends = [point for name in touched if (point := point_named(s, name)) is not None]
        for point in ends:
            if not s.lives[point]:
                return Refusal(f"Le point {NAMES[point]} a déjà {PLACES} traits : il est plein.", named([point]))
        if len(ends) == 1 and not self.reach(s, ends[0]):
            return Refusal(f"Le point {NAMES[ends[0]]} est isolé : il ne peut plus rejoindre aucun point.", named(ends))
        if len(ends) < 2:
            return Refusal("Touche un point, puis le point à rejoindre.")
        if ways := self.ways(s, *ends):
            if picks.count(ANOTHER) >= len(ways):
                return Refusal(f"Il n'y a {only(len(ways), 'chemin')} pour ce trait.")
            return Refusal("Choisis ton chemin, puis touche « Tracer ».")
        if ends[0] != ends[1]:
            return Refusal(
                f"Des traits séparent {listed(named(ends))} : il faudrait en croiser un pour les relier.",
                named(ends),
                again=Remark(
                    f"Depuis {picks[0]}, tu restes dans la zone bleue. Pour partir d'ailleurs, touche « Annuler »."
                ),
                firm=True,
            )
        if self.loops:
            too_few = f"Une boucle prend 2 places, et le point {picks[0]} n'en a plus qu'une."
            return Refusal(too_few, picks[:1], keep=0, firm=True)
        return Refusal("Les boucles ne sont pas permises : relie deux points différents.")

    def tell(self, s: Position, move: Move) -> str:
        first, second = move[:2]
        line = f"trace une boucle sur {first}" if first == second else f"relie {first} à {second}"
        return f"{self.side(s.turn).name} {line} et ajoute le point {NAMES[len(s.lives)]}."

    def advise(self, s: Position, move: Move) -> str:
        first, second = move[:2]
        line = f"fais une boucle sur {first}" if first == second else f"relie {first} à {second}"
        return line + f" par le chemin {move.count(ANOTHER) + 1}" * (len(self.offered(s, move)) > 1)
