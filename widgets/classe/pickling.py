"""Work as bytes. A game that is written in a cell cannot be imported, so its code goes along."""

import io
from functools import cache

import cloudpickle

_CACHED = type(cache(len))


class _Pickler(cloudpickle.Pickler):
    def reducer_override(self, thing: object) -> object:
        """cloudpickle would send a cached function by its name alone."""
        if isinstance(thing, _CACHED) and thing.__module__ == "__main__":
            return cache, (thing.__wrapped__,)
        return super().reducer_override(thing)


def pickled(work: object) -> bytes:
    _Pickler(written := io.BytesIO()).dump(work)
    return written.getvalue()
