"""Le bouchon: on the signal the thrower slams the pot down, and the others whip their corks away."""

from collections.abc import Collection, Mapping, Sequence
from itertools import product
from typing import NamedTuple

from jeux.engine.chances import FACES
from jeux.engine.errors import OptionError
from jeux.engine.french import count, worked_sum
from jeux.engine.game import CHANCE, Limit, Move, Outcome, Refusal
from jeux.engine.options import option
from jeux.engine.question import YEARS
from jeux.engine.race import FASTEST, STILL, reaction_times
from jeux.engine.verdicts import leaders, names, subject
from jeux.familles.adresse.bouchon.decks import DECKS, USUAL, Deck
from jeux.game import Game

THROW = "lancer"
PAD = "bouton-"  # and a seat's number
THROWS_A_TURN = 5
SHAKES = range(1000, 3001, 100)  # how long the pot may shake, in milliseconds
THINKING = 3000  # milliseconds more to react, when there is a card to work out
SIGNALS = {
    "one_six": "1 ou 6",
    "even": "un nombre pair",
    "multiple_of_3": "un multiple de 3",
    "two_dice_above_7": "une somme plus grande que 7",
}


Purses = tuple[int, ...]


class Position(NamedTuple):
    turn: int
    purses: Purses
    thrower: int = 0
    thrown: int = 0  # by this thrower, since taking the pot
    dice: tuple[int, ...] = ()  # or a card's two numbers, while a throw awaits everybody's reaction
    shake: int = 0


class Verdict(NamedTuple):
    caught: tuple[int, ...]
    mistaken: tuple[int, ...]


def settled(purses: Purses, thrower: int, caught: Collection[int], mistaken: Collection[int]) -> Purses:
    """A caught cork pays the thrower, and a mistake pays everybody: in seat order, while the purse lasts."""
    after = list(purses)
    for payer in sorted({*caught, *mistaken}):
        for payee in range(len(purses)) if payer in mistaken else [thrower]:
            if payee != payer and after[payer]:
                after[payer] -= 1
                after[payee] += 1
    return tuple(after)


