"""What is left of a network, whatever its nodes are called and wherever they are drawn."""

from collections.abc import Iterable, Sequence
from itertools import chain, groupby, pairwise, permutations, product
from operator import itemgetter

from jeux.familles.crayon.chemins.boards import Links, ranks

_weight, _node = itemgetter(0, 1), itemgetter(2)


def reach(links: Links, start: int) -> list[int]:
    """The nodes that can be reached, in the network's order."""
    found, seen = [start], 1 << start
    for node in found:
        found += ranks(links[node] & ~seen)
        seen |= links[node]
    return sorted(found)


def most_positions(links: Links) -> int:
    """A bound. In each piece of a network, a trail has two ends, and takes or leaves each independent loop."""
    pieces = {tuple(reach(links, node)) for node in range(len(links))}
    loops = {piece: sum(links[node].bit_count() for node in piece) // 2 - len(piece) + 1 for piece in pieces}
    return sum(len(piece) ** 2 << loops[piece] for piece in pieces)


def shape(links: Links, start: int) -> int:
    """One number for all the networks that differ, within reach of `start`, only by the names of their nodes.

    The nodes are renumbered outwards from the start, lightest neighbour first. Where weights tie, every order is
    tried and the least code kept: that is quick on a lattice, but not round a hub with many like spokes.
    """
    return _least(links, list(map(int.bit_count, links)), [start], 1 << start)


def _least(links: Links, degrees: list[int], order: list[int], seen: int) -> int:
    """The least code among the orders that begin with this one."""
    degree = degrees.__getitem__
    for node in order:
        if not (fresh := links[node] & ~seen):
            continue
        seen |= fresh
        if len(nodes := ranks(fresh)) == 1:
            order += nodes
            continue
        weighed = sorted([(degrees[near], sum(map(degree, ranks(links[near]))), near) for near in nodes])
        if len(set(map(_weight, weighed))) < len(nodes):
            choices = product(*(_orders(links, [*map(_node, tied)]) for _, tied in groupby(weighed, _weight)))
            return min([_least(links, degrees, [*order, *chain(*choice)], seen) for choice in choices])
        order += map(_node, weighed)
    return _code(links, order)


def _orders(links: Links, tied: list[int]) -> Iterable[Sequence[int]]:
    """Nodes that have the same neighbours can be swapped, so one order stands for all."""
    are_twins = all(links[a] & ~(1 << b) == links[b] & ~(1 << a) for a, b in pairwise(tied))
    return [tied] if are_twins else permutations(tied)


def _code(links: Links, order: list[int]) -> int:
    """A leading 1, then the lower triangle of the adjacency matrix of these nodes."""
    code, bits = 1, [0] * len(links)
    for place, node in enumerate(order):
        code <<= place
        for near in ranks(links[node]):
            code |= bits[near]
        bits[node] = 1 << place
    return code
