"""Each level against the one below, and its slowest reply. Usage: python -m tests.benchmarks.ladder [SLUG ...]"""

import sys
import time

import jeux
from jeux.engine.race import Race
from tests.playing import SLUGS

SECONDS_A_PAIRING = 30
MOST_MATCHES = 2000


def duel(game, strong, weak):
    points, slowest, matches, start = 0, 0, 0, time.process_time()
    while matches < MOST_MATCHES and (matches % 2 or time.process_time() - start < SECONDS_A_PAIRING):
        match, seat = jeux.Match(game, matches // 2), matches % 2
        while not match.outcome:
            before = time.process_time()
            move = match.suggest(strong if match.state.turn == seat else weak)
            slowest = max(slowest, time.process_time() - before)
            match.play(move)
        winners = match.outcome.winners
        points += 0.5 if len(winners) != 1 else winners == (seat,)
        matches += 1
    return f"{points / matches:.0%} of {matches}", slowest


def main(slugs):
    print("| Game | 2 against 1 | 3 against 2 | Slowest reply |\n|---|---|---|---|")
    for slug in slugs:
        if (game := jeux.load(slug)).seats == 2 and not isinstance(game, Race):
            shares, times = zip(duel(game, 2, 1), duel(game, 3, 2), strict=True)
            print(f"| {slug} | {' | '.join(shares)} | {max(times):.3f} s |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or SLUGS)
