"""The computer and the hints: one search, given more or less of the game to look at."""

from random import Random
from typing import NamedTuple

from jeux.engine.french import count
from jeux.engine.game import Budget, Hint, Move
from jeux.familles.crayon.bourgeons.regions import Position, after
from jeux.familles.crayon.bourgeons.rules import ANOTHER, Rules
from jeux.familles.crayon.bourgeons.search import Search, Sketch, children, difficulty, sketch_of

NODES_PER_SECOND = 50_000
FORESIGHT = {1: 3, 2: 5}  # the free places still in play at which a level starts to think


class Choice(NamedTuple):
    move: Move
    wins: bool | None  # None when nothing is proved


def opponent(game: Rules, s: Position, level: int, rng: Random, budget: Budget) -> Move:
    if level in FORESIGHT and places_in_play(game, s) > FORESIGHT[level]:
        return offhand(game, s, rng)
    return best(game, s, rng, budget).move


def offhand(game: Rules, s: Position, rng: Random) -> Move:
    """Any two points, by the simplest way."""
    return rng.choice([move for move in game.moves(s) if ANOTHER not in move])


def places_in_play(game: Rules, s: Position) -> int:
    return sum(free for point, free in enumerate(s.lives) if game.reach(s, point))


def best(game: Rules, s: Position, rng: Random, budget: Budget) -> Choice:
    """A proved win; else a move not proved to lose; else the one that leaves the most room for a mistake."""
    search, options = Search(game, budget.seconds * NODES_PER_SECOND), _distinct(game, s, rng)
    replies = {sketch: search.wins(sketch) for sketch in sorted(options, key=difficulty)}
    if winning := [move for sketch, move in options.items() if replies[sketch] is False]:
        return Choice(winning[0], True)
    if doubtful := [move for sketch, move in options.items() if replies[sketch] is None]:
        return Choice(doubtful[0], None)

    def pitfalls(sketch: Sketch) -> float:
        answers = children(game, sketch)
        return sum(search.wins(answer) is True for answer in answers) / max(len(answers), 1)

    return Choice(options[max(options, key=pitfalls)], False)


def _distinct(game: Rules, s: Position, rng: Random) -> dict[Sketch, Move]:
    """One move for each different result. Those that enclose least come first: they leave the drawing most room."""
    choices = list(game.choices(s))
    rng.shuffle(choices)
    options: dict[Sketch, Move] = {}
    for move, stroke in sorted(choices, key=lambda choice: choice[0].count(ANOTHER)):
        options.setdefault(sketch_of(game, after(s, stroke)), move)
    return options


def hints(game: Rules, s: Position, rng: Random, budget: Budget) -> list[Hint]:
    move, wins = best(game, s, rng, budget)
    first, second = move[:2]
    parity = "impair" if game.last_wins else "pair"
    line = f"Fais une boucle sur {first}" if first == second else f"Relie {first} à {second}"
    way = f" par le chemin {move.count(ANOTHER) + 1}" * (len(game.offered(s, move)) > 1)
    start, verdict = {
        True: (f"Un trait gagnant part du point {first}.", "ensuite, tu peux gagner à coup sûr"),
        None: (f"Essaie de partir du point {first}.", "je n'ai pas pu tout calculer"),
        False: (
            f"Si l'autre joue bien, il gagne. Essaie de partir du point {first}.",
            "aucun trait ne gagne à coup sûr, mais l'autre peut se tromper",
        ),
    }[wins]
    if wins is not None and game.is_over(game.play(s, move)):
        verdict = "ce sera le dernier trait"
    return [
        Hint(
            f"Il reste {count(sum(s.lives), 'bourgeon')}. Pour gagner, il te faut encore un nombre {parity} de "
            "traits, en comptant le tien.",
            proved=True,
        ),
        Hint(start, (first,), proved=bool(wins)),
        Hint(f"{line}{way} : {verdict}.", tuple(dict.fromkeys(move[:2])), proved=bool(wins), move=move),
    ]
