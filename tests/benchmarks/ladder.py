"""The levels against each other and against random play. Usage: python -m tests.benchmarks.ladder [SLUG ...]"""

import sys
import time
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from random import Random

import jeux
from jeux.engine.game import LEVELS
from jeux.engine.race import Race
from jeux.search.exact import Solvable, solver
from tests.playing import SLUGS

RANDOM = 0
PAIRINGS = ((3, RANDOM), (3, 2), (2, 1))
SECONDS_A_PAIRING = 15
FEWEST_MATCHES, MOST_MATCHES = 10, 400


def duel(game, strong, weak, slowest):
    points, matches, start, rng = 0, 0, time.process_time(), Random(0)
    while matches % 2 or matches < (
        MOST_MATCHES if time.process_time() - start < SECONDS_A_PAIRING else FEWEST_MATCHES
    ):
        match, seat = jeux.Match(game, matches // 2), matches % 2
        while not match.outcome:
            level, before = strong if match.state.turn == seat else weak, time.process_time()
            move = rng.choice(game.moves(match.state)) if level == RANDOM else match.suggest(level)
            slowest[level] = max(slowest[level], time.process_time() - before)
            match.play(move)
        winners = match.outcome.winners
        points += 0.5 if len(winners) != 1 else winners == (seat,)
        matches += 1
    return f"{points / matches:.0%} of {matches}"


def row(slug):
    game, slowest = jeux.load(slug), defaultdict(float)
    if isinstance(game.computer, Solvable):
        solver(game).prepare()
    shares = [duel(game, *pairing, slowest) for pairing in PAIRINGS]
    return f"| {slug} | {' | '.join(shares)} | {' / '.join(f'{1000 * slowest[level]:.0f}' for level in LEVELS)} |"


def main(slugs):
    print("| Game | 3 against random | 3 against 2 | 2 against 1 | Slowest reply of levels 1 / 2 / 3, ms |")
    print("|---|---|---|---|---|")
    games = {slug: jeux.load(slug) for slug in slugs}
    duels = [
        slug
        for slug, game in games.items()
        if game.seats == 2 and game.computer.has_levels and not isinstance(game.computer, Race)
    ]
    with ProcessPoolExecutor(2) as pool:
        for line in pool.map(row, duels):
            print(line, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or SLUGS)
