"""The process that `store` starts: a pickled job comes in, and the bytes that it makes go out."""

import gc
import pickle
import sys


def main() -> None:
    gc.disable()  # a table has no cycles, and looking for them takes a third of the time
    job = pickle.load(sys.stdin.buffer)
    sys.stdout.buffer.write(job())


if __name__ == "__main__":
    main()
