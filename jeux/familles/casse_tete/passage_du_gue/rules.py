"""Passage du gué, or toads and frogs: two files of animals swap banks by steps and hops, and never go back."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from jeux.engine.french import count, listed, sentence
from jeux.engine.game import Move, Outcome, Refusal
from jeux.engine.options import option
from jeux.game import Game
from jeux.search.backtracking import Effort
from jeux.search.puzzle import by_trial

RED, BLACK, FREE = "R", "N", "."
STEP, HOP = 1, 2
EMPTY = "libre-"  # begins the name of a stone with nobody on it
BANKS = {BLACK: "rive-gauche", RED: "rive-droite"}  # by who is heading there

_HOW_TO_MOVE = "Touche un animal : il fait un seul pas ou un seul saut vers sa couleur. Il ne recule jamais."


class Species(NamedTuple):
    heading: int
    one: str
    several: str
    pronoun: str
    arrived: str


SPECIES = {
    RED: Species(+1, "la grenouille", "les grenouilles rouges", "elle", "arrivée"),
    BLACK: Species(-1, "le lapin", "les lapins noirs", "il", "arrivé"),
}


class Position(NamedTuple):
    turn: int
    row: str  # RR.NN; the stone at index 0 is called 1


class Rules(Game[Position]):
    reds: int = option("Grenouilles rouges", 2, between=(1, 5))
    blacks: int = option("Lapins noirs", 2, between=(1, 5))
    gaps: int = option("Pierres libres au milieu", 1, between=(1, 2))
    jump_own: bool = option("Sauter aussi par-dessus sa couleur", True)

    seats = 1

    @property
    def goal(self) -> str:
        """Also the colours of the stones."""
        return BLACK * self.blacks + FREE * self.gaps + RED * self.reds

    @property
    def figures(self) -> Mapping[str, object]:
        frogs, rabbits = count(self.reds, "grenouille rouge"), count(self.blacks, "lapin noir")
        return {**super().figures, "stones": len(self.goal), "frogs": frogs, "rabbits": rabbits}

    def start(self) -> Position:
        return Position(0, RED * self.reds + FREE * self.gaps + BLACK * self.blacks)

    def stride(self, row: str, stone: int) -> int:
        """STEP, HOP, or 0 if nobody can move from this stone. No animal ever has a choice."""
        if row[stone] == FREE:
            return 0
        way = ahead(row, stone)
        if way[:1] == FREE:
            return STEP
        return HOP if way[1:2] == FREE and (self.jump_own or way[0] != row[stone]) else 0

    def landing(self, row: str, stone: int) -> int:
        return stone + SPECIES[row[stone]].heading * self.stride(row, stone)

    def moves(self, s: Position) -> list[Move]:
        return [(name(stone),) for stone in range(len(s.row)) if self.stride(s.row, stone)]

    def play(self, s: Position, move: Move) -> Position:
        row, stone = list(s.row), stone_of(move)
        row[self.landing(s.row, stone)], row[stone] = row[stone], FREE
        return Position(0, "".join(row))

    def safe_moves(self, s: Position) -> list[Move]:
        """Those after which everyone can still get across."""
        return [move for move in self.moves(s) if by_trial(self, self.play(s, move), Effort()) is not None]

    def is_solved(self, s: Position) -> bool:
        return s.row == self.goal

    def outcome(self, s: Position) -> Outcome:
        if self.is_solved(s):
            return Outcome((0,), "Tout le monde a traversé !")
        reason = "Plus personne ne peut avancer. Annule quelques coups, recommence, ou demande un indice."
        return Outcome((), reason, headline="Le gué est bloqué !")

    def tidy(self, s: Position, picks: Move) -> Move:
        """A drag sends the animal, which goes at once, then a free stone: a stone that it has reached needs no more."""
        reached = {EMPTY + name(stone) for stone, animal in enumerate(s.row) if animal != FREE}
        return tuple(pick for pick in picks if pick not in reached)

    def why_not(self, s: Position, picks: Move) -> Refusal:
        for animal, bank in BANKS.items():
            if picks == (bank,):
                return Refusal(f"De ce côté, on attend {SPECIES[animal].several}. {_HOW_TO_MOVE}")
        if picks not in [(name(stone),) for stone, animal in enumerate(s.row) if animal != FREE]:
            return Refusal(_HOW_TO_MOVE)
        return self._held_up(s.row, stone_of(picks))

    def _held_up(self, row: str, stone: int) -> Refusal:
        species, way = SPECIES[row[stone]], ahead(row, stone)
        who, obstacles = sentence(species.one), names(stone + species.heading * n for n in (STEP, HOP)[: len(way)])
        if set(way) <= {row[stone]}:
            return Refusal(f"{who} est déjà {species.arrived}, et ne peut pas reculer.", names([stone]))
        if len(way) == 1:
            fault = f"La pierre {obstacles[0]} est prise, et c'est la dernière"
        elif way[1] == FREE:
            fault, obstacles = "Avec ce réglage, on ne saute pas par-dessus sa couleur", obstacles[:1]
        else:
            fault = f"Les pierres {listed(obstacles)} sont prises"
        return Refusal(f"{fault}. {who} ne peut pas avancer, et n'a pas le droit de reculer.", obstacles)

    def tell(self, s: Position, move: Move) -> str:
        stone = stone_of(move)
        verb = "saute" if self.stride(s.row, stone) == HOP else "fait un pas"
        who = sentence(SPECIES[s.row[stone]].one)
        return f"{who} {verb} de la pierre {name(stone)} à la pierre {name(self.landing(s.row, stone))}."


def ahead(row: str, stone: int) -> str:
    """The stones that an animal faces, nearest first."""
    return row[stone + 1 :] if row[stone] == RED else row[:stone][::-1]


def company(reds: int, blacks: int) -> str:
    return f"{count(reds, 'grenouille')} et {count(blacks, 'lapin')}"


def name(stone: int) -> str:
    return str(stone + 1)


def names(stones: Iterable[int]) -> tuple[str, ...]:
    return tuple(map(name, stones))


def stone_of(move: Move) -> int:
    return int(move[0]) - 1
