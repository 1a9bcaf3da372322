"""Rouge et blanc: lob a marble into an egg tray, and count the times that it stays in a red hollow."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from jeux.engine.errors import OptionError
from jeux.engine.french import count, listed, quoted
from jeux.engine.game import CHANCE, Move, Outcome, Refusal, with_item
from jeux.engine.options import option
from jeux.engine.scene import Point, picked_point, point_pick
from jeux.engine.sides import SIDES, Side
from jeux.engine.verdicts import leaders, subject
from jeux.familles.adresse.rouge_et_blanc import tray
from jeux.familles.adresse.rouge_et_blanc.tray import HOLLOWS, RESULTS
from jeux.game import Game
from jeux.geometry.vectors import length

MARBLE, THROW, TRAY = "bille", "lancer", "plateau"
LINE = 420  # the y from which the marble is thrown
STARTS = range(60, 301)  # and the x, drawn for each round
GAIN = 4  # the flight is the pull, reversed and this many times longer
SHORTEST, LONGEST = 10, 130  # pulls
MOST_RED = len(HOLLOWS) - 1

# Nobody is called Rouge, who would seem to own the red hollows.
THROWERS = (*SIDES[2:], SIDES[1], Side("Jaune", "#B07D00", SIDES[0].mark))

_DRAWS: list[Move] = [(str(start),) for start in STARTS]


class Tally(NamedTuple):
    """In the order of RESULTS."""

    red: int = 0
    white: int = 0
    out: int = 0

    def plus(self, result: str) -> "Tally":
        return Tally(*(n + (result == each) for n, each in zip(self, RESULTS, strict=True)))


class Position(NamedTuple):
    turn: int
    red: frozenset[str]
    tallies: tuple[Tally, ...]
    start: int = STARTS[len(STARTS) // 2]

    @property
    def thrown(self) -> int:
        return sum(map(sum, self.tallies))

    @property
    def thrower(self) -> int:
        return self.thrown % len(self.tallies)


def flight_to(s: Position, landing: Point) -> Point:
    """A flight is given as a sling sends it, with y upwards."""
    return landing[0] - s.start, LINE - landing[1]


def throw(flight: Point) -> Move:
    return MARBLE, point_pick(*flight)


def flight_in(move: Move) -> Point | None:
    return picked_point(move[1]) if len(move) == 2 and move[0] == MARBLE else None


def landing_of(s: Position, move: Move) -> Point:
    across, ahead = map(float, move[1].split(","))
    return round(s.start + across, 2), round(LINE - ahead, 2)


class Rules(Game[Position]):
    players: int = option("Nombre de joueurs", 2, between=(1, 6))
    throws: int = option("Lancers par joueur", 10, between=(5, 30))
    red_hollows: int = option("Creux rouges tirés au sort", 10, between=(1, MOST_RED))
    painted: tuple[str, ...] = option("Creux peints par la classe, à la place du tirage", (), like="a1, c2, f5")
    mode: str = option("Façon de lancer", "aim", among={"aim": "En visant", "blind": "Les yeux fermés"})

    def __post_init__(self) -> None:
        super().__post_init__()
        if unknown := [name for name in self.painted if name not in HOLLOWS]:
            raise OptionError(f"Le creux {quoted(unknown[0])} n'existe pas : ils vont de a1 à f5.")
        if len(set(self.painted)) < len(self.painted):
            raise OptionError("Un même creux est peint deux fois : enlève-le une fois de la liste.")
        if len(self.painted) > MOST_RED:
            raise OptionError("Il faut laisser au moins un creux blanc.")

    @property
    def seats(self) -> int:
        return self.players

    def side(self, seat: int) -> Side:
        return THROWERS[self.occupant(seat)]

    @property
    def blind(self) -> bool:
        return self.mode == "blind"

    @property
    def reds(self) -> int:
        return len(self.painted) or self.red_hollows

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "reds": self.reds, "named": tuple(name.upper() for name in self.painted)}

    @property
    def luck(self) -> Fraction:
        """The chance that a blind throw scores."""
        return Fraction(self.reds, len(HOLLOWS))

    def start(self) -> Position:
        return self._new_round(Position(0, frozenset(self.painted), (Tally(),) * self.players))

    def is_over(self, s: Position) -> bool:
        return s.thrown == self.players * self.throws

    def moves(self, s: Position) -> list[Move]:
        """Aimed throws cannot be listed: these are the ones to the centre of each hollow."""
        if self.is_over(s):
            return []
        if len(s.red) < self.reds:
            return [(name,) for name in HOLLOWS if name not in s.red]
        if self.blind:
            return [(name,) for name in HOLLOWS] if s.turn == CHANCE else [(THROW,)]
        if s.turn == CHANCE:
            return _DRAWS
        return [throw(flight_to(s, tray.centre(square))) for square in HOLLOWS.values()]

    def allows(self, s: Position, move: Move) -> bool:
        if self.blind or s.turn == CHANCE or self.is_over(s):
            return move in self.moves(s)
        flight = flight_in(move)
        return flight is not None and flight[1] > 0 and SHORTEST <= length(flight) / GAIN <= LONGEST

    def play(self, s: Position, move: Move) -> Position:
        if len(s.red) < self.reds:
            return self._new_round(s._replace(red=s.red | {move[0]}))
        if self.blind:
            return self._scored(s, move[0]) if s.turn == CHANCE else s._replace(turn=CHANCE)
        if s.turn == CHANCE:
            return s._replace(turn=0, start=int(move[0]))
        return self._scored(s, tray.resting(landing_of(s, move)))

    def _scored(self, s: Position, hollow: str | None) -> Position:
        tally = s.tallies[s.thrower].plus(tray.result(hollow, s.red))
        s = s._replace(tallies=with_item(s.tallies, s.thrower, tally))
        return s._replace(turn=s.thrower) if s.thrower or self.is_over(s) else self._new_round(s)

    def _new_round(self, s: Position) -> Position:
        """Chance finishes painting the tray, then places the marble for those who aim."""
        return s._replace(turn=0 if self.blind and len(s.red) == self.reds else CHANCE)

    def reveals(self, s: Position, move: Move) -> bool:
        return True  # a throw that could be taken back would always end in red

    def scores(self, s: Position) -> list[int]:
        return [tally.red for tally in s.tallies]

    def outcome(self, s: Position) -> Outcome:
        best = max(self.scores(s))
        winners = leaders(self.scores(s))
        score = f"{count(best, 'point')} en {self.throws} lancers"
        luck = f"Le hasard seul marque en moyenne {self.luck.numerator} fois sur {self.luck.denominator}."
        if self.players == 1:
            skilful = not self.blind and best > self.luck * self.throws
            return Outcome(winners, luck, headline=f"Bravo : {score} !" if skilful else f"Tu as {score}.")
        return Outcome(winners, f"{subject(self, winners)} {score}. {luck}")

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if self.blind:
            return Refusal("Les yeux fermés, on ne vise pas : touche « Lancer ».", (THROW,))
        flight = flight_in(picks)
        if picks[:1] == (TRAY,):
            reason = "On ne pose pas la bille dans un creux. Tire-la vers toi, puis lâche."
        elif flight is None or length(flight) < GAIN * SHORTEST:
            reason = "Tire la bille vers toi, puis lâche."
        elif flight[1] <= 0:
            reason = "La bille part à l'opposé de ton doigt : tire-la vers le bas, comme un lance-pierre."
        else:
            reason = "Ce lancer est trop fort : tire moins loin."
        return Refusal(reason, (MARBLE,))

    def tell(self, s: Position, move: Move) -> str:
        if self.blind:
            return f"{self.side(s.turn).name} lance les yeux fermés."
        return self.report(s, landing_of(s, move))

    def report(self, s: Position, landing: Point) -> str:
        """What became of the thrower's marble."""
        first, last = tray.struck(landing), tray.resting(landing)
        marble = "Ta bille" if self.players == 1 else f"La bille de {self.side(s.thrower).name}"
        if first is None:
            return f"{marble} tombe dehors : {_fault(landing)}."
        if last is None:
            return f"{marble} rebondit sur la pente de {first.upper()}, et sort du plateau."
        way = "tombe en" if first == last else f"rebondit de {first.upper()} en"
        return f"{marble} {way} {last.upper()} : {'rouge, 1 point !' if last in s.red else 'blanc.'}"


def _fault(landing: Point) -> str:
    x, y = landing
    faults = {
        "trop court": y >= tray.ROWS * tray.SIZE,
        "trop loin": y < 0,
        "trop à gauche": x < 0,
        "trop à droite": x >= tray.COLUMNS * tray.SIZE,
    }
    return listed(fault for fault, made in faults.items() if made)