class Rules(Game[Position]):
    players: int = option("Nombre de joueurs", 2, between=(2, 4), in_rule=False)
    tokens: int = option("Jetons par joueur", 20, between=(10, 50))
    rounds: int = option("Tours de table", 3, between=(1, 6))
    signal: str = option("Signal", "one_six", among={name: text.capitalize() for name, text in SIGNALS.items()})
    window_ms: int = option("Temps pour réagir (millisecondes)", 1500, between=(1000, 4000), in_rule=False)
    amounts: str = option(
        "Nombres", USUAL, among={USUAL: "Ceux de la règle"} | {name: deck.label for name, deck in DECKS.items()}
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.deck and self.signal != "one_six":
            raise OptionError(
                "Avec ces nombres, des cartes remplacent le dé : remets le réglage « Signal » sur « 1 ou 6 », "
                "ou le réglage « Nombres » sur « Ceux de la règle »."
            )

    @property
    def deck(self) -> Deck | None:
        return DECKS.get(self.amounts)

    def suits(self, year: str) -> bool:
        """Whether that year has met the numbers on these cards."""
        return not self.deck or YEARS.index(year) >= YEARS.index(self.deck.year)

    @property
    def signal_in_words(self) -> str:
        return self.deck.signal if self.deck else SIGNALS[self.signal]

    @property
    def window(self) -> int:
        return self.window_ms + THINKING * bool(self.deck)

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "cards": bool(self.deck), "goal": self.deck.goal if self.deck else ""}

    @property
    def seats(self) -> int:
        return self.players

    def start(self) -> Position:
        return Position(0, (self.tokens,) * self.players)

    @property
    def rolls(self) -> list[tuple[int, ...]]:
        if self.deck:
            return list(self.deck.cards)
        return list(product(FACES, repeat=2 if self.signal == "two_dice_above_7" else 1))

    def is_signal(self, dice: Sequence[int]) -> bool:
        if self.deck:
            return self.deck.result(dice) == self.deck.target
        n = sum(dice)
        return {"one_six": n in (1, 6), "even": n % 2 == 0, "multiple_of_3": n % 3 == 0}.get(self.signal, n > 7)

    def is_racing(self, s: Position) -> bool:
        return bool(s.dice)

    def is_over(self, s: Position) -> bool:
        return False  # only the count of throws ends it

    def moves(self, s: Position) -> list[Move]:
        """Reaction times cannot be listed: these are a still, a quick and a slow one for each seat."""
        if s.turn == CHANCE:
            return [(*map(str, dice), str(shake)) for dice in self.rolls for shake in SHAKES]
        return list(product((STILL, "350", "550"), repeat=self.players)) if s.dice else [(THROW,)]

    def allows(self, s: Position, move: Move) -> bool:
        if not s.dice:
            return move in self.moves(s)
        times = reaction_times(move) or []
        return len(times) == self.players and all(-s.shake <= (time or 0) <= self.window for time in times)

    def judge(self, s: Position, move: Move) -> Verdict:
        times = {seat: time for seat, time in enumerate(reaction_times(move) or []) if time is not None}
        mistaken = tuple(seat for seat, time in times.items() if time < FASTEST or not self.is_signal(s.dice))
        if mistaken or s.thrower not in times:
            return Verdict((), mistaken)
        slow = (seat for seat in range(self.players) if seat not in times or times[seat] > times[s.thrower])
        return Verdict(tuple(slow), ())

    def play(self, s: Position, move: Move) -> Position:
        if s.turn == CHANCE:
            *dice, shake = map(int, move)
            return s._replace(turn=s.thrower, dice=tuple(dice), shake=shake)
        if move == (THROW,):
            return s._replace(turn=CHANCE)
        handed_on, thrown = divmod(s.thrown + 1, THROWS_A_TURN)
        thrower = (s.thrower + handed_on) % self.players
        return Position(thrower, settled(s.purses, s.thrower, *self.judge(s, move)), thrower, thrown)

    @property
    def throws(self) -> int:
        return self.players * self.rounds * THROWS_A_TURN

    @property
    def limit(self) -> Limit[Position]:
        return Limit(self.throws, counts=lambda s, move, after: bool(s.dice), verdict=self.outcome)

    def scores(self, s: Position) -> Purses:
        return s.purses

    def outcome(self, s: Position) -> Outcome:
        winners = leaders(s.purses)
        richest = f"{subject(self, winners)} le plus de jetons : {max(s.purses)}."
        return Outcome(winners, f"Les {self.throws} lancers sont faits. {richest}")

    def reveals(self, s: Position, move: Move) -> bool:
        return s.turn == CHANCE or bool(s.dice)  # nobody may race again on a die that has been seen

    def tidy(self, s: Position, picks: Move) -> Move:
        """Fingers are still drumming on the pads when a throw ends; a refusal would hide its result."""
        return () if picks[-1].startswith(PAD) else picks

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if s.dice:
            return Refusal("Il faut un temps de réaction par joueur, avant la fin du signal.")
        return Refusal(f"{self.side(s.thrower).name} doit d'abord toucher « Lancer ».", (THROW,))

    def tell(self, s: Position, move: Move) -> str:
        thrower = self.side(s.thrower).name
        if move == (THROW,):
            return f"{thrower} secoue le pot."
        caught, mistaken = self.judge(s, move)
        shown = f"C'était {'un ' * (len(s.dice) == 1)}{self.deck.worked(s.dice) if self.deck else worked_sum(s.dice)}"
        if mistaken:
            fault = ", mais c'est un faux départ" if self.is_signal(s.dice) else " : il ne fallait pas bouger"
            return f"{shown}{fault}. {self._fine(s, mistaken)}"
        if caught:
            gain = settled(s.purses, s.thrower, caught, ())[s.thrower] - s.purses[s.thrower]
            return f"{shown} : {thrower} attrape {names(self, caught)}, et gagne {count(gain, 'jeton')}."
        if self.is_signal(s.dice):
            return f"{shown} : {thrower} n'attrape personne."
        return f"{shown} : bravo, personne n'a bougé !"

    def _fine(self, s: Position, mistaken: Sequence[int]) -> str:
        if any(s.purses[seat] < self.players - 1 for seat in mistaken):
            return f"{names(self, mistaken)} : un jeton à chacun, tant qu'il en reste."
        if len(mistaken) > 1:
            return f"{names(self, mistaken)} donnent un jeton à chaque adversaire."
        rival = "chacun" if self.players > 2 else names(self, [1 - mistaken[0]])
        return f"{names(self, mistaken)} donne un jeton à {rival}."
