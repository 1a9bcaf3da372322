"""Le quinze: lay cards in turn without passing the target; whoever hits it takes them all."""

from collections.abc import Mapping
from typing import NamedTuple

from jeux.engine.cards import Cards, without
from jeux.engine.errors import OptionError
from jeux.engine.french import count
from jeux.engine.game import CHANCE, HIDDEN, Move, Outcome, Refusal, Remark, with_item
from jeux.engine.notation import Notation
from jeux.engine.options import option
from jeux.engine.typed import SIGNS
from jeux.engine.verdicts import leaders, ranking
from jeux.familles.cartes.quinze import slips
from jeux.familles.cartes.quinze.decks import DECKS, USUAL, Deck, in_order, spoken, value, values
from jeux.game import Game

DRAW, PASS = "pioche", "passe"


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


class Rules(Game[Position]):
    players: int = option("Nombre de joueurs", 2, between=(2, 6), in_rule=False)
    target: int = option("Total à atteindre (nombres de la règle)", 15, between=(10, 20))
    hand_size: int = option("Cartes par joueur", 8, between=(4, 8))
    show_sum: bool = option("Afficher le total", False, aid=True, in_rule=False)
    announce_sum: bool = option("Annoncer le total à chaque carte", False)
    open_hands: bool = option("Jouer à cartes découvertes", False)
    amounts: str = option("Nombres", USUAL, among={name: deck.label for name, deck in DECKS.items()})

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.is_usual and self.target != (usual := DECKS[USUAL].goal):
            raise OptionError(
                f"Avec ces nombres, il faut faire {self.written_goal} : laisse « Total à atteindre » sur {usual}."
            )

    @property
    def is_usual(self) -> bool:
        return self.amounts == USUAL

    @property
    def deck(self) -> Deck:
        return DECKS[self.amounts]

    @property
    def notation(self) -> Notation:
        return self.deck.notation

    @property
    def goal(self) -> int:
        return self.target if self.is_usual else self.deck.goal

    @property
    def written_goal(self) -> str:
        return self.notation.written(self.goal)

    @property
    def figures(self) -> Mapping[str, object]:
        lowest, highest = map(self.notation.written, (self.deck.step, self.deck.highest))
        return {**super().figures, "goal": self.written_goal, "lowest": lowest, "highest": highest}

    def spoken(self, card: str) -> str:
        return spoken(self.notation, card)

    @property
    def seats(self) -> int:
        return self.players

    def start(self) -> Position:
        nothing = ((),) * self.players
        return Position(CHANCE, hands=nothing, piles=nothing, stock=self.deck.cards)

    def missing(self, s: Position) -> int:
        return self.goal - s.total

    def playable(self, s: Position) -> list[str]:
        missing = self.missing(s)
        return [card for card in s.hand if value(card) <= missing]

    def laying(self, s: Position, card: str) -> Move:
        return (card, *self.notation.spelled(s.total + value(card))) if self.announce_sum else (card,)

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
        hands = with_item(s.hands, s.receiver, in_order(*s.hands[s.receiver], card))
        s = s._replace(hands=hands, stock=without(s.stock, card))
        if s.drawn:
            return s._replace(turn=s.receiver, receiver=0)
        dealt = len(hands[-1]) == self.hand_size
        return s._replace(turn=0 if dealt else CHANCE, receiver=self.after(s.receiver))

    def _lay(self, s: Position, card: str) -> Position:
        hands = with_item(s.hands, s.turn, without(s.hand, card))
        s = s._replace(hands=hands, table=(*s.table, card), drawn=False, passes=0)
        if s.total < self.goal:
            return s._replace(turn=self.after(s.turn))
        return s._replace(table=(), piles=with_item(s.piles, s.turn, in_order(*s.piles[s.turn], *s.table)))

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
        if self.announce_sum and (total := self.notation.confirmed(move[1:])) and total.denominator == 1:
            move = (move[0], *self.notation.spelled(int(total)))  # 07 is 7, and 6/12 is 1/2
        return move in self.moves(s)

    def awaits_more(self, s: Position, picks: Move) -> bool:
        return self.announce_sum and picks[0] in self.playable(s) and self.notation.still_typing(picks[1:])

    def why_not(self, s: Position, picks: Move) -> Refusal:
        first, playable = picks[0], self.playable(s)
        if first in (DRAW, PASS) and playable:
            pointer = Remark(f"Regarde : tu peux poser {self.spoken(playable[0])}.", (playable[0],))
            return Refusal("Tu peux encore poser une carte.", again=pointer)
        if picks == (DRAW,):
            why = "Tu as déjà pioché une carte" if s.drawn else "La pioche est vide"
            return Refusal(f"{why} : il faut passer.", (PASS,))
        if picks == (PASS,):
            return Refusal("Avant de passer, il faut piocher une carte.", (DRAW,))
        if first not in s.hand:
            return Refusal("Ce n'est pas une carte de ta main.")
        if first not in playable:
            too_much = self.notation.worked_sum((s.total, value(first)))
            return Refusal(f"{too_much} : tu dépasses {self.written_goal}.", (first,))
        if not self.announce_sum:
            return Refusal("Pose une seule carte à la fois.")
        if (announced := self.notation.confirmed(picks[1:])) is None:
            return Refusal(self.notation.why_no_number(picks[1:]))
        terms, typed = values((*s.table, first)), "".join(SIGNS.get(key, key) for key in picks[1:-1])
        known = {} if self.is_usual or not s.table else slips.of_sum(self.notation, (s.total, value(first)))
        nudge = known.get(self.notation.value(announced), "Recompte !")
        helped = Remark(f"{self.notation.worked_sum(terms)} : tape ce total.")
        return Refusal(f"Non, {self.notation.addition(terms)} ne fait pas {typed}. {nudge}", again=helped, keep=1)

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
        if value(card) < self.missing(s):
            return f"{name} pose {self.spoken(card)}."
        taken = (*s.table, card)
        again = " et rejoue" if len(s.hand) > 1 else ""
        return f"{self.notation.worked_sum(values(taken))} : {name} ramasse {count(len(taken), 'carte')}{again}."


def _backs(cards: Cards) -> Cards:
    return (HIDDEN,) * len(cards)
