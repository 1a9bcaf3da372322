"""A table as bytes, looked up where it lies: in a mapped file, every process shares the same pages.

The layout is a checksum (8 bytes), the sorted fingerprints of the positions (8 bytes each), then their wins in the
same order (4 bytes each). A position is listed once for each of its wins, or once with 0 if it has none.
"""

import zlib
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from hashlib import blake2b

from jeux.search.graph import Key
from jeux.search.retrograde import Win

HEADER, FINGERPRINT, WIN = 8, 8, 4  # bytes


class DamagedError(Exception):
    pass


class Packed:
    def __init__(self, data: memoryview) -> None:
        self.data, body = data, data[HEADER:]
        if not body or data[:HEADER] != _checksum(body):
            raise DamagedError
        split = len(body) // (FINGERPRINT + WIN) * FINGERPRINT
        self._fingerprints, self._wins = body[:split].cast("Q"), body[split:].cast("I")

    def get(self, key: Key, /) -> Sequence[Win] | None:
        wanted = _fingerprint(key)
        codes = self._wins[bisect_left(self._fingerprints, wanted) : bisect_right(self._fingerprints, wanted)]
        return [_decoded(code) for code in codes if code] if codes else None


def pack(table: Mapping[Key, Sequence[Win]]) -> bytes:
    keys = {_fingerprint(key): key for key in table}
    if len(keys) < len(table):
        raise ValueError("two positions have one fingerprint")
    fingerprints, wins = array("Q"), array("I")
    for fingerprint in sorted(keys):
        codes = [_encoded(win) for win in table[keys[fingerprint]]] or [0]
        fingerprints.extend([fingerprint] * len(codes))
        wins.extend(codes)
    body = fingerprints.tobytes() + wins.tobytes()
    return _checksum(memoryview(body)) + body


def _checksum(body: memoryview) -> bytes:
    return zlib.crc32(body).to_bytes(HEADER)


def _encoded(win: Win) -> int:
    """12 bits for the turns, 9 for each count, 2 for the winner."""
    return win.turns << 20 | win.most << 11 | win.fewest << 2 | win.winner + 1


def _decoded(code: int) -> Win:
    return Win((code & 3) - 1, code >> 20, code >> 2 & 511, code >> 11 & 511)


def _fingerprint(key: Key) -> int:
    return int.from_bytes(blake2b(_spelt(key).encode(), digest_size=FINGERPRINT).digest())


def _spelt(part: object) -> str:
    """The same text in every process, which neither `hash` nor the order of a set would give."""
    if isinstance(part, tuple):
        return f"({','.join(map(_spelt, part))})"
    if isinstance(part, frozenset):
        return f"{{{','.join(sorted(map(_spelt, part)))}}}"
    return repr(int(part) if isinstance(part, int) else part)
