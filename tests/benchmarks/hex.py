"""Hex against OpenSpiel's C++ MCTS, at equal CPU time. Usage: python -m tests.benchmarks.hex [SLUG ...]"""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import mean
from typing import NamedTuple

import pyspiel

import jeux

SIZES = (7, 11)
GAMES = 100
SECONDS = 0.1  # of CPU a move
TRIALS = (2, 6)  # games in each round of calibration
EXPLORATION, MEGABYTES = 2, 1000  # as in OpenSpiel's own example


class Result(NamedTuple):
    won: bool
    ours: list[float]  # seconds of CPU for each move
    theirs: list[float]


def duel(size, simulations, seed):
    """We start when the seed is even. Both programs referee, and must agree on the end."""
    match, seat = jeux.Match(jeux.load("hex", size=size), seed), seed % 2
    peer = pyspiel.load_game("hex", {"board_size": size})
    rollouts = pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed)
    bot = pyspiel.MCTSBot(peer, rollouts, EXPLORATION, simulations, MEGABYTES, solve=True, seed=seed, verbose=False)
    state, times = peer.new_initial_state(), ([], [])
    names = [state.action_to_string(action) for action in state.legal_actions()]
    while not match.outcome:
        turn, start = match.state.turn, time.process_time()
        name = match.suggest(3, SECONDS)[0] if turn == seat else names[bot.step(state)]
        times[turn].append(time.process_time() - start)
        match.play(name)
        state.apply_action(names.index(name))
    assert state.returns()[match.outcome.winners[0]] == 1
    return Result(match.outcome.winners == (seat,), times[seat], times[1 - seat])


def calibrated(size, spread):
    """The bot's own time limit reads the wall clock, so it gets the simulations that average SECONDS in real games."""
    simulations = 1000
    for games in TRIALS:
        results = spread(partial(duel, size, simulations), range(GAMES, GAMES + games))
        simulations = round(simulations * SECONDS / mean(t for result in results for t in result.theirs))
    return simulations


def row(size, games, spread=map):
    simulations = calibrated(size, spread)
    wins, *times = zip(*spread(partial(duel, size, simulations), range(games)), strict=True)
    ours, theirs = (mean(t for game in side for t in game) for side in times)
    return f"| {size} × {size} | {sum(wins)} of {games} | {simulations:,} | {ours:.3f} s | {theirs:.3f} s |"


def main():
    print("| Board | Our wins | OpenSpiel's simulations a move | Our CPU a move | OpenSpiel's CPU a move |")
    print("|---|---|---|---|---|")
    with ProcessPoolExecutor(2) as pool:
        for size in SIZES:
            print(row(size, GAMES, pool.map), flush=True)


if __name__ == "__main__" and "hex" in (sys.argv[1:] or ["hex"]):
    main()
