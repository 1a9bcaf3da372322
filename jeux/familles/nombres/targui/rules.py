"""Targui, a four-row mancala: each side sows in its own two rows, and captures across the middle."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from jeux.engine.french import count, listed
from jeux.engine.game import Limit, Move, Outcome, Refusal, other
from jeux.engine.options import option
from jeux.engine.sides import SIDES, Side
from jeux.engine.verdicts import most_pawns
from jeux.familles.nombres.targui.sowing import Pits, relays
from jeux.game import Game

QUIET_TURNS = 30
PASS = ("passe",)
OPPOSITE = "adverse-"  # begins the name of a pit that is not the mover's

_COLUMNS = {2: "2 (pour chercher)", 3: "3", 4: "4 (partie courte)", 5: "5", 6: "6"}


class Position(NamedTuple):
    turn: int
    pits: tuple[Pits, Pits]

    @property
    def mine(self) -> Pits:
        return self.pits[self.turn]

    @property
    def theirs(self) -> Pits:
        return self.pits[other(self.turn)]


def name(pit: int) -> str:
    return str(pit + 1)


def pit_of(move: Move) -> int:
    return int(move[0]) - 1


class Rules(Game[Position]):
    columns: int = option("Nombre de colonnes", 6, among=_COLUMNS)
    seeds: int = option("Pions par case au départ", 2, between=(1, 2))
    capture_outer: bool = option("Prendre aussi la case de derrière", False)

    @property
    def circuit(self) -> int:
        """Pits a side."""
        return 2 * self.columns

    @property
    def pawns(self) -> int:
        return self.seeds * (self.circuit - 1)

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "pawns": self.pawns}

    def side(self, seat: int) -> Side:
        return SIDES[other(seat)]

    def is_grey(self, pit: int) -> bool:
        return pit >= self.columns

    def facing(self, pit: int) -> int:
        return 3 * self.columns - 1 - pit

    def behind(self, pit: int) -> int:
        return self.circuit - 1 - pit

    def start(self) -> Position:
        pits = (self.seeds,) * (self.circuit - 1) + (0,)
        return Position(0, (pits, pits))

    def is_over(self, s: Position) -> bool:
        return not any(s.mine)

    def moves(self, s: Position) -> list[Move]:
        return [] if self.is_over(s) else [(name(pit),) for pit in relays(s.mine)] or [PASS]

    def raided(self, enemy: Pits, ends: Iterable[int]) -> Pits:
        """The enemy's pits, once handfuls have ended in these pits."""
        left = list(enemy)
        for end in ends:
            if self.is_grey(end) and left[front := self.facing(end)]:
                left[front] = 0
                if self.capture_outer:
                    left[self.behind(front)] = 0
        return tuple(left)

    def play(self, s: Position, move: Move) -> Position:
        if move == PASS:
            return Position(other(s.turn), s.pits)
        mine, ends = relays(s.mine)[pit_of(move)]
        theirs = self.raided(s.theirs, ends)
        return Position(other(s.turn), (theirs, mine) if s.turn else (mine, theirs))

    def gain(self, s: Position, move: Move) -> int:
        return sum(s.theirs) - sum(self.play(s, move).mine)

    def scores(self, s: Position) -> list[int]:
        return [sum(pits) for pits in s.pits]

    def outcome(self, s: Position) -> Outcome:
        winner = other(s.turn)
        return Outcome((winner,), f"{self.side(winner).name} a pris tous les pions de {self.side(s.turn).name}.")

    @property
    def limit(self) -> Limit[Position]:
        return Limit(
            QUIET_TURNS,
            counts=lambda s, move, after: True,
            resets=lambda s, move, after: after.mine != s.theirs,
            verdict=lambda s: most_pawns(self, self.scores(s), f"{QUIET_TURNS} tours"),
        )

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if picks == PASS:
            return Refusal("On ne passe pas son tour quand on peut semer.")
        if len(picks) == 1 and picks[0].startswith(OPPOSITE):
            camp = f"Les tiennes sont dans les deux rangées du {'haut' if s.turn else 'bas'}."
            return Refusal(f"Cette case est à {self.side(other(s.turn)).name}. {camp}", picks)
        if len(picks) != 1 or picks[0] not in map(name, range(self.circuit)):
            return Refusal("Touche une de tes cases.")
        if not s.mine[pit_of(picks)]:
            return Refusal(f"La case {picks[0]} est vide : il n'y a rien à semer.", picks)
        return Refusal(f"Depuis la case {picks[0]}, tu sèmerais sans jamais t'arrêter : ce coup est interdit.", picks)

    def tell(self, s: Position, move: Move) -> str:
        player = self.side(s.turn).name
        if move == PASS:
            return f"{player} ne peut pas semer, et passe son tour."
        end, gain = name(relays(s.mine)[pit_of(move)].ends[-1]), self.gain(s, move)
        deeds = [f"part de la case {move[0]}", f"finit en {end}", *[f"prend {count(gain, 'pion')}"] * bool(gain)]
        return f"{player} {listed(deeds)}."

    def advise(self, s: Position, move: Move) -> str:
        return "passe ton tour" if move == PASS else f"sème les pions de ta case {move[0]}"

    def essence(self, s: Position) -> tuple[Pits, Pits]:
        return s.pits
