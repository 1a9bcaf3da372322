"""Tour de France: build each suit outwards from its valet, and be the first with no card left.

Each card laid is a move of its own, and the same seat goes on until it says that it has finished.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from jeux.engine.cards import SUITS, Cards, spoken, suit, without
from jeux.engine.french import listed, sentence
from jeux.engine.game import CHANCE, HIDDEN, Move, Outcome, Refusal, Remark, with_item
from jeux.engine.options import option
from jeux.engine.typed import END
from jeux.familles.cartes.tour_de_france.counting import COUNTINGS, Counting
from jeux.familles.cartes.tour_de_france.rows import CARDS, OPENERS, awaited, column, in_order, playable
from jeux.game import Game

GIVE, PASS, DRAW, STUCK = "donne", "passe", "pioche", "je-ne-peux-pas"
LOWEST = 7
_AMOUNTS = {"carte": "Ceux des cartes à jouer"} | {name: f"{by.title} ({by.year})" for name, by in COUNTINGS.items()}
_DEEDS = {END: "a fini son tour", PASS: "passe", DRAW: "pioche une carte", STUCK: "ne peut pas jouer"}


class Position(NamedTuple):
    turn: int
    hands: tuple[Cards, ...]
    passes: tuple[int, ...]  # that each seat has left
    stock: Cards = ()  # in the rows' order: a card is chosen only when it is given
    table: frozenset[str] = frozenset()
    has_laid: bool = False  # in this turn
    dealing: bool = False
    receiver: int = 0  # who gets the card, while it is chance's turn

    @property
    def hand(self) -> Cards:
        return self.hands[self.turn]

    @property
    def playable(self) -> list[str]:
        return playable(self.hand, self.table)

    @property
    def last_resort(self) -> str:
        """What a seat does when it has nothing to lay."""
        return DRAW if self.stock else STUCK


def place(card: str) -> str:
    """The name of a card's outline on the table."""
    return f"place-{card}"


