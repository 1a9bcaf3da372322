"""Le quinze: lay cards in turn without passing the target; whoever hits it takes them all."""

from collections.abc import Iterable
from typing import NamedTuple

from jeux.engine import typed
from jeux.engine.cards import PACK, Cards, is_court, rank, spoken, without
from jeux.engine.french import addition, count, worked_sum
from jeux.engine.game import CHANCE, HIDDEN, Move, Outcome, Refusal, Remark, with_item
from jeux.engine.options import option
from jeux.engine.verdicts import leaders, ranking
from jeux.game import Game

DRAW, PASS = "pioche", "passe"
VALUE = {card: 1 if is_court(card) else int(rank(card)) for card in PACK}
HIGHEST = max(VALUE.values())
_ORDER = {card: index for index, card in enumerate(PACK)}


class Position(NamedTuple):
    turn: int
    hands: tuple[Cards, ...]
    piles: tuple[Cards, ...]
    stock: Cards  # in the pack's order: a card is chosen only when it is drawn
    table: Cards = ()
    receiver: int = 0  # who gets the card, while it is chance's turn
    drawn: bool = False  # the seat to play has had its one draw
    passes: int = 0  # in a row, since the stock ran out

    @property
    def total(self) -> int:
        return sum(values(self.table))

    @property
    def hand(self) -> Cards:
        return self.hands[self.turn]


def values(cards: Iterable[str]) -> list[int]:
    return [VALUE[card] for card in cards]


class Rules(Game[Position]):
    players: int = option("Nombre de joueurs", 2, between=(2, 6), in_rule=False)
    target: int = option("Total à atteindre", 15, between=(10, 20))
    hand_size: int = option("Cartes par joueur", 8, between=(4, 8))
    show_sum: bool = option("Afficher le total", False, aid=True, in_rule=False)
    announce_sum: bool = option("Annoncer le total à chaque carte", False)
    open_hands: bool = option("Jouer à cartes découvertes", False)

    @property
    def seats(self) -> int:
        return self.players

    def start(self) -> Position:
        nothing = ((),) * self.players
        return Position(CHANCE, hands=nothing, piles=nothing, stock=PACK)

    def missing(self, s: Position) -> int:
        return self.target - s.total

    def playable(self, s: Position) -> list[str]:
        missing = self.missing(s)
        return [card for card in s.hand if VALUE[card] <= missing]

    def laying(self, s: Position, card: str) -> Move:
        return (card, *typed.spelled(s.total + VALUE[card])) if self.announce_sum else (card,)

    def is_over(self, s: Position) -> bool:
        return s.turn != CHANCE and (not all(s.hands) or s.passes == self.players)

    def moves(self, s: Position) -> list[Move]:
        if s.turn == CHANCE:
            return [(card,) for card in s.stock]
        if self.is_over(s):
            return []
        layings = [self.laying(s, card) for card in self.playable(s)]
        return layings or [(DRAW if s.stock and not s.drawn else PASS,)]

    def play(self, s: Position, move: Move) -> Position:
        if s.turn == CHANCE:
            return self._give(s, move[0])
        if move == (DRAW,):
            return s._replace(turn=CHANCE, receiver=s.turn, drawn=True)
        if move == (PASS,):
            return s._replace(turn=self.after(s.turn), drawn=False, passes=s.passes + (not s.stock))
        return self._lay(s, move[0])

    def after(self, seat: int) -> int:
        return (seat + 1) % self.players

    def _give(self, s: Position, card: str) -> Position:
        hands = with_item(s.hands, s.receiver, _sorted(*s.hands[s.receiver], card))
        s = s._replace(hands=hands, stock=without(s.stock, card))
        if s.drawn:
            return s._replace(turn=s.receiver, receiver=0)
        dealt = len(hands[-1]) == self.hand_size
        return s._replace(turn=0 if dealt else CHANCE, receiver=self.after(s.receiver))

    def _lay(self, s: Position, card: str) -> Position:
        hands = with_item(s.hands, s.turn, without(s.hand, card))
        s = s._replace(hands=hands, table=(*s.table, card), drawn=False, passes=0)
        if s.total < self.target:
            return s._replace(turn=self.after(s.turn))
        return s._replace(table=(), piles=with_item(s.piles, s.turn, _sorted(*s.piles[s.turn], *s.table)))

    def scores(self, s: Position) -> list[int]:
        return [len(pile) for pile in s.piles]

    def outcome(self, s: Position) -> Outcome:
        scores = self.scores(s)
        if all(s.hands):
            why = "La pioche est vide et personne ne peut jouer : on compte les cartes."
        else:
            why = f"{self.side(s.hands.index(())).name} n'a plus de carte en main : on compte les tas."
        return Outcome(leaders(scores), f"{why} Cela fait {ranking(self, scores)}.")

    def allows(self, s: Position, move: Move) -> bool:
        if self.announce_sum and (total := typed.confirmed(move[1:])) is not None:
            move = (move[0], *typed.spelled(total))  # 07 is 7
        return move in self.moves(s)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return self.announce_sum and picks[0] in self.playable(s) and typed.still_typing(picks[1:])

    def why_not(self, s: Position, picks: Move) -> Refusal:
        first, playable = picks[0], self.playable(s)
        if first in (DRAW, PASS) and playable:
            pointer = Remark(f"Regarde : tu peux poser {spoken(playable[0])}.", (playable[0],))
            return Refusal("Tu peux encore poser une carte.", again=pointer)
        if picks == (DRAW,):
            why = "Tu as déjà pioché une carte" if s.drawn else "La pioche est vide"
            return Refusal(f"{why} : il faut passer.", (PASS,))
        if picks == (PASS,):
            return Refusal("Avant de passer, il faut piocher une carte.", (DRAW,))
        if first not in s.hand:
            return Refusal("Ce n'est pas une carte de ta main.")
        if first not in playable:
            return Refusal(f"{worked_sum((s.total, VALUE[first]))} : tu dépasses {self.target}.", (first,))
        if not self.announce_sum:
            return Refusal("Pose une seule carte à la fois.")
        if (announced := typed.confirmed(picks[1:])) is None:
            return Refusal(typed.why_no_number(picks[1:]))
        terms = values((*s.table, first))
        helped = Remark(f"{worked_sum(terms)} : tape ce total.")
        return Refusal(f"Non, {addition(terms)} ne fait pas {announced}. Recompte !", again=helped, keep=1)

    @property
    def secretive(self) -> bool:
        return not self.open_hands

    def seen_by(self, s: Position, seat: int | None) -> Position:
        hands = (hand if self.open_hands or i == seat else _backs(hand) for i, hand in enumerate(s.hands))
        return s._replace(hands=tuple(hands), stock=_backs(s.stock))

    def shown_to(self, s: Position, move: Move, seat: int | None) -> Move:
        return (HIDDEN,) if s.turn == CHANCE and self.secretive and seat != s.receiver else move

    def tell(self, s: Position, move: Move) -> str:
        name, card = self.side(s.turn).name, move[0]
        if card in (DRAW, PASS):
            return f"{name} {'pioche une carte' if card == DRAW else 'passe'}."
        if VALUE[card] < self.missing(s):
            return f"{name} pose {spoken(card)}."
        taken = (*s.table, card)
        again = " et rejoue" if len(s.hand) > 1 else ""
        return f"{worked_sum(values(taken))} : {name} ramasse {count(len(taken), 'carte')}{again}."


def _sorted(*cards: str) -> Cards:
    return tuple(sorted(cards, key=lambda card: (VALUE[card], _ORDER[card])))


def _backs(cards: Cards) -> Cards:
    return (HIDDEN,) * len(cards)
