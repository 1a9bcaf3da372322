"""The `jeux` command, which Ctrl-C stops quietly at any moment."""

import signal
from collections.abc import Sequence

INTERRUPTED = 128 + signal.SIGINT


def main(argv: Sequence[str] | None = None) -> int:
    # An import may swallow a KeyboardInterrupt, or report it as another error; and there is nothing to tidy yet.
    usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
    from widgets.cli import commands  # noqa: PLC0415

    try:
        signal.signal(signal.SIGINT, usual)
        return commands.run(argv)
    except KeyboardInterrupt:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        return INTERRUPTED
