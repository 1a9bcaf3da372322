"""The computer and the hints. Both see one hand, the table and the piles, and nothing else."""

from math import comb
from random import Random

from jeux.engine.computer import Strategy
from jeux.engine.game import HIDDEN, Budget, Hint, Move
from jeux.familles.cartes.quinze.decks import value, values
from jeux.familles.cartes.quinze.rules import DRAW, Position, Rules

HOLDING_BONUS = 0.3  # for leaving a complement that one could supply oneself


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    cards = game.playable(s)
    if not cards:
        return game.moves(s)[0]
    if level == 2:
        cards = _sensible(game, s, cards)
    elif level == 3:
        cards = [_safest(game, s, cards)]
    return game.laying(s, rng.choice(cards))


def _sensible(game: Rules, s: Position, cards: list[str]) -> list[str]:
    """Capture; else stay out of reach; else avoid leaving the smallest value, which most cards supply."""
    left = {card: game.missing(s) - value(card) for card in cards}
    return (
        [card for card in cards if left[card] == 0]
        or [card for card in cards if left[card] > game.deck.highest]
        or [card for card in cards if left[card] != game.deck.step]
        or cards
    )


def _safest(game: Rules, s: Position, cards: list[str]) -> str:
    def cost(card: str) -> tuple[bool, float, int]:
        left = game.missing(s) - value(card)
        holds = left in values(kept for kept in s.hand if kept != card)
        return left != 0, risk(game, s, left) - HOLDING_BONUS * holds, -value(card)

    return min(cards, key=cost)


def risk(game: Rules, s: Position, left: int) -> float:
    """The chance that the next hand holds a card worth `left`."""
    following = s.hands[game.after(s.turn)]
    if HIDDEN not in following:
        return float(left in values(following))
    seen = {card for cards in (*s.hands, *s.piles, s.table) for card in cards}
    unseen = values(card for card in game.deck.cards if card not in seen)
    return 1 - comb(len(unseen) - unseen.count(left), len(following)) / comb(len(unseen), len(following))


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    missing, written = game.missing(s), game.notation.written
    counted = Hint(
        f"Le total est {written(s.total)}. Il manque {written(missing)} pour faire {game.written_goal}.", proved=True
    )
    cards = game.playable(s)
    if not cards:
        (move,) = game.moves(s)
        action = "pioche" if move == (DRAW,) else "passe"
        return [
            counted,
            Hint(f"Toutes tes cartes valent plus de {written(missing)} : {action}.", move, proved=True, move=move),
        ]
    card = _safest(game, s, cards)
    left = missing - value(card)
    if left == 0:
        why = f"tu feras {game.written_goal}"
    elif left > game.deck.highest:
        why = f"il manquera {written(left)}, et aucune carte ne vaut autant"
    elif len(cards) == 1:
        why = "c'est ta seule carte assez petite"
    elif left in values(kept for kept in s.hand if kept != card):
        why = f"il manquera {written(left)}, et tu as encore une carte de cette valeur"
    else:
        why = "c'est la carte la moins risquée"
    return [
        counted,
        Hint(f"Pose {game.spoken(card)} : {why}.", (card,), proved=len(cards) == 1, move=game.laying(s, card)),
    ]


COMPUTER = Strategy(reply, hints)
