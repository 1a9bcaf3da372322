"""A process of the pool: pickled work comes in, and its outcome goes out. It ends with its server's pipe."""

import pickle
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress

from jeux.authoring.faults import AuthorError
from jeux.engine.errors import JeuxError


def outcome_of(order: bytes) -> bytes:
    """A result and no error, or an error that is sure to bear pickling."""
    try:
        work: Callable[[], object] = pickle.loads(order)
        return pickle.dumps((work(), None))
    except JeuxError as error:
        return pickle.dumps((None, (AuthorError if isinstance(error, AuthorError) else JeuxError)(str(error))))
    except Exception:
        return pickle.dumps((None, RuntimeError(traceback.format_exc())))


def main() -> None:
    orders, outcomes, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    with suppress(EOFError, OSError):
        while True:
            pickle.dump(outcome_of(pickle.load(orders)), outcomes)
            outcomes.flush()


if __name__ == "__main__":
    main()