class Rules(Game[Position]):
    players: int = option("Nombre de joueurs", 4, between=(2, 6))
    passes: int = option("Passes par joueur", 3, between=(0, 3))
    max_cards_per_turn: int = option("Cartes posées à chaque tour", 0, among={0: "Autant qu'on veut", 1: "Une seule"})
    amounts: str = option("Nombres", "carte", among=_AMOUNTS)
    numbers: bool = option("Numéroter les cartes de 7 à 14", False, cosmetic=True, aid=True)
    open_hands: bool = option("Jouer à cartes découvertes", False)

    @property
    def seats(self) -> int:
        return self.players

    @property
    def hand_size(self) -> int:
        return len(CARDS) // self.players

    @property
    def counting(self) -> Counting | None:
        return COUNTINGS.get(self.amounts)

    @property
    def figures(self) -> Mapping[str, object]:
        rows = {"step": self.counting.written_step if self.counting else "", "openers": self.named(OPENERS)}
        return {**super().figures, **rows, "hand_size": self.hand_size, "stock": len(CARDS) % self.players}

    def start(self) -> Position:
        return Position(CHANCE, ((),) * self.players, (self.passes,) * self.players, CARDS, dealing=True)

    def is_over(self, s: Position) -> bool:
        return not s.dealing and not all(s.hands)

    def moves(self, s: Position) -> list[Move]:
        if s.turn == CHANCE:
            return [(GIVE, card) for card in s.stock]
        if self.is_over(s):
            return []
        layings: list[Move] = [(card,) for card in s.playable]
        if s.has_laid:
            return [*layings, (END,)]
        if not layings:
            return [(s.last_resort,)]
        return [*layings, (PASS,)] if s.passes[s.turn] else layings

    def play(self, s: Position, move: Move) -> Position:
        pick = move[-1]
        if s.turn == CHANCE:
            return self._deal(s, pick) if s.dealing else self._next(_given(s, pick), after=s.receiver)
        if pick == DRAW:
            return s._replace(turn=CHANCE, receiver=s.turn)
        if pick == PASS:
            s = s._replace(passes=with_item(s.passes, s.turn, s.passes[s.turn] - 1))
        elif pick not in (END, STUCK):
            s = s._replace(hands=with_item(s.hands, s.turn, without(s.hand, pick)), table=s.table | {pick})
            if not s.hand or not self.max_cards_per_turn:
                return s._replace(has_laid=True)
        return self._next(s, after=s.turn)

    def _next(self, s: Position, after: int) -> Position:
        return s._replace(turn=(after + 1) % self.players, has_laid=False, receiver=0)

    def _deal(self, s: Position, card: str) -> Position:
        """One hand after another. Where there is to be no stock, the last hand is simply what remains."""
        s = _given(s, card)
        if len(s.hands[s.receiver]) < self.hand_size:
            return s
        if len(s.stock) > self.hand_size:
            return s._replace(receiver=s.receiver + 1)
        if len(s.stock) == self.hand_size:
            s = s._replace(hands=(*s.hands[:-1], s.stock), stock=())
        return s._replace(turn=0, dealing=False, receiver=0)

    def outcome(self, s: Position) -> Outcome:
        winner = s.hands.index(())
        others = sorted((seat for seat in range(self.players) if seat != winner), key=lambda seat: len(s.hands[seat]))
        left = listed(f"{len(s.hands[seat])} à {self.side(seat).name}" for seat in others)
        return Outcome((winner,), f"{self.side(winner).name} a posé toutes ses cartes. Il en reste {left}.")

    def why_not(self, s: Position, picks: Move) -> Refusal:
        pick = picks[0]
        if len(picks) > 1:
            return Refusal("Pose tes cartes une par une.")
        if pick in _DEEDS:
            return self._why_not_say(s, pick)
        card = pick.removeprefix(place(""))
        if card in s.table:
            return Refusal(f"{sentence(self.name(card))} est déjà sur la table.")
        if card in CARDS and card not in s.hand:
            return Refusal(f"Tu n'as pas {self.name(card)}.")
        if card in s.hand and (missing := awaited(card, s.table)):
            return Refusal(f"Il faut d'abord {self.named(missing)}.", tuple(map(place, missing)))
        return Refusal("Touche une carte de ta main.")

    def _why_not_say(self, s: Position, word: str) -> Refusal:
        if s.has_laid:
            return Refusal("Tu as déjà posé une carte. Pour t'arrêter, touche « J'ai fini ».", (END,))
        if not s.playable:
            way_out = "pioche" if s.stock else "touche « Je ne peux pas »"
            spared = ", et garde tes passes" * bool(word == PASS and s.passes[s.turn])
            return Refusal(f"Tu n'as aucune carte à poser : {way_out}{spared}.", (s.last_resort,))
        texts = {
            PASS: f"Tu as déjà passé {self.passes} fois." if self.passes else "Dans cette partie, on ne passe pas.",
            DRAW: "Tu peux jouer : tu n'as pas le droit de piocher.",
            STUCK: "Si, tu peux jouer : regarde bien tes cartes.",
            END: "Pose d'abord une carte.",
        }
        card = s.playable[0]
        return Refusal(texts[word], again=Remark(f"Regarde : tu peux poser {self.name(card)}.", (card,)))

    @property
    def secretive(self) -> bool:
        return not self.open_hands

    def seen_by(self, s: Position, seat: int | None) -> Position:
        hands = (hand if self.open_hands or i == seat else (HIDDEN,) * len(hand) for i, hand in enumerate(s.hands))
        return s._replace(hands=tuple(hands), stock=(HIDDEN,) * len(s.stock))

    def shown_to(self, s: Position, move: Move, seat: int | None) -> Move:
        return (GIVE, HIDDEN) if s.turn == CHANCE and self.secretive and seat != s.receiver else move

    def reveals(self, s: Position, move: Move) -> bool:
        """The stock is face down even when the hands are open."""
        return s.turn == CHANCE

    def tell(self, s: Position, move: Move) -> str:
        deed = _DEEDS.get(move[0]) or f"pose {self.name(move[0])}"
        return f"{self.side(s.turn).name} {deed}."

    def number(self, card: str) -> str:
        """What stands on a card in place of its rank, if anything."""
        if self.counting:
            return self.counting.written(card)
        return str(LOWEST + column(card)) if self.numbers else ""

    def name(self, card: str) -> str:
        return f"le {self.number(card)} de {SUITS[suit(card)]}" if self.number(card) else spoken(card)

    def named(self, cards: Sequence[str]) -> str:
        """A suit that they all share is said once: le 10 et le 9 de cœur."""
        names = [self.name(card) for card in cards]
        if len({suit(card) for card in cards}) == 1:
            names[:-1] = (name.partition(" de ")[0] for name in names[:-1])
        return listed(names) or "aucune carte"


def _given(s: Position, card: str) -> Position:
    hand = in_order((*s.hands[s.receiver], card))
    return s._replace(hands=with_item(s.hands, s.receiver, hand), stock=without(s.stock, card))
