"""Where a bounce ends, whether starting helps, and how long the sawing goes on."""

from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from jeux.engine.chances import FACES
from jeux.engine.experiment import Classes, Experiment
from jeux.engine.game import CHANCE
from jeux.familles.des.bucherons.rules import Position, Rules
from jeux.search.trials import how_long, who_wins


def of(game: Rules) -> list[Experiment]:
    step = 2 if game.squares < 13 else 5 if game.squares < 18 else 10
    classes = Classes(range(step + 1, min(10 * step, game.max_rolls), step))

    def winners() -> list[float]:
        ends = endings(game)
        return [sum(ends[1::2]), sum(ends[::2]), max(1 - sum(ends), 0)]

    def lengths() -> list[float]:
        ends, chances = endings(game), [0.0] * len(classes.labels)
        for rolls, chance in enumerate(ends, 1):
            chances[classes.of(rolls)] += chance
        chances[-1] += max(1 - sum(ends), 0)
        return chances

    return [
        _bounce(game),
        who_wins(game, moral="Personne ne choisit rien : seuls le dé et l'ordre du jeu décident.", exact=winners),
        how_long(
            game,
            turns="lancers",
            is_turn=lambda s, move: s.turn == CHANCE,
            classes=classes,
            moral="Avec les mêmes règles, une partie peut être très courte ou très longue : c'est le dé qui décide.",
            exact=lengths,
        ),
    ]


def _bounce(game: Rules) -> Experiment:
    ends = [Position(0, 0, (5, 8)).walk(face).end for face in FACES]
    squares, written = sorted(set(ends)), game.written
    return Experiment(
        "Le demi-tour",
        f"Tu es sur la case {written(5)}, l'autre bûcheron sur la case {written(8)}. Tu lances le dé. "
        "Où arriveras-tu le plus souvent ?",
        tuple(map(written, squares)),
        lambda rng: squares.index(rng.choice(ends)),
        axis="Case",
        unit="lancer",
        moral=f"Deux faces mènent à la case {written(6)} : le {written(1)}, et le {written(3)} avec un demi-tour. "
        "Les autres cases n'en ont qu'une.",
        exact=lambda: [Fraction(ends.count(square), len(FACES)) for square in squares],
    )


@lru_cache(maxsize=4)
def endings(game: Rules) -> tuple[float, ...]:
    """The chance that the first roll ends the match, that the second does, and so on up to the limit.

    The path is turned round after each roll, so that the mover is always seat 0.
    """
    turned = game.squares + 1
    index = {pawns: n for n, pawns in enumerate(combinations(range(1, turned), 2))}
    following = []
    for pawns in index:
        ends = (Position(0, 0, pawns).walk(face).end for face in FACES)
        following.append([index[turned - pawns[1], turned - end] for end in ends if game.is_square(end)])
    chances, found = [1 - len(safe) / len(FACES) for safe in following], []
    for _ in range(game.max_rolls):
        found.append(chances[index[1, game.squares]])
        chances = [sum(map(chances.__getitem__, safe)) / len(FACES) for safe in following]
    return tuple(found)
