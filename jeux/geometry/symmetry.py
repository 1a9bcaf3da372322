"""The turns and reflections that leave a board as it is, so that a search need study only one of a set of twins."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import lru_cache

from jeux.engine.scene import Point


class Symmetries:
    """Those of the square's eight that carry the points, and each of the `groups` of points, onto their like, and
    each of the `fixed` groups onto itself."""

    def __init__(
        self, points: Mapping[str, Point], groups: Iterable[Collection[str]] = (), fixed: Sequence[Collection[str]] = ()
    ) -> None:
        centre = sum(complex(*point) for point in points.values()) / len(points)
        places = {name: complex(*point) - centre for name, point in points.items()}
        names, kept = {_rounded(place): name for name, place in places.items()}, set(map(frozenset, groups))
        candidates = (
            {name: names.get(_rounded((z.conjugate() if flip else z) * 1j**quarters), "") for name, z in places.items()}
            for flip in (False, True)
            for quarters in range(4)
        )
        self.maps = [
            image
            for image in candidates
            if all(image.values()) and all(frozenset(image[name] for name in group) in kept for group in kept)
            if all(image[name] in group for group in fixed for name in group)
        ]
        bits = {name: 1 << rank for rank, name in enumerate(points)}
        self._bits = {name: [bits[image[name]] for image in self.maps] for name in points}
        self._images = lru_cache(maxsize=8192)(self._masks)

    def least(self, *figures: frozenset[str]) -> tuple[int, ...]:
        """The same numbers for sets of points that one symmetry carries onto each other, and for no others."""
        return min(zip(*map(self._images, figures), strict=True))

    def _masks(self, figure: frozenset[str]) -> tuple[int, ...]:
        return tuple(map(sum, zip(*map(self._bits.__getitem__, figure), strict=True))) or (0,) * len(self.maps)


def _rounded(place: complex) -> Point:
    return round(place.real, 2), round(place.imag, 2)
