"""Les paires: turn two cards over, and keep them if they share their rank and their colour.

With « Nombres » or the teacher's own pairs, chance first deals the pairs that will lie on the table. The two cards of
the pair of rank 7 are then `7-a` and `7-b`.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from jeux.engine.cards import SHORT_PACK, Cards, is_red, rank, spoken, suit
from jeux.engine.french import count, listed
from jeux.engine.game import CHANCE, HIDDEN, Limit, Move, Outcome, Refusal, with_item
from jeux.engine.options import option
from jeux.engine.verdicts import leaders, ranking
from jeux.familles.cartes.paires.decks import DECKS, Deck, Pair, words_of
from jeux.familles.cartes.paires.pasted import EQUALS, own_pairs_option
from jeux.game import Game
from jeux.geometry.grid import Square

TURN_BACK, DEAL = "a-moi", "donne"
GAP = ""
FRUITLESS_TRIES = 30

_AMOUNTS = {"carte": "Ceux des cartes à jouer"} | {name: f"{deck.title} ({deck.year})" for name, deck in DECKS.items()}
_LEGIBLE = ((16, 7, 16), (12, 10, 22))  # a table of so many pairs has room for such a word, and such a card
_SISTER = {"coeur": "carreau", "carreau": "coeur", "trefle": "pique", "pique": "trefle"}
_PLURALS = {"1": "as", "V": "valets", "D": "dames", "R": "rois"}
PARTNER = {card: f"{rank(card)}-{_SISTER[suit(card)]}" for card in SHORT_PACK}


class Position(NamedTuple):
    turn: int
    cards: Cards  # by place: a GAP, a card, or HIDDEN for one that has never been turned and so is not yet drawn
    piles: tuple[Cards, ...]
    up: tuple[int, ...] = ()  # the places that lie face up; two are a failed try, left for the next player to see
    turner: int = 0  # who is turning the card, while it is chance's turn
    fresh: bool = False  # this try has shown a card for the first time
    tries: int = 0  # a lone player's score
    dealt: tuple[int, ...] = ()  # the ranks of the written pairs that are in play

    @property
    def is_missed(self) -> bool:
        return len(self.up) == 2 and self.turn != CHANCE

    @property
    def face_down(self) -> list[int]:
        return [place for place, card in enumerate(self.cards) if card != GAP and place not in self.up]


def cards_of(ranks: tuple[int, ...]) -> Cards:
    return tuple(f"{index}-{side}" for index in ranks for side in "ab")


def partner(card: str) -> str:
    return PARTNER.get(card) or f"{rank(card)}-{'b' if suit(card) == 'a' else 'a'}"


def two_of_rank(card: str) -> str:
    """deux 7, deux rois"""
    return f"deux {_PLURALS.get(rank(card), rank(card))}"


def pair_name(card: str) -> str:
    """deux 7 rouges, deux dames noires"""
    return f"{two_of_rank(card)} {'rouges' if is_red(card) else 'noires' if rank(card) == 'D' else 'noirs'}"


class Rules(Game[Position]):
    players: int = option("Nombre de joueurs", 2, between=(1, 4))
    pairs: int = option("Nombre de paires", 16, among=(4, 8, 12, 16))
    amounts: str = option("Nombres", "carte", among=_AMOUNTS)
    own_pairs: tuple[str, ...] = own_pairs_option()
    coordinates: bool = option("Afficher les lettres et les numéros", True, cosmetic=True)

    @property
    def seats(self) -> int:
        return self.players

    @property
    def deck(self) -> Deck | None:
        return None if self.own_pairs else DECKS.get(self.amounts)

    @cached_property
    def written(self) -> tuple[Pair, ...]:
        """The pairs to deal from; none with playing cards."""
        own = (line.partition(EQUALS) for line in self.own_pairs)
        return self.deck.pairs if self.deck else tuple(Pair(left, right, n) for n, (left, _, right) in enumerate(own))

    @cached_property
    def texts(self) -> Mapping[str, str]:
        """What each written card bears."""
        sides = (text for pair in self.written for text in (pair.left, pair.right))
        return dict(zip(cards_of(tuple(range(len(self.written)))), sides, strict=True))

    @cached_property
    def size(self) -> int:
        """The pairs on the table: fewer than were asked for if the list is short, or if its cards need room."""
        if self.deck:
            return min(self.pairs, len({pair.family for pair in self.written}))
        if not self.written:
            return self.pairs
        texts = self.texts.values()
        word, card = max(len(word) for text in texts for word in words_of(text)), max(map(len, texts))
        room = next((pairs for pairs, letters, length in _LEGIBLE if word <= letters and card <= length), 8)
        return min(self.pairs, room, len(self.written))

    @cached_property
    def pack(self) -> Cards:
        """With written cards, one deal among others, for paper and pictures."""
        if not self.written:
            return SHORT_PACK[: 2 * self.size]
        scattered = sorted(range(len(self.written)), key=lambda index: 37 * index % 101)
        return cards_of(tuple({self.written[index].family: index for index in scattered}.values())[: self.size])

    def name(self, card: str) -> str:
        return f"« {self.texts[card]} »" if self.written else spoken(card)

    def pair_name(self, card: str) -> str:
        return listed(map(self.name, sorted((card, partner(card))))) if self.written else pair_name(card)

    @property
    def rows(self) -> int:
        return {4: 2, 5: 2, 6: 3, 9: 3}.get(self.size, 4)

    @property
    def columns(self) -> int:
        return -(-len(self.pack) // self.rows)

    @cached_property
    def places(self) -> tuple[str, ...]:
        """Their names, in reading order."""
        return tuple(Square(place % self.columns, place // self.columns).name for place in range(len(self.pack)))

    @property
    def turn_back_label(self) -> str:
        return "J'ai vu" if self.players == 1 else "À moi"

    def where(self, *places: int) -> str:
        """« en A1 et en C3 », after a space; nothing on a table without coordinates."""
        return f" {listed(f'en {self.places[place].upper()}' for place in places)}" * self.coordinates

    @property
    def figures(self) -> Mapping[str, object]:
        layout = {"rows": self.rows, "columns": self.columns, "ragged": self.rows * self.columns > len(self.pack)}
        cards = {"cards": len(self.pack), "written": bool(self.written), "own_pairs": len(self.own_pairs)}
        told = {"pair": self.deck.rule, "example": self.pair_name(self.pack[0])} if self.deck else {"pair": ""}
        return {**super().figures, **layout, **cards, **told}

    def start(self) -> Position:
        return Position(CHANCE if self.written else 0, (HIDDEN,) * len(self.pack), ((),) * self.players)

    def is_over(self, s: Position) -> bool:
        return not any(s.cards)

    def moves(self, s: Position) -> list[Move]:
        if s.turn == CHANCE and not s.up:
            taken = {self.written[index].family for index in s.dealt}
            return [(DEAL, str(index)) for index, pair in enumerate(self.written) if pair.family not in taken]
        if s.turn == CHANCE:
            drawn = set(s.cards).union(*s.piles)
            return [(card,) for card in cards_of(s.dealt) or self.pack if card not in drawn]
        return [(TURN_BACK,)] if s.is_missed else [(self.places[place],) for place in s.face_down]

    def play(self, s: Position, move: Move) -> Position:
        if move[0] == DEAL:
            dealt = tuple(sorted((*s.dealt, int(move[1]))))
            return s._replace(turn=CHANCE if len(dealt) < self.size else 0, dealt=dealt)
        if s.turn == CHANCE:
            cards = with_item(s.cards, s.up[-1], move[0])
            return self._judged(s._replace(turn=s.turner, turner=0, cards=cards, fresh=True))
        if move == (TURN_BACK,):
            return s._replace(up=(), fresh=False)
        place = self.places.index(move[0])
        s = s._replace(up=(*s.up, place))
        return s._replace(turn=CHANCE, turner=s.turn) if s.cards[place] == HIDDEN else self._judged(s)

    def _judged(self, s: Position) -> Position:
        if len(s.up) < 2:
            return s
        s = s._replace(tries=s.tries + (self.players == 1))
        first, second = (s.cards[place] for place in s.up)
        if partner(first) != second:
            return s._replace(turn=(s.turn + 1) % self.players)
        cards = tuple(GAP if place in s.up else card for place, card in enumerate(s.cards))
        piles = with_item(s.piles, s.turn, (*s.piles[s.turn], first, second))
        return s._replace(cards=cards, piles=piles, up=(), fresh=False)

    @property
    def limit(self) -> Limit[Position]:
        return Limit(
            FRUITLESS_TRIES,
            counts=lambda s, move, after: after.is_missed,
            resets=lambda s, move, after: after.fresh or after.piles != s.piles,
            verdict=self._stalled,
        )

    def won(self, s: Position) -> list[int]:
        return [len(pile) // 2 for pile in s.piles]

    def scores(self, s: Position) -> list[int]:
        return self.won(s) if self.players > 1 else []

    def outcome(self, s: Position) -> Outcome:
        if self.players > 1:
            return self._counted(s, "La table est vide.")
        reason = f"Tu as trouvé les {self.size} paires. Rejoue pour les trouver en moins d'essais !"
        if s.tries == self.size:
            reason = f"Tu as trouvé les {self.size} paires sans une seule erreur !"
        return Outcome((0,), reason, headline=f"Bravo ! Tu as fini en {s.tries} essais.")

    def _stalled(self, s: Position) -> Outcome:
        why = f"{FRUITLESS_TRIES} essais de suite sans paire ni carte nouvelle : la partie s'arrête."
        if self.players > 1:
            return self._counted(s, why)
        return Outcome((), why, headline=f"{count(self.won(s)[0], 'paire')} sur {self.size}. Essaie encore !")

    def _counted(self, s: Position, why: str) -> Outcome:
        won = self.won(s)
        return Outcome(leaders(won), f"{why} On compte les paires : {ranking(self, won)}.")

    def why_not(self, s: Position, picks: Move) -> Refusal:
        if s.is_missed:
            return Refusal(f"Regarde bien ces deux cartes, puis touche « {self.turn_back_label} ».", (TURN_BACK,))
        if len(picks) > 1:
            return Refusal("Retourne une seule carte à la fois.")
        if picks[0] not in self.places:
            return Refusal("Touche une carte pour la retourner.")
        if self.places.index(picks[0]) in s.up:
            return Refusal("Choisis une autre carte.")
        return Refusal("Il n'y a plus de carte à cette place.")

    def seen_by(self, s: Position, seat: int | None) -> Position:
        cards = (card if card == GAP or place in s.up else HIDDEN for place, card in enumerate(s.cards))
        return s._replace(cards=tuple(cards))

    def reveals(self, s: Position, move: Move) -> bool:
        """Taking back any move would give another look at a card, or another try."""
        return True

    def tell(self, s: Position, move: Move) -> str:
        """It names no card, or the move list would remember for the pupil."""
        who = "Tu retournes" if self.players == 1 else f"{self.side(s.turn).name} retourne"
        if move == (TURN_BACK,):
            return "Les deux cartes sont de nouveau cachées."
        return f"{who} une {'deuxième' if s.up else 'première'} carte{self.where(self.places.index(move[0]))}."
