"""La tour de bûchettes: each adds a stick to the tower, and picks up whatever she brings down."""

from typing import NamedTuple

from jeux.engine.french import count
from jeux.engine.game import CHANCE, Limit, Move, Outcome, Refusal, with_item
from jeux.engine.options import option
from jeux.engine.verdicts import leaders, subject
from jeux.familles.adresse.tour_de_buchettes import balance, hand
from jeux.familles.adresse.tour_de_buchettes.balance import Strain
from jeux.familles.adresse.tour_de_buchettes.hand import BOTTLE, HEAP, STICK, TOWER
from jeux.game import Game

LENGTHS = range(120, 201, 2)


class Stick(NamedTuple):
    middle: int
    length: int


Tower = tuple[Stick, ...]


class Position(NamedTuple):
    turn: int
    mover: int  # the seat to play, even while chance chooses its stick
    heaps: tuple[int, ...]  # the stick in hand is still counted
    tower: Tower = ()
    length: int = 0  # of the stick in hand


def middles(tower: Tower) -> list[int]:
    return [stick.middle for stick in tower]


def sticks(n: int) -> str:
    return count(n, "bûchette")


class Rules(Game[Position]):
    players: int = option("Nombre de joueurs", 2, between=(2, 4), in_rule=False)
    matches: int = option("Bûchettes par joueur", 8, between=(4, 20))
    grip: int = option("Stabilité de la tour", 60, between=(30, 60), in_rule=False)
    show_middles: bool = option("Montrer les milieux", False, cosmetic=True, aid=True)
    max_rounds: int = option("Nombre de manches au plus", 30, between=(10, 60))

    @property
    def seats(self) -> int:
        return self.players

    def start(self) -> Position:
        return Position(CHANCE, 0, (self.matches,) * self.players)

    def top(self, tower: Tower) -> Stick:
        """What the next stick will land on. The mouth is just as wide as a first stick can balance on."""
        return tower[-1] if tower else Stick(0, 2 * self.grip)

    def reach(self, s: Position) -> range:
        """The places from which the stick in hand lands on the tower, rather than beside it."""
        top = self.top(s.tower)
        span = (top.length + s.length) // 2
        return range(top.middle - span + 1, top.middle + span)

    def best_places(self, s: Position) -> range:
        return balance.best_places(middles(s.tower), self.grip, self.reach(s))

    def is_over(self, s: Position) -> bool:
        return s.mover == 0 and 0 in s.heaps

    def moves(self, s: Position) -> list[Move]:
        if self.is_over(s):
            return []
        if s.turn == CHANCE:
            return [(str(length),) for length in LENGTHS]
        return [hand.release(x) for x in self.reach(s)]

    def allows(self, s: Position, move: Move) -> bool:
        if s.turn == CHANCE:
            return move in self.moves(s)
        return hand.is_release(move) and hand.released(move)[0] in self.reach(s)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return hand.is_lifted(picks)

    def tidy(self, s: Position, picks: Move) -> Move:
        return hand.tidied(s.length, picks)

    def landing(self, s: Position, move: Move) -> tuple[Tower, Strain | None]:
        """The tower at the moment when the stick lands, and where it then gives way."""
        tower = (*s.tower, Stick(hand.released(move)[0], s.length))
        return tower, balance.collapse(middles(tower), self.grip)

    def fallen(self, s: Position, move: Move) -> int:
        tower, collapse = self.landing(s, move)
        return len(tower) - collapse.joint if collapse else 0

    def play(self, s: Position, move: Move) -> Position:
        if s.turn == CHANCE:
            return s._replace(turn=s.mover, length=int(move[0]))
        tower, collapse = self.landing(s, move)
        standing = tower[: collapse.joint] if collapse else tower
        heap = s.heaps[s.mover] + len(s.tower) - len(standing)
        return Position(CHANCE, (s.mover + 1) % self.players, with_item(s.heaps, s.mover, heap), standing)

    @property
    def limit(self) -> Limit[Position]:
        return Limit(self.max_rounds, counts=lambda s, move, after: s.turn == self.players - 1, verdict=self.outcome)

    def outcome(self, s: Position) -> Outcome:
        least, winners = min(s.heaps), leaders(s.heaps, min)
        if not least:
            return Outcome(winners, subject(self, winners, "n'a", "n'ont") + " plus de bûchettes.")
        smallest = f"{subject(self, winners)} le plus petit tas : {sticks(least)}."
        return Outcome(winners, f"Les {self.max_rounds} manches sont jouées. {smallest}")

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if picks[0] == TOWER:
            return Refusal("On ne déplace pas une bûchette déjà posée.", (STICK,))
        if picks == (STICK, BOTTLE):
            return Refusal("C'est trop bas : lâche ta bûchette au-dessus de la bouteille.")
        if hand.is_release(picks):
            x, _ = hand.released(picks)
            side, way = ("gauche", "droite") if x < self.top(s.tower).middle else ("droite", "gauche")
            base = "tour" if s.tower else "bouteille"
            return Refusal(f"Ta bûchette tomberait à {side} de la {base} : va plus à {way}.", firm=True)
        if picks[-1].startswith(f"{HEAP}-"):
            return Refusal(f"Ce tas n'est pas le tien : c'est à {self.side(s.mover).name} de jouer.", (STICK,))
        return Refusal("Prends ta bûchette, puis lâche-la au-dessus de la bouteille.", (STICK,))

    def tell(self, s: Position, move: Move) -> str:
        name, (tower, collapse) = self.side(s.mover).name, self.landing(s, move)
        if collapse:
            return f"Trop de poids à {collapse.side} : {name} ramasse {sticks(self.fallen(s, move))}."
        laid = f"{name} pose {'sa dernière' if s.heaps[s.mover] == 1 else 'une'} bûchette."
        if wobble := balance.wobble(middles(tower), self.grip):
            return f"{laid} Attention, ça penche à {wobble.side} !"
        return f"{laid} Ça tient !"
