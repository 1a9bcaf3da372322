"""Les paires: turn two cards over, and keep them if they share their rank and their colour."""

from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from jeux.engine.cards import SHORT_PACK, Cards, is_red, rank, suit
from jeux.engine.french import count, listed
from jeux.engine.game import CHANCE, HIDDEN, Limit, Move, Outcome, Refusal, with_item
from jeux.engine.options import option
from jeux.engine.verdicts import leaders, ranking
from jeux.game import Game
from jeux.geometry.grid import Square

TURN_BACK = "a-moi"
GAP = ""
FRUITLESS_TRIES = 30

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

    @property
    def is_missed(self) -> bool:
        return len(self.up) == 2 and self.turn != CHANCE

    @property
    def face_down(self) -> list[int]:
        return [place for place, card in enumerate(self.cards) if card != GAP and place not in self.up]


def two_of_rank(card: str) -> str:
    """deux 7, deux rois"""
    return f"deux {_PLURALS.get(rank(card), rank(card))}"


def pair_name(card: str) -> str:
    """deux 7 rouges, deux dames noires"""
    return f"{two_of_rank(card)} {'rouges' if is_red(card) else 'noires' if rank(card) == 'D' else 'noirs'}"


class Rules(Game[Position]):
    players: int = option("Nombre de joueurs", 2, between=(1, 4))
    pairs: int = option("Nombre de paires", 16, among=(4, 8, 12, 16))
    coordinates: bool = option("Afficher les lettres et les numéros", True, cosmetic=True)

    @property
    def seats(self) -> int:
        return self.players

    @property
    def pack(self) -> Cards:
        return SHORT_PACK[: 2 * self.pairs]

    @property
    def rows(self) -> int:
        return 2 if self.pairs == 4 else 4

    @property
    def columns(self) -> int:
        return len(self.pack) // self.rows

    @cached_property
    def places(self) -> tuple[str, ...]:
        """Their names, in reading order."""
        return tuple(Square(column, row).name for row in range(self.rows) for column in range(self.columns))

    @property
    def turn_back_label(self) -> str:
        return "J'ai vu" if self.players == 1 else "À moi"

    def where(self, *places: int) -> str:
        """« en A1 et en C3 », after a space; nothing on a table without coordinates."""
        return f" {listed(f'en {self.places[place].upper()}' for place in places)}" * self.coordinates

    @property
    def figures(self) -> Mapping[str, object]:
        return {**super().figures, "rows": self.rows, "columns": self.columns}

    def start(self) -> Position:
        return Position(0, (HIDDEN,) * len(self.pack), ((),) * self.players)

    def is_over(self, s: Position) -> bool:
        return not any(s.cards)

    def moves(self, s: Position) -> list[Move]:
        if s.turn == CHANCE:
            drawn = set(s.cards).union(*s.piles)
            return [(card,) for card in self.pack if card not in drawn]
        return [(TURN_BACK,)] if s.is_missed else [(self.places[place],) for place in s.face_down]

    def play(self, s: Position, move: Move) -> Position:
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
        if PARTNER[first] != second:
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
        reason = f"Tu as trouvé les {self.pairs} paires. Rejoue pour les trouver en moins d'essais !"
        if s.tries == self.pairs:
            reason = f"Tu as trouvé les {self.pairs} paires sans une seule erreur !"
        return Outcome((0,), reason, headline=f"Bravo ! Tu as fini en {s.tries} essais.")

    def _stalled(self, s: Position) -> Outcome:
        why = f"{FRUITLESS_TRIES} essais de suite sans paire ni carte nouvelle : la partie s'arrête."
        if self.players > 1:
            return self._counted(s, why)
        return Outcome((), why, headline=f"{count(self.won(s)[0], 'paire')} sur {self.pairs}. Essaie encore !")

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
