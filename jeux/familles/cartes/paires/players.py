"""The computer and the hints. All that they know of the face-down cards is what they recall of the moves so far."""

from collections.abc import Sequence
from random import Random

from jeux.engine.computer import Strategy
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.cartes.paires.rules import DEAL, PARTNER, TURN_BACK, Position, Rules, partner

SPANS = {1: 2, 2: 6, 3: len(PARTNER)}  # how many cards each level keeps in mind

Memory = dict[str, int]  # the place of each card


def recalled(game: Rules, s: Position, past: Sequence[Move], level: int = 3) -> Memory:
    """The last cards shown, of those that now lie face down."""
    numbers = {name: place for place, name in enumerate(game.places)}
    turned = list[int]()
    cards: dict[int, str] = {}
    for pick, *_ in past:
        if pick in numbers:
            turned.append(numbers[pick])
        elif pick not in (TURN_BACK, DEAL):
            cards[turned[-1]] = pick
    face_down = set(s.face_down)
    latest = [place for place in dict.fromkeys(reversed(turned)) if place in face_down]
    return {cards[place]: place for place in latest[: SPANS[level]]}


def _sure(s: Position, memory: Memory) -> list[int]:
    """The places to turn for a pair that is remembered, if there is one."""
    if s.up:
        wanted = partner(s.cards[s.up[0]])
        return [memory[wanted]] if wanted in memory else []
    return next(([place, memory[partner(card)]] for card, place in memory.items() if partner(card) in memory), [])


def _unknown(s: Position, memory: Memory, rng: Random) -> int:
    return rng.choice([place for place in s.face_down if place not in memory.values()])


def reply(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    if s.is_missed:
        return (TURN_BACK,)
    memory = recalled(game, s, budget.past, level)
    sure = _sure(s, memory)
    return (game.places[sure[0] if sure else _unknown(s, memory, rng)],)


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    if s.is_missed:
        move = (TURN_BACK,)
        return [Hint(f"Retiens ces deux cartes, puis touche « {game.turn_back_label} ».", move, proved=True, move=move)]
    memory = recalled(game, s, budget.past)
    wanted = game.name(partner(s.cards[s.up[0]])) if s.up else ""
    if sure := _sure(s, memory):
        spots = tuple(game.places[place] for place in sure)
        if s.up:
            clue, order = f"Il te faut {wanted}. Cette carte a déjà été retournée.", "la carte entourée"
        else:
            pair = game.pair_name(next(card for card, place in memory.items() if place == sure[0]))
            clue, order = f"On a déjà vu {pair}. Te souviens-tu de leur place ?", "les deux cartes entourées"
        return [
            Hint(clue, proved=True),
            Hint(f"Retourne {order}{game.where(*sure)}.", spots, proved=True, move=spots[:1]),
        ]
    place = _unknown(s, memory, rng)
    move = (game.places[place],)
    clue = f"Il te faut {wanted}, mais personne n'a encore vu cette carte."
    return [
        Hint(clue if s.up else "Aucune paire n'est encore connue sur la table.", proved=True),
        Hint(f"Essaie une carte jamais retournée, comme celle-ci{game.where(place)}.", move, proved=False, move=move),
    ]


COMPUTER = Strategy(reply, hints)
