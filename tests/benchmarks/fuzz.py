"""Each reader for a minute, in 1 GB and 10 s a case. Usage: python -m tests.benchmarks.fuzz [SECONDS]"""

import logging
import resource
import signal
import sys
import time
from itertools import count
from random import Random

from tests import fuzzing

MEMORY, LONGEST = 2**30, 10


class Faults(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.seen = []

    def emit(self, record):
        self.seen.append(self.format(record))


def out_of_time(*_):
    raise TimeoutError


def main(seconds=60):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGVTALRM, out_of_time)
    logging.getLogger("jeux").addHandler(faults := Faults())
    print("| Reader | Cases | Slowest | Faults |\n|---|---|---|---|")
    for reader in fuzzing.READERS:
        end, slowest, failed = time.process_time() + float(seconds), 0, {}
        for seed in count():
            if (start := time.process_time()) > end:
                break
            signal.setitimer(signal.ITIMER_VIRTUAL, LONGEST)
            try:
                reader(Random(seed))
            except Exception:
                logging.getLogger("jeux").exception("uncaught")
            slowest = max(slowest, time.process_time() - start)
            failed |= {fault.splitlines()[-1][:25]: f"{reader.__name__}, seed {seed}: {fault}" for fault in faults.seen}
            faults.seen.clear()
        print(f"| {reader.__name__} | {seed} | {slowest:.2f} s | {len(failed)} |", flush=True)
        print(*failed.values(), sep="\n", end="", file=sys.stderr)
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
