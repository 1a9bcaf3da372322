"""Réussites: a pile between two cards of one rank or one suit jumps onto its left neighbour."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from hashlib import sha256
from typing import NamedTuple

from jeux.engine.cards import PACK, SHORT_PACK, Cards, rank, spoken, suit
from jeux.engine.french import count, sentence
from jeux.engine.game import CHANCE, Move, Outcome, Refusal, Remark
from jeux.engine.options import option
from jeux.game import Game

DRAW, STOP = "pioche", "fin"
FEWEST, PRAISED = 2, 5  # piles


class Position(NamedTuple):
    turn: int = 0
    piles: tuple[Cards, ...] = ()  # from left to right, each from its bottom card to its top one
    stopped: bool = False

    @property
    def tops(self) -> Cards:
        return tuple(pile[-1] for pile in self.piles)

    @property
    def turned(self) -> Cards:
        """In the order in which they came, which no jump disturbs."""
        return tuple(card for pile in self.piles for card in pile)

    def jumped(self, index: int) -> "Position":
        piles = self.piles
        return self._replace(piles=(*piles[: index - 1], piles[index - 1] + piles[index], *piles[index + 1 :]))


def shared(left: str, right: str) -> str:
    """What two cards have in common, if anything."""
    return "valeur" if rank(left) == rank(right) else "famille" if suit(left) == suit(right) else ""


def likeness(left: str, right: str) -> str:
    """le 7 de pique et le 7 de cœur ont la même valeur"""
    verdict = f"ont la même {what}" if (what := shared(left, right)) else "n'ont ni la même valeur ni la même famille"
    return f"{spoken(left)} et {spoken(right)} {verdict}"


def jumpers(tops: Sequence[str]) -> list[int]:
    """The piles that can jump, from left to right."""
    return [index for index in range(1, len(tops) - 1) if shared(tops[index - 1], tops[index + 1])]


def piles_left(deal: Iterable[str], *, leftmost: bool = True) -> int:
    """The score of a player who makes every jump at once, and always the leftmost or always the rightmost."""
    tops = list[str]()
    for card in deal:
        tops.append(card)
        while open_jumps := jumpers(tops):
            del tops[open_jumps[0 if leftmost else -1] - 1]
    return len(tops)


class Rules(Game[Position]):
    deck_size: int = option("Nombre de cartes", 32, among=(32, 52))
    forced_jumps: bool = option("Sauts obligatoires", True)
    show_jumps: bool = option("Montrer les paquets qui peuvent sauter", False, name="hints", cosmetic=True, aid=True)
    deal: int = option("Numéro de la donne (0 : au hasard)", 0, between=(0, 999_999))

    @property
    def seats(self) -> int:
        return 1

    @property
    def pack(self) -> Cards:
        return SHORT_PACK if self.deck_size == len(SHORT_PACK) else PACK

    @cached_property
    def numbered_deal(self) -> list[str]:
        """By a digest rather than by `random`, so that a number means the same deal under every Python."""
        return sorted(self.pack, key=lambda card: sha256(f"{self.deal}/{card}".encode()).digest())

    def in_stock(self, s: Position) -> int:
        return self.deck_size - sum(map(len, s.piles))

    def start(self) -> Position:
        return Position()

    def moves(self, s: Position) -> list[Move]:
        if s.turn == CHANCE:
            turned = s.turned
            cards = [self.numbered_deal[len(turned)]] if self.deal else [c for c in self.pack if c not in turned]
            return [(card,) for card in cards]
        if s.stopped:
            return []
        tops = s.tops
        jumps: list[Move] = [(tops[index],) for index in jumpers(tops)]
        if jumps and self.forced_jumps:
            return jumps
        if self.in_stock(s):
            return [*jumps, (DRAW,)]
        return [*jumps, (STOP,)] if jumps else []

    def play(self, s: Position, move: Move) -> Position:
        if s.turn == CHANCE:
            return Position(piles=(*s.piles, move))
        if move == (DRAW,):
            return s._replace(turn=CHANCE)
        if move == (STOP,):
            return s._replace(stopped=True)
        return s.jumped(s.tops.index(move[0]))

    def outcome(self, s: Position) -> Outcome:
        mine, computers = len(s.piles), piles_left(s.turned)
        praised = mine <= PRAISED or mine < computers
        opening = "Bravo ! " if praised else "Égalité : " if mine == computers else ""
        rival = "comme" if mine == computers else f"et {computers} pour"
        if mine == FEWEST:
            reason = "On ne peut pas faire mieux !"
        elif s.stopped:
            reason = "Il restait au moins un saut à faire."
        else:
            reason = "Avec les mêmes cartes, l'ordinateur choisit toujours le saut le plus à gauche."
        return Outcome(
            (0,) * praised,
            f"{reason} C'est surtout la donne qui décide du résultat.",
            headline=f"{opening}{mine} paquets, {rival} l'ordinateur.",
        )

    def why_not(self, s: Position, picks: Move) -> Refusal:
        pick, tops = picks[0], s.tops
        if len(picks) > 1:
            return Refusal("Touche un seul paquet à la fois.")
        if pick in (DRAW, STOP) and self.forced_jumps and (open_jumps := jumpers(tops)):
            left, _, right = tops[open_jumps[0] - 1 : open_jumps[0] + 2]
            pointer = Remark(f"Il reste un saut : {likeness(left, right)}. Touche le paquet du milieu.", (left, right))
            return Refusal("Il reste un saut à faire.", again=pointer)
        if pick == DRAW:
            return Refusal("La pioche est vide. Cherche un saut, ou touche « J'ai fini ».", (STOP,))
        if pick == STOP:
            return Refusal(f"Il reste {count(self.in_stock(s), 'carte')} à retourner.", (DRAW,))
        if pick not in tops:
            return Refusal("Touche la pioche, ou un paquet qui peut sauter.")
        if pick in (tops[0], tops[-1]):
            return Refusal("Ce paquet n'a qu'un voisin." if len(tops) > 1 else "Ce paquet n'a pas encore de voisin.")
        index = tops.index(pick)
        neighbours = tops[index - 1], tops[index + 1]
        return Refusal(f"{sentence(likeness(*neighbours))}.", neighbours)

    def reveals(self, s: Position, move: Move) -> bool:
        return s.turn == CHANCE

    def tell(self, s: Position, move: Move) -> str:
        if move == (DRAW,):
            return "Tu retournes une carte."
        if move == (STOP,):
            return "Tu as fini."
        left, middle, right = s.tops[s.tops.index(move[0]) - 1 :][:3]
        return f"{sentence(spoken(middle))} saute : {likeness(left, right)}."
