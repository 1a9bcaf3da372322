"""The process that `store` starts: a pickled game and its start come in, and the packed table goes out."""

import gc
import pickle
import sys

from jeux.search.packed import pack
from jeux.search.retrograde import tabulate


def main() -> None:
    gc.disable()  # a table has no cycles, and looking for them takes a third of the time
    game, start = pickle.load(sys.stdin.buffer)
    sys.stdout.buffer.write(pack(tabulate(game, [start])))


if __name__ == "__main__":
    main()
