"""Sets of segments between lettered points. A segment or a triangle is its letters, in alphabetical order."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import chain, combinations, groupby, permutations, product

Segments = frozenset[str]


def spelt(points: Iterable[str]) -> str:
    return "".join(sorted(points))


def between(points: str) -> list[str]:
    return [a + b for a, b in combinations(points, 2)]


def written(segments: Iterable[str]) -> list[str]:
    return [f"[{segment}]" for segment in sorted(segments)]


@lru_cache(maxsize=8192)
def closers(segments: Segments) -> Segments:
    """Every segment that makes a triangle with two of these."""
    ends = (set(first).symmetric_difference(second) for first, second in combinations(segments, 2))
    return frozenset(spelt(far) for far in ends if len(far) == 2)


def triangles(segments: Segments) -> list[str]:
    points = sorted(set().union(*segments))
    return [name for name in map(spelt, combinations(points, 3)) if segments.issuperset(between(name))]


def pattern(*colours: Segments) -> tuple[int, ...]:
    """The same numbers for drawings that differ only by the names of their points, and for no others."""
    return min(
        tuple(sum(1 << (bits[segment[0]] | bits[segment[1]]) for segment in colour) for colour in colours)
        for bits in _numberings(colours)
    )


def _numberings(colours: tuple[Segments, ...]) -> Iterator[dict[str, int]]:
    """Ways to give a bit to each point in use. Points are ranked by traits that no renaming changes (their own
    segments of each colour, then their neighbours'), so that only the ties have to be tried in every order."""
    links = [(a, b, 8**rank) for rank, colour in enumerate(colours) for a, b in map(tuple, colour)]
    degrees = Counter[str]()
    for a, b, weight in links:
        degrees[a] += weight
        degrees[b] += weight
    traits = {point: degree << 20 for point, degree in degrees.items()}
    for a, b, weight in links:
        traits[a] += weight * degrees[b] ** 2
        traits[b] += weight * degrees[a] ** 2
    ties = groupby(sorted(traits, key=traits.__getitem__), traits.__getitem__)
    for orders in product(*[permutations(tie) for _, tie in ties]):
        yield {point: 1 << rank for rank, point in enumerate(chain(*orders))}
