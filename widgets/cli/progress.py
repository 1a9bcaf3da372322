"""A progress bar, for the commands that take a while."""

import sys

BAR = 25  # characters


def show_progress(share: float, doing: str) -> None:
    bar, end = "#" * round(BAR * share), "\n" * (share == 1)
    print(f"\r[{bar:.<{BAR}}] {100 * share:3.0f} %  {doing:36}", end=end, file=sys.stderr, flush=True)
