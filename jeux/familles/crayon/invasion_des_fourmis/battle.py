"""The second phase, fought quickly or solved exactly. Sets of territories are bit masks."""

from collections.abc import Sequence

from jeux.engine.game import other
from jeux.familles.crayon.invasion_des_fourmis.maps import Borders

TERRITORY = 10_000


def territory_worth(army: int) -> int:
    """Ten armies at least, since ants only break ties."""
    return max(TERRITORY, 10 * army)


def quick(
    borders: Borders, owners: Sequence[int], ants: Sequence[int], first: int, dead_attack: bool, worth: int
) -> int:
    """Seat 0's lead once each side has kept striking its biggest target."""
    threat = [0] * len(ants)
    lands: tuple[list[int], list[int]] = ([], [])
    for t in sorted(range(len(ants)), key=ants.__getitem__, reverse=True):
        if ants[t]:
            lands[owners[t]].append(t)
            for u in borders[t]:
                if owners[u] != owners[t]:
                    threat[u] += ants[t]
    seat, idle = first, 0
    while idle < 2:
        seat, idle = other(seat), idle + 1
        for t in lands[seat]:
            if ants[t] < threat[t]:
                lands[seat].remove(t)
                idle = 0
                for u in () if dead_attack else borders[t]:
                    if owners[u] != seat:
                        threat[u] -= ants[t]
                break
    return sum(worth + ants[t] for t in lands[0]) - sum(worth + ants[t] for t in lands[1])


class Battle:
    """Minimax over the surviving territories. A value is the striker's final lead."""

    def __init__(self, borders: Borders, owners: Sequence[int], ants: Sequence[int], dead_attack: bool) -> None:
        self._territory = territory_worth(sum(ants) // 2)
        self._ants = ants
        self._dead_attack = dead_attack
        self._lands = [[t for t, owner in enumerate(owners) if owner == seat] for seat in (0, 1)]
        self._falls = [
            self._deadly_sets(t, [u for u in borders[t] if ants[u] and owners[u] != owners[t]])
            for t in range(len(ants))
        ]
        self._gains: dict[tuple[int, int], int] = {}

    def _deadly_sets(self, t: int, enemies: list[int]) -> tuple[int, set[int]]:
        """The enemies of `t`, and each set of them that outnumbers it."""
        subsets = {0: 0}
        for u in enemies:
            subsets |= {mask | 1 << u: total + self._ants[u] for mask, total in subsets.items()}
        return max(subsets), {mask for mask, total in subsets.items() if total > self._ants[t]}

    def values(self, seat: int, struck: frozenset[int]) -> dict[int, int]:
        """The final lead after each possible strike."""
        alive = sum(1 << t for lands in self._lands for t in lands if t not in struck)
        held = [sum(self._worth(t) for t in lands if t not in struck) for lands in self._lands]
        lead = held[seat] - held[other(seat)]
        return {t: lead + self._after(seat, alive, t) for t in self._targets(seat, alive)}

    def _worth(self, t: int) -> int:
        return self._territory + self._ants[t]

    def _targets(self, seat: int, alive: int) -> list[int]:
        armed, falls = -1 if self._dead_attack else alive, self._falls
        return [t for t in self._lands[1 - seat] if alive >> t & 1 and armed & falls[t][0] in falls[t][1]]

    def _after(self, seat: int, alive: int, t: int) -> int:
        return self._worth(t) - self._gain(1 - seat, alive & ~(1 << t))

    def _gain(self, seat: int, alive: int) -> int:
        """How much this seat's lead grows from here on."""
        if (seat, alive) not in self._gains:
            mine, theirs = self._targets(seat, alive), self._targets(1 - seat, alive)
            if mine and theirs and not self._dead_attack:
                gain = max(self._after(seat, alive, t) for t in mine)
            else:  # nothing can be saved any more: every target falls
                gain = sum(map(self._worth, mine)) - sum(map(self._worth, theirs))
            self._gains[seat, alive] = gain
        return self._gains[seat, alive]
