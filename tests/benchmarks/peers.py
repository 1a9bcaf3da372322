"""Tic-tac-toe, solved here and by two libraries, in CPU time. Usage: python -m tests.benchmarks.peers"""

import statistics
import sys
import tempfile
import time
from importlib import import_module
from os import environ

import pyspiel
from easyAI import AI_Player, Negamax, TranspositionTable
from easyAI.games import TicTacToe
from open_spiel.python.algorithms.value_iteration import value_iteration

RUNS = 15
POSITIONS = 5478


def afresh():
    """The package imported anew, so that no run profits from what an earlier one has remembered."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "jeux"]:
        del sys.modules[name]
    jeux = import_module("jeux")
    return jeux, jeux.load("tic-tac-toe"), import_module("jeux.search.retrograde").tabulate


def our_table():
    _, game, tabulate = afresh()
    return lambda: tabulate(game, [game.start()])


def our_table_without_symmetry():
    _, game, tabulate = afresh()
    type(game).essence = lambda self, s: s
    return lambda: len(tabulate(game, [game.start()])) == POSITIONS


def our_start():
    jeux, game, _ = afresh()
    return lambda: jeux.solve(game).winners == ()


def open_spiel_table():
    game = pyspiel.load_game("tic_tac_toe")
    return lambda: len(value_iteration(game, -1, 0.01)) == POSITIONS


class Remembered(TicTacToe):
    def ttentry(self):
        return tuple(self.board)


def easy_ai_start():
    negamax = Negamax(9, tt=TranspositionTable())
    game = Remembered([AI_Player(negamax), AI_Player(negamax)])
    return lambda: negamax(game) and negamax.alpha == 0


def milliseconds(contenders):
    """Medians. The contenders take turns, so that a busy spell falls on all alike."""
    times = {contender: [] for contender in contenders}
    for _ in range(RUNS):
        for contender in contenders:
            run, start = contender(), time.process_time()
            assert run(), contender.__name__
            times[contender].append(1000 * (time.process_time() - start))
    return {contender: statistics.median(runs) for contender, runs in times.items()}


def main():
    rows = [
        ("Whole table", our_table, "OpenSpiel, value iteration", open_spiel_table),
        ("Whole table, symmetry off", our_table_without_symmetry, "OpenSpiel, value iteration", open_spiel_table),
        ("Value of the start", our_start, "easyAI, negamax with a table", easy_ai_start),
    ]
    with tempfile.TemporaryDirectory() as environ["JEUX_CACHE"]:
        ms = milliseconds(dict.fromkeys(contender for row in rows for contender in row[1::2]))
    print("| Task | Here | Peer | Its time | Ratio |\n|---|---|---|---|---|")
    for task, ours, name, theirs in rows:
        print(f"| {task} | {ms[ours]:.1f} ms | {name} | {ms[theirs]:.1f} ms | {ms[theirs] / ms[ours]:.1f} |")


if __name__ == "__main__":
    main()
